use crate::demand;
use games_inside_out::bridge::sums::can_make;
use games_inside_out::bridge::{Bridge, Feedback, Puzzle};

fn bridge(laid: &[usize]) -> Bridge {
    let puzzle = Puzzle { gap: 8, blocks: vec![5, 3, 4, 7] };
    Bridge { puzzle, laid: laid.to_vec() }
}

#[test]
fn feedback_has_the_childs_own_numbers() {
    for (laid, due) in [
        (&[][..], Feedback::Empty),
        (&[0], Feedback::Short(3)),
        (&[0, 1], Feedback::Exact),
        (&[0, 2], Feedback::Over { block: 4, by: 1 }),
    ] {
        let (told, pieces) = (bridge(laid).judge(), bridge(laid).pieces());
        demand!(
            told == due,
            "With {pieces:?} across a gap of 8, the child should hear \
             {due:?}, and heard {told:?}.",
            "Con {pieces:?} sobre un hueco de 8, a la niña hay que decirle \
             {due:?}, y se le dijo {told:?}.",
        );
    }
}

#[test]
fn a_total_may_skip_blocks() {
    for total in [0, 5, 7, 9, 12] {
        demand!(
            can_make(total, &[5, 3, 4]),
            "{total} can be made from some of 5, 3 and 4, and the game \
             would tell the child to give up.",
            "Con los bloques 5, 3 y 4 se puede sumar {total}, pero el juego \
             le diría a la niña que se rinda.",
        );
    }
}

#[test]
fn a_block_counts_once() {
    for total in [1, 6, 10, 13] {
        demand!(
            !can_make(total, &[5, 3, 4]),
            "The game thinks that 5, 3 and 4 can make {total}. Is a block \
             being used more than once, or in part?",
            "El juego cree que con 5, 3 y 4 se puede sumar {total}. ¿Se \
             está usando un bloque más de una vez, o a medias?",
        );
    }
}

#[test]
fn a_dead_end_is_noticed() {
    for laid in [&[][..], &[0], &[0, 1]] {
        let (is_stuck, pieces) =
            (bridge(laid).is_dead_end(), bridge(laid).pieces());
        demand!(
            !is_stuck,
            "With {pieces:?} across a gap of 8, and a 5 and a 3 to be had, \
             the child was told to take a piece off.",
            "Con {pieces:?} sobre un hueco de 8, y habiendo un 5 y un 3, se \
             le dijo a la niña que quitara una pieza.",
        );
    }
    demand!(
        bridge(&[2]).is_dead_end(),
        "The child has laid the only 4, and needs another. Nothing tells \
         her that she is stuck.",
        "La niña puso el único 4 y necesita otro. Nada le avisa de que así \
         no puede seguir.",
    );
    demand!(
        bridge(&[0, 3]).is_dead_end(),
        "A bridge is too long already, so the child has to take something \
         back, and `is_dead_end` says that she need not.",
        "Un puente ya es demasiado largo, así que la niña tiene que quitar \
         algo, pero `is_dead_end` dice que no hace falta.",
    );
}
