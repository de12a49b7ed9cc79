//! What a teacher does to the children of a class. Each change is itself a small
//! [`Progress`], to be stored and merged like any other, so it travels with an
//! export and does no harm if it arrives twice. `now` is always in milliseconds
//! since 1970.

use super::fingerprint::{Vacancy, unite};
use super::{Child, Fingerprint, Progress, Record, Tablet, spelling};
use crate::basics::{Lang, Phrase, say};
use crate::bridge::expedition::Learner;
use crate::say;
use std::collections::BTreeMap;

impl Progress {
    /// The named children of each class, in order.
    pub fn classes(&self) -> Vec<Vec<&Child>> {
        let named: Vec<_> = self.named().collect();
        let classes = named.chunk_by(|one, next| next.is_in(&one.class));
        classes.map(<[_]>::to_vec).collect()
    }

    pub(super) fn named(&self) -> impl Iterator<Item = &Child> {
        self.children().filter(|child| !child.is_guest())
    }

    /// Whoever plays without a name, whether or not anyone has yet.
    pub fn guest(&self) -> Child {
        let known = self.children().find(|child| child.is_guest());
        known.cloned().unwrap_or_else(|| self.newcomer("", "", 0))
    }

    /// The fingerprints of all who have had a name here, and then a free one.
    pub(super) fn holders(
        &self,
        class: &str,
        learner: &Learner,
    ) -> (Vec<Fingerprint>, Fingerprint) {
        let mut used = Vec::new();
        let mut id = Fingerprint::of(class, learner);
        while self.child(&id).is_some() || self.erased.contains_key(&id) {
            let next = id.next();
            used.push(std::mem::replace(&mut id, next));
        }
        (used, id)
    }

    /// A child with a number, a picture and a fingerprint that nobody has.
    pub(super) fn newcomer(&self, class: &str, name: &str, now: u64) -> Child {
        let mates: Vec<_> = self.named().filter(|it| it.is_in(class)).collect();
        let same = spelling::same(name);
        let mut numbers = Vec::new();
        let mut pictures = Vec::new();
        for Child { record, .. } in &mates {
            pictures.push(record.picture);
            if spelling::same(&record.learner.name) == same {
                numbers.push(record.learner.number);
            }
        }
        let number = first_free(1, &numbers);
        let learner = Learner { name: name.to_owned(), number };
        let (_, id) = self.holders(class, &learner);
        let picture = first_free(0, &pictures);
        let class = mates.first().map_or(class, |mate| &mate.class);
        Child::new(
            class,
            Record { learner, picture, ..Record::default() },
            id,
            now,
        )
    }

    /// The change that adds such a child, and says that her name is hers now.
    pub(super) fn admitting(&self, child: Child, now: u64) -> Self {
        let (earlier, _) = self.holders(&child.class, &child.record.learner);
        let mut change = Self::from(child);
        for id in earlier {
            let since = self.vacancies.0.get(&id).map_or(now, |it| it.since);
            change.vacancies.add(id, Vacancy { since, is_open: true });
        }
        change
    }

    /// Notes that a child has left all the names that she had.
    fn vacate(&mut self, child: &Child, is_open: bool, now: u64) {
        for (id, given) in &child.fingerprints {
            // Whatever the clock says, she had it before she left it.
            let since = now.max(given.saturating_add(1));
            self.vacancies.add(id.clone(), Vacancy { since, is_open });
        }
    }

    /// The change that gives a child another name, another class, or both.
    pub fn renaming(
        &self,
        child: &Child,
        class: &str,
        name: &str,
        now: u64,
    ) -> Result<Self, Phrase> {
        let class = checked(class)?;
        let name = checked(name)?;
        if child.is_guest() || spelling::same(&name).is_empty() {
            return Err(say(
                "a child needs a name, and the guest cannot be given one",
                "un alumno necesita un nombre, y al invitado no se le puede dar uno",
            ));
        }
        // Her own name and picture are free for her to take again.
        let mut others = self.identities();
        others.take_out(&child.fingerprints);
        let mut renamed = others.newcomer(&class, &name, now);
        let Record { learner, picture, .. } = &child.record;
        let mut mates = others.named().filter(|it| it.is_in(&class));
        if mates.all(|mate| mate.record.picture != *picture) {
            renamed.record.picture = *picture;
        }
        renamed.renamings = child.renamings.saturating_add(1);
        let is_same = spelling::same(&learner.name) == spelling::same(&name);
        if is_same && child.is_in(&class) {
            renamed.record.learner.number = learner.number;
            renamed.fingerprints = child.fingerprints.clone();
            return Ok(Self::from(renamed));
        }
        unite(&mut renamed.fingerprints, child.fingerprints.clone());
        let mut change = others.admitting(renamed, now);
        change.vacate(child, !child.is_in(&class), now);
        Ok(change)
    }

    /// Whether giving one class this name would make it one with another.
    pub fn would_join_classes(&self, old: &str, new: &str) -> bool {
        self.named().any(|child| child.is_in(new) && !child.is_in(old))
    }

