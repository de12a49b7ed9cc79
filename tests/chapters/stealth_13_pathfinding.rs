include!("../../chapters/stealth_13_pathfinding.rs");

use tests::{Facts, Reader};

fn finished(knobs: &[(&str, f32)]) -> Reader<Race> {
    let mut reader = Reader::<Race>::opens();
    for &(label, value) in knobs {
        reader.sets(label, value);
    }
    reader.waits(1).waits_until(|race| race.attempt.path.is_some());
    reader
}

fn path_of(race: &Race) -> &[Vec2] {
    race.attempt.path.as_ref().unwrap()
}

#[test]
fn the_path_arrives_and_the_straight_line_sticks() {
    for smoothing in [0.0, 1.0] {
        let mut reader = finished(&[("Smoothing", smoothing)]);
        let Attempt { finder, chaser, wish, .. } =
            reader.waits(600).attempt.clone();
        assert!(finder.pos.distance(wish.to) < 4.0);
        assert!(chaser.pos.distance(wish.to) > 100.0);
    }
}

#[test]
fn at_one_cell_a_tick_each_step_explores_one() {
    let mut reader = Reader::<Race>::opens();
    assert_eq!(reader.sets("Cells a tick", 1.0).waits(7).attempt.explored, 7);
}

#[test]
fn dragging_the_goal_starts_again() {
    let mut reader = finished(&[]);
    let goal = reader.wish.to;
    assert!(reader.drags(goal, vec2(600.0, 300.0)).attempt.explored < 10);
    reader.waits_until(|race| race.attempt.path.is_some());
    assert!(
        path_of(&reader).last().unwrap().distance(vec2(600.0, 300.0)) < 10.0
    );
}

#[test]
fn set_up_with_no_trust_the_search_spreads_away_from_the_goal_too() {
    let mut reader = Reader::<Race>::opens();
    reader.sets("Trust, %", 0.0).sets_up("blind").waits(1);
    reader.waits_until(|race| race.attempt.path.is_some());
    assert!(reader.attempt.explored > 2 * finished(&[]).attempt.explored);
}

#[test]
fn set_up_a_wide_body_finds_no_way_through_the_door() {
    assert!(!path_of(&finished(&[("Radius", 25.0)])).is_empty());
    let mut reader = Reader::<Race>::opens();
    reader.sets("Radius", 40.0).sets_up("giant").waits(1);
    reader.waits_until(|race| race.attempt.path.is_some());
    assert!(path_of(&reader).is_empty() && reader.attempt.explored > 0);
}

/// How many cells Dijkstra's algorithm explores in the demo's search.
fn explored_blindly(side: f32) -> f32 {
    let Race { wish, setup, .. } = &*Reader::<Race>::opens();
    let grid = Grid::new(&setup.level, side, wish.radius);
    let [start, goal] = [wish.from, wish.to]
        .map(|at| grid.nearest_open(at, &setup.level).unwrap());
    let mut search = Search::trusting(&grid, start, goal, 0);
    std::iter::from_fn(|| search.step(&grid)).count() as f32
}

#[test]
fn the_answer_goes_round_a_corner_and_not_through_a_wall() {
    let level = Level::classic();
    let across = |y| carries(vec2(115.0, y), vec2(160.0, y), 110.0, &level);
    assert!(across(225.0) && !across(320.0));
}

#[test]
fn facts() {
    let stairs = |trust| finished(&[("Trust, %", trust), ("Smoothing", 0.0)]);
    let [blind, fair, eager] = [0.0, 100.0, 500.0].map(stairs);
    let lengths = [&blind, &fair, &eager].map(|race| length(path_of(race)));
    assert!(
        (lengths[0] - lengths[1]).abs() < 0.5 && lengths[2] > lengths[1] + 5.0
    );
    let smooth = finished(&[]);
    Facts::default()
        .put("explored-blind", blind.attempt.explored as f32, 0)
        .put("explored-fair", fair.attempt.explored as f32, 0)
        .put("explored-eager", eager.attempt.explored as f32, 0)
        .put("length-fair", lengths[1], 0)
        .put("length-eager", lengths[2], 0)
        .put("length-smooth", length(path_of(&smooth)), 0)
        .count("stair-steps", path_of(&fair).len() - 1)
        .count("smooth-legs", path_of(&smooth).len() - 1)
        .put("finer-grid", explored_blindly(5.0) / explored_blindly(10.0), 0)
        .put("grid-side", Grid::SIDE, 0)
        .settle("stealth_13_pathfinding");
}
