//! Finds or fetches a compiler that has the WebAssembly target.
//!
//! A `rust-toolchain.toml` would be shorter, but it breaks every Cargo command
//! on a computer where rustup cannot add the target.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use anyhow::{Context, Result, bail, ensure};

use crate::tools::cargo;

pub const TARGET: &str = "wasm32-unknown-unknown";

const CONDA_PACKAGES: &str = include_str!("../../../wasm-toolchain.txt");

/// Under the root. The demos compile apart from the native programs, so they
/// never hold the lock that a reader's `cargo run` waits for.
const FOLDER: &str = "target/wasm";

/// Lists the packages of a fetched compiler. It is written last, so that an
/// interrupted download is not taken for a whole one.
const RECEIPT: &str = "packages.txt";

pub struct Toolchain {
    root: PathBuf,
    /// The folder of conda-forge's programs, if the reader's own will not do.
    conda: Option<PathBuf>,
}

impl Toolchain {
    pub fn obtain(root: &Path) -> Result<Self> {
        let own = Self { root: root.to_owned(), conda: None };
        if has_target(root)? {
            return Ok(own);
        }
        let prefix = root.join(FOLDER).join("toolchain");
        let programs = if cfg!(windows) { "Library/bin" } else { "bin" };
        let conda =
            Self { root: root.to_owned(), conda: Some(prefix.join(programs)) };
        let packages = conda_packages(&ask_rustc(root, &["host-tuple"])?);
        let receipt = fs::read_to_string(prefix.join(RECEIPT));
        if receipt.is_ok_and(|it| it.lines().eq(&packages)) {
            return Ok(conda);
        }

        eprintln!("The demos need Rust's {TARGET} target; asking rustup");
        let Err(rustup) = add_with_rustup(root) else { return Ok(own) };
        eprintln!("{rustup:#}; asking micromamba for conda-forge's compiler");
        let Err(micromamba) = fetch_with_micromamba(&prefix, &packages) else {
            return Ok(conda);
        };
        bail!(
            "the demos need Rust's {TARGET} target, which is missing\n\
             - {rustup:#}\n\
             - {micromamba:#}\n\
             To mend it, run `rustup target add {TARGET}`, or put micromamba \
             on the PATH; then run this command again.\n\
             With `--no-demos` the book has only its stills."
        )
    }

    /// A `cargo build` for the web.
    pub fn build(&self) -> Command {
        self.aim(cargo::command(&self.root), "build")
    }

    /// The same for another crate, which compiles wherever it usually does.
    pub fn build_in(&self, folder: &Path) -> Command {
        let mut command = cargo::command(folder);
        command.args(["build", "--target", TARGET]).envs(self.compiler());
        command
    }

    /// A `cargo clippy` for the web.
    pub fn clippy(&self) -> Command {
        // Clippy reads only the libraries of its own version of the compiler.
        let command = match self.conda_program("cargo-clippy") {
            Some(clippy) => Command::new(clippy),
            None => cargo::command(&self.root),
        };
        self.aim(command, "clippy")
    }

    fn aim(&self, mut command: Command, task: &str) -> Command {
        command
            .args([task, "--target", TARGET, "--target-dir"])
            .arg(self.root.join(FOLDER).join("build"))
            .envs(self.compiler())
            .current_dir(&self.root);
        command
    }

    fn compiler(&self) -> Option<(&str, PathBuf)> {
        Some(("RUSTC", self.conda_program("rustc")?))
    }

    fn conda_program(&self, name: &str) -> Option<PathBuf> {
        Some(self.conda.as_ref()?.join(format!("{name}{EXE_SUFFIX}")))
    }
}

/// The compiler is asked, and not rustup, which may not be what installed it.
fn has_target(root: &Path) -> Result<bool> {
    let libraries = ask_rustc(root, &["target-libdir", "--target", TARGET])?;
    let files = Path::new(&libraries).read_dir();
    Ok(files.is_ok_and(|mut files| files.next().is_some()))
}

fn ask_rustc(root: &Path, question: &[&str]) -> Result<String> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(rustc)
        .arg("--print")
        .args(question)
        .current_dir(root)
        .output()
        .context("cannot start rustc")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "rustc failed: {}", complaint.trim());
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

fn conda_packages(host: &str) -> Vec<String> {
    let lines = CONDA_PACKAGES.lines().map(str::trim);
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.replace("{host}", host))
        .collect()
}

fn add_with_rustup(root: &Path) -> Result<()> {
    let mut rustup = Command::new("rustup");
    install(rustup.args(["target", "add", TARGET]).current_dir(root))?;
    ensure!(has_target(root)?, "rustup added it to another compiler");
    Ok(())
}

fn fetch_with_micromamba(prefix: &Path, packages: &[String]) -> Result<()> {
    if prefix.exists() {
        fs::remove_dir_all(prefix).with_context(|| {
            format!("cannot replace `{}`", prefix.display())
        })?;
    }
    // The dependencies are a C toolchain, which Rust has needed already.
    install(
        Command::new("micromamba")
            .args(["create", "--yes", "--no-deps", "--override-channels"])
            .args(["--channel", "conda-forge", "--prefix"])
            .arg(prefix)
            .args(packages),
    )?;
    Ok(fs::write(prefix.join(RECEIPT), packages.join("\n"))?)
}

/// Runs an installer, with its progress on the terminal.
fn install(installer: &mut Command) -> Result<()> {
    let name = installer.get_program().display().to_string();
    let status = installer
        .stdout(io::stderr())
        .status()
        .with_context(|| format!("cannot start {name}"))?;
    ensure!(status.success(), "{name} could not get it");
    Ok(())
}
