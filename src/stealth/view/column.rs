//! Where things lie on a phone that is held upright: the readings on top, then the
//! whole level, and under it a close-up if there is room.

use crate::basics::FIELD;
use crate::ui::{Frame, Upright};
use macroquad::math::{Rect, Vec2};

/// A corner of the classic level with no wall in it, and no reason to go there.
pub const HUD: Rect = Rect::new(17.0, 17.0, 108.0, 42.0);
/// The room for the readings and the buttons.
const TOP: f32 = 48.0;
/// Readings over a whole level.
pub const UPRIGHT: Upright =
    Upright { height: TOP + Upright::WHOLE.height, top: TOP, ..Upright::WHOLE };

/// Draws what is in the [`HUD`].
pub fn in_hud(frame: &Frame, draw: impl FnOnce(&Frame)) {
    frame.moved(HUD, Rect::new(4.0, 0.0, 122.0, TOP), draw);
}

/// What is left of the page under the level.
pub(crate) fn below(frame: &Frame) -> Rect {
    let top = UPRIGHT.height + 4.0;
    Rect::new(0.0, top, Upright::WIDTH, frame.page().h - top)
}

/// The part of the field round a point that fills `room`, at its own size. It
/// never goes below `bottom`.
#[doc(hidden)]
pub fn close_up(at: Vec2, room: Rect, bottom: f32) -> Rect {
    let size = room.size().min(Vec2::new(FIELD.x, bottom));
    let last = Vec2::new(FIELD.x, bottom) - size;
    let corner = (at - size / 2.0).min(last).max(Vec2::ZERO);
    Rect::new(corner.x, corner.y, size.x, size.y)
}
