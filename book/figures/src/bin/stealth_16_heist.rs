//! The heist's tick and its marks, and the door of the reader's first level.

use figures::*;
use games_inside_out::shell::{Button, Input, TICK};
use games_inside_out::stealth::heist::solver::Stakeout;
use games_inside_out::stealth::heist::{
    Extras, Heist, Job, Lamp, Lighting, Noise, OUTER_WALLS, Pebbles, Plan,
    Rating, Sentry,
};
use games_inside_out::stealth::{
    Area, Intent, Level, Mind, Outcome, Pose, State, Tuning, area,
};
use std::sync::LazyLock;

figures::chapter![
    photo_finish,
    three_tricks,
    kept_marks,
    doorkeeper,
    refuges,
    free_gem,
    when_to_go,
];

const TUNING: Tuning = Tuning::CLASSIC;
const EXTRAS: Extras = Extras::HEIST;
const FAR_AWAY: Vec2 = Vec2::splat(-1000.0);

/// A job in full light, with each guard's looks in degrees.
fn job(level: Level, looks: &[&[f32]]) -> Job {
    let in_radians = |looks: &&[f32]| -> Vec<f32> {
        looks.iter().map(|look| look.to_radians()).collect()
    };
    let mut plan = Plan::classic();
    plan.level = level;
    plan.looks = looks.iter().map(in_radians).collect();
    plan.lighting = Lighting { ambient: 1.0, lamps: Vec::new() };
    plan.into()
}

fn seconds(ticks: usize) -> f32 {
    ticks as f32 * TICK
}

/// One tick of a chase to the right.
fn chase(player: Vec2, guard: Vec2, exit: Area) -> Heist {
    let routes = vec![vec![guard]];
    let level = Level { start: player, exit, routes, ..room(&[], &[]) };
    let mut heist = Heist::new(job(level, &[&[]]));
    let state = State::Alert { unseen: 0 };
    heist.sentries[0].guard.mind =
        Mind { state, meter: 1.0, last_seen: player };
    heist.tick(&Input::holding(&[Button::Right]));
    heist
}

/// The player moves first, so a dead heat at the exit is an escape.
fn photo_finish(figure: &mut Figure) {
    const EXIT: Area = area(100, 30, 30, 40);
    figure.shows(30.0, 33.0, 100.0, 34.0);
    let you = figure.handle_on(say("You", "Tú"), vec2(99.0, 50.0), |point| {
        vec2(point.x.clamp(80.0, 99.5), 50.0)
    });
    let label = say("The guard", "El guardia");
    let guard = figure.handle_on(label, vec2(74.7, 50.0), |point| {
        vec2(point.x.clamp(42.0, you.x - TUNING.reach - 0.1), 50.0)
    });
    let after = chase(you, guard, EXIT);
    let with_no_exit = chase(you, guard, area(600, 30, 30, 40));
    let lunge = with_no_exit.sentries[0].pos();
    let is_out = after.outcome == Some(Outcome::Escaped);

    figure.area(&EXIT, GREEN.tinted());
    figure.text(vec2(120.0, 50.0), say("exit", "salida"), GREEN);
    figure.guard(Pose { pos: guard, facing: 0.0 });
    figure.circle(you, TUNING.player_radius, BLUE.tinted());
    figure.arrow(you, after.player, BLUE);
    figure.dot(you, BLUE);
    let pen = if is_out { RED.dashed() } else { RED.thick() };
    figure.arc(lunge, TUNING.reach, -0.6, 1.2, pen);

    let result = format!("{:?}", after.outcome);
    if is_out {
        figure.lights("game.rs#tick", "self.move_player", result);
    } else {
        figure.lights("game.rs#tick", "self.move_player", "None");
        figure.lights("game.rs#tick", "self.move_guards", result);
    }
    figure.says(match (after.outcome, with_no_exit.outcome) {
        (Some(Outcome::Escaped), Some(Outcome::Caught)) => say(
            "[blue:Your step] ends in [green:the exit]. [red:His reach] would have had you in this same tick, but he never gets his turn.",
            "[blue:Tu paso] acaba en [green:la salida]. [red:Su brazo] te habría alcanzado en este mismo tic, pero no le llega el turno.",
        ),
        (Some(Outcome::Escaped), _) => say(
            "[blue:Your step] ends in [green:the exit], with room to spare.",
            "[blue:Tu paso] acaba en [green:la salida], y te sobra margen.",
        ),
        (Some(Outcome::Caught), _) => say(
            "[blue:Your step] falls short, so he takes his, and [red:his reach] passes your centre: caught.",
            "[blue:Tu paso] se queda corto, él da el suyo y [red:su brazo] llega a tu centro: te atrapa.",
        ),
        (None, _) => say(
            "[blue:Your step] falls short, and so does [red:his reach]. The chase goes on.",
            "[blue:Tu paso] se queda corto, y [red:su brazo] también. La persecución sigue.",
        ),
    });
}

