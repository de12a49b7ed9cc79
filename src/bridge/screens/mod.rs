//! Which screen is up, and what a tap on it means.

mod classic;
mod scene;
mod taps;

pub use classic::Classic;
pub use scene::Scene;
