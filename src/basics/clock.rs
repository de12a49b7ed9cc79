//! Turns frames of any length into ticks of one length.

// #region tick
/// How many times a second the rules run.
pub const TICKS_PER_SECOND: u32 = 60;

/// The length of one tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
// #endregion

/// After a longer stall, such as a hidden tab, the game carries on from where
/// it was. Catching up would play those seconds with nobody at the keys.
const LONGEST_FRAME: f32 = 0.25;

/// The time that has passed and has not yet been played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    owed: f32,
}

impl Clock {
    // #region ticks-due
    /// Adds a frame's time, and takes out as many whole ticks as fit.
    pub fn ticks_due(&mut self, seconds: f32) -> u32 {
        self.owed += seconds.clamp(0.0, LONGEST_FRAME);
        let ticks = (self.owed / TICK).floor();
        self.owed -= ticks * TICK;
        ticks as u32
    }
    // #endregion

    /// Leaves a frame's time out of the next [`ticks_due`](Self::ticks_due).
    pub(crate) fn forgive(&mut self, seconds: f32) {
        self.owed -= seconds.clamp(0.0, LONGEST_FRAME);
    }

    /// How much of the next tick has already gone by, from 0 to 1.
    pub fn blend(&self) -> f32 {
        (self.owed / TICK).clamp(0.0, 1.0)
    }
}
