//! Works a program as a reader would: by its buttons and its knobs' labels.

use games_inside_out::shell::{
    Button, Input, Lang, Program, Replay, Session, TICKS_PER_SECOND,
};
use macroquad::math::Vec2;
use std::fs;
use std::ops::Deref;

pub struct Reader<P: Program>(pub Session<P>);

impl<P: Program> Reader<P> {
    pub fn opens() -> Self {
        Self(Session::new(Replay::new(1)))
    }

    pub fn opens_with(setup: P::Setup) -> Self {
        Self(Session::new(Replay { setup, ..Replay::new(1) }))
    }

    /// Fails unless the knob can be set to exactly that value.
    pub fn sets(&mut self, label: &str, value: f32) -> &mut Self {
        let read = |session: &Session<P>| {
            let mut program = session.program().clone();
            let knobs = program.knobs();
            let index = knobs
                .iter()
                .position(|knob| knob.label().text(Lang::En) == label)
                .unwrap_or_else(|| panic!("there is no knob {label:?}"));
            (index, knobs[index].value())
        };
        self.0.turn_knob(read(&self.0).0, value);
        let reached = read(&self.0).1;
        assert!((reached - value).abs() < 1e-3, "{label} stops at {reached}");
        self
    }

    pub fn gives(&mut self, input: Input, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.0.tick(input));
        self
    }

    pub fn holds(&mut self, buttons: &[Button], ticks: u32) -> &mut Self {
        self.gives(Input::holding(buttons), ticks)
    }

    pub fn waits(&mut self, ticks: u32) -> &mut Self {
        self.holds(&[], ticks)
    }

    /// Returns the ticks that it took. Fails after two minutes of them.
    pub fn waits_until(&mut self, done: impl Fn(&P) -> bool) -> u32 {
        for ticks in 0..120 * TICKS_PER_SECOND {
            if done(self) {
                return ticks;
            }
            self.waits(1);
        }
        panic!("it never happened");
    }

    pub fn presses(&mut self, button: Button) -> &mut Self {
        self.gives(Input::pressing(button), 1)
    }

    /// Presses the key of each of these blocks in turn.
    pub fn picks(&mut self, blocks: &[usize]) -> &mut Self {
        for &block in blocks {
            self.presses(Button::DIGITS[block]);
        }
        self
    }

    pub fn points_at(&mut self, at: Vec2) -> &mut Self {
        self.gives(Input { pointer: Some(at), ..Input::default() }, 1)
    }

    pub fn clicks(&mut self, at: Vec2) -> &mut Self {
        self.gives(Input::clicking(at), 1)
    }

    pub fn drags(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.clicks(from).points_at(to)
    }

    /// Holds all that has been done against the replay that a "Try this" starts
    /// from, or writes it. `cargo xtask measure` runs the tests called `set_up…`.
    #[track_caller]
    pub fn sets_up(&mut self, name: &str) -> &mut Self {
        let folder = crate::repository("book/set-ups").join(P::NAME);
        let path = folder.join(format!("{name}.json"));
        let replay = self.0.replay().to_json().unwrap();
        if crate::is_measuring() {
            fs::create_dir_all(folder).unwrap();
            fs::write(&path, &replay).unwrap();
        }
        let is_fresh = fs::read_to_string(path).is_ok_and(|it| it == replay);
        assert!(is_fresh, "{name}.json is stale: run `cargo xtask measure`");
        self
    }

    pub fn plays(&mut self, keys: &[(Vec<Button>, u32)]) -> &mut Self {
        for (buttons, ticks) in keys {
            self.holds(buttons, *ticks);
        }
        self
    }
}

impl<P: Program> Deref for Reader<P> {
    type Target = P;

    fn deref(&self) -> &P {
        self.0.program()
    }
}

/// The program at the end of a replay file.
pub fn end_of<P: Program>(text: &str) -> P {
    let mut session = Session::<P>::new(Replay::from_json(text).unwrap());
    while session.is_replaying() {
        session.tick(Input::default());
    }
    session.program().clone()
}
