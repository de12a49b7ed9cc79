//! The limits on a class that comes from inside a replay.

use super::Class;
use crate::basics::limits::{count, within};
use crate::basics::{Checked, Phrase};
use crate::bridge::expedition::{Estimate, Learner, Skill};

impl Checked for Class {
    fn check(&self) -> Result<(), Phrase> {
        count("profiles", self.profiles.len(), 1..=100_000)?;
        within("sitting_seconds", self.sitting_seconds, &(1..=3600))?;
        let mut unseated = self.profiles.len() - 1;
        for roster in &self.rosters {
            count(
                "name",
                roster.name.chars().count(),
                0..=Learner::LONGEST_NAME,
            )?;
            within("size", roster.size, &(1..=unseated))?;
            unseated -= roster.size;
        }
        for profile in &self.profiles {
            count(
                "name",
                profile.learner.name.chars().count(),
                0..=Learner::LONGEST_NAME,
            )?;
            for rating in
                Skill::ALL.map(|skill| profile.mastery.of(skill).rating)
            {
                within(
                    "rating",
                    rating,
                    &(-Estimate::FARTHEST..=Estimate::FARTHEST),
                )?;
            }
        }
        Ok(())
    }
}