const POST: Vec2 = vec2(60.0, 85.0);
const LAMP: Vec2 = vec2(190.0, 45.0);
const BODY: Vec2 = vec2(350.0, 130.0);
const LAMP_TICK: u32 = 20;
const PEBBLE_TICK: u32 = 120;

/// A lamp goes out, and then a pebble lands. Gives the heist after some ticks,
/// and where its guard has been.
fn tricks(pebble: Vec2, ticks: u32) -> (Heist, Vec<Vec2>) {
    let routes = vec![vec![POST]];
    let level = Level { start: FAR_AWAY, routes, ..room(&[], &[]) };
    let mut heist = Heist::new(job(level.clone(), &[&[0.0]]));
    heist.lighting.lamps.push(Lamp { at: LAMP, reach: 100.0, lit: true });
    heist.fallen.add(Sentry::new(&[BODY]), &EXTRAS);
    let mut trail = vec![POST];
    for tick in 0..ticks {
        let sentries = &mut heist.sentries;
        if tick == LAMP_TICK {
            heist.lighting.lamps[0].put_out(sentries, &level, &TUNING, &EXTRAS);
        } else if tick == PEBBLE_TICK {
            let clatter = Noise { at: pebble, reach: EXTRAS.pebble_noise };
            Pebbles::lure(sentries, clatter, &level, &EXTRAS);
        }
        heist.tick(&Input::default());
        trail.push(heist.sentries[0].pos());
    }
    (heist, trail)
}

fn in_short(intent: Intent) -> String {
    match intent {
        Intent::Go(place, _) => format!("Go({:.0}, {:.0})", place.x, place.y),
        Intent::Turn(_) => "Turn".to_owned(),
        Intent::Stand => "Stand".to_owned(),
    }
}

fn doing(sentry: &Sentry) -> Phrase {
    match sentry.errand.map(|errand| errand.place) {
        Some(LAMP) => say(
            "[red:He] is on his way to [yellow:the dark lamp].",
            "[red:El guardia] va hacia [yellow:la lámpara apagada].",
        ),
        Some(BODY) => say(
            "[red:He] has come upon [pink:the body], and is going to it.",
            "[red:El guardia] ha dado con [pink:el compañero caído], y va hacia allí.",
        ),
        Some(_) => say(
            "[red:He] has left the lamp for [teal:the pebble].",
            "[red:El guardia] ha dejado la lámpara por [teal:la piedra].",
        ),
        None if !sentry.is_calm() => say(
            "His errand is done, and [red:he] is having a look round.",
            "Cumplido el encargo, [red:el guardia] echa un vistazo.",
        ),
        None if sentry.guard.pose.is_at(POST, &TUNING) => say(
            "[red:He] is calm and at his post, so the post decides where he looks.",
            "[red:El guardia] está tranquilo en su puesto, y el puesto decide hacia dónde mira.",
        ),
        None => say(
            "[red:He] is calm, and walking back.",
            "[red:El guardia] está tranquilo, y vuelve a su puesto.",
        ),
    }
}

