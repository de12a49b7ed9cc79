//! The solver, at work in one small hall with one guard.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/stealth_15_fairness.rs"]
mod program;

use figures::*;
use games_inside_out::shell::TICK;
use games_inside_out::stealth::heist::solver::{
    Flood, Goal, Grain, Run, Stakeout,
};
use games_inside_out::stealth::player::walk;
use games_inside_out::stealth::{Area, Game, Level, Setup, Tuning, area};
use std::ops::Range;
use std::sync::LazyLock;

figures::chapter![
    timetable,
    maze,
    flood,
    nine_moves,
    second_opinion,
    coarse_cells,
    how_far,
];

const TUNING: Tuning = Tuning::CLASSIC;
const WALLS: [Area; 4] = [
    area(0, 0, 320, 10),
    area(0, 90, 320, 10),
    area(0, 0, 10, 100),
    area(310, 0, 10, 100),
];
const CRATE: Area = area(150, 44, 16, 16);
const START: Vec2 = vec2(25.0, 72.0);
const EXIT: Area = area(290, 56, 20, 34);
/// A guard with one waypoint turns on the spot, like a lighthouse.
const POST: Vec2 = vec2(170.0, 21.0);
/// About one whole turn of his.
const TICKS: u32 = 320;
const MOVE_TICKS: u32 = 6;
/// Coarser than the usual cell, so that the ghosts can be told apart.
const CELL: f32 = 8.0;

fn hall(cover: Area) -> Setup {
    let level = Level {
        start: START,
        exit: EXIT,
        routes: vec![vec![POST]],
        ..room(&WALLS, &[cover])
    };
    Setup { level, tuning: TUNING }
}

fn grain(cell: f32, most_ticks: u32) -> Grain {
    Grain { cell, move_ticks: MOVE_TICKS, most_ticks }
}

fn onto_the_floor(point: Vec2) -> Vec2 {
    point.clamp(vec2(19.0, 19.0), vec2(301.0, 81.0))
}

/// All that a search went through.
struct Search {
    /// The ghosts of each moment.
    moments: Vec<Vec<Vec2>>,
    run: Option<Run>,
}

impl Search {
    fn of(setup: Setup, grain: Grain) -> Self {
        let stakeout = Stakeout::classic(setup, grain.most_ticks);
        let mut flood = Flood::new(&stakeout, Goal::Exit, grain);
        let mut moments = vec![vec![stakeout.setup.level.start]];
        while flood.step(&stakeout) {
            if flood.now() == moments.len() as u32 * MOVE_TICKS {
                moments.push(flood.ghosts().map(|(pos, _)| pos).collect());
            }
        }
        Self { moments, run: flood.run() }
    }

    fn ticks(&self) -> Option<usize> {
        self.run.as_ref().map(|run| run.0.len())
    }

    fn last_ghosts(&self) -> &[Vec2] {
        &self.moments[self.moments.len() - 1]
    }
}

/// Where the real game takes the player by a run's keys, and the first tick in
/// which the guard's meter stirs.
fn played(run: &Run) -> (Vec<Vec2>, Option<usize>) {
    let mut game = Game::new(hall(CRATE));
    let mut trail = vec![game.player];
    let mut noticed = None;
    for (tick, input) in run.0.iter().enumerate() {
        game.tick(input.direction());
        trail.push(game.player);
        if noticed.is_none() && game.guards[0].mind.meter > 0.0 {
            noticed = Some(tick);
        }
    }
    (trail, noticed)
}

fn draw_hall(figure: &mut Figure, setup: &Setup, tick: u32) {
    let eye = Stakeout::classic(setup.clone(), tick).guards_at(tick)[0];
    figure.cone(eye, TUNING.view_range, &setup.level, CONE);
    figure.level(&setup.level);
    figure.area(&EXIT, GREEN.tinted());
    figure.guard(eye);
}

fn draw_ghosts(figure: &mut Figure, ghosts: &[Vec2]) {
    for &ghost in ghosts {
        figure.between(ghost - 1.2, ghost + 1.2, BLUE.solid());
    }
}

