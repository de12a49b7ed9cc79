use crate::demand;
use games_inside_out::bridge::{
    Aids, Feedback, Game, Level, Phase, Shift, Tuning,
};
use games_inside_out::shell::Dice;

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

fn cross(mut game: Game) -> Game {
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
    demand!(
        game.round.bridge.puzzle.gap == 12,
        "The child went up a level, and was given a puzzle of the old one.",
        "La niña subió de nivel y recibió un problema del anterior.",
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
    game.round.feedback = Feedback::Exact;
    demand!(
        game.aids() == Aids { clear: true, ..RULER },
        "The bridge fits, so the fog should lift, and nothing else change.",
        "El puente encaja, así que la niebla debería levantarse sin que \
         cambie nada más.",
    );
}
