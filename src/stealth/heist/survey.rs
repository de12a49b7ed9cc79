//! Whether there is room in a building for those who are put in it.

use super::{Grid, Plan, path, wedge};
use crate::basics::Phrase;
use crate::say;
use crate::stealth::{Area, Level, Tuning};
use macroquad::math::Vec2;
use std::cell::OnceCell;

/// Checks places against a building.
pub struct Survey<'a> {
    level: &'a Level,
    size: Vec2,
    player_radius: f32,
    guard_radius: f32,
    /// It is slow to make, and only a route that goes round something needs it.
    grid: OnceCell<Grid>,
    /// For each cell, a number that it shares with all that can be reached
    /// from it. A search for each leg of each route could take minutes.
    islands: OnceCell<Vec<usize>>,
}

impl<'a> Survey<'a> {
    pub fn new(plan: &'a Plan, tuning: &Tuning) -> Self {
        Self {
            level: &plan.level,
            size: plan.size,
            player_radius: tuning.player_radius,
            guard_radius: tuning.guard_radius,
            grid: OnceCell::new(),
            islands: OnceCell::new(),
        }
    }

    pub fn player_fits(&self, name: &str, at: Vec2) -> Result<(), Phrase> {
        self.has_room(&format!("{name} {at}").into(), at, self.player_radius)
    }

    pub fn exit_is_open(&self) -> Result<(), Phrase> {
        let Area { min, max } = self.level.exit;
        let along = |from: f32, to: f32| {
            (0_u16..)
                .map(move |step| from + f32::from(step))
                .take_while(move |&at| at <= to)
        };
        let mut places = along(min.y, max.y)
            .flat_map(|y| along(min.x, max.x).map(move |x| Vec2::new(x, y)));
        let is_free = |at: Vec2| {
            at.cmple(self.size).all()
                && !wedge::is_wedged(at, self.player_radius, self.level)
        };
        if places.any(is_free) {
            return Ok(());
        }
        Err(say!(
            "there is no room for the player in the exit: walls or crates cover it",
            "el jugador no cabe en la salida: la tapan paredes o cajas",
        ))
    }

    pub fn lamp_fits(&self, at: Vec2) -> Result<(), Phrase> {
        self.has_room(&say!("the lamp at {at}", "la lámpara de {at}"), at, 0.0)
    }

    /// Gives the position in the route of a waypoint that is at fault.
    pub fn guard_walks(&self, route: &[Vec2]) -> Result<(), (usize, Phrase)> {
        let name = |at| say!("the waypoint {at}", "el punto de ruta {at}");
        for (stop, &at) in route.iter().enumerate() {
            self.has_room(&name(at), at, self.guard_radius)
                .map_err(|why| (stop, why))?;
        }
        for (stop, &from) in route.iter().enumerate() {
            let next = (stop + 1) % route.len();
            if !self.connects(from, route[next]) {
                let why = say!(
                    "cannot be reached from {from}: there is no way wide enough \
                     for a guard",
                    "no se puede alcanzar desde {from}: no hay ningún paso por el \
                     que quepa un guardia",
                );
                return Err((next, name(route[next]).join(" ", &why)));
            }
        }
        Ok(())
    }

    /// Whether [`path::find`] would find a way between two free places.
    fn connects(&self, from: Vec2, to: Vec2) -> bool {
        let island = |at| {
            let grid = self.grid.get_or_init(|| {
                Grid::up_to(
                    self.size,
                    self.level,
                    Grid::SIDE,
                    self.guard_radius,
                )
            });
            let cell = grid.nearest_open(at, self.level)?;
            let islands = self.islands.get_or_init(|| islands(grid));
            Some(islands[grid.index(cell)])
        };
        path::fits(from, to, self.guard_radius, self.level)
            || island(from).is_some_and(|it| island(to) == Some(it))
    }

    fn has_room(
        &self,
        what: &Phrase,
        at: Vec2,
        radius: f32,
    ) -> Result<(), Phrase> {
        let why = if at != at.clamp(Vec2::ZERO, self.size) {
            say!("is outside the field", "está fuera del campo")
        } else if self.level.is_solid(at) {
            say!(
                "is inside a wall or a crate",
                "está dentro de una pared o de una caja"
            )
        } else if self
            .level
            .solids()
            .any(|s| s.nearest(at).distance(at) < radius)
        {
            say!(
                "is nearer than {radius} to a wall or a crate, so no body fits there",
                "está a menos de {radius} de una pared o de una caja, y ahí no cabe \
                 un cuerpo",
            )
        } else {
            return Ok(());
        };
        Err(what.join(" ", &why))
    }
}

fn islands(grid: &Grid) -> Vec<usize> {
    let mut islands = vec![0; grid.count()];
    for (number, first) in
        (1..).zip(grid.cells().filter(|&it| grid.is_open(it)))
    {
        let mut waiting = vec![first];
        while let Some(cell) = waiting.pop() {
            let island = &mut islands[grid.index(cell)];
            if *island == 0 {
                *island = number;
                waiting.extend(grid.neighbors(cell).map(|(next, _)| next));
            }
        }
    }
    islands
}
