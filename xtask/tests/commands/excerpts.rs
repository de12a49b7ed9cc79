//! Blocks of code in the chapters, and the fences that make them excerpts.

use crate::fixture::{EN, ES, Fixture, SOURCE, excerpt, region};

#[test]
fn one_changed_character_fails_in_both_languages_until_synced() {
    let book = Fixture::with(&region("a", "f(1);\n"), &excerpt("a", "f(1);\n"));
    book.check().passes();

    book.write(SOURCE, region("a", "f(2);\n"));
    book.check().fails_with(&[
        &format!("{EN}:3:"),
        &format!("{ES}:3:"),
        "- f(1);",
        "+ f(2);",
        "cargo xtask sync",
    ]);
    assert_eq!(book.synced(), excerpt("a", "f(2);\n"));
    book.check().passes();
}

#[test]
fn a_file_that_does_not_exist_fails_at_the_chapters_line() {
    for path in
        ["src/wall.rs", "src/Walls.rs", "walls.rs", "src/../src/walls.rs"]
    {
        Fixture::saying(&format!("```rust region={path}#a\n```\n"))
            .check()
            .fails_with(&[
                &format!("there is no file `{path}`"),
                &format!("{EN}:3:"),
                "did you mean `src/walls.rs`?",
            ]);
    }
}

#[test]
fn a_misspelled_region_suggests_the_right_one() {
    let book = Fixture::with(&region("begin", "x\n"), &excerpt("being", "x\n"));
    book.check().fails_with(&[&format!("{EN}:3:"), "did you mean `begin`?"]);
}

#[test]
fn a_region_that_moved_names_its_new_file() {
    let book = Fixture::saying(&excerpt("a", "x\n"));
    book.write("src/doors.rs", region("a", "x\n"));
    book.check().fails_with(&["`src/doors.rs` has a region of that name"]);
}

#[test]
fn a_path_alone_means_the_whole_file_without_markers() {
    let whole = |code| format!("```rust region={SOURCE}\n{code}```\n");
    let source = format!("0\n{}2\n", region("a", "1\n"));
    let book = Fixture::with(&source, &whole(""));
    assert_eq!(book.synced(), whole("0\n1\n2\n"));
}

#[test]
fn a_method_with_a_blank_line_is_dedented() {
    let source = "\
impl Wall {
    // #region a
    fn hit() {
        one();

        two();
    }
    // #endregion
}
";
    let shown = "fn hit() {\n    one();\n\n    two();\n}\n";
    assert_eq!(
        Fixture::with(source, &excerpt("a", "")).synced(),
        excerpt("a", shown)
    );
}

#[test]
fn a_fence_that_is_nearly_right_is_never_ignored() {
    for info in [
        "rust,region=src/walls.rs",
        "rust region = src/walls.rs",
        "rust region= src/walls.rs",
        "rust region:src/walls.rs",
        "rust Region=src/walls.rs",
        "rust region=\"src/walls.rs\"",
        "rust region=src/walls.rs #a",
        "rust region=src/walls.rs#",
        "rust region=",
        "rust src/walls.rs",
        "rust,ignore region=src/walls.rs",
        "region=src/walls.rs",
        "toml regoin=Cargo.toml",
        "toml {region=Cargo.toml}",
        "toml\nregion=Cargo.toml",
    ] {
        println!("{info}");
        let book =
            Fixture::saying(&format!("```{info}\npub struct Wall;\n```\n"));
        book.check().fails_with(&[&format!("{EN}:3:")]);
        book.refuses_to_sync(&[&format!("{EN}:3:")]);
    }
}

#[test]
fn a_fence_that_markdown_does_not_see_is_never_ignored() {
    for text in [
        "``rust region=src/walls.rs\nx\n``\n",
        "```rust region=src/walls.rs```\n",
        "See ```rust region=src/walls.rs\nx\n",
        "'''rust region=src/walls.rs\nx\n'''\n",
    ] {
        Fixture::saying(text)
            .check()
            .fails_with(&["not on the fence of a block"]);
    }
    let folded =
        "<details><summary>Answer</summary>\n```rust\nx\n```\n</details>\n";
    Fixture::saying(folded)
        .check()
        .fails_with(&[&format!("{EN}:4:"), "blank line"]);
}

#[test]
fn prose_may_talk_about_fences() {
    let text = "Write `region=` as in `rust region=src/a.rs#b`.\n\n\
                ````markdown\n```rust region=src/a.rs#b\n```\n````\n";
    Fixture::saying(text).check().passes();
}

#[test]
fn rust_that_is_no_excerpt_fails_in_any_spelling() {
    for info in
        ["rust", "rs", "Rust", "rust,ignore", "rust no_run", "no_run", "rsut"]
    {
        Fixture::saying(&format!("```{info}\nlet x = 1;\n```\n"))
            .check()
            .fails_with(&["not an excerpt", &format!("{EN}:3:")]);
    }
}

#[test]
fn a_block_with_no_language_fails() {
    for text in
        ["```\nx\n```\n", "~~~\nx\n~~~\n", "    x\n", "> ```\n> x\n> ```\n"]
    {
        Fixture::saying(text)
            .check()
            .fails_with(&["no language", &format!("{EN}:3:")]);
    }
    Fixture::saying("<pre>x</pre>\n")
        .check()
        .fails_with(&["cannot be checked"]);
}

#[test]
fn other_languages_need_not_be_excerpts() {
    Fixture::saying("```sh\nls\n```\n\n```text\n#####\n```\n").check().passes();
}
