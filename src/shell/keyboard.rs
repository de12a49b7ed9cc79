//! What each key means.

use super::Button;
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

/// The same, with the keys for actions too. Each of those has a key
/// beside WASD, and one for a left hand that the arrows have left free.
pub fn any_button_for(key: KeyCode) -> Option<Button> {
    use KeyCode as Key;
    match key {
        Key::LeftShift | Key::RightShift => Some(Button::Run),
        Key::E | Key::X => Some(Button::Use),
        Key::Q | Key::C => Some(Button::Throw),
        Key::T => Some(Button::Again),
        _ => button_for(key),
    }
}

/// The virtual button that a typed character stands for. Digits are read as
/// characters: the number pad and a French top row have other keys for them.
pub fn button_typed(character: char) -> Option<Button> {
    match character {
        '1'..='9' => Some(Button::DIGITS[character as usize - '1' as usize]),
        'z' | 'Z' => Some(Button::Undo),
        _ => None,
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
