//! All that the game says. It is for a child of seven: short, kind and exact.

use super::{Bridge, Feedback, Game, Round, Shift, Tuning};
use crate::basics::{Phrase, say};
use crate::say;

const INSTRUCTION: Phrase = say(
    "Tap blocks to fill the gap.",
    "Toca los bloques para cubrir el hueco.",
);

/// Added when the spare blocks cannot finish the bridge.
pub const DEAD_END: Phrase = say(
    "The blocks that are left won't do. Take a piece off the bridge.",
    "Con los bloques que quedan no se puede. Quita una pieza.",
);

// #region describe
/// Feedback in words, with the child's own numbers in them.
pub fn describe(feedback: Feedback, bridge: &Bridge) -> Phrase {
    let length = bridge.length();
    let gap = bridge.puzzle.gap;
    match feedback {
        Feedback::Empty => INSTRUCTION,
        Feedback::Short(1) => say("Too short by 1.", "Falta 1."),
        Feedback::Short(by) => say!("Too short by {by}.", "Faltan {by}."),
        Feedback::Over { block, by } => {
            let sum = sum_of(&[length, block]);
            let verb = if by == 1 { "Sobra" } else { "Sobran" };
            say!(
                "Too long by {by}, because {sum} and the gap is {gap}.",
                "{verb} {by}, porque {sum} y el hueco mide {gap}.",
            )
        }
        Feedback::Exact => {
            let sum = sum_of(&bridge.pieces());
            say!("It fits! {sum}", "¡Justo! {sum}")
        }
    }
}
// #endregion

// #region message
/// What came of the last move, and the hint if the bridge is at a dead end.
pub fn message(round: &Round) -> Vec<Phrase> {
    let mut lines = vec![describe(round.feedback, &round.bridge)];
    if round.bridge.is_dead_end() {
        lines.push(DEAD_END);
    }
    lines
}
// #endregion

// #region sum-of
/// Such as `3 + 4 = 7`. Fewer than two numbers make no sum, only a total.
pub fn sum_of(numbers: &[u32]) -> String {
    let total: u32 = numbers.iter().sum();
    let terms: Vec<String> = numbers.iter().map(u32::to_string).collect();
    match numbers.len() {
        0 | 1 => total.to_string(),
        _ => format!("{} = {total}", terms.join(" + ")),
    }
}
// #endregion

// #region news
/// A change of level, told as the aid that goes or comes back.
pub fn news(Shift { from, to }: Shift, tuning: &Tuning) -> Phrase {
    let had = tuning.levels[from].aids;
    let has = tuning.levels[to].aids;
    let changes = [
        (had.ruler, has.ruler, RULER),
        (had.sum, has.sum, SUM),
        (had.clear, has.clear, CLEAR),
    ];
    let opening = if to > from { UP } else { DOWN };
    changes.into_iter().fold(
        opening,
        |text, (had, has, [goes, returns])| match (had, has) {
            (true, false) => text.join(" ", &goes),
            (false, true) => text.join(" ", &returns),
            _ => text,
        },
    )
}

const UP: Phrase = say("Level up!", "¡Subes de nivel!");
const DOWN: Phrase = say("Here is some help.", "Aquí tienes una ayuda.");
// #endregion

const RULER: [Phrase; 2] = [
    say("Now try without the ruler.", "Ahora, sin la regla."),
    say("The ruler is back.", "Vuelve la regla."),
];
const SUM: [Phrase; 2] = [
    say("Now you do the adding.", "Ahora sumas tú."),
    say("The sum is back.", "Vuelve la suma."),
];
const CLEAR: [Phrase; 2] = [
    say("Now fog hides the far side.", "Ahora la niebla tapa el otro lado."),
    say("The fog has gone.", "Se va la niebla."),
];

// #region results
/// The end screen's three figures: bridges, mistakes and the highest level.
pub fn results(game: &Game) -> [Phrase; 3] {
    let bridges = game.crossed;
    let mistakes = game.mistakes;
    let level = game.highest + 1;
    [
        match bridges {
            1 => say("1 bridge", "1 puente"),
            _ => say!("{bridges} bridges", "{bridges} puentes"),
        },
        match mistakes {
            1 => say("1 mistake", "1 error"),
            _ => say!("{mistakes} mistakes", "{mistakes} errores"),
        },
        say!("Highest level: {level}", "Nivel más alto: {level}"),
    ]
}
// #endregion

// #region farewell
/// A last word, on what the mistakes were good for.
pub fn farewell(mistakes: u32) -> Phrase {
    match mistakes {
        0 => say(
            "Not one block fell. You worked it all out!",
            "No se cayó ni un bloque. ¡Lo calculaste todo!",
        ),
        1 => say(
            "The block that fell helped you find one that fits.",
            "El bloque que se cayó te ayudó a encontrar uno que encaja.",
        ),
        _ => say(
            "Each block that fell helped you find one that fits.",
            "Cada bloque que se cayó te ayudó a encontrar uno que encaja.",
        ),
    }
}
// #endregion
