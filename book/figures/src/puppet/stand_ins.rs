//! What a puppet calls in place of macroquad's functions of the same names.

#![allow(missing_docs, reason = "macroquad has them")]

use super::{STAGE, Stage, Stroke};
use macroquad::color::Color;
use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use std::task::Poll;

fn on_stage<T>(act: impl FnOnce(&mut Stage) -> T) -> T {
    STAGE.with_borrow_mut(|it| act(it.as_mut().expect("a frame is running")))
}

fn draw(stroke: Stroke) {
    on_stage(|stage| stage.strokes.push(stroke));
}

pub async fn next_frame() {
    let mut turns = [Poll::Pending].into_iter();
    std::future::poll_fn(|_| turns.next().unwrap_or(Poll::Ready(()))).await;
}

pub fn get_time() -> f64 {
    on_stage(|stage| stage.time)
}

pub fn get_frame_time() -> f32 {
    on_stage(|stage| stage.frame_time)
}

pub fn get_fps() -> i32 {
    get_frame_time().recip().round() as i32
}

pub fn is_key_down(key: KeyCode) -> bool {
    on_stage(|stage| stage.held.contains(&key))
}

pub fn is_key_pressed(key: KeyCode) -> bool {
    is_key_down(key) && on_stage(|stage| !stage.held_before.contains(&key))
}

pub fn clear_background(color: Color) {
    draw(Stroke::Clear(color));
}

pub fn draw_circle(x: f32, y: f32, radius: f32, color: Color) {
    draw(Stroke::Circle { at: vec2(x, y), radius, color });
}

pub fn draw_poly(
    x: f32,
    y: f32,
    sides: u8,
    radius: f32,
    rotation: f32,
    color: Color,
) {
    draw(Stroke::Poly { at: vec2(x, y), sides, radius, rotation, color });
}

pub fn draw_rectangle_lines(
    x: f32,
    y: f32,
    w: f32,
    h: f32,
    width: f32,
    color: Color,
) {
    draw(Stroke::Outline { rect: Rect::new(x, y, w, h), width, color });
}

pub fn draw_text(
    words: impl AsRef<str>,
    x: f32,
    y: f32,
    size: f32,
    color: Color,
) {
    let words = words.as_ref().to_owned();
    draw(Stroke::Text { words, at: vec2(x, y), size, color });
}

pub mod miniquad {
    pub mod date {
        pub fn now() -> f64 {
            super::super::on_stage(|stage| stage.now as f64)
        }
    }
}

/// macroquad's dice are shared by every thread. These are the same, but a
/// puppet's own.
pub mod rand {
    pub use macroquad::rand::RandGenerator;

    pub fn srand(seed: u64) {
        super::on_stage(|stage| stage.dice.srand(seed));
    }

    pub fn gen_range(low: f32, high: f32) -> f32 {
        super::on_stage(|stage| stage.dice.gen_range(low, high))
    }
}
