//! Bridge's colours.

use crate::bridge::Feedback;
use crate::ui::INK;
use crate::ui::shapes::rgb;
use macroquad::color::Color;

/// The sky.
pub const SKY: Color = rgb(28, 36, 56);
/// The river.
pub const WATER: Color = rgb(40, 92, 140);
/// The cliffs.
pub const CLIFF: Color = rgb(112, 92, 70);
/// The tray's bed, and writing on anything light.
pub const TRAY: Color = rgb(20, 26, 42);
/// A block in the tray.
pub const BLOCK: Color = rgb(70, 80, 120);
/// A piece on the bridge.
pub const PIECE: Color = rgb(196, 150, 96);
/// A piece that overshot.
pub const FALLING: Color = rgb(220, 80, 70);
/// The explorer, and the bars on the blocks.
pub const GOLD: Color = rgb(250, 200, 90);
/// The fog.
pub const FOG: Color = rgb(190, 200, 215);
/// A bridge that fits.
pub const SUCCESS: Color = rgb(130, 225, 150);

/// The colour of a message.
pub(crate) const fn of_feedback(feedback: Feedback) -> Color {
    match feedback {
        Feedback::Empty => INK,
        Feedback::Short(_) => rgb(160, 205, 255),
        Feedback::Over { .. } => rgb(255, 145, 130),
        Feedback::Exact => SUCCESS,
    }
}
