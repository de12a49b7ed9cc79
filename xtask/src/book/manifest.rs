//! The programs that `cargo run` can start.
//!
//! They are read from `Cargo.toml` and the file names, not asked of Cargo.
//! It refuses a tree with a file missing: the very fault to be reported.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use toml::Spanned;

use crate::book::chapter;
use crate::book::project::{MANIFEST, Project};
use crate::files::fault::Fault;
use crate::files::text::TextFile;

pub struct Manifest {
    /// That of the root first, then those of the parts that have their own.
    pub listings: Vec<Listing>,
    pub examples: Vec<String>,
    pub binaries: Vec<String>,
    pub package: String,
    /// The workspace's other packages, each named as its folder is.
    pub members: Vec<String>,
    /// Whether `cargo run` alone knows what to start.
    pub has_default: bool,
}

/// A `Cargo.toml`, and its `[[example]]` entries as written.
pub struct Listing {
    pub file: Rc<TextFile>,
    pub entries: Vec<Entry>,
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

        let mut listings = vec![Listing { file, entries: tables.example }];
        for path in project.tree.paths().filter(|it| is_of_a_part(it)) {
            let file = TextFile::read(&project.root, path)?;
            let tables: Tables = file.toml(&format!("`{path}`"))?;
            listings.push(Listing { file, entries: tables.example });
        }
        let entries = listings.iter().flat_map(|it| &it.entries);
        let examples = programs(project, entries, "examples/");
        let mut binaries = programs(project, tables.bin.iter(), "src/bin/");
        if project.tree.contains("src/main.rs") {
            binaries.push(tables.package.name.clone());
        }
        Ok(Self {
            listings,
            has_default: tables.package.default_run.is_some()
                || binaries.len() == 1,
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

    /// Where a chapter's entry goes: beside the next chapter of its part, or the
    /// last one, or in the part's own folder, or else at the root.
    pub fn listing_for(&self, name: &str) -> &Listing {
        let part = chapter::part(name);
        let mut neighbours = BTreeMap::new();
        for listing in &self.listings[1..] {
            for entry in &listing.entries {
                let other = entry.name.get_ref().as_str();
                if chapter::part(other) == part {
                    neighbours.insert(other, listing);
                }
            }
        }
        let next = neighbours.range(name..).next();
        if let Some((_, listing)) = next.or(neighbours.last_key_value()) {
            return listing;
        }
        let own = format!("chapters/{part}/{MANIFEST}");
        let found = self.listings.iter().find(|it| it.file.path == own);
        found.unwrap_or(&self.listings[0])
    }
}

fn is_of_a_part(path: &str) -> bool {
    matches!(path.split('/').collect::<Vec<_>>()[..], ["chapters", _, MANIFEST])
}

/// The programs that are declared, and those that Cargo discovers in `folder`.
fn programs<'a>(
    project: &Project,
    declared: impl Iterator<Item = &'a Entry>,
    folder: &str,
) -> Vec<String> {
    let discovered = project
        .tree
        .under(folder)
        .into_iter()
        .filter_map(|it| it.strip_suffix("/main.rs").or(it.strip_suffix(".rs")))
        .filter(|name| !name.contains('/'));
    let declared = declared.map(|entry| entry.name.get_ref().clone());
    let mut names: Vec<_> =
        declared.chain(discovered.map(String::from)).collect();
    names.sort();
    names.dedup();
    names
}
