//! One flood of the solver, which remembers the ghost that came nearest.

use super::distances::Distances;
use crate::stealth::heist::solver::{Flood, Goal, Grain, Run, Stakeout};
use macroquad::math::Vec2;

/// The ghosts that have their turn in one step.
const SLICE: usize = 100;
/// Longer than any way through a level.
const FAR: f32 = 1e6;

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub goal: Goal,
    pub flood: Flood,
    /// It gives up when there have been this many ghosts.
    most_ghosts: usize,
    /// The run that has ended nearest to winning, and how much it had left.
    pub nearest: Option<(Run, f32)>,
}

/// How far each place is from the exit, and from the gem.
pub type Ways = [Distances; 2];

impl Search {
    pub fn new(
        stakeout: &Stakeout,
        goal: Goal,
        grain: Grain,
        most_ghosts: usize,
    ) -> Self {
        let flood = Flood::new(stakeout, goal, grain);
        Self { goal, flood, most_ghosts, nearest: None }
    }

    /// Floods a little. Returns whether there is more to do.
    pub fn step(&mut self, stakeout: &Stakeout, ways: &Ways) -> bool {
        for _ in 0..SLICE {
            let moment = self.flood.now();
            if !self.flood.step(stakeout) {
                return false;
            }
            if self.flood.now() != moment {
                self.note_nearest(stakeout, ways);
                return self.flood.count() < self.most_ghosts;
            }
        }
        true
    }

    fn note_nearest(&mut self, stakeout: &Stakeout, ways: &Ways) {
        let level = &stakeout.setup.level;
        let [to_exit, to_gem] = ways;
        // Where the walls leave no way, a straight line has to do.
        let left = |(pos, is_ready): (Vec2, bool)| {
            if is_ready {
                to_exit
                    .from(pos)
                    .unwrap_or(level.exit.nearest(pos).distance(pos))
            } else {
                FAR + to_gem.from(pos).unwrap_or(level.gem.distance(pos))
            }
        };
        let all = self.flood.ghosts().map(left).enumerate();
        let Some((index, least)) = all.min_by(|a, b| a.1.total_cmp(&b.1))
        else {
            return;
        };
        // Waiting a long time for one more pixel makes a dull ghost.
        if self.nearest.as_ref().is_none_or(|(_, best)| least < best - 6.0) {
            self.nearest = Some((self.flood.run_of(index), least));
        }
    }
}
