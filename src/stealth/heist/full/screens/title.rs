//! The ways from one game to the other, drawn over each.

use super::{Full, Mode};
use crate::basics::{Button, Hands, say};
use crate::shell::Program;
use crate::stealth::Scene;
use crate::stealth::heist::{Campaign, Screen, screens};
use crate::stealth::view::palette::GEM;
use crate::ui::shapes::rounded;
use crate::ui::{
    ACCENT, BACKDROP, CARD, Frame, INK, SOFT_INK, Style, cue, question,
};
use macroquad::prelude::*;

/// The title screen's card for the heist.
pub const HEIST: Rect = Rect::new(348.0, 222.0, 276.0, 122.0);
/// The button on it for the editor.
pub const MAKE: Rect = Rect::new(506.0, 292.0, 118.0, 52.0);
/// The way back from the classic game's end.
pub const MENU: Rect = Rect::new(260.0, 322.0, 120.0, 38.0);
/// The way back from the classic game itself, on the wall in a corner.
pub const LEAVE: Rect = Rect::new(544.0, 330.0, 92.0, 38.0);
/// The pause menu's button, in the corner of the title's card.
pub const MENU_BUTTON: Vec2 = vec2(294.0, 34.0);

pub fn draw(full: &Full, frame: &Frame) {
    let menu = |at| screens::draw_way_back(say("Title", "Portada"), at, frame);
    match (full.mode, full.classic.scenes.scene, full.campaign.screen) {
        (Mode::Classic, Scene::Title, _) => draw_offer(full, frame),
        (Mode::Classic, Scene::Playing, _) => menu(LEAVE),
        (Mode::Classic, Scene::End(_), _) => menu(MENU),
        (Mode::Heist, _, Screen::Board) => menu(screens::BACK),
        _ => {}
    }
    if full.is_asking {
        question::draw(screens::LEAVE, Button::Undo, frame);
    }
}

fn draw_offer(full: &Full, frame: &Frame) {
    let card = frame.either(HEIST, Rect::new(12.0, 372.0, 336.0, 136.0));
    let strip = |top, height| {
        Rect::new(card.x + 18.0, card.y + top, card.w - 36.0, height)
    };
    let classic = say("the classic game", "el juego clásico");
    let at = frame.either(vec2(298.0, 58.0), vec2(310.0, 48.0));
    frame.write(classic, at, Style::right(13.0, SOFT_INK));
    rounded(card, 12.0, frame.either(BACKDROP, CARD));
    frame.write_in(Campaign::TITLE, strip(8.0, 32.0), Style::left(22.0, INK));
    let pitch = say(
        "More buildings, with lamps to put out, pebbles to throw, and guards who listen.",
        "Más edificios, con lámparas que apagar, piedras que lanzar y guardias que oyen.",
    );
    frame.write_in(pitch, strip(38.0, 34.0), Style::left(12.0, SOFT_INK));
    let how = say("Choose a job", "Elige un trabajo");
    let is_gamepad = frame.hands == Hands::Gamepad;
    let button = if is_gamepad { Button::Throw } else { Button::Two };
    let mut place = strip(76.0, 30.0);
    let mut narrow = strip(80.0, 46.0);
    if full.workshop.is_some() {
        let make = say("Make one", "Crea uno");
        let button = if is_gamepad { Button::Use } else { Button::Three };
        let right = Rect { x: MAKE.x + 2.0, w: 106.0, ..place };
        narrow.w = 164.0;
        let beside = Rect { x: narrow.right() + 8.0, w: 128.0, ..narrow };
        let right = frame.either(right, frame.button(MAKE, beside));
        cue::draw_button(button, make, right, ACCENT, frame);
        place = Rect { x: HEIST.x + 10.0, w: 145.0, ..place };
    }
    cue::draw_button(button, how, frame.button(place, narrow), GEM, frame);
}
