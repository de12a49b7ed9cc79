//! What a web build takes from the crates that it is made of: the loader, and
//! their licences.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::toolchain::TARGET;
use crate::tools::cargo;

const PREAMBLE: &str = "\
This program contains the Rust standard library (MIT OR Apache-2.0, copyright
The Rust Project Contributors) and these libraries. gl.js is part of miniquad.
";

/// As much of `cargo metadata` as is needed here.
#[derive(Deserialize)]
pub struct Packages {
    packages: Vec<Package>,
    #[serde(default)]
    resolve: Graph,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Package {
    id: String,
    name: String,
    version: String,
    license: Option<String>,
    repository: Option<String>,
    default_run: Option<String>,
    manifest_path: PathBuf,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

#[derive(Default, Deserialize)]
struct Graph {
    root: Option<String>,
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    id: String,
    deps: Vec<Edge>,
}

#[derive(Deserialize)]
struct Edge {
    pkg: String,
    dep_kinds: Vec<Kind>,
}

/// `None` for a dependency that is linked, and not only used to build or test.
#[derive(Deserialize)]
struct Kind {
    kind: Option<String>,
}

impl Packages {
    /// Those of the crate in a folder, when it is compiled for the web.
    pub fn of(folder: &Path) -> Result<Self> {
        let output = cargo::command(folder)
            .args([
                "metadata",
                "--format-version=1",
                "--filter-platform",
                TARGET,
            ])
            .output()
            .context("cannot start Cargo")?;
        ensure!(output.status.success(), "Cargo cannot list the dependencies");
        serde_json::from_slice(&output.stdout)
            .context("cannot read Cargo's list of dependencies")
    }

    /// Reads the loader from the very miniquad that the programs are compiled
    /// with, since each version expects its own.
    pub fn loader(&self) -> Result<Vec<u8>> {
        let miniquad = self.packages.iter().find(|it| it.name == "miniquad");
        let miniquad = miniquad.context(
            "the web's loader is miniquad's, which is no dependency",
        )?;
        let file = miniquad.manifest_path.with_file_name("js").join("gl.js");
        let loader = fs::read_to_string(&file)
            .with_context(|| format!("cannot read `{}`", file.display()))?;
        // The player swaps the canvas for a new one when its graphics are lost.
        Ok(loader.replacen("const canvas =", "var canvas =", 1).into_bytes())
    }

    /// The program that `cargo run` starts.
    pub fn main_program(&self) -> Result<String> {
        let root = self.resolve.root.as_deref().and_then(|id| self.find(id));
        let root = root.context("`Cargo.toml` has no `[package]`")?;
        let mut programs = root.targets.iter().filter(|it| it.kind == ["bin"]);
        match (&root.default_run, programs.next(), programs.next()) {
            (Some(name), ..) | (_, Some(Target { name, .. }), None) => {
                Ok(name.clone())
            }
            _ => bail!("name the game in `Cargo.toml`, with `default-run`"),
        }
    }

    /// Every library that is linked, with the text of its licences. A text that
    /// several share is given once.
    pub fn licences(&self) -> Result<String> {
        let mut notice = format!("{PREAMBLE}\n");
        let mut texts = BTreeMap::<String, Vec<&str>>::new();
        for package in self.linked() {
            let Package { name, version, license, repository, .. } = package;
            let terms = license.as_deref().unwrap_or("see its own files");
            let home = repository.as_deref().unwrap_or_default();
            notice += &format!("{name} {version} ({terms}) {home}\n");
            let folder =
                package.manifest_path.parent().unwrap_or(Path::new("."));
            for entry in folder.read_dir()? {
                let entry = entry?;
                let path = entry.path();
                if is_licence(&entry.file_name().to_string_lossy())
                    && path.is_file()
                {
                    let text =
                        String::from_utf8_lossy(&fs::read(path)?).into_owned();
                    texts.entry(text).or_default().push(name);
                }
            }
        }
        for (text, names) in texts {
            notice += &format!("\n===== {} =====\n\n{text}", names.join(", "));
        }
        Ok(notice)
    }

    fn find(&self, id: &str) -> Option<&Package> {
        self.packages.iter().find(|package| package.id == id)
    }

    fn linked(&self) -> impl Iterator<Item = &Package> {
        let is_macro = |id: &str| {
            let mut targets =
                self.find(id).into_iter().flat_map(|it| &it.targets);
            targets.any(|target| target.kind == ["proc-macro"])
        };
        let mut linked = BTreeSet::new();
        let mut waiting: Vec<_> = self.resolve.root.iter().collect();
        while let Some(id) = waiting.pop() {
            let nodes = self.resolve.nodes.iter().filter(|node| node.id == *id);
            for Edge { pkg, dep_kinds } in nodes.flat_map(|node| &node.deps) {
                let is_linked = dep_kinds.iter().any(|it| it.kind.is_none());
                if is_linked && !is_macro(pkg) && linked.insert(pkg) {
                    waiting.push(pkg);
                }
            }
        }
        self.packages.iter().filter(move |it| linked.contains(&it.id))
    }
}

/// Whether a path ends in one of the names that licences go by.
pub fn is_licence(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_uppercase();
    ["COPYING", "LICENCE", "LICENSE", "NOTICE", "OFL.", "UNLICENSE"]
        .iter()
        .any(|start| name.starts_with(start) && !name.ends_with(".RS"))
}
