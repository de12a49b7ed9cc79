//! Routes, intents, turning by rations, and rounds that can be learnt.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/stealth_05_guards.rs"]
mod program;

use figures::*;
use games_inside_out::shell::{Input, Program, TICK, TICKS_PER_SECOND};
use games_inside_out::stealth::angle::{bearing, difference};
use games_inside_out::stealth::angle::{heading, turn_towards};
use games_inside_out::stealth::sight::{Verdict, look};
use games_inside_out::stealth::{Intent, Level, Patrol, Pose};
use games_inside_out::stealth::{Setup, Tuning, area};
use program::Rounds;
use std::mem::discriminant;

figures::chapter![
    a_round,
    three_words,
    warning,
    ration,
    feet_and_eyes,
    timetable,
    one_second_later,
];

const TUNING: Tuning = Tuning::CLASSIC;
const TURN_RATE: Phrase = say("Turn rate (rad/s)", "Giro (rad/s)");

/// The chapter's program, with one guard.
fn rounds_on(route: &[Vec2], level: Level) -> Rounds {
    let level = Level { routes: vec![route.to_vec()], ..level };
    Rounds::start(Setup { level, tuning: TUNING }, 1)
}

fn waypoint(figure: &mut Figure, at: Vec2, index: usize) {
    let radius = 9.0 * figure.unit();
    figure.circle(at, radius, GREY.solid());
    figure.text(at, index.to_string(), PAPER.small());
}

fn sees(eye: Pose, spot: Vec2, level: &Level) -> bool {
    let range = TUNING.view_range;
    look(eye, spot, range, TUNING.field_of_view, level) == Verdict::Seen
}

fn seconds(figure: &Figure, ticks: usize) -> String {
    figure.number(ticks as f32 * TICK, 1)
}

/// A guard knows only his next point: he slides past a crate, or never does.
fn a_round(figure: &mut Figure) {
    const PATIENCE: usize = 40 * TICKS_PER_SECOND as usize;
    figure.shows(0.0, 0.0, 400.0, 170.0);
    let solid = area(180, 62, 40, 46);
    let level = room(&[], &[solid]);
    let mut route = [vec2(70.0, 30.0), vec2(90.0, 145.0), vec2(340.0, 125.0)];
    for (index, point) in route.iter_mut().enumerate() {
        let label = say!("Waypoint {index}", "Punto de ruta {index}");
        *point = figure.handle(label, *point);
    }
    figure.level(&level);
    figure.polygon(&route, GREY.dashed());

    let mut rounds = rounds_on(&route, level);
    let mut poses = Vec::new();
    while rounds.walkers[0].laps.is_empty() && poses.len() < PATIENCE {
        poses.push(rounds.walkers[0].pose);
        rounds.tick(&Input::default());
    }
    let mut trail: Vec<_> = poses.iter().step_by(4).map(|it| it.pos).collect();
    trail.dedup();
    figure.path(&trail, RED.wide(2.0));
    for (index, &point) in route.iter().enumerate() {
        waypoint(figure, point, index);
    }

    let walker = &rounds.walkers[0];
    let Some(&lap) = walker.laps.first() else {
        let next = walker.patrol.next;
        let patience = seconds(figure, PATIENCE);
        figure.guard(walker.pose);
        return figure.says(say!(
            "After {patience} seconds [red:he] is still pushing at [brown:the crate], bound for {next}. Going round never occurs to him.",
            "Tras {patience} segundos, [red:él] sigue empujando [brown:la caja], rumbo al {next}. Ni se le ocurre rodearla.",
        ));
    };
    let lap = seconds(figure, lap as usize);
    let touches = |pose: &&Pose| {
        solid.nearest(pose.pos).distance(pose.pos) < TUNING.guard_radius + 0.01
    };
    let bump = poses.iter().find(touches);
    figure.guard(*bump.unwrap_or(&poses[poses.len() / 2]));
    figure.says(say!(
        "[red:His round] takes {lap} seconds.",
        "[red:Su ronda] dura {lap} segundos.",
    ));
    if bump.is_some() {
        figure.says(say(
            "He bumps into [brown:the crate] without knowing that it is there.",
            "Tropieza con [brown:la caja] sin saber que está ahí.",
        ));
    }
}

