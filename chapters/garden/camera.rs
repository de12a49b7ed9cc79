//! Which part of the world is on the screen.

use games_inside_out::shell::FIELD;
use games_inside_out::shell::palette::{OUTLINE, PAPER};
use games_inside_out::shell::shapes::{disc, line};
use macroquad::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point of the world that is in the middle of the screen.
    pub target: Vec2,
    /// How far ahead of the player it looks.
    pub lead: f32,
    /// How far that place can move before the camera does.
    pub slack: f32,
    /// The share of the way there that it goes in a tick.
    pub eagerness: f32,
    /// The way that the player has been going lately.
    pub trend: Vec2,
}

impl Camera {
    pub fn on(player: Vec2, world: Vec2) -> Self {
        let target = keep_inside(player, world);
        Self {
            target,
            lead: 110.0,
            slack: 30.0,
            eagerness: 0.06,
            trend: Vec2::ZERO,
        }
    }

    // #region follow
    /// `heading` is the way that the player is going, or zero.
    pub fn follow(&mut self, player: Vec2, heading: Vec2, world: Vec2) {
        self.trend = self.trend.lerp(heading, 0.02);
        let ahead = player + self.trend * self.lead;
        let wanted = self.target.clamp(ahead - self.slack, ahead + self.slack);
        let next = self.target.lerp(wanted, self.eagerness);
        self.target = keep_inside(next, world);
    }
    // #endregion
}

// #region keep-inside
/// The nearest target from which nothing outside the world is seen. A world that
/// is smaller than the screen goes in the middle of it.
pub fn keep_inside(target: Vec2, world: Vec2) -> Vec2 {
    let margin = FIELD.min(world) / 2.0;
    target.clamp(margin, world - margin)
}
// #endregion

// #region to-screen
/// Where on the screen a point of the world is, with `target` in the middle.
pub fn to_screen(point: Vec2, target: Vec2) -> Vec2 {
    point - target + FIELD / 2.0
}
// #endregion

/// If a point of the world is out of sight, draws an arrow to it at the edge.
pub fn point_at(point: Vec2, target: Vec2) {
    let place = to_screen(point, target);
    if place == place.clamp(Vec2::ZERO, FIELD) {
        return;
    }
    let edge = place.clamp(Vec2::splat(22.0), FIELD - 22.0);
    let way = (place - edge).normalize();
    let tip = edge + way * 14.0;
    let wing = way.perp() * 10.0;
    for (width, color) in [(8.0, OUTLINE), (4.0, PAPER)] {
        for end in [edge - way * 12.0, edge + wing, edge - wing] {
            line(tip, end, width, color);
            disc(end, width / 2.0, color);
        }
        disc(tip, width / 2.0, color);
    }
}
