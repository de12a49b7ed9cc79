//! A number as a place, the ways to know what is missing, and fog that leaks.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/bridge_03_world.rs"]
mod program;

use figures::*;
use games_inside_out::bridge::layout::{DECK, EDGE, TRAY, UNIT};
use games_inside_out::bridge::view::FOG_STARTS;
use games_inside_out::bridge::{Aids, LEVELS, words};
use games_inside_out::shell::FIELD;
use games_inside_out::shell::shapes::around;
use program::gap_at;
use std::f32::consts::PI;

figures::chapter![
    whole_units,
    marks_and_steps,
    three_ways,
    paint_order,
    spot_the_leak,
    first_nine,
];

const POINTER: Phrase = say("The pointer", "El puntero");
/// How far above the deck the gap's arrow is.
const ARROW: f32 = 34.0;

fn x_of(units: u32) -> f32 {
    SCALE.x(units as f32)
}

/// The gap's arrow, with its label halfway along the first `in_sight` units.
fn width(figure: &mut Figure, gap: u32, in_sight: u32, deck: f32) -> Rect {
    let middle = vec2(SCALE.x(in_sight as f32 / 2.0), deck - ARROW);
    figure.arrow(middle, vec2(EDGE, middle.y), YELLOW);
    figure.arrow(middle, vec2(x_of(gap), middle.y), YELLOW);
    let label = around(middle, 42.0, 28.0);
    figure.block(label, gap.to_string(), YELLOW);
    label
}

fn ruler(figure: &mut Figure, gap: u32, numeral_every: usize) {
    let top = SCALE.piece(0, gap).bottom();
    figure.line(vec2(EDGE, top), vec2(x_of(gap), top), INK);
    for mark in 0..=gap {
        let x = x_of(mark);
        figure.line(vec2(x, top), vec2(x, top + 8.0), INK);
    }
    for mark in (0..=gap).step_by(numeral_every) {
        let below = vec2(x_of(mark), top + 18.0);
        figure.text(below, mark.to_string(), INK.small());
    }
}

/// Fog over the far side, from just above the arrow down to `bottom`. It is
/// straighter and stronger than the usual fog, so that what sticks out shows.
fn fog(figure: &mut Figure, deck: f32, bottom: f32) -> Rect {
    let left = x_of(FOG_STARTS);
    let top = deck - ARROW - 7.0;
    let bank = Rect::new(left, top, FIELD.x - left, bottom - top);
    figure.rect(bank, PAPER.solid());
    figure.rect(bank, GREY.wash(0.55));
    figure.text(vec2(bank.center().x, deck), say("Fog!", "¡Niebla!"), INK);
    bank
}

/// A whole band of places gives one number, so the cliff moves in jumps.
fn whole_units(figure: &mut Figure) {
    figure.shows(0.0, 122.0, 640.0, 140.0);
    let level = |point: Vec2| vec2(point.x.round(), 238.0);
    let pointer = figure.handle_on(POINTER, vec2(282.0, 0.0), level);
    let gap = gap_at(pointer.x);
    let pixels = (0..=FIELD.x as u16).map(f32::from);
    let band: Vec<_> = pixels.filter(|&x| gap_at(x) == gap).collect();
    let left = band[0];
    let right = band[band.len() - 1];

    figure.cliffs(gap, SCALE, DECK, 262.0);
    figure.between(vec2(left, DECK), vec2(right, 262.0), BLUE.wash(0.25));
    width(figure, gap, gap, DECK);
    figure.line(pointer, vec2(pointer.x, DECK), BLUE);
    figure.dot(pointer, BLUE.thick());

    let units = figure.number((pointer.x - EDGE) / UNIT, 2);
    figure.lights("#gap-at", ".round()", format!("{units} → {gap}"));
    figure.says(say!(
        "[blue:The pointer] is {units} units out. Anywhere in [blue:the band], from x = {left} to {right}, the gap is [yellow:{gap}].",
        "[blue:El puntero] está a {units} unidades. En toda [blue:la franja], de x = {left} a {right}, el hueco es [yellow:{gap}].",
    ));
}

