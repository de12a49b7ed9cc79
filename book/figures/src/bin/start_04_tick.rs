//! A slow frame, the account of time, the tape, replays and a bot.

#[allow(dead_code, reason = "its `main` is run only as a puppet")]
mod program {
    figures::puppet!("../../../../chapters/start_04_tick.rs");

    /// What can be seen of a game.
    #[derive(PartialEq)]
    pub struct Scene {
        pub player: Vec2,
        pub gem: Vec2,
        pub balls: Vec<Vec2>,
        pub is_over: bool,
    }

    fn scene(game: &Game) -> Scene {
        let Game { player, gem, is_over, .. } = *game;
        let balls = game.balls.iter().map(|ball| ball.place).collect();
        Scene { player, gem, balls, is_over }
    }

    /// A game at its start, and after each tick that `input` has a direction for.
    pub fn play(
        seed: u64,
        mut input: impl FnMut(&Scene) -> Option<Vec2>,
    ) -> Vec<Scene> {
        let mut game = Game::new(seed);
        let mut scenes = vec![scene(&game)];
        while !game.is_over
            && let Some(input) = input(&scenes[game.ticks])
        {
            game.tick(input);
            scenes.push(scene(&game));
        }
        scenes
    }

    /// The player runs to the right for some ticks, and a ball comes the other way.
    pub fn head_on(player: Vec2, ball: Vec2, ticks: usize) -> Vec<Scene> {
        let balls = vec![Ball::new(ball, player)];
        let mut game = Game { player, gem: -FIELD, balls, ..Game::new(0) };
        let mut scenes = vec![scene(&game)];
        while !game.is_over && game.ticks < ticks {
            game.tick(Vec2::X);
            scenes.push(scene(&game));
        }
        scenes
    }

    /// The same in one step, as the chapter before would have it.
    pub fn in_one_step(player: Vec2, ball: Vec2, seconds: f32) -> Scene {
        let mut ball = Ball::new(ball, player);
        ball.fly(seconds);
        let player = player + Vec2::X * SPEED * seconds;
        let is_over = player.distance(ball.place) < 1.5 * RADIUS;
        Scene { player, gem: -FIELD, balls: vec![ball.place], is_over }
    }
}

use figures::puppet::Puppet;
use figures::*;
use macroquad::input::KeyCode;
use program::Scene;
use std::sync::LazyLock;

figures::chapter![hiccup, account, the_tape, replay, bot, how_many];

const TICK_MS: f32 = 1000.0 / 60.0;

/// One long step can jump a ball. The same time in ticks never does.
fn hiccup(figure: &mut Figure) {
    const START: f32 = 200.0;
    figure.shows(90.0, 20.0, 290.0, 104.0);
    let label = say("This frame takes (ms)", "Este fotograma dura (ms)");
    let ms = figure.slider(label, 200.0, 50.0..=250.0, 10.0);
    let lane = |y: f32| (vec2(START, y), vec2(START + 50.0, y));

    let (player, ball) = lane(46.0);
    let leap = program::in_one_step(player, ball, ms / 1000.0);
    figure.text(
        vec2(96.0, 46.0),
        say("in one step", "de un paso"),
        PINK.left(),
    );
    figure.circle(player, 16.0, BLUE.thin());
    figure.circle(ball, 16.0, RED.thin());
    figure.circle(leap.player, 16.0, BLUE.wash(0.6));
    figure.circle(leap.balls[0], 16.0, RED.wash(0.6));
    figure.arrow(player, leap.player, INK);

    let (player, ball) = lane(98.0);
    let scenes =
        program::head_on(player, ball, (ms / TICK_MS).round() as usize);
    let end = &scenes[scenes.len() - 1];
    figure.text(vec2(96.0, 98.0), say("in ticks", "por tics"), TEAL.left());
    for scene in &scenes {
        figure.circle(scene.player, 16.0, BLUE.thin());
        figure.circle(scene.balls[0], 16.0, RED.thin());
    }
    figure.circle(end.player, 16.0, BLUE.wash(0.6));
    figure.circle(end.balls[0], 16.0, RED.wash(0.6));
    for scene in [&leap, end] {
        let at = vec2(374.0, scene.player.y);
        if scene.is_over {
            figure.text(at, say("hit", "choque"), RED.right());
        } else {
            figure.text(at, say("no hit", "sin choque"), GREEN.right());
        }
    }

    figure.says(if leap.is_over == end.is_over {
        say(
            "You run straight at [red:a ball]. In a frame this short, [pink:one step] and [teal:many ticks] agree.",
            "Corres de frente hacia [red:una bola]. En un fotograma tan corto, [pink:un paso] y [teal:muchos tics] coinciden.",
        )
    } else {
        say(
            "You run straight at [red:a ball]. [pink:One step] swaps your places, and the rules never see you touch. [teal:In ticks], they do.",
            "Corres de frente hacia [red:una bola]. [pink:De un solo paso], la atraviesas sin que las reglas vean el choque. [teal:Por tics], sí lo ven.",
        )
    });
}

