//! The pause menu: going on, the volume, mute and less motion.
//!
//! It works the program from outside, as the panel does. No tick hears of it, so
//! a replay is the same whatever was chosen here.

mod settings;
mod view;

use crate::basics::tone::{note, pluck, triangle};
use crate::basics::{Button, Sound};
use crate::ui::shapes::around;
use macroquad::math::{Rect, Vec2, vec2};
pub use settings::Settings;
pub(super) use view::{draw, draw_button};

/// What the player hears on changing the volume.
pub const SAMPLE: Sound =
    Sound::from_formula("the menu's sample", 0.2, |time| {
        0.4 * triangle(time * note(12)) * pluck(time, 0.2)
    });
/// The speaker wakes for this long to play it.
const SAMPLE_SECONDS: f32 = 0.4;

/// The side of the square in which a finger finds the menu's button.
const BUTTON_SIDE: f32 = 36.0;
/// The room for the steps of the volume, inside its row.
const STEPS: Rect = Rect::new(292.0, 0.0, 170.0, 0.0);

/// A line of the menu.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Row {
    /// Back to the game.
    #[default]
    GoOn,
    /// How loud.
    Volume,
    /// Whether there is sound at all.
    Mute,
    /// Less motion.
    Calm,
}

impl Row {
    /// Where it is on the field.
    pub fn place(self) -> Rect {
        Rect::new(170.0, 96.0 + 52.0 * f32::from(self as u8), 300.0, 46.0)
    }
}

/// The menu, and what has been chosen in it.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    /// Whether it is showing.
    pub is_open: bool,
    /// As they are now.
    pub settings: Settings,
    /// Whether the system has asked for less motion already.
    pub is_always_calm: bool,
    /// The row that the keys work.
    row: Row,
    /// The seconds for which the speaker stays awake.
    sampling: f32,
}

impl Menu {
    /// Whether a point is on the button that opens it, which is at `button`.
    pub(super) fn is_on_button(at: Vec2, button: Vec2) -> bool {
        around(button, BUTTON_SIDE, BUTTON_SIDE).contains(at)
    }

    pub(super) fn open(&mut self) {
        self.is_open = true;
        self.row = Row::GoOn;
    }

    /// Whether things should keep still.
    pub fn is_calm(&self) -> bool {
        self.is_always_calm || self.settings.calm
    }

    /// Whether the speaker should play, although the game is paused.
    pub fn is_sampling(&self) -> bool {
        self.sampling > 0.0
    }

    pub(super) fn wait(&mut self, seconds: f32) {
        self.sampling -= seconds;
    }

    /// A switch that could change nothing is left out.
    fn rows(&self) -> &'static [Row] {
        let all = &[Row::GoOn, Row::Volume, Row::Mute, Row::Calm];
        if self.is_always_calm { &all[..3] } else { all }
    }

    fn card(&self) -> Rect {
        let height = 62.0 + 52.0 * self.rows().len() as f32;
        Rect::new(154.0, 44.0, 332.0, height)
    }

    /// Takes a key, or a gamepad's button. Gives the sound that it makes.
    pub(super) fn press(&mut self, button: Button) -> Option<Sound> {
        let rows = self.rows();
        let place = self.row as usize;
        let volume = self.settings.volume;
        match button {
            Button::Up => self.row = rows[place.saturating_sub(1)],
            Button::Down => self.row = rows[(place + 1).min(rows.len() - 1)],
            Button::Left => return self.set_volume(volume - 1),
            Button::Right => return self.set_volume(volume + 1),
            Button::Confirm => return self.work(),
            Button::Undo => self.is_open = false,
            _ => {}
        }
        None
    }

    /// Takes a tap on the field. Gives the sound that it makes.
    pub(super) fn tap(&mut self, at: Vec2) -> Option<Sound> {
        self.is_open = self.card().contains(at);
        let is_under = |row: &&Row| row.place().contains(at);
        self.row = *self.rows().iter().find(is_under)?;
        if self.row == Row::Volume && at.x >= STEPS.x {
            let share = (at.x - STEPS.x) / STEPS.w;
            return self
                .set_volume(1 + (share * Settings::LOUDEST as f32) as u32);
        }
        self.work()
    }

    fn work(&mut self) -> Option<Sound> {
        match self.row {
            Row::GoOn => self.is_open = false,
            Row::Volume => return self.set_volume(self.settings.volume),
            Row::Mute => return self.toggle_mute(),
            Row::Calm => self.settings.calm = !self.settings.calm,
        }
        None
    }

    pub(super) fn toggle_mute(&mut self) -> Option<Sound> {
        if self.settings.muted {
            return self.set_volume(self.settings.volume);
        }
        self.settings.muted = true;
        None
    }

    fn set_volume(&mut self, volume: u32) -> Option<Sound> {
        self.settings = self.settings.with_volume(volume);
        self.settings.muted = false;
        self.sampling = SAMPLE_SECONDS;
        Some(SAMPLE)
    }
}

/// Where the button is, unless a program says otherwise.
pub const USUAL_PLACE: Vec2 = vec2(622.0, 18.0);
