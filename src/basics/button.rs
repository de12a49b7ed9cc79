//! What a player can press, whatever it is pressed with.

use serde::{Deserialize, Deserializer, Serialize, de};

/// A virtual button: a meaning that keys, the mouse, fingers and gamepads share.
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
    /// One of the program's own, numbered from 0 to 31. A
    /// [`Binding`](crate::shell::Binding) gives it its keys.
    Own(#[serde(deserialize_with = "own_number")] u8),
}

impl Button {
    /// The digits from 1 to 9, in order.
    pub const DIGITS: [Self; 9] = {
        use Button::*;
        [One, Two, Three, Four, Five, Six, Seven, Eight, Nine]
    };

    const MOST_OWN: u8 = 32;

    /// All but the program's own. A test holds this list to the one above.
    const USUAL: [Self; 20] = {
        use Button::*;
        [
            Up, Down, Left, Right, Confirm, Point, Undo, One, Two, Three, Four,
            Five, Six, Seven, Eight, Nine, Run, Use, Throw, Again,
        ]
    };

    fn all() -> impl Iterator<Item = Self> {
        Self::USUAL.into_iter().chain((0..Self::MOST_OWN).map(Self::Own))
    }

    /// Its place in a set.
    fn bit(self) -> u64 {
        let place = Self::all().position(|button| button == self);
        1 << place.expect("own buttons go from 0 to 31")
    }
}

fn own_number<'a, D: Deserializer<'a>>(file: D) -> Result<u8, D::Error> {
    let number = u8::deserialize(file)?;
    if number >= Button::MOST_OWN {
        return Err(de::Error::custom("own buttons go from 0 to 31"));
    }
    Ok(number)
}

/// A set of buttons.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(from = "Vec<Button>", into = "Vec<Button>")]
pub struct Buttons(u64);

impl Buttons {
    /// Whether `button` is in the set.
    pub fn contains(self, button: Button) -> bool {
        self.0 & button.bit() != 0
    }

    /// Whether the set has no button at all.
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        Self(buttons.into_iter().fold(0, |set, one| set | one.bit()))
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
