//! The scale that keeps sums true, and a child's finger.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/bridge_01_setup.rs"]
mod program;

use figures::*;
use games_inside_out::bridge::handles::FINGER;
use games_inside_out::bridge::layout::{DECK, EDGE, Scale, THICKNESS, UNIT};
use games_inside_out::bridge::layout::{chosen_block, slot};
use games_inside_out::shell::{Button, FIELD, Input, Program};
use program::{BLOCKS, Bars, WIDEST_GAP};

figures::chapter![
    sums_hold,
    spoilt_scale,
    two_limits,
    slip,
    tap_or_key,
    far_edge,
];

const FINGERTIP: Phrase = say("The finger", "El dedo");

/// Two pieces miss the far cliff by just as much as their sum misses the gap.
fn sums_hold(figure: &mut Figure) {
    const GAP: u32 = 7;
    const JOINT_GRIP: f32 = 214.0;
    const END_GRIP: f32 = 232.0;
    figure.shows(20.0, 135.0, 400.0, 115.0);
    let label = say("The bridge's end", "La punta del puente");
    let sum = figure.length_handle(label, 5, END_GRIP, 2..=12);
    let label = say("The joint", "La junta");
    let first = figure.length_handle(label, 3, JOINT_GRIP, 1..=sum - 1);
    let second = sum - first;
    let piece = SCALE.piece(first, second);
    let end = piece.right();
    let far = SCALE.x(GAP as f32);

    figure.cliffs(GAP, SCALE, DECK, figure.window().bottom());
    figure.block(SCALE.piece(0, first), first.to_string(), PINK);
    figure.block(piece, second.to_string(), TEAL);
    for units in [0, first, sum] {
        let x = SCALE.x(units as f32);
        figure.line(vec2(x, 166.0), vec2(x, DECK), GREY.thin());
        figure.text(vec2(x, 159.0), x.to_string(), INK.small());
        figure.text(vec2(x, 145.0), format!("x({units})"), GREY.small());
    }
    figure.dot(vec2(piece.x, JOINT_GRIP), INK);
    figure.line(vec2(end, piece.bottom()), vec2(end, END_GRIP), GREY.thin());
    figure.dot(vec2(end, END_GRIP), INK);

    let Rect { x: start, w: width, .. } = piece;
    let note = format!("{EDGE} + {first} × {UNIT} = {start}");
    figure.lights("layout.rs#scale", "EDGE + units", note);
    let note = format!("{second} × {UNIT} = {width}");
    figure.lights("layout.rs#scale", "let width", note);
    figure.says(say!(
        "[pink:{first}] + [teal:{second}] = {sum}, and the gap is {GAP}.",
        "[pink:{first}] + [teal:{second}] = {sum}, y el hueco mide {GAP}.",
    ));
    if end == far {
        return figure.says(say!(
            "The bridge and the gap both end at {far}.",
            "El puente y el hueco terminan los dos en {far}.",
        ));
    }
    figure.line(vec2(end, 173.0), vec2(far, 173.0), RED.thick());
    let units = sum.abs_diff(GAP);
    let pixels = (end - far).abs();
    figure.says(say!(
        "The sum is out by {units}, and the bridge by [red:{units} × {UNIT} = {pixels} pixels].",
        "La suma falla por {units}, y el puente, por [red:{units} × {UNIT} = {pixels} píxeles].",
    ));
}

/// Each well-meant change to the pieces makes the picture of a sum false.
fn spoilt_scale(figure: &mut Figure) {
    const MARGIN: f32 = 8.0;
    const LEAST_WIDTH: f32 = 36.0;
    figure.shows(65.0, 0.0, 390.0, 105.0);
    let rules = [
        say("to scale", "a escala"),
        say("with a margin", "con margen"),
        say("with a minimum width", "con ancho mínimo"),
        say("all alike", "todas iguales"),
    ];
    let rule = figure.choice(say("Pieces", "Piezas"), &rules, 2);
    let label = say("The number", "El número");
    let number = figure.slider(label, 3.0, 2.0..=5.0, 1.0) as u32;
    let bars = Bars { to_scale: rule != 3, ..Bars::start((), 0) };
    let width_of = |number| match rule {
        1 => bars.width(number) + MARGIN,
        2 => bars.width(number).max(LEAST_WIDTH),
        _ => bars.width(number),
    };
    let one = width_of(1);
    let ones = one * number as f32;
    let whole = width_of(number);

    let place = Rect::new(EDGE, 16.0, whole, 28.0);
    figure.block(place, number.to_string(), TEAL);
    for index in 0..number {
        let place = Rect::new(EDGE + one * index as f32, 52.0, one, 28.0);
        figure.block(place, "1", PINK);
    }
    let end = EDGE + whole;
    figure.line(vec2(end, 6.0), vec2(end, 98.0), GREY.dashed());

    let units = bars.width(1) / UNIT;
    figure.lights(
        "#width",
        "let units",
        say!("{units} for a 1", "{units} para un 1"),
    );
    let sum = vec!["1"; number as usize].join(" + ");
    if ones == whole {
        figure.tick(vec2(end + 18.0, 48.0), GREEN.thick());
        figure.says(say!(
            "The picture says that [pink:{sum}] is [teal:{number}], and so it is.",
            "El dibujo dice que [pink:{sum}] es [teal:{number}], y es verdad.",
        ));
    } else {
        let extra = ones - whole;
        figure.line(vec2(end, 90.0), vec2(EDGE + ones, 90.0), RED.thick());
        figure.says(say!(
            "The picture says that [pink:{sum}] is more than [teal:{number}], by [red:{extra} pixels].",
            "El dibujo dice que [pink:{sum}] es más que [teal:{number}]: [red:{extra} píxeles] más.",
        ));
    }
}

