use crate::demand;
use crate::stage::{floor, is_near};
use games_inside_out::stealth::angle::heading;
use games_inside_out::stealth::cone::fan;
use games_inside_out::stealth::{Area, Pose, Tuning, area};
use macroquad::math::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI};

const EYE: Pose = Pose { pos: vec2(200.0, 100.0), facing: FRAC_PI_2 };

/// Half a circle in two slices, looking down, 80 long.
fn cone(crates: &[Area]) -> Vec<Vec2> {
    let tuning =
        Tuning { field_of_view: PI, cone_slices: 2, ..Tuning::CLASSIC };
    fan(EYE, 80.0, &floor(crates), &tuning)
}

#[test]
fn an_angle_points_somewhere() {
    for (degrees, due) in [(0_f32, Vec2::X), (90.0, Vec2::Y), (180.0, -Vec2::X)]
    {
        let way = heading(degrees.to_radians());
        demand!(
            is_near(way, due),
            "A guard who faces {degrees}° has its cone drawn towards \
             {way:.1}, not {due}.",
            "Un guardia que mira a {degrees}° tiene el cono dibujado hacia \
             {way:.1}, no hacia {due}.",
        );
    }
}

#[test]
fn the_cone_is_as_wide_as_the_view() {
    let ends = cone(&[]);
    let rays = ends.len();
    demand!(
        rays == 3,
        "Two slices need 3 rays, and there are {rays}. A cone that is a \
         slice short shows as safe a place where the guard can see you.",
        "Dos porciones necesitan 3 rayos, y hay {rays}. Un cono al que le \
         falta una porción muestra como seguro un sitio donde el guardia te \
         ve.",
    );
    let due = [vec2(280., 100.), vec2(200., 180.), vec2(120., 100.)];
    for (end, due) in ends.into_iter().zip(due) {
        demand!(
            is_near(end, due),
            "A guard at (200, 100) looks down, 180° wide and 80 far. One of \
             its rays ends at {end:.0}, and should end at {due}.",
            "Un guardia en (200, 100) mira hacia abajo, con 180° de \
             apertura y 80 de alcance. Uno de sus rayos termina en {end:.0} \
             y debería terminar en {due}.",
        );
    }
}

#[test]
fn the_cone_stops_at_a_crate() {
    let ends = cone(&[area(190, 130, 20, 20)]);
    demand!(
        ends.iter().any(|&end| is_near(end, vec2(200.0, 130.0))),
        "The cone does not stop at the face of a crate, so the player \
         cannot tell that it is safe behind it.",
        "El cono no se detiene en la cara de una caja, así que el jugador \
         no puede saber que detrás está a salvo.",
    );
}

#[test]
fn the_cone_turns_with_the_guard() {
    let tuning =
        Tuning { field_of_view: 1.0, cone_slices: 4, ..Tuning::CLASSIC };
    let ends = fan(Pose { facing: PI, ..EYE }, 80.0, &floor(&[]), &tuning);
    let due = [-0.5, -0.25, 0.0, 0.25, 0.5]
        .map(|turn| EYE.pos + Vec2::from_angle(PI + turn) * 80.0);
    demand!(
        ends.len() == 5 && ends.iter().zip(due).all(|(&a, b)| is_near(a, b)),
        "A guard at (200, 100) turned to look left, and its cone of four \
         slices did not follow. The rays should end at {due:.0?}, and they \
         end at {ends:.0?}.",
        "Un guardia en (200, 100) se giró hacia la izquierda, y su cono de \
         cuatro porciones no lo siguió. Los rayos deberían terminar en \
         {due:.0?}, y terminan en {ends:.0?}.",
    );
}
