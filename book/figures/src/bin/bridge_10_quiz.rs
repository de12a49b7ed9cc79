//! What a player who cannot add gets away with, and how to stop it.

use figures::*;
use games_inside_out::bridge::expedition::bots::Bot;
use games_inside_out::bridge::expedition::{
    Act, Crossing, Help, Quiz, Skill, Stage, Sum, words,
};
use games_inside_out::bridge::{
    self, Bridge, Feedback, Move, Phase, Puzzle, Round, Tuning,
};
use games_inside_out::shell::Dice;
use std::f32::consts::TAU;
use std::sync::LazyLock;

figures::chapter![booth, bot_moves, oracle, commit, scores, six_blocks];

const TERMS: [u32; 2] = [8, 7];
/// Only the 8 and the 7 fill the gap.
const TRAY: [u32; 5] = [9, 8, 2, 7, 3];
const BOTS: [Bot; 2] = [Bot::Guesser, Bot::Reader];
/// The length in the picture of one unit of a bridge.
const UNIT: f32 = 16.0;
const EDGE: f32 = 40.0;

fn sum() -> Sum {
    Sum::new(Skill::AddPastTen, &TERMS)
}

fn puzzle(blocks: &[u32]) -> Puzzle {
    Puzzle { gap: sum().gap(), blocks: blocks.to_vec() }
}

fn crossing(blocks: &[u32], help: Help) -> Crossing {
    Crossing::on(Bridge::new(puzzle(blocks)), sum(), help)
}

fn choose_bot(figure: &mut Figure) -> Bot {
    let names = [say("guesses", "adivina"), say("never adds", "nunca suma")];
    BOTS[figure.choice(say("The bot", "El bot"), &names, 1)]
}

/// Makes a move, and lets a block that overshot finish falling.
fn play(round: &mut Round, wanted: Move) {
    let tuning = Tuning { fall_ticks: 1, ..Tuning::default() };
    round.play(wanted);
    if let Phase::Falling { .. } = round.phase {
        round.wait(&tuning);
    }
}

fn has_overshot(round: &Round) -> bool {
    matches!(round.feedback, Feedback::Over { .. })
}

/// Two cliffs, the pieces between them, and the sign that gives the gap.
fn draw_bridge(figure: &mut Figure, top: f32, bridge: &Bridge, is_foggy: bool) {
    let far = EDGE + UNIT * bridge.puzzle.gap as f32;
    figure.cliff(vec2(0.0, top), vec2(EDGE, top + 40.0));
    let sign = Rect::new(6.0, top + 9.0, 28.0, 22.0);
    figure.block(sign, bridge.puzzle.gap.to_string(), YELLOW);
    if is_foggy {
        figure.fog_bank(vec2(100.0, top + 6.0), top + 40.0, 1.0);
    } else {
        figure.cliff(vec2(far, top), vec2(480.0, top + 40.0));
    }
    let unit = UNIT.min(430.0 / bridge.length().max(1) as f32);
    let mut x = EDGE;
    for piece in bridge.pieces() {
        let place = Rect::new(x, top, unit * piece as f32, 22.0);
        figure.block(place, piece.to_string(), BROWN);
        x = place.right();
    }
}

/// A classic round, with the block that overshot on its way down.
fn draw_round(figure: &mut Figure, top: f32, round: &Round) {
    draw_bridge(figure, top, &round.bridge, round.feedback != Feedback::Exact);
    if let Feedback::Over { block, .. } = round.feedback {
        let x = EDGE + UNIT * round.bridge.length() as f32;
        let place = Rect::new(x, top + 16.0, UNIT * block as f32, 22.0);
        figure.block(place, block.to_string(), RED.dashed());
    }
}

fn draw_lines(figure: &mut Figure, top: f32, lines: Vec<Phrase>, pen: Pen) {
    for (row, line) in lines.into_iter().enumerate() {
        let at = vec2(8.0, top + 16.0 * row as f32);
        figure.text(at, line, pen.small().left());
    }
}

