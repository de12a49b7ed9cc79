//! Makes levels. Like any rules, it knows no window: it is told where a pointer
//! is in the building, and it gives a [`Plan`].
//!
//! A gesture becomes an [`Edit`], an edit becomes another plan, and the
//! [`History`] keeps each. The [`Critic`] looks at whichever is showing.

mod critic;
mod distances;
mod edit;
mod grip;
mod history;
mod part;
mod search;
pub mod snap;

pub use critic::{Critic, Finding, Report};
pub use edit::{Edit, Text};
pub use grip::Tool;
pub use history::History;
pub use part::{Block, Part};

pub(super) use part::{legs, rim_of};

use super::Plan;
use crate::basics::Phrase;
use grip::{Drag, Grip};
use macroquad::math::Vec2;
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// The critic waits until a drag has stood still for this many ticks.
const SETTLING: u32 = 8;

/// A level that is being made.
#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    /// What a press on the floor does.
    pub tool: Tool,
    /// What was last touched.
    pub selected: Option<Part>,
    /// Why the last edit was refused, or why this drag would be.
    pub complaint: Option<Phrase>,
    history: History<Rc<Plan>>,
    drag: Option<Drag>,
    /// What the drag would do if it ended now, and the level that it would make.
    preview: Option<(Edit, Rc<Plan>)>,
    /// The ticks since it began, and the tick in which a drag last changed.
    clock: u32,
    moved_at: u32,
    /// It works between ticks, for as long as the machine allows, so no tick may
    /// read it. Every copy of the editor shares the one.
    critic: Rc<RefCell<Critic>>,
}

impl Editor {
    /// Starts from a level that the game accepts.
    pub fn new(plan: Rc<Plan>) -> Self {
        Self {
            tool: Tool::Move,
            selected: None,
            complaint: None,
            critic: Rc::new(RefCell::new(Critic::new(Rc::clone(&plan)))),
            history: History::new(plan),
            drag: None,
            preview: None,
            clock: 0,
            moved_at: 0,
        }
    }

    /// The level, which the game always accepts.
    pub fn plan(&self) -> &Rc<Plan> {
        self.history.present()
    }

    /// The same as the drag would leave it, which the game may not accept.
    pub fn shown(&self) -> &Rc<Plan> {
        match &self.preview {
            Some((_, plan)) => plan,
            None => self.plan(),
        }
    }

    /// What to draw as selected: the same, unless a drag is adding something.
    pub fn highlighted(&self) -> Option<Part> {
        let edit = self.preview.as_ref().map(|(edit, _)| edit);
        edit.and_then(|it| it.adds(self.plan())).or(self.selected)
    }

    /// Every level that it has been.
    pub fn history(&self) -> &History<Rc<Plan>> {
        &self.history
    }

    /// Whether the pointer is down.
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Takes up another tool.
    pub fn choose(&mut self, tool: Tool) {
        self.forget_drag();
        self.tool = tool;
        self.selected = None;
    }

    // #region make
    /// Makes an edit, unless the game would refuse the level.
    pub fn make(&mut self, edit: &Edit) {
        self.forget_drag();
        let plan = edit.applied_to(self.plan());
        self.complaint = edit::check(&plan).err();
        if self.complaint.is_none() && plan != **self.plan() {
            self.selected = edit.adds(self.plan()).or(self.selected);
            self.history.push(Rc::new(plan));
        }
    }
    // #endregion

    /// Takes away what is selected.
    pub fn delete(&mut self) {
        if let Some(part) = self.selected.take_if(|it| it.can_be_removed()) {
            self.make(&Edit::Remove(part));
        }
    }

    /// Goes back one edit.
    pub fn undo(&mut self) {
        self.choose(self.tool);
        self.history.undo();
    }

    /// Goes forward again.
    pub fn redo(&mut self) {
        self.choose(self.tool);
        self.history.redo();
    }

    fn forget_drag(&mut self) {
        self.drag = None;
        self.preview = None;
        self.complaint = None;
    }

    /// The pointer goes down. It takes hold of what is within `reach`, and
    /// returns whether there was anything to take or to make.
    pub fn press(&mut self, at: Vec2, reach: f32) -> bool {
        self.forget_drag();
        let grip = Grip::at(at, reach, self.tool, self.selected, self.plan());
        self.selected = grip.and_then(Grip::part);
        self.drag = grip.map(|grip| Drag::new(grip, at, reach));
        self.drag.is_some()
    }

    /// The pointer is at a place, and still down.
    pub fn drag_to(&mut self, at: Vec2, snaps: bool) {
        let Some(drag) = &mut self.drag else { return };
        let Some(edit) = drag.edit(at, snaps, self.history.present()) else {
            return;
        };
        if self.preview.as_ref().is_none_or(|(last, _)| *last != edit) {
            let plan = edit.applied_to(self.plan());
            self.complaint = edit::check(&plan).err();
            self.preview = Some((edit, Rc::new(plan)));
            self.moved_at = self.clock;
        }
    }

    /// The pointer comes up.
    pub fn release(&mut self) {
        self.drag = None;
        if let Some((edit, _)) = self.preview.take() {
            self.make(&edit);
        }
    }

    /// Lets a tick go by.
    pub fn tick(&mut self) {
        self.clock += 1;
    }

    /// The ticks since it began.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// Gives the critic a moment, and returns whether it wants another.
    pub fn think(&self) -> bool {
        let is_moving = self.clock < self.moved_at + SETTLING;
        if self.preview.is_some() && (is_moving || self.complaint.is_some()) {
            return false;
        }
        let mut critic = self.critic.borrow_mut();
        if !critic.is_about(self.shown()) {
            *critic = Critic::new(Rc::clone(self.shown()));
        }
        critic.clock = self.clock;
        critic.think()
    }

    /// The critic, unless it is still thinking of an earlier level.
    pub fn critic(&self) -> Option<Ref<'_, Critic>> {
        Some(self.critic.borrow()).filter(|it| it.is_about(self.shown()))
    }
}
