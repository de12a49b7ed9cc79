//! How a round and a ladder are joined, and the second between two bridges.

use figures::*;
use games_inside_out::bridge::layout::{DECK, UNIT};
use games_inside_out::bridge::view::Motion;
use games_inside_out::bridge::{Event, Feedback, Game, LEVELS, Move};
use games_inside_out::bridge::{Phase, Puzzle, Round, Tuning, words};
use games_inside_out::shell::Dice;

figures::chapter![owners, instalments, proof, fade, layers, highest, first_fog];

const TOP_LEVEL: usize = LEVELS.len() - 1;

// One puzzle serves for every figure. After the 7, only the 6 fits.
const GAP: u32 = 13;
const BLOCKS: [u32; 4] = [7, 9, 8, 6];
const SEVEN: Move = Move::Pick(0);
const NINE: Move = Move::Pick(1);
const EIGHT: Move = Move::Pick(2);
const SIX: Move = Move::Pick(3);

fn our_round() -> Round {
    Round::new(Puzzle { gap: GAP, blocks: BLOCKS.to_vec() })
}

/// That puzzle, in the fog. The next will be narrow enough for the picture.
fn foggy_game() -> Game {
    let mut tuning = Tuning::default();
    tuning.levels[TOP_LEVEL].gaps = 15..=15;
    Game { round: our_round(), ..Game::new(tuning, TOP_LEVEL, Dice::new(1)) }
}

/// Makes the move, or waits, until there is an event.
fn next_event(game: &mut Game, wanted: Option<Move>) -> Option<Event> {
    (0..game.tuning.walk_ticks).find_map(|_| game.tick(wanted))
}

/// Makes some moves, and waits for the fall or the walk after each.
fn play(game: &mut Game, moves: &[Move]) {
    for &wanted in moves {
        game.tick(Some(wanted));
        next_event(game, None);
    }
}

fn scene(figure: &mut Figure, round: &Round, thickness: f32) {
    figure.land(round.bridge.puzzle.gap, SCALE);
    figure.fog(thickness, SCALE);
    figure.overshoot(round, SCALE);
    figure.bridge(&round.bridge, SCALE);
}

/// A handle that runs along the foot of a plot of ticks.
fn clock(figure: &mut Figure, plot: &Plot, rest: f32) -> usize {
    let tick_at = |at| plot.values(at).x.round();
    let stride = plot.at(1.0, 0.0).x - plot.at(0.0, 0.0).x;
    let label = say("Time", "Tiempo");
    let handle = figure.handle_by(label, plot.at(rest, 0.0), stride, |at| {
        plot.at(tick_at(at), 0.0)
    });
    figure.line(plot.at(0.0, 0.0), plot.at(f32::MAX, 0.0), GREY);
    figure.line(handle, plot.at(tick_at(handle), 1.0), INK);
    figure.dot(handle, INK);
    tick_at(handle) as usize
}

/// Names a moment, under such a plot.
fn moment(figure: &mut Figure, plot: &Plot, tick: usize, name: Phrase) {
    let at = plot.at(tick as f32, 0.0);
    figure.line(at, at + vec2(0.0, 14.0), GREY);
    figure.text(at + vec2(0.0, 23.0), name, GREY.small());
}

const ROUND_Y: f32 = 18.0;
const GAME_Y: f32 = 78.0;
const LADDER_Y: f32 = 138.0;

