//! One attempt at a job, with every rule of the heist at work.

use super::{
    Fallen, Feet, Grid, Hand, Job, Lighting, Noise, Pebbles, Sentry, crowd,
    wedge,
};
use crate::basics::{Edition, Input};
use crate::stealth::{Outcome, player};
use macroquad::math::Vec2;
use std::rc::Rc;

/// Something that the picture may want to make a fuss about.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The player made a noise: a footfall, a pebble or a falling guard.
    Noise(Noise),
    /// A guard shouted.
    Shout(Noise),
    /// The player took the gem.
    GemTaken,
    /// The attempt is over.
    Ended(Outcome),
}

/// Everything that changes during an attempt, and the job that does not.
#[derive(Clone, Debug, PartialEq)]
pub struct Heist {
    /// The level and the numbers.
    pub job: Rc<Job>,
    /// The ticks since it began.
    pub clock: u32,
    /// The centre of the player's body.
    pub player: Vec2,
    /// The guards who are on their feet.
    pub sentries: Vec<Sentry>,
    /// Those who are not.
    pub fallen: Fallen,
    /// The lamps as they are now.
    pub lighting: Lighting,
    /// The pebbles.
    pub pebbles: Pebbles,
    /// How many more times the player may knock a guard out.
    pub knockouts: u32,
    /// Whether the player has the gem.
    pub has_gem: bool,
    /// How many times a guard has turned alert.
    pub spotted: u32,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
    feet: Feet,
    hand: Hand,
    grid: Rc<Grid>,
    /// In the first, guards walk through each other.
    edition: Edition,
}

impl Heist {
    /// Everyone in their places.
    pub fn new(job: Job) -> Self {
        Self::in_edition(job, Edition::default())
    }

    pub(super) fn in_edition(job: Job, edition: Edition) -> Self {
        let Job { plan, tuning, .. } = &job;
        let radius = tuning.guard_radius;
        Self {
            clock: 0,
            player: plan.level.start,
            sentries: plan.sentries(),
            fallen: Fallen::default(),
            lighting: plan.lighting.clone(),
            pebbles: Pebbles::new(plan.pebbles),
            knockouts: plan.knockouts,
            has_gem: false,
            spotted: 0,
            outcome: None,
            feet: Feet::default(),
            hand: Hand::default(),
            grid: Grid::up_to(plan.size, &plan.level, Grid::SIDE, radius)
                .into(),
            job: job.into(),
            edition,
        }
    }

    // #region tick
    /// Plays one tick, and tells what happened in it.
    pub fn tick(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        if self.outcome.is_some() {
            return events;
        }
        self.outcome = self.move_player(input, &mut events);
        if self.outcome.is_none() {
            self.play_tricks(input, &mut events);
            self.outcome = self.move_guards(&mut events);
        }
        if let Some(outcome) = self.outcome {
            events.push(Event::Ended(outcome));
        }
        self.clock += 1;
        events
    }
    // #endregion

    /// From how far away the player can be seen at this moment.
    pub fn range(&self) -> f32 {
        let Job { plan, tuning, .. } = &*self.job;
        self.lighting.range_to(self.player, &plan.level, tuning)
    }

    /// Which guard the player could knock out at this moment.
    pub fn victim(&self) -> Option<usize> {
        if self.knockouts == 0 {
            return None;
        }
        let Job { plan, extras, .. } = &*self.job;
        Fallen::victim(&self.sentries, self.player, &plan.level, extras)
    }

    /// Which lamp the player could put out at this moment.
    pub fn lamp(&self) -> Option<usize> {
        let Job { plan, extras, .. } = &*self.job;
        self.lighting.in_reach(self.player, &plan.level, extras)
    }

    fn move_player(
        &mut self,
        input: &Input,
        events: &mut Vec<Event>,
    ) -> Option<Outcome> {
        let Job { plan, tuning, extras } = &*Rc::clone(&self.job);
        let level = &plan.level;
        let mut to = self.player;
        let footstep = self.feet.carry(&mut to, input, level, tuning, extras);
        self.player = wedge::step(self.player, to, tuning.player_radius, level);
        if let Some(noise) = footstep {
            self.make_noise(noise, events);
        }
        if !self.has_gem && player::reaches_gem(self.player, level, tuning) {
            self.has_gem = true;
            events.push(Event::GemTaken);
        }
        let is_out = level.exit.contains(self.player);
        if is_out { Some(Outcome::Escaped) } else { None }
    }

    fn play_tricks(&mut self, input: &Input, events: &mut Vec<Event>) {
        let Job { plan, tuning, extras } = &*Rc::clone(&self.job);
        let level = &plan.level;
        self.hand.tick(input, extras);
        if let Some(victim) = self.hand.takes(self.victim()) {
            self.knockouts -= 1;
            let fall = self.fallen.add(self.sentries.remove(victim), extras);
            self.make_noise(fall, events);
        } else if let Some(lamp) = self.hand.takes(self.lamp()) {
            let lamp = &mut self.lighting.lamps[lamp];
            lamp.put_out(&mut self.sentries, level, tuning, extras);
        }
        let landing = self.pebbles.tick(self.player, input, level, extras);
        if let Some(clatter) = landing {
            Pebbles::lure(&mut self.sentries, clatter, level, extras);
            events.push(Event::Noise(clatter));
        }
    }

    fn make_noise(&mut self, noise: Noise, events: &mut Vec<Event>) {
        for sentry in &mut self.sentries {
            sentry.listen(noise, &self.job.plan.level, &self.job.extras);
        }
        events.push(Event::Noise(noise));
    }

    fn move_guards(&mut self, events: &mut Vec<Event>) -> Option<Outcome> {
        let range = self.range();
        let Self { job, grid, sentries, lighting, player, .. } = self;
        let level = &job.plan.level;
        for sentry in sentries.iter_mut() {
            let was_alert = sentry.guard.mind.is_alert();
            sentry.take_short_cut(grid, level);
            let intent = sentry.intend(*player, range, self.clock, job);
            sentry.walk(intent, grid, job);
            lighting.tend(sentry, level, &job.extras);
            if sentry.guard.mind.is_alert() && !was_alert {
                self.spotted += 1;
            }
        }
        if self.edition != Edition::First {
            // The player and the solver count on a calm guard's timetable.
            let is_stirred = |sentry: &Sentry| !sentry.is_calm();
            crowd::make_way(sentries, is_stirred, level, &job.tuning);
        }
        for shout in self.fallen.raise_alarm(sentries, lighting, job) {
            events.push(Event::Shout(shout));
        }
        let catches = |it: &Sentry| it.catches(*player, level, &job.tuning);
        if sentries.iter().any(catches) { Some(Outcome::Caught) } else { None }
    }
}
