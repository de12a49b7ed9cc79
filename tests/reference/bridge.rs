//! `bridge.json`: whole games, move by move.

use games_inside_out::bridge::{
    Event, Feedback, Game, Move, Phase, Puzzle, Round,
};
use games_inside_out::shell::Dice;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tests::original::{self, recorded};

#[derive(Deserialize)]
struct Recording {
    name: String,
    puzzles: Vec<Handed>,
    steps: Vec<Map<String, Value>>,
}

#[derive(Deserialize)]
struct Handed {
    target: u32,
    values: Vec<u32>,
}

/// A pick's feedback, as the recordings spell it.
fn spell(event: Option<Event>) -> Value {
    let (kind, by) = match event {
        Some(Event::Moved(Feedback::Short(by))) => ("short", by),
        Some(Event::Moved(Feedback::Over { by, .. })) => ("over", by),
        Some(Event::Moved(Feedback::Exact)) => ("exact", 0),
        _ => return Value::Null,
    };
    json!({"kind": kind, "by": by})
}

fn replay(Recording { name, puzzles, steps }: Recording) {
    let mut puzzles = puzzles.into_iter();
    let mut hand_out = |game: &mut Game| {
        if let Some(Handed { target, values }) = puzzles.next() {
            game.round = Round::new(Puzzle { gap: target, blocks: values });
        }
    };
    let mut game = Game::new(original::bridge(), 0, Dice::new(0));
    hand_out(&mut game);

    for (number, step) in steps.iter().enumerate() {
        // An index that is no place at all, such as -1, is an absent block.
        let index =
            || step["index"].as_u64().map_or(usize::MAX, |i| i as usize);
        let wanted = match step["do"].as_str() {
            Some("pick") => Some(Move::Pick(index())),
            Some("remove") => Some(Move::Remove(index())),
            Some("undo") => Some(Move::Undo),
            Some("wait") => None,
            other => panic!("{name}: unknown step {other:?}"),
        };
        let busy = |game: &Game| {
            !matches!(game.round.phase, Phase::Building | Phase::Across)
        };
        let mut event = None;
        if wanted.is_some() {
            // Only `wait` lets time pass, however many moves a fall ignores.
            let phase = busy(&game).then_some(game.round.phase);
            event = game.tick(wanted);
            game.round.phase = phase.unwrap_or(game.round.phase);
        }
        while wanted.is_none() && busy(&game) {
            if game.tick(None) == Some(Event::Crossed) && !game.is_won() {
                hand_out(&mut game);
            }
        }

        let ours = json!({
            "feedback": spell(event),
            "phase": match (game.is_won(), busy(&game)) {
                (true, _) => "ended",
                (_, true) => "busy",
                _ => "building",
            },
            "level": game.ladder.level,
            "streak": game.ladder.streak,
            "mistakes": game.mistakes,
            "crossed": game.crossed,
            "target": game.round.bridge.puzzle.gap,
            "placed": game.round.bridge.pieces(),
        });
        for (field, theirs) in step {
            if field != "do" && field != "index" {
                assert_eq!(
                    ours.get(field),
                    Some(theirs),
                    "{name}, step {number}: {field}"
                );
            }
        }
    }
}

#[test]
fn games_go_as_the_originals_did() {
    recorded("bridge.json", "games").into_iter().for_each(replay);
}
