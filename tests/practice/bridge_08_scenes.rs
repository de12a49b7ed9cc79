use crate::demand;
use games_inside_out::bridge::{Demonstration, Game, Scene, Tuning};
use games_inside_out::shell::{Button, Dice, Input};

fn game() -> Game {
    Game::new(Tuning::default(), 0, Dice::new(1))
}

fn won() -> Game {
    Game { crossed: game().tuning.bridges, ..game() }
}

#[test]
fn the_title_builds_a_bridge_until_it_is_tapped() {
    let title = Scene::Title(Demonstration::default());
    let (mut scene, mut game) = (title, game());
    let moved =
        (0..300).any(|_| scene.tick(&mut game, &Input::default()).is_some());
    demand!(
        moved && matches!(scene, Scene::Title(_)),
        "Nothing happens on the title screen, so a child who cannot read \
         has no instructions.",
        "En la pantalla de título no pasa nada, así que una niña que no \
         sabe leer se queda sin instrucciones.",
    );
    scene.tick(&mut game, &Input::pressing(Button::Confirm));
    demand!(
        scene == Scene::Playing,
        "Space on the title screen did not start the game.",
        "Espacio en la pantalla de título no empezó el juego.",
    );
}

#[test]
fn the_game_is_played_until_it_is_won() {
    let (mut scene, mut game) = (Scene::Playing, game());
    let event = scene.tick(&mut game, &Input::pressing(Button::One));
    demand!(
        event.is_some() && game.round != self::game().round,
        "The child pressed 1, and no block moved, or the picture was not \
         told.",
        "La niña pulsó 1 y no se movió ningún bloque, o no se avisó al \
         dibujo.",
    );
    scene.tick(&mut won(), &Input::default());
    demand!(
        scene == Scene::End { ticks: 0 },
        "The last bridge is crossed, and the end screen has not come.",
        "El último puente está cruzado y no llegó la pantalla final.",
    );
}

#[test]
fn the_end_screen_is_seen_before_it_is_left() {
    let (mut scene, mut game) = (Scene::End { ticks: 0 }, won());
    let tap = Input::pressing(Button::Confirm);
    scene.tick(&mut game, &tap);
    demand!(
        scene == Scene::End { ticks: 1 },
        "A child who was tapping away skipped the end screen, or its ticks \
         are not counted.",
        "Una niña que tocaba sin parar se saltó la pantalla final, o sus \
         tics no se cuentan.",
    );
    (scene, game.ladder.level) = (Scene::End { ticks: 600 }, 1);
    scene.tick(&mut game, &tap);
    demand!(
        scene == Scene::Playing && game.crossed == 0 && game.ladder.level == 0,
        "A tap on the end screen, ten seconds on, did not start a fresh \
         game.",
        "Un toque en la pantalla final, diez segundos después, no empezó \
         una partida nueva.",
    );
}
