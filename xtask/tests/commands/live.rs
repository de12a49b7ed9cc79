//! Live figures: drawing their stills, checking them, and laying them out.

use crate::fixture::{EN, Fixture, MANIFEST};

const NAME: &str = "maze_01_walls";
const SOURCE: &str = "book/figures/src/bin/maze_01_walls.rs";
const IMAGE: &str = "![A wall](../figures/maze_01_walls/wall.svg#es)\n";

/// One with a slider, whose label needs escaping.
const STILL: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" id="es" viewBox="0 0 480 90">
<metadata class="en"><![CDATA[{"window": [0, 0, 480, 90], "sentence": "It is <b>low</b>.", "controls": [
{"label": "<Height>", "kind": "slider", "min": 0, "max": 9, "step": 1, "reading": "2", "value": [2]}]}]]></metadata>
<metadata class="es"><![CDATA[{"window": [0, 0, 480, 90], "sentence": "Es bajo.", "controls": []}]]></metadata>
<g><path d="M1 2L3 4"/><g class="en"><text>brick</text></g><g class="es"><text>ladrillo</text></g></g>
</svg>"#;

/// Runs `figures` on a crate that has none of the real one's libraries, and then
/// puts the chapter's own source back.
pub fn draw(book: &Fixture, chapter: &str, figure: &str) {
    let manifest = book.read("Cargo.toml");
    let members = "[workspace]\nmembers = [\"book/figures\"]";
    book.write("Cargo.toml", manifest.replace("[workspace]", members));
    book.write(
        "book/figures/Cargo.toml",
        format!(
            "[package]\nname = \"figures\"\nedition = \"2024\"\nautobins = false\n\
             [[bin]]\nname = \"{chapter}\"\npath = \"draw.rs\"\n"
        ),
    );
    let still = book.path(&format!("book/figures/{chapter}/{figure}.svg"));
    let folder = still.parent().unwrap();
    book.write(
        "book/figures/draw.rs",
        format!(
            "fn main() {{ std::fs::create_dir_all({folder:?}).unwrap(); \
             std::fs::write({still:?}, {STILL:?}).unwrap() }}"
        ),
    );
    book.run_with("figures", &[chapter]).passes_with(&["of 1 chapter"]);
    book.write("Cargo.toml", manifest);
}

fn book() -> Fixture {
    let book = Fixture::saying(IMAGE);
    book.replace(EN, "#es", "");
    book.write(SOURCE, "fn wall() { draw(1, 2) }\n");
    book
}

#[test]
fn a_still_is_missing_then_fresh_then_stale() {
    let book = book();
    let remedy = "cargo xtask figures maze_01_walls";
    book.check().fails_with(&["missing or stale", remedy]);
    draw(&book, NAME, "wall");
    book.check().passes();
    book.write(
        SOURCE,
        "fn wall() {\r\n  draw(1, 2,)\r\n}\r\n#[cfg(test)] mod tests {}",
    );
    book.check().passes();
    book.replace(SOURCE, "1, 2", "1, 3");
    book.check().fails_with(&["missing or stale", remedy, "1 fault"]);
    book.run_with("figures", &["maze"]).fails_with(&["src/bin/maze.rs"]);
    assert_eq!(book.read("Cargo.toml"), MANIFEST);
}

#[test]
fn a_figure_is_shown_by_both_pages_alone_and_has_a_program() {
    let book = book();
    draw(&book, NAME, "wall");
    book.replace(EN, "![A wall]", "See ![A wall]");
    book.check().fails_with(&["a paragraph of its own", "1 fault"]);
    book.chapters("");
    book.check().fails_with(&["does not show its figure `wall`", "2 faults"]);
    book.remove(SOURCE);
    book.check().fails_with(&["no program draws this figure", "1 fault"]);
}

#[test]
fn an_answer_does_not_outlive_its_figure() {
    let book = book();
    draw(&book, NAME, "wall");
    let path = |name| format!("book/figures/{NAME}/{name}.svg");
    let still = book.read(&path("wall"));
    book.write(&path("wall.answer"), &still);
    book.check().passes();
    book.write(&path("door.answer"), &still);
    book.check().fails_with(&["door.answer.svg", "is gone", "1 fault"]);
}

#[test]
fn the_page_has_the_whole_figure_in_its_own_language_before_any_script() {
    let book = book().themed();
    draw(&book, NAME, "wall");
    book.run("build").passes();
    let [en, es] = ["en", "es"]
        .map(|it| book.read(&format!("target/book/{it}/{NAME}.html")));
    for words in ["M1 2L3 4", "brick", "&lt;Height&gt;", "It is <b>low</b>."] {
        assert!(en.contains(words), "no {words}");
    }
    assert!(!en.contains("ladrillo") && !es.contains("brick"));
    assert!(es.contains("ladrillo") && es.contains("Es bajo."));
    assert!(book.path("target/book/figures/maze_01_walls/wall.svg").exists());
    assert!(!book.path("target/book/figures/src").exists());
}

#[test]
fn a_set_up_needs_its_test_and_its_link() {
    let book = Fixture::new();
    book.write("book/set-ups/maze_01_walls/lost.json", "{}");
    book.check().fails_with(&[
        "no test makes",
        "does not offer `lost.json`",
        "3 faults",
    ]);
    book.write("tests/chapters/maze_01_walls.rs", "reader.sets_up(\"lost\")");
    book.chapters("[Get lost](../set-ups/maze_01_walls/lost.json#paused)\n");
    book.check().passes();
}