/// Rules that know nothing of each other make a story: where the pebble lands
/// decides whether the lamp is lit or the body is found.
fn three_tricks(figure: &mut Figure) {
    figure.shows(20.0, 10.0, 400.0, 160.0);
    let label = say("The pebble", "La piedra");
    let pebble = figure.handle(label, vec2(235.0, 135.0));
    let label = say("Tick", "Tic");
    let tick = figure.slider(label, 400.0, 0.0..=720.0, 10.0) as u32;
    let (heist, trail) = tricks(pebble, tick);
    let level = &heist.job.plan.level;

    figure.cone(heist.sentries[0].guard.pose, TUNING.view_range, level, CONE);
    let is_lit = heist.lighting.lamps[0].lit;
    figure.circle(LAMP, 6.0, if is_lit { YELLOW.solid() } else { YELLOW });
    let words = if is_lit {
        say("lit lamp", "lámpara encendida")
    } else {
        say("dark lamp", "lámpara apagada")
    };
    figure.text(LAMP - vec2(0.0, 15.0), words, YELLOW.small());
    for body in &heist.fallen.0 {
        figure.circle(body.pos(), TUNING.guard_radius, PINK.tinted());
        figure.cross(body.pos(), PINK);
    }
    let has_landed = tick > PEBBLE_TICK;
    figure.circle(pebble, 4.0, if has_landed { TEAL.solid() } else { TEAL });
    figure.circle(pebble, EXTRAS.pebble_noise, TEAL.thin().dashed());
    figure.path(&trail, RED);
    for sentry in &heist.sentries {
        figure.guard(sentry.guard.pose);
    }

    let mut sentry = heist.sentries[0].clone();
    figure.says(doing(&sentry));
    if heist.fallen.0.is_empty() {
        figure.says(say(
            "He has woken his colleague.",
            "Ha despertado a su compañero.",
        ));
    }
    let perception = sentry.perceive(FAR_AWAY, heist.range(), level, &TUNING);
    let intent = sentry.think(perception, &TUNING, &EXTRAS);
    let at_post = sentry.keep_post(heist.clock, &TUNING, &EXTRAS);
    figure.lights("#intend", "self.think", in_short(intent));
    let note = at_post.map_or("None".to_owned(), in_short);
    figure.lights("#intend", "self.keep_post", note);
}

const MARK_ROWS: [f32; 3] = [48.0, 76.0, 104.0];

fn marks_of(rating: Rating) -> [bool; 3] {
    [rating.escaped, rating.unseen, rating.gem]
}

fn draw_marks(figure: &mut Figure, x: f32, rating: Rating, pen: Pen) {
    for (has, y) in marks_of(rating).into_iter().zip(MARK_ROWS) {
        figure.circle(vec2(x, y), 10.0, if has { pen.solid() } else { FAINT });
        if has {
            figure.tick(vec2(x, y), PAPER.wide(2.0));
        }
    }
}

/// A list that keeps the best attempt takes a mark away for trying something.
fn kept_marks(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 125.0);
    let endings = [
        say("Out, unseen", "Sales sin alertas"),
        say("Out with the gem, seen", "Sales con gema y alerta"),
        say("Caught with the gem", "Te atrapan con la gema"),
    ];
    let label = say("Attempts", "Intentos");
    let attempts = figure.buttons(label, &endings, &[0, 1], 5);
    let mut heist = Heist::new(job(room(&[], &[]), &[]));

    let names =
        [say("out", "salir"), say("unseen", "sin alertas"), say("gem", "gema")];
    for (name, y) in names.into_iter().zip(MARK_ROWS) {
        figure.text(vec2(80.0, y), name, GREY.right());
    }
    let mut best = Rating::default();
    let mut kept = Rating::default();
    let mut before = Rating::default();
    let mut latest = Rating::default();
    for (index, &ending) in attempts.iter().enumerate() {
        let is_caught = ending == 2;
        let outcome =
            if is_caught { Outcome::Caught } else { Outcome::Escaped };
        heist.outcome = Some(outcome);
        heist.has_gem = ending > 0;
        heist.spotted = u32::from(ending > 0);
        latest = Rating::of(&heist);
        if latest.marks() >= best.marks() {
            best = latest;
        }
        before = kept;
        kept = kept.together_with(latest);
        let x = 110.0 + 34.0 * index as f32;
        figure.text(vec2(x, 20.0), (index + 1).to_string(), GREY);
        draw_marks(figure, x, latest, BLUE);
    }
    figure.line(vec2(275.0, 12.0), vec2(275.0, 116.0), FAINT);
    figure.text(vec2(330.0, 20.0), say("best attempt", "mejor intento"), PINK);
    draw_marks(figure, 330.0, best, PINK);
    figure.text(vec2(430.0, 20.0), say("together", "reunidas"), GREEN);
    draw_marks(figure, 430.0, kept, GREEN);

    let lines = ["escaped: self", "unseen: self", "gem: self"];
    for (row, code) in lines.into_iter().enumerate() {
        let had = marks_of(before)[row];
        let has = marks_of(latest)[row];
        if had || has {
            figure.lights("#together", code, format!("{had} || {has}"));
        }
    }
    let [one, all] = [best, kept].map(Rating::marks);
    figure.says(say!(
        "[pink:The best attempt] has {one} of the marks, and [green:all together] have {all}.",
        "[pink:El mejor intento] tiene {one} de las marcas, y [green:entre todos] reúnen {all}.",
    ));
    if one < all {
        figure.says(say(
            "Keeping only one attempt would take away a mark that you had won.",
            "Guardar un solo intento te quitaría una marca que ya habías ganado.",
        ));
    }
}

