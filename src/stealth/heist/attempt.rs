//! What a player pressed during one heist, in as few bytes as a link needs.

use crate::basics::{Button, Input, TICKS_PER_SECOND};
use macroquad::math::{Vec2, vec2};

/// The buttons that a heist cares are down, each with a bit of its own.
const HELD: [Button; 5] =
    [Button::Up, Button::Down, Button::Left, Button::Right, Button::Run];
/// The presses that it cares about, by their number in the bits above those.
const PRESSED: [Option<Button>; 4] =
    [None, Some(Button::Use), Some(Button::Throw), Some(Button::Point)];
const CLICK: u8 = 3;

/// Some ticks in a row with the same input.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Hold {
    ticks: u8,
    keys: u8,
    /// Where in the building a click was.
    click: Option<Vec2>,
}

/// The input of each tick of an attempt. The rules are the same everywhere, so
/// that is all it takes to play it again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt(Vec<Hold>);

impl Attempt {
    /// The longest that a link carries.
    pub const MOST_TICKS: u32 = 10 * 60 * TICKS_PER_SECOND;
    /// As many as it would take with a click in every tick.
    pub(super) const MOST_BYTES: usize = 10 * Self::MOST_TICKS as usize;

    /// Adds a tick, whose pointer is a point of the building.
    pub fn push(&mut self, input: &Input) {
        let keys = keys_of(input);
        let click = input.click();
        match self.0.last_mut() {
            Some(last)
                if (last.keys, last.click) == (keys, click)
                    && last.ticks < u8::MAX =>
            {
                last.ticks += 1;
            }
            _ => self.0.push(Hold { ticks: 1, keys, click }),
        }
    }

    /// How long it is.
    pub fn ticks(&self) -> u32 {
        self.0.iter().map(|hold| u32::from(hold.ticks)).sum()
    }

    /// The input of one tick, if it lasts that long.
    pub fn input(&self, mut tick: u32) -> Option<Input> {
        for hold in &self.0 {
            match tick.checked_sub(hold.ticks.into()) {
                Some(left) => tick = left,
                None => return Some(hold.input()),
            }
        }
        None
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Hold { ticks, keys, click } in &self.0 {
            bytes.extend([ticks, keys]);
            if let Some(at) = click {
                bytes
                    .extend(at.to_array().map(f32::to_le_bytes).as_flattened());
            }
        }
        bytes
    }

    pub(super) fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut holds = Vec::new();
        while !bytes.is_empty() {
            let [ticks, keys] = take(&mut bytes)?;
            let mut click = None;
            if keys >> HELD.len() == CLICK {
                let x = f32::from_le_bytes(take(&mut bytes)?);
                let y = f32::from_le_bytes(take(&mut bytes)?);
                click = Some(Some(vec2(x, y)).filter(|it| it.is_finite())?);
            }
            if ticks == 0 || keys >> HELD.len() > CLICK {
                return None;
            }
            holds.push(Hold { ticks, keys, click });
        }
        Some(Self(holds))
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*first)
}

fn keys_of(input: &Input) -> u8 {
    let is_void =
        input.pressed == Some(Button::Point) && input.click().is_none();
    let press = PRESSED.iter().position(|&it| it == input.pressed && !is_void);
    let mut keys = (press.unwrap_or(0) as u8) << HELD.len();
    for (bit, button) in HELD.into_iter().enumerate() {
        keys |= u8::from(input.held.contains(button)) << bit;
    }
    keys
}

impl Hold {
    fn input(&self) -> Input {
        let bits = HELD.into_iter().enumerate();
        let held = bits.filter(|(bit, _)| (self.keys >> bit) & 1 == 1);
        Input {
            held: held.map(|(_, button)| button).collect(),
            pressed: PRESSED[usize::from(self.keys >> HELD.len())],
            pointer: self.click,
        }
    }
}
