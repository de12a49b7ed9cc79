//! Which part of a level is on the desk.

use crate::stealth::heist::view::scenery::camera::View;
use macroquad::math::{Rect, Vec2};

/// The part of the field that the buttons leave.
pub const FLOOR: Rect = Rect::new(58.0, 40.0, 524.0, 276.0);
/// How large things are when it is close. They are larger than in the game, for
/// a finger's sake.
const CLOSE: f32 = 1.5;

/// Far enough to see all of a level, or else close to a point of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens(pub Option<Vec2>);

impl Lens {
    /// For a level of some size.
    pub fn view(self, size: Vec2) -> View {
        let shown = size - Vec2::Y * 24.0;
        let (middle, zoom) = match self.0 {
            None => (shown / 2.0, (FLOOR.size() / shown).min_element()),
            Some(middle) => {
                let half = FLOOR.size() / CLOSE / 2.0;
                (middle.clamp(half, shown - half), CLOSE)
            }
        };
        View { corner: middle - FLOOR.center() / zoom, zoom }
    }

    /// The same, moved over the building if it is close.
    pub fn moved(self, by: Vec2, size: Vec2) -> Self {
        let middle = self.view(size).to_building(FLOOR.center());
        Self(self.0.map(|_| middle + by))
    }

    /// The same, moved no more than it takes to show a point.
    pub fn showing(self, point: Vec2, size: Vec2) -> Self {
        let view = self.view(size);
        let least = view.to_building(FLOOR.point() + 30.0);
        let most = view.to_building(FLOOR.point() + FLOOR.size() - 30.0);
        self.moved(point - point.clamp(least, most), size)
    }
}