const DOOR: Vec2 = vec2(407.0, 168.0);
const KEEPER: Vec2 = vec2(470.0, 168.0);
const KEEPER_LOOKS: [f32; 3] = [180.0, 180.0, 280.0];
/// Behind the wall, just below the door.
const HIDE: Vec2 = vec2(388.0, 235.0);
/// Through the door, and past the keeper.
const PAST: Vec2 = vec2(520.0, 196.0);
const OUT: Vec2 = vec2(580.0, 185.0);
/// Long enough for him to look all three ways, and to turn back.
const WATCH: usize = 600;
/// The ticks between the times of setting off that are tried.
const STRIDE: usize = 6;

/// The chapter's first level, with these guards.
fn lesson(routes: Vec<Vec<Vec2>>) -> Level {
    let partition = [area(400, 12, 14, 118), area(400, 206, 14, 118)];
    let walls = [OUTER_WALLS.as_slice(), &partition].concat();
    Level {
        start: vec2(50.0, 170.0),
        exit: area(580, 150, 40, 40),
        gem: vec2(320.0, 40.0),
        routes,
        ..room(&walls, &[area(200, 150, 30, 30)])
    }
}

fn watch_keeper(post: Vec2, looks: &[f32], ticks: usize) -> Stakeout {
    Stakeout::heist(job(lesson(vec![vec![post]]), &[looks]), ticks as u32)
}

/// Where you are after each tick of walking from corner to corner.
fn stroll(corners: &[Vec2]) -> Vec<Vec2> {
    let mut pos = corners[0];
    let mut places = Vec::new();
    for &corner in corners {
        while pos != corner {
            pos = pos.move_towards(corner, TUNING.player_speed * TICK);
            places.push(pos);
        }
    }
    places
}

fn dash() -> Vec<Vec2> {
    stroll(&[HIDE, vec2(390.0, PAST.y), PAST, OUT])
}

/// How far into a walk that starts at some tick you are first noticed.
fn noticed(walk: &[Vec2], from: usize, stakeout: &Stakeout) -> Option<usize> {
    (0..walk.len()).find(|&it| !stakeout.is_safe(walk[it], (from + it) as u32))
}

/// Whether you never are. A glance at every tenth step rules out most walks.
fn is_clear(walk: &[Vec2], from: usize, stakeout: &Stakeout) -> bool {
    let is_safe = |it: usize| stakeout.is_safe(walk[it], (from + it) as u32);
    (0..walk.len()).step_by(10).all(is_safe) && (0..walk.len()).all(is_safe)
}

/// The ticks at which you could set off for the exit, and go unnoticed.
fn openings(stakeout: &Stakeout) -> Vec<usize> {
    let walk = dash();
    let times = (0..WATCH).step_by(STRIDE);
    times.filter(|&tick| is_clear(&walk, tick, stakeout)).collect()
}

/// Of the tries that are noticed, the one that gets farthest: when it sets off,
/// and how many ticks it lasts.
fn farthest_try(walk: &[Vec2], stakeout: &Stakeout) -> (usize, usize) {
    let attempt = |tick| Some((tick, noticed(walk, tick, stakeout)?));
    let failures = (0..WATCH).step_by(STRIDE).filter_map(attempt);
    failures.max_by_key(|&(_, steps)| steps).unwrap_or_default()
}

fn draw_lesson(figure: &mut Figure, stakeout: &Stakeout, tick: usize) {
    let level = &stakeout.setup.level;
    for &eye in stakeout.guards_at(tick as u32) {
        figure.cone(eye, TUNING.view_range, level, CONE);
        figure.guard(eye);
    }
    figure.level(level);
    figure.area(&level.exit, GREEN.tinted());
}

/// Clears the picture from `top` down, for something other than the level.
fn clear_below(figure: &mut Figure, top: f32) {
    let window = figure.window();
    let corner = window.point() + window.size() + 2.0;
    figure.between(vec2(window.x, top), corner, PAPER.solid());
}

