//! A crate that is cut from the book's own, for the reader to keep: what
//! `practice` and `starter` both make.

mod manifest;
mod page;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use self::manifest::manifest;
pub use self::page::{PAGE, add_page};
use crate::book::project::Project;

/// Folders of the repository that its own commands read or empty.
const TAKEN: [&str; 6] =
    ["book", "chapters", "src", "target", "tests", "xtask"];

/// Whether a file only joins the library's crates. A copy is one crate, with a
/// root and a manifest of its own.
pub fn is_a_joint(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    ["Cargo.toml", "kit.rs", "lib.rs"].contains(&name)
}

/// Its files, by their paths with forward slashes.
#[derive(Default)]
pub struct CrateCopy {
    /// Text, which may still be edited.
    pub texts: BTreeMap<String, String>,
    others: BTreeMap<String, Vec<u8>>,
}

impl CrateCopy {
    /// The whole repository, as it is.
    pub fn verbatim(project: &Project) -> Result<Self> {
        let mut files = Self::default();
        let mut paths = project.tree.paths();
        paths.try_for_each(|path| files.take_bytes(project, path, path))?;
        Ok(files)
    }

    pub fn put(&mut self, path: &str, text: impl Into<String>) {
        self.texts.insert(path.to_owned(), text.into());
    }

    /// Takes a file of the repository. Code loses its markers.
    pub fn take(
        &mut self,
        project: &Project,
        from: &str,
        to: &str,
    ) -> Result<()> {
        if from.ends_with(".rs") && project.sources.contains_key(from) {
            self.put(to, project.code(from)?.without(|_| false));
            return Ok(());
        }
        self.take_bytes(project, from, to)
    }

    fn take_bytes(
        &mut self,
        project: &Project,
        from: &str,
        to: &str,
    ) -> Result<()> {
        let bytes = fs::read(project.root.join(from))
            .with_context(|| format!("cannot read `{from}`"))?;
        self.others.insert(to.to_owned(), bytes);
        Ok(())
    }

    /// Takes the files whose paths are wanted, under those same paths.
    pub fn take_all(
        &mut self,
        project: &Project,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<()> {
        let mut paths = project.tree.paths().filter(|path| is_wanted(path));
        paths.try_for_each(|path| self.take(project, path, path))
    }

    pub fn text_mut(&mut self, path: &str) -> Result<&mut String> {
        self.texts.get_mut(path).with_context(|| {
            format!("cannot read `{path}`; `cargo xtask check` says why")
        })
    }

    pub fn files(&self) -> impl Iterator<Item = (&String, &[u8])> {
        let texts = self.texts.iter().map(|(path, it)| (path, it.as_bytes()));
        texts.chain(self.others.iter().map(|(path, it)| (path, &it[..])))
    }

    /// Whether writing it would leave nothing of the reader's mixed up in it.
    /// A folder with only hidden files, such as a new `.git`, will do.
    pub fn fits_in(&self, folder: &Path) -> bool {
        let is_hidden = |entry: std::io::Result<fs::DirEntry>| {
            entry.is_ok_and(|it| it.file_name().as_encoded_bytes()[0] == b'.')
        };
        !folder.exists()
            || (folder.read_dir().is_ok_and(|mut all| all.all(is_hidden))
                && self.files().all(|(path, _)| !folder.join(path).exists()))
    }

    /// Creates its files, and fails rather than replace one.
    pub fn write(&self, folder: &Path) -> Result<()> {
        for (path, bytes) in self.files() {
            let path = folder.join(path);
            let create = || {
                fs::create_dir_all(path.parent().unwrap_or(folder))?;
                File::create_new(&path)?.write_all(bytes)
            };
            create().with_context(|| {
                format!("cannot write `{}`", path.display())
            })?;
        }
        Ok(())
    }
}

/// The absolute path of a folder that the reader named, if their work would be
/// safe there.
pub fn home(project: &Project, folder: &Path) -> Result<PathBuf> {
    let folder = path_clean::clean(std::path::absolute(folder)?);
    for taken in TAKEN {
        ensure!(
            !folder.starts_with(path_clean::clean(project.root.join(taken))),
            "`{taken}/` is the book's own, and your work would not be safe in \
             it; choose another folder"
        );
    }
    Ok(folder)
}

/// A path as the reader would type it here, in any shell.
pub fn typed(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = path.strip_prefix(here).unwrap_or(path).display().to_string();
    let is_plain = |c: char| c.is_alphanumeric() || "/\\_-.:".contains(c);
    match path.as_str() {
        "" => ".".to_owned(),
        _ if path.chars().all(is_plain) => path,
        _ => format!("\"{path}\""),
    }
}
