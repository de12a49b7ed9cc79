use crate::demand;
use games_inside_out::bridge::{
    Demonstration, Event, Game, Move, Phase, Scene, Tuning, sums,
};
use games_inside_out::shell::{Button, Dice, Input};
use macroquad::math::Vec2;
use std::collections::BTreeSet;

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
        matches!(&scene, Scene::Title(show) if show.ticks > 0),
        "Nothing happens on the title screen, so a child who cannot read has \
         no instructions.",
        "En la pantalla de título no pasa nada, así que una niña que no sabe \
         leer se queda sin instrucciones.",
    );
    demand!(
        moved,
        "The demonstration laid a block, and its event was not passed on to \
         the picture.",
        "La demostración puso un bloque, y su evento no le llegó al dibujo.",
    );
    scene.tick(&mut game, &Input::pressing(Button::Confirm));
    demand!(
        scene == Scene::Playing,
        "Space on the title screen did not start the game.",
        "La niña pulsó Espacio en la pantalla de título, y la partida no \
         empezó.",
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
}

#[test]
fn the_last_bridge_leads_to_the_end_screen() {
    let (mut scene, mut game) = (Scene::Playing, won());
    game.crossed -= 1;
    let puzzle = &game.round.bridge.puzzle;
    for block in sums::ways(puzzle.gap, &puzzle.blocks).remove(0) {
        game.tick(Some(Move::Pick(block)));
    }
    game.round.phase = Phase::Crossing { ticks: game.tuning.walk_ticks };
    let event = scene.tick(&mut game, &Input::default());
    demand!(
        event == Some(Event::Crossed),
        "The explorer got across the last bridge, and the picture was told \
         {event:?}.",
        "El explorador cruzó el último puente, y al dibujo le llegó \
         {event:?}.",
    );
    // The screen may change in that tick or in the next.
    if scene == Scene::Playing {
        scene.tick(&mut game, &Input::default());
    }
    demand!(
        scene == Scene::End { ticks: 0 },
        "The last bridge is crossed, and the end screen has not come.",
        "El último puente está cruzado y no llegó la pantalla final.",
    );
}

#[test]
fn the_end_screen_is_seen_before_it_is_left() {
    let (mut scene, mut game) = (Scene::End { ticks: 0 }, won());
    let tap = Input::clicking(Vec2::ZERO);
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

#[test]
fn the_next_game_has_the_same_rules_and_new_puzzles() {
    let tuning = Tuning { bridges: 3, ..Tuning::default() };
    let (mut game, mut trays) =
        (Game::new(tuning, 0, Dice::new(1)), BTreeSet::new());
    for _ in 0..5 {
        game.crossed = 3;
        Scene::End { ticks: 600 }
            .tick(&mut game, &Input::pressing(Button::Confirm));
        trays.insert(game.round.bridge.puzzle.blocks.clone());
    }
    let bridges = game.tuning.bridges;
    demand!(
        bridges == 3,
        "The game was tuned to 3 bridges, and the next one has {bridges}.",
        "La partida estaba ajustada a 3 puentes, y la siguiente tiene \
         {bridges}.",
    );
    demand!(
        trays.len() > 1,
        "Five games in a row began with the same puzzle. The child will \
         learn the taps by heart.",
        "Cinco partidas seguidas empezaron con el mismo problema. La niña se \
         aprenderá los toques de memoria.",
    );
}
