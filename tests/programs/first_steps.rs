//! Does what the first steps say, from `cargo new` on, with nothing but their
//! pages: each block in its turn, and then a build and a run in a real window.

use crate::desktop::{eventually, xdotool};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output};
use tempfile::TempDir;

const PAGES: [&str; 4] =
    ["start_01_window", "start_02_move", "start_03_game", "start_04_tick"];

const SKYBLUE: [u8; 3] = [102, 191, 255];
const GOLD: [u8; 3] = [255, 204, 0];
const RED: [u8; 3] = [230, 41, 56];

struct Block {
    fence: String,
    text: String,
}

fn page(name: &str) -> String {
    fs::read_to_string(tests::repository(&format!("book/en/{name}.md")))
        .unwrap()
}

fn blocks() -> Vec<Block> {
    let pages = PAGES.map(page).concat();
    let insides = pages.split("```").skip(1).step_by(2);
    let block = |inside: &str| {
        let (fence, text) = inside.split_once('\n').unwrap();
        Block { fence: fence.to_owned(), text: text.to_owned() }
    };
    insides.map(block).collect()
}

/// A file, with the lines marked `+` typed and those marked `-` deleted.
fn typed(file: &str, step: &str) -> String {
    let mut file = format!("\n{file}");
    for place in step.split("@@\n") {
        let without = |mark: char| -> String {
            let lines = place.lines().filter(|line| !line.starts_with(mark));
            lines.flat_map(|line| ["\n", line.get(1..).unwrap_or("")]).collect()
        };
        let old = without('+') + "\n";
        assert_eq!(file.matches(&old).count(), 1, "{old}in{file}");
        file = file.replace(&old, &(without('-') + "\n"));
    }
    file[1..].to_owned()
}

fn cargo(folder: &Path, words: &str) -> Output {
    let mut cargo = Command::new(env!("CARGO"));
    // The book's own build has fetched all that macroquad needs.
    cargo.env("CARGO_NET_OFFLINE", "true").env("CARGO_TERM_QUIET", "true");
    cargo.env("CARGO_TERM_COLOR", "never").env_remove("CARGO_TARGET_DIR");
    cargo.args(words.split(' ')).current_dir(folder).output().unwrap()
}

/// Types the first page's commands, and gives the folder that they end in.
fn begin(commands: &str, home: &Path) -> PathBuf {
    let mut folder = home.to_owned();
    let mut said = Vec::new();
    for line in commands.lines() {
        match line.split_once(' ').unwrap() {
            ("cd", name) => folder.push(name),
            ("cargo", words) => {
                let run = cargo(&folder, words);
                assert!(run.status.success(), "{line}: {run:?}");
                said = run.stdout;
            }
            _ => panic!("what is `{line}`?"),
        }
    }
    assert_eq!(said, b"Hello, world!\n");
    folder
}

#[track_caller]
fn assert_said(run: &Output, quoted: &str) {
    let said = String::from_utf8_lossy(&run.stderr);
    for line in quoted.lines() {
        assert!(said.lines().any(|it| it == line), "no {line:?} in\n{said}");
    }
}

/// The reader's program, in its window.
struct Running(Child);

impl Running {
    fn start(folder: &Path) -> Self {
        let child = Command::new(folder.join("target/debug/dodge")).spawn();
        let running = Self(child.unwrap());
        let id = xdotool("search --sync --onlyvisible --name ^Dodge$");
        xdotool(&format!("windowmove --sync {id} 0 0 windowfocus --sync {id}"));
        running
    }

