//! Lamps, their light on the floor, and the meter of it.

use crate::basics::FIELD;
use crate::stealth::heist::Lamp;
use crate::ui::shapes::{Grow, disc, line, ring, rounded};
use crate::ui::{BACKDROP, FAINT, INK};
use macroquad::prelude::*;
use std::f32::consts::TAU;

const DARK: Color = Color::from_hex(0x161824);
const LIT: Color = Color::from_hex(0x505874);
const FLAME: Color = Color::from_hex(0xffecaa);

/// The rings of a glow's mesh. Between two of them its light is a straight line.
const RINGS: u16 = 5;
/// As many rays as fit in one of macroquad's batches.
const RAYS_IN_A_MESH: usize = 120;

/// The floor, with only the light that is everywhere.
pub fn draw_gloom(ambient: f32) {
    draw_rectangle(0.0, 0.0, FIELD.x, FIELD.y, DARK);
    draw_rectangle(0.0, 0.0, FIELD.x, FIELD.y, LIT.with_alpha(ambient));
    crate::stealth::view::draw_tiles();
}

/// A lamp's light, out to the `ends` of its rays.
pub fn draw_glow(lamp: &Lamp, ends: &[Vec2]) {
    if lamp.lit {
        for mesh in glow(lamp, ends, LIT) {
            draw_mesh(&mesh);
        }
    }
}

/// The same as meshes, in any colour.
pub fn glow(lamp: &Lamp, ends: &[Vec2], color: Color) -> Vec<Mesh> {
    // #region vertex
    let vertex = |end: Vec2, ring: u16| {
        let at = lamp.at.lerp(end, f32::from(ring) / f32::from(RINGS));
        let light = lamp.falloff(lamp.at.distance(at));
        Vertex::new(at.x, at.y, 0.0, 0.0, 0.0, color.with_alpha(light))
    };
    // #endregion
    // Rays come in pairs round each corner, and most pairs end together.
    let mut ends = ends.to_vec();
    ends.dedup_by(|next, last| next.distance(*last) < 0.25);
    let mut meshes = Vec::new();
    for first in (0..ends.len()).step_by(RAYS_IN_A_MESH - 1) {
        let mut vertices = vec![vertex(lamp.at, 0)];
        let mut indices = Vec::new();
        for &end in ends[first..].iter().take(RAYS_IN_A_MESH) {
            for ring in 1..=RINGS {
                let here = vertices.len() as u16;
                vertices.push(vertex(end, ring));
                if here <= RINGS {
                    continue;
                }
                // Each piece reaches back a ray, and back a ring or to the lamp.
                let behind = here - RINGS;
                if ring == 1 {
                    indices.extend([0, behind, here]);
                } else {
                    indices.extend([behind - 1, behind, here - 1]);
                    indices.extend([behind, here - 1, here]);
                }
            }
        }
        meshes.push(Mesh { vertices, indices, texture: None });
    }
    meshes
}

/// The lamp itself: a sun when it burns, and an empty ring when it is out.
pub fn draw_lamp(lamp: &Lamp) {
    disc(lamp.at, 6.5, BACKDROP);
    if !lamp.lit {
        return ring(lamp.at, 5.0, 1.2, FLAME.with_alpha(0.55));
    }
    disc(lamp.at, 5.0, FLAME);
    for ray in 0..8_u8 {
        let out = Vec2::from_angle(f32::from(ray) * TAU / 8.0);
        line(lamp.at + out * 8.0, lamp.at + out * 11.5, 1.3, FLAME);
    }
}

/// The visibility meter: an eye that opens, and a bar that fills, with `light`.
pub fn draw_visibility(light: f32, bar: Rect) {
    let eye = vec2(bar.x - 14.0, bar.center().y);
    let open = 1.0 + 5.0 * light;
    draw_ellipse(eye.x, eye.y, 9.0, open, 0.0, INK);
    disc(eye, (open - 1.0).min(3.4), BACKDROP);
    rounded(bar.grow(1.0), 4.0, FAINT);
    rounded(Rect { w: bar.w * light, ..bar }, 3.0, FLAME);
}
