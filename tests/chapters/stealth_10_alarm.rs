include!("../../chapters/stealth_10_alarm.rs");

use games_inside_out::stealth::Tuning;
use shell::Button::Confirm;
use tests::crowd::{closest, in_the_first_edition};
use tests::{Facts, Reader, yard};

/// Every setting of "Keep shouting" and "Believe it".
const SWITCHES: [(f32, f32); 4] =
    [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)];

/// Appears, waits for a "!", and vanishes.
fn glimpsed(keeps_shouting: f32, believes: f32) -> Reader<Uproar> {
    let mut reader = Reader::<Uproar>::opens();
    reader.sets("Keep shouting", keeps_shouting).sets("Believe it", believes);
    reader.presses(Confirm);
    reader.waits_until(|now| {
        now.sentries.iter().any(|s| s.guard.mind.is_alert())
    });
    reader.presses(Confirm);
    reader
}

/// The same, five minutes later.
fn fuss(keeps_shouting: f32, believes: f32) -> Reader<Uproar> {
    let mut reader = glimpsed(keeps_shouting, believes);
    reader.waits(18_000);
    reader
}

fn places(uproar: &Uproar) -> Vec<Vec2> {
    uproar.sentries.iter().map(Sentry::pos).collect()
}

fn is_calm(uproar: &Uproar) -> bool {
    uproar.sentries.iter().all(Sentry::is_calm)
}

#[test]
fn it_takes_both_mistakes_to_make_an_endless_alarm() {
    assert!(
        is_calm(&fuss(0.0, 0.0))
            && is_calm(&fuss(1.0, 0.0))
            && is_calm(&fuss(0.0, 1.0))
    );
    let mut endless = fuss(1.0, 1.0);
    assert_eq!(endless.away, Some(18_001));
    assert!(
        endless.sentries.iter().filter(|s| s.guard.mind.is_alert()).count()
            >= 2
    );
    assert!(is_calm(endless.sets("Believe it", 0.0).waits(1800)));
}

#[test]
fn set_up_the_endless_alarm_ends_with_either_switch() {
    for switch in ["Keep shouting", "Believe it"] {
        let mut reader = glimpsed(1.0, 1.0);
        reader.sets_up("endless");
        assert!(!is_calm(reader.waits(3600)));
        assert!(is_calm(reader.sets(switch, 0.0).waits(1800)));
    }
}

#[test]
fn guards_stay_a_body_apart_and_all_get_back_to_their_rounds() {
    let width = 2.0 * Tuning::CLASSIC.guard_radius;
    for (keeps_shouting, believes) in SWITCHES {
        for (stays, loudness) in [(0, 260.0), (600, 260.0), (600, 1000.0)] {
            let mut reader = glimpsed(keeps_shouting, believes);
            reader.sets("Loudness", loudness).presses(Confirm);
            for tick in 0..3600 {
                if tick == stays {
                    reader.presses(Confirm);
                }
                let apart = closest(&places(reader.waits(1)));
                assert!(apart > width - 0.5, "{apart} apart at tick {tick}");
            }
            reader.sets("Believe it", 0.0).waits_until(|now| {
                is_calm(now)
                    && now
                        .sentries
                        .iter()
                        .all(|s| s.guard.trail.crumbs.is_empty())
            });
        }
    }
}

#[test]
fn a_recording_that_names_no_edition_ends_as_it_did() {
    let mut reader = glimpsed(1.0, 1.0);
    reader.waits(3600 - 139);
    let today = reader.0.replay().to_json().unwrap();
    let recorded = [
        vec2(283.7423, 160.08673),
        vec2(282.58902, 161.40948),
        vec2(324.0, 159.9999),
        vec2(324.0, 160.0001),
    ];
    assert_eq!(places(&in_the_first_edition(&reader)), recorded);
    assert_eq!(tests::end_of::<Uproar>(&today), *reader);
}

#[test]
fn a_glimpse_ends_an_errand_for_good() {
    let Job { tuning, extras, .. } = Job::default();
    let door = vec2(300.0, 0.0);
    let seen = vec2(50.0, 20.0);
    let mut sentry = Sentry::new(&[Vec2::ZERO]);
    sentry.send_to(door, &extras);
    sentry.think(Perception::Sight(seen, 54.0), &tuning, &extras);
    sentry.think(Perception::Nothing, &tuning, &extras);
    assert_eq!(sentry.errand, None);
    assert_eq!(sentry.guard.mind.last_seen, seen);
}

#[test]
fn a_shout_sends_the_others_to_where_you_were_and_only_suspicious() {
    let mut reader = Reader::<Uproar>::opens();
    reader.sets("Loudness", 1000.0).presses(Confirm);
    reader.waits_until(|now| {
        now.sentries.iter().any(|s| s.guard.mind.is_alert())
    });
    let place = reader.player;
    reader.presses(Confirm).holds(&[shell::Button::Up], 30);
    let minds: Vec<_> = reader.sentries.iter().map(|s| s.guard.mind).collect();
    let count = |is: fn(&Mind) -> bool| {
        minds.iter().filter(|mind| mind.last_seen == place && is(mind)).count()
    };
    assert_eq!(count(Mind::is_alert), 1);
    assert!(count(|mind| mind.state == State::Suspicious) >= 2);
}

#[test]
fn the_honest_setting_is_the_library_s_alarm() {
    let mut reader = Reader::<Uproar>::opens();
    let mut twin: Uproar = reader.presses(Confirm).clone();
    for _ in 0..600 {
        twin.move_guards();
        alarm::spread(
            &mut twin.sentries,
            &twin.job.plan.level,
            &twin.job.extras,
        );
        assert_eq!(reader.waits(1).sentries, twin.sentries);
    }
    assert!(!is_calm(&twin));
}

#[test]
fn the_answer_sends_the_nearest() {
    let Job { plan, extras, .. } = yard::with("");
    let mut sentries =
        [300.0, 120.0, 200.0].map(|x| Sentry::new(&[vec2(x, 170.0)]));
    let place = vec2(100.0, 170.0);
    summon_some(
        2,
        &mut sentries,
        (Noise { at: place, reach: 500.0 }, place),
        &plan.level,
        &extras,
    );
    assert_eq!(
        sentries.map(|sentry| sentry.errand.is_some()),
        [false, true, true]
    );
}

#[test]
fn facts() {
    let seconds = fuss(1.0, 0.0).away.unwrap() as f32 * TICK;
    Facts::default()
        .put("fuss-shouting", seconds, 1)
        .settle("stealth_10_alarm");
}
