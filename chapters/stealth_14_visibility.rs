// One room twice: lit by evenly spaced rays, and by rays aimed at its corners.

use games_inside_out::lab::{
    ACCENT, BACKDROP, Graph, Handles, INK, Knob, SOFT_INK,
};
use games_inside_out::lab::{counter, slider, switch};
use games_inside_out::say;
use games_inside_out::shell::shapes::{disc, line};
use games_inside_out::shell::{
    self, Frame, Input, Phrase, Program, Style, Upright, say,
};
use games_inside_out::stealth::angle::heading;
use games_inside_out::stealth::body::push_out;
use games_inside_out::stealth::heist::visibility::outline;
use games_inside_out::stealth::view::{self, palette};
use games_inside_out::stealth::{Area, Level, Pose, State, Tuning, area, cone};
use macroquad::prelude::*;
use std::f32::consts::TAU;

/// How far each copy of the room is from the left.
const COPIES: [Vec2; 2] = [Vec2::ZERO, vec2(322.0, 0.0)];
const BOUNDS: Rect = Rect::new(16.0, 16.0, 286.0, 258.0);

fn room(offset: Vec2) -> Level {
    let moved =
        |Area { min, max }| Area { min: min + offset, max: max + offset };
    let sides =
        [(0, 0, 318, 8), (0, 282, 318, 8), (0, 0, 8, 290), (310, 0, 8, 290)];
    let cross = [(40, 220, 76, 10), (74, 192, 10, 66)];
    let bars = [
        (236, 170, 3, 3),
        (226, 188, 3, 3),
        (212, 204, 3, 3),
        (194, 216, 3, 3),
    ];
    let walls = [sides.as_slice(), &cross, &bars].concat().into_iter();
    Level {
        walls: walls.map(|(x, y, w, h)| moved(area(x, y, w, h))).collect(),
        crates: [area(72, 62, 30, 30), area(204, 54, 30, 30)].map(moved).into(),
        ..Level::classic()
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Twins {
    /// The eye wanders round this point.
    anchor: Vec2,
    phase: f32,
    drifts: bool,
    slices: u32,
    range: f32,
    shows_rays: bool,
    /// For each copy, the lit floor a tick ago, and how much that has changed.
    flicker: [(f32, Graph); 2],
    handles: Handles,
}

// #region lit-floor
/// The floor that an outline covers: the sum of its triangles.
pub fn lit_floor(eye: Vec2, ends: &[Vec2]) -> f32 {
    let triangle =
        |pair: &[Vec2]| (pair[0] - eye).perp_dot(pair[1] - eye) / 2.0;
    ends.windows(2).map(triangle).sum()
}
// #endregion

#[allow(dead_code, reason = "the answer to the chapter's exercise")]
// #region answer
/// The share of the classic cone that a guard can really see, from 0 to 1.
fn watched(eye: Pose, level: &Level, tuning: &Tuning) -> f32 {
    let Tuning { view_range, field_of_view, .. } = *tuning;
    let seen = outline(eye, view_range, field_of_view, level);
    lit_floor(eye.pos, &seen) / (view_range * view_range * field_of_view / 2.0)
}
// #endregion

impl Twins {
    fn eye(&self) -> Pose {
        let pos = self.anchor + heading(self.phase) * 14.0;
        Pose { pos: push_out(pos, 4.0, &room(Vec2::ZERO)), facing: 0.0 }
    }

    /// Where the rays end: the even ones, and the aimed ones.
    fn outlines(&self) -> [Vec<Vec2>; 2] {
        let eye = self.eye();
        let level = room(Vec2::ZERO);
        let even = Tuning {
            field_of_view: TAU,
            cone_slices: self.slices,
            ..Tuning::CLASSIC
        };
        [
            cone::fan(eye, self.range, &level, &even),
            outline(eye, self.range, TAU, &level),
        ]
    }

    fn draw_copy(
        &self,
        copy: usize,
        name: Phrase,
        ends: &[Vec2],
        frame: &Frame,
    ) {
        let offset = COPIES[copy];
        let level = room(COPIES[copy]);
        let eye = self.eye().pos + offset;
        let ends: Vec<_> = ends.iter().map(|&end| end + offset).collect();
        // On a phone the rooms are one above the other, with their readings beside them.
        let floor = Rect::new(offset.x, 0.0, 318.0, 290.0);
        let narrow = Rect::new(0.0, 236.0 * copy as f32, 246.0, 224.0);
        frame.moved(floor, narrow, |frame| {
            draw_rectangle(floor.x, 0.0, floor.w, floor.h, palette::SHADOW);
            view::draw_fan(eye, &ends, State::Patrol);
            for &end in ends.iter().filter(|_| self.shows_rays) {
                line(eye, end, 0.5, INK.with_alpha(0.45));
            }
            view::draw_solids(&level);
            disc(eye, 4.0, INK);
            Handles::draw(self.anchor + offset);
            frame.handle_at(self.anchor + offset);
        });

        let rays = ends.len();
        let tests = rays * level.solids().count();
        let wide = Rect::new(offset.x + 10.0, 296.0, 140.0, 20.0);
        let first = frame.either(wide, Rect::new(252.0, narrow.y, 106.0, 38.0));
        let row = |index: f32| first.offset(Vec2::Y * first.h * index);
        let soft = Style::left(11.0, SOFT_INK);
        frame.write_in(name, row(0.0), Style::left(14.0, INK));
        frame.write_in(say!("{rays} rays", "{rays} rayos"), row(1.0), soft);
        let tests = say!("{tests} slab tests", "{tests} pruebas de franjas");
        frame.write_in(tests, row(1.9), soft);
        let wide = Rect::new(offset.x + 156.0, 312.0, 150.0, 40.0);
        let graph = frame.either(wide, Rect { h: 80.0, ..row(3.7) });
        self.flicker[copy].1.draw(graph);
        let above = graph.point() - vec2(0.0, 8.0);
        frame.write(say("flicker", "parpadeo"), above, soft);
    }
}

impl Program for Twins {
    const NAME: &str = "stealth_14_visibility";
    const KEYS: Phrase = say(
        "Drag the dashed ring, in either room.",
        "Arrastra el círculo discontinuo, en cualquiera de las dos salas.",
    );
    const UPRIGHT: Option<Upright> =
        Some(Upright { height: 470.0, shows: None, ..Upright::WHOLE });

    type Setup = ();

    fn start((): (), _seed: u64) -> Self {
        Self {
            anchor: vec2(150.0, 140.0),
            phase: 0.0,
            drifts: true,
            slices: 120,
            range: 200.0,
            shows_rays: false,
            flicker: [(); 2].map(|()| (f32::INFINITY, Graph::new(150))),
            handles: Handles::default(),
        }
    }

    fn tick(&mut self, input: &Input) {
        let fold = |at: Vec2| vec2(at.x % COPIES[1].x, at.y);
        let input = Input { pointer: input.pointer.map(fold), ..*input };
        self.handles.drag(&input, &mut [&mut self.anchor], BOUNDS);
        self.phase = (self.phase + 0.012 * f32::from(self.drifts)) % TAU;
        let eye = self.eye().pos;
        let outlines = self.outlines();
        for ((was, graph), ends) in self.flicker.iter_mut().zip(outlines) {
            let lit = lit_floor(eye, &ends);
            if was.is_finite() {
                graph.push((lit - *was).abs() / 1500.0, ACCENT);
            }
            *was = lit;
        }
    }

    fn draw(&self, _before: &Self, frame: &Frame) {
        clear_background(BACKDROP);
        let [even, aimed] = self.outlines();
        self.draw_copy(0, say("Evenly spaced", "Equiespaciados"), &even, frame);
        self.draw_copy(
            1,
            say("Aimed at corners", "A las esquinas"),
            &aimed,
            frame,
        );
    }

    fn knobs(&mut self) -> Vec<Knob<'_>> {
        vec![
            switch(say("Rays", "Rayos"), &mut self.shows_rays),
            switch(say("Drift", "Vaivén"), &mut self.drifts),
            counter(say("Slices", "Sectores"), &mut self.slices, 10..=1000),
            slider(say("Range", "Alcance"), &mut self.range, 50.0..=400.0),
        ]
    }
}

fn main() {
    shell::run::<Twins>();
}
