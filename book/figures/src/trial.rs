//! Works a figure in a test, as a reader would: by its controls' labels.

use crate::controls::Kind;
use crate::{Drawing, Figure};
use games_inside_out::shell::Lang;
use macroquad::math::{IVec2, Vec2};

/// A figure in English, and what has been done to it.
pub struct Trial {
    drawing: Drawing,
    figure: Figure,
}

impl Trial {
    /// The figure at rest.
    pub fn of(drawing: Drawing) -> Self {
        Self { drawing, figure: Figure::drawn(drawing, Lang::En, Vec::new()) }
    }

    fn index(&self, label: &str) -> usize {
        let mut controls = self.figure.controls.iter();
        let index = controls.position(|control| control.label == label);
        index.unwrap_or_else(|| panic!("there is no control {label:?}"))
    }

    fn put(&mut self, label: &str, value: Vec<f32>) -> &mut Self {
        let mut settings = self.figure.settings.clone();
        settings.resize(self.figure.controls.len(), None);
        settings[self.index(label)] = Some(value);
        self.figure = Figure::drawn(self.drawing, Lang::En, settings);
        self
    }

    /// Moves a handle.
    pub fn drags(&mut self, label: &str, to: Vec2) -> &mut Self {
        self.put(label, vec![to.x, to.y])
    }

    /// Sets a slider, a step, a switch (0 or 1) or a choice (by its place).
    pub fn sets(&mut self, label: &str, value: f32) -> &mut Self {
        self.put(label, vec![value])
    }

    /// Makes these all the presses of some buttons.
    pub fn presses(&mut self, label: &str, presses: &[usize]) -> &mut Self {
        self.put(label, presses.iter().map(|&it| it as f32).collect())
    }

    /// Paints some more squares.
    pub fn paints(&mut self, label: &str, more: &[IVec2]) -> &mut Self {
        let control = &self.figure.controls[self.index(label)];
        let Kind::Paint { cells } = control.kind else {
            panic!("{label:?} is not for painting");
        };
        let mut value = control.value.clone();
        value
            .extend(more.iter().map(|it| (it.y * cells.columns + it.x) as f32));
        self.put(label, value)
    }

    /// Commits to a prediction, and gives its mark.
    pub fn is_right(&mut self) -> bool {
        self.sets("That is my answer", 1.0);
        let mark = self.figure.is_right.expect("the figure marks the answer");
        self.sets("That is my answer", 0.0);
        mark
    }

    /// Presses "Listen", and gives the left and the right in turn.
    pub fn listens(&mut self) -> Vec<i16> {
        let sound = self.sets("Listen", 1.0).figure.sound.clone();
        self.sets("Listen", 0.0);
        sound
    }

    /// The sentence, without its markup.
    pub fn sentence(&self) -> String {
        self.figure.sentence.plain()
    }

    /// Fails unless the sentence has these words.
    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Self {
        let sentence = self.sentence();
        assert!(sentence.contains(words), "no {words:?} in {sentence:?}");
        self
    }

    /// Fails unless the figure lights this code.
    #[track_caller]
    pub fn lights(&mut self, code: &str) -> &mut Self {
        let lit: Vec<_> = self.figure.lights.iter().map(|it| it.code).collect();
        assert!(lit.contains(&code), "{code:?} is not among {lit:?}");
        self
    }
}
