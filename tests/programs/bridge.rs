use crate::desktop::{Window, eventually, screenshot_of, xdotool};
use games_inside_out::bridge::layout::{UNDO, slot};
use games_inside_out::bridge::{Classic, LEVELS, Level, Phase, Scene, Tuning};
use games_inside_out::internals::bridges::Full;
use games_inside_out::shell::{
    Button, FIELD, Input, Letterbox, Program, Replay, Step,
};
use image::{GenericImageView, Rgb, RgbImage};
use macroquad::math::{Rect, Vec2};
use tests::builder::{blunder, solution};

/// Waits until the recording shows the program in some state, and returns it.
fn once(window: &Window, done: impl Fn(&Classic) -> bool) -> Classic {
    let mut now = None;
    eventually(|| {
        now = window
            .history::<Full>("bridges")
            .pop()
            .map(|full| full.classic)
            .filter(&done);
        now.is_some()
    });
    now.unwrap()
}

#[test]
#[ignore = "needs a display and target/dist"]
fn real_clicks_in_a_square_window_play_a_whole_game() {
    let mut window =
        Window::open("bridges", &["--seed", "3", "--size", "700x700"]);
    let letterbox = Letterbox::fit(FIELD, Rect::new(0.0, 0.0, 700.0, 700.0));
    let click = |at: Vec2| {
        let Vec2 { x, y } = letterbox.to_window(at).round();
        xdotool(&format!("mousemove --window {} {x} {y} click 1", window.id));
    };
    let pick =
        |blocks: &[usize]| blocks.iter().for_each(|&b| click(slot(b).center()));

    click(slot(5).center());
    let game = once(&window, |p| p.scene == Scene::Playing).game;
    let picks = blunder(&game.round.bridge.puzzle).unwrap();
    pick(&picks);
    once(&window, |p| {
        p.game.mistakes == 1 && p.game.round.phase == Phase::Building
    });
    // Each is seen before the next, which would otherwise be a double click.
    for left in (0..picks.len() - 1).rev() {
        xdotool("sleep 1");
        click(UNDO.center());
        once(&window, |p| p.game.round.bridge.laid.len() == left);
    }
    for bridge in 0..8 {
        let game = once(&window, |p| p.game.crossed == bridge).game;
        pick(&solution(&game.round.bridge.puzzle));
    }
    let game = once(&window, |p| matches!(p.scene, Scene::End { .. })).game;
    assert_eq!((game.crossed, game.mistakes, game.highest), (8, 1, 3));
    window.quit();
}

#[test]
#[ignore = "needs a display and target/dist"]
fn the_keyboard_alone_starts_builds_and_undoes() {
    let window = Window::open("bridges", &["--seed", "3"]);
    xdotool("key space 1 BackSpace 2 z KP_3");
    let game = once(&window, |p| p.game.round.bridge.laid == [2]).game;
    xdotool("key z");
    for block in solution(&game.round.bridge.puzzle) {
        xdotool(&format!("key {}", block + 1));
    }
    assert_eq!(once(&window, |p| p.game.crossed == 1).game.mistakes, 0);
}

/// A game in fog, `ticks` after picking the first `picks` of 9, 2 and 9.
fn in_fog(gap: u32, picks: usize, ticks: u32) -> RgbImage {
    let level = Level { gaps: gap..=gap, ..LEVELS[3].clone() };
    let setup = Tuning { levels: vec![level], ..Tuning::default() };
    let starts_right = |&seed: &u64| {
        let mut program = Classic::start(setup.clone(), seed);
        program.tick(&Input::pressing(Button::Confirm));
        program.game.round.bridge.puzzle.blocks.starts_with(&[9, 2, 9])
    };
    let seed = (0..).find(starts_right).unwrap();
    let buttons = [Button::Confirm].into_iter().chain(Button::DIGITS);
    let presses = buttons.take(1 + picks).map(Input::pressing);
    let mut steps: Vec<_> = presses.map(|input| Step::play(1, input)).collect();
    steps.push(Step::play(ticks, Input::default()));
    let replay = Replay::<Classic> { seed, setup, steps };
    screenshot_of(&replay, &["--size", "640x360", "--lang", "en"])
}

/// From a little before the fog's edge onward, between message and tray.
fn beyond_the_edge(picture: &RgbImage) -> RgbImage {
    picture.view(190, 98, 450, 180).to_image()
}

#[test]
#[ignore = "needs a display and target/dist"]
fn nothing_behind_the_fog_depends_on_the_gap() {
    // At once, while the far cliff is still sliding, and with pieces laid.
    for (picks, ticks) in [(0, 0), (0, 5), (2, 60)] {
        let [narrow, wide] = [12, 20].map(|gap| in_fog(gap, picks, ticks));
        assert!(narrow != wide);
        assert!(beyond_the_edge(&narrow) == beyond_the_edge(&wide), "{picks}");
    }
    // After an overshoot, only the tag that says by how much may differ.
    let [narrow, wide] = [12, 19].map(|gap| {
        let mut picture = in_fog(gap, 3, 60);
        for (x, y) in (524..562).flat_map(|x| (154..178).map(move |y| (x, y))) {
            picture.put_pixel(x, y, Rgb([0; 3]));
        }
        beyond_the_edge(&picture)
    });
    assert!(narrow == wide);
}

#[test]
#[ignore = "needs a display and target/dist"]
fn a_used_block_leaves_an_empty_slot() {
    let brightest = |picture: &RgbImage| {
        let inside = picture.view(32, 292, 72, 66).to_image();
        inside.pixels().map(|pixel| pixel[0]).max().unwrap()
    };
    assert_eq!(brightest(&in_fog(20, 0, 60)), 255);
    assert!(brightest(&in_fog(20, 1, 60)) < 70);
}

#[test]
#[ignore = "needs a display and target/dist"]
fn the_fog_takes_its_caption_with_it() {
    // 9 + 2 + 9 is 20. By now the confetti has dropped below the caption.
    let picture = in_fog(20, 3, 71);
    let caption = picture.view(400, 131, 150, 6).to_image();
    assert!(caption.pixels().all(|pixel| pixel[2] < 75));
}