/// The obvious quiz, with one wrong answer on either side of the right one.
fn naive_quiz(terms: &[u32]) -> Quiz {
    let answer: u32 = terms.iter().sum();
    Quiz { terms: terms.to_vec(), choices: [answer - 1, answer, answer + 1] }
}

const QUIZZES: usize = 12;

/// Real quizzes whose answers fall as they do in the long run: evenly.
fn typical_quizzes(sums: &[Sum]) -> Vec<Quiz> {
    let deal = |seed| -> Vec<Quiz> {
        let mut dice = Dice::new(seed);
        sums.iter().map(|sum| Quiz::new(sum.terms(), &mut dice)).collect()
    };
    let is_even = |quizzes: &Vec<Quiz>| {
        let score = |row| quizzes.iter().filter(|it| it.is_right(row)).count();
        score(0) == score(1) && score(1) == score(2)
    };
    (0..u64::MAX).map(deal).find(is_even).expect("some deal is even")
}

/// A habit beats the obvious quiz, and gets a third of a shuffled one.
fn booth(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 145.0);
    let row_at =
        |point: Vec2| ((point.y - 46.0) / 30.0).round().clamp(0.0, 2.0);
    let finger_on = |row: f32| vec2(20.0, 46.0 + 30.0 * row);
    let label =
        say("The button that she always taps", "El botón que toca siempre");
    let finger = figure
        .handle_by(label, finger_on(1.0), 30.0, |it| finger_on(row_at(it)));
    let habit = row_at(finger) as usize;
    let label = say("Move the answer about", "Cambiar de sitio la respuesta");
    let is_shuffled = figure.switch(label, false);

    figure.rect(Rect::new(40.0, finger.y - 14.0, 436.0, 28.0), BLUE.tinted());
    figure.arrow(
        finger - vec2(9.0, 0.0),
        finger + vec2(11.0, 0.0),
        BLUE.thick(),
    );
    let mut sums = Skill::AddPastTen.sums();
    Dice::new(1).shuffle(&mut sums);
    sums.truncate(QUIZZES);
    let quizzes = if is_shuffled {
        typical_quizzes(&sums)
    } else {
        sums.iter().map(|sum| naive_quiz(sum.terms())).collect()
    };
    let mut score = 0;
    for (column, quiz) in quizzes.iter().enumerate() {
        let terms = &quiz.terms;
        let x = 60.0 + 36.0 * column as f32;
        figure.text(
            vec2(x, 16.0),
            format!("{}+{}", terms[0], terms[1]),
            INK.small(),
        );
        for (row, number) in quiz.choices.into_iter().enumerate() {
            let at = vec2(x, finger_on(row as f32).y);
            let pen = if quiz.is_right(row) { GREEN } else { GREY };
            if quiz.is_right(row) {
                figure.circle(at, 12.0, GREEN);
            }
            figure.text(at, number.to_string(), pen.small());
        }
        figure.tick_or_cross(vec2(x, 133.0), quiz.is_right(habit));
        score += usize::from(quiz.is_right(habit));
    }
    figure.says(say!(
        "Without reading a single sum, [blue:that button] gets [green:{score} of {QUIZZES}].",
        "Sin leer ni una suma, [blue:ese botón] acierta [green:{score} de {QUIZZES}].",
    ));
}

/// Each state of a round that a bot plays, up to its first answer.
fn rounds_of(bot: Bot, seed: u64) -> Vec<Round> {
    let mut dice = Dice::new(seed);
    let mut round = Round::new(puzzle(&TRAY));
    let mut rounds = vec![round.clone()];
    while round.feedback != Feedback::Exact && !has_overshot(&round) {
        let wanted = bot.classic_move(&round, &mut dice);
        play(&mut round, wanted.expect("some block is safe"));
        rounds.push(round.clone());
    }
    rounds
}

const MOVES: usize = 4;

/// A game in which both bots take a piece back, and the guesser is unlucky.
static TELLING_SEED: LazyLock<u64> = LazyLock::new(|| {
    let is_telling = |&seed: &u64| {
        let [guesser, reader] = BOTS.map(|bot| rounds_of(bot, seed));
        guesser.len() == MOVES + 1
            && has_overshot(&guesser[MOVES])
            && reader.len() == MOVES + 1
    };
    (0..u64::MAX).find(is_telling).expect("some game goes so")
});

