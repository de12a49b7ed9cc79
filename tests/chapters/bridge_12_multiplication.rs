include!("../../chapters/bridge_12_multiplication.rs");

use games_inside_out::bridge::expedition::{planks, words};
use shell::{Button, Lang};
use tests::class::answer;
use tests::{Facts, Reader};

#[test]
fn another_plank_keeps_the_count_and_a_tap_on_the_bridge_takes_one_off() {
    let mut reader = Reader::<Spans>::opens();
    assert_eq!(reader.picks(&[0, 0, 0, 2]).site.crossing.bridge.laid, [2; 3]);
    assert_eq!(
        reader.clicks(vec2(84.0, 195.0)).site.crossing.bridge.laid,
        [2; 2]
    );
    assert_eq!(
        reader.picks(&[2; 20]).site.crossing.bridge.laid.len(),
        planks::MOST
    );
    assert_eq!(
        reader.presses(Button::Undo).site.crossing.bridge.laid.len(),
        planks::MOST - 1
    );
}

#[test]
fn one_plank_too_few_is_short_by_that_plank_and_only_one_plank_leaves_nothing()
{
    for table in [1.0, 2.0, 3.0] {
        let mut reader = Reader::<Spans>::opens();
        let crossing = reader
            .sets("Tables", table)
            .sets("Help", 0.0)
            .waits(1)
            .site
            .crossing
            .clone();
        let (picks, Puzzle { gap, blocks }) =
            (answer(&crossing), &crossing.bridge.puzzle);
        assert_eq!(
            blocks.iter().filter(|&&plank| divide(*gap, plank).1 == 0).count(),
            1
        );
        let said = words::message(
            &reader.picks(&picks[1..]).presses(Button::Confirm).site.crossing,
        );
        assert_eq!(
            said[0].text(Lang::En),
            format!("Too short by {}.", blocks[picks[0]])
        );
        reader.waits(40).picks(&picks[..1]).presses(Button::Confirm).waits(200);
        assert!(reader.practice.wait_for(crossing.sum).is_some());
    }
}

#[test]
fn set_up_a_hard_table_is_asked_in_fog() {
    let mut reader = Reader::<Spans>::opens();
    reader.sets("Help", 0.0).sets("Tables", 3.0).waits(2).sets_up("fog");
    let crossing = reader.site.crossing.clone();
    assert_eq!(crossing.showing(), Help::None);
    assert!((6..=9).contains(&crossing.sum.terms()[1]));
    reader.picks(&answer(&crossing)).presses(Button::Confirm);
    assert!(reader.waits(131).site.is_over());
}

#[test]
fn four_nines_are_offered_with_an_eight_and_never_a_four_or_a_six() {
    for seed in 0..50 {
        let blocks = planks::puzzle(4, 9, &mut Dice::new(seed)).blocks;
        assert!(!blocks.contains(&4) && !blocks.contains(&6));
    }
    let has_eight =
        |seed| planks::puzzle(4, 9, &mut Dice::new(seed)).blocks.contains(&8);
    assert!((0..50).any(has_eight));
}

#[test]
fn facts() {
    assert_eq!(factors(24), [(8, 3), (6, 4), (4, 6), (3, 8)]);
    assert_eq!(factors(49), [(7, 7)]);
    let sums = Topic::Multiplication
        .skills()
        .into_iter()
        .flat_map(|skill| skill.sums());
    Facts::default()
        .put("widest-span", sums.map(|sum| sum.gap()).max().unwrap() as f32, 0)
        .count("most-planks", planks::MOST)
        .settle("bridge_12_multiplication");
}