/// The stretches of ticks in which someone at a place would be noticed.
fn dangers(stakeout: &Stakeout, place: Vec2, stride: u32) -> Vec<Range<u32>> {
    let mut stretches: Vec<Range<u32>> = Vec::new();
    for tick in (0..stakeout.ticks()).step_by(stride as usize) {
        if stakeout.is_safe(place, tick) {
            continue;
        }
        match stretches.last_mut() {
            Some(last) if last.end == tick => last.end += stride,
            _ => stretches.push(tick..tick + stride),
        }
    }
    stretches
}

/// Every spot has a timetable of its own, which is known before anyone moves.
fn timetable(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 320.0, 138.0);
    let mut setup = hall(CRATE);
    setup.level.shadows.push(area(232, 10, 44, 80));
    let label = say("The spot", "El sitio");
    let spot = figure.handle_on(label, vec2(95.0, 62.0), onto_the_floor);
    let tick = figure.steps(say("Tick", "Tic"), 130, TICKS as usize - 1) as u32;
    let stakeout = Stakeout::classic(setup.clone(), TICKS);
    let watched = dangers(&stakeout, spot, 1);

    draw_hall(figure, &setup, tick);
    figure.text(vec2(254.0, 18.0), say("shadow", "sombra"), INK.small());
    figure.dot(spot, BLUE.thick());
    let frame = Rect::new(10.0, 103.0, 300.0, 10.0);
    let plot = Plot::new(frame, 0.0..=TICKS as f32, 0.0..=1.0);
    for stretch in &watched {
        let from = plot.at(stretch.start as f32, 0.0);
        figure.between(from, plot.at(stretch.end as f32, 0.7), RED.solid());
    }
    figure.x_axis(&plot, say("tick", "tic"), &[0.0, 100.0, 200.0]);
    let now = tick as f32;
    figure.line(plot.at(now, 0.0), plot.at(now, 1.0), BLUE.thick());

    if CRATE.contains(spot) {
        return figure.says(say(
            "[blue:This spot] is inside the crate, where nobody can stand.",
            "[blue:Este sitio] está dentro de la caja, donde nadie puede ponerse.",
        ));
    }
    let is_safe = stakeout.is_safe(spot, tick);
    let is_safe_if_lit =
        Stakeout::classic(hall(CRATE), tick).is_safe(spot, tick);
    let first = "is_unnoticed(tuning";
    figure.lights("#is-safe", first, is_safe_if_lit.to_string());
    if !is_safe_if_lit {
        figure.lights("#is-safe", "self.range_to", is_safe.to_string());
    }
    figure.says(match (is_safe, is_safe_if_lit) {
        (false, _) => say!(
            "At tick {tick}, [blue:this spot] is watched.",
            "En el tic {tick}, [blue:este sitio] está vigilado.",
        ),
        (true, false) => say!(
            "At tick {tick}, only the dark keeps [blue:this spot] safe.",
            "En el tic {tick}, a [blue:este sitio] solo lo salva la sombra.",
        ),
        (true, true) => say!(
            "At tick {tick}, [blue:this spot] is safe.",
            "En el tic {tick}, [blue:este sitio] es seguro.",
        ),
    });
    let count: usize = watched.iter().map(Range::len).sum();
    figure.says(say!(
        "It is [red:watched] for {count} of the {TICKS} ticks.",
        "Está [red:vigilado] durante {count} de los {TICKS} tics.",
    ));
}

/// Where you are after each tick, if you walk along the hall as far as `stop`,
/// wait there until a tick, and walk on.
fn plan(stop: f32, until: f32, level: &Level) -> Vec<Vec2> {
    let mut pos = START;
    let mut places = Vec::new();
    for tick in 0..TICKS {
        if pos.x < stop || tick as f32 >= until {
            pos = walk(pos, Vec2::X, level, &TUNING);
        }
        places.push(pos);
        if EXIT.contains(pos) {
            break;
        }
    }
    places
}