/// Comparing with the number in the message is enough never to overshoot.
fn bot_moves(figure: &mut Figure) {
    const EXCERPT: &str = "bots.rs#classic";
    figure.shows(0.0, 0.0, 480.0, 140.0);
    let bot = choose_bot(figure);
    let step = figure.steps(say("Moves", "Jugadas"), 3, MOVES);
    let round = &rounds_of(bot, *TELLING_SEED)[step];

    draw_lines(figure, 12.0, bridge::words::message(round), INK);
    draw_round(figure, 44.0, round);
    let wishes: Vec<_> = (0..40)
        .filter_map(|seed| bot.classic_move(round, &mut Dice::new(seed)))
        .collect();
    let mut safe = Vec::new();
    for (block, length) in TRAY.into_iter().enumerate() {
        let place = Rect::new(EDGE + 56.0 * block as f32, 102.0, 46.0, 28.0);
        if step < MOVES && wishes.contains(&Move::Pick(block)) {
            safe.push(length);
            figure.block(place, length.to_string(), BLUE.thick());
        } else if round.bridge.is_spare(block) {
            figure.block(place, length.to_string(), GREY.thin());
        } else {
            figure.rect(place, FAINT.dashed());
        }
    }

    if step == MOVES {
        return figure.says(if has_overshot(round) {
            say(
                "It tapped a block that was [red:too long]: a mistake.",
                "Tocó un bloque [red:demasiado largo]: un error.",
            )
        } else {
            say(
                "Across, with no mistake and no adding.",
                "Ha cruzado, sin errores y sin sumar.",
            )
        });
    }
    if wishes.contains(&Move::Undo) {
        figure.lights(EXCERPT, "Move::Undo", "");
        return figure.says(say(
            "The game says that this will not do, so it takes the piece back, for free.",
            "El juego dice que así no se puede, y el bot quita la pieza, gratis.",
        ));
    }
    let (code, longest) = match (bot, round.feedback) {
        (Bot::Reader, Feedback::Short(missing)) => {
            ("=> missing", Some(missing))
        }
        (Bot::Reader, _) => ("puzzle.gap", Some(round.bridge.puzzle.gap)),
        _ => ("u32::MAX", None),
    };
    figure.lights(
        EXCERPT,
        code,
        longest.map(|it| it.to_string()).unwrap_or_default(),
    );
    figure.lights(EXCERPT, "any(&safe", format!("{safe:?}"));
    figure.says(match longest {
        Some(longest) => say!(
            "It reads {longest} on the screen, and will tap [blue:a block that is no longer than that].",
            "Lee {longest} en la pantalla, y tocará [blue:un bloque que no pase de ahí].",
        ),
        None => say(
            "It reads no number, and will tap [blue:any block in the tray].",
            "No lee ningún número, y tocará [blue:cualquier bloque de la bandeja].",
        ),
    });
}

/// Every two places in a tray of so many blocks.
fn pairs(blocks: usize) -> Vec<[usize; 2]> {
    (0..blocks).flat_map(|a| (0..a).map(move |b| [b, a])).collect()
}

/// The places of a tray's blocks, set round a circle.
fn ring(center: Vec2, blocks: usize) -> Vec<Vec2> {
    let place = |block: usize| {
        let angle = TAU * block as f32 / blocks as f32;
        center + vec2(libm::sinf(angle), -libm::cosf(angle)) * 68.0
    };
    (0..blocks).map(place).collect()
}

fn draw_ring(figure: &mut Figure, places: &[Vec2], blocks: &[u32]) {
    for (at, length) in places.iter().zip(blocks) {
        let place = Rect::new(at.x - 15.0, at.y - 12.0, 30.0, 24.0);
        figure.block(place, length.to_string(), BROWN);
    }
}

