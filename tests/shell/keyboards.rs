//! Keyboards that are not QWERTY, on systems that report a key by its place.

use crate::probe::{Probe, next_input, start};
use games_inside_out::bridge;
use games_inside_out::internals::{Event, Runner};
use games_inside_out::shell::{Button, Step};
use macroquad::input::KeyCode::{self, *};

const ROWS: [KeyCode; 30] = [
    Q, W, E, R, T, Y, U, I, O, P, A, S, D, F, G, H, J, K, L, Semicolon, Z, X,
    C, V, B, N, M, Comma, Period, Slash,
];
const AZERTY: &str = "azertyuiopqsdfghjklmwxcvbn,;:!";
const QWERTZ: &str = "qwertzuiopasdfghjklöyxcvbnm,.-";
const DVORAK: &str = "',.pyfgcrlaoeuidhtns;qjkxbmwvz";
const COLEMAK: &str = "qwfpgjluy;arstdhneiozxcvbkm,./";
const RUSSIAN: &str = "йцукенгшщзфывапролджячсмитьбю.";

/// A program on a keyboard of which one key, the one for "up", has been pressed.
fn on(layout: &str) -> Runner<Probe> {
    let mut runner = start::<Probe>();
    for (key, typed) in ROWS.into_iter().zip(layout.chars()) {
        if key == W || key == S {
            runner.learn_key(key, typed);
        }
    }
    runner
}

/// All that comes of one press: buttons, and whatever the panel does.
fn deeds(layout: &str, key: KeyCode, typed: char) -> Vec<String> {
    let mut runner = on(layout);
    runner.handle(Event::KeyTypes(key, typed));
    runner.handle(Event::KeyUp(key));
    runner.advance(0.1);
    let deed = |step: &Step| match step {
        Step::Play { pressed, .. } => pressed.map(|it| format!("{it:?}")),
        Step::Reset => Some("Reset".to_owned()),
        _ => Some("Knob".to_owned()),
    };
    let mut deeds: Vec<_> =
        runner.session().replay().steps.iter().filter_map(deed).collect();
    deeds.extend(runner.is_paused().then(|| "Pause".to_owned()));
    deeds
}

#[test]
fn no_key_does_two_things_and_each_hint_names_a_key_that_does_its_thing() {
    let jobs = [
        "Up", "Left", "Down", "Right", "Undo", "Throw", "Use", "Again",
        "Pause", "Reset", "Knob",
    ];
    for layout in [AZERTY, QWERTZ, DVORAK, COLEMAK] {
        let keys = || ROWS.into_iter().zip(layout.chars());
        for (key, typed) in keys() {
            assert!(
                deeds(layout, key, typed).len() <= 1,
                "{typed} in {layout}"
            );
        }
        let hint = on(layout)
            .hint("WASD Z Q E T P R L")
            .to_lowercase()
            .replace(' ', "");
        assert_eq!(hint.chars().count(), jobs.len());
        for (letter, job) in hint.chars().zip(jobs) {
            let (key, _) = keys().find(|&(_, typed)| typed == letter).unwrap();
            assert_eq!(
                deeds(layout, key, letter),
                [job],
                "{letter} in {layout}"
            );
        }
    }
}

#[test]
fn hints_change_their_keys_and_nothing_else() {
    let hint = "A tap or WASD. Piedras (Q): 2. Z: back. E uses. Zoo";
    assert_eq!(
        on(AZERTY).hint(hint),
        "A tap or ZQSD. Piedras (A): 2. W: back. E uses. Zoo"
    );
    assert_eq!(
        on(DVORAK).hint(hint),
        "A tap or ,AOE. Piedras (Q): 2. Z: back. D uses. Zoo"
    );
    assert_eq!(on(QWERTZ).hint(hint), hint);
}

#[test]
fn a_key_that_the_hints_had_wrong_only_puts_them_right() {
    let mut runner = start::<Probe>();
    for expected in [None, Some(Button::Undo)] {
        runner.handle(Event::KeyTypes(Z, 'w'));
        runner.handle(Event::KeyUp(Z));
        assert_eq!(next_input(&mut runner).pressed, expected);
        assert_eq!(runner.hint("WASD"), "ZQSD");
    }
}

#[test]
fn another_alphabet_and_a_french_digit_go_by_place() {
    assert_eq!(deeds(RUSSIAN, Z, 'я'), ["Undo"]);
    assert_eq!(deeds(RUSSIAN, W, 'ц'), ["Up"]);
    assert_eq!(deeds(AZERTY, Key2, 'é'), ["Two"]);
}

#[test]
fn where_nothing_is_steered_z_is_z() {
    let mut runner = start::<bridge::Classic>();
    for event in
        [Event::KeyDown(Space), Event::KeyDown(Key1), Event::KeyTypes(W, 'z')]
    {
        runner.handle(event);
    }
    runner.advance(0.04);
    assert_eq!(runner.session().program().game.round.bridge.laid, [0]);
    runner.advance(0.1);
    assert!(runner.session().program().game.round.bridge.laid.is_empty());
    assert_eq!(runner.hint("Z"), "Z");
}
