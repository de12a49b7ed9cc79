//! A copy's `Cargo.toml`, from the repository's.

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
    let mut add = |heading: String, table: Option<&Value>| {
        text += &format!("\n[{heading}]\n");
        let entries = table.and_then(Value::as_table).into_iter().flatten();
        for (dependency, version) in entries.filter(|it| is_used(it.0)) {
            text += &format!("{dependency} = {version}\n");
        }
    };
    add("dependencies".to_owned(), book.get("dependencies"));
    let platforms = book.get("target").and_then(Value::as_table);
    for (platform, tables) in platforms.into_iter().flatten() {
        let heading = format!("target.'{platform}'.dependencies");
        add(heading, tables.get("dependencies"));
    }

    book.retain(|key, _| key == "profile");
    if let Some(Value::Table(profiles)) = book.get_mut("profile") {
        // Tests then share their compiled code with `cargo run`.
        profiles.remove("test");
        profiles.remove("xtask");
    }
    Ok(format!("{text}\n{book}"))
}
