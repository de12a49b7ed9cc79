//! `guards.json`: whole games with a placed player, to within a tick.

use games_inside_out::stealth::angle::difference;
use games_inside_out::stealth::{Game, Guard, Outcome, State};
use macroquad::math::Vec2;
use serde::Deserialize;
use tests::original::{self, recorded};

#[derive(Deserialize)]
struct Trace {
    name: String,
    ticks: usize,
    player: Vec<Placing>,
    transitions: Vec<Transition>,
    caught: Option<usize>,
    spotted: u32,
    samples: Vec<Sample>,
}

#[derive(Deserialize)]
struct Placing {
    from: usize,
    pos: Vec2,
}

#[derive(Debug, Deserialize)]
struct Transition {
    tick: usize,
    guard: usize,
    to: String,
}

#[derive(Deserialize)]
struct Sample {
    tick: usize,
    guards: Vec<Option<Sighting>>,
}

#[derive(Debug, Deserialize)]
struct Sighting {
    pos: Vec2,
    facing: f32,
    meter: f32,
}

impl Sighting {
    fn matches(&self, guard: &Guard) -> bool {
        self.pos.distance(guard.pose.pos) <= 0.5
            && difference(self.facing, guard.pose.facing).abs() <= 0.02
            && (self.meter - guard.mind.meter).abs() <= 0.01
    }
}

/// The game after each tick, from tick 0 to one past the trace's end.
fn history(trace: &Trace) -> Vec<Game> {
    let mut game = Game::new(original::stealth());
    let mut history = vec![game.clone()];
    for tick in 1..=trace.ticks + 1 {
        if let Some(placing) = trace.player.iter().rfind(|p| p.from <= tick) {
            game.player = placing.pos;
        }
        game.tick(Vec2::ZERO);
        history.push(game.clone());
    }
    history
}

fn state_name(guard: &Guard) -> &'static str {
    match guard.mind.state {
        State::Patrol => "patrol",
        State::Suspicious => "suspicious",
        State::Alert { .. } => "alert",
    }
}

/// Something on the last tick of one run may be just past the end of the
/// other. Returns how many alerts were let off for that reason.
fn compare_transitions(trace: &Trace, history: &[Game], guard: usize) -> u32 {
    let state = |tick: usize| state_name(&history[tick].guards[guard]);
    let mut ours = (1..history.len()).filter(|&t| state(t) != state(t - 1));
    for theirs in trace.transitions.iter().filter(|t| t.guard == guard) {
        let tick = ours.next();
        assert!(
            tick.is_some_and(|tick| {
                tick.abs_diff(theirs.tick) <= 1 && state(tick) == theirs.to
            }),
            "{}: expected {theirs:?}, got {:?}",
            trace.name,
            tick.map(|tick| (tick, state(tick))),
        );
    }
    let extra: Vec<_> = ours.collect();
    assert!(
        extra.iter().all(|&tick| tick >= trace.ticks),
        "{}: guard {guard} also changed state at {extra:?}",
        trace.name,
    );
    extra.iter().filter(|&&tick| state(tick) == "alert").count() as u32
}

fn compare(trace: &Trace) {
    let (name, history) = (&trace.name, history(trace));
    let last = history.last().unwrap();

    let let_off: u32 = (0..last.guards.len())
        .map(|guard| compare_transitions(trace, &history, guard))
        .sum();
    assert_eq!(last.spotted - let_off, trace.spotted, "{name}: times spotted");

    let caught =
        history.iter().position(|g| g.outcome == Some(Outcome::Caught));
    let agrees = match (caught, trace.caught) {
        (Some(ours), Some(theirs)) => ours.abs_diff(theirs) <= 1,
        (Some(ours), None) => ours >= trace.ticks,
        (None, theirs) => theirs.is_none(),
    };
    assert!(agrees, "{name}: caught at {caught:?}, not {:?}", trace.caught);

    for Sample { tick, guards } in &trace.samples {
        let window = &history[tick.saturating_sub(1)..=tick + 1];
        for (index, theirs) in guards.iter().enumerate() {
            let Some(theirs) = theirs else { continue };
            assert!(
                window.iter().any(|game| theirs.matches(&game.guards[index])),
                "{name}, tick {tick}, guard {index}: {theirs:?}, but {:?}",
                history[*tick].guards[index],
            );
        }
    }
}

#[test]
fn guards_behave_as_the_originals_did() {
    recorded("guards.json", "traces").iter().for_each(compare);
}
