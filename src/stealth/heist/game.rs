//! One attempt at a job, with every rule of the heist at work.

use super::{
    Fallen, Feet, Grid, Hand, Job, Lighting, Noise, Pebbles, Sentry, alarm,
    wedge,
};
use crate::basics::Input;
use crate::stealth::{Outcome, player};
use macroquad::math::Vec2;
use std::rc::Rc;

/// Something that the picture may want to make a fuss about.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum News {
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
}

impl Heist {
    /// Everyone in their places.
    pub fn new(job: Job) -> Self {
        let Job { plan, tuning, .. } = &job;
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
            grid: Grid::new(&plan.level, Grid::SIDE, tuning.guard_radius)
                .into(),
            job: job.into(),
        }
    }

    // #region tick
    /// Plays one tick, and tells what happened in it.
    pub fn tick(&mut self, input: &Input) -> Vec<News> {
        let mut news = Vec::new();
        if self.outcome.is_none() {
            self.outcome = self.move_player(input, &mut news).or_else(|| {
                self.play_tricks(input, &mut news);
                self.move_guards(&mut news)
            });
            news.extend(self.outcome.map(News::Ended));
            self.clock += 1;
        }
        news
    }
    // #endregion

    /// From how far away the player can be seen at this moment.
    pub fn range(&self) -> f32 {
        let Job { plan, tuning, .. } = &*self.job;
        self.lighting.range_to(self.player, &plan.level, tuning)
    }

    /// Which guard the player could knock out at this moment.
    pub fn victim(&self) -> Option<usize> {
        let Job { plan, extras, .. } = &*self.job;
        Fallen::victim(&self.sentries, self.player, &plan.level, extras)
            .filter(|_| self.knockouts > 0)
    }

    /// Which lamp the player could put out at this moment.
    pub fn lamp(&self) -> Option<usize> {
        let Job { plan, extras, .. } = &*self.job;
        self.lighting.in_reach(self.player, &plan.level, extras)
    }

    fn move_player(
        &mut self,
        input: &Input,
        news: &mut Vec<News>,
    ) -> Option<Outcome> {
        let job = Rc::clone(&self.job);
        let (level, Job { tuning, extras, .. }) = (&job.plan.level, &*job);
        let from = self.player;
        let step =
            self.feet.carry(&mut self.player, input, level, tuning, extras);
        self.player =
            wedge::step(from, self.player, tuning.player_radius, level);
        step.into_iter().for_each(|noise| self.make(noise, news));
        if !self.has_gem && player::reaches_gem(self.player, level, tuning) {
            self.has_gem = true;
            news.push(News::GemTaken);
        }
        level.exit.contains(self.player).then_some(Outcome::Escaped)
    }

    fn play_tricks(&mut self, input: &Input, news: &mut Vec<News>) {
        let job = Rc::clone(&self.job);
        let (level, Job { tuning, extras, .. }) = (&job.plan.level, &*job);
        let (victim, lamp) = (self.victim(), self.lamp());
        self.hand.tick(input, extras);
        if let Some(victim) = self.hand.takes(victim) {
            self.knockouts -= 1;
            let fall = self.fallen.add(self.sentries.remove(victim), extras);
            self.make(fall, news);
        } else if let Some(lamp) = self.hand.takes(lamp) {
            let lamp = &mut self.lighting.lamps[lamp];
            lamp.put_out(&mut self.sentries, level, tuning, extras);
        }
        if let Some(clatter) =
            self.pebbles.tick(self.player, input, level, extras)
        {
            Pebbles::lure(&mut self.sentries, clatter, level, extras);
            news.push(News::Noise(clatter));
        }
    }

    fn make(&mut self, noise: Noise, news: &mut Vec<News>) {
        for sentry in &mut self.sentries {
            sentry.listen(noise, &self.job.plan.level, &self.job.extras);
        }
        news.push(News::Noise(noise));
    }

    fn move_guards(&mut self, news: &mut Vec<News>) -> Option<Outcome> {
        let (player, range) = (self.player, self.range());
        let Self { job, grid, sentries, lighting, fallen, .. } = self;
        let (level, Job { tuning, extras, .. }) = (&job.plan.level, &**job);
        for sentry in sentries.iter_mut() {
            let was_alert = sentry.guard.mind.is_alert();
            let from = sentry.pos();
            sentry.take_short_cut(grid, level);
            // #region sentry
            let perception = sentry.perceive(player, range, level, tuning);
            let intent = sentry.think(perception, tuning, extras);
            let intent =
                sentry.keep_post(self.clock, tuning, extras).unwrap_or(intent);
            let Sentry { guard, navigator, .. } = sentry;
            let intent =
                navigator.steer(intent, guard.pose, grid, level, tuning);
            guard.pose.follow(intent, level, tuning);
            // #endregion
            guard.pose.pos =
                wedge::step(from, guard.pose.pos, tuning.guard_radius, level);
            lighting.tend(sentry, level, extras);
            self.spotted +=
                u32::from(sentry.guard.mind.is_alert() && !was_alert);
        }
        fallen.wake(sentries, level, extras);
        let found = fallen.discover(sentries, lighting, level, tuning, extras);
        let seen = alarm::spread(sentries, level, extras);
        news.extend(found.into_iter().chain(seen).map(News::Shout));
        let caught = sentries.iter().any(|s| s.catches(player, level, tuning));
        caught.then_some(Outcome::Caught)
    }
}
