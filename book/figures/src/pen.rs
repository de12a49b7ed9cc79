//! How a shape or a word is drawn.
//!
//! A still has the colours below, on its own dark card. In a page,
//! `book/theme/figure.css` gives each name the colour that suits the theme.

/// A colour, and a way to use it. Each starts as a plain line, or as text that
/// is centred on its point.
#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    pub(crate) name: &'static str,
    pub(crate) color: u32,
    pub(crate) width: f32,
    pub(crate) is_dashed: bool,
    /// How opaque the inside is, from 0 to 1.
    pub(crate) fill: f32,
    pub(crate) size: f32,
    /// How much of a text lies to the left of its point, from 0 to 1.
    pub(crate) anchor: f32,
}

const fn pen(name: &'static str, color: u32) -> Pen {
    Pen {
        name,
        color,
        width: 1.5,
        is_dashed: false,
        fill: 0.0,
        size: 14.0,
        anchor: 0.5,
    }
}

/// Words, and whatever has no colour of its own.
pub const INK: Pen = pen("ink", 0xe8ecf8);
/// Walls, axes and lesser words.
pub const GREY: Pen = pen("grey", 0xa9b2cc);
/// Rulings, and what is out of play. Too faint for words.
pub const FAINT: Pen = pen("faint", 0x414a63);
/// The card itself: for words on a solid shape, or to cover something.
pub const PAPER: Pen = pen("paper", 0x161b26);
/// Darkness, in either theme.
pub const SHADE: Pen = pen("shade", 0x000000);
/// Guards, and what is wrong.
pub const RED: Pen = pen("red", 0xff8076);
/// The player.
pub const BLUE: Pen = pen("blue", 0x78c8ff);
/// Light, sight and the gem.
pub const YELLOW: Pen = pen("yellow", 0xffd246);
/// The exit, and what is right.
pub const GREEN: Pen = pen("green", 0x6fdc96);
/// Crates and planks.
pub const BROWN: Pen = pen("brown", 0xd9a066);
/// With `TEAL`, for a pair of things that have no colour in the games.
pub const PINK: Pen = pen("pink", 0xff9ad5);
/// The other of that pair.
pub const TEAL: Pen = pen("teal", 0x6fe3d2);

/// Those that a sentence can name.
pub(crate) const FOR_WORDS: [Pen; 9] =
    [INK, GREY, RED, BLUE, YELLOW, GREEN, BROWN, PINK, TEAL];

impl Pen {
    /// A colour of a game's own art, which is the same in every theme.
    pub const fn own([red, green, blue]: [u8; 3]) -> Self {
        pen("own", u32::from_be_bytes([0, red, green, blue])).solid()
    }

    /// Its colour, as SVG takes it.
    pub(crate) fn hex(self) -> String {
        format!("#{:06x}", self.color)
    }

    /// A line of some width, in units of the picture.
    pub const fn wide(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// A hairline.
    pub const fn thin(self) -> Self {
        self.wide(0.75)
    }

    /// A line that stands out.
    pub const fn thick(self) -> Self {
        self.wide(3.0)
    }

    /// A broken line.
    pub const fn dashed(self) -> Self {
        Self { is_dashed: true, ..self }
    }

    /// The inside alone, as opaque as `fill` says, from 0 to 1.
    pub const fn wash(self, fill: f32) -> Self {
        Self { fill, width: 0.0, ..self }
    }

    /// The inside alone, in full.
    pub const fn solid(self) -> Self {
        self.wash(1.0)
    }

    /// A pale inside, as well as the line.
    pub const fn tinted(self) -> Self {
        Self { fill: 0.2, ..self }
    }

    /// Text that starts at its point.
    pub const fn left(self) -> Self {
        Self { anchor: 0.0, ..self }
    }

    /// Text that ends at its point.
    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// The smallest text that a phone can show.
    pub const fn small(self) -> Self {
        Self { size: 12.0, ..self }
    }

    /// Text for the one number that matters.
    pub const fn big(self) -> Self {
        Self { size: 22.0, ..self }
    }
}
