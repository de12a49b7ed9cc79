//! The list of jobs, and the screens round each attempt.

mod board;
mod briefing;
mod column;
mod ending;
mod overlay;
mod widgets;
#[doc(hidden)]
pub mod workshop;

pub use overlay::LEAVE;
pub use widgets::{BACK, draw_way_back};

use super::view::scenery::Scenery;
use super::view::scenery::camera::{View, WINDOW};
use super::view::{Soundtrack, sounds};
use super::{Event, Heist, Jobs, Rating};
use crate::basics::{Button, Edition, Effect, Input, Phrase, Sound};
use crate::basics::{TICKS_PER_SECOND, say};
use crate::shell::Program;
use crate::stealth::view::column::close_up;
use crate::ui::{Frame, Upright, question};
use macroquad::math::Vec2;
use std::rc::Rc;
use widgets::Widget;

/// Which screen is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// The list of jobs, with their ratings.
    Board,
    /// The level, standing still, with its hint.
    Briefing,
    /// The attempt itself.
    Playing,
    /// Its rating, over its last moment.
    End,
    /// The end of the story, after a job that has one.
    Ending,
}

/// The heist as a whole game, ready for [`run`](crate::shell::run).
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    /// The levels and the numbers.
    pub jobs: Rc<Jobs>,
    /// The marks that have been won in each.
    pub ratings: Vec<Rating>,
    /// Which job is chosen.
    pub chosen: usize,
    /// The screen that is showing.
    pub screen: Screen,
    /// The ticks that it has been showing for.
    pub age: u32,
    /// The attempt at the chosen job.
    pub heist: Heist,
    /// The button that would end the attempt, while the player is being asked.
    pub asking: Option<Button>,
    /// What the button for going back is called.
    way_back: Phrase,
    scenery: Scenery,
    soundtrack: Soundtrack,
    /// What the last tick told of, until it has been heard.
    events: Vec<Event>,
    /// The screen and the job that were last heard of.
    heard: (Screen, usize),
}

/// A tap that was meant for the game must not dismiss the rating unread.
const DEAF_TICKS: u32 = 20;

impl Campaign {
    /// An attempt of this many ticks is not thrown away unasked.
    pub(crate) const LONG_ATTEMPT: u32 = 5 * TICKS_PER_SECOND;

    /// The job that follows the chosen one, if the attempt has earned it.
    pub fn next(&self) -> Option<usize> {
        let next = self.chosen + 1;
        let is_earned = Rating::of(&self.heist).escaped;
        if is_earned && next < self.jobs.plans.len() {
            Some(next)
        } else {
            None
        }
    }

    /// Whether the attempt has earned the end of the story.
    fn has_ending(&self) -> bool {
        let is_told = self.heist.job.plan.setting.ending.is_some();
        is_told && Rating::of(&self.heist).escaped
    }

    /// The part of the building that is on the field during an attempt.
    fn view(&self) -> View {
        View::following(self.heist.player, self.heist.job.plan.size)
    }

    /// Where the field's top left corner is in the building, during an attempt.
    pub fn corner(&self) -> Vec2 {
        self.view().corner
    }

    /// Draws on the field as the attempt was drawn, which a column shows a part of.
    pub fn over_the_attempt(
        &self,
        before: &Self,
        frame: &Frame,
        draw: impl FnOnce(&Frame),
    ) {
        let player = frame.glide(before.heist.player, self.heist.player);
        let view = View::following(player, self.heist.job.plan.size);
        let room = column::close_up(frame);
        frame.moved(
            close_up(view.to_field(player), room, WINDOW.y),
            room,
            draw,
        );
    }

    /// Shows a job's briefing.
    pub fn open(&mut self, index: usize) {
        self.chosen = index;
        self.heist = Heist::in_edition(self.jobs.job(index), self.jobs.edition);
        self.scenery = Scenery::default();
        self.show(Screen::Briefing);
    }

    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.age = 0;
    }

    fn again(&mut self) {
        self.open(self.chosen);
        self.show(Screen::Playing);
    }

    fn choose(&mut self, input: &Input, tapped: Option<Widget>) {
        let count = self.jobs.plans.len();
        self.chosen = input.browse(self.chosen, count, widgets::columns(count));
        let picked = match (tapped, input.pressed) {
            (Some(Widget::Job(index)), _) => Some(index),
            (_, Some(Button::Confirm)) => Some(self.chosen),
            _ => input.digit().filter(|&index| index < count),
        };
        if let Some(index) = picked {
            self.open(index);
        }
    }

    fn play(&mut self, input: &Input) {
        // #region pointer
        let pointer = input.pointer.map(|at| self.view().to_building(at));
        self.events = self.heist.tick(&Input { pointer, ..*input });
        // #endregion
        self.scenery.hear(&self.events, &self.heist);
        if self.heist.outcome.is_some() {
            self.keep_marks();
            self.show(Screen::End);
        }
    }

    fn keep_marks(&mut self) {
        let new = Rating::of(&self.heist);
        let kept = &mut self.ratings[self.chosen];
        *kept = match self.jobs.edition {
            Edition::Second => kept.together_with(new),
            Edition::First if new.marks() >= kept.marks() => new,
            Edition::First => *kept,
        };
    }

    /// Ends the attempt for Undo or Again, or asks first if it is a long one.
    fn interrupt(&mut self, button: Button) {
        let is_long = self.heist.clock >= Self::LONG_ATTEMPT;
        if is_long && self.jobs.edition != Edition::First {
            self.asking = Some(button);
        } else {
            self.give_up(button);
        }
    }

    fn give_up(&mut self, button: Button) {
        match button {
            Button::Again => self.again(),
            _ => self.show(Screen::Board),
        }
    }

    fn hear_answer(&mut self, input: &Input, button: Button) {
        let Some(is_sure) = question::answer(input, button) else { return };
        self.asking = None;
        if is_sure {
            self.give_up(button);
        }
    }

    /// Whether this input asks to go back from the screen that is showing.
    pub(crate) fn goes_back(&self, input: &Input) -> bool {
        input.pressed == Some(Button::Undo)
            || self.tapped(input) == Some(Widget::Back)
    }

    fn tapped(&self, input: &Input) -> Option<Widget> {
        widgets::widget_at(self, input.click()?)
    }
}

