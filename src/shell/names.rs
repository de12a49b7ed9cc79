//! People's names in a web page. The browser draws them, since it has every
//! script's letters, and knows how they join and which way they run.

use super::Style;
use super::web::page;
use macroquad::prelude::*;
use std::cell::RefCell;

/// More than any screen shows at once.
const MOST_KEPT: usize = 100;

/// The pictures of the names that have been drawn lately.
#[derive(Default)]
pub struct Names(RefCell<Vec<Name>>);

struct Name {
    text: String,
    /// The room that it was drawn in, in real pixels.
    size: Vec2,
    picture: Texture2D,
}

impl Names {
    pub fn draw(&self, text: &str, room: Rect, style: Style, scale: f32) {
        let size = (room.size() * scale).ceil().max(Vec2::ONE);
        let mut kept = self.0.borrow_mut();
        let is_it = |name: &Name| name.text == text && name.size == size;
        let place = kept.iter().position(is_it).unwrap_or_else(|| {
            if kept.len() == MOST_KEPT {
                kept.remove(0);
            }
            let (width, height) = (size.x as u16, size.y as u16);
            let letters = style.size * scale;
            let pixels = page::name(text, width, height, letters, style.align);
            let picture = Texture2D::from_rgba8(width, height, &pixels);
            kept.push(Name { text: text.to_owned(), size, picture });
            kept.len() - 1
        });
        let params = DrawTextureParams {
            dest_size: Some(size / scale),
            ..DrawTextureParams::default()
        };
        let picture = &kept[place].picture;
        draw_texture_ex(picture, room.x, room.y, style.color, params);
    }
}