/// Counting the marks always gives one more than is missing.
fn marks_and_steps(figure: &mut Figure) {
    const GAP: u32 = 8;
    figure.shows(46.0, 150.0, 260.0, 102.0);
    let label = say("The plank's end", "La punta del tablón");
    let plank = figure.length_handle(label, 5, DECK + 11.0, 1..=GAP);
    let end = vec2(x_of(plank), DECK + 11.0);

    figure.cliffs(GAP, SCALE, DECK, 252.0);
    figure.block(SCALE.piece(0, plank), plank.to_string(), BROWN);
    ruler(figure, GAP, 1);
    figure.dot(end, BROWN.thick());
    let steps = plank..GAP;
    for (count, start) in (1..).zip(steps.clone()) {
        let middle = vec2(SCALE.x(start as f32 + 0.5), DECK);
        figure.arc(middle, UNIT / 2.0, PI, PI, TEAL.thick());
        figure.text(middle - vec2(0.0, 20.0), count.to_string(), TEAL);
    }
    let marks = plank..=GAP;
    for (count, mark) in (1..).zip(marks.clone()) {
        figure.circle(vec2(x_of(mark), 220.0), 6.5, RED);
        figure.text(vec2(x_of(mark), 237.0), count.to_string(), RED);
    }

    let missing = steps.count();
    let counted = marks.count();
    figure.says(say!(
        "From the plank's end to the cliff, counting [red:marks] gives [red:{counted}] and counting [teal:steps] gives [teal:{missing}]. And {plank} + [teal:{missing}] = {GAP}.",
        "De la punta del tablón a la orilla, contar [red:marcas] da [red:{counted}] y contar [teal:pasos] da [teal:{missing}]. Y {plank} + [teal:{missing}] = {GAP}.",
    ));
}

/// Only when the last aid has gone does the child have to calculate.
fn three_ways(figure: &mut Figure) {
    const PIECES: [u32; 2] = [3, 1];
    const NAMES: [&str; 4] =
        ["const EVERY_AID", "const NO_RULER", "const NO_SUM", "const NO_AID"];
    figure.shows(0.0, 90.0, 640.0, 200.0);
    let levels = numerals(&[1, 2, 3, 4]);
    let level =
        figure.choice(say("Aids of level", "Ayudas del nivel"), &levels, 0);
    let gap = figure.slider(say("Gap", "Hueco"), 12.0, 6.0..=20.0, 1.0) as u32;
    let aids = LEVELS[level].aids;

    figure.cliffs(gap, SCALE, DECK, 245.0);
    width(figure, gap, if aids.clear { gap } else { FOG_STARTS }, DECK);
    if !aids.clear {
        fog(figure, DECK, 246.0);
    }
    let mut laid = 0;
    for length in PIECES {
        figure.block(SCALE.piece(laid, length), length.to_string(), BROWN);
        laid += length;
    }
    if aids.ruler {
        ruler(figure, gap, 2);
    }
    if aids.sum {
        figure.text(vec2(EDGE, 110.0), words::sum_of(&PIECES), BROWN.left());
    }
    let ways = [
        (say("count", "contar"), aids.ruler),
        (say("judge by eye", "calcular a ojo"), aids.clear),
        (say("calculate", "hacer la cuenta"), true),
    ];
    for (index, (name, is_open)) in ways.into_iter().enumerate() {
        let at = vec2(70.0 + 180.0 * index as f32, 270.0);
        figure.tick_or_cross(at, is_open);
        figure.text(at + vec2(16.0, 0.0), name, INK.left());
    }

    figure.lights("#fading", NAMES[level], "");
    figure.says(match aids {
        Aids { ruler: true, .. } => say(
            "All three ways are open, so she will [green:count].",
            "Tiene los tres caminos abiertos, así que va a [green:contar].",
        ),
        Aids { clear: true, sum: true, .. } => say(
            "There is nothing to count, but she can still [green:judge by eye].",
            "No hay nada que contar, pero aún puede [green:calcular a ojo].",
        ),
        Aids { clear: true, .. } => say(
            "Nobody adds up her pieces, but she can still [green:judge by eye].",
            "Nadie le suma las piezas, pero aún puede [green:calcular a ojo].",
        ),
        Aids { .. } => say!(
            "Only [yellow:the number] says where the cliff is. She has to [green:calculate] {gap} − {laid}.",
            "Solo [yellow:el número] dice dónde está la orilla. Tiene que [green:hacer la cuenta]: {gap} − {laid}.",
        ),
    });
}

#[derive(Clone, Copy)]
enum Coat {
    Land,
    Ruler,
    Width,
    Fog,
    Plank,
}

