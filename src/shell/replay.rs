//! The replay file: all that a run depends on, as JSON.

use super::Program;
use crate::basics::limits::{known_format, size};
use crate::basics::{Checked, Input, Phrase, Step, TICKS_PER_SECOND, say};
use crate::say;
use serde::Deserialize;

/// The newest format, and the one that is written.
const FORMAT: u32 = 1;
const MOST_HOURS: u64 = 24;

/// The most ticks that one replay may hold.
pub const MOST_TICKS: u64 = MOST_HOURS * 3600 * TICKS_PER_SECOND as u64;
/// The largest replay file.
pub const MOST_BYTES: usize = 64 << 20;

/// A whole run of the program `P`.
#[derive(Clone)]
pub struct Replay<P: Program> {
    /// What its dice start from.
    pub seed: u64,
    /// Its level and tuning.
    pub setup: P::Setup,
    /// What happened, in order.
    pub steps: Vec<Step>,
}

/// Read on its own first: nothing else makes sense until these two agree.
#[derive(Deserialize)]
#[serde(expecting = "a replay")]
struct Header {
    format: u32,
    program: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File<S> {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(rename = "program")]
    _program: String,
    seed: u64,
    setup: Option<S>,
    steps: Vec<Step>,
}

impl<P: Program> Replay<P> {
    /// A run in which nothing has happened yet, on the program's own setup.
    pub fn new(seed: u64) -> Self {
        Self { seed, setup: P::Setup::default(), steps: Vec::new() }
    }

    /// The same on any setup, unless that makes no sense. Even the program's
    /// own may have been edited into something unplayable.
    pub(crate) fn on(setup: P::Setup, seed: u64) -> Result<Self, Phrase> {
        setup.check()?;
        Ok(Self { seed, setup, steps: Vec::new() })
    }

    /// How long it is.
    pub fn ticks(&self) -> u64 {
        let length = |step: &Step| match step {
            Step::Play { ticks, .. } => u64::from(*ticks),
            _ => 0,
        };
        self.steps.iter().map(length).sum()
    }

    /// Adds a tick, as one more of the last step if its input is the same.
    pub(super) fn push_tick(&mut self, input: Input) {
        match self.steps.last_mut() {
            Some(Step::Play { ticks, held, pressed, pointer })
                if (*held, *pressed, *pointer)
                    == (input.held, input.pressed, input.pointer) =>
            {
                *ticks += 1;
            }
            _ => self.steps.push(Step::play(1, input)),
        }
    }

    /// Reads a replay file, or says what is wrong with it.
    pub fn from_json(text: &str) -> Result<Self, Phrase> {
        size(text.len(), MOST_BYTES)?;
        let text = text.trim_start_matches('\u{feff}');
        let Header { format, program } =
            serde_json::from_str(text).map_err(unreadable)?;
        known_format(format, FORMAT)?;
        let name = P::NAME;
        if program != name {
            return Err(say!(
                "it was recorded by {program:?}, and this is {name:?}",
                "se grabó con {program:?}, y este programa es {name:?}",
            ));
        }
        let File::<P::Setup> { seed, setup, steps, .. } =
            serde_json::from_str(text).map_err(unreadable)?;
        let setup = setup.unwrap_or_else(P::unnamed_setup);
        let replay = Self { seed, setup, steps };
        replay.check()?;
        Ok(replay)
    }

    /// Writes the file, one step to a line, or says why it would not open.
    pub fn to_json(&self) -> Result<String, Phrase> {
        self.check()?;
        let steps: Result<Vec<_>, _> =
            self.steps.iter().map(serde_json::to_string).collect();
        let text = format!(
            "{{\n\"format\": {FORMAT},\n\"program\": {:?},\n\"seed\": {},\n\
             \"setup\": {},\n\"steps\": [\n{}\n]\n}}\n",
            P::NAME,
            self.seed,
            serde_json::to_string(&self.setup).map_err(unreadable)?,
            steps.map_err(unreadable)?.join(",\n"),
        );
        size(text.len(), MOST_BYTES)?;
        Ok(text)
    }

    fn check(&self) -> Result<(), Phrase> {
        if self.ticks() > MOST_TICKS {
            return Err(say!(
                "it lasts more than {MOST_HOURS} hours, which is the limit",
                "dura más de {MOST_HOURS} horas, que es el límite",
            ));
        }
        self.setup.check()?;
        let mut program = P::start(self.setup.clone(), self.seed);
        let knobs = program.knobs();
        for (number, step) in (1..).zip(&self.steps) {
            let checked = match *step {
                Step::Knob { index, value } => match knobs.get(index) {
                    Some(knob) => knob.accepts(value),
                    None => Err(say!(
                        "this program has no knob {index}",
                        "este programa no tiene el control {index}",
                    )),
                },
                Step::Play { pointer: Some(at), .. } if !at.is_finite() => {
                    Err(say(
                        "the pointer is too far away",
                        "el puntero está demasiado lejos",
                    ))
                }
                _ => Ok(()),
            };
            checked.map_err(|why| {
                say!("step {number}", "paso {number}").join(": ", &why)
            })?;
        }
        Ok(())
    }
}

/// Whether a file is a replay, of any program and in any format.
#[cfg(not(target_arch = "wasm32"))]
pub fn is_a_replay(text: &str) -> bool {
    serde_json::from_str::<Header>(text.trim_start_matches('\u{feff}')).is_ok()
}

fn unreadable(error: serde_json::Error) -> Phrase {
    say!(
        "it is not a valid replay: {error}",
        "no es una repetición válida: {error}",
    )
}
