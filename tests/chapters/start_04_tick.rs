figures::puppet!("../../chapters/start_04_tick.rs");

use figures::puppet::{Picture, Puppet, keys_towards};
use tests::Facts;

fn play_to_the_end(
    puppet: &mut Puppet,
    seconds: f32,
    keys: fn(&Picture) -> Vec<KeyCode>,
) -> Picture {
    let mut picture = puppet.frame(seconds, &[KeyCode::R]);
    while !picture.says("GAME OVER") {
        picture = puppet.frame(seconds, &keys(&picture));
    }
    picture
}

fn greedily(picture: &Picture) -> Vec<KeyCode> {
    keys_towards(picture.player(), picture.all(GOLD)[0])
}

#[test]
fn r_plays_the_same_game_on_any_screen_whatever_you_press() {
    let mut puppet = start(3);
    let end = play_to_the_end(&mut puppet, 1.0 / 60.0, greedily);
    assert!(end.all(RED).len() > 1);
    for seconds in [1.0 / 144.0, 0.2] {
        let replay =
            play_to_the_end(&mut puppet, seconds, |_| vec![KeyCode::Up]);
        assert_eq!(replay, end);
    }
    puppet.frame(0.0, &[KeyCode::Enter]);
    assert_ne!(play_to_the_end(&mut puppet, 1.0 / 60.0, greedily), end);
}

#[test]
fn a_nap_plays_only_a_quarter_of_a_second() {
    let far = start(3).frame(60.0, &[KeyCode::Left]).player() - FIELD / 2.0;
    assert!((70.0..=75.0).contains(&far.length()), "{far}");
}

fn greedy_score(seed: u64) -> usize {
    let mut game = Game::new(seed);
    while !game.is_over {
        game.tick((game.gem - game.player).normalize_or_zero());
    }
    game.balls.len()
}

#[test]
fn facts() {
    let mut scores: Vec<_> = (0..1000).map(greedy_score).collect();
    scores.sort();
    Facts::default()
        .count("greedy-median", scores[500])
        .put("tape-of-ten-seconds", 10.0 / TICK, 0)
        .settle("start_04_tick");
}
