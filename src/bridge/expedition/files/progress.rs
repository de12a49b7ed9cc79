//! All that is known of some children, in a form that merges in any order.

use super::child::Place;
use super::{Child, Fingerprint, Record, Tablet};
use std::collections::{BTreeMap, BTreeSet};

/// Any number of children, and the tablets that they have played on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// No two of them share a fingerprint.
    children: BTreeMap<Place, Child>,
    /// The fingerprints of those who must never come back.
    pub(super) erased: BTreeSet<Fingerprint>,
    pub(super) tablets: BTreeMap<String, Tablet>,
}

impl Progress {
    /// The children, in the order of their classes and names.
    pub fn children(&self) -> impl Iterator<Item = &Child> {
        self.children.values()
    }

    /// Their records, in the same order.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.children().map(|child| &child.record)
    }

    /// The child who has a fingerprint.
    pub fn child(&self, id: &Fingerprint) -> Option<&Child> {
        self.children().find(|child| child.fingerprints.contains(id))
    }

    /// Whether the child who had a fingerprint has been erased.
    pub fn is_erased(&self, id: &Fingerprint) -> bool {
        self.erased.contains(id)
    }

    /// What is known of a tablet, which may be nothing.
    pub fn tablet(&self, id: &str) -> Tablet {
        self.tablets.get(id).cloned().unwrap_or_default()
    }

    /// How many attempts there are in all.
    pub fn bridges(&self) -> usize {
        self.records().map(|record| record.attempts.len()).sum()
    }

    /// Takes in the record of a child whose class has no name.
    pub fn add(&mut self, record: Record) {
        let id = Fingerprint::of("", &record.learner, 0);
        self.add_child(Child::new("", record, id));
    }

    // #region add-child
    /// Takes in a child, as one with all who share a fingerprint with her.
    pub fn add_child(&mut self, mut child: Child) {
        for mut known in self.take_out(&child.fingerprints) {
            known.absorb(child);
            child = known;
        }
        if child.is_among(&self.erased) {
            self.erased.extend(child.fingerprints);
        } else {
            self.children.insert(child.place(), child);
        }
    }
    // #endregion

    /// Takes in what is known of a tablet.
    pub fn add_tablet(&mut self, id: &str, tablet: Tablet) {
        self.tablets.entry(id.to_owned()).or_default().absorb(tablet);
    }

    pub(super) fn erase(&mut self, fingerprints: BTreeSet<Fingerprint>) {
        for child in self.take_out(&fingerprints) {
            self.erased.extend(child.fingerprints);
        }
        self.erased.extend(fingerprints);
    }

    // #region merge
    /// Takes in all that another has.
    pub fn merge(&mut self, other: Self) {
        self.erase(other.erased);
        for child in other.children.into_values() {
            self.add_child(child);
        }
        for (id, tablet) in other.tablets {
            self.add_tablet(&id, tablet);
        }
    }
    // #endregion

    /// Follows another's erasings, renamings and joinings, but takes none of
    /// its bridges, nor any child who is not here.
    pub fn follow(&mut self, other: &Self) {
        self.erase(other.erased.clone());
        for child in other.children() {
            if self.children().any(|it| it.is_among(&child.fingerprints)) {
                self.add_child(child.identity());
            }
        }
    }

    /// Who is here and who was erased, without any bridges.
    pub(super) fn identities(&self) -> Self {
        let mut roll = Self { erased: self.erased.clone(), ..Self::default() };
        for (place, child) in &self.children {
            roll.children.insert(place.clone(), child.identity());
        }
        roll
    }

    /// Takes out the children who have any of these fingerprints.
    pub(super) fn take_out(
        &mut self,
        ids: &BTreeSet<Fingerprint>,
    ) -> Vec<Child> {
        let found =
            self.children.extract_if(.., |_, child| child.is_among(ids));
        found.map(|(_, child)| child).collect()
    }

    pub(super) fn set_picture(&mut self, place: &Place, picture: u32) {
        if let Some(child) = self.children.get_mut(place) {
            child.record.picture = picture;
        }
    }
}

impl From<Child> for Progress {
    fn from(child: Child) -> Self {
        let mut progress = Self::default();
        progress.add_child(child);
        progress
    }
}
