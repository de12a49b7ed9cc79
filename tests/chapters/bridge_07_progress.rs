include!("../../chapters/bridge_07_progress.rs");

use games_inside_out::bridge::{LEVELS, Phase};
use tests::builder::{blunder, solution};
use tests::{Facts, Reader};

fn in_fog() -> Reader<Journey> {
    let mut reader = Reader::<Journey>::opens();
    reader.sets("First level", 4.0).waits(1);
    assert_eq!(reader.motion.fog, 1.0);
    reader
}

fn solves(reader: &mut Reader<Journey>) {
    let picks = solution(&reader.game.round.bridge.puzzle);
    reader.picks(&picks);
}

#[test]
fn the_fog_lifts_for_the_walk_and_is_solid_on_the_next_puzzles_first_tick() {
    for (lift, during) in [(1.0, 0.0), (0.0, 1.0)] {
        let mut reader = in_fog();
        solves(reader.sets("Lift the fog", lift));
        assert_eq!(reader.waits(30).motion.fog, during);
        let left = reader.waits_until(|j| j.game.crossed == 1);
        assert_eq!(30 + left, reader.game.tuning.walk_ticks);
        assert_eq!(reader.motion.fog, 1.0);
    }
}

#[test]
fn set_up_one_block_is_left_to_lay_in_the_fog() {
    let mut reader = in_fog();
    let mut picks = solution(&reader.game.round.bridge.puzzle);
    let last = picks.pop().unwrap();
    reader.picks(&picks).waits(30).sets_up("last-piece");
    assert_eq!(reader.motion.fog, 1.0);
    assert_eq!(reader.picks(&[last]).waits(30).motion.fog, 0.0);
}

#[test]
fn set_up_a_mistake_is_counted_at_once_and_acted_on_after_the_fall() {
    let mut reader = in_fog();
    let puzzle = reader.game.round.bridge.puzzle.clone();
    let picks = blunder(&puzzle).unwrap();
    reader.picks(&picks).waits(40).sets_up("one-slip");
    reader.picks(&picks[picks.len() - 1..]);
    let Game { mistakes, ladder, news, .. } = reader.waits(20).game;
    assert_eq!(
        (mistakes, ladder.level, news, reader.motion.fog),
        (2, 3, None, 1.0)
    );

    reader.waits_until(|journey| journey.game.round.phase == Phase::Building);
    assert_eq!(reader.game.ladder.level, 2);
    assert!(reader.game.aids().clear && reader.waits(600).game.news.is_some());
    assert_eq!(reader.game.round.bridge.puzzle, puzzle);
    assert_eq!(reader.presses(shell::Button::Undo).game.news, None);
}

#[test]
fn the_answer_varies_the_gap_and_knows_when_to_give_up() {
    let (mut dice, last) =
        (Dice::new(1), Puzzle { gap: 7, blocks: Vec::new() });
    assert!((0..1000).all(|_| another(&last, &LEVELS[0], &mut dice).gap != 7));
    let only_seven = Level { gaps: 7..=7, ..LEVELS[0] };
    assert_eq!(another(&last, &only_seven, &mut dice).gap, 7);
}

#[test]
fn a_step_down_empties_no_dot_and_its_bridge_fills_one() {
    let mut reader = in_fog();
    solves(&mut reader);
    reader.waits_until(|journey| journey.game.crossed == 1);
    let picks = blunder(&reader.game.round.bridge.puzzle).unwrap();
    reader.picks(&picks).waits(40).picks(&picks[picks.len() - 1..]).waits(40);
    assert_eq!((reader.game.ladder.level, reader.game.crossed), (2, 1));
    for _ in &picks {
        reader.presses(shell::Button::Undo);
    }
    solves(&mut reader);
    assert_eq!(reader.waits(80).game.crossed, 2);
}

#[test]
fn facts() {
    let walk = Tuning::default().walk_ticks;
    Facts::default()
        .put("walk-seconds", walk as f32 * shell::TICK, 2)
        .settle("bridge_07_progress");
}
