//! People's names in a web page. The browser draws them, since it has every
//! script's letters, and knows how they join and which way they run.

use super::Style;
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
            let width = size.x as u16;
            let height = size.y as u16;
            let letters = style.size * scale;
            let pixels = pixels_of(text, width, height, letters, style.align);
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

/// A name in white, as large as fits up to `size`: four bytes to a pixel.
#[allow(unsafe_code, reason = "calling JavaScript cannot be done without it")]
fn pixels_of(
    text: &str,
    width: u16,
    height: u16,
    size: f32,
    align: f32,
) -> Vec<u8> {
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        fn page_draw_name(
            text: *const u8,
            length: usize,
            into: *mut u8,
            width: u16,
            height: u16,
            size: f32,
            align: f32,
        );
    }
    let mut pixels = vec![0; 4 * usize::from(width) * usize::from(height)];
    let into = pixels.as_mut_ptr();
    // SAFETY: the page reads the text, and writes exactly so many pixels.
    unsafe {
        page_draw_name(
            text.as_ptr(),
            text.len(),
            into,
            width,
            height,
            size,
            align,
        );
    }
    pixels
}
