//! A whole heist, from the floor up.

use super::light::glow;
use super::{
    Rings, draw_aim, draw_fallen, draw_gloom, draw_lamp, draw_pebbles,
    draw_sentries, draw_thief, draw_tip, draw_views, eyes,
};
use crate::basics::say;
use crate::stealth::angle::heading;
use crate::stealth::heist::visibility::outline;
use crate::stealth::heist::{Event, Heist, Job, Lamp, Noise, Pebbles};
use crate::stealth::view::palette::{EXIT, GEM, GUARD, PLAYER};
use crate::stealth::view::{draw_exit, draw_gem, draw_solids};
use crate::stealth::{Area, Level, Outcome, Pose};
use crate::ui::Frame;
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};
use std::fmt;
use std::rc::Rc;

/// The size of a ring that marks a moment, and is no noise.
const FUSS: f32 = 40.0;

/// What the picture keeps from one tick to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenery {
    glows: Glows,
    rings: Rings,
}

/// Each lamp's light. Neither lamps nor walls ever move, so it is made once.
#[derive(Clone)]
struct Glows(Rc<[Vec<Mesh>]>);

/// They follow from the level, and so add nothing to a game's state.
impl PartialEq for Glows {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Glows {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Glows")
    }
}

/// The level with only the solids that could stop a ray from an eye.
fn in_view(eye: Pose, range: f32, width: f32, level: &Level) -> Level {
    let ahead = heading(eye.facing);
    let is_near = |solid: &&Area| {
        let middle = (solid.min + solid.max) / 2.0;
        let reach = ahead.abs().dot(solid.max - middle);
        let is_behind = ahead.dot(middle - eye.pos) + reach < 0.0;
        solid.nearest(eye.pos).distance(eye.pos) <= range
            && !(is_behind && width < PI)
    };
    Level {
        walls: level.solids().filter(is_near).copied().collect(),
        crates: Vec::new(),
        shadows: Vec::new(),
        routes: Vec::new(),
        ..*level
    }
}

impl Scenery {
    pub fn new(heist: &Heist) -> Self {
        let glow_of = |lamp: &Lamp| {
            let eye = Pose { pos: lamp.at, facing: 0.0 };
            glow(lamp, &outline(eye, lamp.reach, TAU, &heist.job.plan.level))
        };
        let glows = Glows(heist.lighting.lamps.iter().map(glow_of).collect());
        Self { glows, rings: Rings::default() }
    }

    pub fn tick(&mut self) {
        self.rings.tick();
    }

    pub fn hear(&mut self, events: &[Event], heist: &Heist) {
        let fuss = Noise { at: heist.player, reach: FUSS };
        for event in events {
            let (noise, color) = match *event {
                Event::Noise(noise) => (noise, PLAYER),
                Event::Shout(noise) => (noise, GUARD),
                Event::GemTaken => (fuss, GEM),
                Event::Ended(Outcome::Escaped) => (fuss, EXIT),
                Event::Ended(Outcome::Caught) => (fuss, GUARD),
            };
            self.rings.add(
                noise,
                color,
                &heist.job.plan.level,
                &heist.job.extras,
            );
        }
    }

    pub fn draw(&self, heist: &Heist, before: &Heist, frame: &Frame) {
        let level = &heist.job.plan.level;
        let Job { tuning, .. } = &*heist.job;
        let eyes = eyes(&heist.sentries, &before.sentries, frame);
        draw_gloom(heist.lighting.ambient);
        for (lamp, meshes) in heist.lighting.lamps.iter().zip(&*self.glows.0) {
            for mesh in meshes.iter().filter(|_| lamp.lit) {
                draw_mesh(mesh);
            }
        }
        let width = tuning.field_of_view;
        let ends = |eye, range| {
            outline(eye, range, width, &in_view(eye, range, width, level))
        };
        draw_views(&eyes, heist.range(), tuning, ends);
        self.rings.draw(frame);
        draw_solids(level);
        draw_exit(level, frame);
        for lamp in &heist.lighting.lamps {
            draw_lamp(lamp);
        }
        if !heist.has_gem {
            draw_gem(level.gem, 1.0);
        }
        draw_fallen(&heist.fallen, tuning, frame);
        draw_pebbles(&heist.pebbles, &before.pebbles, frame);
        let light = heist.lighting.at(heist.player, level);
        draw_thief(heist.player, before.player, light, tuning, frame);
        draw_sentries(&heist.sentries, &eyes, tuning, frame);
        let Heist { player, pebbles, job, .. } = heist;
        if heist.outcome.is_none() && pebbles.pocket > 0 {
            let ahead = pebbles.ahead(*player, &job.extras);
            draw_aim(Pebbles::landing(*player, ahead, level, &job.extras));
        }
    }
}

/// What the key for acting would do, if it were pressed now.
pub fn draw_offer(heist: &Heist, frame: &Frame) {
    let player = heist.player;
    if let Some(victim) = heist.victim() {
        let at = heist.sentries[victim].pos();
        draw_tip(say("E: knock out", "E: noquear"), at, player, frame);
    } else if let Some(lamp) = heist.lamp() {
        let at = heist.lighting.lamps[lamp].at;
        draw_tip(say("E: put out", "E: apagar"), at, player, frame);
    }
}
