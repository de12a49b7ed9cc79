//! The pictures: which one to show, where, and in what order.

use games_inside_out::asset;
use games_inside_out::shell::Frame;
use macroquad::prelude::*;

// #region load
struct Textures {
    sheet: Texture2D,
    tree: Texture2D,
}

fn load() -> Textures {
    Textures {
        sheet: asset!("sheet.png").texture(),
        tree: asset!("tree.png").texture(),
    }
}
// #endregion

// #region cell
/// The sheet has this many columns, and as many rows.
const GRID: u32 = 4;

/// The part of a sheet of some size that holds one drawing.
pub fn cell(sheet: Vec2, column: u32, row: u32) -> Rect {
    let size = sheet / GRID as f32;
    let left = column as f32 * size.x;
    let top = row as f32 * size.y;
    Rect::new(left, top, size.x, size.y)
}
// #endregion

// #region animation
/// What has to be remembered about someone, to choose their drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animation {
    /// The ticks that each drawing of a run lasts.
    pub pace: u32,
    pub is_moving: bool,
    pub faces_left: bool,
    /// The ticks since they last started or stopped.
    pub ticks: u32,
}
// #endregion

impl Animation {
    pub const AT_REST: Self =
        Self { pace: 6, is_moving: false, faces_left: false, ticks: 0 };

    // #region tick
    /// Follows someone who has just moved by `stride`.
    pub fn tick(&mut self, stride: Vec2) {
        let is_moving = stride.length() > 0.1;
        if is_moving == self.is_moving {
            self.ticks += 1;
        } else {
            self.ticks = 0;
        }
        self.is_moving = is_moving;
        if stride.x.abs() > 0.1 {
            self.faces_left = stride.x < 0.0;
        }
    }
    // #endregion

    // #region column
    pub fn column(&self) -> u32 {
        let pace = if self.is_moving { self.pace } else { 3 * self.pace };
        self.ticks / pace % GRID
    }
    // #endregion
}

// #region sprite
/// Something that stands on the ground.
pub struct Sprite {
    pub feet: Vec2,
    /// How many times wider and taller than usual it is drawn.
    pub stretch: Vec2,
    /// Its first row on the sheet, and its animation. A tree has neither.
    pub drawing: Option<(u32, Animation)>,
}
// #endregion

/// How far below the middle of a body its feet are.
const LEGS: Vec2 = vec2(0.0, 10.0);

pub fn gnome(at: Vec2, animation: Animation) -> Sprite {
    Sprite {
        feet: at + LEGS,
        stretch: Vec2::ONE,
        drawing: Some((0, animation)),
    }
}

pub fn coin(at: Vec2, animation: Animation) -> Sprite {
    Sprite {
        feet: at + LEGS,
        stretch: Vec2::ONE,
        drawing: Some((2, animation)),
    }
}

pub fn tree(feet: Vec2) -> Sprite {
    Sprite { feet, stretch: Vec2::ONE, drawing: None }
}

// #region sort
/// Puts the farthest first.
pub fn sort(sprites: &mut [Sprite]) {
    sprites.sort_by(|a, b| a.feet.y.total_cmp(&b.feet.y));
}
// #endregion

/// Each one covers those before it.
pub fn draw(sprites: &[Sprite], frame: &Frame) {
    let Textures { sheet, tree } = &*frame.loaded(load);
    for sprite in sprites {
        let Vec2 { x, y } = sprite.feet;
        let shadow = BLACK.with_alpha(0.2);
        draw_ellipse(x, y - 1.0, 11.0 * sprite.stretch.x, 4.0, 0.0, shadow);
    }
    for sprite in sprites {
        let Some((first_row, animation)) = sprite.drawing else {
            let whole = Rect::new(0.0, 0.0, tree.width(), tree.height());
            stand(sprite, tree, whole, 72.0, false);
            continue;
        };
        let row = first_row + u32::from(animation.is_moving);
        let part = cell(sheet.size(), animation.column(), row);
        stand(sprite, sheet, part, 32.0, animation.faces_left);
    }
}

// #region stand
/// Draws part of a texture, at some height, on a sprite's feet.
fn stand(sprite: &Sprite, of: &Texture2D, part: Rect, height: f32, flip: bool) {
    let size = part.size() * (height / part.h) * sprite.stretch;
    let corner = sprite.feet - vec2(size.x / 2.0, size.y);
    let params = DrawTextureParams {
        source: Some(part),
        dest_size: Some(size),
        flip_x: flip,
        ..DrawTextureParams::default()
    };
    draw_texture_ex(of, corner.x, corner.y, WHITE, params);
}
// #endregion
