include!("../../chapters/stealth_10_alarm.rs");

use shell::Button::Confirm;
use tests::{Facts, Reader, yard};

/// Appears, waits for a "!", vanishes, and waits five minutes.
fn fuss(keeps_shouting: f32, believes: f32) -> Reader<Uproar> {
    let mut reader = Reader::<Uproar>::opens();
    reader.sets("Keep shouting", keeps_shouting).sets("Believe it", believes);
    reader.presses(Confirm);
    reader.waits_until(|now| {
        now.sentries.iter().any(|s| s.guard.mind.is_alert())
    });
    reader.presses(Confirm).waits(18_000);
    reader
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
    let seconds = |a, b| fuss(a, b).away.unwrap() as f32 * TICK;
    Facts::default()
        .put("fuss-honest", seconds(0.0, 0.0), 1)
        .put("fuss-shouting", seconds(1.0, 0.0), 1)
        .put("fuss-believing", seconds(0.0, 1.0), 1)
        .settle("stealth_10_alarm");
}