    /// The middle of all that has some colour, if anything has.
    fn find(&self, color: [u8; 3]) -> Option<[i32; 2]> {
        let dump = Command::new("xwd").args(["-root", "-silent"]).output();
        let dump = dump.expect("xwd is installed").stdout;
        let field = |index: usize| {
            u32::from_be_bytes(*dump[4 * index..].first_chunk().unwrap())
                as usize
        };
        let pixels = &dump[field(0) + 12 * field(19)..];
        let mut sum = [0, 0];
        let mut count = 0;
        for (y, row) in (0..600).zip(pixels.chunks(field(12))) {
            for (x, pixel) in (0..800).zip(row.chunks(field(11) / 8)) {
                let seen = [pixel[2], pixel[1], pixel[0]];
                if seen.iter().zip(color).all(|(a, b)| a.abs_diff(b) < 4) {
                    sum = [sum[0] + x, sum[1] + y];
                    count += 1;
                }
            }
        }
        if count > 50 { Some(sum.map(|it| it / count)) } else { None }
    }

    fn waits_for(&self, color: [u8; 3]) -> [i32; 2] {
        let mut found = None;
        eventually(|| {
            found = self.find(color);
            found.is_some()
        });
        found.unwrap()
    }

    /// Holds a key until the circle has gone some way to the right.
    fn moves_right(&self, key: Option<&str>) {
        let [start, _] = self.waits_for(SKYBLUE);
        if let Some(key) = key {
            xdotool(&format!("keydown {key}"));
        }
        eventually(|| {
            self.find(SKYBLUE).is_none_or(|[x, _]| (x - start).abs() > 10)
        });
        xdotool("keyup Right");
    }

    /// Taps the arrows towards the gem, until a ball is loose.
    fn takes_a_gem(&self) {
        eventually(|| {
            if let (Some(you), Some(gem)) =
                (self.find(SKYBLUE), self.find(GOLD))
            {
                for (axis, keys) in
                    [["Left", "Right"], ["Up", "Down"]].iter().enumerate()
                {
                    let far = gem[axis] - you[axis];
                    let key = keys[usize::from(far > 0)];
                    let seconds = far.abs() as f32 / 300.0;
                    xdotool(&format!(
                        "keydown {key} sleep {seconds} keyup {key}"
                    ));
                }
            }
            self.find(RED).is_some()
        });
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Runs a step's program, and sees in it what the steps so far have put there.
fn look_at(folder: &Path, code: &str) {
    let mut running = Running::start(folder);
    if code.contains("fn fly") {
        running.takes_a_gem();
    } else if code.contains("is_key_down") {
        running.moves_right(Some("Right"));
    } else {
        running.moves_right(None);
    }
    assert!(running.0.try_wait().unwrap().is_none(), "it has stopped");
}

#[test]
#[ignore = "needs a display, and compiles macroquad"]
fn every_step_builds_and_runs_and_the_compiler_says_what_is_quoted() {
    let home = TempDir::new().unwrap();
    let blocks = blocks();
    let folder = begin(&blocks[0].text, home.path());
    let main = folder.join("src/main.rs");

    let mut rustc =
        Command::new(Path::new(env!("CARGO")).with_file_name("rustc"));
    rustc.arg(&main).current_dir(&home).env("PATH", home.path());
    assert_said(&rustc.output().unwrap(), &blocks[1].text);

    let mut kept = fs::read_to_string(&main).unwrap();
    for pair in blocks.windows(2).filter(|it| it[0].fence.starts_with("diff")) {
        let [step, next] = pair else { unreachable!() };
        println!("{}", step.fence);
        let code = typed(&kept, &step.text);
        fs::write(&main, &code).unwrap();
        let build = cargo(&folder, "build");
        if next.fence == "text" {
            assert_said(&build, &next.text);
            continue;
        }
        assert!(build.status.success() && build.stderr.is_empty(), "{build:?}");
        look_at(&folder, &code);
        if step.fence.contains("step=") {
            kept = code;
        }
    }
    fs::write(&main, kept).unwrap();
    let test = cargo(&folder, "test");
    assert!(String::from_utf8_lossy(&test.stdout).contains("ok. 1 passed"));
}

#[test]
fn the_first_picture_comes_within_two_minutes_of_reading() {
    const WORDS_A_MINUTE: usize = 200;
    let page = page(PAGES[0]);
    let (before, _) = page.split_once("You should see a blue window").unwrap();
    assert!(before.split_whitespace().count() < 2 * WORDS_A_MINUTE);
}
