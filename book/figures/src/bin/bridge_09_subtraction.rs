//! Cutting a bridge into pieces, the mirror of adding, and when to check.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/bridge_09_subtraction.rs"]
mod program;

use figures::*;
use games_inside_out::bridge::expedition::subtraction::{split, too_long};
use games_inside_out::bridge::expedition::{Act, Crossing, Help, Skill, Stage};
use games_inside_out::bridge::expedition::{Sum, Topic, words};
use games_inside_out::bridge::handles::places;
use games_inside_out::bridge::layout::{DECK, EDGE};
use games_inside_out::bridge::words::describe;
use games_inside_out::bridge::{Bridge, Feedback, Move, Puzzle, sums};
use games_inside_out::shell::Dice;
use program::is_decided;

figures::chapter![cuts, lucky_taps, mirror, old_words, checks, decided, tally];

// The sum is 13 − 5.
const WHOLE: u32 = 13;
const PART: u32 = 5;
const GAP: u32 = WHOLE - PART;
const PIECES: [u32; 4] = [4, 5, 1, 3];
/// The button that follows those of the pieces.
const CHECK: usize = PIECES.len();

fn all_laid(gap: u32, blocks: &[u32]) -> Bridge {
    let puzzle = Puzzle { gap, blocks: blocks.to_vec() };
    Bridge { puzzle, laid: (0..blocks.len()).collect() }
}

/// The bridge of 13, with all but this length taken off.
fn cut_to(length: u32) -> Bridge {
    Bridge { laid: vec![0], ..all_laid(GAP, &[length, WHOLE - length]) }
}

fn crossing_on(bridge: Bridge) -> Crossing {
    let whole = bridge.length();
    let sum = Sum::new(Skill::TakePastTen, &[whole, whole - bridge.puzzle.gap]);
    Crossing::on(bridge, sum, Help::Full)
}

fn wait_out_shake(crossing: &mut Crossing) {
    while let Stage::Shaking(_) = crossing.stage {
        crossing.wait();
    }
}

fn scene(figure: &mut Figure, bridge: &Bridge) {
    figure.land(bridge.puzzle.gap, SCALE);
    figure.bridge(bridge, SCALE);
}

/// A stalk from such a handle to the height of what it moves.
fn stalk(figure: &mut Figure, length: u32, y: f32, to: f32, pen: Pen) {
    let x = SCALE.x(length as f32);
    figure.line(vec2(x, y), vec2(x, to), pen);
    figure.dot(vec2(x, y), pen);
}

/// The obvious way, which is wrong: each piece is about the right size.
fn naive_split(length: u32, pieces: usize, dice: &mut Dice) -> Vec<u32> {
    let longest = 2 * length / pieces as u32 - 1;
    (0..pieces).map(|_| dice.roll(1..=longest)).collect()
}

/// Pieces that are rolled seldom add up, and pieces that are cut always do.
fn cuts(figure: &mut Figure) {
    figure.shows(-20.0, 0.0, 480.0, 126.0);
    let deal = figure.steps(say("Deal", "Sorteo"), 0, 19) as u64;
    let count =
        figure.slider(say("Pieces", "Piezas"), 3.0, 2.0..=4.0, 1.0) as usize;
    let rolled = all_laid(GAP, &naive_split(GAP, count, &mut Dice::new(deal)));
    let cut = all_laid(GAP, &split(GAP, count, &mut Dice::new(deal)));
    let ends: Vec<_> = (0..=count).map(|piece| cut.start_of(piece)).collect();

    for x in [EDGE, SCALE.x(GAP as f32)] {
        figure.line(vec2(x, 4.0), vec2(x, 92.0), YELLOW.dashed());
    }
    figure.text(
        vec2(EDGE - 10.0, 29.0),
        say("rolled", "sorteadas"),
        PINK.right(),
    );
    figure.text(vec2(EDGE - 10.0, 75.0), say("cut", "cortadas"), TEAL.right());
    figure.pieces(&rolled, 18.0, PINK);
    figure.pieces(&cut, 64.0, TEAL);
    for place in 0..=GAP {
        let at = vec2(SCALE.x(place as f32), 108.0);
        if ends.contains(&place) {
            figure.line(at - vec2(0.0, 22.0), at - vec2(0.0, 10.0), TEAL);
            figure.circle(at, 10.0, TEAL.tinted());
        }
        figure.text(at, place.to_string(), GREY.small());
    }
    for (bridge, y) in [(&rolled, 29.0), (&cut, 75.0)] {
        let fits = bridge.judge() == Feedback::Exact;
        figure.tick_or_cross(vec2(440.0, y), fits);
    }

    figure.lights("#split", "cuts.sort_unstable", format!("{ends:?}"));
    figure.lights("#split", "cuts.windows", format!("{:?}", cut.pieces()));
    let [rolled, cut] = [rolled.length(), cut.length()];
    figure.says(say!(
        "For [yellow:a gap of {GAP}], the [pink:rolled] pieces make {rolled}, and the [teal:cut] ones make {cut}.",
        "Para [yellow:un hueco de {GAP}], las piezas [pink:sorteadas] suman {rolled}, y las [teal:cortadas], {cut}.",
    ));
}

