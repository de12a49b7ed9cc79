//! Blocks in the tray, pieces on the bridge, and the ways to take them back.

use super::handles::handles;
use super::layout::{self, THICKNESS, bar, slot};
use super::palette::{BLOCK, FALLING, GOLD, PIECE, SUCCESS, TRAY};
use super::{Motion, column};
use crate::basics::{FIELD, Hands, Phrase, say};
use crate::bridge::{Bridge, Phase, Round, Tuning};
use crate::say;
use crate::ui::shapes::{Grow, arc, arrow, disc, line, rounded};
use crate::ui::{Frame, INK, SOFT_INK, Style};
use macroquad::prelude::*;
use std::f32::consts::PI;

/// The share of a fall that the block spends getting to the bridge.
const ARRIVAL: f32 = 0.4;

/// The tray with nothing in it.
pub fn draw_tray_bed() {
    draw_rectangle(0.0, layout::TRAY, FIELD.x, FIELD.y, TRAY);
}

// #region draw-block
/// A block in its slot: its numeral, over a bar of its length.
pub fn draw_block_face(block: usize, length: u32, frame: &Frame) {
    rounded(slot(block), 8.0, BLOCK);
    let middle = slot(block).center() - vec2(0.0, 7.0);
    frame.write(length.to_string(), middle, Style::center(30.0, WHITE));
    rounded(bar(block, length), 2.0, GOLD);
}
// #endregion

// #region draw-key
/// The key that chooses a slot, written under it for someone who has keys.
pub fn draw_key(block: usize, frame: &Frame) {
    let key = block + 1;
    draw_under_slot(block, say!("key {key}", "tecla {key}"), frame);
}

/// A hint below a block's place in the tray, for a player who has keys.
pub fn draw_under_slot(block: usize, words: Phrase, frame: &Frame) {
    let below = vec2(slot(block).center().x, slot(block).bottom() + 6.5);
    if frame.hands == Hands::Keys {
        frame.write(words, below, Style::center(9.0, SOFT_INK));
    }
}
// #endregion

/// A block that can be chosen: its face and its key.
pub fn draw_block(block: usize, length: u32, frame: &Frame) {
    column::in_slot(block, frame, |frame| {
        draw_block_face(block, length, frame);
        draw_key(block, frame);
    });
}

/// The tray. A block whose plank is away leaves an empty slot.
pub fn draw_tray(bridge: &Bridge, motion: &Motion, frame: &Frame) {
    draw_tray_bed();
    frame.with_text_on_top(|| {
        for (block, &length) in bridge.puzzle.blocks.iter().enumerate() {
            if is_home(block, bridge, motion) {
                draw_block(block, length, frame);
            } else {
                frame.on_page(|frame| {
                    let place = column::slot(block, frame);
                    rounded(place, 8.0, BLOCK.with_alpha(0.6));
                    rounded(place.grow(-1.5), 7.0, TRAY);
                });
                // A block that is still on its way home can be tapped already.
                if bridge.is_spare(block) {
                    column::in_slot(block, frame, |_| {});
                }
            }
        }
    });
}

fn is_home(block: usize, bridge: &Bridge, motion: &Motion) -> bool {
    let plank = motion.planks.get(block);
    bridge.is_spare(block)
        && motion.falling != Some(block)
        && plank.is_none_or(|plank| slot(block).contains(plank.center()))
}

/// A plank with nothing on it. A short one gets a thinner edge.
pub fn draw_plank_body(place: Rect, edge: f32, color: Color) {
    rounded(place, 3.0, TRAY.with_alpha(color.a));
    rounded(place.grow(-(place.w / 8.0).min(edge)), 3.0, color);
}

/// One plank, with its figure on it if there is room.
pub fn draw_piece(place: Rect, length: u32, color: Color, frame: &Frame) {
    draw_plank_body(place, 0.8, color);
    if place.h > 12.0 && place.w > 12.0 {
        let size = 16.0 * place.h / THICKNESS;
        let style = Style::center(size, TRAY.with_alpha(color.a));
        frame.write(length.to_string(), place.center(), style);
    }
}

