use crate::probe::{Probe, next_input, start};
use games_inside_out::internals::{Event, Pointer};
use games_inside_out::shell::{FIELD, Letterbox};
use macroquad::math::{Rect, Vec2, vec2};

const WINDOWS: [Vec2; 6] = [
    vec2(960.0, 681.0),
    vec2(360.0, 640.0),
    vec2(640.0, 360.0),
    vec2(844.0, 390.0),
    vec2(2560.0, 1080.0),
    vec2(700.0, 1000.0),
];

#[test]
fn a_square_window_gets_bars_above_and_below() {
    let fitted = Letterbox::fit(FIELD, Rect::new(0.0, 0.0, 1280.0, 1280.0));
    assert_eq!(fitted, Letterbox { corner: vec2(0.0, 280.0), scale: 2.0 });
    assert_eq!(fitted.to_picture(vec2(1280.0, 1000.0)), FIELD);
}

#[test]
fn mouse_and_finger_land_where_things_are_drawn() {
    let target = vec2(123.0, 321.0);
    for (window, dpi) in
        WINDOWS.into_iter().flat_map(|w| [1.0, 1.5, 2.0].map(|d| (w, d)))
    {
        for pointer in [Pointer::Mouse, Pointer::Finger(1)] {
            let mut runner = start::<Probe>();
            runner.resize(window * dpi, dpi);
            let at = runner.layout().field.to_window(target);
            runner.handle(Event::Press(pointer, at));
            let click = next_input(&mut runner).click().unwrap();
            assert!(click.abs_diff_eq(target, 0.01), "{window} at {dpi}");
        }
    }
}

#[test]
fn field_and_pad_are_whole_apart_and_large_enough_for_a_thumb() {
    for window in WINDOWS {
        let mut runner = start::<Probe>();
        runner.resize(window * 2.0, 2.0);
        runner.show_pad();
        let layout = runner.layout();
        let (corner, size) = (layout.field.corner, FIELD * layout.field.scale);
        let mut parts = vec![Rect::new(corner.x, corner.y, size.x, size.y)];
        parts.extend(layout.pad.iter().flatten().map(|(_, rect)| *rect));
        for (index, part) in parts.iter().enumerate() {
            assert!(part.size().min_element() >= 2.0 * 48.0, "{window}");
            assert!(part.point().min_element() > -0.01, "{window}");
            let beyond = part.point() + part.size() - layout.window;
            assert!(beyond.max_element() < 0.01, "{window}");
            for other in &parts[..index] {
                let shared = part.intersect(*other).unwrap_or_default();
                assert!(shared.size().min_element() < 0.01, "{window}");
            }
        }
    }
}

#[test]
fn at_its_best_height_a_window_is_filled_from_side_to_side() {
    for (width, dpi) in
        [(330.0, 1.0), (720.0, 2.0), (750.0, 1.0), (1500.0, 2.0)]
    {
        let mut runner = start::<Probe>();
        runner.show_pad();
        runner.resize(vec2(width, 50.0), dpi);
        runner.resize(vec2(width, runner.best_height()), dpi);
        assert!(runner.layout().field.corner.length() < 0.1, "{width}");
    }
}

#[test]
fn a_window_of_no_size_gives_a_pointer_that_can_be_saved() {
    let mut runner = start::<Probe>();
    runner.resize(Vec2::ZERO, 1.0);
    runner.handle(Event::Press(Pointer::Mouse, vec2(-5.0, -900.0)));
    assert!(next_input(&mut runner).click().unwrap().is_finite());
}
