use crate::demand;
use crate::garden::night::flicker;

#[test]
fn a_flame_wanders_a_little_and_never_jumps() {
    let reaches: Vec<f32> =
        (0..600).map(|tick| flicker(100.0, tick, false)).collect();
    let farthest =
        reaches.iter().map(|it| (it - 100.0).abs()).fold(0.0, f32::max);
    demand!(
        (1.0..=6.0).contains(&farthest),
        "In ten seconds the flame should stray by between 1 and 6, and it strays by {farthest}.",
        "En diez segundos la llama debería alejarse entre 1 y 6, y se aleja {farthest}.",
    );
    let jump =
        reaches.windows(2).map(|it| (it[0] - it[1]).abs()).fold(0.0, f32::max);
    demand!(
        jump <= 2.0,
        "The reach changes by {jump} in one tick. That is a flash.",
        "El alcance cambia {jump} en un solo tic. Eso es un destello.",
    );
}

#[test]
fn it_keeps_still_when_asked() {
    demand!(
        (0..100).all(|tick| flicker(100.0, tick, true) == 100.0),
        "A player has asked for less motion, and the lantern still flickers.",
        "Alguien ha pedido menos movimiento, y el farol sigue titilando.",
    );
}