/// Either kindness alone finds the answer, and asking costs nothing.
fn oracle(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 165.0);
    let label = say("Lay, read and take back", "Poner, leer y quitar");
    let tried = figure.buttons(label, &numerals(&TRAY), &[0, 2], 5);
    let has_amount =
        figure.switch(say("The missing amount", "Lo que falta"), true);
    let has_hint =
        figure.switch(say("The dead-end hint", "La pista del callejón"), true);

    let mut open = pairs(TRAY.len());
    let all = open.len();
    for (row, &block) in tried.iter().enumerate() {
        let mut round = Round::new(puzzle(&TRAY));
        play(&mut round, Move::Pick(block));
        let mut told = Vec::new();
        if has_amount && let Feedback::Short(missing) = round.feedback {
            let is_offered = TRAY.contains(&missing);
            let is_named = |pair: &[usize; 2]| {
                pair.contains(&block)
                    && pair.iter().any(|&it| TRAY[it] == missing)
            };
            open.retain(|pair| {
                if is_offered { is_named(pair) } else { !pair.contains(&block) }
            });
            told.push(
                figure.words(bridge::words::describe(
                    round.feedback,
                    &round.bridge,
                )),
            );
        }
        if has_hint {
            let is_dead_end = round.bridge.is_dead_end();
            open.retain(|pair| pair.contains(&block) != is_dead_end);
            if is_dead_end {
                told.push(
                    figure.words(say("It won't do.", "Así no se puede.")),
                );
            }
        }
        if told.is_empty() {
            told.push("…".to_owned());
        }
        let y = 10.0 + 30.0 * row as f32;
        figure.block(
            Rect::new(215.0, y, 30.0, 24.0),
            TRAY[block].to_string(),
            BROWN,
        );
        figure.text(vec2(255.0, y + 12.0), told.join(" "), INK.left());
    }
    let places = ring(vec2(100.0, 88.0), TRAY.len());
    for pair in pairs(TRAY.len()) {
        let pen = if open.contains(&pair) {
            BLUE.thick()
        } else {
            FAINT.thin().dashed()
        };
        figure.line(places[pair[0]], places[pair[1]], pen);
    }
    draw_ring(figure, &places, &TRAY);

    figure.says(match open.len() {
        1 => say(
            "[blue:One pair] is left. You have the answer, with no adding and no mistake.",
            "Queda [blue:una pareja]. Tienes la respuesta, sin sumar y sin un error.",
        ),
        left => say!(
            "For someone who cannot add, [blue:{left} of the {all} pairs] could still be the answer.",
            "Para quien no sabe sumar, siguen siendo posibles [blue:{left} de las {all} parejas].",
        ),
    });
}

/// The same taps get an answer at once from one game, and from the other only
/// after Cross.
fn commit(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let mut options = numerals(&TRAY);
    options.push(say("Cross", "Cruzar"));
    let presses = figure.buttons(say("Tap", "Toca"), &options, &[1], 12);
    let mut round = Round::new(puzzle(&TRAY));
    let mut crossing = crossing(&TRAY, Help::None);
    for press in presses {
        if press == TRAY.len() {
            crossing.play(Act::Check);
        } else {
            crossing.play(Act::Build(Move::Pick(press)));
            let piece = round.bridge.laid.iter().position(|&it| it == press);
            play(&mut round, piece.map_or(Move::Pick(press), Move::Remove));
        }
        while let Stage::Shaking(_) = crossing.stage {
            crossing.wait();
        }
    }

    let is_foggy = crossing.showing() == Help::None;
    figure.text(vec2(472.0, 12.0), say("classic", "clásico"), PINK.right());
    draw_lines(figure, 12.0, bridge::words::message(&round), PINK);
    draw_round(figure, 44.0, &round);
    figure.line(vec2(0.0, 100.0), vec2(480.0, 100.0), FAINT);
    figure.text(vec2(472.0, 116.0), say("mended", "arreglado"), TEAL.right());
    draw_lines(figure, 116.0, words::message(&crossing), TEAL);
    draw_bridge(figure, 148.0, &crossing.bridge, is_foggy);

    let Some(verdict) = crossing.verdict else {
        figure.lights("words.rs#message", "None =>", "");
        return figure.says(say(
            "[pink:The classic game] judges every tap. [teal:The mended one] says the same whatever is laid.",
            "[pink:El juego clásico] juzga cada toque. [teal:El arreglado] dice lo mismo pongas lo que pongas.",
        ));
    };
    figure.lights("words.rs#message", "Some(_) =>", "");
    let mistakes = crossing.mistakes;
    figure.says(if verdict == Feedback::Exact {
        say!(
            "You have answered, and [teal:the mended game] agrees. Mistakes: {mistakes}.",
            "Has respondido, y [teal:el juego arreglado] te da la razón. Errores: {mistakes}.",
        )
    } else {
        say!(
            "You have answered, so [teal:the mended game] tells all, with no fog. Mistakes: {mistakes}.",
            "Has respondido, así que [teal:el juego arreglado] lo cuenta todo, sin niebla. Errores: {mistakes}.",
        )
    });
}

