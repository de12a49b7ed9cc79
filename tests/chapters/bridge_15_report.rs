include!("../../chapters/bridge_15_report.rs");

use tests::Reader;
use tests::class::{enrolled, now};

const BUILD_A: usize = 0;
const IMPORT_TO_A: usize = 1;
const BUILD_B: usize = 2;
const IMPORT_TO_B: usize = 3;

#[test]
fn set_up_replacing_loses_and_adding_counts_twice_and_the_log_does_neither() {
    let mut reader = Reader::<Classroom>::opens();
    reader.picks(&[BUILD_A, BUILD_A, BUILD_A, BUILD_B, BUILD_B]);
    reader.waits(1).sets_up("five");
    assert_eq!(reader.picks(&[IMPORT_TO_A]).tablets[0].counts(), [2, 5, 5]);
    assert_eq!(reader.picks(&[IMPORT_TO_A]).tablets[0].counts(), [2, 7, 5]);
    reader.clicks(button(IMPORT_TO_B).center());
    assert_eq!(reader.tablets[1].counts(), [2, 9, 5]);
    assert_eq!(reader.tablets[0].log, reader.tablets[1].log);
}

#[test]
fn a_child_who_is_renamed_here_and_erased_there_is_gone() {
    let list = enrolled("2B", "Jose");
    let jose = list.children().next().unwrap();
    let mut renamed = list.clone();
    renamed.merge(list.renaming(jose, "2B", "José", now()).unwrap());
    let mut erased = list.clone();
    erased.merge(Progress::erasing(jose, now()));
    for (mut first, second) in
        [(renamed.clone(), erased.clone()), (erased, renamed)]
    {
        first.merge(second);
        assert_eq!(first.children().count(), 0);
    }
}

#[test]
fn the_answer_counts_from_the_log() {
    let progress =
        Progress::from_json(include_str!("../formats/progress-1.json"))
            .unwrap();
    let record = progress.records().nth(1).unwrap();
    assert_eq!(
        [0, 1_790_000_030, 1_790_000_061]
            .map(|since| clean_since(record, since)),
        [2, 1, 0]
    );
}
