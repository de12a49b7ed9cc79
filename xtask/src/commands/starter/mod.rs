//! `cargo xtask starter`: a crate of the reader's own, cut from the book's.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::book::chapter::{own_names, program_path};
use crate::book::language::{Language, say};
use crate::book::project::{MANIFEST, Project};
use crate::tools::cargo;
use crate::tools::crate_copy::{self, CrateCopy, typed};

/// The first program of the last part. Without the regions that hold that chapter's
/// change, it is the almost empty scene.
const SCENE: &str = "maker_01_your_game";
const CHANGE: &str = "change-";

/// The folders of a game's second part, which a starter leaves out.
const LATER: [&str; 2] = ["expedition/", "heist/"];

/// The game that uses a little of everything.
const JAM: &str = "chapters/starters/jam/";

/// The modules, pictures and sounds that the scene grows with.
const GARDEN: &str = "chapters/garden/";

/// The library's name, Cargo's own folders, and Windows's devices.
const RESERVED: [&str; 9] = [
    "kit",
    "build",
    "deps",
    "examples",
    "incremental",
    "aux",
    "con",
    "nul",
    "prn",
];

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Game {
    Stealth,
    Bridge,
    Jam,
    Pictures,
    Camera,
    Sound,
    Feel,
    Shader,
    Finish,
}

pub fn run(
    project: &Project,
    folder: &Path,
    from: Option<Game>,
    language: Language,
) -> Result<()> {
    let folder = crate_copy::home(project, folder)?;
    let name = package_name(project, &folder);
    let place = typed(&folder);
    let files = cut(project, &name, from, language)?;
    if !files.fits_in(&folder) {
        bail!(say!(
            language,
            "{place} is there already, and is not an empty folder. Nothing \
             was changed: choose another name.",
            "{place} ya existe y no es una carpeta vacía. No se cambió nada: \
             elige otro nombre.",
        ));
    }
    files.write(&folder)?;
    // The lock keeps the book's versions, and forgets the book's packages.
    let mut trim = cargo::command(&folder);
    trim.args(["update", "--workspace", "--offline", "--quiet"]);
    ensure!(trim.status()?.success(), "Cargo cannot read the new crate");

    let done = say!(
        language,
        "Made the crate `{name}`. Its README says where things are. To play \
         it:\n\n  cd {place}\n  cargo run",
        "Se creó el crate `{name}`. Su README dice dónde está cada cosa. Para \
         jugar:\n\n  cd {place}\n  cargo run",
    );
    println!("{done}");
    Ok(())
}

/// The folder's name, as far as Cargo allows it.
fn package_name(project: &Project, folder: &Path) -> String {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let name = slug::slugify(name);
    let lock = std::fs::read_to_string(project.root.join("Cargo.lock"));
    let is_taken = RESERVED.contains(&&*name)
        || lock.is_ok_and(|it| it.contains(&format!("name = \"{name}\"")));
    if name.starts_with(char::is_alphabetic) && !is_taken {
        return name;
    }
    format!("game-{name}").trim_end_matches('-').to_owned()
}

fn cut(
    project: &Project,
    name: &str,
    from: Option<Game>,
    language: Language,
) -> Result<CrateCopy> {
    let mut files = CrateCopy::default();
    let folders = [
        "src/basics/",
        "src/ui/",
        "src/shell/",
        "src/lab/",
        "src/media/",
        "src/assets/font/",
        "src/assets/wide-font/",
    ];
    files.take_all(project, |path| {
        (folders.iter().any(|folder| path.starts_with(folder))
            && !crate_copy::is_a_joint(path))
            || [".rustfmt.toml", "Cargo.lock"].contains(&path)
    })?;
    let mut library = include_str!("templates/lib.txt").to_owned();
    let rules = match from {
        None => add_scene(&mut files, project, SCENE)?,
        Some(Game::Pictures) => {
            add_scene(&mut files, project, "maker_02_pictures")?
        }
        Some(Game::Camera) => {
            add_scene(&mut files, project, "maker_03_camera")?
        }
        Some(Game::Sound) => add_scene(&mut files, project, "maker_04_sound")?,
        Some(Game::Feel) => add_scene(&mut files, project, "maker_05_feel")?,
        Some(Game::Shader) => {
            add_scene(&mut files, project, "maker_06_shader")?
        }
        Some(Game::Finish) => {
            add_scene(&mut files, project, "maker_07_finish")?
        }
        Some(Game::Jam) => {
            add_folder(&mut files, project, JAM, "src/")?;
            "src/main.rs".to_owned()
        }
        Some(Game::Stealth) => {
            add_game(&mut files, project, "stealth", &mut library)?
        }
        Some(Game::Bridge) => {
            add_game(&mut files, project, "bridge", &mut library)?
        }
    };
    files.put("src/lib.rs", library);
    for code in files.texts.values_mut() {
        *code = own_names(code);
    }

    crate_copy::add_page(&mut files, project, name, None)?;
    files.take(project, "LICENSE", "LICENSE-starter")?;
    let fill = |text: &str| {
        text.replace("{{name}}", name).replace("{{rules}}", &rules)
    };
    files.put(
        "README.md",
        fill(match language {
            Language::English => include_str!("templates/readme.en.txt"),
            Language::Spanish => include_str!("templates/readme.es.txt"),
        }),
    );
    files.put(".gitignore", "/target/\n");
    let targets = "[lib]\nname = \"kit\"\n";
    let manifest = crate_copy::manifest(project, &files, name, targets)?;
    files.put(MANIFEST, manifest);
    Ok(files)
}

/// Adds a chapter's program, and gives the file that it is in.
fn add_scene(
    files: &mut CrateCopy,
    project: &Project,
    chapter: &str,
) -> Result<String> {
    let program = project.code(&program_path(chapter))?;
    let scene = program.without(|region| region.starts_with(CHANGE));
    files.put("src/main.rs", scene);
    add_folder(files, project, GARDEN, "src/garden/")?;
    Ok("src/main.rs".to_owned())
}

fn add_folder(
    files: &mut CrateCopy,
    project: &Project,
    from: &str,
    to: &str,
) -> Result<()> {
    for file in project.tree.under(from) {
        files.take(
            project,
            &format!("{from}{file}"),
            &format!("{to}{file}"),
        )?;
    }
    Ok(())
}

/// Adds a classic game, and gives the folder of its rules.
fn add_game(
    files: &mut CrateCopy,
    project: &Project,
    module: &str,
    library: &mut String,
) -> Result<String> {
    *library += &format!("\npub mod {module};\n");
    let folder = format!("src/{module}/");
    files.take_all(project, |path| {
        let inside = path.strip_prefix(&folder);
        inside.is_some_and(|it| {
            let is_later = LATER.iter().any(|later| it.starts_with(later));
            !is_later && !crate_copy::is_a_joint(it)
        })
    })?;

    // Its index loses the table of chapters.
    let index = files.text_mut(&format!("{folder}mod.rs"))?;
    let kept = index.lines().filter(|line| !line.starts_with("//! |"));
    let kept: String = kept.flat_map(|line| [line, "\n"]).collect();
    *index = kept.replace("//!\n\n", "\n");

    let main = format!(
        "fn main() {{\n    kit::shell::run::<kit::{module}::Classic>();\n}}\n"
    );
    files.put("src/main.rs", main);
    Ok(folder)
}
