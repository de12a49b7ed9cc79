//! One thing that happened in a run, as a replay keeps it.

use super::{Button, Buttons, Input};
use macroquad::math::Vec2;
use serde::{Deserialize, Serialize};

/// One thing that happened in a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Step {
    /// Some ticks in a row with the same [`Input`].
    Play {
        /// How many.
        ticks: u32,
        /// The buttons that are down.
        #[serde(default, skip_serializing_if = "Buttons::is_empty")]
        held: Buttons,
        /// The button that goes down, on each of these ticks.
        #[serde(skip_serializing_if = "Option::is_none")]
        pressed: Option<Button>,
        /// Where the pointer is.
        #[serde(skip_serializing_if = "Option::is_none")]
        pointer: Option<Vec2>,
    },
    /// A knob is turned.
    Knob {
        /// Its position in the panel, from 0.
        index: usize,
        /// Its new value, as the panel shows it. A switch is 0 or 1.
        value: f32,
    },
    /// The program starts again.
    Reset,
    /// Something reaches the program that no button could bring, such as a text.
    Message(String),
}

impl Step {
    /// The same input for some ticks.
    pub fn play(ticks: u32, input: Input) -> Self {
        let Input { held, pressed, pointer } = input;
        Self::Play { ticks, held, pressed, pointer }
    }
}
