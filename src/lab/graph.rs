//! A value between 0 and 1, plotted as time goes by.

use crate::ui::BACKDROP;
use crate::ui::shapes::line;
use macroquad::prelude::*;
use std::collections::VecDeque;

/// The newest samples of a value, each with the colour to draw it in.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    samples: VecDeque<(f32, Color)>,
    length: usize,
}

impl Graph {
    /// A graph that is `length` samples wide.
    pub fn new(length: usize) -> Self {
        Self { samples: VecDeque::with_capacity(length + 1), length }
    }

    /// Adds a sample on the right. The oldest falls off on the left.
    pub fn push(&mut self, value: f32, color: Color) {
        self.samples.push_front((value.clamp(0.0, 1.0), color));
        self.samples.truncate(self.length);
    }

    /// Draws it with 0 at the bottom of `rect` and 1 at the top.
    pub fn draw(&self, rect: Rect) {
        draw_rectangle(rect.x, rect.y, rect.w, rect.h, BACKDROP);
        let pitch = rect.w / self.length as f32;
        let mut newer = None;
        for (age, &(value, color)) in self.samples.iter().enumerate() {
            let height = rect.h * value;
            let x = rect.right() - pitch * (age + 1) as f32;
            let top = vec2(x, rect.bottom() - height);
            draw_rectangle(x, top.y, pitch, height, color.with_alpha(0.25));
            line(newer.replace(top).unwrap_or(top), top, 1.5, color);
        }
    }
}
