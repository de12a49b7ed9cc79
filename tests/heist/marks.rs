use games_inside_out::internals::restore;
use games_inside_out::internals::stealth::{Full, FullSetup};
use games_inside_out::shell::{Button, Lang};
use games_inside_out::stealth::heist::{Campaign, Jobs, Plan, Rating, Screen};
use tests::Reader;

const FORMAT_1: &str = include_str!("../formats/saved-1-stealth.json");

/// How many marks each job starts with, and what is said of the files.
fn gather(texts: &[&str]) -> (Vec<usize>, Vec<String>) {
    let file = |text: &&str| ("m.json".to_owned(), Ok(text.to_string()));
    let mut setup = FullSetup::default();
    let faults = restore::<Full>(texts.iter().map(file).collect(), &mut setup);
    (
        setup.heist.ratings.iter().map(|it| it.marks()).collect(),
        faults.iter().map(|it| it.text(Lang::En).to_owned()).collect(),
    )
}

/// A job that is renamed would lose its marks, and this would say so.
#[test]
fn format_1_opens_whole_and_names_each_of_the_first_six_jobs() {
    let (marks, faults) =
        gather(&[&format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"))]);
    assert_eq!((&marks[..6], faults), (&[3, 2, 2, 1, 2, 1][..], vec![]));
}

#[test]
fn files_add_up_and_a_bad_one_is_named() {
    let other =
        FORMAT_1.replace("true, \"gem\": false", "false, \"gem\": true");
    let newer = FORMAT_1.replace("\"format\": 1", "\"format\": 2");
    let (marks, faults) = gather(&[FORMAT_1, "{", &other, &newer]);
    assert_eq!(marks[2], 3);
    assert!(faults[0].contains("damaged") && faults[1].contains("format 2"));
}

#[test]
fn a_later_run_takes_no_mark_away() {
    let level = "format = 1\nstart = [50, 50]\nexit = [70, 30, 40, 40]\ngem = [300, 300]";
    let mut jobs = Jobs::of(vec![Plan::from_toml(level).unwrap()]);
    jobs.ratings = vec![Rating { escaped: true, unseen: false, gem: true }];
    let mut reader = Reader::<Campaign>::opens_with(jobs);
    reader.presses(Button::Confirm).holds(&[Button::Right], 60);
    assert_eq!(
        (reader.screen, Rating::of(&reader.heist).gem),
        (Screen::End, false)
    );
    assert_eq!(reader.ratings[0].marks(), 3);
}
