//! A reader works through an exercise.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::exercises::{ANSWER, NAME, book};
use crate::fixture::{Fixture, Outcome, SOURCE, xtask};

const COPY: &str = "practice/maze_01_walls/src/walls.rs";

fn practise(book: &Fixture, more: &[&str]) -> Outcome {
    book.run_with("practice", &[more, &["--lang", "en"]].concat())
}

fn answer(book: &Fixture, body: &str) {
    book.write(COPY, format!("pub fn is_wall(x: i32) -> bool {{ {body} }}\n"));
}

#[test]
fn from_the_blank_to_done() {
    let book = book();
    let real = book.read(SOURCE);
    practise(&book, &[]).passes_with(&["0 of 1 done"]);
    practise(&book, &["maze_01"])
        .passes_with(&["Build the wall.", "walls.rs:2"]);
    assert_eq!(book.read(COPY), real.replace(ANSWER, "todo!()"));
    practise(&book, &[NAME]).fails_with(&["Build the wall.", "0 of 2"]);

    answer(&book, "x >= 3");
    practise(&book, &[NAME]).fails_with(&["You hit thin air."]);
    book.run_with("practice", &[NAME, "--lang", "es"])
        .fails_with(&["Chocaste con el aire."]);
    practise(&book, &[]).passes_with(&["started", "0 of 1 done"]);

    answer(&book, "4 <= x");
    practise(&book, &[NAME])
        .passes_with(&["cargo run --example maze_01_walls"]);
    practise(&book, &[]).passes_with(&["1 of 1 done"]);
    assert!(book.read(COPY).contains("4 <= x"));
    assert_eq!(book.read(SOURCE), real);
}

#[test]
fn code_that_goes_badly_wrong_is_explained() {
    let book = book();
    practise(&book, &[NAME]).passes();
    for (body, words) in [
        ("x >", "does not compile yet"),
        ("vec![true][x as usize]", "The game crashed at"),
        ("!is_wall(x)", "call itself without end"),
        ("loop { std::thread::park() }", "The game froze"),
        ("dbg!(x * 100) > 900", "x * 100 = 400"),
    ] {
        answer(&book, body);
        practise(&book, &[NAME]).fails_with(&[words]);
    }
}

#[test]
fn hints_come_one_at_a_time() {
    let book = book();
    let hint = || practise(&book, &[NAME, "--hint"]);
    let first = hint();
    first.passes_with(&["Hint 1 of 2, on `is_wall`: Compare."]);
    assert!(!first.output.contains("With 3."));
    hint().passes_with(&["Hint 2 of 2, on `is_wall`: With 3."]);
    hint().passes_with(&["Compare.", "With 3.", "no more"]);
}

#[test]
fn a_save_is_checked_again() {
    let book = book();
    let mut command = xtask("practice", book.root());
    command.args([NAME, "--watch", "--lang", "en"]).stdout(Stdio::piped());
    let mut watching = command.spawn().unwrap();
    let mut lines = BufReader::new(watching.stdout.take().unwrap()).lines();
    let mut round = || -> String {
        let lines = lines.by_ref().map(Result::unwrap);
        lines.take_while(|line| !line.starts_with("Waiting")).collect()
    };
    let before = round();
    answer(&book, ANSWER);
    let after = round();
    watching.kill().unwrap();
    watching.wait().unwrap();
    assert!(before.contains("0 of 2"), "{before}");
    assert!(after.contains("All 2 checks pass"), "{after}");
}

#[test]
fn nothing_of_the_readers_is_written_over() {
    let book = book();
    book.write(COPY, "my own notes");
    let before = book.snapshot();
    practise(&book, &[NAME]).fails_with(&["Nothing was changed"]);
    let target = book.path("target/mine");
    practise(&book, &[NAME, "--dir", target.to_str().unwrap()])
        .fails_with(&["would not be safe"]);
    practise(&book, &["maze_01_wals"])
        .fails_with(&["did you mean `maze_01_walls`"]);
    assert!(book.snapshot() == before);
}
