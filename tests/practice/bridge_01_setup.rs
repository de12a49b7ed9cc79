use crate::demand;
use games_inside_out::bridge::layout::{
    DECK, EDGE, Scale, THICKNESS, chosen_block, slot,
};
use games_inside_out::shell::{Button, Input};
use macroquad::math::{Rect, Vec2};

const SCALE: Scale = Scale { unit: 10.0 };

#[test]
fn the_gap_is_measured_from_the_cliff() {
    for (unit, units) in [(10.0, 0.0), (10.0, 7.0), (5.0, 2.5)] {
        let (x, due) = (Scale { unit }.x(units), EDGE + unit * units);
        demand!(
            x == due,
            "At {unit} pixels a unit, a gap of {units} ends at x = {due}. \
             The far cliff was drawn at {x}.",
            "A {unit} píxeles por unidad, un hueco de {units} termina en x = \
             {due}. La otra orilla se dibujó en {x}.",
        );
    }
}

#[test]
fn a_piece_is_as_long_as_its_number() {
    let piece = SCALE.piece(3, 4);
    let due = Rect::new(EDGE + 30.0, DECK, 40.0, THICKNESS);
    demand!(
        piece == due,
        "A 4 laid after a 3 belongs at {due:?}, and was drawn at {piece:?}. \
         A child who trusts her eyes would learn a wrong sum.",
        "Un 4 puesto después de un 3 va en {due:?}, y se dibujó en \
         {piece:?}. Una niña que confíe en sus ojos aprendería mal la suma.",
    );
}

#[test]
fn a_tap_or_a_key_chooses_a_block() {
    for input in
        [Input::clicking(slot(2).center()), Input::pressing(Button::Three)]
    {
        let chosen = chosen_block(&input, 4);
        demand!(
            chosen == Some(2),
            "The child asked for the third block, which is Some(2), by tap \
             or by key. She got {chosen:?}.",
            "La niña pidió el tercer bloque, que es Some(2), con un toque o \
             con una tecla. Recibió {chosen:?}.",
        );
    }
}

#[test]
fn nothing_else_does() {
    for input in
        [Input::clicking(slot(4).center()), Input::pressing(Button::Five)]
    {
        demand!(
            chosen_block(&input, 4).is_none(),
            "In a tray of four, the child chose a fifth block that is not \
             there.",
            "En una bandeja de cuatro, la niña eligió un quinto bloque que \
             no existe.",
        );
    }
    let hover = Input { pointer: Some(slot(0).center()), ..Input::default() };
    for input in [hover, Input::clicking(Vec2::ZERO)] {
        demand!(
            chosen_block(&input, 4).is_none(),
            "A block was chosen by a tap on the sky, or by a mouse that \
             only passed over it.",
            "Se eligió un bloque con un toque en el cielo, o con un ratón \
             que solo pasaba por encima.",
        );
    }
}
