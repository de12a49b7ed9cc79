//! Taking stills, and telling a changed program from a different renderer.

use std::fs::{self, File};

use crate::fixture::{Fixture, Outcome, xtask};

const STILL: &str = "book/stills/maze.en.png";
const SPANISH: &str = "book/stills/maze.es.png";
const WIDTH: usize = 320;
const HEIGHT: usize = 200;

/// Rows of dots. A dot is two pixels wide, about as a stroke of a label is.
const FIVE: [u8; 7] = [0x1f, 0x10, 0x1e, 0x01, 0x01, 0x11, 0x0e];
const SIX: [u8; 7] = [0x0e, 0x10, 0x1e, 0x11, 0x11, 0x11, 0x0e];

/// A grey screen with one digit.
fn screen(digit: [u8; 7]) -> Vec<u8> {
    let mut pixels = vec![30; WIDTH * HEIGHT];
    for y in 0..14 {
        for x in (0..10).filter(|x| digit[y / 2] & (0x10 >> (x / 2)) != 0) {
            pixels[(100 + y) * WIDTH + 200 + x] = 220;
        }
    }
    pixels
}

fn show(book: &Fixture, language: &str, pixels: &[u8]) {
    let file = File::create(book.path(&format!("screen.{language}.png")));
    let height = (pixels.len() / WIDTH) as u32;
    let encoder = png::Encoder::new(file.unwrap(), WIDTH as u32, height);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
}

fn stills(book: &Fixture, arguments: &[&str]) -> Outcome {
    let mut command = xtask("stills", book.root());
    command.args(arguments);
    Outcome::of(command)
}

fn bytes(book: &Fixture, path: &str) -> Vec<u8> {
    fs::read(book.path(path)).unwrap()
}

/// A book with the stills of `maze`, which shows a five.
fn photographed() -> Fixture {
    let book = Fixture::new();
    book.write("src/bin/maze.rs", include_str!("../impostors/game.rs"));
    book.write("book/stills/maze.json", "{}");
    show(&book, "en", &screen(FIVE));
    show(&book, "es", &screen(FIVE));
    stills(&book, &["maze"]).passes();
    book
}

#[test]
fn one_changed_digit_is_reported_and_then_redrawn() {
    let book = photographed();
    let before = bytes(&book, SPANISH);
    assert!(before.windows(4).any(|chunk| chunk == b"PLTE"));
    show(&book, "es", &screen(SIX));

    let outcome = stills(&book, &["--check", "maze"]);
    outcome.fails_with(&[SPANISH, "near x = ", "`cargo xtask stills maze`"]);
    assert!(!outcome.output.contains(STILL));
    assert_eq!(bytes(&book, SPANISH), before);

    stills(&book, &["maze"]).passes();
    assert_ne!(bytes(&book, SPANISH), before);
    stills(&book, &["--check", "maze"]).passes();
}

#[test]
fn another_renderer_neither_fails_the_check_nor_rewrites_a_still() {
    let book = photographed();
    let before = bytes(&book, STILL);
    let mut pixels = screen(FIVE);
    for (index, pixel) in pixels.iter_mut().enumerate() {
        *pixel += (index % 7) as u8;
    }
    pixels[50 * WIDTH + 50] = 255;
    show(&book, "en", &pixels);

    stills(&book, &["--check", "maze"]).passes();
    stills(&book, &["maze"]).passes();
    assert_eq!(bytes(&book, STILL), before);
}

#[test]
fn a_slight_tint_and_another_size_are_reported() {
    let book = photographed();
    show(&book, "en", &Vec::from_iter(screen(FIVE).iter().map(|it| it + 15)));
    show(&book, "es", &screen(FIVE)[WIDTH..]);
    stills(&book, &["--check", "maze"]).fails_with(&[
        STILL,
        SPANISH,
        "the window is 320 × 199",
    ]);
}

#[test]
fn a_missing_or_damaged_still_is_reported_and_then_redrawn() {
    let book = photographed();
    book.remove(STILL);
    book.write(SPANISH, "no picture");
    stills(&book, &["--check", "maze"])
        .fails_with(&["it is missing", "it cannot be read"]);
    stills(&book, &["maze"]).passes();
    stills(&book, &["--check", "maze"]).passes();
}

#[test]
fn an_orphan_fails_the_check_and_is_never_deleted() {
    let book = photographed();
    book.write("book/stills/gone.json", "by hand");
    stills(&book, &["--check", "maze"]).fails_with(&["book/stills/gone.json"]);
    stills(&book, &["maze"]).passes();
    assert_eq!(book.read("book/stills/gone.json"), "by hand");
}

#[test]
fn a_program_that_fails_is_quoted_and_its_stills_are_kept() {
    let book = photographed();
    let before = bytes(&book, STILL);
    book.remove("screen.en.png");
    stills(&book, &["maze"]).fails_with(&["`maze`", "cannot open a window"]);
    assert_eq!(bytes(&book, STILL), before);
}

#[test]
fn a_missing_replay_or_a_wrong_name_is_explained() {
    let book = Fixture::new();
    stills(&book, &[]).fails_with(&[
        "`book/stills/race.json` is missing",
        r#""program": "maze_01_walls""#,
        "3 replays missing",
    ]);
    stills(&book, &["mase"]).fails_with(&["did you mean `maze`?"]);
}

#[test]
fn an_edge_may_be_smoothed_differently_but_a_new_line_is_reported() {
    let book = photographed();
    let with_rows = |rows: std::ops::Range<usize>| {
        let mut pixels = screen(FIVE);
        pixels[rows.start * WIDTH..rows.end * WIDTH].fill(220);
        pixels
    };
    show(&book, "en", &with_rows(20..21));
    stills(&book, &["--check", "maze"]).fails_with(&[STILL]);

    let mut smoothed = with_rows(20..40);
    smoothed[40 * WIDTH..41 * WIDTH].fill(150);
    show(&book, "en", &smoothed);
    stills(&book, &["maze"]).passes();
    show(&book, "en", &with_rows(20..40));
    stills(&book, &["--check", "maze"]).passes();
}
