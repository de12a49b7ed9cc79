//! What the reader can move. A figure asks for the same controls, in the same
//! order, every time that it is drawn.

use crate::Figure;
use games_inside_out::shell::{Phrase, say};
use macroquad::math::{IVec2, Vec2, ivec2, vec2};
use serde::Serialize;
use std::ops::RangeInclusive;

/// The last of some steps, however many they turn out to be.
pub const END: usize = 1_000_000;

/// How far a handle stays from the picture's edge, in units of the picture.
const MARGIN: f32 = 10.0;
/// How far an arrow key moves one.
const STRIDE: f32 = 4.0;

/// The moments in each second of a figure's sound. `figure-controls.js` has it too.
const RATE: f32 = 32_000.0;

/// Numbers, as the options of a choice or of some buttons.
pub fn numerals(numbers: &[u32]) -> Vec<Phrase> {
    numbers.iter().map(|number| number.to_string().into()).collect()
}

/// The nearest multiple of `step`, for a handle that jumps.
pub fn snapped(value: f32, step: f32) -> f32 {
    (value / step).round() * step
}

#[derive(Clone, PartialEq, Serialize)]
pub(crate) struct Control {
    pub label: String,
    #[serde(flatten)]
    pub kind: Kind,
    pub value: Vec<f32>,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Kind {
    Handle { stride: f32 },
    Slider { min: f32, max: f32, step: f32, reading: String },
    Steps { max: usize },
    Clock { max: usize },
    Listen,
    Switch,
    Choice { options: Vec<String> },
    Buttons { options: Vec<String>, most: usize },
    Paint { cells: Cells },
    Commit,
}

/// Squares to paint on, whose top left corner is the world's origin.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Cells {
    /// How many there are across.
    pub columns: i32,
    /// How many there are down.
    pub rows: i32,
    /// The side of each.
    pub side: f32,
}

impl Cells {
    /// The middle of one.
    pub fn center(&self, cell: IVec2) -> Vec2 {
        (cell.as_vec2() + 0.5) * self.side
    }

    /// The one that a point is in, or the nearest.
    pub fn at(&self, point: Vec2) -> IVec2 {
        let last = ivec2(self.columns, self.rows) - 1;
        (point / self.side).as_ivec2().clamp(IVec2::ZERO, last)
    }

    /// All of them, row by row.
    pub fn all(self) -> impl Iterator<Item = IVec2> {
        let row = move |y| (0..self.columns).map(move |x| ivec2(x, y));
        (0..self.rows).flat_map(row)
    }
}

impl Figure {
    /// What the reader has set the next control to, if they have touched it.
    fn setting(&self) -> Option<&[f32]> {
        self.settings.get(self.controls.len())?.as_deref()
    }

    fn setting_or(&self, rest: f32) -> f32 {
        match self.setting() {
            Some(&[value]) => value,
            _ => rest,
        }
    }

    fn add(&mut self, label: Phrase, kind: Kind, value: Vec<f32>) {
        let label = self.words(label);
        self.controls.push(Control { label, kind, value });
    }

    fn all_words(&self, phrases: &[Phrase]) -> Vec<String> {
        phrases.iter().map(|phrase| self.words(phrase.clone())).collect()
    }

    /// A point to drag anywhere. The page rings it; the figure draws whatever
    /// stands there.
    pub fn handle(&mut self, label: Phrase, rest: Vec2) -> Vec2 {
        self.handle_on(label, rest, |point| point)
    }

    /// One that goes where `place` puts it: on a line, say, or out of walls.
    pub fn handle_on(
        &mut self,
        label: Phrase,
        rest: Vec2,
        place: impl Fn(Vec2) -> Vec2,
    ) -> Vec2 {
        self.handle_by(label, rest, STRIDE * self.unit(), place)
    }

    /// One that jumps, and so needs an arrow key to move it a whole `stride`.
    pub fn handle_by(
        &mut self,
        label: Phrase,
        rest: Vec2,
        stride: f32,
        place: impl Fn(Vec2) -> Vec2,
    ) -> Vec2 {
        let wanted = match self.setting() {
            Some(&[x, y]) => vec2(x, y),
            _ => rest,
        };
        let margin = MARGIN * self.unit();
        let corner = self.window().point();
        let opposite = corner + self.window().size();
        let point = place(wanted.clamp(corner + margin, opposite - margin));
        self.add(label, Kind::Handle { stride }, vec![point.x, point.y]);
        point
    }