/// The planks that are on the bridge, or on their way to or from it.
pub fn draw_pieces(bridge: &Bridge, motion: &Motion, frame: &Frame) {
    let planks = bridge.puzzle.blocks.iter().zip(&motion.planks);
    for (block, (&length, &plank)) in planks.enumerate() {
        if is_home(block, bridge, motion) || motion.falling == Some(block) {
            continue;
        }
        // On success, green runs along the bridge just ahead of the explorer.
        let along = (plank.x - layout::EDGE) / layout::UNIT;
        let lit = motion.glow.map_or(0.0, |ticks| (ticks - along) / 8.0);
        let color = PIECE.to_vec().lerp(SUCCESS.to_vec(), lit.clamp(0.0, 1.0));
        draw_piece(plank, length, Color::from_vec(color), frame);
    }
}

/// The block that overshot: it gets to the bridge, and then it drops.
pub(super) fn draw_falling(
    round: &Round,
    tuning: &Tuning,
    motion: &Motion,
    frame: &Frame,
) {
    let Phase::Falling { block, ticks } = round.phase else { return };
    let Some(plank) = motion.planks.get(block) else { return };
    let progress = (ticks as f32 + frame.blend) / tuning.fall_ticks as f32;
    let dropped = ((progress - ARRIVAL) / (1.0 - ARRIVAL)).max(0.0);
    let place = plank.offset(vec2(0.0, 100.0 * dropped * dropped));
    draw_piece(place, round.bridge.puzzle.blocks[block], FALLING, frame);
}

/// The undo button, and the handle under each piece.
pub fn draw_take_backs(
    bridge: &Bridge,
    ruler: bool,
    motion: &Motion,
    frame: &Frame,
) {
    let hung = bridge.laid.iter().zip(handles(bridge, motion.scale));
    for (&block, handle) in hung {
        let Some(plank) = motion.planks.get(block) else { continue };
        if plank.y > layout::DECK + 4.0 {
            continue;
        }
        let knot = handle.center();
        // The rope must not cross out the ruler's figures.
        let hook = vec2(plank.center().x, plank.bottom());
        line(hook.lerp(knot, if ruler { 0.5 } else { 0.0 }), knot, 1.5, PIECE);
        draw_knot(knot);
        // In a column the handles may be crowded, so each empty slot has one too.
        if frame.is_upright() {
            let place = column::slot(block, frame);
            frame.moved(handle, place, |_| draw_knot(knot));
        }
    }
    if !bridge.laid.is_empty() {
        draw_undo(frame);
    }
}

fn draw_knot(at: Vec2) {
    disc(at, 15.0, TRAY);
    disc(at, 13.5, BLOCK);
    arrow(at - vec2(0.0, 8.0), at + vec2(0.0, 9.0), 3.0, INK);
}

/// The undo button.
pub fn draw_undo(frame: &Frame) {
    frame.on_page(|frame| {
        let place = column::undo_button(frame);
        rounded(place, 9.0, TRAY);
        rounded(place.grow(-1.5), 8.0, BLOCK);
        draw_undo_arrow(place.center() + vec2(3.0, -9.0), INK);
        let label = place.center() + vec2(0.0, 11.0);
        frame.write(say("Undo", "Deshacer"), label, Style::center(11.5, INK));
        if frame.hands == Hands::Keys {
            let small = Style::center(9.0, INK);
            frame.write(
                say("key Z", "tecla Z"),
                label + vec2(0.0, 12.0),
                small,
            );
        }
    });
}

/// An arrow that turns back round `pivot`.
pub(super) fn draw_undo_arrow(pivot: Vec2, ink: Color) {
    arc(pivot, 8.5, -PI / 2.0, PI, 3.0, ink);
    let neck = pivot + vec2(-6.0, -8.5);
    let tail = pivot + vec2(-7.0, 8.5);
    line(neck, pivot + vec2(0.0, -8.5), 3.0, ink);
    line(tail, pivot + vec2(0.0, 8.5), 3.0, ink);
    let wing = vec2(0.0, 6.5);
    draw_triangle(neck + wing, neck - wing, neck - vec2(9.0, 0.0), ink);
}
