//! The editor in a real window, with a real file.

use crate::desktop::{Window, eventually, xdotool};
use games_inside_out::internals::stealth::Full;
use games_inside_out::shell::{Lang, Program};
use games_inside_out::stealth::heist::Plan;
use std::fs;
use tempfile::TempDir;

const FIRST: &str = include_str!("../../src/assets/first-level.toml");

fn waits_for(window: &Window, words: &str) {
    eventually(|| {
        let history = window.history::<Full>("stealth");
        history.last().unwrap().state().contains(words)
    });
}

#[test]
#[ignore = "needs target/dist and a display"]
fn a_file_is_edited_by_mouse_and_keys_and_a_killed_window_leaves_a_draft() {
    let folder = TempDir::new().unwrap();
    let [path, data] = ["mío.toml", "data"].map(|it| folder.path().join(it));
    fs::write(&path, FIRST).unwrap();
    let usual = ["--size", "640x360", "--data", data.to_str().unwrap()];
    let edit = ["--edit", path.to_str().unwrap()];
    let window = Window::open("stealth", &[&usual[..], &edit].concat());
    let id = &window.id;
    xdotool(&format!(
        "key 5 sleep 0.3 mousemove --window {id} 200 260 click 1"
    ));
    waits_for(&window, "[[lamps]]");
    xdotool(&format!("key e sleep 0.3 mousemove --window {id} 300 60 click 1"));
    waits_for(&window, "waiting: true");
    xdotool("type --delay 100 -- -prm");
    xdotool("key Return");
    waits_for(&window, "My first level-prm");
    xdotool("keydown Control_L sleep 0.2 key s sleep 0.2 keyup Control_L");
    eventually(|| fs::read_to_string(&path).unwrap() != FIRST);
    let saved = fs::read_to_string(&path).unwrap();
    let plan = Plan::from_toml(&saved).unwrap();
    assert_eq!(plan.name.text(Lang::En), "My first level-prm");
    assert_eq!(plan.lighting.lamps.len(), 1);
    assert!(saved.contains("# Each is x, y, width and height."));
    drop(window);

    let window = Window::open("stealth", &usual);
    xdotool("key 3");
    waits_for(&window, "Workshop drafts: 1");
}
