//! Imports run one way, as the maps in `src/lib.rs` and `xtask/src/main.rs` say.

mod imports;
mod languages;
mod variants;

use imports::{Arrow, Names, arrows, arrows_of_the_library};
use petgraph::algo::tarjan_scc;
use petgraph::graph::DiGraph;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use tests::repository;

const GAMES: [&str; 2] = ["stealth", "bridge"];
const SECOND_PARTS: [&str; 2] = ["heist", "expedition"];

fn of_the_crate() -> BTreeSet<Arrow> {
    arrows_of_the_library(&repository("src"), GAMES, SECOND_PARTS)
}

fn of_the_xtask() -> BTreeSet<Arrow> {
    arrows(&repository("xtask/src/main.rs"))
}

/// Each set of neighbours that import one another. A folder counts as one with
/// all that is in it, so a module and its own parts may share what they like.
fn circles(arrows: &BTreeSet<Arrow>) -> Vec<Vec<String>> {
    let mut graph = DiGraph::new();
    let mut nodes = BTreeMap::new();
    for (from, to) in arrows {
        let Some(depth) = from.iter().zip(to).position(|(a, b)| a != b) else {
            continue;
        };
        let [from, to] = [from, to].map(|names| {
            let name = names[..=depth].join("::");
            *nodes.entry(name.clone()).or_insert_with(|| graph.add_node(name))
        });
        graph.add_edge(from, to, ());
    }
    let circles = tarjan_scc(&graph).into_iter().filter(|it| it.len() > 1);
    circles
        .map(|it| it.iter().map(|&node| graph[node].clone()).collect())
        .collect()
}

/// Fails with the arrows that break a rule.
fn hold(arrows: BTreeSet<Arrow>, is_allowed: impl Fn(&Names, &Names) -> bool) {
    let broken: Vec<_> = arrows
        .iter()
        .filter(|(from, to)| !from.is_empty() && !to.is_empty())
        .filter(|(from, to)| !is_allowed(from, to))
        .map(|(from, to)| {
            format!("{} imports {}", from.join("::"), to.join("::"))
        })
        .collect();
    assert!(broken.is_empty(), "{broken:#?}");
}

fn height(layers: &[&str], name: &str) -> usize {
    let place = layers.iter().position(|&layer| layer == name);
    place.unwrap_or_else(|| panic!("`{name}` is in no layer of {layers:?}"))
}

#[test]
fn no_modules_import_each_other() {
    for arrows in [of_the_crate(), of_the_xtask()] {
        let circles = circles(&arrows);
        assert!(circles.is_empty(), "{circles:#?}");
    }
}

#[test]
fn the_crate_imports_downwards_and_no_game_imports_the_other() {
    let layers = ["basics", "ui", "lab", "shell", "media", "stealth", "bridge"];
    hold(of_the_crate(), |from, to| {
        let is_other_game = GAMES.contains(&to[0].as_str()) && from[0] != to[0];
        height(&layers, &to[0]) <= height(&layers, &from[0]) && !is_other_game
    });
}

#[test]
fn in_a_game_rules_know_no_view_and_views_know_no_screen() {
    let part = |names: &Names| {
        let has = |folder: &str| names.iter().any(|it| it == folder);
        match names[0].as_str() {
            "basics" => 0,
            "ui" => 1,
            "lab" | "shell" => 2,
            _ => ["view", "screens", "files"]
                .into_iter()
                .position(has)
                .map_or(0, |it| it + 1),
        }
    };
    hold(of_the_crate(), |from, to| {
        !GAMES.contains(&from[0].as_str()) || part(to) <= part(from)
    });
}

#[test]
fn the_xtask_imports_downwards_and_no_command_imports_another() {
    let layers = ["files", "book", "tools", "commands"];
    hold(of_the_xtask(), |from, to| {
        let is_other_command = to[0] == "commands" && from.get(1) != to.get(1);
        height(&layers, &to[0]) <= height(&layers, &from[0])
            && !is_other_command
    });
}

#[test]
fn a_circle_is_found_through_a_door_a_nickname_and_a_path() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("a")).unwrap();
    for (name, code) in [
        ("lib.rs", "mod a; mod b; mod c; pub use b::B;"),
        ("a/mod.rs", "mod deep; pub use deep::A;"),
        ("a/deep.rs", "use crate::{B as Other}; pub struct A;"),
        ("b.rs", "pub struct B; fn f() { super::a::A::new(); }"),
        ("c.rs", "use crate::a::A; use std::fs;"),
    ] {
        fs::write(folder.path().join(name), code).unwrap();
    }
    let mut circles = circles(&arrows(&folder.path().join("lib.rs")));
    circles.iter_mut().for_each(|circle| circle.sort());
    assert_eq!(circles, [["a", "b"]]);
}