/// With time as a direction, a cone is a wall, and cover is a door in it.
fn maze(figure: &mut Figure) {
    const COLUMN: usize = 4;
    figure.shows(0.0, 0.0, 380.0, 213.0);
    let frame = Rect::new(10.0, 104.0, 300.0, 104.0);
    // Time runs down the page.
    let plot = Plot::new(frame, 10.0..=310.0, TICKS as f32..=0.0);
    let earliest = |x: f32| (x - START.x) / (TUNING.player_speed * TICK);
    let in_reach = |point: Vec2| {
        let wanted = plot.values(point);
        let x = wanted.x.clamp(START.x, EXIT.min.x - 5.0);
        plot.at(x, wanted.y.max(earliest(x)))
    };
    let label = say("The end of your wait", "El final de tu espera");
    let corner = figure.handle_on(label, plot.at(70.0, 70.0), in_reach);
    let wait = plot.values(corner);
    let stakeout = Stakeout::classic(hall(CRATE), TICKS);
    let places = plan(wait.x, wait.y, &stakeout.setup.level);
    let is_noticed = |&tick: &usize| {
        !EXIT.contains(places[tick])
            && !stakeout.is_safe(places[tick], tick as u32)
    };
    let noticed = (0..places.len()).find(is_noticed);
    let end = noticed.unwrap_or(places.len() - 1);

    draw_hall(figure, &stakeout.setup, end as u32);
    figure.line(START, places[end], BLUE.dashed());
    figure.player(places[end]);
    for left in (10..310).step_by(COLUMN) {
        let left = left as f32;
        let right = left + COLUMN as f32;
        let place = vec2(left.midpoint(right), START.y);
        for stretch in dangers(&stakeout, place, 4) {
            let from = plot.at(left, stretch.start as f32);
            let to = plot.at(right, stretch.end as f32);
            figure.between(from, to, YELLOW.wash(0.5));
        }
    }
    figure.rect(frame, GREY.thin());
    let door = plot.at(EXIT.min.x, 0.0);
    figure.between(door, plot.at(310.0, TICKS as f32), GREEN.wash(0.25));
    for tick in [0.0, 100.0, 200.0, 300.0] {
        let at = plot.at(310.0, tick) + vec2(5.0, 0.0);
        let words = say!("tick {tick}", "tic {tick}");
        figure.text(at, words, GREY.small().left());
    }
    let point = |tick: usize| plot.at(places[tick].x, tick as f32);
    let line: Vec<_> = (0..places.len()).map(point).collect();
    figure.path(&line, BLUE.thin());
    figure.path(&line[..=end], BLUE.thick());
    figure.dot(corner, BLUE);
    if noticed.is_some() {
        figure.cross(line[end], RED.thick());
    }

    let ticks = places.len();
    figure.says(match noticed {
        Some(tick) => say!(
            "[blue:Your line] runs into [yellow:his look] at tick {tick}: [red:noticed].",
            "[blue:Tu línea] choca con [yellow:su mirada] en el tic {tick}: [red:te nota].",
        ),
        None if EXIT.contains(places[end]) => say!(
            "[blue:Your line] never touches [yellow:his look]. You are [green:out] in {ticks} ticks.",
            "[blue:Tu línea] no toca [yellow:su mirada]. [green:Sales] en {ticks} tics.",
        ),
        None => say!(
            "[blue:You] are unnoticed, but still inside after {ticks} ticks.",
            "Nadie [blue:te] nota, pero sigues dentro tras {ticks} tics.",
        ),
    });
}

