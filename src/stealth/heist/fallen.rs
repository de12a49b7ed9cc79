//! Guards who have been knocked out, and what their colleagues make of it.

use super::{Extras, Hand, Job, Lighting, Noise, Sentry, alarm};
use crate::stealth::sight::{Verdict, is_clear, look, off_center};
use crate::stealth::{Level, Tuning};
use macroquad::math::Vec2;
use std::f32::consts::PI;

// #region fallen
/// The guards on the floor. Nothing ticks them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fallen(pub Vec<Sentry>);
// #endregion

impl Fallen {
    /// Which guard could be knocked out from `player`.
    // #region victim
    pub fn victim(
        sentries: &[Sentry],
        player: Vec2,
        level: &Level,
        extras: &Extras,
    ) -> Option<usize> {
        sentries.iter().position(|sentry| {
            let from_behind = PI - off_center(sentry.guard.pose, player).abs();
            sentry.is_calm()
                && sentry.pos().distance(player) < extras.knock_reach
                && from_behind <= extras.knock_angle / 2.0
                && is_clear(player, sentry.pos(), level)
        })
    }
    // #endregion

    // #region add
    /// Lays a guard on the floor, and gives the noise of the fall.
    pub fn add(&mut self, sentry: Sentry, extras: &Extras) -> Noise {
        let at = sentry.pos();
        self.0.push(sentry);
        Noise { at, reach: extras.fall_noise }
    }
    // #endregion

    /// All that guards do for each other in a tick. Gives their shouts.
    pub fn raise_alarm(
        &mut self,
        sentries: &mut Vec<Sentry>,
        lighting: &Lighting,
        job: &Job,
    ) -> Vec<Noise> {
        let Job { plan, tuning, extras } = job;
        let level = &plan.level;
        self.wake(sentries, level, extras);
        let mut shouts =
            self.discover(sentries, lighting, level, tuning, extras);
        shouts.extend(alarm::spread(sentries, level, extras));
        shouts
    }

    /// Has a guard who can see a body call the others to it. Gives
    /// their shouts.
    pub fn discover(
        &self,
        sentries: &mut [Sentry],
        lighting: &Lighting,
        level: &Level,
        tuning: &Tuning,
        extras: &Extras,
    ) -> Vec<Noise> {
        let mut shouts = Vec::new();
        // #region discover
        for body in self.0.iter().map(Sentry::pos) {
            let range = lighting.range_to(body, level, tuning);
            let finder = sentries.iter_mut().find(|sentry| {
                let eye = sentry.guard.pose;
                let width = tuning.field_of_view;
                sentry.is_free()
                    && look(eye, body, range, width, level) == Verdict::Seen
            });
            if let Some(shout) = finder.map(|finder| finder.cry(extras)) {
                alarm::summon(sentries, shout, body, level, extras);
                shouts.push(shout);
            }
        }
        // #endregion
        shouts
    }

    /// Puts back on its feet whoever a colleague has reached.
    pub fn wake(
        &mut self,
        sentries: &mut Vec<Sentry>,
        level: &Level,
        extras: &Extras,
    ) {
        // #region wake
        let is_reached = |body: &mut Sentry| {
            sentries.iter().any(|helper| {
                !helper.guard.mind.is_alert()
                    && Hand::reaches(helper.pos(), body.pos(), level, extras)
            })
        };
        let woken: Vec<_> = self.0.extract_if(.., is_reached).collect();
        for mut sentry in woken {
            sentry.send_to(sentry.pos(), extras);
            sentries.push(sentry);
        }
        // #endregion
    }
}
