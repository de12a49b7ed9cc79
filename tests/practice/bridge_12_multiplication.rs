use crate::demand;
use games_inside_out::bridge::expedition::planks::{MOST, pick, puzzle};
use games_inside_out::bridge::{Bridge, Puzzle};
use games_inside_out::shell::Dice;

fn after(taps: &[usize]) -> Vec<u32> {
    let mut bridge = Bridge::new(Puzzle { gap: 28, blocks: vec![3, 5, 6, 7] });
    taps.iter().for_each(|&block| pick(&mut bridge, block));
    bridge.pieces()
}

#[test]
fn only_one_plank_goes_into_the_gap() {
    let mut dice = Dice::new(1);
    for (count, plank) in [(4, 6), (7, 8), (6, 10), (3, 2)].repeat(20) {
        let Puzzle { gap, blocks } = puzzle(count, plank, &mut dice);
        demand!(
            gap == count * plank && blocks.contains(&plank),
            "{count} × {plank} cannot be built: the gap is {gap}, and the \
             tray has {blocks:?}.",
            "{count} × {plank} no se puede construir: el hueco mide {gap} y \
             la bandeja tiene {blocks:?}.",
        );
        demand!(
            blocks.len() == 4
                && blocks.is_sorted_by(|a, b| a < b)
                && blocks.iter().all(|it| (2..=11).contains(it)),
            "The tray should have four different planks from 2 to 11, \
             shortest first. It has {blocks:?}.",
            "La bandeja debería tener cuatro tablones distintos de 2 a 11, \
             del más corto al más largo. Tiene {blocks:?}.",
        );
        for other in blocks {
            demand!(
                other == plank || !gap.is_multiple_of(other),
                "The puzzle asks {count} × {plank}, but planks of {other} \
                 also make {gap}. The game would credit the wrong table.",
                "El problema pide {count} × {plank}, pero con tablones de \
                 {other} también se llega a {gap}. El juego daría por \
                 sabida la tabla equivocada.",
            );
        }
    }
}

#[test]
fn the_same_plank_makes_one_more() {
    let (three, many) = (after(&[1, 1, 1]), after(&[1; 30]).len());
    demand!(
        three == [5, 5, 5],
        "Three taps on the 5 laid {three:?}.",
        "Tres toques en el 5 pusieron {three:?}.",
    );
    demand!(
        many == MOST,
        "Thirty taps laid {many} planks, and the most is {MOST}.",
        "Treinta toques pusieron {many} tablones, y el máximo es {MOST}.",
    );
}

#[test]
fn another_plank_replaces_them_all() {
    let pieces = after(&[1, 1, 1, 3]);
    demand!(
        pieces == [7, 7, 7],
        "With three 5s laid, the child tried the 7. She should see three \
         7s, and sees {pieces:?}.",
        "Con tres tablones de 5 puestos, la niña probó el 7. Debería ver \
         tres de 7, y ve {pieces:?}.",
    );
    let pieces = after(&[[1; MOST].as_slice(), &[3]].concat());
    demand!(
        pieces == [7; MOST],
        "With a full span of 5s, the child tried the 7. She should see \
         {MOST} planks of 7, and sees {pieces:?}.",
        "Con el máximo de {MOST} tablones de 5, la niña probó el 7. Debería \
         ver otros tantos de 7, y ve {pieces:?}.",
    );
}
