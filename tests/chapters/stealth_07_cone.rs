include!("../../chapters/stealth_07_cone.rs");

use games_inside_out::stealth::sight::{Verdict, is_clear, look};
use shell::Button;
use tests::{Facts, Reader};

fn eyes(cones: &Cones) -> impl Iterator<Item = Pose> {
    cones.guards.iter().map(|guard| guard.pose)
}

fn has_a_ray_through_a_wall(cones: &Cones) -> bool {
    eyes(cones).any(|eye| {
        let ends = cones.ends(eye);
        ends.iter().any(|&end| !is_clear(eye.pos, end, &cones.setup.level))
    })
}

#[test]
fn honest_cones_stop_at_walls_and_slices_of_pie_do_not() {
    let mut reader = Reader::<Cones>::opens();
    assert!((0..700).all(|_| !has_a_ray_through_a_wall(reader.waits(1))));
    assert!(has_a_ray_through_a_wall(reader.sets("Honest cones", 0.0)));
}

#[test]
fn set_up_three_slices_paint_light_on_hidden_floor() {
    let mut reader = Reader::<Cones>::opens();
    reader
        .sets("Rays", 1.0)
        .sets("Slices", 3.0)
        .waits(1)
        .sets_up("three-slices");
    reader.waits_until(|cones| {
        eyes(cones).any(|eye| {
            cones.ends(eye).windows(2).any(|pair| {
                let painted = (eye.pos + pair[0] * 4.0 + pair[1] * 4.0) / 9.0;
                let level = &cones.setup.level;
                !level.is_solid(painted) && !is_clear(eye.pos, painted, level)
            })
        })
    });
}

#[test]
fn the_picture_never_changes_what_guards_see() {
    let run = tests::original::run("without a trail");
    let mut plain = Reader::<Cones>::opens();
    let mut crude = Reader::<Cones>::opens();
    crude.sets("Slices", 1.0).sets("Honest cones", 0.0).sets("Rays", 1.0);
    assert_eq!(plain.plays(&run).guards, crude.plays(&run).guards);
}

#[test]
fn set_up_width_and_range_change_sight_and_picture_together() {
    let mut reader = Reader::<Cones>::opens();
    reader.sets("Width", 360.0).sets("Range", 400.0);
    let (eye, Setup { level, tuning }) = (reader.guards[0].pose, &reader.setup);
    let (range, width) = (tuning.view_range, tuning.field_of_view);
    assert_eq!(look(eye, level.start, range, width, level), Verdict::Seen);
    assert!(reader.ends(eye)[0].distance(vec2(12.0, 170.0)) < 0.1);
    reader.waits(1).sets_up("lamps");
    reader.waits_until(|cones| cones.ending() == Some(view::CAUGHT));
    assert_eq!(reader.presses(Button::Confirm).ending(), None);
}

#[test]
fn it_can_be_won() {
    let mut reader = Reader::<Cones>::opens_with(tests::original::stealth());
    reader.plays(&tests::original::run("wins without"));
    assert_eq!(reader.ending(), Some(view::ESCAPED));
}

#[test]
fn the_answer_keeps_the_gaps_small_enough() {
    let classic = Tuning::CLASSIC;
    let fewest = slices_for(9.0, &classic);
    let eye = Pose { pos: Vec2::ZERO, facing: 0.0 };
    let gap = |cone_slices| {
        let ends = pie(eye, &Tuning { cone_slices, ..classic });
        ends[0].distance(ends[1])
    };
    assert!(gap(fewest) <= 9.0 && gap(fewest - 1) > 9.0);
}

#[test]
fn facts() {
    let reader = Reader::<Cones>::opens();
    let (eye, Setup { level, tuning }) = (reader.guards[0].pose, &reader.setup);
    let gap = |view_range| {
        let ends = pie(eye, &Tuning { view_range, ..*tuning });
        ends[0].distance(ends[1])
    };
    let doubling = gap(2.0 * tuning.view_range) / gap(tuning.view_range);
    let (rays, solids) = (reader.ends(eye).len(), level.solids().count());
    let in_a_frame = reader.guards.len() * 2 * rays;
    let all_round = Tuning { field_of_view: 360_f32.to_radians(), ..*tuning };
    let slices =
        |tuning: &Tuning| slices_for(tuning.player_radius, tuning) as usize;
    Facts::default()
        .count("cone-rays", rays)
        .count("solids", solids)
        .count("rays-in-a-frame", in_a_frame)
        .count("slab-tests", in_a_frame * solids)
        .put("ray-gap", gap(tuning.view_range), 1)
        .put("gap-at-double-range", doubling, 1)
        .put("player-width", 2.0 * tuning.player_radius, 1)
        .count("slices-for-a-radius", slices(tuning))
        .count("slices-all-round", slices(&all_round))
        .settle("stealth_07_cone");
}
