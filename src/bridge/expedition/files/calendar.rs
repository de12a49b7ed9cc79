//! Moments as dates. A moment is the seconds since 1970 began.

use std::time::{Duration, UNIX_EPOCH};

/// The last second of the year 9999.
pub const LATEST: u64 = 253_402_300_799;

/// This moment.
pub fn now() -> u64 {
    macroquad::miniquad::date::now() as u64
}

/// The same in milliseconds, which tells apart two things done in a row.
pub fn now_precisely() -> u64 {
    (1000.0 * macroquad::miniquad::date::now()) as u64
}

/// The seconds by which this device's time zone is ahead of universal time.
#[cfg(not(target_arch = "wasm32"))]
pub fn offset_here(at: u64) -> i32 {
    use chrono::TimeZone;
    let time = chrono::Local.timestamp_opt(at as i64, 0).single();
    time.map_or(0, |time| time.offset().local_minus_utc())
}

/// The seconds by which this device's time zone is ahead of universal time.
#[cfg(target_arch = "wasm32")]
pub fn offset_here(at: u64) -> i32 {
    crate::shell::page::utc_offset(at as f64)
}

/// What a clock on the wall said, in a time zone that is so far ahead.
pub fn local(at: u64, offset: i32) -> u64 {
    at.saturating_add_signed(offset.into()).min(LATEST)
}

/// Such as `2026-12-25`.
pub fn date(local: u64) -> String {
    let time = UNIX_EPOCH + Duration::from_secs(local);
    let text = humantime::format_rfc3339_seconds(time).to_string();
    text.chars().take(10).collect()
}
