//! Which totals can be made from some blocks.

// #region can-make
/// Whether some of the blocks, each used at most once, add up to `total`.
pub fn can_make(total: u32, blocks: &[u32]) -> bool {
    match blocks {
        _ if total == 0 => true,
        [] => false,
        [first, rest @ ..] => {
            (*first <= total && can_make(total - first, rest))
                || can_make(total, rest)
        }
    }
}
// #endregion

// #region ways
/// Every set of the blocks that adds up to `total`, as places in the list.
pub fn ways(total: u32, blocks: &[u32]) -> Vec<Vec<usize>> {
    let mut sets = vec![Vec::new()];
    for block in 0..blocks.len() {
        for mut set in sets.clone() {
            set.push(block);
            sets.push(set);
        }
    }
    sets.retain(|set| set.iter().map(|&i| blocks[i]).sum::<u32>() == total);
    sets
}
// #endregion
