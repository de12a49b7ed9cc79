//! A level with its numbers.

use super::{Extras, Plan};
use crate::shell::Edition;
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

/// A job, and the rules that it is played by: the setup of a chapter's demo.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct JobSetup {
    /// The level and its numbers.
    pub job: Job,
    /// In the first, guards walk through each other.
    pub edition: Edition,
}

impl From<Job> for JobSetup {
    fn from(job: Job) -> Self {
        Self { job, edition: Edition::default() }
    }
}

/// As a replay has it: a [`Job`] with one more field, which may be missing.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    plan: Plan,
    tuning: Tuning,
    extras: Extras,
    #[serde(default = "Edition::first")]
    edition: Edition,
}

impl From<JobSetup> for Written {
    fn from(JobSetup { job, edition }: JobSetup) -> Self {
        let Job { plan, tuning, extras } = job;
        Self { plan, tuning, extras, edition }
    }
}

impl From<Written> for JobSetup {
    fn from(Written { plan, tuning, extras, edition }: Written) -> Self {
        Self { job: Job { plan, tuning, extras }, edition }
    }
}
