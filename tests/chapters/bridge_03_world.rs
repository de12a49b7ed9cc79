include!("../../chapters/bridge_03_world.rs");

use games_inside_out::bridge::{Aids, LEVELS};
use tests::Reader;

#[test]
fn the_cliff_follows_the_handle_in_whole_units() {
    let mut reader = Reader::<Gorge>::opens();
    assert_eq!((reader.plank, reader.gap), (5, 8));
    for (x, gap) in
        [(SCALE.x(13.4), 13), (SCALE.x(13.6), 14), (0.0, 5), (640.0, 20)]
    {
        let from = reader.handle();
        assert_eq!(reader.drags(from, vec2(x, 100.0)).gap, gap);
    }
    assert_eq!(reader.presses(Button::Left).gap, 19);
    assert_eq!(reader.clicks(NARROWER.center()).gap, 18);
    assert_eq!(reader.clicks(WIDER.center()).gap, 19);
}

#[test]
fn a_plank_of_the_gaps_number_ends_at_the_far_cliff() {
    let mut reader = Reader::<Gorge>::opens();
    reader.sets("Plank", 8.0);
    assert_eq!(SCALE.piece(0, reader.plank).right(), reader.handle().x);
}

#[test]
fn set_up_the_fog_hides_a_gap_that_the_plank_can_be_made_to_fit() {
    let mut reader = Reader::<Gorge>::opens();
    reader.sets("Ruler", 0.0).sets("Fog", 1.0);
    let from = reader.handle();
    reader.drags(from, vec2(SCALE.x(13.0), from.y)).waits(1).sets_up("fog");
    assert!(reader.fog && reader.gap > FOG_STARTS);
    reader.sets("Plank", 5.0 + 8.0).sets("Fog", 0.0);
    assert_eq!(SCALE.piece(0, reader.plank).right(), reader.handle().x);
}

#[test]
fn set_up_the_cliff_moves_under_the_leaky_fog() {
    let mut reader = Reader::<Gorge>::opens();
    reader.sets("Ruler", 0.0).sets("Fog", 1.0).sets("Leaky fog", 1.0);
    let before = reader.waits(1).sets_up("leak").handle().x;
    assert!(before > SCALE.x(FOG_STARTS as f32));
    assert_eq!(reader.clicks(WIDER.center()).handle().x, before + UNIT);
}

#[test]
fn each_level_has_one_aid_fewer() {
    let count = |Aids { ruler, sum, clear }| [ruler, sum, clear].map(u8::from);
    let aids = LEVELS.map(|level| count(level.aids));
    assert_eq!(aids, [[1, 1, 1], [0, 1, 1], [0, 0, 1], [0, 0, 0]]);
}

#[test]
fn the_answer_marks_the_end_once() {
    assert_eq!(sparse_marks(13), [0, 5, 10, 13]);
    assert_eq!(sparse_marks(10), [0, 5, 10]);
}
