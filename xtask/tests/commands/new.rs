//! Adding a chapter with `new`, and removing one by hand.

use std::process::Command;

use crate::fixture::{Fixture, Outcome, SUMMARY};
use crate::live;

const INDEX: &str = "tests/chapters/main.rs";
const NAME: &str = "maze_02_doors";

fn book() -> Fixture {
    let book = Fixture::new();
    book.write(INDEX, "//! Tests.\n\nmod maze_01_walls;\n");
    book.write("tests/chapters/maze_01_walls.rs", "");
    book.write_both(
        "SUMMARY.md",
        &format!("{SUMMARY}\n---\n\n[End](end.md)\n"),
    );
    book.write_both("end.md", "# End {#end}\n");
    for code in ["en", "es"] {
        let still = format!("stills/maze_01_walls.{code}.png");
        let text = format!("# Walls {{#walls}}\n\n![Walls](../{still})\n");
        book.write(&format!("book/{code}/maze_01_walls.md"), text);
    }
    draw_stills(&book, "maze_01_walls");
    book.run_with("translated", &["--all"]).passes();
    book
}

fn draw_stills(book: &Fixture, name: &str) {
    for code in ["en", "es"] {
        book.write(&format!("book/stills/{name}.{code}.png"), "");
    }
}

#[test]
fn a_new_chapter_lacks_only_its_stills() {
    let book = book();
    let remedy = "cargo xtask stills maze_02_doors";
    book.run_with("new", &[NAME]).passes_with(&[remedy]);
    book.check().fails_with(&[remedy, "cargo xtask figures maze_02_doors"]);
    draw_stills(&book, NAME);
    live::draw(&book, NAME, "trip");
    book.check().passes();
}

#[test]
fn its_code_is_formatted_even_with_the_longest_name() {
    let (book, name) = (book(), format!("maze_02_{}", "a".repeat(32)));
    book.run_with("new", &[&name]).passes();
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.args(["--check", "--edition=2024", "--config-path"]);
    rustfmt.arg(crate::fixture::real_repository().join(".rustfmt.toml"));
    for folder in ["chapters", "tests/chapters", "book/figures/src/bin"] {
        rustfmt.arg(book.path(&format!("{folder}/{name}.rs")));
    }
    Outcome::of(rustfmt).passes();
}

#[test]
fn its_entries_go_in_their_part_and_order_with_the_files_line_ends() {
    let (book, spanish) = (book(), "book/es/SUMMARY.md");
    book.write(spanish, book.read(spanish).replace('\n', "\r\n"));
    for name in ["race_01_laps", "maze_03_big_keys", NAME, "maze_00_floor"] {
        book.run_with("new", &[name]).passes();
    }
    let expected = "\
# Maze

- [Floor](maze_00_floor.md)
- [Walls](maze_01_walls.md)
- [Doors](maze_02_doors.md)
- [Big keys](maze_03_big_keys.md)

# Race

- [Laps](race_01_laps.md)

---
";
    assert!(book.read("book/en/SUMMARY.md").contains(expected));
    assert!(book.read(spanish).contains(&expected.replace('\n', "\r\n")));
    let index = book.read(INDEX);
    let modules: Vec<_> = index.lines().skip(2).collect();
    assert!(modules.len() == 5 && modules.is_sorted());
    let manifest = book.read("Cargo.toml");
    let places = ["maze_01", "maze_02", "maze_03", "race_01"];
    assert!(places.map(|it| manifest.find(it).unwrap()).is_sorted());
}

#[test]
fn a_bad_or_taken_name_is_refused_and_nothing_is_written() {
    let book = book();
    book.write("book/stills/maze_03_keys.json", "mine");
    book.write(INDEX, "mod maze_04_traps;\n");
    let before = book.snapshot();
    for name in
        ["", "doors", "maze_2_a", "maze_02_", "Maze_02_a", "../a_02_b", "_02_a"]
    {
        book.run_with("new", &[name]).fails_with(&["no name for a chapter"]);
    }
    for name in ["maze_01_walls", "maze_03_keys", "maze_04_traps"] {
        book.run_with("new", &[name]).fails_with(&["already"]);
    }
    assert!(book.snapshot() == before);
}

#[test]
fn whatever_a_removed_chapter_leaves_names_its_remedy() {
    let book = book();
    let shared =
        ["Cargo.toml", INDEX, "book/en/SUMMARY.md", "book/es/SUMMARY.md"]
            .map(|path| (path, book.read(path)));
    book.run_with("new", &[NAME]).passes();
    book.write("book/facts/maze_02_doors.json", "{}");
    book.remove("book/en/maze_02_doors.md");
    book.remove("book/es/maze_02_doors.md");
    book.check().fails_with(&[
        "or delete this program",
        "correct or remove this entry",
        "delete the file, and `mod maze_02_doors;`",
        "no chapter's or game's facts",
        "these figures have no page",
        "`cargo xtask translated maze_02_doors` removes it",
    ]);
    book.remove("chapters/maze_02_doors.rs");
    book.remove("tests/chapters/maze_02_doors.rs");
    book.remove("book/figures/src/bin/maze_02_doors.rs");
    book.remove("book/facts/maze_02_doors.json");
    book.run_with("translated", &[NAME]).passes();
    book.check().fails_with(&["`, or remove this entry", "remove this line"]);
    shared.iter().for_each(|(path, text)| book.write(path, text));
    book.check().fails_with(&["maze_02_doors.json", "delete it", "1 fault"]);
    book.remove("book/stills/maze_02_doors.json");
    book.check().passes();
}

#[test]
fn a_test_file_without_its_mod_line_fails() {
    let book = book();
    book.write(INDEX, "");
    book.check().fails_with(&["never run", "add `mod maze_01_walls;`"]);
}
