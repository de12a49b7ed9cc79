//! Maps, as the editor Tiled saves them.

mod files;
mod painter;

use super::Asset;
use super::picture::{LARGEST, to_image, to_texture};
use crate::basics::{Phrase, say};
use crate::say;
use crate::shell::stop;
use macroquad::math::{IVec2, Vec2, ivec2, vec2};
use macroquad::texture::{Image, Texture2D};
use painter::Painter;
use tiled::{
    Chunk, ChunkData, Layer, LayerTile, LayerType, Object, ObjectShape,
};
use tiled::{Orientation, TileLayer};

/// A grid of tiles in layers, and some named places. Everything in it is
/// counted in tiles, from its top left corner.
pub struct Map {
    /// Its columns and rows.
    pub size: IVec2,
    /// All its visible layers, as one picture.
    pub picture: Image,
    /// Each layer's name, and the cells in which it has a tile.
    layers: Vec<(String, Vec<IVec2>)>,
    /// Each object's name and class, and its middle.
    objects: Vec<([String; 2], Vec2)>,
}

/// A layer, with what it takes from the groups that it is in.
struct Flat<'a> {
    layer: Layer<'a>,
    /// 0 if it is hidden.
    opacity: f32,
}

impl Map {
    /// As [`read`](Self::read), but a fault ends the program.
    pub fn load(tmx: Asset, others: &[Asset]) -> Self {
        Self::read(tmx, others).unwrap_or_else(|why| stop(&why))
    }

    /// Reads a TMX file, or says what is wrong with it. The `others` are the
    /// tilesets and pictures that it names. This needs no window.
    pub fn read(tmx: Asset, others: &[Asset]) -> Result<Self, Phrase> {
        let read = || Self::of(&files::read(tmx, others)?, others);
        read().map_err(|why| tmx.fault(why))
    }

    /// The cells in which the layer of this name has a tile, if there is such a
    /// layer. A hidden one counts, and capitals make no difference.
    pub fn cells(&self, layer: &str) -> Option<Vec<IVec2>> {
        let mut found: Option<Vec<IVec2>> = None;
        for (_, cells) in
            self.layers.iter().filter(|it| is_called(&it.0, layer))
        {
            found.get_or_insert_default().extend(cells);
        }
        found
    }

    /// The middle of each object that has this name, or this class.
    pub fn places(&self, name: &str) -> Vec<Vec2> {
        let mut places = Vec::new();
        for (names, place) in &self.objects {
            if names.iter().any(|it| is_called(it, name)) {
                places.push(*place);
            }
        }
        places
    }

    /// Its picture on the graphics card. Call it inside
    /// [`Frame::loaded`](crate::shell::Frame::loaded).
    pub fn texture(&self) -> Texture2D {
        to_texture(&self.picture)
    }

    fn of(map: &tiled::Map, others: &[Asset]) -> Result<Self, Phrase> {
        if map.orientation != Orientation::Orthogonal {
            return Err(say(
                "its orientation must be orthogonal",
                "su orientación debe ser ortogonal",
            ));
        }
        let mut flats = Vec::new();
        flatten(map.layers().collect(), 1.0, &mut flats)?;
        let tile = vec2(map.tile_width as f32, map.tile_height as f32);
        let (corner, size) = bounds(map, &flats, tile)?;
        let mut painter = Painter::new(map, size, others);
        let mut layers = Vec::new();
        let mut objects = Vec::new();
        for Flat { layer, opacity } in &flats {
            let mut cells = Vec::new();
            for (cell, tile) in tiles_of(layer) {
                cells.push(cell - corner);
                painter.paint(cell - corner, &tile, *opacity)?;
            }
            match layer.as_object_layer() {
                Some(group) => objects.extend(group.objects().map(|it| {
                    let names = [it.name.clone(), it.user_type.clone()];
                    (names, middle(&it) / tile - corner.as_vec2())
                })),
                None => layers.push((layer.name.clone(), cells)),
            }
        }
        Ok(Self { size, picture: to_image(painter.canvas), layers, objects })
    }
}

fn is_called(written: &str, name: &str) -> bool {
    written.trim().to_lowercase() == name.to_lowercase()
}

