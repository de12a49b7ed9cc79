use crate::demand;
use crate::stage::is_about;
use games_inside_out::stealth::Perception::{Nothing, Sight, Touch};
use games_inside_out::stealth::State::{Alert, Patrol, Suspicious};
use games_inside_out::stealth::{Mind, Perception, State, Tuning};
use macroquad::math::{Vec2, vec2};

const HERE: Vec2 = vec2(30.0, 40.0);
const TUNING: Tuning = Tuning {
    view_range: 100.0,
    fill: 0.2,
    fill_when_close: 0.8,
    drain: 0.4,
    doubt: 0.1,
    after_chase: 0.5,
    chase_ticks: 10,
    ..Tuning::CLASSIC
};

fn after_a_second(state: State, meter: f32, perception: Perception) -> Mind {
    let mut mind = Mind { state, meter, ..Mind::default() };
    (0..60).for_each(|_| mind.sense(perception, &TUNING));
    mind
}

fn decided(state: State, meter: f32, perception: Perception) -> Mind {
    let mut mind = Mind { state, meter, ..Mind::default() };
    mind.decide(perception, &TUNING);
    mind
}

#[test]
fn the_meter_fills_faster_from_close_by() {
    for (distance, due) in [(100.0, 0.2), (25.0, 0.8)] {
        let Mind { meter, last_seen, .. } =
            after_a_second(Patrol, 0.0, Sight(HERE, distance));
        demand!(
            is_about(meter, due),
            "A second in view from {distance} pixels left the meter at \
             {meter:.2}, not {due}. The range is 100, `fill` 0.2 and \
             `fill_when_close` 0.8.",
            "Un segundo a la vista desde {distance} píxeles dejó el medidor \
             en {meter:.2}, no en {due}. El alcance es 100; `fill`, 0.2, y \
             `fill_when_close`, 0.8.",
        );
        demand!(
            last_seen == HERE,
            "The guard saw the player, and did not note where.",
            "El guardia vio al jugador y no se fijó dónde.",
        );
    }
}

#[test]
fn a_touch_leaves_no_doubt() {
    let mut mind = Mind::default();
    mind.sense(Touch(HERE), &TUNING);
    demand!(
        mind.meter == 1.0 && mind.last_seen == HERE,
        "The player bumped into a guard, who should be sure at once, and \
         know where. Its mind is {mind:?}.",
        "El jugador chocó con un guardia, que debería estar seguro al \
         instante y saber dónde. Su mente es {mind:?}.",
    );
}

#[test]
fn the_meter_drains_except_in_a_chase() {
    let meter = after_a_second(Suspicious, 0.9, Nothing).meter;
    demand!(
        is_about(meter, 0.5),
        "With a drain of 0.4, a second in hiding takes the meter from 0.9 \
         to 0.5. It went to {meter:.2}.",
        "Con `drain` en 0.4, un segundo escondido lleva el medidor de 0.9 a \
         0.5. Fue a {meter:.2}.",
    );
    demand!(
        after_a_second(Alert { unseen: 0 }, 1.0, Nothing).meter == 1.0,
        "A guard began to doubt in the middle of a chase.",
        "Un guardia empezó a dudar en plena persecución.",
    );
}

#[test]
fn the_meter_has_two_ends() {
    let low = after_a_second(Patrol, 0.0, Nothing).meter;
    let high = after_a_second(Suspicious, 0.9, Sight(HERE, 0.0)).meter;
    demand!(
        low == 0.0 && high == 1.0,
        "The meter ran from {low:.2} to {high:.2}. Below 0, a quiet minute \
         would buy the player a stroll in plain view.",
        "El medidor fue de {low:.2} a {high:.2}. Por debajo de 0, un minuto \
         de calma le regalaría al jugador un paseo a plena vista.",
    );
}

#[test]
fn each_arrow_leads_to_its_state() {
    for (from, meter, due) in [
        (Patrol, 0.07, Patrol),
        (Patrol, 0.2, Suspicious),
        (Patrol, 1.0, Suspicious),
        (Suspicious, 0.9, Suspicious),
        (Suspicious, 1.0, Alert { unseen: 0 }),
        (Suspicious, 0.0, Patrol),
    ] {
        let state = decided(from, meter, Nothing).state;
        demand!(
            state == due,
            "A guard in {from:?}, with its meter at {meter} and `doubt` at \
             0.1, went to {state:?}. One tick leads to {due:?}.",
            "Un guardia en {from:?}, con el medidor en {meter} y `doubt` en \
             0.1, pasó a {state:?}. Un tic lleva a {due:?}.",
        );
    }
}

#[test]
fn doubt_outlasts_its_threshold() {
    demand!(
        decided(Suspicious, 0.05, Nothing).state == Suspicious,
        "A guard went back to its round with something left on the meter. \
         With one threshold for both ways, it will dither at the edge of \
         its cone.",
        "Un guardia volvió a su ronda sin que el medidor se vaciara. Con un \
         mismo umbral de ida y de vuelta, titubeará en el borde de su cono.",
    );
}

#[test]
fn a_chase_ends_but_not_in_sight() {
    let chase = |unseen, perception| decided(Alert { unseen }, 1.0, perception);
    for sign in [Sight(HERE, 50.0), Touch(HERE)] {
        demand!(
            chase(10, sign).state == Alert { unseen: 0 },
            "A guard saw or touched the player again, and `decide` did not \
             start the chase's timer over.",
            "Un guardia volvió a ver o a tocar al jugador, y `decide` no \
             reinició la cuenta de la persecución.",
        );
    }
    let state = chase(9, Nothing).state;
    demand!(
        state == Alert { unseen: 10 },
        "After 9 ticks of a chase of 10 with no sign of the player, the \
         guard should count one more. It went to {state:?}.",
        "Tras 9 tics sin señales del jugador en una persecución de 10, el \
         guardia debería contar uno más. Pasó a {state:?}.",
    );
    let Mind { state, meter, .. } = chase(10, Nothing);
    demand!(
        state == Suspicious && meter == 0.5,
        "A chase that runs out leaves a guard Suspicious, with its meter at \
         `after_chase`. This one is {state:?}, at {meter}.",
        "Una persecución que se agota deja al guardia en Suspicious, con el \
         medidor en `after_chase`. Este quedó en {state:?}, con {meter}.",
    );
}
