//! Turns the bridges of one run into one progress file, which no other run
//! writes to. That is why two windows need no lock.

use crate::bridge::expedition::files::calendar;
use crate::bridge::expedition::full::screens::Full;
use crate::bridge::expedition::{
    Answer, Attempt, Child, Class, Outcome, Progress, Tablet,
};

/// What the name of a progress file starts with.
pub const KIND: &str = "progress";

pub struct RunLog {
    tablet: String,
    /// What no other run, on any device, is called.
    run: String,
    /// Who each of the expedition's profiles is.
    pub children: Vec<Child>,
    /// This run's file.
    pub own: Progress,
    /// How many of the expedition's bridges are in it, the last of them, and
    /// how many checks of that one.
    noted: (usize, Option<Outcome>, usize),
}

impl RunLog {
    /// For a game that starts from `progress`.
    pub fn new(tablet: &str, run: &str, progress: &Progress) -> Self {
        let known = progress.tablet(tablet);
        let named = Tablet {
            name: known.name,
            namings: known.namings,
            ..Tablet::default()
        };
        let mut own = Progress::default();
        own.add_tablet(tablet, named);
        Self {
            tablet: tablet.to_owned(),
            run: run.to_owned(),
            children: Class::identities(progress),
            own,
            noted: (0, None, 0),
        }
    }

    /// This run's whole file, if a check has been made since the last call.
    pub fn catch_up(&mut self, full: &Full) -> Option<String> {
        let done = &full.expedition.done;
        let answers = &full.expedition.answers;
        let checks = answers.last().map_or(0, |it| it.built.len());
        let now =
            (done.len(), done.last().map(|&(_, outcome)| outcome), checks);
        if now == self.noted {
            return None;
        }
        // The last that was noted may have gained a mistake.
        let first = self.noted.0.saturating_sub(1);
        for (count, &(child, outcome)) in done.iter().enumerate().skip(first) {
            self.note(count, child, outcome, answers.get(count));
        }
        self.noted = now;
        Some(self.own.to_json())
    }

    fn note(
        &mut self,
        count: usize,
        child: usize,
        outcome: Outcome,
        answer: Option<&Answer>,
    ) {
        // #region id
        let id = format!("{}-{}-{count:04}", self.tablet, self.run);
        // #endregion
        let earlier = self.own.records().find_map(|it| it.attempts.get(&id));
        let at = earlier.map_or_else(calendar::now, |attempt| attempt.at);
        let mut child = self.children[child].clone();
        child.record.answers.extend(answer.map(|it| (id.clone(), it.clone())));
        child.record.attempts.insert(id, Attempt { at, outcome });
        self.own.add_child(child);

        let offset = calendar::offset_here(at);
        if self.own.tablet(&self.tablet).offset_at(at) != Some(offset) {
            let offsets = [(at, offset)].into();
            self.own.add_tablet(
                &self.tablet,
                Tablet { offsets, ..Tablet::default() },
            );
        }
    }
}
