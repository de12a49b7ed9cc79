//! `cargo xtask pack`: the reader's game as the zip that itch.io takes.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::book::language::{Language, say};
use crate::book::manifest::Program;
use crate::book::project::MANIFEST;
use crate::files::tree::Tree;
use crate::tools::crate_copy::{PAGE, typed};
use crate::tools::web::{self, Packages, Toolchain, licences};

/// The name by which the starter's page asks for its program.
const GAME: &str = "game.wasm";

pub fn run(root: &Path, folder: &Path, language: Language) -> Result<()> {
    let folder = path_clean::clean(std::path::absolute(folder)?);
    for needed in [MANIFEST, PAGE] {
        let place = typed(&folder);
        if !folder.join(needed).is_file() {
            bail!(say!(
                language,
                "{place} has no `{needed}`. `pack` takes a folder that \
                 `cargo xtask starter` made.",
                "{place} no tiene `{needed}`. `pack` espera una carpeta creada \
                 con `cargo xtask starter`.",
            ));
        }
    }
    let packages = Packages::of(&folder)?;
    let game = Program::binary(&packages.main_program()?);
    let build = Toolchain::obtain(root)?.build_in(&folder);
    let compiled = web::compile(build, std::slice::from_ref(&game))
        .with_context(|| {
            say!(
                language,
                "the game does not compile for the web",
                "el juego no compila para la web",
            )
        })?;

    let mut files = own_files(&folder)?;
    let made = compiled.into_values().map(|wasm| (GAME, wasm)).chain([
        ("gl.js", packages.loader()?),
        (
            "licenses/third-party.txt",
            licences::of_programs(&packages)?.into_bytes(),
        ),
    ]);
    for (path, bytes) in made {
        ensure!(
            files.insert(path.to_owned(), bytes).is_none(),
            "`web/{path}` has the name of a file that `pack` makes; rename it"
        );
    }

    let path = folder.join("target").join(format!("{}.zip", game.name));
    let bytes = zipped(&files)?;
    mdbook_core::utils::fs::write(&path, &bytes)?;
    let path = typed(&path);
    let size = bytes.len().div_ceil(1000);
    let done = say!(
        language,
        "Packed {path} ({size} KB).\nOn itch.io, make a project of the kind \
         HTML, upload this file, and mark it\nto be played in the browser.",
        "Listo: {path} ({size} KB).\nEn itch.io, crea un proyecto de tipo \
         HTML, sube este archivo y marca\nque se juega en el navegador.",
    );
    println!("{done}");
    Ok(())
}

/// All of `web/`, at the zip's root, and the licences of the code and assets.
fn own_files(folder: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for path in Tree::read(folder)?.paths() {
        let packed = match path.strip_prefix("web/") {
            Some(name) => name.to_owned(),
            None if licences::is_licence(path) => {
                let name = path.trim_start_matches("src/assets/");
                format!("licenses/{}", name.replace('/', "-"))
            }
            None => continue,
        };
        let bytes = fs::read(folder.join(path))
            .with_context(|| format!("cannot read `{path}`"))?;
        files.insert(packed, bytes);
    }
    Ok(files)
}

fn zipped(files: &BTreeMap<String, Vec<u8>>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
