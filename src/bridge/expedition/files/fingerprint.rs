//! Recognises a name without holding it, and tells apart the children who have
//! had one name in turn.

use super::spelling;
use crate::bridge::expedition::Learner;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A hash of a class and a name.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Fingerprint(String);

/// Fingerprints, each with when it was given, in milliseconds since 1970.
pub type Fingerprints = BTreeMap<Fingerprint, u64>;

impl Fingerprint {
    /// That of the first child to have this name in this class.
    pub(super) fn of(class: &str, learner: &Learner) -> Self {
        // #region fingerprint
        let class = spelling::same_class(class);
        let name = spelling::same(&learner.name);
        Self::hash(&format!("{class}\n{name}\n{}", learner.number))
        // #endregion
    }

    /// That of the next child to have the name.
    pub(super) fn next(&self) -> Self {
        Self::hash(&self.0)
    }

    fn hash(text: &str) -> Self {
        let hash = hmac_sha256::Hash::hash(text.as_bytes());
        Self(hash[..8].iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// Adds some fingerprints to others. Of two times for one, the earlier stands.
pub fn unite(
    ours: &mut Fingerprints,
    theirs: impl IntoIterator<Item = (Fingerprint, u64)>,
) {
    for (id, given) in theirs {
        let kept = ours.entry(id).or_insert(given);
        *kept = given.min(*kept);
    }
}

/// A name that its child has left, by being renamed or erased.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vacancy {
    /// When she left it.
    pub since: u64,
    /// Whether it may now be another's: she has changed class, or a teacher has
    /// given it to a new child. Until then, whoever turns up with it is taken to
    /// be her, from an old list.
    pub is_open: bool,
}

/// All the names that have been left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vacancies(pub BTreeMap<Fingerprint, Vacancy>);

impl Vacancies {
    /// Takes note of one. Returns whether that may change who is who.
    pub fn add(&mut self, id: Fingerprint, new: Vacancy) -> bool {
        let before = self.0.get(&id).copied();
        let known = before.unwrap_or(new);
        let both = Vacancy {
            since: known.since.min(new.since),
            is_open: known.is_open || new.is_open,
        };
        self.0.insert(id, both);
        both.is_open && before != Some(both)
    }

    /// A tablet that has not heard of a vacancy gives the name's first
    /// fingerprint to the new child. This gives her the one that is hers.
    pub fn correct(&self, fingerprints: Fingerprints) -> Fingerprints {
        let mut corrected = Fingerprints::new();
        for (mut id, given) in fingerprints {
            while let Some(vacancy) = self.0.get(&id)
                && vacancy.is_open
                && given >= vacancy.since
            {
                id = id.next();
            }
            unite(&mut corrected, [(id, given)]);
        }
        corrected
    }
}
