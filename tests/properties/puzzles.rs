use games_inside_out::bridge::{LEVELS, Level, Puzzle, sums};
use games_inside_out::shell::{Checked, Dice};
use proptest::prelude::*;

/// How many blocks each set that makes `total` has. It goes by the bits of a
/// counter, so that it shares nothing with the code under test.
pub fn sizes_of_sets(total: u32, blocks: &[u32]) -> Vec<u32> {
    let sum = |set: &u32| -> u32 {
        (0..).zip(blocks).map(|(bit, length)| (set >> bit & 1) * length).sum()
    };
    let sets = (0..1_u32 << blocks.len()).filter(|set| sum(set) == total);
    sets.map(u32::count_ones).collect()
}

fn assert_suits(level: &Level, seed: u64) {
    let Puzzle { gap, blocks } = Puzzle::generate(level, &mut Dice::new(seed));
    assert!(level.gaps.contains(&gap));
    assert_eq!(blocks.len(), level.blocks);
    assert!(blocks.iter().all(|block| (1..=level.largest).contains(block)));
    let sizes = sizes_of_sets(gap, &blocks);
    assert!(matches!(sizes.iter().min(), Some(2..=3)), "{gap} of {blocks:?}");
    assert_eq!(sums::ways(gap, &blocks).len(), sizes.len());
}

proptest! {
    #![proptest_config(tests::seeded(5000))]

    #[test]
    fn every_puzzle_is_in_range_solvable_and_needs_two_blocks(seed: u64) {
        LEVELS.iter().for_each(|level| assert_suits(level, seed));
    }
}

#[test]
fn every_level_that_passes_its_check_has_a_puzzle() {
    let mut passed = 0;
    for (blocks, largest) in (0..=7).flat_map(|b| (0..=10).map(move |l| (b, l)))
    {
        for gap in 0..=22 {
            let level = Level { gaps: gap..=gap, blocks, largest, ..LEVELS[0] };
            if level.check().is_ok() {
                assert_suits(&level, 0);
                passed += 1;
            }
        }
    }
    assert!(passed > 400);
}
