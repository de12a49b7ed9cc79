//! What a wrong bridge gives away, and how much of that makes a pattern.

use figures::*;
use games_inside_out::bridge::expedition::{
    Answer, Clue, Diagnosis, Evidence, Help, Lesson, Mend, Misconception,
    Outcome, Role, Skill, Sum, Topic,
};
use games_inside_out::bridge::expedition::{Fraction, WHOLE};
use games_inside_out::shell::Dice;

figures::chapter![
    fingers,
    whose_bridge,
    one_lure,
    mending,
    fool_it,
    the_bar,
    lessons,
    next_clue
];

const COUNTS: Misconception = Misconception::CountsOnFromStart;
const UNIT: f32 = 22.0;
/// At this scale, a whole tray fits in a row.
const SMALL_UNIT: f32 = 13.5;
const LEFT: f32 = 20.0;

fn eight_and_four() -> Sum {
    Sum::new(Skill::AddPastTen, &[8, 4])
}

fn draw_pieces(figure: &mut Figure, pieces: &[u32], unit: f32, pen: Pen) {
    let mut x = LEFT;
    for &piece in pieces {
        let place = Rect::new(x, 46.0, unit * piece as f32, 26.0);
        figure.block(place, piece.to_string(), pen);
        x = place.right();
    }
}

/// The far side of a gap, with its number.
fn draw_gap(figure: &mut Figure, unit: f32) {
    let gap = eight_and_four().gap();
    let x = LEFT + unit * gap as f32;
    figure.line(vec2(x, 30.0), vec2(x, 82.0), YELLOW.dashed());
    figure.text(vec2(x, 18.0), say!("gap {gap}", "hueco {gap}"), YELLOW);
}

/// Her count is careful, and one short whatever the numbers.
fn fingers(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 130.0);
    let piece = figure.slider(
        say("Second piece", "Segunda pieza"),
        5.0,
        2.0..=9.0,
        1.0,
    ) as u32;
    let says_start = figure
        .switch(say("She starts by saying 8", "Empieza diciendo 8"), true);
    let first = if says_start { 8 } else { 9 };
    draw_pieces(figure, &[8, piece], UNIT, BROWN);
    draw_gap(figure, UNIT);
    for step in 0..piece {
        let x = LEFT + UNIT * (8.5 + step as f32);
        let pen = if says_start && step == 0 { RED } else { BLUE };
        figure.text(vec2(x, 102.0), (first + step).to_string(), pen);
    }
    figure.text(
        vec2(LEFT + UNIT * 7.6, 102.0),
        say("she says", "ella dice"),
        GREY.right(),
    );
    let thinks = first + piece - 1;
    let length = 8 + piece;
    figure.says(say!(
        "The bridge is {length} long, and [blue:her count] ends on {thinks}.",
        "El puente mide {length}, y [blue:su cuenta] acaba en {thinks}.",
    ));
    if thinks == 12 {
        figure.says(say(
            "So she thinks that it fits.",
            "Por eso lo da por bueno.",
        ));
    }
}

/// Few of the wrong bridges have a reason, and each of those has its own.
fn whose_bridge(figure: &mut Figure) {
    const TRAY: [u32; 5] = [8, 4, 5, 2, 14];
    const ARMS: [&str; 3] = [
        "Self::CountsOnFromStart =>",
        "Self::LosesTheTen =>",
        "Self::AddsTheGap =>",
    ];
    const REASONS: [Phrase; 3] = [
        say(
            "She comes out one short at each joint.",
            "Se queda corta en uno por cada unión.",
        ),
        say("She reads only the 2 of the 12.", "Del 12 solo lee el 2."),
        say(
            "She has a 2 and needs 12, so she adds them and fetches the 14.",
            "Tiene un 2 y necesita 12, así que los suma y busca el 14.",
        ),
    ];
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let mut pieces = Vec::new();
    for (block, is_laid) in
        TRAY.into_iter().zip([true, false, true, false, false])
    {
        if figure.switch(block.to_string().into(), is_laid) {
            pieces.push(block);
        }
    }
    let length: u32 = pieces.iter().sum();
    draw_pieces(
        figure,
        &pieces,
        SMALL_UNIT,
        if length == 12 { GREEN } else { BROWN },
    );
    draw_gap(figure, SMALL_UNIT);
    let mut fooled = None;
    for (row, &idea) in Misconception::of(Topic::Addition).iter().enumerate() {
        let y = 98.0 + 26.0 * row as f32;
        let accepts = idea.accepts(eight_and_four(), &pieces);
        if accepts {
            figure.arrow(vec2(LEFT, y), vec2(38.0, y), PINK);
        }
        figure.text(
            vec2(46.0, y),
            idea.name(),
            if accepts { PINK } else { GREY }.left(),
        );
        if accepts {
            figure.lights("#accepts", ARMS[row], "true");
            fooled = Some((figure.words(idea.name()), REASONS[row].clone()));
        }
    }
    figure.says(match &fooled {
        Some((name, _)) => say!(
            "It is {length} long. It would look right to one child: [pink:{name}].",
            "Mide {length}. A una niña le parecería correcto: [pink:{name}].",
        ),
        None if length == 12 => say("It fits, and needs no explaining.", "Encaja, y no hay nada que explicar."),
        None => say!(
            "It is {length} long, and none of the three would take it for 12.",
            "Mide {length}, y ninguna de las tres lo tomaría por 12.",
        ),
    });
    if let Some((_, reason)) = fooled {
        figure.says(reason);
    }
}