/// What a guard had in mind at the start of a tick, and what he chose.
struct Moment {
    pose: Pose,
    next: usize,
    pause: u32,
    intent: Intent,
}

fn moments(route: &[Vec2], count: usize) -> Vec<Moment> {
    let level = room(&[], &[]);
    let (mut pose, mut patrol) = Patrol::start(route);
    let mut moments = Vec::new();
    for _ in 0..count {
        let Patrol { next, pause, .. } = patrol;
        let intent = patrol.intent(pose, &TUNING);
        moments.push(Moment { pose, next, pause, intent });
        pose.follow(intent, &level, &TUNING);
    }
    moments
}

/// A round's intents, laid end to end.
fn timeline(figure: &mut Figure, plot: &Plot, moments: &[Moment]) {
    let is_same = |a: &Moment, b: &Moment| {
        discriminant(&a.intent) == discriminant(&b.intent)
    };
    let mut start = 0.0;
    for run in moments.chunk_by(is_same) {
        let end = start + run.len() as f32;
        let corner = plot.at(start, 1.0);
        let size = plot.at(end, 0.0) - corner;
        let rect = Rect::new(corner.x, corner.y, size.x, size.y);
        match run[0].intent {
            Intent::Go(..) => figure.block(rect, "Go", TEAL.thin()),
            Intent::Turn(_) => figure.block(rect, "Turn", YELLOW.thin()),
            Intent::Stand => {
                figure.line(
                    corner,
                    corner + vec2(0.0, size.y + 5.0),
                    PINK.thick(),
                );
                figure.text(corner + vec2(0.0, size.y + 14.0), "Stand", PINK);
            }
        }
        start = end;
    }
}

/// A whole round is three words, and `Stand` lasts for a single tick.
fn three_words(figure: &mut Figure) {
    const TICKS: usize = 356;
    figure.shows(0.0, 0.0, 480.0, 175.0);
    let route = [vec2(180.0, 54.0), vec2(300.0, 54.0)];
    let moments = moments(&route, TICKS);
    let tick = figure.steps(say("Tick", "Tic"), 150, TICKS - 1);
    let Moment { pose, next, pause, intent } = moments[tick];

    figure.line(route[0], route[1], GREY.dashed());
    figure.view(pose, 45.0, YELLOW.tinted());
    for (index, &point) in route.iter().enumerate() {
        waypoint(figure, point, index);
    }
    figure.guard(pose);
    figure.text(vec2(16.0, 42.0), format!("next: {next}"), INK.left());
    figure.text(vec2(16.0, 64.0), format!("pause: {pause}"), INK.left());
    let frame = Rect::new(16.0, 120.0, 448.0, 26.0);
    let plot = Plot::new(frame, 0.0..=TICKS as f32, 0.0..=1.0);
    timeline(figure, &plot, &moments);
    let now = plot.at(tick as f32, 1.0);
    figure.arrow(now - vec2(0.0, 18.0), now, INK.thick());

    let far = figure.number(pose.pos.distance(route[next]), 0);
    let lit = "patrol.rs#intent";
    match intent {
        Intent::Turn(_) => {
            figure.lights(
                lit,
                "pause -= 1",
                format!("{pause} → {}", pause - 1),
            );
            figure.lights(lit, "Intent::Turn", "");
            figure.says(say!(
                "His pause is at {pause}, so he counts it down and [yellow:looks round].",
                "Su pausa está en {pause}, así que le resta uno y [yellow:mira alrededor].",
            ));
        }
        Intent::Stand => {
            let after = &moments[tick + 1];
            figure.lights(
                lit,
                "self.next =",
                format!("{next} → {}", after.next),
            );
            figure.lights(lit, "self.pause =", after.pause.to_string());
            figure.lights(lit, "Intent::Stand", "");
            figure.says(say(
                "He has arrived. He [pink:stands] for this one tick, picks the next waypoint and winds up his pause.",
                "Ha llegado. Se queda [pink:quieto] este único tic, elige el siguiente punto y le da cuerda a la pausa.",
            ));
        }
        Intent::Go(..) => {
            figure.lights(lit, "Intent::Go", format!("{far} px"));
            figure.says(say!(
                "No pause is left, and waypoint {next} is {far} away, so he [teal:goes].",
                "No queda pausa, y el punto {next} está a {far}, así que [teal:camina].",
            ));
        }
    }
}

