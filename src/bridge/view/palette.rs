//! Bridge's colours.

use crate::bridge::Feedback;
use crate::ui::INK;
use macroquad::color::Color;

/// The sky.
pub const SKY: Color = Color::from_hex(0x1c2438);
/// The river.
pub const WATER: Color = Color::from_hex(0x285c8c);
/// The cliffs.
pub const CLIFF: Color = Color::from_hex(0x705c46);
/// The tray's bed, and writing on anything light.
pub const TRAY: Color = Color::from_hex(0x141a2a);
/// A block in the tray.
pub const BLOCK: Color = Color::from_hex(0x465078);
/// A piece on the bridge.
pub const PIECE: Color = Color::from_hex(0xc49660);
/// A piece that overshot.
pub const FALLING: Color = Color::from_hex(0xdc5046);
/// The explorer, and the bars on the blocks.
pub const GOLD: Color = Color::from_hex(0xfac85a);
/// The fog.
pub const FOG: Color = Color::from_hex(0xbec8d7);
/// A bridge that fits.
pub const SUCCESS: Color = Color::from_hex(0x82e196);

/// The colour of a message.
#[doc(hidden)]
pub const fn of_feedback(feedback: Feedback) -> Color {
    match feedback {
        Feedback::Empty => INK,
        Feedback::Short(_) => Color::from_hex(0xa0cdff),
        Feedback::Over { .. } => Color::from_hex(0xff9182),
        Feedback::Exact => SUCCESS,
    }
}
