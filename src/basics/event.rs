//! What a window reports, before it has been given any meaning.

use macroquad::input::KeyCode;
use macroquad::math::Vec2;

/// Something that points at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The mouse, with its left button.
    Mouse,
    /// One finger, told from the others by its number.
    Finger(u64),
}

/// What the window reports. Positions are in the screen's real pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A key goes down, or repeats while it is held.
    KeyDown(KeyCode),
    /// The same, for a key that types a character.
    KeyTypes(KeyCode, char),
    /// A key comes up.
    KeyUp(KeyCode),
    /// The mouse button or a finger goes down.
    Press(Pointer, Vec2),
    /// The mouse or a finger moves.
    Move(Pointer, Vec2),
    /// The mouse button or a finger comes up.
    Release(Pointer),
    /// The window loses the keyboard, and will not hear of keys coming up.
    Blur,
}
