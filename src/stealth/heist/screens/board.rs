//! The list of jobs: each a small map, with its name and its marks.

use super::Campaign;
use super::widgets::job_card;
use crate::basics::{FIELD, Phrase, say};
use crate::say;
use crate::shell::Program;
use crate::stealth::heist::{Plan, Rating};
use crate::stealth::view::draw_gem;
use crate::stealth::view::palette::{
    CRATE, EXIT, FLOOR, GEM, GUARD, PLAYER, SHADOW, WALL,
};
use crate::stealth::{Area, area};
use crate::ui::shapes::{Grow, disc, line, ring, rounded};
use crate::ui::{BACKDROP, CARD, FAINT, Frame, INK, SOFT_INK, Style};
use macroquad::prelude::*;

/// The part of the field that a building fills.
const BUILDING: Area = area(0, 0, 640, 336);

pub fn draw_board(campaign: &Campaign, frame: &Frame) {
    draw_rectangle(0.0, 0.0, FIELD.x, FIELD.y, BACKDROP);
    frame.write(Campaign::TITLE, vec2(17.0, 23.0), Style::left(24.0, INK));
    let plans = &campaign.jobs.plans;
    let won: usize = campaign.ratings.iter().map(|rating| rating.marks()).sum();
    let most = 3 * plans.len();
    let score = say!("{won} of {most} marks", "{won} de {most} marcas");
    frame.write(score, vec2(623.0, 25.0), Style::right(13.0, GEM));
    for (index, (plan, &rating)) in
        plans.iter().zip(&campaign.ratings).enumerate()
    {
        let card = job_card(index, plans.len());
        if index == campaign.chosen {
            rounded(card.grow(2.5), 10.0, PLAYER);
        }
        draw_job(index + 1, plan, rating, card, frame);
    }
    let how = say(
        "Tap a job, or use the arrows and Space.",
        "Toca un trabajo, o usa las flechas y Espacio.",
    );
    frame.write(how, vec2(17.0, 347.0), Style::left(12.0, SOFT_INK));
}

fn draw_job(
    number: usize,
    plan: &Plan,
    rating: Rating,
    card: Rect,
    frame: &Frame,
) {
    rounded(card, 8.0, CARD);
    draw_map(plan, Rect { h: card.h - 26.0, ..card }.grow(-8.0));
    let name = Phrase::from(number.to_string()).join("  ", &plan.name);
    let room =
        Rect::new(card.x + 9.0, card.bottom() - 30.0, card.w - 72.0, 26.0);
    frame.write_in(name, room, Style::left(12.0, INK));
    let first = vec2(card.right() - 52.0, card.bottom() - 17.0);
    draw_marks(rating, first, Vec2::X * 18.0, 7.5);
}

fn draw_map(plan: &Plan, room: Rect) {
    let scale = (room.size() / BUILDING.max).min_element();
    let place = |at: Vec2| {
        room.center() + (at.min(BUILDING.max) - BUILDING.max / 2.0) * scale
    };
    let fill = |area: &Area, color| {
        let corner = place(area.min);
        let size = place(area.max) - place(area.min);
        draw_rectangle(corner.x, corner.y, size.x, size.y, color);
    };
    let level = &plan.level;
    fill(&BUILDING, SHADOW);
    fill(&BUILDING, FLOOR.with_alpha(plan.lighting.ambient));
    for wall in &level.walls {
        fill(wall, WALL);
    }
    for one in &level.crates {
        fill(one, CRATE);
    }
    fill(&level.exit, EXIT);
    for lamp in &plan.lighting.lamps {
        ring(place(lamp.at), 2.2, 1.2, INK);
    }
    for route in &level.routes {
        disc(place(route[0]), 3.2, GUARD);
    }
    disc(place(level.start), 3.2, PLAYER);
    draw_gem(place(level.gem), 0.5);
}

/// The three marks, each `apart` from the last: a tick, a shut eye and a gem.
/// One that has not been won is an empty ring.
pub fn draw_marks(rating: Rating, first: Vec2, apart: Vec2, radius: f32) {
    let tick = [vec2(-0.5, 0.0), vec2(-0.15, 0.4), vec2(0.5, -0.4)];
    let lid =
        [vec2(-0.6, -0.15), vec2(-0.3, 0.2), vec2(0.3, 0.2), vec2(0.6, -0.15)];
    let gem = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y, Vec2::X].map(|c| c * 0.55);
    let marks: [(bool, Color, &[Vec2]); 3] = [
        (rating.escaped, EXIT, &tick),
        (rating.unseen, PLAYER, &lid),
        (rating.gem, GEM, &gem),
    ];
    for (index, (won, color, sign)) in (0_u8..).zip(marks) {
        let at = first + apart * f32::from(index);
        match won {
            true => disc(at, radius, color),
            false => ring(at, radius - 0.5, 1.0, FAINT),
        }
        for stroke in sign.windows(2) {
            let ink = if won { BACKDROP } else { FAINT };
            line(
                at + stroke[0] * radius,
                at + stroke[1] * radius,
                radius * 0.2,
                ink,
            );
        }
    }
}
