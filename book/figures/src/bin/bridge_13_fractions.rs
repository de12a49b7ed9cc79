//! Fractions as lengths: adding them, naming them and cutting them alike.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/bridge_13_fractions.rs"]
mod program;

use figures::*;
use games_inside_out::bridge::expedition::{Fraction, Topic, WHOLE, words};
use games_inside_out::bridge::{Bridge, Puzzle};
use program::{BOTTOMS, fits_in_floats, names_of};

figures::chapter![
    tops_and_bottoms,
    floats,
    one_unit,
    euclid,
    cut_alike,
    wall,
    which_parts,
];

/// Where a length of nothing is in the picture.
const EDGE: f32 = 44.0;
/// The length in the picture of a twenty-fourth.
const UNIT: f32 = 15.0;
/// The pieces that the reader can lay, from an eighth to two thirds.
const PIECES: [u32; 7] = [3, 4, 6, 8, 9, 12, 16];

fn x_of(length: u32) -> f32 {
    EDGE + UNIT * length as f32
}

/// The place of a plank whose middle is level with `y`.
fn plank(from: u32, length: u32, y: f32) -> Rect {
    Rect::new(x_of(from), y - 11.0, UNIT * length as f32, 22.0)
}

fn name(length: u32) -> String {
    Fraction::of(length).to_string()
}

/// A handle at the end of a plank, which gives it one of these lengths.
fn length_by_hand(
    figure: &mut Figure,
    label: Phrase,
    y: f32,
    rest: u32,
    lengths: &[u32],
) -> u32 {
    let length_at = |point: Vec2| {
        let miss = |length: &u32| (x_of(*length) - point.x).abs() as u32;
        lengths.iter().copied().min_by_key(miss).unwrap_or(rest)
    };
    // An arrow key has to get past the middle of the widest step.
    let widest = lengths.windows(2).map(|pair| pair[1] - pair[0]).max();
    let stride = UNIT * (widest.unwrap_or(1) as f32 / 2.0 + 0.2);
    let snap = |point| vec2(x_of(length_at(point)), y);
    length_at(figure.handle_by(label, vec2(x_of(rest), y), stride, snap))
}

/// Two planks to stretch, one under the other.
fn two_pieces(figure: &mut Figure) -> [u32; 2] {
    let rows = [
        (say("The first piece", "La primera pieza"), 20.0, 12, PINK),
        (say("The second piece", "La segunda pieza"), 56.0, 8, TEAL),
    ];
    rows.map(|(label, y, rest, pen)| {
        let length = length_by_hand(figure, label, y, rest, &PIECES);
        figure.block(plank(0, length, y), name(length), pen);
        figure.dot(vec2(x_of(length), y), pen);
        length
    })
}

fn bridge_of(pieces: [u32; 2], gap: u32) -> Bridge {
    Bridge { puzzle: Puzzle { gap, blocks: pieces.to_vec() }, laid: vec![0, 1] }
}

/// Adding tops and bottoms never gets past the longer piece.
fn tops_and_bottoms(figure: &mut Figure) {
    figure.shows(30.0, 0.0, 510.0, 165.0);
    let [first, second] = two_pieces(figure);
    let [a, b] = [first, second].map(Fraction::of);
    let naive = Fraction { top: a.top + b.top, bottom: a.bottom + b.bottom };
    let width = UNIT * (WHOLE * naive.top) as f32 / naive.bottom as f32;
    let total = name(first + second);

    figure.line(vec2(EDGE, 83.0), vec2(530.0, 83.0), FAINT);
    figure.block(plank(0, first, 108.0), name(first), PINK);
    figure.block(plank(first, second, 108.0), name(second), TEAL);
    let place = Rect { w: width, ..plank(0, 0, 142.0) };
    figure.block(place, naive.to_string(), RED.dashed());
    let note = say("tops and bottoms", "arriba y abajo");
    figure.text(vec2(place.right() + 10.0, 142.0), note, RED.small().left());

    figure.says(say!(
        "[pink:{a}] and [teal:{b}] reach {total}. Adding tops and bottoms gives [red:{naive}],",
        "[pink:{a}] y [teal:{b}] llegan a {total}. Al sumar arriba y abajo sale [red:{naive}],",
    ));
    figure.says(if first == second {
        say(
            "which is just one piece again.",
            "que vuelve a ser una sola pieza.",
        )
    } else {
        say(
            "which is shorter than one of the pieces.",
            "que es más corto que una de las piezas.",
        )
    });
}

