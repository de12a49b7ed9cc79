//! The limits on a setup that comes from a file, or from an edit.
//!
//! Not part of the rules: it only checks what they are given.

use super::{Area, Level, Setup, Tuning};
use crate::basics::limits::{count, fields, within};
use crate::basics::{Checked, Phrase, TICK};
use crate::say;
use macroquad::math::Vec2;
use std::f32::consts::TAU;

const MOST_AREAS: usize = 1000;
const MOST_GUARDS: usize = 100;
const MOST_WAYPOINTS: usize = 1000;
const FARTHEST: f32 = 10_000.0;

impl Checked for Setup {
    fn check(&self) -> Result<(), Phrase> {
        self.tuning.check()?;
        self.level.check()
    }
}

impl Checked for Tuning {
    fn check(&self) -> Result<(), Phrase> {
        // A stride as long as the body's radius could end inside a wall.
        let speeds = |radius: f32| 0.0..=(radius / TICK - 1.0).floor();
        let lengths = 1.0..=FARTHEST;
        let rates = 0.0..=1000.0;
        fields!(self, 1.0..=100.0 => player_radius, guard_radius);
        fields!(self, speeds(self.player_radius) => player_speed);
        fields!(self, speeds(self.guard_radius) =>
            patrol_speed, suspicious_speed, alert_speed);
        fields!(self, lengths =>
            reach, view_range, shadow_range, gem_reach, arrival, crumb_spacing);
        fields!(self, rates =>
            turn_rate, pause_turn, search_turn, fill, fill_when_close, drain);
        fields!(self, 0.0..=TAU => field_of_view);
        fields!(self, 0.0..=1.0 => doubt, after_chase);
        fields!(self, 1.0..=1000.0 => cone_slices);
        fields!(self, 0.0..=36_000.0 => pause_ticks, chase_ticks);
        Ok(())
    }
}

impl Checked for Level {
    fn check(&self) -> Result<(), Phrase> {
        for (name, areas) in [
            ("walls", self.walls.as_slice()),
            ("crates", &self.crates),
            ("shadows", &self.shadows),
            ("exit", &[self.exit]),
        ] {
            count(name, areas.len(), 0..=MOST_AREAS)?;
            areas.iter().try_for_each(|area| check_area(name, area))?;
        }
        count("routes", self.routes.len(), 0..=MOST_GUARDS)?;
        for (index, route) in self.routes.iter().enumerate() {
            let name = format!("routes[{index}]");
            count(&name, route.len(), 1..=MOST_WAYPOINTS)?;
            route.iter().try_for_each(|&at| self.check_open(&name, at))?;
        }
        self.check_open("start", self.start)?;
        self.check_open("gem", self.gem)
    }
}

impl Level {
    fn check_open(&self, name: &str, point: Vec2) -> Result<(), Phrase> {
        check_point(name, point)?;
        if self.is_solid(point) {
            return Err(say!(
                "{name}: {point} is inside a wall or a crate",
                "{name}: {point} está dentro de una pared o de una caja",
            ));
        }
        Ok(())
    }
}

fn check_area(name: &str, &Area { min, max }: &Area) -> Result<(), Phrase> {
    check_point(name, min)?;
    check_point(name, max)?;
    if min.x > max.x || min.y > max.y {
        return Err(say!(
            "{name}: the area from {min} to {max} has a negative size",
            "{name}: el área de {min} a {max} tiene un tamaño negativo",
        ));
    }
    Ok(())
}

fn check_point(name: &str, point: Vec2) -> Result<(), Phrase> {
    within(name, point.x, &(-FARTHEST..=FARTHEST))?;
    within(name, point.y, &(-FARTHEST..=FARTHEST))
}
