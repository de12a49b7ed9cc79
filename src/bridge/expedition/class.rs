//! The children to whom an expedition is offered.

use super::{Child, Profile, Progress, Topic};
use crate::shell::{Edition, Phrase};
use serde::{Deserialize, Serialize};

/// All that an expedition starts from, but for its seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Class {
    /// Who may play: at least one.
    pub profiles: Vec<Profile>,
    /// Where several classes share the tablet, how the profiles are shared out
    /// among them, in order. The last profile is the guest, who is in all.
    #[serde(default)]
    pub rosters: Vec<Roster>,
    /// The only topic on offer, if the teacher has fixed one.
    pub topic: Option<Topic>,
    /// A sitting ends with the first bridge that is finished after this long.
    pub sitting_seconds: u32,
    /// A line for the teacher, under the names.
    pub reminder: Option<Phrase>,
    /// The rules for when a bridge counts, and for the title screen.
    #[serde(default = "Edition::first")]
    pub edition: Edition,
}

/// One of the classes on a tablet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roster {
    /// What it is called. It may be empty.
    pub name: String,
    /// How many children it has.
    pub size: usize,
}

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

    /// The positions in `profiles` of one roster's children, and of the guest.
    pub fn seats(&self, roster: usize) -> Vec<usize> {
        let Some(Roster { size, .. }) = self.rosters.get(roster) else {
            return (0..self.profiles.len()).collect();
        };
        let first: usize =
            self.rosters[..roster].iter().map(|it| it.size).sum();
        (first..first + size).chain([self.profiles.len() - 1]).collect()
    }
}

impl Default for Class {
    fn default() -> Self {
        Self {
            profiles: vec![Profile::default()],
            rosters: Vec::new(),
            topic: None,
            sitting_seconds: 290,
            reminder: None,
            edition: Edition::default(),
        }
    }
}
