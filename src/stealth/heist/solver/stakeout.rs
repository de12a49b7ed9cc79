//! All that can be known about a level by watching it.

use super::nearby::Nearby;
use crate::basics::{FIELD, Input};
use crate::stealth::angle::heading;
use crate::stealth::heist::{Heist, Job, Lighting, wedge};
use crate::stealth::{Game, Level, Perception, Pose, Setup, sight};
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
    /// The same guards' facings, as vectors.
    headings: Vec<Vec<Vec2>>,
    /// The cosine of an angle a little wider than half a cone.
    widest: f32,
    nearby: Nearby,
}

/// A stakeout of a heist that is still being made, a tick at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    heist: Heist,
    /// What has been seen so far.
    pub stakeout: Stakeout,
}

impl Watch {
    /// Begins with an attempt as it stands, and takes its player away.
    pub fn new(mut heist: Heist) -> Self {
        let Job { plan, tuning, .. } = &*heist.job;
        let level = Level { start: heist.player, ..plan.level.clone() };
        let setup = Setup { level, tuning: *tuning };
        let lighting = Some(heist.lighting.clone());
        let stakeout = Stakeout::of(setup, plan.size, lighting);
        heist.player = NOWHERE;
        let mut watch = Self { heist, stakeout };
        watch.step();
        watch
    }

    /// Watches one more tick.
    pub fn step(&mut self) {
        let poses = self.heist.sentries.iter().map(|it| it.guard.pose);
        self.stakeout.note(poses.collect());
        self.heist.tick(&Input::default());
    }
}

impl Stakeout {
    // #region classic
    /// Watches the classic game for some ticks, with the player far away.
    pub fn classic(setup: Setup, ticks: u32) -> Self {
        let mut game = Game { player: NOWHERE, ..Game::new(setup.clone()) };
        let mut stakeout = Self::of(setup, FIELD, None);
        for _ in 0..=ticks {
            stakeout.note(game.guards.iter().map(|it| it.pose).collect());
            game.tick(Vec2::ZERO);
        }
        stakeout
    }
    // #endregion

    /// The same for a heist.
    pub fn heist(job: Job, ticks: u32) -> Self {
        Self::from_here(Heist::new(job), ticks)
    }

    /// The same for an attempt that is under way, with the lamps as they are now.
    pub fn from_here(heist: Heist, ticks: u32) -> Self {
        let mut watch = Watch::new(heist);
        for _ in 0..ticks {
            watch.step();
        }
        watch.stakeout
    }

    fn of(setup: Setup, size: Vec2, lighting: Option<Lighting>) -> Self {
        let half_a_cone = setup.tuning.field_of_view / 2.0;
        Self {
            size,
            lighting,
            timetable: Vec::new(),
            headings: Vec::new(),
            widest: heading(half_a_cone).x - 0.01,
            nearby: Nearby::new(&setup, size),
            setup,
        }
    }

    fn note(&mut self, poses: Vec<Pose>) {
        self.headings.push(poses.iter().map(|it| heading(it.facing)).collect());
        self.timetable.push(poses);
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
        // The cheapest answer first. Light is the slowest to work out.
        self.is_out_of_cones(pos, tick)
            || is_unnoticed(tuning.view_range.max(tuning.shadow_range))
            || is_unnoticed(self.range_to(pos))
    }
    // #endregion

    /// Most places are nowhere near being noticed, and that needs no angle.
    fn is_out_of_cones(&self, pos: Vec2, tick: u32) -> bool {
        let tuning = &self.setup.tuning;
        let range = tuning.view_range.max(tuning.shadow_range);
        let headings = &self.headings[tick as usize];
        self.guards_at(tick).iter().zip(headings).all(|(eye, ahead)| {
            let way = pos - eye.pos;
            let distance = way.length();
            let is_aside = way.dot(*ahead) < self.widest * distance;
            distance > tuning.reach && (distance > range || is_aside)
        })
    }

    /// The level, less the solids that a step from `pos` could not touch.
    pub(super) fn level_near(&self, pos: Vec2) -> &Level {
        self.nearby.at(pos)
    }

    /// Whether the game would take back a step to `pos`. Only a heist does.
    pub(super) fn is_wedged(&self, pos: Vec2) -> bool {
        let radius = self.setup.tuning.player_radius;
        self.lighting.is_some()
            && wedge::is_wedged(pos, radius, self.level_near(pos))
    }

    fn range_to(&self, pos: Vec2) -> f32 {
        let Setup { level, tuning } = &self.setup;
        match &self.lighting {
            Some(lighting) => lighting.range_to(pos, level, tuning),
            None => sight::range_to(pos, level, tuning),
        }
    }
}
