//! One fact of arithmetic, such as 8 + 7, and the puzzle that asks it.

use super::{Fraction, Skill, Topic, addition, planks, subtraction};
use crate::bridge::Bridge;
use crate::shell::Dice;
use serde::{Deserialize, Serialize};
use std::fmt;

/// What a puzzle is about. In any topic, it is called a sum.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(try_from = "Written", into = "Written")]
pub struct Sum {
    skill: Skill,
    /// Two or three. A third that is missing is 0.
    terms: [u32; 3],
}

impl Sum {
    /// From two or three terms: the blocks to add, a length and what comes off
    /// it, or a count and a plank.
    pub fn new(skill: Skill, terms: &[u32]) -> Self {
        Self {
            skill,
            terms: std::array::from_fn(|at| {
                terms.get(at).copied().unwrap_or(0)
            }),
        }
    }

    /// The skill that it practises.
    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// The way that it is played.
    pub fn topic(&self) -> Topic {
        self.skill.topic()
    }

    /// Its numbers.
    pub fn terms(&self) -> &[u32] {
        &self.terms[..if self.terms[2] == 0 { 2 } else { 3 }]
    }

    /// Its answer, which is the width of the gap.
    pub fn gap(&self) -> u32 {
        let [a, b, c] = self.terms;
        match self.topic() {
            Topic::Addition | Topic::Fractions => a + b + c,
            Topic::Subtraction => a.saturating_sub(b),
            Topic::Multiplication => a * b,
        }
    }

    /// A bridge that asks it, before the first move.
    pub fn pose(&self, dice: &mut Dice) -> Bridge {
        let [a, b, _] = self.terms;
        match self.topic() {
            Topic::Addition | Topic::Fractions => Bridge::new(
                addition::puzzle(self.terms(), self.skill.lengths(), dice),
            ),
            Topic::Subtraction => subtraction::too_long(a, b, dice),
            Topic::Multiplication => Bridge::new(planks::puzzle(a, b, dice)),
        }
    }
}

/// Such as `8 + 7`, `13 − 5`, `4 × 6` or `1/2 + 1/4`.
impl fmt::Display for Sum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sign = match self.topic() {
            Topic::Addition | Topic::Fractions => " + ",
            Topic::Subtraction => " − ",
            Topic::Multiplication => " × ",
        };
        let terms: Vec<_> =
            self.terms().iter().map(|&term| self.topic().write(term)).collect();
        out.write_str(&terms.join(sign))
    }
}

impl Topic {
    /// A length, as this topic writes it.
    pub fn write(self, length: u32) -> String {
        match self {
            Self::Fractions => Fraction::of(length).to_string(),
            _ => length.to_string(),
        }
    }
}

/// A sum in a file. It need not be one that today's curriculum asks.
#[derive(Serialize, Deserialize)]
struct Written(Skill, Vec<u32>);

impl From<Sum> for Written {
    fn from(sum: Sum) -> Self {
        Self(sum.skill, sum.terms().to_vec())
    }
}

impl TryFrom<Written> for Sum {
    type Error = &'static str;

    fn try_from(Written(skill, terms): Written) -> Result<Self, Self::Error> {
        let is_sum = (2..=3).contains(&terms.len())
            && terms.iter().all(|term| (1..=1000).contains(term));
        is_sum
            .then(|| Self::new(skill, &terms))
            .ok_or("a sum has two or three terms, from 1 to 1000")
    }
}
