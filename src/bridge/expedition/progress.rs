//! What has happened, as a set of attempts. Nothing in it is ever a total.

use super::{Learner, Outcome, Profile};
use std::collections::BTreeMap;

// #region attempt
/// One finished bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt {
    /// When, by the device's clock: seconds since 1970 began.
    pub at: u64,
    /// What happened.
    pub outcome: Outcome,
}

/// One child's bridges.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// Who she is.
    pub learner: Learner,
    /// Which picture stands beside her name.
    pub picture: u32,
    /// Each attempt, under an id that no other attempt anywhere has.
    pub attempts: BTreeMap<String, Attempt>,
}
// #endregion

impl Record {
    /// Her attempts in the order in which they happened.
    pub fn history(&self) -> Vec<Attempt> {
        let mut history: Vec<_> = self.attempts.values().copied().collect();
        history.sort_by_key(|attempt| attempt.at);
        history
    }

    // #region profile
    /// What follows from them.
    pub fn profile(&self) -> Profile {
        let (learner, picture) = (self.learner.clone(), self.picture);
        let mut profile = Profile { learner, picture, ..Profile::default() };
        self.history().iter().for_each(|it| profile.record(it.outcome));
        profile
    }
    // #endregion
}

/// The records of any number of children.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(BTreeMap<(String, String, u32), Record>);

impl Progress {
    /// The records, in the order of their names.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.0.values()
    }

    /// How many attempts there are in all.
    pub fn bridges(&self) -> usize {
        self.records().map(|record| record.attempts.len()).sum()
    }

    /// Takes in one child's record. Where two copies disagree, the lesser
    /// stands, so that it makes no difference which came first.
    pub fn add(&mut self, Record { learner, picture, attempts }: Record) {
        let blank = || Record {
            learner: learner.clone(),
            picture,
            ..Record::default()
        };
        let ours = self.0.entry(learner.key()).or_insert_with(blank);
        ours.picture = ours.picture.min(picture);
        ours.learner.name = ours.learner.name.clone().min(learner.name);
        // #region union
        for (id, theirs) in attempts {
            let kept = ours.attempts.entry(id).or_insert(theirs);
            *kept = theirs.min(*kept);
        }
        // #endregion
    }

    // #region merge
    /// Takes in all that another has.
    pub fn merge(&mut self, other: Self) {
        other.0.into_values().for_each(|record| self.add(record));
    }
    // #endregion

    /// Records for those of `learners` who are not here yet, each with a picture
    /// that nobody has.
    pub fn newcomers(&self, learners: Vec<Learner>) -> Self {
        let named =
            || self.records().filter(|record| !record.learner.name.is_empty());
        let free =
            (0..).filter(|&picture| named().all(|r| r.picture != picture));
        let new =
            learners.into_iter().filter(|one| !self.0.contains_key(&one.key()));
        let mut progress = Self::default();
        for (learner, picture) in new.zip(free) {
            progress.add(Record { learner, picture, ..Record::default() });
        }
        progress
    }

    /// Erases a child. Returns whether she was here.
    pub fn remove(&mut self, learner: &Learner) -> bool {
        self.0.remove(&learner.key()).is_some()
    }
}