/// What the unit gives to the difference of 8 and 9, it takes from the cliff.
fn two_limits(figure: &mut Figure) {
    figure.shows(0.0, 70.0, 760.0, 190.0);
    let widest = WIDEST_GAP as f32;
    let unit_at = |x: f32| ((x - EDGE) / widest).round().clamp(2.0, 32.0);
    let snap = |at: Vec2| vec2(Scale { unit: unit_at(at.x) }.x(widest), 225.0);
    let rest = vec2(SCALE.x(widest), 0.0);
    let label = say("The far cliff", "La otra orilla");
    let handle = figure.handle_by(label, rest, widest, snap);
    let unit = unit_at(handle.x);
    let bars = Bars { scale: Scale { unit }, ..Bars::start((), 0) };

    figure.cliff(vec2(0.0, DECK), vec2(EDGE, figure.window().bottom()));
    figure.cliff(vec2(handle.x, DECK), vec2(760.0, figure.window().bottom()));
    figure.between(vec2(FIELD.x, 70.0), vec2(760.0, 260.0), SHADE.wash(0.3));
    figure.line(vec2(FIELD.x, 70.0), vec2(FIELD.x, 260.0), INK.dashed());
    figure.text(vec2(700.0, 100.0), say("off the", "fuera del"), INK.small());
    figure.text(vec2(700.0, 122.0), say("field", "campo"), INK.small());
    for (number, y) in [(8, 85.0), (9, 117.0)] {
        let place = Rect::new(EDGE, y, bars.width(number), THICKNESS);
        figure.rect(place, BROWN.solid());
        figure.text(vec2(EDGE - 20.0, y + 11.0), number.to_string(), INK);
    }
    let middle = vec2((EDGE + handle.x) / 2.0, DECK + 10.0);
    figure.arrow(middle, vec2(EDGE, middle.y), YELLOW);
    figure.arrow(middle, vec2(handle.x, middle.y), YELLOW);
    figure.text(middle - vec2(0.0, 18.0), WIDEST_GAP.to_string(), YELLOW);
    figure.dot(handle, INK);

    figure.says(say!(
        "With a unit of {unit}, [brown:the 9] is {unit} pixels longer than the 8,",
        "Con una unidad de {unit}, [brown:el 9] mide {unit} píxeles más que el 8,",
    ));
    let left = FIELD.x - handle.x;
    figure.says(if bars.widest_gap_fits() {
        say!(
            "and [yellow:the widest gap] leaves {left} pixels of far cliff.",
            "y [yellow:el hueco más ancho] deja {left} píxeles de orilla.",
        )
    } else {
        say(
            "but [yellow:the widest gap] leaves [red:nowhere to stand].",
            "pero [yellow:el hueco más ancho] [red:no deja dónde pisar].",
        )
    });
}

/// The first `count` blocks in their slots, with one of them picked out.
fn tray(figure: &mut Figure, count: usize, chosen: Option<usize>) {
    for (block, length) in BLOCKS[..count].iter().enumerate() {
        let pen = if chosen == Some(block) { GREEN.thick() } else { GREY };
        figure.rect(slot(block), pen.tinted());
        let above = slot(block).center() - vec2(0.0, 12.0);
        figure.text(above, length.to_string(), INK.big());
    }
}

