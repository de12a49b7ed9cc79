//! What a player chooses once, for every program.

use serde::{Deserialize, Serialize};

/// How loud, and how lively.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// In steps, from 1 to [`LOUDEST`](Self::LOUDEST).
    pub volume: u32,
    /// Whether there is no sound, whatever the volume.
    pub muted: bool,
    /// Whether the player has asked for less motion.
    pub calm: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { volume: 8, muted: false, calm: false }
    }
}

impl Settings {
    /// The highest step of the volume.
    pub const LOUDEST: u32 = 10;

    /// What every sound is multiplied by. Squared, each step sounds as large as
    /// the last.
    pub fn gain(self) -> f32 {
        let share = self.volume as f32 / Self::LOUDEST as f32;
        if self.muted { 0.0 } else { share * share }
    }

    /// The same, at the step that is nearest to `volume`.
    pub fn with_volume(self, volume: u32) -> Self {
        Self { volume: volume.clamp(1, Self::LOUDEST), ..self }
    }
}
