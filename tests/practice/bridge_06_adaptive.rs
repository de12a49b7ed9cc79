use crate::demand;
use games_inside_out::bridge::{LEVELS, Ladder, Shift, Tuning};

/// The level after a story in which `o` is a bridge crossed and `x` a mistake.
fn after(level: usize, story: &str) -> usize {
    let tuning = Tuning {
        levels: vec![LEVELS[0].clone(); 5],
        streak_to_rise: 3,
        mistakes_to_drop: 2,
        ..Tuning::default()
    };
    let mut ladder = Ladder { level, ..Ladder::default() };
    for happening in story.chars() {
        let from = ladder.level;
        let told = match happening {
            'o' => ladder.crossed(&tuning),
            _ => ladder.slipped(&tuning),
        };
        let to = ladder.level;
        demand!(
            told == (from != to).then_some(Shift { from, to }),
            "The level went from {from} to {to}, and the child was told \
             {told:?}.",
            "El nivel pasó de {from} a {to}, y a la niña se le anunció \
             {told:?}.",
        );
    }
    ladder.level
}

fn holds(stories: &[(usize, &str, usize)]) {
    for &(from, story, due) in stories {
        let level = after(from, story);
        demand!(
            level == due,
            "A child on level {from} of 0 to 4 plays {story} (`o` is a \
             bridge crossed, `x` a mistake). With 3 to rise and 2 to drop \
             she belongs on level {due}, and she is on {level}.",
            "Una niña en el nivel {from}, de 0 a 4, juega {story} (`o` es un \
             puente cruzado; `x`, un error). Con 3 para subir y 2 para bajar \
             le toca el nivel {due}, y está en el {level}.",
        );
    }
}

#[test]
fn success_leads_up() {
    holds(&[(0, "oo", 0), (0, "ooo", 1), (0, "ooooo", 1), (0, "oooooo", 2)]);
}

#[test]
fn trouble_leads_down() {
    holds(&[(2, "x", 2), (2, "xx", 1), (2, "xxx", 1), (2, "xxxx", 0)]);
}

#[test]
fn a_mistake_spoils_one_bridge_and_the_streak() {
    holds(&[(1, "ooxooo", 1), (1, "xoooo", 2), (1, "xox", 1), (1, "xxooo", 0)]);
}

#[test]
fn the_ladder_has_two_ends() {
    holds(&[(3, "ooo", 4), (4, "oooooo", 4), (0, "xxxx", 0)]);
}
