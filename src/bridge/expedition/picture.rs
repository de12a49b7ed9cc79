//! The picture beside each name, for a child who cannot yet pick hers out.

use macroquad::math::{Vec2, vec2};
use std::f32::consts::TAU;

const COLORS: [u32; 6] =
    [0xffd246, 0x78c8ff, 0xff8f7a, 0x82e196, 0xd3a4ff, 0xf2f4fa];
const SHAPES: u32 = 11;

/// Its colour, as `0xRRGGBB`.
pub fn color(picture: u32) -> u32 {
    COLORS[picture as usize % COLORS.len()]
}

/// Its outline, within 1 of its middle, from which all of it can be seen. The
/// counts of shapes and colours share no factor, so 66 pictures in a row differ.
pub fn outline(picture: u32) -> Vec<Vec2> {
    let round = |points: u8, radius: &dyn Fn(u8, f32) -> f32| {
        let at = |point| {
            let angle = TAU * f32::from(point) / f32::from(points);
            vec2(angle.sin(), -angle.cos()) * radius(point, angle)
        };
        (0..points).map(at).collect()
    };
    let spiky = |points: u8, inner| {
        round(2 * points, &|at, _| if at % 2 == 0 { 1.0 } else { inner })
    };
    // The right half, from the top down, in tenths.
    let mirrored = |half: &[(i8, i8)]| {
        let right = half.iter().map(|&(x, y)| vec2(x.into(), y.into()) / 10.0);
        right
            .clone()
            .chain(right.rev().map(|at| at * vec2(-1.0, 1.0)))
            .collect()
    };
    match picture % SHAPES {
        0 => spiky(5, 0.45),
        1 => mirrored(&[
            (0, -4),
            (2, -7),
            (5, -8),
            (8, -7),
            (10, -4),
            (9, 0),
            (0, 9),
        ]),
        2 => round(24, &|_, _| 0.85),
        3 => mirrored(&[(0, -10), (10, 0), (7, 0), (7, 9)]),
        4 => round(50, &|_, angle| 0.5 + 0.5 * (2.5 * angle).cos().abs()),
        5 => mirrored(&[(0, -9), (10, 8)]),
        6 => spiky(12, 0.68),
        7 => mirrored(&[(3, -4), (8, -10), (9, 1), (7, 6), (3, 9)]),
        8 => mirrored(&[(3, -9), (3, -3), (9, -3), (9, 3), (3, 3), (3, 9)]),
        9 => mirrored(&[(5, -7), (10, -2), (0, 9)]),
        _ => mirrored(&[(0, -10), (9, 1), (3, 1), (3, 9)]),
    }
}

/// The picture for a web page.
pub fn svg(picture: u32) -> String {
    let point = |at: Vec2| format!("{:.2},{:.2} ", at.x, at.y);
    let points: String = outline(picture).into_iter().map(point).collect();
    let color = color(picture);
    format!(
        "<svg class=\"picture\" viewBox=\"-1.2 -1.2 2.4 2.4\" aria-hidden=\"true\">\
         <polygon points=\"{points}\" fill=\"#{color:06x}\"/></svg>"
    )
}
