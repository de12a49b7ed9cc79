use games_inside_out::internals::{Event, Pointer, Runner};
use games_inside_out::shell::{Program, Replay, Session};
use games_inside_out::{bridge, internals, stealth};
use macroquad::input::KeyCode::{self, *};
use macroquad::math::vec2;
use proptest::prelude::*;
use std::fmt::Debug;

#[allow(dead_code, reason = "its `main` is not called")]
mod cones {
    include!("../../chapters/stealth_07_cone.rs");

    pub fn round_trip(frames: &[super::Frame], seed: u64, rate: f32) {
        super::round_trip::<Cones>(frames, seed, rate);
    }
}

#[allow(dead_code, reason = "its `main` is not called")]
mod rounds {
    include!("../../chapters/stealth_05_guards.rs");

    pub fn round_trip(frames: &[super::Frame], seed: u64, rate: f32) {
        super::round_trip::<Rounds>(frames, seed, rate);
    }
}

/// What happened in a frame, and how long it took.
type Frame = (Vec<Event>, f32);

const KEYS: [KeyCode; 16] =
    [W, A, S, D, Up, Right, Space, P, N, K, J, L, LeftShift, E, Q, T];

fn event() -> impl Strategy<Value = Event> {
    let key = || prop::sample::select(KEYS.as_slice());
    let who = || {
        prop_oneof![Just(Pointer::Mouse), (0..2_u64).prop_map(Pointer::Finger)]
    };
    let place =
        || (0.0_f32..640.0, 0.0_f32..460.0).prop_map(|(x, y)| vec2(x, y));
    prop_oneof![
        20 => key().prop_map(Event::KeyDown),
        20 => key().prop_map(Event::KeyUp),
        8 => (who(), place()).prop_map(|(who, at)| Event::Press(who, at)),
        8 => (who(), place()).prop_map(|(who, at)| Event::Move(who, at)),
        8 => who().prop_map(Event::Release),
        1 => Just(Event::KeyDown(R)),
        8 => (key(), prop::sample::select(vec!['1', '2', '3', '6', 'z']))
            .prop_map(|(key, typed)| Event::KeyTypes(key, typed)),
        1 => Just(Event::Blur),
    ]
}

/// Plays live, saves, loads, and replays at `rate` frames a second.
fn round_trip<P>(frames: &[Frame], seed: u64, rate: f32)
where
    P: Program + PartialEq + Debug,
{
    let mut live = Runner::new(Session::<P>::new(Replay::new(seed)));
    for (events, seconds) in frames {
        events.iter().for_each(|&event| live.handle(event));
        live.advance(*seconds);
    }
    let file = live.session().replay().to_json().unwrap();

    let mut again =
        Runner::new(Session::<P>::new(Replay::from_json(&file).unwrap()));
    // Someone leaning on the keys while it plays must change nothing.
    again.handle(Event::KeyDown(Down));
    while again.session().is_replaying() {
        again.advance(1.0 / rate);
    }
    assert_eq!(again.session().program(), live.session().program());
    assert_eq!(again.session().replay().to_json().unwrap(), file);
}

proptest! {
    #![proptest_config(tests::seeded(60))]

    #[test]
    fn a_replay_equals_the_recorded_run_at_any_frame_rate(
        frames in prop::collection::vec(
            (prop::collection::vec(event(), 0..3), 0.001_f32..0.3),
            0..200,
        ),
        seed: u64,
        rate in 2.0_f32..250.0,
    ) {
        round_trip::<stealth::Classic>(&frames, seed, rate);
        round_trip::<internals::stealth::Full>(&frames, seed, rate);
        round_trip::<stealth::heist::Campaign>(&frames, seed, rate);
        round_trip::<bridge::Classic>(&frames, seed, rate);
        round_trip::<internals::bridges::Full>(&frames, seed, rate);
        round_trip::<bridge::expedition::Expedition>(&frames, seed, rate);
        cones::round_trip(&frames, seed, rate);
        rounds::round_trip(&frames, seed, rate);
    }
}
