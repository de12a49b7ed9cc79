//! The editor on the field. A mouse, a finger and the arrows all come to one
//! pointer, which is somewhere in the building and is up or down.

use super::lens::{FLOOR, Lens};
use super::messages::Request;
use crate::basics::{Button, Input};
use crate::stealth::Tuning;
use crate::stealth::heist::editor::snap::GRID;
use crate::stealth::heist::editor::{Edit, Editor, Tool};
use crate::stealth::heist::solver::Goal;
use crate::stealth::heist::view::scenery::camera::View;
use crate::stealth::heist::{Plan, wedge};
use macroquad::math::Vec2;
use std::rc::Rc;

/// How far from a thing a press still takes it, in the field's pixels.
const REACH: f32 = 14.0;
/// An arrow that is held repeats after so many ticks, and then so often.
const DELAY: u32 = 16;
const REPEAT: u32 = 3;

/// What a button does to the desk.
#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    Take(Tool),
    Make(Edit),
    Undo,
    Redo,
    Delete,
    Zoom,
    Follow(Goal),
    ShowSheet,
}

impl Deed {
    /// Whether the arrows go back to the floor after it.
    pub(super) fn ends_at_the_floor(&self) -> bool {
        matches!(
            self,
            Self::Take(_) | Self::Zoom | Self::Delete | Self::ShowSheet
        )
    }
}

/// A level that is open.
#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub editor: Editor,
    /// Whether its name and its numbers are showing.
    pub shows_sheet: bool,
    /// The goal whose ghost is showing.
    pub goal: Goal,
    /// Where the arrows have taken the pointer, while they are in use.
    pub cursor: Option<Vec2>,
    /// The bare floor that was last tapped.
    pub spot: Option<Vec2>,
    /// Its draft, once it has one, and what that holds.
    pub(super) draft: Option<usize>,
    pub(super) kept: Rc<Plan>,
    pub(super) has_file: bool,
    pub(super) lens: Lens,
    /// Where in the building the mouse or the finger last was.
    pointer: Option<Vec2>,
    /// The point of bare floor that is being held, to slide the level by.
    held_floor: Option<Vec2>,
    /// The ticks for which an arrow has been down.
    steered: u32,
}

impl Desk {
    pub(super) fn new(editor: Editor, draft: Option<usize>) -> Self {
        Self {
            kept: Rc::clone(editor.plan()),
            editor,
            shows_sheet: false,
            goal: Goal::Gem,
            cursor: None,
            spot: None,
            draft,
            has_file: false,
            lens: Lens::default(),
            pointer: None,
            held_floor: None,
            steered: 0,
        }
    }

    pub(super) fn view(&self) -> View {
        self.lens.view(self.editor.plan().size)
    }

    /// Where a point of the building is on the field.
    pub fn to_field(&self, at: Vec2) -> Vec2 {
        self.view().to_field(at)
    }

    /// Where a trial could start, other than at the start.
    pub(super) fn here(&self) -> Option<Vec2> {
        let plan = self.editor.plan();
        let radius = Tuning::CLASSIC.player_radius + 0.5;
        let fits = |at: &Vec2| {
            plan.floor().contains(*at)
                && !wedge::is_wedged(*at, radius, &plan.level)
        };
        self.cursor.or(self.spot).or(self.pointer).filter(fits)
    }

    pub(super) fn request_to_save(&self) -> Request {
        let plan = Rc::clone(self.editor.plan());
        Request::Save { plan, has_file: self.has_file }
    }

    pub(super) fn act(&mut self, deed: Deed) {
        match deed {
            Deed::Take(tool) => self.editor.choose(tool),
            Deed::Make(edit @ Edit::AddLook(_)) => {
                // The guard's tool would turn a stray press into a round.
                self.editor.tool = Tool::Move;
                self.editor.make(&edit);
            }
            Deed::Make(edit) => self.editor.make(&edit),
            Deed::Undo => self.editor.undo(),
            Deed::Redo => self.editor.redo(),
            Deed::Delete => self.editor.delete(),
            Deed::Zoom => self.zoom(),
            Deed::Follow(goal) => self.goal = goal,
            Deed::ShowSheet => {
                self.editor.choose(self.editor.tool);
                self.shows_sheet = true;
            }
        }
    }

    fn zoom(&mut self) {
        self.editor.release();
        let plan = self.editor.plan();
        let selected = self.editor.selected.map(|part| part.place(plan));
        let middle = self.cursor.or(selected).or(self.spot);
        self.lens.0 = self.lens.0.xor(middle.or(Some(plan.size / 2.0)));
    }

    pub(super) fn tick(&mut self, input: Input) {
        self.editor.tick();
        self.steer(&input);
        if input.click().is_some() {
            self.cursor = None;
        }
        self.pointer = input.pointer.map(|at| self.view().to_building(at));
        let Some(at) = self.cursor.or(self.pointer) else { return };
        let button =
            if self.cursor.is_some() { Button::Confirm } else { Button::Point };
        let is_on_floor = self.cursor.is_some() || input.taps(FLOOR);
        if input.pressed == Some(button) && is_on_floor {
            self.press(at);
        }
        self.editor.drag_to(at, !input.held.contains(Button::Run));
        if !input.held.contains(button) {
            self.editor.release();
            self.held_floor = None;
        } else if let Some(held) =
            self.held_floor.filter(|_| self.cursor.is_none())
        {
            self.lens = self.lens.moved(held - at, self.editor.plan().size);
        }
    }

    fn press(&mut self, at: Vec2) {
        // Two taps may be so quick that no tick falls between them.
        self.editor.release();
        let has_hold = self.editor.press(at, REACH / self.view().zoom);
        self.held_floor = if has_hold { None } else { Some(at) };
        self.spot = self.held_floor;
    }

    fn steer(&mut self, input: &Input) {
        let pressed = Input::holding(input.pressed.as_slice()).direction();
        let is_new = pressed != Vec2::ZERO;
        self.steered = if is_new { 0 } else { self.steered.saturating_add(1) };
        let repeats =
            self.steered >= DELAY && self.steered.is_multiple_of(REPEAT);
        let way = if repeats { input.direction() } else { pressed };
        if way == Vec2::ZERO {
            return;
        }
        let plan = self.editor.plan();
        let step = if input.held.contains(Button::Run) { 1.0 } else { GRID };
        let selected = self.editor.selected.map(|part| part.place(plan));
        let from = self.cursor.or(selected).unwrap_or(plan.level.start);
        let to = (from + way * step).clamp(Vec2::ZERO, plan.floor().max + 12.0);
        self.cursor = Some(to);
        self.spot = None;
        self.lens = self.lens.showing(to, plan.size);
    }
}
