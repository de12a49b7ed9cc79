//! Demos and listings: what `check` asks of them, and how they are rendered.

use std::fs;

use crate::fixture::{
    EN, ES, Fixture, SOURCE, TITLE, excerpt, real_repository, region,
};

/// The start of a PNG of 640 by 360 pixels.
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x02\x80\0\0\x01\x68\
    \x08\x02\x00\x00\x00\x48\x50\xdd\x06";

const DEMO: &str = "![Walls & *doors* `\"`](../stills/maze_01_walls.XX.png)\n";

/// A book with stills, whose chapters say `text`, with their language for `XX`.
fn illustrated(text: &str) -> Fixture {
    let book = Fixture::new();
    for (path, code) in [(EN, "en"), (ES, "es")] {
        book.write(path, format!("{TITLE}{}", text.replace("XX", code)));
        for name in ["maze_01_walls", "maze"] {
            book.write(&format!("book/stills/{name}.{code}.png"), PNG);
        }
    }
    book
}

#[track_caller]
fn assert_has(html: &str, parts: &[&str]) {
    for part in parts {
        assert!(html.contains(part), "no {part:?} in:\n{html}");
    }
}

#[test]
fn a_chapter_that_does_not_show_its_own_program_fails() {
    illustrated(DEMO).check().passes();
    for text in [
        "",
        "![Another](../stills/maze.XX.png)\n",
        &format!("Not alone: {DEMO}"),
        &format!("{DEMO}and not alone.\n"),
    ] {
        illustrated(text).check().fails_with(&[
            "does not show its program",
            &format!("{ES}:1:"),
            "../stills/maze_01_walls.es.png",
        ]);
    }
}

#[test]
fn a_still_in_the_other_language_fails() {
    illustrated(&DEMO.replace("XX", "en")).check().fails_with(&[
        "in the other language",
        &format!("{ES}:3:"),
        "write `../stills/maze_01_walls.es.png`",
    ]);
}

#[test]
fn a_still_with_no_file_or_no_program_fails() {
    let book = illustrated(DEMO);
    book.remove("book/stills/maze_01_walls.en.png");
    book.check().fails_with(&["leads nowhere", &format!("{EN}:3:")]);

    let book =
        illustrated(&format!("{DEMO}\n![A slip](../stills/mace.XX.png)\n"));
    book.write("book/stills/mace.en.png", PNG);
    book.check().fails_with(&["no program `mace`", "did you mean `maze`?"]);
}

#[test]
fn a_link_may_lead_to_the_page_of_a_real_program_only() {
    Fixture::saying(
        "[A](../play/maze.html?lang=en) [B](../play/maze_01_walls.html)\n",
    )
    .check()
    .passes();
    Fixture::saying("[A](../play/mace.html?lang=en)\n")
        .check()
        .fails_with(&["did you mean `play/maze.html`?", &format!("{EN}:3:")]);
}

#[test]
fn a_still_is_rendered_as_a_demo_with_its_command() {
    let text =
        format!("{DEMO}## Next {{#next}}\n\n![Game](../stills/maze.XX.png)\n");
    let book = illustrated(&text).themed();
    book.write("book/stills/maze.json", "{}");
    book.run("build").passes();

    assert_has(
        &book.read("target/book/en/maze_01_walls.html"),
        &[
            "<figure class=\"demo\" data-program=\"maze_01_walls\">",
            "<div class=\"demo-screen\">\
             <img src=\"../stills/maze_01_walls.en.png\" \
             alt=\"Walls &amp; doors &quot;\" width=\"640\" height=\"360\">",
            "This demo needs JavaScript.",
            "<code>cargo run --example maze_01_walls</code>",
            "<code>cargo run --bin maze</code>",
            "<h2 id=\"next\">",
            "src=\"theme/demo",
            "href=\"theme/demo",
        ],
    );
    assert_has(
        &book.read("target/book/es/print.html"),
        &["src=\"../stills/maze_01_walls.es.png\"", "necesita JavaScript"],
    );
    assert!(book.path("target/book/stills/maze.es.png").exists());
    assert!(!book.path("target/book/stills/maze.json").exists());
}

#[test]
fn every_program_has_a_page_made_from_the_template() {
    let book = Fixture::new().themed();
    let licence = "src/assets/font/OFL.txt";
    book.write(licence, fs::read(real_repository().join(licence)).unwrap());
    book.write("book/theme/play/player.html", "{{program}}: {{command}}");
    book.write("book/theme/play/more.js", "// {{program}}");
    book.write("book/theme/play/more.d.ts", "");
    book.run("build").passes();

    let play = |name: &str| format!("target/book/play/{name}");
    assert_eq!(book.read(&play("race.html")), "race: cargo run --bin race");
    assert_eq!(
        book.read(&play("maze_01_walls.html")),
        "maze_01_walls: cargo run --example maze_01_walls"
    );
    assert_eq!(book.read(&play("more.js")), "// {{program}}");
    assert_eq!(book.read(&play("OFL.txt")), book.read(licence));
    for private in ["player.html", "more.d.ts"] {
        assert!(!book.path(&play(private)).exists());
    }
}

#[test]
fn a_programs_page_has_its_own_scripts_and_styles_inside_it() {
    let book = Fixture::new().themed();
    book.write(
        "book/theme/play/player.html",
        r#"<link rel="stylesheet" href="a.css"><script src="a.js"></script>"#,
    );
    book.write("book/theme/play/a.css", "p {}");
    book.write("book/theme/play/a.js", "go();");
    book.run("build").passes();
    let page = book.read("target/book/play/race.html");
    assert_eq!(page, "<style>p {}</style><script>go();</script>");
}

#[test]
fn an_excerpt_links_to_a_listing_that_is_no_chapter() {
    let code =
        format!("// Next chapter </main>\r\n{}", region("a", "#[a]\nb\n"));
    let book = Fixture::with(&code, &excerpt("a", "#[a]\nb\n")).themed();
    book.run("build").passes();

    assert_has(
        &book.read("target/book/es/maze_01_walls.html"),
        &["<a href=\"source.src.walls.rs.html#L3-L4\">"],
    );
    let listing = book.read("target/book/es/source.src.walls.rs.html");
    assert_has(
        &listing,
        &[
            &format!("<title>{SOURCE} - Juegos por dentro</title>"),
            "Se cita en: <a href=\"maze_01_walls.html\">Walls</a>",
            "id=\"L3-L4\"",
            ">// Next chapter &lt;/main&gt;\n// #region a\n\
             #[a]\nb\n// #endregion<",
            "href=\"../en/source.src.walls.rs.html\"",
        ],
    );
    assert!(!listing.contains("rel=\"next"));
    assert!(!book.read("target/book/es/toc.html").contains("source."));
}

#[test]
fn the_interface_is_translated_and_the_authors_words_are_not() {
    let book = Fixture::saying("<p title=\"Change theme\">x</p>\n").themed();
    book.run("build").passes();
    assert_has(
        &book.read("target/book/es/maze_01_walls.html"),
        &["title=\"Cambiar el tema\"", "<p title=\"Change theme\">"],
    );
}
