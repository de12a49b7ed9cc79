//! The title and the end.

use super::layout::{EDGE, slot};
use super::palette::{GOLD, SUCCESS, TRAY};
use super::{Motion, confetti, draw_round, draw_tray_bed};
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

/// The hand takes this many ticks to come up to a block, and then taps it.
const REACHING: f32 = 45.0;

/// The name and a few lines for whoever reads, over the demonstration.
pub fn draw_title(
    show: &Demonstration,
    game: &Game,
    motion: &Motion,
    frame: &Frame,
) {
    draw_round(&show.round, LEVELS[0].aids, &game.tuning, motion, frame);
    confetti::draw(motion, frame);
    draw_hand(show, frame);

    frame.write(TITLE, vec2(27.0, 32.0), Style::left(32.0, INK));
    let goal = say(
        "Fill the gap exactly, and the explorer can cross.",
        "Cubre el hueco sin pasarte y el explorador podrá cruzar.",
    );
    frame.write(goal, vec2(28.0, 66.0), Style::left(17.0, GOLD));
    let aids = say(
        "As you get better, the help goes away. If it gets hard, it comes back.",
        "Si te sale bien, las ayudas se van. Si te cuesta, vuelven.",
    );
    let taps = say(
        "Tap a block to lay it. Tap a piece to take it back.",
        "Toca un bloque para ponerlo. Toca una pieza para quitarla.",
    );
    for (text, y) in [(frame.keys_or(KEYS, taps), 90.0), (aids, 109.0)] {
        let room = Rect::new(28.0, y - 9.0, 590.0, 18.0);
        frame.write_in(text, room, Style::left(13.0, SOFT_INK));
    }
    let button = Rect { w: 184.0, ..slot(4) };
    prompt::draw(prompt::start(frame), button, GOLD, frame);
}

fn draw_hand(show: &Demonstration, frame: &Frame) {
    let Some((when, block)) = show.next_tap() else { return };
    let to_go = (when - show.ticks) as f32 - frame.blend;
    let risen = ease_out((REACHING - to_go) / (REACHING - 12.0));
    let tip = slot(block).center() + vec2(22.0, 4.0 + 50.0 * (1.0 - risen));
    if to_go < 12.0 {
        ring(tip, 6.0 + to_go.max(0.0) * 1.5, 2.5, WHITE);
    }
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
    draw_round(&game.round, aids, &game.tuning, motion, frame);
    draw_tray_bed();
    let age = ticks as f32 + frame.blend;
    for delay in [0.0, 35.0, 70.0] {
        confetti::burst([EDGE / 2.0, FIELD.x - EDGE / 2.0], age - delay, frame);
    }

    let middle = |y| vec2(FIELD.x / 2.0, y);
    let heading = say("You made it across!", "¡Llegaste al otro lado!");
    frame.write(heading, middle(30.0), Style::center(30.0, SUCCESS));
    for (side, text) in [-1.0, 0.0, 1.0].into_iter().zip(words::results(game)) {
        let plate = around(middle(70.0) + Vec2::X * side * 176.0, 166.0, 30.0);
        rounded(plate, 9.0, TRAY);
        frame.write_in(text, plate, Style::center(17.0, INK));
    }
    let farewell = words::farewell(game.mistakes);
    frame.write(farewell, middle(105.0), Style::center(16.0, GOLD));
    let button = around(middle(slot(0).center().y), 300.0, 52.0);
    prompt::draw(prompt::again(frame), button, GOLD, frame);
}
