//! Chapters and their programs, and the commands that start them.

use crate::fixture::{EN, Fixture, MANIFEST};

fn in_a_block(commands: &str) -> Fixture {
    Fixture::saying(&format!("```sh\n{commands}\n```\n"))
}

#[test]
fn a_numbered_chapter_without_its_program_fails() {
    let book = Fixture::new();
    book.remove("chapters/maze_01_walls.rs");
    book.check().fails_with(&[
        &format!("{EN}:1:"),
        "has no program",
        "Cargo.toml:9:",
        "has no file",
    ]);
}

#[test]
fn a_program_without_its_chapter_fails() {
    for name in ["maze_02_doors", "scratch"] {
        let book = Fixture::new();
        book.program(&format!("chapters/{name}.rs"), name);
        book.check().fails_with(&[&format!("program `{name}` has no chapter")]);
    }
}

#[test]
fn a_program_that_cargo_does_not_know_fails_with_its_entry() {
    let book = Fixture::new();
    book.write("Cargo.toml", MANIFEST.split("[[example]]").next().unwrap());
    book.check().fails_with(&["[[example]]", "name = \"maze_01_walls\""]);
}

#[test]
fn an_entry_that_starts_another_file_fails() {
    let book = Fixture::new();
    book.write(
        "Cargo.toml",
        MANIFEST.replace("chapters/maze_01_walls", "src/bin/maze"),
    );
    book.check().fails_with(&["Cargo.toml:9:", "is not at"]);
}

#[test]
fn a_part_may_list_its_programs_in_a_manifest_of_its_own() {
    let (root, entry) = MANIFEST.split_once("[[example]]").unwrap();
    let own = "chapters/maze/Cargo.toml";
    let package = "[package]\nname = \"maze-chapters\"\n";
    let book = Fixture::new();
    book.write("Cargo.toml", root);
    book.write(own, package);
    book.check().fails_with(&[own, "path = \"../maze_01_walls.rs\""]);

    let entry = entry.replace("chapters/", "../");
    book.write(own, format!("{package}[[example]]{entry}"));
    book.check().passes();

    book.write("tests/chapters/main.rs", "");
    book.run_with("new", &["maze_02_doors"]).passes();
    assert!(book.read(own).ends_with("path = \"../maze_02_doors.rs\"\n"));
    assert_eq!(book.read("Cargo.toml"), root);
}

#[test]
fn a_new_chapter_joins_the_manifest_of_the_one_before_it() {
    let (root, entry) = MANIFEST.split_once("[[example]]").unwrap();
    let entry = entry.replace("chapters/", "../");
    let first = "[package]\nname = \"maze-chapters\"\n";
    let later = "chapters/labyrinth/Cargo.toml";
    let book = Fixture::new();
    book.write("Cargo.toml", root);
    book.write("chapters/maze/Cargo.toml", first);
    book.write(later, format!("[package]\nname = \"b\"\n[[example]]{entry}"));
    book.write("tests/chapters/main.rs", "");
    book.run_with("new", &["maze_02_doors"]).passes();
    assert!(book.read(later).ends_with("path = \"../maze_02_doors.rs\"\n"));
    assert_eq!(book.read("chapters/maze/Cargo.toml"), first);
}

#[test]
fn a_manifest_that_is_not_toml_fails_at_its_line() {
    let book = Fixture::new();
    book.write("Cargo.toml", format!("{MANIFEST}oops\n"));
    book.check().fails_with(&["Cargo.toml:11:"]);
}

#[test]
fn commands_that_start_a_real_program_pass() {
    in_a_block(
        "cargo run --example maze_01_walls\n\
         $ cargo run --release --example=maze_01_walls -- --bin nothing\n\
         cargo run --bin maze   # or cargo run --bin race\n\
         cargo run -p tiny \\\n    --bin 'race' && echo done\n\
         cargo run --example NAME\n\
         cargo test --example other\n\
         cargo new mine && cd mine\n\
         cargo run",
    )
    .check()
    .passes();
}

#[test]
fn prose_may_mention_cargo_run_in_general() {
    let text = "Both `cargo run` and `cargo run --example` take \
                `cargo run --release`.\n";
    Fixture::saying(text).check().passes();
}

#[test]
fn a_command_that_starts_nothing_fails_at_its_line() {
    for (command, words) in [
        ("cargo run --example maze_01_wall", "did you mean `maze_01_walls`?"),
        ("cargo run --example=gone", "no example `gone`"),
        ("cargo run --release \\\n  --example gone", "no example `gone`"),
        ("cargo +stable r -q --bin gone -- --seed 1", "no binary `gone`"),
        ("cd tiny && RUST_LOG=1 cargo run --bin gone", "no binary `gone`"),
        ("cargo run --example maze", "did you mean `--bin maze`?"),
        ("cargo run --bin maze_01_walls", "`--example maze_01_walls`"),
        ("cargo run -p gone", "no package `gone`"),
        ("cargo run --exmaple maze_01_walls", "names no program"),
        ("cargo run maze", "names no program"),
        ("cargo run --example", "names no program"),
        ("cargo run", "names no program"),
    ] {
        in_a_block(&format!("cargo run --bin maze\n{command}"))
            .check()
            .fails_with(&[words, &format!("{EN}:5:")]);
    }
}

#[test]
fn inline_code_and_the_readme_are_checked_too() {
    for text in [
        "Type `cargo run\n--bin gone`.\n",
        "```sh\ncargo run --bin gone\n```\n",
    ] {
        Fixture::saying(text).check().fails_with(&["no binary `gone`", EN]);
        let book = Fixture::new();
        book.write("README.md", text);
        book.check().fails_with(&["no binary `gone`", "README.md:"]);
    }
}

#[test]
fn a_command_in_a_quoted_comment_is_checked() {
    let code = "//! Start it with `cargo run --example gone`.\n";
    Fixture::with(code, &format!("```rust region=src/walls.rs\n{code}```\n"))
        .check()
        .fails_with(&["no example `gone`"]);
}
