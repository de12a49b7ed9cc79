//! Words in the picture, and the markup of the sentence under it.

use crate::element::{Element, Form, short};
use crate::figure::WIDTH;
use crate::pen::FOR_WORDS;
use crate::{Figure, Pen};
use games_inside_out::shell::Phrase;
use horrorshow::html;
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

/// A sentence as HTML, with its `[red:colours]` and its code.
pub(crate) fn html(sentence: &str) -> String {
    let mut result = String::new();
    for (index, piece) in sentence.split('`').enumerate() {
        let is_code = index % 2 == 1;
        if is_code {
            result += &html! { code : piece }.to_string();
        } else {
            result += &colored(piece);
        }
    }
    result
}

fn colored(words: &str) -> String {
    let Some((before, rest)) = words.split_once('[') else {
        return html! { : words }.to_string();
    };
    let marked = rest.split_once(']').and_then(|(inside, after)| {
        let (name, inside) = inside.split_once(':')?;
        let pen = FOR_WORDS.iter().find(|pen| pen.name == name)?;
        Some((pen, inside, after))
    });
    let Some((pen, inside, after)) = marked else {
        panic!("no colour is named in `[{rest}`");
    };
    html! { : before; b(class = pen.name) : inside }.to_string()
        + &colored(after)
}

#[cfg(test)]
mod tests {
    use super::html;

    #[test]
    fn a_sentence_has_colours_and_code_and_the_rest_stays_text() {
        assert_eq!(
            html("[red:1 < 2], so `a[0] <b>` & [blue:you]"),
            "<b class=\"red\">1 &lt; 2</b>, so <code>a[0] &lt;b&gt;</code> \
             &amp; <b class=\"blue\">you</b>"
        );
    }

    #[test]
    #[should_panic = "no colour is named in `[mauve:it]`"]
    fn an_unknown_colour_is_refused() {
        html("[mauve:it]");
    }
}
