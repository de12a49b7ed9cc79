include!("../../chapters/bridge_09_subtraction.rs");

use games_inside_out::bridge::Puzzle;
use games_inside_out::bridge::expedition::{Skill, Stage, Sum};
use shell::Lang;
use tests::class::answer;
use tests::{Facts, Reader};

/// 13 − 5, as the chapter shows it.
fn example() -> TooLong {
    let bridge = Bridge {
        puzzle: Puzzle { gap: 8, blocks: vec![4, 5, 1, 3] },
        laid: vec![0, 1, 2, 3],
    };
    let crossing = Crossing::on(
        bridge,
        Sum::new(Skill::TakePastTen, &[13, 5]),
        Help::Full,
    );
    TooLong { site: Site::new(crossing), ..TooLong::start((), 1) }
}

fn after(picks: &[usize]) -> TooLong {
    let mut game = example();
    for &block in picks {
        game.tick(&Input::pressing(shell::Button::DIGITS[block]));
        (0..40).for_each(|_| game.tick(&Input::default()));
    }
    game
}

fn said(game: &TooLong) -> Vec<String> {
    game.message().1.iter().map(|line| line.text(Lang::En).to_owned()).collect()
}

#[test]
fn too_long_is_no_mistake_and_too_short_is() {
    let on_the_way = after(&[0]);
    assert_eq!(
        (said(&on_the_way), on_the_way.site.crossing.mistakes),
        (vec!["Still too long by 1.".into()], 0)
    );
    let too_far = after(&[0, 3]);
    assert_eq!(
        said(&too_far),
        ["You took off 2 too many.", "13 − 4 − 3 = 6, and the gap is 8."]
    );
    assert_eq!(too_far.site.crossing.mistakes, 1);
    let mending = after(&[2, 3, 1, 2]);
    assert_eq!(
        (mending.site.crossing.bridge.length(), mending.site.crossing.mistakes),
        (5, 1)
    );
    assert_eq!(said(&after(&[0, 3, 3, 2])), ["It fits!", "13 − 4 − 1 = 8"]);
}

#[test]
fn the_old_words_scold_before_the_first_move_with_a_sum_that_nobody_did() {
    let game = TooLong { has_old_words: true, ..example() };
    assert_eq!(
        said(&game),
        ["Too long by 5, because 13 + 3 = 16 and the gap is 8."]
    );
}

#[test]
fn each_size_can_be_solved_and_the_largest_takes_two_pieces() {
    for (size, pieces) in [(1.0, 1), (2.0, 1), (3.0, 2)] {
        let mut reader = Reader::<TooLong>::opens();
        let picks = answer(&reader.sets("Size", size).waits(1).site.crossing);
        assert!(picks.len() >= pieces);
        assert!(matches!(
            reader.picks(&picks).waits(1).site.crossing.stage,
            Stage::Walking(_)
        ));
        assert_eq!(reader.waits(200).site.crossing.verdict, None);
    }
}

#[test]
fn set_up_a_cut_too_deep_is_one_mistake_and_putting_it_back_is_none() {
    let mut reader = Reader::<TooLong>::opens();
    let blocks = reader.site.crossing.bridge.puzzle.blocks.clone();
    let mut by_length: Vec<_> = (0..blocks.len()).collect();
    by_length.sort_by_key(|&block| blocks[block]);
    let longest = by_length[blocks.len() - 1];
    reader.picks(&[by_length[0], longest]).waits(40).sets_up("too-deep");
    assert!(said(&reader)[0].starts_with("You took off"));
    reader.picks(&[longest]).waits(40);
    assert!(said(&reader)[0].starts_with("Still too long"));
    assert_eq!(reader.site.crossing.mistakes, 1);
}

#[test]
fn the_answer_finds_the_dead_ends() {
    let ends = [&[][..], &[0], &[3], &[0, 3]]
        .map(|picks| is_dead_end(&after(picks).site.crossing.bridge));
    assert_eq!(ends, [false, false, true, true]);
}

#[test]
fn facts() {
    let too_far = after(&[3, 0]);
    let bridge = &too_far.site.crossing.bridge;
    let by = bridge.puzzle.gap - bridge.length();
    assert_eq!(said(&too_far)[0], format!("You took off {by} too many."));
    assert_eq!(said(&after(&[0, 2]))[1], "13 − 4 − 1 = 8");
    Facts::default()
        .put("cut-too-deep", by as f32, 0)
        .settle("bridge_09_subtraction");
}
