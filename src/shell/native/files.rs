//! The files that flags name: replays and levels in, replays and screenshots out.

use crate::basics::{Phrase, say};
use crate::say;
use crate::shell::disk::{draft_of, read_text, system, unwritable, write};
use crate::shell::replay::{MOST_BYTES, is_a_replay};
use crate::shell::{Program, Replay};
use macroquad::texture::Image;
use std::fs;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub fn read_replay<P: Program>(path: &Path) -> Result<Replay<P>, Phrase> {
    let read = || Replay::from_json(&read_text(path, MOST_BYTES)?);
    let path = path.display();
    read().map_err(|why| {
        say!("cannot replay {path}", "no se puede reproducir {path}")
            .join(": ", &why)
    })
}

/// A kind of file that a flag writes. It replaces only a file of that kind, so
/// that a name which was typed by mistake costs nothing.
pub struct Output {
    /// Such as "a replay".
    pub name: Phrase,
    /// Whether these are the bytes of one.
    pub recognises: fn(&[u8]) -> bool,
}

pub const REPLAY: Output = Output {
    name: say("a replay", "una repetición"),
    recognises: |bytes| str::from_utf8(bytes).is_ok_and(is_a_replay),
};

pub const SCREENSHOT: Output = Output {
    name: say("a PNG picture", "una imagen PNG"),
    recognises: |bytes| bytes.starts_with(b"\x89PNG"),
};

impl Output {
    fn may_replace(&self, path: &Path) -> io::Result<bool> {
        if !path.is_file() {
            return Ok(!path.exists());
        }
        let mut bytes = Vec::new();
        fs::File::open(path)?
            .take(MOST_BYTES as u64)
            .read_to_end(&mut bytes)?;
        Ok(bytes.is_empty() || (self.recognises)(&bytes))
    }
}

/// Finds out before the work, not after it, that its file cannot be written.
pub fn check_writable(path: &Path, output: &Output) -> Result<(), Phrase> {
    if path.is_dir() {
        return Err(unwritable(path, &say("it is a folder", "es una carpeta")));
    }
    let may_replace = output.may_replace(path);
    if !may_replace.map_err(|error| unwritable(path, &system(error)))? {
        let why = say("it is there already, and is not", "ya existe, y no es")
            .join(" ", &output.name)
            .join("; ", &say("choose another name", "elige otro nombre"));
        return Err(unwritable(path, &why));
    }
    let draft = draft_of(path);
    fs::File::create(&draft)
        .and_then(|_| fs::remove_file(&draft))
        .map_err(|error| unwritable(path, &system(error)))
}

pub fn write_screenshot(path: &Path, screen: &Image) -> Result<(), Phrase> {
    // OpenGL's rows run upwards, and its alpha is only a leftover of blending.
    let width = screen.width.into();
    let height = screen.height.into();
    let picture = image::RgbImage::from_fn(width, height, |x, y| {
        let at = ((height - 1 - y) * width + x) as usize;
        let [red, green, blue, _] = screen.get_image_data()[at];
        image::Rgb([red, green, blue])
    });
    let mut png = Cursor::new(Vec::new());
    picture
        .write_to(&mut png, image::ImageFormat::Png)
        .map_err(|error| unwritable(path, &error.to_string().into()))?;
    write(path, png.get_ref())
}

/// Keeps `--record`'s file up to date, so that Ctrl+C loses little.
pub struct Recorder {
    path: Option<PathBuf>,
    tried: Instant,
    failing: bool,
}

impl Recorder {
    const EVERY: Duration = Duration::from_secs(2);

    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, tried: Instant::now(), failing: false }
    }

    pub fn save<P: Program>(
        &self,
        replay: impl FnOnce() -> Replay<P>,
    ) -> Result<(), Phrase> {
        let Some(path) = &self.path else { return Ok(()) };
        let json = replay().to_json().map_err(|why| unwritable(path, &why))?;
        write(path, json.as_bytes())
    }

    /// Saves if it is time to. Of a run of failures, only the first is told.
    pub fn save_now_and_then<P: Program>(
        &mut self,
        replay: impl FnOnce() -> Replay<P>,
    ) -> Result<(), Phrase> {
        if self.tried.elapsed() < Self::EVERY {
            return Ok(());
        }
        let saved = self.save(replay);
        self.tried = Instant::now();
        let told = std::mem::replace(&mut self.failing, saved.is_err());
        if told { Ok(()) } else { saved }
    }
}
