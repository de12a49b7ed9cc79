//! Hands programs to Cargo, and reads what it made of them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::book::manifest::Program;

/// Where each compiled program is, by its name.
pub type Executables = BTreeMap<String, PathBuf>;

/// The parts of one of Cargo's JSON messages that are of interest here.
#[derive(Deserialize)]
struct Message {
    target: Option<Target>,
    executable: Option<PathBuf>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

/// The Cargo that started the xtask, with its progress on the terminal.
pub fn command(root: &Path) -> Command {
    let cargo = std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let mut command = Command::new(cargo);
    command.current_dir(root).stderr(Stdio::inherit());
    command
}

/// Compiles programs for this computer.
pub fn build_native(root: &Path, programs: &[Program]) -> Result<Executables> {
    let mut cargo = command(root);
    cargo.args(["build", "--release"]);
    cargo.arg("--message-format=json-render-diagnostics");
    build(cargo, programs).context("the programs do not compile")
}

/// Runs a `cargo build` that reports in JSON. The compiler's errors, unless
/// Cargo was asked to show them itself, become the error.
pub fn build(mut cargo: Command, programs: &[Program]) -> Result<Executables> {
    for program in programs {
        cargo.args([program.flag, &program.name]);
    }
    let output = cargo.output().context("cannot start Cargo")?;
    let mut executables = Executables::new();
    let mut errors = String::new();
    let messages = serde_json::Deserializer::from_slice(&output.stdout);
    for message in messages.into_iter::<Message>() {
        let message = message.context("cannot read Cargo's messages")?;
        if let (Some(target), Some(path)) = (message.target, message.executable)
        {
            executables.insert(target.name, path);
        }
        let error = message.message.filter(|it| it.level.starts_with("error"));
        errors.extend(error.and_then(|it| it.rendered));
    }
    ensure!(errors.is_empty(), "\n{}", errors.trim_end());
    ensure!(output.status.success(), "Cargo says why in the terminal");
    for Program { name, .. } in programs {
        ensure!(executables.contains_key(name), "Cargo made no `{name}`");
    }
    Ok(executables)
}
