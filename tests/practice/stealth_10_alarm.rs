use crate::demand;
use crate::stage::{floor, sentry};
use games_inside_out::stealth::heist::alarm::{shout, summon};
use games_inside_out::stealth::heist::{Extras, Noise};
use games_inside_out::stealth::{State, area};
use macroquad::math::{Vec2, vec2};

const EXTRAS: Extras = Extras { shout_ticks: 10, ..Extras::HEIST };

/// The ticks, of the first 25, in which a guard shouts.
fn shouts(state: State) -> Vec<u32> {
    let mut witness = sentry(0.0, 0.0);
    witness.guard.mind.state = state;
    (0..25).filter(|_| shout(&mut witness, &EXTRAS).is_some()).collect()
}

#[test]
fn a_witness_shouts_and_draws_breath() {
    let ticks = shouts(State::Alert { unseen: 0 });
    demand!(
        ticks == [0, 10, 20],
        "A guard who has the player in sight, and needs 10 ticks of breath, \
         should shout in ticks 0, 10 and 20. It shouted in {ticks:?}.",
        "Un guardia que tiene al jugador a la vista y necesita 10 tics de \
         aliento debería gritar en los tics 0, 10 y 20. Gritó en {ticks:?}.",
    );
}

#[test]
fn only_a_witness_shouts() {
    for state in [State::Patrol, State::Suspicious, State::Alert { unseen: 1 }]
    {
        demand!(
            shouts(state).is_empty(),
            "A guard in {state:?} shouted with nobody in sight. The alarm \
             would go on after the player had got away.",
            "Un guardia en {state:?} gritó sin tener a nadie a la vista. La \
             alarma seguiría aunque el jugador ya hubiera escapado.",
        );
    }
}

#[test]
fn breath_comes_back_with_nobody_in_sight() {
    let mut guard = sentry(0.0, 0.0);
    guard.breath = 10;
    shout(&mut guard, &EXTRAS);
    let breath = guard.breath;
    demand!(
        breath == 9,
        "A guard shouted and then lost sight of the player. A tick later its \
         `breath` should be down from 10 to 9, and it is {breath}.",
        "Un guardia gritó y luego perdió de vista al jugador. Un tic \
         después, su `breath` debería haber bajado de 10 a 9, y está en \
         {breath}.",
    );
}

#[test]
fn those_who_hear_go_to_the_player() {
    let mut guards = [sentry(50.0, 0.0), sentry(0.0, 90.0), sentry(150.0, 0.0)];
    let (noise, seen) =
        (Noise { at: Vec2::ZERO, reach: 100.0 }, vec2(140.0, 9.0));
    summon(&mut guards, noise, seen, &floor(&[]), &EXTRAS);
    let [a, b, far] = guards.map(|it| it.errand.map(|errand| errand.place));
    demand!(
        a.is_some() && b.is_some(),
        "Two guards heard a shout, and one of them, or both, got no errand \
         from `send_to`.",
        "Dos guardias oyeron un grito, y uno de ellos, o los dos, se quedó \
         sin el encargo que da `send_to`.",
    );
    demand!(
        a == Some(seen) && b == a,
        "The others ran to the guard who shouted, or somewhere else, and \
         not to where the player was seen.",
        "Los demás corrieron hacia el guardia que gritó, o a otra parte, y \
         no adonde se vio al jugador.",
    );
    demand!(
        far.is_none(),
        "A guard out of earshot answered a shout.",
        "Un guardia acudió a un grito que no podía oír.",
    );
}

#[test]
fn a_wall_muffles_a_shout() {
    let mut guards = [sentry(90.0, 0.0)];
    let noise = Noise { at: Vec2::ZERO, reach: 100.0 };
    let level = floor(&[area(20, -50, 10, 100)]);
    summon(&mut guards, noise, Vec2::ZERO, &level, &EXTRAS);
    demand!(
        guards[0].errand.is_none(),
        "A guard answered a shout from far behind a wall. A shout is a \
         `Noise`, and walls muffle it like any other.",
        "Un guardia acudió a un grito desde lejos y tras una pared. Un grito \
         es un `Noise`, y las paredes lo amortiguan como a cualquier otro.",
    );
}
