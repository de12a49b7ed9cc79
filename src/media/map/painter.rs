//! Stamps a map's tiles onto one picture. Drawn one by one, tiles show seams
//! wherever the camera is between two pixels.

use super::files::find;
use crate::basics::Phrase;
use crate::media::Asset;
use crate::say;
use image::{Rgba, RgbaImage, imageops};
use macroquad::math::{IVec2, UVec2, uvec2};
use std::collections::BTreeMap;
use std::path::PathBuf;
use tiled::{LayerTile, Tileset};

pub struct Painter<'a> {
    pub canvas: RgbaImage,
    /// The pixels in a cell.
    cell: IVec2,
    files: &'a [Asset],
    /// Those that have been read so far.
    pictures: BTreeMap<PathBuf, RgbaImage>,
}

impl<'a> Painter<'a> {
    pub fn new(map: &tiled::Map, size: IVec2, files: &'a [Asset]) -> Self {
        let cell = uvec2(map.tile_width, map.tile_height).as_ivec2();
        let UVec2 { x: width, y: height } = (size * cell).as_uvec2();
        let ground = map
            .background_color
            .map(|it| [it.red, it.green, it.blue, it.alpha]);
        let canvas = RgbaImage::from_pixel(
            width,
            height,
            Rgba(ground.unwrap_or_default()),
        );
        Self { canvas, cell, files, pictures: BTreeMap::new() }
    }

    /// A tile that is larger than a cell stands on that cell's bottom left corner.
    pub fn paint(
        &mut self,
        cell: IVec2,
        tile: &LayerTile,
        opacity: f32,
    ) -> Result<(), Phrase> {
        if opacity == 0.0 {
            return Ok(());
        }
        let mut stamp = self.cut(tile)?;
        if tile.flip_d {
            stamp = imageops::flip_horizontal(&imageops::rotate90(&stamp));
        }
        if tile.flip_h {
            imageops::flip_horizontal_in_place(&mut stamp);
        }
        if tile.flip_v {
            imageops::flip_vertical_in_place(&mut stamp);
        }
        for pixel in stamp.pixels_mut() {
            pixel[3] = (f32::from(pixel[3]) * opacity).round() as u8;
        }
        let Tileset { offset_x, offset_y, .. } = *tile.get_tileset();
        let foot = (cell + IVec2::Y) * self.cell;
        let left = i64::from(foot.x) + i64::from(offset_x);
        let top =
            i64::from(foot.y) + i64::from(offset_y) - i64::from(stamp.height());
        imageops::overlay(&mut self.canvas, &stamp, left, top);
        Ok(())
    }

    /// A tile is part of its tileset's picture, or else has one of its own.
    fn cut(&mut self, tile: &LayerTile) -> Result<RgbaImage, Phrase> {
        let set = tile.get_tileset();
        let number = tile.id();
        let name = &set.name;
        let missing = || {
            say!(
                "the picture of the tileset {name:?} has no tile {number}",
                "la imagen del conjunto {name:?} no tiene la baldosa {number}",
            )
        };
        let Some(sheet) = &set.image else {
            let own = tile.get_tile().and_then(|it| it.image.clone());
            return Ok(self.picture(&own.ok_or_else(missing)?)?.clone());
        };
        let sheet = self.picture(sheet)?;
        let size = uvec2(set.tile_width, set.tile_height).as_u64vec2();
        let columns = set.columns.max(1);
        let place = uvec2(number % columns, number / columns).as_u64vec2();
        let corner =
            place * (size + u64::from(set.spacing)) + u64::from(set.margin);
        if (corner + size)
            .cmpgt(UVec2::from(sheet.dimensions()).as_u64vec2())
            .any()
        {
            return Err(missing());
        }
        let UVec2 { x, y } = corner.as_uvec2();
        Ok(imageops::crop_imm(sheet, x, y, set.tile_width, set.tile_height)
            .to_image())
    }

    fn picture(&mut self, named: &tiled::Image) -> Result<&RgbaImage, Phrase> {
        if !self.pictures.contains_key(&named.source) {
            let mut pixels = find(&named.source, self.files)?.pixels()?;
            let clear =
                named.transparent_colour.map(|it| [it.red, it.green, it.blue]);
            for pixel in pixels.pixels_mut() {
                if Some([pixel[0], pixel[1], pixel[2]]) == clear {
                    pixel[3] = 0;
                }
            }
            self.pictures.insert(named.source.clone(), pixels);
        }
        Ok(&self.pictures[&named.source])
    }
}
