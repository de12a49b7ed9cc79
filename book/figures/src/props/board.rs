//! A floor of squares, on which the game's own search can be watched.

use crate::{BLUE, Cells, FAINT, Figure, GREEN, GREY, Pen, RED, YELLOW, room};
use games_inside_out::stealth::Area;
use games_inside_out::stealth::heist::{Cell, Grid, Search};
use macroquad::math::{ivec2, vec2};

/// Strong enough to find, and pale enough to write on.
const END_SHADE: f32 = 0.35;

/// Painted squares as a level, and the game's own grid over it.
pub struct Board {
    cells: Cells,
    walls: Vec<Cell>,
    /// What a search runs on.
    pub grid: Grid,
    /// The guard's cell.
    pub start: Cell,
    /// Where he is going.
    pub goal: Cell,
}

impl Board {
    /// No wall is built on either end of the journey.
    pub fn new(
        cells: Cells,
        painted: &[Cell],
        start: Cell,
        goal: Cell,
    ) -> Self {
        let mut walls = painted.to_vec();
        walls.retain(|&cell| cell != start && cell != goal);
        let size = ivec2(cells.columns, cells.rows).as_vec2() * cells.side;
        let mut solids = vec![
            Area { min: vec2(size.x, 0.0), max: vec2(700.0, 400.0) },
            Area { min: vec2(0.0, size.y), max: vec2(700.0, 400.0) },
        ];
        for &cell in &walls {
            let min = cell.as_vec2() * cells.side;
            solids.push(Area { min, max: min + cells.side });
        }
        let grid = Grid::new(&room(&solids, &[]), cells.side, 0.0);
        Self { cells, walls, grid, start, goal }
    }

    /// A search that has explored up to `most` cells, and those cells.
    pub fn search(&self, trust: u32, most: usize) -> (Search, Vec<Cell>) {
        let Self { grid, start, goal, .. } = self;
        let mut search = Search::trusting(grid, *start, *goal, trust);
        let order =
            std::iter::from_fn(|| search.step(grid)).take(most).collect();
        (search, order)
    }

    /// The cheapest way between two cells, and its cost.
    pub fn best(&self, from: Cell, to: Cell) -> Option<(Vec<Cell>, u32)> {
        let mut search = Search::new(&self.grid, from, to);
        while search.step(&self.grid).is_some() {}
        search.cells(&self.grid).zip(search.cost_to(&self.grid, to))
    }

    /// A square, just inside a cell.
    pub fn fill(&self, figure: &mut Figure, cell: Cell, pen: Pen) {
        let center = self.cells.center(cell);
        let half = self.cells.side * 0.46;
        figure.between(center - half, center + half, pen);
    }

    /// A number in the middle of a cell.
    pub fn write(
        &self,
        figure: &mut Figure,
        cell: Cell,
        number: u32,
        pen: Pen,
    ) {
        figure.text(self.cells.center(cell), number.to_string(), pen);
    }

    /// A way, as a line through its cells.
    pub fn trace(&self, figure: &mut Figure, way: &[Cell], pen: Pen) {
        let points: Vec<_> =
            way.iter().map(|&it| self.cells.center(it)).collect();
        figure.path(&points, pen);
    }

    /// A way, as its cells: a line would strike out the numbers in them.
    pub fn pave(&self, figure: &mut Figure, way: &[Cell]) {
        for &cell in way {
            self.fill(figure, cell, YELLOW.tinted().thick());
        }
    }

    /// The rulings, the walls, and the ends of the journey.
    pub fn draw(&self, figure: &mut Figure) {
        let Cells { columns, rows, side } = self.cells;
        let size = ivec2(columns, rows).as_vec2() * side;
        for x in (1..columns).map(|column| column as f32 * side) {
            figure.line(vec2(x, 0.0), vec2(x, size.y), FAINT.thin());
        }
        for y in (1..=rows).map(|row| row as f32 * side) {
            figure.line(vec2(0.0, y), vec2(size.x, y), FAINT.thin());
        }
        for &cell in &self.walls {
            self.fill(figure, cell, GREY.solid());
        }
        self.draw_ends(figure);
    }

    /// A disc at each end of the journey, with no outline to cut a number.
    pub fn draw_ends(&self, figure: &mut Figure) {
        let radius = self.cells.side * 0.42;
        figure.circle(
            self.cells.center(self.start),
            radius,
            RED.wash(END_SHADE),
        );
        figure.circle(
            self.cells.center(self.goal),
            radius,
            GREEN.wash(END_SHADE),
        );
    }

    /// Shades what a search has explored, outlines its frontier, and gives both.
    pub fn shade(&self, figure: &mut Figure, search: &Search) -> Vec<Reached> {
        let mut reached = Vec::new();
        for cell in self.cells.all() {
            let Some(cost) = search.cost_to(&self.grid, cell) else { continue };
            let is_waiting = !search.has_explored(&self.grid, cell);
            self.fill(
                figure,
                cell,
                if is_waiting { BLUE } else { BLUE.wash(0.2) },
            );
            reached.push(Reached { cell, cost, is_waiting });
        }
        reached
    }
}

/// A cell that a search has found a way to.
#[derive(Clone, Copy)]
pub struct Reached {
    /// Which it is.
    pub cell: Cell,
    /// Of the cheapest way so far.
    pub cost: u32,
    /// Whether it is still on the frontier.
    pub is_waiting: bool,
}

impl Reached {
    /// For its numbers.
    pub fn pen(&self) -> Pen {
        if self.is_waiting { BLUE } else { GREY }
    }
}
