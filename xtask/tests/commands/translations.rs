//! Translations keep step: records, debts, and how both fare in git.

use std::process::Command;

use crate::fixture::{EN, ES, Fixture, Outcome, SOURCE, excerpt, region};

const RECORD: &str = "book/translations/maze_01_walls.toml";
const PAGE: &str = "maze_01_walls";

const TEXT: &str = "\
Intro.

## A {#a}

> First words of
> an aside.

![A wall](data:,)

<details><summary>Answer</summary></details>

## B {#b}

Second words.

## C {#c}
Third words.
";

fn recorded(text: &str) -> Fixture {
    let book = Fixture::saying(text);
    translated(&book, &["--all"]).passes();
    book
}

fn translated(book: &Fixture, arguments: &[&str]) -> Outcome {
    book.run_with("translated", arguments)
}

#[test]
fn changed_prose_fails_until_it_is_confirmed() {
    for (path, language) in [(EN, "English"), (ES, "Spanish")] {
        for (old, new) in [
            ("First", "1st"),
            ("A wall", "A door"),
            ("Answer", "Hint"),
            ("# A", "# Z"),
        ] {
            let book = recorded(TEXT);
            book.replace(path, old, new);
            book.synced();
            book.check().fails_with(&[
                &format!("`maze_01_walls#a` changed in {language}"),
                &format!("{path}:5:"),
                "cargo xtask translated maze_01_walls#a --pending",
                "1 fault",
            ]);
            translated(&book, &[PAGE]).passes();
            book.check().passes();
        }
    }
}

