//! Drives a session from real time and raw events. It needs no window.

use super::controls::Controls;
use super::layout::Furniture;
use super::taps::Taps;
use super::{Layout, Program, Session, keyboard};
use crate::basics::letters::Letters;
use crate::basics::{Button, Buttons, Clock, Event, Phrase, Pointer};
use crate::lab::Command;
use macroquad::input::KeyCode;
use macroquad::math::Vec2;

/// How long a passing warning stays over the game.
const WARNING_SECONDS: f32 = 10.0;

/// Everything about a running program except the drawing of it.
pub struct Runner<P: Program> {
    session: Session<P>,
    /// The program one tick ago, for drawing between the two.
    before: P,
    clock: Clock,
    controls: Controls,
    letters: Letters,
    taps: Taps,
    paused: bool,
    rest: f32,
    /// The knob that the keyboard turns.
    chosen: usize,
    /// The pointer that has hold of a slider, and which slider.
    turning: Option<(Pointer, usize)>,
    furniture: Furniture,
    dpi: f32,
    layout: Layout,
    warning: Option<Phrase>,
    /// The seconds for which it will go on showing.
    warning_lasts: f32,
}

impl<P: Program> Runner<P> {
    /// Starts in a window of the program's natural size.
    pub fn new(session: Session<P>) -> Self {
        let mut before = session.program().clone();
        let knobs = P::PANEL.then(|| before.knobs().len());
        let furniture = Furniture { knobs, pad: false, actions: P::ACTIONS };
        Self {
            session,
            before,
            clock: Clock::default(),
            controls: Controls::default(),
            letters: Letters::new(P::PAD),
            taps: Taps::default(),
            paused: false,
            rest: 0.0,
            chosen: 0,
            turning: None,
            furniture,
            dpi: 1.0,
            warning: None,
            warning_lasts: 0.0,
            layout: Layout::new(Layout::natural_size(knobs), 1.0, furniture),
        }
    }

    /// The program and its replay.
    pub fn session(&self) -> &Session<P> {
        &self.session
    }

