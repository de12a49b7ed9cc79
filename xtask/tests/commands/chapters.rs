//! The table of contents, the pages that it lists, and their headings.

use crate::fixture::{EN, Fixture, SUMMARY, TITLE};

#[test]
fn a_typo_in_the_summary_fails_and_creates_no_file() {
    let book = Fixture::new().themed();
    book.write_both("SUMMARY.md", &SUMMARY.replace("walls.md", "wals.md"));
    let before = book.snapshot();
    for task in ["check", "build"] {
        book.run(task).fails_with(&[
            "book/en/SUMMARY.md:7:",
            "did you mean `maze_01_walls.md`?",
        ]);
    }
    assert!(book.snapshot() == before);
}

#[test]
fn a_page_missing_from_the_summary_fails() {
    let book = Fixture::new();
    book.write_both("appendix_words.md", TITLE);
    book.check()
        .fails_with(&["appendix_words.md:1:", "not in the table of contents"]);
}

#[test]
fn an_appendix_needs_no_program() {
    let book = Fixture::new();
    book.write_both("appendix_words.md", TITLE);
    book.write_both(
        "SUMMARY.md",
        &format!("{SUMMARY}\n[Words](./appendix_words.md)\n"),
    );
    book.check().passes();
}

#[test]
fn a_summary_that_mdbook_cannot_read_fails_at_its_line() {
    let book = Fixture::new();
    book.write("book/es/SUMMARY.md", format!("{SUMMARY}- Doors(doors.md)\n"));
    book.check().fails_with(&["book/es/SUMMARY.md:8:"]);
}

#[test]
fn a_missing_summary_fails() {
    let book = Fixture::new();
    book.remove("book/en/SUMMARY.md");
    book.check()
        .fails_with(&["book/en/SUMMARY.md", "no readable table of contents"]);
}

#[test]
fn pages_stay_flat_and_off_mdbooks_own_names() {
    for (name, words) in
        [("extra/words.md", "subfolder"), ("print.md", "for itself")]
    {
        let book = Fixture::new();
        book.write_both(name, TITLE);
        book.write_both("SUMMARY.md", &format!("{SUMMARY}- [More]({name})\n"));
        book.check().fails_with(&[words]);
    }
}

#[test]
fn what_editors_leave_behind_is_no_page() {
    let book = Fixture::new();
    for name in [".DS_Store", ".#preface.md", "preface.md~", "._preface.md"] {
        book.write(&format!("book/en/{name}"), [0xff]);
    }
    book.check().passes();
}

#[test]
fn an_empty_page_fails() {
    let book = Fixture::new();
    book.write_both("preface.md", "");
    book.check().fails_with(&["no title", "book/en/preface.md"]);
}

#[test]
fn a_heading_without_an_id_fails() {
    for heading in
        ["# One", "## Two", "Two\n---", "> ### Three", "<h2>Two</h2>"]
    {
        Fixture::saying(&format!("{heading}\n"))
            .check()
            .fails_with(&["has no id", &format!("{EN}:3:")]);
    }
}

#[test]
fn an_id_used_twice_fails_with_both_lines() {
    for again in ["## Again {#walls}", "<span id=\"walls\"></span>"] {
        Fixture::saying(&format!("{again}\n")).check().fails_with(&[
            "`walls` is used twice",
            "1 | # Walls",
            &format!("3 | {again}"),
        ]);
    }
}
