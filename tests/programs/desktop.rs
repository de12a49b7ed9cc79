//! Starts a built program, works it from outside, and reads its recording.

use games_inside_out::shell::{Input, Program, Replay, Session};
use image::RgbImage;
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::Duration;
use tempfile::TempDir;

pub fn program(name: &str) -> Command {
    let path = match name {
        "jam" => env!("CARGO_BIN_EXE_jam").into(),
        _ => tests::repository("target/dist").join(name),
    };
    assert!(path.exists(), "no {path:?}: run `cargo xtask build`");
    let mut command = Command::new(path);
    // No test reads or writes the progress of whoever runs it.
    command.env("XDG_DATA_HOME", tests::repository("target/tmp/no-progress"));
    command
}

pub fn screenshot(name: &str, flags: &[&str]) -> RgbImage {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("the screen, ñ.png");
    let run = program(name).args(flags).arg("--screenshot").arg(&path).output();
    let run = run.unwrap();
    assert!(run.status.success() && run.stderr.is_empty(), "{name}: {run:?}");
    image::open(path).unwrap().into_rgb8()
}

/// A screenshot at the end of a replay.
pub fn screenshot_of<P: Program>(
    replay: &Replay<P>,
    flags: &[&str],
) -> RgbImage {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("run.json");
    fs::write(&path, replay.to_json().unwrap()).unwrap();
    screenshot(
        P::NAME,
        &[flags, &["--replay", path.to_str().unwrap()]].concat(),
    )
}

pub fn xdotool(words: &str) -> String {
    let run = Command::new("xdotool").args(words.split_whitespace()).output();
    let run = run.expect("xdotool is installed");
    assert!(run.status.success(), "{run:?}");
    String::from_utf8(run.stdout).unwrap().trim().to_owned()
}

/// A program in a window with the keyboard's focus, recording itself.
pub struct Window {
    child: Child,
    recording: PathBuf,
    _folder: TempDir,
    pub id: String,
}

impl Window {
    pub fn open(name: &str, flags: &[&str]) -> Self {
        Self::of(program(name).args(flags))
    }

    pub fn of(command: &mut Command) -> Self {
        let folder = TempDir::new().unwrap();
        let recording = folder.path().join("run.json");
        let child = command.arg("--record").arg(&recording).spawn();
        let (child, id) = (child.unwrap(), String::new());
        let mut window = Self { child, recording, _folder: folder, id };
        // The first save shows that the loop is running.
        eventually(|| window.recording.exists());
        window.id = xdotool("search --onlyvisible --name .");
        xdotool(&format!("windowfocus --sync {}", window.id));
        window
    }

    /// What has happened so far, played again by the rules. `name` is that of
    /// the program in the window, which may be a chapter that wraps `P`.
    pub fn history<P: Program>(&self, name: &str) -> Vec<P> {
        let text = fs::read_to_string(&self.recording).unwrap();
        let replay = Replay::from_json(&text.replace(name, P::NAME)).unwrap();
        let mut session = Session::<P>::new(replay);
        let mut history = vec![session.program().clone()];
        while session.is_replaying() {
            session.tick(Input::default());
            history.push(session.program().clone());
        }
        history
    }

    /// The replay that it is writing.
    pub fn recording(&self) -> &std::path::Path {
        &self.recording
    }

    pub fn quit(&mut self) {
        xdotool("key Escape");
        eventually(|| self.child.try_wait().unwrap().is_some());
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Waits for something that a slow machine may take its time over.
pub fn eventually(mut done: impl FnMut() -> bool) {
    let happened = (0..1200).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        done()
    });
    assert!(happened, "it did not happen in two minutes");
}
