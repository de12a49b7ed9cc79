//! `wins/` has a replay for each level, under the level's own name. They hold
//! no setup, so they play whatever the level's file says today.

use games_inside_out::internals::stealth::Full;
use games_inside_out::stealth::heist::{Plan, Rating, Screen};
use std::fs;

#[test]
fn every_level_has_a_replay_that_wins_all_three_marks() {
    let levels: Vec<_> =
        fs::read_dir(tests::repository("src/assets/levels")).unwrap().collect();
    assert!(levels.len() >= 5);
    for level in levels.into_iter().map(|entry| entry.unwrap().path()) {
        let name = level.with_extension("json");
        let file = tests::repository("tests/heist/wins")
            .join(name.file_name().unwrap());
        let text = fs::read_to_string(&file).unwrap_or_else(|_| {
            panic!("record a win with `stealth --record`, as {file:?}")
        });
        let campaign = tests::end_of::<Full>(&text).campaign;
        let plan =
            Plan::from_toml(&fs::read_to_string(&level).unwrap()).unwrap();
        assert_eq!(
            campaign.heist.job.plan, plan,
            "{file:?} plays another level"
        );
        assert_eq!(
            (campaign.screen, Rating::of(&campaign.heist).marks()),
            (Screen::End, 3),
            "{file:?}"
        );
    }
}
