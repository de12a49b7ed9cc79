include!("../../chapters/stealth_12_distraction.rs");

use shell::Button::{Down, Right, Throw, Up, Use};
use tests::crowd::{ends_as_it_did, keep_apart};
use tests::{Facts, Reader, yard};

fn yard_with(lines: &str) -> Reader<Tricks> {
    let job = yard::with(&format!("pebbles = 1\n{lines}"));
    Reader::opens_with(Doorway(job.into()))
}

/// Waits for the second guard to pass, a step from the first one's band.
fn behind_the_doorman() -> Reader<Tricks> {
    let mut reader = Reader::<Tricks>::opens();
    reader.holds(&[Up], 81).holds(&[Right], 30).waits(170);
    reader
}

/// The ticks for which one throw keeps the doorman from his post.
fn time_bought(walk: u32, at: Vec2) -> u32 {
    let mut reader = Reader::<Tricks>::opens();
    reader.holds(&[Up], walk).clicks(at).holds(&[Down], walk);
    reader.waits_until(|now| !now.sentries[0].is_calm());
    let post = reader.job.plan.level.routes[0][0];
    reader.waits_until(|now| {
        now.sentries[0].is_calm() && now.sentries[0].pos().distance(post) < 4.0
    })
}

#[test]
fn a_pebble_far_up_the_room_buys_more_than_one_at_his_heels() {
    assert!(
        time_bought(30, vec2(40.0, 70.0))
            > time_bought(0, vec2(110.0, 171.0)) + 60
    );
}

#[test]
fn a_pebble_draws_the_nearest_hearer_and_can_be_picked_up() {
    let mut reader = yard_with(
        "[[guards]]\nroute = [[330, 60]]\n[[guards]]\nroute = [[380, 170]]",
    );
    reader.presses(Throw).waits(40);
    let lies = reader.pebbles.lying[0];
    assert!(lies.distance(vec2(280.0, 170.0)) < 0.01);
    assert_eq!(
        reader.sentries.iter().map(Sentry::is_calm).collect::<Vec<_>>(),
        [true, false]
    );
    assert_eq!(
        reader.presses(Throw).pebbles.flying,
        None,
        "the pocket is empty"
    );
    reader.waits_until(|now| now.sentries[1].pos().distance(lies) < 5.0);

    let mut alone = yard_with("");
    assert_eq!(alone.presses(Throw).holds(&[Right], 100).pebbles.pocket, 1);
}

#[test]
fn set_up_a_pebble_over_his_head_draws_the_second_guard() {
    let mut reader = Reader::<Tricks>::opens();
    reader.holds(&[Up], 81).holds(&[Right], 20).sets_up("overhead");
    for hesitation in [0, 30, 60] {
        let mut tricks: Tricks = reader.clone();
        for tick in 0..hesitation + 40 {
            let throws = tick == hesitation;
            tricks.tick(&if throws {
                Input::pressing(Throw)
            } else {
                Input::default()
            });
        }
        assert!(tricks.sentries[0].is_calm());
        assert!(tricks.sentries[1].errand.is_some());
    }
}

#[test]
fn a_guard_in_a_chase_leaves_a_pebble_to_the_next() {
    let Job { plan, extras, .. } = yard::with("");
    let mut sentries = [100.0, 200.0].map(|x| Sentry::new(&[vec2(x, 170.0)]));
    sentries[0].guard.mind.state = State::Alert { unseen: 0 };
    let clatter = Noise { at: vec2(105.0, 170.0), reach: extras.pebble_noise };
    Pebbles::lure(&mut sentries, clatter, &plan.level, &extras);
    assert_eq!(sentries.map(|it| it.errand.is_some()), [false, true]);
}

#[test]
fn a_pebble_drops_short_of_a_wall_where_it_can_be_heard() {
    let mut reader = yard_with(
        "walls = [[200, 12, 14, 312]]\n[[guards]]\nroute = [[180, 60]]",
    );
    reader.clicks(vec2(400.0, 170.0)).waits(30);
    assert!((190.0..200.0).contains(&reader.pebbles.lying[0].x));
    assert!(!reader.sentries[0].is_calm());
}

#[test]
fn only_a_calm_guard_falls_and_only_from_behind() {
    let falls = |looks: u32, lure: bool| {
        let mut reader = yard_with(&format!(
            "[[guards]]\nroute = [[140, 170]]\nlooks = [{looks}]"
        ));
        if lure {
            let mut tricks: Tricks = reader.clone();
            tricks.sentries[0].send_to(vec2(400.0, 170.0), &Extras::HEIST);
            tricks.tick(&Input::pressing(Use));
            return !tricks.fallen.0.is_empty();
        }
        !reader.presses(Use).fallen.0.is_empty()
    };
    assert!(falls(0, false) && falls(60, false));
    assert!(!falls(90, false) && !falls(180, false) && !falls(0, true));
}

#[test]
fn set_up_a_colleague_wakes_the_body_unless_that_is_switched_off() {
    for (found, lying) in [(1.0, 0), (0.0, 1)] {
        let mut tricks = behind_the_doorman();
        tricks.sets_up("behind").sets("Bodies are found", found);
        tricks.presses(Use).holds(&[Right], 10);
        assert_eq!(tricks.fallen.0.len(), 1);
        tricks.holds(&[Down, shell::Button::Left], 1800);
        assert_eq!(
            (tricks.fallen.0.len(), tricks.sentries.len()),
            (lying, 4 - lying)
        );
    }
}

#[test]
fn the_answer_is_fooled_twice() {
    let clatter = Noise { at: Vec2::ONE, reach: 1.0 };
    let places = [0, 1, 2].map(|heard| wise_to_it(heard, clatter, Vec2::ZERO));
    assert_eq!(places, [Vec2::ONE, Vec2::ONE, Vec2::ZERO]);
}

fn places(now: &Tricks) -> Vec<Vec2> {
    now.sentries.iter().map(Sentry::pos).collect()
}

#[test]
fn guards_keep_out_of_each_other() {
    keep_apart(Reader::opens, places);
}

#[test]
fn a_recording_that_names_no_edition_ends_as_it_did() {
    let recorded = [vec2(134.2054, 154.64146), vec2(380.03085, 237.53685)];
    ends_as_it_did(Reader::opens(), 0, places, recorded);
}

#[test]
fn facts() {
    let Job { tuning, extras, .. } = Job::default();
    let band = extras.knock_reach - tuning.reach;
    Facts::default()
        .put("band-standing", band / tuning.player_speed, 1)
        .put(
            "band-walking",
            band / (tuning.player_speed - tuning.patrol_speed),
            1,
        )
        .settle("stealth_12_distraction");
}
