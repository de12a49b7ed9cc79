//! A noise in a place where the player is not.

use super::{Extras, Hand, Noise, Sentry};
use crate::basics::{Button, Input, TICK};
use crate::stealth::Level;
use crate::stealth::ray::Ray;
use macroquad::math::Vec2;

/// How far short of a wall a pebble drops. On the wall's very face, every ray
/// from it would start inside the wall, and nobody would hear it.
const REBOUND: f32 = 6.0;

/// Every pebble in the building.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pebbles {
    /// How many the player carries.
    pub pocket: u32,
    /// The one that is in the air.
    pub flying: Option<Flight>,
    /// Where those on the floor are.
    pub lying: Vec<Vec2>,
    /// The way that the player last walked, which is where the key throws.
    pub aim: Vec2,
}

/// A pebble in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// Where it was thrown from.
    pub from: Vec2,
    /// Where it is.
    pub at: Vec2,
    /// Where it will land.
    pub to: Vec2,
}

impl Pebbles {
    /// All of them in the pocket.
    pub fn new(pocket: u32) -> Self {
        Self { pocket, flying: None, lying: Vec::new(), aim: Vec2::X }
    }

    // #region landing
    /// Where a pebble lands that is thrown from one point at another.
    pub fn landing(
        from: Vec2,
        at: Vec2,
        level: &Level,
        extras: &Extras,
    ) -> Vec2 {
        let wanted = from.distance(at).min(extras.throw_range);
        let direction = (at - from).normalize_or_zero();
        let free =
            Ray { origin: from, direction }.cast(level, wanted + REBOUND);
        from + direction * (free - REBOUND).max(0.0)
    }
    // #endregion

    /// What the key would throw at, from `player`.
    pub fn ahead(&self, player: Vec2, extras: &Extras) -> Vec2 {
        player + self.aim * extras.throw_range
    }

    /// Throws, flies and picks up. Gives the clatter of a pebble that lands.
    pub fn tick(
        &mut self,
        player: Vec2,
        input: &Input,
        level: &Level,
        extras: &Extras,
    ) -> Option<Noise> {
        self.aim = input.direction().normalize_or(self.aim);
        let target = match input.pressed {
            Some(Button::Throw) => Some(self.ahead(player, extras)),
            _ => input.click(),
        };
        if let Some(target) = target
            && self.pocket > 0
            && self.flying.is_none()
        {
            let to = Self::landing(player, target, level, extras);
            self.pocket -= 1;
            self.flying = Some(Flight { from: player, at: player, to });
        }
        let is_near = |at: &mut Vec2| Hand::reaches(player, *at, level, extras);
        self.pocket += self.lying.extract_if(.., is_near).count() as u32;
        self.fly(extras)
    }

    // #region fly
    fn fly(&mut self, extras: &Extras) -> Option<Noise> {
        let Flight { at, to, .. } = self.flying.as_mut()?;
        *at = at.move_towards(*to, extras.throw_speed * TICK);
        let landed = self.flying.take_if(|flight| flight.at == flight.to)?;
        self.lying.push(landed.at);
        Some(Noise { at: landed.at, reach: extras.pebble_noise })
    }
    // #endregion

    /// Sends the nearest guard who hears a noise to it, and no other.
    // #region lure
    pub fn lure(
        sentries: &mut [Sentry],
        noise: Noise,
        level: &Level,
        extras: &Extras,
    ) {
        let distance = |sentry: &Sentry| sentry.pos().distance(noise.at);
        let nearest = sentries
            .iter_mut()
            .filter(|sentry| !sentry.guard.mind.is_alert())
            .filter(|sentry| noise.reaches(sentry.pos(), level, extras))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(sentry) = nearest {
            sentry.send_to(noise.at, extras);
        }
    }
    // #endregion
}
