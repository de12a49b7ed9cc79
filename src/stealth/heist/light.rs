//! Lamps, the light that they give, and what it does to a guard's sight.

use super::{Extras, Hand, Sentry};
use crate::stealth::sight::{Verdict, is_clear, look};
use crate::stealth::{Level, Pose, Tuning};
use macroquad::math::Vec2;
use serde::{Deserialize, Serialize};

/// A lamp. Bodies, sight and sound all pass through it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
// #region lamp
pub struct Lamp {
    /// Where it stands.
    pub at: Vec2,
    /// The distance at which its light has faded to nothing.
    pub reach: f32,
    /// Whether it is burning.
    pub lit: bool,
}
// #endregion

impl Lamp {
    // #region falloff
    /// The light at some distance, with nothing in the way: from 1 to 0.
    pub fn falloff(&self, distance: f32) -> f32 {
        let share = distance / self.reach;
        (1.0 - share * share).max(0.0)
    }
    // #endregion

    // #region shine
    /// The light that it throws on a point.
    pub fn shine(&self, point: Vec2, level: &Level) -> f32 {
        let light = self.falloff(self.at.distance(point));
        let arrives =
            self.lit && light > 0.0 && is_clear(self.at, point, level);
        if arrives { light } else { 0.0 }
    }
    // #endregion

    // #region is-noticed
    /// Whether a guard is standing in its light, or has it in view.
    pub fn is_noticed(
        &self,
        eye: Pose,
        level: &Level,
        tuning: &Tuning,
    ) -> bool {
        let Tuning { view_range, field_of_view, .. } = *tuning;
        let verdict = look(eye, self.at, view_range, field_of_view, level);
        verdict == Verdict::Seen || self.shine(eye.pos, level) > 0.0
    }
    // #endregion

    /// Puts it out. Whoever notices comes to see why.
    // #region put-out
    pub fn put_out(
        &mut self,
        sentries: &mut [Sentry],
        level: &Level,
        tuning: &Tuning,
        extras: &Extras,
    ) {
        for sentry in sentries {
            if self.is_noticed(sentry.guard.pose, level, tuning) {
                sentry.send_to(self.at, extras);
            }
        }
        self.lit = false;
    }
    // #endregion
}

/// All the light in a building.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lighting {
    /// The light that is everywhere, lamps or no lamps: from 0 to 1.
    pub ambient: f32,
    /// The lamps.
    pub lamps: Vec<Lamp>,
}

impl Lighting {
    // #region at
    /// How bright a point is, from 0 to 1.
    pub fn at(&self, point: Vec2, level: &Level) -> f32 {
        let shines = self.lamps.iter().map(|lamp| lamp.shine(point, level));
        1.0 - shines
            .fold(1.0 - self.ambient, |dark, light| dark * (1.0 - light))
    }
    // #endregion

    // #region range-to
    /// From how far away something standing at `target` can be seen.
    pub fn range_to(
        &self,
        target: Vec2,
        level: &Level,
        tuning: &Tuning,
    ) -> f32 {
        let Tuning { shadow_range, view_range, .. } = *tuning;
        shadow_range + (view_range - shadow_range) * self.at(target, level)
    }
    // #endregion

    /// Which burning lamp a hand at `pos` can put out.
    pub fn in_reach(
        &self,
        pos: Vec2,
        level: &Level,
        extras: &Extras,
    ) -> Option<usize> {
        let near = |at| Hand::reaches(pos, at, level, extras);
        self.lamps.iter().position(|lamp| lamp.lit && near(lamp.at))
    }

    // #region tend
    /// Has a guard light any lamp within reach, unless it is giving chase.
    pub fn tend(&mut self, sentry: &Sentry, level: &Level, extras: &Extras) {
        for lamp in &mut self.lamps {
            lamp.lit |= !sentry.guard.mind.is_alert()
                && Hand::reaches(sentry.pos(), lamp.at, level, extras);
        }
    }
    // #endregion
}
