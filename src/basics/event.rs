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

/// A button of a gamepad. The four under the right thumb go by their places,
/// since each maker gives them other letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GamepadButton {
    /// The lowest of the four.
    South,
    /// The one on the right.
    East,
    /// The one on the left.
    West,
    /// The highest.
    North,
    /// The one under the left forefinger.
    LeftShoulder,
    /// The one under the right forefinger.
    RightShoulder,
    /// The small one left of the middle.
    Select,
    /// The small one right of the middle.
    Start,
    /// Up, on the cross or the left stick.
    Up,
    /// Down, on either.
    Down,
    /// Left, on either.
    Left,
    /// Right, on either.
    Right,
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
    /// A gamepad's button goes down.
    GamepadDown(GamepadButton),
    /// It comes up.
    GamepadUp(GamepadButton),
    /// The mouse button or a finger goes down.
    Press(Pointer, Vec2),
    /// The mouse or a finger moves.
    Move(Pointer, Vec2),
    /// The mouse button or a finger comes up.
    Release(Pointer),
    /// The window loses the keyboard, and will not hear of keys coming up.
    Blur,
}
