//! The size, colour and alignment of text.

use macroquad::color::Color;

/// How a piece of text looks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub(super) size: f32,
    pub(super) color: Color,
    /// The share of the text that lies to the left of its anchor.
    pub(super) align: f32,
}

impl Style {
    /// Text that starts at its anchor.
    pub const fn left(size: f32, color: Color) -> Self {
        Self { size, color, align: 0.0 }
    }

    /// Text that is centred on its anchor.
    pub const fn center(size: f32, color: Color) -> Self {
        Self { size, color, align: 0.5 }
    }

    /// Text that ends at its anchor.
    pub const fn right(size: f32, color: Color) -> Self {
        Self { size, color, align: 1.0 }
    }
}
