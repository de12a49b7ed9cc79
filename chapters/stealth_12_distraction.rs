// Move the guards with pebbles, knock one out, and see who finds him.

use games_inside_out::lab::{Knob, angle, slider, switch};
use games_inside_out::shell::shapes::arc;
use games_inside_out::shell::{
    self, Button, Edition, Frame, Input, Phrase, Program, Upright, say,
};
use games_inside_out::stealth::cone::fan;
use games_inside_out::stealth::heist::view::{self, Rings};
use games_inside_out::stealth::heist::{
    Extras, Fallen, Hand, Job, JobSetup, Lighting, Noise, Pebbles, Plan,
    Sentry, crowd,
};
use games_inside_out::stealth::view::palette::{GUARD, PLAYER};
use games_inside_out::stealth::view::{
    CAUGHT, ESCAPED, draw_exit, draw_solids,
};
use games_inside_out::stealth::{Pose, State, player};
use macroquad::prelude::*;
use std::f32::consts::PI;

/// The classic building by moonlight, with its first guard at a post.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Doorway(JobSetup);

impl Default for Doorway {
    fn default() -> Self {
        let mut job = Job::default();
        job.plan.lighting = Lighting { ambient: 0.8, lamps: Vec::new() };
        job.plan.level.routes[0] = vec![vec2(150.0, 171.0)];
        job.plan.level.routes[1] = vec![vec2(205.0, 40.0), vec2(205.0, 320.0)];
        job.plan.looks[0] = vec![0.0];
        Self(job.into())
    }
}

