include!("../../chapters/maker_05_feel.rs");

use shell::Button::{self, Down, Left, Right, Up};
use shell::{Replay, Session};
use tests::Reader;

const SWITCHES: [&str; 5] =
    ["Easing", "Squash", "Particles", "Shake", "Hit-stop"];

#[test]
fn set_up_one_coin_is_a_short_run_away_with_everything_off_or_on() {
    let near_a_coin = |setting| {
        let mut reader = Reader::<Game>::opens();
        for switch in SWITCHES {
            reader.sets(switch, setting);
        }
        assert_eq!(reader.holds(&[Right], 255).score, 0);
        reader
    };
    assert_eq!(near_a_coin(0.0).sets_up("plain").holds(&[Right], 40).score, 1);
    assert_eq!(near_a_coin(1.0).sets_up("lively").holds(&[Right], 40).score, 1);
}

/// Runs at the coin, and now and then somewhere else, for five minutes.
fn a_game() -> Replay<Game> {
    let mut reader = Reader::<Game>::opens();
    let mut dice = Dice::new(2);
    for _ in 0..900 {
        let way = reader.coin - reader.player;
        let mut keys: [Button; 2] = [
            if way.x > 0.0 { Right } else { Left },
            if way.y > 0.0 { Down } else { Up },
        ];
        if dice.roll(0..=3) == 0 {
            keys[1] = keys[0];
        }
        reader.holds(&keys, 20);
    }
    assert!(reader.score >= 2, "{}", reader.score);
    reader.0.replay().clone()
}

/// Through the shell's own clock, which is where a hit-stop happens.
#[test]
fn a_replay_ends_the_same_with_the_switches_set_in_any_way() {
    let game = a_game();
    let mut ends = Vec::new();
    for ways in 0..32_u8 {
        let mut replay = game.clone();
        for index in 0..5 {
            let value = f32::from((ways >> index) & 1);
            replay.steps.insert(0, shell::Step::Knob { index, value });
        }
        let mut runner =
            games_inside_out::internals::Runner::new(Session::new(replay));
        let mut frames = 0;
        while runner.session().is_replaying() {
            runner.advance(TICK);
            frames += 1;
        }
        ends.push((runner.session().program().state(), frames));
    }
    assert!(ends.iter().all(|(state, _)| *state == ends[0].0));
    assert!(ends[31].1 >= ends[0].1 + 10, "the hit-stops took time");
}

#[test]
fn each_effect_is_at_work_after_a_coin_and_at_rest_before_it() {
    let looks = |feel: &Feel| {
        (
            (feel.score_size() * 100.0).round(),
            feel.coin_size(),
            feel.gnome_size(),
            feel.shake(false),
        )
    };
    let mut feel = Feel::new(true);
    let rest = looks(&Feel::new(false));
    assert_eq!(looks(&feel), rest);
    feel.tick(&[Event::Taken(Vec2::ZERO)]);
    let now = looks(&feel);
    assert!(
        now.0 != rest.0
            && now.1 != rest.1
            && now.2 != rest.2
            && now.3 != rest.3
    );
    assert_eq!(
        (feel.shake(true), feel.freeze()),
        (Vec2::ZERO, Some(Effect::Freeze(5)))
    );
    assert_eq!(feel.sparks.len(), 24);
    for _ in 0..36 {
        feel.tick(&[]);
    }
    assert!(looks(&feel) == rest && feel.sparks.is_empty());
}
