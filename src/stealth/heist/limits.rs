//! What a heist's level must keep to, whether it comes from a level file or
//! from inside a replay.

use super::survey::Survey;
use super::{Extras, Job, JobSetup, Jobs, OUTER_WALLS, Plan};
use crate::basics::limits::{count, fields, within};
use crate::basics::{Checked, FIELD, Lang, Phrase};
use crate::say;
use crate::stealth::{Area, Tuning};
use macroquad::math::{Vec2, vec2};
use std::f32::consts::TAU;
use std::ops::RangeInclusive;

pub const LARGEST: Vec2 = vec2(1280.0, 720.0);
const MOST_AREAS: usize = 500;
const MOST_GUARDS: usize = 50;
const MOST_WAYPOINTS: usize = 50;
const MOST_LAMPS: usize = 50;
pub const MOST_TRICKS: u32 = 99;
pub const LONGEST_NAME: usize = 60;
pub const LONGEST_HINT: usize = 400;
pub const REACHES: RangeInclusive<f32> = 10.0..=1000.0;
/// The largest level file.
pub const MOST_BYTES: usize = 256 << 10;
/// As many as the board can show.
const MOST_JOBS: usize = 12;

/// What is wrong with a level, and where.
pub struct Flaw {
    /// The way to it in a level file, such as `guards.2.route.0`.
    pub place: String,
    pub why: Phrase,
}

/// Gives a check's complaint its place.
fn at(place: &str, checked: Result<(), Phrase>) -> Result<(), Flaw> {
    checked.map_err(|why| Flaw { place: place.to_owned(), why })
}

impl Plan {
    /// Beyond what any level keeps to, a reader's has a gem and an exit to reach.
    pub(super) fn check_whole(&self) -> Result<(), Flaw> {
        self.check_numbers()?;
        self.check_areas()?;
        let survey = Survey::new(self, &Tuning::CLASSIC);
        self.check_places(&survey)?;
        at("gem", survey.player_fits("gem", self.level.gem))?;
        at("exit", survey.exit_is_open())
    }

    /// Refuses a rectangle that a smaller building has cut down to nothing.
    fn check_areas(&self) -> Result<(), Flaw> {
        for (key, areas) in [
            ("walls", self.level.walls.as_slice()),
            ("crates", &self.level.crates),
            ("rugs", &self.setting.rugs),
            ("exit", &[self.level.exit]),
        ] {
            let is_gone = |area: &Area| (area.min + 1.0).cmpgt(area.max).any();
            if let Some(index) = areas.iter().position(is_gone) {
                let why = say!("{key} has no size", "{key} no tiene tamaño");
                return at(&format!("{key}.{index}"), Err(why));
            }
        }
        Ok(())
    }

    /// Refuses numbers that are out of range, and lists that are too long.
    fn check_numbers(&self) -> Result<(), Flaw> {
        let level = &self.level;
        let own_walls = level.walls.len().saturating_sub(OUTER_WALLS.len());
        for (key, found, most) in [
            ("walls", own_walls, MOST_AREAS),
            ("crates", level.crates.len(), MOST_AREAS),
            ("rugs", self.setting.rugs.len(), MOST_AREAS),
            ("guards", level.routes.len(), MOST_GUARDS),
            ("lamps", self.lighting.lamps.len(), MOST_LAMPS),
        ] {
            at(key, count(key, found, 0..=most))?;
        }
        for (key, found) in
            [("pebbles", self.pebbles), ("knockouts", self.knockouts)]
        {
            at(key, within(key, found, &(0..=MOST_TRICKS)))?;
        }
        at("light", within("light", self.lighting.ambient, &(0.0..=1.0)))?;
        at("name", short("name", &self.name, LONGEST_NAME))?;
        at("hint", short("hint", &self.hint, LONGEST_HINT))?;
        at("size", within("width", self.size.x, &(FIELD.x..=LARGEST.x)))?;
        at("size", within("height", self.size.y, &(FIELD.y..=LARGEST.y)))?;
        if let Some(ending) = &self.setting.ending {
            at("ending", short("ending", ending, LONGEST_HINT))?;
        }
        for (index, lamp) in self.lighting.lamps.iter().enumerate() {
            let reach = within("reach", lamp.reach, &REACHES);
            at(&format!("lamps.{index}.reach"), reach)?;
        }
        for (index, (route, looks)) in
            level.routes.iter().zip(&self.looks).enumerate()
        {
            let stops = count("route", route.len(), 1..=MOST_WAYPOINTS);
            at(&format!("guards.{index}.route"), stops)?;
            for (turn, look) in looks.iter().enumerate() {
                let degrees = (look.to_degrees() * 100.0).round() / 100.0;
                let angle = within("looks", degrees, &(-360.0..=360.0));
                at(&format!("guards.{index}.looks.{turn}"), angle)?;
            }
        }
        Ok(())
    }

    /// Refuses whoever, or whatever, has been put where there is no room.
    fn check_places(&self, survey: &Survey) -> Result<(), Flaw> {
        at("start", survey.player_fits("start", self.level.start))?;
        for (index, lamp) in self.lighting.lamps.iter().enumerate() {
            at(&format!("lamps.{index}.at"), survey.lamp_fits(lamp.at))?;
        }
        for (index, route) in self.level.routes.iter().enumerate() {
            if let Err((stop, why)) = survey.guard_walks(route) {
                return at(&format!("guards.{index}.route.{stop}"), Err(why));
            }
        }
        Ok(())
    }
}

fn short(key: &str, words: &Phrase, longest: usize) -> Result<(), Phrase> {
    let fits = |lang| words.text(lang).chars().count() <= longest;
    if fits(Lang::En) && fits(Lang::Es) {
        return Ok(());
    }
    Err(say!(
        "{key} must have at most {longest} characters",
        "{key} debe tener {longest} caracteres como mucho",
    ))
}

impl Checked for Job {
    fn check(&self) -> Result<(), Phrase> {
        let Self { plan, tuning, extras } = self;
        tuning.check()?;
        extras.check()?;
        Tuning { player_speed: extras.run_speed, ..*tuning }.check()?;
        plan.level.check()?;
        let guards = plan.level.routes.len();
        count("looks", plan.looks.len(), guards..=guards)?;
        plan.check_numbers().map_err(|flaw| flaw.why)?;
        let survey = Survey::new(plan, tuning);
        plan.check_places(&survey).map_err(|flaw| flaw.why)
    }
}

impl Checked for JobSetup {
    fn check(&self) -> Result<(), Phrase> {
        self.job.check()
    }
}

impl Checked for Jobs {
    fn check(&self) -> Result<(), Phrase> {
        count("plans", self.plans.len(), 1..=MOST_JOBS)?;
        for index in 0..self.plans.len() {
            self.job(index).check()?;
        }
        Ok(())
    }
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
