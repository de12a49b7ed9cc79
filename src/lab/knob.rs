//! Sliders and switches, each tied to one field of a program.

use crate::basics::{Lang, Phrase};
use crate::say;
use std::ops::RangeInclusive;

/// A value that can be changed while a program runs.
pub struct Knob<'a> {
    label: Phrase,
    field: Field<'a>,
    least: f32,
    most: f32,
}

enum Field<'a> {
    Number(&'a mut f32),
    Radians(&'a mut f32),
    Count(&'a mut u32),
    Switch(&'a mut bool),
}

/// A slider for a number. It moves in round steps, at most a hundred of them.
pub fn slider(
    label: Phrase,
    value: &mut f32,
    range: RangeInclusive<f32>,
) -> Knob<'_> {
    let (least, most) = range.into_inner();
    Knob { label, field: Field::Number(value), least, most }
}

/// A slider for an angle: radians in the program, degrees on the panel.
pub fn angle(
    label: Phrase,
    radians: &mut f32,
    degrees: RangeInclusive<f32>,
) -> Knob<'_> {
    let (least, most) = degrees.into_inner();
    Knob { label, field: Field::Radians(radians), least, most }
}

/// A slider for a whole number.
pub fn counter(
    label: Phrase,
    value: &mut u32,
    range: RangeInclusive<u32>,
) -> Knob<'_> {
    let least = *range.start() as f32;
    let most = *range.end() as f32;
    Knob { label, field: Field::Count(value), least, most }
}

/// A switch.
pub fn switch(label: Phrase, on: &mut bool) -> Knob<'_> {
    Knob { label, field: Field::Switch(on), least: 0.0, most: 1.0 }
}

impl Knob<'_> {
    /// What the panel calls it.
    pub fn label(&self) -> &Phrase {
        &self.label
    }

    /// The value as the panel shows it. A switch is 0 or 1.
    pub fn value(&self) -> f32 {
        match &self.field {
            Field::Number(value) => **value,
            Field::Radians(value) => value.to_degrees(),
            Field::Count(value) => **value as f32,
            Field::Switch(on) => f32::from(**on),
        }
    }

    pub(crate) fn set(&mut self, to: f32) {
        match &mut self.field {
            Field::Number(value) => **value = to,
            Field::Radians(value) => **value = to.to_radians(),
            Field::Count(value) => **value = to.round() as u32,
            Field::Switch(on) => **on = to >= 0.5,
        }
    }

    pub(crate) fn is_switch(&self) -> bool {
        matches!(self.field, Field::Switch(_))
    }

    /// The distance between two positions, in hundredths.
    fn step(&self) -> f32 {
        let whole = matches!(self.field, Field::Count(_) | Field::Switch(_));
        let finest = if whole { 100.0 } else { 1.0 };
        let wanted = (self.most - self.least).max(finest);
        let round = [1., 2., 5., 10., 20., 50., 100., 200., 500., 1000.];
        round.into_iter().find(|&step| step >= wanted).unwrap_or(wanted)
    }

    /// The position that is closest to `value`.
    pub(crate) fn nearest(&self, value: f32) -> f32 {
        let steps = (value * 100.0 / self.step()).round();
        (steps * self.step() / 100.0).clamp(self.least, self.most)
    }

    /// The value after a key. Either key flips a switch.
    pub(crate) fn nudged(&self, steps: i8) -> f32 {
        if self.is_switch() {
            return 1.0 - self.value();
        }
        self.value() + f32::from(steps) * self.step() / 100.0
    }

    /// The value after a press at some share of the way along the track.
    pub(crate) fn pointed(&self, along: f32) -> f32 {
        if self.is_switch() {
            return 1.0 - self.value();
        }
        self.least + (self.most - self.least) * along
    }

    /// How far along the track the value is, from 0 to 1.
    pub(crate) fn along(&self) -> f32 {
        ((self.value() - self.least) / (self.most - self.least)).clamp(0.0, 1.0)
    }

    pub(crate) fn reading(&self, lang: Lang) -> String {
        let decimals = [100.0, 10.0].iter().filter(|&&at| self.step() < at);
        let number = lang.number(self.value(), decimals.count() as u32);
        match self.field {
            Field::Radians(_) => number + "°",
            _ => number,
        }
    }

    /// Refuses a value from a file that the panel could not have given.
    pub(crate) fn accepts(&self, value: f32) -> Result<(), Phrase> {
        let Self { least, most, .. } = *self;
        if (least..=most).contains(&value) {
            return Ok(());
        }
        let limits = say!(
            "goes from {least} to {most}, not to {value}",
            "va de {least} a {most}, y no llega a {value}",
        );
        Err(self.label.join(" ", &limits))
    }
}
