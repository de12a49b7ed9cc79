use crate::every_sum;
use games_inside_out::bridge::expedition::{
    Act, Crossing, Fraction, Help, Skill, Stage, Topic, words,
};
use games_inside_out::bridge::{Move, sums};
use games_inside_out::shell::{Dice, FIELD, Lang};
use proptest::prelude::*;
use tests::class::answer;

#[test]
fn every_sum_of_every_skill_is_posed_fairly_and_can_be_solved() {
    assert!(Skill::ALL.iter().all(|skill| skill.sums().len() >= 5));
    for (sum, seed) in every_sum()
        .into_iter()
        .flat_map(|sum| (0..25).map(move |seed| (sum, seed)))
    {
        let mut crossing = Crossing::new(sum, Help::None, &mut Dice::new(seed));
        let (gap, blocks) = (sum.gap(), crossing.bridge.puzzle.blocks.clone());
        assert!(
            (4..=5).contains(&blocks.len()) && !blocks.contains(&0),
            "{sum}: {blocks:?}"
        );
        assert!(!crossing.can_check());
        let answers = match sum.topic() {
            Topic::Multiplication => blocks
                .iter()
                .filter(|&&plank| gap.is_multiple_of(plank))
                .count(),
            Topic::Subtraction => 1,
            _ => sums::ways(gap, &blocks).len(),
        };
        assert_eq!(answers, 1, "{sum}: {blocks:?}");
        assert!(
            sum.topic() != Topic::Fractions || Fraction::of(gap).bottom <= 8
        );
        for block in answer(&crossing) {
            assert_eq!(crossing.play(Act::Build(Move::Pick(block))), None);
        }
        let outcome = crossing
            .play(Act::Check)
            .unwrap_or_else(|| panic!("{sum}: {blocks:?}"));
        assert_eq!((outcome.sum, outcome.mistakes), (sum, 0));
    }
}

/// A number in 24ths, read without any of the game's own arithmetic.
fn number(word: &str) -> Option<i64> {
    let word = word.trim_end_matches(['.', ',']);
    let (top, bottom) = word.split_once('/').unwrap_or((word, "1"));
    let (top, bottom): (i64, i64) = (top.parse().ok()?, bottom.parse().ok()?);
    assert_eq!(24 * top % bottom, 0);
    Some(24 * top / bottom)
}

/// The value of each chain such as `a + b = c` in a text. Every side of a chain
/// must be equal.
fn values(text: &str) -> Vec<i64> {
    let words: Vec<_> = text.split(' ').collect();
    let is_maths = |word: &&str| {
        number(word).is_some() || ["+", "−", "×", "="].contains(word)
    };
    let side = |words: &[&str]| {
        words[1..].chunks(2).fold(number(words[0]).unwrap(), |so_far, step| {
            let next = number(step[1]).unwrap();
            match step[0] {
                "+" => so_far + next,
                "−" => so_far - next,
                _ => so_far * next / 24,
            }
        })
    };
    let chain = |words: &[&str]| {
        let sides: Vec<_> =
            words.split(|&word| word == "=").map(side).collect();
        assert!(sides.iter().all(|&it| it == sides[0]), "false: {text}");
        sides[0]
    };
    words
        .split(|word| !is_maths(word))
        .filter(|it| !it.is_empty())
        .map(chain)
        .collect()
}

#[test]
#[should_panic = "false"]
fn the_reader_of_messages_catches_a_false_one() {
    values("so 1/2 + 1/3 = 2/6, and");
}

fn assert_true(crossing: &Crossing, lang: Lang) {
    let (topic, bridge) = (crossing.sum.topic(), &crossing.bridge);
    let unit = if topic == Topic::Fractions { 1 } else { 24 };
    let [length, gap] =
        [bridge.length(), bridge.puzzle.gap].map(|it| i64::from(it) * unit);
    assert_eq!(values(&words::working(topic, bridge)), [length]);
    let lines = words::message(crossing);
    let [headline, reason] = &lines[..] else {
        return assert_eq!(crossing.verdict, None);
    };
    let (headline, reason) = (headline.text(lang), reason.text(lang));
    if length == gap {
        return assert_eq!(
            (values(headline), values(reason)),
            (vec![], vec![gap])
        );
    }
    assert_eq!(
        (values(headline), values(reason)),
        (vec![(length - gap).abs()], vec![length, gap])
    );
    let says_long = ["too long", "sobra"]
        .iter()
        .any(|word| headline.to_lowercase().contains(word));
    assert_eq!(says_long, length > gap, "{headline}");
}

fn act() -> impl Strategy<Value = Act> {
    prop_oneof![
        6 => (0..7_usize).prop_map(|block| Act::Build(Move::Pick(block))),
        1 => (0..11_usize).prop_map(|piece| Act::Build(Move::Remove(piece))),
        1 => Just(Act::Build(Move::Undo)),
        3 => Just(Act::Check),
    ]
}

proptest! {
    #![proptest_config(tests::seeded(3000))]

    #[test]
    fn whatever_is_done_every_message_is_true_and_none_leaks(
        sum in prop::sample::select(every_sum()),
        seed: u64,
        acts in prop::collection::vec((act(), 0..50), 0..40),
    ) {
        let mut crossing = Crossing::new(sum, Help::None, &mut Dice::new(seed));
        let opening = words::message(&crossing);
        for (act, ticks) in acts {
            let was = crossing.clone();
            let outcome = crossing.play(act);
            prop_assert!(was.stage == Stage::Building || crossing == was);
            prop_assert!(crossing.mistakes == was.mistakes || (act == Act::Check && was.verdict.is_none()));
            prop_assert_eq!(outcome.is_some(), was.verdict.is_none() && matches!(crossing.stage, Stage::Walking(_)));
            if crossing.verdict.is_none() {
                prop_assert_eq!(&words::message(&crossing), &opening);
                prop_assert_eq!(crossing.showing() == Help::None, crossing.mistakes == 0);
            }
            // The far cliff is on the field, and beyond the start of the fog.
            let (scale, gap) = (crossing.scale(), sum.gap() as f32);
            prop_assert!((112.0..FIELD.x - 40.0).contains(&scale.x(gap)), "{}", scale.x(gap));
            prop_assert!(scale.x(crossing.bridge.length() as f32) < FIELD.x);
            assert_true(&crossing, Lang::En);
            assert_true(&crossing, Lang::Es);
            (0..ticks).for_each(|_| crossing.wait());
        }
    }
}
