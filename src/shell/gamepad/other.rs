//! Gamepads on Windows and macOS, where gilrs needs nothing installed.

use super::lean;
use crate::basics::GamepadButton::{self, *};
use gilrs::{Axis, Button, Gilrs};
use macroquad::math::vec2;

const BUTTONS: [(Button, GamepadButton); 12] = [
    (Button::South, South),
    (Button::East, East),
    (Button::West, West),
    (Button::North, North),
    (Button::LeftTrigger, LeftShoulder),
    (Button::RightTrigger, RightShoulder),
    (Button::Select, Select),
    (Button::Start, Start),
    (Button::DPadUp, Up),
    (Button::DPadDown, Down),
    (Button::DPadLeft, Left),
    (Button::DPadRight, Right),
];

/// The system's gamepads, if it has a way to tell of any.
pub struct Devices(Option<Gilrs>);

impl Default for Devices {
    fn default() -> Self {
        Self(Gilrs::new().ok())
    }
}

impl Devices {
    /// Adds the buttons that are down.
    pub fn read(&mut self, held: &mut Vec<GamepadButton>) {
        let Some(gilrs) = &mut self.0 else { return };
        // Taking its events is what brings it up to date.
        while gilrs.next_event().is_some() {}
        for (_, gamepad) in gilrs.gamepads() {
            for (theirs, ours) in BUTTONS {
                if gamepad.is_pressed(theirs) {
                    held.push(ours);
                }
            }
            let x = gamepad.value(Axis::LeftStickX);
            let y = gamepad.value(Axis::LeftStickY);
            lean(vec2(x, -y), held);
        }
    }
}
