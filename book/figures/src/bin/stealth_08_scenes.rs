//! The order of a tick, the score, events, and the three screens.

use figures::*;
use games_inside_out::shell::{Button, Input, TICK, TICKS_PER_SECOND};
use games_inside_out::stealth::{Area, Event, Game, Level, Mind, Outcome};
use games_inside_out::stealth::{
    Pose, Scene, Scenes, Setup, State, Tuning, area,
};
use std::f32::consts::FRAC_PI_2;
use std::sync::LazyLock;

figures::chapter![
    photo_finish,
    counting,
    one_tick_long,
    three_screens,
    same_opening,
    two_scores,
    the_score,
];

const TUNING: Tuning = Tuning::CLASSIC;
const SECOND: usize = TICKS_PER_SECOND as usize;
const SECONDS: Phrase = say("seconds", "segundos");
const ESCAPED: Phrase = say("escaped", "escapas");
const CAUGHT: Phrase = say("caught", "te atrapan");
/// Out of everyone's way.
const NOWHERE: Vec2 = vec2(-1000.0, -1000.0);

/// A bare floor, with guards who each start off to the right.
fn hall(start: Vec2, posts: &[Vec2], exit: Area) -> Level {
    let route = |&post: &Vec2| vec![post, post + vec2(1000.0, 0.0)];
    let routes = posts.iter().map(route).collect();
    Level { start, exit, routes, gem: NOWHERE, ..room(&[], &[]) }
}

/// A whole game, with its origin at `corner`.
fn draw_game(figure: &mut Figure, game: &Game, corner: Vec2) {
    let Setup { level, tuning } = &game.setup;
    let moved = |it: &Area| Area { min: it.min + corner, max: it.max + corner };
    let all = |areas: &[Area]| areas.iter().map(moved).collect::<Vec<_>>();
    let shadows = all(&level.shadows);
    let solids = room(&all(&level.walls), &all(&level.crates));
    for guard in &game.guards {
        let eye = Pose { pos: guard.pose.pos + corner, ..guard.pose };
        let pen =
            if guard.mind.is_alert() { RED.tinted().thin() } else { CONE };
        figure.cone(eye, tuning.view_range, &solids, pen);
    }
    for shadow in &shadows {
        figure.area(shadow, PAPER.solid());
    }
    figure.level(&Level { shadows, ..solids });
    figure.area(&moved(&level.exit), GREEN.tinted());
    if !game.has_gem && level.gem != NOWHERE {
        figure.gem(level.gem + corner);
    }
    figure.player(game.player + corner);
    for guard in &game.guards {
        let mut pose = guard.pose;
        pose.pos += corner;
        figure.guard(pose);
        let state = guard.mind.state;
        if state != State::Patrol {
            let beside = pose.pos - vec2(12.0 + 4.0 * figure.unit(), 8.0);
            figure.text(beside, sign_of(state), pen_of(state));
        }
    }
}

/// The same tick, in a game that lets the guards move before it looks at the exit.
fn with_guards_first(game: &Game) -> Outcome {
    let Setup { level, tuning } = &game.setup;
    let mut guard = game.guards[0].clone();
    if game.outcome == Some(Outcome::Escaped) {
        guard.tick(game.player, level, tuning);
    }
    if guard.catches(game.player, tuning) {
        Outcome::Caught
    } else {
        Outcome::Escaped
    }
}

