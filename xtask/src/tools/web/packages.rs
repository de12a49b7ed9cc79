//! The crates that a web build is made of, and the loader that one of them has.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package};

use super::toolchain::TARGET;
use crate::book::figure;

pub struct Packages(Metadata);

impl Packages {
    /// Those of the crate in a folder, when it is compiled for the web.
    pub fn of(folder: &Path) -> Result<Self> {
        let metadata = MetadataCommand::new()
            .current_dir(folder)
            .other_options(["--filter-platform", TARGET].map(String::from))
            .exec();
        Ok(Self(metadata.context("Cargo cannot list the dependencies")?))
    }

    /// Reads the loader from the very miniquad that the programs are compiled
    /// with, since each version expects its own.
    pub fn loader(&self) -> Result<Vec<u8>> {
        let miniquad = self.0.packages.iter().find(|it| it.name == "miniquad");
        let miniquad = miniquad.context(
            "the web's loader is miniquad's, which is no dependency",
        )?;
        let file = miniquad.manifest_path.with_file_name("js").join("gl.js");
        let loader = fs::read_to_string(&file)
            .with_context(|| format!("cannot read `{file}`"))?;
        // The player swaps the canvas for a new one when its graphics are lost.
        let loader = loader.replacen("const canvas =", "var canvas =", 1);
        Ok((loader + &self.plugins()?).into_bytes())
    }

    /// The scripts that other crates add to it, as macroquad's sound does.
    fn plugins(&self) -> Result<String> {
        let mut scripts = String::new();
        for package in self.linked() {
            let folder = package.manifest_path.with_file_name("js");
            if ["miniquad", "macroquad"].contains(&package.name.as_str()) {
                continue;
            }
            for entry in folder.read_dir().into_iter().flatten() {
                let path = entry?.path();
                if path.extension().is_some_and(|it| it == "js") {
                    let script = fs::read_to_string(path)?;
                    if script.contains("miniquad_add_plugin") {
                        scripts.extend(["\n;", &script]);
                    }
                }
            }
        }
        Ok(scripts)
    }

    /// The program that `cargo run` starts.
    pub fn main_program(&self) -> Result<String> {
        let root = self.0.root_package();
        let root = root.context("`Cargo.toml` has no `[package]`")?;
        let mut programs = root.targets.iter().filter(|it| it.is_bin());
        match (&root.default_run, programs.next(), programs.next()) {
            (Some(name), ..) => Ok(name.clone()),
            (None, Some(only), None) => Ok(only.name.clone()),
            _ => bail!("name the game in `Cargo.toml`, with `default-run`"),
        }
    }

    /// Those that end up in a program, and are not only used to build or test it.
    pub fn linked(&self) -> Vec<&Package> {
        let Some(graph) = &self.0.resolve else { return Vec::new() };
        let mut linked = BTreeSet::new();
        let mut waiting = Vec::from_iter(&graph.root);
        let members = self.0.workspace_packages().into_iter();
        waiting.extend(
            members.filter(|it| it.name == figure::PACKAGE).map(|it| &it.id),
        );
        while let Some(id) = waiting.pop() {
            for edge in &graph[id].deps {
                let mut kinds = edge.dep_kinds.iter().map(|it| it.kind);
                let targets = &self.0[&edge.pkg].targets;
                if kinds.any(|kind| kind == DependencyKind::Normal)
                    && !targets.iter().any(|it| it.is_proc_macro())
                    && linked.insert(&edge.pkg)
                {
                    waiting.push(&edge.pkg);
                }
            }
        }
        self.0.packages.iter().filter(|it| linked.contains(&it.id)).collect()
    }
}
