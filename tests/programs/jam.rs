//! The starter that uses everything: pictures, a camera, sound and a save.

use crate::desktop::{Window, eventually, program, screenshot, xdotool};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

/// With this seed, there is a firefly at this place in a window of 960 × 540.
const SEED: [&str; 2] = ["--seed", "1"];
const FIREFLY: [u32; 2] = [432, 322];

fn jam(home: &Path, alsa: &str) -> Command {
    fs::write(home.join("alsa.conf"), alsa).unwrap();
    let mut command = program("jam");
    command.env("ALSA_CONFIG_PATH", home.join("alsa.conf"));
    command.env("XDG_DATA_HOME", home);
    command.stderr(File::create(home.join("complaints")).unwrap());
    command
}

fn state(home: &Path) -> String {
    let run = jam(home, "").arg("--print-state").output().unwrap();
    String::from_utf8(run.stdout).unwrap()
}

fn point_at_the_firefly(window: &Window) {
    let [x, y] = FIREFLY;
    xdotool(&format!("mousemove --window {} {x} {y} mousedown 1", window.id));
}

#[test]
#[ignore = "it needs a display"]
fn a_texture_a_material_and_a_render_target_land_inside_the_letterbox() {
    let picture = screenshot("jam", &[SEED[0], SEED[1], "--size", "960x740"]);
    let at = |x, y: u32| picture.get_pixel(x, y + 100).0;
    assert_eq!(at(480, 270), [168, 128, 96], "the moth's body");
    let [red, green, blue] = at(FIREFLY[0], FIREFLY[1]);
    assert!(red > 240 && green > 240 && blue < 200, "a firefly's glow");
    assert_eq!(at(852, 66), [255; 3], "the moth on the map");
    assert_eq!(at(847, 71)[2], 0, "the firefly, below it on the map too");
    assert!(at(847, 71)[0] > 100);
}

#[test]
#[ignore = "it needs a display"]
fn with_no_sound_device_it_plays_quietly_and_keeps_its_best_but_a_replay_does_not()
 {
    let home = TempDir::new().unwrap();
    let mut window = Window::of(jam(home.path(), "").args(SEED));
    point_at_the_firefly(&window);
    eventually(|| home.path().join("games-inside-out/jam").exists());
    xdotool("mouseup 1");
    window.quit();
    assert_eq!(fs::read_to_string(home.path().join("complaints")).unwrap(), "");
    assert!(!state(home.path()).contains("best: 0"));

    let other = TempDir::new().unwrap();
    let mut replay = jam(other.path(), "");
    let mut again = Window::of(replay.arg("--replay").arg(window.recording()));
    let length = fs::read_to_string(window.recording()).unwrap().len();
    eventually(|| {
        xdotool("key space");
        fs::read_to_string(again.recording()).unwrap().len() > length
    });
    again.quit();
    assert!(state(other.path()).contains("best: 0"));
}

#[test]
#[ignore = "it needs a display"]
fn a_catch_reaches_the_sound_device() {
    let home = TempDir::new().unwrap();
    let pipe = home.path().join("loudspeaker");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let alsa = format!(
        "pcm.default {{ type file slave.pcm {{ type null }} file {pipe:?} format raw }}"
    );
    let mut window = Window::of(jam(home.path(), &alsa).args(SEED));
    let mut heard = File::open(pipe).unwrap();
    let mut loudest = || {
        let mut bytes = [0; 20_000];
        heard.read_exact(&mut bytes).unwrap();
        let levels =
            bytes.chunks(2).map(|it| i16::from_le_bytes([it[0], it[1]]));
        levels.max().unwrap()
    };
    assert_eq!(loudest(), 0);
    point_at_the_firefly(&window);
    // The wings alone are no louder than a fifth.
    eventually(|| loudest() > i16::MAX / 4);
    xdotool("mouseup 1");
    window.quit();
}