/// The messages of one event, told by what it changed in the game.
fn messages(
    figure: &mut Figure,
    x: f32,
    event: Event,
    [before, after]: [&Game; 2],
    pen: Pen,
) {
    let name = match event {
        Event::Moved(Feedback::Over { .. }) => "Over",
        Event::Moved(Feedback::Exact) => "Exact",
        Event::Moved(_) => "Short",
        Event::Fell => "Fell",
        Event::Crossed => "Crossed",
    };
    figure.arrow(vec2(x, ROUND_Y), vec2(x, GAME_Y), pen);
    figure.text(vec2(x, ROUND_Y - 10.0), name, pen.small());
    if after.ladder != before.ladder {
        let call = if event == Event::Fell { "slipped" } else { "crossed" };
        figure.arrow(vec2(x, GAME_Y), vec2(x, LADDER_Y), pen);
        figure.text(vec2(x, LADDER_Y + 11.0), call, pen.small());
    }
    let back = x + 16.0;
    if after.ladder.level != before.ladder.level {
        figure.arrow(vec2(back, LADDER_Y), vec2(back, GAME_Y), TEAL);
        figure.text(vec2(back + 7.0, 112.0), "Shift", TEAL.small().left());
    }
    if after.round.bridge.puzzle != before.round.bridge.puzzle {
        figure.arrow(vec2(back, GAME_Y), vec2(back, ROUND_Y), PINK);
        figure.text(vec2(back + 7.0, 52.0), "Puzzle", PINK.small().left());
    }
}

/// No move ever reaches the ladder: only the end of a fall or of a walk does.
fn owners(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 160.0);
    let script =
        [Some(SEVEN), Some(NINE), None, Some(EIGHT), None, Some(SIX), None];
    let step = figure.steps(say("Event", "Evento"), END, script.len() - 1);
    for (name, y) in
        [("Round", ROUND_Y), ("Game", GAME_Y), ("Ladder", LADDER_Y)]
    {
        figure.line(vec2(66.0, y), vec2(474.0, y), FAINT);
        figure.block(Rect::new(4.0, y - 12.0, 62.0, 24.0), name, GREY);
    }
    let mut game = foggy_game();
    for (index, &wanted) in script[..=step].iter().enumerate() {
        let before = game.clone();
        let event = next_event(&mut game, wanted).expect("the script is legal");
        let pen = if index == step { BLUE.thick() } else { GREY };
        messages(
            figure,
            96.0 + 52.0 * index as f32,
            event,
            [&before, &game],
            pen,
        );
        if index == step {
            tell_event(figure, event, &game);
        }
    }
}

fn tell_event(figure: &mut Figure, event: Event, game: &Game) {
    let level = game.ladder.level + 1;
    let (code, note, sentence) = match event {
        Event::Moved(Feedback::Over { block, .. }) => (
            "self.mistakes += 1",
            game.mistakes.to_string(),
            say!(
                "[blue:The {block} overshoots.] `Game` counts a mistake, and tells the ladder nothing yet.",
                "[blue:El {block} se pasa.] `Game` cuenta un error, y aún no le dice nada a la escalera.",
            ),
        ),
        Event::Moved(_) => (
            "self.news = None",
            String::new(),
            say(
                "[blue:A block is laid.] Any old news is wiped, and the ladder never hears of it.",
                "[blue:Se pone un bloque.] Se borra el aviso que hubiera, y la escalera ni se entera.",
            ),
        ),
        Event::Fell if game.news.is_none() => (
            "Event::Fell",
            "None".to_owned(),
            say(
                "[blue:The block has fallen], and now the ladder is told. It forgives one slip.",
                "[blue:El bloque ha caído], y ahora sí se avisa a la escalera, que perdona el primer error.",
            ),
        ),
        Event::Fell => (
            "Event::Fell",
            "Some(Shift)".to_owned(),
            say!(
                "[blue:A second block has fallen], and the ladder answers with [teal:level {level}]. The round is not told.",
                "[blue:Ha caído otro bloque], y la escalera responde con [teal:el nivel {level}]. A la ronda no se le dice nada.",
            ),
        ),
        Event::Crossed => (
            "Event::Crossed",
            String::new(),
            say!(
                "[blue:The explorer is across.] `Game` tells the ladder, and starts a round with [pink:a puzzle] of level {level}.",
                "[blue:El explorador ha cruzado.] `Game` avisa a la escalera y empieza una ronda con [pink:un problema] del nivel {level}.",
            ),
        ),
    };
    figure.lights("game.rs#tick", code, note);
    figure.says(sentence);
}

