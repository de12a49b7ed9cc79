//! The report's part for a whole class: one table, and who needs what.

use super::page::Pen;
use super::{
    Group, MOST_LISTED, STRUGGLING, Skill, Summary, Topic, date, full_name,
};
use crate::basics::say;
use crate::bridge::expedition::{Estimate, picture};
use crate::say;
use std::cmp::Reverse;
use std::collections::BTreeMap;

impl Pen {
    /// `first` is the number of its first learner in the whole report.
    pub(super) fn glance(self, class: &Group, first: usize) -> String {
        let topics = Topic::ALL.map(|topic| {
            format!("<th colspan=\"3\">{}</th>", self.put(&topic.name()))
        });
        let skills = Skill::ALL.map(|skill| {
            format!("<th><span>{}</span></th>", self.put(&skill.name()))
        });
        let row = |(index, learner): (usize, &Summary)| {
            let name = self.put(&learner.profile.learner.label());
            let cells =
                Skill::ALL.map(|skill| self.standing(learner, skill)).concat();
            let last =
                learner.played.map_or("·".to_owned(), |(_, last)| date(last));
            format!(
                "<tr><th scope=\"row\">{}<a href=\"#learner-{index}\" dir=\"auto\">{name}</a></th>{cells}<td>{}</td><td>{last}</td></tr>\n",
                picture::svg(learner.profile.picture),
                learner.bridges,
            )
        };
        let (needed, window, (many, _)) =
            (Estimate::NEEDED, Estimate::WINDOW, STRUGGLING);
        let key = say!(
            "✓ Mastered: {needed} of the last {window} bridges without help were right first time. A number is the \
             game's estimate, in per cent, of getting one right without help; it is rough until there are a dozen \
             bridges. ! Still low after {many} bridges or more: worth a few minutes with you. · Not started.",
            "✓ Dominada: de los últimos {window} puentes sin ayuda, {needed} salieron a la primera. Un número es la \
             probabilidad de acertar sin ayuda que estima el juego, en tanto por ciento; es poco fiable hasta la docena \
             de puentes. ! Sigue baja tras {many} puentes o más: merece unos minutos contigo. · Sin empezar.",
        );
        let [learner, bridges, last] = [
            say("Learner", "Alumno"),
            say("Bridges", "Puentes"),
            say("Last played", "Última vez"),
        ]
        .map(|words| format!("<th rowspan=\"2\">{}</th>", self.put(&words)));
        format!(
            "{}<div class=\"wide\"><table class=\"glance\"><thead><tr>{learner}{}{bridges}{last}</tr><tr class=\"skills\">{}</tr></thead>\n\
             <tbody>{}</tbody></table></div><p class=\"key\">{}</p>\n",
            self.tag("h3", &say("At a glance", "De un vistazo")),
            topics.concat(),
            skills.concat(),
            (first..).zip(&class.learners).map(row).collect::<String>(),
            self.put(&key),
        )
    }

    /// Who could be taught what together, and what to put on the board.
    pub(super) fn groups(self, class: &Group) -> String {
        let group = |skill| {
            let members = class
                .learners
                .iter()
                .filter(|it| it.next == Some(skill) && it.bridges > 0);
            let names = members
                .map(|it| it.profile.learner.label())
                .reduce(|all, one| all.join(" · ", &one))?;
            Some(full_name(skill).join(" → ", &names))
        };
        let mut children = BTreeMap::<_, u32>::new();
        for missed in class
            .learners
            .iter()
            .flat_map(|it| &it.missed)
            .filter(|it| it.missed > 1)
        {
            *children.entry(missed.sum).or_default() += 1;
        }
        let mut children: Vec<_> =
            children.into_iter().filter(|&(_, count)| count > 1).collect();
        children.sort_by_key(|&(_, count)| Reverse(count));
        let line = |&(sum, count)| {
            say!("{sum} ({count} learners)", "{sum} ({count} alumnos)")
        };
        let mut html = self.tag(
            "h3",
            &say("Who needs what next", "Qué necesita ahora cada uno"),
        );
        html += &self.list(Skill::ALL.into_iter().filter_map(group));
        if !children.is_empty() {
            html += &self.tag(
                "h3",
                &say(
                    "Recent mistakes that recur across the class",
                    "Errores recientes que se repiten en la clase",
                ),
            );
            html += &self.list(children.iter().take(MOST_LISTED).map(line));
        }
        html
    }
}
