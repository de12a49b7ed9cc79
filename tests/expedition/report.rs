use crate::files::{FORMAT_1, FORMAT_2};
use games_inside_out::bridge::expedition::{
    Attempt, Help, Learner, Outcome, Progress, Record, Report, Separator,
    Skill, Sum, Tablet,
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
    let text = report.csv(lang, Separator::Comma);
    let text = text.strip_prefix('\u{feff}').expect("Excel needs the mark");
    let builder = csv::ReaderBuilder::new();
    let mut sheet = builder.from_reader(text.as_bytes());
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
            format!("tablet-{day}"),
            Attempt { at: 1_788_771_600 + day * 86_400, outcome },
        );
    }
    let mut progress = Progress::default();
    progress.add(record);
    let offsets = [(0, 0)].into();
    progress.add_tablet("tablet", Tablet { offsets, ..Tablet::default() });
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

#[test]
fn a_date_and_a_week_are_the_childs_own() {
    // It is 02:00 on a Monday in universal time, and Sunday evening in Oaxaca.
    let report = report(&[FORMAT_2]);
    let rows = rows(&report, Lang::En);
    let pick = |child: usize| [0, 8, 9].map(|it| rows[12 * child][it].as_str());
    assert_eq!(pick(0), ["José Mora", "2026-09-27", "2A"]);
    assert_eq!(pick(3), ["Sam", "2026-09-28", "2B"]);
    assert!(report.html(Lang::En).contains(">2026-09-21</text>"));
}

#[test]
fn the_guest_is_in_no_count_no_group_and_no_row() {
    let report = report(&[FORMAT_2]);
    assert_eq!(report.size(), (4, 2));
    assert!(rows(&report, Lang::En).iter().all(|row| row[0] != "Guest"));
    let page = report.html(Lang::En);
    let (classes, guest) = page.split_once("Played with no name").unwrap();
    assert!(!classes.contains("Guest") && guest.contains("Guest"));
    assert!(classes.contains("<h2>2A</h2><p>Learners: 3. Bridges: 1."));
}

#[test]
fn it_lists_the_tablets_that_it_was_made_from() {
    let page = report(&[FORMAT_2, FORMAT_1]).html(Lang::En);
    for row in [
        "Oaxaca</th><td>2026-09-27</td><td>2026-09-29</td><td>1<",
        "Tablet 77d0</th><td>2026-09-28</td><td>·</td><td>2<",
        "older version of the game)</th>",
    ] {
        assert!(page.contains(row), "{row}");
    }
}

#[test]
fn the_separator_follows_the_region_and_not_the_language() {
    for tag in ["es-MX", "es_PE.UTF-8", "es-US", "es-419", "en-GB", "en-CA"] {
        assert_eq!(Separator::of_locale(tag), Some(Separator::Comma), "{tag}");
    }
    for tag in ["es-ES", "es_AR.UTF-8", "en-ES", "ca_ES@valencia", "fr-CA"] {
        assert_eq!(
            Separator::of_locale(tag),
            Some(Separator::Semicolon),
            "{tag}"
        );
    }
    assert_eq!(["es", "C.UTF-8"].map(Separator::of_locale), [None, None]);
    let sheet = |lang, separator| report(&[FORMAT_1]).csv(lang, separator);
    assert!(sheet(Lang::Es, Separator::Comma).contains("Alumno,Tema,"));
    assert!(sheet(Lang::En, Separator::Semicolon).contains("Learner;Topic;"));
}