/// How fast a guard turns is how much warning you get.
fn warning(figure: &mut Figure) {
    /// The ticks that a quick player needs to react.
    const REACTION: usize = 12;
    const WATCHED: usize = 120;
    figure.shows(0.0, 0.0, 480.0, 220.0);
    let you = figure.handle_on(say("You", "Tú"), vec2(200.0, 88.0), |point| {
        point.min(vec2(480.0, 165.0))
    });
    let turn_rate = figure.slider(TURN_RATE, 40.0, 1.0..=40.0, 1.0);
    let tuning = Tuning { turn_rate, ..TUNING };
    let level = room(&[], &[]);
    let route = [vec2(110.0, 88.0), vec2(320.0, 88.0)];
    let moments = moments(&route, 300);
    let sets_off = moments.iter().find(|it| it.next == 0 && it.pause == 0);
    let Moment { mut pose, intent, .. } = *sets_off.expect("his pause ends");

    figure.line(route[0], route[1], GREY.dashed());
    figure.view(pose, 70.0, GREY.thin().dashed());
    let mut ticks = 0;
    while !sees(pose, you, &level) && ticks < WATCHED {
        figure.line(
            pose.pos,
            pose.pos + heading(pose.facing) * 70.0,
            RED.thin(),
        );
        pose.follow(intent, &level, &tuning);
        ticks += 1;
    }
    figure.view(pose, TUNING.view_range, YELLOW.tinted());
    figure.guard(pose);
    figure.player(you);
    figure.rect(Rect::new(0.0, 175.0, 480.0, 45.0), PAPER.solid());
    if !sees(pose, you, &level) {
        return figure.says(say(
            "He turns and walks off without a look at [blue:you].",
            "Se da la vuelta y se marcha sin [blue:mirarte].",
        ));
    }
    for (y, name, count, pen) in [
        (188.0, say("your warning", "tu aviso"), ticks, RED),
        (207.0, say("your reaction", "tu reacción"), REACTION, BLUE),
    ] {
        figure.text(vec2(104.0, y), name, pen.right());
        figure.rect(
            Rect::new(112.0, y - 6.0, 6.0 * count as f32, 12.0),
            pen.solid(),
        );
    }

    figure.says(if ticks == 0 {
        say(
            "[blue:You] are in his view before his pause is over.",
            "[blue:Estás] a la vista antes de que acabe su pausa.",
        )
    } else if ticks <= REACTION {
        say!(
            "He sees you on [red:tick {ticks}] of his turn, and you need [blue:{REACTION}] to react. You never had a chance.",
            "Te ve en el [red:tic {ticks}] de su giro, y necesitas [blue:{REACTION}] para reaccionar. No tenías ninguna oportunidad.",
        )
    } else {
        say!(
            "He sees you on [red:tick {ticks}] of his turn, and you need [blue:{REACTION}] to react. You could see it coming.",
            "Te ve en el [red:tic {ticks}] de su giro, y necesitas [blue:{REACTION}] para reaccionar. Lo has visto venir.",
        )
    });
}

/// The obvious way to turn: a whole ration, to the side where the goal is.
fn naive_turn(from: f32, to: f32, most: f32) -> f32 {
    from + most.copysign(difference(from, to))
}