/// One spare block decides which mistakes can be made at all.
fn one_lure(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 150.0);
    let spare = figure.slider(
        say("The spare block", "El bloque extra"),
        7.0,
        1.0..=9.0,
        1.0,
    ) as u32;
    let tray = [8, 4, spare];
    for (place, block) in tray.into_iter().enumerate() {
        let rect = Rect::new(LEFT + 50.0 * place as f32, 108.0, 42.0, 32.0);
        figure.block(
            rect,
            block.to_string(),
            if place == 2 { PINK } else { BLUE },
        );
    }
    draw_gap(figure, UNIT);
    let ideas = Misconception::of(Topic::Addition).iter();
    let mut tempted = ideas
        .filter_map(|it| Some((it, it.tempting(eight_and_four(), &tray)?)));
    if spare == 3 {
        draw_pieces(figure, &[8, 3], UNIT, TEAL);
        return figure.says(say(
            "[pink:The 3] tempts no idea. But a careless child can now be [teal:one too short], which tells us that she is only careless.",
            "[pink:El 3] no sirve de señuelo para ninguna idea. Pero ahora a una niña distraída le puede [teal:faltar uno], y así sabemos que solo es un descuido.",
        ));
    }
    let Some((idea, pieces)) = tempted.next() else {
        draw_pieces(figure, &[8, 4], UNIT, GREEN);
        return figure.says(say!(
            "With [pink:the {spare}], no wrong idea has a bridge to build. She may well get it right, and we learn nothing.",
            "Con [pink:un {spare}], ninguna idea errónea puede salir a la luz. Puede que acierte, y no averiguamos nada.",
        ));
    };
    draw_pieces(figure, &pieces, UNIT, BROWN);
    let name = figure.words(idea.name());
    figure.says(say!(
        "[pink:The {spare}] lets an idea show: {name}.",
        "[pink:Un {spare}] deja que se vea una idea: {name}.",
    ));
}

/// Only some mends tell a child who goes by bottoms from one who does not.
fn mending(figure: &mut Figure) {
    const SPARES: [u32; 4] = [3, 9, 8, 12];
    const OLD: u32 = 6;
    figure.shows(0.0, 0.0, 480.0, 130.0);
    let names = SPARES.map(|it| Phrase::from(Fraction::of(it).to_string()));
    let new = SPARES[figure.choice(
        say("She changes 1/4 for", "Cambia 1/4 por"),
        &names,
        0,
    )];
    let x = |length: u32| LEFT + 420.0 * length as f32 / WHOLE as f32;
    for (y, second, pen) in [(36.0, OLD, GREY), (80.0, new, PINK)] {
        figure.block(Rect::new(LEFT, y, x(12) - LEFT, 30.0), "1/2", BROWN);
        let place = Rect::new(x(12), y, x(second) - LEFT, 30.0);
        figure.block(place, Fraction::of(second).to_string(), pen);
    }
    figure.line(vec2(x(21), 26.0), vec2(x(21), 120.0), YELLOW.dashed());
    figure.text(vec2(x(21), 14.0), say("gap 7/8", "hueco 7/8"), YELLOW);
    let mend = Mend { old: OLD, new, was_short: true };
    figure.lights(
        "#mend",
        "self.new > self.old",
        mend.is_sensible().to_string(),
    );
    figure.lights(
        "#mend",
        "looks(self.new)",
        mend.goes_by_bottoms().to_string(),
    );
    figure.says(match (mend.is_sensible(), mend.goes_by_bottoms()) {
        (false, _) => say(
            "The bridge was too short, and [pink:her new piece] is shorter still. But its bottom number is larger: that is a clue.",
            "El puente se quedaba corto, y [pink:la pieza nueva] es aún más corta. Pero su denominador es mayor: eso es un indicio.",
        ),
        (true, true) => say(
            "[pink:Her new piece] is longer, and has a larger bottom number too. She might choose it with or without the idea, so it says nothing.",
            "[pink:La pieza nueva] es más larga y además tiene mayor denominador. Podría elegirla con la idea o sin ella, así que no dice nada.",
        ),
        (true, false) => say(
            "[pink:Her new piece] is longer, though its bottom number is smaller. That speaks against the idea.",
            "[pink:La pieza nueva] es más larga, aunque su denominador es menor. Eso va en contra de la idea.",
        ),
    });
}

