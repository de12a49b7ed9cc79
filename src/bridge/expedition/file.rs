//! The progress file. The book's appendix on progress describes the format.

use super::{Attempt, Help, Learner, Outcome, Progress, Record, Sum};
use crate::say;
use crate::shell::limits::{count, known_format, size, within};
use crate::shell::{Phrase, say};
use serde::{Deserialize, Serialize};

/// The newest format, and the one that is written.
const FORMAT: u32 = 1;
const KIND: &str = "bridges progress";
/// The largest progress file.
pub const MOST_BYTES: usize = 128 << 20;
const MOST_LEARNERS: usize = 1000;
/// The last second of the year 9999.
const LATEST: u64 = 253_402_300_799;

/// Read on its own first: nothing else makes sense until these two agree.
#[derive(Deserialize)]
#[serde(expecting = "a progress file")]
struct Header {
    kind: Option<String>,
    format: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    kind: String,
    format: u32,
    learners: Vec<Child>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Child {
    name: String,
    number: u32,
    picture: u32,
    attempts: Vec<Line>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    id: String,
    at: u64,
    sum: Sum,
    help: Help,
    mistakes: u32,
}

fn damaged(error: serde_json::Error) -> Phrase {
    say!("it is damaged: {error}", "está dañado: {error}")
}

impl Progress {
    /// Reads a progress file, or says what is wrong with it.
    pub fn from_json(text: &str) -> Result<Self, Phrase> {
        size(text.len(), MOST_BYTES)?;
        let text = text.trim_start_matches('\u{feff}');
        let foreign = say(
            "it is not a progress file of Bridge",
            "no es un archivo de progreso del puente",
        );
        if !text.trim_start().starts_with('{') {
            return Err(foreign);
        }
        // #region header
        let Header { kind, format } =
            serde_json::from_str(text).map_err(damaged)?;
        let format =
            format.filter(|_| kind.as_deref() == Some(KIND)).ok_or(foreign)?;
        known_format(format, FORMAT)?;
        // #endregion
        let File { learners, .. } =
            serde_json::from_str(text).map_err(damaged)?;
        count("learners", learners.len(), 0..=MOST_LEARNERS)?;
        let mut progress = Self::default();
        for child in learners {
            progress.add(child.into_record()?);
        }
        Ok(progress)
    }

    /// Writes the file.
    pub fn to_json(&self) -> String {
        let learners = self.records().map(Child::from).collect();
        let file = File { kind: KIND.to_owned(), format: FORMAT, learners };
        serde_json::to_string(&file).expect("it is only text and whole numbers")
            + "\n"
    }

    /// The union of some named files, and a line about each that was left out.
    // #region gather
    pub fn gather(
        files: impl IntoIterator<Item = (String, Result<String, Phrase>)>,
    ) -> (Self, Vec<Phrase>) {
        let (mut all, mut faults) = (Self::default(), Vec::new());
        for (name, text) in files {
            match text.and_then(|text| Self::from_json(&text)) {
                Ok(progress) => all.merge(progress),
                Err(why) => faults.push(Phrase::from(name).join(": ", &why)),
            }
        }
        (all, faults)
    }
    // #endregion
}

impl Child {
    fn into_record(self) -> Result<Record, Phrase> {
        let Self { name, number, picture, attempts } = self;
        count("name", name.chars().count(), 0..=Learner::LONGEST_NAME)?;
        within("number", number, &(1..=MOST_LEARNERS as u32))?;
        let read = |Line { id, at, sum, help, mistakes }| {
            within("at", at, &(0..=LATEST))?;
            Ok((id, Attempt { at, outcome: Outcome { sum, help, mistakes } }))
        };
        let attempts =
            attempts.into_iter().map(read).collect::<Result<_, Phrase>>()?;
        Ok(Record { learner: Learner { name, number }, picture, attempts })
    }
}

impl From<&Record> for Child {
    fn from(record: &Record) -> Self {
        let line = |(id, &Attempt { at, outcome }): (&String, _)| {
            let Outcome { sum, help, mistakes } = outcome;
            Line { id: id.clone(), at, sum, help, mistakes }
        };
        let Learner { name, number } = record.learner.clone();
        Self {
            name,
            number,
            picture: record.picture,
            attempts: record.attempts.iter().map(line).collect(),
        }
    }
}