/// The ways multiply by nine with each move, but the ghosts only fill the
/// floor, and those behind the crate are enough to start again.
fn flood(figure: &mut Figure) {
    static SEARCH: LazyLock<Search> =
        LazyLock::new(|| Search::of(hall(CRATE), grain(CELL, TICKS)));
    figure.shows(0.0, 0.0, 320.0, 100.0);
    let last = SEARCH.moments.len() - 1;
    let moves = figure.steps(say("Moves", "Movimientos"), 16, last);
    let ghosts = &SEARCH.moments[moves];

    draw_hall(figure, &hall(CRATE), moves as u32 * MOVE_TICKS);
    draw_ghosts(figure, ghosts);

    let count = ghosts.len();
    let digits = (moves as f32 * libm::log10f(9.0)) as u32 + 1;
    let ways = if digits <= 4 {
        9_u32.pow(moves as u32).to_string().into()
    } else {
        say!("a number of {digits} digits", "un número de {digits} cifras")
    };
    let ways = figure.words(ways);
    figure.says(say!(
        "Ways to press the keys so far: {ways}. [blue:Ghosts]: {count}.",
        "Maneras de pulsar las teclas hasta aquí: {ways}. [blue:Fantasmas]: {count}.",
    ));
    figure.lights(
        "solver/flood.rs#step",
        "for keys in",
        format!("{count} × 9"),
    );
    if let Some(next) = SEARCH.moments.get(moves + 1) {
        let kept = next.len();
        let note = say!("{kept} are kept", "quedan {kept}");
        figure.lights("solver/flood.rs#step", "self.moments.push", note);
    } else if let Some(run) = &SEARCH.run {
        let ticks = run.0.len();
        figure.path(&played(run).0, GREEN.thick());
        figure.lights("solver/flood.rs#step", "self.winner.is_some()", "true");
        figure.says(say!(
            "One gets out, in {ticks} ticks, and its parents give [green:the run].",
            "Uno sale, en {ticks} tics, y sus antepasados dan [green:la ruta].",
        ));
    }
}

fn draw_cells(figure: &mut Figure, side: f32) {
    let window = figure.window();
    let lines = |from: f32, to: f32| {
        let numbers = (from / side).ceil() as i32..=(to / side) as i32;
        numbers.map(|number| number as f32 * side)
    };
    for x in lines(window.left(), window.right()) {
        let top = vec2(x, window.top());
        figure.line(top, vec2(x, window.bottom()), FAINT.thin());
    }
    for y in lines(window.top(), window.bottom()) {
        let left = vec2(window.left(), y);
        figure.line(left, vec2(window.right(), y), FAINT.thin());
    }
}

/// Where the first move ends, or else the place on the way where it is noticed.
fn first_move(keys: Vec2, stakeout: &Stakeout) -> Result<Vec2, Vec2> {
    let level = &stakeout.setup.level;
    let mut pos = level.start;
    for tick in 0..MOVE_TICKS {
        pos = walk(pos, keys, level, &TUNING);
        if !stakeout.is_safe(pos, tick) {
            return Err(pos);
        }
    }
    Ok(pos)
}

/// The rules decide who is lost, the cells only who is kept, and a ghost stays
/// exactly where it landed.
fn nine_moves(figure: &mut Figure) {
    figure.shows(160.0, 46.0, 120.0, 47.0);
    let clear = |point: Vec2| point.clamp(vec2(180., 58.), vec2(266., 81.));
    let mut setup = hall(CRATE);
    let label = say("The ghost", "El fantasma");
    setup.level.start = figure.handle_on(label, vec2(212.0, 68.0), clear);
    let cell = figure.slider(say("Cell", "Celda"), 12.0, 4.0..=20.0, 2.0);
    let start = setup.level.start;
    let search = Search::of(setup.clone(), grain(cell, MOVE_TICKS));
    let kept = search.last_ghosts().len();
    let stakeout = Stakeout::classic(setup, MOVE_TICKS);
    let level = &stakeout.setup.level;

    draw_cells(figure, cell);
    let eye = stakeout.guards_at(MOVE_TICKS - 1)[0];
    figure.cone(eye, TUNING.view_range, level, CONE);
    figure.level(level);
    let mut lost = 0;
    for index in 0..9 {
        let keys = ivec2(index % 3 - 1, index / 3 - 1).as_vec2();
        match first_move(keys, &stakeout) {
            Ok(end) => {
                figure.line(start, end, GREY.thin());
                figure.circle(end, 1.3, GREY);
            }
            Err(end) => {
                figure.line(start, end, GREY.thin());
                figure.cross(end, RED.thick());
                lost += 1;
            }
        }
    }
    for &ghost in search.last_ghosts() {
        figure.circle(ghost, 1.5, BLUE.solid());
    }

    let hidden = 9 - lost;
    let dropped = hidden - kept;
    if lost > 0 {
        let note = say!("{lost} of 9", "{lost} de 9");
        figure.lights("#play", "_ => return Fate::Lost", note);
    }
    if hidden > 0 {
        let note = say!("{hidden} of 9", "{hidden} de 9");
        figure.lights("#play", "Fate::Hidden(ghost)", note);
    }
    figure.says(say!(
        "Of nine moves, the guard [red:notices {lost} (×)]. The search [grey:drops {dropped} (○)] for landing in a taken cell, and [blue:keeps {kept} (●)].",
        "De nueve movimientos, el guardia [red:nota {lost} (×)]. La búsqueda [grey:descarta {dropped} (○)] por caer en una celda ocupada, y [blue:conserva {kept} (●)].",
    ));
}

