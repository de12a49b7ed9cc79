//! The report's part for one learner.

use super::page::Pen;
use super::{
    MOST_LISTED, Missed, Skill, Summary, chart, full_name, is_struggling,
    mastered, percent,
};
use crate::basics::{Phrase, say};
use crate::bridge::expedition::picture;
use crate::say;
use std::ops::RangeInclusive;

impl Pen {
    /// A skill's standing: never by colour alone.
    pub(super) fn standing(self, learner: &Summary, skill: Skill) -> String {
        let mastery = &learner.profile.mastery;
        match percent(mastery, skill) {
            None => "<td class=\"none\">·</td>".to_owned(),
            Some(_) if mastery.of(skill).is_mastered() => {
                "<td class=\"done\">✓</td>".to_owned()
            }
            Some(it) if is_struggling(&learner.profile.mastery, skill) => {
                format!("<td class=\"help\">{it}!</td>")
            }
            Some(it) => format!("<td class=\"open\">{it}</td>"),
        }
    }

    pub(super) fn learner(
        self,
        index: usize,
        learner: &Summary,
        weeks: &RangeInclusive<u64>,
    ) -> String {
        let name = self.put(&learner.profile.learner.label());
        let heading = format!(
            "<h3 id=\"learner-{index}\">{}<bdi>{name}</bdi></h3>",
            picture::svg(learner.profile.picture)
        );
        if learner.bridges == 0 {
            return format!(
                "<section>{heading}{}</section>\n",
                self.tag("p", &say("Has not played yet.", "Aún no ha jugado."))
            );
        }
        let mastery = &learner.profile.mastery;
        let row = |skill: Skill| {
            let (name, bridges) =
                (self.put(&full_name(skill)), mastery.of(skill).bridges);
            format!(
                "<tr><th scope=\"row\">{name}</th>{}<td>{bridges}</td></tr>",
                self.standing(learner, skill)
            )
        };
        let rows: String = Skill::ALL
            .into_iter()
            .filter(|&s| mastery.of(s).bridges > 0)
            .map(row)
            .collect();
        let columns = [
            say("Skill", "Habilidad"),
            say("Standing", "Estado"),
            say("Bridges", "Puentes"),
        ];
        let line = |&Missed { sum, missed, asked }| {
            say!(
                "{sum}: missed {missed} of {asked}",
                "{sum}: falló {missed} de {asked}"
            )
        };
        let missed = match learner.missed.len() {
            0 => self.tag("p", &say("None.", "Ninguna.")),
            _ => self.list(learner.missed.iter().take(MOST_LISTED).map(line)),
        };
        format!(
            "<section>{heading}<p class=\"next\">{}</p><div class=\"columns\"><table><thead><tr>{}</tr></thead>\
             <tbody>{rows}</tbody></table><div>{}{missed}</div>{}</div></section>\n",
            self.put(&advice(learner)),
            columns.map(|words| self.tag("th", &words)).concat(),
            self.tag(
                "h4",
                &say("Most missed lately", "Más falladas últimamente")
            ),
            chart::weeks(learner, weeks, self.0),
        )
    }
}

fn advice(learner: &Summary) -> Phrase {
    let (count, all) = (mastered(&learner.profile.mastery), Skill::ALL.len());
    let standing = say!(
        "Skills mastered: {count} of {all}.",
        "Habilidades dominadas: {count} de {all}."
    );
    let Some(skill) = learner.next else { return standing };
    let next =
        say("Practise next", "Practicar ahora").join(" → ", &full_name(skill));
    let ending = match is_struggling(&learner.profile.mastery, skill) {
        true => say(
            ". More of the game is not helping here; try it together, with objects to count.",
            ". Jugar más no está ayudando aquí; conviene trabajarlo en persona, con objetos que contar.",
        ),
        false => say(".", "."),
    };
    standing.join(" ", &next).join("", &ending)
}
