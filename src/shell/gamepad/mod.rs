//! Gamepads, which macroquad does not read. All that are plugged in count as one.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(any(target_arch = "wasm32", target_os = "linux")))]
mod other;

use crate::basics::{Event, GamepadButton};
#[cfg(target_arch = "wasm32")]
pub use browser::Devices;
#[cfg(target_os = "linux")]
pub use linux::Devices;
use macroquad::math::Vec2;
#[cfg(not(any(target_arch = "wasm32", target_os = "linux")))]
pub use other::Devices;

/// How far a stick must lean before it counts, out of 1.
const DEAD_ZONE: f32 = 0.35;
/// The sine of a sixteenth of a turn: it gives eight directions equal shares.
const SIDEWAYS: f32 = 0.383;

/// Turns what the gamepads are doing into what has changed.
pub struct Gamepads {
    devices: Devices,
    held: Vec<GamepadButton>,
}

impl Gamepads {
    /// Those of these devices.
    pub fn new(devices: Devices) -> Self {
        Self { devices, held: Vec::new() }
    }

    /// What has gone down or come up since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        let mut held = Vec::new();
        self.devices.read(&mut held);
        let mut events = Vec::new();
        for &button in self.held.iter().filter(|it| !held.contains(it)) {
            events.push(Event::GamepadUp(button));
        }
        for &button in held.iter().filter(|it| !self.held.contains(it)) {
            events.push(Event::GamepadDown(button));
        }
        self.held = held;
        events
    }
}

/// Adds the directions that a stick leans in. Its y runs down.
fn lean(stick: Vec2, held: &mut Vec<GamepadButton>) {
    if stick.length() < DEAD_ZONE {
        return;
    }
    let way = stick.normalize();
    for (share, button) in [
        (-way.x, GamepadButton::Left),
        (way.x, GamepadButton::Right),
        (-way.y, GamepadButton::Up),
        (way.y, GamepadButton::Down),
    ] {
        if share > SIDEWAYS && !held.contains(&button) {
            held.push(button);
        }
    }
}
