//! Which screen is up, and what a tap on it means.

mod classic;
mod full;
mod scene;
mod taps;

pub use classic::Classic;
pub use full::{Full, FullSetup, Mode};
pub use scene::Scene;