/// The real loop, with → held, so that its ticks can be counted by its strides.
struct Runner {
    puppet: Puppet,
    x: f32,
}

impl Runner {
    fn new() -> Self {
        let mut puppet = program::start(0);
        Self { x: puppet.frame(0.0, &[]).player().x, puppet }
    }

    fn ticks_in(&mut self, ms: f32) -> u32 {
        const STRIDE: f32 = 5.0;
        let before = self.x;
        self.x = self.puppet.frame(ms / 1000.0, &[KeyCode::Right]).player().x;
        ((self.x - before) / STRIDE).round() as u32
    }
}

/// The moments, in milliseconds, that cut a stretch of time into four frames.
fn cuts(figure: &mut Figure, plot: &Plot, total: f32) -> Vec<f32> {
    const SHORTEST: f32 = 12.0;
    let stride = plot.at(3.0, 0.0).x - plot.at(0.0, 0.0).x;
    let mut cuts = vec![0.0];
    for (frame, rest) in [(1, 12.0), (2, 45.0), (3, 78.0)] {
        let earliest = cuts[frame - 1] + SHORTEST;
        let latest = total - SHORTEST * (4 - frame) as f32;
        let time_at =
            |point| snapped(plot.values(point).x, 3.0).clamp(earliest, latest);
        let label =
            say!("The end of frame {frame}", "El final del fotograma {frame}");
        let end =
            figure.handle_by(label, plot.at(rest, 1.0), stride, |point| {
                plot.at(time_at(point), 1.0)
            });
        figure.dot(end - vec2(0.0, 3.0), INK);
        cuts.push(time_at(end));
    }
    cuts.push(total);
    cuts
}

/// However the time is cut into frames, the same ticks run.
fn account(figure: &mut Figure) {
    const TOTAL: f32 = 141.0;
    figure.shows(0.0, -12.0, 480.0, 172.0);
    let frame = Rect::new(12.0, 26.0, 456.0, 108.0);
    let plot = Plot::new(frame, 0.0..=TOTAL, 0.0..=1.0);
    let cuts = cuts(figure, &plot, TOTAL);
    let played =
        figure.steps(say("Frames played", "Fotogramas jugados"), END, 4);
    let strip = |from: f32, to: f32, top: f32| {
        let corner = plot.at(from, top);
        Rect::new(corner.x, corner.y, plot.at(to, top).x - corner.x, 28.0)
    };
    let name = say("frames (ms)", "fotogramas (ms)");
    figure.text(vec2(468.0, 0.0), name, GREY.small().right());
    figure.text(vec2(468.0, 147.0), say("ticks", "tics"), GREY.small().right());

    let mut runner = Runner::new();
    let mut change = 0.0;
    let mut in_all = 0;
    let mut last = None;
    for (index, ends) in cuts.windows(2).enumerate() {
        let ms = ends[1] - ends[0];
        let place = strip(ends[0], ends[1], 1.0);
        if index >= played {
            figure.block(place, ms.to_string(), GREY.dashed());
            continue;
        }
        let pen = [PINK, TEAL][index % 2];
        figure.block(place, ms.to_string(), pen);
        let owed = change;
        let ticks = runner.ticks_in(ms);
        change += ms - ticks as f32 * TICK_MS;
        for _ in 0..ticks {
            let from = in_all as f32 * TICK_MS;
            let tick = strip(from, from + TICK_MS, 0.26);
            in_all += 1;
            figure.block(tick, in_all.to_string(), pen);
            let foot = vec2(place.center().x, place.bottom());
            figure.arrow(foot, vec2(tick.center().x, tick.y - 2.0), pen);
        }
        last = Some((owed, ms, ticks));
    }
    let spent = in_all as f32 * TICK_MS;
    figure.rect(strip(spent, spent + change, 0.26), YELLOW.solid());

    let Some((owed, ms, ticks)) = last else {
        return figure.says(say(
            "No frame has been played, and the account is empty.",
            "No se ha jugado ningún fotograma, y la cuenta está a cero.",
        ));
    };
    let [owed, sum, change] =
        [owed, owed + ms, change].map(|it| figure.number(it, 1));
    figure.lights("step=tick", "owed +=", format!("{owed} + {ms} = {sum} ms"));
    figure.lights("step=tick", "while owed", format!("× {ticks}"));
    figure.lights("step=tick", "owed -=", format!("→ {change} ms"));
    figure.says(say!(
        "Frame {played} pays in {ms} ms and [yellow:{change} ms are left over]. Ticks: {ticks} in this frame, {in_all} in all.",
        "El fotograma {played} deposita {ms} ms y [yellow:sobran {change} ms]. Tics: {ticks} en este fotograma, {in_all} en total.",
    ));
}

