//! Words in the picture.

use crate::element::{Element, Form, short};
use crate::figure::WIDTH;
use crate::{Figure, Pen};
use games_inside_out::shell::Phrase;
use macroquad::math::{Rect, Vec2, vec2};

/// About how wide some words are in the book's font, in letter heights.
fn width_of(words: &str) -> f32 {
    let width = |letter| match letter {
        ' ' | '.' | ',' | ':' | 'i' | 'í' | 'j' | 'l' | '(' | ')' => 0.28,
        'f' | 'r' | 't' | '/' | '°' => 0.4,
        'm' | 'w' | 'M' | 'W' | '%' => 0.88,
        _ => 0.6,
    };
    words.chars().map(width).sum()
}

impl Figure {
    /// One line of words, whose middle is level with `at`. Words that would
    /// leave the picture are moved back in.
    pub fn text(&mut self, at: Vec2, words: impl Into<Phrase>, pen: Pen) {
        let words = self.words(words.into());
        let size = vec2(width_of(&words), 1.0) * pen.size;
        let to_anchor = size * vec2(pen.anchor, 0.5);
        let farthest = vec2(WIDTH, self.height()) - size - 2.0;
        let corner = (self.place(at) - to_anchor).min(farthest);
        let corner = corner.max(Vec2::splat(2.0));
        let room = Rect::new(corner.x, corner.y, size.x, size.y);
        let x = short(corner.x + to_anchor.x);
        let y = short(corner.y + 0.85 * size.y);
        let form = Form::Text { x, y, words };
        self.shapes.push(Element { pen, form, room });
    }
}
