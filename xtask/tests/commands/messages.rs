//! How `check` is started, and how it reports.

use std::process::Command;

use crate::fixture::{EN, ES, Fixture, Outcome, TITLE, excerpt, region, xtask};

#[test]
fn check_needs_no_lock_file_or_working_code_and_writes_nothing() {
    let book = Fixture::with("this does not compile", "");
    let before = book.snapshot();
    book.check().passes();
    assert!(book.snapshot() == before);
    assert!(!book.path("target").exists());
}

#[test]
fn the_repository_is_found_from_a_folder_inside_it() {
    let book = Fixture::saying("[a](gone.md)\n").themed();
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.arg("check").current_dir(book.path("book/es"));
    Outcome::of(command).fails_with(&["gone.md"]);
}

#[test]
fn a_root_without_a_book_is_an_error() {
    let book = Fixture::new();
    Outcome::of(xtask("check", &book.path("src")))
        .fails_with(&["no `book` folder"]);
}

#[test]
fn a_stale_excerpt_reads_like_a_compiler_error() {
    let book = Fixture::with(
        &region("a", "f();\ng(2);\n"),
        &excerpt("a", "f();\ng(2);\n"),
    );
    book.write(EN, format!("{TITLE}{}", excerpt("a", "f();\ng(1);\n")));
    let expected = "\
error: this excerpt differs from `src/walls.rs#a`
 --> book/en/maze_01_walls.md:3:1
  |
3 | ```rust region=src/walls.rs#a
  | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  |
  = --- book/en/maze_01_walls.md
    +++ src/walls.rs:2
      f();
    - g(1);
    + g(2);
  = help: run `cargo xtask sync`, then reread the text around it

error: the book has 1 fault
";
    assert_eq!(book.check().output, expected);
}

#[test]
fn a_difference_in_invisible_characters_can_be_seen() {
    let book =
        Fixture::with(&region("a", "a b\n"), &excerpt("a", "a\u{a0}b  \n"));
    book.check().fails_with(&["- a\\u{a0}b··\n", "+ a b\n"]);
}

#[test]
fn every_fault_is_listed_in_reading_order() {
    let text =
        "[a](gone.md)\n\n## No id\n\n`cargo run --bin gone`\n\n```\n```\n";
    let outcome = Fixture::with("// #endregion\n", text).check();
    outcome.fails_with(&["9 faults"]);
    let places: Vec<_> = outcome
        .output
        .lines()
        .filter_map(|line| line.trim().strip_prefix("--> "))
        .collect();
    let in_chapter = |path| [3, 5, 7, 9].map(|line| format!("{path}:{line}:1"));
    let mut expected = [in_chapter(EN), in_chapter(ES)].concat();
    expected.push("src/walls.rs:1:1".to_owned());
    assert_eq!(places, expected);
}

#[test]
fn a_page_that_cannot_be_read_is_named_with_the_cause() {
    let book = Fixture::new();
    book.write(ES, b"# Se\xf1al {#walls}\n");
    book.check().fails_with(&[ES, "UTF-8", "1 fault"]);
    book.write(ES, "# Muros {#walls}\r\rTexto.\r");
    book.check().fails_with(&[ES, "carriage return", "1 fault"]);
}
