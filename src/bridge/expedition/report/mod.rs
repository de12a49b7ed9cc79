//! The teacher's report: from progress files to a page and a spreadsheet.

mod chart;
mod page;
mod sheet;

use super::{
    Attempt, Help, Mastery, Profile, Progress, Record, Skill, Sum, Topic, tutor,
};
use crate::shell::Phrase;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

const WEEK: u64 = 7 * 24 * 3600;
/// 1970 began on a Thursday, three days into its week.
const INTO_FIRST_WEEK: u64 = 3 * 24 * 3600;
/// How many of a child's latest bridges of a skill count for "most missed".
const LATELY: usize = 60;
/// So many bridges with an estimate this low, and a child needs a person.
const STRUGGLING: (u32, u32) = (30, 40);
const MOST_LISTED: usize = 5;

/// All that the report says, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    learners: Vec<Summary>,
    /// A line about each file that was left out.
    pub faults: Vec<Phrase>,
}

#[derive(Clone, Debug, PartialEq)]
struct Summary {
    profile: Profile,
    bridges: usize,
    /// When she first played, and when last.
    played: Option<(u64, u64)>,
    /// Each sum that she has missed lately, the most missed first.
    missed: Vec<Missed>,
    /// Each week in which she played, counted from 1970.
    weeks: BTreeMap<u64, Week>,
    next: Option<Skill>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Missed {
    sum: Sum,
    missed: u32,
    asked: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Week {
    bridges: u32,
    /// The skills that stood mastered at its end.
    mastered: usize,
    /// The same, with part of each skill that was under way.
    built: f32,
}

impl Report {
    // #region from-files
    /// The report on some named files. One that cannot be read is left out.
    pub fn from_files(
        files: impl IntoIterator<Item = (String, Result<String, Phrase>)>,
    ) -> Self {
        let (progress, faults) = Progress::gather(files);
        Self { learners: progress.records().map(Summary::of).collect(), faults }
    }
    // #endregion

    /// How many learners it covers, and how many bridges.
    pub fn size(&self) -> (usize, usize) {
        (self.learners.len(), self.learners.iter().map(|it| it.bridges).sum())
    }
}

impl Summary {
    fn of(record: &Record) -> Self {
        let (history, profile) = (record.history(), record.profile());
        let played =
            history.first().zip(history.last()).map(|(a, b)| (a.at, b.at));
        let topic = history
            .last()
            .map_or(Topic::Addition, |last| last.outcome.sum.topic());
        let next = next_skill(&profile.mastery, topic);
        Self {
            bridges: history.len(),
            played,
            missed: missed(&history),
            weeks: weeks(&history),
            next,
            profile,
        }
    }
}

fn mastered(mastery: &Mastery) -> usize {
    Skill::ALL.iter().filter(|&&skill| mastery.of(skill).is_mastered()).count()
}

fn is_struggling(mastery: &Mastery, skill: Skill) -> bool {
    let (estimate, (many, low)) = (mastery.of(skill), STRUGGLING);
    let is_low = percent(mastery, skill).is_some_and(|it| it < low);
    is_low && estimate.bridges >= many && !estimate.is_mastered()
}

/// The earliest skill at which she is struggling, since the later ones rest on
/// it. Otherwise what she is working on in the topic that she last played, or if
/// that is all mastered, the first thing that is not.
fn next_skill(mastery: &Mastery, topic: Topic) -> Option<Skill> {
    let open = |skill: &Skill| !mastery.of(*skill).is_mastered();
    let frontier =
        Some(tutor::frontier(mastery, topic, tutor::TARGET)).filter(open);
    let stuck = Skill::ALL.into_iter().find(|&it| is_struggling(mastery, it));
    stuck
        .or(frontier)
        .or(topic.skills().into_iter().find(open))
        .or(mastery.next())
}

fn missed(history: &[Attempt]) -> Vec<Missed> {
    let mut tally = BTreeMap::new();
    let mut seen = [0; Skill::ALL.len()];
    for outcome in history.iter().rev().map(|attempt| attempt.outcome) {
        let (sum, seen) =
            (outcome.sum, &mut seen[outcome.sum.skill() as usize]);
        *seen += 1;
        if *seen <= LATELY {
            let entry =
                tally.entry(sum).or_insert(Missed { sum, missed: 0, asked: 0 });
            entry.asked += 1;
            entry.missed += u32::from(outcome.mistakes > 0);
        }
    }
    let mut missed: Vec<_> =
        tally.into_values().filter(|it| it.missed > 0).collect();
    missed.sort_by_key(|it| (Reverse(it.missed), it.asked));
    missed
}

fn weeks(history: &[Attempt]) -> BTreeMap<u64, Week> {
    let (mut weeks, mut mastery) =
        (BTreeMap::<_, Week>::new(), Mastery::default());
    for attempt in history {
        mastery.record(attempt.outcome);
        let week =
            weeks.entry((attempt.at + INTO_FIRST_WEEK) / WEEK).or_default();
        *week = Week {
            bridges: week.bridges + 1,
            mastered: mastered(&mastery),
            built: Skill::ALL.iter().map(|&it| mastery.of(it).built()).sum(),
        };
    }
    weeks
}

/// The estimated chance of a bridge with no help and no mistake, in per cent.
fn percent(mastery: &Mastery, skill: Skill) -> Option<u32> {
    let estimate = mastery.of(skill);
    (estimate.bridges > 0)
        .then(|| (100.0 * estimate.chance(Help::None)).round() as u32)
}

/// Such as `2026-12-25`, in universal time.
fn date(seconds: u64) -> String {
    let time = humantime::format_rfc3339_seconds(
        UNIX_EPOCH + Duration::from_secs(seconds),
    );
    time.to_string().chars().take(10).collect()
}

/// A skill's name, with its topic's.
fn full_name(skill: Skill) -> Phrase {
    skill.topic().name().join(": ", &skill.name())
}
