//! What `starter` cuts from the real repository. `tests/browser/own-game.test.js`
//! packs one and plays it.

use std::fs;
use std::path::Path;
use std::process::Command;

use walkdir::WalkDir;

use crate::fixture::{Outcome, real_repository, xtask};

const KINDS: [&[&str]; 6] = [
    &[],
    &["--from", "stealth"],
    &["--from", "bridge"],
    &["--from", "jam"],
    &["--from", "pictures"],
    &["--from", "finish"],
];

fn run(task: &str, folder: &Path, more: &[&str]) -> Outcome {
    let mut command = xtask(task, real_repository());
    command.arg(folder).args(more).args(["--lang", "en"]);
    Outcome::of(command)
}

#[test]
fn a_starter_has_nothing_of_the_book() {
    let home = real_repository().to_string_lossy().to_lowercase();
    let traces = [
        "#region",
        "#endregion",
        "chapter",
        "book",
        "heist",
        "expedition",
        "games_inside_out",
        "games-inside-out",
        &home,
    ];
    for kind in KINDS {
        let folder = tempfile::tempdir().unwrap();
        run("starter", folder.path(), kind).passes();
        for entry in WalkDir::new(folder.path()) {
            let path = entry.unwrap().into_path();
            let text = fs::read_to_string(&path).unwrap_or_default();
            for trace in traces {
                let has_it = text.to_lowercase().contains(trace);
                assert!(!has_it, "{trace:?} is in {path:?}");
            }
        }
    }
}

#[test]
fn any_folder_name_gives_a_name_that_cargo_takes() {
    let place = tempfile::tempdir().unwrap();
    for (folder, name) in [
        ("Mi Año 2", "mi-ano-2"),
        ("2048", "game-2048"),
        ("deps", "game-deps"),
        ("kit", "game-kit"),
        ("macroquad", "game-macroquad"),
    ] {
        run("starter", &place.path().join(folder), &[])
            .passes_with(&[&format!("`{name}`")]);
    }
}

#[test]
fn a_folder_in_use_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("idea.txt"), "a shy coin").unwrap();
    run("starter", folder.path(), &[]).fails_with(&["Nothing was changed"]);
    run("pack", folder.path(), &[]).fails_with(&["has no `Cargo.toml`"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn pack_names_what_a_starter_has_lost() {
    let place = tempfile::tempdir().unwrap();
    let game = place.path().join("game");
    run("starter", &game, &[]).passes();
    let manifest = game.join("Cargo.toml");
    let aside = place.path().join("aside");
    fs::rename(&manifest, &aside).unwrap();
    run("pack", &game, &[]).fails_with(&["has no `Cargo.toml`"]);
    fs::rename(&aside, &manifest).unwrap();
    fs::remove_file(game.join("web/index.html")).unwrap();
    run("pack", &game, &[]).fails_with(&["has no `web/index.html`"]);
}

#[test]
#[ignore = "it compiles macroquad"]
fn every_starter_compiles_without_a_warning_and_each_step_compiles() {
    let place = tempfile::tempdir().unwrap();
    for (index, kind) in KINDS.into_iter().enumerate() {
        let folder = place.path().join(format!("game-{index}"));
        run("starter", &folder, kind).passes();
        let mut clippy = Command::new(env!("CARGO"));
        clippy.args(["clippy", "--locked", "--", "--deny", "warnings"]);
        clippy.env("CARGO_TARGET_DIR", place.path().join("target"));
        clippy.current_dir(folder);
        Outcome::of(clippy).passes();
    }

    // The same libraries serve for each step of "Your game".
    let folder = place.path().join("game-0");
    let files = files_after_each_step();
    assert!(files.last().unwrap().contains("fn is_urgent"));
    for file in files {
        fs::write(folder.join("src/main.rs"), file).unwrap();
        let mut clippy = Command::new(env!("CARGO"));
        clippy.args(["clippy", "--locked"]).current_dir(&folder);
        clippy.env("CARGO_TARGET_DIR", place.path().join("target"));
        Outcome::of(clippy).passes();
    }
}

/// The reader's `main.rs`, once each step in the pages has been typed.
fn files_after_each_step() -> Vec<String> {
    let pages = fs::read_dir(real_repository().join("book/en")).unwrap();
    let mut pages: Vec<_> = pages.map(|it| it.unwrap().path()).collect();
    pages.retain(|it| it.to_string_lossy().contains("maker_"));
    pages.sort();
    let first = fs::read_to_string(&pages[0]).unwrap();
    let program =
        first.rsplit("```").nth(1).unwrap().split_once('\n').unwrap().1;
    let mut file = format!("\n{}", program.replace("games_inside_out", "kit"));
    file = file.replace("\"maker_01_your_game\"", "env!(\"CARGO_PKG_NAME\")");
    let mut files = Vec::new();
    for page in pages {
        for step in
            fs::read_to_string(page).unwrap().split("```diff step=").skip(1)
        {
            let step =
                step.split_once('\n').unwrap().1.split_once("```").unwrap().0;
            for place in step.split("@@\n") {
                let without = |mark: char| -> String {
                    let kept = place.lines().filter(|it| !it.starts_with(mark));
                    kept.flat_map(|it| ["\n", it.get(1..).unwrap_or("")])
                        .collect()
                };
                file = file.replacen(
                    &(without('+') + "\n"),
                    &(without('-') + "\n"),
                    1,
                );
            }
            files.push(file.clone());
        }
    }
    files
}
