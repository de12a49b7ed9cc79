//! The pointer, in the world that a camera shows.

use games_inside_out::shell::{FIELD, Input, camera_on};
use macroquad::camera::{Camera, Camera2D};
use macroquad::math::{Vec2, vec2};
use proptest::prelude::*;

#[test]
fn the_middle_of_the_field_is_the_target_and_y_runs_down() {
    let camera = camera_on(vec2(1000.0, 500.0), 2.0);
    let world = |at| Input::clicking(at).pointer_in(&camera).unwrap().round();
    assert_eq!(world(FIELD / 2.0), vec2(1000.0, 500.0));
    assert_eq!(world(Vec2::ZERO), vec2(840.0, 410.0));
    assert_eq!(Input::default().pointer_in(&camera), None);
}

#[test]
fn a_viewport_is_a_part_of_the_field_counted_from_the_bottom() {
    let mut camera = camera_on(vec2(50.0, 60.0), 1.0);
    camera.viewport = Some((320, 0, 320, 180));
    let middle = Input::clicking(vec2(480.0, 270.0));
    assert_eq!(middle.pointer_in(&camera), Some(camera.target));
}

proptest! {
    #![proptest_config(tests::seeded(200))]

    #[test]
    fn macroquad_would_draw_that_place_under_the_pointer(
        numbers in prop::array::uniform6(-1.0_f32..1.0),
        rotation in -360.0_f32..360.0,
        zoom in 0.2_f32..4.0,
    ) {
        let [target, offset, clip] =
            [0, 2, 4].map(|at| vec2(numbers[at], numbers[at + 1]));
        let camera = Camera2D { rotation, offset, ..camera_on(target * 900.0, zoom) };
        let pointer = (clip * vec2(1.0, -1.0) + 1.0) / 2.0 * FIELD;
        let world = Input::clicking(pointer).pointer_in(&camera).unwrap();
        let drawn = camera.matrix().transform_point3(world.extend(0.0));
        prop_assert!(drawn.truncate().distance(clip) < 0.001);
    }
}
