include!("../../chapters/maker_07_finish.rs");

use games_inside_out::internals::restore;
use garden::scene::{DEAF, ROUND};
use tests::Reader;

#[test]
fn a_round_lasts_a_minute_and_the_next_has_only_the_record_of_it() {
    let mut reader = Reader::<Game>::opens();
    assert!(!reader.is_urgent() && !reader.listens_to(Button::Left));
    assert_eq!(reader.holds(&[Button::Up], 30).player, WORLD.start);
    reader.presses(Button::Confirm).holds(&[Button::Right], ROUND);
    assert!(reader.is_urgent() && reader.score == 1);
    reader.waits(1).presses(Button::Confirm);
    assert_eq!(reader.scene, Scene::End { age: 1 });
    reader.waits(DEAF).presses(Button::Confirm);
    assert_eq!(
        (reader.scene, reader.score, reader.kept.best),
        (Scene::Title, 0, 1)
    );
}

#[test]
fn the_setting_and_a_new_record_are_saved_at_once() {
    let saves = |reader: &Reader<Game>, best, is_day| {
        reader.0.effects().contains(&Effect::save(&Kept { best, is_day }))
    };
    let mut reader = Reader::<Game>::opens();
    assert!(saves(reader.clicks(cards::DAYLIGHT.center()), 0, true));
    assert!(!saves(reader.presses(Button::Confirm), 0, true));
    while reader.score == 0 {
        reader.holds(&[Button::Right], 1);
    }
    assert!(saves(&reader, 1, true));
}

#[test]
fn three_runs_give_the_best_score_and_the_latest_setting() {
    let values = [
        r#"{"best": 9, "is_day": true}"#,
        r#"{"best": 14}"#,
        r#"{"best": 6, "is_day": true}"#,
    ];
    let file = |(at, value)| {
        (
            format!("{at}"),
            Ok(format!(r#"{{"format": 1, "at": {at}, "value": {value}}}"#)),
        )
    };
    let mut kept = Kept::default();
    assert!(
        restore::<Game>(
            values.into_iter().enumerate().map(file).collect(),
            &mut kept
        )
        .is_empty()
    );
    assert_eq!(kept, Kept { best: 14, is_day: true });
}