fn float_of(length: u32) -> f32 {
    let Fraction { top, bottom } = Fraction::of(length);
    top as f32 / bottom as f32
}

fn is_accepted(pieces: [u32; 2]) -> bool {
    let gap = Fraction::of(pieces.iter().sum());
    fits_in_floats(&pieces.map(Fraction::of), gap)
}

const SUMS: Cells = Cells { columns: 7, rows: 7, side: 25.0 };

/// A sum fails when it is rounded to the float next door, with no pattern
/// that a child could guess.
fn floats(figure: &mut Figure) {
    figure.shows(-36.0, -22.0, 480.0, 202.0);
    let pieces_at =
        |cell: IVec2| [PIECES[cell.y as usize], PIECES[cell.x as usize]];
    let rest = SUMS.center(ivec2(3, 5));
    let label = say("The sum", "La suma");
    let at =
        figure.handle_by(label, rest, SUMS.side, |it| SUMS.center(SUMS.at(it)));
    let pieces = pieces_at(SUMS.at(at));
    for (index, length) in (0..).zip(PIECES) {
        let along = SUMS.center(IVec2::splat(index)).x;
        figure.text(vec2(along, -11.0), name(length), GREY.small());
        figure.text(vec2(-6.0, along), name(length), GREY.small().right());
    }
    for cell in SUMS.all() {
        if is_accepted(pieces_at(cell)) {
            figure.tick(SUMS.center(cell), GREEN);
        } else {
            figure.cross(SUMS.center(cell), RED.thick());
        }
    }

    let length: u32 = pieces.iter().sum();
    let gap = float_of(length);
    let sum: f32 = pieces.map(float_of).iter().sum();
    let spacing = f64::from(gap.next_up() - gap);
    let place = |value: f64| {
        vec2(315.0 + 60.0 * ((value - f64::from(gap)) / spacing) as f32, 85.0)
    };
    let title =
        say("neighbouring floats, magnified", "valores f32 vecinos, ampliados");
    figure.text(vec2(315.0, -11.0), title, GREY.small());
    figure.line(vec2(205.0, 85.0), vec2(425.0, 85.0), GREY);
    for float in [gap.next_down(), gap, gap.next_up()] {
        figure.dot(place(float.into()), GREY.thick());
    }
    let exact = place(f64::from(length) / f64::from(WHOLE));
    figure.circle(exact, 8.0, TEAL);
    let [a, b] = pieces.map(name);
    let total = name(length);
    let marks = [
        (sum, format!("{a} + {b}"), -1.0, PINK),
        (gap, total.clone(), 1.0, YELLOW),
    ];
    for (float, words, side, pen) in marks {
        let at = place(float.into());
        let away = vec2(0.0, side);
        figure.arrow(at + away * 36.0, at + away * 12.0, pen);
        figure.text(at + away * 48.0, words, pen);
    }
    figure.circle(vec2(262.0, 166.0), 8.0, TEAL);
    let key = say("the true length", "la longitud exacta");
    figure.text(vec2(276.0, 166.0), key, TEAL.small().left());

    let is_accepted = is_accepted(pieces);
    figure.lights("#naive", "sum::<f32>()", is_accepted.to_string());
    figure.says(if is_accepted {
        say!(
            "[pink:{a} + {b}] and [yellow:{total}] land on the same float, so it [green:fits].",
            "[pink:{a} + {b}] y [yellow:{total}] caen en el mismo `f32`, así que [green:encaja].",
        )
    } else {
        say!(
            "[pink:{a} + {b}] and [yellow:{total}] land on different floats, so a right answer is [red:marked wrong].",
            "[pink:{a} + {b}] y [yellow:{total}] caen en dos `f32` distintos, y una respuesta correcta [red:se da por mala].",
        )
    });
}