/// There is one place for the exit at which the order of a tick decides the game.
fn photo_finish(figure: &mut Figure) {
    const START: Vec2 = vec2(42.4, 24.0);
    const STRIDE: f32 = TUNING.player_speed * TICK;
    figure.shows(0.0, 0.0, 150.0, 54.0);
    let door_at = |strides: f32| vec2(START.x + (strides - 0.5) * STRIDE, 44.0);
    let between_strides = |point: Vec2| {
        let strides = (point.x - START.x) / STRIDE + 0.5;
        door_at(strides.round().clamp(1.0, 14.0))
    };
    let label = say("The exit", "La salida");
    let door = figure.handle_by(label, door_at(7.0), STRIDE, between_strides);
    let exit = Area { min: vec2(door.x, 3.0), max: vec2(92.0, 51.0) };
    let level = hall(START, &[vec2(14.0, START.y)], exit);
    let mut game = Game::new(Setup { level, tuning: TUNING });
    let state = State::Alert { unseen: 0 };
    game.guards[0].mind = Mind { state, meter: 1.0, last_seen: START };
    let mut ticks = 0;
    while game.outcome.is_none() && ticks < SECOND {
        game.tick(Vec2::X);
        ticks += 1;
    }
    let real = game.outcome.unwrap_or(Outcome::Escaped);
    let naive = with_guards_first(&game);

    let guard = game.guards[0].pose;
    figure.area(&exit, GREEN.tinted());
    figure.text(vec2(80.0, 8.0), say("exit", "salida"), GREEN);
    figure.circle(guard.pos, TUNING.reach, RED.thin());
    figure.guard(guard);
    figure.circle(game.player, TUNING.player_radius, BLUE.tinted());
    figure.dot(game.player, BLUE.thin());
    figure.dot(door, GREEN.thick());
    let verdicts = [
        (say("exit first", "primero la salida"), real, 9.0),
        (say("guards first", "primero los guardias"), naive, 33.0),
    ];
    for (name, outcome, y) in verdicts {
        let (word, pen) = match outcome {
            Outcome::Escaped => (ESCAPED, GREEN),
            Outcome::Caught => (CAUGHT, RED),
        };
        figure.text(vec2(100.0, y), name, INK.left());
        figure.text(vec2(100.0, y + 8.0), word, pen.big().left());
    }

    let excerpt = "game.rs#tick";
    if real == Outcome::Escaped {
        figure.lights(excerpt, ".move_player", "Some(Escaped)");
    } else {
        figure.lights(excerpt, ".move_player", "None");
        figure.lights(excerpt, ".or_else", "Some(Caught)");
    }
    figure.says(match (real, naive) {
        (Outcome::Caught, _) => say!(
            "In tick {ticks} you are short of [green:the exit], so he moves, and [red:has you].",
            "En el tic {ticks} aún no estás en [green:la salida], así que él se mueve y [red:te atrapa].",
        ),
        (_, Outcome::Caught) => say!(
            "A tie: in tick {ticks} you reach [green:the exit], and his step would bring you into [red:his reach]. He never takes it.",
            "Empate: en el tic {ticks} llegas a [green:la salida], y con un paso él [red:te alcanzaría]. No llega a darlo.",
        ),
        _ => say!(
            "You reach [green:the exit] in tick {ticks}, in good time. The order makes no difference.",
            "Llegas a [green:la salida] en el tic {ticks}, con margen. El orden da igual.",
        ),
    });
}

/// Guards who are nailed to the floor, far apart, and a player who pops up.
struct Watch {
    /// For each guard, his state after each tick.
    states: Vec<Vec<State>>,
    /// The guard and the tick of each alert.
    alerts: Vec<(usize, usize)>,
    spotted: u32,
}

const HALF: usize = SECOND / 2;
const HALVES: usize = 16;

/// Plays eight seconds. `seen_by` says who sees you in each half second.
fn watch(guards: usize, seen_by: impl Fn(usize) -> Option<usize>) -> Watch {
    let post = |guard: usize| vec2(0.0, 1000.0 * guard as f32);
    let posts: Vec<_> = (0..guards).map(post).collect();
    let level = hall(NOWHERE / 2.0, &posts, area(2000, 0, 1, 1));
    let tuning = Tuning {
        patrol_speed: 0.0,
        suspicious_speed: 0.0,
        alert_speed: 0.0,
        ..TUNING
    };
    let mut game = Game::new(Setup { level, tuning });
    let mut states = vec![Vec::new(); guards];
    let mut alerts = Vec::new();
    for tick in 0..HALVES * HALF {
        game.player = match seen_by(tick / HALF) {
            Some(guard) => post(guard) + vec2(75.0, 0.0),
            None => game.setup.level.start,
        };
        for event in game.tick(Vec2::ZERO) {
            if let Event::Spotted(guard) = event {
                alerts.push((guard, tick));
            }
        }
        for (row, guard) in states.iter_mut().zip(&game.guards) {
            row.push(guard.mind.state);
        }
    }
    Watch { states, alerts, spotted: game.spotted }
}

