//! The baseline: the least that a macroquad program can be, built with the
//! book's own versions and profiles.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::book::manifest::Program;
use crate::book::project::{MANIFEST, Project};
use crate::tools::crate_copy::{self, CrateCopy};

pub const SOURCE: &str = "src/main.rs";

const CODE: &str = r#"use macroquad::prelude::*;

const SPEED: f32 = 100.0;

#[macroquad::main("bare")]
async fn main() {
    loop {
        clear_background(DARKGRAY);
        draw_circle(get_time() as f32 * SPEED % 640.0, 180.0, 10.0, SKYBLUE);
        draw_text("bare", 20.0, 30.0, 20.0, WHITE);
        next_frame().await;
    }
}
"#;

pub const PAGE: &str = r#"<!doctype html>
<link rel="icon" href="data:,">
<body style="margin: 0">
<canvas id="glcanvas" style="position: fixed; width: 100%; height: 100%"></canvas>
<script src="gl.js"></script>
<script>load("bare.wasm")</script>
"#;

pub fn program() -> Program {
    Program::binary("bare")
}

/// Writes the crate, and gives its folder.
pub fn write(project: &Project, scratch: &Path) -> Result<PathBuf> {
    let mut files = CrateCopy::default();
    files.put(SOURCE, CODE);
    files.take(project, "Cargo.lock", "Cargo.lock")?;
    let manifest = crate_copy::manifest(project, &files, "bare", "")?;
    // The book asks macroquad for serde, which the bare program can do without.
    files.put(MANIFEST, manifest.replace("\"glam-serde\"", ""));
    let folder = scratch.join("bare");
    files.write(&folder)?;
    Ok(folder)
}
