include!("../../chapters/bridge_08_scenes.rs");

use games_inside_out::bridge::{Demonstration, Event, Feedback, Scene, words};
use shell::{Button, Replay, Session};
use tests::builder::{blunder, solution};
use tests::{Facts, Reader};

fn has_ended(sitting: &Sitting) -> bool {
    matches!(sitting.0.scene, Scene::End { .. })
}

#[test]
fn the_title_shows_short_over_and_exact_and_again() {
    let (mut show, tuning) = (Demonstration::default(), Tuning::default());
    let events: Vec<_> =
        (0..7 * 60).filter_map(|_| show.tick(&tuning)).collect();
    let moves = [
        Feedback::Short(3),
        Feedback::Over { block: 5, by: 2 },
        Feedback::Exact,
    ];
    let [short, over, exact] = moves.map(Event::Moved);
    assert_eq!(events, [short, over, Event::Fell, exact, Event::Crossed]);
    assert_eq!((0..200).find_map(|_| show.tick(&tuning)), Some(short));
}

#[test]
fn the_end_holds_for_a_moment_and_then_starts_a_new_game_at_once() {
    let mut reader = Reader::<Sitting>::opens();
    // The tap that starts is on a block, and must not lay it.
    let block = games_inside_out::bridge::layout::slot(0).center();
    reader.sets("Bridges", 2.0).clicks(block);
    let first = reader.0.program().0.game.round.clone();
    assert!(first.bridge.laid.is_empty());
    builds(&mut reader, 2);
    reader.waits_until(has_ended);
    let level = &words::results(&reader.0.program().0.game)[2];
    assert_eq!(level.text(shell::Lang::En), "Highest level: 1");

    assert!(has_ended(reader.gives(Input::clicking(block), 45)));
    let Classic { scene, game, .. } = &reader.clicks(block).0.program().0;
    assert_eq!(
        (scene, game.crossed, game.ladder.level),
        (&Scene::Playing, 0, 0)
    );
    assert_ne!(game.round, first);
}

/// Reads the missing amount off the message, and only ever compares figures.
fn builds_without_adding(reader: &mut Reader<Sitting>) -> bool {
    let round = reader.0.program().0.game.round.clone();
    let missing = match round.feedback {
        Feedback::Empty => round.bridge.puzzle.gap,
        Feedback::Short(by) => by,
        other => return other == Feedback::Exact,
    };
    let blocks = round.bridge.puzzle.blocks.iter().enumerate();
    let mut safe =
        blocks.filter(|&(i, &n)| round.bridge.is_spare(i) && n <= missing);
    safe.any(|(block, _)| {
        let done = builds_without_adding(reader.picks(&[block]));
        if !done {
            reader.presses(Button::Undo);
        }
        done
    })
}

#[test]
fn a_player_who_never_adds_wins_in_the_fog_with_no_mistake() {
    for seed in 0..20 {
        let mut reader = Reader(Session::<Sitting>::new(Replay::new(seed)));
        reader.presses(Button::Confirm);
        for _ in 0..8 {
            assert!(builds_without_adding(&mut reader));
            reader.waits(72);
        }
        let game = &reader.0.program().0.game;
        assert_eq!((game.is_won(), game.mistakes, game.highest), (true, 0, 3));
    }
}

fn builds(reader: &mut Reader<Sitting>, bridges: u32) {
    for _ in 0..bridges {
        let picks = solution(&reader.0.program().0.game.round.bridge.puzzle);
        reader.picks(&picks).waits(72);
    }
}

#[test]
fn set_up_each_count_of_mistakes_on_the_last_bridge_has_its_own_farewell() {
    let farewells = [0, 1, 2].map(|mistakes| {
        let mut reader = Reader::<Sitting>::opens();
        reader.sets("Bridges", 2.0).presses(Button::Confirm);
        builds(&mut reader, 1);
        reader.sets_up("last-bridge");
        let picks =
            blunder(&reader.0.program().0.game.round.bridge.puzzle).unwrap();
        for _ in 0..mistakes {
            reader.picks(&picks).waits(40);
            for _ in &picks {
                reader.presses(Button::Undo);
            }
        }
        builds(&mut reader, 1);
        reader.waits_until(has_ended);
        words::farewell(reader.0.program().0.game.mistakes)
    });
    assert!(farewells[0] != farewells[1] && farewells[1] != farewells[2]);
}

#[test]
fn set_up_the_last_two_bridges_are_in_fog_and_need_no_adding() {
    let mut reader = Reader::<Sitting>::opens();
    reader.presses(Button::Confirm);
    builds(&mut reader, 6);
    reader.sets_up("fog");
    for _ in 0..2 {
        assert!(!reader.0.program().0.game.aids().clear);
        assert!(builds_without_adding(&mut reader));
        reader.waits(72);
    }
    assert!(has_ended(reader.waits(1)));
}

#[test]
fn facts() {
    let (mut show, tuning) = (Demonstration::default(), Tuning::default());
    let shown =
        (1..9999_u16).find(|_| show.tick(&tuning) == Some(Event::Crossed));
    let mut ended = Sitting::start(tuning, 0);
    ended.0.scene = Scene::End { ticks: 0 };
    let held = (0..9999_u16).find(|_| {
        ended.tick(&Input::pressing(Button::Confirm));
        !has_ended(&ended)
    });
    let seconds = |ticks: Option<u16>| f32::from(ticks.unwrap()) * shell::TICK;
    Facts::default()
        .put("demonstration-seconds", seconds(shown), 0)
        .put("end-holds", seconds(held), 2)
        .settle("bridge_08_scenes");
}
