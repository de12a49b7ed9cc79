//! A span of equal planks: which plank, and how many.

use crate::basics::Dice;
use crate::bridge::{Bridge, Puzzle};

/// The most planks in a span.
pub const MOST: usize = 10;
const CHOICES: usize = 4;

// #region puzzle
/// A gap of `count` planks, and other planks that do not go into it.
pub fn puzzle(count: u32, plank: u32, dice: &mut Dice) -> Puzzle {
    let gap = count * plank;
    let mut blocks: Vec<u32> =
        (2..=11).filter(|&other| !gap.is_multiple_of(other)).collect();
    dice.shuffle(&mut blocks);
    blocks.sort_by_key(|other| other.abs_diff(plank) / 3);
    blocks.truncate(CHOICES - 1);
    blocks.push(plank);
    blocks.sort_unstable();
    Puzzle { gap, blocks }
}
// #endregion

// #region pick
/// The same plank again makes one more. Another plank replaces them all.
pub fn pick(bridge: &mut Bridge, block: usize) {
    let count = match bridge.laid.first() {
        Some(&laid) if laid != block => bridge.laid.len(),
        _ => (bridge.laid.len() + 1).min(MOST),
    };
    bridge.laid = vec![block; count];
}
// #endregion
