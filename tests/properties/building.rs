//! Any moves at any timing, against a plain model of what the player has seen.

use crate::puzzles::sizes_of_sets;
use games_inside_out::bridge::handles::{FINGER, handles, piece_at, places};
use games_inside_out::bridge::layout::{TRAY, UNDO};
use games_inside_out::bridge::{
    Event, Feedback, Game, Move, Phase, Tuning, words,
};
use games_inside_out::shell::{Dice, FIELD, Lang};
use proptest::prelude::*;

fn wanted() -> impl Strategy<Value = Move> {
    prop_oneof![
        6 => (0..7_usize).prop_map(Move::Pick),
        2 => (0..4_usize).prop_map(Move::Remove),
        1 => Just(Move::Undo),
    ]
}

/// Plays, and shows `watch` the game before and after every tick.
fn play(
    (seed, level, moves): (u64, usize, Vec<(Move, u32)>),
    mut watch: impl FnMut(&Game, Option<Move>, Option<Event>, &Game),
) {
    let mut game = Game::new(Tuning::default(), level, Dice::new(seed));
    for (wanted, wait) in moves {
        for wanted in [Some(wanted)].into_iter().chain((0..wait).map(|_| None))
        {
            let before = game.clone();
            let event = game.tick(wanted);
            watch(&before, wanted, event, &game);
        }
    }
}

fn games() -> impl Strategy<Value = (u64, usize, Vec<(Move, u32)>)> {
    let wait = prop_oneof![0..3_u32, 0..80_u32];
    (any::<u64>(), 0..4_usize, prop::collection::vec((wanted(), wait), 0..150))
}

fn numbers_in(text: &str) -> Vec<u32> {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter_map(|run| run.parse().ok()).collect()
}

proptest! {
    #![proptest_config(tests::seeded(150))]

    #[test]
    fn the_state_stays_consistent_and_the_message_true(game in games()) {
        // The block that last overshot, until the next move that counts.
        let mut overshot = None;
        play(game, |before, wanted, event, game| {
            let (bridge, was) = (&game.round.bridge, &before.round.bridge);
            let (gap, blocks) = (bridge.puzzle.gap, &bridge.puzzle.blocks);
            let mut laid = was.laid.clone();
            let mut mistakes = before.mistakes;
            let length_of = |laid: &[usize]| laid.iter().map(|&i| blocks[i]).sum::<u32>();
            match wanted.filter(|_| before.round.phase == Phase::Building) {
                Some(Move::Pick(i)) if i < blocks.len() && !laid.contains(&i) => {
                    overshot = Some(blocks[i]).filter(|b| length_of(&laid) + b > gap);
                    laid.extend(overshot.is_none().then_some(i));
                    mistakes += u32::from(overshot.is_some());
                }
                Some(Move::Remove(i)) if i < laid.len() => (_, overshot) = (laid.remove(i), None),
                Some(Move::Undo) if laid.pop().is_some() => overshot = None,
                _ if event == Some(Event::Crossed) && !game.is_won() => laid.clear(),
                _ => assert_eq!(bridge.puzzle, was.puzzle),
            }
            assert_eq!((&bridge.laid, game.mistakes), (&laid, mistakes));

            let length = length_of(&laid);
            let crossing = matches!(game.round.phase, Phase::Crossing { .. } | Phase::Across);
            assert!(length <= gap && crossing == (length == gap));
            let truth = match overshot {
                Some(block) => vec![length + block - gap, length, block, length + block, gap],
                None if length == gap => [bridge.pieces(), vec![gap]].concat(),
                None if length == 0 => vec![],
                None => vec![gap - length],
            };
            if event.is_some() || wanted.is_some() {
                let message = &words::message(&game.round)[0];
                assert_eq!(numbers_in(message.text(Lang::En)), truth);
                assert_eq!(numbers_in(message.text(Lang::Es)), truth);
            }
            if let Some(shift) = game.news {
                assert_eq!(shift.to, game.ladder.level);
            }
        });
    }

    #[test]
    fn the_hint_shows_exactly_when_nothing_can_finish_the_bridge(game in games()) {
        play(game, |_, _, event, game| {
            if event.is_some() {
                let bridge = &game.round.bridge;
                let mut spare = bridge.puzzle.blocks.clone();
                bridge.laid.iter().for_each(|&block| spare[block] = 100);
                let missing = bridge.puzzle.gap - bridge.length();
                let hinted = words::message(&game.round).contains(&words::DEAD_END);
                assert_eq!(hinted, sizes_of_sets(missing, &spare).is_empty());
            }
        });
    }

    #[test]
    fn levels_follow_the_mistakes_of_each_bridge_not_of_the_game(game in games()) {
        let (mut level, mut on_this_bridge, mut clean) = (game.1, 0, 0);
        play(game, |_, _, event, game| {
            match event {
                Some(Event::Fell) => {
                    (on_this_bridge, clean) = (on_this_bridge + 1, 0);
                    if on_this_bridge % 2 == 0 {
                        level = level.saturating_sub(1);
                    }
                }
                Some(Event::Crossed) => {
                    clean += u32::from(on_this_bridge == 0);
                    on_this_bridge = 0;
                    if clean >= 2 && level < 3 {
                        (level, clean) = (level + 1, 0);
                    }
                }
                _ => {}
            }
            assert_eq!(game.ladder.level, level);
        });
    }

    #[test]
    fn every_piece_has_a_target_of_its_own_as_large_as_a_finger(game in games()) {
        play(game, |_, _, event, game| {
            if let Some(Event::Moved(Feedback::Short(_) | Feedback::Over { .. })) = event {
                let (bridge, scale) = (&game.round.bridge, game.round.scale());
                let targets = handles(bridge, scale).into_iter().zip(places(bridge, scale));
                for (piece, (handle, place)) in targets.enumerate() {
                    assert!(handle.size().min_element() >= FINGER);
                    assert!(handle.x >= UNDO.right() && handle.right() <= FIELD.x);
                    assert!(handle.bottom() <= TRAY);
                    let corners = [handle.point() + 0.5, handle.point() + handle.size() - 0.5];
                    for at in corners.into_iter().chain([place.center()]) {
                        assert_eq!(piece_at(at, bridge, scale), Some(piece));
                    }
                }
            }
        });
    }
}
