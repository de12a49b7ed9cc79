//! The pictures of the reader's own game, pixel by pixel.

use crate::{Figure, Pen};
use games_inside_out::asset;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::texture::Image;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The gnome and the coin.
pub static SHEET: LazyLock<Image> = LazyLock::new(|| {
    let file = asset!("../../../../chapters/garden/sheet.png");
    file.image().expect("the game draws it")
});
/// The tree.
pub static TREE: LazyLock<Image> = LazyLock::new(|| {
    let file = asset!("../../../../chapters/garden/tree.png");
    file.image().expect("the game draws it")
});
/// What they stand on.
pub const GRASS: Pen = Pen::own([0x3f, 0x8f, 0x55]);
/// What shows on it, in any theme.
pub const CHALK: Pen = Pen::own([0xff, 0xec, 0xaa]).wash(0.0).wide(3.0);
/// What they cannot walk through.
pub const HEDGE: Pen = Pen::own([0x1f, 0x51, 0x48]);

impl Figure {
    /// Part of a picture, over a place. One of negative width is mirrored.
    pub fn pixels(&mut self, picture: &Image, part: Rect, place: Rect) {
        let size = place.size() / part.size();
        let mut all = Vec::new();
        let mut by_color = BTreeMap::<[u8; 3], Vec<Rect>>::new();
        for row in 0..part.h as usize {
            let first =
                (part.y as usize + row) * picture.width() + part.x as usize;
            let pixels = &picture.get_image_data()[first..][..part.w as usize];
            let mut corner = place.point() + Vec2::Y * size.y * row as f32;
            for run in pixels.chunk_by(|a, b| a == b) {
                let [red, green, blue, alpha] = run[0];
                let rect = Rect::new(
                    corner.x,
                    corner.y,
                    size.x * run.len() as f32,
                    size.y,
                );
                if alpha > 0 {
                    all.push(rect);
                    by_color.entry([red, green, blue]).or_default().push(rect);
                }
                corner.x += rect.w;
            }
        }
        // The darkest goes under them all, so that nothing shows between two colours.
        for (index, (color, rects)) in by_color.iter().enumerate() {
            self.rects(if index == 0 { &all } else { rects }, Pen::own(*color));
        }
    }

    /// A drawing of the sheet, by its column and row, standing on a point.
    pub fn sprite(&mut self, [column, row]: [u32; 2], feet: Vec2, size: Vec2) {
        let part =
            Rect::new(16.0 * column as f32, 16.0 * row as f32, 16.0, 16.0);
        let corner = feet - vec2(size.x / 2.0, size.y);
        self.pixels(
            &SHEET,
            part,
            Rect::new(corner.x, corner.y, size.x, size.y),
        );
    }

    /// The gnome, with the middle of his body at a point.
    pub fn gnome(&mut self, at: Vec2) {
        self.sprite([0, 0], at + Vec2::Y * 12.0, Vec2::splat(32.0));
    }

    /// The same for the coin.
    pub fn coin(&mut self, at: Vec2) {
        self.sprite([0, 2], at + Vec2::Y * 12.0, Vec2::splat(32.0));
    }
}