/// Where the gap is cut decides how many answers there are to hit by luck.
fn lucky_taps(figure: &mut Figure) {
    const GRIP: f32 = 18.0;
    figure.shows(0.0, 0.0, 480.0, 156.0);
    let first = figure.length_handle(
        say("First cut", "Primer corte"),
        2,
        GRIP,
        1..=GAP - 2,
    );
    let second = figure.length_handle(
        say("Second cut", "Segundo corte"),
        5,
        GRIP,
        first + 1..=GAP - 1,
    );
    let blocks = [first, second - first, GAP - second, PART];
    let bridge = all_laid(GAP, &blocks);
    let answers = sums::ways(PART, &blocks);

    figure.pieces(&bridge, 38.0, BROWN);
    for cut in [first, second] {
        stalk(figure, cut, GRIP, 60.0, INK);
    }
    for (row, answer) in answers.iter().enumerate() {
        let y = 74.0 + 27.0 * row as f32;
        figure.text(
            vec2(EDGE - 10.0, y + 11.0),
            format!("− {PART}"),
            PINK.right(),
        );
        for (block, place) in places(&bridge, SCALE).into_iter().enumerate() {
            if answer.contains(&block) {
                figure.block(
                    Rect { y, ..place },
                    blocks[block].to_string(),
                    PINK,
                );
            } else {
                figure.rect(Rect { y, ..place }, FAINT);
            }
        }
    }

    let count = answers.len();
    let kept = too_long(WHOLE, PART, &mut Dice::new(1));
    let fewest = sums::ways(PART, &kept.puzzle.blocks).len();
    figure.lights("#too-long", "let answers", count.to_string());
    figure.says(match count {
        1 => say!(
            "There is only [pink:one way] to take off {PART}.",
            "Solo hay [pink:una manera] de quitar {PART}."
        ),
        _ => say!(
            "There are [pink:{count} ways] to take off {PART}.",
            "Hay [pink:{count} maneras] de quitar {PART}."
        ),
    });
    figure.says(if count > fewest {
        say(
            "The game would prefer a deal with fewer.",
            "El juego preferiría un sorteo con menos.",
        )
    } else {
        say(
            "This is the kind of deal that the game keeps.",
            "El juego se queda con sorteos como este.",
        )
    });
}

/// Whether a move that leaves this length counts against her.
fn is_mistake(topic: Topic, length: u32) -> bool {
    let bridge = cut_to(length);
    match topic {
        Topic::Subtraction => length != GAP && is_decided(WHOLE, &bridge),
        _ => matches!(bridge.judge(), Feedback::Over { .. }),
    }
}

/// Every length, marked as a mistake, as the goal, or as on the way to it.
fn zones(figure: &mut Figure, topic: Topic, y: f32) {
    let onward =
        vec2(if topic == Topic::Subtraction { -7.0 } else { 7.0 }, 0.0);
    for length in 1..=WHOLE {
        let at = vec2(SCALE.x(length as f32), y);
        if length == GAP {
            figure.tick(at, GREEN.thick());
        } else if is_mistake(topic, length) {
            figure.cross(at, RED);
        } else {
            figure.arrow(at - onward, at + onward, BLUE);
        }
    }
}

