//! Numbers that come from the code: measured, synced, checked and rendered.

use crate::computer::Computer;
use crate::fixture::{EN, ES, Fixture, SOURCE, TITLE, excerpt, region};

const FILE: &str = "book/facts/maze_01_walls.json";
const BOTH: &str = "[0](fact:view-range) and [0](fact:doubt)\n";

fn quoting(text: &str) -> Fixture {
    let book = Fixture::saying(text);
    book.write(FILE, r#"{"view-range": "150", "doubt": "-0.05"}"#);
    book
}

#[test]
fn a_stale_value_fails_until_it_is_synced_with_each_decimal_mark() {
    let book = quoting(BOTH);
    book.check().fails_with(&[
        "`doubt` is `-0.05`, not `0`",
        "`doubt` is `-0,05`, not `0`",
        &format!("{ES}:3:"),
        "cargo xtask sync",
    ]);
    assert_eq!(
        book.synced(),
        "[150](fact:view-range) and [-0.05](fact:doubt)\n"
    );
    assert!(book.read(ES).contains("[-0,05](fact:doubt)"));
    book.check().passes();
}

#[test]
fn sync_changes_only_values_and_excerpts() {
    let page = |range: &str, doubt: &str, code: &str| {
        let text = format!(
            "\u{feff}{TITLE}> é **[{range}](fact:view-range)**  \n\n{}\n\
             | a |\n|-|\n| [{doubt}](fact:doubt) `[1](fact:doubt)` |",
            excerpt("a", code)
        );
        text.replace('\n', "\r\n")
    };
    let book = quoting("");
    book.write(SOURCE, region("a", "f();\n"));
    book.write(EN, page("", "12345.678", ""));
    book.run("sync").passes_with(&["1 excerpt", "2 facts"]);
    assert_eq!(book.read(EN), page("150", "-0.05", "f();\n"));
}

#[test]
fn an_unknown_name_fails_with_a_suggestion() {
    let book = quoting(&format!("{BOTH}[0](fact:view-rang)\n"));
    let words = ["no fact `view-rang`", "mean `view-range`", "xtask measure"];
    book.check().fails_with(&words);
    book.refuses_to_sync(&words);
}

#[test]
fn a_fact_where_it_cannot_be_shown_fails_and_is_not_rewritten() {
    for (text, words) in [
        ("<details><summary>[1](fact:doubt)</summary></details>", "raw HTML"),
        ("![At [1](fact:doubt)](data:,)", "in an image"),
        ("[1 pixel](fact:doubt)", "more than a number"),
        ("[1][d]\n\n[d]: fact:doubt", "write `[0](fact:doubt)`"),
    ] {
        let book = quoting(&format!("{BOTH}\n{text}\n"));
        assert!(book.synced().contains(text));
        book.check().fails_with(&[words, &format!("{EN}:5:"), "2 faults"]);
    }
    let book = quoting(BOTH);
    book.write("README.md", "[150](fact:view-range)\n");
    book.check().fails_with(&["outside the chapters", "README.md:1:"]);
}

#[test]
fn a_faulty_file_fails_and_stops_sync() {
    for (json, words) in [
        ("", "cannot read these facts"),
        ("[]", "cannot read these facts"),
        ("{} x", "cannot read these facts"),
        (r#"{"a": 1}"#, "expected a string"),
        (r#"{"A b": "1"}"#, "no name for a fact"),
        (r#"{"a": "1,5"}"#, "no number"),
        (r#"{"a": "1", "a": "2"}"#, "two facts are named `a`"),
        (r#"{"doubt": "1"}"#, "two facts are named `doubt`"),
    ] {
        let book = quoting(BOTH);
        book.write("book/facts/stealth.json", json);
        let words = [words, "book/facts/stealth.json", "xtask measure"];
        book.check().fails_with(&words);
        book.refuses_to_sync(&words);
    }
}

#[test]
fn a_fact_that_no_page_quotes_fails() {
    quoting("[150](fact:view-range)\n").check().fails_with(&[
        "no page quotes fact `doubt`",
        FILE,
        "1 fault",
    ]);
}

#[test]
fn both_languages_quote_the_same_facts_in_each_section() {
    let book = quoting(&format!("{BOTH}\n## B {{#b}}\n\n{BOTH}"));
    book.write(
        ES,
        format!("{TITLE}{BOTH}{BOTH}\n## B {{#b}}\n\n[0](fact:doubt)\n"),
    );
    book.synced();
    book.check().fails_with(&[
        "different facts in `#b`",
        "add `[0](fact:view-range)`",
        "1 fault",
    ]);
}

#[test]
fn facts_are_plain_text_in_pages_print_and_search() {
    let text = "[0](fact:view-range). Then **[0](fact:doubt)** more.\n";
    let book = quoting(text).themed();
    book.synced();
    book.run("build").passes();
    for (code, doubt) in [("en", "−0.05"), ("es", "−0,05")] {
        let html = format!("<p>150. Then <strong>{doubt}</strong> more.</p>");
        for page in ["maze_01_walls", "print"] {
            let path = format!("target/book/{code}/{page}.html");
            assert!(book.read(&path).contains(&html), "{path}");
        }
    }
    let mut built = book.snapshot();
    built.retain(|path, _| path.starts_with(book.path("target/book")));
    built.remove(&book.path("target/book/games-inside-out.zip"));
    let texts: Vec<_> =
        built.values().map(|it| String::from_utf8_lossy(it)).collect();
    assert!(texts.iter().any(|it| it.contains("150. Then −0,05 more.")));
    assert!(!texts.iter().any(|it| it.contains("view-range")));
}

#[test]
fn measure_runs_the_tests_and_says_what_changed() {
    let (book, computer) = (quoting(BOTH), Computer::with(&[]));
    book.write("measured.json", r#"{"view-range": "160", "laps": "3"}"#);
    computer.run("measure", &book).passes_with(&[
        "view-range: 150 -> 160",
        "laps: 3 (new)",
        "doubt: -0.05 (gone)",
        "cargo xtask sync",
        "cargo xtask stills",
    ]);
    assert_eq!(
        computer.calls("cargo"),
        ["test -p tests --test chapters -- facts set_up"]
    );
    computer.run("measure", &book).passes_with(&["0 changed"]);
    computer.spoil("cargo");
    computer.run("measure", &book).fails_with(&["not every fact"]);
}
