use crate::demand;
use games_inside_out::shell::{Button, Clock, Input};
use macroquad::math::vec2;

#[test]
fn every_screen_plays_at_one_speed() {
    for frames in [24_u16, 60, 75, 144] {
        let (mut clock, frame) = (Clock::default(), 1.0 / f32::from(frames));
        let ticks: u32 = (0..10 * frames).map(|_| clock.ticks_due(frame)).sum();
        demand!(
            ticks.abs_diff(600) <= 1,
            "At {frames} frames a second, ten seconds played {ticks} ticks, \
             not 600. Can a slow frame play several ticks, and is the time \
             that is left over kept for the next frame?",
            "A {frames} fotogramas por segundo, en diez segundos se jugaron \
             {ticks} tics, no 600. ¿Puede un fotograma lento jugar varios \
             tics, y se guarda para el siguiente el tiempo que sobra?",
        );
    }
}

#[test]
fn a_tick_waits_until_it_is_whole() {
    let ticks = Clock::default().ticks_due(0.012);
    demand!(
        ticks == 0,
        "The game ran ahead of the clock: 12 milliseconds are less than a \
         tick, and it played {ticks}.",
        "El juego se adelantó al reloj: 12 milisegundos son menos de un \
         tic, y jugó {ticks}.",
    );
}

#[test]
fn a_hidden_tab_is_not_caught_up() {
    let mut clock = Clock::default();
    let ticks = clock.ticks_due(60.0) + clock.ticks_due(0.0);
    demand!(
        (14..=15).contains(&ticks),
        "The player came back after a minute away, and {ticks} ticks were \
         played at once. A long frame counts as a quarter of a second: 15 \
         ticks.",
        "El jugador volvió tras un minuto fuera, y se jugaron {ticks} tics \
         de golpe. Un fotograma largo cuenta como un cuarto de segundo: 15 \
         tics.",
    );
}

#[test]
fn the_buttons_point_their_own_way() {
    use Button::{Down, Left, Right, Up};
    for (held, due) in [
        (&[][..], vec2(0.0, 0.0)),
        (&[Right], vec2(1.0, 0.0)),
        (&[Up], vec2(0.0, -1.0)),
        (&[Left, Down], vec2(-1.0, 1.0)),
        (&[Left, Right, Up, Down], vec2(0.0, 0.0)),
    ] {
        let way = Input::holding(held).direction();
        demand!(
            way == due,
            "With {held:?} held, the player heads for {way} and should head \
             for {due}.",
            "Al mantener pulsados los botones {held:?}, el jugador va hacia \
             {way} y debería ir hacia {due}.",
        );
    }
}
