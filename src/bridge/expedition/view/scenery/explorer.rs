//! The explorer, and the bird that rides on her hat.

use crate::ui::brush::{Brush, block, oval};
use crate::ui::palette::*;
use macroquad::math::{Vec2, vec2};

/// What she is up to. She is never cross, and never sad.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Waiting,
    /// Scratching her head.
    Wondering,
    /// With her legs so far into their swing, from −1 to 1.
    Walking(f32),
    Cheering,
}

/// With her feet at a point, looking right.
pub fn draw(feet: Vec2, mood: Mood, time: f32, brush: &mut Brush) {
    let (stride, hop) = match mood {
        Mood::Walking(swing) => (swing, 2.0 * swing.abs()),
        Mood::Cheering => (0.5, 9.0 * (time * 0.17).sin().abs()),
        Mood::Waiting | Mood::Wondering => (0.0, 0.0),
    };
    let hand = match mood {
        Mood::Waiting => vec2(3.0, -11.0),
        Mood::Wondering => vec2(-7.0 + (time * 0.35).sin(), -31.0),
        Mood::Walking(swing) => vec2(1.0 - 7.0 * swing, -12.0),
        Mood::Cheering => vec2(-12.0, -33.0),
    };
    let breath = vec2(0.0, 0.6 * (time * 0.06).sin());
    let tilt = if mood == Mood::Wondering { 0.22 } else { 0.0 };
    brush.at(feet - Vec2::Y * hop, 0.0, Vec2::splat(1.1), &|brush| {
        if mood == Mood::Cheering {
            draw_arm(vec2(14.0, -32.0), brush);
        }
        draw_body(stride, time, brush);
        brush.at(vec2(1.0, -29.0) + breath, tilt, Vec2::ONE, &|brush| {
            draw_head(mood, time, brush)
        });
        draw_arm(hand + breath, brush);
    });
}

fn draw_arm(hand: Vec2, brush: &mut Brush) {
    brush.inked(&[vec2(0.0, -18.5), hand], 1.7, GOLD);
    brush.inked(&[hand], 2.0, SAND);
}

fn draw_body(stride: f32, time: f32, brush: &mut Brush) {
    for side in [1.0, -1.0] {
        let ankle = vec2(side * (2.5 + 4.5 * stride), -2.6);
        brush.inked(&[vec2(side * 2.0, -10.0), ankle], 1.8, DEEP);
        brush.inked(&[ankle, ankle + Vec2::X * 2.5], 1.9, WOOD);
    }
    brush.inked(&block(-11.0, -19.0, 4.0, 7.0), 2.5, ORANGE);
    brush.inked(&[vec2(-10.0, -24.0)], 3.0, LEAF);
    brush.inked(&[vec2(0.0, -17.0), vec2(0.0, -13.0)], 5.2, GOLD);
    let flutter = vec2(-10.0, -17.0 + 1.5 * (time * 0.11).sin());
    brush.inked(&[vec2(-3.0, -21.5), flutter], 1.2, RED);
    brush.inked(&[vec2(-3.0, -21.5), vec2(4.0, -21.0)], 1.7, RED);
}

fn draw_head(mood: Mood, time: f32, brush: &mut Brush) {
    brush.inked(&[vec2(-5.0, 0.0), vec2(-8.5, 3.0)], 2.6, BARK);
    brush.inked(&[Vec2::ZERO], 7.0, SAND);
    let is_blinking = time % 200.0 > 192.0;
    let open = if is_blinking || mood == Mood::Cheering { 0.4 } else { 1.5 };
    for x in [0.8, 4.8] {
        brush.flat(&oval(vec2(x, -0.2), 1.0, open), 0.0, OUTLINE);
    }
    brush.flat(&[vec2(-1.8, 2.8)], 1.4, ROSE);
    let mouth = match mood {
        Mood::Wondering => oval(vec2(3.0, 3.9), 0.9, 0.9),
        Mood::Cheering => oval(vec2(3.0, 3.7), 2.0, 1.8),
        _ => oval(vec2(3.0, 3.7), 1.7, 0.6),
    };
    brush.flat(&mouth, 0.0, WINE);
    brush.inked(&oval(vec2(0.0, -6.5), 6.8, 4.5), 0.0, CREAM);
    brush.flat(&block(-6.6, -7.2, 13.2, 2.0), 0.0, RED);
    brush.inked(&[vec2(-9.5, -4.2), vec2(10.5, -4.2)], 1.0, CREAM);
    let flight = if mood == Mood::Cheering { 6.0 } else { 0.0 };
    let flap = flight * (time * 0.7).sin() * 0.7;
    let bird = vec2(0.0, -14.0 - flight);
    brush.inked(
        &[vec2(2.0, -1.0), vec2(6.0, 0.0), vec2(2.0, 1.0)].map(|it| bird + it),
        0.0,
        ORANGE,
    );
    brush.inked(&[bird], 2.8, SKY);
    brush.inked(
        &[bird - Vec2::X * 1.5, bird + vec2(-4.5, flap - 0.5)],
        0.9,
        BLUE,
    );
    brush.flat(&[bird + vec2(1.1, -0.7)], 0.6, OUTLINE);
}
