//! A classic guard, with what the heist adds wrapped round it.

use super::{Errand, Extras, Grid, Navigator, Noise, hunch, path};
use crate::basics::TICK;
use crate::stealth::angle::difference;
use crate::stealth::sight::is_clear;
use crate::stealth::{Guard, Intent, Level, Perception, State, Tuning};
use macroquad::math::Vec2;

/// A guard of the heist.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sentry {
    // #region wraps
    /// The guard of the classic game, whole.
    pub guard: Guard,
    /// Where it has been sent, if anywhere.
    pub errand: Option<Errand>,
    /// The ticks before it has the breath to shout again.
    pub breath: u32,
    // #endregion
    /// Its way round walls.
    pub navigator: Navigator,
    /// The angles that it looks along in turn, if it keeps a post.
    pub looks: Vec<f32>,
}

impl Sentry {
    /// A sentry at the start of a route.
    pub fn new(route: &[Vec2]) -> Self {
        Self::looking(route, &[])
    }

    /// The same, already looking along the first of `looks`.
    pub(crate) fn looking(route: &[Vec2], looks: &[f32]) -> Self {
        let mut guard = Guard::new(route);
        guard.pose.facing = looks.first().copied().unwrap_or(0.0);
        let navigator = Navigator::default();
        let looks = looks.to_vec();
        Self { guard, errand: None, breath: 0, navigator, looks }
    }

    /// Where it is.
    pub fn pos(&self) -> Vec2 {
        self.guard.pose.pos
    }

    /// Whether it suspects nothing.
    pub fn is_calm(&self) -> bool {
        self.guard.mind.state == State::Patrol && self.errand.is_none()
    }

    /// Whether it has the attention, and the breath, for something new.
    pub fn is_free(&self) -> bool {
        !self.guard.mind.is_alert() && self.errand.is_none() && self.breath == 0
    }

    // #region cry
    /// Makes a loud noise, and is out of breath for a while.
    pub fn cry(&mut self, extras: &Extras) -> Noise {
        self.breath = extras.shout_ticks;
        Noise { at: self.pos(), reach: extras.shout_noise }
    }
    // #endregion

    /// Looks towards a noise that it hears, and forgets where it was going.
    pub fn listen(&mut self, noise: Noise, level: &Level, extras: &Extras) {
        if noise.reaches(self.pos(), level, extras) {
            self.errand = None;
            hunch::suspect(&mut self.guard.mind, noise.at, extras);
        }
    }

    // #region send-to
    /// Sends it to look at a place, unless it is giving chase.
    pub fn send_to(&mut self, place: Vec2, extras: &Extras) {
        if !self.guard.mind.is_alert() {
            let patience = extras.patience_ticks;
            self.errand = Some(Errand { place, patience });
        }
    }
    // #endregion

    /// What it notices of a player who can be seen from `range`. A heist's wall
    /// may be thinner than an arm is long, so touch needs a clear line too.
    pub fn perceive(
        &self,
        player: Vec2,
        range: f32,
        level: &Level,
        tuning: &Tuning,
    ) -> Perception {
        match Perception::of(player, range, self.guard.pose, level, tuning) {
            Perception::Touch(_) if !is_clear(self.pos(), player, level) => {
                Perception::Nothing
            }
            perception => perception,
        }
    }

    /// Senses and decides, and says what its body should do.
    // #region think
    pub fn think(
        &mut self,
        perception: Perception,
        tuning: &Tuning,
        extras: &Extras,
    ) -> Intent {
        let guard = &mut self.guard;
        self.errand = match perception {
            Perception::Nothing => {
                self.errand.and_then(|errand| errand.pursue(guard, extras))
            }
            // Its own eyes come before anything that it was told.
            _ => None,
        };
        guard.mind.sense(perception, tuning);
        guard.mind.decide(perception, tuning);
        guard.intent(tuning)
    }
    // #endregion

    /// Whether it has its hands on the player.
    pub fn catches(
        &self,
        player: Vec2,
        level: &Level,
        tuning: &Tuning,
    ) -> bool {
        self.guard.catches(player, tuning)
            && is_clear(self.pos(), player, level)
    }

    /// Forgets the trail once it is calm and a path leads back to its round.
    /// Only a guard who has squeezed in where the grid does not go needs both.
    pub(crate) fn take_short_cut(&mut self, grid: &Grid, level: &Level) {
        let Guard { pose, patrol, trail, .. } = &self.guard;
        let waypoint = patrol.route[patrol.next];
        if self.is_calm()
            && !trail.crumbs.is_empty()
            && path::find(pose.pos, waypoint, grid, level).is_some()
        {
            self.guard.trail.crumbs.clear();
        }
    }

    /// What a sentry at its post does in place of the round's idle turning:
    /// it looks each of its ways in turn, by the building's clock.
    pub fn keep_post(
        &self,
        clock: u32,
        tuning: &Tuning,
        extras: &Extras,
    ) -> Option<Intent> {
        let Guard { pose, patrol, .. } = &self.guard;
        let turn = (clock / extras.look_ticks) as usize;
        let look = self.looks.get(turn.checked_rem(self.looks.len())?)?;
        let most = tuning.search_turn;
        let rate = (difference(pose.facing, *look) / TICK).clamp(-most, most);
        let is_there = self.is_calm() && pose.is_at(patrol.route[0], tuning);
        if is_there { Some(Intent::Turn(rate)) } else { None }
    }
}