/// The last turn is only what remains, and without that he would wobble.
fn ration(figure: &mut Figure) {
    const MOST: f32 = 25.0;
    const TICKS: usize = 12;
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let pos = vec2(100.0, 100.0);
    let angle_to =
        |point| snapped(bearing(pos, point).to_degrees(), 5.0).to_radians();
    let label = say("Where he wants to face", "Hacia dónde quiere mirar");
    let rest = pos + heading(-110_f32.to_radians()) * 80.0;
    let mark = figure.handle_by(label, rest, 10.0, |point| {
        pos + heading(angle_to(point)) * 80.0
    });
    let goal = angle_to(mark);
    let facings = |turn: fn(f32, f32, f32) -> f32| {
        let mut facings = vec![0.0];
        for tick in 0..TICKS {
            facings.push(turn(facings[tick], goal, MOST.to_radians()));
        }
        facings
    };
    let rationed = facings(turn_towards);
    let left = |facing: &f32| difference(*facing, goal).to_degrees().round();

    figure.circle(pos, 80.0, FAINT);
    for pair in rationed.windows(2) {
        figure.wedge(pos, 62.0, pair[0], pair[1] - pair[0], GREEN.tinted());
    }
    figure.arrow(pos, mark, INK);
    figure.guard(Pose { pos, facing: 0.0 });
    let frame = Rect::new(245.0, 28.0, 220.0, 132.0);
    let plot = Plot::new(frame, 0.0..=TICKS as f32, -30.0..=180.0);
    let name = say("degrees to go", "grados que faltan");
    figure.y_axis(&plot, name, &[0.0, 90.0, 180.0]);
    figure.x_axis(&plot, say("ticks", "tics"), &[0.0, 4.0, 8.0, 12.0]);
    let side = left(&0.0).signum();
    for (facings, pen) in
        [(&facings(naive_turn), RED), (&rationed, GREEN.thick())]
    {
        let point = |(tick, facing)| plot.at(tick as f32, left(facing) * side);
        let points: Vec<_> = facings.iter().enumerate().map(point).collect();
        figure.path(&points, pen);
    }

    let turning = rationed.iter().map(left).filter(|&left| left != 0.0);
    let turns: Vec<_> = turning.collect();
    let count = turns.len();
    figure.says(match turns.last().map(|last| last.abs()) {
        Some(last) => say!(
            "With a ration of {MOST}°, [green:he] turns the last {last}° on tick {count}, and stops.",
            "Con una ración de {MOST}°, [green:él] gira los últimos {last}° en el tic {count} y se detiene.",
        ),
        None => say(
            "[green:He] faces that way already, and keeps still.",
            "[green:Él] ya mira hacia ahí, y no se mueve.",
        ),
    });
    figure.says(say(
        "[red:With whole rations only], he would overshoot and wobble for ever.",
        "[red:Solo con raciones enteras], se pasaría y oscilaría sin parar.",
    ));
}

/// The poses of someone who heads for a place, until he arrives or time is up.
fn journey(mut pose: Pose, place: Vec2, tick: impl Fn(&mut Pose)) -> Vec<Pose> {
    const PATIENCE: usize = 15 * TICKS_PER_SECOND as usize;
    let mut poses = vec![pose];
    while !pose.is_at(place, &TUNING) && poses.len() <= PATIENCE {
        tick(&mut pose);
        poses.push(pose);
    }
    poses
}

fn on_foot(start: Pose, place: Vec2, turn_rate: f32) -> Vec<Pose> {
    let level = room(&[], &[]);
    let tuning = Tuning { turn_rate, ..TUNING };
    let intent = Intent::Go(place, tuning.patrol_speed);
    journey(start, place, |pose| pose.follow(intent, &level, &tuning))
}

/// The naive guard, who can only go the way he points.
fn by_car(start: Pose, place: Vec2, turn_rate: f32) -> Vec<Pose> {
    journey(start, place, |pose| {
        let way = bearing(pose.pos, place);
        pose.facing = turn_towards(pose.facing, way, turn_rate * TICK);
        pose.pos += heading(pose.facing) * TUNING.patrol_speed * TICK;
    })
}

