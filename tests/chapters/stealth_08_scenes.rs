include!("../../chapters/stealth_08_scenes.rs");

use games_inside_out::stealth::{Game, Outcome, Scene, view};
use macroquad::math::vec2;
use shell::Button::{Confirm, Right, Up};
use tests::{Facts, Reader};

fn started() -> Reader<Tunable> {
    let mut reader = Reader::<Tunable>::opens_with(tests::original::stealth());
    reader.waits(200).presses(Confirm);
    reader
}

fn scenes(program: &Tunable) -> &games_inside_out::stealth::Scenes {
    &program.0.scenes
}

#[test]
fn guards_walk_behind_the_title_and_the_game_starts_fresh_all_the_same() {
    let mut reader = Reader::<Tunable>::opens();
    let fresh = Game::new(Setup::default());
    reader.holds(&[Right], 100);
    assert_eq!(scenes(&reader).scene, Scene::Title);
    assert_eq!(scenes(&reader).game.player, fresh.player);
    assert_ne!(scenes(&reader).game.guards, fresh.guards);
    reader.clicks(vec2(1.0, 1.0));
    assert_eq!(scenes(&reader).scene, Scene::Playing);
    assert_eq!(scenes(&reader).game, fresh);
}

#[test]
fn a_quiet_run_with_the_gem_exists() {
    let run = tests::original::run("wins with the gem");

    let mut reader = started();
    let end = scenes(reader.plays(&run));
    assert_eq!(end.scene, Scene::End(Outcome::Escaped));
    assert_eq!((end.game.has_gem, end.game.spotted), (true, 0));
}

#[test]
fn set_up_with_the_gem_in_hand_a_quiet_way_out_is_left() {
    let run = tests::original::run("wins with the gem");
    let mut ticks = run
        .iter()
        .flat_map(|(keys, ticks)| std::iter::repeat_n(keys, *ticks as usize));
    let mut reader = started();
    while !scenes(&reader).game.has_gem {
        reader.holds(ticks.next().unwrap(), 1);
    }
    reader.sets_up("gem");
    for keys in ticks {
        assert!(scenes(reader.holds(keys, 1)).game.has_gem);
    }
    assert_eq!(scenes(&reader).scene, Scene::End(Outcome::Escaped));
    assert_eq!(scenes(&reader).game.spotted, 0);
}

#[test]
fn capture_freezes_the_scene_and_space_goes_straight_back_in() {
    let mut reader = started();
    reader.sets("Range", 200.0).holds(&[Up], 84);
    reader.waits_until(|p| scenes(p).scene == Scene::End(Outcome::Caught));
    let last = scenes(&reader).game.clone();
    assert!(last.spotted > 0);
    assert_eq!(scenes(reader.holds(&[Right], 60)).game, last);

    let again = scenes(reader.presses(Confirm));
    assert_eq!((again.scene, again.game.spotted), (Scene::Playing, 0));
    assert_eq!(again.game.setup.tuning.view_range, 200.0);
}

#[test]
fn space_does_nothing_during_the_game() {
    let mut reader = started();
    let moved = scenes(reader.holds(&[Up], 10)).game.player;
    assert_eq!(scenes(reader.presses(Confirm)).game.player, moved);
}

#[test]
fn the_exit_wins_a_tie() {
    let mut game = Game::new(Setup::default());
    game.player = vec2(579.0, 40.0);
    game.guards[3].pose.pos = vec2(554.5, 40.0);
    game.guards[3].mind.state =
        games_inside_out::stealth::State::Alert { unseen: 0 };
    game.guards[3].mind.last_seen = game.player;
    let mut dawdler = game.clone();
    game.tick(vec2(1.0, 0.0));
    dawdler.tick(vec2(0.0, 0.0));
    assert_eq!(game.outcome, Some(Outcome::Escaped));
    assert_eq!(dawdler.outcome, Some(Outcome::Caught));
}

#[test]
fn the_hud_overlaps_no_wall() {
    let level = Setup::default().level;
    assert!(
        level.solids().all(|solid| !view::rect_of(solid).overlaps(&view::HUD))
    );
}

#[test]
fn facts() {
    let run = tests::original::run("wins with the gem");
    let ticks: u32 = run.iter().map(|(_, ticks)| ticks).sum();
    Facts::default()
        .put("quiet-run", ticks as f32 * shell::TICK, 1)
        .settle("stealth_08_scenes");
}