/// A mark over the tick in which the score goes up.
fn draw_point(figure: &mut Figure, row: Rect, tick: usize) {
    let share = tick as f32 / (HALVES * HALF) as f32;
    let at = vec2(row.x + row.w * share, row.y);
    figure.arrow(at - vec2(0.0, 12.0), at, INK);
    figure.text(at + vec2(5.0, -9.0), "+1", INK.left());
}

fn draw_seconds(figure: &mut Figure, row: Rect) {
    let plot = Plot::new(row, 0.0..=8.0, 0.0..=1.0);
    figure.x_axis(&plot, SECONDS, &[0.0, 2.0, 4.0, 6.0, 8.0]);
}

/// A longer chase costs no more, and only a fresh alert does.
fn counting(figure: &mut Figure) {
    figure.shows(-60.0, -56.0, 500.0, 126.0);
    let cells = Cells { columns: HALVES as i32, rows: 1, side: 27.0 };
    let rest = [1, 2].map(|x| ivec2(x, 0));
    let label = say("When he sees you", "Cuándo te ve");
    let seen = figure.paint(label, cells, &rest);
    let Watch { states, alerts, spotted } = watch(1, |half| {
        if seen.contains(&ivec2(half as i32, 0)) { Some(0) } else { None }
    });

    let row = Rect::new(0.0, -32.0, 432.0, 24.0);
    figure.spells(row, &states[0]);
    for (_, tick) in alerts {
        draw_point(figure, row, tick);
    }
    for cell in cells.all() {
        let center = cells.center(cell);
        figure.between(center - 12.5, center + 12.5, GREY.thin());
        if seen.contains(&cell) {
            figure.player(center);
        }
    }
    draw_seconds(figure, Rect { y: 0.0, h: cells.side, ..row });
    figure.text(vec2(-6.0, -20.0), say("state", "estado"), GREY.right());
    figure.text(vec2(-6.0, 13.0), say("seen", "te ve"), BLUE.right());

    let is_alert = |state: &&State| matches!(state, State::Alert { .. });
    let ticks = states[0].iter().filter(is_alert).count();
    figure.lights("#move-guards", "self.spotted += 1", format!("× {spotted}"));
    figure.says(say!(
        "The score is {spotted}. Counting every [red:tick of alert] would make it {ticks}.",
        "El marcador dice {spotted}. Si contara cada [red:tic en alerta], diría {ticks}.",
    ));
}

/// The game after each tick of a dash for the exit, and that tick's events.
fn dash() -> Vec<(Game, Vec<Event>)> {
    let start = vec2(95.0, 45.0);
    let level = hall(start, &[vec2(48.0, 45.0)], area(278, 25, 30, 40));
    let level = Level { gem: vec2(150.0, 45.0), ..level };
    let mut game = Game::new(Setup { level, tuning: TUNING });
    let mut moments = vec![(game.clone(), Vec::new())];
    while game.outcome.is_none() && moments.len() < 3 * SECOND {
        let events = game.tick(Vec2::X);
        moments.push((game.clone(), events));
    }
    moments
}

/// The line that reacts to an event, where its ring starts, and its colour.
fn ring_of(event: Event, game: &Game) -> (&'static str, Vec2, Pen) {
    match event {
        Event::GemTaken => ("GemTaken", game.setup.level.gem, YELLOW),
        Event::Spotted(guard) => ("Spotted", game.guards[guard].pose.pos, RED),
        Event::Ended(Outcome::Escaped) => ("Escaped", game.player, GREEN),
        Event::Ended(Outcome::Caught) => ("Caught", game.player, RED),
    }
}

