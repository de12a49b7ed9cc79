figures::puppet!("../../chapters/start_01_window.rs");

#[test]
fn the_circle_swings_between_100_and_700_and_slows_at_the_ends() {
    let mut puppet = start(0);
    let swing = (0..400).map(|_| puppet.frame(1.0 / 60.0, &[]).player().x);
    let places: Vec<_> = swing.collect();
    let least = places.iter().copied().fold(f32::MAX, f32::min);
    let most = places.iter().copied().fold(f32::MIN, f32::max);
    assert_eq!([least.round(), most.round()], [100.0, 700.0]);
    for pair in places.windows(2).filter(|pair| pair[0] > 695.0) {
        assert!((pair[1] - pair[0]).abs() < 1.0);
    }
}

#[test]
fn a_faster_screen_says_so_and_takes_as_long() {
    let after_a_second = |rate: u32| {
        let mut puppet = start(0);
        let frames = (0..rate).map(|_| puppet.frame(1.0 / rate as f32, &[]));
        frames.last().unwrap()
    };
    let [usual, fast] = [60, 120].map(after_a_second);
    assert!(usual.says("60 fps") && fast.says("120 fps"));
    assert!(usual.player().distance(fast.player()) < 0.01);
}
