//! The screens round the editor: a shelf of drafts, the desk, and a trial.

mod answers;
mod buttons;
mod controls;
mod desk;
mod drafts;
mod drawing;
mod icons;
mod lens;
mod messages;
mod sheet;
mod shelf;
mod toolbars;
mod trial;

pub use controls::{Action, BACKSPACE, Control, DELETE, HERE, LEAVE, REDO};
pub use desk::Desk;
pub use drafts::Draft;
pub use messages::{Message, Question, Request};
pub use trial::Trial;

use super::{Jobs, sounds};
use crate::basics::{Button, Effect, Input, Phrase};
use crate::stealth::heist::editor::Editor;
use crate::stealth::heist::{Attempt, Link, Plan};
use crate::ui::question;
use drafts::Drafts;
use macroquad::math::Vec2;
use serde::{Deserialize, Serialize};
use shelf::Shelf;
use std::rc::Rc;

/// What a workshop starts from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stock {
    /// What earlier runs have saved, the latest last.
    pub drafts: Vec<Draft>,
    /// The link or the file that the program was started with.
    pub first: Option<Message>,
}

/// Where levels are made, tried and sent.
#[derive(Clone, Debug, PartialEq)]
pub struct Workshop {
    /// The level that is open, if one is.
    pub desk: Option<Desk>,
    /// The same, while it is being played.
    pub trial: Option<Trial>,
    /// What it is waiting for its host to do.
    pub request: Option<Request>,
    /// Something to be read before going on.
    pub notice: Option<Phrase>,
    /// Whether the player has gone back from its first screen.
    pub is_over: bool,
    drafts: Drafts,
    shelf: Shelf,
    /// On a desktop, the text that is being typed and where the caret is in it.
    typed: Option<(String, usize)>,
    /// The draft that is about to be deleted, if the player is sure.
    doomed: Option<usize>,
    /// The middle of the button that the arrows have come to.
    focus: Option<Vec2>,
    effects: Vec<Effect>,
}

impl Workshop {
    pub fn new(stock: Stock, jobs: &Jobs, seed: u64) -> Self {
        let mut workshop = Self {
            desk: None,
            trial: None,
            request: None,
            notice: None,
            is_over: false,
            drafts: Drafts::new(stock.drafts, seed),
            shelf: Shelf::new(jobs),
            typed: None,
            doomed: None,
            focus: None,
            effects: Vec::new(),
        };
        if let Some(message) = stock.first {
            workshop.receive(message);
        }
        workshop
    }

    /// The drafts that this run has written.
    pub fn own_drafts(&self) -> &[Draft] {
        self.drafts.own()
    }

    /// The level of each draft on the shelf, the newest first.
    pub fn levels(&self) -> Vec<&Rc<Plan>> {
        self.drafts.shelved().into_iter().map(|(_, plan)| plan).collect()
    }

    /// Every button on the screen.
    pub fn controls(&self) -> Vec<Control> {
        if self.is_covered() {
            return sheet::of_a_card(
                self.typed.is_some(),
                self.notice.is_some(),
            );
        }
        match (&self.trial, &self.desk) {
            (Some(trial), _) => trial.controls(),
            (None, Some(desk)) if desk.shows_sheet => sheet::controls(desk),
            (None, Some(desk)) => toolbars::controls(desk),
            (None, None) => self.shelf.controls(&self.drafts),
        }
    }

    pub fn tick(&mut self, input: &Input) {
        let is_drawing = self.is_drawing();
        let pressed = match input.pressed {
            Some(BACKSPACE) if is_drawing => Some(DELETE),
            Some(BACKSPACE) => Some(Button::Undo),
            pressed => pressed,
        };
        let input = &Input { pressed, ..*input };
        if let Some(draft) = self.doomed {
            return self.hear_answer(input, draft);
        }
        let is_covered = self.is_covered();
        let action = self.action(input);
        if let Some(action) = action {
            self.act(action);
        } else if let Some(trial) = self.trial.as_mut().filter(|_| !is_covered)
        {
            trial.tick(input);
        } else if let Some(desk) = self.desk.as_mut().filter(|_| is_drawing) {
            let is_free = self.focus.is_none();
            desk.tick(if is_free { *input } else { Input::default() });
        }
        self.hear_trial();
        self.keep_draft();
    }

    fn is_covered(&self) -> bool {
        self.notice.is_some() || self.request.is_some()
    }

    /// Whether the floor of the desk is what a press would land on.
    fn is_drawing(&self) -> bool {
        let is_open = self.desk.as_ref().is_some_and(|desk| !desk.shows_sheet);
        is_open && !self.is_covered() && self.trial.is_none()
    }

