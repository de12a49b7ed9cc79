//! `wins/` has a replay for each level, under the level's own name. They hold
//! no setup, so they play whatever the level's file says today.

use games_inside_out::internals::stealth::Full;
use games_inside_out::stealth::heist::{Rating, Screen};
use std::fs;
use std::path::PathBuf;

/// The names of the levels, in the order in which they are offered.
pub fn levels() -> Vec<String> {
    let files = fs::read_dir(tests::repository("src/assets/levels")).unwrap();
    let names = files.map(|it| it.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names
        .filter_map(|it| Some(it.strip_suffix(".toml")?.to_owned()))
        .collect();
    names.sort();
    names
}

pub fn file_of(level: &str) -> PathBuf {
    tests::repository(&format!("tests/heist/wins/{level}.json"))
}

/// Whether a replay ends with all three marks, in the job at this place.
pub fn wins(index: usize, replay: &str) -> bool {
    let campaign = tests::end_of::<Full>(replay).campaign;
    let marks = Rating::of(&campaign.heist).marks();
    (campaign.chosen, campaign.screen, marks) == (index, Screen::End, 3)
}

#[test]
fn every_level_has_a_replay_that_wins_all_three_marks() {
    assert!(levels().len() >= 5);
    for (index, level) in levels().iter().enumerate() {
        let replay = fs::read_to_string(file_of(level));
        assert!(
            replay.is_ok_and(|replay| wins(index, &replay)),
            "{level} has no winning replay: run `cargo xtask wins`"
        );
    }
}
