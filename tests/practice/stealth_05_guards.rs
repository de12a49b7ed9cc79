use crate::demand;
use crate::stage::is_about;
use games_inside_out::stealth::angle::{difference, turn_towards};
use games_inside_out::stealth::{Intent, Patrol, Pose, Tuning};
use macroquad::math::{Vec2, vec2};

const ROUTE: [Vec2; 3] = [vec2(0., 0.), vec2(100., 0.), vec2(100., 50.)];
const TUNING: Tuning = Tuning {
    patrol_speed: 50.0,
    pause_ticks: 5,
    pause_turn: 2.0,
    arrival: 3.0,
    ..Tuning::CLASSIC
};

/// How far a guard turns, in degrees, when it may turn 5.
fn turned(from: f32, to: f32) -> f32 {
    let [from, to, most] = [from, to, 5.0].map(f32::to_radians);
    difference(from, turn_towards(from, to, most)).to_degrees()
}

fn bound_for(next: usize, pause: u32) -> Patrol {
    Patrol { route: ROUTE.to_vec(), next, pause }
}

fn at(x: f32, y: f32) -> Pose {
    Pose { pos: vec2(x, y), facing: 0.0 }
}

#[test]
fn a_guard_turns_a_little_at_a_time() {
    for (to, due) in [(120.0, 35.0), (-60.0, 25.0), (32.0, 32.0)] {
        let facing = 30.0 + turned(30.0, to);
        demand!(
            is_about(facing, due),
            "A guard who faces 30°, and may turn 5° a tick, turned towards \
             {to}°. It should now face {due}°, and it faces {facing:.0}°.",
            "Un guardia que mira a 30° y puede girar 5° por tic giró hacia \
             {to}°. Ahora debería mirar a {due}°, y mira a {facing:.0}°.",
        );
    }
}

#[test]
fn a_guard_turns_the_short_way() {
    demand!(
        is_about(turned(170.0, -170.0), 5.0),
        "From 170° to −170° is a glance, and the guard set off the long way \
         round.",
        "De 170° a −170° hay solo 20°, y el guardia se fue por el lado \
         largo.",
    );
}

#[test]
fn a_guard_walks_to_its_waypoint() {
    let intent = bound_for(1, 0).intent(at(40.0, 0.0), &TUNING);
    demand!(
        intent == Intent::Go(ROUTE[1], 50.0),
        "Halfway to (100, 0), with a patrol speed of 50, the guard chose \
         {intent:?}.",
        "A medio camino de (100, 0), con una velocidad de patrulla de 50, \
         el guardia eligió {intent:?}.",
    );
}

#[test]
fn a_guard_arrives_and_goes_round_again() {
    for (next, due) in [(1, 2), (2, 0)] {
        let mut patrol = bound_for(next, 0);
        let intent = patrol.intent(at(99.0, ROUTE[next].y), &TUNING);
        demand!(
            intent == Intent::Stand && patrol.pause == 5,
            "A pixel from its waypoint, the guard should stand and start a \
             pause of 5 ticks. It chose {intent:?}, with {patrol:?}.",
            "A un píxel de su punto de ruta, el guardia debería detenerse y \
             empezar una pausa de 5 tics. Eligió {intent:?}, con \
             {patrol:?}.",
        );
        let now = patrol.next;
        demand!(
            now == due,
            "On a round of three waypoints, after number {next} comes \
             {due}. The guard is bound for {now}.",
            "En una ronda de tres puntos, después del número {next} viene \
             el {due}. El guardia va hacia el {now}.",
        );
    }
}

#[test]
fn a_pause_lasts_as_long_as_it_says() {
    let mut patrol = bound_for(2, 5);
    let intents = (0..99).map(|_| patrol.intent(at(100.0, 0.0), &TUNING));
    let ticks = intents.take_while(|&it| it == Intent::Turn(2.0)).count();
    demand!(
        ticks == 5,
        "In a pause of 5 ticks, the guard looked round at the rate of \
         `pause_turn` for {ticks}.",
        "En una pausa de 5 tics, el guardia miró a su alrededor al ritmo de \
         `pause_turn` durante {ticks}.",
    );
}

#[test]
fn a_guard_with_one_waypoint_looks_round_too() {
    let mut patrol = Patrol { route: vec![ROUTE[0]], next: 0, pause: 5 };
    let intent = patrol.intent(at(0.0, 0.0), &TUNING);
    demand!(
        intent == Intent::Turn(2.0),
        "A guard with a single waypoint is always on it. In the middle of a \
         pause it should look round, not arrive again, and it chose \
         {intent:?}.",
        "Un guardia con un solo punto de ruta siempre está en él. En plena \
         pausa debería mirar a su alrededor, no llegar otra vez, y eligió \
         {intent:?}.",
    );
}