impl Program for Campaign {
    const NAME: &str = "heist";
    const TITLE: Phrase = say("The heist", "El golpe");
    const KEYS: Phrase = say(
        "Arrows or WASD move, Shift runs, E uses, Q or a click throws. T: again. Z: back.",
        "Flechas o WASD: moverse. Mayús: correr. E: usar. Q o clic: lanzar. T: repetir. Z: volver.",
    );
    const TAPS: Phrase = say(
        "Move with the buttons. Tap the floor to throw a pebble.",
        "Muévete con los botones. Toca el suelo para lanzar una piedra.",
    );
    const UPRIGHT: Option<Upright> =
        Some(Upright { height: 404.0, shows: None, ..Upright::WHOLE });
    const PAD: bool = true;
    const ACTIONS: &[Button] = &[Button::Run, Button::Use];
    const PANEL: bool = false;
    const SINGLE_TAPS: bool = true;
    const SOUNDS: &[Sound] = sounds::ALL;

    type Setup = Jobs;

    fn start(jobs: Jobs, _seed: u64) -> Self {
        let heist = Heist::in_edition(jobs.job(0), jobs.edition);
        let is_alone = jobs.plans.len() == 1;
        let mut ratings = jobs.ratings.clone();
        ratings.resize(jobs.plans.len(), Rating::default());
        Self {
            ratings,
            asking: None,
            chosen: 0,
            screen: if is_alone { Screen::Briefing } else { Screen::Board },
            age: 0,
            way_back: say("Jobs", "Trabajos"),
            scenery: Scenery::default(),
            soundtrack: Soundtrack::default(),
            events: Vec::new(),
            heard: (Screen::Board, 0),
            heist,
            jobs: jobs.into(),
        }
    }

    fn tick(&mut self, input: &Input) {
        if let Some(button) = self.asking {
            return self.hear_answer(input, button);
        }
        self.age = self.age.saturating_add(1);
        self.scenery.tick();
        let tapped = self.tapped(input);
        let confirms = input.pressed == Some(Button::Confirm);
        let repeats = input.pressed == Some(Button::Again)
            || tapped == Some(Widget::Again);
        match self.screen {
            Screen::Board => self.choose(input, tapped),
            Screen::Playing if self.goes_back(input) => {
                self.interrupt(Button::Undo)
            }
            _ if self.goes_back(input) => self.show(Screen::Board),
            Screen::Briefing if input.confirmed() => self.show(Screen::Playing),
            Screen::Briefing => {}
            Screen::Playing if repeats => self.interrupt(Button::Again),
            Screen::Playing => self.play(input),
            Screen::End | Screen::Ending
                if input.click().is_some() && self.age < DEAF_TICKS => {}
            Screen::Ending if input.confirmed() => self.show(Screen::Board),
            Screen::Ending => {}
            Screen::End
                if self.has_ending()
                    && (confirms || tapped == Some(Widget::Next)) =>
            {
                self.show(Screen::Ending)
            }
            Screen::End => match self.next() {
                Some(next) if confirms || tapped == Some(Widget::Next) => {
                    self.open(next)
                }
                None if input.confirmed() && !self.has_ending() => self.again(),
                _ if repeats => self.again(),
                _ => {}
            },
        }
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        overlay::draw_campaign(self, before, frame);
    }

    fn effects(&mut self) -> Vec<Effect> {
        let events = std::mem::take(&mut self.events);
        let attempt =
            Some(&self.heist).filter(|_| self.screen == Screen::Playing);
        let mut effects = self.soundtrack.hear(&events, &self.heist);
        effects.extend(self.soundtrack.accompany(attempt));
        let now = (self.screen, self.chosen);
        match (std::mem::replace(&mut self.heard, now), now) {
            (was, now) if was == now => {}
            (_, (Screen::End, _)) => {}
            (_, (Screen::Ending, _)) => {
                effects.push(Effect::Loop(sounds::DAWN))
            }
            ((Screen::Ending, _), _) => {
                effects.push(Effect::Stop(sounds::DAWN))
            }
            _ => effects.push(Effect::Play(sounds::TICK)),
        }
        effects
    }

    fn menu_button(&self) -> Option<Vec2> {
        Some(widgets::MENU)
    }

    fn is_urgent(&self) -> bool {
        self.screen == Screen::Playing && self.asking.is_none()
    }

    fn listens_to(&self, button: Button) -> bool {
        let heist = &self.heist;
        let has_a_use = heist.knockouts > 0 || !heist.lighting.lamps.is_empty();
        self.is_urgent() && (button != Button::Use || has_a_use)
    }

    fn state(&self) -> String {
        let Self { screen, chosen, ratings, heist, .. } = self;
        let Heist { outcome, clock, player, spotted, sentries, .. } = heist;
        let guards: Vec<_> = sentries.iter().map(|s| &s.guard).collect();
        format!(
            "{screen:?} job: {chosen}, {outcome:?}, clock: {clock}, player: \
             {player:?}, spotted: {spotted}, {ratings:?}, {:?}, {:?}, {guards:?}",
            heist.lighting, heist.pebbles,
        )
    }
}
