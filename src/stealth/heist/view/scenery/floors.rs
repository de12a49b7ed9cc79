//! Each place's floor. Nothing on one has an outline: that is how a player tells
//! what can be walked over from what is in the way.

use crate::basics::Dice;
use crate::stealth::heist::{Place, Plan};
use crate::stealth::view::rect_of;
use crate::ui::brush::{Brush, block, corners, oval};
use crate::ui::palette::*;
use crate::ui::shapes::{Grow, around};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

/// The colour that a floor has from afar.
pub fn color(place: Place) -> Color {
    match place {
        Place::Warehouse => mix(SLATE, STEEL, 0.35),
        Place::Barracks => mix(BARK, WOOD, 0.5),
        Place::Gallery => mix(WOOD, SAND, 0.25),
        Place::Hotel => mix(PINE, STEEL, 0.3),
        Place::Bank => mix(DEEP, STEEL, 0.7),
        Place::Museum => mix(STEEL, SAND, 0.4),
        Place::Palace => mix(PLUM, MIST, 0.4),
    }
}

pub fn draw(plan: &Plan, brush: &mut Brush) {
    let place = plan.setting.place;
    let base = color(place);
    let all = block(0.0, 0.0, plan.size.x, plan.size.y);
    brush.flat(&all, 0.0, mix(base, OUTLINE, 0.3));
    let tile = match place {
        Place::Warehouse => vec2(77.0, 52.0),
        Place::Barracks => vec2(72.0, 12.0),
        Place::Gallery | Place::Hotel | Place::Bank => Vec2::splat(24.0),
        Place::Museum => vec2(44.0, 26.0),
        Place::Palace => Vec2::splat(36.0),
    };
    let is_staggered = matches!(place, Place::Barracks | Place::Museum);
    let mut dice = Dice::new(place as u64);
    let count = (plan.size / tile).ceil().as_uvec2();
    for row in 0..count.y {
        let shift = if is_staggered { (row * 3 % 7) as f32 / 7.0 } else { 0.0 };
        for column in 0..=count.x {
            let corner = 12.0 + vec2(column as f32 - shift, row as f32) * tile;
            let rect = Rect::new(corner.x, corner.y, tile.x, tile.y).grow(-0.5);
            let color = mix(base, OUTLINE, 0.025 * dice.roll(0..=4) as f32);
            let is_odd = (row + column) % 2 == 1;
            draw_tile(place, rect, color, is_odd, &mut dice, brush);
        }
    }
    for rug in &plan.setting.rugs {
        draw_rug(place, rect_of(rug), brush);
    }
    for solid in plan.level.solids() {
        let shade = rect_of(solid).offset(vec2(1.5, 2.0));
        brush.flat(&corners(shade), 1.0, OUTLINE.with_alpha(0.25));
    }
}

fn draw_tile(
    place: Place,
    tile: Rect,
    color: Color,
    is_odd: bool,
    dice: &mut Dice,
    brush: &mut Brush,
) {
    let dark = mix(color, OUTLINE, 0.22);
    let pale = mix(color, PAPER, 0.12);
    brush.flat(&corners(tile), 0.0, color);
    match place {
        Place::Warehouse | Place::Museum => draw_wear(tile, dark, dice, brush),
        Place::Barracks => {
            let grain = tile.point() + vec2(dice.roll(8..=40) as f32, 4.0);
            brush.flat(&[grain, grain + Vec2::X * 20.0], 0.35, dark);
            for y in [tile.y + 3.0, tile.bottom() - 3.0] {
                brush.flat(&[vec2(tile.x + 3.0, y)], 0.6, dark);
            }
        }
        Place::Gallery => {
            let along = if is_odd { Vec2::X } else { Vec2::Y };
            for side in [-4.0, 4.0] {
                let middle = tile.center() + along.perp() * side;
                let ends = [middle - along * 11.5, middle + along * 11.5];
                brush.flat(&ends, 0.35, dark);
            }
        }
        Place::Hotel if is_odd => brush.flat(&corners(tile), 0.0, dark),
        Place::Hotel => {}
        Place::Bank => {
            for rivet in corners(tile.grow(-3.0)) {
                brush.flat(&[rivet], 0.8, pale);
            }
        }
        Place::Palace => {
            let inlay = if is_odd { pale } else { dark };
            brush.flat(&diamond(tile.center(), Vec2::splat(17.0)), 0.0, inlay);
            brush.flat(&diamond(tile.center(), Vec2::splat(4.0)), 0.0, color);
        }
    }
}

/// A crack, a stain, or nothing.
fn draw_wear(tile: Rect, color: Color, dice: &mut Dice, brush: &mut Brush) {
    let mut at = tile.center() + vec2(dice.roll(0..=16) as f32 - 12.0, -8.0);
    match dice.roll(0..=6) {
        0 => {
            for _ in 0..4 {
                let next = at + vec2(dice.roll(0..=9) as f32 - 3.0, 4.0);
                brush.flat(&[at, next], 0.4, color);
                at = next;
            }
        }
        1 => {
            let stain = color.with_alpha(0.45);
            brush.flat(&oval(at + 6.0, 8.0, 4.0), 0.0, stain);
            brush.flat(&oval(at + vec2(17.0, 10.0), 2.5, 1.5), 0.0, stain);
        }
        _ => {}
    }
}

fn diamond(middle: Vec2, half: Vec2) -> [Vec2; 4] {
    [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| middle + way * half)
}

fn draw_rug(place: Place, rug: Rect, brush: &mut Brush) {
    let (wool, thread) = match place {
        Place::Warehouse => return draw_bay(rug, brush),
        Place::Barracks => (PINE, SAND),
        Place::Gallery => (DEEP, MIST),
        Place::Bank => (mix(PINE, LEAF, 0.4), GOLD),
        Place::Hotel | Place::Museum | Place::Palace => {
            (mix(WINE, RED, 0.2), GOLD)
        }
    };
    // A rug is not much darker than the floor, or it would seem to hide someone.
    let wool = mix(wool, color(place), 0.2);
    let thread = mix(wool, thread, 0.5);
    brush.flat(&corners(rug), 0.0, wool);
    if rug.size().min_element() < 20.0 {
        return;
    }
    brush.flat(&corners(rug.grow(-3.0)), 0.0, thread);
    brush.flat(&corners(rug.grow(-4.5)), 0.0, wool);
    let count = (rug.grow(-5.0).size() / 26.0).floor().max(Vec2::ONE);
    let pitch = rug.grow(-5.0).size() / count;
    for row in 0..count.y as u32 {
        for column in 0..count.x as u32 {
            let cell = vec2(column as f32, row as f32) + 0.5;
            let middle = rug.point() + 5.0 + cell * pitch;
            brush.flat(&diamond(middle, Vec2::splat(5.0)), 0.0, thread);
            brush.flat(&diamond(middle, Vec2::splat(3.0)), 0.0, wool);
        }
    }
}

/// A warehouse has no rugs, but it has bays painted on its floor.
fn draw_bay(bay: Rect, brush: &mut Brush) {
    let paint = GOLD.with_alpha(0.4);
    let [first, second, third, fourth] = corners(bay);
    for (from, to) in
        [(first, second), (second, third), (third, fourth), (fourth, first)]
    {
        let dashes = (from.distance(to) / 14.0).ceil();
        let size = (to - from).abs() / dashes * 0.5 + 2.5;
        for dash in 0..dashes as u32 {
            let middle = from.lerp(to, (dash as f32 + 0.5) / dashes);
            brush.flat(&corners(around(middle, size.x, size.y)), 0.0, paint);
        }
    }
}
