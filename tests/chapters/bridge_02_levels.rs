include!("../../chapters/bridge_02_levels.rs");

use games_inside_out::bridge::LEVELS;
use shell::Checked;
use tests::Reader;

fn tally(level: f32, answer_first: f32) -> Tally {
    let mut reader = Reader::<Dealer>::opens();
    reader.sets("Level", level).sets("Answer first", answer_first);
    reader.sets("Keep dealing", 1.0).waits(1000).tally.clone()
}

fn is_about(count: u64, of: u64, percent: f32) -> bool {
    (100.0 * count as f32 / of as f32 - percent).abs() < 1.0
}

#[test]
fn space_deals_one_more() {
    let mut reader = Reader::<Dealer>::opens();
    assert_eq!(reader.waits(9).presses(shell::Button::Confirm).tally.dealt, 2);
}

#[test]
fn hoping_fails_one_time_in_five_and_less_on_hard_levels() {
    for (level, percent) in [(1.0, 20.0), (3.0, 6.7), (4.0, 6.7)] {
        let Tally { impossible, dealt, .. } = tally(level, 0.0);
        assert!(
            is_about(impossible, dealt, percent),
            "{impossible} of {dealt}"
        );
    }
    assert!(!sums::can_make(9, &[2, 2, 4, 4]));
}

#[test]
fn starting_from_the_answer_never_fails_and_has_the_tables_skew() {
    let Tally { impossible, dealt, gaps, .. } = tally(1.0, 1.0);
    assert_eq!(impossible, 0);
    for (gap, percent) in (5..).zip([10.0, 20.0, 20.0, 19.0, 17.0, 13.0]) {
        assert!(is_about(gaps[gap], dealt, percent), "{gap}: {}", gaps[gap]);
    }
    let gaps = tally(4.0, 1.0).gaps;
    assert_eq!((gaps[12] as f32 / gaps[20] as f32).round(), 3.0);
}

#[test]
fn rejection_takes_up_to_two_tries_and_catches_one_in_twenty_with_no_sum() {
    let mut dice = Dice::new(1);
    for (index, level) in LEVELS.iter().enumerate() {
        let tries: Vec<_> = (0..20_000)
            .map(|_| Puzzle::from_answer(level, &mut dice))
            .collect();
        let suit = tries.iter().filter(|puzzle| puzzle.suits(level)).count();
        assert!((1.4..2.05).contains(&(20_000.0 / suit as f32)), "{suit}");
        let in_range =
            tries.iter().filter(|p| level.gaps.contains(&p.gap)).count();
        let no_sum = (in_range - suit) as u64;
        assert!(is_about(
            no_sum,
            in_range as u64,
            if index == 0 { 4.6 } else { 0.0 }
        ));
    }
    assert!(Level { gaps: 20..=20, ..LEVELS[0] }.check().is_err());
}

#[test]
fn the_questions_have_the_stated_answers() {
    let suits = |gap, blocks: [u32; 4]| {
        Puzzle { gap, blocks: blocks.to_vec() }.suits(&LEVELS[0])
    };
    assert!(suits(7, [5, 2, 1, 4]) && !suits(5, [1, 4, 5, 3]));
    assert_eq!(sums::ways(7, &[5, 2, 1, 4]), [vec![0, 1], vec![1, 2, 3]]);
}

#[test]
fn the_answer_evens_the_bars() {
    let (mut dice, mut gaps) = (Dice::new(1), [0; 11]);
    for _ in 0..30_000 {
        let Puzzle { gap, blocks } = even_puzzle(&LEVELS[0], &mut dice);
        assert!(sums::can_make(gap, &blocks));
        gaps[gap as usize] += 1;
    }
    assert!(gaps[5..].iter().all(|&count| is_about(count, 30_000, 16.7)));
}
