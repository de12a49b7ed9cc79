//! What a tap or a key asks for.

use crate::basics::{Button, Input};
use crate::bridge::handles::piece_at;
use crate::bridge::layout::{Scale, UNDO, chosen_block};
use crate::bridge::{Bridge, Move};
use macroquad::math::Vec2;

impl Move {
    // #region read
    /// The move that a tick's input asks for, if any.
    pub fn read(input: &Input, bridge: &Bridge, scale: Scale) -> Option<Self> {
        Self::read_with(input, bridge, |at| piece_at(at, bridge, scale))
    }

    /// The same, given a way to tell which piece a tap is meant for.
    pub fn read_with(
        input: &Input,
        bridge: &Bridge,
        piece_at: impl Fn(Vec2) -> Option<usize>,
    ) -> Option<Self> {
        if let Some(block) = chosen_block(input, bridge.puzzle.blocks.len()) {
            return Some(Self::Pick(block));
        }
        match input.click() {
            Some(at) if UNDO.contains(at) => Some(Self::Undo),
            Some(at) => piece_at(at).map(Self::Remove),
            None if input.pressed == Some(Button::Undo) => Some(Self::Undo),
            None => None,
        }
    }
    // #endregion
}
