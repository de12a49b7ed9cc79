include!("../../chapters/bridge_10_quiz.rs");

use tests::{Facts, Reader};

const BRIDGES: u32 = 3000;

/// The per cent that a bot gets right first time, on the left and the right.
fn shares(bot: &str, is_mended: f32) -> [f32; 2] {
    let mut reader = Reader::<Rivals>::opens();
    reader.sets("Mended", is_mended).sets(bot, 1.0);
    while reader.tables.iter().any(|table| table.tally.1 < BRIDGES) {
        reader.waits(100);
    }
    [0, 1]
        .map(|side| reader.tables[side].tally)
        .map(|(clean, all)| 100.0 * clean as f32 / all as f32)
}

fn bridge_of(rivals: &Rivals) -> &Bridge {
    match &rivals.tables[1].design {
        Design::Classic(round) => &round.bridge,
        Design::Mended(crossing) => &crossing.bridge,
        Design::Booth(..) => unreachable!(),
    }
}

#[test]
fn both_sides_are_played_by_hand_and_the_mended_one_waits_to_be_asked() {
    for is_mended in [0, 1] {
        let mut reader = Reader::<Rivals>::opens();
        let puzzle =
            bridge_of(reader.sets("Mended", is_mended as f32).waits(1))
                .puzzle
                .clone();
        reader.picks(&bridge::sums::ways(puzzle.gap, &puzzle.blocks)[0]);
        assert_eq!(reader.tables[1].tally.0, 1 - is_mended);
        assert_eq!(reader.clicks(CROSS.center()).tables[1].tally, (1, 1));

        let Design::Booth(quiz, _) = reader.tables[0].design.clone() else {
            unreachable!()
        };
        let right = (0..3).find(|&choice| quiz.is_right(choice)).unwrap();
        reader
            .picks(&[6 + (right + 1) % 3])
            .clicks(button(0, right).0.center());
        assert_eq!(reader.tables[0].tally, (0, 1));
    }
}

#[test]
fn set_up_on_the_mended_bridge_the_reader_does_worse_than_at_the_booth() {
    let mut reader = Reader::<Rivals>::opens();
    reader.sets("Mended", 1.0).sets("Bot: never adds", 1.0);
    reader.waits(1).sets_up("mended").waits(1200);
    let [booth, mended] = reader.tables.each_ref().map(|table| {
        let (clean, all) = table.tally;
        100 * clean / all
    });
    assert!(mended < 20 && booth > 25, "{booth} {mended}");
}

/// The mistakes of a child who lays 8 and 6, and swaps the 6 for a 7.
fn mistakes_after_second_thoughts() -> u32 {
    let puzzle = bridge::Puzzle { gap: 15, blocks: vec![8, 6, 7] };
    let sum = Sum::new(Skill::AddPastTen, &[8, 7]);
    let mut crossing = Crossing::on(Bridge::new(puzzle), sum, Help::None);
    for block in [0, 1, 1, 2] {
        crossing.play(Act::Build(Move::Pick(block)));
    }
    crossing.play(Act::Check).unwrap().mistakes
}

#[test]
fn facts() {
    let [booth_guess, classic_guess] = shares("Bot: guesses", 0.0);
    let [booth_read, classic_read] = shares("Bot: never adds", 0.0);
    let ([_, mended_guess], [_, mended_read]) =
        (shares("Bot: guesses", 1.0), shares("Bot: never adds", 1.0));
    assert!(classic_read == 100.0 && mended_read < booth_read / 2.0);

    let (mut dice, mut tried, mut wins) = (Dice::new(1), 0, 0);
    for _ in 0..BRIDGES {
        let bridge = any_sum(&mut dice).pose(&mut dice);
        let blocks = &bridge.puzzle.blocks;
        let mut pairs = (0..blocks.len())
            .flat_map(|a| (0..a).map(move |b| blocks[a] + blocks[b]));
        tried += 1 + pairs.position(|sum| sum == bridge.puzzle.gap).unwrap();
        wins += u32::from(greedy(&bridge));
    }
    Facts::default()
        .put("booth-guesser", booth_guess, 0)
        .put("booth-reader", booth_read, 0)
        .put("classic-guesser", classic_guess, 0)
        .put("classic-reader", classic_read, 0)
        .put("mended-guesser", mended_guess, 0)
        .put("mended-reader", mended_read, 0)
        .put("bot-bridges", BRIDGES as f32, 0)
        .put("pairs-tried", tried as f32 / BRIDGES as f32, 1)
        .put("greedy-wins", 100.0 * wins as f32 / BRIDGES as f32, 0)
        .put("second-thoughts", mistakes_after_second_thoughts() as f32, 0)
        .settle("bridge_10_quiz");
}

#[test]
fn the_two_sides_roll_their_own_dice() {
    let [left, right] = &Reader::<Rivals>::opens().tables;
    assert_ne!(left.dice, right.dice);
}
