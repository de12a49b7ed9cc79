//! `rays.json` and `sight.json`.

use games_inside_out::stealth::ray::Ray;
use games_inside_out::stealth::sight::{Verdict, look, range_to};
use games_inside_out::stealth::{Pose, Setup};
use macroquad::math::Vec2;
use serde::Deserialize;
use tests::original::{self, recorded};

#[test]
fn rays_stop_where_the_originals_did() {
    #[derive(Debug, Deserialize)]
    struct Case {
        origin: Vec2,
        dir: Vec2,
        max: f32,
        distance: f32,
    }
    let level = original::stealth().level;
    for case in recorded::<Case>("rays.json", "cases") {
        let ray = Ray { origin: case.origin, direction: case.dir };
        let distance = ray.cast(&level, case.max);
        assert!(
            (distance - case.distance).abs() <= 0.01,
            "{distance}, {case:?}"
        );
    }
}

#[test]
fn sight_fails_at_the_same_test() {
    #[derive(Debug, Deserialize)]
    struct Case {
        guard: Vec2,
        facing: f32,
        target: Vec2,
        verdict: String,
    }
    let Setup { level, tuning } = original::stealth();
    for case in recorded::<Case>("sight.json", "cases") {
        let eye = Pose { pos: case.guard, facing: case.facing };
        let range = range_to(case.target, &level, &tuning);
        let width = tuning.field_of_view;
        let verdict = match look(eye, case.target, range, width, &level) {
            Verdict::TooFar => "distance",
            Verdict::OutOfView => "angle",
            Verdict::Blocked => "blocked",
            Verdict::Seen => "seen",
        };
        assert_eq!(verdict, case.verdict, "{case:?}");
    }
}
