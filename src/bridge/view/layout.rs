//! Where numbers become lengths, and where things lie on the field. The
//! picture and the pointer both ask here, so they cannot disagree.

use crate::basics::{FIELD, Input};
use crate::bridge::{Feedback, Round};
use crate::ui::shapes::around;
use macroquad::math::{Rect, Vec2, vec2};

// #region unit
/// How many pixels long the number 1 is.
pub const UNIT: f32 = 24.0;
/// Where the near cliff ends and the gap begins.
pub const EDGE: f32 = 80.0;
/// The height of the cliffs' top, and of the bridge's.
pub const DECK: f32 = 180.0;
// #endregion

/// How thick a piece is.
pub const THICKNESS: f32 = 22.0;
/// Where the world ends and the tray begins.
pub const TRAY: f32 = 278.0;
/// The undo button, on the face of the near cliff.
pub const UNDO: Rect = Rect::new(8.0, 208.0, 64.0, 62.0);
/// The middle of the pause menu's button, beside the last slot.
#[doc(hidden)]
pub const MENU: Vec2 = vec2(627.0, 346.0);

// #region scale
/// A way of turning numbers into places across the gap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// The pixels in a unit.
    pub unit: f32,
}

impl Scale {
    /// Where you are after walking so many units from the edge.
    pub fn x(self, units: f32) -> f32 {
        EDGE + units * self.unit
    }

    /// The place of a piece that starts so many units from the edge.
    pub fn piece(self, start: u32, length: u32) -> Rect {
        let width = length as f32 * self.unit;
        Rect::new(self.x(start as f32), DECK, width, THICKNESS)
    }
}
// #endregion

impl Scale {
    // #region fitting
    /// The usual scale, or a smaller one if `length` would leave the field.
    pub fn fitting(length: u32) -> Self {
        let room = FIELD.x - EDGE - 8.0;
        Self { unit: UNIT.min(room / length.max(1) as f32) }
    }
    // #endregion
}

impl Round {
    // #region round-scale
    /// The scale at which the bridge, and any overshoot, can be seen whole.
    pub fn scale(&self) -> Scale {
        match self.feedback {
            Feedback::Over { block, .. } => {
                Scale::fitting(self.bridge.length() + block)
            }
            _ => Scale::fitting(self.bridge.length()),
        }
    }
    // #endregion
}

// #region slot
/// The place of a block in the tray.
pub fn slot(block: usize) -> Rect {
    Rect::new(28.0 + 100.0 * block as f32, 288.0, 80.0, 58.0)
}
// #endregion

// #region chosen-block
/// The block that the player has just chosen, of the `count` in the tray.
pub fn chosen_block(input: &Input, count: usize) -> Option<usize> {
    match input.click() {
        Some(at) => (0..count).find(|&block| slot(block).contains(at)),
        None => input.digit().filter(|&block| block < count),
    }
}
// #endregion

/// The pixels in a unit of the bar on a block.
const BAR_UNIT: f32 = 8.0;

/// The bar on a block, which is the plank that leaves for the bridge.
pub(super) fn bar(block: usize, length: u32) -> Rect {
    let center = slot(block).center() + vec2(0.0, 19.0);
    around(center, length as f32 * BAR_UNIT, 7.0)
}
