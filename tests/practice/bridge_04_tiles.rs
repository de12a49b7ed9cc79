use crate::demand;
use games_inside_out::bridge::{Bridge, Puzzle, sums};

fn bridge(laid: &[usize]) -> Bridge {
    let puzzle = Puzzle { gap: 20, blocks: vec![5, 2, 2, 7] };
    Bridge { puzzle, laid: laid.to_vec() }
}

#[test]
fn the_pieces_are_in_the_order_of_laying() {
    let pieces = bridge(&[3, 0]).pieces();
    demand!(
        pieces == [7, 5],
        "The child laid the 7 and then the 5, and the bridge shows \
         {pieces:?}.",
        "La niña puso el 7 y luego el 5, y el puente muestra {pieces:?}.",
    );
}

#[test]
fn a_block_can_be_laid_once() {
    let mut built = bridge(&[1]);
    demand!(
        built.lay(2) && built.laid == [1, 2],
        "The tray has two 2s, and the second did not go on after the first.",
        "La bandeja tiene dos bloques de 2, y el segundo no quedó después \
         del primero.",
    );
    demand!(
        !built.lay(1) && built.laid == [1, 2],
        "One block went on the bridge twice.",
        "Un mismo bloque se puso dos veces en el puente.",
    );
    demand!(
        !built.lay(4) && built.laid == [1, 2],
        "A fifth block came out of a tray of four.",
        "Salió un quinto bloque de una bandeja de cuatro.",
    );
}

#[test]
fn any_piece_can_be_taken_back() {
    let mut built = bridge(&[3, 0, 1]);
    let (taken, laid) = (built.take_back(0), built.laid.clone());
    demand!(
        taken && laid == [0, 1],
        "With [3, 0, 1] laid, the child took back the first piece. The rest \
         should close up in order, as [0, 1], and they are {laid:?}.",
        "Con [3, 0, 1] en el puente, la niña quitó la primera pieza. Las \
         demás deberían juntarse en orden, como [0, 1], y quedaron \
         {laid:?}.",
    );
    demand!(
        !built.take_back(2) && built.laid == [0, 1],
        "The child took a third piece off a bridge of two.",
        "La niña quitó una tercera pieza de un puente de dos.",
    );
}

#[test]
fn every_answer_counts() {
    let mut ways = sums::ways(9, &[5, 2, 2, 7]);
    ways.iter_mut().for_each(|way| way.sort_unstable());
    ways.sort();
    demand!(
        ways == [&[0, 1, 2][..], &[1, 3], &[2, 3]],
        "From 5, 2, 2 and 7, a gap of 9 can be crossed with the places [0, \
         1, 2], [1, 3] and [2, 3]. You found {ways:?}.",
        "Con 5, 2, 2 y 7, un hueco de 9 se cruza con las posiciones [0, 1, \
         2], [1, 3] y [2, 3]. Encontraste {ways:?}.",
    );
}