/// Any length but the gap is a mistake in one topic, and progress in the other.
fn mirror(figure: &mut Figure) {
    const GRIP: f32 = DECK + 36.0;
    figure.shows(-20.0, 154.0, 480.0, 140.0);
    let length =
        figure.length_handle(say("Length", "Longitud"), 6, GRIP, 1..=WHOLE);
    let bridge = cut_to(length);
    scene(figure, &bridge);
    stalk(figure, length, GRIP, DECK, INK);
    let x = SCALE.x(length as f32);
    figure.between(vec2(x - 12.0, 236.0), vec2(x + 12.0, 288.0), INK);

    let rows = [
        (Topic::Addition, say("Adding", "Al sumar"), 249.0),
        (Topic::Subtraction, say("Taking away", "Al restar"), 275.0),
    ];
    for (topic, name, y) in rows {
        figure.text(vec2(EDGE, y), name.clone(), GREY.right());
        zones(figure, topic, y);
        let [headline, _] = words::explain(topic, &bridge);
        let [name, headline] = [name, headline].map(|it| figure.words(it));
        figure.says(match (length == GAP, is_mistake(topic, length)) {
            (true, _) => say!(
                "{name}: [green:“{headline}”]",
                "{name}: [green:«{headline}»]"
            ),
            (_, true) => say!(
                "{name}, it is a mistake: [red:“{headline}”]",
                "{name}, es un error: [red:«{headline}»]"
            ),
            (_, false) => say!(
                "{name}, it is on the way: [blue:“{headline}”]",
                "{name}, va por buen camino: [blue:«{headline}»]"
            ),
        });
    }
    let (adding, taking) = match bridge.judge() {
        Feedback::Exact => return figure.lights("#headline", "It fits!", ""),
        Feedback::Over { .. } => ("Too long by", "Still too long"),
        _ => ("Too short by", "You took off"),
    };
    figure.lights("#headline", adding, "Addition");
    figure.lights("#headline", taking, "Subtraction");
}

/// The old words count the last piece twice, and miss the real mistake.
fn old_words(figure: &mut Figure) {
    figure.shows(44.0, 154.0, 480.0, 100.0);
    let mut crossing = crossing_on(all_laid(GAP, &PIECES));
    let label = say("Take off or put back", "Quita o vuelve a poner");
    for block in figure.buttons(label, &numerals(&PIECES), &[], 16) {
        crossing.play(Act::Build(Move::Pick(block)));
    }
    let bridge = &crossing.bridge;
    let feedback = bridge.judge();
    scene(figure, bridge);
    let working = words::working(Topic::Subtraction, bridge);
    let working = say!("what she did: {working}", "lo que hizo: {working}");
    figure.text(vec2(EDGE, 241.0), working, TEAL.left());

    let told = figure.words(describe(feedback, bridge));
    if let Feedback::Over { block, .. } = feedback {
        let phantom = SCALE.piece(bridge.length(), block);
        figure.rect(phantom, RED.dashed());
        figure.text(phantom.center(), block.to_string(), RED);
    }
    figure.says(match feedback {
        Feedback::Over { block, .. } => {
            say!(
                "[red:“{told}”] She is scolded, and [red:the last {block}] is counted twice.",
                "[red:«{told}»] La regañan, y [red:el último {block}] se cuenta dos veces.",
            )
        }
        Feedback::Exact => say!(
            "[green:“{told}”] True, but [teal:she was not adding].",
            "[green:«{told}»] Es cierto, pero [teal:ella no estaba sumando].",
        ),
        _ => say!(
            "[blue:“{told}”] Now she has really gone wrong, and the game is serene.",
            "[blue:«{told}»] Ahora sí se ha equivocado, y el juego ni se inmuta.",
        ),
    });
}

