//! The title and the end.

use super::layout::{EDGE, slot};
use super::palette::{GOLD, SUCCESS, TRAY};
use super::{Motion, column, confetti, draw_round, draw_tray_bed, far_end};
use crate::basics::{FIELD, Phrase, say};
use crate::bridge::{Aids, Demonstration, Game, LEVELS, words};
use crate::ui::shapes::{around, disc, ease_out, ring, rounded};
use crate::ui::{Frame, INK, SOFT_INK, Style, prompt};
use macroquad::prelude::*;

/// The game's name.
pub const TITLE: Phrase = say("Bridge", "Construye el puente");
/// How it is played.
pub const KEYS: Phrase = say(
    "Tap a block, or press its key. Tap a piece to take it back; Z undoes.",
    "Toca un bloque o pulsa su tecla. Toca una pieza para quitarla; Z \
         deshace.",
);
/// The same, with no keys.
pub const TAPS: Phrase = say(
    "Tap a block to lay it. Tap a piece to take it back.",
    "Toca un bloque para ponerlo. Toca una pieza para quitarla.",
);

/// The hand takes this many ticks to come up to a block, and then taps it.
const REACHING: f32 = 45.0;

/// The name and a few lines for whoever reads, over the demonstration.
pub fn draw_title(
    show: &Demonstration,
    game: &Game,
    motion: &Motion,
    frame: &Frame,
) {
    column::in_world(far_end(&show.round, motion), frame, |frame| {
        draw_round(&show.round, LEVELS[0].aids, &game.tuning, motion, frame);
        confetti::draw(motion, frame);
    });
    draw_hand(show, frame);

    let left = frame.either(28.0, 12.0);
    let style = Style::left(frame.either(32.0, 28.0), INK);
    frame.write(TITLE, vec2(left - 1.0, frame.either(32.0, 24.0)), style);
    let goal = say(
        "Fill the gap exactly, and the explorer can cross.",
        "Cubre el hueco sin pasarte y el explorador podrá cruzar.",
    );
    let aids = say(
        "As you get better, the help goes away. If it gets hard, it comes back.",
        "Si te sale bien, las ayudas se van. Si te cuesta, vuelven.",
    );
    let top = column::message(frame).y - 14.0;
    let lines = [
        (goal, 66.0, 17.0, GOLD),
        (frame.keys_or(KEYS, TAPS), 90.0, 13.0, SOFT_INK),
        (aids, 109.0, 13.0, SOFT_INK),
    ];
    for (row, (text, y, size, color)) in (0_u8..).zip(lines) {
        let wide = Rect::new(left, y - size, 590.0, 2.0 * size);
        let narrow = Rect::new(left, top + 39.0 * f32::from(row), 336.0, 40.0);
        frame.write_in(
            text,
            frame.either(wide, narrow),
            Style::left(size, color),
        );
    }
    draw_start(prompt::start(frame), frame);
}

/// The title's button.
pub fn draw_start(words: Phrase, frame: &Frame) {
    let narrow = Rect { w: 170.0, ..column::cell(4, frame) };
    let button = frame.button(Rect { w: 184.0, ..slot(4) }, narrow);
    prompt::draw(words, button, GOLD, frame);
}

fn draw_hand(show: &Demonstration, frame: &Frame) {
    let Some((when, block)) = show.next_tap() else { return };
    let to_go = (when - show.ticks) as f32 - frame.blend;
    let risen = ease_out((REACHING - to_go) / (REACHING - 12.0));
    let below = vec2(22.0, 4.0 + frame.either(50.0, 14.0) * (1.0 - risen));
    let tip = column::slot(block, frame).center() + below;
    if to_go < 12.0 {
        ring(tip, 6.0 + to_go.max(0.0) * 1.5, 2.5, WHITE);
    }
    draw_pointing_hand(tip);
}

/// A hand, with the tip of its finger at a point.
pub fn draw_pointing_hand(tip: Vec2) {
    for (margin, color) in [(3.0, TRAY), (0.0, WHITE)] {
        let part = |x, y, w: f32, h: f32| {
            let rect = around(tip + vec2(x, y), w + margin, h + margin);
            rounded(rect, 7.0, color);
        };
        part(0.0, 12.0, 9.0, 28.0);
        part(7.0, 29.0, 25.0, 26.0);
        disc(tip + vec2(-7.0, 28.0), 5.0 + margin / 2.0, color);
    }
}

/// The last bridge, with the explorer beyond it and the results above.
pub fn draw_end(game: &Game, ticks: u32, motion: &Motion, frame: &Frame) {
    let aids = Aids { ruler: false, ..game.aids() };
    column::in_world(FIELD.x, frame, |frame| {
        draw_round(&game.round, aids, &game.tuning, motion, frame);
        draw_tray_bed();
        let age = ticks as f32 + frame.blend;
        for delay in [0.0, 35.0, 70.0] {
            confetti::burst(
                [EDGE / 2.0, FIELD.x - EDGE / 2.0],
                age - delay,
                frame,
            );
        }
    });

    let page = frame.page();
    let middle = |y| vec2(page.center().x, y);
    let world = column::world(frame);
    if frame.is_upright() {
        // The tray has gone, and cannot be tapped.
        draw_rectangle(0.0, world.bottom(), page.w, page.h, TRAY);
        frame.cover(BLANK);
    }
    let heading = say("You made it across!", "¡Llegaste al otro lado!");
    let top = frame.either(30.0, world.y - 98.0);
    frame.write(heading, middle(top), Style::center(30.0, SUCCESS));
    let first = frame.either(vec2(144.0, 70.0), middle(world.bottom() + 20.0));
    let apart = frame.either(vec2(176.0, 0.0), vec2(0.0, 27.0));
    for (index, text) in (0_u8..).zip(words::results(game)) {
        let plate = around(first + apart * f32::from(index), 166.0, 30.0);
        rounded(plate, 9.0, TRAY);
        frame.write_in(text, plate, Style::center(17.0, INK));
    }
    let farewell = words::farewell(game.mistakes);
    let room =
        around(middle(frame.either(105.0, top + 54.0)), page.w - 24.0, 44.0);
    frame.write_in(farewell, room, Style::center(16.0, GOLD));
    let button = |y| around(middle(y), 300.0, 52.0);
    let y = frame.either(slot(0).center().y, world.bottom() + 124.0);
    prompt::draw(prompt::again(frame), button(y), GOLD, frame);
}
