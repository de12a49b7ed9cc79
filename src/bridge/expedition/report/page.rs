//! The report as one page, which needs no other file and prints as it is.

use super::{
    MOST_LISTED, Missed, Report, STRUGGLING, Skill, Summary, Topic, chart,
    date, full_name, is_struggling, mastered, percent,
};
use crate::bridge::expedition::{Estimate, picture};
use crate::say;
use crate::shell::{Lang, Phrase, say};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const STYLE: &str = include_str!("page.css");
/// A tablet with a wrong clock must not squeeze everyone's year into a sliver.
const MOST_WEEKS: u64 = 60;

/// Writes in one language. Every word goes through here, and is escaped.
#[derive(Clone, Copy)]
struct Pen(Lang);

impl Report {
    /// The page.
    pub fn html(&self, lang: Lang) -> String {
        let pen = Pen(lang);
        let title = pen.put(&say(
            "Bridge: class report",
            "Construye el puente: informe de la clase",
        ));
        let weeks =
            || self.learners.iter().flat_map(|it| it.weeks.keys().copied());
        let last = weeks().max().unwrap_or(0);
        let first =
            weeks().filter(|week| week + MOST_WEEKS > last).min().unwrap_or(0);
        let section =
            |(index, learner)| pen.learner(index, learner, &(first..=last));
        let learners: String =
            self.learners.iter().enumerate().map(section).collect();
        let tag = if lang == Lang::Es { "es" } else { "en" };
        format!(
            "<!doctype html>\n<html lang=\"{tag}\"><head><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
             <title>{title}</title><link rel=\"icon\" href=\"data:,\"><style>{STYLE}</style></head>\n\
             <body><main><h1>{title}</h1>\n{}{}{}{learners}</main></body></html>\n",
            pen.opening(self),
            pen.glance(self),
            pen.groups(self),
        )
    }
}

impl Pen {
    fn put(self, words: &Phrase) -> String {
        html_escape::encode_quoted_attribute(words.text(self.0)).into_owned()
    }

    fn tag(self, name: &str, words: &Phrase) -> String {
        format!("<{name}>{}</{name}>", self.put(words))
    }

    fn list(self, items: impl Iterator<Item = Phrase>) -> String {
        format!(
            "<ul>{}</ul>\n",
            items.map(|item| self.tag("li", &item)).collect::<String>()
        )
    }

    fn opening(self, report: &Report) -> String {
        let (learners, bridges) = report.size();
        let mut facts = say!(
            "Learners: {learners}. Bridges: {bridges}.",
            "Alumnos: {learners}. Puentes: {bridges}.",
        );
        let played = report.learners.iter().filter_map(|it| it.played);
        if let Some((first, last)) =
            played.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        {
            let (first, last) = (date(first), date(last));
            facts = facts.join(
                " ",
                &say!("From {first} to {last}.", "Del {first} al {last}."),
            );
        }
        let mut html = self.tag("p", &facts);
        if !report.faults.is_empty() {
            let heading =
                self.tag("h2", &say("Files left out", "Archivos no incluidos"));
            html += &format!(
                "<aside>{heading}{}</aside>",
                self.list(report.faults.iter().cloned())
            );
        }
        html
    }

    /// A skill's standing: never by colour alone.
    fn standing(self, learner: &Summary, skill: Skill) -> String {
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

    fn glance(self, report: &Report) -> String {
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
                "<tr><th scope=\"row\">{}<a href=\"#learner-{index}\">{name}</a></th>{cells}<td>{}</td><td>{last}</td></tr>\n",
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
            self.tag(
                "h2",
                &say("The class at a glance", "La clase de un vistazo")
            ),
            topics.concat(),
            skills.concat(),
            report.learners.iter().enumerate().map(row).collect::<String>(),
            self.put(&key),
        )
    }

    /// Who could be taught what together, and what to put on the board.
    fn groups(self, report: &Report) -> String {
        let group = |skill| {
            let members = report
                .learners
                .iter()
                .filter(|it| it.next == Some(skill) && it.bridges > 0);
            let names = members
                .map(|it| it.profile.learner.label())
                .reduce(|all, one| all.join(" · ", &one))?;
            Some(full_name(skill).join(" → ", &names))
        };
        let mut children = BTreeMap::<_, u32>::new();
        for missed in report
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
            "h2",
            &say("Who needs what next", "Qué necesita ahora cada uno"),
        );
        html += &self.list(Skill::ALL.into_iter().filter_map(group));
        if !children.is_empty() {
            html += &self.tag(
                "h2",
                &say(
                    "Recent mistakes that recur across the class",
                    "Errores recientes que se repiten en la clase",
                ),
            );
            html += &self.list(children.iter().take(MOST_LISTED).map(line));
        }
        html
    }

    fn learner(
        self,
        index: usize,
        learner: &Summary,
        weeks: &RangeInclusive<u64>,
    ) -> String {
        let name = self.put(&learner.profile.learner.label());
        let heading = format!(
            "<h2 id=\"learner-{index}\">{}{name}</h2>",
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
                "h3",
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
