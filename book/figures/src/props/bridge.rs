//! The things of the bridge game, drawn alike in every figure.

use crate::{BLUE, BROWN, FAINT, Figure, GREEN, GREY, Pen, RED, YELLOW};
use games_inside_out::bridge::handles::places;
use games_inside_out::bridge::layout::{DECK, EDGE, Scale, UNIT};
use games_inside_out::bridge::view::FOG_STARTS;
use games_inside_out::bridge::{Bridge, Feedback, Phase, Round};
use games_inside_out::shell::Phrase;
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::PI;
use std::ops::RangeInclusive;

/// The game's usual scale.
pub const SCALE: Scale = Scale { unit: UNIT };

/// Where the cliffs are cut off.
const FOOT: f32 = DECK + 48.0;

impl Figure {
    /// A cliff, with grass on top.
    pub fn cliff(&mut self, top_left: Vec2, bottom_right: Vec2) {
        self.between(top_left, bottom_right, GREY.wash(0.3));
        self.line(top_left, vec2(bottom_right.x, top_left.y), GREEN);
    }

    /// A cliff from each side of the picture, from the height of `deck` down
    /// to `foot`.
    pub fn cliffs(&mut self, gap: u32, scale: Scale, deck: f32, foot: f32) {
        let window = self.window();
        let far = scale.x(gap as f32);
        self.cliff(vec2(window.left(), deck), vec2(EDGE, foot));
        self.cliff(vec2(far, deck), vec2(window.right(), foot));
    }

    /// The river, the two cliffs, and the gap's number, short of any fog.
    pub fn land(&mut self, gap: u32, scale: Scale) {
        let far = scale.x(gap as f32);
        self.between(vec2(EDGE, FOOT - 6.0), vec2(far, FOOT), BLUE.wash(0.2));
        self.cliffs(gap, scale, DECK, FOOT);
        let in_sight = gap.min(FOG_STARTS) as f32;
        let margin = 14.0 * self.unit();
        let Vec2 { x, y } = vec2(scale.x(in_sight / 2.0), DECK - margin);
        self.arrow(vec2(x - margin, y), vec2(EDGE, y), YELLOW);
        self.arrow(vec2(x + margin, y), vec2(far, y), YELLOW);
        self.text(vec2(x, y), gap.to_string(), YELLOW);
    }

    /// Fog from a corner to the right of the picture, and down to `foot`: none
    /// at a thickness of 0, and solid at 1. It billows above the corner.
    pub fn fog_bank(&mut self, corner: Vec2, foot: f32, thickness: f32) {
        let right = self.window().right();
        let steps = ((right - corner.x) / 4.0).ceil() as u32;
        let mut outline = vec![vec2(right, foot), vec2(corner.x, foot)];
        for step in 0..=steps {
            let billow = libm::sinf(step as f32 * PI / 8.0).abs();
            outline.push(corner + vec2(4.0 * step as f32, -9.0 * billow));
        }
        self.polygon(&outline, FAINT.wash(thickness));
    }

    /// The fog that hides the far side of the [`land`](Self::land).
    pub fn fog(&mut self, thickness: f32, scale: Scale) {
        let corner = vec2(scale.x(FOG_STARTS as f32), DECK - 20.0);
        self.fog_bank(corner, FOOT, thickness);
    }

    /// A bridge on the deck: brown, or green once it fits.
    pub fn bridge(&mut self, bridge: &Bridge, scale: Scale) {
        let fits = bridge.judge() == Feedback::Exact;
        let pen = if fits { GREEN } else { BROWN };
        self.scaled_pieces(bridge, scale, DECK, pen);
    }

    /// A bridge's pieces, at any height and in any colour.
    pub fn pieces(&mut self, bridge: &Bridge, y: f32, pen: Pen) {
        self.scaled_pieces(bridge, SCALE, y, pen);
    }

    fn scaled_pieces(
        &mut self,
        bridge: &Bridge,
        scale: Scale,
        y: f32,
        pen: Pen,
    ) {
        for (place, length) in places(bridge, scale).iter().zip(bridge.pieces())
        {
            self.block(Rect { y, ..*place }, length.to_string(), pen);
        }
    }

    /// The outline of a block that overshot, and the block, while it falls.
    pub fn overshoot(&mut self, round: &Round, scale: Scale) {
        let Feedback::Over { block, .. } = round.feedback else { return };
        let outline = scale.piece(round.bridge.length(), block);
        self.rect(outline, RED.dashed().wide(2.0));
        if let Phase::Falling { ticks, .. } = round.phase {
            let fallen = outline.offset(vec2(0.0, 0.65 * ticks as f32));
            self.block(fallen, block.to_string(), RED);
        }
    }

    /// A handle at some height, that stands for a whole length in a range.
    pub fn length_handle(
        &mut self,
        label: Phrase,
        rest: u32,
        y: f32,
        range: RangeInclusive<u32>,
    ) -> u32 {
        let (least, most) = range.into_inner();
        let grip = |length: u32| vec2(SCALE.x(length as f32), y);
        let length_at = |at: Vec2| {
            (((at.x - EDGE) / UNIT).round() as u32).clamp(least, most)
        };
        let snap = |at| grip(length_at(at));
        length_at(self.handle_by(label, grip(rest), UNIT, snap))
    }
}
