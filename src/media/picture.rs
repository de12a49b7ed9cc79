//! PNG files.

use super::Asset;
use crate::basics::Phrase;
use crate::say;
use crate::shell::stop;
use image::io::{Limits, Reader};
use image::{ImageError, ImageFormat, RgbaImage};
use macroquad::texture::{FilterMode, Image, Texture2D};
use std::io::Cursor;

/// The longest side that every graphics card takes.
pub(super) const LARGEST: u32 = 4096;

impl Asset {
    /// A PNG file's pixels, or what is wrong with it. This needs no window.
    pub fn image(&self) -> Result<Image, Phrase> {
        self.pixels().map(to_image)
    }

    /// A PNG file on the graphics card, with its pixels kept square. Call it
    /// inside [`Frame::loaded`](crate::shell::Frame::loaded).
    pub fn texture(&self) -> Texture2D {
        to_texture(&self.image().unwrap_or_else(|why| stop(&why)))
    }

    pub(super) fn pixels(&self) -> Result<RgbaImage, Phrase> {
        let mut limits = Limits::default();
        limits.max_image_width = Some(LARGEST);
        limits.max_image_height = Some(LARGEST);
        let mut reader =
            Reader::with_format(Cursor::new(self.bytes), ImageFormat::Png);
        reader.limits(limits);
        let picture =
            reader.decode().map_err(|error| self.fault(explain(error)))?;
        Ok(picture.into_rgba8())
    }
}

fn explain(error: ImageError) -> Phrase {
    match error {
        ImageError::Limits(_) => say!(
            "a picture may be at most {LARGEST} pixels on a side",
            "una imagen puede medir como mucho {LARGEST} píxeles de lado",
        ),
        _ => say!(
            "it is not a whole PNG file; export it as one ({error})",
            "no es un archivo PNG completo; expórtalo en ese formato ({error})",
        ),
    }
}

pub(super) fn to_image(pixels: RgbaImage) -> Image {
    let width = pixels.width() as u16;
    let height = pixels.height() as u16;
    Image { bytes: pixels.into_raw(), width, height }
}

pub(super) fn to_texture(image: &Image) -> Texture2D {
    let texture = Texture2D::from_image(image);
    texture.set_filter(FilterMode::Nearest);
    texture
}
