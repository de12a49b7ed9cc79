//! Draws Stealth. Nothing here changes a game.

mod building;
pub mod column;
mod cones;
mod hud;
pub mod palette;
mod people;
mod ripples;
mod screens;
#[doc(hidden)]
pub mod sounds;

pub use building::{draw_exit, draw_floor, draw_gem, draw_level};
#[doc(hidden)]
pub use building::{draw_exit_sign, draw_tiles};
pub use building::{draw_shadows, draw_solids, rect_of};
pub use column::HUD;
#[doc(hidden)]
pub use cones::OPACITY as CONE_OPACITY;
pub use cones::{draw_cones, draw_fan, draw_view_outline};
use hud::draw_hud;
#[doc(hidden)]
pub use people::draw_mask;
use people::draw_sign;
pub use people::{draw_guard, draw_player, glide_pose};
pub(crate) use ripples::Ripples;
pub use screens::{CAUGHT, ESCAPED};
pub(crate) use screens::{TITLE, draw_screen};

use super::{Game, Guard, Pose, Setup, State};
use crate::ui::Frame;
use crate::ui::shapes::ring;

/// A whole game, at the moment between `before` and now.
// #region draw-game
pub fn draw_game(game: &Game, before: &Game, frame: &Frame) {
    let Setup { level, tuning } = &game.setup;
    let eyes = eyes(&game.guards, &before.guards, frame);
    draw_floor();
    draw_cones(&eyes, level, tuning);
    draw_hud(game, frame);
    draw_solids(level);
    draw_exit(level, frame);
    if !game.has_gem {
        draw_gem(level.gem, 1.0);
    }
    draw_player(game.player, before.player, level, tuning, frame);
    draw_guards(&game.guards, &eyes, tuning, frame);
}
// #endregion

/// Where to draw each guard in this frame, and in which state.
pub fn eyes(
    guards: &[Guard],
    before: &[Guard],
    frame: &Frame,
) -> Vec<(Pose, State)> {
    let pairs = guards.iter().zip(before);
    pairs
        .map(|(now, was)| {
            (glide_pose(was.pose, now.pose, frame), now.mind.state)
        })
        .collect()
}

/// The guards at their [`eyes`], each in the ring of its reach, and then their
/// signs, which nothing may hide.
pub fn draw_guards(
    guards: &[Guard],
    eyes: &[(Pose, State)],
    tuning: &super::Tuning,
    frame: &Frame,
) {
    for &(eye, state) in eyes {
        let color = palette::of_state(state).with_alpha(0.35);
        ring(eye.pos, tuning.reach, 1.0, color);
        draw_guard(eye, tuning);
    }
    for (guard, (eye, _)) in guards.iter().zip(eyes) {
        draw_sign(eye.pos, &guard.mind, frame);
    }
}