/// The door, with room under it for the time at which you set off.
fn show_the_door(figure: &mut Figure) -> Plot {
    figure.shows(260.0, 108.0, 380.0, 210.0);
    let frame = Rect::new(272.0, 256.0, 356.0, 28.0);
    Plot::new(frame, 0.0..=seconds(WATCH), 0.0..=2.0)
}

fn draw_looks(figure: &mut Figure, plot: &Plot, looks: &[f32]) {
    clear_below(figure, 251.0);
    let each = EXTRAS.look_ticks as usize;
    for (turn, look) in looks.iter().cycle().take(WATCH / each).enumerate() {
        let corner = plot.at(seconds(turn * each), 2.0);
        let size = plot.at(seconds((turn + 1) * each), 1.0) - corner;
        let rect = Rect::new(corner.x, corner.y, size.x, size.y);
        figure.block(rect, format!("{look}°"), RED.thin().small());
    }
    let name = say("when you set off (s)", "cuándo arrancas (s)");
    figure.x_axis(plot, name, &[0.0, 2.5, 5.0, 7.5, 10.0]);
}

fn draw_openings(figure: &mut Figure, plot: &Plot, openings: &[usize]) {
    for gap in openings.chunk_by(|one, next| next - one == STRIDE) {
        let from = plot.at(seconds(gap[0]), 0.0);
        let to = plot.at(seconds(gap[gap.len() - 1] + STRIDE), 0.8);
        figure.between(from, to, GREEN.solid());
    }
}

/// Looking away is not enough: he has to look far enough, and stand far enough
/// from the way past him.
fn doorkeeper(figure: &mut Figure) {
    let plot = show_the_door(figure);
    let inside = |point: Vec2| point.clamp(vec2(428., 130.), vec2(560., 215.));
    let post =
        figure.handle_on(say("The keeper", "El portero"), KEEPER, inside);
    let label = say("His third look (°)", "Su tercera mirada (°)");
    let third = figure.slider(label, 280.0, 180.0..=350.0, 10.0);
    let looks = [180.0, 180.0, third];
    let stakeout = watch_keeper(post, &looks, WATCH + dash().len());
    let openings = openings(&stakeout);

    let walk = dash();
    let mut is_felt = false;
    if openings.is_empty() {
        let (sets_off, steps) = farthest_try(&walk, &stakeout);
        is_felt = walk[steps].distance(post) <= TUNING.reach;
        draw_lesson(figure, &stakeout, sets_off + steps);
        figure.player(walk[steps]);
        figure.cross(walk[steps], RED.thick());
    } else {
        draw_lesson(figure, &stakeout, 3 * EXTRAS.look_ticks as usize);
        figure.player(HIDE);
    }
    figure.path(&walk, BLUE.dashed());
    draw_looks(figure, &plot, &looks);
    draw_openings(figure, &plot, &openings);

    let gap = seconds(openings.len() * STRIDE);
    let time = figure.number(gap, 1);
    figure.says(if is_felt {
        say(
            "Even your best try [red:gets you noticed]: [blue:this way] passes so near that he feels you.",
            "[red:Te nota] hasta en tu mejor intento: [blue:este camino] pasa tan cerca que te siente.",
        )
    } else if openings.is_empty() {
        say(
            "Even your best try [red:gets you noticed]: his cone is never off [blue:this way] for long enough.",
            "[red:Te nota] hasta en tu mejor intento: su cono nunca deja libre [blue:este camino] el tiempo suficiente.",
        )
    } else if gap < 1.0 {
        say!(
            "You have [green:{time} s] in which to set off along [blue:this way]: enough for a solver, but tight for a person.",
            "Tienes [green:{time} s] para arrancar por [blue:este camino]: al buscador le basta, pero una persona irá muy justa.",
        )
    } else {
        say!(
            "You have [green:{time} s] in which to set off along [blue:this way], which a person can manage.",
            "Tienes [green:{time} s] para arrancar por [blue:este camino], y a una persona le da tiempo.",
        )
    });
}