const MOST_ERROR: u8 = 8;

/// What a solver finds that thinks that the guard turns too fast.
fn mistaken_run(percent: u8) -> Run {
    let mut setup = hall(CRATE);
    setup.tuning.pause_turn *= 1.0 + f32::from(percent) / 100.0;
    let search = Search::of(setup, grain(CELL, TICKS));
    search.run.expect("there is a way past him")
}

/// A solver that is slightly wrong does not fail: it reports a better time,
/// and only the real game can tell.
fn second_opinion(figure: &mut Figure) {
    static RUNS: LazyLock<Vec<Run>> =
        LazyLock::new(|| (0..=MOST_ERROR).map(mistaken_run).collect());
    figure.shows(0.0, 0.0, 320.0, 100.0);
    let label = say(
        "The solver's guard turns too fast by (%)",
        "El guardia del buscador gira de más (%)",
    );
    let error = figure.slider(label, 5.0, 0.0..=f32::from(MOST_ERROR), 1.0);
    let run = &RUNS[error as usize];
    let setup = hall(CRATE);
    let is_clean = program::is_clean(run, &setup);
    let (trail, noticed) = played(run);
    let ticks = run.0.len();
    let end = noticed.unwrap_or(ticks - 1);

    draw_hall(figure, &setup, end as u32);
    figure.path(&trail, BLUE.dashed());
    figure.path(&trail[..=end + 1], BLUE.thick());
    figure.player(trail[end + 1]);

    figure.says(say!(
        "The solver promises [blue:a perfect run] of {ticks} ticks.",
        "El buscador promete [blue:una ruta perfecta] de {ticks} tics.",
    ));
    if let Some(tick) = noticed {
        figure.cross(trail[tick + 1], RED.thick());
        let note = say!("false at tick {tick}", "false en el tic {tick}");
        figure.lights("#replay", "guard.mind.meter", note);
        figure.says(say!(
            "The real guard [red:sees it] at tick {tick}.",
            "El guardia real [red:la ve] en el tic {tick}.",
        ));
    } else {
        figure.says(say("The real game agrees.", "El juego real lo confirma."));
    }
    figure.lights("#replay", "never_stirs &&", is_clean.to_string());
}

const CELLS: [f32; 9] = [6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0];

