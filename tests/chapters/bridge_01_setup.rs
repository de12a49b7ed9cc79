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
fn set_up_off_the_scale_four_numbers_look_alike() {
    let mut reader = Reader::<Bars>::opens();
    reader.picks(&[0, 1, 2, 3]).sets("To scale", 0.0);
    reader.waits(30).sets_up("alike");
    assert_eq!(numbers(&reader), [8, 1, 9, 4]);
    assert_eq!([8, 1, 9].map(|it| reader.width(it)), [reader.width(4); 3]);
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
    let second_key = numbers(Reader::<Bars>::opens().picks(&[1]))[0];
    // Half a tick ahead, so that rounding never decides the count.
    let mut clock = shell::Clock::default();
    clock.ticks_due(shell::TICK / 2.0);
    let ticks: u32 = (0..120).map(|_| clock.ticks_due(1.0 / 120.0)).sum();
    Facts::default()
        .put("block-of-key-two", second_key as f32, 0)
        .put("ticks-on-a-quick-tablet", ticks as f32, 0)
        .put("unit-too-large", too_large.unwrap(), 0)
        .put("unit-for-thirty", unit_for(30), 0)
        .settle("bridge_01_setup");
}