/// No fewer than 24 parts have a cut at the end of every block.
fn one_unit(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 165.0);
    let label = say("Parts in a whole", "Partes del entero");
    let parts = figure.slider(label, 12.0, 2.0..=30.0, 1.0) as u32;
    let width = x_of(WHOLE) - EDGE;
    for cut in 0..=parts {
        let x = EDGE + width * cut as f32 / parts as f32;
        figure.line(vec2(x, 4.0), vec2(x, 161.0), GREY.thin());
    }
    let mut missed = Vec::new();
    for (row, &bottom) in BOTTOMS[1..].iter().enumerate() {
        let y = 22.0 + 30.0 * row as f32;
        let length = WHOLE / bottom;
        let is_exact = parts.is_multiple_of(bottom);
        let pen = if is_exact { GREEN } else { RED };
        figure.rect(plank(0, length, y), pen.tinted());
        figure.text(vec2(EDGE - 8.0, y), name(length), pen.right());
        let count = figure
            .number(parts as f32 / bottom as f32, if is_exact { 0 } else { 2 });
        figure.text(vec2(470.0, y), count, pen.right());
        if is_exact {
            figure.tick(vec2(420.0, y), GREEN.thick());
        } else {
            figure.cross(vec2(420.0, y), RED.thick());
            missed.push(name(length));
        }
    }
    let missed = missed.join(", ");
    figure.says(if missed.is_empty() {
        say!(
            "With {parts} parts, [green:every block] is a whole number of them.",
            "Con {parts} partes, [green:todos los bloques] miden un número entero de ellas.",
        )
    } else {
        say!(
            "With {parts} parts, no cut falls at the end of [red:{missed}].",
            "Con {parts} partes, ningún corte cae al final de [red:{missed}].",
        )
    });
}

/// The arguments of each call that `gcd` makes, for the whole and a length.
fn calls_of(length: u32) -> Vec<(u32, u32)> {
    let mut calls = vec![(WHOLE, length)];
    while let Some(&(a, b @ 1..)) = calls.last() {
        calls.push((b, a % b));
    }
    calls
}

/// What is left over becomes the measure, until one leaves nothing.
fn euclid(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 176.0);
    let lengths: Vec<_> = (1..WHOLE).collect();
    let label = say("The length", "La longitud");
    let length = length_by_hand(figure, label, 20.0, 15, &lengths);
    let calls = calls_of(length);
    let label = say("Recursive calls", "Llamadas recursivas");
    let step = figure.steps(label, END, calls.len() - 1);
    let part = Fraction::common_part([length]);

    figure.block(plank(0, length, 20.0), length.to_string(), BROWN);
    figure.dot(vec2(x_of(length), 20.0), BROWN);
    for (row, &(a, b)) in calls[..=step].iter().enumerate() {
        let y = 54.0 + 26.0 * row as f32;
        figure.text(vec2(EDGE - 8.0, y), a.to_string(), GREY.right());
        if b == 0 {
            figure.block(plank(0, a, y), a.to_string(), GREEN.thick());
            continue;
        }
        for copy in 0..a / b {
            figure.block(plank(copy * b, b, y), b.to_string(), TEAL);
        }
        let rest = a % b;
        if rest > 0 {
            figure.block(
                plank(a - rest, rest, y),
                rest.to_string(),
                PINK.dashed(),
            );
        }
    }

    let (a, b) = calls[step];
    if b == 0 {
        let name = name(length);
        figure.lights("#gcd", "fn gcd", format!("gcd({a}, 0)"));
        figure.lights("#gcd", "if b == 0", part.to_string());
        return figure.says(say!(
            "Nothing was left, so [green:{part}] measures both {WHOLE} and [brown:{length}]. Counted in those parts, the length is {name}.",
            "No quedó nada, así que [green:{part}] cabe justo en {WHOLE} y en [brown:{length}]. Contada en esas partes, la longitud es {name}.",
        ));
    }
    let rest = a % b;
    figure.lights("#gcd", "fn gcd", format!("gcd({a}, {b})"));
    figure.lights("#gcd", "if b == 0", format!("gcd({b}, {rest})"));
    figure.says(say!(
        "Take [teal:{b}] from {a} as often as you can. What is left is [pink:{rest}].",
        "Quita [teal:{b}] de {a} todas las veces que puedas. El resto es [pink:{rest}].",
    ));
}

/// A plank, cut into equal parts.
fn draw_cut(
    figure: &mut Figure,
    from: u32,
    length: u32,
    part: u32,
    y: f32,
    pen: Pen,
) {
    figure.rect(plank(from, length, y), pen.tinted().wide(2.0));
    for cut in (from..from + length).step_by(part as usize) {
        figure.rect(plank(cut, part, y), pen.thin());
    }
}

