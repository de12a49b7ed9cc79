use games_inside_out::bridge::Scene;
use games_inside_out::bridge::expedition::{
    Class, Crossing, Expedition, Screen, Topic,
};
use games_inside_out::bridge::layout::{DECK, EDGE, slot};
use games_inside_out::internals::bridges::{Full, FullSetup, Mode};
use games_inside_out::internals::{Event, Pointer, Runner};
use games_inside_out::shell::{Button, Replay, Session, TICK};
use macroquad::math::{Vec2, vec2};
use tests::Reader;
use tests::class::{answer, enrolled, paste};

fn class(list: &str) -> Class {
    Class::of(&enrolled("2B", list))
}

fn crossing(expedition: &Expedition) -> Option<&Crossing> {
    let Screen::Playing(sitting) = &expedition.screen else { return None };
    Some(&sitting.site.crossing)
}

/// The bridges in a sitting of a child who thinks for so many seconds at each.
fn sitting(seconds: u32) -> usize {
    let mut reader = Reader::<Expedition>::opens();
    reader.presses(Button::Confirm);
    while let Some(picks) = crossing(&reader).map(answer) {
        reader
            .waits(60 * seconds)
            .picks(&picks)
            .presses(Button::Confirm)
            .waits(Crossing::WALK_TICKS + 1);
    }
    assert!(
        matches!(reader.presses(Button::Confirm).screen, Screen::Camp(_)),
        "it must be seen"
    );
    assert_eq!(reader.waits(60).presses(Button::Confirm).screen, Screen::Map);
    reader.done.len()
}

#[test]
fn a_sitting_is_about_five_minutes_and_a_long_silence_does_not_use_it_up() {
    assert_eq!([10, 30, 600].map(sitting), [24, 10, 5]);
}

#[test]
fn the_title_offers_both_games_and_each_leads_back() {
    let mut reader = Reader::<Full>::opens_with(FullSetup {
        class: class("Puma\nKoala"),
        ..FullSetup::default()
    });
    assert_eq!(reader.clicks(vec2(520.0, 230.0)).mode, Mode::Expedition);
    reader.clicks(vec2(160.0, 70.0)).clicks(vec2(300.0, 230.0));
    assert_eq!(reader.expedition.profile().learner.name, "Puma");
    assert_eq!(
        crossing(&reader.expedition).unwrap().sum.topic(),
        Topic::Multiplication
    );
    let back = vec2(40.0, 15.0);
    assert_eq!(reader.clicks(back).expedition.screen, Screen::Map);
    assert_eq!(reader.clicks(back).expedition.screen, Screen::Names);
    assert_eq!(reader.clicks(back).mode, Mode::Classic);
    assert_eq!(reader.presses(Button::One).classic.scene, Scene::Playing);
}

#[test]
fn a_fixed_topic_is_the_only_one_on_offer() {
    let mut class = Class::default();
    class.topic = Some(Topic::Fractions);
    let mut reader = Reader::<Expedition>::opens_with(class);
    assert_eq!(
        reader
            .presses(Button::One)
            .presses(Button::Up)
            .clicks(vec2(300.0, 70.0))
            .screen,
        Screen::Map
    );
    assert_eq!(
        crossing(reader.presses(Button::Confirm)).unwrap().sum.topic(),
        Topic::Fractions
    );
}

#[test]
fn a_large_class_has_pages() {
    let mut reader =
        Reader::<Expedition>::opens_with(class(&"Oso\n".repeat(40)));
    reader.clicks(vec2(570.0, 15.0)).clicks(vec2(160.0, 70.0));
    assert_eq!(reader.profile().learner.number, 32);
}

#[test]
fn a_replay_of_the_full_game_refuses_what_it_does_not_know() {
    let text = Replay::<Full>::new(1).to_json().unwrap();
    assert!(Replay::<Full>::from_json(&text).is_ok());
    for (old, new) in
        [("\"opens\"", "\"open\""), ("\"rating\":-0.5", "\"rating\":99")]
    {
        assert!(
            text.contains(old)
                && Replay::<Full>::from_json(&text.replace(old, new)).is_err(),
            "{new}"
        );
    }
}

const BACK: Vec2 = vec2(40.0, 15.0);
const QUICK_GAME: Vec2 = vec2(520.0, 317.0);

#[test]
fn a_failed_check_counts_at_once_and_a_mended_bridge_counts_once() {
    let mut reader = Reader::<Expedition>::opens();
    reader.presses(Button::Confirm);
    let picks = answer(crossing(&reader).unwrap());
    let mistakes = |reader: &Reader<Expedition>| {
        let skill = crossing(reader).unwrap().sum.skill();
        assert_eq!(reader.profile().mastery.of(skill).bridges, 1);
        reader.done.iter().map(|it| it.1.mistakes).collect::<Vec<_>>()
    };
    assert_eq!(
        mistakes(reader.picks(&picks[..1]).presses(Button::Confirm)),
        [1]
    );
    reader.waits(40).picks(&picks).presses(Button::Confirm);
    assert_eq!(mistakes(&reader), [2]);
    reader.waits(40).picks(&picks[..1]).presses(Button::Confirm).waits(5);
    assert_eq!(mistakes(&reader), [2]);
    assert_eq!(reader.waits(200).clicks(BACK).done.len(), 1);
}

