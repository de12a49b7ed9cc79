include!("../../chapters/bridge_05_feedback.rs");

use games_inside_out::bridge::{LEVELS, Level};
use shell::{Button, Dice, Lang};
use tests::{Facts, Reader};

const SIX: usize = 0;
const TWO: usize = 1;
const EIGHT: usize = 2;
const FOUR: usize = 3;
const THREE: usize = 4;

fn reads(tutor: &Tutor) -> Vec<String> {
    tutor.lines().iter().map(|line| line.text(Lang::En).to_owned()).collect()
}

#[test]
fn an_overshoot_is_explained_at_once_and_until_the_next_move() {
    let mut reader = Reader::<Tutor>::opens();
    let told = ["Too long by 1, because 6 + 4 = 10 and the gap is 9."];
    assert_eq!(reads(reader.picks(&[SIX, FOUR])), told);
    assert_eq!(reads(reader.waits(3600).picks(&[SIX])), told);
    assert_eq!(reads(reader.sets("Explain", 0.0)), ["Wrong."]);
}

#[test]
fn a_fall_lasts_its_ticks_and_swallows_moves() {
    let mut reader = Reader::<Tutor>::opens();
    reader.picks(&[SIX, FOUR]).presses(Button::Undo);
    let left = reader.waits_until(|t| t.round.phase == Phase::Building);
    assert_eq!(1 + left, reader.tuning.fall_ticks);
    assert_eq!(reader.waits(9).round.bridge.pieces(), [6]);
}

#[test]
fn set_up_a_late_message_says_too_long_over_a_bridge_that_fits() {
    let mut reader = Reader::<Tutor>::opens();
    reader.sets("Delay (s)", 2.0).waits(9).picks(&[SIX, FOUR]).waits(50);
    reader.sets_up("late").picks(&[THREE]);
    reader.waits_until(|tutor| reads(tutor)[0].starts_with("Too long"));
    assert_eq!(reader.round.feedback, Feedback::Exact);
    reader.waits(72).presses(Button::Confirm);
    assert_eq!(reader.round, new_round());
}

#[test]
fn set_up_after_the_eight_every_block_falls_and_only_the_hint_says_why() {
    let mut reader = Reader::<Tutor>::opens();
    reader.sets("Hint", 0.0).picks(&[EIGHT]).waits(30).sets_up("no-hint");
    assert_eq!(reads(&reader), ["Too short by 1."]);
    for block in [SIX, TWO, FOUR, THREE] {
        assert!(matches!(
            reader.picks(&[block]).round.phase,
            Phase::Falling { .. }
        ));
        reader.waits(40);
    }
    assert_eq!(reader.sets("Hint", 1.0).lines()[1], words::DEAD_END);
}

#[test]
fn the_answer_blames_one_piece_if_one_is_to_blame() {
    let mut reader = Reader::<Tutor>::opens();
    reader.picks(&[SIX, TWO]);
    assert_eq!(reads(&reader)[0], "Too short by 1.");
    assert_eq!(reader.lines()[1], words::DEAD_END);
    assert_eq!(culprit(&reader.round.bridge), Some(1));
    let puzzle = Puzzle { gap: 10, blocks: vec![1, 2, 5, 5] };
    assert_eq!(culprit(&Bridge { puzzle, laid: vec![0, 1] }), None);
}

#[test]
fn taking_a_piece_back_is_judged_like_any_move() {
    let mut reader = Reader::<Tutor>::opens();
    reader.picks(&[SIX, TWO]).presses(Button::Undo);
    assert_eq!(reads(&reader), ["Too short by 3."]);
}

#[test]
fn facts() {
    let mut dice = Dice::new(1);
    let has_a_trap = |level: &&Level| {
        let puzzle = Puzzle::generate(level, &mut dice);
        (0..level.blocks).any(|block| {
            Bridge { puzzle: puzzle.clone(), laid: vec![block] }.is_dead_end()
        })
    };
    let levels = LEVELS;
    let trapped =
        levels.iter().cycle().take(100_000).filter(has_a_trap).count();
    let mut reader = Reader::<Tutor>::opens();
    reader.picks(&[SIX, TWO]).presses(Button::Undo);
    let Feedback::Short(missing) = reader.round.feedback else {
        panic!("the 6 alone is short");
    };
    Facts::default()
        .put("short-after-undo", missing as f32, 0)
        .put("dead-end-share", trapped as f32 / 1000.0, 0)
        .count("combinations", 1 << LEVELS[3].blocks)
        .put("fall-seconds", Tuning::default().fall_ticks as f32 * TICK, 2)
        .settle("bridge_05_feedback");
}
