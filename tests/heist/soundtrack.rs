//! What is heard of the heist, and of the classic game.

use games_inside_out::internals::Mixer;
use games_inside_out::internals::stealth::Full;
use games_inside_out::shell::Button::{self, Confirm, Right, Run, Two, Up};
use games_inside_out::shell::{Effect, Input, Program, Replay, Session};
use tests::Reader;

fn hears(
    reader: &mut Reader<Full>,
    buttons: &[Button],
    ticks: u32,
) -> Vec<Effect> {
    let mut heard = Vec::new();
    for _ in 0..ticks {
        heard.extend_from_slice(reader.holds(buttons, 1).0.effects());
    }
    heard
}

fn count(heard: &[Effect], name: &str) -> usize {
    heard
        .iter()
        .filter(|it| matches!(it, Effect::Play(sound) if sound.name == name))
        .count()
}

fn in_job(index: usize) -> Reader<Full> {
    let mut reader = Reader::<Full>::opens();
    reader.presses(Two).picks(&[index]).presses(Confirm);
    reader
}

#[test]
fn running_is_heard_and_walking_is_not() {
    let mut reader = in_job(0);
    assert_eq!(count(&hears(&mut reader, &[Up], 28), "step"), 0);
    assert_eq!(count(&hears(&mut reader, &[Up, Run], 28), "step"), 2);
}

/// Stands in a guard's way until it is over.
fn a_capture(mut reader: Reader<Full>) -> Vec<Effect> {
    let mut heard = hears(&mut reader, &[Up], 118);
    heard.extend(hears(&mut reader, &[Right], 75));
    heard.extend(hears(&mut reader, &[], 900));
    heard
}

#[test]
fn doubt_alarm_and_capture_come_in_order_and_the_music_follows_and_ends() {
    let heard = a_capture(in_job(1));
    let first = |name: &str| {
        let is_heard = |effect: &Effect| match effect {
            Effect::Play(sound) | Effect::Loop(sound) => {
                sound.name == name && sound.volume > 0.0
            }
            _ => false,
        };
        heard.iter().position(is_heard).unwrap_or_else(|| panic!("no {name}"))
    };
    assert!(["doubt", "spotted", "chase", "caught"].map(first).is_sorted());
    assert!(first("unease") < first("whistle"));
    assert!(
        heard[heard.len() - 3..].iter().all(|it| matches!(it, Effect::Stop(_)))
    );
}

#[test]
fn the_classic_title_is_silent_and_its_game_is_not() {
    let mut reader = Reader::<Full>::opens();
    assert_eq!(hears(&mut reader, &[], 600), []);
    reader.presses(Confirm);
    let mut heard = hears(&mut reader, &[Up], 80);
    heard.extend(hears(&mut reader, &[Right], 200));
    assert!(
        ["doubt", "spotted", "caught"].iter().all(|it| count(&heard, it) > 0)
    );
}

/// The peak of a whole replay, through the mixer at full volume.
fn peak_of(replay: Replay<Full>) -> f32 {
    let mut mixer = Mixer::default();
    for (place, sound) in Full::SOUNDS.iter().enumerate() {
        mixer.load(place, sound.samples().unwrap());
    }
    let place =
        |name| Full::SOUNDS.iter().position(|it| it.name == name).unwrap();
    let mut session = Session::new(replay);
    let mut peak = 0.0_f32;
    while session.is_replaying() {
        session.tick(Input::default());
        for effect in session.effects() {
            match *effect {
                Effect::Play(sound) => mixer.play(place(sound.name), sound),
                Effect::Loop(sound) => {
                    mixer.keep_playing(place(sound.name), sound)
                }
                Effect::Stop(sound) => mixer.stop(place(sound.name)),
                _ => {}
            }
        }
        let mut pairs = [[0.0; 2]; 735];
        mixer.fill(&mut pairs, 44_100);
        peak = peak.max(tests::sounds::peak(pairs.as_flattened()));
    }
    peak
}

#[test]
fn a_chase_with_everything_sounding_at_once_does_not_clip() {
    let mut reader = in_job(1);
    reader.holds(&[Up, Run], 90).holds(&[Right, Run], 300).waits(200);
    assert!(reader.campaign.heist.spotted > 0);
    let peak = peak_of(reader.0.replay().clone());
    assert!((0.3..1.0).contains(&peak), "{peak}");
}
