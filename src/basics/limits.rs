//! Checks on what comes from a file, and the messages for what fails them.

use super::Phrase;
use crate::say;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// A value that may come from a file, and so may make no sense.
pub trait Checked {
    /// Says what is wrong with it, if anything is.
    fn check(&self) -> Result<(), Phrase> {
        Ok(())
    }
}

/// For a program that needs no setup.
impl Checked for () {}

/// For one whose setup is a best score.
impl Checked for u32 {}

/// Refuses a value that is outside the range.
pub fn within<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: &RangeInclusive<T>,
) -> Result<(), Phrase> {
    let least = range.start();
    let most = range.end();
    if range.contains(&value) {
        return Ok(());
    }
    Err(say!(
        "{name} must be from {least} to {most}, not {value}",
        "{name} debe estar entre {least} y {most}, y vale {value}",
    ))
}

/// Refuses a list whose length is outside the range.
pub fn count(
    name: &str,
    found: usize,
    range: RangeInclusive<usize>,
) -> Result<(), Phrase> {
    let least = range.start();
    let most = range.end();
    if range.contains(&found) {
        return Ok(());
    }
    Err(say!(
        "{name} must have from {least} to {most} items, not {found}",
        "{name} debe tener entre {least} y {most} elementos, y tiene {found}",
    ))
}

/// Refuses any of the named fields of `$owner` that is outside the range.
#[doc(hidden)]
#[macro_export]
macro_rules! fields {
    ($owner:expr, $range:expr => $($field:ident),+) => {
        $($crate::basics::limits::within(
            stringify!($field),
            $owner.$field as f32,
            &$range,
        )?;)+
    };
}
pub use crate::fields;

/// Refuses a file that is larger than `most` bytes, a round number of them.
pub fn size(bytes: usize, most: usize) -> Result<(), Phrase> {
    let limit = match most >> 20 {
        0 => format!("{} KB", most >> 10),
        megabytes => format!("{megabytes} MB"),
    };
    if bytes <= most {
        return Ok(());
    }
    Err(say!(
        "it is larger than {limit}, which is the limit",
        "ocupa más de {limit}, que es el límite",
    ))
}

/// Refuses a file whose format is not one from 1 to the newest.
pub fn known_format(found: u32, newest: u32) -> Result<(), Phrase> {
    if (1..=newest).contains(&found) {
        return Ok(());
    }
    Err(say!(
        "it has format {found}, and this version reads up to format {newest}",
        "tiene el formato {found}, y esta versión lee hasta el formato {newest}",
    ))
}
