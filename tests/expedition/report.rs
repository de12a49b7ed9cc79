use crate::files::FORMAT_1;
use games_inside_out::bridge::expedition::{
    Attempt, Help, Learner, Outcome, Progress, Record, Report, Skill, Sum,
};
use games_inside_out::shell::Lang;

fn report(texts: &[&str]) -> Report {
    let named = texts
        .iter()
        .zip(1..)
        .map(|(text, n)| (format!("<i>{n}.json"), Ok((*text).to_owned())));
    Report::from_files(named)
}

fn rows(report: &Report, lang: Lang) -> Vec<Vec<String>> {
    let text = report.csv(lang);
    let text = text.strip_prefix('\u{feff}').expect("Excel needs the mark");
    let mut builder = csv::ReaderBuilder::new();
    let mut sheet = builder
        .delimiter(if lang == Lang::Es { b';' } else { b',' })
        .from_reader(text.as_bytes());
    sheet.deserialize().map(Result::unwrap).collect()
}

/// One learner, with these bridges a day apart.
fn file_of(name: &str, bridges: &[(Skill, [u32; 2], u32, usize)]) -> String {
    let mut record = Record {
        learner: Learner { name: name.into(), number: 1 },
        ..Record::default()
    };
    let each =
        bridges.iter().flat_map(|&(skill, terms, mistakes, times)| {
            vec![
                Outcome {
                    sum: Sum::new(skill, &terms),
                    help: Help::None,
                    mistakes
                };
                times
            ]
        });
    for (day, outcome) in (0..).zip(each) {
        record.attempts.insert(
            day.to_string(),
            Attempt { at: 1_788_771_600 + day * 86_400, outcome },
        );
    }
    let mut progress = Progress::default();
    progress.add(record);
    progress.to_json()
}

#[test]
fn it_says_what_is_mastered_missed_and_next() {
    let (easy, hard) = (Skill::AddToTen, Skill::AddPastTen);
    let file = file_of(
        "Ñandú",
        &[
            (easy, [4, 3], 0, 12),
            (hard, [9, 2], 1, 2),
            (hard, [8, 7], 0, 1),
            (hard, [8, 7], 3, 30),
        ],
    );
    let report = report(&[&file, &file]);
    assert_eq!(report.size(), (1, 45));
    let rows = rows(&report, Lang::En);
    assert_eq!(rows.len(), Skill::ALL.len());
    let pick = |row: usize| {
        [0, 3, 5, 6, 7, 8].map(|column| rows[row][column].as_str())
    };
    assert_eq!(pick(0), ["Ñandú", "12", "yes", "no", "", "2026-10-21"]);
    assert_eq!(
        pick(1),
        ["Ñandú", "33", "no", "yes", "8 + 7 | 9 + 2", "2026-10-21"]
    );
    assert_eq!((rows[2][3].as_str(), rows[2][4].as_str()), ("0", ""));
    let page = report.html(Lang::En);
    for words in [
        "From 2026-09-07 to 2026-10-21",
        "8 + 7: missed 30 of 31",
        "Skills mastered: 1 of 12",
        "Practise next → Adding: Sums past 10",
        "try it together",
        "<polyline",
    ] {
        assert!(page.contains(words), "{words}");
    }
    assert!(report.html(Lang::Es).contains("Habilidades dominadas: 1 de 12"));
    assert!(report.html(Lang::Es).contains("8 + 7: falló 30 de 31"));
}

#[test]
fn a_child_who_cannot_add_is_not_sent_on_to_fractions() {
    let file = file_of(
        "Puma",
        &[(Skill::AddToTen, [4, 3], 1, 30), (Skill::Halves, [12, 6], 0, 3)],
    );
    assert!(
        report(&[&file])
            .html(Lang::En)
            .contains("Practise next → Adding: Sums to 10")
    );
}

#[test]
fn names_stay_text() {
    for name in [
        "<script>alert(1)</script>",
        "\"><img src=x>",
        "=1+1",
        "+1",
        "-1",
        "@A1",
        " =1",
        "a\",=1;\"=2",
        "a\n=1",
    ] {
        let report =
            report(&[&file_of(name, &[(Skill::AddToTen, [4, 3], 0, 1)]), "{"]);
        let page = report.html(Lang::En);
        assert!(
            ["<script", "<img", "<i>", "http"]
                .iter()
                .all(|bad| !page.contains(bad)),
            "{name}"
        );
        assert!(page.contains("&lt;i&gt;2.json: it is damaged"));
        for lang in [Lang::En, Lang::Es] {
            let rows = rows(&report, lang);
            assert_eq!(rows[0][0].trim_start_matches('\''), name);
            assert!(rows.concat().iter().all(|cell| {
                !cell.trim_start().starts_with(['=', '+', '-', '@'])
            }));
        }
    }
}

#[test]
fn a_clock_that_is_wildly_wrong_spoils_nothing() {
    for at in ["0", "253402300799"] {
        let page =
            report(&[&FORMAT_1.replace("1790000090", at)]).html(Lang::En);
        assert!(
            page.contains("Has not played yet")
                && !page.contains("NaN")
                && page.len() < 40_000
        );
    }
}
