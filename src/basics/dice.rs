//! The one source of chance.

use oorandom::Rand32;
use std::ops::RangeInclusive;

/// A seeded generator that rolls the same on every platform.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice(Rand32);

impl Dice {
    /// The same seed always gives the same rolls.
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    /// A number from the range, each as likely as any other.
    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.rand_range(*range.start()..range.end() + 1)
    }

    // #region shuffle
    /// Puts the items in a random order, each order as likely as any other.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(0..=last as u32) as usize);
        }
    }
    // #endregion
}
