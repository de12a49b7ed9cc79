//! The demos and the figures: their downloads and, through the scripts in
//! `tests/browser/`, what they cost Chromium.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use super::bare;
use super::figure::Figure;
use super::figure::Target::AtMost;
use super::running::{PALACE, pacing, write_replay};
use crate::book::figure;
use crate::book::manifest::Program;
use crate::book::project::Project;
use crate::tools::site::Site;
use crate::tools::web::{self, Packages, Toolchain};

/// The last chapter of part one, in each game.
const CLASSIC: u32 = 8;
/// The kilobytes that a game may be, with its art and its sound.
const BUDGET: f64 = 450.0;

pub fn measure(project: &Project, scratch: &Path) -> Result<Vec<Figure>> {
    let toolchain = Toolchain::obtain(&project.root)?;
    let programs = Program::all(project)?;
    let mut files = Site::render(project)?.files;
    files.extend(web::compile(toolchain.build(), &programs)?);
    let build = toolchain.build_in(&bare::write(project, scratch)?);
    files.extend(web::compile(build, &[bare::program()])?);
    files.insert("play/bare.html".into(), bare::PAGE.into());
    files.insert(web::LOADER.into(), Packages::of(&project.root)?.loader()?);

    let mut largest = [0.0_f64; 2];
    for program in &programs {
        let number =
            program.name.split('_').nth(1).and_then(|it| it.parse().ok());
        if let Some::<u32>(number) = number
            && !has_art(&program.name, number)
        {
            let part = &mut largest[usize::from(number > CLASSIC)];
            *part = part.max(kilobytes(&files[&web::path(program)])?);
        }
    }
    let least = kilobytes(&files[&web::path(&bare::program())])?;

    let site = write_site(&files, scratch)?;
    write_replays(project, &site.join("play"))?;
    let times = ask_chromium(project, "bench.js", &site)?;
    let edits = ask_chromium(project, "bench-editor.js", &site)?;
    let allowed =
        |name, most| Figure::new(name, "ms", [edits[name], most], AtMost(1.0));
    let timed = |name, baseline: &str, most| {
        Figure::new(name, "ms", [times[name], times[baseline]], AtMost(most))
    };
    let whole = |name, game| -> Result<Figure> {
        let size = kilobytes(&files[&web::path(&Program::binary(game))])?;
        Ok(Figure::new(name, "KB", [size, BUDGET], AtMost(1.0)))
    };
    Ok(vec![
        timed("frame-stealth", "frame-bare", 2.0),
        timed("frame-bridge", "frame-bare", 2.0),
        timed("frame-heist", "frame-bare", 3.0),
        timed("frame-expedition", "frame-bare", 3.0),
        timed("start", "start-bare", 1.0),
        timed("start-bridge", "start-stealth", 1.1),
        Figure::new("download-one", "KB", [largest[0], least], AtMost(1.7)),
        Figure::new("download-two", "KB", [largest[1], least], AtMost(2.3)),
        whole("download-stealth", "stealth")?,
        whole("download-bridge", "bridges")?,
        allowed("editor-verdict", 2000.0),
        allowed("editor-drag", 1000.0 / 60.0),
    ])
}

/// Such a chapter is a whole game, and is held to a whole game's budget.
fn has_art(name: &str, number: u32) -> bool {
    name == "stealth_16_heist" || (name.starts_with("maker_") && number > 1)
}

/// The live figures: what the slowest takes to redraw, beside a frame.
pub fn drags(project: &Project, scratch: &Path) -> Result<Vec<Figure>> {
    let toolchain = Toolchain::obtain(&project.root)?;
    let mut files = Site::render(project)?.files;
    files.extend(web::compile(toolchain.build(), &figure::programs(project))?);
    let site = write_site(&files, scratch)?;
    let times = ask_chromium(project, "bench-drags.js", &site)?;
    let timed = |name| {
        Figure::new(name, "ms", [times[name], 1000.0 / 60.0], AtMost(1.0))
    };
    Ok(vec![timed("drag-middle"), timed("drag-slowest")])
}

fn write_site(
    files: &BTreeMap<String, Vec<u8>>,
    scratch: &Path,
) -> Result<PathBuf> {
    let site = scratch.join("site");
    for (path, bytes) in files {
        mdbook_core::utils::fs::write(site.join(path), bytes)?;
    }
    Ok(site)
}

fn kilobytes(file: &[u8]) -> Result<f64> {
    let mut zipper = GzEncoder::new(Vec::new(), Compression::default());
    zipper.write_all(file)?;
    Ok(zipper.finish()?.len() as f64 / 1000.0)
}

/// What is played while the frames are timed.
fn write_replays(project: &Project, folder: &Path) -> Result<()> {
    write_replay(folder, "stealth", pacing(3600))?;
    let press = |key| {
        [
            json!({ "play": { "ticks": 1, "pressed": key } }),
            json!({ "play": { "ticks": 30 } }),
        ]
    };
    let keys = ["2", "1"].into_iter().chain(["1", "undo"].repeat(60));
    write_replay(folder, "bridges", keys.flat_map(press).collect())?;
    fs::rename(folder.join("bridges.json"), folder.join("expedition.json"))?;
    let keys = ["confirm"].into_iter().chain(["1", "undo"].repeat(60));
    write_replay(folder, "bridges", keys.flat_map(press).collect())?;
    fs::copy(project.root.join(PALACE), folder.join("palace.json"))?;
    Ok(())
}

fn ask_chromium(
    project: &Project,
    script: &str,
    site: &Path,
) -> Result<BTreeMap<String, f64>> {
    let output = Command::new("node")
        .arg(project.root.join("tests/browser").join(script))
        .arg(site)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start Node.js")?;
    ensure!(
        output.status.success(),
        "the browser's part failed; it needs Chromium, and `npm ci` in \
         `tests/browser/`"
    );
    Ok(serde_json::from_slice(&output.stdout)?)
}
