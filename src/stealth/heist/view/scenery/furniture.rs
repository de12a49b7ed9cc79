//! What a crate is in each place, and the lamps and the way out.

use crate::stealth::Area;
use crate::stealth::heist::{Heist, Lamp, Place};
use crate::stealth::view::rect_of;
use crate::ui::brush::{Brush, block, corners, oval};
use crate::ui::palette::*;
use crate::ui::shapes::Grow;
use macroquad::math::{Rect, Vec2, vec2};

/// The side of the square that an ornament is drawn for.
const ORNAMENT: f32 = 26.0;

pub fn draw(heist: &Heist, brush: &mut Brush) {
    let plan = &heist.job.plan;
    for one in &plan.level.crates {
        let rect = rect_of(one);
        let beside = corners(rect.grow(2.0));
        let lights = beside.map(|at| heist.lighting.at(at, &plan.level));
        brush.light = 0.5 + 0.5 * lights.into_iter().fold(0.0, f32::max);
        draw_piece(plan.setting.place, rect, brush);
    }
    brush.light = 1.0;
    for lamp in &heist.lighting.lamps {
        brush.at(lamp.at, 0.0, Vec2::ONE, &|brush| draw_lamp(lamp, brush));
    }
}

/// A box that fills the whole area, with as many ornaments as fit on it.
fn draw_piece(place: Place, rect: Rect, brush: &mut Brush) {
    let color = match place {
        Place::Warehouse => mix(WOOD, SAND, 0.5),
        Place::Barracks => SAND,
        Place::Gallery => MIST,
        Place::Hotel => mix(ORANGE, WOOD, 0.5),
        Place::Bank => mix(MIST, STEEL, 0.4),
        Place::Museum => WOOD,
        Place::Palace => PAPER,
    };
    brush.inked(&corners(rect), 0.0, mix(color, OUTLINE, 0.4));
    let top = Rect { h: rect.h - (rect.h / 4.0).min(6.0), ..rect };
    brush.flat(&corners(top), 0.0, color);
    let count = (rect.size() / ORNAMENT).floor();
    for row in 0..count.y as u32 {
        for column in 0..count.x as u32 {
            let cell = top.size() / count;
            let corner = top.point() + vec2(column as f32, row as f32) * cell;
            let is_other = (row + column + rect.x as u32 / 10) % 2 == 1;
            brush.at(
                corner + cell / 2.0,
                0.0,
                Vec2::ONE,
                &|brush| match place {
                    Place::Warehouse => draw_lid(cell / 2.0 - 2.5, brush),
                    Place::Barracks => draw_papers(is_other, brush),
                    Place::Gallery => draw_vase(is_other, brush),
                    Place::Hotel => draw_palm(brush),
                    Place::Bank => draw_gold(brush),
                    Place::Museum => draw_bones(is_other, brush),
                    Place::Palace if is_other => draw_vase(true, brush),
                    Place::Palace => draw_feast(brush),
                },
            );
        }
    }
}

fn draw_lid(half: Vec2, brush: &mut Brush) {
    let lid = block(-half.x, -half.y, 2.0 * half.x, 2.0 * half.y);
    brush.flat(&lid, 0.0, WOOD);
    for plank in [-0.5, 0.0, 0.5] {
        let joint = block(-half.x, plank * half.y, 2.0 * half.x, 0.7);
        brush.flat(&joint, 0.0, BARK);
    }
    brush.flat(&[lid[3], lid[1]], 1.9, mix(WOOD, SAND, 0.5));
    for nail in lid {
        brush.flat(&[nail], 0.8, BARK);
    }
}

fn draw_papers(has_cards: bool, brush: &mut Brush) {
    brush.at(vec2(-4.0, 0.0), -0.2, Vec2::ONE, &|brush| {
        brush.inked(&block(-5.0, -6.0, 10.0, 12.0), 0.0, PAPER);
        if has_cards {
            return brush.flat(&oval(Vec2::ZERO, 2.2, 3.0), 0.0, RED);
        }
        for y in [-3.5, -0.5, 2.5] {
            brush.flat(&block(-3.0, y, 6.0, 0.8), 0.0, STEEL);
        }
    });
    brush.inked(&[vec2(8.0, -2.0), vec2(8.0, 1.0)], 3.0, BLUE);
    brush.flat(&oval(vec2(8.0, -2.4), 2.2, 1.6), 0.0, BARK);
}