/// The keys only ever add to the tape, so after a rewind they go unheard.
fn the_tape(figure: &mut Figure) {
    const REWIND: usize = 2;
    const MOST: usize = 24;
    figure.shows(0.0, 0.0, 480.0, 104.0);
    let options = [
        say("A tick with →", "Un tic con →"),
        say("A tick with ↓", "Un tic con ↓"),
        "R".into(),
    ];
    let presses = figure.buttons(
        say("Play", "Juega"),
        &options,
        &[0, 0, 1, REWIND, 1],
        MOST,
    );

    let mut tape = Vec::new();
    let mut ticks = 0;
    let mut is_heard = false;
    for &press in &presses {
        if press == REWIND {
            ticks = 0;
            continue;
        }
        is_heard = ticks == tape.len();
        if is_heard {
            tape.push([Vec2::X, Vec2::Y][press]);
        }
        ticks += 1;
    }

    let spacing = (425.0 / (tape.len() + 1) as f32).min(39.0);
    let half = spacing / 2.0 - 2.5;
    let middle =
        |index: usize| vec2(47.0 + half + spacing * index as f32, 32.0);
    figure.text(vec2(6.0, 32.0), "tape", GREY.left());
    for (index, &way) in tape.iter().enumerate() {
        let pen = if index < ticks { BLUE } else { GREY };
        let at = middle(index);
        figure.between(at - half, at + half, pen.tinted());
        let reach = way * 0.6 * half;
        figure.arrow(at - reach, at + reach, pen.wide(2.0));
    }
    let end = middle(tape.len());
    figure.between(end - half, end + half, FAINT.dashed());
    let head = middle(ticks);
    figure.arrow(head + vec2(0.0, 46.0), head + vec2(0.0, 21.0), PINK.thick());
    figure.text(head + vec2(0.0, 58.0), format!("ticks = {ticks}"), PINK);

    let last = presses.last().copied();
    if last == Some(REWIND) {
        figure.lights("step=tape", "KeyCode::R", "");
    } else if last.is_some() {
        if is_heard {
            figure.lights("step=tape", "tape.push", "");
        }
        figure.lights(
            "step=tape",
            "game.tick(tape",
            format!("tape[{}]", ticks - 1),
        );
    }
    figure.says(match last {
        None => say("The tape is empty.", "La cinta está vacía."),
        Some(REWIND) => say(
            "A new game has had [pink:no ticks], but the tape is still there.",
            "Una partida nueva no lleva [pink:ningún tic], pero la cinta sigue ahí.",
        ),
        _ if is_heard => say(
            "The game was at the end of the tape, so [blue:your key] was added, and then played.",
            "La partida estaba al final de la cinta, así que [blue:tu tecla] se añadió y luego se jugó.",
        ),
        _ => say(
            "There was tape left, so the game played [blue:what was on it], and your key went unheard.",
            "Quedaba cinta, así que la partida jugó [blue:lo que había grabado] y tu tecla no contó.",
        ),
    });
}

fn at_the_gem(scene: &Scene) -> Vec2 {
    (scene.gem - scene.player).normalize_or_zero()
}

/// The game of the chapter's test, which runs straight at every gem.
fn bots_game(seed: u64) -> Vec<Scene> {
    program::play(seed, |scene| Some(at_the_gem(scene)))
}

/// A game as far as its last scene, with the player's trail.
fn draw_game(figure: &mut Figure, scenes: &[Scene], corner: Vec2) {
    let scene = &scenes[scenes.len() - 1];
    let earlier = scenes.iter().step_by(3).chain([scene]);
    let trail: Vec<_> = earlier.map(|it| corner + it.player).collect();
    figure.dodge_field(corner);
    figure.path(&trail, BLUE.thin());
    figure.dodge_gem(corner + scene.gem);
    for &ball in &scene.balls {
        figure.dodge_ball(corner + ball);
    }
    figure.dodge_player(corner + scene.player);
    if scene.is_over {
        figure.circle(corner + scene.player, 50.0, RED.thick());
    }
}

