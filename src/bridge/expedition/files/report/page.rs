//! The report as one page, which needs no other file and prints as it is.

use super::{Report, Source, Summary, date};
use crate::basics::{Lang, Phrase, say};
use crate::bridge::expedition::class_label;
use crate::say;
use horrorshow::{Raw, html};
use std::ops::RangeInclusive;

const STYLE: &str = include_str!("page.css");
static TITLE: Phrase =
    say("Bridge: class report", "Construye el puente: informe de la clase");
/// A tablet with a wrong clock must not squeeze everyone's year into a sliver.
const MOST_WEEKS: u64 = 60;

/// Writes in one language. `html!` escapes all but what is `Raw`, which is HTML
/// that has been made here.
#[derive(Clone, Copy)]
pub struct Pen(pub Lang);

/// A piece of the page that has been written.
pub type Html = Raw<String>;

pub fn written(piece: impl ToString) -> Html {
    Raw(piece.to_string())
}

impl Report {
    /// The page.
    pub fn html(&self, lang: Lang) -> String {
        let pen = Pen(lang);
        let title = pen.words(&TITLE);
        let page = html! {
            : Raw("<!doctype html>\n");
            html(lang = if lang == Lang::Es { "es" } else { "en" }) {
                head {
                    meta(charset = "utf-8");
                    meta(name = "viewport", content = "width=device-width, initial-scale=1");
                    title : title;
                    link(rel = "icon", href = "data:,");
                    style : Raw(STYLE);
                }
                body {
                    main {
                        h1 : title;
                        p : pen.words(&totals(self.learners()));
                        : pen.doubts(self);
                        : pen.tablets(&self.tablets);
                        : pen.classes(self);
                    }
                }
            }
        };
        format!("{page}\n")
    }

    /// Whether some text is such a page, of this version or an older one.
    pub fn is_html(text: &str) -> bool {
        let has_title = |lang| {
            text.contains(&html! { title : TITLE.text(lang) }.to_string())
        };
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
    let first = date(first);
    let last = date(last);
    totals.join(" ", &say!("From {first} to {last}.", "Del {first} al {last}."))
}

impl Pen {
    pub(super) fn words(self, phrase: &Phrase) -> &str {
        phrase.text(self.0)
    }

    pub(super) fn say(
        self,
        en: &'static str,
        es: &'static str,
    ) -> &'static str {
        if self.0 == Lang::Es { es } else { en }
    }

    pub(super) fn list(self, items: &[Phrase]) -> Html {
        written(html! {
            ul {
                @ for item in items {
                    li : self.words(item);
                }
            }
        })
    }

    /// What the teacher should know before she trusts the rest.
    fn doubts(self, report: &Report) -> Html {
        let left_out = self.say("Files left out", "Archivos no incluidos");
        let alike = self.say(
            "One child, or two? Say which on the teacher's page",
            "¿Un alumno o dos? Indícalo en la página del docente",
        );
        let doubts = [(left_out, &report.faults), (alike, &report.lookalikes)];
        written(html! {
            @ for (heading, lines) in doubts {
                @ if !lines.is_empty() {
                    div(class = "doubt") {
                        h2 : heading;
                        : self.list(lines);
                    }
                }
            }
        })
    }

    fn tablets(self, tablets: &[Source]) -> Html {
        if tablets.is_empty() {
            return written("");
        }
        let day = |time: Option<u64>| time.map_or("·".to_owned(), date);
        written(html! {
            h2 : self.say("Made from these tablets", "Tabletas incluidas");
            table(class = "tablets") {
                thead {
                    tr {
                        th : self.say("Tablet", "Tableta");
                        th : self.say("Last played", "Última partida");
                        th : self.say("Last exported", "Última exportación");
                        th : self.say("Bridges", "Puentes");
                    }
                }
                tbody {
                    @ for tablet in tablets {
                        tr {
                            th(scope = "row") : self.words(&tablet.label);
                            td : day(tablet.last_played);
                            td : day(tablet.exported);
                            td : tablet.bridges;
                        }
                    }
                }
            }
        })
    }

    fn classes(self, report: &Report) -> Html {
        let weeks = report.weeks();
        let is_alone = report.classes.len() == 1;
        let mut articles = String::new();
        let mut first = 0;
        for class in &report.classes {
            let name = match class.name.as_str() {
                "" if is_alone => say("The class", "La clase"),
                name => class_label(name),
            };
            let article = html! {
                article {
                    h2 : self.words(&name);
                    @ if !is_alone {
                        p : self.words(&totals(class.learners.iter()));
                    }
                    : self.glance(class, first);
                    : self.groups(class);
                    @ for (index, learner) in (first..).zip(&class.learners) {
                        : self.learner(index, learner, &weeks);
                    }
                }
            };
            articles += &article.to_string();
            first += class.learners.len();
        }
        written(html! {
            : Raw(&articles);
            @ if !report.guests.is_empty() {
                h2 : self.say("Played with no name", "Jugado sin nombre");
                p : self.say(
                    "These bridges may be anyone's, so they count for no learner and no class.",
                    "Estos puentes pueden ser de cualquiera, así que no cuentan para ningún alumno ni ninguna clase.",
                );
                @ for (index, guest) in (first..).zip(&report.guests) {
                    : self.learner(index, guest, &weeks);
                }
            }
        })
    }
}