    /// The change that gives a whole class another name. If a class has that
    /// name already, they become one, and so do their children of one name.
    pub fn renaming_class(
        &self,
        old: &str,
        new: &str,
        now: u64,
    ) -> Result<Self, Phrase> {
        if !self.named().any(|child| child.is_in(old)) {
            return Err(say!(
                "there is no class {old:?}",
                "no hay ninguna clase {old:?}"
            ));
        }
        let mut roll = self.identities();
        let mut change = Self::default();
        for child in self.named().filter(|child| child.is_in(old)) {
            let label = |it: &Child| {
                spelling::same(it.record.learner.label().text(Lang::En))
            };
            let twin = self
                .named()
                .find(|it| it.is_in(new) && label(it) == label(child));
            let step = match twin {
                // Only the way in which the class is written changes.
                Some(twin) if twin.id() == child.id() => Self::from(Child {
                    class: checked(new)?,
                    renamings: child.renamings.saturating_add(1),
                    ..child.identity()
                }),
                Some(twin) => Self::joining(twin, child, now)?,
                None => {
                    roll.renaming(child, new, &child.record.learner.name, now)?
                }
            };
            roll.merge(step.clone());
            change.merge(step);
        }
        Ok(change)
    }

    /// The change that makes two entries one child, under the first one's name.
    pub fn joining(
        kept: &Child,
        other: &Child,
        now: u64,
    ) -> Result<Self, Phrase> {
        if kept.is_guest() || other.is_guest() || kept.id() == other.id() {
            return Err(say(
                "joining takes two different children, and neither may be the guest",
                "para unir hacen falta dos alumnos distintos, y ninguno puede ser el invitado",
            ));
        }
        let mut both = kept.identity();
        unite(&mut both.fingerprints, other.fingerprints.clone());
        both.renamings = kept.renamings.max(other.renamings).saturating_add(1);
        let mut change = Self::from(both);
        change.vacate(other, false, now);
        Ok(change)
    }

    /// The change that says that two entries with like names are two children.
    pub fn telling_apart(one: &Child, other: &Child) -> Self {
        let mut one = one.identity();
        one.is_not.insert(other.id().clone());
        Self::from(one)
    }

    /// The change that erases a child. It holds no name.
    pub fn erasing(child: &Child, now: u64) -> Self {
        let mut change = Self::default();
        change.erase(child.fingerprints.clone());
        change.vacate(child, false, now);
        change
    }

    /// The change that names a tablet.
    pub fn naming_tablet(&self, id: &str, name: &str) -> Result<Self, Phrase> {
        let namings = self.tablet(id).namings.saturating_add(1);
        let mut change = Self::default();
        let name = checked(name)?;
        change.add_tablet(id, Tablet { name, namings, ..Tablet::default() });
        Ok(change)
    }

    /// The pairs that may be one child, and that no teacher has been asked about.
    pub fn lookalikes(&self) -> Vec<[&Child; 2]> {
        let mut groups = BTreeMap::<_, Vec<&Child>>::new();
        let mut pairs = Vec::new();
        for child in self.named() {
            let Learner { name, number } = &child.record.learner;
            let group =
                groups.entry((spelling::alike(name), number)).or_default();
            for &earlier in group.iter() {
                let is_settled = child.is_known_not_to_be(earlier)
                    || earlier.is_known_not_to_be(child);
                if earlier.may_be_in(&child.class) && !is_settled {
                    pairs.push([earlier, child]);
                }
            }
            group.push(child);
        }
        pairs
    }

    /// Gives a free picture to each child who shares hers with a classmate, as
    /// happens when two tablets were given different lists.
    pub(super) fn share_out_pictures(&mut self) {
        let mut moves = Vec::new();
        for class in self.classes() {
            let mut taken: Vec<_> =
                class.iter().map(|child| child.record.picture).collect();
            for (place, child) in class.iter().enumerate() {
                if taken[..place].contains(&child.record.picture) {
                    taken[place] = first_free(0, &taken);
                    moves.push((child.place(), taken[place]));
                }
            }
        }
        for (place, picture) in moves {
            self.set_picture(&place, picture);
        }
    }
}

impl Child {
    /// Whether she is in that class, or in one with no name, which may be it.
    pub(super) fn may_be_in(&self, class: &str) -> bool {
        self.class.is_empty() || self.is_in(class)
    }
}

fn first_free(first: u32, taken: &[u32]) -> u32 {
    (first..).find(|it| !taken.contains(it)).expect("not all are taken")
}

/// A name as it is kept, unless it is too long.
pub fn checked(name: &str) -> Result<String, Phrase> {
    let name = spelling::tidy(name);
    let longest = Learner::LONGEST_NAME;
    if name.chars().count() > longest {
        return Err(say!(
            "a name may have at most {longest} characters",
            "un nombre puede tener {longest} caracteres como mucho",
        ));
    }
    Ok(name)
}
