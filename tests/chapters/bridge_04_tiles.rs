include!("../../chapters/bridge_04_tiles.rs");

use games_inside_out::bridge::handles::{handles, places};
use games_inside_out::bridge::layout::UNDO;
use tests::{Facts, Reader};

#[test]
fn there_are_five_ways_and_order_makes_no_new_one() {
    let mut reader = Reader::<Sandbox>::opens();
    for picks in
        [&[0, 4][..], &[4, 0], &[2, 3], &[2, 1, 5], &[1, 3, 4], &[0, 1, 3, 5]]
    {
        reader.picks(picks);
        picks.iter().for_each(|_| _ = reader.clicks(UNDO.center()));
    }
    assert_eq!((reader.found.len(), sums::ways(GAP, &BLOCKS).len()), (5, 5));
}

#[test]
fn nothing_stops_you_and_a_second_tap_is_harmless() {
    let mut reader = Reader::<Sandbox>::opens();
    assert_eq!(reader.picks(&[0, 0, 1, 2, 3, 4, 5]).bridge.length(), 23);
    assert!(reader.motion.scale.x(23.0) < shell::FIELD.x);
}

#[test]
fn later_pieces_slide_back() {
    for by_handle in [false, true] {
        let mut reader = Reader::<Sandbox>::opens();
        assert_eq!(reader.picks(&[2, 1, 5]).bridge.laid, [2, 1, 5]);
        let targets = if by_handle { handles } else { places };
        let seven = targets(&reader.bridge, reader.motion.scale)[0];
        assert_eq!(reader.clicks(seven.center()).bridge.pieces(), [1, 2]);
        assert_eq!(reader.bridge.start_of(1), 1);
    }
}

#[test]
fn set_up_the_three_can_be_taken_apart() {
    let mut reader = Reader::<Sandbox>::opens();
    reader.picks(&[2, 3]).waits(60).sets_up("seven-and-three");
    reader.clicks(UNDO.center()).picks(&[1, 5]);
    assert_eq!(reader.found, [vec![3, 7], vec![1, 2, 7]]);
}

#[test]
fn set_up_a_piece_is_taken_back_in_mid_air() {
    let mut reader = Reader::<Sandbox>::opens();
    let at_rest = reader.motion.clone();
    reader.picks(&[2]).waits(4).presses(shell::Button::Undo);
    reader.sets_up("mid-air");
    assert!(reader.bridge.laid.is_empty());
    assert_ne!(reader.motion, at_rest);
    assert_eq!(reader.waits(90).motion, at_rest);
}

#[test]
fn the_answer_finds_par() {
    assert_eq!(par(&Puzzle { gap: 6, blocks: vec![1, 2, 3, 5] }), Some(2));
    assert_eq!(par(&Puzzle { gap: 9, blocks: vec![2, 2, 4, 4] }), None);
}

/// How likely blocks picked at random are to add up to exactly `missing`.
fn chance(missing: u32, spare: &[u32]) -> f32 {
    let after = |i: usize| match missing.checked_sub(spare[i]) {
        None => 0.0,
        Some(0) => 1.0,
        Some(left) => chance(left, &[&spare[..i], &spare[i + 1..]].concat()),
    };
    (0..spare.len()).map(after).sum::<f32>() / spare.len() as f32
}

#[test]
fn facts() {
    let puzzle = Puzzle { gap: GAP, blocks: BLOCKS.to_vec() };
    let luck = chance(GAP, &BLOCKS);
    // The far cliff chases its place just as the pieces do.
    let mut motion =
        Motion::new(&Bridge::new(Puzzle { gap: 0, blocks: Vec::new() }));
    motion.follow(&Bridge::new(Puzzle { gap: 100, blocks: Vec::new() }));
    let mut twice = Reader::<Sandbox>::opens();
    twice.picks(&[2, 2]);
    Facts::default()
        .put("seven-tapped-twice", twice.bridge.length() as f32, 0)
        .count("ways-to-ten", sums::ways(GAP, &BLOCKS).len())
        .count("par", par(&puzzle).unwrap())
        .put("blind-luck", 100.0 * luck, 0)
        .put("blind-luck-twice", 100.0 * luck * luck, 0)
        .put("eagerness", motion.gap, 0)
        .settle("bridge_04_tiles");
}
