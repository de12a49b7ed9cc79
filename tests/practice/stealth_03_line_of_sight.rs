use crate::demand;
use crate::stage::{floor, is_about};
use games_inside_out::stealth::angle::difference;
use games_inside_out::stealth::ray::{Ray, slab};
use games_inside_out::stealth::sight::{Verdict, look};
use games_inside_out::stealth::{Area, Pose, area};
use macroquad::math::{Vec2, vec2};

const CRATE: Area = area(40, -10, 20, 20);

fn hit(x: f32, y: f32, towards: Vec2) -> Option<f32> {
    Ray { origin: vec2(x, y), direction: towards.normalize() }.hit(&CRATE)
}

/// What a guard at 0, 0 makes of a player, with a range of 100 and 80° of view.
fn verdict(facing: f32, x: f32, y: f32, crates: &[Area]) -> Verdict {
    let eye = Pose { pos: Vec2::ZERO, facing: facing.to_radians() };
    look(eye, vec2(x, y), 100.0, 80_f32.to_radians(), &floor(crates))
}

fn turn(from: f32, to: f32) -> f32 {
    difference(from.to_radians(), to.to_radians()).to_degrees()
}

#[test]
fn a_turn_has_a_size_and_a_side() {
    for (from, to) in [(10.0, 50.0), (50.0, 10.0), (-60.0, 60.0)] {
        let (turn, due) = (turn(from, to), to - from);
        demand!(
            is_about(turn, due),
            "A guard who faces {from}° turned {turn:.0}° to look at {to}°. \
             It takes {due}°.",
            "Un guardia que mira a {from}° giró {turn:.0}° para mirar a \
             {to}°. Hacen falta {due}°.",
        );
    }
}

#[test]
fn a_turn_goes_the_short_way() {
    for (from, to, due) in
        [(170., -170., 20.), (-170., 170., -20.), (1090., 0., -10.)]
    {
        let turn = turn(from, to);
        demand!(
            is_about(turn, due),
            "A guard who faces {from}° went the long way round to {to}°: \
             {turn:.0}°, where {due}° would do. Angles wrap, and this guard \
             has a blind spot.",
            "Un guardia que mira a {from}° dio un rodeo para llegar a \
             {to}°: {turn:.0}°, cuando bastan {due}°. Los ángulos dan la \
             vuelta, y este guardia tiene un punto ciego.",
        );
    }
}

#[test]
fn a_ray_enters_a_band_before_it_leaves() {
    for (start, pace) in [(0.0, 0.5), (100.0, -0.5)] {
        let span = slab(start, pace, 40.0, 60.0);
        demand!(
            span.is_some_and(|(a, b)| is_about(a, 80.0) && is_about(b, 120.0)),
            "A look that starts at {start} and moves by {pace} enters a \
             wall from 40 to 60 after 80, and leaves after 120. Yours says \
             {span:?}.",
            "Una mirada que parte de {start} y avanza de {pace} en {pace} \
             entra en una pared de 40 a 60 tras 80, y sale tras 120. La \
             tuya dice {span:?}.",
        );
    }
}

#[test]
fn a_ray_may_run_along_a_band() {
    for start in [40.0, 50.0] {
        demand!(
            slab(start, 0.0, 40.0, 60.0)
                == Some((f32::NEG_INFINITY, f32::INFINITY)),
            "A guard who looks exactly along an axis sees through walls. \
             With a pace of 0, a ray at {start} is in the band from 40 to \
             60 for ever.",
            "Un guardia que mira justo a lo largo de un eje ve a través de \
             las paredes. Con un avance de 0, un rayo en {start} está \
             siempre en la franja de 40 a 60.",
        );
    }
    demand!(
        slab(10.0, 0.0, 40.0, 60.0).is_none(),
        "A look that runs beside a wall was stopped by it. With a pace of \
         0, a ray outside the band never enters it.",
        "Una pared detuvo una mirada que pasaba a su lado. Con un avance de \
         0, un rayo que está fuera de la franja no entra nunca.",
    );
}

