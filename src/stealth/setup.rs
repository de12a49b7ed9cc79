//! A level with its tuning.

use super::{Level, Tuning};
use serde::{Deserialize, Serialize};

/// All that an attempt starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
// #region setup
pub struct Setup {
    /// The building.
    pub level: Level,
    /// The numbers.
    pub tuning: Tuning,
}

impl Default for Setup {
    fn default() -> Self {
        Self { level: Level::classic(), tuning: Tuning::CLASSIC }
    }
}
// #endregion
