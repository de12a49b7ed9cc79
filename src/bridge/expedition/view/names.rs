//! Who is playing: each name with its picture.

use super::widgets::{MORE, name_card, page};
use crate::bridge::expedition::{Expedition, Profile, picture};
use crate::bridge::view::palette::{BLOCK, GOLD, SKY, TRAY};
use crate::lab::{INK, SOFT_INK};
use crate::shell::shapes::{Grow, around, ring, rounded};
use crate::shell::{FIELD, Frame, Style, say};
use macroquad::prelude::*;

/// A child's picture. A guest's is an empty ring.
pub fn draw_picture(profile: &Profile, at: Vec2, radius: f32) {
    if profile.learner.name.is_empty() {
        return ring(at, radius * 0.75, 2.0, SOFT_INK);
    }
    let outline = picture::outline(profile.picture);
    let color = Color::from_hex(picture::color(profile.picture));
    for (&a, &b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        draw_triangle(at, at + a * radius, at + b * radius, color);
    }
}

pub fn draw_names(expedition: &Expedition, frame: &Frame) {
    draw_rectangle(0.0, 0.0, FIELD.x, FIELD.y, SKY);
    frame.write(
        say("Who are you?", "¿Quién eres?"),
        vec2(320.0, 19.0),
        Style::center(22.0, GOLD),
    );
    let (class, page) = (&expedition.class, page(expedition));
    if page.len() < class.profiles.len() {
        let plate = around(vec2(MORE.center().x, 16.0), 120.0, 24.0);
        rounded(plate, 12.0, BLOCK);
        frame.write(
            say("More names →", "Más nombres →"),
            plate.center(),
            Style::center(13.0, INK),
        );
    }
    for child in page {
        let (card, profile) = (name_card(child), &class.profiles[child]);
        if child == expedition.child {
            rounded(card.grow(2.0), 10.0, INK);
        }
        rounded(card, 8.0, TRAY);
        draw_picture(profile, vec2(card.center().x, card.y + 17.0), 13.0);
        let room = Rect::new(card.x + 3.0, card.y + 31.0, card.w - 6.0, 24.0);
        frame.write_in(profile.learner.label(), room, Style::center(15.0, INK));
    }
    if let Some(reminder) = class.reminder.clone() {
        frame.write_in(
            reminder,
            Rect::new(12.0, 341.0, 616.0, 17.0),
            Style::left(11.0, SOFT_INK),
        );
    }
}
