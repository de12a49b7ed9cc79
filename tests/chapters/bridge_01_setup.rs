include!("../../chapters/bridge_01_setup.rs");

use games_inside_out::bridge::layout::slot;
use tests::{Facts, Reader};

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
fn the_answer_gives_the_games_own_unit() {
    assert_eq!(unit_for(WIDEST_GAP), UNIT);
    assert_eq!(FIELD.x - Scale { unit: UNIT }.x(WIDEST_GAP as f32), EDGE);
}

#[test]
fn facts() {
    let mut reader = Reader::<Bars>::opens();
    let mut units = (2..=53_u8).map(f32::from);
    let too_large =
        units.find(|&unit| !reader.sets("Unit", unit).widest_gap_fits());
    Facts::default()
        .put("unit-too-large", too_large.unwrap(), 0)
        .put("unit-for-thirty", unit_for(30), 0)
        .settle("bridge_01_setup");
}
