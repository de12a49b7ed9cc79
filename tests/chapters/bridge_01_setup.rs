include!("../../chapters/bridge_01_setup.rs");

use games_inside_out::bridge::layout::slot;
use tests::Reader;

fn numbers(bars: &Bars) -> Vec<u32> {
    bars.chosen.iter().map(|&(number, _)| number).collect()
}

#[test]
fn a_click_and_a_key_choose_by_place_not_by_worth() {
    let mut reader = Reader::<Bars>::opens();
    reader
        .clicks(slot(1).center())
        .picks(&[2, 3, 6])
        .clicks(vec2(118.0, 300.0));
    assert_eq!(numbers(&reader), [8, 1, 9]);
}

#[test]
fn only_bars_to_scale_add_up() {
    let mut reader = Reader::<Bars>::opens();
    assert_eq!(reader.width(3) + reader.width(4), reader.width(7));
    assert_eq!(reader.width(1), FINGER / 2.0);
    reader.sets("To scale", 0.0);
    assert_eq!(reader.width(1), reader.width(9));
}

#[test]
fn at_28_the_widest_gap_leaves_no_far_side() {
    let mut reader = Reader::<Bars>::opens();
    assert_eq!(FIELD.x - reader.scale.x(20.0), EDGE);
    assert_eq!(reader.scale.x(10.0), 320.0);
    assert!(reader.sets("Unit", 27.0).widest_gap_fits());
    assert!(!reader.sets("Unit", 28.0).widest_gap_fits());
}

#[test]
fn the_answer_gives_the_games_own_unit() {
    assert_eq!([unit_for(WIDEST_GAP), unit_for(30)], [UNIT, 16.0]);
}
