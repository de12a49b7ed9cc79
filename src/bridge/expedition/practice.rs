//! Brings back the sums that were missed, without letting them take over.

use super::{Outcome, Skill, Sum};
use crate::basics::Dice;
use serde::{Deserialize, Serialize};

// #region debt
/// A sum that was missed, and has not been made good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Debt {
    sum: Sum,
    /// The count of bridges from which it may come back.
    due: u32,
    /// The times that it has been missed since it was last right.
    misses: u32,
    /// Whether it was right the last time.
    is_half_paid: bool,
}
// #endregion

/// One child's missed sums. Time is counted in bridges.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Practice {
    debts: Vec<Debt>,
    bridges: u32,
    /// The count of bridges from which another missed sum may come back.
    rested: u32,
    last: Option<Sum>,
}

impl Practice {
    /// The bridges between a first miss and the sum's return.
    pub const FIRST_WAIT: u32 = 2;
    /// The most bridges that a missed sum stays away.
    pub const LONGEST_WAIT: u32 = 32;
    /// The bridges between getting it right and being asked once more.
    pub const CHECK_WAIT: u32 = 8;
    /// The fresh sums that follow each one that came back.
    pub const REST: u32 = 2;

    /// Takes note of a finished bridge.
    pub fn record(&mut self, Outcome { sum, mistakes, .. }: Outcome) {
        self.bridges = self.bridges.saturating_add(1);
        self.last = Some(sum);
        let after = |wait| self.bridges.saturating_add(wait);
        // #region record
        let old = self.debts.extract_if(.., |debt| debt.sum == sum).next();
        if old.is_some() {
            self.rested = after(Self::REST);
        }
        if mistakes > 0 {
            let before = old.map_or(0, |debt| debt.misses).min(8);
            let wait = (Self::FIRST_WAIT << before).min(Self::LONGEST_WAIT);
            let due = after(wait);
            let misses = before + 1;
            self.debts.push(Debt { sum, due, misses, is_half_paid: false });
        } else if old.is_some_and(|debt| !debt.is_half_paid) {
            let due = after(Self::CHECK_WAIT);
            self.debts.push(Debt { sum, due, misses: 0, is_half_paid: true });
        }
        // #endregion
    }

    /// In how many bridges a sum may come back, if it is owed.
    pub fn wait_for(&self, sum: Sum) -> Option<u32> {
        let debt = self.debts.iter().find(|debt| debt.sum == sum)?;
        Some(debt.due.saturating_sub(self.bridges))
    }

    /// The sum of a skill to ask next.
    // #region choose
    pub fn choose(&self, skill: Skill, dice: &mut Dice) -> Sum {
        let mut sums = skill.sums();
        let overdue = (self.debts.iter())
            .filter(|debt| debt.due <= self.bridges && sums.contains(&debt.sum))
            .min_by_key(|debt| debt.due);
        if let Some(debt) = overdue.filter(|_| self.bridges >= self.rested) {
            return debt.sum;
        }
        dice.shuffle(&mut sums);
        let staleness =
            |&sum: &Sum| (Some(sum) == self.last, self.wait_for(sum));
        sums.into_iter().min_by_key(staleness).expect("every skill has sums")
    }
    // #endregion
}
