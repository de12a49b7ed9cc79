//! The reader's copy of the crate for one exercise.
//!
//! Once it is made, only the empty files in its `.practice/` folder are ever
//! written or removed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::book::chapter::{example_entry, program_path};
use crate::book::exercise::{Exercise, FOLDER};
use crate::book::language::{Language, say};
use crate::book::project::{MANIFEST, Project};
use crate::tools::crate_copy::{self, CrateCopy, typed};

/// The modules that the checks of every exercise share.
const SHARED: [&str; 2] = ["coach", "stage"];

/// The modules of the reader's own game. Only they need the readers of files,
/// whose crates take time to compile.
const GARDEN: &str = "chapters/garden/";
const MEDIA: &str = "src/media/";

/// Each game's index, and the second part that a crate of its own adds to it.
const SECOND_PARTS: [(&str, &str); 2] =
    [("src/stealth/mod.rs", "heist"), ("src/bridge/mod.rs", "expedition")];

pub struct Copy<'a> {
    pub exercise: &'a Exercise,
    pub folder: PathBuf,
}

impl<'a> Copy<'a> {
    pub fn of(exercise: &'a Exercise, copies: &Path) -> Self {
        Self { exercise, folder: copies.join(&exercise.name) }
    }

    /// Where every copy compiles, so that the libraries are compiled once.
    pub fn target(&self) -> PathBuf {
        self.folder.with_file_name("target")
    }

    pub fn exists(&self) -> bool {
        self.mark("started").exists()
    }

    /// Whether it passed the last time that it was checked.
    pub fn is_done(&self) -> bool {
        self.mark("done").exists()
    }

    pub fn create(&self, project: &Project, language: Language) -> Result<()> {
        // Cargo would take two packages of one name for the same one.
        let package = format!("practice_{}", self.exercise.name);
        let mut files = cut(project, &[self.exercise], &package)?;
        for blank in &self.exercise.functions {
            blank.erase(files.text_mut(&blank.path)?)?;
        }
        if !files.fits_in(&self.folder) {
            let folder = typed(&self.folder);
            bail!(say!(
                language,
                "{folder} is there already, and is not a copy for practice. \
                 Nothing was changed: move it, or choose another `--dir`.",
                "{folder} ya existe y no es una copia de práctica. No se \
                 cambió nada: muévelo o elige otra carpeta con `--dir`.",
            ));
        }
        files.write(&self.folder)?;
        self.set("started")
    }

    pub fn set_done(&self, is_done: bool) -> Result<()> {
        match is_done {
            true => self.set("done"),
            false if self.is_done() => Ok(fs::remove_file(self.mark("done"))?),
            false => Ok(()),
        }
    }

    /// Counts one more hint as asked for, and gives how many have been.
    pub fn take_hint(&self) -> Result<usize> {
        let mark = |number| format!("hint-{number}");
        let given = (1..).take_while(|&it| self.mark(&mark(it)).exists());
        let asked = given.count() + 1;
        if asked <= self.exercise.hints.len() {
            self.set(&mark(asked))?;
        }
        Ok(asked)
    }

    fn mark(&self, name: &str) -> PathBuf {
        self.folder.join(".practice").join(name)
    }

    fn set(&self, name: &str) -> Result<()> {
        let path = self.mark(name);
        mdbook_core::utils::fs::write(&path, "")
            .with_context(|| format!("cannot write {}", typed(&path)))
    }
}

/// The library and the games, with these exercises' programs and checks.
pub fn cut(
    project: &Project,
    exercises: &[&Exercise],
    package: &str,
) -> Result<CrateCopy> {
    let mut files = CrateCopy::default();
    let mut paths = exercises.iter().flat_map(|it| &it.functions);
    let has_garden = paths.any(|it| it.path.starts_with(GARDEN));
    files.take_all(project, |path| {
        if path.starts_with(GARDEN) || path.starts_with(MEDIA) {
            return has_garden && !crate_copy::is_a_joint(path);
        }
        (path.starts_with("src/") && !crate_copy::is_a_joint(path))
            || [".rustfmt.toml", "Cargo.lock", "LICENSE"].contains(&path)
    })?;
    files.put("src/lib.rs", library(&files));
    for (index, part) in SECOND_PARTS {
        if let Some(index) = files.texts.get_mut(index) {
            *index += &format!("\npub mod {part};\n");
            *index += &format!("pub use {part}::full::files::run;\n");
        }
    }
    let mut targets = "[lib]\nname = \"games_inside_out\"\n".to_owned();
    let mut modules = SHARED.to_vec();
    for Exercise { name, .. } in exercises {
        let program = program_path(name);
        files.take(project, &program, &program)?;
        targets += &format!("\n{}\n", example_entry(MANIFEST, name));
        modules.push(name);
    }
    let mut index =
        "#![allow(dead_code, reason = \"no exercise needs all\")]\n\n"
            .to_owned();
    if has_garden {
        modules.push("garden");
    }
    for module in modules {
        let path = format!("{FOLDER}{module}.rs");
        files.take(project, &path, &path)?;
        index += &format!("mod {module};\n");
    }
    files.put(&format!("{FOLDER}main.rs"), index);
    files.put(".cargo/config.toml", "[build]\ntarget-dir = \"../target\"\n");
    let manifest = crate_copy::manifest(project, &files, package, &targets)?;
    files.put(MANIFEST, manifest);
    Ok(files)
}

/// A root with every module that the copy's `src/` has.
fn library(files: &CrateCopy) -> String {
    let mut root = "//! The book's library, as one crate.\n\n".to_owned();
    for path in files.texts.keys().filter_map(|it| it.strip_prefix("src/")) {
        let module = path.strip_suffix("/mod.rs").or(path.strip_suffix(".rs"));
        if let Some(module) = module
            && !module.contains('/')
            && module != "build"
        {
            root += &format!("pub mod {module};\n");
        }
    }
    root
}
