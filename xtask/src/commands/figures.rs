//! `cargo xtask figures`: has the figures' programs draw their stills again.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::book::figure;
use crate::book::project::Project;
use crate::files::fault::count;
use crate::tools::cargo;

pub fn run(project: &Project, names: &[String]) -> Result<()> {
    let mut programs = figure::programs(project);
    for name in names {
        if !programs.iter().any(|it| it.name == *name) {
            bail!("there is no `{}`", figure::source_path(name));
        }
    }
    programs.retain(|it| names.is_empty() || names.contains(&it.name));
    ensure!(!programs.is_empty(), "the book has no figures");

    // The figures' tests use this profile, so the games are compiled once.
    let mut build = cargo::command(&project.root);
    build.args(["build", "--profile", "test"]);
    build.arg("--message-format=json-render-diagnostics");
    let executables =
        cargo::build(build, &programs).context("the figures do not compile")?;
    for (name, executable) in &executables {
        let status = Command::new(executable).status()?;
        ensure!(
            status.success(),
            "the figures of `{name}` were not drawn; see above"
        );
        let path = project.root.join(figure::stamp_path(name));
        fs::write(path, figure::stamp(project, name)?)?;
    }
    println!("Drew the figures of {}.", count(programs.len(), "chapter"));
    Ok(())
}
