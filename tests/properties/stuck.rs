//! Random keys never lead a guard far, so these tests place the player: always
//! just in view and just out of reach, and then somewhere to stand and wait.

use crate::is_open;
use games_inside_out::shell::{Dice, TICKS_PER_SECOND};
use games_inside_out::stealth::angle::heading;
use games_inside_out::stealth::sight::is_clear;
use games_inside_out::stealth::{Game, Setup};
use macroquad::math::{Vec2, vec2};
use proptest::prelude::*;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

struct Trial {
    game: Game,
    dice: Dice,
    trail: bool,
}

impl Trial {
    fn tick(&mut self) {
        self.game.tick(Vec2::ZERO);
        if !self.trail {
            self.game.guards.iter_mut().for_each(|g| g.trail.crumbs.clear());
        }
    }

    fn is_free(&self, place: Vec2) -> bool {
        let level = &self.game.setup.level;
        is_open(place, level)
            && !level.exit.contains(place)
            && self.game.guards.iter().all(|g| g.pose.pos.distance(place) > 40.)
    }

    fn lure(&mut self, guard: usize) {
        let eye = self.game.guards[guard].pose;
        let aside = (self.dice.roll(0..=66) as f32 - 33.0).to_radians();
        let far = self.dice.roll(45..=140) as f32;
        let place = eye.pos + heading(eye.facing + aside) * far;
        if self.is_free(place)
            && is_clear(eye.pos, place, &self.game.setup.level)
        {
            self.game.player = place;
        }
        for _ in 0..self.dice.roll(1..=30) {
            if !self.is_free(self.game.player) {
                self.game.player = self.hiding_place();
            }
            self.tick();
        }
    }

    fn hiding_place(&mut self) -> Vec2 {
        loop {
            let (x, y) = (self.dice.roll(0..=640), self.dice.roll(0..=360));
            let place = vec2(x as f32, y as f32);
            if self.is_free(place) {
                return place;
            }
        }
    }
}

/// The most ticks that any guard goes without reaching a waypoint, while the
/// player stands still for three minutes or until caught.
fn longest_absence(seed: u64, trail: bool) -> u32 {
    let (game, dice) = (Game::new(Setup::default()), Dice::new(seed));
    let mut trial = Trial { game, dice, trail };
    let count = trial.game.guards.len();
    (0..trial.dice.roll(0..=700)).for_each(|_| trial.tick());
    let guard = trial.dice.roll(0..=count as u32 - 1) as usize;
    (0..trial.dice.roll(5..=80)).for_each(|_| trial.lure(guard));
    trial.game.player = match trial.dice.roll(0..=1) {
        0 => trial.game.setup.level.start,
        _ => trial.hiding_place(),
    };

    let mut last = vec![(usize::MAX, 0); count];
    let mut longest = 0;
    for tick in 0..3 * MINUTE {
        trial.tick();
        if trial.game.outcome.is_some() {
            break;
        }
        for (guard, (next, since)) in trial.game.guards.iter().zip(&mut last) {
            if guard.patrol.next != *next {
                (*next, *since) = (guard.patrol.next, tick);
            }
            longest = longest.max(tick - *since);
        }
    }
    longest
}

proptest! {
    #![proptest_config(tests::seeded(400))]

    #[test]
    fn no_guard_stays_stuck(seed in any::<u64>().no_shrink()) {
        prop_assert!(longest_absence(seed, true) < MINUTE);
    }
}

#[test]
fn without_the_trail_the_same_trials_leave_guards_stuck() {
    let stuck = (0..100).filter(|&seed| longest_absence(seed, false) >= MINUTE);
    let stuck = stuck.count();
    assert!(stuck >= 5, "only {stuck} of 100: the lure is too weak to tell");
}
