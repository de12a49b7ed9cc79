//! `cargo xtask pack`: the reader's game as the zip that itch.io takes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::book::language::{Language, say};
use crate::book::manifest::Program;
use crate::book::plain::{Plain, Size};
use crate::book::project::{MANIFEST, Project};
use crate::files::tree::Tree;
use crate::tools::archive::zipped;
use crate::tools::crate_copy::{self, CrateCopy, PAGE, typed};
use crate::tools::web::{self, Packages, Toolchain, licences};

/// The name by which the page asks for its program.
const GAME: &str = "game.wasm";

/// A crate that has this was made by `starter`, and so had a page too.
const SHELL: &str = "src/shell/mod.rs";

/// What a game loads as it runs.
const ASSETS: &str = "assets/";

#[derive(clap::Args)]
pub struct Request {
    /// The game's folder
    dir: PathBuf,
    /// The window of a game in plain macroquad [default: what its code says]
    #[arg(long, value_name = "WIDTHxHEIGHT")]
    size: Option<Size>,
}

pub fn run(
    project: &Project,
    request: &Request,
    language: Language,
) -> Result<()> {
    let folder = path_clean::clean(std::path::absolute(&request.dir)?);
    let has = |path| folder.join(path).is_file();
    let needed = if has(MANIFEST) && has(SHELL) { PAGE } else { MANIFEST };
    if !has(needed) {
        let place = typed(&folder);
        bail!(say!(
            language,
            "{place} has no `{needed}`. `pack` takes the folder of a game in \
             macroquad, or one that `cargo xtask starter` made.",
            "{place} no tiene `{needed}`. `pack` espera la carpeta de un juego \
             de macroquad, o una creada con `cargo xtask starter`.",
        ));
    }
    let packages = Packages::of(&folder)?;
    let loader = packages.loader()?;
    let game = Program::binary(&packages.main_program()?);
    let mut files = own_files(&folder)?;
    if !has(PAGE) {
        let plain = read_plain(&folder, request.size, language)?;
        let mut page = CrateCopy::default();
        crate_copy::add_page(&mut page, project, &game.name, Some(&plain))?;
        for (path, bytes) in page.files() {
            add(&mut files, path.trim_start_matches("web/"), bytes.to_vec())?;
        }
        let licence = fs::read(project.root.join("LICENSE"))?;
        add(&mut files, "licenses/LICENSE-page", licence)?;
    }

    let mut build = Toolchain::obtain(&project.root)?.build_in(&folder);
    build.args(web_profile(project, &folder)?);
    let compiled = web::compile(build, std::slice::from_ref(&game))
        .with_context(|| {
            say!(
                language,
                "the game does not compile for the web",
                "el juego no compila para la web",
            )
        })?;

    for wasm in compiled.into_values() {
        add(&mut files, GAME, wasm)?;
    }
    add(&mut files, "gl.js", loader)?;
    let notices = licences::of_programs(&packages)?;
    add(&mut files, "licenses/third-party.txt", notices.into_bytes())?;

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

fn add(
    files: &mut BTreeMap<String, Vec<u8>>,
    path: &str,
    bytes: Vec<u8>,
) -> Result<()> {
    ensure!(
        files.insert(path.to_owned(), bytes).is_none(),
        "`web/{path}` has the name of a file that `pack` makes; rename it"
    );
    Ok(())
}

fn read_plain(
    folder: &Path,
    size: Option<Size>,
    language: Language,
) -> Result<Plain> {
    let mut code = String::new();
    for path in Tree::read(folder)?.paths() {
        if path.starts_with("src/") && path.ends_with(".rs") {
            code += &fs::read_to_string(folder.join(path))
                .with_context(|| format!("cannot read `{path}`"))?;
        }
    }
    let Some(size) = size.or(Size::in_code(&code)) else {
        bail!(say!(
            language,
            "The size of the game's window is not a plain number in its code. \
             Give it, as in `--size 1280x720`.",
            "El tamaño de la ventana del juego no es un número a secas en su \
             código. Indícalo, como en `--size 1280x720`.",
        ));
    };
    Ok(Plain::new(&code, size))
}

/// The flags that give a crate the book's profile for the web, if it has none.
fn web_profile(project: &Project, folder: &Path) -> Result<Vec<String>> {
    let profile_in = |folder: &Path| -> Result<_> {
        let manifest: toml::Table =
            toml::from_str(&fs::read_to_string(folder.join(MANIFEST))?)?;
        let profile = manifest.get("profile").and_then(|it| it.get("web"));
        Ok(profile.and_then(toml::Value::as_table).cloned())
    };
    let mut flags = Vec::new();
    if profile_in(folder)?.is_none() {
        for (key, value) in profile_in(&project.root)?.into_iter().flatten() {
            flags.push(format!("--config=profile.web.{key}={value}"));
        }
    }
    Ok(flags)
}

/// All of `web/`, at the zip's root, the assets, and the licences.
fn own_files(folder: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let is_a_starter = folder.join(SHELL).is_file();
    let mut files = BTreeMap::new();
    for path in Tree::read(folder)?.paths() {
        let packed = match path.strip_prefix("web/") {
            Some(name) => name.to_owned(),
            None if path.starts_with(ASSETS) && !is_a_starter => {
                path.to_owned()
            }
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
