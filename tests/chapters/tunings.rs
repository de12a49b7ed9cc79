//! The facts that are tuning values, which any chapter may quote.

use games_inside_out::shell::TICK;
use games_inside_out::{bridge, stealth};
use tests::Facts;

#[test]
fn facts() {
    let tuning = stealth::Tuning::CLASSIC;
    Facts::default()
        .put("player-speed", tuning.player_speed, 1)
        .put("alert-speed", tuning.alert_speed, 1)
        .put("stride", tuning.player_speed * TICK, 1)
        .put("view-range", tuning.view_range, 1)
        .put("shadow-range", tuning.shadow_range, 1)
        .put("field-of-view", tuning.field_of_view.to_degrees(), 0)
        .put("half-view", tuning.field_of_view.to_degrees() / 2.0, 0)
        .put("cone-slices", tuning.cone_slices as f32, 0)
        .put("player-radius", tuning.player_radius, 1)
        .put("gem-reach", tuning.gem_reach, 1)
        .put("doubt", tuning.doubt, 3)
        .put("after-chase", tuning.after_chase, 2)
        .settle("stealth");

    let tuning = bridge::Tuning::default();
    let (first, last) = (&tuning.levels[0], tuning.levels.last().unwrap());
    Facts::default()
        .put("unit", bridge::layout::UNIT, 1)
        .put("fog-starts", bridge::view::FOG_STARTS as f32, 0)
        .put("first-least-gap", *first.gaps.start() as f32, 0)
        .put("first-most-gap", *first.gaps.end() as f32, 0)
        .put("last-least-gap", *last.gaps.start() as f32, 0)
        .put("widest-gap", *last.gaps.end() as f32, 0)
        .count("first-blocks", first.blocks)
        .count("last-blocks", last.blocks)
        .put("streak-to-rise", tuning.streak_to_rise as f32, 0)
        .put("bridges", tuning.bridges as f32, 0)
        .settle("bridge");
}

#[test]
fn a_changed_a_new_and_a_lost_fact_are_all_named() {
    let measured = Facts::default().put("same", 0.6, 2).put("range", 160.0, 1);
    let kept = [("same", "0.6"), ("range", "150"), ("lost", "1")];
    let kept = kept.map(|(name, value)| (name.to_owned(), value.to_owned()));
    assert_eq!(
        measured.count("new", 10).differences(&kept.into()),
        ["  lost: 1 -> nothing", "  new: nothing -> 10", "  range: 150 -> 160"]
    );
}
