//! Who is who: classes, renaming, joining and erasing, on several tablets.

use crate::files::FORMAT_1;
use games_inside_out::bridge::expedition::{
    Attempt, Child, Enrolment, Help, Outcome, Progress, Report, Skill,
    Standing, Sum,
};
use games_inside_out::shell::Lang;
use proptest::prelude::*;
use tests::class::{enrolled, now, paste};

pub fn labels(progress: &Progress) -> Vec<String> {
    progress.children().map(|it| it.label().text(Lang::En).to_owned()).collect()
}

fn child(progress: &Progress, label: &str) -> Child {
    let found =
        progress.children().find(|it| it.label().text(Lang::En) == label);
    found
        .unwrap_or_else(|| panic!("no {label} in {:?}", labels(progress)))
        .clone()
}

fn bridges(progress: &Progress, label: &str) -> usize {
    child(progress, label).record.attempts.len()
}

fn build(progress: &mut Progress, mut child: Child, id: &str) {
    let sum = Sum::new(Skill::AddToTen, &[3, 4]);
    let outcome = Outcome { sum, help: Help::None, mistakes: 0 };
    child.record.attempts.insert(id.to_owned(), Attempt { at: 1, outcome });
    progress.add_child(child);
}

fn play(progress: &mut Progress, label: &str, id: &str) {
    build(progress, child(progress, label), id);
}

/// What these tablets' exports come to, in either order.
fn together(tablets: &[&Progress]) -> Progress {
    let files = || tablets.iter().map(|it| (String::new(), Ok(it.to_json())));
    let (all, faults) = Progress::gather(files());
    assert_eq!(
        (Progress::gather(files().rev()).0, faults),
        (all.clone(), vec![])
    );
    all
}

fn answer(progress: &mut Progress, class: &str, name: &str, yes: bool) {
    let enrolment =
        Enrolment::new(progress, class, vec![name.to_owned()]).unwrap();
    assert!(enrolment.question(0).is_some(), "nothing is asked about {name}");
    progress.merge(enrolment.change(&[Some(yes)], now()).unwrap());
}

#[test]
fn two_classes_each_keep_their_own_sam_whichever_was_pasted_first() {
    let mut one = enrolled("2A", "Sam\nAna\nSam");
    paste(&mut one, "2B", "Leo\nSam");
    let mut other = enrolled("2B", "Leo\nSam");
    paste(&mut other, "2A", "Sam\nAna\nSam");
    let cards = |tablet: &Progress| {
        let card = |it: &Child| (it.id().clone(), it.record.clone());
        tablet.children().map(card).collect::<Vec<_>>()
    };
    assert_eq!(cards(&one), cards(&other));
    play(&mut one, "Sam · 2A", "a");
    play(&mut other, "Sam · 2B", "b");
    let all = together(&[&one, &other]);
    let sams = ["Sam · 2A", "Sam (2) · 2A", "Sam · 2B"];
    assert_eq!(sams.map(|sam| bridges(&all, sam)), [1, 0, 1]);
    assert_eq!(all.lookalikes().len(), 0);
}

#[test]
fn a_list_pasted_twice_or_in_another_order_is_one_class_with_no_picture_twice()
{
    let mut first = enrolled("", "Puma\nÑandú\nÑandú\nÁguila");
    let before = first.clone();
    paste(&mut first, "", "puma\nÑANDÚ\nÑandú");
    assert_eq!(first, before);
    paste(&mut first, "", "Puma\nKoala");
    let all =
        together(&[&first, &enrolled("", "Águila\nKoala\nÑandú\npuma\nÑandú")]);
    assert_eq!(labels(&all), ["Águila", "Koala", "Ñandú", "Ñandú (2)", "Puma"]);
    let mut pictures: Vec<_> = all.records().map(|it| it.picture).collect();
    pictures.sort_unstable();
    assert_eq!(pictures, [0, 1, 2, 3, 4]);
}

#[test]
fn accented_names_sort_with_their_plain_letters() {
    let names = ["Ånund", "Đặng", "Dora", "Łoś", "Mia", "Ștefan", "Zoë"];
    let list: Vec<_> = names.into_iter().rev().collect();
    assert_eq!(labels(&enrolled("", &list.join("\n"))), names);
}

#[test]
fn what_a_keyboard_did_to_a_name_makes_no_second_child() {
    let laptop = enrolled("2B", "Sean O'Neill\nAna-Sofía\nعلي");
    let ipad = enrolled("2b", "Sean O’Neill\nAna\u{2011}Sofía\n\u{200f}علي");
    assert_eq!(together(&[&laptop, &ipad]).children().count(), 3);

    let old = FORMAT_1
        .replace("\"Puma\"", "\"O'Neill\"")
        .replace("\"\"", "\"O’Neill\"");
    let old = Progress::from_json(&old).unwrap();
    assert_eq!((old.children().count(), old.bridges()), (3, 12));
}

