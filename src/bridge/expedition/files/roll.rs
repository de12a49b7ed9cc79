//! What a teacher does to the children of a class. Each change is itself a small
//! [`Progress`], to be stored and merged like any other, so it travels with an
//! export and does no harm if it arrives twice.

use super::{Child, Fingerprint, Progress, Record, Tablet, spelling};
use crate::basics::{Phrase, say};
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
        known.cloned().unwrap_or_else(|| self.newcomer("", ""))
    }

    /// The fingerprints of all who have had a name here, and then a free one.
    pub(super) fn holders(
        &self,
        class: &str,
        learner: &Learner,
    ) -> (Vec<Fingerprint>, Fingerprint) {
        let mut used = Vec::new();
        loop {
            let next = Fingerprint::of(class, learner, used.len() as u32);
            if self.child(&next).is_none() && !self.is_erased(&next) {
                return (used, next);
            }
            used.push(next);
        }
    }

    /// A child with a number, a picture and a fingerprint that nobody has.
    pub(super) fn newcomer(&self, class: &str, name: &str) -> Child {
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
        Child::new(class, Record { learner, picture, ..Record::default() }, id)
    }

    /// The change that gives a child another name, another class, or both.
    pub fn renaming(
        &self,
        child: &Child,
        class: &str,
        name: &str,
    ) -> Result<Self, Phrase> {
        let (class, name) = (checked(class)?, checked(name)?);
        if child.is_guest() || spelling::same(&name).is_empty() {
            return Err(say(
                "a child needs a name, and the guest cannot be given one",
                "un alumno necesita un nombre, y al invitado no se le puede dar uno",
            ));
        }
        // Her own name and picture are free for her to take again.
        let mut others = self.identities();
        others.take_out(&child.fingerprints);
        let mut renamed = others.newcomer(&class, &name);
        let Record { learner, picture, .. } = &child.record;
        let mut mates = others.named().filter(|it| it.is_in(&class));
        if mates.all(|mate| mate.record.picture != *picture) {
            renamed.record.picture = *picture;
        }
        if child.is_in(&class)
            && spelling::same(&learner.name) == spelling::same(&name)
        {
            renamed.record.learner.number = learner.number;
            renamed.fingerprints.clear();
        }
        renamed.fingerprints.extend(child.fingerprints.iter().cloned());
        renamed.renamings = child.renamings.saturating_add(1);
        Ok(Self::from(renamed))
    }

    /// The change that gives a whole class another name.
    pub fn renaming_class(&self, old: &str, new: &str) -> Result<Self, Phrase> {
        if !self.named().any(|child| child.is_in(old)) {
            return Err(say!(
                "there is no class {old:?}",
                "no hay ninguna clase {old:?}"
            ));
        }
        let mut roll = self.identities();
        let mut change = Self::default();
        let is_respelt = spelling::same_class(old) == spelling::same_class(new);
        for child in self.named().filter(|child| child.is_in(old)) {
            let name = &child.record.learner.name;
            let step = match is_respelt {
                true => Self::from(Child {
                    class: checked(new)?,
                    renamings: child.renamings.saturating_add(1),
                    ..child.identity()
                }),
                false => roll.renaming(child, new, name)?,
            };
            roll.merge(step.clone());
            change.merge(step);
        }
        Ok(change)
    }

    /// The change that makes two entries one child, under the first one's name.
    pub fn joining(kept: &Child, other: &Child) -> Result<Self, Phrase> {
        if kept.is_guest() || other.is_guest() || kept.id() == other.id() {
            return Err(say(
                "joining takes two different children, and neither may be the guest",
                "para unir hacen falta dos alumnos distintos, y ninguno puede ser el invitado",
            ));
        }
        let mut both = kept.identity();
        both.fingerprints.extend(other.fingerprints.iter().cloned());
        both.renamings = kept.renamings.max(other.renamings).saturating_add(1);
        Ok(Self::from(both))
    }

    /// The change that says that two entries with like names are two children.
    pub fn telling_apart(one: &Child, other: &Child) -> Self {
        let mut one = one.identity();
        one.is_not.insert(other.id().clone());
        Self::from(one)
    }

    /// The change that erases a child. It holds no name.
    pub fn erasing(child: &Child) -> Self {
        let mut change = Self::default();
        change.erase(child.fingerprints.clone());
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
                let is_settled = child.is_among(&earlier.is_not)
                    || earlier.is_among(&child.is_not);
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