    /// Moves the focus, and gives what the input has pressed.
    fn action(&mut self, input: &Input) -> Option<Action> {
        input.pressed?;
        let controls = self.controls();
        if input.click().is_some() {
            self.focus = None;
        }
        // On the desk the arrows are the floor's, until they are handed over.
        if self.is_drawing() && input.pressed == Some(Button::Throw) {
            self.focus = self.focus.xor(Some(toolbars::PLAY.center()));
        }
        let has_arrows = self.focus.is_some() || !self.is_drawing();
        if has_arrows && self.trial.is_none() {
            self.focus = controls::browse(&controls, self.focus, input);
        }
        controls::pressed(&controls, self.focus, input)
    }

    fn act(&mut self, action: Action) {
        self.effects.push(Effect::Play(sounds::TICK));
        match action {
            Action::Back => self.go_back(),
            Action::Accept => {
                let (words, _) = self.typed.take().unwrap_or_default();
                self.receive(Message::Words(words));
            }
            Action::Empty => self.open(Plan::empty().into(), None),
            Action::Copy(plan) => self.open(plan, None),
            Action::Resume(draft) => {
                let plan = self.drafts.level(draft);
                self.open(plan, Some(draft));
            }
            Action::Discard(draft) => self.doomed = Some(draft),
            Action::Turn { shows_jobs, page } => {
                self.shelf.turn(shows_jobs, page);
                self.focus = None;
            }
            Action::Ask(request) => self.request = Some(request),
            Action::Send => self.send(),
            Action::Play => self.try_out(None),
            Action::PlayHere => {
                if let Some(here) = self.desk.as_ref().and_then(Desk::here) {
                    self.try_out(Some(here));
                }
            }
            Action::OnDesk(deed) => {
                if deed.ends_at_the_floor() {
                    self.focus = None;
                }
                if let Some(desk) = &mut self.desk {
                    desk.act(deed);
                }
            }
        }
    }

    fn go_back(&mut self) {
        if self.notice.take().is_some() || self.request.take().is_some() {
            self.typed = None;
            return;
        }
        self.focus = None;
        match &mut self.desk {
            Some(desk) if desk.shows_sheet => desk.shows_sheet = false,
            Some(_) => self.desk = None,
            None => self.is_over = true,
        }
    }

    fn hear_answer(&mut self, input: &Input, draft: usize) {
        let Some(is_sure) = question::answer(input, Button::Undo) else {
            return;
        };
        self.doomed = None;
        if is_sure {
            self.drafts.write(Some(draft), None);
        }
    }

    fn open(&mut self, plan: Rc<Plan>, draft: Option<usize>) {
        self.end_trial();
        self.desk = Some(Desk::new(Editor::new(plan), draft));
        self.shelf.turn(false, 0);
        self.focus = None;
        self.doomed = None;
    }

    fn try_out(&mut self, here: Option<Vec2>) {
        let Some(desk) = &mut self.desk else { return };
        desk.editor.release();
        self.trial = Some(Trial::of_the_author(desk.editor.plan(), here));
        self.focus = None;
    }

    fn hear_trial(&mut self) {
        let Some(trial) = &mut self.trial else { return };
        self.effects.extend(trial.effects());
        if trial.is_over() {
            self.end_trial();
        }
    }

    fn end_trial(&mut self) {
        if self.trial.take().is_some() {
            self.effects.extend(Trial::silence());
        }
    }

    fn send(&mut self) {
        let Some(desk) = &self.desk else { return };
        let plan = Plan::clone(desk.editor.plan());
        let rival: Option<Attempt> = self.trial.as_ref().and_then(Trial::win);
        let has_run = rival.is_some();
        let fragment = Link { plan, rival }.to_fragment();
        self.request = Some(Request::Send { fragment, has_run });
    }

    /// A level becomes a draft with its first edit, and each one after is kept.
    fn keep_draft(&mut self) {
        let Some(desk) = &mut self.desk else { return };
        let plan = desk.editor.plan();
        if !Rc::ptr_eq(plan, &desk.kept) {
            desk.kept = Rc::clone(plan);
            desk.draft = Some(self.drafts.write(desk.draft, Some(plan)));
            self.effects.push(Effect::Play(sounds::TICK));
        }
    }

    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn think(&self) -> bool {
        let desk = self.desk.as_ref().filter(|_| self.trial.is_none());
        desk.is_some_and(|desk| desk.editor.think())
    }

    pub fn menu_button(&self) -> Option<Vec2> {
        match (&self.trial, &self.desk) {
            _ if self.is_covered() => None,
            (None, Some(_)) => Some(toolbars::MENU),
            _ => Some(super::widgets::MENU),
        }
    }

    /// What it has come to, as text. The critic is no part of that.
    pub fn state(&self) -> String {
        let Self { notice, request, .. } = self;
        let drafts = self.levels().len();
        let level = self.desk.as_ref().map(|it| it.editor.plan().to_toml());
        let trial = self.trial.as_ref().map(Trial::state);
        let is_waiting = request.is_some();
        format!(
            "Workshop drafts: {drafts}, waiting: {is_waiting}, notice: \
             {notice:?}, trial: {}, level:\n{}",
            trial.as_deref().unwrap_or("none"),
            level.unwrap_or_default(),
        )
    }
}
