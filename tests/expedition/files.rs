use games_inside_out::bridge::expedition::{
    Help, Learner, Progress, Record, Skill,
};
use games_inside_out::shell::Lang;
use proptest::prelude::*;
use tests::class::simulated;

pub const FORMAT_1: &str = include_str!("../formats/progress-1.json");

#[test]
fn format_1_opens_whole_however_it_was_saved() {
    let progress = Progress::from_json(FORMAT_1).unwrap();
    let labels: Vec<_> = progress
        .records()
        .map(|it| it.learner.label().text(Lang::En).to_owned())
        .collect();
    assert_eq!(labels, ["Guest", "Ñandú", "Ñandú (2)", "Puma"]);
    let history = progress.records().nth(1).unwrap().history();
    let sums: Vec<_> =
        history.iter().map(|it| it.outcome.sum.to_string()).collect();
    assert_eq!(sums, ["8 + 7", "13 − 5", "4 × 6", "1/2 + 1/4"]);
    let last = history[3];
    assert_eq!(
        (last.at, last.outcome.help, last.outcome.mistakes),
        (1_790_000_090, Help::Marks, 2)
    );
    let skills: std::collections::BTreeSet<_> = progress
        .records()
        .flat_map(Record::history)
        .map(|it| it.outcome.sum.skill())
        .collect();
    assert_eq!(skills.len(), Skill::ALL.len());
    for text in [
        progress.to_json(),
        format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n")),
    ] {
        assert_eq!(Progress::from_json(&text).as_ref(), Ok(&progress));
    }
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_the_rest_are_read() {
    let swap = |old, new| FORMAT_1.replacen(old, new, 1);
    for (text, cause) in [
        (FORMAT_1[..200].to_owned(), "damaged"),
        (
            swap("\"format\": 1", "\"format\": 2, \"more\": 1"),
            "it has format 2",
        ),
        (
            include_str!("../formats/replay-1-bridges.json").to_owned(),
            "not a progress file",
        ),
        (String::new(), "not a progress file"),
        ("name,bridges\n".to_owned(), "not a progress file"),
        (swap("[8, 7]", "[8]"), "two or three terms"),
        (swap("1790000090", "99999999999999"), "at must be"),
        (swap("\"number\": 2", "\"number\": 0"), "number must be"),
    ] {
        let files = [("bad.json", text), ("good.json", FORMAT_1.to_owned())];
        let (progress, faults) = Progress::gather(
            files.map(|(name, text)| (name.to_owned(), Ok(text))),
        );
        assert_eq!(Ok(progress), Progress::from_json(FORMAT_1));
        let said = faults[0].text(Lang::En);
        assert!(
            faults.len() == 1
                && said.starts_with("bad.json: ")
                && said.contains(cause),
            "{said}"
        );
    }
    let huge = Progress::from_json(&" ".repeat((128 << 20) + 1)).unwrap_err();
    assert!(huge.text(Lang::En).contains("128 MB"));
}

proptest! {
    #![proptest_config(tests::seeded(100))]

    /// Each attempt is in one file, or in several, and they come in any order.
    #[test]
    fn however_it_is_shared_out_the_union_is_the_whole(
        homes in prop::collection::vec(1..16_u8, 60),
        order in Just(vec![0, 1, 2, 3, 1, 3]).prop_shuffle(),
    ) {
        let whole = simulated(3, 1);
        let file = |bit: u8| {
            let (mut part, mut homes) = (Progress::default(), homes.iter());
            for mut record in whole.records().cloned() {
                record.attempts.retain(|_, _| homes.next().unwrap() & (1 << bit) != 0);
                part.add(record);
            }
            (String::new(), Ok(part.to_json()))
        };
        prop_assert_eq!(Progress::gather(order.into_iter().map(file)), (whole.clone(), Vec::new()));
    }
}

fn names(list: &str) -> Vec<String> {
    let learners = Learner::from_list(list).unwrap();
    learners.iter().map(|it| it.label().text(Lang::En).to_owned()).collect()
}

#[test]
fn a_class_list_is_read_as_teachers_paste_it() {
    for list in [
        "Oso Pardo\nÑandú\nñandú\n",
        "\u{feff}Oso Pardo\r\n\r\nÑandú\r\nñandú",
        "  Oso\u{a0}Pardo \rÑandú\t\rñandú\r",
        "1. Oso Pardo\n2) Ñandú\n• ñandú",
        "1\tOso\tPardo\n2\tÑandú\t\n3\tñandú\t\n",
        "\"Oso Pardo\",,\nÑandú;\nñandú,\n,,",
    ] {
        assert_eq!(
            names(list),
            ["Oso Pardo", "Ñandú", "ñandú (2)"],
            "{list:?}"
        );
    }
    assert_eq!(names("Pardo, Oso\n=1+1\n7"), ["Pardo, Oso", "=1+1", "7"]);
    for (list, cause) in [
        (
            "Oso\nPuma, Koala, Lince".to_owned(),
            "line 2: this looks like several",
        ),
        (" \n\n".to_owned(), "no name"),
        ("x".repeat(61), "60 characters"),
        ("Oso\n".repeat(201), "line 201"),
    ] {
        assert!(
            Learner::from_list(&list)
                .unwrap_err()
                .text(Lang::En)
                .contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn a_list_pasted_twice_or_on_two_tablets_is_one_class() {
    let enrol = |progress: &Progress, list| {
        progress.newcomers(Learner::from_list(list).unwrap())
    };
    let mut first = enrol(&Progress::default(), "Puma\nÑandú\nÑandú\nÁguila");
    assert_eq!(enrol(&first, "puma\nÑANDÚ\nÑandú"), Progress::default());
    first.merge(enrol(&first, "Puma\nKoala"));
    let mut pictures: Vec<_> = first.records().map(|it| it.picture).collect();
    pictures.sort_unstable();
    assert_eq!(pictures, [0, 1, 2, 3, 4]);
    first.merge(enrol(&Progress::default(), "Águila\nÑandú\npuma\nÑandú"));
    let order: Vec<_> =
        first.records().map(|it| it.learner.name.as_str()).collect();
    assert_eq!(order, ["Águila", "Koala", "Ñandú", "Ñandú", "Puma"]);
}

#[test]
fn accented_names_sort_with_their_plain_letters() {
    let names = ["Ånund", "Đặng", "Dora", "Łoś", "Mia", "Ștefan", "Zoë"];
    let list: Vec<_> = names.into_iter().rev().collect();
    let learners = Learner::from_list(&list.join("\n")).unwrap();
    let class = Progress::default().newcomers(learners);
    assert!(class.records().map(|it| &it.learner.name).eq(names));
}
