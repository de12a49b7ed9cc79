//! A level with its numbers.

use super::{Extras, Plan};
use crate::stealth::Tuning;
use serde::{Deserialize, Serialize};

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
