//! The colours that every program shares.

use macroquad::color::Color;

/// Behind everything: the bars of the letterbox, and the panel.
pub const BACKDROP: Color = Color::from_hex(0x12151f);
/// A card of readings laid over or beside an experiment.
pub const CARD: Color = Color::from_hex(0x1d2232);
/// Tracks, rules and whatever is switched off.
pub const FAINT: Color = Color::from_hex(0x3b435e);
/// Text that matters.
pub const INK: Color = Color::from_hex(0xe8ecf8);
/// Text that explains it.
pub const SOFT_INK: Color = Color::from_hex(0xa9b2cc);
/// What can be moved, or is switched on.
pub const ACCENT: Color = Color::from_hex(0x78c8ff);
