//! One drawing of a figure: what the reader has set, and what comes of it.

use crate::controls::Control;
use crate::element::Element;
use crate::sentence::Sentence;
use games_inside_out::shell::{Lang, Phrase};
use macroquad::math::{Rect, Vec2};
use serde::Serialize;

/// The width of every picture, in the units of its pens and letters.
pub(crate) const WIDTH: f32 = 480.0;

/// A figure's function.
pub type Drawing = fn(&mut Figure);

/// The figures of one page.
pub struct Chapter {
    /// The page's name.
    pub name: &'static str,
    /// Each function, and its name.
    pub figures: &'static [(&'static str, Drawing)],
}

/// The numbers of each control that the reader has touched, in the order in
/// which the figure asks for its controls.
pub(crate) type Settings = Vec<Option<Vec<f32>>>;

/// What a figure's function works on.
#[derive(Serialize)]
pub struct Figure {
    #[serde(skip)]
    pub(crate) lang: Lang,
    #[serde(skip)]
    pub(crate) settings: Settings,
    /// The part of the world that is shown: left, top, width and height.
    pub(crate) window: [f32; 4],
    pub(crate) controls: Vec<Control>,
    /// From the back to the front.
    #[serde(rename = "picture", serialize_with = "crate::batches::serialize")]
    pub(crate) shapes: Vec<Element>,
    pub(crate) sentence: Sentence,
    pub(crate) lights: Vec<Light>,
    pub(crate) is_right: Option<bool>,
    /// Left and right in turn, if the reader has asked to listen.
    pub(crate) sound: Vec<i16>,
}

/// A line of an excerpt that is lit, with its values.
#[derive(Clone, PartialEq, Serialize)]
pub(crate) struct Light {
    pub excerpt: &'static str,
    pub code: &'static str,
    pub note: String,
}

impl Figure {
    pub(crate) fn drawn(by: Drawing, lang: Lang, settings: Settings) -> Self {
        let mut figure = Self {
            lang,
            settings,
            window: [0.0, 0.0, WIDTH, 240.0],
            controls: Vec::new(),
            shapes: Vec::new(),
            sentence: Sentence::default(),
            lights: Vec::new(),
            is_right: None,
            sound: Vec::new(),
        };
        by(&mut figure);
        figure
    }

    /// Shows this part of the world, in place of the usual 480 × 240 from the
    /// origin. It fills the page's width; pens and letters keep their size.
    pub fn shows(&mut self, left: f32, top: f32, width: f32, height: f32) {
        let is_first = self.shapes.is_empty() && self.controls.is_empty();
        assert!(is_first, "`shows` comes before any control or shape");
        self.window = [left, top, width, height];
    }

    /// The part of the world that is shown.
    pub fn window(&self) -> Rect {
        let [left, top, width, height] = self.window;
        Rect::new(left, top, width, height)
    }

    /// The length in the world of one unit of the picture.
    pub fn unit(&self) -> f32 {
        self.window().w / WIDTH
    }

    /// Where a point of the world is in the picture.
    pub(crate) fn place(&self, point: Vec2) -> Vec2 {
        (point - self.window().point()) / self.unit()
    }

    pub(crate) fn height(&self) -> f32 {
        self.window().h / self.unit()
    }

    /// A number, as the reader's language writes it.
    pub fn number(&self, value: f32, decimals: u32) -> String {
        assert!(!value.is_nan(), "a figure was to show a NaN");
        match value {
            f32::INFINITY => "∞".to_owned(),
            f32::NEG_INFINITY => "−∞".to_owned(),
            _ => self.lang.number(value, decimals),
        }
    }

    /// An angle in whole degrees, with its sign: `−35°`.
    pub fn degrees(&self, radians: f32) -> String {
        self.number(radians.to_degrees(), 0) + "°"
    }

    /// A phrase in the reader's language, to put inside another.
    pub fn words(&self, phrase: Phrase) -> String {
        phrase.shown(self.lang).into_owned()
    }

    /// Adds to the sentence under the picture, which is also what a screen
    /// reader hears. `[red:these words]` take a pen's colour, and backticks
    /// mark code.
    pub fn says(&mut self, phrase: Phrase) {
        self.sentence.add(&phrase.shown(self.lang));
    }

    /// Lights the one line that holds `code`, in the page's excerpt whose
    /// address ends in `excerpt`, and writes a note after it.
    pub fn lights(
        &mut self,
        excerpt: &'static str,
        code: &'static str,
        note: impl Into<Phrase>,
    ) {
        let note = self.words(note.into());
        self.lights.push(Light { excerpt, code, note });
    }

    /// Marks the prediction that the reader has committed to.
    pub fn marks(&mut self, is_right: bool) {
        self.is_right = Some(is_right);
    }
}
