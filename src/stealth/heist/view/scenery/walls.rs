//! Walls. Each has a top and a front, and both lie inside the area that the rules
//! know, so nothing is hidden behind one.

use crate::stealth::heist::{Place, Plan};
use crate::stealth::view::rect_of;
use crate::ui::brush::{Brush, block, corners};
use crate::ui::palette::*;
use crate::ui::shapes::Grow;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

pub use super::floors::color as floor_color;

/// The height of a wall's front.
const FRONT: f32 = 8.0;

/// Of a wall's top, and of its front.
pub fn colors(place: Place) -> (Color, Color) {
    match place {
        Place::Warehouse => (mix(MIST, STEEL, 0.3), mix(WINE, ORANGE, 0.35)),
        Place::Barracks => (mix(SAND, MIST, 0.5), mix(PINE, LEAF, 0.4)),
        Place::Gallery => (mix(MIST, STEEL, 0.4), mix(WINE, PLUM, 0.3)),
        Place::Hotel => (mix(SKIN, MIST, 0.35), WOOD),
        Place::Bank => (MIST, SLATE),
        Place::Museum => (mix(MIST, SAND, 0.3), mix(SLATE, WOOD, 0.5)),
        Place::Palace => (mix(MIST, ROSE, 0.25), DEEP),
    }
}

/// In coats, so that walls which touch have no line between them.
pub fn draw(plan: &Plan, brush: &mut Brush) {
    let place = plan.setting.place;
    let (top, front) = colors(place);
    let walls: Vec<Rect> = plan.level.walls.iter().map(rect_of).collect();
    for &wall in &walls {
        brush.inked(&corners(wall), 0.0, OUTLINE);
    }
    brush.light = 0.7 + 0.3 * plan.lighting.ambient;
    for &wall in &walls {
        brush.flat(&corners(wall), 0.0, front);
        draw_front(place, wall, brush);
    }
    let tops = walls.iter().map(|&wall| top_of(wall, plan));
    for rect in tops.clone() {
        brush.flat(&corners(rect), 0.0, mix(top, PAPER, 0.45));
    }
    for rect in tops {
        brush.flat(
            &corners(rect.grow(-0.5).offset(Vec2::splat(0.5))),
            0.0,
            top,
        );
        if rect.size().min_element() > 40.0 {
            brush.flat(&corners(rect.grow(-10.0)), 0.0, mix(top, SLATE, 0.55));
        }
    }
    brush.light = 1.0;
}

/// It stops short of its own front, and runs over that of a wall which it joins.
fn top_of(wall: Rect, plan: &Plan) -> Rect {
    let is_joined = |y: f32| {
        let ends = [wall.left() + 0.5, wall.right() - 0.5].map(|x| vec2(x, y));
        let mut walls = plan.level.walls.iter();
        walls.any(|it| it.contains(ends[0]) && it.contains(ends[1]))
    };
    let has_front =
        wall.bottom() < plan.size.y && !is_joined(wall.bottom() + 0.5);
    let front = if has_front { FRONT.min(wall.h * 0.7) } else { 0.0 };
    let join = if is_joined(wall.y - FRONT) { FRONT } else { 0.0 };
    Rect { y: wall.y - join, h: wall.h + join - front, ..wall }
}

/// Bricks, panels or pictures, along the foot of a wall.
fn draw_front(place: Place, wall: Rect, brush: &mut Brush) {
    if wall.h < FRONT {
        return;
    }
    let joint = OUTLINE.with_alpha(0.35);
    let y = wall.bottom() - FRONT;
    let count = (wall.w / 11.0).floor();
    for index in 0..count as usize {
        let x = wall.x + wall.w * index as f32 / count;
        match place {
            Place::Warehouse | Place::Museum => {
                brush.flat(&block(x, y + 3.7, wall.w / count, 0.6), 0.0, joint);
                brush.flat(&block(x, y, 0.6, 4.0), 0.0, joint);
                brush.flat(&block(x + 5.5, y + 4.0, 0.6, 4.0), 0.0, joint);
            }
            Place::Gallery | Place::Palace if index % 4 == 2 => {
                let paint = [SKY, ROSE, LIME, ORANGE, BLUE][index % 5];
                brush.flat(&block(x - 2.0, y + 1.0, 12.0, 6.0), 0.0, GOLD);
                brush.flat(&block(x - 1.0, y + 2.0, 10.0, 4.0), 0.0, paint);
                brush.flat(&[vec2(x + 6.0, y + 4.0)], 1.2, PAPER);
            }
            Place::Gallery => {}
            _ => brush.flat(&block(x + 2.0, y + 2.0, 7.0, 4.0), 0.0, joint),
        }
    }
}
