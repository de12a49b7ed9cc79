//! Things that many figures draw: those of each game, and these of all.

pub mod board;
pub mod bridge;
pub mod dodge;
pub mod garden;
pub mod stealth;

use crate::{Figure, GREEN, GREY, PAPER, Pen, RED};
use games_inside_out::shell::Phrase;
use macroquad::math::{Rect, Vec2};

impl Figure {
    /// A pale box with words in it: a block of a bridge, or a state.
    pub fn block(&mut self, rect: Rect, words: impl Into<Phrase>, pen: Pen) {
        self.rect(rect, PAPER.solid());
        self.rect(rect, pen.tinted());
        self.text(rect.center(), words, pen);
    }

    /// A bar that is filled from the left, by a share from 0 to 1.
    pub fn meter(&mut self, rect: Rect, share: f32, pen: Pen) {
        let filled = Rect { w: rect.w * share.clamp(0.0, 1.0), ..rect };
        self.rect(filled, pen.solid());
        self.rect(rect, GREY.thin());
    }

    /// A green tick for what is right, or a red cross for what is wrong.
    pub fn tick_or_cross(&mut self, at: Vec2, is_right: bool) {
        if is_right {
            self.tick(at, GREEN.thick());
        } else {
            self.cross(at, RED.thick());
        }
    }
}
