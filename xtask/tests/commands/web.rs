//! How `build` gets a compiler for the web, and what it makes with it.

use crate::computer::{Computer, LOADER};
use crate::fixture::Fixture;

const DEMO: &str = "target/book/play/maze_01_walls.wasm";
const INSTALLERS: [&str; 2] = ["rustup", "micromamba"];

#[test]
fn with_the_target_every_demo_is_built_and_nothing_is_fetched() {
    let book = Fixture::new().themed();
    let computer = Computer::with(&INSTALLERS).and_the_target();
    computer.run("build", &book).passes();

    for (name, word) in
        [("maze", "maze"), ("race", "race"), ("maze_01_walls", "walls")]
    {
        let demo = book.read(&format!("target/book/play/{name}.wasm"));
        assert!(demo.starts_with("own") && demo.contains(word), "{demo}");
    }
    assert_eq!(book.read("target/book/play/gl.js"), LOADER);
    assert!(
        computer.calls("cargo").iter().any(|it| it.contains("--profile web"))
    );
    assert!(INSTALLERS.iter().all(|it| computer.calls(it).is_empty()));
}

#[test]
fn rustup_is_asked_first() {
    let (book, computer) =
        (Fixture::new().themed(), Computer::with(&INSTALLERS));
    computer.run("build", &book).passes();
    assert_eq!(computer.calls("rustup"), ["target add wasm32-unknown-unknown"]);
    assert!(computer.calls("micromamba").is_empty());
    assert!(book.read(DEMO).starts_with("own"));
}

#[test]
fn where_rustup_fails_conda_forge_is_asked_once() {
    let (book, computer) =
        (Fixture::new().themed(), Computer::with(&INSTALLERS));
    computer.spoil("rustup");
    computer.run("build", &book).passes();
    computer.run("build", &book).passes();

    assert!(book.read(DEMO).starts_with("conda"));
    assert_eq!(computer.calls("rustup").len(), 1);
    let calls = computer.calls("micromamba");
    assert_eq!(calls.len(), 1);
    assert!(calls[0].contains(" rust-std-some-host="), "{calls:?}");
}

#[test]
fn an_interrupted_or_outdated_download_is_made_again() {
    let (book, computer) =
        (Fixture::new().themed(), Computer::with(&["micromamba"]));
    computer.spoil("micromamba");
    computer.run("build", &book).fails_with(&["micromamba could not get it"]);
    computer.mend("micromamba");
    computer.run("build", &book).passes();
    book.write("target/wasm/toolchain/packages.txt", "rust=1.0.0");
    computer.run("build", &book).passes();
    assert_eq!(computer.calls("micromamba").len(), 3);
}

#[test]
fn with_no_compiler_the_build_fails_and_says_how_to_mend_it() {
    let book = Fixture::new().themed();
    Computer::with(&[]).run("build", &book).fails_with(&[
        "cannot start rustup",
        "cannot start micromamba",
        "rustup target add wasm32-unknown-unknown",
    ]);
    assert!(!book.path("target/book").exists());
}

#[test]
fn an_error_only_on_the_web_keeps_the_last_book() {
    let book = Fixture::new().themed();
    book.write(DEMO, "the last build");
    book.write("src/bin/race.rs", "compile_error!(\"no threads here\");");
    let outcome = Computer::with(&[]).and_the_target().run("build", &book);
    outcome.fails_with(&["the demos do not compile", "no threads here"]);
    assert_eq!(book.read(DEMO), "the last build");
}

#[test]
fn the_lint_is_that_of_the_compiler_in_use() {
    let (book, computer) = (Fixture::new(), Computer::with(&["micromamba"]));
    computer.run("lint-web", &book).passes();
    let call = &computer.calls("cargo-clippy")[0];
    assert!(call.contains("wasm32") && call.ends_with("--deny warnings"));
    computer.spoil("cargo-clippy");
    computer.run("lint-web", &book).fails_with(&["do not pass Clippy"]);
}
