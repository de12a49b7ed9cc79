//! The report as one page, which needs no other file and prints as it is.

use super::{Report, Source, Summary, date};
use crate::basics::{Lang, Phrase, say};
use crate::bridge::expedition::class_label;
use crate::say;
use std::ops::RangeInclusive;

const STYLE: &str = include_str!("page.css");
const TITLE: Phrase =
    say("Bridge: class report", "Construye el puente: informe de la clase");
/// A tablet with a wrong clock must not squeeze everyone's year into a sliver.
const MOST_WEEKS: u64 = 60;

/// Writes in one language. Every word goes through here, and is escaped.
#[derive(Clone, Copy)]
pub struct Pen(pub Lang);

impl Report {
    /// The page.
    pub fn html(&self, lang: Lang) -> String {
        let pen = Pen(lang);
        let title = pen.put(&TITLE);
        let tag = if lang == Lang::Es { "es" } else { "en" };
        format!(
            "<!doctype html>\n<html lang=\"{tag}\"><head><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
             <title>{title}</title><link rel=\"icon\" href=\"data:,\"><style>{STYLE}</style></head>\n\
             <body><main><h1>{title}</h1>\n{}{}{}{}</main></body></html>\n",
            pen.tag("p", &totals(self.learners())),
            pen.doubts(self),
            pen.tablets(&self.tablets),
            pen.classes(self),
        )
    }

    /// Whether some text is such a page, of this version or an older one.
    pub fn is_html(text: &str) -> bool {
        let has_title = |lang| text.contains(&Pen(lang).tag("title", &TITLE));
        text.starts_with("<!doctype html>")
            && (has_title(Lang::En) || has_title(Lang::Es))
    }

    /// The weeks that the charts show.
    fn weeks(&self) -> RangeInclusive<u64> {
        let weeks = || {
            let everyone = self.learners().chain(&self.guests);
            everyone.flat_map(|it| it.weeks.keys().copied())
        };
        let last = weeks().max().unwrap_or(0);
        let first = weeks().filter(|week| week + MOST_WEEKS > last).min();
        first.unwrap_or(0)..=last
    }
}

fn totals<'a>(learners: impl Iterator<Item = &'a Summary>) -> Phrase {
    let learners: Vec<_> = learners.collect();
    let count = learners.len();
    let bridges: usize = learners.iter().map(|it| it.bridges).sum();
    let totals = say!(
        "Learners: {count}. Bridges: {bridges}.",
        "Alumnos: {count}. Puentes: {bridges}.",
    );
    let played = learners.iter().filter_map(|it| it.played);
    let Some((first, last)) =
        played.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    else {
        return totals;
    };
    let (first, last) = (date(first), date(last));
    totals.join(" ", &say!("From {first} to {last}.", "Del {first} al {last}."))
}

impl Pen {
    pub(super) fn put(self, words: &Phrase) -> String {
        html_escape::encode_quoted_attribute(words.text(self.0)).into_owned()
    }

    pub(super) fn tag(self, name: &str, words: &Phrase) -> String {
        format!("<{name}>{}</{name}>", self.put(words))
    }

    pub(super) fn list(self, items: impl Iterator<Item = Phrase>) -> String {
        format!(
            "<ul>{}</ul>\n",
            items.map(|item| self.tag("li", &item)).collect::<String>()
        )
    }

    /// What the teacher should know before she trusts the rest.
    fn doubts(self, report: &Report) -> String {
        let left_out = say("Files left out", "Archivos no incluidos");
        let alike = say(
            "One child, or two? Say which on the teacher's page",
            "¿Un alumno o dos? Indícalo en la página del docente",
        );
        let mut html = String::new();
        for (heading, lines) in
            [(left_out, &report.faults), (alike, &report.lookalikes)]
        {
            if !lines.is_empty() {
                let heading = self.tag("h2", &heading);
                let list = self.list(lines.iter().cloned());
                html += &format!("<div class=\"doubt\">{heading}{list}</div>");
            }
        }
        html
    }

    fn tablets(self, tablets: &[Source]) -> String {
        if tablets.is_empty() {
            return String::new();
        }
        let columns = [
            say("Tablet", "Tableta"),
            say("Last played", "Última partida"),
            say("Last exported", "Última exportación"),
            say("Bridges", "Puentes"),
        ];
        let day = |time: Option<u64>| time.map_or("·".to_owned(), date);
        let row = |tablet: &Source| {
            format!(
                "<tr><th scope=\"row\">{}</th><td>{}</td><td>{}</td><td>{}</td></tr>",
                self.put(&tablet.label),
                day(tablet.last_played),
                day(tablet.exported),
                tablet.bridges,
            )
        };
        format!(
            "{}<table class=\"tablets\"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>\n",
            self.tag(
                "h2",
                &say("Made from these tablets", "Tabletas incluidas")
            ),
            columns.map(|words| self.tag("th", &words)).concat(),
            tablets.iter().map(row).collect::<String>(),
        )
    }

    fn classes(self, report: &Report) -> String {
        let weeks = report.weeks();
        let is_alone = report.classes.len() == 1;
        let mut html = String::new();
        let mut index = 0;
        let mut sections = |learners: &[Summary]| {
            let first = index;
            index += learners.len();
            let section = |(index, it)| self.learner(index, it, &weeks);
            (first, (first..).zip(learners).map(section).collect::<String>())
        };
        for class in &report.classes {
            let (first, learners) = sections(&class.learners);
            let name = match class.name.as_str() {
                "" if is_alone => say("The class", "La clase"),
                name => class_label(name),
            };
            html += "<article>";
            html += &self.tag("h2", &name);
            if !is_alone {
                html += &self.tag("p", &totals(class.learners.iter()));
            }
            html += &self.glance(class, first);
            html += &self.groups(class);
            html += &learners;
            html += "</article>\n";
        }
        if !report.guests.is_empty() {
            let heading = say("Played with no name", "Jugado sin nombre");
            let note = say(
                "These bridges may be anyone's, so they count for no learner and no class.",
                "Estos puentes pueden ser de cualquiera, así que no cuentan para ningún alumno ni ninguna clase.",
            );
            html += &self.tag("h2", &heading);
            html += &self.tag("p", &note);
            html += &sections(&report.guests).1;
        }
        html
    }
}
