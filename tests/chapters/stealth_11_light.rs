include!("../../chapters/stealth_11_light.rs");

use shell::Button::{Right, Up, Use};
use tests::crowd::{ends_as_it_did, keep_apart};
use tests::{Facts, Reader, yard};

fn range(night: &Night) -> f32 {
    let Job { plan, tuning, .. } = &night.job;
    plan.lighting.range_to(night.player, &plan.level, tuning)
}

fn is_lit(night: &Night) -> bool {
    night.job.plan.lighting.lamps[0].lit
}

fn at_the_first_lamp(notice: f32) -> Reader<Night> {
    let mut reader = Reader::<Night>::opens();
    reader.sets("Guards notice", notice).holds(&[Up, Right], 46);
    reader.waits(200).waits_until(|night| night.sentries[0].pos().x < 125.0);
    reader
}

#[test]
fn the_range_grows_towards_a_lamp_and_falls_when_it_goes_out() {
    let far = range(&Reader::<Night>::opens());
    let mut reader = at_the_first_lamp(1.0);
    assert_eq!(far, reader.job.tuning.shadow_range);
    assert!(range(&reader) > far + 30.0);
    assert_eq!(range(reader.presses(Use)), reader.job.tuning.shadow_range);
    assert_eq!(
        range(reader.sets("Moonlight", 1.0)),
        reader.job.tuning.view_range
    );
}

#[test]
fn set_up_a_guard_in_its_light_comes_and_lights_it_again() {
    let mut reader = at_the_first_lamp(1.0);
    reader.sets_up("lamp");
    reader.presses(Use).holds(&[shell::Button::Down, shell::Button::Left], 60);
    assert!(!is_lit(&reader) && !reader.sentries[0].is_calm());
    assert!(reader.sentries[1..].iter().all(Sentry::is_calm));
    assert!(reader.waits_until(is_lit) < 300);
    assert_eq!(reader.waits(600).ending(), None, "the corner stays dark");

    let mut free = at_the_first_lamp(0.0);
    free.presses(Use).holds(&[shell::Button::Down], 60).waits(1200);
    assert!(!is_lit(&free));
    assert!(
        free.sentries.iter().all(Sentry::is_calm),
        "{:?} {:?}",
        free.player,
        free.sentries[0]
    );
}

#[test]
fn a_lamp_is_noticed_from_behind_only_while_it_burns() {
    let Job { plan, tuning, .. } = yard::with("");
    let lamp = Lamp { at: vec2(100.0, 170.0), reach: 100.0, lit: true };
    let is_noticed = |lit, facing| {
        let eye = Pose { pos: vec2(150.0, 170.0), facing };
        Lamp { lit, ..lamp }.is_noticed(eye, &plan.level, &tuning)
    };
    assert!(is_noticed(true, 0.0));
    assert!(!is_noticed(false, 0.0));
    assert!(is_noticed(false, TAU / 2.0));
}

#[test]
fn walls_block_light_and_hands() {
    let job = yard::with(
        "light = 0\nwalls = [[110, 100, 4, 140]]\n[[lamps]]\nat = [120, 170]\nreach = 200",
    );
    let mut reader = Reader::<Night>::opens_with(job.into());
    assert_eq!(range(&reader), reader.job.tuning.shadow_range);
    assert!(is_lit(reader.presses(Use)));
}

#[test]
fn a_press_that_is_a_little_early_counts_and_one_long_before_does_not() {
    let works = |lamp_x| {
        let job =
            yard::with(&format!("[[lamps]]\nat = [{lamp_x}, 170]\nreach = 99"));
        !is_lit(
            Reader::<Night>::opens_with(job.into())
                .presses(Use)
                .holds(&[Right], 120),
        )
    };
    assert!(works(160) && !works(220));
}

#[test]
fn the_answer_is_dark_for_a_quarter_of_the_time_and_stays_out_when_put_out() {
    let lit = |lit| {
        let lamp = Lamp { at: Vec2::ZERO, reach: 99.0, lit };
        (0..480).filter(|&clock| flickering(lamp, clock).lit).count()
    };
    assert_eq!((lit(true), lit(false)), (360, 0));
}

fn places(now: &Night) -> Vec<Vec2> {
    now.sentries.iter().map(Sentry::pos).collect()
}

#[test]
fn guards_keep_out_of_each_other() {
    keep_apart(Reader::opens, places);
}

#[test]
fn a_recording_that_names_no_edition_ends_as_it_did() {
    let recorded = [vec2(120.2328, 178.06488), vec2(221.43544, 70.148285)];
    ends_as_it_did(Reader::opens(), 34, places, recorded);
}

#[test]
fn facts() {
    let Job { plan, tuning, .. } = yard::with("");
    let lamp = Lamp { at: vec2(100.0, 170.0), reach: 200.0, lit: true };
    let halfway = vec2(200.0, 170.0);
    let one = Lighting { ambient: 0.0, lamps: vec![lamp] };
    let two = Lighting { ambient: 0.0, lamps: vec![lamp; 2] };
    Facts::default()
        .put("light-halfway", one.at(halfway, &plan.level), 2)
        .put("light-of-two", two.at(halfway, &plan.level), 2)
        .put("range-halfway", one.range_to(halfway, &plan.level, &tuning), 0)
        .settle("stealth_11_light");
}
