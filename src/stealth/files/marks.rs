//! The heist's marks, as a file. The book's appendix on levels describes it.

use crate::basics::limits::known_format;
use crate::basics::{Lang, Phrase};
use crate::say;
use crate::stealth::heist::{Plan, Rating};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The newest format, and the one that is written.
const FORMAT: u32 = 1;

/// The marks of each job, under a name that outlasts a change of their order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    format: u32,
    marks: BTreeMap<String, Rating>,
}

/// What one of the game's own jobs is kept under: its English name.
pub fn name_of(plan: &Plan) -> String {
    plan.name.text(Lang::En).to_owned()
}

impl Marks {
    /// All the marks in some named files, and a line about each that was left out.
    pub fn gather(
        files: impl IntoIterator<Item = (String, Result<String, Phrase>)>,
    ) -> (Self, Vec<Phrase>) {
        let mut all = Self { format: FORMAT, ..Self::default() };
        let mut faults = Vec::new();
        for (name, text) in files {
            match text.and_then(|text| Self::from_json(&text)) {
                Ok(file) => _ = all.add(file.marks),
                Err(why) => faults.push(Phrase::from(name).join(": ", &why)),
            }
        }
        (all, faults)
    }

    fn from_json(text: &str) -> Result<Self, Phrase> {
        let file: Self =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(
                |error| say!("it is damaged: {error}", "está dañado: {error}"),
            )?;
        known_format(file.format, FORMAT)?;
        Ok(file)
    }

    /// Writes the file.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it is plain data") + "\n"
    }

    /// The marks of one job.
    pub fn of(&self, job: &str) -> Rating {
        self.marks.get(job).copied().unwrap_or_default()
    }

    /// Takes in some jobs' marks. Returns whether any of them is new.
    pub fn add(
        &mut self,
        won: impl IntoIterator<Item = (String, Rating)>,
    ) -> bool {
        let mut is_new = false;
        for (job, rating) in won {
            let together = self.of(&job).together_with(rating);
            if together != self.of(&job) {
                self.marks.insert(job, together);
                is_new = true;
            }
        }
        is_new
    }
}
