//! The scenery that checks are played on.

use games_inside_out::stealth::heist::Sentry;
use games_inside_out::stealth::{Area, Level, area};
use macroquad::math::{Vec2, vec2};

/// An endless floor with nothing on it but these crates.
pub fn floor(crates: &[Area]) -> Level {
    Level {
        walls: Vec::new(),
        crates: crates.to_vec(),
        shadows: Vec::new(),
        start: Vec2::ZERO,
        exit: area(5000, 5000, 1, 1),
        gem: vec2(-5000.0, 0.0),
        routes: Vec::new(),
    }
}

/// A calm guard at a post.
pub fn sentry(x: f32, y: f32) -> Sentry {
    Sentry::new(&[vec2(x, y)])
}

/// Equal, but for the rounding that another right answer may have.
pub fn is_about(found: f32, due: f32) -> bool {
    (found - due).abs() < 0.01
}

/// The same for two points.
pub fn is_near(found: Vec2, due: Vec2) -> bool {
    is_about(found.distance(due), 0.0)
}
