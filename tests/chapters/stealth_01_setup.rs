include!("../../chapters/stealth_01_setup.rs");

use tests::{Facts, Reader};

fn race(knobs: &[(&str, f32)]) -> Reader<Race> {
    let mut reader = Reader::<Race>::opens();
    for &(label, value) in knobs {
        reader.sets(label, value);
    }
    reader.holds(&[Button::Right], 1500);
    reader
}

#[test]
fn nobody_moves_until_you_do_and_opposites_cancel() {
    let mut reader = Reader::<Race>::opens();
    reader.holds(&[Button::Up, Button::Left, Button::Right], 60);
    assert_eq!((reader.ticks, reader.guards), (0, [0.0; 3]));
    assert!(reader.input.held.contains(Button::Up));
}

#[test]
fn only_the_alert_guard_gains_and_it_catches_you_short_of_safety() {
    let race = race(&[]);
    assert!(race.is_caught() && !race.is_safe());

    assert!(race.guards[1] < race.guards[0] && race.guards[0] < race.player);
}

#[test]
fn an_alert_guard_of_your_speed_never_catches_you() {
    let race = race(&[
        ("Alert speed", 100.0),
        ("Your speed", 100.0),
        ("Head start", 30.0),
    ]);
    assert!(race.is_safe() && !race.is_caught());
    assert_eq!(time_to_catch(30.0, &race.tuning), None);
}

#[test]
fn a_step_is_one_tick_and_space_lines_up_again() {
    let mut reader = Reader::<Race>::opens();
    reader.holds(&[Button::Right], 1);
    assert!(reader.player == reader.tuning.player_speed * TICK);
    reader.presses(Button::Confirm);
    assert_eq!((reader.player, reader.ticks), (0.0, 0));
}

#[test]
fn set_up_five_ticks_before_he_catches_you() {
    let mut reader = Reader::<Race>::opens();
    reader.holds(&[Button::Right], race(&[]).ticks - 5).sets_up("last-moment");
    assert!(!reader.holds(&[Button::Right], 4).is_caught());
    assert!(reader.holds(&[Button::Right], 1).is_caught());
}

#[test]
fn left_and_right_cancel_and_up_is_negative() {
    let input = Input::holding(&[Button::Left, Button::Right, Button::Up]);
    assert_eq!(input.direction(), vec2(0.0, -1.0));
}

#[test]
fn a_frame_of_a_minute_plays_about_a_quarter_of_a_second() {
    let ticks = shell::Clock::default().ticks_due(60.0);
    assert!((ticks as f32 * TICK - 0.25).abs() < 1.01 * TICK);
}

#[test]
fn the_answer_foretells_the_race() {
    for lead in [50.0, 100.0, 150.0] {
        let race = race(&[("Head start", lead)]);
        let foretold = time_to_catch(lead, &race.tuning).unwrap();
        assert!((foretold - race.ticks as f32 * TICK).abs() <= TICK * 1.01);
    }
}

#[test]
fn facts() {
    let (usual, tuning) = (race(&[]), Tuning::CLASSIC);
    let mut speeds = (10..=110).map(|step| step as f32 * 2.0);
    let least =
        speeds.find(|&v| !race(&[("Your speed", v)]).is_caught()).unwrap();
    Facts::default()
        .put("race-seconds", usual.ticks as f32 * TICK, 1)
        .put("race-least-speed", least, 0)
        .put(
            "race-least-change",
            100.0 * (least / tuning.player_speed - 1.0),
            0,
        )
        .put("race-gap", usual.lead - tuning.reach, 1)
        .put("race-gain", tuning.alert_speed - tuning.player_speed, 1)
        .put("race-foretold", time_to_catch(usual.lead, &tuning).unwrap(), 2)
        .put("speed-over-patrol", tuning.player_speed / tuning.patrol_speed, 1)
        .settle("stealth_01_setup");
}