/// The count and the help come at different moments, with the fall between.
fn instalments(figure: &mut Figure) {
    const TAP: usize = 15;
    figure.shows(20.0, 122.0, 480.0, 172.0);
    let plot =
        Plot::new(Rect::new(44.0, 246.0, 432.0, 12.0), 0.0..=80.0, 0.0..=1.0);
    let now = clock(figure, &plot, 35.0);
    let mut game = foggy_game();
    play(&mut game, &[SEVEN, NINE]);
    let mut motion = Motion::new(&game.round.bridge);
    for tick in 0..=now {
        let event = game.tick(if tick == TAP { Some(EIGHT) } else { None });
        motion.tick(&game.round, game.aids(), event);
    }

    scene(figure, &game.round, motion.fog);
    let fell = TAP + game.tuning.fall_ticks as usize;
    moment(figure, &plot, TAP, "Moved".into());
    moment(figure, &plot, fell, "Fell".into());
    let level = game.ladder.level + 1;
    let mistakes = game.mistakes;
    figure.text(
        vec2(30.0, 135.0),
        say!("Level {level}", "Nivel {level}"),
        TEAL.left(),
    );
    figure.text(
        vec2(490.0, 135.0),
        say!("Mistakes: {mistakes}", "Errores: {mistakes}"),
        RED.right(),
    );
    let sentence = match (game.round.phase, game.news) {
        (Phase::Falling { .. }, _) => say(
            "[red:The count] has gone up already. [teal:The level] has not moved, and the block is all that there is to watch.",
            "[red:El contador] ya ha subido. [teal:El nivel] no se ha movido, y lo único que pasa es que cae el bloque.",
        ),
        (_, Some(shift)) => {
            let news = figure.words(words::news(shift, &game.tuning));
            say!(
                "The fall is over, and only now does [teal:the level] drop: “{news}”",
                "Termina la caída, y solo ahora baja [teal:el nivel]: «{news}»",
            )
        }
        _ => say(
            "She has made [red:one mistake] on this bridge, and is about to try the 8.",
            "Lleva [red:un error] en este puente, y está a punto de probar el 8.",
        ),
    };
    figure.says(sentence);
}

/// The fog lifts for one length alone, and then the cliff proves the sum.
fn proof(figure: &mut Figure) {
    figure.shows(20.0, 144.0, 480.0, 96.0);
    let first = BLOCKS[0];
    let tip = |block: u32| vec2(SCALE.x((first + block) as f32), DECK + 36.0);
    let block_at =
        |at: Vec2| ((at.x - tip(0).x) / UNIT).round().clamp(1.0, 9.0) as u32;
    let label = say("The second block's end", "El extremo del segundo bloque");
    let end = figure.handle_by(label, tip(4), UNIT, |at| tip(block_at(at)));
    let lifts = figure.switch(say("Lift the fog", "Levantar la niebla"), true);
    let mut game = foggy_game();
    game.round.bridge.puzzle.blocks = vec![first, block_at(end)];
    game.tick(Some(Move::Pick(0)));
    game.tick(Some(Move::Pick(1)));
    let aids = if lifts { game.aids() } else { LEVELS[TOP_LEVEL].aids };

    scene(figure, &game.round, if aids.clear { 0.0 } else { 1.0 });
    figure.line(end, vec2(end.x, DECK), INK);
    figure.dot(end, INK);

    let fits = game.round.feedback == Feedback::Exact;
    if lifts {
        figure.lights("#aids", "let finished", fits.to_string());
        figure.lights(
            "#aids",
            "Aids { clear",
            format!("clear: {}", aids.clear),
        );
    }
    let told =
        figure.words(words::describe(game.round.feedback, &game.round.bridge));
    figure.says(match (fits, aids.clear) {
        (true, true) => say!(
            "[green:“{told}”] And there is the cliff, just where the sum said.",
            "[green:«{told}»] Y ahí está la orilla, justo donde decía la suma.",
        ),
        (true, false) => say!(
            "[green:“{told}”] She will have to take the game's word for it.",
            "[green:«{told}»] Tendrá que creérselo.",
        ),
        (false, _) => say!(
            "“{told}” The puzzle is not over, so the fog keeps its secret.",
            "«{told}» El problema no ha terminado, así que la niebla guarda su secreto.",
        ),
    });
}