/// A slip that lands on the wrong bar still lands in the right slot.
fn slip(figure: &mut Figure) {
    const COUNT: usize = 4;
    const THE_ONE: usize = 2;
    const BARS_Y: f32 = 228.0;
    figure.shows(-72.0, 195.0, 560.0, 165.0);
    let aim = slot(THE_ONE).center();
    let level = |at: Vec2| vec2(at.x.round().clamp(168.0, 368.0), 272.0);
    let finger = figure.handle_on(FINGERTIP, aim + vec2(20.0, 0.0), level);
    let on_bars = vec2(finger.x, BARS_Y);
    let on_slots = vec2(finger.x, aim.y + 14.0);

    let before: u32 = BLOCKS[..THE_ONE].iter().sum();
    let mut left = aim.x - (before as f32 + 0.5) * UNIT;
    let mut bar_hit = 0;
    for &length in &BLOCKS[..COUNT] {
        let width = SCALE.piece(0, length).w;
        let bar = Rect::new(left, BARS_Y - 22.0, width, 30.0);
        let mut pen = GREY;
        if (bar.left()..bar.right()).contains(&finger.x) {
            bar_hit = length;
            pen = PINK.thick();
        }
        figure.block(bar, length.to_string(), pen);
        left += width;
    }
    let slot_hit = chosen_block(&Input::clicking(on_slots), COUNT);
    tray(figure, COUNT, slot_hit);
    figure.line(on_bars, on_slots, BLUE.thin());
    for touch in [on_bars, on_slots] {
        figure.circle(touch, FINGER / 2.0, BLUE.tinted());
        figure.dot(touch, BLUE);
    }
    figure.dot(finger, INK);

    let off = (finger.x - aim.x).abs();
    figure.says(say!(
        "She aims at the 1, and [blue:her finger] is {off} px off. The bars give [pink:the {bar_hit}].",
        "Apunta al 1, y [blue:el dedo] se desvía {off} px. Las barras dan [pink:el {bar_hit}].",
    ));
    figure.says(match slot_hit.map(|block| BLOCKS[block]) {
        Some(length) => say!(
            "The slots give [green:the {length}].",
            "Las casillas dan [green:el {length}].",
        ),
        None => say("The slots give nothing.", "Las casillas no dan nada."),
    });
}

/// The place of a digit's key, on a keyboard under the screen.
fn key_cap(index: usize) -> Rect {
    Rect::new(165.0 + 52.0 * index as f32, 378.0, 50.0, 62.0)
}

/// A tap and a key both give a place in the tray, and a key is no length.
fn tap_or_key(figure: &mut Figure) {
    figure.shows(0.0, 270.0, 640.0, 180.0);
    let rest = key_cap(2).center() + vec2(0.0, 12.0);
    let finger = figure.handle(FINGERTIP, rest);
    let label = say("Blocks in the tray", "Bloques en la bandeja");
    let count = figure.slider(label, 5.0, 3.0..=6.0, 1.0) as usize;
    let key = (0..BLOCKS.len()).find(|&key| key_cap(key).contains(finger));
    let input = match key {
        Some(key) => Input::pressing(Button::DIGITS[key]),
        None if finger.y < FIELD.y => Input::clicking(finger),
        None => Input::default(),
    };
    let chosen = chosen_block(&input, count);

    figure.line(vec2(0.0, FIELD.y), FIELD, GREY);
    tray(figure, count, chosen);
    figure.text(vec2(150.0, 410.0), say("keys", "teclas"), GREY.right());
    for index in 0..BLOCKS.len() {
        let cap = key_cap(index);
        figure.rect(cap, if key == Some(index) { BLUE.thick() } else { GREY });
        let above = cap.center() - vec2(0.0, 18.0);
        figure.text(above, (index + 1).to_string(), INK);
    }
    if let (Some(key), Some(block)) = (key, chosen) {
        let from = vec2(key_cap(key).center().x, key_cap(key).top());
        let to = vec2(slot(block).center().x, slot(block).bottom());
        figure.arrow(from, to, GREEN);
    }
    figure.dot(finger, BLUE.thick());

    let line = if input.click().is_some() { "Some(at)" } else { "None =>" };
    figure.lights("#chosen-block", line, format!("{chosen:?}"));
    let cause = figure.words(match key.map(|index| index + 1) {
        Some(digit) => say!("The key {digit}", "La tecla {digit}"),
        None => say("A finger here", "Un dedo aquí"),
    });
    figure.says(match chosen {
        Some(block) => {
            let length = BLOCKS[block];
            say!(
                "[blue:{cause}] chooses place {block}, counted from 0, which holds [green:the {length}].",
                "[blue:{cause}] elige el lugar {block}, contando desde 0, donde está [green:el {length}].",
            )
        }
        None => say!(
            "[blue:{cause}] chooses no block.",
            "[blue:{cause}] no elige ningún bloque.",
        ),
    });
}

