//! From progress to the children that an expedition is offered to.

use super::{Child, Progress};
use crate::bridge::expedition::{Class, Roster};

impl Class {
    /// Everyone who has a record, and last a guest.
    pub fn of(progress: &Progress) -> Self {
        let guest = progress.guest();
        let everyone = progress.named().chain([&guest]);
        let mut rosters = Vec::new();
        for class in progress.classes() {
            let name = class[0].class.clone();
            rosters.push(Roster { name, size: class.len() });
        }
        if rosters.len() == 1 {
            rosters.clear();
        }
        Self {
            profiles: everyone.map(|it| it.record.profile()).collect(),
            rosters,
            ..Self::default()
        }
    }

    /// Who each of those profiles is.
    pub(crate) fn identities(progress: &Progress) -> Vec<Child> {
        let guest = progress.guest();
        progress.named().chain([&guest]).map(Child::identity).collect()
    }
}
