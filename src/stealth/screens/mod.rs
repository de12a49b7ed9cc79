//! Which screen is up, and what a tap on it means.

mod classic;

pub use classic::Classic;