/// A state stays true, and an event is there for a single tick.
fn one_tick_long(figure: &mut Figure) {
    figure.shows(0.0, 14.0, 360.0, 140.0);
    let moments = dash();
    let last = moments.len() - 1;
    let taken = moments.iter().position(|(game, _)| game.has_gem);
    let now = figure.steps(say("Tick", "Tic"), taken.unwrap_or(0), last);
    let (game, events) = &moments[now];

    draw_game(figure, game, Vec2::ZERO);
    figure.rect(Rect::new(0.0, 78.0, 360.0, 76.0), PAPER.solid());
    let frame = Rect::new(66.0, 84.0, 270.0, 66.0);
    let plot = Plot::new(frame, 0.0..=last as f32, 0.0..=4.0);
    let at = |tick: usize, row: f32| plot.at(tick as f32, row);
    let spotted = moments.iter().position(|(game, _)| game.spotted > 0);
    let rows =
        [("has_gem", taken, 3.6, YELLOW), ("spotted", spotted, 2.7, RED)];
    for (name, since, row, pen) in rows {
        figure.text(at(0, row) - vec2(5.0, 0.0), name, INK.right());
        figure.line(at(0, row), at(last, row), FAINT);
        figure.line(
            at(since.unwrap_or(last), row),
            at(last, row),
            pen.wide(7.0),
        );
    }
    figure.text(at(0, 1.5) - vec2(5.0, 0.0), "events", INK.right());
    figure.line(at(0, 1.5), at(last, 1.5), FAINT);
    figure.line(at(now, 1.0), at(now, 4.0), BLUE);
    for (tick, (then, happened)) in moments.iter().enumerate() {
        for &event in happened {
            let (name, _, pen) = ring_of(event, then);
            figure.dot(at(tick, 1.5), pen);
            figure.text(at(tick, 0.5), name, pen.small());
        }
    }

    for &event in events {
        let (code, center, pen) = ring_of(event, game);
        figure.circle(center, 22.0, pen.thick());
        figure.lights("#react", code, "");
    }
    let has_gem = game.has_gem;
    figure.says(say!(
        "After tick {now}, `has_gem` is `{has_gem}` and the events are `{events:?}`.",
        "Tras el tic {now}, `has_gem` vale `{has_gem}` y los eventos son `{events:?}`.",
    ));
    figure.says(if events.is_empty() {
        say("No ring starts.", "No nace ningún anillo.")
    } else {
        say("A ring starts.", "Nace un anillo.")
    });
}

fn on_the_title() -> Scenes {
    Scenes { scene: Scene::Title, age: 0, game: Game::new(Setup::default()) }
}

fn draw_scenes(figure: &mut Figure, now: Scene) {
    let scenes = [
        (now == Scene::Title, say("Title", "Portada"), 6.0),
        (now == Scene::Playing, say("Playing", "Partida"), 150.0),
        (matches!(now, Scene::End(_)), say("End", "Final"), 294.0),
    ];
    for (is_showing, name, y) in scenes {
        let plate = Rect::new(720.0, y, 200.0, 60.0);
        figure.rect(plate, if is_showing { BLUE.solid() } else { GREY.thin() });
        figure.text(
            plate.center(),
            name,
            if is_showing { PAPER } else { GREY },
        );
    }
    let space = say("Space", "Espacio");
    figure.arrow(vec2(840.0, 72.0), vec2(840.0, 144.0), GREY);
    figure.arrow(vec2(800.0, 216.0), vec2(800.0, 288.0), GREY);
    figure.arrow(vec2(840.0, 288.0), vec2(840.0, 216.0), GREY);
    figure.text(vec2(854.0, 108.0), space.clone(), GREY.small().left());
    figure.text(vec2(854.0, 252.0), space, GREY.small().left());
    let outcome = say("an outcome", "desenlace");
    figure.text(vec2(788.0, 252.0), outcome, GREY.small().right());
}

/// The same key means something different on each screen, and so does time.
fn three_screens(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 960.0, 360.0);
    let names = [
        say("Space", "Espacio"),
        say("Walk up for 1 s", "Subir 1 s"),
        say("Wait 2 s", "Esperar 2 s"),
    ];
    let deeds = [
        (Input::pressing(Button::Confirm), 1),
        (Input::holding(&[Button::Up]), SECOND),
        (Input::default(), 2 * SECOND),
    ];
    let label = say("What you do", "Lo que haces");
    let mut scenes = on_the_title();
    let mut before = scenes.scene;
    for press in figure.buttons(label, &names, &[2], 14) {
        let (input, ticks) = deeds[press];
        for _ in 0..ticks {
            before = scenes.scene;
            scenes.tick(&input);
        }
    }
    draw_game(figure, &scenes.game, Vec2::ZERO);
    draw_scenes(figure, scenes.scene);

    let (code, sentence) = match (before, scenes.scene) {
        (Scene::Playing, Scene::Playing) => (
            "Scene::Playing =>",
            say(
                "[blue:Playing]: the arrow keys move you, and Space does nothing.",
                "[blue:Partida]: las teclas de flecha te mueven, y Espacio no hace nada.",
            ),
        ),
        (_, Scene::Playing) => (
            "_ if input",
            say(
                "[blue:Playing] a new game: everyone is back at the start.",
                "[blue:Partida] nueva: todos vuelven a su sitio.",
            ),
        ),
        (_, Scene::Title) => (
            "Scene::Title =>",
            say(
                "[blue:The title]: the guards walk, and the arrow keys do nothing.",
                "[blue:Portada]: los guardias caminan, y las teclas de flecha no hacen nada.",
            ),
        ),
        (_, Scene::End(_)) => (
            "Scene::End(_) =>",
            say(
                "[blue:The end]: nobody moves, so you can see who got you.",
                "[blue:Final]: nadie se mueve, para que veas quién te atrapó.",
            ),
        ),
    };
    figure.lights("scenes.rs#tick", code, format!("age = {}", scenes.age));
    figure.says(sentence);
}

