//! Typing in a window of the desktop, which has no field of its own to type in.

use crate::stealth::heist::screens::workshop::Message;
use macroquad::input::{KeyCode, utils};
use macroquad::miniquad::window::clipboard_get;
use macroquad::miniquad::{EventHandler, KeyMods};

/// A text that is being typed.
struct Line {
    letters: Vec<char>,
    caret: usize,
    longest: usize,
}

/// Turns keys into messages.
#[derive(Default)]
pub struct Keyboard {
    /// There is none until the window is open.
    subscription: Option<usize>,
    line: Option<Line>,
    messages: Vec<Message>,
}

impl Keyboard {
    /// What has been typed since the last frame.
    pub fn read(&mut self) -> Vec<Message> {
        let subscription = *self
            .subscription
            .get_or_insert_with(utils::register_input_subscriber);
        utils::repeat_all_miniquad_input(self, subscription);
        std::mem::take(&mut self.messages)
    }

    /// Begins a text, unless one is under way.
    pub fn begin(&mut self, words: &str, longest: usize) {
        if self.line.is_none() {
            let letters: Vec<char> = words.chars().collect();
            self.line = Some(Line { caret: letters.len(), letters, longest });
            self.show();
        }
    }

    pub fn end(&mut self) {
        self.line = None;
    }

    fn show(&mut self) {
        if let Some(Line { letters, caret, .. }) = &self.line {
            self.messages
                .push(Message::Typing(letters.iter().collect(), *caret));
        }
    }

    fn insert(&mut self, words: &str) {
        let Some(line) = &mut self.line else { return };
        let room = line.longest.saturating_sub(line.letters.len());
        let plain = |it: char| if it.is_whitespace() { ' ' } else { it };
        let letters = words.chars().map(plain).filter(|it| !it.is_control());
        let letters: Vec<char> = letters.take(room).collect();
        line.letters.splice(line.caret..line.caret, letters.iter().copied());
        line.caret += letters.len();
        self.show();
    }

    /// By its letter, wherever that is. Windows sends a control character.
    fn obey(&mut self, letter: char, is_shifted: bool) {
        match letter.to_ascii_lowercase() {
            'v' | '\u{16}' => self.insert(&clipboard_get().unwrap_or_default()),
            'z' | '\u{1a}' if is_shifted => self.messages.push(Message::Redo),
            'z' | '\u{1a}' => self.messages.push(Message::Undo),
            'y' | '\u{19}' => self.messages.push(Message::Redo),
            's' | '\u{13}' => self.messages.push(Message::Save),
            _ => {}
        }
    }
}

impl EventHandler for Keyboard {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, with: KeyMods, _: bool) {
        // macOS gives its arrows characters of their own, in this range.
        let is_key = ('\u{f700}'..='\u{f8ff}').contains(&letter);
        // Windows takes AltGr for Ctrl and Alt.
        if (with.ctrl && !with.alt) || with.logo {
            self.obey(letter, with.shift);
        } else if !letter.is_control() && !is_key {
            self.insert(&letter.to_string());
        }
    }

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        let Some(Line { letters, caret, .. }) = &mut self.line else { return };
        match key {
            KeyCode::Enter | KeyCode::KpEnter => {
                self.messages.push(Message::Words(letters.iter().collect()));
                self.line = None;
            }
            KeyCode::Escape => {
                self.messages.push(Message::Done);
                self.line = None;
            }
            KeyCode::Backspace if *caret > 0 => {
                *caret -= 1;
                letters.remove(*caret);
            }
            KeyCode::Delete if *caret < letters.len() => {
                _ = letters.remove(*caret)
            }
            KeyCode::Left => *caret = caret.saturating_sub(1),
            KeyCode::Right => *caret = letters.len().min(*caret + 1),
            KeyCode::Home | KeyCode::Up => *caret = 0,
            KeyCode::End | KeyCode::Down => *caret = letters.len(),
            _ => return,
        }
        self.show();
    }
}