/// Three lines of `draw` show where the far cliff is, and one covers them all.
fn paint_order(figure: &mut Figure) {
    const GAP: u32 = 14;
    const PLANK: u32 = 9;
    const COATS: [Coat; 5] =
        [Coat::Land, Coat::Ruler, Coat::Width, Coat::Fog, Coat::Plank];
    figure.shows(0.0, 122.0, 640.0, 130.0);
    let label = say("Coats over the land", "Capas sobre el terreno");
    let last = figure.steps(label, END, COATS.len() - 1);

    for coat in &COATS[..=last] {
        match coat {
            Coat::Land => figure.cliffs(GAP, SCALE, DECK, 252.0),
            Coat::Ruler => ruler(figure, GAP, 2),
            Coat::Width => _ = width(figure, GAP, FOG_STARTS, DECK),
            Coat::Fog => _ = fog(figure, DECK, TRAY),
            Coat::Plank => {
                figure.block(SCALE.piece(0, PLANK), PLANK.to_string(), BROWN);
            }
        }
    }

    let (code, sentence) = match COATS[last] {
        Coat::Land => (
            "draw_land",
            say(
                "The land is painted whole, far cliff and all, even when there is to be fog.",
                "El terreno se pinta entero, con la otra orilla, aunque vaya a haber niebla.",
            ),
        ),
        Coat::Ruler => (
            "draw_ruler",
            say(
                "The ruler ends at the far cliff, so it too gives the answer away.",
                "La regla termina en la otra orilla, así que también delata la respuesta.",
            ),
        ),
        Coat::Width => (
            "draw_width",
            say(
                "The tip of [yellow:the arrow] is a third thing that shows where the gap ends.",
                "La punta de [yellow:la flecha] es la tercera cosa que señala dónde termina el hueco.",
            ),
        ),
        Coat::Fog => (
            "view::draw_fog",
            say(
                "[grey:The fog] erases nothing. One rectangle covers the cliff, the ruler's end and the arrow's tip.",
                "[grey:La niebla] no borra nada. Un solo rectángulo tapa la orilla, el final de la regla y la punta de la flecha.",
            ),
        ),
        Coat::Plank => (
            "draw_piece",
            say(
                "[brown:The plank] comes after [grey:the fog], and lies whole on top. The far cliff is still underneath.",
                "[brown:El tablón] se pinta después de [grey:la niebla] y queda entero encima. La otra orilla sigue debajo.",
            ),
        ),
    };
    figure.lights("world.rs#draw", code, "");
    figure.says(sentence);
}

/// Any difference between the pictures of two gaps is a way to cheat.
fn spot_the_leak(figure: &mut Figure) {
    const GORGES: [(u32, f32); 2] = [(12, 72.0), (20, 212.0)];
    const DEPTH: f32 = 56.0;
    figure.shows(0.0, 0.0, 640.0, 295.0);
    let lower_deck = GORGES[1].1;
    let reach = |y: f32| (y - lower_deck).round().clamp(24.0, DEPTH + 6.0);
    let upright = |point: Vec2| vec2(470.0, lower_deck + reach(point.y));
    let label = say("The fog's lower edge", "El borde de la niebla");
    let hem = figure.handle_on(label, vec2(0.0, lower_deck + 46.0), upright);
    let label = say("Label halfway along", "Etiqueta a mitad de camino");
    let is_halfway = figure.switch(label, false);
    let label = say("Flag on the far edge", "Bandera al borde del hueco");
    let is_on_edge = figure.switch(label, true);

    let mut leaks = Vec::new();
    for (gap, deck) in GORGES {
        figure.cliffs(gap, SCALE, deck, deck + DEPTH);
        let in_sight = if is_halfway { gap } else { FOG_STARTS };
        let label = width(figure, gap, in_sight, deck);
        let pole = if is_on_edge { x_of(gap) + 4.0 } else { 614.0 };
        let tip = vec2(pole, deck - 56.0);
        figure.line(tip, vec2(pole, deck), INK);
        let cloth = [tip, tip + vec2(19.0, 7.0), tip + vec2(0.0, 14.0)];
        figure.polygon(&cloth, GREEN.solid());
        let bank = fog(figure, deck, deck + reach(hem.y));

        let foot = vec2(x_of(gap), deck + DEPTH - 0.5);
        let label_top = vec2(label.center().x, label.top());
        let things = [
            (say("the cliff's foot", "el pie de la orilla"), foot, true),
            (
                say("the label's top", "el borde de la etiqueta"),
                label_top,
                is_halfway,
            ),
            (say("the flag", "la bandera"), tip + 5.0, is_on_edge),
        ];
        leaks.clear();
        for (name, place, moves_with_gap) in things {
            if moves_with_gap && !bank.contains(place) {
                figure.circle(place, 19.0, RED.thick());
                leaks.push(figure.words(name));
            }
        }
    }
    figure.dot(hem, INK);

    let list = leaks.join(&figure.words(say(" or ", " o ")));
    figure.says(if leaks.is_empty() {
        say(
            "From the fog's edge on, [green:the two pictures are the same]. Only the numbers differ.",
            "Desde el borde de la niebla, [green:las dos imágenes son iguales]. Solo cambian los números.",
        )
    } else {
        say!(
            "A child can tell these gaps apart without reading, by [red:{list}].",
            "Para distinguir estos huecos no hace falta leer. Basta mirar [red:{list}].",
        )
    });
}

