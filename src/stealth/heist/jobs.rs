//! The list of jobs, with the numbers that they share.

use super::{Extras, Job, Plan, Rating};
use crate::basics::Edition;
use crate::stealth::Tuning;
use serde::{Deserialize, Serialize};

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
