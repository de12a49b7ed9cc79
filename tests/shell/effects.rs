//! What a tick asks for, what is done with saved files, and own buttons.

use crate::probe::{start, tap};
use games_inside_out::internals::{Event, restore};
use games_inside_out::shell::{
    Binding, Button, Effect, Frame, GamepadButton, Input, Lang, Phrase,
    Program, Replay, Saved, Session, Sound, TICK, only,
};
use macroquad::input::KeyCode;

const RING: Button = Button::Own(31);
const BELL: Sound = Sound::from_formula("bell", 0.1, |_| 0.5);
const UNLISTED: Sound = Sound::from_formula("gong", 0.1, |_| 0.5);

/// It counts its rings, and goes on from the latest run's count.
#[derive(Clone)]
struct Bell {
    rings: u32,
    effects: Vec<Effect>,
}

impl Program for Bell {
    const NAME: &str = "bell";
    const KEYS: Phrase = only("");
    const BINDINGS: &[Binding] = &[Binding {
        button: RING,
        name: only("Ring"),
        keys: &[KeyCode::P, KeyCode::Space],
        gamepad: &[GamepadButton::North],
    }];
    const SOUNDS: &[Sound] = &[BELL];
    const SAVES: bool = true;

    type Setup = u32;

    fn start(rings: u32, _seed: u64) -> Self {
        Self { rings, effects: Vec::new() }
    }

    fn tick(&mut self, input: &Input) {
        if input.pressed == Some(RING) {
            self.rings += 1;
            self.effects = vec![Effect::Play(BELL), Effect::save(&self.rings)];
        }
        if input.pressed == Some(Button::Undo) {
            self.effects.push(Effect::Play(UNLISTED));
        }
    }

    fn draw(&self, _before: &Self, _frame: &Frame) {}

    fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn restore(rings: &mut u32, saved: &Saved) -> Result<(), Phrase> {
        *rings = saved.read()?;
        Ok(())
    }
}

#[test]
fn an_own_button_comes_before_the_shells_keys_and_survives_a_replay() {
    let mut runner = start::<Bell>();
    tap(&mut runner, KeyCode::P);
    tap(&mut runner, KeyCode::Space);
    runner.handle(Event::GamepadDown(GamepadButton::North));
    runner.advance(TICK * 5.5);
    assert_eq!(runner.session().program().rings, 3);

    let json = runner.session().replay().to_json().unwrap();
    assert!(json.contains(r#""held":[{"own":31}]"#), "{json}");
    let mut session = Session::new(Replay::<Bell>::from_json(&json).unwrap());
    while session.is_replaying() {
        session.tick(Input::default());
    }
    assert_eq!(session.program().rings, 3);
    let why = Replay::<Bell>::from_json(&json.replace(":31", ":200")).err();
    assert!(why.unwrap().text(Lang::En).contains("from 0 to 31"));
}

#[test]
fn each_effect_of_a_slow_frame_is_handed_over_once_and_a_reset_ends_the_loops()
{
    let mut runner = start::<Bell>();
    tap(&mut runner, KeyCode::Space);
    tap(&mut runner, KeyCode::Space);
    runner.advance(TICK * 9.0);
    let ring = Effect::Play(BELL);
    let asked = [ring.clone(), Effect::save(&1), ring, Effect::save(&2)];
    assert_eq!(runner.take_effects(), asked);
    tap(&mut runner, KeyCode::R);
    runner.advance(TICK * 9.0);
    assert_eq!(runner.take_effects(), [Effect::Stop(BELL)]);
}

#[test]
#[should_panic = "add the sound gong to the program's SOUNDS"]
fn a_sound_that_is_not_listed_says_so_even_with_no_window() {
    Session::new(Replay::<Bell>::new(0)).tick(Input::pressing(Button::Undo));
}

#[test]
fn the_latest_run_is_restored_last_and_a_file_of_another_shape_is_named() {
    let file = |name: &str, at: u32, value: &str| {
        let text = format!(r#"{{"format": 1, "at": {at}, "value": {value}}}"#);
        (name.to_owned(), Ok(text))
    };
    let files =
        vec![file("a", 30, "3"), file("b", 40, "[]"), file("c", 20, "9")];
    let mut rings = 0;
    let faults = restore::<Bell>(files, &mut rings);
    assert_eq!((rings, faults.len()), (3, 1));
    assert!(faults[0].text(Lang::En).starts_with("b: it is damaged"));
}
