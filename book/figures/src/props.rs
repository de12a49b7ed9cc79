//! The things of the two games, drawn alike in every figure.

use crate::{BLUE, BROWN, Figure, GREY, INK, PAPER, Pen, RED, SHADE};
use games_inside_out::shell::Phrase;
use games_inside_out::stealth::angle::heading;
use games_inside_out::stealth::{Area, Level, Pose, Tuning};
use macroquad::math::{Rect, Vec2};

/// A level with these walls and crates, and no shadows or guards.
pub fn room(walls: &[Area], crates: &[Area]) -> Level {
    Level {
        walls: walls.to_vec(),
        crates: crates.to_vec(),
        shadows: Vec::new(),
        routes: Vec::new(),
        ..Level::classic()
    }
}

impl Figure {
    /// An area of a level.
    pub fn area(&mut self, area: &Area, pen: Pen) {
        self.between(area.min, area.max, pen);
    }

    /// A level's shadows, walls and crates.
    pub fn level(&mut self, level: &Level) {
        for shadow in &level.shadows {
            self.area(shadow, SHADE.wash(0.35));
        }
        for wall in &level.walls {
            self.area(wall, GREY.solid());
        }
        for wooden in &level.crates {
            self.area(wooden, BROWN.solid());
        }
    }

    /// A guard of the classic size, with his nose.
    pub fn guard(&mut self, pose: Pose) {
        let radius = Tuning::CLASSIC.guard_radius;
        let nose = pose.pos + heading(pose.facing) * radius * 1.4;
        self.circle(pose.pos, radius, RED.solid());
        self.line(pose.pos, nose, INK.wide(2.5));
    }

    /// The player.
    pub fn player(&mut self, at: Vec2) {
        self.circle(at, Tuning::CLASSIC.player_radius, BLUE.solid());
    }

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
}
