//! A guard who sees the player tells the others.

use super::{Extras, Noise, Sentry};
use crate::stealth::{Level, State};
use macroquad::math::Vec2;

// #region shout
/// The shout of a sentry who can see the player now, and has the breath.
pub fn shout(sentry: &mut Sentry, extras: &Extras) -> Option<Noise> {
    sentry.breath = sentry.breath.saturating_sub(1);
    let is_witness = sentry.guard.mind.state == State::Alert { unseen: 0 };
    if is_witness && sentry.breath == 0 {
        Some(sentry.cry(extras))
    } else {
        None
    }
}
// #endregion

// #region summon
/// Sends whoever hears a shout to the place that it is about.
pub fn summon(
    sentries: &mut [Sentry],
    shout: Noise,
    place: Vec2,
    level: &Level,
    extras: &Extras,
) {
    for sentry in sentries {
        if shout.reaches(sentry.pos(), level, extras) {
            sentry.send_to(place, extras);
        }
    }
}
// #endregion

/// One tick of the alarm. Gives the shouts that were made in it.
// #region spread
pub fn spread(
    sentries: &mut [Sentry],
    level: &Level,
    extras: &Extras,
) -> Vec<Noise> {
    let mut shouts = Vec::new();
    for index in 0..sentries.len() {
        if let Some(noise) = shout(&mut sentries[index], extras) {
            let place = sentries[index].guard.mind.last_seen;
            summon(sentries, noise, place, level, extras);
            shouts.push(noise);
        }
    }
    shouts
}
// #endregion