/// A journey, with an arrow now and then for where the eyes point.
fn track(figure: &mut Figure, poses: &[Pose], pen: Pen) {
    let places: Vec<_> = poses.iter().step_by(3).map(|it| it.pos).collect();
    figure.path(&places, pen.thin());
    for pose in poses.iter().step_by(20).take(19) {
        figure.dot(pose.pos, pen);
        figure.arrow(pose.pos, pose.pos + heading(pose.facing) * 14.0, pen);
    }
}

/// Feet that wait for the eyes can circle a waypoint and never touch it.
fn feet_and_eyes(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 384.0, 160.0);
    let start = Pose { pos: vec2(190.0, 142.0), facing: 0.0 };
    let label = say("The waypoint", "El punto de ruta");
    let place = figure.handle(label, vec2(172.0, 58.0));
    let rate = figure.slider(TURN_RATE, 1.0, 0.5..=4.0, 0.5);
    let walked = on_foot(start, place, rate);
    let driven = by_car(start, place, rate);

    track(figure, &driven, TEAL);
    track(figure, &walked, RED);
    waypoint(figure, place, 1);
    figure.guard(start);

    if let [first, second, ..] = walked[..] {
        let way = figure.degrees(bearing(first.pos, place));
        let facing = figure.number(second.facing.to_degrees(), 1);
        let stride = figure.number(first.pos.distance(second.pos), 1);
        figure.lights("#follow", "let way", way);
        figure.lights("#follow", "self.facing = ", format!("{facing}°"));
        figure.lights("#follow", "let stride", format!("{stride} px"));
    }
    let walk = seconds(figure, walked.len() - 1);
    let drive = seconds(figure, driven.len() - 1);
    figure.says(if driven[driven.len() - 1].is_at(place, &TUNING) {
        say!(
            "[red:The guard] takes {walk} seconds, whatever his turn rate. [teal:The car] takes {drive}.",
            "[red:El guardia] tarda {walk} segundos, gire como gire. [teal:El vehículo] tarda {drive}.",
        )
    } else {
        say!(
            "[red:The guard] takes {walk} seconds, whatever his turn rate. [teal:The car] is still going round after {drive} seconds.",
            "[red:El guardia] tarda {walk} segundos, gire como gire. [teal:El vehículo] sigue dando vueltas a los {drive} segundos.",
        )
    });
}

const LAPS: usize = 5;

/// The ticks of one lap with fixed pauses.
fn lap_of(route: &[Vec2]) -> usize {
    let mut rounds = rounds_on(route, room(&[], &[]));
    while rounds.walkers[0].laps.is_empty() {
        rounds.tick(&Input::default());
    }
    rounds.walkers[0].laps[0] as usize
}

fn corridor(y: f32) -> [Vec2; 2] {
    [vec2(240.0, y), vec2(440.0, y)]
}

/// A bar for each lap, which is red while he sees you, and above them his place
/// at one moment of each. Gives the number of laps in which he sees you then.
fn laps(
    figure: &mut Figure,
    plot: &Plot,
    lap: usize,
    moment: usize,
    erratic: bool,
) -> usize {
    let top = if erratic { 1.0 } else { 2.0 };
    let route = corridor(plot.at(0.0, top).y + 16.0);
    let you = route[0].midpoint(route[1]) + vec2(0.0, 20.0);
    let level = room(&[], &[]);
    let mut rounds = rounds_on(&route, level.clone());
    // His first lap starts with no turn to make, so it is left out.
    for _ in 0..lap {
        rounds.tick(&Input::default());
    }
    rounds.erratic = erratic;
    figure.line(route[0], route[1], GREY.dashed());
    figure.player(you);

    let mut caught = 0;
    for row in 0..LAPS {
        let mut seen = Vec::new();
        for tick in 0..lap {
            let pose = rounds.walkers[0].pose;
            if sees(pose, you, &level) {
                seen.push(tick);
            }
            if tick == moment {
                figure.guard(pose);
            }
            rounds.tick(&Input::default());
        }
        let at = |tick| plot.at(tick as f32, top - 0.52 - 0.09 * row as f32);
        figure.line(at(0), at(lap), FAINT.thick());
        for run in seen.chunk_by(|a, b| a + 1 == *b) {
            figure.line(at(run[0]), at(run[run.len() - 1]), RED.wide(6.0));
        }
        if seen.contains(&moment) {
            figure.cross(at(moment), INK.wide(2.0));
            caught += 1;
        } else {
            figure.dot(at(moment), BLUE);
        }
    }
    caught
}