#[test]
fn of_a_name_that_is_nearly_the_same_the_teacher_is_asked() {
    let mut tablet = enrolled("2B", "Jose Mora");
    play(&mut tablet, "Jose Mora · 2B", "a");
    for name in ["José Mora", "Mora, Jose", "Jose-Mora"] {
        let unanswered =
            Enrolment::new(&tablet, "2B", vec![name.to_owned()]).unwrap();
        assert!(unanswered.change(&[], now()).is_err(), "{name}");
    }

    let mut one = tablet.clone();
    answer(&mut one, "2B", "José Mora", true);
    paste(&mut one, "2B", "Jose Mora");
    let all = together(&[&one, &tablet, &enrolled("2B", "José Mora")]);
    assert_eq!(labels(&all), ["José Mora · 2B"]);
    assert_eq!(all.bridges(), 1);

    let mut accented = enrolled("2B", "José Mora");
    answer(&mut accented, "2B", "Jose Mora", true);
    assert_eq!(labels(&together(&[&accented, &tablet])), ["José Mora · 2B"]);

    let mut two = tablet.clone();
    answer(&mut two, "2B", "José Mora", false);
    assert_eq!((two.children().count(), two.lookalikes().len()), (2, 0));
}

#[test]
fn lookalikes_from_two_tablets_are_asked_about_and_joined_with_every_bridge() {
    let (mut one, mut other) =
        (enrolled("2B", "Jose Mora"), enrolled("2B", "José Mora"));
    play(&mut one, "Jose Mora · 2B", "a");
    play(&mut other, "José Mora · 2B", "b");
    let mut all = together(&[&one, &other]);
    let [plain, accented] = all.lookalikes()[0];
    all.merge(Progress::joining(accented, plain, now()).unwrap());
    // A tablet that has not heard goes on under the old name.
    play(&mut one, "Jose Mora · 2B", "c");
    let all = together(&[&all, &one, &other]);
    assert_eq!((labels(&all).len(), bridges(&all, "José Mora · 2B")), (1, 3));
}

#[test]
fn a_renamed_child_keeps_her_bridges_and_her_old_name_is_free_again() {
    let old = Progress::from_json(FORMAT_1).unwrap();
    let mut new = old.clone();
    new.merge(new.renaming_class("", "2B", now()).unwrap());
    let before = child(&new, "Ñandú (2) · 2B");
    new.merge(new.renaming(&before, "2B", "Emú", now()).unwrap());
    assert_eq!(child(&new, "Emú · 2B").record.picture, before.record.picture);
    paste(&mut new, "2B", "Ñandú\nÑandú\nPuma");
    assert_eq!(new.children().count(), 4);
    paste(&mut new, "2B", "Ñandú\nEmú\nPuma\nÑandú");

    let all = together(&[&old, &new]);
    let names = ["Emú · 2B", "Ñandú · 2B", "Ñandú (2) · 2B", "Guest"];
    assert_eq!(names.map(|name| bridges(&all, name)), [7, 4, 0, 1]);
}

#[test]
fn next_years_class_does_not_inherit_last_years_sam() {
    let mut old = enrolled("2B", "Sam");
    play(&mut old, "Sam · 2B", "a");
    let mut new = old.clone();
    new.merge(new.renaming_class("2B", "3B", now()).unwrap());
    answer(&mut new, "2B", "Sam", false);
    let all = together(&[&old, &new]);
    assert_eq!([bridges(&all, "Sam · 2B"), bridges(&all, "Sam · 3B")], [0, 1]);
}

#[test]
fn a_tablet_that_never_heard_of_last_years_sam_gives_this_years_his_own() {
    let mut old = enrolled("2B", "Sam");
    play(&mut old, "Sam · 2B", "a");
    let mut moved = old.clone();
    moved.merge(old.renaming_class("2B", "3B", now()).unwrap());
    let mut fresh = enrolled("2B", "Sam");
    play(&mut fresh, "Sam · 2B", "b");
    play(&mut fresh, "Sam · 2B", "c");
    answer(&mut moved, "2B", "Sam", false);
    let all = together(&[&old, &fresh, &moved]);
    assert_eq!(labels(&all), ["Sam · 2B", "Sam · 3B"]);
    assert_eq!([bridges(&all, "Sam · 2B"), bridges(&all, "Sam · 3B")], [2, 1]);
    let files = [&old, &fresh].map(|it| (String::new(), Ok(it.to_json())));
    assert_eq!(Report::corrected(files, &moved).size(), (2, 3));

    fresh.merge(Progress::erasing(&child(&fresh, "Sam · 2B"), now()));
    let all = together(&[&old, &fresh, &moved]);
    assert_eq!((labels(&all), all.bridges()), (vec!["Sam · 3B".to_owned()], 1));
    assert_eq!(all.erase_from(|| Some(old.to_json())), None);
}

