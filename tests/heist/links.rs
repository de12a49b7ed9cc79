use crate::maker::Maker;
use crate::wins;
use games_inside_out::internals::stealth::Full;
use games_inside_out::internals::stealth::workshop::Message;
use games_inside_out::shell::{Button, Input, Lang, Replay, Session, Step};
use games_inside_out::stealth::Outcome;
use games_inside_out::stealth::heist::{Jobs, Link, Plan, Rating, Screen};
use macroquad::math::vec2;
use std::fs;
use tests::links::pack;

const FORMAT_1: &str = include_str!("../formats/link-1.txt");
const LEVEL: &str = include_str!("../formats/level-1.toml");

fn fault(link: &str) -> String {
    Link::read(link).expect_err(link).text(Lang::En).to_owned()
}

#[test]
fn format_1_opens_whole() {
    let Link { plan, rival } = Link::read(FORMAT_1).unwrap();
    assert_eq!(plan, Plan::from_toml(LEVEL).unwrap());
    let rival = rival.unwrap();
    let inputs =
        [29, 30, 31, 51, 52, 53, 317].map(|it| rival.input(it).unwrap());
    let tap = |it| Input { pressed: Some(it), ..Input::default() };
    let click =
        Input { pointer: Some(vec2(150.0, 60.0)), ..tap(Button::Point) };
    assert_eq!(
        inputs,
        [
            Input::holding(&[Button::Right]),
            click,
            Input::holding(&[Button::Down, Button::Run]),
            tap(Button::Throw),
            tap(Button::Use),
            Input::default(),
            Input::holding(&[Button::Up]),
        ]
    );
    assert_eq!(rival.ticks(), 318);
}

#[test]
fn a_link_as_people_paste_it_is_the_same_link() {
    let link = FORMAT_1.trim();
    let (head, tail) = link.split_at(70);
    for text in [
        format!(
            "Try this: <https://example.org/play/stealth.html?lang=es{link}>."
        ),
        format!("({link})"),
        format!("{head}\r\n  {tail}"),
        format!("{head}%20{tail}"),
        link.replace('=', "%3D"),
    ] {
        assert_eq!(Link::read(&text), Link::read(link), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = FORMAT_1.trim();
    for length in 2..link.len() {
        let cut = &link[..length];
        assert!(
            Link::is_begun_in(cut) && fault(cut).contains("cut short"),
            "{cut}"
        );
    }
}

#[test]
fn a_link_past_a_limit_is_refused_with_its_cause() {
    let with = |more: &[u8]| fault(&pack(&[LEVEL.as_bytes(), more].concat()));
    assert!(with(&vec![b' '; 20 << 20]).contains("more than a level may"));
    assert!(with(&vec![b' '; 300 << 10]).contains("256 KB"));
    assert!(
        with(&[&[0][..], &[255, 1].repeat(142)].concat())
            .contains("more than a level may")
    );
    let guard = "\n[[guards]]\nroute = [[460, 168]]";
    assert!(with(guard.repeat(49).as_bytes()).contains("50"));
    assert!(
        fault(&FORMAT_1.replace("=1.", "=2.")).contains("newer than the game")
    );
}

/// What is pressed in a job's winning replay, from its first tick of play.
fn win_of(level: &str) -> Vec<Input> {
    let text = fs::read_to_string(wins::file_of(level)).unwrap();
    let replay = Replay::<Full>::from_json(&text).unwrap();
    let mut session = Session::<Full>::new(Replay::new(1));
    let mut inputs = Vec::new();
    for step in replay.steps {
        let Step::Play { ticks, held, pressed, pointer } = step else {
            continue;
        };
        for _ in 0..ticks {
            let input = Input { held, pressed, pointer };
            if session.program().campaign.screen == Screen::Playing {
                inputs.push(input);
            }
            session.tick(input);
        }
    }
    inputs
}

#[test]
fn each_job_and_its_win_fit_in_a_message_and_the_ghost_wins_again() {
    for (plan, level) in Jobs::default().plans.iter().zip(wins::levels()) {
        let mut author = Maker::opens(&[]);
        author.taps("A copy of a job").taps(plan.name.text(Lang::En));
        author.presses(Button::Again);
        let win = win_of(&level);
        for &input in &win {
            author.gives(input, 1);
        }
        let link = author
            .waits(90)
            .taps("Send this run, to be raced")
            .takes_the_link();
        assert!(link.len() < 1900, "{level} leaves no room for an address");

        let mut friend = Maker::opens(&[]);
        friend.hears(Message::Link(link)).waits(30).presses(Button::Confirm);
        friend.waits(win.len() as u32);
        let trial = friend.workshop().trial.as_ref().unwrap();
        let (_, ghost) = trial.rival.as_ref().unwrap();
        assert_eq!(
            (ghost.outcome, Rating::of(ghost).marks()),
            (Some(Outcome::Escaped), 3),
            "{level}"
        );
        assert_eq!(trial.campaign.heist.player, plan.level.start);
    }
}

#[test]
fn a_ghost_starts_again_with_the_player() {
    let mut friend = Maker::opens(&[]);
    friend
        .hears(Message::Link(FORMAT_1.into()))
        .waits(30)
        .presses(Button::Confirm);
    let ghost =
        |it: &Maker| it.workshop().trial.clone().unwrap().rival.unwrap().1;
    let first = ghost(friend.waits(40));
    assert!(first.player.x > 80.0);
    assert!(ghost(friend.presses(Button::Again).waits(40)) == first);
}

#[test]
fn a_race_goes_to_the_gem_and_then_to_the_quicker() {
    let right = Input::holding(&[Button::Right]);
    for (gem, waits, result) in [
        ([320, 60], 0, "You win!"),
        ([320, 60], 99, "You lose"),
        ([550, 140], 0, "You lose"),
    ] {
        let mut author = Maker::in_an_empty_room();
        author.drags([320, 60], gem).presses(Button::Again).waits(60);
        author.gives(Input::holding(&[Button::Up]), 10).gives(right, 400);
        let link = author.taps("Send this run, to be raced").takes_the_link();
        let mut friend = Maker::opens(&[]);
        friend.hears(Message::Link(link)).waits(30).presses(Button::Confirm);
        let trial =
            friend.waits(waits).gives(right, 400).workshop().trial.clone();
        assert!(
            trial.unwrap().result().unwrap().text(Lang::En).starts_with(result)
        );
    }
}