    /// Goes on with another session, in the same window.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn switch_to(&mut self, session: Session<P>) {
        self.before.clone_from(session.program());
        self.session = session;
    }

    /// Shows a warning over the program, or takes it away.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn warn(&mut self, warning: Option<Phrase>) {
        self.warning = warning;
        self.warning_lasts = f32::INFINITY;
    }

    /// Shows a warning that goes away by itself.
    pub(crate) fn warn_briefly(&mut self, warning: Phrase) {
        self.warning = Some(warning);
        self.warning_lasts = WARNING_SECONDS;
    }

    /// The warning that is showing.
    pub fn warning(&self) -> Option<&Phrase> {
        self.warning.as_ref()
    }

    /// Where everything is in the window.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Whether time has stopped.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Stops time, as P does.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn pause(&mut self) {
        self.paused = true;
    }

    /// Takes note of what a key would type, before anyone has pressed it.
    pub fn learn_key(&mut self, key: KeyCode, typed: char) {
        self.letters.learn(key, typed);
    }

    /// A hint that was written for QWERTY, with the player's own keys in it.
    pub fn hint(&self, text: &str) -> String {
        self.letters.hint(text)
    }

    /// Follows the window, given in real pixels, `dpi` to a logical one.
    pub fn resize(&mut self, window: Vec2, dpi: f32) {
        let is_upright = |size: Vec2| size.y > size.x;
        // A phone that is turned may never tell of its fingers coming up.
        if is_upright(window) != is_upright(self.layout.window) {
            self.controls.lift_pointers();
            self.turning = None;
        }
        if (window, dpi) != (self.layout.window, self.dpi) {
            self.dpi = dpi;
            self.layout = Layout::new(window, dpi, self.furniture);
        }
    }

    /// The height, in real pixels, that would suit the window's width.
    pub fn best_height(&self) -> f32 {
        Layout::height_for(self.layout.window.x, self.dpi, self.furniture)
    }

    /// Shows the direction buttons, if the program uses them. The first touch
    /// of a finger does this too.
    pub fn show_pad(&mut self) {
        self.furniture.pad = P::PAD;
        self.layout = Layout::new(self.layout.window, self.dpi, self.furniture);
    }

    /// Lets a frame's worth of time go by.
    // #region advance
    pub fn advance(&mut self, seconds: f32) {
        for _ in 0..self.clock.ticks_due(seconds) {
            if !self.paused {
                self.tick();
            }
        }
    }
    // #endregion

    /// Takes the events of a frame that lasted `seconds`. If they end a pause,
    /// that time was part of the pause, and will not be played.
    pub fn handle_frame(&mut self, events: &[Event], seconds: f32) {
        let was_paused = self.paused;
        events.iter().for_each(|&event| self.handle(event));
        if was_paused && !self.paused {
            self.clock.forgive(seconds);
        }
        self.taps.wait(seconds);
        self.warning_lasts -= seconds;
        if self.warning_lasts < 0.0 {
            self.warning = None;
        }
        let is_still = self.paused && events.is_empty();
        self.rest = if is_still { self.rest + seconds } else { 0.0 };
    }

    /// For how many seconds it has been paused and left alone.
    pub fn rest(&self) -> f32 {
        self.rest
    }

    fn tick(&mut self) {
        let was_replaying = self.session.is_replaying();
        self.before.clone_from(self.session.program());
        self.session.tick(self.controls.take());
        // A replay stops on its last picture, until the player takes over.
        self.paused |= was_replaying && !self.session.is_replaying();
    }

    /// Takes one event from the window.
    pub fn handle(&mut self, event: Event) {
        let event = self.letters.translate(event);
        if let Event::Press(_, at) = event
            && self.doubles_a_tap(at)
        {
            return;
        }
        if let Some(command) = self.command(event) {
            self.obey(command, event);
        }
        self.controls.handle(event, &self.layout);
        if self.paused {
            self.press_while_paused(event);
        }
        if event == Event::Blur
            || Some(event) == self.turning.map(|(by, _)| Event::Release(by))
        {
            self.turning = None;
        }
        // Not sooner: making room for the pad moves what is under the finger.
        if let Event::Release(Pointer::Finger(_)) = event {
            self.show_pad();
        }
    }

    fn doubles_a_tap(&mut self, at: Vec2) -> bool {
        let is_on_field = self.layout.pad_button_at(at).is_none()
            && !self.layout.panel_contains(at);
        if !P::SINGLE_TAPS || !is_on_field {
            return false;
        }
        let point = self.layout.field.to_picture(at);
        let is_counting = self.session.program().counts_taps(point);
        !self.taps.accepts(at / self.dpi, is_counting)
    }

    /// A game has no panel to resume it from, so "go on" does that. Otherwise
    /// the newest press waits for the next step.
    fn press_while_paused(&mut self, event: Event) {
        let goes_on = match event {
            Event::Press(..) => true,
            Event::KeyDown(key) => {
                keyboard::button_for(key) == Some(Button::Confirm)
            }
            _ => false,
        };
        self.paused = P::PANEL || !goes_on;
        self.controls.keep_presses(usize::from(self.paused));
    }

    fn command(&self, event: Event) -> Option<Command> {
        match (event, &self.layout.panel) {
            (Event::KeyDown(key), _) => keyboard::command_for(key)
                .filter(|&command| P::PANEL || command == Command::Pause)
                .filter(|command| {
                    command.repeats() || !self.controls.is_down(key)
                }),
            (Event::Press(_, at), Some((place, panel))) => {
                panel.press(place.to_picture(at))
            }
            (Event::Move(pointer, at), Some((place, panel))) => {
                let (_, knob) =
                    self.turning.filter(|&(by, _)| by == pointer)?;
                Some(panel.drag(knob, place.to_picture(at)))
            }
            _ => None,
        }
    }

    fn obey(&mut self, command: Command, cause: Event) {
        let mut program = self.session.program().clone();
        let knobs = program.knobs();
        match command {
            Command::Pause => self.paused = !self.paused,
            Command::Step => {
                self.paused = true;
                self.tick();
            }
            Command::Reset => {
                self.session.reset();
                self.controls.forget_pointer();
                self.chosen = 0;
                self.before.clone_from(self.session.program());
            }
            Command::NextKnob => {
                self.chosen = (self.chosen + 1) % knobs.len().max(1);
            }
            Command::Nudge(steps) => {
                if let Some(knob) = knobs.get(self.chosen) {
                    self.session.turn_knob(self.chosen, knob.nudged(steps));
                }
            }
            Command::Point { knob: index, along } => {
                let knob = &knobs[index];
                self.chosen = index;
                if let Event::Press(pointer, _) = cause {
                    self.turning =
                        (!knob.is_switch()).then_some((pointer, index));
                }
                self.session.turn_knob(index, knob.pointed(along));
            }
        }
    }

    /// The program a tick ago, and how far the picture is from it to now.
    pub(crate) fn before(&self) -> (&P, f32) {
        (&self.before, if self.paused { 1.0 } else { self.clock.blend() })
    }

    pub(super) fn letters(&self) -> &Letters {
        &self.letters
    }

    pub(crate) fn chosen_knob(&self) -> usize {
        self.chosen
    }

    pub(crate) fn held(&self) -> Buttons {
        self.controls.held().collect()
    }
}