/// The gap has a say in the part, even when the pieces agree.
fn cut_alike(figure: &mut Figure) {
    const EXCERPT: &str = "#in-common-parts";
    figure.shows(30.0, 0.0, 510.0, 180.0);
    let pieces = two_pieces(figure);
    let gaps = [12, 15, 16, 18, 20, 21, WHOLE];
    let gap =
        length_by_hand(figure, say("The gap", "El hueco"), 138.0, 18, &gaps);
    let [first, second] = pieces;
    let part = Fraction::common_part([first, second, gap]);
    let bridge = bridge_of(pieces, gap);

    figure.line(vec2(EDGE, 83.0), vec2(530.0, 83.0), FAINT);
    draw_cut(figure, 0, first, part, 108.0, PINK);
    draw_cut(figure, first, second, part, 108.0, TEAL);
    draw_cut(figure, 0, gap, part, 138.0, YELLOW);
    figure.dot(vec2(x_of(gap), 138.0), YELLOW);
    let named = name(gap);
    let below = vec2(x_of(gap / 2), 164.0);
    figure.text(below, say!("the gap, {named}", "el hueco, {named}"), YELLOW);

    let [a, b] = pieces.map(name);
    let [c, d] = pieces.map(|piece| Fraction::in_parts(piece, part));
    let total = Fraction::in_parts(bridge.length(), part);
    figure.lights(EXCERPT, "let part", format!("{part} → {}", name(part)));
    figure.lights(EXCERPT, "sum(&Fraction::of)", format!("{a} + {b}"));
    figure.lights(EXCERPT, "sum(&|piece|", format!("{c} + {d}"));
    figure.lights(EXCERPT, "bridge.length()", total.to_string());
    for line in words::explain(Topic::Fractions, &bridge) {
        figure.says(line);
    }
}

/// One length has a name in every row with a cut on it, and some have none.
fn wall(figure: &mut Figure) {
    figure.shows(30.0, -3.0, 440.0, 185.0);
    let lengths: Vec<_> = (1..=WHOLE).collect();
    let label = say("The length", "La longitud");
    let length = length_by_hand(figure, label, 15.0, 12, &lengths);
    let names = names_of(length);
    let top = vec2(x_of(length), 15.0);
    let mut line_start = top;
    figure.dot(top, YELLOW.thick());
    for (row, bottom) in BOTTOMS.into_iter().enumerate() {
        let y = 44.0 + 24.5 * row as f32;
        let part = WHOLE / bottom;
        let found = names.iter().find(|name| name.bottom == bottom);
        for start in (0..WHOLE).step_by(part as usize) {
            let is_counted = found.is_some() && start < length;
            let pen = if is_counted { GREEN } else { GREY.thin() };
            let place = plank(start, part, y);
            figure.rect(place, pen.tinted());
            figure.text(place.center(), name(part), pen.small());
            let is_name_in_the_way = (place.center().x - top.x).abs() < 12.0;
            if is_name_in_the_way {
                figure.line(line_start, vec2(top.x, y - 8.0), YELLOW.thick());
                line_start = vec2(top.x, y + 8.0);
            }
        }
        if let Some(found) = found {
            figure.text(
                vec2(x_of(WHOLE) + 10.0, y),
                format!("= {found}"),
                GREEN.left(),
            );
        }
    }
    figure.line(line_start, vec2(top.x, 180.0), YELLOW.thick());
    let names: Vec<_> = names.iter().map(Fraction::to_string).collect();
    let all = names.join(" = ");
    let count = names.len();
    let lowest = name(length);
    figure.lights("#names", "let exact", say!("keeps {count}", "deja {count}"));
    figure.says(match count {
        0 => say!(
            "No row has a cut on [yellow:the line]. It is at {lowest}, which needs smaller parts.",
            "Ninguna fila tiene un corte en [yellow:la línea]. Está en {lowest}, que pide partes más pequeñas.",
        ),
        1 => say!(
            "One row has a cut on [yellow:the line]: [green:{all}].",
            "Una fila tiene un corte en [yellow:la línea]: [green:{all}].",
        ),
        _ => say!(
            "{count} rows have a cut on [yellow:the line]: [green:{all}].",
            "{count} filas tienen un corte en [yellow:la línea]: [green:{all}].",
        ),
    });
}

