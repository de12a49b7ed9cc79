//! The list of jobs, and the screens round each attempt.

use super::view::{self, Scenery, Widget};
use super::{Heist, Jobs, Rating};
use crate::shell::{Button, Frame, Input, Phrase, Program, say};
use std::rc::Rc;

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
}

/// The heist as a whole game, ready for [`run`](crate::shell::run).
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    /// The levels and the numbers.
    pub jobs: Rc<Jobs>,
    /// The best attempt at each since the program started.
    pub ratings: Vec<Rating>,
    /// Which job is chosen.
    pub chosen: usize,
    /// The screen that is showing.
    pub screen: Screen,
    /// The ticks that it has been showing for.
    pub age: u32,
    /// The attempt at the chosen job.
    pub heist: Heist,
    pub(super) scenery: Scenery,
}

/// A tap that was meant for the game must not dismiss the rating unread.
const DEAF_TICKS: u32 = 20;

impl Campaign {
    /// The job that follows the chosen one, if the attempt has earned it.
    pub fn next(&self) -> Option<usize> {
        let next = self.chosen + 1;
        let is_earned = Rating::of(&self.heist).escaped;
        (is_earned && next < self.jobs.plans.len()).then_some(next)
    }

    /// Shows a job's briefing.
    pub fn open(&mut self, index: usize) {
        self.chosen = index;
        self.heist = Heist::new(self.jobs.job(index));
        self.scenery = Scenery::new(&self.heist);
        self.show(Screen::Briefing);
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.age) = (screen, 0);
    }

    fn again(&mut self) {
        self.open(self.chosen);
        self.show(Screen::Playing);
    }

    fn choose(&mut self, input: &Input, tapped: Option<Widget>) {
        let count = self.jobs.plans.len();
        self.chosen = input.browse(self.chosen, count, view::columns(count));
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
        let news = self.heist.tick(input);
        self.scenery.hear(&news, &self.heist);
        if self.heist.outcome.is_some() {
            let (rating, best) =
                (Rating::of(&self.heist), &mut self.ratings[self.chosen]);
            if rating.marks() >= best.marks() {
                *best = rating;
            }
            self.show(Screen::End);
        }
    }

    /// Whether this input asks to go back from the screen that is showing.
    pub(crate) fn goes_back(&self, input: &Input) -> bool {
        input.pressed == Some(Button::Undo)
            || self.tapped(input) == Some(Widget::Back)
    }

    fn tapped(&self, input: &Input) -> Option<Widget> {
        view::widget_at(self, input.click()?)
    }
}

impl Program for Campaign {
    const NAME: &str = "heist";
    const TITLE: Phrase = say("The heist", "El golpe");
    const KEYS: Phrase = say(
        "Arrows or WASD move, Shift runs, E uses, Q or a click throws. T: again. Z: back.",
        "Flechas o WASD: moverse. Mayús: correr. E: usar. Q o clic: lanzar. T: repetir. Z: volver.",
    );
    const PAD: bool = true;
    const ACTIONS: &[Button] = &[Button::Run, Button::Use];
    const PANEL: bool = false;

    type Setup = Jobs;

    fn start(jobs: Jobs, _seed: u64) -> Self {
        let heist = Heist::new(jobs.job(0));
        let is_alone = jobs.plans.len() == 1;
        Self {
            ratings: vec![Rating::default(); jobs.plans.len()],
            chosen: 0,
            screen: if is_alone { Screen::Briefing } else { Screen::Board },
            age: 0,
            scenery: Scenery::new(&heist),
            heist,
            jobs: jobs.into(),
        }
    }

    fn tick(&mut self, input: &Input) {
        self.age = self.age.saturating_add(1);
        self.scenery.tick();
        let tapped = self.tapped(input);
        let confirms = input.pressed == Some(Button::Confirm);
        match self.screen {
            Screen::Board => self.choose(input, tapped),
            _ if self.goes_back(input) => self.show(Screen::Board),
            Screen::Briefing if input.confirmed() => self.show(Screen::Playing),
            Screen::Briefing => {}
            Screen::Playing if tapped == Some(Widget::Again) => self.again(),
            Screen::Playing if input.pressed == Some(Button::Again) => {
                self.again()
            }
            Screen::Playing => self.play(input),
            Screen::End if input.click().is_some() && self.age < DEAF_TICKS => {
            }
            Screen::End => match self.next() {
                Some(next) if confirms || tapped == Some(Widget::Next) => {
                    self.open(next)
                }
                None if input.confirmed() => self.again(),
                _ if tapped == Some(Widget::Again) => self.again(),
                _ if input.pressed == Some(Button::Again) => self.again(),
                _ => {}
            },
        }
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        view::draw_campaign(self, before, frame);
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
