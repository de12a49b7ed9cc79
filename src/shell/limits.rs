//! The messages for a number from a file that is out of bounds.

use super::Phrase;
use crate::say;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// Refuses a value that is outside the range.
pub fn within<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: &RangeInclusive<T>,
) -> Result<(), Phrase> {
    let (least, most) = (range.start(), range.end());
    range.contains(&value).then_some(()).ok_or_else(|| {
        say!(
            "{name} must be from {least} to {most}, not {value}",
            "{name} debe estar entre {least} y {most}, y vale {value}",
        )
    })
}

/// Refuses a list whose length is outside the range.
pub fn count(
    name: &str,
    found: usize,
    range: RangeInclusive<usize>,
) -> Result<(), Phrase> {
    let (least, most) = (range.start(), range.end());
    range.contains(&found).then_some(()).ok_or_else(|| {
        say!(
            "{name} must have from {least} to {most} items, not {found}",
            "{name} debe tener entre {least} y {most} elementos, y tiene {found}",
        )
    })
}
