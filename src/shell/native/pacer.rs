//! Keeps the loop from spinning where the display does not hold it back.

use std::time::{Duration, Instant};

/// Shorter than a frame at 60 Hz, so that it never fights such a display, and
/// than two at 144 Hz.
const SHORTEST_FRAME: Duration = Duration::from_millis(13);
const SHORTEST_FRAME_AT_REST: Duration = Duration::from_millis(33);

pub struct Pacer {
    woke: Instant,
}

impl Pacer {
    pub fn new() -> Self {
        Self { woke: Instant::now() }
    }

    /// Sleeps away what is left of the frame.
    pub fn wait(&mut self, at_rest: bool) {
        let frame =
            if at_rest { SHORTEST_FRAME_AT_REST } else { SHORTEST_FRAME };
        std::thread::sleep(frame.saturating_sub(self.woke.elapsed()));
        self.woke = Instant::now();
    }
}
