//! All that can be known about a level by watching it.

use crate::basics::{FIELD, Input};
use crate::stealth::heist::{Heist, Job, Lighting, wedge};
use crate::stealth::{Game, Perception, Pose, Setup, sight};
use macroquad::math::Vec2;

/// Far enough from any building to be neither seen nor felt.
const NOWHERE: Vec2 = Vec2::splat(-1e6);

/// A level, with a timetable of its guards for as long as nothing disturbs them.
#[derive(Clone, Debug, PartialEq)]
pub struct Stakeout {
    /// The level and the tuning.
    pub setup: Setup,
    /// The level's width and height.
    pub(super) size: Vec2,
    /// A heist's lamps. The classic game has its shadows instead.
    lighting: Option<Lighting>,
    /// For each tick, where each guard is as that tick begins.
    timetable: Vec<Vec<Pose>>,
}

impl Stakeout {
    // #region classic
    /// Watches the classic game for some ticks, with the player far away.
    pub fn classic(setup: Setup, ticks: u32) -> Self {
        let mut game = Game { player: NOWHERE, ..Game::new(setup.clone()) };
        let watch = |_| {
            let poses = game.guards.iter().map(|guard| guard.pose).collect();
            game.tick(Vec2::ZERO);
            poses
        };
        let timetable = (0..=ticks).map(watch).collect();
        Self { setup, size: FIELD, lighting: None, timetable }
    }
    // #endregion

    /// The same for a heist.
    pub fn heist(job: Job, ticks: u32) -> Self {
        Self::from_here(Heist::new(job), ticks)
    }

    /// The same for an attempt that is under way, with the lamps as they are now.
    pub fn from_here(mut heist: Heist, ticks: u32) -> Self {
        let mut level = heist.job.plan.level.clone();
        level.start = heist.player;
        let setup = Setup { level, tuning: heist.job.tuning };
        let lighting = heist.lighting.clone();
        heist.player = NOWHERE;
        let watch = |_| {
            let poses = heist.sentries.iter().map(|s| s.guard.pose).collect();
            heist.tick(&Input::default());
            poses
        };
        let timetable = (0..=ticks).map(watch).collect();
        let size = heist.job.plan.size;
        Self { setup, size, lighting: Some(lighting), timetable }
    }

    /// The last tick that was watched.
    pub fn ticks(&self) -> u32 {
        self.timetable.len() as u32 - 1
    }

    /// Where the guards are as a tick begins.
    pub fn guards_at(&self, tick: u32) -> &[Pose] {
        &self.timetable[tick as usize]
    }

    // #region is-safe
    /// Whether a player at `pos` during a tick would go unnoticed.
    pub fn is_safe(&self, pos: Vec2, tick: u32) -> bool {
        let Setup { level, tuning } = &self.setup;
        let is_unnoticed = |range| {
            self.guards_at(tick).iter().all(|&eye| {
                Perception::of(pos, range, eye, level, tuning)
                    == Perception::Nothing
            })
        };
        // Light is slow to work out, and matters only inside a cone.
        is_unnoticed(tuning.view_range.max(tuning.shadow_range))
            || is_unnoticed(self.range_to(pos))
    }
    // #endregion

    /// Whether the game would take back a step to `pos`. Only a heist does.
    pub(super) fn is_wedged(&self, pos: Vec2) -> bool {
        let Setup { level, tuning } = &self.setup;
        self.lighting.is_some()
            && wedge::is_wedged(pos, tuning.player_radius, level)
    }

    fn range_to(&self, pos: Vec2) -> f32 {
        let Setup { level, tuning } = &self.setup;
        match &self.lighting {
            Some(lighting) => lighting.range_to(pos, level, tuning),
            None => sight::range_to(pos, level, tuning),
        }
    }
}
