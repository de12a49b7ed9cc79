//! A tiny repository that passes the check until a test spoils it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

pub const EN: &str = "book/en/maze_01_walls.md";
pub const ES: &str = "book/es/maze_01_walls.md";
pub const SOURCE: &str = "src/walls.rs";

/// What both chapters start with. A test's own text begins on line 3.
pub const TITLE: &str = "# Walls {#walls}\n\n";

pub const SUMMARY: &str = "\
# Summary

[Preface](preface.md)

# Maze

- [Walls](maze_01_walls.md)
";

pub const MANIFEST: &str = r#"[package]
name = "tiny"
version = "0.1.0"
edition = "2024"

[workspace]

[[example]]
name = "maze_01_walls"
path = "chapters/maze_01_walls.rs"
"#;

pub fn real_repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A command that needs no WebAssembly target.
pub fn xtask(task: &str, root: &Path) -> Command {
    let mut command = xtask_with_demos(task, root);
    if matches!(task, "build" | "serve") {
        command.arg("--no-demos");
    }
    command
}

pub fn xtask_with_demos(task: &str, root: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.arg(task).arg("--root").arg(root);
    // A fixture must not compile into, or wait for, the real target directory.
    command.env("CARGO_TARGET_DIR", root.join("target")).env("NO_COLOR", "1");
    command
}

/// An excerpt of a region of [`SOURCE`].
pub fn excerpt(region: &str, code: &str) -> String {
    format!("```rust region={SOURCE}#{region}\n{code}```\n")
}

/// Source text with one region.
pub fn region(name: &str, code: &str) -> String {
    format!("// #region {name}\n{code}// #endregion\n")
}

pub struct Fixture(TempDir);

impl Fixture {
    pub fn new() -> Self {
        let fixture = Self(tempfile::tempdir().unwrap());
        fixture.write("Cargo.toml", MANIFEST);
        fixture.write("README.md", "# Tiny\n");
        fixture.write(SOURCE, "pub struct Wall;\n");
        fixture.program("chapters/maze_01_walls.rs", "walls");
        fixture.program("src/bin/maze.rs", "maze");
        fixture.program("src/bin/race.rs", "race");
        fixture.write_both("SUMMARY.md", SUMMARY);
        fixture.write_both("preface.md", "# Preface {#preface}\n");
        fixture.chapters("");
        fixture
    }

    /// One whose source is `code`, and whose chapters both say `text`.
    pub fn with(code: &str, text: &str) -> Self {
        let fixture = Self::new();
        fixture.write(SOURCE, code);
        fixture.chapters(text);
        fixture
    }

    /// One whose chapters both say `text`.
    pub fn saying(text: &str) -> Self {
        let fixture = Self::new();
        fixture.chapters(text);
        fixture
    }

    /// Adds the real book's settings and theme, which rendering needs.
    pub fn themed(self) -> Self {
        let book = real_repository().join("book");
        self.write("book/book.toml", fs::read(book.join("book.toml")).unwrap());
        for entry in WalkDir::new(book.join("theme")) {
            let path = entry.unwrap().into_path();
            if path.is_file() {
                let name = path.strip_prefix(&book).unwrap().display();
                self.write(&format!("book/{name}"), fs::read(&path).unwrap());
            }
        }
        self
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn write_both(&self, name: &str, text: &str) {
        self.write(&format!("book/en/{name}"), text);
        self.write(&format!("book/es/{name}"), text);
    }

    /// Writes both chapters: the title, then `text`.
    pub fn chapters(&self, text: &str) {
        self.write_both("maze_01_walls.md", &format!("{TITLE}{text}"));
    }

    /// Writes a program that prints one word.
    pub fn program(&self, path: &str, word: &str) {
        self.write(path, format!("fn main() {{\n    print!({word:?});\n}}\n"));
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    #[track_caller]
    pub fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "no {old:?} in {path}");
        self.write(path, text.replacen(old, new, 1));
    }

    pub fn remove(&self, path: &str) {
        fs::remove_file(self.path(path)).unwrap();
    }

    /// Every file, to tell whether a command wrote anything.
    pub fn snapshot(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries = WalkDir::new(self.root()).into_iter().map(Result::unwrap);
        entries
            .filter(|entry| entry.file_type().is_file())
            .map(|it| (it.path().to_owned(), fs::read(it.path()).unwrap()))
            .collect()
    }

    pub fn run(&self, task: &str) -> Outcome {
        self.run_with(task, &[])
    }

    pub fn run_with(&self, task: &str, arguments: &[&str]) -> Outcome {
        let mut command = xtask(task, self.root());
        command.args(arguments);
        Outcome::of(command)
    }

    pub fn check(&self) -> Outcome {
        self.run("check")
    }

    /// Syncs, and returns what follows the title in the English chapter.
    #[track_caller]
    pub fn synced(&self) -> String {
        self.run("sync").passes();
        self.read(EN).strip_prefix(TITLE).unwrap().to_owned()
    }

    /// Asserts that `sync` fails with these words, and writes nothing.
    #[track_caller]
    pub fn refuses_to_sync(&self, words: &[&str]) {
        let before = self.snapshot();
        self.run("sync").fails_with(words);
        assert!(self.snapshot() == before, "sync wrote something");
    }
}

pub struct Outcome {
    code: Option<i32>,
    pub output: String,
}

impl Outcome {
    pub fn of(mut command: Command) -> Self {
        let output = command.output().unwrap();
        let text = [output.stdout, output.stderr].concat();
        Self {
            code: output.status.code(),
            output: String::from_utf8(text).unwrap(),
        }
    }

    #[track_caller]
    pub fn passes(&self) {
        assert_eq!(self.code, Some(0), "it failed:\n{}", self.output);
    }

    #[track_caller]
    pub fn passes_with(&self, words: &[&str]) {
        self.passes();
        self.says(words);
    }

    #[track_caller]
    pub fn fails_with(&self, words: &[&str]) {
        assert_eq!(self.code, Some(1), "it did not fail:\n{}", self.output);
        self.says(words);
    }

    /// Asserts that it did not crash, and says whether it passed.
    #[track_caller]
    pub fn ends_in_good_order(&self) -> bool {
        assert!(
            matches!(self.code, Some(0 | 1)),
            "it crashed:\n{}",
            self.output
        );
        self.code == Some(0)
    }

    #[track_caller]
    fn says(&self, words: &[&str]) {
        for word in words {
            assert!(
                self.output.contains(word),
                "no {word:?} in:\n{}",
                self.output
            );
        }
    }
}