fn wins_mended(bot: Bot, help: Help, seed: u64) -> bool {
    let mut dice = Dice::new(seed);
    let mut crossing = crossing(&TRAY, help);
    while crossing.verdict.is_none() {
        let act = bot.act(&crossing, &mut dice).expect("the tray has blocks");
        crossing.play(act);
    }
    crossing.mistakes == 0
}

/// The mend makes reading worthless, until the far cliff can be seen.
fn scores(figure: &mut Figure) {
    const TRIES: u64 = 30;
    figure.shows(0.0, 0.0, 480.0, 110.0);
    let bot = choose_bot(figure);
    let label =
        say("Fog on the mended bridge", "Niebla en el puente arreglado");
    let help = if figure.switch(label, true) { Help::None } else { Help::Full };
    let wins_classic = |seed| !rounds_of(bot, seed).iter().any(has_overshot);
    let classic: Vec<_> = (0..TRIES).map(wins_classic).collect();
    let mended: Vec<_> =
        (0..TRIES).map(|seed| wins_mended(bot, help, seed)).collect();

    let rows = [
        (classic, say("classic", "clásico"), PINK, 14.0),
        (mended, say("mended", "arreglado"), TEAL, 68.0),
    ];
    let [classic, mended] = rows.map(|(wins, name, pen, top)| {
        figure.text(vec2(8.0, top), name, pen.left());
        for (index, &is_won) in wins.iter().enumerate() {
            let at = vec2(15.0 + 15.5 * index as f32, top + 23.0);
            figure.tick_or_cross(at, is_won);
        }
        wins.iter().filter(|&&is_won| is_won).count()
    });
    figure.says(say!(
        "In {TRIES} tries at one puzzle, it gets [pink:{classic} on the classic bridge] and [teal:{mended} on the mended one].",
        "En {TRIES} intentos con un problema, acierta [pink:{classic} en el puente clásico] y [teal:{mended} en el arreglado].",
    ));
    if help == Help::Full {
        figure.says(if bot == Bot::Reader {
            say(
                "It sees when the blocks reach the cliff.",
                "Ve cuándo los bloques llegan a la orilla.",
            )
        } else {
            say("It never looks at the cliff.", "Nunca mira la orilla.")
        });
    }
}

