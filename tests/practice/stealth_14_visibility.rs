use crate::demand;
use crate::stage::floor;
use games_inside_out::stealth::heist::visibility::{RIM_SLICE, outline};
use games_inside_out::stealth::{Area, Pose, area};
use macroquad::math::{Vec2, vec2};
use std::f32::consts::PI;

const EYE: Vec2 = vec2(200.0, 200.0);

/// A view to the left, across the seam: 2 radians wide and 100 far. The points
/// are from the eye.
fn view(crates: &[Area]) -> Vec<Vec2> {
    let ends =
        outline(Pose { pos: EYE, facing: PI }, 100.0, 2.0, &floor(crates));
    ends.into_iter().map(|end| end - EYE).collect()
}

fn has(ends: &[Vec2], point: Vec2) -> bool {
    ends.iter().any(|end| end.distance(point) < 0.5)
}

fn slices(ends: &[Vec2]) -> impl Iterator<Item = f32> {
    ends.windows(2).map(|pair| pair[0].angle_between(pair[1]))
}

#[test]
fn an_empty_view_has_a_round_rim() {
    let ends = view(&[]);
    for edge in [PI - 1.0, PI + 1.0] {
        demand!(
            has(&ends, Vec2::from_angle(edge) * 100.0),
            "The cone does not reach one of the edges of the guard's view.",
            "El cono no llega a uno de los bordes del campo de visión del \
             guardia.",
        );
    }
    let widest = slices(&ends).fold(0.0, f32::max);
    demand!(
        widest <= RIM_SLICE + 0.001,
        "The rim has a flat side, {widest:.3} radians wide where `RIM_SLICE` \
         is {RIM_SLICE}. The guard sees beyond it.",
        "El borde curvo tiene un lado plano de {widest:.3} radianes, y \
         `RIM_SLICE` es {RIM_SLICE}. El guardia ve más allá de él.",
    );
}

#[test]
fn the_outline_goes_round_in_order() {
    let ends = view(&[area(130, 190, 20, 20), area(250, 190, 20, 20)]);
    let swept: f32 = slices(&ends).map(f32::abs).sum();
    demand!(
        slices(&ends).all(|slice| slice > -0.001) && swept < 2.01,
        "The cone folds over itself or spills out: its rays sweep \
         {swept:.1} radians of a view of 2. Are they sorted, and all in \
         view, also when the guard looks left?",
        "El cono se pliega sobre sí mismo o se desborda: sus rayos barren \
         {swept:.1} radianes de un campo de 2. ¿Están ordenados y todos a \
         la vista, también cuando el guardia mira a la izquierda?",
    );
}

#[test]
fn a_shadow_starts_exactly_at_a_corner() {
    let ends = view(&[area(130, 190, 20, 20)]);
    for corner in [vec2(-50.0, -10.0), vec2(-50.0, 10.0)] {
        demand!(
            has(&ends, corner),
            "No ray ends at a crate's corner, {corner} from the guard, so \
             the cone will shiver there as the guard walks. Is there a ray \
             on each side of it, even when the guard looks left, where \
             `bearing` jumps from π to −π?",
            "Ningún rayo termina en la esquina de una caja, a {corner} del \
             guardia, así que el cono temblará ahí cuando el guardia camine. \
             ¿Hay un rayo a cada lado de ella, incluso si el guardia mira a \
             la izquierda, donde `bearing` salta de π a −π?",
        );
        demand!(
            has(&ends, corner.normalize() * 100.0),
            "No ray slips past a crate's corner, so its shadow is drawn \
             wider than it is. Each corner needs a ray on both sides.",
            "Ningún rayo pasa rozando la esquina de una caja, así que su \
             sombra se dibuja más ancha de lo que es. Cada esquina necesita \
             un rayo a cada lado.",
        );
    }
}