    /// A number to turn. Its unit belongs in the label.
    pub fn slider(
        &mut self,
        label: Phrase,
        rest: f32,
        range: RangeInclusive<f32>,
        step: f32,
    ) -> f32 {
        let (min, max) = range.into_inner();
        let value = self.setting_or(rest).clamp(min, max);
        let is_enough = |decimals: &u32| {
            let scaled = step * 10_u32.pow(*decimals) as f32;
            (scaled - scaled.round()).abs() < 1e-4
        };
        let reading = self.number(value, (0..4).find(is_enough).unwrap_or(4));
        self.add(label, Kind::Slider { min, max, step, reading }, vec![value]);
        value
    }

    /// Time: a count from 0 to `max`, to go back and forth through.
    pub fn steps(&mut self, label: Phrase, rest: usize, max: usize) -> usize {
        let step = (self.setting_or(rest as f32) as usize).min(max);
        self.add(label, Kind::Steps { max }, vec![step as f32]);
        step
    }

    /// The same in ticks, with a button that plays them at the game's own speed.
    pub fn clock(&mut self, rest: usize, max: usize) -> usize {
        let tick = (self.setting_or(rest as f32) as usize).min(max);
        self.add(say("Tick", "Tic"), Kind::Clock { max }, vec![tick as f32]);
        tick
    }

    /// A button that plays a sound. `levels` gives the left and the right at a time.
    pub fn listen(&mut self, seconds: f32, levels: impl Fn(f32) -> [f32; 2]) {
        let is_pressed = self.setting_or(0.0);
        self.add(say("Listen", "Escuchar"), Kind::Listen, vec![is_pressed]);
        if is_pressed != 0.0 {
            let moments = 0..(seconds * RATE) as u32;
            let levels =
                moments.flat_map(|moment| levels(moment as f32 / RATE));
            self.sound =
                levels.map(|it| (it * f32::from(i16::MAX)) as i16).collect();
        }
    }

    /// On or off.
    pub fn switch(&mut self, label: Phrase, rest: bool) -> bool {
        let value = self.setting_or(f32::from(rest));
        self.add(label, Kind::Switch, vec![value]);
        value != 0.0
    }

    /// One of a few options, by its place among them.
    pub fn choice(
        &mut self,
        label: Phrase,
        options: &[Phrase],
        rest: usize,
    ) -> usize {
        let last = options.len() - 1;
        let chosen = (self.setting_or(rest as f32) as usize).min(last);
        let options = self.all_words(options);
        self.add(label, Kind::Choice { options }, vec![chosen as f32]);
        chosen
    }

    /// Buttons to press in any order, `most` times in all, and one that undoes.
    /// Gives the presses so far, each as its button's place.
    pub fn buttons(
        &mut self,
        label: Phrase,
        options: &[Phrase],
        rest: &[usize],
        most: usize,
    ) -> Vec<usize> {
        let mut presses: Vec<usize> = match self.setting() {
            Some(presses) => presses.iter().map(|&it| it as usize).collect(),
            None => rest.to_vec(),
        };
        presses.retain(|&press| press < options.len());
        presses.truncate(most);
        let options = self.all_words(options);
        let value = presses.iter().map(|&press| press as f32).collect();
        self.add(label, Kind::Buttons { options, most }, value);
        presses
    }

    /// Squares to paint and rub out. Gives the painted ones, for the figure to
    /// draw.
    pub fn paint(
        &mut self,
        label: Phrase,
        cells: Cells,
        rest: &[IVec2],
    ) -> Vec<IVec2> {
        let index = |cell: &IVec2| (cell.y * cells.columns + cell.x) as f32;
        let is_painted = |cell: &IVec2| match self.setting() {
            Some(indices) => indices.contains(&index(cell)),
            None => rest.contains(cell),
        };
        let painted: Vec<_> = cells.all().filter(is_painted).collect();
        let value = painted.iter().map(index).collect();
        self.add(label, Kind::Paint { cells }, value);
        painted
    }

    /// Makes the figure a question: whether the reader has committed to what
    /// the other controls say. From then on they are locked, and the figure
    /// shows the truth and [`marks`](Self::marks) the answer.
    pub fn is_answered(&mut self) -> bool {
        let value = self.setting_or(0.0);
        let label = say("That is my answer", "Esa es mi respuesta");
        self.add(label, Kind::Commit, vec![value]);
        value != 0.0
    }
}
