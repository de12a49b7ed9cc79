//! The things of the stealth game, drawn alike in every figure.

use crate::{
    BLUE, BROWN, FAINT, Figure, GREY, INK, PAPER, Pen, RED, SHADE, YELLOW,
};
use games_inside_out::shell::Phrase;
use games_inside_out::stealth::angle::heading;
use games_inside_out::stealth::body::push_out;
use games_inside_out::stealth::cone::fan;
use games_inside_out::stealth::heist::{Extras, Noise, Sentry};
use games_inside_out::stealth::{Area, Level, Pose, State, Tuning};
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::TAU;

const TUNING: Tuning = Tuning::CLASSIC;

/// A cone of vision, wherever yellow is free to mean sight.
pub const CONE: Pen = YELLOW.tinted().thin();

/// A level with these walls and crates, and no shadows or guards.
pub fn room(walls: &[Area], crates: &[Area]) -> Level {
    Level {
        walls: walls.to_vec(),
        crates: crates.to_vec(),
        shadows: Vec::new(),
        routes: Vec::new(),
        ..Level::classic()
    }
}

/// The colour of a guard's state.
pub fn pen_of(state: State) -> Pen {
    match state {
        State::Patrol => GREY,
        State::Suspicious => YELLOW,
        State::Alert { .. } => RED,
    }
}

/// What a guard in some state has over his head.
pub fn sign_of(state: State) -> &'static str {
    match state {
        State::Patrol => "",
        State::Suspicious => "?",
        State::Alert { .. } => "!",
    }
}

impl Figure {
    /// An area of a level.
    pub fn area(&mut self, area: &Area, pen: Pen) {
        self.between(area.min, area.max, pen);
    }

    /// A level's shadows, walls and crates.
    pub fn level(&mut self, level: &Level) {
        for shadow in &level.shadows {
            self.area(shadow, SHADE.wash(0.35));
        }
        for wall in &level.walls {
            self.area(wall, GREY.solid());
        }
        for wooden in &level.crates {
            self.area(wooden, BROWN.solid());
        }
    }

    /// A guard of the classic size, with his nose.
    pub fn guard(&mut self, pose: Pose) {
        let radius = TUNING.guard_radius;
        let nose = pose.pos + heading(pose.facing) * radius * 1.4;
        self.circle(pose.pos, radius, RED.solid());
        self.line(pose.pos, nose, INK.wide(2.5));
    }

    /// The player.
    pub fn player(&mut self, at: Vec2) {
        self.circle(at, TUNING.player_radius, BLUE.solid());
    }

    /// The gem.
    pub fn gem(&mut self, at: Vec2) {
        let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        let corners = ways.map(|way| at + way * 10.0);
        self.polygon(&corners, YELLOW.solid());
        self.polygon(&corners, INK.thin());
    }

    /// A guard of the heist, with his sign.
    pub fn sentry(&mut self, sentry: &Sentry) {
        let above = sentry.pos() - vec2(0.0, 11.0 + 12.0 * self.unit());
        self.guard(sentry.guard.pose);
        if sentry.guard.mind.is_alert() {
            self.text(above, "!", RED.big());
        } else if !sentry.is_calm() {
            self.text(above, "?", YELLOW.big());
        }
    }

    /// The outline of a guard's view, whatever stands in it.
    pub fn view(&mut self, eye: Pose, range: f32, pen: Pen) {
        let width = TUNING.field_of_view;
        self.wedge(eye.pos, range, eye.facing - width / 2.0, width, pen);
    }

    /// The same, cut short by walls and crates.
    pub fn cone(&mut self, eye: Pose, range: f32, level: &Level, pen: Pen) {
        let mut outline = fan(eye, range, level, &TUNING);
        outline.push(eye.pos);
        self.polygon(&outline, pen);
    }

    /// The floor on which a noise is heard, found by asking `reaches`.
    pub fn earshot(
        &mut self,
        noise: Noise,
        level: &Level,
        extras: &Extras,
        pen: Pen,
    ) {
        let edge = |slice: u8| {
            let mut heard = noise.at;
            let direction = heading(f32::from(slice) * TAU / 240.0);
            let mut unheard = noise.at + direction * (noise.reach + 1.0);
            for _ in 0..9 {
                let middle = heard.midpoint(unheard);
                if noise.reaches(middle, level, extras) {
                    heard = middle;
                } else {
                    unheard = middle;
                }
            }
            heard
        };
        let outline: Vec<_> = (0..240).map(edge).collect();
        self.polygon(&outline, pen);
    }

    /// One guard's states from left to right, with a bar for each spell of
    /// suspicion or alert.
    pub fn spells(&mut self, row: Rect, states: &[State]) {
        let step = row.w / states.len() as f32;
        let mut x = row.x;
        self.rect(row, FAINT.thin());
        for spell in states.chunk_by(|a, b| sign_of(*a) == sign_of(*b)) {
            let bar = Rect { x, w: step * spell.len() as f32, ..row };
            if spell[0] != State::Patrol {
                self.rect(bar, pen_of(spell[0]).solid());
                self.text(bar.center(), sign_of(spell[0]), PAPER.small());
            }
            x = bar.right();
        }
    }

    /// A handle that stays `radius` clear of walls and crates.
    pub fn floor_handle(
        &mut self,
        label: Phrase,
        rest: Vec2,
        radius: f32,
        level: &Level,
    ) -> Vec2 {
        self.handle_on(label, rest, |mut point| {
            while level.is_solid(point) {
                point.x -= 1.0;
            }
            push_out(point, radius, level)
        })
    }
}
