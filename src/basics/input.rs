//! What the player is doing during one tick, with the hardware left out.

use macroquad::math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A virtual button: a meaning that keys, the mouse and fingers share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Button {
    /// ↑, W, or the touch pad.
    Up,
    /// ↓, S, or the touch pad.
    Down,
    /// ←, A, or the touch pad.
    Left,
    /// →, D, or the touch pad.
    Right,
    /// Space or Enter.
    Confirm,
    /// The left mouse button or a finger, on the field.
    Point,
    /// Backspace or Z.
    Undo,
    /// The digit 1.
    #[serde(rename = "1")]
    One,
    /// The digit 2.
    #[serde(rename = "2")]
    Two,
    /// The digit 3.
    #[serde(rename = "3")]
    Three,
    /// The digit 4.
    #[serde(rename = "4")]
    Four,
    /// The digit 5.
    #[serde(rename = "5")]
    Five,
    /// The digit 6.
    #[serde(rename = "6")]
    Six,
    /// The digit 7.
    #[serde(rename = "7")]
    Seven,
    /// The digit 8.
    #[serde(rename = "8")]
    Eight,
    /// The digit 9.
    #[serde(rename = "9")]
    Nine,
    /// Shift, or the touch pad, where one tap holds it until the next.
    Run,
    /// E, X, or the touch pad.
    Use,
    /// Q or C.
    Throw,
    /// T.
    Again,
}

impl Button {
    /// The digits from 1 to 9, in order.
    pub const DIGITS: [Self; 9] = {
        use Button::*;
        [One, Two, Three, Four, Five, Six, Seven, Eight, Nine]
    };

    fn all() -> impl Iterator<Item = Self> {
        use Button::*;
        [Up, Down, Left, Right, Confirm, Point, Undo]
            .into_iter()
            .chain(Self::DIGITS)
            .chain([Run, Use, Throw, Again])
    }
}

/// A set of buttons.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(from = "Vec<Button>", into = "Vec<Button>")]
pub struct Buttons(u32);

impl Buttons {
    /// Whether `button` is in the set.
    pub fn contains(self, button: Button) -> bool {
        self.0 & (1 << button as u32) != 0
    }

    /// Whether the set has no button at all.
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        Self(buttons.into_iter().fold(0, |set, one| set | (1 << one as u32)))
    }
}

impl From<Vec<Button>> for Buttons {
    fn from(buttons: Vec<Button>) -> Self {
        buttons.into_iter().collect()
    }
}

impl From<Buttons> for Vec<Button> {
    fn from(set: Buttons) -> Self {
        Button::all().filter(|&one| set.contains(one)).collect()
    }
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
    pub(crate) fn browse(
        &self,
        chosen: usize,
        count: usize,
        columns: usize,
    ) -> usize {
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
