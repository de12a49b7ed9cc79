use crate::probe::{Probe, tap};
use games_inside_out::internals::Runner;
use games_inside_out::shell::{Lang, Program, Replay, Session};
use games_inside_out::stealth::{Classic, Outcome, Scene};
use macroquad::input::KeyCode;
use serde_json::{Value, json};
use tests::end_of;

const FORMAT_1: &str = include_str!("../formats/replay-1-stealth.json");

fn refusal<P: Program>(text: &str) -> String {
    let why = Replay::<P>::from_json(text).err().expect("it should be refused");
    assert_ne!(why.text(Lang::En), why.text(Lang::Es));
    why.text(Lang::En).to_owned()
}

fn probe(steps: Value) -> String {
    json!({"format": 1, "program": "probe", "seed": 0, "steps": steps})
        .to_string()
}

#[test]
fn the_sample_of_format_1_still_ends_the_same() {
    let scenes = end_of::<Classic>(FORMAT_1).scenes;
    assert_eq!(scenes.scene, Scene::End(Outcome::Escaped));
    assert_eq!((scenes.game.has_gem, scenes.game.spotted), (true, 0));
    assert_eq!(scenes.game.setup, tests::original::stealth());
}

#[test]
fn the_sample_of_format_1_for_bridge_still_ends_the_same() {
    let sample = include_str!("../formats/replay-1-bridges.json");
    let game = end_of::<games_inside_out::bridge::Classic>(sample).game;
    assert_eq!((game.crossed, game.mistakes, game.highest), (8, 2, 2));
    assert_eq!(game.round.bridge.puzzle.blocks, [4, 7, 5, 5, 3, 4]);
    assert_eq!(game.tuning, tests::original::bridge());
}

#[test]
fn a_file_saved_by_a_windows_editor_is_the_same_file() {
    let saved = format!("\u{feff}{}\r\n", FORMAT_1.replace('\n', "\r\n"));
    assert_eq!(end_of::<Classic>(&saved), end_of::<Classic>(FORMAT_1));
}

#[test]
fn the_replays_own_setup_is_used_and_not_the_codes() {
    let blind =
        FORMAT_1.replace("\"view_range\":150.0", "\"view_range\":900.0");
    let game = end_of::<Classic>(&blind).scenes.game;
    assert_eq!(game.setup.tuning.view_range, 900.0);
    assert!(game.spotted > 0);
}

#[test]
fn every_kind_of_step_can_be_written_by_hand() {
    let program = end_of::<Probe>(&probe(json!([
        {"knob": {"index": 2, "value": 1}},
        "reset",
        {"play": {"ticks": 0}},
        {"play": {"ticks": 2, "held": ["up", "left"], "pointer": [3, 4.5]}},
        {"knob": {"index": 1, "value": 7}},
    ])));
    assert_eq!(
        (program.inputs.len(), program.count, program.on),
        (2, 7, false)
    );
    assert_eq!(program.inputs[1].direction().to_array(), [-1.0, -1.0]);
    assert_eq!(program.inputs[1].pointer.unwrap().to_array(), [3.0, 4.5]);
}

#[test]
fn a_replay_pauses_at_its_end_and_reset_rewinds_it() {
    let replay = Replay::from_json(&probe(json!([{"play": {"ticks": 20}}])));
    let mut runner = Runner::new(Session::<Probe>::new(replay.unwrap()));
    runner.advance(0.1);
    tap(&mut runner, KeyCode::R);
    assert!(runner.session().program().inputs.is_empty());
    (0..5).for_each(|_| runner.advance(0.2));
    assert!(runner.is_paused());
    assert_eq!(runner.session().program().inputs.len(), 20);
    tap(&mut runner, KeyCode::N);
    assert_eq!(runner.session().replay().ticks(), 21);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let huge = " ".repeat((64 << 20) + 1);
    for (text, cause) in [
        (String::new(), "EOF"),
        ("7".into(), "expected a replay"),
        (huge, "larger than 64 MB"),
        (FORMAT_1.into(), "recorded by \"stealth\", and this is \"probe\""),
        (r#"{"format":2,"program":"probe","new":1}"#.into(), "has format 2"),
        (r#"{"format":1,"program":"probe","steps":[]}"#.into(), "`seed`"),
        (probe(json!([{"play": {"ticks": 1, "hold": []}}])), "`hold`"),
        (probe(json!([{"play": {"ticks": 1, "held": ["jump"]}}])), "`jump`"),
        (probe(json!([{"play": {"ticks": -1}}])), "line 1 column"),
        (probe(json!([{"play": {"ticks": 4e9 as u32}}])), "24 hours"),
        (
            probe(json!([{"play": {"ticks": 1, "pointer": [1e99, 0]}}])),
            "pointer",
        ),
        (probe(json!(["reset", {"knob": {"index": 3, "value": 0}}])), "step 2"),
        (
            probe(json!([{"knob": {"index": 1, "value": 11}}])),
            "Count goes from",
        ),
    ] {
        let why = refusal::<Probe>(&text);
        assert!(why.contains(cause), "{why:?} does not say {cause:?}");
    }
}

#[test]
fn a_setup_that_the_rules_cannot_run_is_refused() {
    for (path, value, cause) in [
        ("/level/routes/1", json!([]), "routes[1] must have from 1"),
        ("/level/routes", json!(vec![[[50, 50]]; 101]), "not 101"),
        ("/level/start", json!([5, 5]), "start: [5, 5] is inside a wall"),
        ("/level/crates/0/max", json!([0, 0]), "negative size"),
        ("/level/exit/min", json!([1e39, 0]), "exit must be from"),
        ("/tuning/turn_rate", json!(-1), "turn_rate must be from 0"),
        ("/tuning/player_speed", json!(540), "player_speed must be from 0"),
        ("/tuning/pause_ticks", json!(u32::MAX), "pause_ticks"),
        ("/tuning/cone_slices", json!(0), "cone_slices"),
        ("/tuning/view_range", json!(0), "view_range"),
    ] {
        let mut file: Value = serde_json::from_str(FORMAT_1).unwrap();
        *file["setup"].pointer_mut(path).unwrap() = value;
        let why = refusal::<Classic>(&file.to_string());
        assert!(why.contains(cause), "{why:?} does not say {cause:?}");
    }
}
