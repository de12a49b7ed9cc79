//! A program that only writes down what the shell gives it.

use games_inside_out::internals::{Event, Runner};
use games_inside_out::lab::{Knob, counter, slider, switch};
use games_inside_out::shell::{
    Frame, Input, Phrase, Program, Replay, Session, TICK, say,
};
use macroquad::input::KeyCode;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Probe {
    pub inputs: Vec<Input>,
    pub size: f32,
    pub count: u32,
    pub on: bool,
}

impl Program for Probe {
    const NAME: &str = "probe";
    const KEYS: Phrase = say("", "");
    const PAD: bool = true;

    type Setup = ();

    fn start((): (), _seed: u64) -> Self {
        Self { size: 0.5, ..Self::default() }
    }

    fn tick(&mut self, input: &Input) {
        self.inputs.push(*input);
    }

    fn draw(&self, _before: &Self, _frame: &Frame) {}

    fn knobs(&mut self) -> Vec<Knob<'_>> {
        vec![
            slider(say("Size", "Tamaño"), &mut self.size, 0.0..=1.0),
            counter(say("Count", "Cuenta"), &mut self.count, 0..=10),
            switch(say("On", "Activo"), &mut self.on),
        ]
    }
}

pub fn start<P: Program>() -> Runner<P> {
    Runner::new(Session::new(Replay::new(0)))
}

pub fn tap<P: Program>(runner: &mut Runner<P>, key: KeyCode) {
    runner.handle(Event::KeyDown(key));
    runner.handle(Event::KeyUp(key));
}

/// Lets one tick go by, and returns what it was given.
pub fn next_input(runner: &mut Runner<Probe>) -> Input {
    let before = runner.session().program().inputs.len();
    runner.advance(TICK * 1.001);
    runner.session().program().inputs[before]
}
