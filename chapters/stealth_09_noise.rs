// Run, and see how far it carries.

use games_inside_out::lab::{Knob, slider, switch};
use games_inside_out::shell::{
    self, Button, Edition, Effect, Frame, Input, Phrase, Program, Sound,
    Upright, say,
};
use games_inside_out::stealth::heist::view::sounds::{DOUBT, STEP, placed};
use games_inside_out::stealth::heist::view::{
    Rings, draw_earshot, draw_ending,
};
use games_inside_out::stealth::heist::{
    Extras, Feet, Job, JobSetup, Noise, crowd, hunch,
};
use games_inside_out::stealth::view::column;
use games_inside_out::stealth::view::{self, palette::PLAYER};
use games_inside_out::stealth::{Guard, Level, Mind, State};
use macroquad::prelude::*;

#[derive(Clone, Debug, PartialEq)]
struct Footsteps {
    job: Job,
    edition: Edition,
    player: Vec2,
    feet: Feet,
    guards: Vec<Guard>,
    rings: Rings,
    sounds: Vec<Sound>,
    shows_earshot: bool,
    adds_up: bool,
}

// #region naive
/// Counts each noise as more evidence, on top of what there was.
pub fn add_up(mind: &mut Mind, place: Vec2, extras: &Extras) {
    mind.last_seen = place;
    mind.meter += extras.hunch;
}
// #endregion

#[allow(dead_code, reason = "the answer to the chapter's exercise")]
// #region answer
/// A footfall on carpet. The shadows are the carpets.
fn soften(step: Noise, level: &Level) -> Noise {
    let share = if level.is_dark(step.at) { 0.25 } else { 1.0 };
    Noise { reach: step.reach * share, ..step }
}
// #endregion

impl Footsteps {
    fn ending(&self) -> Option<Phrase> {
        let Job { plan, tuning, .. } = &self.job;
        let caught = self.guards.iter().any(|g| g.catches(self.player, tuning));
        if plan.level.exit.contains(self.player) {
            Some(view::ESCAPED)
        } else if caught {
            Some(view::CAUGHT)
        } else {
            None
        }
    }

    fn play(&mut self, input: &Input) {
        let level = &self.job.plan.level;
        let Job { tuning, extras, .. } = &self.job;
        let react = if self.adds_up { add_up } else { hunch::suspect };
        let before = self.guards.clone();
        // #region hear
        let step =
            self.feet.carry(&mut self.player, input, level, tuning, extras);
        for guard in &mut self.guards {
            if let Some(noise) = step
                && noise.reaches(guard.pose.pos, level, extras)
            {
                react(&mut guard.mind, noise.at, extras);
            }
            guard.tick(self.player, level, tuning);
        }
        // #endregion
        if self.edition != Edition::First {
            crowd::make_way(&mut self.guards, |_| true, level, tuning);
        }
        if let Some(noise) = step {
            self.rings.add(noise, PLAYER, level, extras);
            self.sounds.push(STEP.with_volume(noise.reach / 200.0));
        }
        for (was, guard) in before.iter().zip(&self.guards) {
            if was.mind.state == State::Patrol
                && guard.mind.state != State::Patrol
            {
                self.sounds.push(placed(DOUBT, guard.pose.pos, self.player));
            }
        }
    }
}

impl Program for Footsteps {
    const NAME: &str = "stealth_09_noise";
    const KEYS: Phrase = say(
        "Arrows or WASD walk, and Shift runs. Space or a tap starts again.",
        "Camina con las flechas o WASD, y corre con Mayús. Espacio o un toque: otra vez.",
    );
    const TAPS: Phrase = say(
        "Walk with the buttons. Run stays on until you tap it again.",
        "Camina con los botones. Correr sigue activo hasta que vuelvas a tocarlo.",
    );
    const UPRIGHT: Option<Upright> = Some(column::UPRIGHT);
    const PAD: bool = true;
    const ACTIONS: &[Button] = &[Button::Run];
    const SOUNDS: &[Sound] = &[STEP, DOUBT];

    type Setup = JobSetup;

    fn start(JobSetup { job, edition }: JobSetup, _seed: u64) -> Self {
        let Level { start, routes, .. } = &job.plan.level;
        Self {
            player: *start,
            feet: Feet::default(),
            guards: routes.iter().map(|route| Guard::new(route)).collect(),
            rings: Rings::default(),
            sounds: Vec::new(),
            shows_earshot: true,
            adds_up: false,
            job,
            edition,
        }
    }

    fn tick(&mut self, input: &Input) {
        self.rings.tick();
        if input.confirmed() {
            let Self { shows_earshot, adds_up, edition, .. } = *self;
            let setup = JobSetup { job: self.job.clone(), edition };
            *self = Self { shows_earshot, adds_up, ..Self::start(setup, 0) };
        } else if self.ending().is_none() {
            self.play(input);
        }
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        let level = &self.job.plan.level;
        let Job { tuning, extras, .. } = &self.job;
        let eyes = view::eyes(&self.guards, &before.guards, frame);
        view::draw_floor();
        view::draw_cones(&eyes, level, tuning);
        if self.shows_earshot {
            let at = frame.glide(before.player, self.player);
            let step = Noise { at, reach: extras.step_noise };
            draw_earshot(step, level, extras, PLAYER.with_alpha(0.14));
        }
        self.rings.draw(frame);
        view::draw_solids(level);
        view::draw_exit(level, frame);
        view::draw_player(self.player, before.player, level, tuning, frame);
        view::draw_guards(&self.guards, &eyes, tuning, frame);
        if let Some(ending) = self.ending() {
            draw_ending(ending, self.player, frame);
        }
    }

    fn effects(&mut self) -> Vec<Effect> {
        self.sounds.drain(..).map(Effect::Play).collect()
    }

    fn menu_button(&self) -> Option<Vec2> {
        Some(vec2(622.0, 342.0))
    }

    fn knobs(&mut self) -> Vec<Knob<'_>> {
        let Extras { run_speed, step_noise, muffle, .. } = &mut self.job.extras;
        vec![
            switch(say("Earshot", "Zona audible"), &mut self.shows_earshot),
            switch(
                say("Noises add up", "Los ruidos se suman"),
                &mut self.adds_up,
            ),
            slider(say("Loudness", "Volumen"), step_noise, 0.0..=400.0),
            slider(say("Through walls", "Tras la pared"), muffle, 0.0..=1.0),
            slider(say("Running speed", "Al correr"), run_speed, 110.0..=300.0),
        ]
    }
}

fn main() {
    shell::run::<Footsteps>();
}
