//! What an attempt was worth.

use super::Heist;
use crate::stealth::Outcome;
use serde::{Deserialize, Serialize};

// #region rating
/// Three marks. Each of the last two needs the first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
pub struct Rating {
    /// The player got out.
    pub escaped: bool,
    /// No guard turned alert.
    pub unseen: bool,
    /// The gem went too.
    pub gem: bool,
}

impl Rating {
    /// The marks for an attempt as it stands.
    pub fn of(heist: &Heist) -> Self {
        let escaped = heist.outcome == Some(Outcome::Escaped);
        let unseen = escaped && heist.spotted == 0;
        Self { escaped, unseen, gem: escaped && heist.has_gem }
    }
}
// #endregion

impl Rating {
    // #region together
    /// The marks that either has.
    pub fn together_with(self, other: Self) -> Self {
        Self {
            escaped: self.escaped || other.escaped,
            unseen: self.unseen || other.unseen,
            gem: self.gem || other.gem,
        }
    }
    // #endregion

    /// How many of the three it has.
    pub fn marks(self) -> usize {
        [self.escaped, self.unseen, self.gem].iter().filter(|&&has| has).count()
    }
}
