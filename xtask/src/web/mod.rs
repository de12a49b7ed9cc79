//! The demos: the programs compiled to WebAssembly, and their loader.

mod toolchain;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use self::toolchain::TARGET;
pub use self::toolchain::Toolchain;
use crate::cargo;
use crate::manifest::Program;

/// Where the site has miniquad's script, which starts a demo.
pub const LOADER: &str = "play/gl.js";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    manifest_path: PathBuf,
}

/// Where the site has a program's demo.
pub fn path(program: &Program) -> String {
    format!("play/{}.wasm", program.name)
}

/// Compiles demos, and returns them by their [`path`].
pub fn compile(
    toolchain: &Toolchain,
    programs: &[Program],
) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut build = toolchain.build();
    build.args(["--profile", "web", "--message-format=json"]);
    let executables = cargo::build(build, programs)?;
    let read = |program: &Program| {
        let file = &executables[&program.name];
        let bytes = fs::read(file)
            .with_context(|| format!("cannot read `{}`", file.display()))?;
        Ok((path(program), bytes))
    };
    programs.iter().map(read).collect()
}

/// Reads the loader from the very miniquad that the demos are compiled with,
/// since each version expects its own.
pub fn loader(root: &Path) -> Result<Vec<u8>> {
    let output = cargo::command(root)
        .args(["metadata", "--format-version=1", "--filter-platform", TARGET])
        .output()
        .context("cannot start Cargo")?;
    ensure!(output.status.success(), "Cargo cannot list the dependencies");
    let metadata: Metadata = serde_json::from_slice(&output.stdout)
        .context("cannot read Cargo's list of dependencies")?;
    let miniquad = metadata.packages.iter().find(|it| it.name == "miniquad");
    let miniquad = miniquad
        .context("the demos' loader is miniquad's, which is no dependency")?;
    let file = miniquad.manifest_path.with_file_name("js").join("gl.js");
    fs::read(&file).with_context(|| format!("cannot read `{}`", file.display()))
}

/// `cargo xtask lint-web`: Clippy on the code that only the demos compile.
pub fn lint(root: &Path) -> Result<()> {
    let status = Toolchain::obtain(root)?
        .clippy()
        .args(["--bins", "--examples", "--", "--deny", "warnings"])
        .status()
        .context("cannot start Clippy")?;
    ensure!(status.success(), "the demos do not pass Clippy");
    Ok(())
}
