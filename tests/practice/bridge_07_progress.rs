use crate::demand;
use games_inside_out::bridge::{
    Aids, Game, Level, Move, Phase, Shift, Tuning, sums,
};
use games_inside_out::shell::Dice;
use std::collections::BTreeSet;

const NO_AID: Aids = Aids { ruler: false, sum: false, clear: false };
const RULER: Aids = Aids { ruler: true, ..NO_AID };

/// One clean bridge leads from gaps of 5 to gaps of 12.
fn game(bridges: u32) -> Game {
    let level =
        |gap, aids| Level { gaps: gap..=gap, blocks: 4, largest: 7, aids };
    let levels = vec![level(5, RULER), level(12, NO_AID)];
    let tuning =
        Tuning { levels, bridges, streak_to_rise: 1, ..Tuning::default() };
    Game::new(tuning, 0, Dice::new(1))
}

/// Lays an answer, so that the explorer sets off.
fn build(game: &mut Game) {
    let puzzle = &game.round.bridge.puzzle;
    for block in sums::ways(puzzle.gap, &puzzle.blocks).remove(0) {
        game.tick(Some(Move::Pick(block)));
    }
}

fn cross(mut game: Game) -> Game {
    build(&mut game);
    game.round.phase = Phase::Crossing { ticks: game.tuning.walk_ticks };
    game.tick(None);
    game
}

#[test]
fn the_next_bridge_is_of_the_new_level() {
    let game = cross(game(3));
    demand!(
        game.crossed == 1 && game.round.phase == Phase::Building,
        "The explorer got across, and the bridge was not counted or no new \
         one came.",
        "El explorador cruzó, y el puente no se contó o no llegó otro \
         nuevo.",
    );
    demand!(
        game.news == Some(Shift { from: 0, to: 1 }) && game.highest == 1,
        "The child has earned the next level, and `news` or `highest` does \
         not show it.",
        "La niña se ganó el siguiente nivel, y `news` o `highest` no lo \
         reflejan.",
    );
    let gap = game.round.bridge.puzzle.gap;
    demand!(
        gap == 12,
        "The child went up to a level whose gaps, in this game's `tuning`, \
         are all 12. She was given a gap of {gap}.",
        "La niña subió a un nivel cuyos huecos, en el `tuning` de esta \
         partida, miden todos 12. Recibió un hueco de {gap}.",
    );
}

#[test]
fn the_dice_roll_on() {
    let (mut game, mut trays) = (game(9), BTreeSet::new());
    for _ in 0..5 {
        game = cross(game);
        trays.insert(game.round.bridge.puzzle.blocks.clone());
    }
    demand!(
        trays.len() > 1,
        "The child was given the same puzzle five times running, as if the \
         game's dice never moved.",
        "La niña recibió el mismo problema cinco veces seguidas, como si los \
         dados de la partida no avanzaran.",
    );
}

#[test]
fn the_highest_level_is_not_forgotten() {
    let mut game = game(9);
    (game.highest, game.ladder.slips) = (1, 2);
    demand!(
        cross(game).highest == 1,
        "The child played on level 1 and then went down, and the results \
         forget that she was ever there.",
        "La niña jugó en el nivel 1 y luego bajó, y los resultados olvidan \
         que llegó hasta allí.",
    );
}

#[test]
fn the_last_bridge_stays() {
    let game = cross(game(1));
    demand!(
        game.round.phase == Phase::Across && game.highest == 0,
        "After the last bridge another began, or the results claim a level \
         that the child never played.",
        "Después del último puente empezó otro, o los resultados mencionan \
         un nivel que la niña no llegó a jugar.",
    );
}

#[test]
fn the_aids_follow_the_ladder_at_once() {
    let mut game = game(3);
    for (level, due) in [(1, NO_AID), (0, RULER)] {
        game.ladder.level = level;
        let aids = game.aids();
        demand!(
            aids == due,
            "The ladder is on level {level}, whose help is {due:?}. The \
             child sees {aids:?}.",
            "La escalera está en el nivel {level}, cuyas ayudas son \
             {due:?}. La niña ve {aids:?}.",
        );
    }
    build(&mut game);
    demand!(
        game.aids() == Aids { clear: true, ..RULER },
        "The bridge fits, so the fog should lift, and nothing else change.",
        "El puente encaja, así que la niebla debería levantarse sin que \
         cambie nada más.",
    );
    let won = cross(self::game(1));
    demand!(
        won.round.phase != Phase::Across || won.aids().clear,
        "The explorer got across the last bridge, and the fog came down on \
         it again.",
        "El explorador cruzó el último puente, y la niebla volvió a \
         cubrirlo.",
    );
}