/// A way through the building: each direction, and the ticks that it is held.
const OPENING: [(Vec2, usize); 14] = [
    (vec2(0.0, 0.0), 6),
    (vec2(0.0, -1.0), 24),
    (vec2(1.0, -1.0), 144),
    (vec2(1.0, 0.0), 30),
    (vec2(1.0, -1.0), 12),
    (vec2(1.0, 0.0), 24),
    (vec2(1.0, 1.0), 24),
    (vec2(1.0, 0.0), 6),
    (vec2(1.0, 1.0), 54),
    (vec2(1.0, 0.0), 18),
    (vec2(0.0, -1.0), 18),
    (vec2(1.0, -1.0), 6),
    (vec2(1.0, 0.0), 6),
    (vec2(1.0, -1.0), 58),
];

/// Plays those keys.
fn try_opening(mut game: Game) -> Attempt {
    let mut path = Vec::new();
    for (direction, ticks) in OPENING {
        for _ in 0..ticks {
            game.tick(direction);
            path.push(game.player);
        }
    }
    Attempt { game, path }
}

/// After each wait on the title: the opening in the title's game, and in the
/// one that the real screens start.
fn attempts_by_half_seconds() -> Vec<[Attempt; 2]> {
    let mut title = on_the_title();
    let mut attempts = Vec::new();
    for _ in 0..=16 {
        let mut started = title.clone();
        started.tick(&Input::pressing(Button::Confirm));
        attempts.push([title.game.clone(), started.game].map(try_opening));
        for _ in 0..SECOND / 2 {
            title.tick(&Input::default());
        }
    }
    attempts
}

/// How a game ended up, and where the player went.
struct Attempt {
    game: Game,
    path: Vec<Vec2>,
}

fn draw_attempt(
    figure: &mut Figure,
    attempt: &Attempt,
    corner: Vec2,
) -> Phrase {
    let Attempt { game, path } = attempt;
    let path: Vec<_> = path.iter().map(|&place| place + corner).collect();
    draw_game(figure, game, corner);
    figure.path(&path, BLUE);
    let spotted = game.spotted;
    match game.outcome {
        Some(Outcome::Caught) => {
            figure.circle(game.player + corner, 40.0, RED.thick());
            say("[red:you are caught]", "[red:te atrapan]")
        }
        _ if spotted > 0 => {
            say("[red:you raise an alert]", "[red:provocas una alerta]")
        }
        Some(Outcome::Escaped) => {
            say("[green:you get out unseen]", "[green:escapas sin alertas]")
        }
        None => say("you fall short of the exit", "no llegas a la salida"),
    }
}

/// If the title's game were kept, the same keys would win or lose by luck.
fn same_opening(figure: &mut Figure) {
    static ATTEMPTS: LazyLock<Vec<[Attempt; 2]>> =
        LazyLock::new(attempts_by_half_seconds);
    figure.shows(0.0, -56.0, 1300.0, 416.0);
    let label = say("Seconds on the title", "Segundos en la portada");
    let seconds = figure.slider(label, 3.0, 0.0..=8.0, 0.5);
    let [kept, fresh] = &ATTEMPTS[(2.0 * seconds) as usize];

    let title = say("the title's game, kept", "la partida de la portada");
    figure.text(vec2(320.0, -28.0), title, INK);
    figure.text(
        vec2(980.0, -28.0),
        say("a new game", "una partida nueva"),
        INK,
    );
    let kept = draw_attempt(figure, kept, Vec2::ZERO);
    let fresh = draw_attempt(figure, fresh, vec2(660.0, 0.0));
    let [kept, fresh] = [kept, fresh].map(|it| figure.words(it));
    figure.says(say!(
        "With [blue:the same keys], {kept} in the title's game, and {fresh} in a new one.",
        "Con [blue:las mismas teclas], {kept} en la partida de la portada, y {fresh} en una nueva.",
    ));
}

