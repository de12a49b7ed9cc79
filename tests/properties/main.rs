//! What must hold in every game, tried on many seeded random ones.

mod bodies;
mod building;
mod cone;
mod damage;
mod editor;
mod heist;
mod paths;
mod puzzles;
mod replays;
mod stuck;
mod visibility;

use games_inside_out::stealth::Level;
use games_inside_out::stealth::body::push_out;
use macroquad::math::{Vec2, vec2};
use proptest::prelude::*;

/// Whether a body of a guard's size could stand there.
fn is_open(point: Vec2, level: &Level) -> bool {
    let inside = point == point.clamp(Vec2::ZERO, vec2(640.0, 360.0));
    inside && !level.is_solid(point) && push_out(point, 10.0, level) == point
}

fn open_point() -> impl Strategy<Value = Vec2> {
    let level = Level::classic();
    (0.0_f32..640.0, 0.0_f32..360.0)
        .prop_map(Vec2::from)
        .prop_filter("in a wall", move |&point| is_open(point, &level))
        .no_shrink()
}
