//! The ways in which the two languages can drift apart.

use crate::fixture::{EN, ES, Fixture, SUMMARY, TITLE, excerpt, region};

#[test]
fn the_words_may_differ() {
    let book = Fixture::saying("## Doors {#doors}\n\nOne.\n\nTwo.\n");
    book.write(ES, "# Muros {#walls}\n\n## Puertas {#doors}\n\nUno y dos.\n");
    book.write("book/es/SUMMARY.md", SUMMARY.replace("Maze", "Laberinto"));
    book.check().passes();
}

#[test]
fn a_file_in_only_one_language_fails() {
    for (gone, left) in [(ES, EN), (EN, ES)] {
        let book = Fixture::new();
        book.remove(gone);
        book.check()
            .fails_with(&[&format!("{left}:1:"), &format!("write `{gone}`")]);
    }
    let book = Fixture::new();
    book.write("book/es/photo.png", [0x89]);
    book.check().fails_with(&["write `book/en/photo.png`"]);
}

#[test]
fn summaries_of_different_order_or_shape_fail() {
    let (preface, walls) = ("[P](preface.md)\n", "[W](maze_01_walls.md)\n");
    for spanish in [
        format!("# S\n\n- {walls}- {preface}"),
        format!("# S\n\n- {preface}  - {walls}"),
        format!("# S\n\n- {preface}\n# Parte\n\n- {walls}"),
    ] {
        let book = Fixture::new();
        book.write(
            "book/en/SUMMARY.md",
            format!("# S\n\n- {preface}- {walls}"),
        );
        book.write("book/es/SUMMARY.md", spanish);
        book.check().fails_with(&[
            "tables of contents",
            "book/es/SUMMARY.md:",
            "1 fault",
        ]);
    }
}

#[test]
fn different_heading_ids_fail() {
    for spanish in ["## Puertas {#puertas}\n", "### Puertas {#doors}\n", ""] {
        let book = Fixture::saying("## Doors {#doors}\n");
        book.write(ES, format!("{TITLE}{spanish}"));
        book.check().fails_with(&[
            "their headings",
            &format!("{EN}:3:"),
            "- ## {#doors}",
        ]);
    }
}

#[test]
fn excerpts_in_another_order_or_left_out_fail() {
    let source = region("a", "1\n") + &region("b", "2\n");
    let (a, b) = (excerpt("a", "1\n"), excerpt("b", "2\n"));
    for spanish in [format!("{b}{a}"), a.clone()] {
        let book = Fixture::with(&source, &format!("{a}{b}"));
        book.write(ES, format!("{TITLE}{spanish}"));
        book.check().fails_with(&[
            "their excerpts",
            &format!("{ES}:3:"),
            "1 fault",
        ]);
    }
}
