include!("../../chapters/bridge_16_expedition.rs");

use games_inside_out::bridge::expedition::{Crossing, Estimate, Help, Skill};
use shell::{Button, Edition};
use tests::class::{answer, quitter_masters};
use tests::{Facts, Reader};

fn playing_as(place: usize) -> Reader<Backstage> {
    let mut reader = Reader::<Backstage>::opens();
    (0..place).for_each(|_| _ = reader.presses(Button::Right));
    reader.presses(Button::Confirm).presses(Button::One);
    reader
}

fn crossing(game: &Backstage) -> Option<&Crossing> {
    let Screen::Playing(sitting) = &game.expedition.screen else { return None };
    Some(&sitting.site.crossing)
}

#[test]
fn set_up_the_same_topic_is_a_different_game_for_a_beginner_and_for_puma() {
    let mut new = playing_as(0);
    new.sets("The tutor's choice", 1.0).waits(1).sets_up("beginner");
    let mut puma = playing_as(4);
    puma.sets("The tutor's choice", 1.0).waits(1).sets_up("puma");
    assert_eq!(crossing(&new).unwrap().sum.skill(), Skill::AddToTen);
    assert_ne!(crossing(&new).unwrap().help, Help::None);
    let hard = crossing(&puma).unwrap();
    assert_eq!((hard.sum.skill(), hard.help), (Skill::AddThree, Help::None));
}

#[test]
fn set_up_a_short_sitting_reaches_the_camp_and_then_asks_who_is_next() {
    let mut reader = playing_as(0);
    reader.sets("Sitting, seconds", 30.0).waits(1).sets_up("short");
    while let Some(picks) = crossing(&reader).map(answer) {
        reader.waits(300).picks(&picks).presses(Button::Confirm).waits(131);
    }
    assert!(
        reader.expedition.profile().mastery.of(Skill::AddToTen).built() > 0.3
    );
    assert_eq!(
        reader.waits(60).presses(Button::Confirm).expedition.screen,
        Screen::Names
    );
}

#[test]
fn the_answer_waits_for_a_good_bridge_but_not_for_ever() {
    let stops = [(300, true), (300, false), (390, false), (299, true)];
    assert_eq!(
        stops.map(|(seconds, clean)| is_time_to_stop(seconds, 300, clean)),
        [true, false, true, false]
    );
}

#[test]
fn facts() {
    let (mut profile, mut dice) = (Profile::default(), Dice::new(1));
    let to_a_flag = (1..).find(|_| {
        let (sum, help) = profile.choose(Topic::Addition, &mut dice);
        profile.record(games_inside_out::bridge::expedition::Outcome {
            sum,
            help,
            mistakes: 0,
        });
        profile.mastery.of(Skill::AddToTen).is_mastered()
    });
    let mut estimate = Estimate::default();
    for _ in 0..2 {
        estimate.record(Help::None, true);
    }
    assert!((0.6..0.7).contains(&estimate.chance(Help::None)));
    let quitter = quitter_masters(Edition::First, Topic::Addition, 5000);
    Facts::default()
        .put("planks-after-two", (estimate.built() * 10.0).ceil(), 0)
        .count("quitter-masters", quitter.unwrap() as usize)
        .put("sitting-seconds", Class::default().sitting_seconds as f32, 0)
        .count("bridges-to-a-flag", to_a_flag.unwrap())
        .count(
            "all-sums",
            Skill::ALL.iter().map(|skill| skill.sums().len()).sum(),
        )
        .settle("bridge_16_expedition");
}