/// Building costs nothing, and a wrong answer costs one mistake however often
/// it is checked.
fn checks(figure: &mut Figure) {
    figure.shows(20.0, 154.0, 480.0, 108.0);
    let mut buttons = numerals(&PIECES);
    buttons.push(say("Check", "Comprobar"));
    let presses =
        figure.buttons(say("Tap", "Toca"), &buttons, &[0, 3, CHECK, CHECK], 20);
    let mut crossing = crossing_on(all_laid(GAP, &PIECES));
    let mut could_check = false;
    for &button in &presses {
        could_check = crossing.can_check();
        crossing.play(if button == CHECK {
            Act::Check
        } else {
            Act::Build(Move::Pick(button))
        });
        wait_out_shake(&mut crossing);
    }
    let has_passed = crossing.verdict == Some(Feedback::Exact);
    figure.land(GAP, SCALE);
    figure.pieces(
        &crossing.bridge,
        DECK,
        if has_passed { GREEN } else { BROWN },
    );
    let mistakes = crossing.mistakes;
    figure.text(
        vec2(EDGE, 245.0),
        say!("Mistakes: {mistakes}", "Errores: {mistakes}"),
        RED.left(),
    );
    let (state, pen) = match crossing.can_check() {
        true => (say("can be checked", "se puede comprobar"), BLUE),
        false => (say("nothing to check", "nada que comprobar"), GREY.dashed()),
    };
    figure.block(Rect::new(332.0, 233.0, 160.0, 24.0), state, pen);

    let laid = crossing.bridge.laid.len();
    figure.lights(
        "#can-check",
        "Topic::Subtraction",
        format!("{laid} == {}", PIECES.len()),
    );
    figure.lights(
        "#can-check",
        "!is_untouched &&",
        crossing.can_check().to_string(),
    );
    let [headline, working] =
        words::explain(Topic::Subtraction, &crossing.bridge)
            .map(|it| figure.words(it));
    figure.says(match crossing.verdict {
        Some(Feedback::Exact) => say!(
            "[green:“{headline} {working}”] The explorer sets off.",
            "[green:«{headline} {working}»] El explorador echa a andar.",
        ),
        Some(_) if could_check => say!(
            "[red:“{headline}”] She gave it as her answer, so it is a mistake. The pieces stay.",
            "[red:«{headline}»] Lo dio como respuesta, así que es un error. Las piezas se quedan.",
        ),
        Some(_) => say(
            "That answer had been checked already, so [red:the count] stays as it was.",
            "Esa respuesta ya estaba comprobada, así que [red:el contador] no cambia.",
        ),
        None if crossing.can_check() => say(
            "The pieces have changed, and nothing is judged until she [blue:checks].",
            "Las piezas han cambiado, y no se juzga nada hasta que [blue:compruebe].",
        ),
        None => say(
            "With every piece on the bridge, there is no answer to check.",
            "Con todas las piezas puestas, no hay respuesta que comprobar.",
        ),
    });
}

