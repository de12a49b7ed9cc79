//! One fact of arithmetic, such as 8 + 7, and the puzzle that asks it.

use super::{Fraction, Skill, Topic, WHOLE, addition, planks, subtraction};
use crate::basics::Dice;
use crate::bridge::Bridge;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;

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
        if !is_sum {
            return Err("a sum has two or three terms, from 1 to 1000");
        }
        Ok(Self::new(skill, &terms))
    }
}

impl Skill {
    /// Every sum that it asks.
    pub fn sums(self) -> Vec<Sum> {
        let pairs = |firsts: RangeInclusive<u32>, seconds: &[u32]| -> Vec<_> {
            let row = |a| seconds.iter().map(move |&b| Sum::new(self, &[a, b]));
            firsts.flat_map(row).collect()
        };
        let (mut sums, gaps) = match self {
            Self::AddToTen => (self.sets(2), 5..=10),
            Self::AddPastTen => (self.sets(2), 11..=18),
            Self::AddThree => (self.sets(3), 15..=20),
            Self::TakeFromTen => (pairs(6..=10, &[1, 2, 3, 4, 5, 6]), 4..=9),
            Self::TakePastTen => (pairs(11..=18, self.lengths()), 4..=9),
            Self::TakeTeens => (pairs(15..=20, &[10, 11, 12, 13, 14]), 4..=10),
            Self::TimesEasy => (pairs(3..=9, self.lengths()), 1..=50),
            Self::TimesMiddle | Self::TimesHard => {
                (pairs(3..=9, self.lengths()), 1..=81)
            }
            Self::Halves | Self::Thirds | Self::Mixed => {
                ([self.sets(2), self.sets(3)].concat(), 6..=WHOLE)
            }
        };
        sums.retain(|sum| gaps.contains(&sum.gap()) && self.is_fair(sum));
        sums
    }

    /// Every way to choose so many of its lengths, the longest first.
    fn sets(self, count: usize) -> Vec<Sum> {
        let mut sets = vec![Vec::new()];
        for _ in 0..count {
            let grow = |set: Vec<u32>| {
                let most = set.last().copied().unwrap_or(u32::MAX);
                let lengths =
                    self.lengths().iter().filter(move |&&next| next <= most);
                lengths.map(move |&next| [set.as_slice(), &[next]].concat())
            };
            sets = sets.into_iter().flat_map(grow).collect();
        }
        sets.iter().map(|terms| Sum::new(self, terms)).collect()
    }

    /// A gap is never in twelfths or twenty-fourths, and a mixed sum does mix.
    fn is_fair(self, sum: &Sum) -> bool {
        let has = |factor| {
            sum.terms()
                .iter()
                .any(|&term| Fraction::of(term).bottom.is_multiple_of(factor))
        };
        match self {
            // With these, any spare block would open a second way across.
            _ if matches!(sum.terms(), [12, 6, 3] | [12, 8, 4]) => false,
            Self::Halves => has(4),
            Self::Thirds => has(3),
            Self::Mixed => {
                has(3) && has(4) && Fraction::of(sum.gap()).bottom <= 8
            }
            _ => true,
        }
    }
}
