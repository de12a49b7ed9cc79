use crate::demand;
use crate::stage::{floor, is_about, is_near};
use games_inside_out::stealth::body::push_out;
use games_inside_out::stealth::player::walk;
use games_inside_out::stealth::{Area, Tuning, area};
use macroquad::math::{Vec2, vec2};

const CRATE: Area = area(100, 100, 50, 50);
const TUNING: Tuning =
    Tuning { player_speed: 120.0, player_radius: 10.0, ..Tuning::CLASSIC };

#[test]
fn the_nearest_point_is_on_a_face_or_a_corner() {
    for (from, due) in [
        (vec2(80.0, 120.0), vec2(100.0, 120.0)),
        (vec2(170.0, 190.0), vec2(150.0, 150.0)),
        (vec2(110.0, 120.0), vec2(110.0, 120.0)),
    ] {
        let found = CRATE.nearest(from);
        demand!(
            is_near(found, due),
            "A crate goes from (100, 100) to (150, 150). Its nearest point \
             to a player at {from} is {due}, not {found}.",
            "Una caja va de (100, 100) a (150, 150). Su punto más cercano a \
             un jugador en {from} es {due}, no {found}.",
        );
    }
}

#[test]
fn a_body_is_pushed_just_clear() {
    let push = |x, y| push_out(vec2(x, y), 10.0, &floor(&[CRATE]));
    let at = push(94.0, 120.0);
    demand!(
        is_near(at, vec2(90.0, 120.0)),
        "A body sank 4 pixels into a crate at [94, 120]. It should come out \
         at [90, 120], and came out at {at}.",
        "Un cuerpo se hundió 4 píxeles en una caja, en [94, 120]. Debería \
         salir en [90, 120] y salió en {at}.",
    );
    let at = push(97.0, 96.0);
    demand!(
        is_near(at, vec2(94.0, 92.0)),
        "A round body should roll off a corner, from [97, 96] to [94, 92]. \
         It went to {at}.",
        "Un cuerpo redondo debería resbalar por una esquina, de [97, 96] a \
         [94, 92]. Fue a {at}.",
    );
    demand!(
        push(80.0, 120.0) == vec2(80.0, 120.0),
        "A crate moved a body that was not touching it.",
        "Una caja movió un cuerpo que no la tocaba.",
    );
}

#[test]
fn a_nook_has_two_walls() {
    let nook = floor(&[area(0, 0, 10, 100), area(0, 0, 100, 10)]);
    let at = push_out(vec2(17.0, 18.0), 10.0, &nook);
    demand!(
        is_near(at, vec2(20.0, 20.0)),
        "Where two walls meet, the player ended at {at}, not [20, 20]. Each \
         wall pushes, from where the last one left the body.",
        "Donde se juntan dos paredes, el jugador terminó en {at} y no en \
         [20, 20]. Cada pared empuja desde donde la anterior dejó el \
         cuerpo.",
    );
}

#[test]
fn every_direction_is_as_fast() {
    let stride = |way| walk(Vec2::ZERO, way, &floor(&[]), &TUNING);
    let at = stride(-Vec2::Y);
    demand!(
        is_near(at, vec2(0.0, -2.0)),
        "At 120 pixels a second, a tick upwards is [0, -2]. The player \
         moved by {at}.",
        "A 120 píxeles por segundo, un tic hacia arriba es [0, -2]. El \
         jugador se movió {at}.",
    );
    let speed = stride(Vec2::ONE).length() * 60.0;
    demand!(
        is_about(speed, 120.0),
        "On a diagonal the player does {speed:.0} pixels a second, and 120 \
         on a straight line.",
        "En diagonal el jugador avanza {speed:.0} píxeles por segundo, y en \
         línea recta, 120.",
    );
    let at = stride(Vec2::ZERO);
    demand!(
        at == Vec2::ZERO,
        "With no key down, the player moved by {at}. A vector of length 0 \
         has no direction.",
        "Sin ninguna tecla pulsada, el jugador se movió {at}. Un vector de \
         longitud 0 no tiene dirección.",
    );
}

#[test]
fn the_player_slides_along_a_crate() {
    let at = walk(vec2(90.0, 120.0), Vec2::ONE, &floor(&[CRATE]), &TUNING);
    demand!(
        is_about(at.x, 90.0),
        "The player, leaning on a crate at x = 90, walked on to {at:.1}.",
        "El jugador, apoyado en una caja en x = 90, siguió hasta {at:.1}.",
    );
    demand!(
        at.y > 121.0,
        "The player stuck to a crate, and should have slid along it.",
        "El jugador se quedó pegado a una caja, en vez de deslizarse por \
         ella.",
    );
}
