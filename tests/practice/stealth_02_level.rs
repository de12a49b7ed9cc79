use crate::demand;
use games_inside_out::stealth::{Level, area};
use macroquad::math::vec2;

fn building() -> Level {
    Level {
        walls: vec![area(0, 0, 10, 100), area(90, 0, 10, 100)],
        crates: vec![area(20, 20, 10, 10)],
        shadows: vec![area(40, 0, 10, 10), area(40, 60, 20, 20)],
        ..Level::classic()
    }
}

#[test]
fn the_exit_is_where_it_is_drawn() {
    let exit = area(100, 50, 40, 20);
    demand!(
        exit.contains(vec2(130.0, 60.0)),
        "The player stands well inside the exit, and has not escaped.",
        "El jugador está bien adentro de la salida y no ha escapado.",
    );
    for at in [(99., 60.), (141., 60.), (120., 49.), (120., 71.)] {
        demand!(
            !exit.contains(at.into()),
            "The player escaped from {at:?}, a pixel outside an exit that \
             goes from (100, 50) to (140, 70).",
            "El jugador escapó desde {at:?}, un píxel fuera de una salida \
             que va de (100, 50) a (140, 70).",
        );
    }
}

#[test]
fn the_edges_belong_to_it() {
    let wall = area(100, 50, 40, 20);
    for corner in [wall.min, wall.max] {
        demand!(
            wall.contains(corner),
            "A wall does not include its own corner, {corner}. The edges \
             count, on all four sides.",
            "Una pared no incluye su propia esquina, {corner}. Los bordes \
             cuentan, en los cuatro lados.",
        );
    }
}

#[test]
fn walls_and_crates_are_solid() {
    let is_solid = |x, y| building().is_solid(vec2(x, y));
    demand!(
        is_solid(5.0, 50.0) && is_solid(95.0, 50.0),
        "There is a wall that anyone could stand inside.",
        "Hay una pared en la que cualquiera podría meterse.",
    );
    demand!(
        is_solid(25.0, 25.0),
        "A crate turned out to be painted on the floor: it is not solid.",
        "Una caja resultó estar pintada en el suelo: no es sólida.",
    );
    demand!(
        !is_solid(70.0, 40.0) && !is_solid(50.0, 70.0),
        "The player bumped into open floor, or into a shadow.",
        "El jugador chocó contra el suelo despejado, o contra una sombra.",
    );
}

#[test]
fn only_shadows_are_dark() {
    let is_dark = |x, y| building().is_dark(vec2(x, y));
    demand!(
        is_dark(45.0, 5.0) && is_dark(50.0, 70.0),
        "The player stepped into one of the two shadows, and it hid \
         nothing.",
        "El jugador entró en una de las dos sombras, y no lo ocultó.",
    );
    demand!(
        !is_dark(70.0, 40.0) && !is_dark(25.0, 25.0),
        "A place with no shadow on it counts as dark.",
        "Un sitio sin ninguna sombra cuenta como oscuro.",
    );
}
