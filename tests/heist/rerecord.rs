//! What `cargo xtask wins` runs. The solver does the walking, between the tricks
//! that are listed here, and the real game has the last word.

use crate::wins::{file_of, levels, wins};
use Trick::{Throw, Use};
use games_inside_out::shell::{Button, Input, Step};
use games_inside_out::stealth::Area;
use games_inside_out::stealth::heist::solver::{
    Goal, Grain, Run, Stakeout, solve,
};
use games_inside_out::stealth::heist::{Heist, Jobs, Rating};
use macroquad::math::{Vec2, vec2};
use std::fs;

#[derive(Clone, Copy)]
enum Trick {
    /// On whatever is in reach: a lamp, or a guard's back.
    Use,
    /// A pebble, at a place.
    Throw(Vec2),
}

/// Where to stand, and what to do there. A level with none needs only walking.
fn tricks(level: &str) -> Vec<(Vec2, Trick)> {
    match level {
        "3-gallery" => vec![(vec2(252.0, 46.0), Use)],
        "4-doorman" => vec![(vec2(180.0, 168.0), Throw(vec2(210.0, 130.0)))],
        "5-night-shift" => vec![(vec2(492.0, 170.0), Use)],
        "6-museum" => vec![
            (vec2(417.0, 170.0), Throw(vec2(615.0, 215.0))),
            (vec2(507.0, 54.0), Use),
        ],
        "7-palace" => vec![(vec2(765.0, 78.0), Use)],
        _ => Vec::new(),
    }
}

/// A trick may work only when the guards are in the right places, so the walk to
/// it is tried after each of these waits.
const WAITS: [usize; 10] = [0, 90, 180, 270, 360, 450, 540, 630, 720, 810];

/// An attempt, and the input that led to it.
#[derive(Clone)]
struct Attempt {
    heist: Heist,
    inputs: Vec<Input>,
}

impl Attempt {
    /// Goes on, unless a guard turns alert.
    fn after(&self, inputs: &[Input]) -> Option<Self> {
        let mut next = self.clone();
        for input in inputs {
            next.heist.tick(input);
            next.inputs.push(*input);
        }
        Some(next).filter(|it| it.heist.spotted == 0)
    }

    /// Walks to a place, or else by way of the gem to the exit.
    fn walk(&self, place: Option<Vec2>) -> Option<Self> {
        let grain = Grain { cell: 6.0, most_ticks: 1500, ..Grain::default() };
        let mut stakeout =
            Stakeout::from_here(self.heist.clone(), grain.most_ticks);
        if let Some(at) = place {
            stakeout.setup.level.exit = Area { min: at - 4.0, max: at + 4.0 };
        }
        let wants_gem = place.is_none() && !self.heist.has_gem;
        let goal = if wants_gem { Goal::Gem } else { Goal::Exit };
        self.after(&solve(&stakeout, goal, grain)?.0)
    }

    fn finish(&self, tricks: &[(Vec2, Trick)]) -> Option<Self> {
        let Some((&(place, trick), rest)) = tricks.split_first() else {
            return self
                .walk(None)
                .filter(|it| Rating::of(&it.heist).marks() == 3);
        };
        let input = match trick {
            Use => Input::pressing(Button::Use),
            Throw(at) => Input::clicking(at),
        };
        let waits =
            if self.inputs.is_empty() { &WAITS[..] } else { &WAITS[..1] };
        waits.iter().find_map(|&wait| {
            let rested = self.after(&vec![Input::default(); wait])?;
            rested.walk(Some(place))?.after(&[input])?.finish(rest)
        })
    }
}

/// The replay of a run, from the title screen on. It holds no setup.
fn replay_of(index: usize, run: &Run) -> String {
    let mut keys = vec![Button::Two];
    // A digit opens its job whichever was open before, so wins can be chained.
    if let Some(&digit) = Button::DIGITS.get(index) {
        keys.push(digit);
    } else {
        keys.extend(vec![Button::Right; index]);
        keys.push(Button::Confirm);
    }
    keys.push(Button::Confirm);
    let opening =
        keys.into_iter().map(|key| Step::play(1, Input::pressing(key)));
    let steps = opening
        .chain(run.steps())
        .map(|it| serde_json::to_string(&it).unwrap());
    let steps = steps.collect::<Vec<_>>().join(",\n");
    format!(
        "{{\n\"format\": 1,\n\"program\": \"stealth\",\n\"seed\": 0,\n\"steps\": [\n{steps}\n]\n}}\n"
    )
}

fn record(index: usize, level: &str) -> Option<String> {
    let heist = Heist::new(Jobs::default().job(index));
    let win = Attempt { heist, inputs: Vec::new() }.finish(&tricks(level))?;
    Some(replay_of(index, &Run(win.inputs)))
}

#[test]
fn a_win_that_needs_a_trick_can_be_recorded_from_nothing() {
    assert!(wins(3, &record(3, "4-doorman").unwrap()));
}

#[test]
#[ignore = "it rewrites the replays that no longer win"]
fn rewrite() {
    let mut lost = Vec::new();
    for (index, level) in levels().into_iter().enumerate() {
        let old = fs::read_to_string(file_of(&level));
        if old.is_ok_and(|old| wins(index, &old)) {
            println!("{level}: still wins");
        } else if let Some(new) = record(index, &level) {
            fs::write(file_of(&level), new).unwrap();
            println!("{level}: recorded again");
        } else {
            lost.push(level);
        }
    }
    assert!(
        lost.is_empty(),
        "no win was found for {lost:?}: change its tricks in {}, or play one \
         with `stealth --record` and delete its `setup`",
        file!(),
    );
}