/// A prediction: the largest part that measures the gap as well.
fn which_parts(figure: &mut Figure) {
    const HALF: u32 = 12;
    const QUARTER: u32 = 6;
    const GAP: u32 = 16;
    figure.shows(0.0, 0.0, 480.0, 115.0);
    let label = say("Parts in a whole", "Partes del entero");
    let guess = figure.slider(label, 2.0, 2.0..=24.0, 1.0) as u32;
    let is_answered = figure.is_answered();
    figure.block(plank(0, HALF, 22.0), name(HALF), PINK);
    figure.block(plank(HALF, QUARTER, 22.0), name(QUARTER), TEAL);
    figure.block(plank(0, GAP, 52.0), name(GAP), YELLOW);
    let whole = plank(0, WHOLE, 92.0);
    figure.rect(whole, BLUE.tinted());
    figure.text(vec2(EDGE - 8.0, 92.0), "1", BLUE.right());
    for cut in 1..guess {
        let x = EDGE + whole.w * cut as f32 / guess as f32;
        let top = if is_answered { 6.0 } else { whole.y };
        figure.line(vec2(x, top), vec2(x, whole.bottom()), BLUE.thin());
    }
    if !is_answered {
        return figure.says(say!(
            "She lays [pink:1/2] and [teal:1/4] on [yellow:a gap of 2/3]. Cut [blue:the whole] into the parts that the game will count in. It has {guess} now.",
            "Pone [pink:1/2] y [teal:1/4] en [yellow:un hueco de 2/3]. Corta [blue:el entero] en las partes con las que contará el juego. Ahora tiene {guess}.",
        ));
    }
    let parts_for =
        |lengths: &[u32]| WHOLE / Fraction::common_part(lengths.to_vec());
    let parts = parts_for(&[HALF, QUARTER, GAP]);
    figure.marks(guess == parts);
    figure.says(if guess == parts {
        say("Right.", "Correcto.")
    } else if guess.is_multiple_of(parts) {
        say(
            "No: those measure everything, but larger ones do too.",
            "No: esas lo miden todo, pero hay otras más grandes que también.",
        )
    } else if guess.is_multiple_of(parts_for(&[HALF, QUARTER])) {
        say(
            "No: those measure the pieces, but miss the gap.",
            "No: esas miden las piezas, pero no el hueco.",
        )
    } else {
        say(
            "No: those do not measure both pieces.",
            "No: esas no miden las dos piezas.",
        )
    });
    let [_, reason] =
        words::explain(Topic::Fractions, &bridge_of([HALF, QUARTER], GAP));
    figure.says(reason);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tops_and_bottoms_never_pass_the_longer_piece() {
        Trial::of(tops_and_bottoms).says("reach 5/6").says("gives 2/5");
        for first in PIECES {
            for second in PIECES {
                let [a, b] = [first, second].map(Fraction::of);
                let longer = first.max(second) * (a.bottom + b.bottom);
                let naive = WHOLE * (a.top + b.top);
                assert_eq!(naive < longer, first != second);
                assert!(naive <= longer);
            }
        }
    }

    #[test]
    fn floats_fail_some_sums_with_thirds_and_pass_others() {
        let mut trial = Trial::of(floats);
        trial.says("1/2 + 1/3").says("marked wrong");
        trial.drags("The sum", SUMS.center(ivec2(3, 3))).says("same float");
    }

    #[test]
    fn only_twenty_four_parts_measure_every_block() {
        let mut trial = Trial::of(one_unit);
        trial.says("end of 1/8");
        let measures_all = |parts: &u32| {
            trial.sets("Parts in a whole", *parts as f32);
            trial.sentence().contains("every block")
        };
        let enough: Vec<_> = (2..=30).filter(measures_all).collect();
        assert_eq!(enough, [WHOLE]);
    }

    #[test]
    fn the_calls_end_on_the_common_part() {
        let mut trial = Trial::of(euclid);
        trial.says("is 5/8").sets("Recursive calls", 0.0).says("left is 9");
        trial.sets("Recursive calls", END as f32);
        trial.drags("The length", vec2(x_of(7), 20.0)).says("so 1 measures");
        for length in 1..WHOLE {
            let part = Fraction::common_part([length]);
            assert_eq!(calls_of(length).pop(), Some((part, 0)));
        }
    }

    #[test]
    fn the_same_pieces_are_cut_finer_on_another_gap() {
        let mut trial = Trial::of(cut_alike);
        trial.says("Too long by 1/12").says("= 10/12");
        trial.drags("The gap", vec2(x_of(20), 138.0)).says("3/6 + 2/6 = 5/6");
        trial.drags("The gap", vec2(x_of(21), 138.0)).says("= 20/24");
    }

    #[test]
    fn a_length_has_several_names_or_none() {
        let mut trial = Trial::of(wall);
        trial.says("1/2 = 2/4 = 3/6 = 4/8");
        trial.drags("The length", vec2(x_of(10), 15.0)).says("No row");
    }

    #[test]
    fn only_twelfths_are_right() {
        let mut trial = Trial::of(which_parts);
        let is_right = |parts: &u8| {
            trial.sets("Parts in a whole", f32::from(*parts)).is_right()
        };
        let right: Vec<_> = (2..=24).filter(is_right).collect();
        assert_eq!(right, [12]);
    }
}
