//! The picture on each tool's button.

use crate::stealth::heist::editor::{Block, Tool};
use crate::stealth::heist::view::scenery::puppet::{Costume, Puppet};
use crate::ui::brush::{Brush, block};
use crate::ui::palette::{CREAM, GOLD, MIST, PAPER, SAND, WINE, WOOD};
use macroquad::math::{Vec2, vec2};

/// About 22 pixels across, round the origin.
pub fn draw(tool: Tool, brush: &mut Brush) {
    match tool {
        Tool::Move => {
            brush.inked(&[vec2(0.0, 1.0), vec2(3.5, 9.0)], 1.4, PAPER);
            let head = [vec2(-5.0, -9.0), vec2(6.5, 1.5), vec2(-5.0, 6.5)];
            brush.inked(&head, 0.0, PAPER);
        }
        Tool::Block(Block::Wall) => {
            brush.flat(&block(-11.0, -8.0, 22.0, 6.0), 0.0, MIST);
            brush.flat(&block(-11.0, -8.0, 6.0, 17.0), 0.0, MIST);
        }
        Tool::Block(Block::Crate) => {
            brush.inked(&block(-8.0, -8.0, 16.0, 16.0), 0.0, SAND);
            brush.flat(&[Vec2::splat(-6.0), Vec2::splat(6.0)], 1.2, WOOD);
        }
        Tool::Block(Block::Rug) => {
            brush.inked(&block(-11.0, -7.0, 22.0, 14.0), 0.0, GOLD);
            brush.flat(&block(-9.0, -5.0, 18.0, 10.0), 0.0, WINE);
        }
        Tool::Guard => {
            let guard = Puppet::new(Costume::Guard, Vec2::Y);
            brush
                .at(Vec2::Y * 3.5, 0.0, Vec2::splat(0.8), &|it| guard.draw(it));
        }
        Tool::Lamp => {
            brush.flat(&[Vec2::ZERO], 10.5, CREAM.with_alpha(0.25));
            brush.inked(&[Vec2::ZERO], 5.0, CREAM);
        }
    }
}
