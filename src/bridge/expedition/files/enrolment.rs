//! Adds a list of names to a class: who is here already, who is new, and whom
//! to ask about.

use super::roll::checked;
use super::{Child, Progress, spelling};
use crate::basics::Lang;
use crate::basics::Phrase;
use crate::bridge::expedition::Learner;
use crate::say;

/// What one name in a list turns out to be.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing<'a> {
    /// This child, who may have been renamed since.
    Known(&'a Child),
    /// Nobody who is here.
    New,
    /// Perhaps this child. Answering yes says that it is.
    Alike(&'a Child),
    /// The name of a child who was erased. Answering yes adds a new one.
    Erased,
}

/// A list of names, held against the children who are here.
#[derive(Debug)]
pub struct Enrolment<'a> {
    progress: &'a Progress,
    class: String,
    /// Each name, in the order of the list.
    pub lines: Vec<(String, Standing<'a>)>,
}

impl<'a> Enrolment<'a> {
    /// Changes nothing yet, so that the teacher can look first.
    pub fn new(
        progress: &'a Progress,
        class: &str,
        names: Vec<String>,
    ) -> Result<Self, Phrase> {
        let lines = names.into_iter().map(|it| (it, Standing::New)).collect();
        let mut enrolment = Self { progress, class: checked(class)?, lines };
        // The surest matches go first, and each child is matched only once.
        for find in [Self::by_name, Self::by_former_name, Self::by_likeness] {
            for line in 0..enrolment.lines.len() {
                if enrolment.lines[line].1 == Standing::New {
                    enrolment.lines[line].1 = find(&enrolment, line);
                }
            }
        }
        enrolment.mark_erased();
        Ok(enrolment)
    }

    fn unmatched(&self) -> impl Iterator<Item = &'a Child> {
        let is_matched = |child: &Child| {
            self.lines.iter().any(|(_, standing)| match standing {
                Standing::Known(it) | Standing::Alike(it) => {
                    it.id() == child.id()
                }
                _ => false,
            })
        };
        self.progress.named().filter(move |child| !is_matched(child))
    }

    fn by_name(&self, line: usize) -> Standing<'a> {
        let name = spelling::same(&self.lines[line].0);
        let found = self.unmatched().find(|child| {
            child.is_in(&self.class)
                && spelling::same(&child.record.learner.name) == name
        });
        found.map_or(Standing::New, Standing::Known)
    }

    fn by_former_name(&self, line: usize) -> Standing<'a> {
        let name = &self.lines[line].0;
        let spelled = spelling::same(name);
        let is_namesake = |other| spelling::same(other) == spelled;
        let namesakes = self.lines.iter().filter(|it| is_namesake(&it.0));
        for number in 1..=namesakes.count() as u32 {
            let learner = Learner { name: name.clone(), number };
            let (holders, _) = self.progress.holders(&self.class, &learner);
            let held = |child: &&Child| {
                holders.iter().any(|it| child.fingerprints.contains_key(it))
            };
            match self.unmatched().find(held) {
                Some(child) if child.is_in(&self.class) => {
                    return Standing::Known(child);
                }
                // She has moved on, and next year's class may have her name too.
                Some(child) => return Standing::Alike(child),
                None => {}
            }
        }
        Standing::New
    }

    fn by_likeness(&self, line: usize) -> Standing<'a> {
        let name = spelling::alike(&self.lines[line].0);
        let found = self.unmatched().find(|child| {
            child.may_be_in(&self.class)
                && spelling::alike(&child.record.learner.name) == name
        });
        found.map_or(Standing::New, Standing::Alike)
    }

    fn mark_erased(&mut self) {
        let mut roll = self.progress.identities();
        for (name, standing) in &mut self.lines {
            if *standing == Standing::New {
                let child = roll.newcomer(&self.class, name, 0);
                let (holders, _) =
                    roll.holders(&self.class, &child.record.learner);
                if holders
                    .last()
                    .is_some_and(|last| roll.erased.contains_key(last))
                {
                    *standing = Standing::Erased;
                }
                roll.add_child(child);
            }
        }
    }

    /// What the teacher must be asked about a line, if anything.
    pub fn question(&self, line: usize) -> Option<Phrase> {
        let (name, standing) = &self.lines[line];
        match standing {
            Standing::Known(_) | Standing::New => None,
            Standing::Alike(child) => {
                let label = child.label();
                let known = label.text(Lang::En);
                Some(say!(
                    "{known} is here already. Is {name} the same child?",
                    "Ya está aquí {known}. ¿Es {name} la misma persona?",
                ))
            }
            Standing::Erased => Some(say!(
                "A child called {name} was erased. Add a new child of that name?",
                "Se borró a alguien que se llamaba {name}. ¿Añadir a otra persona con ese nombre?",
            )),
        }
    }

    /// The change that adds the list, given the answer for each line. A name
    /// that was erased stays out unless the answer is yes.
    pub fn change(
        &self,
        answers: &[Option<bool>],
        now: u64,
    ) -> Result<Progress, Phrase> {
        let mut roll = self.progress.identities();
        let mut change = Progress::default();
        for (line, (name, standing)) in self.lines.iter().enumerate() {
            let newcomer = || roll.newcomer(&self.class, name, now);
            let step = match (standing, answers.get(line).copied().flatten()) {
                (Standing::New, _) | (Standing::Erased, Some(true)) => {
                    roll.admitting(newcomer(), now)
                }
                (Standing::Known(_) | Standing::Erased, _) => continue,
                (Standing::Alike(child), Some(true)) => {
                    self.respelling(&roll, child, name, now)?
                }
                (Standing::Alike(child), Some(false)) => {
                    let mut other = newcomer();
                    other.is_not.insert(child.id().clone());
                    roll.admitting(other, now)
                }
                (Standing::Alike(_), None) => {
                    return Err(say!(
                        "nothing was added: the question about {name} has no answer",
                        "no se añadió a nadie: falta responder a la pregunta sobre {name}",
                    ));
                }
            };
            roll.merge(step.clone());
            change.merge(step);
        }
        roll.check_size()?;
        Ok(change)
    }

    /// She answers to both spellings, and is shown with the one that has more
    /// accents, since those get lost and are seldom invented.
    fn respelling(
        &self,
        roll: &Progress,
        child: &Child,
        listed: &str,
        now: u64,
    ) -> Result<Progress, Phrase> {
        let mut change = roll.renaming(child, &self.class, listed, now)?;
        let accents =
            |name: &str| name.chars().filter(|it| !it.is_ascii()).count();
        let known = &child.record.learner.name;
        if accents(known) > accents(listed) {
            let renamed = change.children().next().expect("she is in it");
            change.merge(roll.renaming(renamed, &self.class, known, now)?);
        }
        Ok(change)
    }
}
