//! Takes the still of a program in plain macroquad, for `cargo xtask stills`.
//! A puppet plays the replay, a frame to each tick, and a window draws the last.
//!
//! `plain_still --replay FILE --lang LANG --screenshot FILE`

#![allow(dead_code, reason = "no program's `main` is called")]

use figures::puppet::{Picture, Stroke};
use macroquad::prelude::*;
use serde::Deserialize;

mod start_01_window {
    figures::puppet!("../../../chapters/start_01_window.rs");
}
mod start_02_move {
    figures::puppet!("../../../chapters/start_02_move.rs");
}
mod start_03_game {
    figures::puppet!("../../../chapters/start_03_game.rs");
}
mod start_04_tick {
    figures::puppet!("../../../chapters/start_04_tick.rs");
}

#[derive(Deserialize)]
struct Replay {
    program: String,
    seed: u64,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Play {
        ticks: u32,
        #[serde(default)]
        held: Vec<String>,
    },
}

fn flag(name: &str) -> String {
    let value = std::env::args().skip_while(|word| word != name).nth(1);
    value.unwrap_or_else(|| panic!("{name} is missing"))
}

fn key(button: &str) -> KeyCode {
    match button {
        "left" => KeyCode::Left,
        "right" => KeyCode::Right,
        "up" => KeyCode::Up,
        "down" => KeyCode::Down,
        _ => panic!("a puppet has no button {button:?}"),
    }
}

fn play(replay: &Replay) -> Picture {
    let mut puppet = match replay.program.as_str() {
        "start_01_window" => start_01_window::start(replay.seed),
        "start_02_move" => start_02_move::start(replay.seed),
        "start_03_game" => start_03_game::start(replay.seed),
        "start_04_tick" => start_04_tick::start(replay.seed),
        other => panic!("add `{other}` to {}", file!()),
    };
    let mut picture = Picture::default();
    for Step::Play { ticks, held } in &replay.steps {
        let keys: Vec<_> = held.iter().map(|it| key(it)).collect();
        for _ in 0..*ticks {
            picture = puppet.frame(1.0 / 60.0, &keys);
        }
    }
    picture
}

fn draw(stroke: Stroke) {
    match stroke {
        Stroke::Clear(color) => clear_background(color),
        Stroke::Circle { at, radius, color } => {
            draw_circle(at.x, at.y, radius, color);
        }
        Stroke::Poly { at, sides, radius, rotation, color } => {
            draw_poly(at.x, at.y, sides, radius, rotation, color);
        }
        Stroke::Outline { rect, width, color } => {
            draw_rectangle_lines(rect.x, rect.y, rect.w, rect.h, width, color);
        }
        Stroke::Text { words, at, size, color } => {
            draw_text(words, at.x, at.y, size, color);
        }
    }
}

#[macroquad::main("Still")]
async fn main() {
    let text = std::fs::read(flag("--replay")).expect("it cannot be read");
    let replay = serde_json::from_slice(&text).expect("it is no replay");
    let Picture(strokes) = play(&replay);
    // The first frame fills the font's atlas.
    for _ in 0..2 {
        next_frame().await;
        strokes.iter().cloned().for_each(draw);
    }
    get_screen_data().export_png(&flag("--screenshot"));
}
