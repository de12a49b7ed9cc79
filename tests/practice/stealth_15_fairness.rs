use crate::demand;
use crate::stage::floor;
use games_inside_out::stealth::heist::solver::Stakeout;
use games_inside_out::stealth::{Level, Setup, Tuning, area};
use macroquad::math::vec2;

/// One guard walks right from 100, 100, a pixel a tick, towards the start.
fn watched() -> Stakeout {
    let level = Level {
        start: vec2(150.0, 100.0),
        shadows: vec![area(160, 110, 30, 30)],
        routes: vec![
            vec![vec2(100.0, 100.0), vec2(600.0, 100.0)],
            vec![vec2(600.0, 340.0)],
        ],
        ..floor(&[])
    };
    let tuning = Tuning {
        patrol_speed: 60.0,
        view_range: 150.0,
        shadow_range: 45.0,
        reach: 24.0,
        field_of_view: 1.2,
        ..Tuning::CLASSIC
    };
    Stakeout::classic(Setup { level, tuning }, 200)
}

#[test]
fn the_timetable_is_of_undisturbed_guards() {
    let stakeout = watched();
    let last = stakeout.ticks();
    demand!(
        last == 200,
        "The stakeout was to last until tick 200, and its timetable ends at \
         {last}.",
        "La vigilancia debía durar hasta el tic 200, y su horario termina \
         en el {last}.",
    );
    for tick in [0_u8, 200] {
        let x = stakeout.guards_at(tick.into())[0].pos.x;
        let due = 100.0 + f32::from(tick);
        demand!(
            (x - due).abs() < 0.1,
            "As tick {tick} begins, the guard is at x = {due}, and the \
             timetable says {x:.0}. Is it a tick late, or did the guard \
             notice the player?",
            "Al empezar el tic {tick}, el guardia está en x = {due}, y el \
             horario dice {x:.0}. ¿Va un tic tarde, o el guardia notó al \
             jugador?",
        );
    }
}

#[test]
fn a_place_is_safe_at_some_times() {
    let (stakeout, place) = (watched(), vec2(300.0, 100.0));
    demand!(
        stakeout.is_safe(place, 0),
        "The solver is afraid of a guard who is still 200 pixels away.",
        "El buscador le tiene miedo a un guardia que aún está a 200 \
         píxeles.",
    );
    demand!(
        !stakeout.is_safe(place, 100),
        "The solver would stand in a guard's cone. It takes only one guard \
         to see you.",
        "El buscador se quedaría en el cono de un guardia. Basta con que \
         uno te vea.",
    );
}

#[test]
fn the_solver_knows_the_real_rules() {
    demand!(
        !watched().is_safe(vec2(90.0, 100.0), 0),
        "The solver would brush against a guard's back, and the guard would \
         feel it.",
        "El buscador rozaría la espalda de un guardia, y el guardia lo \
         notaría.",
    );
    demand!(
        watched().is_safe(vec2(180.0, 120.0), 0),
        "The solver will not hide in a shadow, so it would call a fair \
         level impossible.",
        "El buscador no se esconde en una sombra, así que daría por \
         imposible un nivel justo.",
    );
}