/// The game that was taped, and three replays of it.
fn replays() -> [Vec<Scene>; 4] {
    const SEED: u64 = 2;
    let game = bots_game(SEED);
    let tape: Vec<_> = game[..game.len() - 1].iter().map(at_the_gem).collect();
    let replay = |seed, skipped| {
        let mut tape = tape.iter().copied().skip(skipped);
        program::play(seed, |_| tape.next())
    };
    [game, replay(SEED, 0), replay(SEED + 1, 0), replay(SEED, 1)]
}

/// The seed and the tape are the whole game, and a replay needs all of both.
fn replay(figure: &mut Figure) {
    static GAMES: LazyLock<[Vec<Scene>; 4]> = LazyLock::new(replays);
    figure.shows(-20.0, -90.0, 1680.0, 710.0);
    let tick = figure.steps(say("Tick", "Tic"), END, GAMES[0].len() - 1);
    let options = [
        say("nothing", "nada"),
        say("the seed", "la semilla"),
        say("its first tick", "su primer tic"),
    ];
    let lost = figure.choice(
        say("The replay has lost", "Qué le falta a la repetición"),
        &options,
        0,
    );
    let [game, again] = [0, 1 + lost].map(|index| {
        let scenes = &GAMES[index];
        &scenes[..scenes.len().min(tick + 1)]
    });

    figure.text(vec2(400.0, -45.0), say("the game", "la partida"), INK);
    figure.text(vec2(1240.0, -45.0), say("its replay", "su repetición"), INK);
    draw_game(figure, game, Vec2::ZERO);
    draw_game(figure, again, vec2(840.0, 0.0));

    let [then, now] = [game, again].map(|it| it[it.len() - 1].balls.len());
    figure.says(if game == again {
        say!(
            "Both have a score of {then}, and every [red:ball] is in the same place, though the tape says nothing of balls.",
            "Las dos llevan {then} en el marcador y cada [red:bola] está en el mismo sitio, aunque la cinta no dice nada de bolas.",
        )
    } else if lost == 2 {
        say!(
            "One tick short, [blue:the player] is a stride off the old path, and soon just misses [yellow:a gem]. The score was {then} in the game, and is {now} in the replay.",
            "Con un tic menos, [blue:el jugador] se desvía un paso del camino y pronto se le escapa [yellow:una gema] por poco. La partida llevaba {then}, y la repetición lleva {now}.",
        )
    } else {
        say!(
            "The score was {then} in the game, and is {now} in the replay. [blue:The player] runs on blindly, after [yellow:gems] of another game.",
            "La partida llevaba {then} en el marcador, y la repetición lleva {now}. [blue:El jugador] corre a ciegas tras [yellow:las gemas] de otra partida.",
        )
    });
}

const SEEDS: usize = 40;

/// One game says little. Forty say how far you get without ever dodging.
fn bot(figure: &mut Figure) {
    static GAMES: LazyLock<Vec<Vec<Scene>>> =
        LazyLock::new(|| (0..SEEDS as u64).map(bots_game).collect());
    figure.shows(-20.0, -20.0, 1680.0, 660.0);
    let seed = figure.steps(say("Seed", "Semilla"), 7, SEEDS - 1);
    let score = |seed: usize| GAMES[seed].last().map_or(0, |it| it.balls.len());

    draw_game(figure, &GAMES[seed], Vec2::ZERO);
    let plot =
        Plot::new(Rect::new(880.0, 30.0, 740.0, 470.0), 0.0..=20.0, 0.0..=12.0);
    let name = say("score, in forty games", "puntos, en cuarenta partidas");
    figure.x_axis(&plot, name, &[0.0, 5.0, 10.0, 15.0, 20.0]);
    for other in 0..SEEDS {
        let below = (0..other).filter(|&it| score(it) == score(other)).count();
        let at = plot.at(score(other) as f32, 0.7 + below as f32);
        let pen = if other == seed { BLUE.solid() } else { GREY.wash(0.5) };
        figure.circle(at, 15.0, pen);
    }

    let seconds = figure.number((GAMES[seed].len() - 1) as f32 / 60.0, 1);
    let score = score(seed);
    figure.lights("step=test", "let mut game", format!("seed = {seed}"));
    figure.says(say!(
        "With seed {seed}, [blue:the bot] lasts {seconds} seconds, and scores [blue:{score}].",
        "Con la semilla {seed}, [blue:el bot] dura {seconds} segundos y su marcador llega a [blue:{score}].",
    ));
}

