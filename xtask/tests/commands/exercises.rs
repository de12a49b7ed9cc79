//! What `check` and `practice --prove` ask of an exercise.

use std::fs;

use crate::fixture::{Fixture, MANIFEST, SOURCE, real_repository};

pub const NAME: &str = "maze_01_walls";
pub const ANSWER: &str = "x > 3";

const EXERCISE: &str = "tests/practice/maze_01_walls.toml";
const CHECKS: &str = "tests/practice/maze_01_walls.rs";

/// A book with one exercise, whose code needs no library.
pub fn book() -> Fixture {
    let code = format!(
        "/// The wall starts after 3.\n\
         pub fn is_wall(x: i32) -> bool {{\n    {ANSWER}\n}}\n"
    );
    let book =
        Fixture::with(&code, "Try `cargo xtask practice maze_01_walls`.\n");
    let edition = "[workspace.package]\nedition = \"2024\"\n";
    book.write("Cargo.toml", format!("{MANIFEST}\n{edition}"));
    book.write("src/lib.rs", "pub mod walls;\n");
    let coach = "tests/practice/coach.rs";
    book.write(coach, fs::read(real_repository().join(coach)).unwrap());
    book.write("tests/practice/stage.rs", "");
    book.write(
        CHECKS,
        r#"use games_inside_out::walls::is_wall;
#[test]
fn walls_stop() {
    crate::demand!(is_wall(4), "You walked through.", "La atravesaste.");
}
#[test]
fn floors_do_not() {
    crate::demand!(!is_wall(3), "You hit thin air.", "Chocaste con el aire.");
}
"#,
    );
    book.write(
        EXERCISE,
        r#"functions = ["src/walls.rs#is_wall"]
task = { en = "Build the wall.", es = "Levanta la pared." }
hints = [
  { function = "is_wall", en = "Compare.", es = "Compara." },
  { function = "is_wall", en = "With 3.", es = "Con 3." },
]
mistakes = [{ function = "is_wall", right = ">", wrong = ">=", says = "thin air" }]
"#,
    );
    book
}

#[test]
fn check_holds_an_exercise_to_its_code_and_its_chapter() {
    book().check().passes();
    let spoiled = |spoil: fn(&Fixture)| {
        let book = book();
        spoil(&book);
        book.check()
    };
    spoiled(|it| it.replace(SOURCE, "fn is_wall", "fn is_solid"))
        .fails_with(&["has no function `is_wall`", EXERCISE]);
    spoiled(|it| it.replace(EXERCISE, "= \"is_wall", "= \"is_door"))
        .fails_with(&["a hint is on `is_door`"]);
    spoiled(|it| it.remove(CHECKS)).fails_with(&["has no checks"]);
    spoiled(|it| it.replace(EXERCISE, "hints", "clues"))
        .fails_with(&["cannot read the exercise", "clues"]);
    spoiled(|it| it.chapters(""))
        .fails_with(&["does not mention its exercise"]);
    spoiled(|it| it.chapters("`cargo xtask practice maze_01_wals`\n"))
        .fails_with(&["did you mean `maze_01_walls`?"]);
}

#[test]
fn the_proof_fails_on_each_kind_of_flaw() {
    let book = book();
    let prove = || book.run_with("practice", &["--prove"]);
    prove().passes_with(&["1 exercise", "1 blank", "1 wrong answer"]);

    for (path, sound, flawed, why) in [
        (SOURCE, ANSWER, "x > 4", "the real code fails"),
        (CHECKS, "is_wall(4)", "4 > 3", "reaches none of the blanks"),
        (CHECKS, "!is_wall(3)", "!is_wall(2)", "should bring \"thin air\""),
        (SOURCE, "-> bool", "-> impl Into<bool>", "does not compile"),
    ] {
        book.replace(path, sound, flawed);
        prove().fails_with(&[why]);
        book.replace(path, flawed, sound);
    }
}
