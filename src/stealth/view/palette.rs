//! Stealth's colours.

use crate::stealth::State;
use macroquad::color::Color;

/// Lit floor.
pub const FLOOR: Color = Color::from_hex(0x3a4054);
/// Dark floor.
pub const SHADOW: Color = Color::from_hex(0x1e212f);
/// Walls.
pub(crate) const WALL: Color = Color::from_hex(0x969cb4);
/// Crates.
pub const CRATE: Color = Color::from_hex(0xaa7846);
/// The exit.
pub const EXIT: Color = Color::from_hex(0x50c878);
/// The gem.
pub const GEM: Color = Color::from_hex(0xffd246);
/// The player in the light.
pub const PLAYER: Color = Color::from_hex(0x78c8ff);
/// The player in a shadow.
#[doc(hidden)]
pub const HIDDEN_PLAYER: Color = Color::from_hex(0x325a82);
/// A guard's body.
pub const GUARD: Color = Color::from_hex(0xe65a50);

/// The colour of a guard's cone, sign and meter.
pub const fn of_state(state: State) -> Color {
    match state {
        State::Patrol => Color::from_hex(0xffffc8),
        State::Suspicious => Color::from_hex(0xffc83c),
        State::Alert { .. } => Color::from_hex(0xff463c),
    }
}
