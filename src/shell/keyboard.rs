//! What each key of a QWERTY keyboard means. `letters` sees to the others.

use crate::basics::Button;
use crate::basics::letters::DIGIT_KEYS;
use crate::lab::Command;
use macroquad::input::KeyCode;

/// The virtual button that a key stands for.
// #region button-for
pub fn button_for(key: KeyCode) -> Option<Button> {
    use KeyCode as Key;
    match key {
        Key::Up | Key::W => Some(Button::Up),
        Key::Down | Key::S => Some(Button::Down),
        Key::Left | Key::A => Some(Button::Left),
        Key::Right | Key::D => Some(Button::Right),
        Key::Space | Key::Enter | Key::KpEnter => Some(Button::Confirm),
        Key::Backspace => Some(Button::Undo),
        _ => None,
    }
}
// #endregion

/// The same, with the digits and the keys for actions too. Using and throwing
/// have a key beside WASD, and one for a left hand that the arrows leave free.
pub fn any_button_for(key: KeyCode) -> Option<Button> {
    use KeyCode as Key;
    if let Some(digit) = DIGIT_KEYS.iter().position(|&digit| digit == key) {
        return Some(Button::DIGITS[digit]);
    }
    match key {
        Key::LeftShift | Key::RightShift => Some(Button::Run),
        Key::E | Key::X => Some(Button::Use),
        Key::Q | Key::C => Some(Button::Throw),
        Key::T => Some(Button::Again),
        Key::Z => Some(Button::Undo),
        _ => button_for(key),
    }
}

/// The keys that work the program from outside. Tab is left alone, because in
/// a web page it is how a keyboard gets out of a demo.
pub fn command_for(key: KeyCode) -> Option<Command> {
    match key {
        KeyCode::P => Some(Command::Pause),
        KeyCode::N => Some(Command::Step),
        KeyCode::R => Some(Command::Reset),
        KeyCode::K => Some(Command::NextKnob),
        KeyCode::J => Some(Command::Nudge(-1)),
        KeyCode::L => Some(Command::Nudge(1)),
        _ => None,
    }
}