impl shell::Checked for Doorway {
    fn check(&self) -> Result<(), Phrase> {
        self.0.check()
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Tricks {
    job: Job,
    edition: Edition,
    player: Vec2,
    hand: Hand,
    pebbles: Pebbles,
    sentries: Vec<Sentry>,
    fallen: Fallen,
    rings: Rings,
    bodies_are_found: bool,
}

#[allow(dead_code, reason = "the answer to the chapter's exercise")]
// #region answer
/// Where a guard goes who has heard this many pebbles before this one.
fn wise_to_it(heard: u32, clatter: Noise, thrown_from: Vec2) -> Vec2 {
    if heard < 2 { clatter.at } else { thrown_from }
}
// #endregion

impl Tricks {
    fn ending(&self) -> Option<Phrase> {
        let Job { plan, tuning, .. } = &self.job;
        let catches =
            |it: &Sentry| it.catches(self.player, &plan.level, tuning);
        if plan.level.exit.contains(self.player) {
            Some(ESCAPED)
        } else if self.sentries.iter().any(catches) {
            Some(CAUGHT)
        } else {
            None
        }
    }

    fn play_tricks(&mut self, input: &Input) {
        let Self { job, player, sentries, fallen, rings, .. } = self;
        let level = &job.plan.level;
        let extras = &job.extras;
        if let Some(clatter) = self.pebbles.tick(*player, input, level, extras)
        {
            Pebbles::lure(sentries, clatter, level, extras);
            rings.add(clatter, PLAYER, level, extras);
        }
        self.hand.tick(input, extras);
        // #region knock-out
        let victim = Fallen::victim(sentries, *player, level, extras);
        if let Some(index) = self.hand.takes(victim) {
            let fall = fallen.add(sentries.remove(index), extras);
            for sentry in sentries.iter_mut() {
                sentry.listen(fall, level, extras);
            }
            rings.add(fall, PLAYER, level, extras);
        }
        // #endregion
    }

    fn move_guards(&mut self) {
        let Self { job, player, sentries, fallen, rings, .. } = self;
        let Plan { level, lighting, .. } = &job.plan;
        let range = lighting.range_to(*player, level, &job.tuning);
        for sentry in sentries.iter_mut() {
            let intent = sentry.intend(*player, range, 0, job);
            sentry.guard.pose.follow(intent, level, &job.tuning);
        }
        if self.edition != Edition::First {
            crowd::make_way(sentries, |_| true, level, &job.tuning);
        }
        let nobody = &mut Fallen::default();
        let found = if self.bodies_are_found { fallen } else { nobody };
        for shout in found.raise_alarm(sentries, lighting, job) {
            rings.add(shout, GUARD, level, &job.extras);
        }
    }
}

/// The band behind a guard from which he can be knocked out.
fn draw_blind_side(eye: Pose, job: &Job) {
    let near = job.tuning.reach;
    let far = job.extras.knock_reach;
    let width = job.extras.knock_angle;
    let color = PLAYER.with_alpha(0.2);
    let first = eye.facing + PI - width / 2.0;
    arc(eye.pos, (near + far) / 2.0, first, width, far - near, color);
}

impl Program for Tricks {
    const NAME: &str = "stealth_12_distraction";
    const KEYS: Phrase = say(
        "Arrows or WASD walk. Q or a click throws, E knocks out. Space starts again.",
        "Flechas o WASD: moverse. Q o clic: lanzar. E: noquear. Espacio: otra vez.",
    );
    const TAPS: Phrase = say(
        "Walk with the buttons. A tap throws, Use knocks out. OK starts again.",
        "Camina con los botones. Un toque lanza, y Usar noquea. Aceptar: otra vez.",
    );
    const UPRIGHT: Option<Upright> = Some(Upright::WHOLE);
    const PAD: bool = true;
    const ACTIONS: &[Button] = &[Button::Use, Button::Confirm];

    type Setup = Doorway;

    fn start(Doorway(setup): Doorway, _seed: u64) -> Self {
        let JobSetup { job, edition } = setup;
        Self {
            player: job.plan.level.start,
            hand: Hand::default(),
            pebbles: Pebbles::new(job.plan.pebbles),
            sentries: job.plan.sentries(),
            fallen: Fallen::default(),
            rings: Rings::default(),
            bodies_are_found: true,
            job,
            edition,
        }
    }

    fn tick(&mut self, input: &Input) {
        self.rings.tick();
        let is_over = self.ending().is_some();
        if input.pressed == Some(Button::Confirm)
            || is_over && input.confirmed()
        {
            let Self { bodies_are_found, edition, .. } = *self;
            let setup = JobSetup { job: self.job.clone(), edition };
            *self = Self { bodies_are_found, ..Self::start(Doorway(setup), 0) };
        } else if !is_over {
            let Job { plan, tuning, .. } = &self.job;
            self.player = player::walk(
                self.player,
                input.direction(),
                &plan.level,
                tuning,
            );
            self.play_tricks(input);
            self.move_guards();
        }
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        let Job { plan, tuning, extras } = &self.job;
        let level = &plan.level;
        let light = plan.lighting.ambient;
        let range = plan.lighting.range_to(self.player, level, tuning);
        let eyes = view::eyes(&self.sentries, &before.sentries, frame);
        view::draw_gloom(light);
        view::draw_views(&eyes, range, tuning, |eye, far| {
            fan(eye, far, level, tuning)
        });
        for (eye, _) in eyes.iter().filter(|(_, state)| *state == State::Patrol)
        {
            draw_blind_side(*eye, &self.job);
        }
        self.rings.draw(frame);
        draw_solids(level);
        draw_exit(level, frame);
        if self.pebbles.pocket > 0 {
            let ahead = self.pebbles.ahead(self.player, extras);
            view::draw_aim(Pebbles::landing(self.player, ahead, level, extras));
        }
        view::draw_fallen(&self.fallen, tuning, frame);
        view::draw_pebbles(&self.pebbles, &before.pebbles, frame);
        view::draw_thief(self.player, before.player, light, tuning, frame);
        view::draw_sentries(&self.sentries, &eyes, tuning, frame);
        if let Some(ending) = self.ending() {
            view::draw_ending(ending, self.player, frame);
        }
    }

    fn knobs(&mut self) -> Vec<Knob<'_>> {
        let Extras { pebble_noise, knock_angle, .. } = &mut self.job.extras;
        let found = &mut self.bodies_are_found;
        vec![
            angle(say("Blind side", "Punto ciego"), knock_angle, 0.0..=360.0),
            slider(
                say("Clatter", "Ruido de la piedra"),
                pebble_noise,
                0.0..=400.0,
            ),
            switch(say("Bodies are found", "Hallan a los caídos"), found),
        ]
    }
}

fn main() {
    shell::run::<Tricks>();
}