#[test]
fn a_ray_stops_at_the_near_face() {
    for (x, y, way) in
        [(0., 0., Vec2::X), (100., 0., Vec2::NEG_X), (50., 50., Vec2::NEG_Y)]
    {
        let found = hit(x, y, way);
        demand!(
            found.is_some_and(|distance| is_about(distance, 40.0)),
            "A guard looks towards {way}, straight at a crate that is 40 \
             away. Your ray says {found:?}.",
            "Un guardia mira hacia {way}, justo a una caja que está a 40. \
             Tu rayo dice {found:?}.",
        );
    }
}

#[test]
fn a_ray_misses_what_is_not_in_its_way() {
    demand!(
        hit(0.0, 0.0, vec2(1.0, 1.0)).is_none(),
        "A look that passes wide of a crate was stopped in thin air. It \
         crosses both slabs, but not at the same time.",
        "Una mirada que pasa lejos de una caja se detuvo en el aire. Cruza \
         las dos franjas, pero no a la vez.",
    );
    demand!(
        hit(0.0, 0.0, -Vec2::X).is_none(),
        "A crate behind a guard blocked the view in front. Negative \
         distances are not on the ray.",
        "Una caja que está detrás de un guardia le tapó lo que tiene \
         delante. Las distancias negativas no son parte del rayo.",
    );
    let inside = hit(50.0, 0.0, Vec2::X);
    demand!(
        inside == Some(0.0),
        "From inside a crate, the distance to it is 0. Your ray says \
         {inside:?}.",
        "Desde dentro de una caja, la distancia hasta ella es 0. Tu rayo \
         dice {inside:?}.",
    );
}

#[test]
fn a_guard_sees_what_is_in_the_cone() {
    for (facing, x, y) in [(0., 99., 0.), (0., 50., -40.), (175., -50., -10.)] {
        let verdict = verdict(facing, x, y, &[]);
        demand!(
            verdict == Verdict::Seen,
            "A guard who faces {facing}° missed a player in plain view, at \
             ({x}, {y}) from it. The verdict was {verdict:?}.",
            "Un guardia que mira a {facing}° no vio a un jugador a plena \
             vista, a ({x}, {y}) de él. El veredicto fue {verdict:?}.",
        );
    }
}

#[test]
fn a_guard_sees_nothing_outside_it() {
    for x in [101.0, -101.0] {
        let verdict = verdict(0.0, x, 0.0, &[CRATE]);
        demand!(
            verdict == Verdict::TooFar,
            "The player is 101 away, and the guard's range is 100. That is \
             TooFar, whatever else is true, and you said {verdict:?}.",
            "El jugador está a 101 y el alcance del guardia es 100. Eso es \
             TooFar, pase lo que pase, y dijiste {verdict:?}.",
        );
    }
    for y in [45.0, -45.0] {
        let verdict = verdict(0.0, 50.0, y, &[area(20, -50, 5, 100)]);
        demand!(
            verdict == Verdict::OutOfView,
            "The player is 42° to one side of a guard whose cone is 80° \
             from edge to edge. That is OutOfView, on either side, and you \
             said {verdict:?}.",
            "El jugador está 42° hacia un lado de un guardia cuyo cono mide \
             80° de borde a borde. Eso es OutOfView, por cualquiera de los \
             dos lados, y dijiste {verdict:?}.",
        );
    }
}

#[test]
fn a_crate_hides_only_what_is_behind_it() {
    demand!(
        verdict(0.0, 80.0, 0.0, &[CRATE]) == Verdict::Blocked,
        "A guard saw through a crate.",
        "Un guardia vio a través de una caja.",
    );
    demand!(
        verdict(0.0, 30.0, 0.0, &[CRATE]) == Verdict::Seen,
        "The player hid by standing in front of a crate.",
        "El jugador se escondió poniéndose delante de una caja.",
    );
    demand!(
        verdict(30.0, 80.0, 0.0, &[CRATE]) == Verdict::Blocked,
        "A crate hides the player, off to one side of the cone, and the \
         verdict was not Blocked. The ray goes towards the player, wherever \
         the guard faces.",
        "Una caja tapa al jugador, a un lado del cono, y el veredicto no fue \
         Blocked. El rayo va hacia el jugador, mire adonde mire el guardia.",
    );
}
