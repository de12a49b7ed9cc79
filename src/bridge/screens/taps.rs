//! What a tap or a key asks for.

use crate::basics::{Button, Input};
use crate::bridge::handles::piece_at;
use crate::bridge::layout::{Scale, UNDO, chosen_block};
use crate::bridge::{Bridge, Move};

impl Move {
    // #region read
    /// The move that a tick's input asks for, if any.
    pub fn read(input: &Input, bridge: &Bridge, scale: Scale) -> Option<Self> {
        if let Some(block) = chosen_block(input, bridge.puzzle.blocks.len()) {
            return Some(Self::Pick(block));
        }
        match input.click() {
            Some(at) if UNDO.contains(at) => Some(Self::Undo),
            Some(at) => piece_at(at, bridge, scale).map(Self::Remove),
            None => (input.pressed == Some(Button::Undo)).then_some(Self::Undo),
        }
    }
    // #endregion
}
