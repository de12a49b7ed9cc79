include!("../../chapters/stealth_02_level.rs");

// A reader who does the exercise imports `area` above, and adds a shadow in `start`.
use games_inside_out::stealth::area as rectangle;
use tests::{Facts, Reader};

#[test]
fn it_opens_on_cover_and_names_what_you_point_at() {
    let mut reader = Reader::<Survey>::opens();
    assert_eq!(reader.survey(), Finding::Cover);
    assert_eq!(reader.points_at(vec2(255.0, 115.0)).survey(), Finding::Solid);
    let numbers = reader.numbers().unwrap();
    assert_eq!(numbers.text(shell::Lang::En), "area(240, 100, 30, 30)");
    assert_eq!(reader.points_at(vec2(180.0, 60.0)).survey(), Finding::Exposed);
}

#[test]
fn cover_is_lost_when_the_sentry_walks_round() {
    let mut reader = Reader::<Survey>::opens();
    let behind_crate = vec2(265.0, 80.0);
    assert_eq!(reader.points_at(behind_crate).survey(), Finding::Cover);
    reader.drags(vec2(220.0, 190.0), vec2(200.0, 70.0));
    assert_eq!(
        (reader.spot, reader.survey()),
        (behind_crate, Finding::Exposed)
    );
}

#[test]
fn concealment_holds_from_every_side_until_the_sentry_is_close() {
    let mut reader = Reader::<Survey>::opens();
    reader.points_at(vec2(210.0, 320.0));
    for (sentry, finding) in [
        (vec2(160.0, 240.0), Finding::Concealed),
        (vec2(330.0, 320.0), Finding::Concealed),
        (vec2(210.0, 280.0), Finding::TooClose),
    ] {
        let from = reader.sentry;
        assert_eq!(reader.drags(from, sentry).survey(), finding);
    }
}

#[test]
fn the_label_hides_neither_the_crate_nor_the_sentry() {
    let the_crate = Rect::new(240.0, 100.0, 30.0, 30.0);
    let (behind_crate, in_the_dark) = (vec2(265.0, 80.0), vec2(210.0, 320.0));
    let (word, line, lines) =
        (vec2(75., 24.), vec2(195., 24.), vec2(215., 39.));
    for (sentry, spot, size) in [
        (vec2(220.0, 190.0), behind_crate, line),
        (vec2(200.0, 70.0), behind_crate, word),
        (vec2(200.0, 90.0), behind_crate, word),
        (vec2(220.0, 190.0), in_the_dark, lines),
        (vec2(170.0, 315.0), in_the_dark, lines),
        (vec2(210.0, 280.0), in_the_dark, lines),
    ] {
        let mut reader = Reader::<Survey>::opens();
        reader.drags(vec2(220.0, 190.0), sentry).points_at(spot);
        let label = reader.place_for_label(size);
        for shown in [the_crate, around(sentry, 16.0, 16.0)] {
            assert!(!label.overlaps(&shown), "from {sentry}, at {spot}");
        }
    }
}

#[test]
fn set_up_a_stride_of_36_sees_through_the_wall() {
    let mut reader = Reader::<Survey>::opens();
    assert_eq!(reader.sets("Stride", 36.0).survey(), Finding::Exposed);
    reader.waits(1).sets_up("through-the-wall");
    assert_eq!(reader.sets("Stride", 14.0).survey(), Finding::Cover);
}

#[test]
fn even_a_short_stride_misses_a_corner() {
    let mut reader = Reader::<Survey>::opens();
    reader.sets("Stride", 2.0);
    let missed = (0..400).any(|step| {
        reader.points_at(vec2(250.0 + step as f32 * 0.02, 40.0));
        let Survey { sentry, spot, setup, .. } = &*reader;
        let clear = games_inside_out::stealth::sight::is_clear;
        !clear(*sentry, *spot, &setup.level)
            && reader.survey() == Finding::Exposed
    });
    assert!(missed);
}

#[test]
fn edges_belong_to_an_area() {
    let the_crate = rectangle(200, 60, 50, 20);
    assert!(the_crate.contains(vec2(250.0, 80.0)));
    for outside in [vec2(250.5, 80.0), vec2(190.0, 60.0), vec2(220.0, 100.0)] {
        assert!(!the_crate.contains(outside));
    }
}

#[test]
fn a_crate_moved_to_the_shadows_stops_nothing_and_is_dark() {
    let mut level = Setup::default().level;
    let moved = level.crates.remove(0);
    level.shadows.push(moved);
    let middle = moved.min.midpoint(moved.max);
    assert!(!level.is_solid(middle) && level.is_dark(middle));
}

#[test]
fn the_answer_conceals_a_place_by_the_exit_from_the_whole_route() {
    let mut setup = Setup::default();
    let refuge = vec2(500.0, 35.0);
    for (added, finding) in
        [(false, Finding::Exposed), (true, Finding::Concealed)]
    {
        if added {
            setup.level.shadows.push(rectangle(474, 12, 70, 40));
        }
        for x in [520.0, 560.0, 600.0] {
            let mut program = Survey::start(Setup::default(), 0);
            program.setup = setup.clone();
            program.sentry = vec2(x, 100.0);
            program.spot = refuge;
            assert_eq!(program.survey(), finding);
        }
    }
}

#[test]
fn facts() {
    let level = Setup::default().level;
    let [above, below, middle] = [4, 5, 6].map(|index| level.walls[index]);
    let refuge = rectangle(474, 12, 70, 40);
    Facts::default()
        .put("door-top", above.max.y, 0)
        .put("door-bottom", below.min.y, 0)
        .put("door-width", below.min.y - above.max.y, 0)
        .put("wall-thickness", middle.max.x - middle.min.x, 0)
        .count("rectangles", level.solids().count() + level.shadows.len())
        .put("refuge-clearance", level.routes[3][0].y - refuge.max.y, 0)
        .put("refuge-dash", level.exit.min.x - refuge.max.x, 0)
        .settle("stealth_02_level");
}
