use crate::demand;
use crate::stage::floor;
use games_inside_out::shell::{Button, Input};
use games_inside_out::stealth::{
    Event, Game, Level, Outcome, Scene, Scenes, Setup, State, Tuning, area,
};
use macroquad::math::{Vec2, vec2};

/// The exit is a step to the right, and one guard walks far away.
fn game() -> Game {
    let level = Level {
        start: vec2(99.5, 20.0),
        exit: area(100, 0, 40, 40),
        routes: vec![vec![vec2(500.0, 300.0), vec2(600.0, 300.0)]],
        ..floor(&[])
    };
    Game::new(Setup { level, tuning: Tuning::CLASSIC })
}

fn showing(scene: Scene) -> Scenes {
    Scenes { scene, age: 7, game: game() }
}

fn beside_a_chaser() -> Game {
    let mut game = game();
    game.guards[0].pose.pos = game.player;
    game.guards[0].mind.state = State::Alert { unseen: 0 };
    game
}

#[test]
fn an_attempt_can_end_either_way() {
    let mut game = beside_a_chaser();
    let events = game.tick(Vec2::ZERO);
    let outcome = game.outcome;
    demand!(
        outcome == Some(Outcome::Caught)
            && events == [Event::Ended(Outcome::Caught)],
        "An alert guard has its hands on the player. The outcome should be \
         Caught, with one event to say so. It was {outcome:?}, and the \
         events were {events:?}.",
        "Un guardia en alerta tiene agarrado al jugador. El desenlace \
         debería ser Caught, con un evento que lo anuncie. Fue {outcome:?}, \
         y los eventos fueron {events:?}.",
    );
    let mut game = beside_a_chaser();
    game.tick(Vec2::X);
    demand!(
        game.outcome == Some(Outcome::Escaped),
        "The player reached the exit in the very tick that a guard arrived, \
         and did not escape. A tie goes to the player.",
        "El jugador llegó a la salida en el mismo tic que un guardia, y no \
         escapó. El empate es para el jugador.",
    );
    demand!(
        game.guards == beside_a_chaser().guards,
        "The player was already out, and the guards still had their turn.",
        "El jugador ya había salido, y aun así los guardias tuvieron su \
         turno.",
    );
}

#[test]
fn the_end_is_the_end() {
    let mut game = game();
    game.tick(Vec2::X);
    let ended = game.clone();
    demand!(
        game.tick(-Vec2::X).is_empty() && game == ended,
        "The game went on after it was over.",
        "La partida siguió después de terminar.",
    );
}

#[test]
fn the_title_shows_the_guards_at_work() {
    let mut scenes = showing(Scene::Title);
    scenes.tick(&Input::holding(&[Button::Left]));
    demand!(
        scenes.scene == Scene::Title && scenes.game.player == game().player,
        "An arrow key moved the player on the title screen, or left it.",
        "Una flecha movió al jugador en la pantalla de título, o la cerró.",
    );
    demand!(
        scenes.game.guards != game().guards && scenes.age == 8,
        "The title screen is frozen: its guards should patrol, and `age` \
         grow by one.",
        "La pantalla de título está congelada: sus guardias deberían \
         patrullar y `age`, crecer en uno.",
    );
}

#[test]
fn every_attempt_starts_afresh() {
    for scene in [Scene::Title, Scene::End(Outcome::Caught)] {
        let mut scenes = Scenes { game: beside_a_chaser(), ..showing(scene) };
        scenes.tick(&Input::pressing(Button::Confirm));
        demand!(
            scenes.scene == Scene::Playing && scenes.age == 0,
            "Space on {scene:?} did not show the game, with an `age` of 0.",
            "Pulsar Espacio en {scene:?} no mostró el juego, con `age` en 0.",
        );
        demand!(
            scenes.game == game(),
            "After {scene:?}, the new attempt began with the guards \
             wherever they had got to.",
            "Después de {scene:?}, el nuevo intento empezó con los guardias \
             donde se habían quedado.",
        );
    }
    let mut scenes = showing(Scene::Title);
    scenes.tick(&Input::clicking(Vec2::ZERO));
    demand!(
        scenes.scene == Scene::Playing,
        "A tap on the title did not start the game, and a phone has no Space \
         key. `confirmed` knows both.",
        "Un toque en el título no empezó la partida, y un teléfono no tiene \
         tecla Espacio. `confirmed` reconoce las dos cosas.",
    );
}

#[test]
fn playing_leads_to_the_end_screen() {
    let mut scenes = showing(Scene::Playing);
    scenes.tick(&Input::pressing(Button::Confirm));
    let age = scenes.age;
    demand!(
        age == 8,
        "In the middle of a game, a tick took `age` from 7 to {age}. Does it \
         count on this screen too, or did Space start the game again?",
        "En plena partida, un tic llevó `age` de 7 a {age}. ¿Cuenta también \
         en esta pantalla, o Espacio hizo empezar de nuevo?",
    );
    let events = scenes.tick(&Input::holding(&[Button::Right]));
    demand!(
        scenes.scene == Scene::End(Outcome::Escaped) && !events.is_empty(),
        "The player walked into the exit, and the end screen or its event \
         never came.",
        "El jugador entró en la salida, y no llegó la pantalla final o no \
         llegó su evento.",
    );
    let due = Scenes { age: scenes.age + 1, ..scenes.clone() };
    scenes.tick(&Input::holding(&[Button::Left]));
    demand!(
        scenes == due,
        "A tick on the end screen should add one to `age`, and change \
         nothing else.",
        "Un tic en la pantalla final debería sumar uno a `age` y no cambiar \
         nada más.",
    );
}