/// The same short bridge is a mistake or a repair, by where it came from.
fn decided(figure: &mut Figure) {
    const ABOVE: f32 = 18.0;
    const BELOW: f32 = 108.0;
    figure.shows(0.0, 0.0, 480.0, 154.0);
    let before =
        figure.length_handle(say("Before", "Antes"), 4, ABOVE, 1..=WHOLE);
    let after =
        figure.length_handle(say("After", "Después"), 7, BELOW, 1..=WHOLE);
    let bridge = cut_to(after);
    let far = SCALE.x(GAP as f32);
    figure.line(vec2(far, 4.0), vec2(far, 128.0), YELLOW.dashed());
    figure.text(vec2(EDGE - 8.0, 47.0), say("before", "antes"), GREY.right());
    figure.text(vec2(EDGE - 8.0, 79.0), say("after", "después"), BROWN.right());
    figure.text(
        vec2(EDGE + 8.0, 138.0),
        say("verdict", "veredicto"),
        GREY.right(),
    );
    figure.pieces(&cut_to(before), 36.0, GREY);
    figure.pieces(&bridge, 68.0, BROWN);
    stalk(figure, before, ABOVE, 36.0, GREY);
    stalk(figure, after, BELOW, 90.0, BROWN);
    for length in 1..=WHOLE {
        let at = vec2(SCALE.x(length as f32), 138.0);
        match (is_decided(before, &cut_to(length)), length == GAP) {
            (false, _) => figure.dot(at, FAINT),
            (true, true) => figure.tick(at, GREEN.thick()),
            (true, false) => figure.cross(at, RED),
        }
    }

    let is_checked = is_decided(before, &bridge);
    let note = format!(
        "{after} == {GAP} || {after} < {} → {is_checked}",
        GAP.min(before)
    );
    figure.lights("#is-decided", "length == gap", note);
    figure.says(match (is_checked, bridge.judge()) {
        (true, Feedback::Exact) => say!(
            "At {after} it fits [yellow:the gap], so it is [green:checked].",
            "Con {after} encaja en [yellow:el hueco], así que [green:se comprueba].",
        ),
        (true, _) => say!(
            "From {before} to {after} is a cut that leaves it too short: [red:a mistake].",
            "Al recortarlo de {before} a {after}, se queda corto: [red:un error].",
        ),
        (false, Feedback::Over { .. }) => say!(
            "At {after} it is longer than [yellow:the gap], so there is nothing to judge yet.",
            "Con {after} es más largo que [yellow:el hueco], así que aún no hay nada que juzgar.",
        ),
        (false, _) => say!(
            "At {after} it is too short, but no shorter than it was. That is no new mistake.",
            "Con {after} se queda corto, pero no más que antes. No es un error nuevo.",
        ),
    });
}

/// The crossing at first, and after each of six moves on a bridge of 15.
fn six_moves() -> Vec<Crossing> {
    let mut crossing = crossing_on(all_laid(9, &[4, 3, 2, 6]));
    let mut history = vec![crossing.clone()];
    for block in [0, 1, 2, 2, 1, 2] {
        let before = crossing.bridge.length();
        crossing.play(Act::Build(Move::Pick(block)));
        if is_decided(before, &crossing.bridge) {
            crossing.play(Act::Check);
        }
        wait_out_shake(&mut crossing);
        history.push(crossing.clone());
    }
    history
}

