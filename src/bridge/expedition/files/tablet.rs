//! A device that bridges are built on, and what time it was there.

use crate::basics::Phrase;
use crate::say;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A tablet, a computer or a phone. Its id starts the ids of its attempts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tablet {
    /// What the teacher calls it. It may be empty.
    pub name: String,
    /// How often it has been named. The later name stands.
    pub namings: u32,
    /// When it was last exported, by its own clock and time zone.
    pub exported: Option<u64>,
    /// From each of these moments, the seconds that it was ahead of universal time.
    pub offsets: BTreeMap<u64, i32>,
}

impl Tablet {
    /// Takes in another copy of the same tablet.
    pub(super) fn absorb(&mut self, other: Self) {
        if (other.namings, &other.name) > (self.namings, &self.name) {
            self.name = other.name;
            self.namings = other.namings;
        }
        self.exported = self.exported.max(other.exported);
        for (since, theirs) in other.offsets {
            let kept = self.offsets.entry(since).or_insert(theirs);
            *kept = theirs.max(*kept);
        }
    }

    /// How far ahead of universal time it was at some moment, if that is known.
    pub fn offset_at(&self, at: u64) -> Option<i32> {
        self.offsets.range(..=at).next_back().map(|(_, &offset)| offset)
    }

    /// Its name, or else a few letters of its id.
    pub fn label(&self, id: &str) -> Phrase {
        if self.name.is_empty() {
            let letters: String = id.chars().take(4).collect();
            return say!("Tablet {letters}", "Tableta {letters}");
        }
        self.name.clone().into()
    }
}

/// The id of the tablet that an attempt was made on.
pub fn tablet_of(attempt_id: &str) -> &str {
    attempt_id.split('-').next().unwrap_or_default()
}
