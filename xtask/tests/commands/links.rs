//! Links, images and fragments, in Markdown and in raw HTML.

use crate::fixture::{EN, Fixture};

#[track_caller]
fn assert_fails(text: &str, words: &str) {
    let book = Fixture::saying(&format!("{text}\n"));
    book.check().fails_with(&[words, &format!("{EN}:3:")]);
}

#[test]
fn sound_links_pass() {
    let book = Fixture::saying(
        "[a](preface.md) [b](preface.html#preface) [c](#walls) [d][label]\n\
         [e](../es/preface.md) [f](../index.html) [g](print.html)\n\
         [h](#señal)\n\
         [i](https://example.org/a.md#b) <me@example.org> [j](#se%C3%B1al)\n\
         ![A map](../figures/a%20map.png)\n\
         <a id=\"señal\" href=\"./preface.md\">k</a>\n\
         [sic], `grid[y][x]`, grid\\[y\\]\\[x\\] and a note.[^1]\n\n\
         <!-- <img src=\"gone.png\"> -->\n\n\
         [label]: preface.md#preface\n\n\
         [^1]: The note.\n",
    );
    book.write("book/figures/a map.png", [0x89]);
    book.check().passes();
}

#[test]
fn a_broken_link_or_image_fails_however_it_is_written() {
    for text in [
        "[a](gone.md)",
        "[a](gone.html)",
        "[a](Preface.md)",
        "[a](/en/preface.md)",
        "[a](../../book/en/preface.md)",
        "[a](../../../outside.md)",
        "[a][label]\n\n[label]: gone.md",
        "![A map](../figures/gone.svg)",
        "![A map][label]\n\n[label]: gone.png",
        "See <a href='gone.md'>this</a>.",
        "<div><img alt=\"A map\" src=\"gone.png\"></div>",
        "<video poster=gone.png></video>",
        "| [a](gone.md) |\n| - |",
    ] {
        assert_fails(text, "leads nowhere");
    }
}

#[test]
fn a_link_deep_in_html_fails_at_its_own_line() {
    let text = "> <p>\n> <a href=\"preface.md\">a</a>\n\
                > <a\n> href=\"gone.md\">b</a>\n> </p>\n";
    Fixture::saying(text)
        .check()
        .fails_with(&[&format!("{EN}:6:"), "2 faults"]);
}

#[test]
fn a_broken_fragment_fails_with_a_suggestion() {
    assert_fails("[a](#wals)", "did you mean `walls`?");
    assert_fails("[a](preface.md#prefase)", "did you mean `preface`?");
    assert_fails("<a href=\"preface.html#walls\">a</a>", "no id `walls`");
}

#[test]
fn what_only_looks_like_a_link_fails() {
    assert_fails("See [this][undefined].", "reference is not defined");
    assert_fails("See [this][].", "reference is not defined");
    assert_fails("See [this](two words.md).", "not read as a link");
    assert_fails("See this.[^1]", "footnote is not defined");
    assert_fails("See [this]().", "no destination");
    assert_fails("See [this](htps://example.org).", "not a known kind");
}

#[test]
fn a_link_to_a_file_that_is_not_published_fails() {
    assert_fails("[a](../../src/walls.rs)", "not part of the built book");
    assert_fails("[a](SUMMARY.md)", "not part of the built book");
}

#[test]
fn a_page_may_load_nothing_from_another_host() {
    assert_fails("![A map](https://example.org/map.png)", "another host");
    assert_fails(
        "<script src=\"//example.org/a.js\"></script>",
        "another host",
    );
}

#[test]
fn an_image_without_alt_text_fails() {
    for image in
        ["![](PATH)", "![ ](PATH)", "<img src=\"PATH\">", "<img alt src=PATH>"]
    {
        let book =
            Fixture::saying(&image.replace("PATH", "../figures/map.png"));
        book.write("book/figures/map.png", [0x89]);
        book.check().fails_with(&[
            "no alt text",
            &format!("{EN}:3:"),
            "2 faults",
        ]);
    }
}

#[test]
fn the_readme_links_into_the_repository() {
    let book = Fixture::new();
    book.write(
        "README.md",
        "# Tiny\n\n[a](src/walls.rs) [b](book/en/) [c](#tiny)\n",
    );
    book.check().passes();
    book.write("README.md", "# Tiny\n\n![The game](book/figures/gone.png)\n");
    book.check().fails_with(&["README.md:3:", "leads nowhere"]);
}
