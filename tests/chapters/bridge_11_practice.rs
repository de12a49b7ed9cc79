include!("../../chapters/bridge_11_practice.rs");

use tests::Facts;

/// What is asked in a row, of a player who cannot do so many of the sums.
fn asked(
    seed: u64,
    hard: usize,
    weighs: bool,
    learns: bool,
    bridges: usize,
) -> Vec<Outcome> {
    let mut drill = Drill { weighs, learns, ..Drill::start((), seed) };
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
    let mut drill = Drill { learns: true, ..Drill::start((), 1) };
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
    let mut reader = tests::Reader::<Drill>::opens();
    reader
        .clicks(place(0).center())
        .presses(Button::Right)
        .presses(Button::Confirm);
    assert!(reader.cards[0].is_hard && reader.cards[1].is_hard);
    assert!(reader.waits(600).latest.len() >= 39 && reader.missed() > 0);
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
