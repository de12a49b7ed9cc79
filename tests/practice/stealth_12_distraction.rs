use crate::demand;
use crate::stage::{floor, is_near, sentry};
use games_inside_out::stealth::heist::{Extras, Noise, Pebbles, Sentry};
use games_inside_out::stealth::{Area, State, area};
use macroquad::math::{Vec2, vec2};

const EXTRAS: Extras =
    Extras { throw_range: 100.0, muffle: 0.1, ..Extras::HEIST };

fn thrown(from: f32, at: f32, walls: &[Area]) -> Vec2 {
    Pebbles::landing(vec2(from, 0.0), vec2(at, 0.0), &floor(walls), &EXTRAS)
}

/// Which of them go to a clatter at 0, 0.
fn lured<const N: usize>(mut guards: [Sentry; N], walls: &[Area]) -> [bool; N] {
    let noise = Noise { at: Vec2::ZERO, reach: 100.0 };
    Pebbles::lure(&mut guards, noise, &floor(walls), &EXTRAS);
    guards.map(|it| it.errand.is_some_and(|errand| errand.place == noise.at))
}

#[test]
fn a_pebble_lands_where_it_is_aimed() {
    for (aim, due) in [(70.0, 70.0), (300.0, 110.0), (10.0, 10.0)] {
        let at = thrown(10.0, aim, &[]);
        demand!(
            is_near(at, vec2(due, 0.0)),
            "With a range of 100, a pebble thrown from x = 10 at x = {aim} \
             should land at x = {due}. It landed at {at:.0}.",
            "Con un alcance de 100, una piedra lanzada desde x = 10 hacia x \
             = {aim} debería caer en x = {due}. Cayó en {at:.0}.",
        );
    }
}

#[test]
fn a_pebble_drops_short_of_a_wall() {
    let wall = [area(50, -50, 10, 100)];
    let at = thrown(0.0, 90.0, &wall);
    demand!(
        (40.0..49.0).contains(&at.x),
        "A pebble thrown at a wall at x = 50 landed at {at:.0}. It has to \
         drop just short: on the very face, nobody would hear it.",
        "Una piedra lanzada contra una pared en x = 50 cayó en {at:.0}. \
         Tiene que caer un poco antes: justo sobre la cara, nadie la oiría.",
    );
    demand!(
        is_near(thrown(48.0, 90.0, &wall), vec2(48.0, 0.0)),
        "Thrown at a wall from right beside it, a pebble should drop at the \
         player's feet.",
        "Lanzada contra una pared desde muy cerca, una piedra debería caer \
         a los pies del jugador.",
    );
    let at = thrown(0.0, 20.0, &wall);
    demand!(
        is_near(at, vec2(20.0, 0.0)),
        "A pebble aimed at x = 20, well short of a wall at x = 50, landed at \
         {at:.0}. A wall beyond the target makes no difference.",
        "Una piedra lanzada hacia x = 20, mucho antes de una pared en x = \
         50, cayó en {at:.0}. Una pared que está más allá del objetivo no \
         cambia nada.",
    );
}

#[test]
fn one_pebble_moves_one_guard() {
    let went =
        lured([sentry(80.0, 0.0), sentry(0.0, 40.0), sentry(-60.0, 0.0)], &[]);
    demand!(
        went == [false, true, false],
        "Guards at 80, 40 and 60 pixels heard a pebble, and only the \
         nearest should go. Who went: {went:?}.",
        "Tres guardias, a 80, 40 y 60 píxeles, oyeron una piedra, y solo \
         debería ir el más cercano. Quién fue: {went:?}.",
    );
    demand!(
        lured([sentry(150.0, 0.0)], &[]) == [false],
        "The only guard was out of earshot, and still went to the pebble.",
        "El único guardia estaba demasiado lejos para oír la piedra, y aun \
         así fue hacia ella.",
    );
}

#[test]
fn the_nearest_may_be_deaf_or_busy() {
    let mut chaser = sentry(0.0, 20.0);
    chaser.guard.mind.state = State::Alert { unseen: 0 };
    demand!(
        lured([chaser, sentry(-60.0, 0.0)], &[]) == [false, true],
        "The nearest guard was giving chase, so the pebble should have \
         drawn the next one.",
        "El guardia más cercano estaba persiguiendo, así que la piedra \
         debería haber atraído al siguiente.",
    );
    let guards = [sentry(40.0, 0.0), sentry(-60.0, 0.0)];
    demand!(
        lured(guards, &[area(20, -50, 10, 100)]) == [false, true],
        "The nearest guard was behind a wall and heard nothing, so the \
         pebble should have drawn the next one.",
        "El guardia más cercano estaba tras una pared y no oyó nada, así \
         que la piedra debería haber atraído al siguiente.",
    );
}

#[test]
fn the_others_take_no_notice() {
    let mut guards = [sentry(0.0, 40.0), sentry(80.0, 0.0)];
    let noise = Noise { at: Vec2::ZERO, reach: 100.0 };
    Pebbles::lure(&mut guards, noise, &floor(&[]), &EXTRAS);
    demand!(
        guards[1] == sentry(80.0, 0.0),
        "A guard who was not the nearest took notice of the pebble too. One \
         throw would clear a room.",
        "Un guardia que no era el más cercano también hizo caso de la \
         piedra. Un solo lanzamiento vaciaría una sala.",
    );
}
