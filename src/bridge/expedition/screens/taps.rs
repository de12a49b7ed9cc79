//! What a tap or a key asks of a crossing.

use crate::basics::{Button, Input};
use crate::bridge::Move;
use crate::bridge::expedition::addition::MOST_BLOCKS;
use crate::bridge::expedition::{Act, Crossing};
use crate::bridge::handles::places;
use crate::bridge::layout::{TRAY, UNDO, chosen_block, slot};

impl Act {
    /// The act that a tick's input asks for, if any.
    pub fn read(input: &Input, crossing: &Crossing) -> Option<Self> {
        let bridge = &crossing.bridge;
        if let Some(block) = chosen_block(input, bridge.puzzle.blocks.len()) {
            return Some(Self::Build(Move::Pick(block)));
        }
        match (input.click(), input.pressed?) {
            (Some(at), _) if slot(MOST_BLOCKS).contains(at) => {
                Some(Self::Check)
            }
            (Some(at), _) if UNDO.contains(at) => Some(Self::Build(Move::Undo)),
            (Some(at), _) => {
                // A finger may land a little above a piece, or well below it.
                let mut pieces = places(bridge, crossing.scale()).into_iter();
                let piece = pieces.position(|piece| {
                    (piece.left()..piece.right()).contains(&at.x)
                        && (piece.top() - 16.0..TRAY - 30.0).contains(&at.y)
                });
                piece.map(|piece| Self::Build(Move::Remove(piece)))
            }
            (None, Button::Confirm) => Some(Self::Check),
            (None, Button::Undo) => Some(Self::Build(Move::Undo)),
            _ => None,
        }
    }
}
