//! A copy's `Cargo.toml`, from the repository's.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use toml::{Table, Value};

use super::CrateCopy;
use crate::book::project::{MANIFEST, Project};

/// A package with the given targets, and those of the repository's
/// dependencies that the copy's code names.
pub fn manifest(
    project: &Project,
    copy: &CrateCopy,
    name: &str,
    targets: &str,
) -> Result<String> {
    let mut book: Table = toml::from_str(&project.code(MANIFEST)?.file.text)
        .with_context(|| format!("cannot read `{MANIFEST}`"))?;
    let edition = (book.get("workspace"))
        .and_then(|it| it.get("package")?.get("edition"))
        .with_context(|| format!("`{MANIFEST}` names no edition"))?;
    let has_script = copy.texts.contains_key("src/build.rs");
    let build = if has_script { "build = \"src/build.rs\"\n" } else { "" };
    let mut text = format!(
        "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\n\
         edition = {edition}\npublish = false\n{build}\n{targets}\n\
         # It belongs to no workspace, wherever it is put.\n[workspace]\n"
    );

    let is_used = |dependency: &str| {
        let path = format!("{}::", dependency.replace('-', "_"));
        copy.texts.values().any(|code| code.contains(&path))
    };
    for (heading, mut entries) in dependencies(project, &book)? {
        entries.retain(|dependency, _| is_used(dependency));
        text += &format!("\n[{heading}]\n");
        for (dependency, version) in entries {
            text += &format!("{dependency} = {version}\n");
        }
    }

    book.retain(|key, _| key == "profile");
    if let Some(Value::Table(profiles)) = book.get_mut("profile") {
        // Tests then share their compiled code with `cargo run`.
        profiles.remove("test");
        profiles.remove("xtask");
        // A copy is one crate, and has none of ours to set apart.
        let packages =
            profiles.get_mut("dev").and_then(|it| it.get_mut("package"));
        if let Some(Value::Table(packages)) = packages {
            packages.retain(|name, _| name == "*");
        }
    }
    Ok(format!("{text}\n{book}"))
}

/// What the library's crates take from elsewhere, under the heading of its table.
fn dependencies(
    project: &Project,
    book: &Table,
) -> Result<BTreeMap<String, Table>> {
    let shared = book.get("workspace").and_then(|it| it.get("dependencies"));
    let mut all = BTreeMap::<String, Table>::new();
    let mut add = |heading: String, owner: &Value| {
        let entries = owner.get("dependencies").and_then(Value::as_table);
        for (name, mut version) in entries.into_iter().flatten() {
            if version.get("workspace").is_some() {
                version = shared.and_then(|it| it.get(name)).unwrap_or(version);
            }
            if version.get("path").is_none() {
                let table = all.entry(heading.clone()).or_default();
                table.insert(name.clone(), version.clone());
            }
        }
    };
    let is_inner =
        |path: &&str| path.starts_with("src/") && path.ends_with(MANIFEST);
    for path in project.tree.paths().filter(is_inner).chain([MANIFEST]) {
        let text = std::fs::read_to_string(project.root.join(path))?;
        let manifest: Value = toml::from_str(&text)
            .with_context(|| format!("cannot read `{path}`"))?;
        add("dependencies".to_owned(), &manifest);
        let platforms = manifest.get("target").and_then(Value::as_table);
        for (platform, tables) in platforms.into_iter().flatten() {
            add(format!("target.'{platform}'.dependencies"), tables);
        }
    }
    Ok(all)
}