/// The level stays the same, and yet the answer changes, and a coarse search
/// finds nothing at all.
fn coarse_cells(figure: &mut Figure) {
    static SEARCHES: LazyLock<[Search; 9]> = LazyLock::new(|| {
        CELLS.map(|cell| Search::of(hall(CRATE), grain(cell, TICKS)))
    });
    figure.shows(0.0, 0.0, 320.0, 176.0);
    let cell = figure.slider(say("Cell", "Celda"), 12.0, 6.0..=14.0, 1.0);
    let search = &SEARCHES[(cell - CELLS[0]) as usize];
    let tick = (search.moments.len() as u32 - 1) * MOVE_TICKS;

    draw_hall(figure, &hall(CRATE), tick);
    if let Some(run) = &search.run {
        figure.path(&played(run).0, GREEN.thick());
    } else {
        draw_ghosts(figure, search.last_ghosts());
    }
    let frame = Rect::new(10.0, 110.0, 300.0, 40.0);
    let plot = Plot::new(frame, 5.5..=14.5, 0.0..=TICKS as f32);
    figure.x_axis(&plot, say("cell, in pixels", "celda, en píxeles"), &CELLS);
    for (&side, search) in CELLS.iter().zip(SEARCHES.iter()) {
        let ticks = search.ticks().unwrap_or(0) as f32;
        let pen = if side == cell { GREEN.solid() } else { GREY.wash(0.4) };
        let top = plot.at(side + 0.3, ticks);
        figure.between(plot.at(side - 0.3, 0.0), top, pen);
        let words = search.ticks().map_or("?".into(), |it| it.to_string());
        let pen = if side == cell { INK } else { GREY.small() };
        figure.text(plot.at(side, ticks) - vec2(0.0, 6.0), words, pen);
    }

    let best = SEARCHES.iter().filter_map(Search::ticks).min();
    let best = best.expect("a fine search finds a way");
    figure.says(match search.ticks() {
        Some(ticks) if ticks == best => say!(
            "[green:A run] of {ticks} ticks: the best that any of these searches found.",
            "[green:Una ruta] de {ticks} tics: la mejor de todas estas búsquedas.",
        ),
        Some(ticks) => say!(
            "[green:A run] of {ticks} ticks, though the same hall has one of {best}.",
            "[green:Una ruta] de {ticks} tics, aunque la misma sala tiene una de {best}.",
        ),
        None => say!(
            "None found, though the same hall has a run of {best} ticks. A move is now shorter than a cell, so [blue:a ghost] can walk and still lose its cell to one who waits.",
            "No se encontró ninguna, aunque la sala tiene una de {best} tics. Un movimiento ya no basta para cruzar una celda, y [blue:el fantasma] que espera se la quita al que camina.",
        ),
    });
}