/// Right, one too long, and one too short.
const BUILDS: [[u32; 2]; 3] = [[8, 4], [8, 5], [8, 3]];

fn played(build: usize) -> (Outcome, Answer) {
    let mistakes = u32::from(build > 0);
    let outcome = Outcome { sum: eight_and_four(), help: Help::None, mistakes };
    (
        outcome,
        Answer { tray: vec![8, 4, 5, 3], built: vec![BUILDS[build].into()] },
    )
}

fn history(builds: &[usize]) -> Vec<Evidence> {
    let mut diagnosis = Diagnosis::default();
    let mut all = vec![diagnosis.of(COUNTS)];
    for &build in builds {
        let (outcome, answer) = played(build);
        diagnosis.record(outcome, &answer);
        all.push(diagnosis.of(COUNTS));
    }
    all
}

const FRAME: Rect = Rect::new(45.0, 26.0, 420.0, 130.0);

fn draw_history(figure: &mut Figure, builds: &[usize], room: usize) -> Plot {
    let most = f32::from(Evidence::MOST);
    let bar = f32::from(Evidence::BAR);
    let plot = Plot::new(FRAME, 0.0..=room as f32 + 0.5, 0.0..=most);
    figure.y_axis(&plot, say("points", "puntos"), &[0.0, 8.0, bar]);
    figure.line(
        plot.at(0.0, bar),
        plot.at(room as f32 + 0.5, bar),
        YELLOW.dashed(),
    );
    let all = history(builds);
    let at =
        |bridge: usize| plot.at(bridge as f32, f32::from(all[bridge].points));
    figure.path(&(0..all.len()).map(at).collect::<Vec<_>>(), BLUE);
    for (bridge, &build) in (1..).zip(builds) {
        figure.dot(
            at(bridge),
            if all[bridge].is_named { YELLOW.thick() } else { BLUE },
        );
        let (sign, pen) = [("=", GREEN), ("+", PINK), ("−", TEAL)][build];
        figure.text(vec2(at(bridge).x, 172.0), sign, pen);
    }
    plot
}

/// Mistakes both ways cancel out, and only a child who leans one way is named.
fn fool_it(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 186.0);
    let options = [
        say("= Right", "= Justo"),
        say("+ One too long", "+ Sobra uno"),
        say("− One too short", "− Falta uno"),
    ];
    let label = say("Your next bridge", "Tu próximo puente");
    let builds = figure.buttons(label, &options, &[1, 1, 2, 1, 1, 1, 2], 30);
    draw_history(figure, &builds, builds.len().max(12));
    let Evidence { points, is_named } = history(&builds)[builds.len()];
    if let Some(&build) = builds.last() {
        let (outcome, answer) = played(build);
        let arm = match Clue::find(COUNTS, outcome, &answer) {
            Clue::Shown => "is_like_a_lapse",
            Clue::OtherMistake => "Clue::OtherMistake",
            _ => "Clue::Right",
        };
        figure.lights("#weigh", arm, format!("→ {points}"));
    }
    let all = builds.len();
    let wrong = builds.iter().filter(|&&it| it > 0).count();
    figure.says(say!(
        "Wrong: {wrong} of {all}. [blue:Points]: {points}.",
        "Fallos: {wrong} de {all}. [blue:Puntos]: {points}."
    ));
    figure.says(if is_named {
        say(
            "[yellow:The game says that you count the start.]",
            "[yellow:El juego dice que cuentas el inicio.]",
        )
    } else {
        say("The game names nothing.", "El juego no señala nada.")
    });
}

