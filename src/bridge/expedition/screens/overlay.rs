//! Each screen of the expedition, and what lies over a sitting.

use super::map::{draw_map, draw_river};
use super::names::{draw_names, draw_picture};
use super::{Expedition, Screen, Sitting, draw_back};
use crate::basics::{FIELD, Phrase, say};
use crate::bridge::expedition::{Profile, Skill};
use crate::bridge::view::confetti;
use crate::bridge::view::palette::{GOLD, SKY, SUCCESS, TRAY};
use crate::say;
use crate::ui::shapes::{around, disc, rounded};
use crate::ui::{FAINT, Frame, INK, Style, prompt};
use macroquad::prelude::*;

pub fn draw_expedition(now: &Expedition, before: &Expedition, frame: &Frame) {
    draw_rectangle(0.0, 0.0, FIELD.x, FIELD.y, SKY);
    match (&now.screen, &before.screen) {
        (Screen::Classes | Screen::Names, _) => return draw_names(now, frame),
        (Screen::Map, _) => {
            draw_map(now, frame);
            let title = say("Where to?", "¿Adónde vamos?");
            frame.write(title, vec2(300.0, 19.0), Style::center(22.0, GOLD));
            if now.class.profiles.len() > 1 {
                draw_back(say("Not me", "No soy yo"), "Z", frame);
            }
        }
        (Screen::Playing(sitting), was) => {
            let was = match was {
                Screen::Playing(was)
                    if was.site.crossing.sum == sitting.site.crossing.sum =>
                {
                    was
                }
                _ => sitting,
            };
            sitting.site.draw(&was.site, frame);
            draw_rectangle(0.0, 0.0, FIELD.x, 31.0, TRAY);
            draw_back(say("Map", "Mapa"), "9", frame);
            draw_trail(sitting.share(now.class.sitting_seconds), now.profile());
        }
        (Screen::Camp(sitting), _) => draw_camp(sitting, now, frame),
    }
    if !now.profile().learner.name.is_empty() {
        draw_picture(now.profile(), vec2(620.0, 16.0), 11.0);
        frame.write_name(
            &now.profile().learner.label(),
            Rect::new(444.0, 2.0, 160.0, 28.0),
            Style::right(15.0, INK),
        );
    }
}

/// The way to the camp. It moves when a bridge is crossed, and never ticks.
fn draw_trail(share: f32, profile: &Profile) {
    let trail = Rect::new(156.0, 14.0, 240.0, 5.0);
    rounded(trail, 2.5, FAINT);
    rounded(Rect { w: trail.w * share, ..trail }, 2.5, GOLD);
    let at = vec2(trail.x + trail.w * share, 16.5);
    disc(at, 10.0, TRAY);
    draw_picture(profile, at, 9.0);
    draw_tent(vec2(424.0, 26.0), 20.0);
}

fn draw_tent(foot: Vec2, height: f32) {
    for (size, color) in [(height, SUCCESS), (height * 0.5, TRAY)] {
        let half = Vec2::X * size * 0.7;
        draw_triangle(foot - half, foot + half, foot - Vec2::Y * size, color);
    }
}

fn draw_camp(sitting: &Sitting, expedition: &Expedition, frame: &Frame) {
    let mastery = &expedition.profile().mastery;
    let crossed = sitting.crossed;
    draw_tent(vec2(320.0, 84.0), 56.0);
    let heading = say("You reached the camp!", "¡Llegaste al campamento!");
    frame.write(heading, vec2(320.0, 112.0), Style::center(28.0, SUCCESS));
    let mut news: Phrase = match crossed {
        1 => say("You built 1 bridge.", "Construiste 1 puente."),
        _ => say!(
            "You built {crossed} bridges.",
            "Construiste {crossed} puentes."
        ),
    };
    let is_new = |&skill: &Skill| {
        mastery.of(skill).is_mastered()
            && !sitting.began_with.of(skill).is_mastered()
    };
    let flags = sitting.topic.skills().into_iter().filter(is_new).count();
    if flags > 0 {
        let won = match flags {
            1 => say("And you won a flag!", "¡Y ganaste una bandera!"),
            _ => say!(
                "And you won {flags} flags!",
                "¡Y ganaste {flags} banderas!"
            ),
        };
        news = news.join(" ", &won);
    }
    frame.write(news, vec2(320.0, 152.0), Style::center(19.0, INK));
    draw_river(
        sitting.topic,
        mastery,
        &sitting.began_with,
        Rect::new(10.0, 186.0, 620.0, 72.0),
        frame,
    );
    let go_on =
        say("Space or tap to finish", "Espacio o un toque para terminar");
    prompt::draw(go_on, around(vec2(320.0, 308.0), 300.0, 52.0), GOLD, frame);
    for delay in [0.0, 35.0] {
        confetti::burst(
            [40.0, 600.0],
            expedition.age as f32 + frame.blend - delay,
            frame,
        );
    }
}
