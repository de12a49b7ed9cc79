include!("../../chapters/stealth_04_player.rs");

use shell::Button::{Down, Left, Right, Up};
use tests::{Facts, Reader};

#[test]
fn the_speed_is_the_same_in_all_eight_directions() {
    for buttons in [
        &[Up][..],
        &[Down],
        &[Left],
        &[Right],
        &[Up, Left],
        &[Up, Right],
        &[Down, Left],
        &[Down, Right],
    ] {
        let speed = Reader::<Stroll>::opens().holds(buttons, 3).speed;
        let usual = Setup::default().tuning.player_speed;
        assert!((speed - usual).abs() < 0.1, "{buttons:?}");
    }
}

#[test]
fn set_up_naive_diagonals_outrun_an_alert_guard() {
    let mut reader = Reader::<Stroll>::opens();
    reader.sets("Even diagonals", 0.0).waits(1).sets_up("crab");
    let alert_speed = reader.setup.tuning.alert_speed;
    assert!(reader.holds(&[Up], 10).speed < alert_speed);
    assert!(reader.holds(&[Up, Right], 10).speed > alert_speed);
}

#[test]
fn set_up_a_diagonal_into_a_wall_stops_dead_or_slides() {
    let mut reader = Reader::<Stroll>::opens();
    reader.sets("Slide", 0.0).holds(&[Up, Left], 30).waits(1).sets_up("sticky");
    assert_eq!(reader.holds(&[Up, Left], 5).speed, 0.0);
    assert!(reader.holds(&[Up], 5).speed > 0.0);
    assert!(reader.sets("Slide", 1.0).holds(&[Up, Left], 60).speed > 0.0);
}

#[test]
fn a_clipped_corner_steers_you_round() {
    let mut setup = Setup::default();
    setup.level.start = vec2(200.0, 96.0);
    let mut reader = Reader::<Stroll>::opens_with(setup.clone());
    assert!(reader.holds(&[Right], 60).pos.x > 280.0);
    let mut reader = Reader::<Stroll>::opens_with(setup);
    assert!(reader.sets("Slide", 0.0).holds(&[Right], 60).pos.x < 240.0);
}

#[test]
fn the_gem_is_taken_on_the_way_and_the_exit_stops_the_clock() {
    let mut reader = Reader::<Stroll>::opens_with(tests::original::stealth());
    reader.plays(&tests::original::run("wins with the gem"));
    assert!(reader.has_gem && reader.is_out());
    let ticks = reader.ticks;
    assert_eq!(reader.holds(&[Left], 10).ticks, ticks);
    assert!(!reader.presses(shell::Button::Confirm).has_gem);
}

#[test]
fn the_gem_lies_on_the_way_of_a_guard() {
    let Setup { level, tuning } = Setup::default();
    let (from, to) = (level.routes[2][2], level.routes[2][0]);
    let aside = (to - from).normalize().perp_dot(level.gem - from).abs();
    assert!(aside < tuning.guard_radius);
}

#[test]
fn the_question_about_a_wall_has_the_stated_answer() {
    let level = Setup::default().level;
    assert_eq!(push_out(vec2(294.0, 200.0), 9.0, &level), vec2(291.0, 200.0));
    assert_eq!(push_out(vec2(305.0, 200.0), 9.0, &level), vec2(305.0, 200.0));
}

#[test]
fn the_answer_creeps_and_never_cheats() {
    let speed = |stick| (stick_stride(stick, 110.0).length() / TICK).round();
    assert_eq!(
        [Vec2::ZERO, vec2(0.5, 0.0), Vec2::ONE].map(speed),
        [0., 55., 110.]
    );
}

#[test]
fn facts() {
    let open = Reader::<Stroll>::opens;
    let naive =
        open().sets("Even diagonals", 0.0).holds(&[Up, Right], 10).speed;
    let pushed = push_out(vec2(294.0, 200.0), 9.0, &Setup::default().level);
    Facts::default()
        .put("pushed-from-the-wall", pushed.x, 0)
        .put("naive-diagonal", naive, 0)
        .put("sliding-speed", open().holds(&[Up, Left], 60).speed, 0)
        .settle("stealth_04_player");
}
