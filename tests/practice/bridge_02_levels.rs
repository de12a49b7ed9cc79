use crate::demand;
use games_inside_out::bridge::{LEVELS, Level, Puzzle, sums};
use games_inside_out::shell::Dice;
use std::collections::{BTreeMap, BTreeSet};

fn level() -> Level {
    Level { gaps: 6..=12, blocks: 5, largest: 8, aids: LEVELS[0].aids }
}

fn puzzles() -> Vec<Puzzle> {
    let mut dice = Dice::new(1);
    (0..500).map(|_| Puzzle::from_answer(&level(), &mut dice)).collect()
}

#[test]
fn every_order_is_as_likely() {
    let (mut dice, mut orders) = (Dice::new(1), BTreeMap::new());
    dice.shuffle::<u32>(&mut []);
    for _ in 0..30_000 {
        let mut tray = [1, 2, 3];
        dice.shuffle(&mut tray);
        *orders.entry(tray).or_insert(0) += 1;
    }
    demand!(
        orders.len() == 6 && orders.values().all(|n| (4700..5300).contains(n)),
        "Three blocks have six orders, and each should come up about 5000 \
         times in 30000 trays. They came up like this: {orders:?}.",
        "Tres bloques tienen seis órdenes, y cada uno debería salir unas \
         5000 veces en 30000 bandejas. Salieron así: {orders:?}.",
    );
}

#[test]
fn every_puzzle_has_an_answer() {
    for Puzzle { gap, blocks } in puzzles() {
        demand!(
            blocks.len() == 5 && blocks.iter().all(|it| (1..=8).contains(it)),
            "The level asks for five blocks from 1 to 8, and the tray has \
             {blocks:?}.",
            "El nivel pide cinco bloques de 1 a 8, y la bandeja tiene \
             {blocks:?}.",
        );
        let ways = sums::ways(gap, &blocks);
        demand!(
            ways.iter().any(|way| (2..=3).contains(&way.len())),
            "No two or three of {blocks:?} make {gap}. A child would think \
             that it was her fault.",
            "No hay dos ni tres de {blocks:?} que sumen {gap}. Una niña \
             pensaría que la culpa es suya.",
        );
    }
}

#[test]
fn an_answer_has_two_blocks_or_three() {
    let puzzles = puzzles();
    for count in [2, 3] {
        let takes_that_many = |it: &Puzzle| {
            sums::ways(it.gap, &it.blocks).iter().all(|way| way.len() == count)
        };
        demand!(
            puzzles.iter().any(takes_that_many),
            "Of 500 puzzles, none needs exactly {count} blocks. A child \
             would know how many to lay before she looked.",
            "De 500 problemas, ninguno pide exactamente {count} bloques. \
             Una niña sabría cuántos poner antes de mirar.",
        );
    }
}

#[test]
fn any_block_may_come_up() {
    let seen: BTreeSet<_> =
        puzzles().into_iter().flat_map(|it| it.blocks).collect();
    demand!(
        (1..=8).all(|length| seen.contains(&length)),
        "The level has blocks from 1 to 8, and in 500 trays the child only \
         ever sees {seen:?}.",
        "El nivel tiene bloques de 1 a 8, y en 500 bandejas la niña solo \
         llega a ver {seen:?}.",
    );
}

#[test]
fn the_answer_is_hidden() {
    let is_given = |it: &&Puzzle| {
        (2..=3).any(|n| it.blocks.iter().take(n).sum::<u32>() == it.gap)
    };
    let given = puzzles().iter().filter(is_given).count();
    demand!(
        given < 250,
        "In {given} puzzles of 500, tapping the blocks from the left wins. \
         A child will find that out before she learns to add.",
        "En {given} problemas de 500 se gana tocando los bloques desde la \
         izquierda. Una niña lo descubrirá antes de aprender a sumar.",
    );
}

#[test]
fn a_puzzle_must_suit_its_level() {
    let suits =
        |gap| Puzzle { gap, blocks: vec![1, 2, 3, 4, 8] }.suits(&level());
    for (gap, due) in [(5, false), (6, true), (12, true), (13, false)] {
        demand!(
            suits(gap) == due,
            "The level's gaps are from 6 to 12, and the tray has 1, 2, 3, 4 \
             and 8. For a gap of {gap}, `suits` should say {due}.",
            "Los huecos del nivel van de 6 a 12, y la bandeja tiene 1, 2, 3, \
             4 y 8. Para un hueco de {gap}, `suits` debería responder {due}.",
        );
    }
    demand!(
        !suits(8),
        "A gap of 8 with an 8 in the tray was accepted. It takes no adding \
         at all.",
        "Se aceptó un hueco de 8 con un 8 en la bandeja. No hace falta \
         sumar nada.",
    );
}
