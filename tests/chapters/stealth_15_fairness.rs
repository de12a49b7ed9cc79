include!("../../chapters/stealth_15_fairness.rs");

use games_inside_out::stealth::heist::solver::solve;
use tests::chart::{Chart, INK as WORDS, SOFT_INK};
use tests::{Facts, Reader};

const WIDTHS: [u16; 7] = [45, 70, 90, 110, 150, 200, 270];
const RANGES: [u16; 5] = [75, 100, 150, 200, 300];

/// The ticks of the best run, which the real game has agreed with.
fn best(setup: Setup, goal: Goal, cell: f32) -> Option<usize> {
    let stakeout = Stakeout::classic(setup, MOST_TICKS);
    let run = solve(&stakeout, goal, Grain { cell, ..Grain::default() })?;
    assert!(is_clean(&run, &stakeout.setup));
    Some(run.0.len())
}

fn best_at(width: u16, range: u16) -> Option<usize> {
    let mut setup = Setup::default();
    setup.tuning.field_of_view = f32::from(width).to_radians();
    setup.tuning.view_range = range.into();
    best(setup, Goal::Gem, Grain::default().cell)
}

fn answer(knobs: &[(&str, f32)]) -> Reader<Fairness> {
    let mut reader = Reader::<Fairness>::opens();
    for &(label, value) in knobs {
        reader.sets(label, value);
    }
    reader
        .waits(1)
        .waits_until(|now| !matches!(now.stage, Stage::Searching(_)));
    reader
}

#[test]
fn the_original_level_is_solved_with_the_gem_in_at_most_450_ticks() {
    let ticks =
        best(tests::original::stealth(), Goal::Gem, Grain::default().cell);
    assert!(ticks.is_some_and(|ticks| ticks <= 450), "{ticks:?}");
}

#[test]
fn the_demo_finds_a_run_and_the_real_game_escapes_by_it() {
    let mut reader = answer(&[]);
    let Stage::Replaying(_, game, _) = &reader.waits(MOST_TICKS).stage else {
        panic!("none found");
    };
    assert_eq!((game.outcome, game.has_gem), (Some(Outcome::Escaped), true));
}

#[test]
fn a_coarse_cell_misses_the_quick_way() {
    let ticks = |cell| match &answer(&[("Cell", cell)]).stage {
        Stage::Replaying(run, ..) => run.0.len(),
        _ => panic!("none found"),
    };
    assert!(ticks(10.0) > ticks(6.0) + 120);
}

#[test]
fn set_up_twenty_degrees_more_cost_a_long_wait() {
    let at_width = |width| {
        let mut reader = Reader::<Fairness>::opens();
        reader.sets("Width", width).waits(1);
        reader
    };
    let ticks = |reader: &mut Reader<Fairness>| {
        reader.waits_until(|now| !matches!(now.stage, Stage::Searching(_)));
        match &reader.stage {
            Stage::Replaying(run, ..) => run.0.len(),
            _ => panic!("none found"),
        }
    };
    let wide = ticks(at_width(90.0).sets_up("wide"));
    let wider = ticks(at_width(110.0).sets_up("wider"));
    assert!(wider > wide + 120);
}

#[test]
fn wide_cones_leave_none_found() {
    assert!(matches!(answer(&[("Width", 300.0)]).stage, Stage::NoneFound(_)));
}

#[test]
fn a_run_that_is_seen_or_falls_short_is_not_clean() {
    let up = Input::holding(&[shell::Button::Up]);
    assert!(!is_clean(&Run(vec![up; 5]), &Setup::default()));
    let keys = tests::original::run("wins without").into_iter();
    let run = keys
        .flat_map(|(keys, ticks)| vec![Input::holding(&keys); ticks as usize]);
    let (run, setup) = (Run(run.collect()), tests::original::stealth());
    assert!(!is_clean(&run, &with_margin(setup, 60.0)));
}