/// A run past a guard at his post, by way of a place. Gives the end, and the path.
fn run_by(place: Vec2) -> (Game, Vec<Vec2>) {
    let exit = area(345, 158, 30, 40);
    let post = vec2(240.0, 66.0);
    let level = hall(vec2(120.0, 178.0), &[post], exit);
    let routes = vec![vec![post, post + vec2(0.0, 1000.0)]];
    let tuning = Tuning { patrol_speed: 0.0, ..TUNING };
    let mut game =
        Game::new(Setup { level: Level { routes, ..level }, tuning });
    game.guards[0].pose.facing = FRAC_PI_2;
    let mut path = Vec::new();
    for stop in [place, (exit.min + exit.max) / 2.0] {
        while game.outcome.is_none() && game.player.distance(stop) > 2.0 {
            game.tick(stop - game.player);
            path.push(game.player);
        }
    }
    (game, path)
}

/// Which way is the best one depends on what the end screen counts.
fn two_scores(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 225.0);
    let label = say("Your detour", "Tu rodeo");
    let detour = figure.handle(label, vec2(240.0, 18.0));
    let (straight, straight_path) = run_by(vec2(240.0, 178.0));
    let (yours, your_path) = run_by(detour);
    let mut start = Game::new(yours.setup.clone());
    start.guards[0].pose.facing = FRAC_PI_2;

    draw_game(figure, &start, Vec2::ZERO);
    let runs = [
        (&straight, &straight_path, PINK.dashed(), vec2(6.0, 170.0)),
        (&yours, &your_path, TEAL.wide(2.0), vec2(6.0, 40.0)),
    ];
    for (game, path, pen, card) in runs {
        let time = figure.number(path.len() as f32 * TICK, 2);
        let alerts = game.spotted;
        let line = vec2(0.0, 19.0);
        figure.path(path, pen);
        figure.text(
            card,
            say!("time: {time} s", "tiempo: {time} s"),
            pen.left(),
        );
        figure.text(
            card + line,
            say!("alerts: {alerts}", "alertas: {alerts}"),
            pen.left(),
        );
        if game.outcome == Some(Outcome::Caught) {
            figure.cross(game.player, RED.thick());
        }
    }
    figure.dot(detour, TEAL.thick());

    figure.says(if yours.outcome == Some(Outcome::Caught) {
        say(
            "On [teal:your way] you are [red:caught], which loses by any score.",
            "Por [teal:tu camino] [red:te atrapan], y eso pierde con cualquier marcador.",
        )
    } else if yours.spotted < straight.spotted {
        say(
            "A clock would teach you to run [pink:straight through his view]. A count of alerts rewards [teal:your detour].",
            "Un reloj te enseñaría a [pink:cruzar por delante de él]. Contar las alertas premia [teal:tu rodeo].",
        )
    } else {
        say(
            "[teal:Your way] raises an alert too, so by neither score does it beat [pink:the straight one].",
            "[teal:Tu camino] también provoca una alerta, así que no mejora [pink:el recto] con ningún marcador.",
        )
    });
}

