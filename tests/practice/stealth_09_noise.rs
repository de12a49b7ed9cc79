use crate::demand;
use crate::stage::floor;
use games_inside_out::stealth::heist::hunch::suspect;
use games_inside_out::stealth::heist::{Extras, Noise};
use games_inside_out::stealth::{Area, Mind, State, area};
use macroquad::math::{Vec2, vec2};

const EXTRAS: Extras = Extras { muffle: 0.6, hunch: 0.3, ..Extras::HEIST };
const THERE: Vec2 = vec2(30.0, 40.0);

fn hears(distance: f32, walls: &[Area]) -> bool {
    let noise = Noise { at: Vec2::ZERO, reach: 100.0 };
    noise.reaches(vec2(distance, 0.0), &floor(walls), &EXTRAS)
}

fn after(steps: u32, state: State, meter: f32) -> Mind {
    let mut mind = Mind { state, meter, ..Mind::default() };
    (0..steps).for_each(|_| suspect(&mut mind, THERE, &EXTRAS));
    mind
}

#[test]
fn a_noise_carries_as_far_as_its_ring() {
    demand!(
        hears(99.0, &[]),
        "A guard inside the ring of a footfall, with nothing in between, \
         heard nothing.",
        "Un guardia dentro del anillo de una pisada, sin nada en medio, no \
         oyó nada.",
    );
    demand!(
        !hears(101.0, &[]),
        "A guard outside the ring of a footfall heard it. The ring lies to \
         the player.",
        "Un guardia fuera del anillo de una pisada la oyó. El anillo le \
         miente al jugador.",
    );
}

#[test]
fn a_wall_muffles_it() {
    let wall = [area(20, -50, 10, 100)];
    demand!(
        !hears(61.0, &wall),
        "With a `muffle` of 0.6, a noise that reaches 100 carries 60 through \
         a wall, and a guard behind one heard it from 61.",
        "Con un `muffle` de 0,6, un ruido de alcance 100 llega a 60 a través \
         de una pared, y un guardia lo oyó tras ella desde 61.",
    );
    demand!(
        hears(59.0, &wall),
        "With a `muffle` of 0.6, a noise that reaches 100 still carries 60 \
         through a wall, and a guard behind one heard nothing from 59.",
        "Con un `muffle` de 0,6, un ruido de alcance 100 aún llega a 60 a \
         través de una pared, y un guardia tras ella no oyó nada desde 59.",
    );
}

#[test]
fn a_hunch_has_a_place() {
    let mind = after(1, State::Patrol, 0.0);
    demand!(
        mind == Mind { state: State::Patrol, meter: 0.3, last_seen: THERE },
        "A noise at {THERE} should leave that place in mind, the meter at \
         `hunch` and the state for `decide` to change. The guard has \
         {mind:?}.",
        "Un ruido en {THERE} debería dejar ese sitio en la mente, el \
         medidor en `hunch` y el estado para que lo cambie `decide`. El \
         guardia tiene {mind:?}.",
    );
    demand!(
        after(1, State::Suspicious, 0.8).last_seen == THERE,
        "A guard who was already suspicious heard a new noise, and kept \
         going to the old place.",
        "Un guardia que ya sospechaba oyó un ruido nuevo, y siguió yendo al \
         sitio anterior.",
    );
}

#[test]
fn a_hunch_is_never_proof() {
    let meter = after(4, State::Suspicious, 0.0).meter;
    demand!(
        meter == 0.3,
        "Footsteps added up to {meter:.1} on the meter. Sound alone would \
         start a chase, with nobody seen.",
        "Las pisadas sumaron {meter:.1} en el medidor. El sonido bastaría \
         para empezar una persecución sin haber visto a nadie.",
    );
    demand!(
        after(1, State::Suspicious, 0.8).meter == 0.8,
        "A guard was nearly sure, and a noise changed its meter.",
        "Un guardia estaba casi seguro, y un ruido le cambió el medidor.",
    );
    demand!(
        after(1, State::Alert { unseen: 0 }, 1.0).last_seen != THERE,
        "A guard broke off a chase to follow a noise.",
        "Un guardia abandonó una persecución para seguir un ruido.",
    );
}