/// A prediction: a number's band begins half a unit before its mark.
fn first_nine(figure: &mut Figure) {
    const WANTED: u32 = 9;
    figure.shows(x_of(7) - 12.0, 0.0, 120.0, 27.0);
    let stride = UNIT / 4.0;
    let snap = |point: Vec2| {
        let quarters = ((point.x - EDGE) / stride).round().clamp(28.0, 44.0);
        vec2(EDGE + quarters * stride, 6.0)
    };
    let pointer = figure.handle_by(POINTER, Vec2::ZERO, stride, snap);
    let frame = Rect::new(x_of(7), 10.0, 4.0 * UNIT, 7.0);
    let plot = Plot::new(frame, 7.0..=11.0, 0.0..=1.0);
    let name = say("units from the edge", "unidades desde la orilla");
    figure.x_axis(&plot, name, &[7.0, 8.0, 9.0, 10.0, 11.0]);
    figure.line(pointer, vec2(pointer.x, frame.bottom()), BLUE.dashed());
    figure.dot(pointer, BLUE.thick());

    let units = figure.number((pointer.x - EDGE) / UNIT, 2);
    if !figure.is_answered() {
        return figure.says(say!(
            "You drag the far cliff to the right. Put [blue:the pointer] where the gap first becomes {WANTED}. Your pointer is at {units}.",
            "Arrastras la otra orilla hacia la derecha. Pon [blue:el puntero] donde el hueco pasa a ser {WANTED}. Tu puntero está en {units}.",
        ));
    }
    let mut pixels = (0..FIELD.x as u16).map(f32::from);
    let first = pixels.find(|&x| gap_at(x) == WANTED).expect("it is a gap");
    let band = Rect { x: first, w: UNIT, ..frame };
    figure.block(band, WANTED.to_string(), GREEN);
    figure.marks(pointer.x == first);
    let gap = gap_at(pointer.x);
    figure.says(if pointer.x == first {
        say("Right.", "Correcto.")
    } else if gap < WANTED {
        say!(
            "No: {units} still rounds to {gap}.",
            "No: {units} aún se redondea a {gap}.",
        )
    } else {
        say!(
            "No: at {units} it is {gap} already, since `round` does not wait for the mark.",
            "No: en {units} ya es {gap}, porque `round` no espera a llegar a la marca.",
        )
    });
    let half = figure.number((first - EDGE) / UNIT, 1);
    figure.says(say!(
        "[green:The band of {WANTED}] begins at {half}.",
        "[green:La franja del {WANTED}] empieza en {half}.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_band_is_a_unit_wide_but_for_those_at_the_ends() {
        let mut trial = Trial::of(whole_units);
        trial.says("from x = 260 to 283, the gap is 8");
        trial.drags("The pointer", vec2(284.0, 200.0)).says("the gap is 9");
        trial.drags("The pointer", vec2(20.0, 200.0)).says("x = 0 to 211");
    }

    #[test]
    fn there_is_a_mark_to_count_even_when_nothing_is_missing() {
        let mut trial = Trial::of(marks_and_steps);
        trial.says("marks gives 4 and counting steps gives 3");
        trial.drags("The plank's end", vec2(300.0, 190.0));
        trial.says("marks gives 1 and counting steps gives 0");
    }

    #[test]
    fn only_the_last_level_forces_a_calculation() {
        let mut trial = Trial::of(three_ways);
        trial.says("will count").sets("Aids of level", 1.0).says("by eye");
        trial.sets("Aids of level", 2.0).says("by eye");
        trial.sets("Aids of level", 3.0).says("calculate 12 − 4");
    }

    #[test]
    fn the_fog_comes_after_what_tells_and_before_the_plank() {
        let mut trial = Trial::of(paint_order);
        trial.says("lies whole on top").lights("draw_piece");
        trial.sets("Coats over the land", 2.0).says("a third thing");
        trial.sets("Coats over the land", 3.0).says("erases nothing");
        trial.lights("view::draw_fog");
    }

    #[test]
    fn every_leak_has_to_be_stopped() {
        let mut trial = Trial::of(spot_the_leak);
        trial.says("by the cliff's foot or the flag.");
        trial.drags("The fog's lower edge", vec2(0.0, 290.0));
        trial.says("by the flag.").sets("Flag on the far edge", 0.0);
        trial.says("the same").sets("Label halfway along", 1.0);
        trial.says("by the label's top.");
    }

    #[test]
    fn only_eight_and_a_half_is_right() {
        let mut trial = Trial::of(first_nine);
        let is_right = |units: &f32| {
            trial.drags("The pointer", vec2(SCALE.x(*units), 6.0)).is_right()
        };
        let places = (28..=44_u8).map(|quarters| f32::from(quarters) / 4.0);
        assert_eq!(places.filter(is_right).collect::<Vec<_>>(), [8.5]);
    }
}
