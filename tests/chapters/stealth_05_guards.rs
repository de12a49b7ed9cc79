include!("../../chapters/stealth_05_guards.rs");

use games_inside_out::stealth::angle::{bearing, difference, turn_towards};
use games_inside_out::stealth::{Level, Tuning};
use tests::{Facts, Reader};

const MINUTE: u32 = 3600;

fn spread(walker: &Walker) -> u32 {
    assert_eq!(walker.laps.len(), 3);
    walker.laps.iter().max().unwrap() - walker.laps.iter().min().unwrap()
}

#[test]
fn set_up_each_guard_keeps_its_own_time() {
    let mut reader = Reader::<Rounds>::opens();
    reader.waits(MINUTE).sets_up("a-minute-on");
    assert!(reader.walkers.iter().all(|walker| spread(walker) <= 1));
}

#[test]
fn set_up_random_pauses_spoil_the_timetable() {
    let mut reader = Reader::<Rounds>::opens();
    reader.sets("Random pauses", 1.0).waits(MINUTE).sets_up("erratic");
    assert!(reader.walkers.iter().all(|walker| spread(walker) > 6));
}

#[test]
fn set_up_he_whips_round_at_the_end_of_his_corridor() {
    let mut reader = Reader::<Rounds>::opens();
    reader.sets("Turn rate", 40.0).waits(90).sets_up("whip-round");
    reader.waits_until(|rounds| rounds.walkers[0].patrol.pause == 1);
    let Walker { pose, patrol, .. } = &reader.waits(6).walkers[0];
    let way = bearing(pose.pos, patrol.route[0]);
    assert!(difference(pose.facing, way).abs() < 1e-3);
}

/// The ticks that the first guard takes to face the way it walks, after its
/// first pause.
fn ticks_to_turn(rate: f32) -> u32 {
    let mut reader = Reader::<Rounds>::opens();
    reader.sets("Turn rate", rate);
    reader.waits_until(|rounds| rounds.walkers[0].patrol.pause == 1);
    reader.waits(1).waits_until(|rounds| {
        let Walker { pose, patrol, .. } = &rounds.walkers[0];
        let way = bearing(pose.pos, patrol.route[0]);
        difference(pose.facing, way).abs() < 1e-3 || patrol.next == 1
    })
}

#[test]
fn the_turn_rate_leaves_the_laps_alone() {
    let laps = |rate| {
        let mut reader = Reader::<Rounds>::opens();
        reader.sets("Turn rate", rate).waits(MINUTE);
        reader.walkers.iter().map(|w| w.laps.clone()).collect::<Vec<_>>()
    };
    assert_eq!(laps(0.5), laps(40.0));
}

#[test]
fn the_second_guard_slides_round_the_crate() {
    let mut reader = Reader::<Rounds>::opens();
    let the_crate = reader.setup.level.crates[0];
    reader.waits_until(|rounds| {
        let pos = rounds.walkers[1].pose.pos;
        the_crate.nearest(pos).distance(pos) < 10.001
    });
    assert!(reader.waits_until(|r| r.walkers[1].patrol.next == 1) < 120);
}

#[test]
fn the_answer_visits_each_end_once() {
    let [a, b, c, d] = [1.0, 2.0, 3.0, 4.0].map(Vec2::splat);
    assert_eq!(there_and_back(&[a, b, c, d]), [a, b, c, d, c, b]);
    assert_eq!(there_and_back(&[a, b]), [a, b]);
    assert_eq!(there_and_back(&[a]), [a]);
}

#[test]
fn at_the_slowest_turn_he_walks_the_whole_corridor_sideways() {
    assert!(ticks_to_turn(0.5) > 190);
}

#[test]
fn a_pause_is_whole_ticks_since_sixty_sixtieths_fall_short() {
    let mut reader = Reader::<Rounds>::opens();
    reader
        .sets("Pause (ticks)", 60.0)
        .waits_until(|rounds| rounds.walkers[0].patrol.pause > 0);
    let stopped = reader.walkers[0].pose.pos;
    assert_eq!(reader.waits_until(|r| r.walkers[0].pose.pos != stopped), 61);
    assert!((0..60).map(|_| TICK).sum::<f32>() < 1.0);
}

/// Whether a guard who comes from the left ever counts as being at a place.
fn arrives(place: Vec2, level: &Level, tuning: &Tuning) -> bool {
    let mut pose = Pose { pos: place - Vec2::new(31.7, 5.3), facing: 0.0 };
    for _ in 0..MINUTE {
        pose.follow(Intent::Go(place, tuning.patrol_speed), level, tuning);
        if pose.is_at(place, tuning) {
            return true;
        }
    }
    false
}

#[test]
fn an_exact_arrival_works_on_open_floor_and_fails_beside_a_crate() {
    let Setup { level, tuning } = Setup::default();
    let exact = Tuning { arrival: f32::MIN_POSITIVE, ..tuning };
    for &waypoint in level.routes.iter().flatten() {
        assert!(arrives(waypoint, &level, &exact), "{waypoint}");
    }
    let corner = level.crates[0].min;
    let where_you_stood = corner + Vec2::new(-tuning.player_radius, 10.0);
    assert!(!arrives(where_you_stood, &level, &exact));
    assert!(arrives(where_you_stood, &level, &tuning));
}

#[test]
fn facts() {
    let mut reader = Reader::<Rounds>::opens();
    reader.waits_until(|rounds| rounds.walkers[0].patrol.pause > 0);
    let facing = reader.walkers[0].pose.facing;
    reader.waits_until(|rounds| rounds.walkers[0].patrol.pause == 0);
    let sweep = difference(facing, reader.walkers[0].pose.facing);
    let usual = ticks_to_turn(reader.setup.tuning.turn_rate);
    reader.waits(MINUTE);
    let lap = |guard: usize| reader.walkers[guard].laps[0] as f32 * TICK;
    let [from, to, most] = [350_f32, 20.0, 4.0].map(f32::to_radians);
    let turned = turn_towards(from, to, most);
    Facts::default()
        .put("after-one-ration", turned.to_degrees(), 0)
        .put("pause-sweep", sweep.to_degrees(), 0)
        .put("turn-seconds", usual as f32 * TICK, 1)
        .put("snap-ticks", ticks_to_turn(40.0) as f32, 0)
        .put("lap-0", lap(0), 1)
        .put("lap-1", lap(1), 1)
        .put("lap-2", lap(2), 1)
        .put("lap-3", lap(3), 1)
        .settle("stealth_05_guards");
}