/// A prediction: each guard's every fresh alert counts, and nothing else does.
fn the_score(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 138.0);
    let label = say("The score", "El marcador");
    let guess = figure.slider(label, 0.0, 0.0..=6.0, 1.0) as u32;
    let Watch { states, alerts, spotted } = watch(2, |half| match half {
        0 | 1 | 10 | 11 => Some(0),
        3 | 4 => Some(1),
        _ => None,
    });
    let rows = [22.0, 70.0].map(|y| Rect::new(76.0, y, 394.0, 24.0));
    for (index, row) in rows.into_iter().enumerate() {
        let number = index + 1;
        let name = say!("guard {number}", "guardia {number}");
        figure.text(vec2(70.0, row.center().y), name, INK.right());
        figure.spells(row, &states[index]);
    }
    draw_seconds(figure, Rect { h: 28.0, ..rows[1] });
    if !figure.is_answered() {
        return figure.says(say!(
            "In one long chase, two guards are [yellow:suspicious] and [red:alert] by turns. What is the score at the end? You say {guess}.",
            "En una larga persecución, dos guardias pasan por [yellow:sospechas] y [red:alertas]. ¿Qué dice el marcador al final? Tú dices {guess}.",
        ));
    }
    for (guard, tick) in alerts {
        draw_point(figure, rows[guard], tick);
    }
    figure.marks(guess == spotted);
    figure.says(match guess {
        _ if guess == spotted => say!(
            "Right: {spotted}, one for each change to [red:alert].",
            "Correcto: {spotted}, uno por cada entrada en [red:alerta].",
        ),
        _ if guess > spotted => say!(
            "No, {spotted}. [yellow:Suspicion] is free, and so is staying [red:alert]: only becoming alert counts.",
            "No, {spotted}. La [yellow:sospecha] es gratis, y seguir en [red:alerta] también: solo cuenta entrar en ella.",
        ),
        2 => say!(
            "No, {spotted}. The first guard gives up and turns [red:alert] again, and that counts afresh.",
            "No, {spotted}. El primer guardia se rinde y vuelve a entrar en [red:alerta], y eso cuenta de nuevo.",
        ),
        _ => say!(
            "No, {spotted}. The game knows nothing of chases: it counts each guard's every change to [red:alert].",
            "No, {spotted}. El juego no sabe de persecuciones: cuenta cada entrada en [red:alerta] de cada guardia.",
        ),
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stride_to_either_side_of_the_tie_the_order_is_idle() {
        let mut trial = Trial::of(photo_finish);
        trial
            .says("A tie")
            .drags("The exit", vec2(52.5, 44.0))
            .says("good time");
        trial.drags("The exit", vec2(56.2, 44.0)).lights(".or_else");
    }

    #[test]
    fn a_longer_chase_is_free_and_a_second_one_is_not() {
        let label = "When he sees you";
        let mut trial = Trial::of(counting);
        trial
            .says("score is 1")
            .paints(label, &[ivec2(6, 0)])
            .says("score is 1");
        let again = [ivec2(11, 0), ivec2(12, 0)];
        Trial::of(counting).paints(label, &again).says("score is 2");
    }

    #[test]
    fn a_tick_later_the_event_is_gone_and_the_state_is_not() {
        let mut trial = Trial::of(one_tick_long);
        trial.says("After tick 21").says("[GemTaken]").sets("Tick", 22.0);
        trial.says("has_gem is true and the events are []");
        trial.sets("Tick", END as f32).lights("Escaped");
    }

    #[test]
    fn walking_up_and_waiting_visits_every_screen() {
        let label = "What you do";
        let mut trial = Trial::of(three_screens);
        trial.says("The title").presses(label, &[2, 0]).says("a new game");
        trial.presses(label, &[2, 0, 1]).says("the arrow keys move you");
        trial.presses(label, &[2, 0, 1, 2, 2, 2, 2]).says("The end");
        trial.presses(label, &[2, 0, 1, 2, 2, 2, 2, 0]).says("a new game");
    }

    #[test]
    fn only_a_new_game_always_ends_alike() {
        let label = "Seconds on the title";
        let mut trial = Trial::of(same_opening);
        trial.says("caught in the title's game");
        for halves in 0..=16 {
            trial.sets(label, halves as f32 / 2.0).says("unseen in a new one");
        }
        trial.sets(label, 0.0).says("unseen in the title's game");
    }

    #[test]
    fn the_clock_and_the_alerts_prefer_different_ways() {
        let mut trial = Trial::of(two_scores);
        trial.says("A clock would teach");
        trial.drags("Your detour", vec2(240.0, 178.0)).says("neither score");
        trial.drags("Your detour", vec2(240.0, 70.0)).says("caught");
    }

    #[test]
    fn three_alerts_are_counted() {
        let mut trial = Trial::of(the_score);
        let is_right =
            |n: &u8| trial.sets("The score", f32::from(*n)).is_right();
        assert_eq!((0..=6).filter(is_right).collect::<Vec<_>>(), [3]);
    }
}