/// The game and the fog on each tick, from a bridge that fits into the next.
fn after_a_fit(ticks: usize) -> Vec<(Game, f32)> {
    let mut game = foggy_game();
    let mut motion = Motion::new(&game.round.bridge);
    game.tick(Some(SEVEN));
    motion.tick(&game.round, game.aids(), None);
    let mut film = vec![(game.clone(), motion.fog)];
    for tick in 0..ticks {
        let event = game.tick(if tick == 0 { Some(SIX) } else { None });
        motion.tick(&game.round, game.aids(), event);
        film.push((game.clone(), motion.fog));
    }
    film
}

/// The same fog, but wrong: it comes down no faster than it lifts.
fn naive_fade(fog: &[f32]) -> Vec<f32> {
    let pace = fog[0] - fog[1];
    let mut faded = fog.to_vec();
    for tick in 1..fog.len() {
        faded[tick] = fog[tick].min(faded[tick - 1] + pace);
    }
    faded
}

/// Fog that fades in shows the next cliff on its way.
fn fade(figure: &mut Figure) {
    const TICKS: usize = 100;
    figure.shows(20.0, 144.0, 480.0, 178.0);
    let plot = Plot::new(
        Rect::new(80.0, 246.0, 400.0, 40.0),
        0.0..=TICKS as f32,
        0.0..=1.0,
    );
    let now = clock(figure, &plot, 78.0);
    let is_naive = figure
        .switch(say("Fade both ways", "Fundido en los dos sentidos"), true);
    let film = after_a_fit(TICKS);
    let real: Vec<_> = film.iter().map(|(_, fog)| *fog).collect();
    let shown = if is_naive { naive_fade(&real) } else { real };
    let game = &film[now].0;

    scene(figure, &game.round, shown[now]);
    let curve: Vec<_> =
        (0..=TICKS).map(|tick| plot.at(tick as f32, shown[tick])).collect();
    figure.path(&curve, if is_naive { RED.thick() } else { TEAL.thick() });
    figure.text(vec2(72.0, 266.0), say("fog", "niebla"), GREY.small().right());
    moment(figure, &plot, 1, say("it fits", "encaja"));
    let next = 1 + game.tuning.walk_ticks as usize;
    moment(figure, &plot, next, say("next puzzle", "otro problema"));

    if !is_naive {
        let note =
            format!("{} → {}", game.aids().clear, figure.number(shown[now], 2));
        figure.lights("#fog", "if is_clear", note);
    }
    let percent = figure.number(100.0 * shown[now], 0);
    figure.says(match (game.aids().clear, shown[now] < 1.0) {
        (true, _) => say!(
            "The fog is at {percent}%. This bridge [green:fits], so there is nothing to hide.",
            "La niebla está al {percent} %. Este puente [green:encaja], así que no hay nada que ocultar.",
        ),
        (false, true) => say!(
            "A new puzzle, with the fog at only {percent}%: [red:the far cliff shows through].",
            "Un problema nuevo, con la niebla solo al {percent} %: [red:se transparenta la otra orilla].",
        ),
        (false, false) => say(
            "The puzzle is unsolved, and the fog is solid.",
            "El problema está sin resolver, y la niebla es opaca.",
        ),
    });
}

#[derive(Clone, Copy)]
enum Layer {
    Land,
    Fog,
    Overshoot,
    Pieces,
}