/// A guard who is no obstacle can still sweep away every place to wait.
fn refuges(figure: &mut Figure) {
    const SQUARES: Cells = Cells { columns: 25, rows: 20, side: 16.0 };
    const ROUND: u32 = 720;
    figure.shows(0.0, 0.0, 640.0, 336.0);
    let clear = |point: Vec2| point.clamp(vec2(250., 30.), vec2(385., 305.));
    let label = say("One end of his round", "Un extremo de su ronda");
    let one = figure.handle_on(label, vec2(340.0, 280.0), clear);
    let label = say("The other end", "El otro extremo");
    let other = figure.handle_on(label, vec2(340.0, 80.0), clear);
    let level = lesson(vec![vec![one, other], vec![KEEPER]]);
    let looks = [&[], KEEPER_LOOKS.as_slice()];
    let stakeout = Stakeout::heist(job(level.clone(), &looks), ROUND);
    let is_refuge = |&square: &IVec2| {
        let place = SQUARES.center(square);
        !level.is_solid(place)
            && (0..ROUND).step_by(15).all(|tick| stakeout.is_safe(place, tick))
    };
    let refuges: Vec<_> = SQUARES.all().filter(is_refuge).collect();
    let places = refuges.iter().map(|&square| SQUARES.center(square));
    let nearest = places
        .min_by(|a, b| a.distance(DOOR).total_cmp(&b.distance(DOOR)))
        .expect("the start is out of everyone's sight");

    for row in refuges.chunk_by(|&one, &next| next == one + IVec2::X) {
        let half = SQUARES.side / 2.0;
        let from = SQUARES.center(row[0]) - half;
        let to = SQUARES.center(row[row.len() - 1]) + half;
        figure.between(from, to, TEAL.wash(0.3));
    }
    figure.line(one, other, RED.dashed());
    figure.dot(other, RED);
    draw_lesson(figure, &stakeout, 0);
    figure.arrow(nearest, DOOR, BLUE);
    figure.player(nearest);

    let time = figure.number(nearest.distance(DOOR) / TUNING.player_speed, 1);
    figure.says(say!(
        "Nobody ever looks at [teal:the tinted floor]. [blue:The nearest place to wait] is {time} s from the door.",
        "Nadie mira nunca [teal:el suelo coloreado]. [blue:El refugio más cercano] queda a {time} s de la puerta.",
    ));
    if nearest.distance(DOOR) < TUNING.player_speed {
        figure.says(say(
            "That is near enough to watch him from.",
            "Desde ahí ya se le puede vigilar.",
        ));
    }
}

/// A way out: a walk towards the door, a wait, and a walk on.
struct Trip {
    there: Vec<Vec2>,
    onward: Vec<Vec2>,
    /// The first tick at which it is safe to walk on, if all goes unnoticed.
    sets_off: Option<usize>,
}

impl Trip {
    fn new(gem: Option<Vec2>, stakeout: &Stakeout) -> Self {
        // Just beyond his range, in line with the way past him.
        const WAIT: Vec2 = vec2(310.0, 196.0);
        let start = stakeout.setup.level.start;
        let mut there = vec![start, vec2(190.0, WAIT.y)];
        let mut onward = vec![WAIT, PAST];
        match gem {
            Some(gem) if gem.x > DOOR.x => onward.push(gem),
            Some(gem) => {
                if gem.y < DOOR.y {
                    // Round the other side of the crate.
                    there[1] = vec2(230.0, 125.0);
                }
                there.extend([gem, vec2(gem.x.min(WAIT.x), gem.y)]);
            }
            None => {}
        }
        there.push(WAIT);
        onward.push(OUT);
        let there = stroll(&there);
        let onward = stroll(&onward);
        let mut sets_off = (there.len()..2 * WATCH - onward.len())
            .find(|&tick| is_clear(&onward, tick, stakeout));
        if noticed(&there, 0, stakeout).is_some() {
            sets_off = None;
        }
        Self { there, onward, sets_off }
    }

    fn ticks(&self) -> Option<usize> {
        Some(self.sets_off? + self.onward.len())
    }

    fn draw_time(&self, figure: &mut Figure, plot: &Plot, row: f32, pen: Pen) {
        let Some(sets_off) = self.sets_off else { return };
        let at = |tick| plot.at(seconds(tick), row);
        let end = sets_off + self.onward.len();
        figure.line(at(0), at(end), pen.dashed());
        figure.line(at(0), at(self.there.len()), pen.wide(5.0));
        figure.line(at(sets_off), at(end), pen.wide(5.0));
    }
}

