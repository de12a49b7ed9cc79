// Show yourself to one guard, vanish, and time how long the fuss lasts.

use games_inside_out::lab::{BACKDROP, Graph, INK, Knob, slider, switch};
use games_inside_out::say;
use games_inside_out::shell::shapes::{ring, rounded};
use games_inside_out::shell::{
    self, Frame, Input, Phrase, Program, Style, Upright,
};
use games_inside_out::shell::{Edition, TICK, say};
use games_inside_out::stealth::heist::view::{Rings, draw_sentries, eyes};
use games_inside_out::stealth::heist::{
    Extras, Job, JobSetup, Noise, Sentry, alarm, crowd,
};
use games_inside_out::stealth::view::{self, palette};
use games_inside_out::stealth::{
    Level, Mind, Perception, State, player, sight,
};
use macroquad::prelude::*;

const READINGS: Rect = Rect::new(17.0, 17.0, 108.0, 84.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Uproar {
    job: Job,
    edition: Edition,
    player: Vec2,
    /// While the player is away: for how many ticks of it there was a fuss.
    pub away: Option<u32>,
    pub sentries: Vec<Sentry>,
    rings: Rings,
    graph: Graph,
    pub keeps_shouting: bool,
    pub believes: bool,
}

// #region naive
/// Shouts for as long as it is alert.
fn keep_shouting(sentry: &mut Sentry, extras: &Extras) -> Option<Noise> {
    sentry.breath = sentry.breath.saturating_sub(1);
    let is_alert = sentry.guard.mind.is_alert();
    if is_alert && sentry.breath == 0 { Some(sentry.cry(extras)) } else { None }
}

/// Takes a shout for the truth, and gives chase.
fn believe(sentry: &mut Sentry, place: Vec2) {
    let state = State::Alert { unseen: 1 };
    sentry.guard.mind = Mind { state, meter: 1.0, last_seen: place };
}
// #endregion

#[allow(dead_code, reason = "the answer to the chapter's exercise")]
// #region answer
/// Sends only the nearest few of those who hear a shout.
fn summon_some(
    most: usize,
    sentries: &mut [Sentry],
    (shout, place): (Noise, Vec2),
    level: &Level,
    extras: &Extras,
) {
    let mut free: Vec<_> = sentries
        .iter_mut()
        .filter(|sentry| !sentry.guard.mind.is_alert())
        .filter(|sentry| shout.reaches(sentry.pos(), level, extras))
        .collect();
    free.sort_by_key(|sentry| sentry.pos().distance(place) as u32);
    for sentry in free.into_iter().take(most) {
        sentry.send_to(place, extras);
    }
}
// #endregion

impl Uproar {
    fn move_guards(&mut self) {
        let level = &self.job.plan.level;
        let Job { tuning, extras, .. } = &self.job;
        let range = sight::range_to(self.player, level, tuning);
        for sentry in &mut self.sentries {
            let perception = match self.away {
                None => sentry.perceive(self.player, range, level, tuning),
                Some(_) => Perception::Nothing,
            };
            let intent = sentry.think(perception, tuning, extras);
            // Nobody is arrested here: he stops at arm's length.
            if !matches!(perception, Perception::Touch(_)) {
                sentry.guard.pose.follow(intent, level, tuning);
            }
        }
        if self.edition != Edition::First {
            crowd::make_way(&mut self.sentries, |_| true, level, tuning);
        }
    }

    /// `alarm::spread`, with either half open to sabotage.
    fn spread_alarm(&mut self) {
        let level = &self.job.plan.level;
        let extras = &self.job.extras;
        let shout =
            if self.keeps_shouting { keep_shouting } else { alarm::shout };
        for index in 0..self.sentries.len() {
            let Some(noise) = shout(&mut self.sentries[index], extras) else {
                continue;
            };
            let place = self.sentries[index].guard.mind.last_seen;
            self.rings.add(noise, palette::GUARD, level, extras);
            alarm::summon(&mut self.sentries, noise, place, level, extras);
            for (other, sentry) in self.sentries.iter_mut().enumerate() {
                let hears = noise.reaches(sentry.pos(), level, extras);
                if self.believes && hears && other != index {
                    believe(sentry, place);
                }
            }
        }
    }

    fn draw_readings(&self, frame: &Frame) {
        rounded(READINGS, 6.0, BACKDROP);
        let small = Style::left(11.0, INK);
        frame.write(
            say("Guards roused", "Guardias en vilo"),
            vec2(24.0, 28.0),
            small,
        );
        self.graph.draw(Rect::new(23.0, 38.0, 96.0, 40.0));
        let seconds =
            frame.lang.number(self.away.unwrap_or(0) as f32 * TICK, 1);
        let words = match self.away {
            None => say("You are here", "Estás aquí"),
            Some(_) => say!("Fuss: {seconds} s", "Revuelo: {seconds} s"),
        };
        frame.write(words, vec2(24.0, 90.0), small);
    }
}

impl Program for Uproar {
    const NAME: &str = "stealth_10_alarm";
    const KEYS: Phrase = say(
        "Arrows or WASD walk. Space or a tap makes you vanish, or come back.",
        "Camina con las flechas o WASD. Espacio o un toque: desaparecer o volver.",
    );
    const TAPS: Phrase = say(
        "Walk with the buttons. A tap makes you vanish, or come back.",
        "Camina con los botones. Un toque: desaparecer o volver.",
    );
    const UPRIGHT: Option<Upright> =
        Some(Upright { height: 297.0, top: 94.0, ..Upright::WHOLE });
    const PAD: bool = true;

    type Setup = JobSetup;

    fn start(JobSetup { job, edition }: JobSetup, _seed: u64) -> Self {
        Self {
            edition,
            player: vec2(285.0, 160.0),
            away: Some(0),
            sentries: job.plan.sentries(),
            rings: Rings::default(),
            graph: Graph::new(900),
            keeps_shouting: false,
            believes: false,
            job,
        }
    }

    fn tick(&mut self, input: &Input) {
        if input.confirmed() {
            self.away = self.away.xor(Some(0));
        }
        let Job { plan, tuning, .. } = &self.job;
        self.player =
            player::walk(self.player, input.direction(), &plan.level, tuning);
        self.rings.tick();
        self.move_guards();
        self.spread_alarm();

        let roused = self.sentries.iter().filter(|s| !s.is_calm()).count();
        self.away = self.away.map(|fuss| fuss + u32::from(roused > 0));
        let is_chase = self.sentries.iter().any(|s| s.guard.mind.is_alert());
        let state = if is_chase {
            State::Alert { unseen: 0 }
        } else {
            State::Suspicious
        };
        let share = roused as f32 / self.sentries.len().max(1) as f32;
        self.graph.push(share, palette::of_state(state));
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        let level = &self.job.plan.level;
        let tuning = &self.job.tuning;
        let eyes = eyes(&self.sentries, &before.sentries, frame);
        view::draw_floor();
        view::draw_cones(&eyes, level, tuning);
        self.rings.draw(frame);
        view::draw_solids(level);
        let narrow = Rect::new(4.0, 0.0, 120.0, 93.0);
        frame.moved(READINGS, narrow, |frame| self.draw_readings(frame));
        if self.away.is_some() {
            let at = frame.glide(before.player, self.player);
            ring(at, tuning.player_radius, 1.5, palette::PLAYER);
        } else {
            view::draw_player(self.player, before.player, level, tuning, frame);
        }
        draw_sentries(&self.sentries, &eyes, tuning, frame);
    }

    fn knobs(&mut self) -> Vec<Knob<'_>> {
        let loudness = &mut self.job.extras.shout_noise;
        vec![
            switch(
                say("Keep shouting", "Gritan sin parar"),
                &mut self.keeps_shouting,
            ),
            switch(say("Believe it", "Se lo creen"), &mut self.believes),
            slider(say("Loudness", "Volumen"), loudness, 0.0..=1000.0),
        ]
    }
}

fn main() {
    shell::run::<Uproar>();
}
