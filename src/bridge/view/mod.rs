//! Draws Bridge. Nothing here changes a game.

mod blocks;
pub mod column;
#[doc(hidden)]
pub mod confetti;
mod explorer;
pub mod handles;
mod labels;
pub mod layout;
#[doc(hidden)]
pub mod motion;
mod overshoot;
pub mod palette;
mod screens;
#[doc(hidden)]
pub mod sounds;
mod world;

pub use blocks::{draw_block, draw_piece, draw_pieces, draw_tray};
pub use blocks::{draw_block_face, draw_key, draw_take_backs, draw_tray_bed};
#[doc(hidden)]
pub use blocks::{draw_plank_body, draw_under_slot, draw_undo};
pub use explorer::draw_explorer;
#[doc(hidden)]
pub use explorer::draw_walker;
use labels::draw_scoreboard;
pub use labels::{draw_mark, draw_message, draw_sum};
pub use motion::Motion;
pub(super) use screens::{KEYS, TAPS, TITLE, draw_end, draw_title};
#[doc(hidden)]
pub use screens::{draw_pointing_hand, draw_start};
pub use world::{FOG_STARTS, draw_fog, draw_land, draw_ruler, draw_width};

use super::{Aids, Feedback, Game, Round, Tuning, words};
use crate::basics::FIELD;
use crate::ui::Frame;

// #region draw-round
/// The world of one round, with no words in it. Later paint covers earlier.
pub fn draw_round(
    round: &Round,
    aids: Aids,
    tuning: &Tuning,
    motion: &Motion,
    frame: &Frame,
) {
    let gap = round.bridge.puzzle.gap;
    let scale = motion.scale;
    draw_land(motion.gap, scale);
    if aids.ruler {
        draw_ruler(gap, scale, frame);
    }
    draw_width(gap, scale, motion.fog < 1.0, frame);
    draw_fog(motion.fog, scale, frame);
    overshoot::draw(round, aids, scale, frame);
    blocks::draw_falling(round, tuning, motion, frame);
    draw_tray(&round.bridge, motion, frame);
    draw_pieces(&round.bridge, motion, frame);
    explorer::draw_walk(round, tuning, motion, frame);
}
// #endregion

/// A round that is being played: its world, its buttons and its sum.
pub fn draw_play(
    round: &Round,
    aids: Aids,
    tuning: &Tuning,
    motion: &Motion,
    frame: &Frame,
) {
    column::in_world(far_end(round, motion), frame, |frame| {
        draw_round(round, aids, tuning, motion, frame);
        if round.feedback != Feedback::Exact {
            frame.with_text_on_top(|| {
                draw_take_backs(&round.bridge, aids.ruler, motion, frame);
                draw_sum(
                    if aids.sum { Some(&round.bridge) } else { None },
                    frame,
                );
            });
        }
        confetti::draw(motion, frame);
    });
}

/// How far to the right there is anything to see. In fog, that must not depend
/// on the gap.
fn far_end(round: &Round, motion: &Motion) -> f32 {
    let reach = match round.feedback {
        _ if motion.fog > 0.0 => return FIELD.x,
        Feedback::Over { by, .. } => round.bridge.puzzle.gap + by,
        _ => round.bridge.puzzle.gap,
    };
    motion.scale.x(reach as f32)
}

// #region draw-game
/// A whole game.
pub fn draw_game(game: &Game, motion: &Motion, frame: &Frame) {
    let Game { round, tuning, .. } = game;
    draw_play(round, game.aids(), tuning, motion, frame);
    let mut lines = words::message(round);
    lines.extend(game.news.map(|shift| words::news(shift, tuning)));
    frame.with_text_on_top(|| {
        draw_message(round.feedback, &lines, frame);
        draw_scoreboard(game, frame);
    });
}
// #endregion
