//! `cargo xtask wins`: has the heist's tests record a new win for each level whose
//! replay has stopped winning.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::tools::cargo;

pub fn run(root: &Path) -> Result<()> {
    let status = cargo::command(root)
        .args(["test", "--quiet", "-p", "tests", "--test", "heist", "--"])
        .args(["--ignored", "--no-capture", "--exact", "rerecord::rewrite"])
        .status()
        .context("cannot start Cargo")?;
    ensure!(status.success(), "not every level has a win; see above");
    Ok(())
}
