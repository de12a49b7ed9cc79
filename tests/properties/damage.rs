//! Fuzzing: real levels, links, replays and progress files, damaged at random. Each
//! is either refused with a reason, or opens and can be used.

use games_inside_out::bridge::expedition::{
    Class, ClassList, Enrolment, Progress, Report, Separator,
};
use games_inside_out::internals;
use games_inside_out::internals::stealth::workshop::Message;
use games_inside_out::shell::{Button, Checked, Input, Lang, Phrase};
use games_inside_out::shell::{Program, Replay, Session};
use games_inside_out::stealth::heist::{Campaign, Job, Jobs, Link, Plan};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::fs;
use std::sync::LazyLock;
use tests::links;

/// Most of a file's faults that a parser lets through are numbers.
const NUMBERS: &str = "0 1 2 3 5 9 10 12 20 24 25 99 360 640 1000 36000 -1 -0.0 \
    0.5 1e-40 1e38 1e39 4294967295 4294967296 253402300799 18446744073709551615";
const SCRAPS: &str =
    "[ ] [] { } {} , \" = : # \\ \0 \r \u{feff} \u{a0} ñ 🙂 nan inf null true";

#[derive(Clone, Debug)]
enum Harm {
    Number(Index, &'static str),
    Insert(Index, &'static str),
    /// A word is replaced by another from the same file.
    Swap(Index, Index),
    Delete(Index, usize),
    /// Doubles a line, or drops it.
    Line(Index, bool),
    Truncate(Index),
}

fn harms() -> impl Strategy<Value = Vec<Harm>> {
    let at = any::<Index>;
    let one_of = |all: &'static str| select(all.split(' ').collect::<Vec<_>>());
    let harm = prop_oneof![
        24 => (at(), one_of(NUMBERS)).prop_map(|(at, it)| Harm::Number(at, it)),
        3 => (at(), one_of(SCRAPS)).prop_map(|(at, it)| Harm::Insert(at, it)),
        4 => (at(), at()).prop_map(|(at, from)| Harm::Swap(at, from)),
        3 => (at(), 1..9_usize).prop_map(|(at, many)| Harm::Delete(at, many)),
        4 => (at(), any::<bool>()).prop_map(|(at, is)| Harm::Line(at, is)),
        1 => at().prop_map(Harm::Truncate),
    ];
    prop::collection::vec(harm, 1..4)
}

impl Harm {
    fn apply(&self, text: String) -> String {
        let letters: Vec<char> = text.chars().collect();
        let is_word = |c: &char| c.is_alphanumeric() || ".-_".contains(*c);
        let tokens = letters.chunk_by(|a, b| is_word(a) && is_word(b));
        let mut parts: Vec<String> = match self {
            Self::Line(..) => {
                text.split_inclusive('\n').map(Into::into).collect()
            }
            _ => tokens.map(String::from_iter).collect(),
        };
        let find = |at: &Index, is_wanted: fn(&String) -> bool| {
            let fitting: Vec<_> =
                (0..parts.len()).filter(|&it| is_wanted(&parts[it])).collect();
            (!fitting.is_empty()).then(|| *at.get(&fitting))
        };
        let is_name = |it: &String| it.starts_with(char::is_alphabetic);
        let (Self::Number(at, _)
        | Self::Insert(at, _)
        | Self::Swap(at, _)
        | Self::Delete(at, _)
        | Self::Line(at, _)
        | Self::Truncate(at)) = self;
        let Some(at) = (match self {
            Self::Number(..) => find(at, |it| it.parse::<f64>().is_ok()),
            Self::Swap(..) => find(at, is_name),
            _ => find(at, |_| true),
        }) else {
            return text;
        };
        match self {
            Self::Number(_, number) => parts[at] = (*number).to_owned(),
            Self::Insert(_, scrap) => parts[at] += scrap,
            Self::Swap(_, from) => {
                parts[at] = parts[find(from, is_name).unwrap()].clone()
            }
            Self::Delete(_, many) => {
                drop(parts.drain(at..parts.len().min(at + many)))
            }
            Self::Line(_, doubles) => {
                parts[at] = parts[at].repeat(if *doubles { 2 } else { 0 })
            }
            Self::Truncate(_) => parts.truncate(at),
        }
        parts.concat()
    }
}

fn damaged(text: &str, harms: &[Harm]) -> String {
    harms.iter().fold(text.to_owned(), |text, harm| harm.apply(text))
}

fn sample(path: &str) -> String {
    fs::read_to_string(tests::repository(path)).unwrap()
}

fn opened<T>(result: Result<T, Phrase>) -> Option<T> {
    let has_reason = |why: &Phrase| {
        assert!([Lang::En, Lang::Es].iter().all(|&it| why.text(it).len() > 9));
    };
    result.inspect_err(has_reason).ok()
}

/// Presses every button in turn, for a few seconds.
fn mash(mut tick: impl FnMut(Input)) {
    use Button::*;
    let keys =
        [Confirm, One, Right, Two, Confirm, Throw, Down, Three, Use, Four];
    for key in keys.repeat(3) {
        let pressing =
            Input { held: [key].into_iter().collect(), ..Input::pressing(key) };
        tick(pressing);
        (0..12).for_each(|_| tick(Input { pressed: None, ..pressing }));
    }
}

/// A recording holds its setup, which is where most can go wrong.
fn recording<P: Program>(path: &str, setup: P::Setup) -> String {
    let replay = Replay::<P>::from_json(&sample(path)).unwrap();
    let text = Replay { setup, ..replay }.to_json().unwrap();
    let text = text.replace("],", "],\n");
    assert!(Replay::<P>::from_json(&text).is_ok(), "it is damaged already");
    text
}

fn play_replay<P: Program>(text: &str) {
    let Some(replay) = opened(Replay::<P>::from_json(text)) else { return };
    let again = Replay::<P>::from_json(&replay.to_json().unwrap());
    assert_eq!(again.unwrap().steps, replay.steps);
    let mut session = Session::new(replay.clone());
    (0..600).for_each(|_| session.tick(Input::default()));
    let mut fresh = P::start(replay.setup, replay.seed);
    mash(|input| fresh.tick(&input));
    for program in [session.program(), &fresh] {
        assert!(!program.state().contains("NaN"), "{}", program.state());
    }
}

fn follow(link: String) {
    use internals::stealth::{Full, FullSetup};
    let is_whole = opened(Link::read(&link)).is_some();
    let setup = FullSetup::in_the_workshop(Some(Message::Link(link)));
    let mut full = Full::start(setup, 1);
    let workshop = full.open_workshop().unwrap();
    assert_eq!(workshop.trial.is_some(), is_whole);
    assert_eq!(workshop.notice.is_none(), is_whole);
    mash(|input| full.tick(&input));
    assert!(!full.state().contains("NaN"), "{}", full.state());
}

static STEALTH: LazyLock<[String; 2]> = LazyLock::new(|| {
    use internals::stealth::{FullSetup, Mode};
    let plan = Plan::from_toml(&sample("tests/formats/level-1.toml")).unwrap();
    [Mode::Classic, Mode::Heist].map(|opens| {
        let heist = Jobs::of(vec![plan.clone()]);
        let setup = FullSetup { heist, opens, ..FullSetup::default() };
        recording::<internals::stealth::Full>("book/stills/stealth.json", setup)
    })
});

static BRIDGES: LazyLock<[String; 2]> = LazyLock::new(|| {
    use internals::bridges::{FullSetup, Mode};
    let progress =
        Progress::from_json(&sample("tests/formats/progress-2.json")).unwrap();
    [Mode::Classic, Mode::Expedition].map(|opens| {
        let class = Class::of(&progress);
        let setup = FullSetup { class, opens, ..FullSetup::default() };
        recording::<internals::bridges::Full>(
            "tests/formats/replay-1-bridges.json",
            setup,
        )
    })
});

proptest! {
    #![proptest_config(tests::seeded(200))]

    #[test]
    fn a_level(harms in harms()) {
        let text = damaged(&sample("tests/formats/level-1.toml"), &harms);
        if let Some(plan) = opened(Plan::from_toml(&text)) {
            // Otherwise it would play, and its recording would not.
            Job::from(plan.clone()).check().unwrap();
            let mut campaign = Campaign::start(Jobs::of(vec![plan]), 1);
            mash(|input| campaign.tick(&input));
            prop_assert!(!campaign.state().contains("NaN"));
        }
    }

    #[test]
    fn the_letters_of_a_link(harms in harms(), at: Index, letter: char) {
        let link = sample("tests/formats/link-1.txt");
        follow(damaged(&link, &harms));
        let mut letters: Vec<char> = link.chars().collect();
        *at.get_mut(&mut letters) = letter;
        follow(letters.into_iter().collect());
    }

    /// A checksum refuses nearly all of the above, so these are packed again.
    #[test]
    fn the_contents_of_a_link(harms in harms(), changes: [(Index, u8); 2], tail: Vec<u8>) {
        let bytes = links::unpack(&sample("tests/formats/link-1.txt"));
        let (level, run) = bytes.split_at(bytes.iter().position(|&it| it == 0).unwrap());
        let harmed = damaged(str::from_utf8(level).unwrap(), &harms);
        follow(links::pack(&[harmed.as_bytes(), run].concat()));
        let mut run = run.to_vec();
        for (at, byte) in changes {
            *at.get_mut(&mut run) = byte;
        }
        follow(links::pack(&[level, &run].concat()));
        follow(links::pack(&[level, &[0], &tail].concat()));
    }

    #[test]
    fn a_replay_of_stealth(harms in harms(), game in 0..2_usize) {
        play_replay::<internals::stealth::Full>(&damaged(&STEALTH[game], &harms));
    }

    #[test]
    fn a_replay_of_bridge(harms in harms(), game in 0..2_usize) {
        play_replay::<internals::bridges::Full>(&damaged(&BRIDGES[game], &harms));
    }

    #[test]
    fn a_class_list(harms in harms()) {
        let list = "Class 2B\n\nNo.;First name;Last name;Born\n1;\"Ana\";Ruiz;2018-03-04\n2;Leo;Paz;\n";
        for reading in opened(ClassList::read(&damaged(list, &harms))).into_iter().flat_map(|it| it.readings) {
            let Some(names) = opened(reading.names()) else { continue };
            let class = Enrolment::new(&Progress::default(), "2B", names).unwrap().change(&[], 1).unwrap();
            prop_assert_eq!(&Progress::from_json(&class.to_json()).unwrap(), &class);
        }
    }

    #[test]
    fn a_progress_file(harms in harms(), format in 1..=2) {
        let text = damaged(&sample(&format!("tests/formats/progress-{format}.json")), &harms);
        if let Some(progress) = opened(Progress::from_json(&text)) {
            prop_assert_eq!(&Progress::from_json(&progress.to_json()).unwrap(), &progress);
            Class::of(&progress).check().unwrap();
        }
        let report = Report::from_files([("damaged.json".to_owned(), Ok(text))]);
        for lang in [Lang::En, Lang::Es] {
            prop_assert!(!(report.html(lang) + &report.csv(lang, Separator::Comma)).contains("NaN"));
        }
    }
}
