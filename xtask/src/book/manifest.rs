//! The programs that `cargo run` can start.
//!
//! They are read from `Cargo.toml` and the file names, not asked of Cargo.
//! It refuses a tree with a file missing: the very fault to be reported.

use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use toml::Spanned;

use crate::book::project::{MANIFEST, Project};
use crate::files::fault::Fault;
use crate::files::text::TextFile;

pub struct Manifest {
    pub file: Rc<TextFile>,
    /// The `[[example]]` entries, as written.
    pub example_entries: Vec<Entry>,
    pub examples: Vec<String>,
    pub binaries: Vec<String>,
    pub package: String,
    /// The workspace's other packages, each named as its folder is.
    pub members: Vec<String>,
    /// Whether `cargo run` alone knows what to start.
    pub has_default: bool,
}

/// A game, or a chapter's program.
#[derive(Clone, PartialEq)]
pub struct Program {
    pub name: String,
    /// How Cargo is told of it: `--bin` or `--example`.
    pub flag: &'static str,
    /// Its package, unless that is the one at the root.
    pub package: Option<&'static str>,
}

impl Program {
    pub fn binary(name: &str) -> Self {
        Self::new("--bin", name)
    }

    pub fn new(flag: &'static str, name: &str) -> Self {
        Self { name: name.to_owned(), flag, package: None }
    }

    /// The chapters' programs, then the games.
    pub fn all(project: &Project) -> Result<Vec<Self>> {
        let Ok(manifest) = Manifest::read(project) else {
            bail!("cannot read `{MANIFEST}`; `cargo xtask check` says why");
        };
        for name in &manifest.binaries {
            ensure!(
                !manifest.examples.contains(name),
                "a game and a chapter are both named `{name}`"
            );
        }
        let examples =
            manifest.examples.into_iter().map(|it| (it, "--example"));
        let games = manifest.binaries.into_iter().map(|it| (it, "--bin"));
        Ok(examples
            .chain(games)
            .map(|(name, flag)| Self::new(flag, &name))
            .collect())
    }
}

#[derive(Deserialize)]
pub struct Entry {
    pub name: Spanned<String>,
    pub path: Option<String>,
}

#[derive(Deserialize)]
struct Tables {
    package: Package,
    #[serde(default)]
    workspace: Workspace,
    #[serde(default)]
    example: Vec<Entry>,
    #[serde(default)]
    bin: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Package {
    name: String,
    default_run: Option<String>,
}

#[derive(Default, Deserialize)]
struct Workspace {
    #[serde(default)]
    members: Vec<String>,
}

impl Manifest {
    pub fn read(project: &Project) -> Result<Self, Fault> {
        let file = TextFile::read(&project.root, MANIFEST)?;
        let tables: Tables = file.toml(&format!("`{MANIFEST}`"))?;

        let examples = programs(project, &tables.example, "examples/");
        let mut binaries = programs(project, &tables.bin, "src/bin/");
        if project.tree.contains("src/main.rs") {
            binaries.push(tables.package.name.clone());
        }
        Ok(Self {
            file,
            has_default: tables.package.default_run.is_some()
                || binaries.len() == 1,
            example_entries: tables.example,
            examples,
            binaries,
            package: tables.package.name,
            members: (tables.workspace.members.iter())
                .filter_map(|folder| {
                    folder.rsplit('/').next().map(String::from)
                })
                .collect(),
        })
    }
}

/// The programs that are declared, and those that Cargo discovers in `folder`.
fn programs(
    project: &Project,
    declared: &[Entry],
    folder: &str,
) -> Vec<String> {
    let discovered = project
        .tree
        .under(folder)
        .into_iter()
        .filter_map(|it| it.strip_suffix("/main.rs").or(it.strip_suffix(".rs")))
        .filter(|name| !name.contains('/'));
    let declared = declared.iter().map(|entry| entry.name.get_ref().as_str());
    let mut names: Vec<_> =
        declared.chain(discovered).map(String::from).collect();
    names.sort();
    names.dedup();
    names
}
