//! Turns the bridges of one run into one progress file, which no other run
//! writes to. That is why two windows need no lock.

use super::Full;
use crate::bridge::expedition::{Attempt, Progress, Record};
use crate::shell::{Phrase, Runner, say};
use macroquad::miniquad::date;

/// How long a warning stays over the game.
const WARNING_SECONDS: f64 = 10.0;

const NOT_SAVED: Phrase = say(
    "Progress could not be saved. You can go on playing, and it will be tried again after each bridge",
    "No se pudo guardar el progreso. Puedes seguir jugando, y se intentará de nuevo tras cada puente",
);

pub struct Scribe {
    /// What no other run, on any device, is called.
    run: String,
    own: Progress,
    /// How many of the expedition's bridges are in it.
    noted: usize,
    /// A warning that has not been shown yet.
    warning: Option<Phrase>,
    warned_at: f64,
}

impl Scribe {
    /// `faults` are the files that could not be read at the start.
    pub fn new(run: String, faults: &[Phrase]) -> Self {
        let kept = say(
            "Left out, and kept as it is",
            "No se ha cargado, y queda como está",
        );
        let warning =
            faults.iter().cloned().reduce(|all, one| all.join("; ", &one));
        let warning = warning.map(|faults| kept.join(": ", &faults));
        Self {
            run,
            own: Progress::default(),
            noted: 0,
            warning,
            warned_at: 0.0,
        }
    }

    /// This run's whole file, if a bridge has been finished since the last call.
    /// It builds on what is `stored`, if that is given: a learner may have been
    /// erased from it meanwhile.
    pub fn catch_up(
        &mut self,
        full: &Full,
        stored: impl FnOnce() -> Option<Progress>,
    ) -> Option<String> {
        let (class, done) = (&full.expedition.class, &full.expedition.done);
        let news = done.get(self.noted..).filter(|news| !news.is_empty())?;
        if let Some(stored) = stored() {
            self.own = stored;
        }
        for &(child, outcome) in news {
            let profile = &class.profiles[child];
            let (learner, picture) = (profile.learner.clone(), profile.picture);
            // #region id
            let id = format!("{}-{:04}", self.run, self.noted);
            let attempts =
                [(id, Attempt { at: date::now() as u64, outcome })].into();
            self.own.add(Record { learner, picture, attempts });
            // #endregion
            self.noted += 1;
        }
        Some(self.own.to_json())
    }

    pub fn could_not_save(&mut self, why: &Phrase) {
        self.warning = Some(NOT_SAVED.join(": ", why));
    }

    /// Shows a new warning, or takes away one that has had its time.
    pub fn warn(&mut self, runner: &mut Runner<Full>) {
        if let Some(warning) = self.warning.take() {
            self.warned_at = date::now();
            runner.warn(Some(warning));
        } else if date::now() - self.warned_at > WARNING_SECONDS {
            runner.warn(None);
        }
    }
}