fn draw_square(
    chart: &mut Chart,
    column: usize,
    row: usize,
    ticks: Option<usize>,
) {
    let (x, y) = (110.0 + 72.0 * column as f32, 66.0 + 44.0 * row as f32);
    let (fill, ink) = match ticks {
        Some(..500) => ("#a8e6bd", "#12151f"),
        Some(..700) => ("#d9a62e", "#12151f"),
        Some(_) => ("#a8402f", WORDS),
        None => ("#232a3b", SOFT_INK),
    };
    chart.add(&format!(
        r#"<rect x="{x}" y="{y}" width="69" height="41" rx="4" fill="{fill}"/>"#
    ));
    let ticks = ticks.map_or("?".to_owned(), |ticks| ticks.to_string());
    chart.write((x + 34.0, y + 26.0), "middle", ink, [&ticks, &ticks]);
}

/// Measuring solves every square. A test solves three of them.
fn draw_map() {
    let mut chart = Chart::new(330);
    chart.write((360.0, 28.0), "middle", WORDS, ["Width", "Apertura"]);
    chart.write((96.0, 56.0), "end", WORDS, ["Range", "Alcance"]);
    let key = [
        "Best run with the gem, in ticks. Green: quick. Red: slow. ?: none found.",
        "Mejor ruta con la gema, en tics. Verde: rápida. Rojo: lenta. ?: no se encontró.",
    ];
    chart.write((320.0, 312.0), "middle", SOFT_INK, key);
    for (column, width) in
        WIDTHS.map(|width| format!("{width}°")).iter().enumerate()
    {
        chart.write(
            (144.0 + 72.0 * column as f32, 56.0),
            "middle",
            SOFT_INK,
            [width, width],
        );
    }
    let solve_row = |(row, range): (usize, u16)| {
        let is_wanted = |column| {
            tests::is_measuring()
                || [(1, 2), (3, 2), (6, 4)].contains(&(column, row))
        };
        let wanted = WIDTHS
            .into_iter()
            .enumerate()
            .filter(|&(column, _)| is_wanted(column));
        wanted
            .map(|(column, width)| (column, best_at(width, range)))
            .collect::<Vec<_>>()
    };
    std::thread::scope(|scope| {
        let rows: Vec<_> = RANGES
            .into_iter()
            .enumerate()
            .map(|row| scope.spawn(move || solve_row(row)))
            .collect();
        for (row, squares) in rows.into_iter().enumerate() {
            let range = RANGES[row].to_string();
            chart.write(
                (96.0, 92.0 + 44.0 * row as f32),
                "end",
                SOFT_INK,
                [&range, &range],
            );
            for (column, ticks) in squares.join().unwrap() {
                draw_square(&mut chart, column, row, ticks);
            }
        }
    });
    chart.settle("fairness");
}

#[test]
fn facts() {
    draw_map();
    let grain = Grain::default();
    let stakeout = Stakeout::classic(Setup::default(), MOST_TICKS);
    let mut flood = Flood::new(&stakeout, Goal::Gem, grain);
    while flood.step(&stakeout) {}
    let ticks = flood.run().unwrap().0.len();
    let moves = ticks.div_ceil(grain.move_ticks as usize);
    let gem = |setup, cell| best(setup, Goal::Gem, cell).unwrap();
    Facts::default()
        .count("best-with-gem", ticks)
        .count(
            "best-without-gem",
            best(Setup::default(), Goal::Exit, grain.cell).unwrap(),
        )
        .count("best-moves", moves)
        .put("route-digits", (moves as f32 * 9_f32.log10()).ceil(), 0)
        .count("ghost-thousands", flood.count() / 1000)
        .put("solver-cell", grain.cell, 0)
        .put("move-ticks", grain.move_ticks as f32, 0)
        .put("solver-seconds", grain.most_ticks as f32 * shell::TICK, 0)
        .count("best-at-6", gem(Setup::default(), 6.0))
        .count("best-at-10", gem(Setup::default(), 10.0))
        .count(
            "best-with-margin",
            gem(with_margin(Setup::default(), 5.0), grain.cell),
        )
        .settle("stealth_15_fairness");
}
