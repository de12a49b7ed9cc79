//! The facts that are tuning values, which any chapter may quote.

use games_inside_out::shell::TICK;
use games_inside_out::{bridge, stealth};
use tests::Facts;

#[test]
fn facts() {
    let tuning = stealth::Tuning::CLASSIC;
    let extras = stealth::heist::Extras::HEIST;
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
        .put("run-speed", extras.run_speed, 1)
        .put("step-noise", extras.step_noise, 1)
        .put("step-through-walls", extras.step_noise * extras.muffle, 1)
        .put("step-ticks", extras.step_ticks as f32, 0)
        .put("hunch", extras.hunch, 2)
        .put("shout-noise", extras.shout_noise, 1)
        .put("patience", extras.patience_ticks as f32 * TICK, 1)
        .put("hand-reach", extras.hand_reach, 1)
        .put("hand-wait", extras.hand_ticks as f32 * TICK, 1)
        .put("throw-range", extras.throw_range, 1)
        .put("pebble-noise", extras.pebble_noise, 1)
        .put("knock-reach", extras.knock_reach, 1)
        .put("touch-reach", tuning.reach, 1)
        .put("fall-noise", extras.fall_noise, 1)
        .put("look-time", extras.look_ticks as f32 * TICK, 1)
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
