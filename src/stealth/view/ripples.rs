//! Rings that spread from wherever something has just happened.

use super::palette::{EXIT, GEM, GUARD};
use crate::stealth::{Event, Game, Outcome};
use crate::ui::Frame;
use crate::ui::shapes::{ease_out, ring};
use macroquad::prelude::*;

const LIFE: u32 = 36;
const WIDEST: f32 = 46.0;

/// The picture's own memory of recent events. The rules never read it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ripples(Vec<Ripple>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Ripple {
    center: Vec2,
    color: Color,
    age: u32,
}

impl Ripples {
    /// Ages the rings, and starts one for each event.
    pub fn tick(&mut self, events: &[Event], game: &Game) {
        for ripple in &mut self.0 {
            ripple.age += 1;
        }
        self.0.retain(|ripple| ripple.age < LIFE);
        // #region react
        for event in events {
            let (center, color) = match *event {
                Event::GemTaken => (game.setup.level.gem, GEM),
                Event::Spotted(guard) => (game.guards[guard].pose.pos, GUARD),
                Event::Ended(Outcome::Escaped) => (game.player, EXIT),
                Event::Ended(Outcome::Caught) => (game.player, GUARD),
            };
            self.0.push(Ripple { center, color, age: 0 });
        }
        // #endregion
    }

    /// Draws the rings.
    pub fn draw(&self, frame: &Frame) {
        if frame.calm {
            return;
        }
        for &Ripple { center, color, age } in &self.0 {
            let progress = (age as f32 + frame.blend) / LIFE as f32;
            let radius = WIDEST * ease_out(progress);
            let left = 1.0 - progress;
            ring(center, radius, 1.0 + 3.0 * left, color.with_alpha(left));
        }
    }
}
