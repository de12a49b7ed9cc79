//! Makes sure that the compiler has the WebAssembly target.
//!
//! A `rust-toolchain.toml` would be shorter, but it breaks every Cargo command
//! on a computer where rustup cannot add the target.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use anyhow::{Context, Result, bail, ensure};

use crate::tools::cargo;

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Under the root. The demos compile apart from the native programs, so they
/// never hold the lock that a reader's `cargo run` waits for.
const FOLDER: &str = "target/wasm/build";

pub struct Toolchain {
    root: PathBuf,
}

impl Toolchain {
    pub fn obtain(root: &Path) -> Result<Self> {
        if !has_target(root)?
            && let Err(why) = add_with_rustup(root)
        {
            bail!(
                "the demos need Rust's {TARGET} target, which is missing: {why:#}\n\
                 To mend it, run `rustup target add {TARGET}`, or get that target \
                 from wherever your Rust came; then run this command again.\n\
                 With `--no-demos` the book has only its stills."
            );
        }
        Ok(Self { root: root.to_owned() })
    }

    /// A `cargo build` for the web.
    pub fn build(&self) -> Command {
        self.cargo("build")
    }

    /// The same for another crate, which compiles wherever it usually does.
    pub fn build_in(&self, folder: &Path) -> Command {
        let mut command = cargo::command(folder);
        command.args(["build", "--target", TARGET]);
        command
    }

    /// A `cargo clippy` for the web.
    pub fn clippy(&self) -> Command {
        self.cargo("clippy")
    }

    fn cargo(&self, task: &str) -> Command {
        let mut command = cargo::command(&self.root);
        command.args([task, "--target", TARGET, "--target-dir"]);
        command.arg(self.root.join(FOLDER));
        command
    }
}

/// The compiler is asked, and not rustup, which may not be what installed it.
fn has_target(root: &Path) -> Result<bool> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(rustc)
        .args(["--print", "target-libdir", "--target", TARGET])
        .current_dir(root)
        .output()
        .context("cannot start rustc")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "rustc failed: {}", complaint.trim());
    let files = Path::new(String::from_utf8(output.stdout)?.trim()).read_dir();
    Ok(files.is_ok_and(|mut files| files.next().is_some()))
}

fn add_with_rustup(root: &Path) -> Result<()> {
    eprintln!("The demos need Rust's {TARGET} target; asking rustup");
    let status = Command::new("rustup")
        .args(["target", "add", TARGET])
        .current_dir(root)
        .stdout(io::stderr())
        .status()
        .context("cannot start rustup")?;
    ensure!(status.success(), "rustup could not get it");
    ensure!(has_target(root)?, "rustup added it to another compiler");
    Ok(())
}