/// Fog hides whatever was painted before it, so it has one right place.
fn layers(figure: &mut Figure) {
    figure.shows(20.0, 144.0, 480.0, 160.0);
    let card = |place: usize| {
        Rect::new(44.0 + 114.0 * place as f32, 244.0, 90.0, 24.0)
    };
    let grip = |place| card(place).center() + vec2(0.0, 28.0);
    let place_at =
        |at: Vec2| (((at.x - grip(0).x) / 114.0).round() as usize).min(3);
    let label = say("The fog's turn", "El turno de la niebla");
    let handle =
        figure.handle_by(label, grip(3), 114.0, |at| grip(place_at(at)));
    let turn = place_at(handle);
    let mut stack = vec![Layer::Land, Layer::Overshoot, Layer::Pieces];
    stack.insert(turn, Layer::Fog);
    let mut game = foggy_game();
    play(&mut game, &[SEVEN, EIGHT]);

    for (place, layer) in stack.into_iter().enumerate() {
        match layer {
            Layer::Land => figure.land(GAP, SCALE),
            Layer::Fog => figure.fog(1.0, SCALE),
            Layer::Overshoot => figure.overshoot(&game.round, SCALE),
            Layer::Pieces => figure.bridge(&game.round.bridge, SCALE),
        }
        let (name, pen) = match layer {
            Layer::Land => (say("land", "terreno"), GREEN),
            Layer::Fog => (say("fog", "niebla"), INK.thick()),
            Layer::Overshoot => (say("outline", "silueta"), RED),
            Layer::Pieces => (say("pieces", "piezas"), BROWN),
        };
        figure.block(card(place), name, pen);
        if place > 0 {
            let tip = card(place).point() + vec2(-3.0, 12.0);
            figure.arrow(tip - vec2(18.0, 0.0), tip, GREY);
        }
    }
    figure.line(handle, handle - vec2(0.0, 16.0), INK);
    figure.dot(handle, INK);

    if turn == 1 {
        figure.lights("#draw-round", "draw_fog", "");
    }
    figure.says(match turn {
        0 => say(
            "[green:The land] is painted over the fog, and gives the far cliff away.",
            "[green:El terreno] se pinta sobre la niebla, y delata la otra orilla.",
        ),
        1 => say(
            "The fog hides [green:the land], and nothing that she did. This is the game's order.",
            "La niebla tapa [green:el terreno], pero nada de lo que ella ha hecho. Este es el orden del juego.",
        ),
        2 => say(
            "The fog hides [red:the outline], so she cannot see her mistake.",
            "La niebla tapa [red:la silueta], así que no puede ver su error.",
        ),
        _ => say(
            "The fog hides her mistake, and the end of [brown:her own bridge] too.",
            "La niebla tapa su error, y también el extremo de [brown:su propio puente].",
        ),
    });
}

const CLEAN: &[Move] = &[SEVEN, SIX];
const ONE_SLIP: &[Move] = &[SEVEN, NINE, SIX];
const TWO_SLIPS: &[Move] = &[SEVEN, NINE, EIGHT, SIX];

/// A game after these bridges, and the level on which each of them began.
fn run(level: usize, bridges: &[&[Move]]) -> (Game, Vec<usize>) {
    let mut game = Game::new(Tuning::default(), level, Dice::new(1));
    let mut levels = Vec::new();
    for moves in bridges {
        levels.push(game.ladder.level);
        game.round = our_round();
        play(&mut game, moves);
    }
    (game, levels)
}

/// Where a bridge that begins on a level is drawn.
fn spot(bridge: usize, level: usize) -> Vec2 {
    vec2(90.0 + 45.0 * bridge as f32, 100.0 - 26.0 * level as f32)
}

fn run_chart(figure: &mut Figure, levels: &[usize]) {
    for level in 0..=TOP_LEVEL {
        let y = spot(0, level).y;
        let number = level + 1;
        figure.line(vec2(64.0, y), vec2(474.0, y), FAINT.thin());
        figure.text(
            vec2(56.0, y),
            say!("level {number}", "nivel {number}"),
            GREY.small().right(),
        );
    }
    for (bridge, &level) in levels.iter().enumerate() {
        let corner = spot(bridge, level) - vec2(18.0, 9.0);
        let rect = Rect::new(corner.x, corner.y, 36.0, 18.0);
        figure.block(rect, (bridge + 1).to_string(), BROWN.small());
    }
}

