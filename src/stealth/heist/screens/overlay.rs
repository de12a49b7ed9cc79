//! What lies over a heist: the strip of the score, the briefing and the end.

use super::board::{draw_board, draw_marks};
use super::widgets::{AGAIN, BACK, STRIP, draw_chip, end_buttons, end_card};
use super::{Campaign, Screen};
use crate::basics::{Button, FIELD, Phrase, TICK, say};
use crate::say;
use crate::stealth::heist::view::{draw_offer, draw_pebble, draw_visibility};
use crate::stealth::heist::{Heist, Plan, Rating};
use crate::stealth::view::palette::{EXIT, GEM, GUARD, PLAYER};
use crate::stealth::view::{CAUGHT, ESCAPED, draw_gem};
use crate::ui::shapes::{Grow, around, ease_out, rounded};
use crate::ui::{
    BACKDROP, FAINT, Frame, INK, SOFT_INK, Style, prompt, question,
};
use macroquad::prelude::*;

pub const LEAVE: Phrase =
    say("Give up this attempt?", "¿Abandonar este intento?");
const START_AGAIN: Phrase =
    say("Start this job again?", "¿Empezar de nuevo este trabajo?");

pub fn draw_campaign(campaign: &Campaign, before: &Campaign, frame: &Frame) {
    if campaign.screen == Screen::Board {
        return draw_board(campaign, frame);
    }
    let heist = &campaign.heist;
    let goes_on = before.heist.clock + 1 == heist.clock;
    let before = if goes_on { &before.heist } else { heist };
    frame.with_text_on_top(|| {
        campaign.scenery.draw(heist, before, frame);
        draw_strip(heist, frame);
        draw_chip("Z", say("Jobs", "Trabajos"), BACK, frame);
        if campaign.screen != Screen::Briefing {
            draw_chip("T", say("Again", "Otra vez"), AGAIN, frame);
        }
    });
    if heist.outcome.is_none() {
        draw_offer(heist, frame);
    }
    if campaign.screen == Screen::Briefing {
        return draw_briefing(heist, frame);
    }
    if campaign.screen == Screen::End {
        draw_end(campaign, frame);
    }
    match campaign.asking {
        Some(Button::Again) => question::draw(START_AGAIN, "T", frame),
        Some(_) => question::draw(LEAVE, "Z", frame),
        None => {}
    }
}

fn draw_strip(heist: &Heist, frame: &Frame) {
    let plan = &heist.job.plan;
    let y = STRIP.center().y;
    draw_rectangle(STRIP.x, STRIP.y, STRIP.w, STRIP.h, BACKDROP);
    let light = heist.lighting.at(heist.player, &plan.level);
    draw_visibility(light, Rect::new(34.0, y - 3.0, 64.0, 6.0));
    let Heist { spotted, knockouts, .. } = heist;
    let write = |words, x| {
        frame.write(frame.keys(words), vec2(x, y), Style::left(11.0, INK))
    };
    write(say!("Alerts: {spotted}", "Alertas: {spotted}"), 114.0);
    if plan.pebbles > 0 {
        let pocket = heist.pebbles.pocket;
        draw_pebble(vec2(196.0, y));
        write(say!("Pebbles (Q): {pocket}", "Piedras (Q): {pocket}"), 204.0);
    }
    if plan.knockouts > 0 {
        write(
            say!("Knock-outs (E): {knockouts}", "Noqueos (E): {knockouts}"),
            304.0,
        );
    }
    if heist.has_gem {
        draw_gem(vec2(430.0, y), 0.9);
    }
}

/// The briefing's card: at the top, in the middle or at the bottom, wherever it
/// hides least of what the job is about.
fn briefing_card(heist: &Heist, frame: &Frame) -> Rect {
    let Plan { level, hint, .. } = &heist.job.plan;
    let height = if hint.text(frame.lang).is_empty() { 41.0 } else { 88.0 };
    let places = [8.0 + height / 2.0, 328.0 - height / 2.0, 168.0];
    let hidden = |card: &Rect| {
        let covers = |at: &Vec2| card.grow(10.0).contains(*at);
        let guards = heist.sentries.iter().map(|sentry| sentry.pos());
        let lamps = heist.lighting.lamps.iter().map(|lamp| lamp.at);
        let vital = [level.start, level.gem].into_iter().filter(covers);
        (vital.count(), guards.chain(lamps).filter(covers).count())
    };
    let cards = places.map(|y| around(vec2(FIELD.x / 2.0, y), 460.0, height));
    cards.into_iter().min_by_key(hidden).unwrap_or(cards[0])
}

fn draw_briefing(heist: &Heist, frame: &Frame) {
    let plan = &heist.job.plan;
    let card = briefing_card(heist, frame);
    rounded(card.grow(1.0), 13.0, FAINT);
    rounded(card, 12.0, BACKDROP.with_alpha(0.94));
    let name = Rect::new(card.x + 16.0, card.y + 6.0, 220.0, 28.0);
    frame.write_in(plan.name.clone(), name, Style::left(18.0, GEM));
    let hint = Rect::new(card.x + 16.0, card.y + 34.0, card.w - 32.0, 50.0);
    frame.write_in(plan.hint.clone(), hint, Style::left(12.5, INK));
    let start = Rect::new(card.right() - 214.0, card.y + 8.0, 204.0, 25.0);
    prompt::draw(prompt::START, start, PLAYER, frame);
}

fn draw_end(campaign: &Campaign, frame: &Frame) {
    let arrived = ease_out((campaign.age as f32 + frame.blend - 18.0) / 24.0);
    let arrived = if frame.calm { arrived.ceil() } else { arrived };
    let card = end_card(campaign);
    let away =
        (card.center().x - FIELD.x / 2.0).signum() * 300.0 * (1.0 - arrived);
    let card = card.offset(vec2(away, 0.0));
    rounded(card, 12.0, BACKDROP);

    let rating = Rating::of(&campaign.heist);
    let (heading, color) =
        if rating.escaped { (ESCAPED, EXIT) } else { (CAUGHT, GUARD) };
    let room = Rect::new(card.x + 18.0, card.y + 12.0, card.w - 36.0, 40.0);
    frame.write_in(heading, room, Style::left(28.0, color));
    let first = card.point() + vec2(31.0, 76.0);
    let apart = Vec2::Y * 32.0;
    draw_marks(rating, first, apart, 13.0);
    let seconds = frame.lang.number(campaign.heist.clock as f32 * TICK, 1);
    let lines = match rating.escaped {
        true => say!("Out in {seconds} s", "Saliste en {seconds} s"),
        false => say("Get out", "Llega a la salida"),
    };
    let lines = [
        (rating.escaped, lines),
        (rating.unseen, say("With no alert", "Sin ninguna alerta")),
        (rating.gem, say("With the gem", "Con la gema")),
    ];
    for (row, (won, words)) in (0_u8..).zip(lines) {
        let style = Style::left(15.0, if won { INK } else { SOFT_INK });
        frame.write(
            words,
            first + apart * f32::from(row) + Vec2::X * 24.0,
            style,
        );
    }

    let [main, other] = end_buttons(card);
    if campaign.next().is_some() {
        prompt::draw(
            say("T: this job again", "T: repetir este trabajo"),
            other,
            SOFT_INK,
            frame,
        );
        prompt::draw(
            say("Space: the next job", "Espacio: el siguiente"),
            main,
            PLAYER,
            frame,
        );
    } else {
        prompt::draw(prompt::AGAIN, main, PLAYER, frame);
    }
}
