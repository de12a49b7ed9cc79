//! A person, seen from above and a little in front. The middle of the body is the
//! point that the rules know.

use crate::ui::brush::{Brush, block, oval};
use crate::ui::palette::*;
use macroquad::math::{Vec2, vec2};

/// How much shorter a step away from the viewer looks than a step across.
const SQUASH: Vec2 = vec2(1.0, 0.55);

/// Who it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Costume {
    Guard,
    Thief { has_gem: bool },
}

/// What the face says.
#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Calm,
    Wide,
    Shouting,
    Out,
}

/// A body in one position.
#[derive(Clone, Copy)]
pub struct Puppet {
    pub costume: Costume,
    pub face: Face,
    /// The way that it faces on the floor, of length 1.
    pub facing: Vec2,
    /// How far the left foot is ahead. The right is as far behind.
    pub stride: f32,
    /// How far the head is ahead of the hips.
    pub lean: f32,
    /// How far everything above the feet has sunk.
    pub crouch: f32,
    /// The left and the right: how far ahead each is, and how high.
    pub hands: [Vec2; 2],
}

impl Puppet {
    /// Standing at ease.
    pub fn new(costume: Costume, facing: Vec2) -> Self {
        let hands = [vec2(0.0, -3.0); 2];
        let face = Face::Calm;
        Self {
            costume,
            face,
            facing,
            stride: 0.0,
            lean: 0.0,
            crouch: 0.0,
            hands,
        }
    }

    /// A place on the floor, so far ahead of it and so far to its right.
    fn beside(&self, ahead: f32, right: f32) -> Vec2 {
        (self.facing * ahead + self.facing.perp() * right) * SQUASH
    }

    fn is_guard(&self) -> bool {
        self.costume == Costume::Guard
    }

    /// What is farther from the viewer is painted first.
    pub fn draw(&self, brush: &mut Brush) {
        let chest =
            self.beside(self.lean * 0.5, 0.0) + Vec2::Y * (self.crouch - 1.0);
        let head = self.beside(self.lean, 0.0) + Vec2::Y * (self.crouch - 9.5);
        let shows_back = self.facing.y < -0.3;
        for side in [-1.0, 1.0] {
            let foot =
                self.beside(-side * self.stride, side * 2.8) + Vec2::Y * 8.0;
            let hip = self.beside(0.0, side * 2.2) + Vec2::Y * 3.0;
            brush.inked(&[hip, foot], 1.7, NIGHT);
        }
        if !shows_back {
            self.draw_sack(chest, brush);
        }
        self.draw_arms(chest, true, brush);
        self.draw_torso(chest, brush);
        brush.at(head, 0.0, Vec2::ONE, &|brush| self.draw_head(brush));
        if shows_back {
            self.draw_sack(chest, brush);
        }
        self.draw_arms(chest, false, brush);
    }

    fn draw_torso(&self, chest: Vec2, brush: &mut Brush) {
        let hips = vec2(0.0, 1.0 + self.crouch * 0.3);
        if self.is_guard() {
            brush.inked(&[chest, hips], 5.6, RED);
            brush.flat(
                &block(hips.x - 5.3, hips.y + 1.4, 10.6, 1.8),
                0.0,
                OUTLINE,
            );
            if self.facing.y > -0.3 {
                let front = Vec2::X * self.facing.x * 3.5;
                brush.flat(&[hips + front + Vec2::Y * 2.3], 1.3, GOLD);
            }
        } else {
            brush.inked(&[chest, hips], 4.8, PAPER);
            for (down, half) in [(-1.0, 4.2), (1.8, 3.9)] {
                let middle = hips + Vec2::Y * down;
                let stripe = [middle - Vec2::X * half, middle + Vec2::X * half];
                brush.flat(&stripe, 0.8, BLUE);
            }
        }
    }

    fn draw_arms(&self, chest: Vec2, is_far: bool, brush: &mut Brush) {
        let sleeve = if self.is_guard() { RED } else { BLUE };
        for (side, hand) in [-1.0, 1.0].into_iter().zip(self.hands) {
            let out = self.beside(hand.x, side * 7.0);
            if (out.y < -0.5) != is_far {
                continue;
            }
            let shoulder = chest + self.beside(0.0, side * 4.4) - Vec2::Y * 1.5;
            let hand = chest + out - Vec2::Y * hand.y;
            brush.inked(&[shoulder, hand], 1.4, sleeve);
            brush.inked(&[hand], 1.6, SKIN);
        }
    }