/// A long detour can cost nothing, if it is made while you would have waited.
fn free_gem(figure: &mut Figure) {
    static STAKEOUT: LazyLock<Stakeout> =
        LazyLock::new(|| watch_keeper(KEEPER, &KEEPER_LOOKS, 2 * WATCH));
    static PLAIN: LazyLock<Trip> = LazyLock::new(|| Trip::new(None, &STAKEOUT));
    figure.shows(0.0, 20.0, 640.0, 345.0);
    let on_the_floor = |point: Vec2| {
        if point.x < DOOR.x {
            point.clamp(vec2(250.0, 35.0), vec2(385.0, 265.0))
        } else {
            point.clamp(vec2(510.0, 35.0), vec2(615.0, 265.0))
        }
    };
    let label = say("The gem", "La gema");
    let gem = figure.handle_on(label, vec2(320.0, 40.0), on_the_floor);
    let greedy = Trip::new(Some(gem), &STAKEOUT);

    draw_lesson(figure, &STAKEOUT, 0);
    for (trip, pen) in [(&greedy, PINK.thick()), (&PLAIN, BLUE)] {
        figure.path(&[trip.there.as_slice(), &trip.onward].concat(), pen);
    }
    figure.player(STAKEOUT.setup.level.start);
    figure.gem(gem);
    clear_below(figure, 280.0);
    let frame = Rect::new(100.0, 284.0, 520.0, 34.0);
    let plot = Plot::new(frame, 0.0..=16.0, 0.0..=2.5);
    let name = say("seconds (dashes: waiting)", "segundos (a trazos: espera)");
    figure.x_axis(&plot, name, &[0.0, 4.0, 8.0, 12.0, 16.0]);
    let rows = [
        (&*PLAIN, say("no gem", "sin gema"), 2.1, BLUE),
        (&greedy, say("gem", "con gema"), 0.8, PINK),
    ];
    for (trip, name, row, pen) in rows {
        let beside = plot.at(0.0, row) - vec2(10.0, 0.0);
        figure.text(beside, name, pen.small().right());
        trip.draw_time(figure, &plot, row, pen);
    }

    let without = PLAIN.ticks().expect("he looks away");
    figure.says(match greedy.ticks() {
        None => say(
            "[pink:This way to the gem] gets you noticed. The gem now asks a question of its own.",
            "Por [pink:este camino a la gema], el portero te nota. Ahora la gema plantea su propia pregunta.",
        ),
        Some(ticks) if ticks <= without => say(
            "[pink:The gem] is free: you fetch it in the time that [blue:you would have waited].",
            "[pink:La gema] es gratis: la recoges en el rato que [blue:habrías pasado esperando].",
        ),
        Some(ticks) => {
            let cost = figure.number(seconds(ticks - without), 1);
            say!(
                "[pink:The gem] costs {cost} s more than [blue:going straight out].",
                "[pink:La gema] cuesta {cost} s más que [blue:salir sin ella].",
            )
        }
    });
}

