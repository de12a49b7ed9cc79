use crate::demand;
use games_inside_out::bridge::expedition::subtraction::{split, taken};
use games_inside_out::bridge::{Bridge, Puzzle};
use games_inside_out::shell::Dice;
use std::collections::BTreeSet;

#[test]
fn the_pieces_make_up_the_length() {
    let mut dice = Dice::new(1);
    for (length, count) in [(9, 3), (3, 3), (5, 1), (14, 2)].repeat(50) {
        let pieces = split(length, count, &mut dice);
        demand!(
            pieces.len() == count && pieces.iter().sum::<u32>() == length,
            "A length of {length} in {count} came out as {pieces:?}. The \
             sum on the screen would be false.",
            "Una longitud de {length} partida en {count} dio {pieces:?}. La \
             cuenta de la pantalla sería falsa.",
        );
        demand!(
            !pieces.contains(&0),
            "The bridge {pieces:?} has an invisible piece.",
            "El puente {pieces:?} tiene una pieza invisible.",
        );
    }
}

#[test]
fn any_cut_may_come_up() {
    let mut dice = Dice::new(1);
    let cuts: BTreeSet<_> = (0..500).map(|_| split(5, 3, &mut dice)).collect();
    demand!(
        cuts.len() >= 6,
        "A 5 can be cut in three in six ways, and the child only ever sees \
         {cuts:?}.",
        "Un 5 se puede partir en tres de seis maneras, y la niña solo llega \
         a ver {cuts:?}.",
    );
}

#[test]
fn what_is_off_the_bridge_is_taken() {
    let puzzle = Puzzle { gap: 7, blocks: vec![4, 2, 3, 2, 6] };
    let off = taken(&Bridge { puzzle, laid: vec![0, 2, 3] });
    demand!(
        off == [2, 6],
        "From 4, 2, 3, 2 and 6 the child took off one 2 and the 6. The game \
         says that she took {off:?}.",
        "De 4, 2, 3, 2 y 6, la niña quitó un 2 y el 6. El juego dice que \
         quitó {off:?}.",
    );
}