/// The most points that each of a hundred children reaches in 15 such bridges.
fn peaks(long: u32, short: u32) -> Vec<u8> {
    let mut dice = Dice::new(7);
    let mut peak = |_| {
        let mut evidence = Evidence::default();
        let mut most = 0;
        for _ in 0..15 {
            let clue = match dice.roll(1..=100) {
                luck if luck <= long => Clue::Shown,
                luck if luck <= long + short => Clue::OtherMistake,
                _ => Clue::Right,
            };
            evidence.weigh(clue, COUNTS);
            most = evidence.points.max(most);
        }
        most
    };
    (0..100).map(&mut peak).collect()
}

/// A low bar names careless children, and a high one misses those who waver.
fn the_bar(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let plot = Plot::new(FRAME, -0.5..=20.5, -40.0..=40.0);
    let bar_at =
        |point| snapped(plot.values(point).x + 0.5, 1.0).clamp(1.0, 20.0);
    let on_top = |bar: f32| plot.at(bar - 0.5, 40.0);
    let label = say("The bar", "El listón");
    let handle = figure
        .handle_by(label, on_top(6.0), FRAME.w / 21.0, |it| on_top(bar_at(it)));
    let bar = bar_at(handle);
    figure.x_axis(
        &plot,
        say("most points reached", "máximo de puntos"),
        &[0.0, 4.0, 8.0, 12.0, 16.0, 20.0],
    );
    let [holders, careless] =
        [(peaks(70, 3), 1.0, PINK), (peaks(25, 25), -1.0, TEAL)].map(
            |(peaks, way, pen)| {
                for points in 0..=Evidence::MOST {
                    let count =
                        peaks.iter().filter(|&&it| it == points).count() as f32;
                    let x = f32::from(points);
                    let pen =
                        if x >= bar { pen.solid() } else { pen.wash(0.35) };
                    figure.between(
                        plot.at(x - 0.4, 0.0),
                        plot.at(x + 0.4, way * 4.0 * count.sqrt()),
                        pen,
                    );
                }
                peaks.iter().filter(|&&it| f32::from(it) >= bar).count()
            },
        );
    figure.line(handle, plot.at(bar - 0.5, -40.0), YELLOW.dashed());
    figure.dot(handle, YELLOW.thick());
    figure.text(
        plot.at(7.0, 28.0),
        say("have the idea", "tienen la idea"),
        PINK.left(),
    );
    figure.text(
        plot.at(7.0, -34.0),
        say("only careless", "solo se despistan"),
        TEAL.left(),
    );
    figure.says(say!(
        "With [yellow:the bar] at {bar}, it names [pink:{holders} of 100 who have the idea], and [teal:{careless} of 100 who are only careless].",
        "Con [yellow:el listón] en {bar}, señala a [pink:{holders} de 100 que tienen la idea] y a [teal:{careless} de 100 que solo se despistan].",
    ));
}

/// Each idea is answered where it goes wrong, with the child's own numbers.
fn lessons(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 120.0);
    let take = Sum::new(Skill::TakePastTen, &[13, 5]);
    let cases: [(Misconception, Sum, &[u32]); 5] = [
        (COUNTS, eight_and_four(), &[8, 5]),
        (Misconception::LosesTheTen, eight_and_four(), &[2]),
        (Misconception::TakesOffTheGap, take, &[5]),
        (
            Misconception::OnePlankTooMany,
            Sum::new(Skill::TimesMiddle, &[5, 4]),
            &[4; 6],
        ),
        (
            Misconception::LargerBottom,
            Sum::new(Skill::Halves, &[12, 9]),
            &[6, 3],
        ),
    ];
    let names = cases.map(|(idea, ..)| idea.name());
    let (idea, sum, pieces) =
        cases[figure.choice(say("Her idea", "Su idea"), &names, 0)];
    figure.text(vec2(LEFT, 17.0), what_she_did(sum, pieces), GREY.left());
    let Lesson { rows, words } = Lesson::on(idea, sum, pieces);
    let longest: u32 = rows[0].iter().map(|bar| bar.length).sum();
    for (row, y) in rows.into_iter().zip([34.0, 74.0]) {
        let mut x = LEFT;
        for bar in row {
            let place = Rect::new(
                x,
                y,
                440.0 * bar.length as f32 / longest as f32,
                32.0,
            );
            let pen = match bar.role {
                Role::Plain => BROWN,
                Role::Point => YELLOW.thick(),
                Role::Apart => GREY.dashed(),
            };
            figure.block(place, bar.label, pen);
            x = place.right();
        }
    }
    figure.says(words);
}

