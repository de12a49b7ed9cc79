//! The floor as a graph: the places where a round body can stand.

use crate::basics::FIELD;
use crate::stealth::Level;
use crate::stealth::sight::is_clear;
use macroquad::math::{IVec2, Vec2, ivec2};

/// A column and a row.
pub type Cell = IVec2;

/// Kept between a body and the walls, on top of its radius. The straight step
/// between two cells passes a corner a little closer than either of them.
const MARGIN: f32 = 1.0;

/// Squares laid over the field, each open or closed.
#[derive(Clone, PartialEq)]
pub struct Grid {
    side: f32,
    radius: f32,
    size: IVec2,
    /// The far corner of the floor that it covers.
    corner: Vec2,
    open: Vec<bool>,
}

impl Grid {
    /// The side of a cell in the heist.
    pub const SIDE: f32 = 5.0;

    /// Cells of some side, open where a body of some radius fits.
    pub fn new(level: &Level, side: f32, radius: f32) -> Self {
        Self::up_to(FIELD, level, side, radius)
    }

    /// The same for a level that is larger than the field, and ends at `corner`.
    pub fn up_to(corner: Vec2, level: &Level, side: f32, radius: f32) -> Self {
        let size = (corner / side).ceil().as_ivec2();
        let mut grid = Self { side, radius, size, corner, open: Vec::new() };
        // #region open
        let has_room = |at: Vec2| {
            let mut gaps = level.solids().map(|s| s.nearest(at).distance(at));
            gaps.all(|gap| gap >= radius + MARGIN)
        };
        grid.open = grid.cells().map(|c| has_room(grid.center(c))).collect();
        // #endregion
        grid
    }

    /// The radius of the body that it was made for.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let IVec2 { x: columns, y: rows } = self.size;
        (0..rows).flat_map(move |y| (0..columns).map(move |x| ivec2(x, y)))
    }

    /// The middle of a cell.
    pub fn center(&self, cell: Cell) -> Vec2 {
        (cell.as_vec2() + 0.5) * self.side
    }

    /// How many cells there are.
    pub(super) fn count(&self) -> usize {
        self.open.len()
    }

    /// The position among [`cells`](Self::cells) of one that is on the grid.
    pub(super) fn index(&self, cell: Cell) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }

    /// Whether the body can stand in the middle of a cell.
    pub fn is_open(&self, cell: Cell) -> bool {
        (0..self.size.x).contains(&cell.x)
            && (0..self.size.y).contains(&cell.y)
            && self.open[self.index(cell)]
    }

    // #region neighbors
    /// The open cells next to one, each with the cost of the step to it.
    pub fn neighbors(&self, cell: Cell) -> impl Iterator<Item = (Cell, u32)> {
        let steps = (-1..=1).flat_map(|y| (-1..=1).map(move |x| ivec2(x, y)));
        steps
            .map(move |step| cell + step)
            .filter(move |&next| next != cell && self.is_open(next))
            .map(move |next| (next, Self::cost(cell, next)))
    }
    // #endregion

    // #region cost
    /// The cost of the best way between two cells, if no wall interferes.
    pub fn cost(from: Cell, to: Cell) -> u32 {
        let apart = (to - from).abs().as_uvec2();
        let diagonal = apart.min_element();
        let longer = apart.max_element();
        14 * diagonal + 10 * (longer - diagonal)
    }
    // #endregion

    /// The open cell nearest to a point, on the point's own side of any wall.
    /// It is no farther than a body pressed into a corner could need.
    pub fn nearest_open(&self, point: Vec2, level: &Level) -> Option<Cell> {
        let own = (point.clamp(Vec2::ZERO, self.corner) / self.side).as_ivec2();
        let far = ((self.radius + MARGIN) / self.side).ceil() as i32 + 1;
        let distance = |cell: &Cell| self.center(*cell).distance(point);
        (-far..=far)
            .flat_map(|y| (-far..=far).map(move |x| own + ivec2(x, y)))
            .filter(|&cell| self.is_open(cell))
            .filter(|&cell| is_clear(self.center(cell), point, level))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

/// The cells follow from the level, and would bury the rest of a game's state.
impl std::fmt::Debug for Grid {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Grid({} × {})", self.size.x, self.size.y)
    }
}
