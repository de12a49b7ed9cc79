use crate::demand;
use crate::stage::{floor, is_about};
use games_inside_out::stealth::area;
use games_inside_out::stealth::heist::{Lamp, Lighting};
use macroquad::math::{Vec2, vec2};

const LAMP: Lamp = Lamp { at: Vec2::ZERO, reach: 100.0, lit: true };
const HALFWAY: Vec2 = vec2(50.0, 0.0);

#[test]
fn light_fades_to_nothing() {
    for (distance, due) in [(0., 1.), (50., 0.75), (100., 0.), (300., 0.)] {
        let light = LAMP.falloff(distance);
        demand!(
            is_about(light, due),
            "At {distance} pixels from a lamp that reaches 100, the light \
             is {light:.2} and should be {due}.",
            "A {distance} píxeles de una lámpara de alcance 100, la luz \
             vale {light:.2} y debería valer {due}.",
        );
    }
}

#[test]
fn a_lamp_casts_shadows_and_can_be_put_out() {
    demand!(
        is_about(LAMP.shine(HALFWAY, &floor(&[])), LAMP.falloff(50.0)),
        "On open floor, a burning lamp does not give the light that \
         `falloff` says.",
        "En suelo despejado, una lámpara encendida no da la luz que dice \
         `falloff`.",
    );
    demand!(
        LAMP.shine(HALFWAY, &floor(&[area(20, -9, 9, 20)])) == 0.0,
        "A lamp shone through a crate, on a player who was hiding behind \
         it.",
        "Una lámpara alumbró a través de una caja al jugador que se \
         escondía detrás.",
    );
    demand!(
        Lamp { lit: false, ..LAMP }.shine(HALFWAY, &floor(&[])) == 0.0,
        "The player put a lamp out, and it went on shining.",
        "El jugador apagó una lámpara, y siguió alumbrando.",
    );
}

#[test]
fn lights_share_the_darkness() {
    let light = |ambient, count| {
        Lighting { ambient, lamps: vec![LAMP; count] }.at(HALFWAY, &floor(&[]))
    };
    let (none, two, both) = (light(0.2, 0), light(0.0, 2), light(0.2, 1));
    demand!(
        is_about(none, 0.2),
        "A room with no lamps and an ambient light of 0.2 has a light of \
         {none:.2}.",
        "Una sala sin lámparas y con una luz ambiente de 0.2 tiene una luz \
         de {none:.2}.",
    );
    demand!(
        is_about(two, 0.9375),
        "Two lamps of 0.75 leave a quarter of a quarter of the darkness, \
         which is a light of 0.94. Yours is {two:.2}.",
        "Dos lámparas de 0.75 dejan un cuarto de un cuarto de la oscuridad, \
         es decir, una luz de 0.94. La tuya es {two:.2}.",
    );
    demand!(
        is_about(both, 0.8),
        "A lamp of 0.75 in an ambient light of 0.2 makes 0.8, not \
         {both:.2}.",
        "Una lámpara de 0.75 con una luz ambiente de 0.2 da 0.8, no \
         {both:.2}.",
    );
}
