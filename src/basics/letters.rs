//! Which letter is on which key, since not every keyboard is QWERTY.
//!
//! A command goes by its letter: R resets, wherever R is. Steering goes by
//! place, because WASD is a shape. On a French keyboard that shape covers Z and
//! Q, so their commands move to the W and the A that it has left free.

use super::Event;
use macroquad::input::KeyCode;

/// What the keys that QWERTY calls A to Z type, in that order.
type Layout = [u8; 26];

const QWERTY: Layout = *b"abcdefghijklmnopqrstuvwxyz";
const AZERTY: Layout = *b"qbcdefghijkl,noparstuvzxyw";
const DVORAK: Layout = *b"axje.uidchtnmbrl'poygk,qf;";
const COLEMAK: Layout = *b"abcsftdhuneimky;qprglvwxjz";

const STEERING: [u8; 4] = *b"wasd";

const LETTER_KEYS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X,
        Y, Z,
    ]
};

pub const DIGIT_KEYS: [KeyCode; 9] = {
    use KeyCode::*;
    [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9]
};

/// The player's keyboard, as far as it is known.
#[derive(Clone, Debug)]
pub struct Letters {
    /// Whether the program is steered. If not, no command has to move.
    steers: bool,
    layout: Layout,
    /// Each key that is down, and the key that it was taken for.
    down: Vec<(KeyCode, KeyCode)>,
}

impl Letters {
    pub fn new(steers: bool) -> Self {
        Self { steers, layout: QWERTY, down: Vec::new() }
    }

    /// The same event on a QWERTY keyboard.
    pub fn translate(&mut self, event: Event) -> Event {
        match event {
            Event::KeyDown(key) => Event::KeyDown(self.press(key, None)),
            Event::KeyTypes(key, typed) => {
                Event::KeyDown(self.press(key, Some(typed)))
            }
            Event::KeyUp(key) => {
                let taken_for = self.taken_for(key);
                self.down.retain(|&(down, _)| down != key);
                Event::KeyUp(taken_for.unwrap_or(key))
            }
            Event::Blur => {
                self.down.clear();
                event
            }
            _ => event,
        }
    }

    fn taken_for(&self, key: KeyCode) -> Option<KeyCode> {
        let held = self.down.iter().find(|&&(down, _)| down == key);
        held.map(|&(_, taken_for)| taken_for)
    }

    fn press(&mut self, key: KeyCode, typed: Option<char>) -> KeyCode {
        if let Some(repeating) = self.taken_for(key) {
            return repeating;
        }
        let expected = self.read(key, typed);
        if let Some(typed) = typed {
            self.learn(key, typed);
        }
        // Until this moment, the hints gave this key another job.
        let is_a_surprise = self.read(key, typed) != expected;
        let taken_for = if is_a_surprise { KeyCode::Unknown } else { expected };
        self.down.push((key, taken_for));
        taken_for
    }

    /// Takes note that a key types a character. One key of a well-known layout
    /// is enough to tell the rest.
    pub fn learn(&mut self, key: KeyCode, typed: char) {
        let Some(place) = LETTER_KEYS.iter().position(|&it| it == key) else {
            return;
        };
        let typed = ascii(typed);
        if !self.steers || self.layout[place] == typed {
            return;
        }
        let known = [QWERTY, AZERTY, DVORAK, COLEMAK];
        match known.into_iter().find(|layout| layout[place] == typed) {
            Some(layout) => self.layout = layout,
            None if typed.is_ascii_lowercase() => self.layout[place] = typed,
            None => {}
        }
    }

    fn read(&self, key: KeyCode, typed: Option<char>) -> KeyCode {
        if self.steers && STEERING.map(key_of).contains(&key) {
            return key;
        }
        match typed.map(ascii) {
            Some(digit @ b'1'..=b'9') => DIGIT_KEYS[usize::from(digit - b'1')],
            Some(letter @ b'a'..=b'z') => key_of(self.job_of(letter)),
            // An arrow, another alphabet, or a French digit without Shift.
            _ => key,
        }
    }

    /// What the player's keyboard has where QWERTY has `letter`.
    fn in_place_of(&self, letter: u8) -> u8 {
        self.layout[usize::from(letter - b'a')]
    }

    /// The letter whose command this one carries out, away from the steering.
    fn job_of(&self, mut letter: u8) -> u8 {
        for _ in STEERING {
            if STEERING.contains(&letter) {
                letter = self.in_place_of(letter);
            }
        }
        letter
    }

    /// A hint that was written for QWERTY, with the player's own keys in it.
    pub fn hint(&self, text: &str) -> String {
        let covered = STEERING.map(|letter| self.in_place_of(letter));
        let is_gap = |it: char| !it.is_alphanumeric();
        let mut hint = String::new();
        for part in text.split_inclusive(is_gap) {
            let word = part.trim_end_matches(is_gap);
            match word.as_bytes() {
                b"WASD" => hint.extend(covered.map(capital)),
                // A and O are words too, and have no command.
                &[command @ (b'B'..=b'N' | b'P'..=b'Z')] => {
                    hint.push(capital(self.key_for(command, covered)));
                }
                _ => hint.push_str(word),
            }
            hint.push_str(&part[word.len()..]);
        }
        hint
    }

    fn key_for(&self, command: u8, covered: [u8; 4]) -> u8 {
        let command = command.to_ascii_lowercase();
        let mut freed = STEERING.into_iter().filter(|it| !covered.contains(it));
        freed.find(|&letter| self.job_of(letter) == command).unwrap_or(command)
    }
}

fn ascii(typed: char) -> u8 {
    u8::try_from(typed).unwrap_or(0).to_ascii_lowercase()
}

fn capital(letter: u8) -> char {
    letter.to_ascii_uppercase().into()
}

fn key_of(letter: u8) -> KeyCode {
    match letter {
        b'a'..=b'z' => LETTER_KEYS[usize::from(letter - b'a')],
        _ => KeyCode::Unknown,
    }
}
