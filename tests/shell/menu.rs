//! The pause menu, and what the shell shows to each kind of hands.

use crate::probe::{start, tap};
use games_inside_out::internals::stealth::{Full, Mode};
use games_inside_out::internals::{
    Event, KeptSettings, Pointer, Row, Runner, Settings,
};
use games_inside_out::shell::{Button, GamepadButton, Hands, Program, TICK};
use games_inside_out::stealth::heist::Screen;
use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};
use std::fs;

/// In the heist's fourth job, which has pebbles.
fn playing() -> Runner<Full> {
    let mut runner = start::<Full>();
    for key in [KeyCode::Key2, KeyCode::Key4, KeyCode::Space] {
        tap(&mut runner, key);
        runner.advance(2.0 * TICK);
    }
    assert_eq!(runner.session().program().campaign.screen, Screen::Playing);
    runner
}

fn touch(runner: &mut Runner<Full>, on_field: Vec2) {
    let at = runner.layout().field.to_window(on_field);
    let finger = Pointer::Finger(1);
    runner.handle_frame(
        &[Event::Press(finger, at), Event::Release(finger)],
        TICK,
    );
    runner.handle_frame(&[], 0.5);
}

fn push(runner: &mut Runner<Full>, button: GamepadButton) {
    runner.handle(Event::GamepadDown(button));
    runner.handle(Event::GamepadUp(button));
    runner.advance(2.0 * TICK);
}

#[test]
fn a_finger_pauses_sets_everything_and_goes_on_and_the_game_hears_none_of_it() {
    let mut runner = playing();
    let button = runner.session().program().menu_button().unwrap();
    let ticks = runner.session().ticks();
    touch(&mut runner, button);
    touch(&mut runner, vec2(330.0, Row::Volume.place().center().y));
    touch(&mut runner, Row::Mute.place().center());
    touch(&mut runner, Row::Calm.place().center());
    runner.advance(0.2);
    assert_eq!(runner.session().ticks(), ticks);
    assert_eq!(
        runner.menu.settings,
        Settings { volume: 3, muted: true, calm: true }
    );
    assert!(runner.menu.is_calm() && runner.menu.settings.gain() == 0.0);
    touch(&mut runner, Row::GoOn.place().center());
    runner.advance(0.25);
    runner.advance(0.25);
    assert!(runner.session().ticks() > ticks);
    assert_eq!(runner.session().program().campaign.heist.pebbles.pocket, 2);
}

#[test]
fn keys_work_it_and_m_mutes_at_any_time() {
    let mut runner = playing();
    tap(&mut runner, KeyCode::M);
    assert!(runner.menu.settings.muted && !runner.is_paused());
    for key in [KeyCode::P, KeyCode::Right, KeyCode::Right, KeyCode::Right] {
        tap(&mut runner, key);
    }
    assert!(runner.is_paused() && runner.menu.is_sampling());
    assert_eq!(runner.menu.settings.gain(), 1.0);
    tap(&mut runner, KeyCode::Space);
    assert!(!runner.is_paused() && !runner.menu.is_open);
}

#[test]
fn it_pauses_itself_only_when_looking_away_would_cost_something() {
    let mut title = start::<Full>();
    title.handle(Event::Blur);
    assert!(!title.is_paused());
    let mut runner = playing();
    runner.handle(Event::Blur);
    assert!(runner.is_paused() && runner.menu.is_open);
}

#[test]
fn a_gamepad_alone_opens_the_heist_throws_and_pauses() {
    use GamepadButton::{North, Right, South, Start};
    let mut runner = start::<Full>();
    for button in [North, Right, Right, Right, South, South, North] {
        push(&mut runner, button);
    }
    let game = runner.session().program();
    assert_eq!(
        (game.mode, game.campaign.heist.pebbles.pocket),
        (Mode::Heist, 1)
    );
    assert_eq!(runner.hands, Hands::Gamepad);
    push(&mut runner, Start);
    assert!(runner.menu.is_open);
    push(&mut runner, Start);
    assert!(!runner.is_paused());
}

#[test]
fn the_pad_has_only_the_buttons_that_do_something() {
    let shown = |runner: &Runner<Full>| {
        [Button::Up, Button::Run, Button::Use]
            .map(|it| runner.session().program().listens_to(it))
    };
    let mut runner = start::<Full>();
    assert_eq!(shown(&runner), [false; 3]);
    tap(&mut runner, KeyCode::Space);
    runner.advance(2.0 * TICK);
    assert_eq!(shown(&runner), [true, false, false]);
    assert_eq!(shown(&playing()), [true, true, false]);
}

#[test]
fn settings_of_format_1_open_and_the_next_run_has_the_latest() {
    let folder = tempfile::tempdir().unwrap();
    let sample = tests::repository("tests/formats/saved-1-settings.json");
    fs::copy(sample, folder.path().join("saved-0.json")).unwrap();
    fs::write(folder.path().join("saved-1.json"), "{").unwrap();
    let mut faults = Vec::new();
    let mut kept = KeptSettings::open(folder.path(), &mut faults);
    assert_eq!(kept.settings, Settings { volume: 3, muted: true, calm: true });
    assert_eq!(faults.len(), 1);
    kept.keep(Settings::default()).unwrap();
    let next = KeptSettings::open(folder.path(), &mut faults);
    assert_eq!(next.settings, Settings::default());
}
