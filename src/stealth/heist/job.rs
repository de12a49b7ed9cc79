//! Levels with their numbers: one job, and the list of them.

use super::{Extras, Plan, Rating};
use crate::shell::{Edition, Lang};
use crate::stealth::Tuning;
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/assets/levels");

/// All that one heist starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    /// The level.
    pub plan: Plan,
    /// The classic numbers.
    pub tuning: Tuning,
    /// The heist's own.
    pub extras: Extras,
}

impl Default for Job {
    fn default() -> Self {
        Plan::classic().into()
    }
}

impl From<Plan> for Job {
    fn from(plan: Plan) -> Self {
        Self { plan, tuning: Tuning::CLASSIC, extras: Extras::HEIST }
    }
}

/// All that a [`Campaign`](super::Campaign) starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Jobs {
    /// The levels, in the order in which they are offered.
    pub plans: Vec<Plan>,
    /// The classic numbers.
    pub tuning: Tuning,
    /// The heist's own.
    pub extras: Extras,
    /// The marks that have been won already, in the order of the levels.
    #[serde(default)]
    pub ratings: Vec<Rating>,
    /// The rules for leaving an attempt, and for keeping its marks.
    #[serde(default = "Edition::first")]
    pub edition: Edition,
}

impl Jobs {
    /// These levels, with the usual numbers.
    pub fn of(plans: Vec<Plan>) -> Self {
        Self {
            plans,
            tuning: Tuning::CLASSIC,
            extras: Extras::HEIST,
            ratings: Vec::new(),
            edition: Edition::default(),
        }
    }

    /// The job at a position in the list.
    pub fn job(&self, index: usize) -> Job {
        let Self { tuning, extras, .. } = *self;
        Job { plan: self.plans[index].clone(), tuning, extras }
    }
}

/// The levels in `src/assets/levels/`, in the order of their files' names.
impl Default for Jobs {
    fn default() -> Self {
        let read = |file: &include_dir::File| {
            let text = file.contents_utf8().unwrap_or_default();
            Plan::from_toml(text).unwrap_or_else(|why| {
                panic!("{}: {}", file.path().display(), why.text(Lang::En))
            })
        };
        let is_level = |file: &&include_dir::File| {
            file.path().extension().is_some_and(|kind| kind == "toml")
        };
        Self::of(LEVELS.files().filter(is_level).map(read).collect())
    }
}
