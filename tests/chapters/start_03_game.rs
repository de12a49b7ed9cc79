figures::puppet!("../../chapters/start_03_game.rs");

use figures::puppet::{Picture, Puppet, keys_towards};
use tests::Facts;

const FRAME: f32 = 1.0 / 60.0;

/// Runs straight at every gem, until the picture is as wanted or the game ends.
fn be_greedy(puppet: &mut Puppet, until: fn(&Picture) -> bool) -> Picture {
    let mut picture = puppet.frame(FRAME, &[]);
    while !until(&picture) && !picture.says("GAME OVER") {
        let keys = keys_towards(picture.player(), picture.all(GOLD)[0]);
        picture = puppet.frame(FRAME, &keys);
    }
    picture
}

#[test]
fn a_gem_lets_a_ball_loose_far_away_and_it_crosses_the_next_gem() {
    for seed in 0..20 {
        let mut puppet = start(seed);
        let first = be_greedy(&mut puppet, |it| it.says("1 / 1"));
        assert!(first.all(RED)[0].distance(first.player()) > 470.0);
        let gem = first.all(GOLD)[0];
        let mut ball = Ball::new(opposite(first.player()), gem);
        let crosses = (0..400).any(|_| {
            ball.fly(FRAME);
            ball.place.distance(gem) < 2.0
        });
        assert!(crosses, "seed {seed}");
    }
}

#[test]
fn the_end_freezes_everything_and_another_go_keeps_the_best() {
    let mut puppet = start(1);
    let end = be_greedy(&mut puppet, |_| false);
    assert_eq!(puppet.frame(1.0, &[KeyCode::Left]), end);
    let again = puppet.frame(FRAME, &[KeyCode::Enter]);
    assert!(again.says(&format!("0 / {}", end.all(RED).len())));
    assert!(!again.says("GAME OVER"));
}

#[test]
fn there_is_nowhere_to_hide_from_five_balls() {
    for seed in 0..20 {
        let mut puppet = start(seed);
        be_greedy(&mut puppet, |it| it.says("5 / 5"));
        let mut minutes = (0..5 * 3600).map(|_| puppet.frame(FRAME, &[]));
        assert!(minutes.any(|it| it.says("GAME OVER")), "seed {seed}");
    }
}

#[test]
fn the_right_edge_turns_only_x() {
    let velocity = vec2(120.0, -120.0);
    let mut ball = Ball { place: vec2(783.0, 300.0), velocity };
    ball.fly(FRAME);
    assert_eq!(ball.velocity, vec2(-120.0, -120.0));
}

#[test]
fn facts() {
    let player = vec2(250.0, 200.0);
    Facts::default()
        .put("birth-distance", opposite(player).distance(player), 0)
        .settle("start_03_game");
}
