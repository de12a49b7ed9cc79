//! The faults of the original Bridge that ours must not have. Those that are
//! only in the picture are in `programs/bridge.rs`.

use games_inside_out::bridge::{
    Feedback, Game, Move, Phase, Puzzle, Round, words,
};
use games_inside_out::shell::{Dice, FIELD, Lang, Phrase};
use tests::builder::solution;
use tests::original;

fn game_of(gap: u32, blocks: &[u32]) -> Game {
    let round = Round::new(Puzzle { gap, blocks: blocks.to_vec() });
    Game { round, ..Game::new(original::bridge(), 0, Dice::new(0)) }
}

fn pick(game: &mut Game, blocks: &[usize]) {
    for &block in blocks {
        game.tick(Some(Move::Pick(block)));
        while !matches!(game.round.phase, Phase::Building | Phase::Across) {
            game.tick(None);
        }
    }
}

fn both(phrase: &Phrase) -> [&str; 2] {
    [Lang::En, Lang::Es].map(|lang| phrase.text(lang))
}

#[test]
fn no_message_outlives_its_bridge() {
    let mut game = game_of(6, &[5, 1, 2, 3]);
    let instruction = words::message(&game.round);
    pick(&mut game, &[0]);
    assert_ne!(words::message(&game.round), instruction);
    game.tick(Some(Move::Undo));
    assert_eq!(words::message(&game.round), instruction);
    pick(&mut game, &[0, 1]);
    assert_eq!((game.crossed, words::message(&game.round)), (1, instruction));
}

#[test]
fn a_dead_end_is_not_silent() {
    let mut game = game_of(8, &[4, 4, 5, 5]);
    for block in [2, 0] {
        pick(&mut game, &[block]);
        assert_eq!(words::message(&game.round)[1], words::DEAD_END);
    }
}

#[test]
fn a_level_that_was_never_played_is_not_counted() {
    let mut game = game_of(7, &[3, 4, 5, 5]);
    game.tuning.bridges = 2;
    for _ in 0..2 {
        let picks = solution(&game.round.bridge.puzzle);
        pick(&mut game, &picks);
    }
    assert_eq!((game.is_won(), game.ladder.level), (true, 1));
    assert_eq!(
        both(&words::results(&game)[2]),
        ["Highest level: 1", "Nivel más alto: 1"]
    );
}

#[test]
fn one_is_singular_in_both_languages() {
    let mut game = game_of(6, &[5, 1, 2, 3]);
    let mut says = |block| {
        pick(&mut game, &[block]);
        both(&words::message(&game.round)[0]).map(str::to_owned)
    };
    assert_eq!(says(0), ["Too short by 1.", "Falta 1."]);
    assert_eq!(says(2)[1], "Sobra 1, porque 5 + 2 = 7 y el hueco mide 6.");
    game.crossed = 1;
    let [bridges, mistakes, _] = words::results(&game);
    assert_eq!(both(&bridges), ["1 bridge", "1 puente"]);
    assert_eq!(both(&mistakes), ["1 mistake", "1 error"]);
    assert_ne!(words::farewell(1), words::farewell(2));
}

#[test]
fn the_longest_overshoot_stays_on_the_field_and_is_counted_at_once() {
    let mut game = game_of(20, &[9, 9, 1, 9, 2, 2]);
    pick(&mut game, &[0, 1, 2]);
    game.tick(Some(Move::Pick(3)));
    assert_eq!(game.round.feedback, Feedback::Over { block: 9, by: 8 });
    assert_eq!(game.mistakes, 1);
    assert!(game.round.scale().piece(19, 9).right() < FIELD.x);
}
