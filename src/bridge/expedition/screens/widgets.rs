//! Where the expedition's buttons are, for drawing them and for pressing them.

use super::{Expedition, Screen};
use crate::basics::{Hands, Phrase};
use crate::bridge::expedition::Topic;
use crate::bridge::view::palette::{BLOCK, TRAY};
use crate::ui::shapes::{around, arrow, rounded};
use crate::ui::{Frame, INK, SOFT_INK, Style};
use macroquad::prelude::*;
use std::ops::Range;

/// Something on the screen that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Widget {
    /// A child's or a class's, by its place.
    Card(usize),
    /// The next page of cards, by the place of its first.
    More(usize),
    Topic(Topic),
    Back,
}

pub const NAME_COLUMNS: usize = 6;
const NAMES_ON_A_PAGE: usize = 5 * NAME_COLUMNS;

pub const BACK: Rect = Rect::new(0.0, 0.0, 132.0, 40.0);
pub const MORE: Rect = Rect::new(508.0, 0.0, 132.0, 40.0);

/// The places on the page that has the chosen card, of so many.
pub fn page(chosen: usize, cards: usize) -> Range<usize> {
    let first = chosen / NAMES_ON_A_PAGE * NAMES_ON_A_PAGE;
    first..cards.min(first + NAMES_ON_A_PAGE)
}

pub fn name_card(place: usize) -> Rect {
    let column = place % NAME_COLUMNS;
    let row = place % NAMES_ON_A_PAGE / NAME_COLUMNS;
    Rect::new(
        10.0 + 104.0 * column as f32,
        42.0 + 60.0 * row as f32,
        100.0,
        56.0,
    )
}

pub fn topic_card(topic: Topic) -> Rect {
    Rect::new(10.0, 42.0 + 78.0 * f32::from(topic as u8), 620.0, 72.0)
}

pub fn widget_at(expedition: &Expedition, at: Vec2) -> Option<Widget> {
    let mut widgets = vec![(Widget::Back, BACK)];
    match expedition.screen {
        Screen::Classes | Screen::Names => {
            let (cards, chosen) = expedition.cards();
            let page = page(chosen, cards.len());
            widgets.push((Widget::More(page.end % cards.len()), MORE));
            widgets.extend(page.map(|at| (Widget::Card(at), name_card(at))));
        }
        Screen::Map => widgets.extend(
            Topic::ALL.map(|topic| (Widget::Topic(topic), topic_card(topic))),
        ),
        _ => {}
    }
    widgets
        .into_iter()
        .find(|(_, rect)| rect.contains(at))
        .map(|(widget, _)| widget)
}

/// The way back, with where it leads and its key.
pub fn draw_back(words: Phrase, key: &str, frame: &Frame) {
    let plate = around(vec2(66.0, 16.0), 120.0, 24.0);
    rounded(plate, 12.0, BLOCK);
    arrow(vec2(30.0, 16.0), vec2(13.0, 16.0), 2.0, INK);
    frame.write(words, vec2(36.0, 16.0), Style::left(13.0, INK));
    if frame.hands == Hands::Keys {
        rounded(around(vec2(113.0, 16.0), 15.0, 15.0), 4.0, TRAY);
        frame.write(
            key.to_owned(),
            vec2(113.0, 16.0),
            Style::center(9.0, SOFT_INK),
        );
    }
}
