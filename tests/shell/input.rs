use crate::probe::{Probe, next_input, start, tap};
use games_inside_out::internals::{Event, Pointer, Runner};
use games_inside_out::shell::{Button, Input};
use games_inside_out::stealth::{Classic, Scene};
use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};

#[test]
fn ten_seconds_are_six_hundred_ticks_at_any_frame_rate() {
    for rate in [5_u16, 30, 60, 75, 144, 1000] {
        let mut runner = start::<Probe>();
        (0..10 * rate).for_each(|_| runner.advance(1.0 / f32::from(rate)));
        let ticks = runner.session().program().inputs.len();
        assert!(ticks.abs_diff(600) <= 1, "{ticks} at {rate} Hz");
    }
}

#[test]
fn a_long_stall_is_not_played() {
    let mut runner = start::<Probe>();
    runner.advance(3600.0);
    assert!((14..=15).contains(&runner.session().program().inputs.len()));
}

#[test]
fn presses_between_two_ticks_all_arrive_in_order() {
    let mut runner = start::<Probe>();
    tap(&mut runner, KeyCode::KpEnter);
    for x in [10.0, 20.0] {
        runner.handle(Event::Press(Pointer::Mouse, vec2(x, 5.0)));
        runner.handle(Event::Release(Pointer::Mouse));
    }
    assert_eq!(next_input(&mut runner), Input::pressing(Button::Confirm));
    assert_eq!(next_input(&mut runner).click(), Some(vec2(10.0, 5.0)));
    assert_eq!(next_input(&mut runner).click(), Some(vec2(20.0, 5.0)));
    assert!(next_input(&mut runner).held.is_empty());
}

#[test]
fn a_repeating_key_is_pressed_once() {
    let mut runner = start::<Probe>();
    (0..3).for_each(|_| runner.handle(Event::KeyDown(KeyCode::Space)));
    assert!(next_input(&mut runner).confirmed());
    assert_eq!(next_input(&mut runner), Input::holding(&[Button::Confirm]));
}

#[test]
fn a_button_stays_down_while_either_of_its_keys_does() {
    let mut runner = start::<Probe>();
    runner.handle(Event::KeyDown(KeyCode::D));
    tap(&mut runner, KeyCode::Right);
    runner.advance(0.1);
    assert_eq!(next_input(&mut runner).direction(), Vec2::X);
    runner.handle(Event::Blur);
    assert_eq!(next_input(&mut runner).direction(), Vec2::ZERO);
}

fn pad(runner: &Runner<Probe>, button: Button) -> Vec2 {
    let pad = runner.layout().pad.as_ref().expect("the pad shows");
    pad.iter().find(|(which, _)| *which == button).unwrap().1.center()
}

#[test]
fn two_thumbs_make_a_diagonal_and_may_slide() {
    let (left, right) = (Pointer::Finger(7), Pointer::Finger(8));
    for dpi in [1.0, 1.5, 2.0] {
        let mut runner = start::<Probe>();
        runner.resize(vec2(360.0, 640.0) * dpi, dpi);
        assert!(runner.layout().pad.is_none());
        runner.handle(Event::Press(left, Vec2::ONE));
        runner.handle(Event::Release(left));

        runner.handle(Event::Press(left, pad(&runner, Button::Right)));
        runner.handle(Event::Press(right, pad(&runner, Button::Up)));
        runner.advance(0.1);
        let diagonal = Input::holding(&[Button::Right, Button::Up]);
        assert_eq!(next_input(&mut runner).held, diagonal.held);

        runner.handle(Event::Move(left, pad(&runner, Button::Left)));
        runner.handle(Event::Release(right));
        assert_eq!(next_input(&mut runner).direction(), Vec2::NEG_X);
    }
}

#[test]
fn a_paused_game_goes_on_at_a_tap_which_does_nothing_else() {
    let mut runner = start::<Classic>();
    tap(&mut runner, KeyCode::P);
    runner.advance(0.2);
    assert_eq!(runner.session().program().scenes.age, 0);
    runner.handle(Event::Press(Pointer::Mouse, vec2(300.0, 100.0)));
    runner.advance(0.2);
    let scenes = &runner.session().program().scenes;
    assert!(scenes.age > 0 && scenes.scene == Scene::Title);
}

#[test]
fn digits_are_read_as_characters_and_do_not_repeat() {
    // On a French keyboard, 3 is Shift and the key that says " on it.
    let mut runner = start::<Probe>();
    for _ in 0..2 {
        runner.handle(Event::KeyTypes(KeyCode::Apostrophe, '3'));
    }
    runner.handle(Event::KeyTypes(KeyCode::Y, 'Z'));
    assert_eq!(next_input(&mut runner).digit(), Some(2));
    assert_eq!(next_input(&mut runner).pressed, Some(Button::Undo));
    assert_eq!(next_input(&mut runner).pressed, None);
}

#[test]
fn turning_the_phone_lifts_a_thumb_and_a_smaller_change_does_not() {
    let mut runner = start::<Probe>();
    runner.show_pad();
    runner.resize(vec2(360.0, 640.0), 1.0);
    runner
        .handle(Event::Press(Pointer::Finger(1), pad(&runner, Button::Right)));
    next_input(&mut runner);
    runner.resize(vec2(360.0, 700.0), 1.0);
    assert_eq!(next_input(&mut runner).direction(), Vec2::X);
    runner.resize(vec2(700.0, 360.0), 1.0);
    assert_eq!(next_input(&mut runner).direction(), Vec2::ZERO);
}
