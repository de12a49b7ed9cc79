//! Every function of the rules is shown, and so is each chapter's program.

use crate::fixture::{EN, Fixture, Outcome, region};

const RULES: &str = "src/stealth/sight.rs";
const PROGRAM: &str = "```rust region=chapters/maze_01_walls.rs\n```\n";
const QUOTE: &str = "```rust region=src/stealth/sight.rs#a\n```\n";

fn folded(text: &str) -> String {
    format!("<details><summary>All</summary>\n\n{text}\n</details>\n")
}

fn check(files: &[(&str, &str)], text: &str) -> Outcome {
    let book = Fixture::saying(text);
    files.iter().for_each(|(path, code)| book.write(path, code));
    book.synced();
    book.run_with("translated", &["--all"]).passes();
    book.check()
}

#[test]
fn a_function_outside_every_excerpt_fails() {
    for code in [
        "fn see() {}",
        "impl A { pub const fn see() {} }",
        "trait A { fn see() {} fn bare(); }",
        "mod inner { fn see() { fn nested() {} } }",
        "#[cfg(not(test))] fn see() {}",
    ] {
        for path in [RULES, "src/bridge/mod.rs"] {
            check(&[(path, code)], &folded(PROGRAM)).fails_with(&[
                "function `see`",
                &format!("{path}:1:"),
                &format!("region={path}#NAME"),
                "1 fault",
            ]);
        }
    }
}

#[test]
fn all_of_a_function_must_be_quoted_but_not_its_documentation() {
    let text = format!("{QUOTE}\n{}", folded(PROGRAM));
    let whole = format!("/// Sees.\n{}", region("a", "fn see() {\n}\n"));
    check(&[(RULES, &whole)], &text).passes();
    check(&[(RULES, &whole)], &folded(PROGRAM)).fails_with(&["function `see`"]);
    for part in [
        format!("fn see() {{\n{}", region("a", "f();\n}\n")),
        region("a", "fn see() {\n") + "}\n",
    ] {
        check(&[(RULES, &part)], &text).fails_with(&["function `see`"]);
    }
}

#[test]
fn tests_views_and_files_that_give_a_reason_are_not_rules() {
    let files = [
        (
            RULES,
            "#[test] fn a() {} #[cfg(all(test, unix))] mod b { fn c() {} }",
        ),
        ("src/stealth/mod.rs", "#[cfg(test)] mod tests;"),
        ("src/stealth/tests.rs", "fn a() {}"),
        ("src/stealth/view/mod.rs", "fn a() {}"),
        ("src/bridge/words.rs", "//! Not part of the rules: words.\nfn a() {}"),
    ];
    check(&files, &folded(PROGRAM)).passes();
    check(
        &[(RULES, "//! Not part of the rules:\nfn a() {}")],
        &folded(PROGRAM),
    )
    .fails_with(&["function `a`"]);
}

#[test]
fn a_file_that_does_not_parse_is_a_warning_and_hides_nothing_else() {
    let (broken, text) = ((RULES, "\nfn a( {"), folded(PROGRAM));
    check(&[broken], &text).passes_with(&["warning", "sight.rs:2:"]);
    check(&[broken, ("src/stealth/trail.rs", "fn b() {}")], &text)
        .fails_with(&["function `b`", "1 fault"]);
}

#[test]
fn a_chapter_must_end_with_its_own_program_folded() {
    for (text, words) in [
        (String::new(), "does not end with"),
        (folded(PROGRAM) + "\n```text\nmore\n```\n", "does not end with"),
        (folded("```rust region=src/bin/maze.rs\n```\n"), "does not end with"),
        (folded("Answer.\n") + "\n" + PROGRAM, "is not folded"),
    ] {
        check(&[(RULES, "")], &text).fails_with(&[
            words,
            EN,
            "<details>",
            "2 faults",
        ]);
    }
}
