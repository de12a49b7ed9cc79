//! Plays Bridge, well or badly, by working out which blocks to pick.

use games_inside_out::bridge::{Puzzle, sums};

/// Picks that finish the bridge.
pub fn solution(puzzle: &Puzzle) -> Vec<usize> {
    sums::ways(puzzle.gap, &puzzle.blocks).swap_remove(0)
}

/// Picks of which the last, and only the last, overshoots, if there are any.
pub fn blunder(puzzle: &Puzzle) -> Option<Vec<usize>> {
    let Puzzle { gap, blocks } = puzzle;
    (1..*gap).rev().find_map(|length| {
        sums::ways(length, blocks).into_iter().find_map(|mut picks| {
            let last = (0..blocks.len())
                .find(|i| !picks.contains(i) && length + blocks[*i] > *gap)?;
            picks.push(last);
            Some(picks)
        })
    })
}
