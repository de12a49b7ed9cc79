//! The report's chart of a child's weeks.

use super::{INTO_FIRST_WEEK, Skill, Summary, WEEK, date};
use crate::basics::{Lang, say};
use std::ops::RangeInclusive;

/// Skills mastered as a line, over bridges built as bars.
pub fn weeks(
    learner: &Summary,
    span: &RangeInclusive<u64>,
    lang: Lang,
) -> String {
    let pitch = 250.0 / (span.end() - span.start() + 1).max(8) as f32;
    let x = |week: u64| 24.0 + pitch * (week - span.start()) as f32;
    let weeks = || learner.weeks.range(span.clone());
    let busiest = weeks().map(|(_, week)| week.bridges).max().unwrap_or(1);
    let [mut bars, mut line, mut dotted] = [const { String::new() }; 3];
    for (&number, week) in weeks() {
        let (x, height) =
            (x(number), 30.0 * week.bridges as f32 / busiest as f32);
        let (top, width) = (140.0 - height, pitch * 0.8);
        bars += &format!("M{x:.1} 140V{top:.1}h{width:.1}V140z");
        let level = |skills: f32| {
            let y = 88.0 - 72.0 * skills / Skill::ALL.len() as f32;
            format!("{x:.1},{y:.1} {:.1},{y:.1} ", x + width)
        };
        line += &level(week.mastered as f32);
        dotted += &level(week.built);
    }
    let monday =
        |week: &u64| date((week * WEEK).saturating_sub(INTO_FIRST_WEEK));
    let (first, last, skills) =
        (monday(span.start()), monday(span.end()), Skill::ALL.len());
    let last = if span.start() == span.end() { "" } else { &last };
    let end = (x(*span.end()) + pitch).max(150.0);
    let words = [
        say("skills mastered", "habilidades dominadas"),
        say("bridges a week", "puentes por semana"),
        say("··· with those begun", "··· con las empezadas"),
    ];
    let [mastered, bridges, begun] = words.each_ref().map(|it| it.text(lang));
    format!(
        "<svg class=\"weeks\" viewBox=\"0 0 280 156\" role=\"img\" aria-label=\"{mastered}, {bridges}\">\
         <path class=\"rule\" d=\"M24 16H274M24 52H274M24 88H274M24 140H274\"/>\
         <path class=\"bars\" d=\"{bars}\"/><polyline points=\"{line}\"/>\
         <polyline class=\"under-way\" points=\"{dotted}\"/>\
         <text x=\"24\" y=\"10\">{mastered}</text><text x=\"24\" y=\"106\">{bridges}</text>\
         <text x=\"24\" y=\"153\">{first}</text><g text-anchor=\"end\">\
         <text x=\"274\" y=\"10\">{begun}</text>\
         <text x=\"{end:.0}\" y=\"153\">{last}</text><text x=\"20\" y=\"19\">{skills}</text>\
         <text x=\"20\" y=\"91\">0</text><text x=\"20\" y=\"117\">{busiest}</text></g></svg>"
    )
}
