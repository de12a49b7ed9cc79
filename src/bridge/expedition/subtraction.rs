//! A bridge that starts too long.

use crate::basics::Dice;
use crate::bridge::{Bridge, Puzzle, sums};

/// A part that is longer than this comes off in two pieces.
const LONGEST: u32 = 9;
const DEALS: usize = 12;

// #region split
/// A length cut in pieces, at places chosen by chance.
pub fn split(length: u32, pieces: usize, dice: &mut Dice) -> Vec<u32> {
    let mut cuts: Vec<u32> = (1..length).collect();
    dice.shuffle(&mut cuts);
    cuts.truncate(pieces - 1);
    cuts.extend([0, length]);
    cuts.sort_unstable();
    cuts.windows(2).map(|ends| ends[1] - ends[0]).collect()
}
// #endregion

// #region too-long
/// A bridge of length `whole`, which fits once `part` has come off.
pub fn too_long(whole: u32, part: u32, dice: &mut Dice) -> Bridge {
    let gap = whole - part;
    let deal = |_| {
        let mut blocks = split(gap, 3, dice);
        blocks.extend(split(part, part.div_ceil(LONGEST) as usize, dice));
        dice.shuffle(&mut blocks);
        blocks
    };
    let answers = |blocks: &Vec<u32>| sums::ways(part, blocks).len();
    let blocks = (0..DEALS).map(deal).min_by_key(answers).unwrap_or_default();
    Bridge { laid: (0..blocks.len()).collect(), puzzle: Puzzle { gap, blocks } }
}
// #endregion

// #region taken
/// The lengths of the pieces that have come off.
pub fn taken(bridge: &Bridge) -> Vec<u32> {
    let blocks = bridge.puzzle.blocks.iter().enumerate();
    blocks
        .filter(|&(block, _)| bridge.is_spare(block))
        .map(|(_, &length)| length)
        .collect()
}
// #endregion
