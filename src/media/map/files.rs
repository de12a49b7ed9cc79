//! Finds the files that a map names, among those that are built in.

use crate::basics::{Phrase, say};
use crate::media::Asset;
use crate::say;
use std::io::{self, Cursor};
use std::path::Path;
use tiled::{Error, Loader};

/// A map names a file by the way to it on its author's machine, so only the last
/// part of that way counts.
pub fn find(path: &Path, files: &[Asset]) -> Result<Asset, Phrase> {
    let last_part =
        |path: &str| path.rsplit(['/', '\\']).next().map(str::to_lowercase);
    let path = path.to_string_lossy();
    let is_it = |file: &&Asset| last_part(file.name) == last_part(&path);
    match files.iter().filter(is_it).collect::<Vec<_>>()[..] {
        [file] => Ok(*file),
        [] => Err(say!(
            "it needs {path}; add that to the map's other files",
            "necesita {path}; añádelo a los demás archivos del mapa",
        )),
        _ => Err(say!(
            "several of its files could be {path}; give each a name of its own",
            "varios de sus archivos podrían ser {path}; ponle a cada uno un nombre distinto",
        )),
    }
}

pub fn read(tmx: Asset, others: &[Asset]) -> Result<tiled::Map, Phrase> {
    let files = [&[tmx], others].concat();
    let open = |path: &Path| match find(path, &files) {
        Ok(file) => Ok(Cursor::new(file.bytes)),
        Err(_) => Err(io::Error::from(io::ErrorKind::NotFound)),
    };
    Loader::with_reader(open).load_tmx_map(tmx.name).map_err(|error| {
        if let Error::ResourceLoadingError { path, .. } = &error
            && let Err(why) = find(path, &files)
        {
            return why;
        }
        explain(error)
    })
}

fn explain(error: Error) -> Phrase {
    match error {
        Error::InvalidEncodingFormat { .. } => say(
            "in the map's properties, set the tile layer format to CSV, or to Base64 with zlib",
            "en las propiedades del mapa, elige CSV, o Base64 con zlib, como formato de las capas",
        ),
        _ => say!(
            "Tiled must save it whole, as TMX and TSX files, not as JSON ({error})",
            "Tiled debe guardarlo entero, en archivos TMX y TSX, no en JSON ({error})",
        ),
    }
}
