//! How `build` gets a compiler for the web, and what it makes with it.

use crate::computer::{Computer, LOADER};
use crate::fixture::Fixture;

const DEMO: &str = "target/book/play/maze_01_walls.wasm";
const INSTALLERS: [&str; 1] = ["rustup"];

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
fn without_the_target_rustup_is_asked() {
    let (book, computer) =
        (Fixture::new().themed(), Computer::with(&INSTALLERS));
    computer.run("build", &book).passes();
    assert_eq!(computer.calls("rustup"), ["target add wasm32-unknown-unknown"]);
    assert!(book.read(DEMO).starts_with("own"));
}

#[test]
fn with_no_compiler_the_build_fails_and_says_how_to_mend_it() {
    let book = Fixture::new().themed();
    Computer::with(&[]).run("build", &book).fails_with(&[
        "cannot start rustup",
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
fn the_lint_is_for_the_web_and_can_fail() {
    let (book, computer) =
        (Fixture::new(), Computer::with(&[]).and_the_target());
    computer.run("lint-web", &book).passes();
    let call = &computer.calls("cargo")[0];
    assert!(call.contains("wasm32") && call.ends_with("--deny warnings"));
    computer.spoil("cargo");
    computer.run("lint-web", &book).fails_with(&["do not pass Clippy"]);
}