/// What you learn from one lap holds for the next only if the pauses are fixed.
fn timetable(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 256.0);
    let lap = lap_of(&corridor(0.0));
    let frame = Rect::new(16.0, 0.0, 448.0, 212.0);
    let plot = Plot::new(frame, 0.0..=lap as f32, 0.0..=2.0);
    let moment_at =
        |point| (plot.values(point).x.round() as usize).min(lap - 1);
    let below = |moment: usize| plot.at(moment as f32, 0.0) + vec2(0.0, 14.0);
    let label = say("Your moment", "Tu momento");
    let mark = figure.handle_on(label, below(250), |it| below(moment_at(it)));
    let moment = moment_at(mark);

    let [fixed, random] =
        [false, true].map(|erratic| laps(figure, &plot, lap, moment, erratic));
    let name = say("fixed pauses", "pausas fijas");
    figure.text(vec2(16.0, 38.0), name, INK.left());
    let name = say("random pauses", "pausas al azar");
    figure.text(vec2(16.0, 144.0), name, INK.left());
    figure.line(below(0), below(lap), GREY);
    figure.dot(mark, BLUE.wide(5.0));
    let length = seconds(figure, lap);
    let name = say!("each row is {length} s", "cada fila dura {length} s");
    figure.text(below(lap) + vec2(0.0, 20.0), name, GREY.small().right());

    let time = seconds(figure, moment);
    figure.says(say!(
        "You peek out [blue:{time} s] into every row. [red:He sees you] in {fixed} of {LAPS} with fixed pauses, and in {random} of {LAPS} with random ones.",
        "Te asomas [blue:a los {time} s] de cada fila. [red:Te ve] en {fixed} de {LAPS} con pausas fijas, y en {random} de {LAPS} con pausas al azar.",
    ));
}

