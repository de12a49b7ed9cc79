//! Fractions, which to the rules are whole numbers of twenty-fourths.

use std::fmt;

// #region whole
/// The length of 1: the smallest number that 2, 3, 4, 6 and 8 all go into.
pub const WHOLE: u32 = 24;
// #endregion

// #region fraction
/// A way of writing a length. One length has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    /// How many parts.
    pub top: u32,
    /// How many such parts make a whole.
    pub bottom: u32,
}
// #endregion

// #region gcd
/// The longest length that goes exactly into both.
fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
// #endregion

impl Fraction {
    // #region parts
    /// The longest part that measures the whole, and each of these lengths.
    pub fn common_part(lengths: impl IntoIterator<Item = u32>) -> u32 {
        lengths.into_iter().fold(WHOLE, gcd)
    }

    /// A length, counted in parts that go exactly into it.
    pub fn in_parts(length: u32, part: u32) -> Self {
        Self { top: length / part, bottom: WHOLE / part }
    }

    /// A length in its lowest terms.
    pub fn of(length: u32) -> Self {
        Self::in_parts(length, Self::common_part([length]))
    }
    // #endregion
}

/// Such as `3/4`, or `1` for one part that is the whole.
impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { top, bottom: 1 } => write!(out, "{top}"),
            Self { top, bottom } => write!(out, "{top}/{bottom}"),
        }
    }
}
