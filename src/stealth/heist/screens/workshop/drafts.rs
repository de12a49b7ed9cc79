//! Levels that are being made, as they are saved.
//!
//! No run writes over what another has saved. It saves a version of its own, and
//! names the one that it began from, which leaves the shelf. So if two windows
//! edit one draft, there are two drafts.

use crate::basics::Lang;
use crate::stealth::heist::Plan;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// One version of a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// What no other version is called.
    stamp: String,
    /// The stamp of the one that it takes the place of.
    replaces: Option<String>,
    /// With none, that one has been deleted.
    level: Option<Level>,
}

/// It is saved as the text of a level file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Level(Rc<Plan>);

impl From<Level> for String {
    fn from(level: Level) -> Self {
        level.0.to_toml()
    }
}

impl TryFrom<String> for Level {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match Plan::from_toml(&text) {
            Ok(plan) => Ok(Self(plan.into())),
            Err(why) => Err(why.text(Lang::En).to_owned()),
        }
    }
}

/// Every version that is known. Each goes by its position here.
#[derive(Clone, Debug, PartialEq)]
pub struct Drafts {
    all: Rc<Vec<Draft>>,
    /// How many of them are from earlier runs.
    earlier: usize,
    seed: u64,
}

impl Drafts {
    pub fn new(all: Vec<Draft>, seed: u64) -> Self {
        Self { earlier: all.len(), all: all.into(), seed }
    }

    pub fn own(&self) -> &[Draft] {
        &self.all[self.earlier..]
    }

    /// Those that nothing has replaced, the newest first.
    pub fn shelved(&self) -> Vec<(usize, &Rc<Plan>)> {
        let mut shelved = Vec::new();
        for (index, draft) in self.all.iter().enumerate().rev() {
            let replaces =
                |it: &Draft| it.replaces.as_ref() == Some(&draft.stamp);
            if let Some(Level(plan)) = &draft.level
                && !self.all.iter().any(replaces)
            {
                shelved.push((index, plan));
            }
        }
        shelved
    }

    /// The level of one that is on the shelf.
    pub fn level(&self, index: usize) -> Rc<Plan> {
        let level = self.all[index].level.clone();
        level.expect("it is on the shelf").0
    }

    /// Gives a draft, or a new one, another level or none. Returns its position.
    pub fn write(
        &mut self,
        draft: Option<usize>,
        plan: Option<&Rc<Plan>>,
    ) -> usize {
        let all = Rc::make_mut(&mut self.all);
        let own = draft.filter(|&index| index >= self.earlier);
        let index = own.unwrap_or_else(|| {
            let replaces = draft.map(|index| all[index].stamp.clone());
            all.push(Draft { stamp: String::new(), replaces, level: None });
            all.len() - 1
        });
        let Draft { stamp, replaces, level } = &mut all[index];
        *level = plan.cloned().map(Level);
        let text = plan.map(|it| it.to_toml()).unwrap_or_default();
        let seed = self.seed;
        let story = format!("{seed} {index} {replaces:?} {stamp} {text}");
        let hash = hmac_sha256::Hash::hash(story.as_bytes());
        *stamp = hash[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        index
    }
}
