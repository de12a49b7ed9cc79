//! At its natural size the panel lies under the field, at scale 1: the three
//! buttons on the right of its first row, and the knobs in its second.

use crate::probe::{Probe, start, tap};
use games_inside_out::internals::{Event, Pointer, Runner};
use games_inside_out::shell::Button;
use macroquad::input::KeyCode;
use macroquad::math::vec2;

const BUTTONS: f32 = 386.0;
const KNOBS: f32 = 430.0;

fn click(runner: &mut Runner<Probe>, x: f32, y: f32) {
    runner.handle(Event::Press(Pointer::Mouse, vec2(x, y)));
    runner.handle(Event::Release(Pointer::Mouse));
}

fn knobs(runner: &Runner<Probe>) -> (f32, u32, bool) {
    let Probe { size, count, on, .. } = *runner.session().program();
    (size, count, on)
}

#[test]
fn knobs_work_by_keyboard_and_stop_at_their_ends() {
    use KeyCode::{J, K, L};
    let mut runner = start();
    for key in [L, L, K, J, L, K, L, K, J] {
        tap(&mut runner, key);
    }
    assert_eq!(knobs(&runner), (0.51, 1, true));
}

#[test]
fn knobs_work_by_mouse_and_by_touch() {
    for pointer in [Pointer::Mouse, Pointer::Finger(3)] {
        let mut runner = start();
        runner.handle(Event::Press(pointer, vec2(320.0, KNOBS)));
        assert_eq!(knobs(&runner), (0.5, 5, false));
        // A drag keeps its knob, even over another one or over the field.
        runner.handle(Event::Move(pointer, vec2(600.0, 100.0)));
        runner.handle(Event::Release(pointer));
        runner.handle(Event::Move(pointer, vec2(230.0, KNOBS)));
        assert_eq!(knobs(&runner), (0.5, 10, false));

        let mut runner = start();
        runner.handle(Event::Press(pointer, vec2(600.0, KNOBS)));
        runner.handle(Event::Move(pointer, vec2(601.0, KNOBS)));
        assert_eq!(knobs(&runner), (0.5, 0, true));

        runner.advance(0.1);
        let inputs = &runner.session().program().inputs;
        assert!(inputs.iter().all(|input| input.click().is_none()));
    }
}

#[test]
fn a_drag_keeps_its_knob_when_a_key_chooses_another() {
    for key in [KeyCode::K, KeyCode::R] {
        let mut runner = start();
        runner.handle(Event::Press(Pointer::Mouse, vec2(320.0, KNOBS)));
        tap(&mut runner, key);
        runner.handle(Event::Move(Pointer::Mouse, vec2(600.0, KNOBS)));
        assert_eq!(knobs(&runner), (0.5, 10, false), "{key:?}");
    }
}

#[test]
fn pause_step_and_reset_work_by_key_and_by_button() {
    let controls =
        [(KeyCode::P, 470.0), (KeyCode::N, 536.0), (KeyCode::R, 602.0)];
    for by_key in [true, false] {
        let mut runner = start::<Probe>();
        let mut ticks_after = |control: usize| {
            match controls[control] {
                (key, _) if by_key => tap(&mut runner, key),
                (_, x) => click(&mut runner, x, BUTTONS),
            }
            runner.advance(0.1001);
            runner.session().program().inputs.len()
        };
        assert_eq!(
            [0, 1, 1, 0, 1, 2].map(&mut ticks_after),
            [0, 1, 2, 8, 9, 0]
        );
    }
}

#[test]
fn reset_puts_back_the_knobs_the_choice_of_knob_and_the_pointer() {
    let mut runner = start();
    runner.handle(Event::Move(Pointer::Mouse, vec2(50.0, 50.0)));
    for key in [KeyCode::K, KeyCode::L, KeyCode::R, KeyCode::L] {
        tap(&mut runner, key);
    }
    assert_eq!(knobs(&runner), (0.51, 0, false));
    assert_eq!(crate::probe::next_input(&mut runner).pointer, None);
}

#[test]
fn a_step_takes_the_newest_press_of_a_pause() {
    let mut runner = start::<Probe>();
    for key in [KeyCode::P, KeyCode::W, KeyCode::Space, KeyCode::N, KeyCode::N]
    {
        tap(&mut runner, key);
    }
    let inputs = &runner.session().program().inputs;
    let presses: Vec<_> = inputs.iter().map(|input| input.pressed).collect();
    assert_eq!(presses, [Some(Button::Confirm), None]);
}

#[test]
fn a_long_frame_at_rest_is_not_played_on_resuming() {
    use games_inside_out::internals::Event::{KeyDown, KeyUp};
    let mut runner = start::<Probe>();
    let mut frame = |events: &[_]| {
        runner.handle_frame(events, 0.2001);
        runner.advance(0.2001);
        (runner.session().program().inputs.len(), runner.rest() > 0.0)
    };
    let pause = [KeyDown(KeyCode::P), KeyUp(KeyCode::P)];
    assert_eq!(
        [&pause[..], &[], &pause, &[]].map(&mut frame),
        [(0, false), (0, true), (0, false), (12, false)]
    );
}