/// A prediction: he must look away from the whole way, and a look takes time
/// to arrive.
fn when_to_go(figure: &mut Figure) {
    const LOOKS: [f32; 3] = [180.0, 100.0, 270.0];
    static STAKEOUT: LazyLock<Stakeout> =
        LazyLock::new(|| watch_keeper(KEEPER, &LOOKS, WATCH + dash().len()));
    let plot = show_the_door(figure);
    let on_the_line = |point| plot.at(plot.values(point).x, 0.4);
    let label = say("Your answer", "Tu respuesta");
    let mark = figure.handle_on(label, plot.at(0.5, 0.0), on_the_line);
    let is_answered = figure.is_answered();
    let sets_off = (plot.values(mark).x / TICK).round() as usize;
    let walk = dash();
    let noticed = noticed(&walk, sets_off, &STAKEOUT);
    let steps = noticed.unwrap_or(walk.len() - 1);

    draw_lesson(
        figure,
        &STAKEOUT,
        if is_answered { sets_off + steps } else { 0 },
    );
    figure.path(&walk, BLUE.dashed());
    figure.player(if is_answered { walk[steps] } else { HIDE });
    draw_looks(figure, &plot, &LOOKS);
    if !is_answered {
        figure.dot(mark, BLUE.thick());
        let time = figure.number(seconds(sets_off), 1);
        return figure.says(say!(
            "[red:This keeper] has other looks. Put [blue:the mark] at a time to set off and get past unnoticed. Your mark is at {time} s.",
            "[red:Este portero] tiene otras miradas. Pon [blue:la marca] en un buen momento para arrancar y pasar sin que te note. Está en {time} s.",
        ));
    }
    let openings = openings(&STAKEOUT);
    draw_openings(figure, &plot, &openings);
    figure.dot(mark, BLUE.thick());
    let turn = (sets_off + steps) / EXTRAS.look_ticks as usize;
    figure.marks(noticed.is_none());
    figure.says(if noticed.is_none() {
        say(
            "Right. His cone has left the door when you reach it, and you are past before it is back.",
            "Correcto. Su cono ya no está en la puerta cuando llegas, y pasas antes de que vuelva.",
        )
    } else if turn == 0 {
        say(
            "No. At 180° he is looking straight at the door. [green:The gap] comes with his third look.",
            "No. A 180° mira justo a la puerta. [green:La ocasión] llega con su tercera mirada.",
        )
    } else if turn == 1 {
        say(
            "No. At 100° he looks down, across your way past him. [green:The gap] comes with his third look.",
            "No. A 100° mira hacia abajo, justo por donde pasas. [green:La ocasión] llega con su tercera mirada.",
        )
    } else if sets_off < openings[0] {
        say(
            "Too early. He turns slowly, and sweeps the door on his way up. [green:The gap] opens a little later.",
            "Demasiado pronto. Gira despacio, y de camino barre la puerta. [green:La ocasión] llega algo después.",
        )
    } else {
        say(
            "Too late. He is facing the door again before you are past him. [green:The gap] has closed.",
            "Demasiado tarde. Vuelve a mirar a la puerta antes de que lo dejes atrás. [green:La ocasión] ya pasó.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_level_is_the_one_that_the_chapter_quotes() {
        let text = include_str!("../../../../src/assets/first-level.toml");
        let level = Plan::from_toml(text).unwrap().level;
        assert_eq!(lesson(level.routes.clone()), level);
    }

    #[test]
    fn a_dead_heat_is_an_escape_and_a_step_farther_back_is_not() {
        let mut trial = Trial::of(photo_finish);
        trial.says("never gets his turn");
        trial.drags("You", vec2(97.0, 50.0)).says("caught");
        trial.drags("The guard", vec2(50.0, 50.0)).says("goes on");
    }

    #[test]
    fn the_pebble_leads_him_to_the_body_only_if_he_hears_it() {
        let mut trial = Trial::of(three_tricks);
        trial.says("come upon the body").sets("Tick", 0.0).says("his post");
        trial.sets("Tick", 60.0).says("the dark lamp");
        trial.sets("Tick", 150.0).says("for the pebble");
        trial.drags("The pebble", vec2(400.0, 30.0)).says("the dark lamp");
        let (heist, _) = tricks(vec2(400.0, 30.0), 720);
        assert!(heist.lighting.lamps[0].lit && heist.sentries.len() == 1);
    }

    #[test]
    fn only_the_best_attempt_loses_a_mark() {
        let mut trial = Trial::of(kept_marks);
        trial.says("has 2 of").says("have 3").says("take away");
        trial.presses("Attempts", &[2]).says("have 0");
    }

    #[test]
    fn the_gap_needs_both_a_look_away_and_room_to_pass() {
        let mut trial = Trial::of(doorkeeper);
        let look = "His third look (°)";
        trial.says("can manage").sets(look, 180.0).says("his cone");
        trial.sets(look, 280.0).drags("The keeper", vec2(440.0, 185.0));
        trial.says("he feels you");
    }

    #[test]
    fn a_shorter_round_leaves_a_place_by_the_door() {
        let mut trial = Trial::of(refuges);
        trial.says("is 1.");
        trial.drags("One end of his round", vec2(260.0, 60.0)).says("is 0.");
    }

    #[test]
    fn the_gem_is_free_before_the_door_and_costs_after_it() {
        let mut trial = Trial::of(free_gem);
        trial.says("is free");
        trial.drags("The gem", vec2(600.0, 260.0)).says("costs");
        trial.drags("The gem", vec2(380.0, 168.0)).says("noticed");
    }

    #[test]
    fn the_gap_opens_well_into_his_third_look() {
        let mut trial = Trial::of(when_to_go);
        let mut is_right = |time: f32| {
            let mark = vec2(272.0 + 35.6 * time, 280.0);
            trial.drags("Your answer", mark).is_right()
        };
        let marks = [1.0, 3.75, 5.1, 6.8, 9.0].map(&mut is_right);
        assert_eq!(marks, [false, false, false, true, false]);
    }
}
