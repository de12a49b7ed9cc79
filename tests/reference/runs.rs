//! `runs.json`, and the faults of the original Stealth that ours must not have.

use games_inside_out::internals::{Event, Runner};
use games_inside_out::shell::{Button, Input, Replay, Session};
use games_inside_out::stealth::angle::heading;
use games_inside_out::stealth::{Classic, Game, Outcome};
use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};
use tests::original;

fn directions(run: &str) -> impl Iterator<Item = Vec2> {
    original::run(run).into_iter().flat_map(|(buttons, ticks)| {
        std::iter::repeat_n(
            Input::holding(&buttons).direction(),
            ticks as usize,
        )
    })
}

#[test]
fn the_recorded_wins_win_with_no_meter_above_zero() {
    for (run, gem) in [("wins with the gem", true), ("wins without", false)] {
        let mut game = Game::new(original::stealth());
        for direction in directions(run) {
            game.tick(direction);
            assert!(game.guards.iter().all(|guard| guard.mind.meter == 0.0));
        }
        assert_eq!((game.outcome, game.has_gem), (Some(Outcome::Escaped), gem));
    }
}

#[test]
fn only_the_trail_gets_the_lured_guard_home() {
    let ends_at_the_wall = |trail: bool| {
        let mut game = Game::new(original::stealth());
        let standing = std::iter::repeat_n(Vec2::ZERO, 3600);
        for direction in directions("without a trail").chain(standing) {
            game.tick(direction);
            if !trail {
                game.guards.iter_mut().for_each(|g| g.trail.crumbs.clear());
            }
        }
        assert_eq!(game.outcome, None);
        game.guards[2].pose.pos.distance(vec2(290.0, 240.0)) < 1.0
    };
    assert!(ends_at_the_wall(false));
    assert!(!ends_at_the_wall(true));
}

#[test]
fn a_long_frame_carries_nobody_through_a_wall() {
    for seconds in [0.14, 5.0] {
        let replay = Replay { setup: original::stealth(), ..Replay::new(0) };
        let mut session = Session::<Classic>::new(replay);
        session.tick(Input::pressing(Button::Confirm));
        let mut runner = Runner::new(session);
        runner.handle(Event::KeyDown(KeyCode::Left));
        (0..10).for_each(|_| runner.advance(seconds));
        let player = runner.session().program().scenes.game.player;
        assert!(player.abs_diff_eq(vec2(21.0, 320.0), 1e-3), "{player}");
    }
}

#[test]
fn bodies_are_round() {
    // A square body would stop 9 short of the crate's corner on each axis.
    let mut game = Game::new(original::stealth());
    game.guards.clear();
    game.player = vec2(220.0, 80.0);
    (0..60).for_each(|_| _ = game.tick(vec2(1.0, 1.0)));
    let distance = game.player.distance(vec2(240.0, 100.0));
    assert!((distance - 9.0).abs() < 1e-3, "{distance}");
}

#[test]
fn bodies_do_not_push_one_another() {
    let mut setup = original::stealth();
    setup.level.routes = vec![setup.level.routes[0].clone(); 2];
    setup.level.start = vec2(74.0, 172.0);
    let mut game = Game::new(setup);
    game.tick(Vec2::ZERO);
    assert_eq!(game.player, vec2(74.0, 172.0));
    assert_eq!(game.guards[0], game.guards[1]);
    // One suspicious step towards the player, and no shove back.
    let moved = game.guards[0].pose.pos - vec2(70.0, 170.0);
    assert!(moved.abs_diff_eq(vec2(2.0, 1.0).normalize() * 35.0 / 60.0, 1e-3));
}

#[test]
fn two_ticks_of_touch_are_capture_from_any_side() {
    for degrees in (0..360).step_by(15) {
        let mut game = Game::new(original::stealth());
        let side = heading((degrees as f32).to_radians());
        game.player = game.guards[0].pose.pos + side * 23.0;
        game.tick(Vec2::ZERO);
        assert_eq!(game.outcome, None, "{degrees}°");
        game.tick(Vec2::ZERO);
        assert_eq!(game.outcome, Some(Outcome::Caught), "{degrees}°");
    }
}
