include!("../../chapters/stealth_09_noise.rs");

use games_inside_out::shell::Button::{Down, Right, Run, Up};
use games_inside_out::shell::TICK;
use tests::crowd::{ends_as_it_did, keep_apart};
use tests::{Facts, Reader, yard};

/// A guard walks off to the right, from 60 ahead of the player.
fn behind_a_guard(walls: &str) -> Reader<Footsteps> {
    let guard = "[[guards]]\nroute = [[160, 170], [600, 170]]";
    Reader::opens_with(yard::with(&format!("{walls}\n{guard}")).into())
}

#[test]
fn walking_is_silent_and_running_turns_him_round() {
    let mut reader = Reader::<Footsteps>::opens();
    assert_eq!(reader.holds(&[Up], 60).guards[0].mind.meter, 0.0);
    assert_eq!(reader.holds(&[Run], 5).guards[0].mind.meter, 0.0, "standing");
    reader.holds(&[Up, Run], 1).waits(45);
    let Guard { mind, pose, .. } = &reader.guards[0];
    assert_ne!(mind.state, State::Patrol);
    assert!(pose.facing.cos() < -0.5, "he faces {}", pose.facing);
}

#[test]
fn a_wall_muffles_a_step_and_does_not_stop_it() {
    let hears = |x: f32, muffle| {
        let mut reader = behind_a_guard("walls = [[125, 12, 14, 312]]");
        let step =
            Noise { at: vec2(x, 170.0), reach: reader.job.extras.step_noise };
        let Job { plan, extras, .. } =
            &reader.sets("Through walls", muffle).job;
        step.reaches(vec2(150.0, 170.0), &plan.level, extras)
    };
    assert!(hears(115.0, 0.4) && !hears(100.0, 0.4) && hears(100.0, 1.0));
}

/// In the corner, where every guard hears and none sees.
fn heard_by_all() -> Reader<Footsteps> {
    let mut reader = Reader::<Footsteps>::opens();
    reader.sets("Loudness", 400.0).sets("Through walls", 1.0).waits(150);
    reader
}

/// Runs up and down.
fn ticks_to_alert(adds_up: f32) -> Option<u32> {
    let mut reader = heard_by_all();
    reader.sets("Noises add up", adds_up);
    (1..=150).find(|tick| {
        reader.holds(&[if tick / 8 % 2 == 0 { Up } else { Down }, Run], 1);
        reader.guards.iter().any(|guard| guard.mind.is_alert())
    })
}

#[test]
fn set_up_only_noises_that_add_up_make_an_alert_out_of_nothing() {
    let mut reader = heard_by_all();
    reader.sets_up("loud").holds(&[Up, Run], 2);
    assert_eq!(reader.guards[0].mind.state, State::Suspicious);
    assert!(ticks_to_alert(1.0).is_some_and(|ticks| ticks < 60));
    assert_eq!(ticks_to_alert(0.0), None);
}

#[test]
fn a_noise_moves_the_place_and_never_lowers_the_meter() {
    let state = State::Suspicious;
    let mut mind = Mind { state, meter: 0.8, last_seen: Vec2::ZERO };
    hunch::suspect(&mut mind, Vec2::ONE, &Extras::HEIST);
    assert_eq!(mind, Mind { state, meter: 0.8, last_seen: Vec2::ONE });
}

#[test]
fn only_a_run_that_beats_the_guards_gets_away() {
    let is_caught = |speed| {
        let job = yard::with("[[guards]]\nroute = [[66, 170]]");
        let mut game = Footsteps::start(job.into(), 0);
        game.job.extras.run_speed = speed;
        game.guards[0].mind.state = State::Alert { unseen: 0 };
        (0..150).for_each(|_| game.tick(&Input::holding(&[Right, Run])));
        game.ending().is_some()
    };
    assert!(is_caught(Extras::HEIST.run_speed) && !is_caught(250.0));
}

#[test]
fn the_answer_softens_only_the_steps_in_shadow() {
    let reach =
        |at| soften(Noise { at, reach: 100.0 }, &Level::classic()).reach;
    assert_eq!(
        (reach(vec2(200.0, 300.0)), reach(vec2(40.0, 320.0))),
        (25.0, 100.0)
    );
}

fn places(now: &Footsteps) -> Vec<Vec2> {
    now.guards.iter().map(|guard| guard.pose.pos).collect()
}

#[test]
fn guards_keep_out_of_each_other() {
    keep_apart(heard_by_all, places);
}

#[test]
fn a_recording_that_names_no_edition_ends_as_it_did() {
    let recorded = [vec2(86.73286, 109.32797), vec2(86.7466, 109.34157)];
    ends_as_it_did(heard_by_all(), 0, places, recorded);
}

#[test]
fn facts() {
    let Job { plan, tuning, extras } = yard::with("");
    let far = vec2(-999.0, -999.0);
    let mut guard = Guard::new(&[vec2(300.0, 170.0)]);
    hunch::suspect(&mut guard.mind, vec2(100.0, 170.0), &extras);
    let lasts = (1..).find(|_| {
        guard.tick(far, &plan.level, &tuning);
        guard.mind.state == State::Patrol
    });
    let to_alert = |meter| {
        let mut mind = Mind { meter, ..Mind::default() };
        let sight = games_inside_out::stealth::Perception::Sight(far, 100.0);
        let ticks = (1..).find(|_| {
            mind.sense(sight, &tuning);
            mind.meter >= 1.0
        });
        ticks.unwrap() as f32 * TICK
    };
    Facts::default()
        .put("hunch-lasts", lasts.unwrap() as f32 * TICK, 1)
        .put("hunch-walk", 300.0 - guard.pose.pos.x, 0)
        .put(
            "steps-to-alert",
            ticks_to_alert(1.0).unwrap().div_ceil(extras.step_ticks) as f32,
            0,
        )
        .put("alert-from-calm", to_alert(0.0), 1)
        .put("alert-from-hunch", to_alert(extras.hunch), 1)
        .settle("stealth_09_noise");
}
