//! Which screen is up, and what a tap on it means.

mod classic;
mod full;

#[doc(hidden)]
pub use super::heist::screens::workshop;
pub use classic::Classic;
pub use full::{Full, FullSetup, Mode};