    fn draw_sack(&self, chest: Vec2, brush: &mut Brush) {
        let Costume::Thief { has_gem } = self.costume else { return };
        let sack = chest + self.beside(-6.0, 0.0) - Vec2::Y * 0.5;
        if has_gem {
            draw_gem(sack - vec2(self.facing.x * 2.0, 5.5), 0.55, brush);
        }
        brush.inked(&[sack], if has_gem { 4.8 } else { 3.6 }, WOOD);
    }

    fn draw_head(&self, brush: &mut Brush) {
        let shows_face = self.facing.y > -0.75;
        let hair = if self.is_guard() { BARK } else { BLUE };
        brush.inked(&[Vec2::ZERO], 5.6, if shows_face { SKIN } else { hair });
        if shows_face {
            self.draw_face(brush);
        }
        if !self.is_guard() {
            brush.inked(&[vec2(-self.facing.x * 2.5, -8.0)], 1.5, PAPER);
            brush.inked(&oval(vec2(0.0, -4.3), 5.3, 2.7), 0.0, BLUE);
        } else if self.face != Face::Out {
            // A guard in a hurry leaves his cap behind a little.
            let lift = if self.face == Face::Shouting { 1.8 } else { 0.0 };
            draw_cap(vec2(0.0, -4.6 - lift), self.facing, brush);
        }
    }

    fn draw_face(&self, brush: &mut Brush) {
        let middle = vec2(self.facing.x * 2.2, 0.7 + self.facing.y * 0.6);
        let apart = Vec2::X * (2.3 - 0.5 * self.facing.x.abs());
        let eyes = [middle - apart, middle + apart];
        if self.is_guard() {
            brush.flat(
                &eyes.map(|eye| (eye + middle) / 2.0 + Vec2::Y * 2.5),
                1.0,
                BARK,
            );
        } else {
            let mask = [vec2(-3.8, middle.y), vec2(3.8, middle.y)];
            brush.flat(&mask, 2.1, OUTLINE);
        }
        // Eyes shine in any light.
        let light = std::mem::replace(&mut brush.light, 1.0);
        for eye in eyes {
            self.draw_eye(eye, brush);
        }
        brush.light = light;
        if self.face == Face::Shouting {
            brush.flat(&oval(middle + Vec2::Y * 3.8, 1.9, 1.7), 0.0, WINE);
        }
    }

    fn draw_eye(&self, eye: Vec2, brush: &mut Brush) {
        match (self.face, self.is_guard()) {
            (Face::Out, _) => {
                brush.flat(&[eye - Vec2::X, eye + Vec2::X], 0.5, OUTLINE);
            }
            (Face::Calm, true) => brush.flat(&[eye], 0.9, OUTLINE),
            (Face::Calm, false) => brush.flat(&[eye], 1.2, PAPER),
            (Face::Wide | Face::Shouting, _) => {
                brush.flat(&[eye], 1.8, PAPER);
                brush.flat(&[eye + self.facing * 0.6], 0.8, OUTLINE);
            }
        }
    }
}

/// Its peak points the way that its owner is looking.
pub fn draw_cap(at: Vec2, facing: Vec2, brush: &mut Brush) {
    let peak = oval(at + facing * vec2(4.6, 1.9) + Vec2::Y * 0.6, 4.0, 1.3);
    brush.inked(&peak, 0.0, NIGHT);
    brush.inked(&oval(at - Vec2::Y, 6.2, 2.9), 0.0, WINE);
    if facing.y > -0.75 {
        brush.flat(&[at + vec2(facing.x * 3.2, -0.6)], 1.2, GOLD);
    }
}

/// The gem, at some multiple of its size.
pub fn draw_gem(at: Vec2, scale: f32, brush: &mut Brush) {
    let [left, top_left, top_right, right, tip] =
        [(-8.0, -2.0), (-4.5, -6.5), (4.5, -6.5), (8.0, -2.0), (0.0, 7.5)]
            .map(|point| at + Vec2::from(point) * scale);
    let light = std::mem::replace(&mut brush.light, 1.0);
    brush.inked(&[left, top_left, top_right, right, tip], 0.0, GOLD);
    brush.flat(
        &[left, top_left, top_right, left.lerp(right, 0.65)],
        0.0,
        CREAM,
    );
    brush.flat(&[left.lerp(right, 0.65), right, tip], 0.0, ORANGE);
    brush.light = light;
}