/// The last bridge can earn a level that is never played, and is not reported.
fn highest(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 140.0);
    let goal = Tuning::default().bridges as usize;
    let kinds = [
        say("A clean bridge", "Un puente sin errores"),
        say("One with two mistakes", "Uno con dos errores"),
    ];
    let presses = figure.buttons(
        say("She builds", "Construye"),
        &kinds,
        &[0, 0, 1, 1, 0, 0, 0],
        goal,
    );
    let bridges: Vec<_> =
        presses.iter().map(|&it| [CLEAN, TWO_SLIPS][it]).collect();
    let (game, levels) = run(0, &bridges);

    let y = spot(0, game.highest).y;
    figure.line(vec2(64.0, y), vec2(474.0, y), PINK.dashed().wide(2.0));
    run_chart(figure, &levels);
    figure.circle(spot(levels.len(), game.ladder.level), 7.0, BLUE.solid());
    for dot in 0..goal {
        let pen =
            if dot < game.crossed as usize { GREEN.solid() } else { GREY };
        figure.circle(vec2(spot(dot, 0).x, 126.0), 6.0, pen);
    }

    let level = game.ladder.level + 1;
    let highest = game.highest + 1;
    if game.crossed > 0 {
        figure.lights(
            "#move-on",
            "self.crossed += 1",
            game.crossed.to_string(),
        );
        figure.lights(
            "#move-on",
            "if !self.is_won()",
            (!game.is_won()).to_string(),
        );
        if !game.is_won() {
            figure.lights(
                "#move-on",
                "self.highest =",
                game.highest.to_string(),
            );
        }
    }
    figure.says(match (game.is_won(), level > highest) {
        (false, _) => say!(
            "Her next bridge begins on [blue:level {level}]. The highest so far is [pink:level {highest}].",
            "Su próximo puente empieza en el [blue:nivel {level}]. El más alto hasta ahora es el [pink:nivel {highest}].",
        ),
        (true, true) => say!(
            "She has won, and earned [blue:level {level}], but no bridge began there. The game reports [pink:level {highest}].",
            "Ha terminado y se ha ganado el [blue:nivel {level}], pero ahí no empezó ningún puente. El juego indica el [pink:nivel {highest}].",
        ),
        (true, false) => say!(
            "She has won, with [green:every dot] filled. The game reports [pink:level {highest}], the highest that she played.",
            "Ha ganado, con [green:todos los círculos] llenos. El juego indica el [pink:nivel {highest}], el más alto que jugó.",
        ),
    });
}

