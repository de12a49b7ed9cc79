use crate::files::{FORMAT_1, FORMAT_2};
use games_inside_out::bridge::expedition::{Class, Profile, Progress};
use games_inside_out::internals::bridges::{
    Full, FullSetup, anonymous, players_in,
};
use games_inside_out::shell::{Button, Program, Replay};
use macroquad::math::vec2;
use tests::{Reader, end_of};

#[test]
fn a_recording_has_no_name_and_nothing_of_those_who_did_not_play() {
    let mut progress = Progress::from_json(FORMAT_2).unwrap();
    progress.merge(Progress::from_json(FORMAT_1).unwrap());
    let class = Class::of(&progress);
    let mut reader =
        Reader::<Full>::opens_with(FullSetup { class, ..FullSetup::default() });
    // She opens another child's map by mistake, and then plays as the second Ñandú.
    reader.presses(Button::Two).clicks(vec2(60.0, 70.0));
    reader
        .clicks(vec2(60.0, 70.0))
        .presses(Button::Undo)
        .clicks(vec2(160.0, 70.0));
    reader.presses(Button::One).picks(&[0]).presses(Button::Confirm).waits(40);
    reader.presses(Button::Nine).presses(Button::Two);

    let replay = reader.0.replay();
    assert_eq!(players_in(replay), [1]);
    let text = anonymous(replay, &[1]).to_json().unwrap();
    for name in ["Ñandú", "José", "Sam", "2A", "2B"] {
        assert!(!text.contains(name), "{name}");
    }
    let shared = Replay::<Full>::from_json(&text).unwrap();
    let is_blank = |it: &Profile| {
        (&it.mastery, &it.practice)
            == (&Default::default(), &Default::default())
    };
    let profiles = shared.setup.class.profiles.iter();
    assert!(profiles.enumerate().all(|(seat, it)| is_blank(it) == (seat != 1)));
    let real =
        reader.state().replace("\"Ñandú\", number: 2", "\"2\", number: 1");
    assert_eq!(end_of::<Full>(&text).state(), real);
}

/// Each `.txt` is what its recording's own version printed for it.
#[test]
fn recordings_of_each_edition_end_as_they_did() {
    for name in ["expedition", "quick-game", "expedition-second-edition"] {
        let read = |kind| {
            let path = format!("tests/formats/replay-1-{name}.{kind}");
            std::fs::read_to_string(tests::repository(&path)).unwrap()
        };
        assert_eq!(end_of::<Full>(&read("json")).state(), read("txt").trim());
    }
}
