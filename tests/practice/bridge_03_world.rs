use crate::demand;
use crate::stage::is_about;
use games_inside_out::bridge::view::Motion;
use games_inside_out::bridge::{Aids, Puzzle, Round};

const CLEAR: Aids = Aids { ruler: false, sum: false, clear: true };
const FOGGY: Aids = Aids { clear: false, ..CLEAR };

/// What becomes of fog of some thickness, after some ticks with these aids.
fn fog_after(thickness: f32, aids: Aids, ticks: u32) -> f32 {
    let round = Round::new(Puzzle { gap: 14, blocks: vec![5, 9, 3] });
    let mut motion = Motion::new(&round.bridge);
    motion.fog = thickness;
    for _ in 0..ticks {
        motion.tick(&round, aids, None);
    }
    motion.fog
}

#[test]
fn solid_fog_stays_while_there_is_something_to_hide() {
    let fog = fog_after(1.0, FOGGY, 60);
    demand!(
        fog == 1.0,
        "The child thought for a second, and the fog went from 1 to {fog}. \
         It should have stayed as it was.",
        "La niña pensó un segundo, y la niebla pasó de 1 a {fog}. Debía \
         quedarse como estaba.",
    );
}

#[test]
fn it_lifts_slowly_and_steadily() {
    let first = fog_after(1.0, CLEAR, 1);
    demand!(
        0.0 < first && first < 1.0,
        "A tick after the view cleared, solid fog was at {first}. It should \
         thin a little at a time.",
        "Un tic después de despejarse la vista, la niebla opaca estaba en \
         {first}. Debe aclararse poco a poco.",
    );
    let lift = 1.0 - first;
    let last = fog_after(lift, CLEAR, 1);
    demand!(
        is_about(last, 0.0),
        "Solid fog lost {lift:.2} in a tick, but fog of {lift:.2} went to \
         {last:.2}. It should lose the same amount however thick it is.",
        "La niebla opaca perdió {lift:.2} en un tic, pero una de {lift:.2} \
         quedó en {last:.2}. Debe perder lo mismo, sea cual sea su densidad.",
    );
}

#[test]
fn it_lifts_until_there_is_none() {
    let fog = fog_after(1.0, CLEAR, 3600);
    demand!(
        fog == 0.0,
        "After a minute of clear weather, the fog was at {fog}. It should \
         stop at 0, which is no fog at all.",
        "Tras un minuto de cielo despejado, la niebla estaba en {fog}. Debe \
         detenerse en 0, que es no tener niebla.",
    );
}

#[test]
fn a_new_puzzle_is_hidden_from_its_first_tick() {
    for thickness in [0.0, 0.5] {
        let fog = fog_after(thickness, FOGGY, 1);
        demand!(
            fog == 1.0,
            "A new puzzle began under fog of {fog}. The child saw the far \
             cliff through it, and had no need to add.",
            "Empezó un problema nuevo con la niebla en {fog}. La niña vio la \
             otra orilla a través de ella, y no necesitó sumar.",
        );
    }
}
