//! The list of jobs, with the numbers that they share.

use super::{Extras, Job, Plan, Rating, Setting};
use crate::basics::Edition;
use crate::stealth::Tuning;
use serde::{Deserialize, Serialize};

/// All that a [`Campaign`](super::Campaign) starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
#[non_exhaustive]
pub struct Jobs {
    /// The levels, in the order in which they are offered.
    pub plans: Vec<Plan>,
    /// The classic numbers.
    pub tuning: Tuning,
    /// The heist's own.
    pub extras: Extras,
    /// The marks that have been won already, in the order of the levels.
    pub ratings: Vec<Rating>,
    /// The rules for leaving an attempt, for keeping its marks, and for guards
    /// who meet.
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

/// The same in a replay. The settings go beside the plans, so that a program which
/// draws none has no code to read them.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    plans: Vec<Plan>,
    #[serde(default)]
    settings: Vec<Setting>,
    tuning: Tuning,
    extras: Extras,
    #[serde(default)]
    ratings: Vec<Rating>,
    #[serde(default = "Edition::first")]
    edition: Edition,
}

impl From<Jobs> for Written {
    fn from(jobs: Jobs) -> Self {
        let Jobs { plans, tuning, extras, ratings, edition } = jobs;
        let settings = plans.iter().map(|it| it.setting.clone()).collect();
        Self { plans, settings, tuning, extras, ratings, edition }
    }
}

impl From<Written> for Jobs {
    fn from(written: Written) -> Self {
        let Written { mut plans, tuning, extras, ratings, edition, .. } =
            written;
        for (plan, setting) in plans.iter_mut().zip(written.settings) {
            plan.setting = setting;
        }
        Self { plans, tuning, extras, ratings, edition }
    }
}