/// A prediction: the feet go straight, wherever the eyes are.
fn one_second_later(figure: &mut Figure) {
    /// How far out an answer may be.
    const TOLERANCE: f32 = 15.0;
    const RATE: f32 = 0.5;
    figure.shows(0.0, 0.0, 320.0, 135.0);
    let start = Pose { pos: vec2(180.0, 108.0), facing: 0.0 };
    let place = vec2(70.0, 22.0);
    let guess =
        figure.handle(say("Your answer", "Tu respuesta"), vec2(280.0, 30.0));
    let speed = TUNING.patrol_speed;
    figure.line(vec2(10.0, 127.0), vec2(10.0 + speed, 127.0), GREY.thick());
    figure.text(vec2(10.0 + speed / 2.0, 118.0), speed.to_string(), GREY);
    waypoint(figure, place, 1);
    figure.view(start, 36.0, YELLOW.tinted());
    figure.guard(start);
    figure.circle(guess, TUNING.guard_radius, PINK.tinted().wide(2.0));
    if !figure.is_answered() {
        let rate = figure.number(RATE, 1);
        return figure.says(say!(
            "[red:He] sets off for waypoint 1 at a speed of {speed}, with a turn rate of only {rate}. Put [pink:the circle] where he is one second later.",
            "[red:Él] sale hacia el punto 1 a velocidad {speed}, con un giro de solo {rate}. Pon [pink:el círculo] donde estará un segundo después.",
        ));
    }

    let second = TICKS_PER_SECOND as usize;
    let truth = on_foot(start, place, RATE)[second];
    figure.line(start.pos, truth.pos, RED.dashed());
    figure.view(truth, 36.0, YELLOW.tinted());
    figure.guard(truth);
    let way = (place - start.pos).normalize();
    let moved = guess - start.pos;
    let is_right = guess.distance(truth.pos) <= TOLERANCE;
    figure.marks(is_right);
    figure.says(if is_right {
        say(
            "Right: straight at the waypoint, and still looking the wrong way.",
            "Correcto: derecho hacia el punto, y todavía mirando hacia otro lado.",
        )
    } else if moved.length() <= TOLERANCE {
        say(
            "No. He does not wait until he has turned: his feet set off at once.",
            "No. No espera a haber girado: sus pies arrancan enseguida.",
        )
    } else if way.dot(moved) > 0.0 && way.perp_dot(moved).abs() <= TOLERANCE {
        say!(
            "The right line, but the wrong distance. He covers {speed}, the length of the grey bar, however far he has to turn.",
            "La línea es esa, pero la distancia no. Recorre {speed}, lo que mide la barra gris, por mucho que tenga que girar.",
        )
    } else {
        say(
            "No. Only a car would leave the straight line: his stride never looks at `facing`.",
            "No. Solo un vehículo se saldría de la recta: su paso no consulta `facing`.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_met_squarely_holds_him_for_good() {
        let mut trial = Trial::of(a_round);
        trial.says("bumps into the crate");
        trial.drags("Waypoint 0", vec2(70.0, 85.0)).says("still pushing");
        trial.drags("Waypoint 0", vec2(330.0, 150.0));
        assert!(!trial.sentence().contains("crate"));
    }

    #[test]
    fn he_stands_for_one_tick_at_each_end() {
        let mut trial = Trial::of(three_words);
        trial.lights("Intent::Turn").sets("Tick", 0.0).lights("Intent::Go");
        let stands = |tick: &i32| {
            trial.sets("Tick", *tick as f32).sentence().contains("stands")
        };
        assert_eq!((0..356).filter(stands).count(), 2);
    }

    #[test]
    fn the_classic_rate_leaves_time_to_react() {
        let mut trial = Trial::of(warning);
        trial.says("never had a chance");
        trial.sets("Turn rate (rad/s)", TUNING.turn_rate).says("see it coming");
        trial.drags("You", vec2(400.0, 20.0)).says("without a look");
    }

    #[test]
    fn the_last_turn_is_what_remains_and_a_whole_one_wobbles() {
        Trial::of(ration).says("the last 10° on tick 5");
        let past = naive_turn(0.0, 0.1, 0.4);
        assert_eq!(naive_turn(past, 0.1, 0.4), 0.0);
    }

    #[test]
    fn the_turn_rate_matters_only_to_the_car() {
        let mut trial = Trial::of(feet_and_eyes);
        trial.says("guard takes 1.4").says("still going round");
        trial.sets("Turn rate (rad/s)", 4.0);
        trial.says("guard takes 1.4").says("The car takes");
    }

    #[test]
    fn a_moment_that_is_always_safe_fails_with_random_pauses() {
        let mut trial = Trial::of(timetable);
        trial.says("in 0 of 5 with fixed");
        assert!(!trial.sentence().contains("in 0 of 5 with random"));
        trial
            .drags("Your moment", vec2(65.0, 226.0))
            .says("in 5 of 5 with fixed");
    }

    #[test]
    fn he_is_a_second_along_the_straight_line() {
        let mut trial = Trial::of(one_second_later);
        assert!(trial.drags("Your answer", vec2(133.0, 71.0)).is_right());
        for wrong in [vec2(180.0, 108.0), vec2(238.0, 95.0), vec2(90.0, 38.0)] {
            assert!(!trial.drags("Your answer", wrong).is_right());
        }
    }
}
