//! The report as a spreadsheet: one row for each learner and skill.

use super::{MOST_LISTED, Report, Skill, Summary, date, percent};
use crate::shell::{Lang, Phrase, say};

const HEADINGS: [Phrase; 9] = [
    say("Learner", "Alumno"),
    say("Topic", "Tema"),
    say("Skill", "Habilidad"),
    say("Bridges", "Puentes"),
    say("Estimate without help (%)", "Estimación sin ayuda (%)"),
    say("Mastered", "Dominada"),
    say("Practise next", "Practicar ahora"),
    say("Most missed", "Más falladas"),
    say("Learner last played", "Última partida del alumno"),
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
    /// garbles accents, and in Spanish it has the semicolons that Excel expects
    /// where the comma is the decimal mark.
    pub fn csv(&self, lang: Lang) -> String {
        let mut sheet = csv::WriterBuilder::new()
            .delimiter(if lang == Lang::Es { b';' } else { b',' })
            .terminator(csv::Terminator::CRLF)
            .from_writer("\u{feff}".as_bytes().to_vec());
        let rows = self
            .learners
            .iter()
            .flat_map(|learner| Skill::ALL.map(|skill| row(learner, skill)));
        for row in [HEADINGS].into_iter().chain(rows) {
            let cells = row.map(|cell| as_text(cell.text(lang).to_owned()));
            sheet.write_record(cells).expect("memory can be written to");
        }
        let bytes = sheet.into_inner().expect("memory can be written to");
        String::from_utf8(bytes).expect("text went in")
    }
}

fn row(learner: &Summary, skill: Skill) -> [Phrase; 9] {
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
    ]
}
