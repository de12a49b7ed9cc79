//! A*: the shortest way across a grid, one cell at a time.

use super::{Cell, Grid};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The best way to a cell that has been found so far.
#[derive(Clone, Copy, Debug, PartialEq)]
// #region way
struct Way {
    /// Its cost, from the start.
    cost: u32,
    /// The cell that it comes through.
    from: Cell,
}
// #endregion

/// A cell that is waiting its turn. They are compared field by field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
// #region lead
struct Lead {
    /// The cost so far, plus the guess.
    total: u32,
    /// The guess at what is left.
    guess: u32,
    cell: [i32; 2],
}
// #endregion

/// A search that is under way, or over.
#[derive(Clone, Debug)]
pub struct Search {
    goal: Cell,
    /// How much the guess counts, in per cent. A* is 100.
    trust: u32,
    ways: Vec<Option<Way>>,
    done: Vec<bool>,
    frontier: BinaryHeap<Reverse<Lead>>,
}

impl Search {
    /// A search between two open cells, that has yet to look at any.
    pub fn new(grid: &Grid, start: Cell, goal: Cell) -> Self {
        Self::trusting(grid, start, goal, 100)
    }

    /// The same, with the guess counted at `trust` per cent. Above 100, the way
    /// that it finds may not be the shortest.
    pub fn trusting(grid: &Grid, start: Cell, goal: Cell, trust: u32) -> Self {
        let ways = vec![None; grid.count()];
        let done = vec![false; grid.count()];
        let frontier = BinaryHeap::new();
        let mut search = Self { goal, trust, ways, done, frontier };
        search.offer(grid, start, Way { cost: 0, from: start });
        search
    }

    // #region step
    /// Explores the most promising cell, and gives it, unless it is all over.
    pub fn step(&mut self, grid: &Grid) -> Option<Cell> {
        while !self.has_explored(grid, self.goal) {
            let cell = Cell::from(self.frontier.pop()?.0.cell);
            if !self.has_explored(grid, cell) {
                self.done[grid.index(cell)] = true;
                let so_far = self.cost_to(grid, cell)?;
                for (next, step) in grid.neighbors(cell) {
                    let way = Way { cost: so_far + step, from: cell };
                    self.offer(grid, next, way);
                }
                return Some(cell);
            }
        }
        None
    }
    // #endregion

    // #region offer
    /// Keeps a way to a cell, if it is the best yet.
    fn offer(&mut self, grid: &Grid, cell: Cell, way: Way) {
        let best = &mut self.ways[grid.index(cell)];
        if best.is_none_or(|best| way.cost < best.cost) {
            *best = Some(way);
            let guess = Grid::cost(cell, self.goal) * self.trust / 100;
            let total = way.cost + guess;
            let cell = cell.into();
            self.frontier.push(Reverse(Lead { total, guess, cell }));
        }
    }
    // #endregion

    /// Whether a cell has had its turn.
    pub fn has_explored(&self, grid: &Grid, cell: Cell) -> bool {
        self.done[grid.index(cell)]
    }

    /// The cost of the best way to a cell so far, if there is one.
    pub fn cost_to(&self, grid: &Grid, cell: Cell) -> Option<u32> {
        self.ways[grid.index(cell)].map(|way| way.cost)
    }

    // #region cells
    /// The cells from the start to the goal, once it has been reached.
    pub fn cells(&self, grid: &Grid) -> Option<Vec<Cell>> {
        if !self.has_explored(grid, self.goal) {
            return None;
        }
        let mut cell = self.goal;
        let mut cells = vec![cell];
        while let Some(way) = self.ways[grid.index(cell)]
            && way.from != cell
        {
            cell = way.from;
            cells.push(cell);
        }
        cells.reverse();
        Some(cells)
    }
    // #endregion
}
