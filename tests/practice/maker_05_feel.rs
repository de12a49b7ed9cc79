use crate::demand;
use crate::garden::feel::{squash, wobble};

#[test]
fn a_squash_keeps_the_area() {
    for tall in [1.0, 0.5, 1.6] {
        let got = squash(tall);
        let area = got.x * got.y;
        demand!(
            got.y == tall && (area - 1.0).abs() < 1e-3,
            "At {tall} times his height, the gnome is {got}, which has an area of {area}.",
            "Con {tall} veces su altura, el gnomo mide {got}, y eso tiene un área de {area}.",
        );
    }
}

#[test]
fn a_wobble_is_over_when_it_should_be() {
    for age in [20.0, 21.0, 90.0, 1000.0] {
        let got = wobble(age, 0.5, 20.0);
        demand!(
            got == 0.0,
            "A wobble of 20 ticks is still shaking after {age}: it is at {got}.",
            "Una oscilación de 20 tics sigue temblando a los {age}: vale {got}.",
        );
    }
}

#[test]
fn a_wobble_starts_at_once_and_swings_back() {
    let all: Vec<f32> =
        (0..20_u8).map(|age| wobble(age.into(), 0.5, 20.0)).collect();
    let swings = all.iter().any(|&it| it < -0.05)
        && all.iter().all(|it| it.abs() <= 1.0);
    demand!(
        all[0] == 1.0 && swings,
        "It should start at 1, and swing below 0, and it goes {all:.2?}.",
        "Debería empezar en 1 y bajar de 0, y hace esto: {all:.2?}.",
    );
}
