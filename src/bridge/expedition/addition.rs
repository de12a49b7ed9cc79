//! A puzzle that asks one given sum, and cannot be solved by another.

use crate::basics::Dice;
use crate::bridge::{Puzzle, sums};

/// The blocks in a tray. The sixth place is for the button that checks.
pub(crate) const MOST_BLOCKS: usize = 5;

/// The terms, among other `lengths`. One unlucky spare can rule out all the
/// rest, so a tray that comes out nearly empty is drawn again.
pub fn puzzle(terms: &[u32], lengths: &[u32], dice: &mut Dice) -> Puzzle {
    let is_full = |puzzle: &Puzzle| puzzle.blocks.len() + 1 >= MOST_BLOCKS;
    let full = (0..30).map(|_| draw(terms, lengths, dice)).find(is_full);
    full.unwrap_or_else(|| draw(terms, lengths, dice))
}

// #region draw
/// The terms, among other `lengths` that open no second way across.
fn draw(terms: &[u32], lengths: &[u32], dice: &mut Dice) -> Puzzle {
    let gap = terms.iter().sum();
    let mut blocks = terms.to_vec();
    let mut spares = lengths.repeat(2);
    dice.shuffle(&mut spares);
    // A block that is longer than the gap fools nobody, so those go last.
    spares.sort_by_key(|&spare| spare > gap);
    for spare in spares {
        blocks.push(spare);
        if blocks.len() > MOST_BLOCKS || sums::ways(gap, &blocks).len() > 1 {
            blocks.pop();
        }
    }
    dice.shuffle(&mut blocks);
    Puzzle { gap, blocks }
}
// #endregion