#[test]
fn layout_excerpts_and_values_are_not_prose() {
    let book =
        recorded(&format!("{TEXT}\n[0](fact:a)\n\n{}", excerpt("a", "")));
    let record = book.read(RECORD);
    book.write("book/facts/stealth.json", r#"{"a": "1.5"}"#);
    book.write(SOURCE, region("b", "/// ```\nf();\n"));
    for path in [EN, ES] {
        book.replace(path, ".rs#a", ".rs#b");
    }
    book.synced();
    book.replace(EN, "words of\n> an", "words\n> of  an");
    book.write(EN, format!("\u{feff}{}", book.read(EN).replace('\n', "\r\n")));
    book.check().passes();
    translated(&book, &["--all"]).passes_with(&["nothing to record"]);
    assert_eq!(book.read(RECORD), record);
}

#[test]
fn confirming_one_section_leaves_the_others() {
    let book = recorded(TEXT);
    book.replace(EN, "Second", "2nd");
    book.replace(EN, "Third", "3rd");
    translated(&book, &["maze_01_walls#b"]).passes();
    book.check().fails_with(&["#c` changed", "1 fault"]);
}

#[test]
fn a_pending_section_passes_is_listed_and_says_so_in_the_other_language() {
    for (path, ahead, behind, note) in [
        (
            EN,
            "en",
            "es",
            "no esté al día con <a href=\"../en/maze_01_walls.html#c\"",
        ),
        (
            ES,
            "es",
            "en",
            "may lag behind <a href=\"../es/maze_01_walls.html#c\"",
        ),
    ] {
        let book = recorded(TEXT).themed();
        book.replace(path, "Third", "3rd");
        translated(&book, &[PAGE, "--pending"]).passes();
        book.synced();
        book.run("build")
            .passes_with(&["warning", "`maze_01_walls#c` is pending"]);
        let page = |code| book.read(&format!("target/book/{code}/{PAGE}.html"));
        let html = page(behind);
        let (before, after) = html.split_once("<h2 id=\"c\"").unwrap();
        assert!(after.contains(note) && after.contains("<p>Third words.</p>"));
        assert!(!before.contains("\"pending\""));
        assert!(!page(ahead).contains("\"pending\""));

        book.replace(path, "3rd", "Last");
        book.check().fails_with(&["#c` changed"]);
        translated(&book, &[PAGE]).passes();
        assert!(!book.check().output.contains("pending"));
    }
}

#[test]
fn a_debt_is_kept_when_more_is_added() {
    let book = recorded(TEXT);
    for (path, word) in [(EN, "Second"), (EN, "Third"), (ES, "Third")] {
        book.replace(path, word, "Other");
        translated(&book, &[PAGE, "--pending"]).passes();
    }
    book.check().passes_with(&[
        "#b` is pending: it changed in English",
        "#c` is pending: it changed in both",
    ]);
}

#[test]
fn a_pending_section_may_quote_other_facts() {
    let book = recorded(TEXT);
    book.write("book/facts/stealth.json", r#"{"a": "2"}"#);
    book.replace(EN, "Second", "[2](fact:a)");
    book.check().fails_with(&["different facts"]);
    translated(&book, &[PAGE, "--pending"]).passes();
    book.check().passes();
    translated(&book, &[PAGE]).passes();
    book.check().fails_with(&["different facts", "#b --pending=en"]);
    translated(&book, &["maze_01_walls#b", "--pending=en"]).passes();
    book.check().passes();
}

#[test]
fn new_and_removed_sections_and_pages_name_their_remedy() {
    let book = recorded(TEXT);
    book.chapters(&TEXT.replace("{#c}", "{#d}"));
    book.check().fails_with(&["#d` is new", "no longer has the section `c`"]);
    translated(&book, &[PAGE, "--pending=es"]).passes();
    book.check().passes_with(&["#d` is pending: it changed in Spanish"]);

    book.write("book/translations/gone.toml", book.read(RECORD));
    book.remove(RECORD);
    book.check().fails_with(&[
        "`maze_01_walls` has no translation record",
        "`cargo xtask translated gone` removes it",
    ]);
    translated(&book, &["gone"]).passes();
    translated(&book, &[PAGE]).passes();
    book.check().passes();
}

#[test]
fn bad_input_is_refused_and_nothing_is_written() {
    let book = recorded(TEXT);
    book.replace(EN, "Third", "3rd");
    let refuses = |target, words| {
        let before = book.snapshot();
        translated(&book, &[target]).fails_with(&[words]);
        assert!(book.snapshot() == before);
    };
    refuses("maze_01_wals", "did you mean `maze_01_walls`");
    refuses("maze_01_walls#z", "its sections are: walls, a, b, c");
    book.replace(EN, "{#b}", "{#x}");
    refuses("--all", "the same ids");
    book.write(RECORD, "<<<<<<< ours\n");
    refuses(PAGE, "keep either side");
    book.check().fails_with(&["cannot read this record"]);
}

fn git(book: &Fixture, arguments: &str) {
    let mut git = Command::new("git");
    // Under a hook, git's own variables would point it at the real repository.
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("GIT_") {
            git.env_remove(name);
        }
    }
    git.env("GIT_CONFIG_GLOBAL", book.path("no-settings"));
    git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]);
    git.args(arguments.split(' ')).current_dir(book.root());
    Outcome::of(git).passes();
}

#[test]
#[ignore = "needs git, which a reader may not have"]
fn edits_to_neighbouring_sections_merge_in_git() {
    let text = "## A {#a}\n\nOne.\n\nEnd.\n\n## B {#b}\n\nTwo.\n\nStop.\n";
    let reword = |path, old| (vec![path], old, "Other.");
    let both = |old, new| (vec![EN, ES], old, new);
    let pairs = [
        [reword(ES, "End."), reword(EN, "Two.")],
        [both("End.\n", "End.\n\n## N {#n}\n"), reword(EN, "Two.")],
        [reword(ES, "Two."), both("Stop.\n", "Stop.\n\n## N {#n}\n")],
        [reword(ES, "One."), both("\n## B {#b}\n\nTwo.\n\nStop.\n", "")],
    ];
    for arguments in [&[PAGE][..], &[PAGE, "--pending"]] {
        for pair in &pairs {
            let book = recorded(text);
            for step in ["init -b main", "add .", "commit -m start"] {
                git(&book, step);
            }
            for (branch, (paths, old, new)) in ["x", "y"].iter().zip(pair) {
                git(&book, &format!("checkout -b {branch} main"));
                paths.iter().for_each(|path| book.replace(path, old, new));
                translated(&book, arguments).passes();
                git(&book, "commit -am edit");
            }
            git(&book, "merge --no-edit x");
            book.check().passes();
        }
    }
}
