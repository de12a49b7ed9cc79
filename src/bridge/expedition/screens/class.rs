//! The children to whom an expedition is offered.

use crate::basics::{Edition, Phrase, say};
use crate::bridge::expedition::{Profile, Topic};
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

/// What to call a class, even one that has no name.
pub fn class_label(class: &str) -> Phrase {
    match class {
        "" => say("Class with no name", "Clase sin nombre"),
        name => name.to_owned().into(),
    }
}