/// A prediction: the odds of a bluff go by pairs, and not by blocks.
fn six_blocks(figure: &mut Figure) {
    const BLOCKS: [u32; 6] = [9, 8, 2, 7, 3, 9];
    figure.shows(0.0, 0.0, 480.0, 175.0);
    let label = say("It is right one time in", "Acierta una vez de cada");
    let guess = figure.slider(label, 3.0, 2.0..=36.0, 1.0) as usize;
    let is_answered = figure.is_answered();
    let fits = |pair: &[usize; 2]| {
        let mut crossing = crossing(&BLOCKS, Help::None);
        for &block in pair {
            crossing.play(Act::Build(Move::Pick(block)));
        }
        crossing.play(Act::Check).is_some()
    };
    let pairs = pairs(BLOCKS.len());
    let odds = pairs.len() / pairs.iter().filter(|pair| fits(pair)).count();

    let places = ring(vec2(110.0, 88.0), BLOCKS.len());
    if is_answered {
        for pair in &pairs {
            let pen = if fits(pair) { GREEN.wide(4.0) } else { GREY };
            figure.line(places[pair[0]], places[pair[1]], pen);
        }
    }
    draw_ring(figure, &places, &BLOCKS);
    for index in 0..guess {
        let cell = vec2((index % 9) as f32, (index / 9) as f32);
        figure.tick_or_cross(vec2(250.0, 48.0) + cell * 25.0, index == 0);
    }
    if !is_answered {
        return figure.says(say!(
            "We put a sixth block in the mended tray, and still only one pair fits. How often is a bot right? You say [green:one time] in {guess}.",
            "Añadimos un sexto bloque al juego arreglado, y sigue encajando una sola pareja. ¿Con qué frecuencia acierta un bot? Dices que [green:una vez] de cada {guess}.",
        ));
    }
    figure.marks(guess == odds);
    figure.says(if guess == odds {
        say("Right.", "Correcto.")
    } else if guess <= BLOCKS.len() {
        say("No: it has to choose two blocks, and get both right.", "No: tiene que elegir dos bloques, y acertar los dos.")
    } else if guess >= 2 * odds {
        say("No: 8 then 7 is the same bridge as 7 then 8.", "No: 8 y luego 7 es el mismo puente que 7 y luego 8.")
    } else {
        say("No: five blocks made ten pairs, and the sixth pairs with each of the five.", "No: cinco bloques daban diez parejas, y el sexto forma una con cada uno de los cinco.")
    });
    figure.says(say!(
        "There are {odds} pairs, and [green:one] fits.",
        "Hay {odds} parejas, y encaja [green:una].",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn once_the_answer_moves_no_button_is_worth_a_habit() {
        let mut trial = Trial::of(booth);
        trial.says("12 of 12").sets("Move the answer about", 1.0);
        for y in [46.0, 76.0, 106.0] {
            trial.drags("The button that she always taps", vec2(20.0, y));
            trial.says("4 of 12");
        }
    }

    #[test]
    fn the_reader_crosses_where_the_guesser_overshoots() {
        let mut trial = Trial::of(bot_moves);
        for bot in BOTS {
            let rounds = rounds_of(bot, *TELLING_SEED);
            assert_eq!(rounds[MOVES - 1].bridge.pieces(), [7]);
        }
        trial.lights("=> missing").sets("Moves", 1.0).lights("Move::Undo");
        trial.sets("Moves", 4.0).says("no mistake");
        trial.sets("The bot", 0.0).says("too long");
    }

    #[test]
    fn either_kindness_is_enough_and_silence_tells_nothing() {
        let mut trial = Trial::of(oracle);
        trial
            .says("3 of the 10")
            .presses("Lay, read and take back", &[0, 2, 4]);
        trial.sets("The missing amount", 0.0).says("One pair");
        trial.sets("The dead-end hint", 0.0).says("10 of the 10");
        trial.sets("The missing amount", 1.0).says("One pair");
    }

    #[test]
    fn only_what_is_committed_to_can_be_a_mistake() {
        let mut trial = Trial::of(commit);
        trial.lights("None =>").presses("Tap", &[1, 5]).says("Mistakes: 1");
        trial.presses("Tap", &[1, 0, 0, 3, 5]).says("agrees. Mistakes: 0");
    }

    #[test]
    fn with_no_fog_the_reader_wins_the_mended_bridge_too() {
        let mut trial = Trial::of(scores);
        trial.says("30 on the classic");
        let wins =
            (0..30).filter(|&seed| wins_mended(Bot::Reader, Help::None, seed));
        assert!(wins.count() <= 6);
        trial.sets("Fog on the mended bridge", 0.0).says("30 on the mended");
        trial.says("reach the cliff").sets("The bot", 0.0).says("never looks");
    }

    #[test]
    fn only_one_in_fifteen_is_right() {
        let mut trial = Trial::of(six_blocks);
        let is_right = |odds: &u8| {
            trial.sets("It is right one time in", f32::from(*odds)).is_right()
        };
        let right: Vec<_> = (2..=36).filter(is_right).collect();
        assert_eq!(right, [15]);
    }
}
