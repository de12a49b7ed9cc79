//! The browser's gamepads. The other half is the page's `gamepad.js`.

use super::lean;
use crate::basics::GamepadButton::{self, *};
use crate::shell::page;
use macroquad::math::vec2;

/// Their numbers in the Gamepad API's standard layout.
const BUTTONS: [(u32, GamepadButton); 12] = [
    (0, South),
    (1, East),
    (2, West),
    (3, North),
    (4, LeftShoulder),
    (5, RightShoulder),
    (8, Select),
    (9, Start),
    (12, Up),
    (13, Down),
    (14, Left),
    (15, Right),
];

/// Those that the browser has been told of.
#[derive(Default)]
pub struct Devices {}

impl Devices {
    /// Adds the buttons that are down.
    pub fn read(&mut self, held: &mut Vec<GamepadButton>) {
        let pressed = page::gamepad_buttons();
        for (number, button) in BUTTONS {
            if pressed & (1 << number) != 0 {
                held.push(button);
            }
        }
        lean(vec2(page::gamepad_axis(0), page::gamepad_axis(1)), held);
    }
}
