//! The programs on this computer: flat out with no window, and paused in one.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use wait4::Wait4;

use super::figure::Figure;
use super::figure::Target::{AtLeast, AtMost};
use super::{bare, usage};
use crate::book::manifest::Program;
use crate::book::plain::Plain;
use crate::book::project::Project;
use crate::tools::cargo::{self, Executables};

const REAL_TIME: f64 = 60.0;
const WATCHED_FOR: Duration = Duration::from_secs(30);

/// The heist's largest level, played to its end.
pub const PALACE: &str = "tests/heist/wins/7-palace.json";

pub fn rules(project: &Project, scratch: &Path) -> Result<Vec<Figure>> {
    let stealth = Program::binary("stealth");
    let release = cargo::build_native(&project.root, &[stealth])?;
    let hours = write_replay(scratch, "stealth", pacing(2_000_000))?;
    let classic = pace(&release["stealth"], &hours)?;

    let mut programs = Program::all(project)?;
    // A plain program takes no flags, and would open a window and never end.
    programs.retain(|it| Plain::of_chapter(project, &it.name).is_none());
    let debug = build_debug(&project.root, &programs)?;
    let mut slowest = pace(&debug["stealth"], &project.root.join(PALACE))?;
    for (name, program) in &debug {
        let minute = json!([{ "play": { "ticks": 3600 } }]);
        let pace = pace(program, &write_replay(scratch, name, minute)?)?;
        slowest = slowest.min(pace);
    }
    Ok(vec![
        Figure::new("headless", "ticks/s", [classic, REAL_TIME], AtLeast(20e3)),
        Figure::new(
            "debug-logic",
            "ticks/s",
            [slowest, REAL_TIME],
            AtLeast(5.0),
        ),
    ])
}

pub fn rest(project: &Project, scratch: &Path) -> Result<Vec<Figure>> {
    let name = "stealth_07_cone";
    let chapter = Program::new("--example", name);
    let mut ours = Command::new(&build_debug(&project.root, &[chapter])?[name]);
    // A replay pauses at its end.
    let blink = json!([{ "play": { "ticks": 1 } }]);
    ours.arg("--replay").arg(write_replay(scratch, name, blink)?);
    let bare =
        build_debug(&bare::write(project, scratch)?, &[bare::program()])?;
    let shares = [load(ours)?, load(Command::new(&bare["bare"]))?];
    Ok(vec![Figure::new("at-rest", "% core", shares, AtMost(0.5))])
}

/// Classic Stealth, with the player walking up and down where no guard comes.
pub fn pacing(ticks: usize) -> Value {
    let start = json!({ "play": { "ticks": 1, "pressed": "confirm" } });
    let stride = |way| json!({ "play": { "ticks": 20, "held": [way] } });
    let strides = ["up", "down"].into_iter().cycle().take(ticks / 20);
    [start].into_iter().chain(strides.map(stride)).collect()
}

pub fn write_replay(
    folder: &Path,
    name: &str,
    steps: Value,
) -> Result<PathBuf> {
    let replay =
        json!({ "format": 1, "program": name, "seed": 1, "steps": steps });
    let path = folder.join(format!("{name}.json"));
    fs::write(&path, replay.to_string())?;
    Ok(path)
}

fn build_debug(folder: &Path, programs: &[Program]) -> Result<Executables> {
    let mut build = cargo::command(folder);
    build.args(["build", "--quiet", "--message-format=json"]);
    cargo::build(build, programs)
}

/// The ticks a second at which a program gets through a replay, from its start
/// to its exit.
fn pace(program: &Path, replay: &Path) -> Result<f64> {
    let file: Value = serde_json::from_slice(&fs::read(replay)?)?;
    let steps = file["steps"].as_array().into_iter().flatten();
    let ticks: f64 = steps.filter_map(|it| it["play"]["ticks"].as_f64()).sum();
    let mut play = Command::new(program);
    play.arg("--print-state").arg("--replay").arg(replay);
    // A game that is over has nothing left to work out.
    let state = String::from_utf8(play.output()?.stdout)?;
    ensure!(!state.contains("Caught"), "the player is caught in {replay:?}");
    Ok(ticks / usage::median(3, || usage::once(&mut play))?.seconds)
}

/// The percentage of one core that a window takes.
fn load(mut program: Command) -> Result<f64> {
    let mut window = program.spawn()?;
    thread::sleep(WATCHED_FOR);
    ensure!(window.try_wait()?.is_none(), "{program:?} did not stay open");
    window.kill()?;
    let used = window.wait4()?.rusage;
    Ok(100.0 * (used.utime + used.stime).div_duration_f64(WATCHED_FOR))
}