/// A prediction: a step up is felt on the bridge after the one that earns it.
fn first_fog(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 172.0);
    let mut bridges = vec![CLEAN; Tuning::default().bridges as usize];
    bridges[0] = ONE_SLIP;
    let last = bridges.len() - 1;
    let grip = |bridge| vec2(spot(bridge, 0).x, 152.0);
    let bridge_at =
        |at: Vec2| (((at.x - grip(0).x) / 45.0).round() as usize).min(last);
    let label = say("Your answer", "Tu respuesta");
    let marker =
        figure.handle_by(label, grip(0), 45.0, |at| grip(bridge_at(at)));
    let guess = bridge_at(marker) + 1;
    let (_, levels) = run(1, &bridges);

    figure.between(
        spot(0, TOP_LEVEL) - vec2(26.0, 13.0),
        vec2(474.0, 35.0),
        FAINT.wash(0.7),
    );
    figure.text(
        vec2(470.0, spot(0, TOP_LEVEL).y),
        say("fog", "niebla"),
        INK.small().right(),
    );
    figure.cross(grip(0) - vec2(0.0, 32.0), RED.thick());
    for bridge in 1..=last {
        figure.tick(grip(bridge) - vec2(0.0, 32.0), GREEN.thick());
    }
    figure.arrow(marker, marker - vec2(0.0, 22.0), BLUE.thick());
    if !figure.is_answered() {
        run_chart(figure, &levels[..1]);
        return figure.says(say!(
            "She starts on level 2, makes [red:one mistake] on bridge 1, and no more. Put [blue:the arrow] under her first bridge in the fog. You have it under bridge {guess}.",
            "Empieza en el nivel 2, comete [red:un error] en el puente 1, y ninguno más. Pon [blue:la flecha] bajo su primer puente con niebla. Ahora señala el {guess}.",
        ));
    }
    run_chart(figure, &levels);
    let first =
        1 + levels.iter().take_while(|&&it| LEVELS[it].aids.clear).count();
    figure.marks(guess == first);
    figure.says(if guess == first {
        say!(
            "Right: bridge {first}. The first counts for nothing, and then each level takes two.",
            "Correcto: el puente {first}. El primero no cuenta, y luego cada nivel pide dos.",
        )
    } else if guess + 1 == first {
        say!(
            "No. Bridge 1 was not clean, so bridge {guess} only earns the step up. The fog comes with bridge {first}.",
            "No. El puente 1 tuvo un error, así que el {guess} solo le da la subida. La niebla llega con el {first}.",
        )
    } else if guess < first {
        say!(
            "No: bridge {first}. She has two levels to climb, and each takes two clean bridges.",
            "No: el puente {first}. Tiene que subir dos niveles, y cada uno pide dos puentes sin errores.",
        )
    } else {
        say!(
            "No: bridge {first}. One mistake does not take her down, and costs her only that bridge.",
            "No: el puente {first}. Con un error no baja de nivel: solo deja de contar ese puente.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_hears_of_falls_and_walks_but_not_of_moves() {
        let mut trial = Trial::of(owners);
        trial.says("a puzzle of level 3");
        trial.sets("Event", 3.0).lights("self.mistakes += 1");
        trial.sets("Event", 4.0).says("answers with level 3");
    }

    #[test]
    fn the_count_comes_before_the_help() {
        let mut trial = Trial::of(instalments);
        trial.says("The level has not moved");
        trial.drags("Time", vec2(50.0, 258.0)).says("about to try");
        trial.drags("Time", vec2(400.0, 258.0)).says("The fog has gone");
    }

    #[test]
    fn only_a_bridge_that_fits_lifts_the_fog() {
        let mut trial = Trial::of(proof);
        let end = "The second block's end";
        for length in [12.0, 14.0] {
            trial.drags(end, vec2(SCALE.x(length), DECK)).says("secret");
        }
        trial.drags(end, vec2(SCALE.x(13.0), DECK)).says("there is the cliff");
        trial.sets("Lift the fog", 0.0).says("word for it");
    }

    #[test]
    fn only_the_fade_ever_shows_the_next_cliff() {
        let mut trial = Trial::of(fade);
        trial.says("shows through").sets("Fade both ways", 0.0);
        for x in (80..=480).step_by(4) {
            let sentence =
                trial.drags("Time", vec2(x as f32, 286.0)).sentence();
            assert!(!sentence.contains("shows through"));
        }
    }

    #[test]
    fn the_fog_belongs_just_after_the_land() {
        let mut trial = Trial::of(layers);
        trial.says("her own bridge");
        trial
            .drags("The fog's turn", vec2(90.0, 280.0))
            .says("gives the far cliff away");
        trial.drags("The fog's turn", vec2(200.0, 280.0)).lights("draw_fog");
    }

    #[test]
    fn a_level_that_was_never_played_is_not_reported() {
        let mut trial = Trial::of(highest);
        trial.presses("She builds", &[0, 0, 1, 1, 0, 0, 0, 0]);
        trial.says("earned level 3").says("reports level 2");
        trial.presses("She builds", &[1; 8]).says("every dot filled");
    }

    #[test]
    fn the_fog_comes_with_the_sixth_bridge() {
        let mut trial = Trial::of(first_fog);
        let is_right = |&bridge: &usize| {
            trial.drags("Your answer", spot(bridge - 1, 0)).is_right()
        };
        assert_eq!((1..=8).filter(is_right).collect::<Vec<_>>(), [6]);
    }
}