#[test]
fn where_classes_share_a_tablet_a_child_picks_hers_first() {
    let mut progress = enrolled("2A", "Sam\nAna");
    paste(&mut progress, "2B", "Sam");
    let mut reader = Reader::<Expedition>::opens_with(Class::of(&progress));
    let [first, second] = [vec2(60.0, 70.0), vec2(160.0, 70.0)];
    assert_eq!(reader.screen, Screen::Classes);
    assert_eq!(reader.clicks(second).clicks(first).child, 2);
    assert_eq!(reader.clicks(BACK).clicks(second).profile().learner.name, "");
    assert_eq!(reader.clicks(BACK).clicks(BACK).screen, Screen::Classes);
    reader
        .presses(Button::Left)
        .presses(Button::Confirm)
        .presses(Button::Right);
    assert_eq!(reader.presses(Button::Confirm).child, 1);
}

#[test]
fn only_its_own_button_starts_the_quick_game_and_a_tap_leads_back() {
    let is_title = |full: &Full| matches!(full.classic.scene, Scene::Title(_));
    let mut reader = Reader::<Full>::opens();
    for stray in [vec2(320.0, 180.0), BACK, slot(0).center()] {
        assert!(is_title(reader.clicks(stray)));
    }
    assert_eq!(reader.clicks(QUICK_GAME).classic.scene, Scene::Playing);
    assert!(is_title(reader.clicks(BACK)));

    reader.clicks(QUICK_GAME);
    let picks =
        tests::builder::solution(&reader.classic.game.round.bridge.puzzle);
    reader.picks(&picks).waits(100).clicks(BACK);
    let [yes, no] = [vec2(220.0, 200.0), vec2(420.0, 200.0)];
    assert_eq!(reader.clicks(no).classic.game.crossed, 1);
    assert!(!is_title(reader.clicks(BACK)) && is_title(reader.clicks(yes)));
}

/// The full game on a touch screen, at sixty frames a second.
struct Tablet(Runner<Full>);

impl Tablet {
    fn with(class: Class) -> Self {
        let setup = FullSetup { class, ..FullSetup::default() };
        Self(Runner::new(Session::new(Replay { setup, ..Replay::new(3) })))
    }

    /// Taps so many times, so many frames apart, and then rests.
    fn taps(&mut self, at: Vec2, times: u8, apart: u32) -> &Full {
        for time in 0..times {
            let finger = Pointer::Finger(time.into());
            let at = at + f32::from(time % 2) * 4.0;
            self.0.handle_frame(
                &[Event::Press(finger, at), Event::Release(finger)],
                TICK,
            );
            for _ in 0..if time + 1 < times { apart } else { 40 } {
                self.0.advance(TICK);
                self.0.handle_frame(&[], TICK);
            }
        }
        self.0.session().program()
    }

    fn double_taps(&mut self, at: Vec2) -> &Full {
        self.taps(at, 2, 12)
    }
}

#[test]
fn a_double_tap_goes_through_one_screen_only() {
    let mut tablet = Tablet::with(class(&"Oso\n".repeat(28)));
    for (at, screen) in
        [(vec2(520.0, 230.0), Screen::Names), (vec2(160.0, 70.0), Screen::Map)]
    {
        assert_eq!(tablet.double_taps(at).expedition.screen, screen);
    }
    let fractions = &tablet.double_taps(slot(0).center()).expedition;
    assert!(crossing(fractions).unwrap().bridge.laid.is_empty());
    assert_eq!(tablet.double_taps(BACK).expedition.screen, Screen::Map);
    assert_eq!(tablet.taps(BACK, 2, 30).mode, Mode::Classic);
}

#[test]
fn a_double_tap_takes_one_piece_and_planks_can_still_be_counted_out() {
    let mut tablet = Tablet::with(Class::default());
    tablet.taps(vec2(520.0, 230.0), 1, 0);
    tablet.taps(vec2(300.0, 70.0), 1, 0);
    let laid =
        |full: &Full| crossing(&full.expedition).unwrap().bridge.laid.len();
    assert_eq!(laid(tablet.double_taps(slot(0).center())), 1);
    assert_eq!(laid(tablet.double_taps(slot(1).center())), 2);
    assert_eq!(laid(tablet.double_taps(vec2(EDGE + 8.0, DECK + 8.0))), 1);

    tablet.taps(BACK, 1, 0);
    tablet.taps(vec2(300.0, 230.0), 1, 0);
    assert_eq!(laid(tablet.taps(slot(0).center(), 2, 5)), 1);
    assert_eq!(laid(tablet.taps(slot(0).center(), 4, 11)), 5);
}
