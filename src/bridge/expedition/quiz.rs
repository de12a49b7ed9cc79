//! The game that Bridge was designed not to be: a sum at a toll booth.

use crate::basics::Dice;

// #region quiz
/// A sum, and three numbers to choose its answer from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    /// What is to be added.
    pub terms: Vec<u32>,
    /// The answer, among its neighbours.
    pub choices: [u32; 3],
}

impl Quiz {
    /// The answer is the least, the middle or the greatest equally often.
    pub fn new(terms: &[u32], dice: &mut Dice) -> Self {
        let least = terms.iter().sum::<u32>().saturating_sub(dice.roll(0..=2));
        Self { terms: terms.to_vec(), choices: [least, least + 1, least + 2] }
    }

    /// Whether the choice at this place is the answer.
    pub fn is_right(&self, choice: usize) -> bool {
        self.choices.get(choice) == Some(&self.terms.iter().sum())
    }
}
// #endregion
