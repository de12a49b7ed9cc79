use games_inside_out::internals::stealth::{Marks, name_of};
use games_inside_out::shell::{Button, Lang};
use games_inside_out::stealth::heist::{Campaign, Jobs, Plan, Rating, Screen};
use tests::Reader;

const FORMAT_1: &str = include_str!("../formats/marks-1.json");

fn gather(texts: &[&str]) -> (Marks, Vec<String>) {
    let files =
        texts.iter().map(|&it| ("m.json".to_owned(), Ok(it.to_owned())));
    let (marks, faults) = Marks::gather(files);
    (marks, faults.iter().map(|it| it.text(Lang::En).to_owned()).collect())
}

/// A job that is renamed would lose its marks, and this would say so.
#[test]
fn format_1_opens_whole_and_names_each_of_the_first_six_jobs() {
    let (marks, _) =
        gather(&[&format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"))]);
    let plans = Jobs::default().plans;
    let won = plans.iter().take(6).map(|plan| marks.of(&name_of(plan)).marks());
    assert_eq!(won.collect::<Vec<_>>(), [3, 2, 2, 1, 2, 1]);
    assert_eq!(gather(&[&marks.to_json()]), (marks, vec![]));
}

#[test]
fn files_add_up_and_a_bad_one_is_named() {
    let other =
        FORMAT_1.replace("true, \"gem\": false", "false, \"gem\": true");
    let newer = FORMAT_1.replace("\"format\": 1", "\"format\": 2");
    let (marks, faults) = gather(&[FORMAT_1, "{", &other, &newer]);
    assert_eq!(marks.of("The gallery").marks(), 3);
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
