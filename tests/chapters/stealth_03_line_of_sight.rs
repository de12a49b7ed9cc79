include!("../../chapters/stealth_03_line_of_sight.rs");

use games_inside_out::stealth::angle::difference;
use tests::{Facts, Reader};

fn verdict_at(reader: &mut Reader<Sightline>, to: Vec2) -> Verdict {
    let from = reader.target;
    reader.drags(from, to).verdict()
}

#[test]
fn each_test_can_be_the_first_to_fail() {
    let mut reader = Reader::<Sightline>::opens();
    assert_eq!(reader.verdict(), Verdict::Blocked);
    assert_eq!(verdict_at(&mut reader, vec2(200.0, 140.0)), Verdict::Seen);
    assert_eq!(verdict_at(&mut reader, vec2(350.0, 150.0)), Verdict::OutOfView);
    assert_eq!(verdict_at(&mut reader, vec2(60.0, 140.0)), Verdict::TooFar);
}

#[test]
fn in_the_shadow_the_limit_drops() {
    let mut reader = Reader::<Sightline>::opens();
    assert_eq!(verdict_at(&mut reader, vec2(200.0, 110.0)), Verdict::TooFar);
    assert_eq!(reader.range(), Tuning::CLASSIC.shadow_range);
}

#[test]
fn set_up_without_the_shorter_turn_the_upper_half_of_the_view_is_blind() {
    let mut reader = Reader::<Sightline>::opens();
    reader.sets("Shorter turn", 0.0);
    assert_eq!(verdict_at(&mut reader, vec2(255.0, 144.0)), Verdict::OutOfView);
    reader.waits(1).sets_up("blind");
    assert_eq!(verdict_at(&mut reader, vec2(255.0, 156.0)), Verdict::Seen);
    assert_eq!(verdict_at(&mut reader, vec2(200.0, 140.0)), Verdict::OutOfView);
    assert!((340.0..360.0).contains(&reader.off_center().abs().to_degrees()));
    assert_eq!(reader.sets("Shorter turn", 1.0).verdict(), Verdict::Seen);
}

#[test]
fn the_two_spans_overlap_exactly_when_the_ray_meets_the_crate() {
    let mut reader = Reader::<Sightline>::opens();
    reader.sets("Slabs", 1.0);
    for (target, meets) in [(vec2(175., 212.), true), (vec2(250., 260.), false)]
    {
        verdict_at(&mut reader, target);
        let [Some(x), Some(y)] = reader.spans() else { panic!("parallel") };
        assert_eq!(x.0 <= y.1 && y.0 <= x.1, meets);
        assert_eq!(reader.ray().hit(&CRATE).is_some(), meets);
    }
}

#[test]
fn the_worked_examples_and_the_questions_have_the_stated_answers() {
    let turn = |from: f32, to: f32| {
        difference(from.to_radians(), to.to_radians()).to_degrees().round()
    };
    assert_eq!(turn(170.0, -170.0), 20.0);
    assert_eq!(turn(10.0, 350.0), -20.0);
    assert_eq!(slab(100.0, 0.5, 130.0, 160.0), Some((60.0, 120.0)));

    // In the x slab from 40 to 90, and in the y slab from 70 to 120.
    let ray = Ray { origin: Vec2::ZERO, direction: vec2(0.6, 0.8) };
    assert!((ray.hit(&area(24, 56, 30, 40)).unwrap() - 70.0).abs() < 1e-3);
    let inside = Ray { origin: vec2(200.0, 200.0), ..ray };
    assert_eq!(inside.hit(&CRATE), Some(0.0));
}

#[test]
fn the_answer_agrees_with_the_angles() {
    for (facing, target) in (-20..40).flat_map(|f| (0..36).map(move |t| (f, t)))
    {
        let eye = Pose { pos: Vec2::ZERO, facing: facing as f32 * 0.37 };
        let target = Vec2::from_angle(target as f32 * 0.175) * 80.0;
        let off = off_center(eye, target).abs();
        if (off - 0.6).abs() > 1e-3 {
            assert_eq!(is_in_front(eye, target, 1.2), off < 0.6);
        }
    }
}

#[test]
fn facts() {
    let level = Reader::<Sightline>::opens().level.clone();
    let is_seen_inside = |&tenths: &u8| {
        let target = vec2(CRATE.min.x + f32::from(tenths) / 10.0 - 0.01, 200.0);
        games_inside_out::stealth::sight::is_clear(
            vec2(150.0, 200.0),
            target,
            &level,
        )
    };
    let deepest = (0..250).take_while(is_seen_inside).last().unwrap();
    let seam = difference(-170_f32.to_radians(), 170_f32.to_radians());
    let inside = Ray { origin: vec2(200.0, 200.0), direction: Vec2::X };
    Facts::default()
        .put("across-the-seam", seam.to_degrees(), 0)
        .put("ray-from-inside", inside.cast(&level, 150.0), 0)
        .put("sight-slack", f32::from(deepest) / 10.0, 1)
        .settle("stealth_03_line_of_sight");
}
