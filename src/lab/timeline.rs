//! Things that happened one after another, each on one of a few rows.

use crate::ui::shapes::line;
use crate::ui::{FAINT, SOFT_INK};
use macroquad::prelude::*;
use std::collections::VecDeque;

/// The newest marks, each with the row that it is on. Row 0 is the lowest.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline<Mark> {
    marks: VecDeque<(usize, Mark)>,
    length: usize,
}

impl<Mark> Timeline<Mark> {
    /// A timeline with room for `length` marks.
    pub fn new(length: usize) -> Self {
        Self { marks: VecDeque::new(), length }
    }

    /// Adds a mark on the right. When it is full, the oldest falls off.
    pub fn push(&mut self, row: usize, mark: Mark) {
        self.marks.push_back((row, mark));
        if self.marks.len() > self.length {
            self.marks.pop_front();
        }
    }

    /// The height of the middle of one of `rows` rows.
    pub fn row_y(room: Rect, rows: usize, row: usize) -> f32 {
        room.bottom() - room.h * (row as f32 + 0.5) / rows as f32
    }

    /// Draws the rows and a staircase that ends on the row `now`, and has
    /// `draw_mark` draw each mark on it.
    pub fn draw(
        &self,
        room: Rect,
        rows: usize,
        now: usize,
        draw_mark: impl Fn(&Mark, Vec2),
    ) {
        let y = |row| Self::row_y(room, rows, row);
        for y in (0..rows).map(y) {
            draw_line(room.left(), y, room.right(), y, 1.0, FAINT);
        }
        let pitch = room.w / (self.length + 1) as f32;
        let x = |index: usize| room.x + pitch * (index as f32 + 0.5);
        let next_rows = self.marks.iter().skip(1).map(|(row, _)| *row);
        let steps = self.marks.iter().zip(next_rows.chain([now]));
        for (index, ((row, mark), next)) in steps.enumerate() {
            let at = vec2(x(index), y(*row));
            line(at, vec2(x(index + 1), y(next)), 2.0, SOFT_INK);
            draw_mark(mark, at);
        }
    }
}
