//! The steps by which a reader types a program.

use crate::fixture::{EN, Fixture};

/// From what `cargo new` writes to the fixture's program.
fn first_step(word: &str) -> String {
    format!(
        "```diff step=first\n fn main() {{\n\
         -    println!(\"Hello, world!\");\n+    print!({word:?});\n }}\n```\n\n"
    )
}

fn book(text: &str) -> Fixture {
    let book = Fixture::saying(text);
    book.program("chapters/maze_01_walls.rs", "walls");
    book
}

#[test]
fn steps_must_lead_to_the_chapters_program() {
    book(&first_step("walls")).check().passes();
    book(&first_step("doors")).check().fails_with(&["do not lead to", EN]);
}

#[test]
fn a_detour_is_checked_and_then_taken_back() {
    let detour = |old: &str| {
        let block = format!("```diff detour=x\n-{old}\n+// Gone.\n```\n");
        book(&(first_step("walls") + &block)).check()
    };
    detour("fn main() {").passes();
    detour("fn other() {").fails_with(&["does not have these lines"]);
}

#[test]
fn a_step_that_is_ambiguous_or_unmarked_fails() {
    let step =
        |lines: &str| book(&format!("```diff step=x\n{lines}```\n")).check();
    step("+// Where?\n").fails_with(&["more than one place"]);
    step("fn main() {\n").fails_with(&["cannot read `fn main() {`"]);
}

#[test]
fn both_languages_have_the_same_steps() {
    let book = book(&first_step("walls"));
    book.replace(EN, "step=first", "step=one");
    book.check().fails_with(&["differ in their steps"]);
}