/// A prediction: what was left over counts.
fn how_many(figure: &mut Figure) {
    const FRAMES: [f32; 2] = [10.0, 45.0];
    figure.shows(0.0, 0.0, 480.0, 90.0);
    let label = say("Your answer", "Tu respuesta");
    let guess = figure.slider(label, 0.0, 0.0..=4.0, 1.0) as u32;
    let strip = |from: f32, ms: f32, top: f32| {
        Rect::new(10.0 + 6.8 * from, top, 6.8 * ms, 28.0)
    };
    let is_answered = figure.is_answered();
    if !is_answered {
        figure.block(strip(0.0, FRAMES[1], 10.0), "45 ms", PINK);
        for tick in 0..guess {
            let place = strip(tick as f32 * TICK_MS, TICK_MS, 52.0);
            figure.block(place, (tick + 1).to_string(), TEAL);
        }
        return figure.says(say(
            "A game has just started. Its first frame took 10 ms, and [pink:the second] takes 45. A tick is 16.7 ms. How many [teal:ticks] does the second frame run?",
            "Acaba de empezar una partida. Su primer fotograma duró 10 ms, y [pink:el segundo] dura 45. Un tic son 16,7 ms. ¿Cuántos [teal:tics] ejecuta el segundo fotograma?",
        ));
    }
    let mut runner = Runner::new();
    let [_, truth] = FRAMES.map(|ms| runner.ticks_in(ms));
    figure.block(strip(0.0, FRAMES[0], 10.0), "10 ms", YELLOW);
    figure.block(strip(FRAMES[0], FRAMES[1], 10.0), "45 ms", PINK);
    for tick in 0..truth {
        let place = strip(tick as f32 * TICK_MS, TICK_MS, 52.0);
        figure.block(place, (tick + 1).to_string(), TEAL);
    }
    figure.marks(guess == truth);
    figure.says(if guess == truth {
        say("Right.", "Correcto.")
    } else {
        say("No.", "No.")
    });
    figure.says(say!(
        "[yellow:The first 10 ms] were too few for a tick, and are still owed. With them there are 55, and [teal:{truth} whole ticks] fit.",
        "[yellow:Los primeros 10 ms] no alcanzaron para un tic, y siguen pendientes. Con ellos son 55, y caben [teal:{truth} tics enteros].",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_step_goes_through_the_ball() {
        let mut trial = Trial::of(hiccup);
        trial.says("swaps your places");
        trial.sets("This frame takes (ms)", 100.0).says("agree");
    }

    #[test]
    fn every_way_of_cutting_the_time_runs_the_same_ticks() {
        let mut trial = Trial::of(account);
        trial.says("4 in this frame, 8 in all");
        for x in (0..480).step_by(20) {
            let to = vec2(x as f32, 40.0);
            trial.drags("The end of frame 2", to).says("8 in all");
        }
        trial.sets("Frames played", 1.0).says("0 in this frame");
    }

    #[test]
    fn keys_count_again_where_the_tape_ends() {
        let mut trial = Trial::of(the_tape);
        trial.says("went unheard");
        trial.presses("Play", &[0, 2, 1, 1]).says("was added");
    }

    #[test]
    fn there_are_presses_enough_to_play_on_and_rewind_again() {
        let at_rest = [0, 0, 1, 2, 1];
        let five_ticks = [0; 5];
        let replayed = [&at_rest[..], &five_ticks, &[2], &[1; 6]].concat();
        let mut trial = Trial::of(the_tape);
        trial.presses("Play", &replayed).says("went unheard");
        let one_more = [&replayed[..], &[1]].concat();
        trial.presses("Play", &one_more).says("was added");
    }

    #[test]
    fn a_replay_needs_the_seed_and_every_tick() {
        let mut trial = Trial::of(replay);
        trial.says("in the same place");
        trial.sets("The replay has lost", 1.0).says("blindly");
        trial.sets("The replay has lost", 2.0).says("just misses");
        let scores = replays().map(|it| it.last().unwrap().balls.len());
        assert!(scores[2] < scores[0] && scores[3] < scores[0], "{scores:?}");
    }

    #[test]
    fn what_was_left_over_makes_a_third_tick() {
        let mut trial = Trial::of(how_many);
        assert!(trial.sets("Your answer", 3.0).is_right());
        assert!(!trial.sets("Your answer", 2.0).is_right());
    }
}