fn what_she_did(sum: Sum, pieces: &[u32]) -> Phrase {
    let gap = sum.gap();
    let length: u32 = pieces.iter().sum();
    let whole = sum.terms()[0];
    match sum.topic() {
        Topic::Subtraction => say!(
            "To get from {whole} down to {gap}, she took off {gap}.",
            "Para bajar de {whole} a {gap}, quitó {gap}.",
        ),
        Topic::Fractions => say(
            "To make it longer, she changed 1/4 for 1/8.",
            "Para alargarlo, cambió 1/4 por 1/8.",
        ),
        _ => say!(
            "For a gap of {gap}, she built {length}.",
            "Para un hueco de {gap}, construyó {length}.",
        ),
    }
}

/// A prediction: a mistake the other way costs more than the idea's own earns.
fn next_clue(figure: &mut Figure) {
    const BEFORE: [usize; 4] = [1, 1, 1, 1];
    figure.shows(0.0, 0.0, 480.0, 186.0);
    let plot = draw_history(figure, &BEFORE, 6);
    let guess_at = |point| snapped(plot.values(point).y, 1.0);
    let label = say("Your answer", "Tu respuesta");
    let marker =
        figure.handle_by(label, plot.at(5.0, 12.0), FRAME.h / 20.0, |it| {
            plot.at(5.0, guess_at(it))
        });
    let guess = guess_at(marker);
    figure.dot(marker, TEAL.thick());
    figure.text(vec2(marker.x, 172.0), "−", TEAL);
    if !figure.is_answered() {
        return figure.says(say!(
            "Four bridges were one too long. The fifth is one too short. Move [teal:the mark], now at {guess}, up or down to the points that she will have.",
            "En cuatro puentes sobró uno. En el quinto falta uno. Sube o baja [teal:la marca], que está en {guess}, hasta los puntos que tendrá.",
        ));
    }
    let truth = f32::from(history(&[&BEFORE[..], &[2]].concat())[5].points);
    figure.line(plot.at(4.0, 12.0), plot.at(5.0, truth), GREEN.thick());
    figure.marks(guess == truth);
    figure.says(if guess == truth {
        say("Right.", "Correcto.")
    } else if guess >= 12.0 {
        say(
            "No: it is a mistake, but not this idea's.",
            "No: es un error, pero no el de esta idea.",
        )
    } else if guess > truth {
        say("It falls further than that.", "Baja todavía más.")
    } else {
        say("It does not fall so far.", "No baja tanto.")
    });
    figure.says(say!(
        "A child who counts the start would not have built it, so she drops to {truth}.",
        "Quien cuenta el inicio no lo habría construido, así que baja a {truth}.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn she_takes_the_five_and_a_sound_counter_the_four() {
        let mut trial = Trial::of(fingers);
        trial.says("13 long").says("it fits");
        trial.sets("She starts by saying 8", 0.0).sets("Second piece", 4.0);
        trial.says("12 long").says("it fits");
    }

    #[test]
    fn each_of_the_three_children_has_a_bridge() {
        let mut trial = Trial::of(whose_bridge);
        trial.says("Counts the start").sets("8", 0.0).sets("5", 0.0);
        trial.sets("2", 1.0).says("Loses the ten");
        trial
            .sets("14", 1.0)
            .says("Adds the gap")
            .lights("Self::AddsTheGap =>");
    }

    #[test]
    fn three_spares_let_an_idea_show() {
        let shows = |&spare: &u8| {
            let mut trial = Trial::of(one_lure);
            trial
                .sets("The spare block", spare.into())
                .sentence()
                .contains("lets")
        };
        assert_eq!((1..=9).filter(shows).collect::<Vec<_>>(), [2, 5, 9]);
    }

    #[test]
    fn a_child_can_be_always_wrong_and_unnamed_or_half_right_and_named() {
        let mut trial = Trial::of(fool_it);
        trial
            .presses("Your next bridge", &[1, 2].repeat(15))
            .says("30 of 30")
            .says("nothing");
        trial.presses("Your next bridge", &[1; 6]).says("you count");
        trial.presses("Your next bridge", &[0, 1].repeat(8)).says("you count");
        trial
            .presses("Your next bridge", &[0, 0, 0, 1].repeat(7))
            .says("nothing");
    }

    #[test]
    fn the_games_bar_parts_the_two_crowds() {
        let named = |peaks: Vec<u8>| {
            peaks.into_iter().filter(|&it| it >= Evidence::BAR).count()
        };
        assert!(named(peaks(70, 3)) > 85 && named(peaks(25, 25)) < 5);
    }
}
