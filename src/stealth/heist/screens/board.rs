//! The list of jobs: each a small map, with its name and its marks.

use super::Campaign;
use super::ending::draw_city;
use super::widgets::{STRIP, job_card};
use crate::basics::{FIELD, Hands, Phrase, say};
use crate::say;
use crate::shell::Program;
use crate::stealth::Area;
use crate::stealth::heist::view::scenery::puppet::draw_gem;
use crate::stealth::heist::view::scenery::walls;
use crate::stealth::heist::{Plan, Rating};
use crate::stealth::view::rect_of;
use crate::ui::brush::{Brush, corners};
use crate::ui::palette::{
    CREAM, DEEP, GOLD, LIME, NIGHT, OUTLINE, RED, SAND, SKY, STEEL, mix,
};
use crate::ui::shapes::{Grow, disc, line, ring, rounded};
use crate::ui::{BACKDROP, CARD, Frame, INK, SOFT_INK, Style};
use macroquad::prelude::*;

pub fn draw_board(campaign: &Campaign, frame: &Frame) {
    draw_night(&mut Brush::default());
    frame.with_text_on_top(|| draw_jobs(campaign, frame));
}

pub fn draw_night(brush: &mut Brush) {
    brush.wash(Rect::new(0.0, 0.0, FIELD.x, FIELD.y), NIGHT, DEEP);
    brush.flat(&[vec2(420.0, 24.0)], 15.0, CREAM);
    draw_city(74.0, mix(NIGHT, OUTLINE, 0.7), 3, brush);
    brush.flat(&corners(STRIP), 0.0, BACKDROP);
}

fn draw_jobs(campaign: &Campaign, frame: &Frame) {
    frame.write(Campaign::TITLE, vec2(17.0, 23.0), Style::left(24.0, INK));
    let plans = &campaign.jobs.plans;
    let won: usize = campaign.ratings.iter().map(|rating| rating.marks()).sum();
    let most = 3 * plans.len();
    let score = say!("{won} of {most} marks", "{won} de {most} marcas");
    frame.write(score, vec2(623.0, 16.0), Style::right(13.0, GOLD));
    for (index, (plan, &rating)) in
        plans.iter().zip(&campaign.ratings).enumerate()
    {
        let card = job_card(index, plans);
        if index == campaign.chosen {
            rounded(card.grow(2.5), 10.0, SKY);
        }
        draw_job(index + 1, plan, rating, card, frame);
    }
    let how = match frame.hands {
        Hands::Keys => say(
            "Click a job, or use the arrows and Space.",
            "Haz clic en un trabajo, o usa las flechas y Espacio.",
        ),
        Hands::Touch => say("Tap a job.", "Toca un trabajo."),
        Hands::Gamepad => say(
            "Choose a job, and press the bottom button.",
            "Elige un trabajo y pulsa el botón de abajo.",
        ),
    };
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
    let is_wide = card.w > 250.0;
    let map = match is_wide {
        true => Rect { w: card.w - 80.0, ..card },
        false => Rect { h: card.h - 44.0, ..card },
    };
    draw_map(plan, map.grow(-7.0), &mut Brush::default());
    let left = if is_wide { map.right() } else { card.x + 9.0 };
    let name = Phrase::from(number.to_string()).join("  ", &plan.name);
    let room =
        Rect::new(left, card.bottom() - 49.0, card.right() - left - 5.0, 22.0);
    frame.write_in(name, room, Style::left(12.0, INK));
    let first = vec2(left + 8.0, card.bottom() - 16.0);
    draw_marks(rating, first, Vec2::X * 20.0, 8.0);
}

pub fn draw_map(plan: &Plan, room: Rect, brush: &mut Brush) {
    let building = Area { min: Vec2::ZERO, max: plan.size - Vec2::Y * 24.0 };
    let scale = (room.size() / building.max).min_element();
    let corner = room.center() - building.max * scale / 2.0;
    let place = |at: Vec2| corner + at.min(building.max) * scale;
    let mut fill = |area: &Area, color| {
        let placed = Area { min: place(area.min), max: place(area.max) };
        brush.flat(&corners(rect_of(&placed)), 0.0, color);
    };
    let Plan { level, lighting, setting, .. } = plan;
    let floor = walls::floor_color(setting.place);
    fill(&building, mix(NIGHT, floor, 0.25 + 0.75 * lighting.ambient));
    for wall in &level.walls {
        fill(wall, walls::colors(setting.place).0);
    }
    for one in &level.crates {
        fill(one, SAND);
    }
    fill(&level.exit, LIME);
    for lamp in &lighting.lamps {
        brush.flat(&[place(lamp.at)], 5.0, CREAM.with_alpha(0.25));
        brush.flat(&[place(lamp.at)], 1.6, CREAM);
    }
    for route in &level.routes {
        brush.inked(&[place(route[0])], 2.3, RED);
    }
    brush.inked(&[place(level.start)], 2.3, SKY);
    draw_gem(place(level.gem), 0.5, brush);
}

/// The three marks, each `apart` from the last: a tick, a shut eye and a gem.
/// One that has not been won is an empty ring.
pub fn draw_marks(rating: Rating, first: Vec2, apart: Vec2, radius: f32) {
    let tick = [vec2(-0.5, 0.0), vec2(-0.15, 0.4), vec2(0.5, -0.4)];
    let lid =
        [vec2(-0.6, -0.15), vec2(-0.3, 0.2), vec2(0.3, 0.2), vec2(0.6, -0.15)];
    let gem = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y, Vec2::X].map(|c| c * 0.55);
    let marks: [(bool, Color, &[Vec2]); 3] = [
        (rating.escaped, LIME, &tick),
        (rating.unseen, SKY, &lid),
        (rating.gem, GOLD, &gem),
    ];
    for (index, (won, color, sign)) in (0_u8..).zip(marks) {
        let at = first + apart * f32::from(index);
        match won {
            true => disc(at, radius, color),
            false => ring(at, radius - 0.5, 1.0, STEEL),
        }
        for stroke in sign.windows(2) {
            let ink = if won { BACKDROP } else { STEEL };
            line(
                at + stroke[0] * radius,
                at + stroke[1] * radius,
                radius * 0.2,
                ink,
            );
        }
    }
}
