//! What a tap or a key asks of a crossing.

use crate::basics::{Button, Input};
use crate::bridge::Move;
use crate::bridge::expedition::addition::MOST_BLOCKS;
use crate::bridge::expedition::{Act, Crossing};
use crate::bridge::handles::places;
use crate::bridge::layout::{TRAY, slot};
use macroquad::math::Vec2;

impl Act {
    /// The act that a tick's input asks for, if any.
    pub fn read(input: &Input, crossing: &Crossing) -> Option<Self> {
        let bridge = &crossing.bridge;
        let is_check = input.pressed == Some(Button::Confirm)
            || input.taps(slot(MOST_BLOCKS));
        if is_check {
            return Some(Self::Check);
        }
        // A finger may land a little above a piece, or well below it.
        let piece_at = |at: Vec2| {
            places(bridge, crossing.scale()).iter().position(|piece| {
                (piece.left()..piece.right()).contains(&at.x)
                    && (piece.top() - 16.0..TRAY - 30.0).contains(&at.y)
            })
        };
        Move::read_with(input, bridge, piece_at).map(Self::Build)
    }
}
