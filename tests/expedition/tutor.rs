use games_inside_out::bridge::expedition::bots::Bot;
use games_inside_out::bridge::expedition::{
    Help, Outcome, Profile, Pupil, Skill, Topic,
};
use games_inside_out::shell::{Dice, Edition};
use tests::class::quitter_masters;

/// Its true chance, over all the sums of a skill.
fn truth(pupil: &Pupil, skill: Skill, help: Help) -> f32 {
    let sums = skill.sums();
    sums.iter().map(|&sum| pupil.chance(sum, help)).sum::<f32>()
        / sums.len() as f32
}

#[test]
fn after_a_warm_up_each_ability_gets_70_to_80_per_cent_where_it_can() {
    let mut within_reach = 0;
    for (topic, tenths) in Topic::ALL
        .into_iter()
        .flat_map(|topic| (0..=10_u8).map(move |it| (topic, it)))
    {
        let mut pupil = Pupil::new(f32::from(tenths) / 10.0, 0.0);
        let easiest = truth(&pupil, topic.skills()[0], Help::Full);
        let hardest = topic
            .skills()
            .map(|it| truth(&pupil, it, Help::None))
            .into_iter()
            .fold(1.0, f32::min);
        let mut clean = 0;
        for seed in 0..8 {
            let (mut profile, mut dice) = (Profile::default(), Dice::new(seed));
            for bridge in 0..300 {
                let (sum, help) = profile.choose(topic, &mut dice);
                let outcome = pupil.play(sum, help, &mut dice);
                profile.record(outcome);
                clean += u32::from(bridge >= 50 && outcome.mistakes == 0);
            }
        }
        let share = clean as f32 / 2000.0;
        if easiest >= 0.75 && hardest <= 0.75 {
            within_reach += 1;
            assert!(
                (0.7..=0.8).contains(&share),
                "{topic:?} at {tenths}: {share}"
            );
        } else {
            let nearest = 0.75_f32.clamp(hardest, easiest);
            assert!(
                (share - nearest).abs() < 0.08,
                "{topic:?} at {tenths}: {share}, not {nearest}"
            );
        }
    }
    assert!(within_reach >= 12, "{within_reach}");
}

#[test]
fn a_bot_that_never_adds_masters_nothing_and_a_strong_learner_masters_all() {
    for (topic, seed) in Topic::ALL
        .into_iter()
        .flat_map(|topic| (0..10).map(move |seed| (topic, seed)))
    {
        let (mut profile, mut dice) = (Profile::default(), Dice::new(seed));
        let mut with_full_help = 0;
        for _ in 0..500 {
            let mut crossing = profile.pose(topic, &mut dice);
            let (sum, help) = (crossing.sum, crossing.help);
            while crossing.verdict.is_none() {
                crossing.play(Bot::Reader.act(&crossing, &mut dice).unwrap());
            }
            with_full_help +=
                u32::from(help == Help::Full && crossing.mistakes == 0);
            profile.record(Outcome { sum, help, mistakes: crossing.mistakes });
            assert!(
                !profile.mastery.of(sum.skill()).is_mastered(),
                "{topic:?}, seed {seed}"
            );
        }
        assert!(
            with_full_help > 200,
            "the bot does not use the help: {with_full_help}"
        );

        let (mut profile, mut pupil) =
            (Profile::default(), Pupil::new(1.0, 0.05));
        let masters_all = (0..150).any(|_| {
            let (sum, help) = profile.choose(topic, &mut dice);
            profile.record(pupil.play(sum, help, &mut dice));
            topic
                .skills()
                .iter()
                .all(|&skill| profile.mastery.of(skill).is_mastered())
        });
        assert!(masters_all, "{topic:?}, seed {seed}");
    }
}

#[test]
fn a_learner_who_guesses_and_leaves_when_wrong_masters_nothing() {
    for topic in Topic::ALL {
        let masters = |edition| quitter_masters(edition, topic, 2000);
        assert_eq!(masters(Edition::Second), None, "{topic:?}");
        assert!(
            masters(Edition::First).is_some(),
            "it is no threat in {topic:?}"
        );
    }
}
