use games_inside_out::internals::stealth::{Full, Mode};
use games_inside_out::internals::{Event, Pointer, Runner};
use games_inside_out::shell::{Button, Program, Replay, Session, TICK};
use games_inside_out::stealth::Scene;
use games_inside_out::stealth::heist::{Campaign, Jobs, Place, Plan, Screen};
use macroquad::input::KeyCode;
use macroquad::math::vec2;
use tests::Reader;

#[test]
fn the_title_offers_both_games_by_key_and_each_leads_back() {
    let mut reader = Reader::<Full>::opens();
    assert_eq!(
        reader.presses(Button::One).classic.scenes.scene,
        Scene::Playing
    );
    assert_eq!(reader.presses(Button::Undo).classic.scenes.scene, Scene::Title);
    assert_eq!(reader.presses(Button::Two).mode, Mode::Heist);
    reader
        .presses(Button::Down)
        .presses(Button::Right)
        .presses(Button::Down)
        .presses(Button::Confirm);
    assert_eq!(
        (reader.campaign.chosen, reader.campaign.screen),
        (5, Screen::Briefing)
    );
    assert_eq!(reader.presses(Button::Undo).mode, Mode::Heist);
    assert_eq!(reader.presses(Button::Undo).mode, Mode::Classic);
}

#[test]
fn taps_alone_reach_a_job_throw_retry_and_come_back() {
    let mut reader = Reader::<Full>::opens();
    reader
        .clicks(vec2(480.0, 300.0))
        .clicks(vec2(550.0, 100.0))
        .clicks(vec2(300.0, 150.0));
    assert_eq!(
        (reader.campaign.chosen, reader.campaign.screen),
        (3, Screen::Playing)
    );
    assert_eq!(
        reader.clicks(vec2(60.0, 200.0)).campaign.heist.pebbles.pocket,
        1
    );
    assert_eq!(
        reader.clicks(vec2(500.0, 347.0)).campaign.heist.pebbles.pocket,
        2
    );
    assert_eq!(
        reader.clicks(vec2(590.0, 347.0)).campaign.screen,
        Screen::Board
    );
    assert_eq!(reader.clicks(vec2(590.0, 347.0)).mode, Mode::Classic);
}

#[test]
fn the_pad_s_run_button_stays_down_until_it_is_tapped_again() {
    let mut runner = Runner::new(Session::<Full>::new(Replay::new(0)));
    runner.show_pad();
    runner.resize(vec2(360.0, 640.0), 1.0);
    for event in [
        Event::KeyDown(KeyCode::Key2),
        Event::KeyDown(KeyCode::Key1),
        Event::KeyDown(KeyCode::Space),
        Event::KeyDown(KeyCode::Up),
    ] {
        runner.handle(event);
        runner.advance(2.0 * TICK);
    }
    let pad = runner.layout().pad.clone().unwrap();
    let run = pad
        .iter()
        .find(|(button, _)| *button == Button::Run)
        .unwrap()
        .1
        .center();
    let mut speed_after_a_tap = || {
        runner.handle(Event::Press(Pointer::Finger(1), run));
        runner.handle(Event::Release(Pointer::Finger(1)));
        runner.advance(3.0 * TICK);
        let was = runner.session().program().campaign.heist.clone();
        runner.advance(5.0 * TICK);
        let now = &runner.session().program().campaign.heist;
        (was.player.distance(now.player)
            / (now.clock - was.clock) as f32
            / TICK)
            .round()
    };
    let extras = games_inside_out::stealth::heist::Extras::HEIST;
    assert_eq!(speed_after_a_tap(), extras.run_speed);
    assert!(speed_after_a_tap() < extras.run_speed);
}

#[test]
fn a_long_attempt_stands_still_and_is_not_thrown_away_unasked() {
    let [yes, no] = [vec2(220.0, 200.0), vec2(420.0, 200.0)];
    let mut reader = Reader::<Full>::opens();
    reader.picks(&[1, 0]).presses(Button::Confirm).waits(400);
    for button in [Button::Undo, Button::Again] {
        reader.presses(button).waits(50).clicks(vec2(20.0, 20.0)).clicks(no);
        let campaign = &reader.campaign;
        assert_eq!(
            (campaign.screen, campaign.heist.clock),
            (Screen::Playing, 400)
        );
    }
    assert_eq!(
        reader.presses(Button::Again).clicks(yes).campaign.heist.clock,
        0
    );
    reader.waits(400).presses(Button::Undo).presses(Button::Undo);
    assert_eq!(
        (reader.mode, reader.campaign.screen),
        (Mode::Heist, Screen::Board)
    );

    reader.presses(Button::Undo).presses(Button::One).waits(400);
    let scene = |full: &Full| full.classic.scenes.scene;
    assert_eq!(
        scene(reader.presses(Button::Undo).presses(Button::Confirm)),
        Scene::Playing
    );
    assert_eq!(
        scene(reader.clicks(vec2(590.0, 347.0)).clicks(yes)),
        Scene::Title
    );
}

/// Each `.txt` is what its recording's own version printed for it.
#[test]
fn recordings_of_each_edition_end_as_they_did() {
    for name in ["heist", "heist-second-edition"] {
        let read = |kind| {
            let path = format!("tests/formats/replay-1-{name}.{kind}");
            std::fs::read_to_string(tests::repository(&path)).unwrap()
        };
        let end = tests::end_of::<Full>(&read("json"));
        assert_eq!(end.state(), read("txt").trim());
    }
}

fn long_hall() -> Reader<Campaign> {
    let text = std::fs::read_to_string(tests::repository(
        "tests/formats/level-2.toml",
    ));
    let mut reader = Reader::<Campaign>::opens_with(Jobs::of(vec![
        Plan::from_toml(&text.unwrap()).unwrap(),
    ]));
    reader.presses(Button::Confirm);
    reader
}

#[test]
fn format_2_opens_whole_and_a_recording_keeps_it() {
    let reader = long_hall();
    let plan = &reader.jobs.plans[0];
    assert_eq!(
        (plan.size, plan.setting.place),
        (vec2(1000.0, 500.0), Place::Museum)
    );
    assert_eq!(
        plan.setting.rugs,
        [games_inside_out::stealth::area(100, 200, 800, 60)]
    );
    let recording = reader.0.replay().to_json().unwrap();
    assert_eq!(tests::end_of::<Campaign>(&recording).jobs.plans[0], *plan);
}

#[test]
fn in_a_large_level_a_pebble_lands_where_the_tap_was() {
    let mut reader = long_hall();
    assert_eq!(reader.corner(), vec2(360.0, 63.0));
    reader.clicks(vec2(440.0, 167.0)).waits(40);
    assert!(reader.heist.pebbles.lying[0].distance(vec2(800.0, 230.0)) < 0.1);
}

#[test]
fn an_ending_follows_an_escape_and_leads_to_the_list() {
    let mut reader = long_hall();
    reader.holds(&[Button::Down], 110).holds(&[Button::Right], 200);
    assert_eq!(reader.screen, Screen::End);
    assert_eq!(reader.presses(Button::Confirm).screen, Screen::Ending);
    assert_eq!(reader.presses(Button::Confirm).screen, Screen::Board);
}