/// A prediction: each cut too deep counts, and no repair does.
fn tally(figure: &mut Figure) {
    const GRIP: f32 = 222.0;
    figure.shows(0.0, 0.0, 480.0, 244.0);
    let grip = |count: u32| vec2(180.0 + 48.0 * count as f32, GRIP);
    let count_at =
        |at: Vec2| (((at.x - grip(0).x) / 48.0).round() as u32).min(5);
    let label = say("Your answer", "Tu respuesta");
    let marker =
        figure.handle_by(label, grip(0), 48.0, |at| grip(count_at(at)));
    let guess = count_at(marker);
    let is_answered = figure.is_answered();
    let history = six_moves();

    figure.pieces(&history[0].bridge, 20.0, BROWN);
    for (row, pair) in history.windows(2).enumerate() {
        let y = 45.0 + 25.0 * row as f32;
        let change =
            pair[1].bridge.length() as i32 - pair[0].bridge.length() as i32;
        let change = format!("{change:+}").replace('-', "−");
        figure.text(vec2(EDGE - 10.0, y + 11.0), change, INK.right());
        figure.pieces(&pair[1].bridge, y, BROWN);
        if is_answered && pair[1].mistakes > pair[0].mistakes {
            figure.cross(vec2(320.0, y + 11.0), RED.thick());
        }
    }
    let gap = history[0].bridge.puzzle.gap;
    let far = SCALE.x(gap as f32);
    figure.line(vec2(far, 16.0), vec2(far, 196.0), YELLOW.dashed().wide(2.0));
    figure.text(
        vec2(far, 8.0),
        say!("gap {gap}", "hueco de {gap}"),
        YELLOW.small(),
    );
    figure.text(
        grip(0) - vec2(28.0, 0.0),
        say("mistakes", "errores"),
        GREY.right(),
    );
    figure.circle(marker, 12.0, BLUE.tinted());
    for count in 0..=5 {
        figure.text(grip(count), count.to_string(), INK);
    }
    if !is_answered {
        return figure.says(say!(
            "She makes these six moves, from the top down. Put [blue:the ring] on the number of mistakes that the program counts. Your ring is on {guess}.",
            "Hace estas seis jugadas, de arriba abajo. Pon [blue:el aro] en el número de errores que cuenta el programa. Ahora está en el {guess}.",
        ));
    }
    let mistakes = history[history.len() - 1].mistakes;
    figure.marks(guess == mistakes);
    figure.says(if guess == mistakes {
        say!(
            "Right: [red:{mistakes}], one for each cut that leaves it too short.",
            "Correcto: [red:{mistakes}], uno por cada pieza que, al quitarla, lo deja corto.",
        )
    } else if guess < mistakes {
        say!(
            "No: [red:{mistakes}]. Every cut that leaves it too short counts, even if it was short already.",
            "No: [red:{mistakes}]. Cuenta cada pieza que, al quitarla, lo deja corto, aunque ya lo estuviera.",
        )
    } else if guess == mistakes + 1 {
        say!(
            "No: [red:{mistakes}]. It is too short three times, but putting a piece back is never a mistake.",
            "No: [red:{mistakes}]. Se queda corto tres veces, pero volver a poner una pieza nunca es un error.",
        )
    } else {
        say!(
            "No: [red:{mistakes}]. Neither leaving it too long nor putting a piece back is a mistake.",
            "No: [red:{mistakes}]. Ni dejarlo demasiado largo ni volver a poner una pieza son errores.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(length: u32) -> Vec2 {
        vec2(SCALE.x(length as f32), 0.0)
    }

    #[test]
    fn cut_pieces_always_add_up_and_rolled_ones_seldom_do() {
        let mut trial = Trial::of(cuts);
        assert!(!trial.sentence().contains("pieces make 8,"));
        let is_lucky = |&deal: &u8| {
            trial.sets("Deal", f32::from(deal)).says("cut ones make 8.");
            trial.sentence().contains("pieces make 8,")
        };
        assert!((0..20).filter(is_lucky).count() < 7);
    }

    #[test]
    fn moving_a_cut_leaves_one_answer() {
        let mut trial = Trial::of(lucky_taps);
        trial.says("3 ways").says("with fewer");
        trial.drags("Second cut", at(4)).says("only one way").says("keeps");
    }

    #[test]
    fn the_mistake_changes_topic_at_the_gap() {
        let mut trial = Trial::of(mirror);
        trial.says("Taking away, it is a mistake: “You took off 2 too many.”");
        trial.drags("Length", at(10)).says("Adding, it is a mistake");
        trial.says("Taking away, it is on the way").lights("Still too long");
    }

    #[test]
    fn the_old_words_are_wrong_on_both_sides() {
        let mut trial = Trial::of(old_words);
        trial.says("13 + 3 = 16").says("counted twice");
        trial.presses("Take off or put back", &[0, 3]).says("serene");
    }

    #[test]
    fn only_a_new_answer_is_checked() {
        let mut trial = Trial::of(checks);
        trial.says("checked already");
        trial.presses("Tap", &[CHECK]).says("no answer to check");
        trial.presses("Tap", &[0, 3, CHECK]).says("so it is a mistake");
        trial.presses("Tap", &[0, CHECK]).says("Still too long by 1");
        trial.says("She gave it as her answer");
        trial.presses("Tap", &[0, 3, 3, 2, CHECK]).says("It fits!");
    }

    #[test]
    fn the_same_length_is_a_repair_or_a_mistake() {
        let mut trial = Trial::of(decided);
        trial
            .says("no new mistake")
            .drags("Before", at(10))
            .says(": a mistake");
    }

    #[test]
    fn two_of_the_six_moves_are_mistakes() {
        let mut trial = Trial::of(tally);
        let is_right = |&count: &u32| {
            let marker = vec2(180.0 + 48.0 * count as f32, 222.0);
            trial.drags("Your answer", marker).is_right()
        };
        assert_eq!((0..=5).filter(is_right).collect::<Vec<_>>(), [2]);
    }
}
