//! The report as a spreadsheet: one row for each learner and skill.

use super::{MOST_LISTED, Report, Separator, Skill, Summary, date, percent};
use crate::basics::{Lang, Phrase, say};

const HEADINGS: [Phrase; 10] = [
    say("Learner", "Alumno"),
    say("Topic", "Tema"),
    say("Skill", "Habilidad"),
    say("Bridges", "Puentes"),
    say("Estimate without help (%)", "Estimación sin ayuda (%)"),
    say("Mastered", "Dominada"),
    say("Practise next", "Practicar ahora"),
    say("Most missed", "Más falladas"),
    say("Learner last played", "Última partida del alumno"),
    say("Class", "Clase"),
];

// #region as-text
/// A spreadsheet runs a cell that starts like a formula, even in quotes.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell }
}
// #endregion

impl Report {
    /// The spreadsheet. It opens with a byte-order mark, without which Excel
    /// garbles accents.
    pub fn csv(&self, lang: Lang, separator: Separator) -> String {
        let mut sheet = csv::WriterBuilder::new()
            .delimiter(match separator {
                Separator::Comma => b',',
                Separator::Semicolon => b';',
            })
            .terminator(csv::Terminator::CRLF)
            .from_writer("\u{feff}".as_bytes().to_vec());
        let mut rows = vec![HEADINGS];
        for class in &self.classes {
            for learner in &class.learners {
                rows.extend(Skill::ALL.map(|it| row(&class.name, learner, it)));
            }
        }
        for row in rows {
            let cells = row.map(|cell| as_text(cell.text(lang).to_owned()));
            sheet.write_record(cells).expect("memory can be written to");
        }
        let bytes = sheet.into_inner().expect("memory can be written to");
        String::from_utf8(bytes).expect("text went in")
    }

    /// Whether some text is such a spreadsheet, of this version or an older one.
    pub fn is_csv(text: &str) -> bool {
        let text = text.trim_start_matches('\u{feff}');
        [Lang::En, Lang::Es].into_iter().any(|lang| {
            let cells = text.split([',', ';']);
            let headings = HEADINGS;
            cells.take(3).eq(headings[..3].iter().map(|it| it.text(lang)))
        })
    }
}

fn row(class: &str, learner: &Summary, skill: Skill) -> [Phrase; 10] {
    let mastery = &learner.profile.mastery;
    let answer = |yes| if yes { say("yes", "sí") } else { say("no", "no") };
    let missed = learner.missed.iter().filter(|it| it.sum.skill() == skill);
    let missed: Vec<_> =
        missed.take(MOST_LISTED).map(|it| it.sum.to_string()).collect();
    [
        learner.profile.learner.label(),
        skill.topic().name(),
        skill.name(),
        mastery.of(skill).bridges.to_string().into(),
        percent(mastery, skill)
            .map(|it| it.to_string())
            .unwrap_or_default()
            .into(),
        answer(mastery.of(skill).is_mastered()),
        answer(learner.next == Some(skill)),
        missed.join(" | ").into(),
        learner.played.map(|(_, last)| date(last)).unwrap_or_default().into(),
        class.to_owned().into(),
    ]
}
