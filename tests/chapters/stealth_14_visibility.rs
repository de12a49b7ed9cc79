include!("../../chapters/stealth_14_visibility.rs");

use games_inside_out::stealth::Game;
use tests::{Facts, Reader};

/// Over one turn of the drift, for the even rays and then the aimed ones: the
/// mean count of rays, and the largest jump of the lit floor in one tick.
fn over_a_turn(slices: f32) -> [(f32, f32); 2] {
    const TICKS: u16 = 524;
    let mut reader = Reader::<Twins>::opens();
    reader.sets("Slices", slices).waits(1);
    let mut found = [(0.0, 0.0_f32); 2];
    for _ in 0..TICKS {
        let was = [0, 1].map(|copy| reader.flicker[copy].0);
        for (copy, ends) in reader.waits(1).outlines().iter().enumerate() {
            found[copy].0 += ends.len() as f32 / f32::from(TICKS);
            found[copy].1 =
                found[copy].1.max((reader.flicker[copy].0 - was[copy]).abs());
        }
    }
    found
}

fn bars_hit(ends: &[Vec2]) -> usize {
    let level = room(Vec2::ZERO);
    let bars = level.walls.iter().filter(|wall| wall.max.x - wall.min.x == 3.0);
    bars.filter(|bar| {
        ends.iter().any(|&end| bar.nearest(end).distance(end) < 0.01)
    })
    .count()
}

#[test]
fn even_rays_lose_the_bars_now_and_then_and_aimed_ones_never() {
    let mut reader = Reader::<Twins>::opens();
    let hits: Vec<_> = (0..524)
        .map(|_| reader.waits(1).outlines().map(|e| bars_hit(&e)))
        .collect();
    assert!(hits.iter().any(|[even, _]| *even < 3));
    assert!(hits.iter().all(|[_, aimed]| *aimed == 4));
}

#[test]
fn the_eye_is_dragged_in_either_room_and_rests_without_drift() {
    let mut reader = Reader::<Twins>::opens();
    let to = vec2(60.0, 140.0);
    let from = reader.anchor + COPIES[1];
    assert_eq!(
        reader.sets("Drift", 0.0).drags(from, to + COPIES[1]).anchor,
        to
    );
    let was = reader.outlines();
    assert_eq!(reader.waits(9).outlines(), was);
}

#[test]
fn set_up_a_thousand_rays_still_jump_more_than_aimed_ones() {
    Reader::<Twins>::opens().sets("Slices", 1000.0).sets_up("thousand");
    let [(even_rays, even_jump), (aimed_rays, aimed_jump)] =
        over_a_turn(1000.0);
    assert!(even_rays > 5.0 * aimed_rays && even_jump > 5.0 * aimed_jump);
}

#[test]
fn set_up_a_short_range_needs_few_aimed_rays() {
    let mut reader = Reader::<Twins>::opens();
    let [even, aimed] = reader.sets("Range", 50.0).sets_up("short").outlines();
    assert!(aimed.len() < even.len() / 2);
}

#[test]
fn facts() {
    let [(even_rays, even_jump), (aimed_rays, aimed_jump)] = over_a_turn(120.0);
    let [(many_rays, many_jump), _] = over_a_turn(1000.0);
    assert!(even_jump > many_jump && many_jump > aimed_jump);

    let mut game = Game::new(Default::default());
    let (mut rays, mut shares) = (Vec::new(), Vec::new());
    for _ in 0..3600 {
        game.tick(Vec2::ZERO);
        let (level, tuning) = (&game.setup.level, &game.setup.tuning);
        for eye in game.guards.iter().map(|guard| guard.pose) {
            rays.push(
                outline(eye, tuning.view_range, tuning.field_of_view, level)
                    .len(),
            );
            shares.push(watched(eye, level, tuning));
        }
    }
    assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)));
    assert!(shares.iter().any(|&share| share > 0.99));
    let rays_among = |crates: &[Area]| {
        let level = Level {
            walls: Vec::new(),
            crates: crates.into(),
            ..Level::classic()
        };
        outline(Pose { pos: Vec2::ZERO, facing: 0.0 }, 300.0, TAU, &level).len()
    };
    let crates = [area(50, -20, 40, 40), area(150, -5, 10, 10)];
    Facts::default()
        .count("rim-rays", rays_among(&[]))
        .count("pillar-rays", rays_among(&crates) - rays_among(&crates[..1]))
        .put("even-rays", even_rays, 0)
        .put("even-jump", even_jump, 0)
        .put("many-rays", many_rays, 0)
        .put("many-jump", many_jump, 0)
        .put("aimed-rays", aimed_rays, 0)
        .put("aimed-jump", aimed_jump, 0)
        .count("aimed-cone-rays", rays.iter().sum::<usize>() / rays.len())
        .put(
            "watched-share",
            100.0 * shares.iter().sum::<f32>() / shares.len() as f32,
            0,
        )
        .settle("stealth_14_visibility");
}