/// Refuses whatever would look otherwise here than it does in Tiled.
fn flatten<'a>(
    layers: Vec<Layer<'a>>,
    opacity: f32,
    flats: &mut Vec<Flat<'a>>,
) -> Result<(), Phrase> {
    for layer in layers {
        let name = &layer.name;
        let opacity = opacity * layer.opacity * f32::from(layer.visible);
        let is_plain = (layer.offset_x, layer.offset_y) == (0.0, 0.0)
            && (layer.parallax_x, layer.parallax_y) == (1.0, 1.0)
            && layer.tint_color.is_none()
            && ["", "normal"].contains(&layer.blend_mode.as_str());
        match layer.layer_type() {
            LayerType::Image(_) if opacity == 0.0 => {}
            LayerType::Image(_) => {
                return Err(say!(
                    "{name:?} is an image layer; hide it, or make it of tiles",
                    "{name:?} es una capa de imagen; ocúltala o hazla con baldosas",
                ));
            }
            _ if !is_plain => {
                return Err(say!(
                    "the layer {name:?} has an offset, a parallax, a tint or a blend mode; reset it",
                    "la capa {name:?} tiene desplazamiento, paralaje, tinte o modo de fusión; quítaselo",
                ));
            }
            LayerType::Group(group) => {
                flatten(group.layers().collect(), opacity, flats)?
            }
            _ => flats.push(Flat { layer, opacity }),
        }
    }
    Ok(())
}

/// Each cell that has a tile, row by row.
fn tiles_of<'a>(layer: &Layer<'a>) -> Vec<(IVec2, LayerTile<'a>)> {
    let mut tiles = Vec::new();
    match layer.as_tile_layer() {
        Some(TileLayer::Finite(grid)) => {
            for cell in grid_of(grid.width(), grid.height()) {
                tiles
                    .extend(grid.get_tile(cell.x, cell.y).map(|it| (cell, it)));
            }
        }
        Some(TileLayer::Infinite(chunks)) => {
            for (place, chunk) in chunks.chunks() {
                tiles.extend(tiles_in(place.into(), &chunk));
            }
            tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
        }
        None => {}
    }
    tiles
}

fn tiles_in<'a>(
    place: IVec2,
    chunk: &Chunk<'a>,
) -> Vec<(IVec2, LayerTile<'a>)> {
    let side = ivec2(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
    let tile = |cell: IVec2| {
        Some((place * side + cell, chunk.get_tile(cell.x, cell.y)?))
    };
    grid_of(ChunkData::WIDTH, ChunkData::HEIGHT).filter_map(tile).collect()
}

fn grid_of(columns: u32, rows: u32) -> impl Iterator<Item = IVec2> {
    (0..rows as i32)
        .flat_map(move |y| (0..columns as i32).map(move |x| ivec2(x, y)))
}

/// Its first cell, and its size. An infinite map ends where its tiles do.
fn bounds(
    map: &tiled::Map,
    flats: &[Flat],
    tile: Vec2,
) -> Result<(IVec2, IVec2), Phrase> {
    let mut first = IVec2::ZERO;
    let mut size = vec2(map.width as f32, map.height as f32);
    if map.infinite() {
        let tiles = flats.iter().flat_map(|it| tiles_of(&it.layer));
        let cells: Vec<IVec2> = tiles.map(|(cell, _)| cell).collect();
        first = cells.iter().copied().reduce(IVec2::min).unwrap_or_default();
        let last = cells.iter().copied().fold(first, IVec2::max);
        size = last.as_vec2() - first.as_vec2() + 1.0;
    }
    let Vec2 { x: width, y: height } = size * tile;
    if width.max(height) > LARGEST as f32 || width.min(height) < 1.0 {
        return Err(say!(
            "it is {width} × {height} pixels, and a side may be from 1 to {LARGEST}",
            "mide {width} × {height} píxeles, y cada lado puede medir de 1 a {LARGEST}",
        ));
    }
    Ok((first, size.as_ivec2()))
}

/// Tiled places a tile by its bottom left corner, and a shape by its top left.
fn middle(object: &Object) -> Vec2 {
    let mut half = match object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height } => vec2(width, height) / 2.0,
        _ => Vec2::ZERO,
    };
    if object.tile_data().is_some() {
        half.y = -half.y;
    }
    vec2(object.x, object.y) + half
}
