//! `--level FILE`: a reader's level, which is read again on each save.

use crate::basics::Phrase;
use crate::shell::disk;
use crate::stealth::heist::full::screens::{FullSetup, Mode};
use crate::stealth::heist::{self, Jobs, Plan};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub const FLAG: &str = "--level";

/// The file is small, and reading it again is the one way of seeing a change
/// that works with every editor, whether it writes in place or renames.
const EVERY: Duration = Duration::from_millis(250);

pub fn read(path: &Path) -> Result<Plan, Phrase> {
    parse(path, &disk::read_text(path, heist::MOST_BYTES))
}

fn parse(path: &Path, text: &Result<String, Phrase>) -> Result<Plan, Phrase> {
    let plan = text.clone().and_then(|text| Plan::from_toml(&text));
    let name = Phrase::from(path.display().to_string());
    plan.map_err(|why| name.join(": ", &why))
}

/// The full game, opening on this level alone.
pub fn setup_of(plan: Plan) -> FullSetup {
    let heist = Jobs::of(vec![plan]);
    FullSetup { heist, opens: Mode::Heist, ..FullSetup::default() }
}

/// A level file that is being played.
pub struct Watch {
    path: PathBuf,
    text: Result<String, Phrase>,
    read_at: Instant,
}

impl Watch {
    pub fn open(path: &Path) -> Result<(Self, Plan), Phrase> {
        let text = disk::read_text(path, heist::MOST_BYTES);
        let plan = parse(path, &text)?;
        Ok((
            Self { path: path.to_owned(), text, read_at: Instant::now() },
            plan,
        ))
    }

    /// The level or its fault, if the file has changed.
    pub fn change(&mut self) -> Option<Result<Plan, Phrase>> {
        if self.read_at.elapsed() < EVERY {
            return None;
        }
        let text = disk::read_text(&self.path, heist::MOST_BYTES);
        self.read_at = Instant::now();
        if text == self.text {
            return None;
        }
        self.text = text;
        Some(parse(&self.path, &self.text))
    }
}
