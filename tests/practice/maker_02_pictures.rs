use crate::demand;
use crate::garden::art::{Animation, cell};
use macroquad::math::{Rect, Vec2, vec2};

#[test]
fn a_cell_is_found_on_a_sheet_of_any_size() {
    for (sheet, due) in [
        (vec2(64.0, 64.0), Rect::new(48.0, 16.0, 16.0, 16.0)),
        (vec2(96.0, 128.0), Rect::new(72.0, 32.0, 24.0, 32.0)),
    ] {
        let got = cell(sheet, 3, 1);
        demand!(
            got == due,
            "On a sheet of {sheet}, column 3 of row 1 is {due:?}, and you cut {got:?}.",
            "En una hoja de {sheet}, la columna 3 de la fila 1 es {due:?}, y recortaste {got:?}.",
        );
    }
}

#[test]
fn a_run_begins_at_its_first_drawing_and_goes_on() {
    let mut gnome = Animation { ticks: 105, ..Animation::AT_REST };
    gnome.tick(vec2(2.0, 0.0));
    demand!(
        gnome.is_moving && gnome.column() == 0,
        "The gnome set off, and is not at the first drawing of his run: {gnome:?}.",
        "El gnomo echó a correr y no está en el primer dibujo de su carrera: {gnome:?}.",
    );
    for _ in 0..gnome.pace {
        gnome.tick(vec2(0.0, 2.0));
    }
    demand!(
        gnome.column() == 1,
        "He has run for long enough to reach the second drawing, and has not: {gnome:?}.",
        "Ha corrido lo bastante para llegar al segundo dibujo, y no ha llegado: {gnome:?}.",
    );
}

#[test]
fn he_faces_the_way_he_last_ran() {
    for x in [-2.0, 2.0] {
        let mut gnome = Animation { faces_left: x > 0.0, ..Animation::AT_REST };
        for stride in [vec2(x, 0.0), vec2(0.0, 2.0), Vec2::ZERO] {
            gnome.tick(stride);
        }
        demand!(
            gnome.faces_left == (x < 0.0) && !gnome.is_moving,
            "He ran {x} across, then down, then stopped. He has spun round, or is still running: {gnome:?}.",
            "Corrió {x} en horizontal, luego bajó y luego se paró. Se ha dado la vuelta, o sigue corriendo: {gnome:?}.",
        );
    }
}
