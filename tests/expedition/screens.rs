use games_inside_out::bridge::Scene;
use games_inside_out::bridge::expedition::{
    Class, Crossing, Expedition, Learner, Progress, Screen, Topic,
};
use games_inside_out::internals::bridges::{Full, FullSetup, Mode};
use games_inside_out::shell::{Button, Replay};
use macroquad::math::vec2;
use tests::Reader;
use tests::class::answer;

fn class(list: &str) -> Class {
    Class::of(&Progress::default().newcomers(Learner::from_list(list).unwrap()))
}

fn crossing(expedition: &Expedition) -> Option<&Crossing> {
    let Screen::Playing(sitting) = &expedition.screen else { return None };
    Some(&sitting.site.crossing)
}

/// The bridges in a sitting of a child who thinks for so many seconds at each.
fn sitting(seconds: u32) -> usize {
    let mut reader = Reader::<Expedition>::opens();
    reader.presses(Button::Confirm);
    while let Some(picks) = crossing(&reader).map(answer) {
        reader
            .waits(60 * seconds)
            .picks(&picks)
            .presses(Button::Confirm)
            .waits(Crossing::WALK_TICKS + 1);
    }
    assert!(
        matches!(reader.presses(Button::Confirm).screen, Screen::Camp(_)),
        "it must be seen"
    );
    assert_eq!(reader.waits(60).presses(Button::Confirm).screen, Screen::Map);
    reader.done.len()
}

#[test]
fn a_sitting_is_about_five_minutes_and_a_long_silence_does_not_use_it_up() {
    assert_eq!([10, 30, 600].map(sitting), [24, 10, 5]);
}

#[test]
fn the_title_offers_both_games_and_each_leads_back() {
    let mut reader = Reader::<Full>::opens_with(FullSetup {
        class: class("Puma\nKoala"),
        ..FullSetup::default()
    });
    assert_eq!(reader.clicks(vec2(520.0, 230.0)).mode, Mode::Expedition);
    reader.clicks(vec2(160.0, 70.0)).clicks(vec2(300.0, 230.0));
    assert_eq!(reader.expedition.profile().learner.name, "Puma");
    assert_eq!(
        crossing(&reader.expedition).unwrap().sum.topic(),
        Topic::Multiplication
    );
    let back = vec2(40.0, 15.0);
    assert_eq!(reader.clicks(back).expedition.screen, Screen::Map);
    assert_eq!(reader.clicks(back).expedition.screen, Screen::Names);
    assert_eq!(reader.clicks(back).mode, Mode::Classic);
    assert_eq!(reader.presses(Button::One).classic.scene, Scene::Playing);
}

#[test]
fn a_fixed_topic_is_the_only_one_on_offer() {
    let mut class = Class::default();
    class.topic = Some(Topic::Fractions);
    let mut reader = Reader::<Expedition>::opens_with(class);
    assert_eq!(
        reader
            .presses(Button::One)
            .presses(Button::Up)
            .clicks(vec2(300.0, 70.0))
            .screen,
        Screen::Map
    );
    assert_eq!(
        crossing(reader.presses(Button::Confirm)).unwrap().sum.topic(),
        Topic::Fractions
    );
}

#[test]
fn a_large_class_has_pages() {
    let mut reader =
        Reader::<Expedition>::opens_with(class(&"Oso\n".repeat(40)));
    reader.clicks(vec2(570.0, 15.0)).clicks(vec2(160.0, 70.0));
    assert_eq!(reader.profile().learner.number, 32);
}

#[test]
fn a_replay_of_the_full_game_refuses_what_it_does_not_know() {
    let text = Replay::<Full>::new(1).to_json().unwrap();
    assert!(Replay::<Full>::from_json(&text).is_ok());
    for (old, new) in
        [("\"opens\"", "\"open\""), ("\"rating\":-0.5", "\"rating\":99")]
    {
        assert!(
            text.contains(old)
                && Replay::<Full>::from_json(&text.replace(old, new)).is_err(),
            "{new}"
        );
    }
}
