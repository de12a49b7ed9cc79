include!("../../chapters/stealth_06_states.rs");

use games_inside_out::stealth::{Mind, Perception};
use tests::{Facts, Reader};

fn goes_to(reader: &mut Reader<Provocation>, place: Vec2) {
    let from = reader.player;
    reader.drags(from, place);
}

fn is(state: State) -> impl Fn(&Provocation) -> bool {
    move |program| program.guard.mind.state == state
}

#[test]
fn left_alone_the_guard_never_notices_you() {
    let mut reader = Reader::<Provocation>::opens();
    assert!((0..3600).all(|_| reader.waits(1).guard.mind.meter == 0.0));
}

#[test]
fn set_up_a_glimpse_is_forgiven() {
    let mut reader = Reader::<Provocation>::opens();
    goes_to(&mut reader, vec2(275.0, 120.0));
    reader.waits_until(is(State::Suspicious));
    reader.sets_up("glimpse").waits(40).presses(Button::Confirm);
    reader.waits_until(|program| {
        assert!(!program.guard.mind.is_alert());
        program.guard.mind.state == State::Patrol
    });
}

#[test]
fn set_up_without_warning_the_same_glimpse_is_a_chase() {
    let mut reader = Reader::<Provocation>::opens();
    reader.sets("Warning", 0.0);
    goes_to(&mut reader, vec2(275.0, 120.0));
    assert!(reader.sets_up("no-warning").waits(1).guard.mind.is_alert());
}

#[test]
fn set_up_on_the_cross_you_see_every_state_come_and_go() {
    let mut reader = Reader::<Provocation>::opens();
    goes_to(&mut reader, LURE);
    reader.sets_up("cross");
    assert_eq!(reader.guard.mind.state, State::Patrol);
    assert!(reader.waits_until(is(State::Suspicious)) < 600);
    reader.waits_until(|program| program.caught > 0);
    reader.waits_until(is(State::Suspicious));
    reader.waits_until(is(State::Patrol));
}

#[test]
fn a_bump_from_behind_takes_two_ticks_to_alert_him() {
    let level = room();
    let mut guard = Guard::new(&level.routes[0]);
    let behind = guard.pose.pos - vec2(15.0, 0.0);
    guard.tick(behind, &level, &Tuning::CLASSIC);
    assert_eq!((guard.mind.state, guard.mind.meter), (State::Suspicious, 1.0));
    guard.tick(behind, &level, &Tuning::CLASSIC);
    assert!(guard.mind.is_alert());
}

fn caught_on_the_cross(crumbs: f32, after: u32) -> Reader<Provocation> {
    let mut reader = Reader::<Provocation>::opens();
    reader.sets("Crumbs", crumbs).waits(after);
    goes_to(&mut reader, LURE);
    reader.waits_until(|program| program.caught > 0);
    assert_eq!(reader.player, reader.level.start);
    reader
}

#[test]
fn without_crumbs_the_guard_pushes_at_the_wall_for_good() {
    // Whenever in the guard's round the reader steps on the cross.
    for after in (0..450).step_by(30) {
        let mut lost = caught_on_the_cross(0.0, after);
        let pos = lost.waits(3600).guard.pose.pos;
        assert!(pos.distance(vec2(130.0, 194.0)) < 1.0, "{after}: {pos}");

        let mut found = caught_on_the_cross(1.0, after);
        assert!(found.waits_until(|p| p.guard.patrol.next == 1) < 900);
    }
}

fn ticks_to_alert(distance: f32) -> usize {
    let (mut mind, tuning) = (Mind::default(), Tuning::CLASSIC);
    let sight = Perception::Sight(Vec2::ZERO, distance);
    1 + (0..1000)
        .position(|_| {
            mind.sense(sight, &tuning);
            mind.decide(sight, &tuning);
            mind.is_alert()
        })
        .unwrap()
}

/// Half a second seen from 75, a second hidden, and seen again.
fn meter_after_two_glimpses() -> f32 {
    let (mut mind, tuning) =
        (Mind::default(), tests::original::stealth().tuning);
    let sight = Perception::Sight(Vec2::ZERO, 75.0);
    (0..30).for_each(|_| mind.sense(sight, &tuning));
    assert!((mind.meter - 0.7).abs() < 1e-3);
    (0..60).for_each(|_| mind.sense(Perception::Nothing, &tuning));
    assert!((mind.meter - 0.4).abs() < 1e-3);
    (0..30).for_each(|_| mind.sense(sight, &tuning));
    mind.meter
}

#[test]
fn glimpses_add_up() {
    assert_eq!(meter_after_two_glimpses(), 1.0);
}

#[test]
fn the_answer_slows_the_drain_up_to_a_limit() {
    let search =
        |chases| 0.6 / wary(tests::original::stealth().tuning, chases).drain;
    assert_eq!([0, 1, 3, 50].map(|n| search(n).round()), [2.0, 3.0, 5.0, 5.0]);
}

#[test]
fn facts() {
    let tuning = Tuning::CLASSIC;
    let warning = |distance| ticks_to_alert(distance) as f32 * TICK;
    let mut reader = caught_on_the_cross(1.0, 0);
    let chase = reader.waits_until(is(State::Suspicious));
    let search = reader.waits_until(is(State::Patrol));
    Facts::default()
        .put("after-two-glimpses", meter_after_two_glimpses(), 1)
        .put("warning-far", warning(tuning.view_range), 1)
        .put("warning-near", warning(30.0), 1)
        .put("chase-seconds", chase as f32 * TICK, 1)
        .put("search-seconds", search as f32 * TICK, 1)
        .put("longest-search", tuning.after_chase / wary(tuning, 99).drain, 1)
        .settle("stealth_06_states");
}
