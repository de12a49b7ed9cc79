// The same building at night. Keep to the dark, or make some.

use games_inside_out::lab::{BACKDROP, INK, Knob, slider, switch};
use games_inside_out::say;
use games_inside_out::shell::shapes::rounded;
use games_inside_out::shell::{
    self, Button, Edition, Frame, Input, Phrase, Program, Style, Upright, say,
};
use games_inside_out::stealth::cone::fan;
use games_inside_out::stealth::heist::{
    Hand, Job, JobSetup, Lamp, Lighting, Sentry, crowd, view,
};
use games_inside_out::stealth::view::column;
use games_inside_out::stealth::view::{
    CAUGHT, ESCAPED, draw_exit, draw_solids,
};
use games_inside_out::stealth::{Level, Pose, Tuning, player};
use macroquad::prelude::*;
use std::f32::consts::TAU;

#[derive(Clone, Debug, PartialEq)]
struct Night {
    job: Job,
    edition: Edition,
    player: Vec2,
    hand: Hand,
    sentries: Vec<Sentry>,
    guards_notice: bool,
}

#[allow(dead_code, reason = "the answer to the chapter's exercise")]
// #region answer
/// A lamp with a loose wire: out for the last second of every four.
fn flickering(lamp: Lamp, clock: u32) -> Lamp {
    Lamp { lit: lamp.lit && clock % 240 < 180, ..lamp }
}
// #endregion

// #region rays
/// A lamp is an eye that looks every way at once.
pub fn rays_of(lamp: &Lamp, level: &Level) -> Vec<Vec2> {
    let all_round =
        Tuning { field_of_view: TAU, cone_slices: 180, ..Tuning::CLASSIC };
    fan(Pose { pos: lamp.at, facing: 0.0 }, lamp.reach, level, &all_round)
}
// #endregion

impl Night {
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

    fn play(&mut self, input: &Input) {
        let Job { plan, tuning, extras } = &mut self.job;
        let level = &plan.level;
        let lighting = &mut plan.lighting;
        self.player =
            player::walk(self.player, input.direction(), level, tuning);
        self.hand.tick(input, extras);
        let lamp = lighting.in_reach(self.player, level, extras);
        if let Some(lamp) = self.hand.takes(lamp) {
            let watching = if self.guards_notice {
                &mut self.sentries[..]
            } else {
                &mut []
            };
            lighting.lamps[lamp].put_out(watching, level, tuning, extras);
        }
        // #region look
        let range = lighting.range_to(self.player, level, tuning);
        for sentry in &mut self.sentries {
            let perception = sentry.perceive(self.player, range, level, tuning);
            let intent = sentry.think(perception, tuning, extras);
            sentry.guard.pose.follow(intent, level, tuning);
            lighting.tend(sentry, level, extras);
        }
        // #endregion
        if self.edition != Edition::First {
            crowd::make_way(&mut self.sentries, |_| true, level, tuning);
        }
    }
}

fn draw_readings(light: f32, range: f32, frame: &Frame) {
    rounded(Rect::new(17.0, 17.0, 108.0, 42.0), 6.0, BACKDROP);
    view::draw_visibility(light, Rect::new(47.0, 27.0, 70.0, 6.0));
    let range = frame.lang.number(range, 0);
    let words = say!("Seen from {range}", "Te ven a {range}");
    frame.write(words, vec2(24.0, 47.0), Style::left(11.0, INK));
}

impl Program for Night {
    const NAME: &str = "stealth_11_light";
    const KEYS: Phrase = say(
        "Arrows or WASD walk, and E puts a lamp out. Space or a tap starts again.",
        "Camina con las flechas o WASD. E apaga una lámpara. Espacio o un toque: otra vez.",
    );
    const TAPS: Phrase = say(
        "Walk with the buttons. Use puts a lamp out. A tap starts again.",
        "Camina con los botones. Usar apaga una lámpara. Un toque: otra vez.",
    );
    const UPRIGHT: Option<Upright> = Some(column::UPRIGHT);
    const PAD: bool = true;
    const ACTIONS: &[Button] = &[Button::Use];

    type Setup = JobSetup;

    fn start(JobSetup { job, edition }: JobSetup, _seed: u64) -> Self {
        let player = job.plan.level.start;
        let sentries = job.plan.sentries();
        Self {
            job,
            edition,
            player,
            hand: Hand::default(),
            sentries,
            guards_notice: true,
        }
    }

    fn tick(&mut self, input: &Input) {
        if input.confirmed() {
            let plan = &mut self.job.plan;
            self.player = plan.level.start;
            self.sentries = plan.sentries();
            for lamp in &mut plan.lighting.lamps {
                lamp.lit = true;
            }
        } else if self.ending().is_none() {
            self.play(input);
        }
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        let Job { plan, tuning, extras } = &self.job;
        let level = &plan.level;
        let lighting = &plan.lighting;
        let Lighting { ambient, lamps } = lighting;
        let light = lighting.at(self.player, level);
        let range = lighting.range_to(self.player, level, tuning);
        let eyes = view::eyes(&self.sentries, &before.sentries, frame);
        view::draw_gloom(*ambient);
        for lamp in lamps.iter() {
            view::draw_glow(lamp, &rays_of(lamp, level));
        }
        view::draw_views(&eyes, range, tuning, |eye, far| {
            fan(eye, far, level, tuning)
        });
        column::in_hud(frame, |frame| draw_readings(light, range, frame));
        draw_solids(level);
        draw_exit(level, frame);
        for lamp in lamps.iter() {
            view::draw_lamp(lamp);
        }
        view::draw_thief(self.player, before.player, light, tuning, frame);
        view::draw_sentries(&self.sentries, &eyes, tuning, frame);
        if let Some(ending) = self.ending() {
            view::draw_ending(ending, self.player, frame);
        } else if let Some(lamp) = lighting.in_reach(self.player, level, extras)
        {
            let tip = frame.keys_or(
                say("E: put out", "E: apagar"),
                say("Use: put out", "Usar: apagar"),
            );
            view::draw_tip(tip, lamps[lamp].at, self.player, frame);
        }
    }

    fn knobs(&mut self) -> Vec<Knob<'_>> {
        let Job { plan, tuning, .. } = &mut self.job;
        let moon = &mut plan.lighting.ambient;
        let dark = &mut tuning.shadow_range;
        vec![
            slider(say("Moonlight", "Luz de luna"), moon, 0.0..=1.0),
            slider(
                say("Range in the dark", "Alcance a oscuras"),
                dark,
                1.0..=150.0,
            ),
            switch(
                say("Guards notice", "Se dan cuenta"),
                &mut self.guards_notice,
            ),
        ]
    }
}

fn main() {
    shell::run::<Night>();
}
