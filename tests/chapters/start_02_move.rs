figures::puppet!("../../chapters/start_02_move.rs");

use KeyCode::{Down, Left, Right, Up};
use figures::puppet::Puppet;
use tests::Facts;

/// How far a second of some keys takes you.
fn second(puppet: &mut Puppet, keys: &[KeyCode], rate: u32) -> Vec2 {
    let from = puppet.frame(0.0, &[]).player();
    let frames = (0..rate).map(|_| puppet.frame(1.0 / rate as f32, keys));
    frames.last().unwrap().player() - from
}

#[test]
fn opposite_keys_cancel() {
    assert_eq!(second(&mut start(0), &[Left, Right], 60), Vec2::ZERO);
}

#[test]
fn every_screen_and_every_direction_has_one_speed() {
    for rate in [20, 60, 144] {
        for keys in [&[Right][..], &[Left], &[Right, Down], &[Left, Up]] {
            let far = second(&mut start(0), keys, rate).length();
            assert!((far - SPEED).abs() < 0.1, "{far} at {rate}, by {keys:?}");
        }
    }
}

#[test]
fn you_stay_wholly_on_the_field() {
    assert_eq!(start(0).frame(9.0, &[Left, Up]).player(), vec2(16.0, 16.0));
    let end = start(0).frame(9.0, &[Right, Down]).player();
    assert_eq!(end, vec2(784.0, 584.0));
}

#[test]
fn facts() {
    let mut at_the_top = start(0);
    at_the_top.frame(9.0, &[Up]);
    let slide = second(&mut at_the_top, &[Up, Right], 60);
    let hop = start(0).frame(0.5, &[Right]).player() - FIELD / 2.0;
    Facts::default()
        .put("diagonal-gain", 100.0 * (Vec2::ONE.length() - 1.0), 0)
        .put("crossing-seconds", (inside(FIELD) - RADIUS).x / SPEED, 1)
        .put("half-second-hop", hop.x, 0)
        .put("edge-speed", slide.length(), 0)
        .settle("start_02_move");
}
