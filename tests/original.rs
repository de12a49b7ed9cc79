//! The original games' numbers, and what was recorded from them.
//!
//! These are copies on purpose. A reader who retunes the game has not broken
//! its rules, and the recordings only mean something with the old numbers.

use games_inside_out::bridge;
use games_inside_out::shell::Button;
use games_inside_out::stealth::{Level, Setup, Tuning, area};
use macroquad::math::vec2;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::f32::consts::PI;

/// The list called `key` in a file of `tests/reference/`.
pub fn recorded<T: DeserializeOwned>(file: &str, key: &str) -> Vec<T> {
    let path = crate::repository("tests/reference").join(file);
    let text = std::fs::read_to_string(path).expect(file);
    let mut json: serde_json::Value = serde_json::from_str(&text).expect(file);
    let list: Vec<T> = serde_json::from_value(json[key].take()).expect(file);
    assert!(!list.is_empty(), "{file} has no {key}");
    list
}

/// The keys of the recorded run of Stealth whose name starts with `name`.
pub fn run(name: &str) -> Vec<(Vec<Button>, u32)> {
    #[derive(Deserialize)]
    struct Run {
        name: String,
        keys: Vec<(String, u32)>,
    }
    let button = |key| match key {
        'w' => Button::Up,
        'a' => Button::Left,
        's' => Button::Down,
        'd' => Button::Right,
        _ => panic!("{key} is not a direction"),
    };
    let runs: Vec<Run> = recorded("runs.json", "runs");
    let run = runs.iter().find(|run| run.name.starts_with(name)).expect(name);
    let keys = run.keys.iter();
    keys.map(|(keys, ticks)| (keys.chars().map(button).collect(), *ticks))
        .collect()
}

pub fn stealth() -> Setup {
    let points = |points: &[(f32, f32)]| {
        points.iter().map(|&(x, y)| vec2(x, y)).collect()
    };
    let level = Level {
        walls: vec![
            area(0, 0, 640, 12),
            area(0, 348, 640, 12),
            area(0, 0, 12, 360),
            area(628, 0, 12, 360),
            area(130, 12, 14, 120),
            area(130, 210, 14, 138),
            area(300, 90, 14, 180),
            area(460, 12, 14, 150),
            area(460, 230, 14, 118),
        ],
        crates: [(240, 100), (380, 60), (390, 280), (540, 170)]
            .map(|(x, y)| area(x, y, 30, 30))
            .to_vec(),
        shadows: vec![
            area(150, 290, 120, 58),
            area(314, 12, 80, 70),
            area(474, 280, 90, 68),
        ],
        start: vec2(40.0, 320.0),
        exit: area(580, 20, 40, 40),
        gem: vec2(400.0, 200.0),
        routes: vec![
            points(&[(70., 170.), (270., 170.)]),
            points(&[(220., 60.), (220., 250.), (270., 250.)]),
            points(&[(380., 140.), (380., 240.), (430., 240.)]),
            points(&[(520., 100.), (600., 100.), (600., 250.), (520., 250.)]),
        ],
    };
    let tuning = Tuning {
        player_speed: 110.0,
        patrol_speed: 60.0,
        suspicious_speed: 35.0,
        alert_speed: 150.0,
        reach: 24.0,
        view_range: 150.0,
        shadow_range: 45.0,
        field_of_view: PI / 2.6,
        cone_slices: 40,
        player_radius: 9.0,
        guard_radius: 10.0,
        gem_reach: 18.0,
        arrival: 3.0,
        turn_rate: 4.0,
        pause_ticks: 60,
        pause_turn: 1.2,
        fill: 0.6,
        fill_when_close: 1.6,
        drain: 0.3,
        doubt: 0.05,
        after_chase: 0.6,
        chase_ticks: 180,
        search_turn: 1.5,
        crumb_spacing: 10.0,
    };
    Setup { level, tuning }
}

pub fn bridge() -> bridge::Tuning {
    let level = |gaps, blocks, largest, [ruler, sum, clear]: [bool; 3]| {
        let aids = bridge::Aids { ruler, sum, clear };
        bridge::Level { gaps, blocks, largest, aids }
    };
    bridge::Tuning {
        levels: vec![
            level(5..=10, 4, 5, [true, true, true]),
            level(8..=14, 5, 7, [false, true, true]),
            level(10..=17, 6, 9, [false, false, true]),
            level(12..=20, 6, 9, [false, false, false]),
        ],
        streak_to_rise: 2,
        mistakes_to_drop: 2,
        fall_ticks: 36,
        walk_ticks: 72,
        bridges: 8,
    }
}
