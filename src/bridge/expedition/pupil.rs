//! A simulated learner. It is not a child, and was fitted to none.
//!
//! It is built to be unlike the estimator, which would otherwise be marking its
//! own homework: it has no rating, no logistic curve and no notion of a skill.
//! It remembers single sums, and counts its way through the rest.

use super::{Fraction, Help, Outcome, Sum, Topic};
use crate::basics::Dice;
use std::collections::BTreeMap;

/// The share of bridges that go wrong through sheer inattention.
const LAPSE: f32 = 0.03;
/// After this many failed checks, it gets there by trial and error.
const MOST_MISTAKES: u32 = 6;

/// A made-up player.
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    /// From 0, which is weak, to 1, which is strong.
    pub ability: f32,
    /// How much of the way to knowing a sum by heart one bridge takes it.
    pub learning: f32,
    /// For each sum that it has met, the chance that it just knows.
    memory: BTreeMap<Sum, f32>,
}

/// The steps that it takes to count out a sum.
fn steps(sum: Sum) -> u32 {
    let terms = sum.terms();
    let gap = sum.gap();
    match sum.topic() {
        Topic::Addition => gap * (terms.len() as u32 - 1),
        Topic::Subtraction => terms[0] + 2 * terms[1],
        Topic::Multiplication => {
            terms[0]
                * terms[1].min(if terms[1].is_multiple_of(5) { 2 } else { 9 })
        }
        Topic::Fractions => {
            3 * gap / Fraction::common_part(terms.iter().copied())
        }
    }
}

impl Pupil {
    /// One that knows nothing by heart.
    pub fn new(ability: f32, learning: f32) -> Self {
        Self { ability, learning, memory: BTreeMap::new() }
    }

    // #region chance
    /// Its true chance of a check that passes. No tutor is ever told this.
    pub fn chance(&self, sum: Sum, help: Help) -> f32 {
        let slip = 0.2 * libm::powf(0.01, self.ability);
        let steps = match help {
            Help::Full => 1.0 + steps(sum) as f32 / 8.0,
            Help::Marks => 1.0 + steps(sum) as f32 / 2.0,
            Help::None => 1.0 + steps(sum) as f32,
        };
        let counts_right = libm::powf(1.0 - slip, steps);
        let knows = self.memory.get(&sum).copied().unwrap_or(0.0);
        (1.0 - LAPSE) * (knows + (1.0 - knows) * counts_right)
    }
    // #endregion

    /// Plays a bridge. A second try is no likelier to pass than the first.
    pub fn play(&mut self, sum: Sum, help: Help, dice: &mut Dice) -> Outcome {
        let chance = self.chance(sum, help);
        let fails = |_: &u32| dice.roll(0..=9999) as f32 / 10_000.0 >= chance;
        let mistakes = (0..MOST_MISTAKES).take_while(fails).count() as u32;
        let knows = self.memory.entry(sum).or_default();
        *knows += (1.0 - *knows) * self.learning;
        Outcome { sum, help, mistakes }
    }
}
