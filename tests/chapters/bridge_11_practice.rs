include!("../../chapters/bridge_11_practice.rs");

use tests::{Facts, Reader};

/// What is asked in a row, of a player who cannot do so many of the sums.
fn asked(
    seed: u64,
    hard: usize,
    weighs: bool,
    learns: bool,
    bridges: usize,
) -> Vec<Outcome> {
    let mut drill =
        Drill { weighs, learns, ..Drill::start(Edition::default(), seed) };
    drill
        .cards
        .iter_mut()
        .enumerate()
        .for_each(|(index, card)| card.is_hard = index < hard);
    let play = |_| {
        drill.play_one();
        drill.latest[drill.latest.len() - 1]
    };
    (0..bridges).map(play).collect()
}

/// The per cent missed among bridges 51 to 150, over many players.
fn missed(hard: usize, weighs: bool) -> f32 {
    let runs = (0..100)
        .flat_map(|seed| asked(seed, hard, weighs, false, 150).split_off(50));
    runs.filter(|outcome| outcome.mistakes > 0).count() as f32 / 100.0
}

#[test]
fn a_missed_sum_comes_back_soon_then_later_and_later() {
    let asked = asked(1, 1, false, false, 300);
    let misses: Vec<_> =
        (0..asked.len()).filter(|&at| asked[at].mistakes > 0).collect();
    let between: Vec<_> =
        misses.windows(2).map(|pair| pair[1] - pair[0] - 1).collect();
    assert_eq!(between[..6], [2, 4, 8, 16, 32, 32]);
}

#[test]
fn right_twice_and_it_is_forgiven() {
    let mut drill =
        Drill { learns: true, ..Drill::start(Edition::default(), 1) };
    let card = drill.cards.iter().position(|card| card.is_hard).unwrap();
    (0..300).for_each(|_| drill.play_one());
    assert_eq!(
        (
            drill.cards[card].misses,
            drill.practice.wait_for(drill.cards[card].sum)
        ),
        (LESSONS, None)
    );
}

#[test]
fn no_sum_comes_twice_running_even_if_she_can_do_none() {
    for hard in [1, 5, 20] {
        assert!(
            asked(2, hard, false, false, 500)
                .windows(2)
                .all(|pair| pair[0].sum != pair[1].sum)
        );
    }
}

#[test]
fn a_tap_or_a_key_changes_what_she_can_do() {
    let mut reader = Reader::<Drill>::opens();
    reader
        .clicks(place(0).center())
        .presses(Button::Right)
        .presses(Button::Confirm);
    assert!(reader.cards[0].is_hard && reader.cards[1].is_hard);
    assert!(reader.waits(600).latest.len() >= 39 && reader.missed() > 0);
}

#[test]
fn set_up_weighed_by_misses_she_soon_fails_most_bridges() {
    let mut reader = Reader::<Drill>::opens();
    reader.sets("Weigh by misses", 1.0).sets("Bridges a second", 6.0);
    reader.waits(1).sets_up("weighed");
    let ticks = reader.waits_until(|drill| drill.missed() > SHOWN / 2);
    assert!(ticks < 20 * shell::TICKS_PER_SECOND, "{ticks}");
}

#[test]
fn set_up_with_six_hard_sums_most_bridges_still_go_well() {
    let mut reader = Reader::<Drill>::opens();
    for card in [1, 4, 7, 16, 18] {
        reader.clicks(place(card).center());
    }
    reader.sets("Bridges a second", 6.0).waits(1).sets_up("six");
    assert_eq!(reader.cards.iter().filter(|card| card.is_hard).count(), 6);
    assert!((5..SHOWN / 2).contains(&reader.waits(900).missed()));
    reader.sets("She learns", 1.0);
    reader.waits_until(|drill| drill.cards.iter().all(|card| !card.is_hard));
}

#[test]
fn she_rests_even_after_a_debt_that_she_got_right() {
    let owed = &SKILL.sums()[..3];
    let mut practice = Practice::default();
    let mut dice = Dice::new(1);
    for &sum in owed {
        practice.record(Outcome { sum, help: Help::None, mistakes: 1 });
    }
    for &sum in &SKILL.sums()[3..6] {
        practice.record(Outcome { sum, help: Help::None, mistakes: 0 });
    }
    let next = [(); 4].map(|()| {
        let sum = practice.choose(SKILL, &mut dice);
        practice.record(Outcome { sum, help: Help::None, mistakes: 0 });
        owed.iter().position(|&debt| debt == sum)
    });
    assert_eq!(next, [Some(0), None, None, Some(1)]);
}

#[test]
fn a_recording_with_no_setup_keeps_the_pace_that_it_was_made_at() {
    let drill: Drill = tests::end_of(
        r#"{"format": 1, "program": "bridge_11_practice", "seed": 1,
        "setup": null, "steps": [
        {"knob": {"index": 2, "value": 25.0}}, {"play": {"ticks": 60}}]}"#,
    );
    assert_eq!(drill.latest.len(), 20);
}

#[test]
fn each_speed_plays_that_many_bridges_a_second() {
    let played = |speed: usize| {
        let mut reader = Reader::<Drill>::opens();
        reader.sets("Bridges a second", speed as f32);
        reader.waits(shell::TICKS_PER_SECOND).latest.len()
    };
    let paces: Vec<_> = (0..=30).map(played).collect();
    assert_eq!(paces, Vec::from_iter(0..=30));
}

#[test]
fn the_answer_steps_down_by_one() {
    let stone =
        stepping_stone(Sum::new(SKILL, &[8, 7]), &Practice::default()).unwrap();
    assert_eq!(stone.gap(), 14);
}

#[test]
fn facts() {
    assert!(missed(10, false) < 34.0);
    Facts::default()
        .count("sums-past-ten", SKILL.sums().len())
        .put("weighted-one", missed(1, true), 0)
        .put("weighted-five", missed(5, true), 0)
        .put("spaced-one", missed(1, false), 0)
        .put("spaced-five", missed(5, false), 0)
        .put("first-wait", Practice::FIRST_WAIT as f32, 0)
        .put("longest-wait", Practice::LONGEST_WAIT as f32, 0)
        .put("check-wait", Practice::CHECK_WAIT as f32, 0)
        .put("rest-bridges", Practice::REST as f32, 0)
        .settle("bridge_11_practice");
}
