use crate::demand;
use crate::garden::camera::{keep_inside, to_screen};
use macroquad::math::vec2;

#[test]
fn the_target_is_in_the_middle_of_the_screen() {
    let target = vec2(700.0, 300.0);
    for (point, due) in
        [(target, vec2(320.0, 180.0)), (vec2(500.0, 400.0), vec2(120.0, 280.0))]
    {
        let got = to_screen(point, target);
        demand!(
            got == due,
            "With the camera on {target}, {point} is drawn at {due}, and you said {got}.",
            "Con la cámara en {target}, {point} se dibuja en {due}, y dijiste {got}.",
        );
    }
}

#[test]
fn the_camera_stops_at_the_edges_and_nowhere_else() {
    let world = vec2(1000.0, 600.0);
    for (target, due) in [
        (vec2(500.0, 300.0), vec2(500.0, 300.0)),
        (vec2(10.0, 300.0), vec2(320.0, 300.0)),
        (vec2(990.0, 590.0), vec2(680.0, 420.0)),
    ] {
        let got = keep_inside(target, world);
        demand!(
            got == due,
            "In a world of {world}, a camera that wants {target} should get {due}, and got {got}.",
            "En un mundo de {world}, una cámara que quiere ir a {target} debe quedar en {due}, y quedó en {got}.",
        );
    }
}

#[test]
fn a_narrow_world_is_in_the_middle() {
    for x in [0.0, 390.0] {
        let got = keep_inside(vec2(x, 500.0), vec2(400.0, 900.0));
        demand!(
            got == vec2(200.0, 500.0),
            "A narrow world, 400 across, should be in the middle of the screen, and the camera went to {got}.",
            "Un mundo estrecho, de 400 de ancho, debe quedar en el centro de la pantalla, y la cámara fue a {got}.",
        );
    }
}
