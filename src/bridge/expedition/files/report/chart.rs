//! The report's chart of a child's weeks.

use super::page::{Html, Pen, written};
use super::{INTO_FIRST_WEEK, Skill, Summary, WEEK, date};
use horrorshow::html;
use std::ops::RangeInclusive;

/// Skills mastered as a line, over bridges built as bars.
pub fn weeks(learner: &Summary, span: &RangeInclusive<u64>, pen: Pen) -> Html {
    let pitch = 250.0 / (span.end() - span.start() + 1).max(8) as f32;
    let x = |week: u64| 24.0 + pitch * (week - span.start()) as f32;
    let weeks = || learner.weeks.range(span.clone());
    let busiest = weeks().map(|(_, week)| week.bridges).max().unwrap_or(1);
    let [mut bars, mut line, mut dotted] = [const { String::new() }; 3];
    for (&number, week) in weeks() {
        let x = x(number);
        let height = 30.0 * week.bridges as f32 / busiest as f32;
        let top = 140.0 - height;
        let width = pitch * 0.8;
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
    let first = monday(span.start());
    let last = monday(span.end());
    let skills = Skill::ALL.len();
    let last = if span.start() == span.end() { "" } else { &last };
    let end = (x(*span.end()) + pitch).max(150.0);
    let mastered = pen.say("skills mastered", "habilidades dominadas");
    let bridges = pen.say("bridges a week", "puentes por semana");
    let begun = pen.say("··· with those begun", "··· con las empezadas");
    let label = format!("{mastered}, {bridges}");
    written(html! {
        svg(class = "weeks", viewBox = "0 0 280 156", role = "img", aria-label = &label) {
            path(class = "rule", d = "M24 16H274M24 52H274M24 88H274M24 140H274") {}
            path(class = "bars", d = &bars) {}
            polyline(points = &line) {}
            polyline(class = "under-way", points = &dotted) {}
            text(x = 24, y = 10) : mastered;
            text(x = 24, y = 106) : bridges;
            text(x = 24, y = 153) : &first;
            g(text-anchor = "end") {
                text(x = 274, y = 10) : begun;
                text(x = end.round(), y = 153) : last;
                text(x = 20, y = 19) : skills;
                text(x = 20, y = 91) : 0;
                text(x = 20, y = 117) : busiest;
            }
        }
    })
}