/// A prediction: a place can be safe, and near enough, and still out of reach.
fn how_far(figure: &mut Figure) {
    const NOW: u32 = 186;
    const COVER: Area = area(104, 44, 18, 16);
    /// How far out an answer may be.
    const LEEWAY: f32 = 20.0;
    figure.shows(0.0, 0.0, 320.0, 100.0);
    let setup = hall(COVER);
    let label = say("Your answer", "Tu respuesta");
    let mark = figure.handle_on(label, vec2(55.0, START.y), |point| {
        vec2(onto_the_floor(point).x, START.y)
    });
    let stakeout = Stakeout::classic(setup.clone(), NOW);

    draw_hall(figure, &setup, NOW);
    let turned = stakeout.guards_at(NOW)[0].facing;
    figure.arc(POST, 18.0, 0.0, turned, RED.dashed());
    figure.circle(START, TUNING.player_radius, BLUE.dashed());
    figure.line(vec2(mark.x, 10.0), vec2(mark.x, 90.0), PINK);
    figure.dot(mark, PINK.thick());
    if !figure.is_answered() {
        return figure.says(say!(
            "It is tick {NOW}, and [red:the guard] has swept the hall once, from right to left. Put [pink:the line] as far as [blue:the ghosts] have got.",
            "Es el tic {NOW}, y [red:el guardia] ha barrido la sala una vez, de derecha a izquierda. Pon [pink:la línea] donde hayan llegado [blue:los fantasmas].",
        ));
    }
    let search = Search::of(setup, grain(CELL, NOW));
    let ghosts = search.last_ghosts();
    let front = ghosts.iter().map(|ghost| ghost.x).fold(0.0, f32::max);
    let is_right = (mark.x - front).abs() <= LEEWAY;
    draw_ghosts(figure, ghosts);
    figure.marks(is_right);
    figure.says(if is_right {
        say(
            "Right. [blue:The ghosts] sat out his look behind the crate, and have only just come out.",
            "Correcto. [blue:Los fantasmas] esperaron tras la caja a que pasara su mirada, y acaban de salir.",
        )
    } else if mark.x > front {
        say(
            "No. It is safe there now, but his look swept away all who went ahead. [blue:The rest] have only just left the crate.",
            "No. Ahora ahí no hay peligro, pero su mirada barrió a los que se adelantaron. [blue:Los demás] acaban de dejar la caja.",
        )
    } else if mark.x < COVER.min.x {
        say(
            "No. His look did not drive them all back: [blue:some] sat it out behind the crate, and went on from there.",
            "No. Su mirada no los hizo retroceder a todos: [blue:algunos] esperaron tras la caja y siguieron desde ahí.",
        )
    } else {
        say(
            "No. They did wait behind the crate, but his look has passed, and [blue:they] have been walking since.",
            "No. Sí esperaron tras la caja, pero su mirada ya pasó, y [blue:los fantasmas] han seguido caminando.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cover_and_darkness_each_empty_the_timetable() {
        let mut trial = Trial::of(timetable);
        trial.says("this spot is watched").sets("Tick", 40.0).says("is safe");
        trial.drags("The spot", vec2(250.0, 70.0)).says("only the dark");
        trial.drags("The spot", vec2(150.0, 72.0)).says("for 0 of");
        trial.drags("The spot", vec2(158.0, 52.0)).says("inside the crate");
    }

    #[test]
    fn waiting_behind_the_crate_goes_through_the_wall() {
        let mut trial = Trial::of(maze);
        let end = "The end of your wait";
        trial.says("noticed").drags(end, vec2(150.0, 145.0)).says("are out");
        trial.drags(end, vec2(150.0, 104.0)).says("runs into");
    }

    #[test]
    fn the_ways_explode_and_the_ghosts_do_not() {
        let mut trial = Trial::of(flood);
        trial.sets("Moves", 3.0).says("729");
        trial.sets("Moves", END as f32).says("digits").says("One gets out");
        let search = Search::of(hall(CRATE), grain(CELL, TICKS));
        assert!(search.moments.iter().all(|ghosts| ghosts.len() < 300));
    }

    #[test]
    fn the_cell_changes_who_is_kept_but_not_who_is_lost() {
        let mut trial = Trial::of(nine_moves);
        trial.lights("_ => return Fate::Lost");
        let coarse = trial.sentence();
        let fine = trial.sets("Cell", 4.0).says("drops 0").sentence();
        assert_ne!(coarse, fine);
        assert_eq!(coarse.split('.').next(), fine.split('.').next());
    }

    #[test]
    fn a_wrong_solver_promises_a_better_time() {
        let mut trial = Trial::of(second_opinion);
        let error = "The solver's guard turns too fast by (%)";
        trial.says("sees it").sets(error, 0.0).says("agrees");
        assert!(mistaken_run(5).0.len() < mistaken_run(0).0.len());
    }

    #[test]
    fn the_same_hall_is_solved_or_not_by_the_size_of_the_cell() {
        let mut trial = Trial::of(coarse_cells);
        trial.sets("Cell", 6.0).says("A run");
        trial.sets("Cell", 14.0).says("None found");
        let stride = TUNING.player_speed * TICK * MOVE_TICKS as f32;
        for cell in CELLS {
            let sentence = trial.sets("Cell", cell).sentence();
            assert!(stride < cell || !sentence.contains("shorter than a cell"));
        }
    }

    #[test]
    fn only_the_floor_near_the_crate_has_been_reached() {
        let mut trial = Trial::of(how_far);
        let is_right = |x| trial.drags("Your answer", vec2(x, 72.0)).is_right();
        let marks = [55.0, 120.0, 165.0, 240.0].map(is_right);
        assert_eq!(marks, [false, false, true, false]);
    }
}
