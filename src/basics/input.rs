//! What the player is doing during one tick, with the hardware left out.

use super::{Button, Buttons};
use macroquad::math::{Rect, Vec2, vec2};

/// What the player is playing with. Rules never learn it, but a picture can
/// leave out the names of keys for someone who has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    /// A keyboard, and perhaps a mouse.
    Keys,
    /// A touch screen.
    Touch,
    /// A gamepad.
    Gamepad,
}

/// All that a program learns about the player in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// The buttons that are down.
    pub held: Buttons,
    /// The button that has just gone down. Presses that come faster than
    /// ticks wait their turn, so none is lost and their order is kept.
    pub pressed: Option<Button>,
    /// Where on the field the mouse or a finger last was.
    pub pointer: Option<Vec2>,
}

impl Input {
    /// A tick with these buttons down.
    pub fn holding(buttons: &[Button]) -> Self {
        Self { held: buttons.iter().copied().collect(), ..Self::default() }
    }

    /// The tick in which a button goes down.
    pub fn pressing(button: Button) -> Self {
        Self { pressed: Some(button), ..Self::holding(&[button]) }
    }

    /// The tick of a click or a tap at a point of the field.
    pub fn clicking(at: Vec2) -> Self {
        Self { pointer: Some(at), ..Self::pressing(Button::Point) }
    }

    // #region direction
    /// Where the direction buttons point: −1, 0 or 1 on each axis.
    pub fn direction(&self) -> Vec2 {
        let down = |button| f32::from(self.held.contains(button));
        vec2(
            down(Button::Right) - down(Button::Left),
            down(Button::Down) - down(Button::Up),
        )
    }
    // #endregion

    /// Where the player has just clicked or tapped.
    pub fn click(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.pressed == Some(Button::Point))
    }

    /// Whether the player has just clicked or tapped inside a rectangle.
    pub fn taps(&self, rect: Rect) -> bool {
        self.click().is_some_and(|at| rect.contains(at))
    }

    /// Where an arrow leads from `chosen`, among `count` things that stand in
    /// rows of `columns`. At the edge of them, it leads nowhere.
    #[doc(hidden)]
    pub fn browse(&self, chosen: usize, count: usize, columns: usize) -> usize {
        let next = match self.pressed {
            Some(Button::Right) => Some(chosen + 1),
            Some(Button::Left) => chosen.checked_sub(1),
            Some(Button::Down) => Some(chosen + columns),
            Some(Button::Up) => chosen.checked_sub(columns),
            _ => None,
        };
        next.filter(|&next| next < count).unwrap_or(chosen)
    }

    /// The digit that has just been typed, as a position: 0 for the key 1.
    pub fn digit(&self) -> Option<usize> {
        Button::DIGITS.iter().position(|&digit| self.pressed == Some(digit))
    }

    /// Whether the player has just said "go on", in any of the usual ways.
    pub fn confirmed(&self) -> bool {
        matches!(self.pressed, Some(Button::Confirm | Button::Point))
    }
}