#[test]
fn an_old_list_on_a_fresh_tablet_is_the_erased_child_until_her_name_is_anothers()
 {
    let mut tablet = enrolled("2B", "Ana");
    tablet.merge(Progress::erasing(&child(&tablet, "Ana · 2B"), now()));
    let mut fresh = enrolled("2B", "Ana");
    play(&mut fresh, "Ana · 2B", "a");
    assert_eq!(together(&[&tablet, &fresh]).children().count(), 0);
    answer(&mut tablet, "2B", "Ana", true);
    let all = together(&[&tablet, &fresh]);
    assert_eq!((all.children().count(), all.bridges()), (1, 1));
    assert_eq!(all.erase_from(|| Some(fresh.to_json())), None);
}

#[test]
fn the_file_that_an_erased_child_was_taken_out_of_spares_the_next_of_her_name()
{
    let mut erasing = enrolled("2B", "Sam");
    erasing.merge(Progress::erasing(&child(&erasing, "Sam · 2B"), now()));
    let listed_later = enrolled("2B", "Sam");
    let mut tablet = together(&[&listed_later, &erasing]);
    let stored = tablet.erase_from(|| Some(listed_later.to_json())).unwrap();
    let stored = Progress::from_json(&stored).unwrap();
    answer(&mut tablet, "2B", "Sam", true);
    assert_eq!(labels(&together(&[&stored, &tablet])), ["Sam · 2B"]);
}

#[test]
fn one_class_that_was_typed_in_two_ways_can_be_made_one() {
    let mut all =
        together(&[&enrolled("2B", "Sam\nAna"), &enrolled("2º B", "Sam\nLeo")]);
    play(&mut all, "Sam · 2B", "a");
    play(&mut all, "Sam · 2º B", "b");
    assert!(
        all.would_join_classes("2º B", "2b")
            && !all.would_join_classes("2B", "2 b")
    );
    all.merge(all.renaming_class("2º B", "2b", now()).unwrap());
    assert_eq!(labels(&all), ["Ana · 2B", "Leo · 2B", "Sam · 2B"]);
    assert_eq!(bridges(&all, "Sam · 2B"), 2);
}

#[test]
fn an_erased_child_stays_erased_and_a_new_one_may_have_her_name() {
    let old = Progress::from_json(FORMAT_1).unwrap();
    let mut renamed = old.clone();
    renamed.merge(
        old.renaming(&child(&old, "Ñandú"), "2B", "Emú", now()).unwrap(),
    );
    let mut tablet = old.clone();
    for name in ["Ñandú", "Ñandú (2)"] {
        tablet.merge(Progress::erasing(&child(&old, name), now()));
    }
    let all = together(&[&old, &tablet, &renamed]);
    assert_eq!(labels(&all), ["Guest", "Puma"]);
    let stored = tablet.erase_from(|| Some(FORMAT_1.to_owned())).unwrap();
    for text in [all.to_json(), stored] {
        assert!(
            text.contains("Puma")
                && !text.contains("and")
                && !text.contains("Emú")
        );
    }
    let report =
        Report::corrected([(String::new(), Ok(FORMAT_1.to_owned()))], &tablet);
    assert_eq!(report.size(), (1, 0));

    paste(&mut tablet, "", "Ñandú\nPuma");
    assert_eq!(labels(&tablet), ["Guest", "Puma"]);
    answer(&mut tablet, "", "Ñandú", true);
    play(&mut tablet, "Ñandú", "new");
    assert_eq!(bridges(&together(&[&old, &tablet, &renamed]), "Ñandú"), 1);
}

#[test]
fn when_one_of_two_sams_is_erased_the_shorter_list_means_the_other() {
    let mut tablet = enrolled("2B", "Sam\nSam");
    tablet.merge(Progress::erasing(&child(&tablet, "Sam · 2B"), now()));
    let enrolment =
        Enrolment::new(&tablet, "2B", vec!["Sam".to_owned(); 2]).unwrap();
    let standings: Vec<_> =
        enrolment.lines.into_iter().map(|it| it.1).collect();
    let other = child(&tablet, "Sam (2) · 2B");
    assert_eq!(standings, [Standing::Known(&other), Standing::Erased]);
}

