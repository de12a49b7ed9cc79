//! All that is known of some children, in a form that merges in any order.

use super::child::Place;
use super::fingerprint::{Fingerprints, Vacancies, unite};
use super::{Child, Fingerprint, Record, Tablet};
use std::collections::BTreeMap;
use std::mem;

/// Any number of children, and the tablets that they have played on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// No two of them share a fingerprint.
    children: BTreeMap<Place, Child>,
    /// The fingerprints of those who must never come back.
    pub(super) erased: Fingerprints,
    pub(super) vacancies: Vacancies,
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
        self.children().find(|child| child.fingerprints.contains_key(id))
    }

    /// Whether a child, as some tablet knows her, has been erased.
    pub fn is_erased(&self, child: &Child) -> bool {
        let fingerprints = self.vacancies.correct(child.fingerprints.clone());
        fingerprints.keys().any(|id| self.erased.contains_key(id))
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
        let id = Fingerprint::of("", &record.learner);
        self.add_child(Child::new("", record, id, 0));
    }

    /// Takes in a child, as one with all who share a fingerprint with her.
    pub fn add_child(&mut self, mut child: Child) {
        child.fingerprints = self.vacancies.correct(child.fingerprints);
        // #region add-child
        for copy in self.take_out(&child.fingerprints) {
            child.absorb(copy);
        }
        if child.is_among(&self.erased) {
            unite(&mut self.erased, child.fingerprints);
        } else {
            self.children.insert(child.place(), child);
        }
        // #endregion
    }

    /// Takes in what is known of a tablet.
    pub fn add_tablet(&mut self, id: &str, tablet: Tablet) {
        self.tablets.entry(id.to_owned()).or_default().absorb(tablet);
    }

    pub(super) fn erase(&mut self, fingerprints: Fingerprints) {
        let fingerprints = self.vacancies.correct(fingerprints);
        for child in self.take_out(&fingerprints) {
            unite(&mut self.erased, child.fingerprints);
        }
        unite(&mut self.erased, fingerprints);
    }

    pub(super) fn add_vacancies(&mut self, vacancies: Vacancies) {
        let mut is_news = false;
        for (id, vacancy) in vacancies.0 {
            is_news |= self.vacancies.add(id, vacancy);
        }
        if is_news {
            self.erased = self.vacancies.correct(mem::take(&mut self.erased));
            for child in mem::take(&mut self.children).into_values() {
                self.add_child(child);
            }
        }
    }

    // #region merge
    /// Takes in all that another has.
    pub fn merge(&mut self, other: Self) {
        self.add_vacancies(other.vacancies);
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

    /// With nobody in it, but knowing which names have passed to another child.
    pub(super) fn blank(&self) -> Self {
        Self { vacancies: self.vacancies.clone(), ..Self::default() }
    }

    /// Who is here and who was erased, without any bridges.
    pub(super) fn identities(&self) -> Self {
        let mut roll = Self { erased: self.erased.clone(), ..self.blank() };
        for (place, child) in &self.children {
            roll.children.insert(place.clone(), child.identity());
        }
        roll
    }

    /// Takes out the children who have any of these fingerprints.
    pub(super) fn take_out(&mut self, ids: &Fingerprints) -> Vec<Child> {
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
