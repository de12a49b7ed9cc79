//! What a heist's level must keep to, whether it comes from a level file or
//! from inside a replay.

use super::{Extras, Grid, Job, Jobs, OUTER_WALLS, Plan, path, wedge};
use crate::basics::limits::{count, fields, within};
use crate::basics::{Checked, FIELD, Lang, Phrase};
use crate::say;
use crate::stealth::{Area, Level, Tuning};
use macroquad::math::Vec2;
use std::cell::OnceCell;
use std::f32::consts::TAU;
use std::ops::RangeInclusive;

pub const MOST_AREAS: usize = 500;
pub const MOST_GUARDS: usize = 50;
pub const MOST_WAYPOINTS: usize = 50;
pub const MOST_LAMPS: usize = 50;
pub const MOST_TRICKS: u32 = 99;
pub const LONGEST_NAME: usize = 60;
pub const LONGEST_HINT: usize = 400;
pub const LAMP_REACHES: RangeInclusive<f32> = 10.0..=1000.0;
/// As many as the board can show.
const MOST_JOBS: usize = 12;

/// Checks places against a building.
pub struct Survey<'a> {
    level: &'a Level,
    player_radius: f32,
    grid: Grid,
    /// For each cell, a number that it shares with all that can be reached
    /// from it. A search for each leg of each route could take minutes.
    islands: OnceCell<Vec<usize>>,
}

impl<'a> Survey<'a> {
    pub fn new(level: &'a Level, tuning: &Tuning) -> Self {
        let grid = Grid::new(level, Grid::SIDE, tuning.guard_radius);
        let (player_radius, islands) = (tuning.player_radius, OnceCell::new());
        Self { level, player_radius, grid, islands }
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
            at.cmple(FIELD).all()
                && !wedge::is_wedged(at, self.player_radius, self.level)
        };
        places.any(is_free).then_some(()).ok_or(say!(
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
            self.has_room(&name(at), at, self.grid.radius())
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
            let cell = self.grid.nearest_open(at, self.level)?;
            let islands = self.islands.get_or_init(|| islands(&self.grid));
            Some(islands[self.grid.index(cell)])
        };
        path::fits(from, to, self.grid.radius(), self.level)
            || island(from).is_some_and(|it| island(to) == Some(it))
    }

    fn has_room(
        &self,
        what: &Phrase,
        at: Vec2,
        radius: f32,
    ) -> Result<(), Phrase> {
        let why = if at != at.clamp(Vec2::ZERO, FIELD) {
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

impl Checked for Job {
    fn check(&self) -> Result<(), Phrase> {
        self.tuning.check()?;
        self.extras.check()?;
        let player_speed = self.extras.run_speed;
        Tuning { player_speed, ..self.tuning }.check()?;
        check_plan(&self.plan, &self.tuning)
    }
}

impl Checked for Jobs {
    fn check(&self) -> Result<(), Phrase> {
        count("plans", self.plans.len(), 1..=MOST_JOBS)?;
        (0..self.plans.len()).try_for_each(|index| self.job(index).check())
    }
}

fn check_plan(plan: &Plan, tuning: &Tuning) -> Result<(), Phrase> {
    let Plan { level, looks, lighting, .. } = plan;
    level.check()?;
    count("walls", level.walls.len(), 0..=MOST_AREAS + OUTER_WALLS.len())?;
    count("crates", level.crates.len(), 0..=MOST_AREAS)?;
    count("routes", level.routes.len(), 0..=MOST_GUARDS)?;
    count("looks", looks.len(), level.routes.len()..=level.routes.len())?;
    count("lamps", lighting.lamps.len(), 0..=MOST_LAMPS)?;
    within("ambient", lighting.ambient, &(0.0..=1.0))?;
    within("pebbles", plan.pebbles, &(0..=MOST_TRICKS))?;
    within("knockouts", plan.knockouts, &(0..=MOST_TRICKS))?;
    for lang in [Lang::En, Lang::Es] {
        count("name", plan.name.text(lang).chars().count(), 0..=LONGEST_NAME)?;
        count("hint", plan.hint.text(lang).chars().count(), 0..=LONGEST_HINT)?;
    }
    looks
        .iter()
        .flatten()
        .try_for_each(|&look| within("looks", look, &(-TAU..=TAU)))?;

    let survey = Survey::new(level, tuning);
    survey.player_fits("start", level.start)?;
    for lamp in &lighting.lamps {
        within("reach", lamp.reach, &LAMP_REACHES)?;
        survey.lamp_fits(lamp.at)?;
    }
    level.routes.iter().try_for_each(|route| {
        count("route", route.len(), 1..=MOST_WAYPOINTS)?;
        survey.guard_walks(route).map_err(|(_, why)| why)
    })
}

impl Checked for Extras {
    fn check(&self) -> Result<(), Phrase> {
        fields!(self, 0.0..=1000.0 =>
            run_speed, step_noise, shout_noise, pebble_noise, fall_noise);
        fields!(self, 1.0..=1000.0 =>
            hand_reach, knock_reach, throw_range, throw_speed);
        fields!(self, 1.0..=36_000.0 =>
            step_ticks, shout_ticks, patience_ticks, hand_ticks, look_ticks);
        fields!(self, 0.0..=1.0 => muffle, hunch);
        fields!(self, 0.0..=TAU => knock_angle);
        Ok(())
    }
}