fn draw_vase(is_blue: bool, brush: &mut Brush) {
    let color = if is_blue { BLUE } else { ORANGE };
    brush.flat(&oval(vec2(2.0, 7.0), 8.0, 3.0), 0.0, OUTLINE.with_alpha(0.25));
    let neck = [vec2(-4.0, -10.0), vec2(4.0, -10.0), vec2(0.0, 0.0)];
    brush.inked(&neck, 0.6, color);
    brush.inked(&oval(vec2(0.0, 1.5), 6.5, 6.5), 0.0, color);
    brush.flat(&block(-6.3, 0.5, 12.6, 2.0), 0.0, CREAM);
    brush.flat(&[vec2(-2.8, -2.0)], 1.1, PAPER);
}

fn draw_palm(brush: &mut Brush) {
    brush.flat(&block(-11.0, -8.5, 22.0, 17.0), 0.0, BARK);
    for leaf in 0..7_u8 {
        let color = if leaf % 2 == 0 { LEAF } else { LIME };
        brush.at(Vec2::ZERO, f32::from(leaf) * 2.7, Vec2::ONE, &|brush| {
            brush.inked(&oval(vec2(6.0, 0.0), 6.0, 2.6), 0.0, color);
        });
    }
}

fn draw_gold(brush: &mut Brush) {
    for (x, y) in [(-6.0, 5.0), (6.0, 5.0), (0.0, -1.5)] {
        let bar = [(-3.5, -3.0), (3.5, -3.0), (5.5, 2.5), (-5.5, 2.5)];
        brush.inked(
            &bar.map(|(across, down)| vec2(x + across, y + down)),
            0.0,
            GOLD,
        );
        brush.flat(&block(x - 3.5, y - 3.0, 7.0, 1.8), 0.0, CREAM);
    }
}

fn draw_bones(is_skull: bool, brush: &mut Brush) {
    brush.flat(&block(-12.0, -9.0, 24.0, 18.0), 0.0, DEEP);
    if is_skull {
        brush.inked(&[vec2(-2.0, 1.5), vec2(7.0, 2.5)], 2.6, PAPER);
        brush.inked(&[vec2(-3.5, -1.0)], 4.6, PAPER);
        brush.flat(&[vec2(-2.5, -1.5)], 1.6, OUTLINE);
    } else {
        for x in [-6.0, -2.0, 2.0, 6.0] {
            brush.flat(&[vec2(x, -4.5), vec2(x - 1.0, 4.5)], 0.9, PAPER);
        }
        brush.flat(&[vec2(-9.0, 0.0), vec2(9.0, 0.0)], 1.1, PAPER);
    }
    let glint = [vec2(-12.0, -9.0), vec2(-2.0, -9.0), vec2(-12.0, 3.0)];
    brush.flat(&glint, 0.0, SKY.with_alpha(0.35));
}

fn draw_feast(brush: &mut Brush) {
    brush.inked(&oval(vec2(0.0, 2.5), 9.5, 5.0), 0.0, MIST);
    for (x, y, color) in [(0.0, -2.5, PLUM), (-3.5, 1.0, RED), (3.5, 1.0, LIME)]
    {
        brush.inked(&[vec2(x, y)], 2.8, color);
    }
}

/// It is slender, since bodies and sight pass through it.
fn draw_lamp(lamp: &Lamp, brush: &mut Brush) {
    let shade = [(-3.0, -11.0), (3.0, -11.0), (6.0, -3.0), (-6.0, -3.0)];
    if lamp.lit {
        for radius in [16.0, 11.0] {
            brush.flat(&[vec2(0.0, -6.0)], radius, CREAM.with_alpha(0.2));
        }
    }
    brush.inked(&oval(vec2(0.0, 6.0), 3.6, 1.4), 0.0, SAND);
    brush.inked(&[vec2(0.0, -3.0), vec2(0.0, 5.0)], 0.6, SAND);
    let color = if lamp.lit { CREAM } else { STEEL };
    brush.inked(&shade.map(Vec2::from), 0.3, color);
}

/// Steps that lead down and out, in the green of their own light.
pub fn draw_exit(exit: &Area, brush: &mut Brush) {
    let rect = rect_of(exit);
    brush.flat(&corners(rect), 1.5, LIME);
    let steps = (rect.h / 8.0).ceil();
    for step in 0..steps as u32 {
        let share = step as f32 / steps;
        let tread =
            Rect { y: rect.y + rect.h * share, h: rect.h / steps, ..rect };
        let color = mix(PINE, LEAF, share);
        brush.wash(tread, mix(color, OUTLINE, 0.4), color);
    }
}
