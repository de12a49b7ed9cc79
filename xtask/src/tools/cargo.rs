//! Hands programs to Cargo, and reads what it made of them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use cargo_metadata::diagnostic::DiagnosticLevel;

use crate::book::manifest::Program;

/// Where each compiled program is, by its name.
pub type Executables = BTreeMap<String, PathBuf>;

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

/// Runs a `cargo build` that reports in JSON, for programs of one package. The
/// compiler's errors, unless Cargo was asked to show them itself, become the error.
pub fn build(mut cargo: Command, programs: &[Program]) -> Result<Executables> {
    if let Some(package) = programs.first().and_then(|it| it.package) {
        cargo.args(["--package", package]);
    }
    for program in programs {
        cargo.args([program.flag, &program.name]);
    }
    let output = cargo.output().context("cannot start Cargo")?;
    let mut executables = Executables::new();
    let mut errors = String::new();
    for message in Message::parse_stream(&output.stdout[..]) {
        match message.context("cannot read Cargo's messages")? {
            Message::CompilerArtifact(made) => {
                if let Some(path) = made.executable {
                    executables.insert(made.target.name, path.into());
                }
            }
            Message::CompilerMessage(said)
                if said.message.level == DiagnosticLevel::Error =>
            {
                errors.extend(said.message.rendered);
            }
            _ => {}
        }
    }
    ensure!(errors.is_empty(), "\n{}", errors.trim_end());
    ensure!(output.status.success(), "Cargo says why in the terminal");
    for Program { name, .. } in programs {
        ensure!(executables.contains_key(name), "Cargo made no `{name}`");
    }
    Ok(executables)
}
