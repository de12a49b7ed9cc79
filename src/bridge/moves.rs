//! What a tap or a key asks for.

use super::Bridge;
use super::handles::piece_at;
use super::layout::{Scale, UNDO, chosen_block};
use crate::shell::{Button, Input};

// #region move
/// All that a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Lay the block at this place in the tray.
    Pick(usize),
    /// Take back the piece at this place on the bridge.
    Remove(usize),
    /// Take back the last piece.
    Undo,
}
// #endregion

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
