use crate::demand;
use games_inside_out::bridge::expedition::{
    Help, Outcome, Practice, Skill, Sum, addition,
};
use games_inside_out::bridge::{Puzzle, sums};
use games_inside_out::shell::Dice;
use std::collections::BTreeSet;

const SKILL: Skill = Skill::AddPastTen;

fn sum(index: usize) -> Sum {
    SKILL.sums()[index]
}

/// All that may be asked after some bridges: which sum, and its mistakes.
fn next(skill: Skill, story: &[(usize, u32)]) -> BTreeSet<Sum> {
    let (mut practice, mut dice) = (Practice::default(), Dice::new(1));
    for &(index, mistakes) in story {
        practice.record(Outcome {
            sum: sum(index),
            help: Help::None,
            mistakes,
        });
    }
    (0..400).map(|_| practice.choose(skill, &mut dice)).collect()
}

#[test]
fn a_missed_sum_comes_back_later() {
    let (missed, asked) = (sum(0), next(SKILL, &[(0, 1), (1, 0)]));
    demand!(
        !asked.contains(&missed),
        "{missed} came back while its answer was still fresh in the child's \
         mind.",
        "{missed} volvió cuando la niña aún tenía fresca la respuesta.",
    );
    demand!(
        !asked.contains(&sum(1)) && asked.len() + 2 == SKILL.sums().len(),
        "With nothing due, any sum may come, but for the last one and the \
         one that is owed. Yours repeats itself, or leaves some out.",
        "Sin nada vencido puede salir cualquier cuenta, menos la última y \
         la que se debe. La tuya se repite, o deja algunas fuera.",
    );
    demand!(
        next(SKILL, &[(0, 1), (1, 0), (2, 0)]) == [missed].into(),
        "Two bridges after the child missed {missed}, it did not come back.",
        "Dos puentes después de que la niña fallara {missed}, esa cuenta no \
         volvió.",
    );
}

#[test]
fn debts_wait_their_turn() {
    let story = [(0, 1), (1, 1), (2, 0), (3, 0), (0, 1)];
    // Sum 0 is owed first, but being half paid it is due later than sum 1.
    let mut late = vec![(0, 1), (0, 0), (1, 1)];
    late.extend((2..10).map(|index| (index, 0)));
    demand!(
        next(SKILL, &story[..4]) == [sum(0)].into()
            && next(SKILL, &late) == [sum(1)].into(),
        "Two sums are due, and the one that has been due longer did not go \
         first.",
        "Hay dos cuentas vencidas, y no salió primero la que lleva más \
         tiempo vencida.",
    );
    demand!(
        !next(SKILL, &story).contains(&sum(1)),
        "The child got two of her hardest sums in a row, with no rest \
         between.",
        "A la niña le tocaron seguidas dos de sus cuentas más difíciles, \
         sin descanso.",
    );
    demand!(
        !next(Skill::Halves, &story[..4]).contains(&sum(0)),
        "An addition turned up in the middle of fractions.",
        "Apareció una suma de enteros en medio de las fracciones.",
    );
}

#[test]
fn a_child_who_owes_every_sum_is_still_asked_one() {
    let all = SKILL.sums();
    let story: Vec<_> = (0..all.len()).chain([0]).map(|it| (it, 1)).collect();
    demand!(
        next(SKILL, &story).iter().all(|sum| all.contains(sum)),
        "The child has missed every sum of a skill, and was given one of \
         another.",
        "La niña falló todas las cuentas de una habilidad, y recibió una de \
         otra.",
    );
}

#[test]
fn a_tray_asks_one_sum() {
    let (mut dice, mut firsts) = (Dice::new(1), BTreeSet::new());
    for _ in 0..50 {
        let Puzzle { gap, blocks } =
            addition::puzzle(&[8, 7], SKILL.lengths(), &mut dice);
        demand!(
            gap == 15
                && (4..=5).contains(&blocks.len())
                && blocks.contains(&8)
                && blocks.contains(&7),
            "8 + 7 needs a gap of 15, and those two among four or five \
             blocks. The child got {gap} and {blocks:?}.",
            "8 + 7 necesita un hueco de 15 y esos dos entre cuatro o cinco \
             bloques. La niña recibió {gap} y {blocks:?}.",
        );
        demand!(
            sums::ways(gap, &blocks).len() == 1,
            "With {blocks:?} the child can make 15 without ever adding 8 \
             and 7.",
            "Con {blocks:?} la niña puede llegar a 15 sin sumar nunca 8 y \
             7.",
        );
        firsts.insert(blocks[0]);
    }
    demand!(
        firsts.len() > 2,
        "The tray always starts with a part of the answer.",
        "La bandeja siempre empieza por una parte de la respuesta.",
    );
}
