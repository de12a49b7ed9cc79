//! A computer whose only programs are impostors of Rust's tools.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::fixture::{Fixture, Outcome, real_repository, xtask_with_demos};

pub const LOADER: &str = "// miniquad's loader";

pub struct Computer(TempDir);

impl Computer {
    /// One with Cargo, rustc and these installers, but no WebAssembly target.
    pub fn with(installers: &[&str]) -> Self {
        let computer = Self(tempfile::tempdir().unwrap());
        let program =
            |name: &str| computer.path(&format!("{name}{EXE_SUFFIX}"));
        let mut rustc = Command::new("rustc");
        rustc.arg(real_repository().join("xtask/tests/impostors/tool.rs"));
        rustc.args(["--edition=2024", "-o"]).arg(program("cargo"));
        Outcome::of(rustc).passes();
        for name in ["rustc"].iter().chain(installers) {
            fs::hard_link(program("cargo"), program(name)).unwrap();
        }
        fs::create_dir_all(computer.path("miniquad/js")).unwrap();
        fs::write(computer.path("miniquad/js/gl.js"), LOADER).unwrap();
        computer
    }

    pub fn and_the_target(self) -> Self {
        fs::create_dir_all(self.path("std/core")).unwrap();
        self
    }

    pub fn spoil(&self, tool: &str) {
        fs::write(self.path(&format!("{tool}.fails")), "").unwrap();
    }

    /// The arguments of each call to a tool so far.
    pub fn calls(&self, tool: &str) -> Vec<String> {
        let log = fs::read_to_string(self.path("log")).unwrap();
        let calls = log.lines().filter_map(|line| line.split_once(' '));
        calls.filter(|it| it.0 == tool).map(|it| it.1.to_owned()).collect()
    }

    pub fn xtask(&self, task: &str, book: &Fixture) -> Command {
        let mut command = xtask_with_demos(task, book.root());
        command.env("PATH", self.0.path()).env("TOOLS", self.0.path());
        command.env_remove("CARGO").env_remove("RUSTC");
        command
    }

    pub fn run(&self, task: &str, book: &Fixture) -> Outcome {
        Outcome::of(self.xtask(task, book))
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }
}
