//! How far each place is from a goal, for a player whom no guard can see.
//!
//! It errs on the player's side: a gap is closed only if it is well under a
//! body's width. So where it finds no way, there is none.

use crate::stealth::heist::Plan;
use crate::stealth::heist::solver::Goal;
use crate::stealth::{Area, Tuning};
use macroquad::math::Vec2;
use std::collections::VecDeque;

/// The side of a cell.
const SIDE: f32 = 2.0;
/// More than a body can gain from the size of a cell and the length of a stride.
const BENEFIT: f32 = 2.5;
/// The cells that are visited in one step.
const SLICE: usize = 4000;

const WALL: u32 = u32::MAX;
const UNKNOWN: u32 = u32::MAX - 1;

/// A flood that spreads from the goal, a slice at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Distances {
    size: Vec2,
    columns: usize,
    /// For each cell, how many steps it is from the goal.
    cells: Vec<u32>,
    waiting: VecDeque<usize>,
}

impl Distances {
    pub fn to(goal: Goal, plan: &Plan) -> Self {
        let Tuning { player_radius, gem_reach, .. } = Tuning::CLASSIC;
        let columns = (plan.size.x / SIDE) as usize + 1;
        let rows = (plan.size.y / SIDE) as usize + 1;
        let cells = vec![UNKNOWN; columns * rows];
        let waiting = VecDeque::new();
        let mut all = Self { size: plan.size, columns, cells, waiting };
        for solid in plan.level.solids() {
            for cell in all.within(player_radius - BENEFIT, solid) {
                all.cells[cell] = WALL;
            }
        }
        let gem = Area { min: plan.level.gem, max: plan.level.gem };
        let goals = match goal {
            Goal::Exit => all.within(SIDE, &plan.level.exit),
            Goal::Gem => all.within(gem_reach + SIDE, &gem),
        };
        for cell in goals {
            all.visit(cell, 0);
        }
        all
    }

    fn cell(&self, at: Vec2) -> usize {
        let place = at.clamp(Vec2::ZERO, self.size) / SIDE;
        place.y as usize * self.columns + place.x as usize
    }

    /// The cells whose middles are nearer than some distance to an area.
    fn within(&self, distance: f32, area: &Area) -> Vec<usize> {
        let first = self.cell(area.min - distance);
        let last = self.cell(area.max + distance);
        let mut cells = Vec::new();
        for row in first / self.columns..=last / self.columns {
            for column in first % self.columns..=last % self.columns {
                let middle =
                    (Vec2::new(column as f32, row as f32) + 0.5) * SIDE;
                if area.nearest(middle).distance(middle) < distance {
                    cells.push(row * self.columns + column);
                }
            }
        }
        cells
    }

    fn visit(&mut self, cell: usize, steps: u32) {
        if self.cells.get(cell) == Some(&UNKNOWN) {
            self.cells[cell] = steps;
            self.waiting.push_back(cell);
        }
    }

    /// Spreads a little. Returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        for _ in 0..SLICE {
            let Some(cell) = self.waiting.pop_front() else { return false };
            let steps = self.cells[cell] + 1;
            // The outer walls keep it from running off a row's end.
            for apart in [1, self.columns] {
                self.visit(cell + apart, steps);
                self.visit(cell.wrapping_sub(apart), steps);
            }
        }
        true
    }

    /// How far a place is from the goal, if there is any way.
    pub fn from(&self, at: Vec2) -> Option<f32> {
        let steps = self.cells[self.cell(at)];
        if steps < UNKNOWN { Some(steps as f32 * SIDE) } else { None }
    }
}
