//! Noise made visible: a ring that spreads exactly as far as it can be heard.

use crate::stealth::Level;
use crate::stealth::angle::heading;
use crate::stealth::heist::{Extras, Noise};
use crate::stealth::ray::Ray;
use crate::ui::Frame;
use crate::ui::shapes::{arc, ease_out};
use macroquad::prelude::*;
use std::f32::consts::TAU;
use std::rc::Rc;

const LIFE: u32 = 30;
const SLICES: u8 = 120;

// #region earshot
/// How far a noise carries in each direction.
fn earshot(noise: Noise, level: &Level, extras: &Extras) -> Vec<f32> {
    let carries = |slice: u8| {
        let direction = heading(angle_of(f32::from(slice) + 0.5));
        let free = Ray { origin: noise.at, direction }.cast(level, noise.reach);
        free.max(noise.reach * extras.muffle)
    };
    (0..SLICES).map(carries).collect()
}
// #endregion

fn angle_of(slices: f32) -> f32 {
    slices * TAU / f32::from(SLICES)
}

/// The two edges of a slice, as vectors of length 1.
fn edges(slice: u8) -> [Vec2; 2] {
    [0.0, 1.0].map(|edge| Vec2::from_angle(angle_of(f32::from(slice) + edge)))
}

/// All the floor on which a noise would be heard.
pub fn draw_earshot(
    noise: Noise,
    level: &Level,
    extras: &Extras,
    color: Color,
) {
    for (slice, far) in (0..).zip(earshot(noise, level, extras)) {
        let [a, b] = edges(slice).map(|edge| noise.at + edge * far);
        draw_triangle(noise.at, a, b, color);
    }
}

/// The picture's own memory of recent noises. The rules never read it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rings(Vec<Ring>);

#[derive(Clone, Debug, PartialEq)]
struct Ring {
    noise: Noise,
    earshot: Rc<[f32]>,
    color: Color,
    age: u32,
}

impl Rings {
    /// Ages the rings.
    pub fn tick(&mut self) {
        for ring in &mut self.0 {
            ring.age += 1;
        }
        self.0.retain(|ring| ring.age < LIFE);
    }

    /// Starts one.
    pub fn add(
        &mut self,
        noise: Noise,
        color: Color,
        level: &Level,
        extras: &Extras,
    ) {
        let earshot = earshot(noise, level, extras).into();
        self.0.push(Ring { noise, earshot, color, age: 0 });
    }

    /// Draws them. They are information, so in a calm frame they still show,
    /// but stand at their full size.
    pub fn draw(&self, frame: &Frame) {
        for Ring { noise, earshot, color, age } in &self.0 {
            let progress = (*age as f32 + frame.blend) / LIFE as f32;
            let radius =
                noise.reach * if frame.calm { 1.0 } else { ease_out(progress) };
            let color = color.with_alpha(0.8 * (1.0 - progress * progress));
            // Slices that have got equally far make one arc.
            let is_level = |a: &f32, b: &f32| a.min(radius) == b.min(radius);
            let mut start = 0.0;
            for slices in earshot.chunk_by(is_level) {
                let far = slices[0].min(radius);
                let sweep = angle_of(slices.len() as f32);
                if far == radius || frame.calm {
                    arc(noise.at, far, start, sweep, 1.6, color);
                }
                start += sweep;
            }
        }
    }
}
