//! Keeps the loop from spinning where the display does not hold it back.

use std::time::{Duration, Instant};

/// Shorter than a frame at 240 Hz, so that it leaves the pace to any display up
/// to that. A longer one would make such a display miss every other frame.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// Drawing in software can fill a core, so a program that has been paused and
/// left alone for some seconds draws seldom. The first event wakes it.
const DOZING_FRAME: Duration = Duration::from_millis(250);
const DOZES_AFTER: f32 = 2.0;

pub struct Pacer {
    woke: Instant,
}

impl Pacer {
    pub fn new() -> Self {
        Self { woke: Instant::now() }
    }

    /// Sleeps away what is left of the frame.
    pub fn wait(&mut self, rest: f32) {
        let frame =
            if rest > DOZES_AFTER { DOZING_FRAME } else { SHORTEST_FRAME };
        std::thread::sleep(frame.saturating_sub(self.woke.elapsed()));
        self.woke = Instant::now();
    }
}
