//! What rules may use: ticks, dice, input and words. None of it needs a window.

mod clock;
mod dice;
mod edition;
mod event;
mod input;
mod lang;
pub mod letters;
pub mod limits;
mod step;

pub use clock::{Clock, TICK, TICKS_PER_SECOND};
pub use dice::Dice;
pub use edition::Edition;
pub use event::{Event, Pointer};
pub use input::{Button, Buttons, Input};
pub use lang::{Lang, Phrase, say};
pub use limits::Checked;
pub use step::Step;

use macroquad::math::{Vec2, vec2};

/// The size of every program's field, in the pixels that the rules count.
pub const FIELD: Vec2 = vec2(640.0, 360.0);
