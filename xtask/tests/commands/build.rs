//! What `build` leaves in `target/`, and what the rendered pages say.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use html5gum::{Token, Tokenizer};

use crate::fixture::{
    Fixture, Outcome, SOURCE, SUMMARY, excerpt, region, xtask,
};

const PAGE: &str = "target/book/en/maze_01_walls.html";

fn built(book: Fixture) -> Fixture {
    let book = book.themed();
    book.run("build").passes();
    book
}

/// The words of the first element that `start` opens, as a reader sees them.
fn text_of(html: &str, start: &str, end: &str) -> String {
    let (_, rest) = html.split_once(start).unwrap();
    let (inside, _) = rest.split_once(end).unwrap();
    let text = Tokenizer::new(inside).filter_map(|Ok(token)| match token {
        Token::String(text) => Some(String::from_utf8(text.to_vec()).unwrap()),
        _ => None,
    });
    text.collect()
}

#[test]
fn dist_holds_exactly_the_programs_wherever_cargo_compiles() {
    let book = Fixture::new().themed();
    book.write("target/dist/removed_chapter", "");
    book.write("target/book/en/removed_chapter.html", "");
    let elsewhere = tempfile::tempdir().unwrap();
    let mut command = xtask("build", book.root());
    command.env("CARGO_TARGET_DIR", elsewhere.path());
    Outcome::of(command).passes();

    assert_eq!(book.path("target/dist").read_dir().unwrap().count(), 3);
    for (name, word) in
        [("maze", "maze"), ("race", "race"), ("maze_01_walls", "walls")]
    {
        let program = book.path(&format!("target/dist/{name}{EXE_SUFFIX}"));
        assert_eq!(
            Command::new(program).output().unwrap().stdout,
            word.as_bytes()
        );
    }
    assert!(elsewhere.path().join("release").is_dir());
    assert!(!book.path("target/book/en/removed_chapter.html").exists());
}

#[test]
fn every_page_has_its_language_and_a_link_to_the_other() {
    let book = Fixture::new();
    book.write("book/figures/map.svg", "<svg/>");
    book.write("book/en/preface.md~", "an editor's backup");
    book.write("book/es/SUMMARY.md", format!("\u{feff}{SUMMARY}"));
    let book = built(book);

    let front = book.read("target/book/index.html");
    for (code, other, title) in
        [("en", "es", "Games Inside Out"), ("es", "en", "Juegos por dentro")]
    {
        assert!(front.contains(&format!("href=\"{code}/index.html\"")));
        for name in ["index", "preface", "maze_01_walls", "print"] {
            let html = book.read(&format!("target/book/{code}/{name}.html"));
            assert!(html.contains(&format!("<html lang=\"{code}\"")));
            assert!(text_of(&html, "<title>", "</title>").ends_with(title));
            assert!(html.contains(&format!("href=\"../{other}/{name}.html\"")));
            assert!(html.contains("id=\"mdbook-searchbar\""));
            assert!(
                !html.contains("src=\"http") && !html.contains("href=\"http")
            );
        }
    }
    assert_eq!(book.read("target/book/figures/map.svg"), "<svg/>");
    assert!(!book.path("target/book/en/preface.md~").exists());
}

#[test]
fn code_reaches_the_page_unchanged_under_its_caption() {
    let code = "#[derive(Debug)]\n# x\n#\n#####\n  ## #\n\n\
                {{#include x}}\n\\{{#title y}}\n*a* -- <b> &amp; \"c\" ```";
    let maze = "# x\n#\n#####\n{{#include x}}\n";
    let text = format!("{}\n```text\n{maze}```\n", excerpt("a", ""));
    let book = Fixture::with(&region("a", &format!("{code}\n")), &text);
    book.synced();
    let book = built(book);

    let html = book.read(PAGE);
    assert_eq!(
        text_of(&html, "<code class=\"language-rust\">", "</code>"),
        code
    );
    assert_eq!(
        text_of(&html, "<code class=\"language-text\">", "</code>"),
        maze
    );
    assert!(
        !html.contains("class=\"boring\"")
            && !html.contains("class=\"playground\"")
    );
    let caption =
        |html: &str| text_of(html, "<span class=\"caption\">", "<code");
    assert_eq!(caption(&html).trim(), "src/walls.rs lines 2–10");
    let spanish = book.read(&PAGE.replace("/en/", "/es/"));
    assert_eq!(caption(&spanish).trim(), "src/walls.rs líneas 2–10");
}

#[test]
fn an_excerpt_stays_inside_its_list_quote_or_fold() {
    let open = format!("```rust region={SOURCE}#a");
    let text = format!(
        "1. Step:\n   {open}\n   ```\n   *after*\n\n\
         > Aside:\n> {open}\n> ```\n> *after*\n\n\
         <details><summary>Answer</summary>\n\n\
         {open}\n```\n*after*\n\n</details>\n"
    );
    let book = Fixture::with(&region("a", "one\n\ntwo\n"), &text);
    book.synced();
    let html = built(book).read(PAGE);
    for tag in ["ol", "blockquote", "details"] {
        let inside = text_of(&html, &format!("<{tag}>"), &format!("</{tag}>"));
        let after = inside.split_once("one\n\ntwo").unwrap().1;
        assert_eq!(after.trim(), "after");
    }
}

#[test]
fn a_fault_stops_the_build() {
    let book =
        Fixture::with(&region("a", "1\n"), &excerpt("a", "2\n")).themed();
    book.run("build").fails_with(&["cargo xtask sync"]);
    assert!(!book.path("target").exists());
}

#[test]
fn a_warning_from_mdbook_stops_the_build() {
    let book = Fixture::saying("<details>\n\nNever closed.\n").themed();
    book.run("build").fails_with(&["unclosed HTML tag", "maze_01_walls.md"]);
    assert!(!book.path("target/book").exists());
}

#[test]
fn a_compile_error_is_shown_and_the_last_build_is_kept() {
    let book = Fixture::new().themed();
    book.write("target/dist/maze", "the last build");
    book.write("chapters/maze_01_walls.rs", "fn main() { missing() }\n");
    book.run("build")
        .fails_with(&["cannot find function `missing`", "do not compile"]);
    assert_eq!(book.read("target/dist/maze"), "the last build");
}