/// A prediction: a place is the edge, and then so many units.
fn far_edge(figure: &mut Figure) {
    const GAP: f32 = 10.0;
    figure.shows(-20.0, 135.0, 480.0, 130.0);
    let frame = Rect::new(0.0, DECK, 440.0, 45.0);
    let plot = Plot::new(frame, 0.0..=440.0, 0.0..=1.0);
    let on_axis = |x: f32| x.clamp(0.0, frame.right());
    let snap = |at: Vec2| vec2((on_axis(at.x) / 10.0).round() * 10.0, 158.0);
    let label = say("Your answer", "Tu respuesta");
    let mark = figure.handle_by(label, vec2(150.0, 0.0), 10.0, snap);
    let guess = mark.x;

    figure.between(plot.at(0.0, 0.0), plot.at(EDGE, 1.0), GREY.wash(0.3));
    let marks = [0.0, 80.0, 160.0, 240.0, 320.0, 400.0];
    figure.x_axis(&plot, say("x, in pixels", "x, en píxeles"), &marks);
    figure.line(mark, vec2(guess, frame.bottom()), BLUE.dashed());
    figure.dot(mark, BLUE.thick());
    if !figure.is_answered() {
        return figure.says(say!(
            "The unit is {UNIT} and the near edge is at {EDGE}. Put [blue:the mark] where a gap of {GAP} ends. Your mark is at {guess}.",
            "La unidad es {UNIT} y la orilla de salida está en {EDGE}. Pon [blue:la marca] donde termina un hueco de {GAP}. Tu marca está en {guess}.",
        ));
    }
    let far = SCALE.x(GAP);
    figure.between(plot.at(far, 0.0), plot.at(440.0, 1.0), GREEN.wash(0.3));
    for start in 0..GAP as u32 {
        figure.rect(SCALE.piece(start, 1), BROWN.tinted());
    }
    figure.marks(guess == far);
    figure.says(if guess == far {
        say("Right.", "Correcto.")
    } else if guess == GAP * UNIT {
        say(
            "No: that is how wide the gap is, but it does not start at 0.",
            "No: eso es lo que mide el hueco, pero no empieza en 0.",
        )
    } else if guess == EDGE + GAP {
        say(
            "No: that adds units to pixels.",
            "No: eso es sumar unidades con píxeles.",
        )
    } else {
        let units = figure.number((guess - EDGE) / UNIT, 1);
        say!(
            "No: that is {units} units from the edge.",
            "No: eso está a {units} unidades de la orilla.",
        )
    });
    figure.says(say!(
        "[green:The far cliff] is at {EDGE} + {GAP} × {UNIT} = {far}.",
        "[green:La otra orilla] está en {EDGE} + {GAP} × {UNIT} = {far}.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sum_of_seven_ends_at_the_far_cliff() {
        let mut trial = Trial::of(sums_hold);
        trial.says("3 + 2 = 5").says("2 × 24 = 48 pixels");
        trial.drags("The bridge's end", vec2(SCALE.x(8.0), 200.0));
        trial.says("1 × 24 = 24 pixels");
        trial.drags("The bridge's end", vec2(SCALE.x(7.0), 200.0));
        for first in 1..7_u8 {
            trial.drags("The joint", vec2(SCALE.x(first.into()), 200.0));
            trial.says(&format!("{first} + ")).says("both end at 248");
        }
    }

    #[test]
    fn only_the_plain_scale_tells_the_truth() {
        let mut trial = Trial::of(spoilt_scale);
        trial.sets("Pieces", 0.0).says("so it is");
        for rule in [1.0, 2.0, 3.0] {
            trial.sets("Pieces", rule).says("1 + 1 + 1 is more than 3");
        }
    }

    #[test]
    fn the_unit_has_a_limit_at_each_end() {
        let mut trial = Trial::of(two_limits);
        trial.says("a unit of 24").says("leaves 80 pixels");
        trial.drags("The far cliff", vec2(0.0, 200.0)).says("2 pixels longer");
        trial.drags("The far cliff", vec2(640.0, 200.0)).says("nowhere");
    }

    #[test]
    fn a_slot_forgives_what_a_bar_does_not() {
        let mut trial = Trial::of(slip);
        trial.says("bars give the 8. The slots give the 1");
        trial.drags("The finger", vec2(318.0, 270.0)).says("give nothing");
    }

    #[test]
    fn the_key_three_is_the_third_block() {
        let mut trial = Trial::of(tap_or_key);
        trial.says("The key 3 chooses place 2").says("the 1").lights("None =>");
        trial.drags("The finger", slot(2).center()).says("place 2");
        trial.lights("Some(at)");
        trial.drags("The finger", key_cap(5).center()).says("no block");
    }

    #[test]
    fn only_the_edge_and_ten_units_is_right() {
        let mut trial = Trial::of(far_edge);
        let is_right = |x: &u16| {
            trial.drags("Your answer", vec2(f32::from(*x), 158.0)).is_right()
        };
        let right: Vec<_> = (0..=440).step_by(10).filter(is_right).collect();
        assert_eq!(right, [320]);
    }
}
