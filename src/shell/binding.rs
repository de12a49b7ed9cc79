//! Which key, or which button of a gamepad, stands for which virtual button.

use super::keyboard;
use crate::basics::{Button, GamepadButton, Phrase};
use macroquad::input::KeyCode;

/// A program's own say in how a button is pressed. It comes before whatever the
/// shell would have done with those keys.
#[derive(Clone, Debug)]
pub struct Binding {
    /// A [`Button::Own`], or one of the usual ones.
    pub button: Button,
    /// What the touch pad calls it, if it is among the program's `ACTIONS`.
    pub name: Phrase,
    /// Its keys.
    pub keys: &'static [KeyCode],
    /// Its buttons on a gamepad.
    pub gamepad: &'static [GamepadButton],
}

/// Something that a finger holds down, on a keyboard or on a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Key(KeyCode),
    Gamepad(GamepadButton),
}

impl Switch {
    /// The button that a program has given it to, if it has.
    pub fn bound_in(self, bindings: &[Binding]) -> Option<Button> {
        let has_it = |binding: &&Binding| match self {
            Self::Key(key) => binding.keys.contains(&key),
            Self::Gamepad(button) => binding.gamepad.contains(&button),
        };
        bindings.iter().find(has_it).map(|binding| binding.button)
    }

    /// That button, or else the usual one.
    pub fn button(self, bindings: &[Binding]) -> Option<Button> {
        self.bound_in(bindings).or(match self {
            Self::Key(key) => keyboard::any_button_for(key),
            Self::Gamepad(button) => usual_on_a_gamepad(button),
        })
    }
}

fn usual_on_a_gamepad(button: GamepadButton) -> Option<Button> {
    use GamepadButton as Gamepad;
    match button {
        Gamepad::Up => Some(Button::Up),
        Gamepad::Down => Some(Button::Down),
        Gamepad::Left => Some(Button::Left),
        Gamepad::Right => Some(Button::Right),
        Gamepad::South => Some(Button::Confirm),
        Gamepad::East => Some(Button::Undo),
        Gamepad::West => Some(Button::Use),
        Gamepad::North => Some(Button::Throw),
        Gamepad::LeftShoulder | Gamepad::RightShoulder => Some(Button::Run),
        Gamepad::Select => Some(Button::Again),
        // It pauses.
        Gamepad::Start => None,
    }
}
