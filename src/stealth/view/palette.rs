//! Stealth's colours.

use crate::stealth::State;
use crate::ui::shapes::rgb;
use macroquad::color::Color;

/// Lit floor.
pub const FLOOR: Color = rgb(58, 64, 84);
/// Dark floor.
pub const SHADOW: Color = rgb(30, 33, 47);
/// Walls.
pub(crate) const WALL: Color = rgb(150, 156, 180);
/// Crates.
pub const CRATE: Color = rgb(170, 120, 70);
/// The exit.
pub const EXIT: Color = rgb(80, 200, 120);
/// The gem.
pub const GEM: Color = rgb(255, 210, 70);
/// The player in the light.
pub const PLAYER: Color = rgb(120, 200, 255);
/// The player in a shadow.
pub(crate) const HIDDEN_PLAYER: Color = rgb(50, 90, 130);
/// A guard's body.
pub const GUARD: Color = rgb(230, 90, 80);

/// The colour of a guard's cone, sign and meter.
pub const fn of_state(state: State) -> Color {
    match state {
        State::Patrol => rgb(255, 255, 200),
        State::Suspicious => rgb(255, 200, 60),
        State::Alert { .. } => rgb(255, 70, 60),
    }
}
