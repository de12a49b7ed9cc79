//! The colours of everything that is drawn, and not just a shape. Things look
//! as if they belong together when they are made of the same few.

use macroquad::color::Color;

/// The line round everything, and the darkest dark.
pub const OUTLINE: Color = Color::from_hex(0x1a1626);
/// The darkest blue-grey.
pub const NIGHT: Color = Color::from_hex(0x262b44);
/// A dark blue-grey.
pub const SLATE: Color = Color::from_hex(0x3f4a6b);
/// A middling blue-grey.
pub const STEEL: Color = Color::from_hex(0x6b7aa1);
/// A pale blue-grey.
pub const MIST: Color = Color::from_hex(0xa9b7d0);
/// The nearest to white.
pub const PAPER: Color = Color::from_hex(0xf4efe2);
/// A dark red.
pub const WINE: Color = Color::from_hex(0x6e2a3d);
/// Red.
pub const RED: Color = Color::from_hex(0xd1484a);
/// Orange.
pub const ORANGE: Color = Color::from_hex(0xee8a4a);
/// Yellow.
pub const GOLD: Color = Color::from_hex(0xfac85a);
/// A pale yellow.
pub const CREAM: Color = Color::from_hex(0xffecaa);
/// A dark brown.
pub const BARK: Color = Color::from_hex(0x54372e);
/// Brown.
pub const WOOD: Color = Color::from_hex(0x96603c);
/// A pale brown.
pub const SAND: Color = Color::from_hex(0xd9a868);
/// The palest brown.
pub const SKIN: Color = Color::from_hex(0xf2c29b);
/// A dark green.
pub const PINE: Color = Color::from_hex(0x1f5148);
/// Green.
pub const LEAF: Color = Color::from_hex(0x3f8f55);
/// A pale green.
pub const LIME: Color = Color::from_hex(0x8fcf62);
/// A dark blue.
pub const DEEP: Color = Color::from_hex(0x24528a);
/// Blue.
pub const BLUE: Color = Color::from_hex(0x3f8fd4);
/// A pale blue.
pub const SKY: Color = Color::from_hex(0x9ad8f5);
/// Purple.
pub const PLUM: Color = Color::from_hex(0x6a4a8c);
/// Pink.
pub const ROSE: Color = Color::from_hex(0xe58fa8);

/// The colour that is some `share` of the way from one to another.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    let between = |from: f32, to: f32| from + (to - from) * share;
    Color {
        r: between(from.r, to.r),
        g: between(from.g, to.g),
        b: between(from.b, to.b),
        a: between(from.a, to.a),
    }
}
