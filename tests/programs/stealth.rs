use crate::desktop::{Window, eventually, screenshot_of, xdotool};
use games_inside_out::internals::stealth::Full;
use games_inside_out::shell::{Button, Input, Replay, Step};
use games_inside_out::stealth::{Classic, Outcome, Scene, area};
use macroquad::math::vec2;

fn scenes(window: &Window, name: &str) -> Vec<Scene> {
    let history = window.history::<Full>(name);
    let mut scenes: Vec<_> =
        history.iter().map(|g| g.classic.scenes.scene).collect();
    scenes.dedup();
    scenes
}

/// Stepping makes the run exact to the tick, however slow the machine is.
#[test]
#[ignore = "needs a display and target/dist"]
fn real_keys_go_from_the_title_to_an_escape() {
    let name = "stealth_08_scenes";
    let mut window = Window::open(name, &[]);
    xdotool("key p space n");
    for (buttons, ticks) in tests::original::run("wins with the gem") {
        let keys: Vec<_> = buttons.iter().map(|b| format!("{b:?}")).collect();
        let each = |verb| {
            keys.iter().map(|key| format!("{verb} {key} ")).collect::<String>()
        };
        let (down, up) = (each("keydown"), each("keyup"));
        xdotool(&format!("{down} key --delay 2 --repeat {ticks} n"));
        if !up.is_empty() {
            xdotool(&up);
        }
    }
    window.quit();
    let escape = [Scene::Title, Scene::Playing, Scene::End(Outcome::Escaped)];
    assert_eq!(scenes(&window, name), escape);
}

#[test]
#[ignore = "needs a display and target/dist"]
fn real_keys_go_to_a_capture_and_a_restart() {
    let mut window = Window::open("stealth", &[]);
    xdotool(&format!("windowsize --sync {} 700 800", window.id));
    // Up the first wall to the door, and through it into the guards' arms.
    xdotool("key Return keydown d keydown w sleep 2 keyup w");
    let caught = Scene::End(Outcome::Caught);
    eventually(|| {
        xdotool("keydown s sleep 0.3 keyup s keydown w sleep 0.3 keyup w");
        scenes(&window, "stealth").contains(&caught)
    });
    xdotool("keyup d key space");
    eventually(|| scenes(&window, "stealth").len() > 3);
    window.quit();
    let expected = [Scene::Title, Scene::Playing, caught, Scene::Playing];
    assert_eq!(scenes(&window, "stealth"), expected);
}

#[test]
#[ignore = "needs a display and target/dist"]
fn a_cone_lights_a_shadow_only_as_far_as_the_guard_sees_into_it() {
    let mut setup = tests::original::stealth();
    setup.level.routes = vec![vec![vec2(150.0, 170.0)]];
    setup.level.shadows = vec![area(170, 120, 70, 100)];
    let steps = vec![Step::play(1, Input::pressing(Button::Confirm))];
    let replay = Replay::<Classic> { seed: 0, setup, steps };
    let picture = screenshot_of(&replay, &["--size", "640x360"]);
    let red = |x, y| picture.get_pixel(x, y)[0];
    let (shadow, floor) = (30, 58);
    assert!(red(190, 170) > shadow + 40, "near, in the shadow");
    assert_eq!(red(210, 170), shadow, "far, in the shadow");
    assert!(red(270, 170) > floor + 40, "beyond the shadow");
    assert_eq!(red(330, 170), floor, "behind the wall");
}