#[test]
fn the_guest_can_be_erased_and_play_again() {
    let old = Progress::from_json(FORMAT_1).unwrap();
    let mut tablet = old.clone();
    tablet.merge(Progress::erasing(&old.guest(), now()));
    let guest = tablet.guest();
    build(&mut tablet, guest, "new");
    let guest = together(&[&old, &tablet]).guest();
    assert!(guest.record.attempts.keys().eq(["new"]));
}

const NAMES: [&str; 4] = ["Sam", "Sám", "Ana", "Leo"];
const CLASSES: [&str; 2] = ["", "2B"];

proptest! {
    #![proptest_config(tests::seeded(300))]

    /// Three tablets are played on, changed and carried to each other at random.
    #[test]
    fn whatever_teachers_do_the_files_merge_one_way_and_lose_only_the_erased(
        deeds in prop::collection::vec((0..3_usize, 0..12_u8, any::<[u8; 2]>()), 0..40),
    ) {
        let mut tablets = [(); 3].map(|()| enrolled("2B", "Sam\nAna"));
        let mut built = Vec::new();
        let mut has_erased = false;
        for (count, (on, deed, dice)) in deeds.into_iter().enumerate() {
            let [a, b] = dice.map(usize::from);
            let here = tablets[on].clone();
            let children: Vec<_> = here.children().collect();
            let pick = |it: usize| children.get(it % children.len().max(1)).copied();
            let (name, class) = (NAMES[b % 4], CLASSES[b / 4 % 2]);
            has_erased |= deed == 7;
            let change = match (deed, pick(a).zip(pick(b))) {
                (0..=3, Some((child, _))) => {
                    build(&mut tablets[on], child.clone(), &count.to_string());
                    built.push(count.to_string());
                    continue;
                }
                (4 | 5, Some((child, _))) => here.renaming(child, class, name, now()),
                (6, Some((one, other))) => Progress::joining(one, other, now()),
                (7, Some((child, _))) => Ok(Progress::erasing(child, now())),
                (8 | 9, _) => Ok(tablets[a % 3].clone()),
                _ => Enrolment::new(&here, class, vec![name.to_owned()])
                    .and_then(|it| it.change(&[Some(a % 2 == 0)], now())),
            };
            tablets[on].merge(change.unwrap_or_default());
        }
        let [a, b, c] = &tablets;
        let all = together(&[a, b, c, a]);
        prop_assert_eq!(&all, &together(&[b, c, c, a]));
        let has = |progress: &Progress, id| progress.records().any(|it| it.attempts.contains_key(id));
        prop_assert!(has_erased || built.iter().all(|id| has(&all, id)));
        for child in tablets.iter().flat_map(Progress::children) {
            for id in child.record.attempts.keys() {
                prop_assert!(has(&all, id) || all.is_erased(child));
            }
        }
    }
}

proptest! {
    #![proptest_config(tests::seeded(300))]

    /// A tablet keeps each change in a file, and takes the erased out of those.
    #[test]
    fn a_tablet_that_reads_its_files_again_loses_no_child_that_it_has_added(
        deeds in prop::collection::vec((0..2_usize, 0..6_u8, 0..8_usize), 0..30),
    ) {
        let named = |text: &String| (String::new(), Ok(text.clone()));
        let read = |files: &[String]| Progress::gather(files.iter().map(named)).0;
        let mut tablets = [Vec::new(), Vec::new()];
        for (on, deed, dice) in deeds {
            let mut here = read(&tablets[on]);
            let (name, class) = (NAMES[dice % 2 * 2], CLASSES[dice / 2 % 2]);
            let change = match (deed, here.children().nth(dice / 4)) {
                (0, Some(child)) => Ok(Progress::erasing(child, now())),
                (1, Some(child)) => here.renaming(child, class, name, now()),
                (2 | 3, _) => {
                    let export = read(&tablets[1 - on]).to_json();
                    Ok(here.gather_beside([named(&export)]).0)
                }
                _ => Enrolment::new(&here, class, vec![name.to_owned()])
                    .and_then(|it| it.change(&[Some(true)], now())),
            };
            let change = change.unwrap_or_default();
            tablets[on].push(change.to_json());
            let gathered = read(&tablets[on]);
            for file in &mut tablets[on] {
                if let Some(text) = gathered.erase_from(|| Some(file.clone())) {
                    *file = text;
                }
            }
            let again = labels(&read(&tablets[on]));
            prop_assert_eq!(&again, &labels(&gathered));
            if deed > 3 {
                here.merge(change);
                prop_assert!(labels(&here).iter().all(|it| again.contains(it)));
            }
        }
    }
}
