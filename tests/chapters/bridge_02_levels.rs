include!("../../chapters/bridge_02_levels.rs");

use games_inside_out::bridge::LEVELS;
use shell::Checked;
use tests::{Facts, Reader};

fn tally(level: f32, answer_first: f32) -> Tally {
    let mut reader = Reader::<Dealer>::opens();
    reader.sets("Level", level).sets("Answer first", answer_first);
    reader.sets("Keep dealing", 1.0).waits(4000).tally.clone()
}

fn is_about(count: u64, of: u64, percent: f32) -> bool {
    (100.0 * count as f32 / of as f32 - percent).abs() < 1.0
}

#[test]
fn space_deals_one_more() {
    let mut reader = Reader::<Dealer>::opens();
    assert_eq!(reader.waits(9).presses(shell::Button::Confirm).tally.dealt, 2);
}

#[test]
fn set_up_a_puzzle_with_no_answer() {
    let mut reader = Reader::<Dealer>::opens();
    reader.sets("Answer first", 0.0).waits(1);
    // One whose blocks are long enough, so that it takes some trying.
    let is_a_trap = |Puzzle { gap, blocks }: &Puzzle| {
        !sums::can_make(*gap, blocks) && blocks.iter().sum::<u32>() > *gap
    };
    while !is_a_trap(&reader.puzzle) {
        reader.presses(shell::Button::Confirm).waits(1);
    }
    reader.sets_up("hope");
    assert!(reader.sets("Solutions", 1.0).waits(1).ways().is_empty());
}

#[test]
fn set_up_dealing_shows_the_share_of_impossible_puzzles() {
    let mut reader = Reader::<Dealer>::opens();
    reader.sets("Answer first", 0.0).sets("Keep dealing", 1.0);
    reader.waits(1).sets_up("thousands").waits(120);
    assert!(reader.tally.impossible > reader.tally.dealt / 10);
    reader.sets("Answer first", 1.0).waits(120);
    assert_eq!(reader.tally.impossible, 0);
}

#[test]
fn the_questions_have_the_stated_answers() {
    let puzzle = Puzzle { gap: 7, blocks: vec![5, 2, 1, 4] };
    assert!(puzzle.suits(&LEVELS[0]));
    assert_eq!(sums::ways(7, &puzzle.blocks), [vec![0, 1], vec![1, 2, 3]]);

    let too_wide = Level { gaps: 20..=20, blocks: 6, ..LEVELS[0] };
    let mut dice = Dice::new(1);
    let mut tries =
        (0..10_000).map(|_| Puzzle::from_answer(&too_wide, &mut dice));
    assert!(tries.all(|puzzle| !puzzle.suits(&too_wide)));
}

#[test]
fn the_answer_evens_the_bars() {
    let (mut dice, mut gaps) = (Dice::new(1), [0; 11]);
    for _ in 0..30_000 {
        let Puzzle { gap, blocks } = even_puzzle(&LEVELS[0], &mut dice);
        assert!(sums::can_make(gap, &blocks));
        gaps[gap as usize] += 1;
    }
    assert!(gaps[5..].iter().all(|&count| is_about(count, 30_000, 16.7)));
}

#[test]
fn the_impossible_examples_are_impossible() {
    assert!(!sums::can_make(9, &[2, 2, 4, 4]));
    assert!(Level { gaps: 20..=20, largest: 5, ..LEVELS[0] }.check().is_err());
}

#[test]
fn facts() {
    let percent = |count: u64, of: u64| 100.0 * count as f32 / of as f32;
    let impossible = |level| {
        let Tally { impossible, dealt, .. } = tally(level, 0.0);
        percent(impossible, dealt)
    };
    let mut dice = Dice::new(1);
    // How many of a hundred thousand tries are in range, and how many suit.
    let kept = LEVELS.map(|level| {
        let tries =
            (0..100_000).map(|_| Puzzle::from_answer(&level, &mut dice));
        let in_range: Vec<_> =
            tries.filter(|p| level.gaps.contains(&p.gap)).collect();
        let suit = in_range.iter().filter(|p| p.suits(&level)).count();
        (in_range.len() as u64, suit as u64)
    });
    let tries = kept.map(|(_, suit)| 100_000.0 / suit as f32);
    let (first, last) = (tally(1.0, 1.0), tally(4.0, 1.0));
    let (least, most) = LEVELS[3].gaps.clone().into_inner();
    let skew =
        last.gaps[least as usize] as f32 / last.gaps[most as usize] as f32;
    assert_eq!(first.impossible + last.impossible, 0);
    Facts::default()
        .put("impossible-first", impossible(1.0), 0)
        .put("impossible-last", impossible(4.0), 0)
        .put("first-longest-sum", 3.0 * LEVELS[0].largest as f32, 0)
        .put("fewest-tries", tries.into_iter().fold(f32::MAX, f32::min), 1)
        .put("most-tries", tries.into_iter().fold(0.0, f32::max), 1)
        .put("no-sum", percent(kept[0].0 - kept[0].1, kept[0].0), 0)
        .put("last-skew", skew, 0)
        .settle("bridge_02_levels");
}
