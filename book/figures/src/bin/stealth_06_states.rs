//! What a guard notices, his meter, his states, and his way home.

#[allow(dead_code, reason = "only the chapter's room is used")]
#[path = "../../../../chapters/stealth_06_states.rs"]
mod program;

use figures::*;
use games_inside_out::shell::{TICK, TICKS_PER_SECOND};
use games_inside_out::stealth::body::push_out;
use games_inside_out::stealth::player::walk;
use games_inside_out::stealth::sight::range_to;
use games_inside_out::stealth::{Guard, Intent, Level, Mind, Perception, Pose};
use games_inside_out::stealth::{State, Trail, Tuning, area};
use std::f32::consts::PI;
use std::mem::discriminant;

figures::chapter![
    all_he_is_told,
    glimpses,
    machine,
    twitch,
    where_you_were,
    way_home,
    forgotten_loop,
    back_on_patrol,
];

const TUNING: Tuning = Tuning::CLASSIC;
const SECOND: usize = TICKS_PER_SECOND as usize;
const ALERT: State = State::Alert { unseen: 0 };
const SECONDS: Phrase = say("seconds", "segundos");
const METER: Phrase = say("meter", "medidor");
const TENTHS: Phrase = say("Tenths of a second", "Décimas de segundo");

fn is_same_state(a: &Mind, b: &Mind) -> bool {
    discriminant(&a.state) == discriminant(&b.state)
}

fn sight_from(distance: f32) -> Perception {
    Perception::Sight(Vec2::ZERO, distance)
}

/// A mind after each tick of some evidence.
fn history(
    mut mind: Mind,
    evidence: impl Iterator<Item = Perception>,
) -> Vec<Mind> {
    let mut minds = Vec::new();
    for perception in evidence {
        mind.sense(perception, &TUNING);
        mind.decide(perception, &TUNING);
        minds.push(mind);
    }
    minds
}

/// The meter against seconds, with a sign wherever a new state begins.
fn draw_history(figure: &mut Figure, plot: &Plot, minds: &[Mind]) {
    let point = |tick: usize| plot.at(tick as f32 * TICK, minds[tick].meter);
    let mut start = 0;
    for spell in minds.chunk_by(is_same_state) {
        let end = (start + spell.len()).min(minds.len() - 1);
        let points: Vec<_> = (start..=end).map(point).collect();
        let state = spell[0].state;
        figure.path(&points, pen_of(state).thick());
        if state != State::Patrol {
            let aside = if spell[0].meter < 0.5 { -6.0 } else { 8.0 };
            let above = points[0] + vec2(aside, -13.0);
            figure.text(above, sign_of(state), pen_of(state));
        }
        start = end;
    }
}

/// Every way of hiding reaches his mind as the same `Nothing`.
fn all_he_is_told(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 180.0);
    let shadows = vec![area(120, 30, 90, 50)];
    let level = Level { shadows, ..room(&[], &[area(120, 102, 26, 26)]) };
    let eye = Pose { pos: vec2(55.0, 95.0), facing: 0.0 };
    let in_the_room = |point: Vec2| point.min(vec2(228.0, 180.0));
    let you =
        figure.handle_on(say("You", "Tú"), vec2(172.0, 126.0), in_the_room);
    let range = range_to(you, &level, &TUNING);
    let perception = Perception::of(you, range, eye, &level, &TUNING);

    figure.level(&level);
    figure.cone(eye, range, &level, CONE);
    figure.circle(eye.pos, TUNING.reach, RED.thin());
    figure.guard(eye);
    figure.player(you);
    figure.text(vec2(6.0, 12.0), say("the world", "el mundo"), GREY.left());

    let across = vec2(240.0, 0.0);
    let title = say("what his mind is told", "lo que le llega a su mente");
    figure.rect(Rect::new(242.0, 2.0, 236.0, 176.0), GREY.thin().dashed());
    figure.text(vec2(250.0, 14.0), title, GREY.left());
    figure.guard(Pose { pos: eye.pos + across, ..eye });

    let far = figure.number(eye.pos.distance(you), 0);
    let value = match perception {
        Perception::Nothing => {
            figure.lights("#of", "Self::Nothing", "");
            figure.says(say!(
                "[blue:You] are {far} away, and he is told `Nothing`: not how near you are, nor what hides you.",
                "[blue:Estás] a {far}, y a él le llega `Nothing`: ni a qué distancia estás ni qué te oculta.",
            ));
            "Nothing"
        }
        Perception::Sight(place, _) => {
            figure.line(eye.pos + across, place + across, YELLOW.dashed());
            figure.player(place + across);
            figure.lights("#of", "Self::Sight", far.clone());
            figure.says(say!(
                "He [yellow:sees] you, and is told a place and a distance: {far}.",
                "[yellow:Te ve], y le llegan un lugar y una distancia: {far}.",
            ));
            "Sight"
        }
        Perception::Touch(place) => {
            figure.player(place + across);
            let note = format!("{far} < {}", TUNING.reach);
            figure.lights("#of", "Self::Touch", note);
            figure.says(say(
                "Inside [red:his reach] he feels you, whichever way he faces.",
                "Al [red:alcance de sus brazos] te siente, mire hacia donde mire.",
            ));
            "Touch"
        }
    };
    figure.text(vec2(470.0, 160.0), value, INK.big().right());
}

/// Glimpses that are harmless alone add up, and sooner from near by.
fn glimpses(figure: &mut Figure) {
    const CELL_TICKS: i32 = 15;
    figure.shows(-40.0, -132.0, 480.0, 197.0);
    let cells = Cells { columns: 16, rows: 1, side: 27.0 };
    let rest = [1, 3, 6, 9].map(|x| ivec2(x, 0));
    let label = say("When he sees you", "Cuándo te ve");
    let seen = figure.paint(label, cells, &rest);
    let label = say("Distance", "Distancia");
    let distance = figure.slider(label, 75.0, 30.0..=TUNING.view_range, 5.0);
    let evidence = (0..cells.columns * CELL_TICKS).map(|tick| {
        let is_seen = seen.contains(&ivec2(tick / CELL_TICKS, 0));
        if is_seen { sight_from(distance) } else { Perception::Nothing }
    });
    let minds = history(Mind::default(), evidence);

    let frame = Rect::new(0.0, -106.0, 432.0, 98.0);
    let plot = Plot::new(frame, 0.0..=4.0, 0.0..=1.0);
    let strip = Rect::new(0.0, 0.0, 432.0, cells.side);
    let time = Plot::new(strip, 0.0..=4.0, 0.0..=1.0);
    figure.y_axis(&plot, METER, &[0.0, 0.5, 1.0]);
    figure.x_axis(&time, SECONDS, &[0.0, 1.0, 2.0, 3.0, 4.0]);
    for cell in cells.all() {
        let center = cells.center(cell);
        figure.between(center - 12.5, center + 12.5, GREY.thin());
        if seen.contains(&cell) {
            let top = vec2(center.x - 13.5, frame.y);
            figure.between(top, center + 13.5, BLUE.wash(0.15));
            figure.player(center);
        }
    }
    draw_history(figure, &plot, &minds);

    let one_tick = history(Mind::default(), [sight_from(distance)].into_iter());
    let rate = figure.number(one_tick[0].meter / TICK, 2);
    let drain = figure.number(TUNING.drain, 2);
    figure.lights("#sense", "self.meter += rate", format!("+{rate} / s"));
    figure.lights("#sense", "self.meter -=", format!("−{drain} / s"));
    figure.says(say!(
        "[blue:Seeing you] pours in {rate} a second, and only {drain} leaks out.",
        "[blue:Verte] suma {rate} por segundo, y solo se pierde {drain}.",
    ));
    if let Some(tick) = minds.iter().position(Mind::is_alert) {
        let when = figure.number((tick + 1) as f32 * TICK, 1);
        let note = say!("from {when} s", "desde {when} s");
        figure.lights("#sense", "if self.is_alert()", note);
        figure.says(say!(
            "The meter is [red:full] at {when} s.",
            "El medidor [red:se llena] a los {when} s.",
        ));
    } else {
        let peak = minds.iter().map(|mind| mind.meter).fold(0.0, f32::max);
        let peak = figure.number(peak, 2);
        figure.says(say!(
            "The meter gets no higher than {peak}.",
            "El medidor no pasa de {peak}.",
        ));
    }
}

/// The arms of `Mind::decide`, told apart by what each did to the state.
#[derive(Clone, Copy, PartialEq)]
enum Arm {
    Doubts,
    Chases,
    Relaxes,
    Restarts,
    GivesUp,
    Counts(u32),
    Unchanged,
}

fn arm_between(before: State, after: State) -> Arm {
    use State::{Alert, Patrol, Suspicious};
    match (before, after) {
        (Patrol, Suspicious) => Arm::Doubts,
        (Suspicious, Alert { .. }) => Arm::Chases,
        (Suspicious, Patrol) => Arm::Relaxes,
        (Alert { .. }, Alert { unseen: 0 }) => Arm::Restarts,
        (Alert { .. }, Suspicious) => Arm::GivesUp,
        (Alert { .. }, Alert { unseen }) => Arm::Counts(unseen),
        _ => Arm::Unchanged,
    }
}

/// Gives a mind the same evidence for some ticks, or until its state changes.
/// Returns the last arm that was taken.
fn provoke(mind: &mut Mind, perception: Perception, ticks: usize) -> Arm {
    let mut arm = Arm::Unchanged;
    for _ in 0..ticks {
        let before = *mind;
        mind.sense(perception, &TUNING);
        mind.decide(perception, &TUNING);
        arm = arm_between(before.state, mind.state);
        if !is_same_state(&before, mind) {
            break;
        }
    }
    arm
}

fn draw_states(figure: &mut Figure, mind: &Mind) {
    let states = [
        (State::Patrol, say("Patrol", "Patrulla"), 4.0),
        (State::Suspicious, say("Suspicious ?", "Sospecha ?"), 190.0),
        (ALERT, say("Alert !", "Alerta !"), 376.0),
    ];
    for (state, name, x) in states {
        let plate = Rect::new(x, 34.0, 100.0, 36.0);
        if discriminant(&state) == discriminant(&mind.state) {
            figure.rect(plate, pen_of(state).solid());
            figure.text(plate.center(), name, PAPER);
        } else {
            figure.rect(plate, pen_of(state).thin());
            figure.text(plate.center(), name, pen_of(state));
        }
    }
}

fn draw_arrows(figure: &mut Figure, taken: Arm) {
    let doubt = figure.number(TUNING.doubt, 2);
    let arrows = [
        (Arm::Doubts, 147.0, 1.0, say!("meter > {doubt}", "medidor > {doubt}")),
        (Arm::Relaxes, 147.0, -1.0, say("meter empty", "medidor vacío")),
        (Arm::Chases, 333.0, 1.0, say("meter full", "medidor lleno")),
        (Arm::GivesUp, 333.0, -1.0, say("too long unseen", "mucho sin verte")),
    ];
    for (arm, x, way, reason) in arrows {
        let pen = if arm == taken { GREEN.thick() } else { GREY };
        let middle = vec2(x, 52.0 - 8.0 * way);
        let half = vec2(39.0 * way, 0.0);
        figure.arrow(middle - half, middle + half, pen);
        figure.text(middle - vec2(0.0, 20.0 * way), reason, pen.small());
    }
    let is_looping = matches!(taken, Arm::Restarts | Arm::Counts(_));
    let pen = if is_looping { GREEN.thick() } else { GREY };
    figure.arc(vec2(440.0, 22.0), 14.0, PI, PI, pen);
    figure.line(vec2(426.0, 22.0), vec2(426.0, 33.0), pen);
    figure.arrow(vec2(454.0, 22.0), vec2(454.0, 33.0), pen);
}

fn draw_gauges(figure: &mut Figure, mind: &Mind) {
    let meter = figure.number(mind.meter, 2);
    let title = say!("meter: {meter}", "medidor: {meter}");
    figure.text(vec2(4.0, 106.0), title, INK.left());
    let bar = Rect::new(4.0, 118.0, 286.0, 12.0);
    figure.meter(bar, mind.meter, pen_of(mind.state));
    if let State::Alert { unseen } = mind.state {
        let share = unseen as f32 / TUNING.chase_ticks as f32;
        let title = format!("unseen: {unseen}");
        figure.text(vec2(376.0, 106.0), title, INK.left());
        figure.meter(Rect::new(376.0, 118.0, 100.0, 12.0), share, RED);
    }
}

fn explain(figure: &mut Figure, arm: Arm, mind: &Mind) {
    let meter = figure.number(mind.meter, 2);
    let limit = TUNING.chase_ticks;
    let is_nearly_empty = mind.state == State::Suspicious && mind.meter < 0.005;
    let (code, note, sentence) = match arm {
        Arm::Doubts if mind.meter >= 1.0 => (
            "Patrol if",
            meter,
            say(
                "The meter is full at once, but a tick follows [green:one arrow]: he is only [yellow:suspicious].",
                "El medidor se llena de golpe, pero en un tic se sigue [green:una sola flecha]: solo [yellow:sospecha].",
            ),
        ),
        Arm::Doubts => (
            "Patrol if",
            meter,
            say(
                "The meter has [green:just passed] `doubt`, and he turns [yellow:suspicious].",
                "El medidor [green:acaba de superar] `doubt`, y él empieza a [yellow:sospechar].",
            ),
        ),
        Arm::Chases => (
            "self.meter >= 1.0",
            meter,
            say(
                "The meter is [green:full]. He turns [red:alert], and now he has a timer.",
                "El medidor está [green:lleno]. Entra en [red:alerta], y ahora tiene un cronómetro.",
            ),
        ),
        Arm::Relaxes => (
            "self.meter <= 0.0",
            meter,
            say(
                "The meter is [green:empty], and he goes back to his round.",
                "El medidor está [green:vacío], y él vuelve a su ronda.",
            ),
        ),
        Arm::Restarts => (
            "if noticed",
            "unseen = 0".to_owned(),
            say(
                "Any sign of you puts his timer [green:back to 0].",
                "Cualquier señal tuya [green:pone a 0] su cronómetro.",
            ),
        ),
        Arm::GivesUp => (
            "if unseen >=",
            format!("{limit} ≥ {limit}"),
            say!(
                "He [green:gives up], but is still [yellow:suspicious], with the meter at {meter}. The timer is gone.",
                "[green:Se rinde], pero aún [yellow:sospecha], con el medidor en {meter}. El cronómetro desaparece.",
            ),
        ),
        Arm::Counts(unseen) => (
            "unseen + 1",
            format!("unseen = {unseen}"),
            say!(
                "The meter stays full, and [green:the timer counts]: {unseen} of {limit} ticks.",
                "El medidor sigue lleno y [green:el cronómetro avanza]: {unseen} de {limit} tics.",
            ),
        ),
        Arm::Unchanged if is_nearly_empty => (
            "unchanged =>",
            "> 0".to_owned(),
            say(
                "A last drop is left in the meter, too small to show, so no arrow applies yet.",
                "En el medidor queda una última gota, que ni se ve, así que aún no vale ninguna flecha.",
            ),
        ),
        Arm::Unchanged => (
            "unchanged =>",
            meter.clone(),
            say!(
                "With the meter at {meter} no arrow applies, so he carries on as he was.",
                "Con el medidor en {meter} no vale ninguna flecha, así que sigue como estaba.",
            ),
        ),
    };
    figure.lights("#decide", code, note);
    figure.says(sentence);
}

/// The same evidence takes a different arm of the `match` in each state.
fn machine(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 138.0);
    let names = [
        say("Be seen for ¼ s", "Dejarte ver ¼ s"),
        say("Hide for 1 s", "Esconderte 1 s"),
        say("Touch him", "Tocarlo"),
    ];
    let deeds = [
        (sight_from(75.0), SECOND / 4),
        (Perception::Nothing, SECOND),
        (Perception::Touch(Vec2::ZERO), 1),
    ];
    let label = say("What you do", "Lo que haces");
    let mut mind = Mind::default();
    let mut arm = Arm::Unchanged;
    let mut arms_lit = Vec::new();
    for press in figure.buttons(label, &names, &[0], 40) {
        let (perception, ticks) = deeds[press];
        arm = provoke(&mut mind, perception, ticks);
        if !arms_lit.contains(&discriminant(&arm)) {
            arms_lit.push(discriminant(&arm));
        }
    }
    draw_states(figure, &mind);
    draw_arrows(figure, arm);
    draw_gauges(figure, &mind);
    explain(figure, arm, &mind);
    let count = arms_lit.len();
    figure.says(say!(
        "Arms lit so far: {count} of 7.",
        "Ramas iluminadas: {count} de 7.",
    ));
}

/// A bar for each spell of suspicion. Returns how often he changes his mind.
fn draw_spells(figure: &mut Figure, row: Rect, doubts: &[bool]) -> usize {
    let state = |&is_in_doubt: &bool| {
        if is_in_doubt { State::Suspicious } else { State::Patrol }
    };
    let states: Vec<_> = doubts.iter().map(state).collect();
    figure.spells(row, &states);
    doubts.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

/// A wobbling meter makes one threshold twitch, and can never span two.
fn twitch(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 196.0);
    let frame = Rect::new(92.0, 24.0, 380.0, 110.0);
    let plot = Plot::new(frame, 0.0..=2.0, 0.0..=0.15);
    let upright = |point| plot.at(1.0, plot.values(point).y.min(0.1));
    let label = say("The meter's level", "El nivel del medidor");
    let trough = figure.handle_on(label, plot.at(1.0, 0.025), upright);
    let start = Mind { meter: plot.values(trough).y, ..Mind::default() };
    let evidence = (0..2 * SECOND).map(|tick| {
        let is_seen = tick % 12 < 4;
        if is_seen {
            sight_from(TUNING.view_range)
        } else {
            Perception::Nothing
        }
    });
    let mut minds = history(start, evidence);
    minds.insert(0, start);

    figure.y_axis(&plot, METER, &[0.0, 0.05, 0.1, 0.15]);
    for (height, pen) in [(TUNING.doubt, PINK), (0.0, TEAL)] {
        figure.line(plot.at(0.0, height), plot.at(2.0, height), pen.dashed());
    }
    let point = |tick: usize| plot.at(tick as f32 * TICK, minds[tick].meter);
    let points: Vec<_> = (0..minds.len()).map(point).collect();
    figure.path(&points, INK.wide(2.0));
    figure.dot(trough, INK.thick());

    let is_over = |mind: &Mind| mind.meter > TUNING.doubt;
    let is_wary = |mind: &Mind| mind.state != State::Patrol;
    let naive: Vec<_> = minds.iter().map(is_over).collect();
    let real: Vec<_> = minds.iter().map(is_wary).collect();
    let row = |y| Rect::new(frame.x, y, frame.w, 18.0);
    let twitches = draw_spells(figure, row(146.0), &naive);
    let changes = draw_spells(figure, row(172.0), &real);
    figure.text(vec2(86.0, 155.0), say("one line", "una línea"), PINK.right());
    figure.text(
        vec2(86.0, 181.0),
        say("two lines", "dos líneas"),
        TEAL.right(),
    );
    figure.says(say!(
        "Changes of mind in two seconds: {twitches} for a guard with [pink:one line], and {changes} for ours, who relaxes only at [teal:the lower line].",
        "Cambios de idea en dos segundos: {twitches} en un guardia de [pink:una línea], y {changes} en el nuestro, que solo se calma en [teal:la de abajo].",
    ));
}

/// Just past the end of the wall in the chapter's room.
const CORNER: Vec2 = vec2(280.0, 200.0);
const TICKS_IN_A_TENTH: usize = SECOND / 10;

/// Shows the middle of the chapter's room, and gives the room.
fn show_the_room(figure: &mut Figure) -> Level {
    figure.shows(0.0, 92.0, 420.0, 166.0);
    program::room()
}

fn below_the_wall(point: Vec2) -> Vec2 {
    point.clamp(vec2(26.0, CORNER.y), vec2(394.0, 246.0))
}

struct Chase {
    guard: Guard,
    you: Vec2,
    your_path: Vec<Vec2>,
}

/// You stand until he is alert, then run round the wall to a hiding place.
fn chase(level: &Level, hiding_place: Vec2, ticks: usize) -> Chase {
    let mut guard = Guard::new(&level.routes[0]);
    let mut you = vec2(275.0, 152.0);
    let mut your_path = vec![you];
    let mut stops = vec![hiding_place, CORNER];
    let mut has_bolted = false;
    for _ in 0..ticks {
        stops.pop_if(|stop| stop.distance(you) < 2.0);
        if has_bolted && let Some(&stop) = stops.last() {
            you = walk(you, stop - you, level, &TUNING);
            your_path.push(you);
        }
        guard.tick(you, level, &TUNING);
        has_bolted |= guard.mind.is_alert();
        if guard.catches(you, &TUNING) {
            break;
        }
    }
    Chase { guard, you, your_path }
}

/// He runs to where you were, and looks round from there.
fn where_you_were(figure: &mut Figure) {
    let level = show_the_room(figure);
    let label = say("Where you run to", "Adónde corres");
    let goal = figure.handle_on(label, vec2(80.0, 222.0), below_the_wall);
    let ticks = figure.steps(TENTHS, 28, 90) * TICKS_IN_A_TENTH;
    let Chase { mut guard, you, your_path } = chase(&level, goal, ticks);
    let Mind { state, last_seen, .. } = guard.mind;

    figure.cone(guard.pose, TUNING.view_range, &level, CONE);
    figure.level(&level);
    figure.path(&your_path, BLUE.dashed());
    figure.cross(goal, BLUE);
    if state != State::Patrol {
        figure.circle(last_seen, 14.0, PINK.tinted());
    }
    figure.player(you);
    figure.guard(guard.pose);
    if state != State::Patrol {
        figure.text(last_seen + vec2(18.0, -12.0), "last_seen", PINK.left());
    }
    let sign = guard.pose.pos - vec2(0.0, 24.0);
    figure.text(sign, sign_of(state), pen_of(state).big());

    let has_bolted = your_path.len() > 1;
    let off = figure.number(last_seen.distance(you), 0);
    let (code, sentence) = match (state, guard.intent(&TUNING)) {
        (State::Patrol, _) if has_bolted => (
            "State::Patrol =>",
            say(
                "He has given up, and goes back to work. [blue:You] got away.",
                "Se ha rendido y vuelve a su ronda. [blue:Te libraste].",
            ),
        ),
        (State::Patrol, _) => (
            "State::Patrol =>",
            say(
                "He suspects nothing, and walks.",
                "No sospecha nada, y camina.",
            ),
        ),
        (State::Suspicious, Intent::Turn(_)) => (
            "State::Suspicious if",
            say(
                "He looks round from [pink:where he lost you].",
                "Mira alrededor desde [pink:donde te perdió].",
            ),
        ),
        (State::Suspicious, _) => (
            "State::Suspicious =>",
            say(
                "He walks over to [pink:where he saw something].",
                "Se acerca a [pink:donde vio algo].",
            ),
        ),
        (State::Alert { .. }, Intent::Stand) => (
            "State::Alert { .. } if",
            say!(
                "He stands [pink:where he last saw you], and [blue:you] are {off} from there.",
                "Está [pink:donde te vio por última vez], y [blue:tú], a {off} de ahí.",
            ),
        ),
        (State::Alert { .. }, _) if last_seen == you => (
            "State::Alert { .. } =>",
            say(
                "He knows where [blue:you] are, and runs at [pink:that very place].",
                "Sabe dónde [blue:estás], y corre [pink:justo hacia ahí].",
            ),
        ),
        (State::Alert { .. }, _) => (
            "State::Alert { .. } =>",
            say!(
                "He runs at [pink:where he last saw you], and [blue:you] are {off} from there.",
                "Corre hacia [pink:donde te vio por última vez], y [blue:tú] estás a {off} de ahí.",
            ),
        ),
    };
    figure.lights("guard.rs#intent", code, "");
    figure.says(sentence);
    if guard.catches(you, &TUNING) {
        figure.says(say("[red:Caught!]", "[red:¡Te atrapó!]"));
    }
}

/// Runs an alert guard to a place. Returns where he was after each tick.
fn lure(guard: &mut Guard, place: Vec2, level: &Level) -> Vec<Vec2> {
    guard.mind = Mind { state: ALERT, meter: 1.0, last_seen: place };
    let mut path = Vec::new();
    while !guard.pose.is_at(place, &TUNING) && path.len() < 3 * SECOND {
        let intent = guard.intent(&TUNING);
        guard.pose.follow(intent, level, &TUNING);
        path.push(guard.pose.pos);
    }
    path
}

/// Lets a guard walk for some ticks, or until he reaches his waypoint.
fn send_home(guard: &mut Guard, ticks: usize, level: &Level) -> Vec<Vec2> {
    guard.mind = Mind::default();
    let mut path = vec![guard.pose.pos];
    while path.len() <= ticks && guard.patrol.pause == 0 {
        let intent = guard.intent(&TUNING);
        guard.pose.follow(intent, level, &TUNING);
        path.push(guard.pose.pos);
    }
    path
}

/// Straight home works from some places, and the crumbs work from all.
fn way_home(figure: &mut Figure) {
    let level = show_the_room(figure);
    let label = say("Where the chase ended", "Dónde acabó la persecución");
    let end = figure.handle_on(label, vec2(150.0, 240.0), below_the_wall);
    let ticks = figure.steps(TENTHS, 16, 110) * TICKS_IN_A_TENTH;
    let home = level.routes[0][0];
    let mut tidy = Guard::new(&[level.routes[0][1], home]);
    lure(&mut tidy, CORNER, &level);
    lure(&mut tidy, end, &level);
    let mut lost = Guard { trail: Trail::default(), ..tidy.clone() };
    let lost_path = send_home(&mut lost, ticks, &level);
    let tidy_path = send_home(&mut tidy, ticks, &level);

    figure.level(&level);
    figure.path(&level.routes[0], GREY.dashed());
    figure.circle(home, 13.0, INK);
    let name = say("waypoint", "punto de ruta");
    figure.text(home - vec2(18.0, 0.0), name, INK.right());
    figure.cross(end, INK);
    for &crumb in &tidy.trail.crumbs {
        figure.dot(crumb, TEAL.thin());
    }
    figure.path(&lost_path, PINK.dashed());
    figure.path(&tidy_path, TEAL);
    let guards = [
        (&lost, say("no crumbs", "sin migas"), vec2(-14.0, 18.0), PINK.right()),
        (&tidy, say("crumbs", "con migas"), vec2(14.0, 18.0), TEAL.left()),
    ];
    for (guard, name, offset, pen) in guards {
        figure.circle(guard.pose.pos, 12.5, pen.solid());
        figure.guard(guard.pose);
        figure.text(guard.pose.pos + offset, name, pen.small());
    }

    let onward = send_home(&mut lost.clone(), 10 * SECOND, &level);
    let is_stuck = onward.iter().all(|at| at.distance(lost.pose.pos) < 15.0)
        && onward.len() > 10 * SECOND;
    figure.says(if lost.patrol.pause > 0 {
        say(
            "[pink:Without crumbs], he is lucky, and gets home.",
            "[pink:Sin migas], tiene suerte y llega.",
        )
    } else if is_stuck {
        say(
            "[pink:Without crumbs], he pushes at the wall for good.",
            "[pink:Sin migas], empuja la pared para siempre.",
        )
    } else {
        say(
            "[pink:Without crumbs], he heads straight for the waypoint.",
            "[pink:Sin migas], va derecho al punto de ruta.",
        )
    });
    let left = tidy.trail.crumbs.len();
    if left > 0 {
        let note = say!("{left} left", "faltan: {left}");
        figure.lights("#back-to-work", "return Intent::Go", note);
        figure.says(say!(
            "[teal:With them], he retraces his steps: {left} to go.",
            "[teal:Con ellas], desanda el camino. Migas por recoger: {left}.",
        ));
    } else {
        figure.lights("#back-to-work", "self.patrol.intent", "");
        figure.says(say(
            "[teal:With them], he is back on his round.",
            "[teal:Con ellas], ya está en su ronda.",
        ));
    }
}

/// Crossing his own trail makes him forget the whole loop.
fn forgotten_loop(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 360.0, 135.0);
    let level = room(&[], &[area(215, 38, 60, 40)]);
    let short_of_the_crate = |point: Vec2| {
        push_out(point.min(vec2(200.0, 135.0)), TUNING.guard_radius, &level)
    };
    let label = say("The guard", "El guardia");
    let end = figure.handle_on(label, vec2(150.0, 66.0), short_of_the_crate);
    let start = vec2(20.0, 98.0);
    let corners = [vec2(295.0, 98.0), vec2(295.0, 18.0), vec2(195.0, 18.0)];
    let mut guard = Guard::new(&[start]);
    let mut path = vec![start];
    for corner in corners {
        path.extend(lure(&mut guard, corner, &level));
    }
    let dropped = guard.trail.crumbs.clone();
    path.extend(lure(&mut guard, end, &level));
    let kept = &guard.trail.crumbs;
    let has_forgotten = !kept.contains(&dropped[dropped.len() / 2]);

    figure.level(&level);
    figure.path(&path, GREY.thin().dashed());
    figure.text(start + vec2(0.0, 16.0), say("his round", "su ronda"), GREY);
    for &crumb in kept {
        figure.dot(crumb, TEAL);
    }
    figure.guard(guard.pose);

    let length = |points: &[Vec2]| -> f32 {
        points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    };
    let run = figure.number(length(&path), 0);
    let back = figure.number(length(kept), 0);
    let note = format!("len() = {}", kept.len());
    if has_forgotten {
        figure.lights("#mark", "Some(oldest)", note);
        figure.says(say!(
            "He met an old crumb, and forgot the loop. He has run {run}, and [teal:the way back] is only {back}.",
            "Encontró una miga antigua y olvidó el rodeo. Ha corrido {run}, y [teal:el camino de vuelta] mide solo {back}.",
        ));
    } else {
        figure.lights("#mark", "None =>", note);
        figure.says(say!(
            "He has run {run}, and [teal:the way back] goes all round the crate: {back}.",
            "Ha corrido {run}, y [teal:el camino de vuelta] rodea toda la caja: {back}.",
        ));
    }
}

/// Ten seconds of a chase without you, but for one tick if there is a glimpse.
fn cooling_off(glimpse: Option<usize>) -> Vec<Mind> {
    let evidence = (0..10 * SECOND).map(|tick| {
        let is_seen = Some(tick) == glimpse;
        if is_seen { sight_from(100.0) } else { Perception::Nothing }
    });
    history(Mind { state: ALERT, meter: 1.0, ..Mind::default() }, evidence)
}

/// When a state begins, to the half second.
fn start_of(state: State, minds: &[Mind]) -> f32 {
    let ticks = minds.iter().take_while(|mind| mind.state != state).count();
    snapped(ticks as f32 * TICK, 0.5)
}

/// A prediction: one glimpse restarts the chase, and a search follows it.
fn back_on_patrol(figure: &mut Figure) {
    const GLIMPSE: usize = 5 * SECOND / 2;
    figure.shows(0.0, 0.0, 480.0, 160.0);
    let frame = Rect::new(40.0, 40.0, 420.0, 80.0);
    let plot = Plot::new(frame, 0.0..=10.0, 0.0..=1.0);
    let on_a_mark = |point| plot.at(snapped(plot.values(point).x, 0.5), 0.5);
    let label = say("Your answer", "Tu respuesta");
    let stride = frame.w / 20.0;
    let marker = figure.handle_by(label, plot.at(1.0, 0.5), stride, on_a_mark);
    let guess = snapped(plot.values(marker).x, 0.5);

    let marks: Vec<_> = (0..=10).map(|second| second as f32).collect();
    figure.x_axis(&plot, SECONDS, &marks);
    figure.y_axis(&plot, "".into(), &[0.0, 1.0]);
    let seen = plot.at(GLIMPSE as f32 * TICK, 1.0) - vec2(0.0, 16.0);
    figure.line(seen, vec2(seen.x, frame.bottom()), BLUE);
    figure.player(seen);
    let name = say("seen for one tick", "te ve durante un tic");
    figure.text(seen + vec2(14.0, 0.0), name, BLUE.left());
    figure.line(marker, plot.at(guess, 0.0), PINK.dashed());
    figure.dot(marker, PINK.thick());
    if !figure.is_answered() {
        let now = figure.number(guess, 1);
        figure.text(plot.at(0.0, 1.0) + vec2(8.0, -13.0), "!", RED);
        return figure.says(say!(
            "An [red:alert] guard loses you at 0, and gets [blue:one glimpse]. Put [pink:the mark] where he is back on patrol. Your mark is at {now} s.",
            "Un guardia en [red:alerta] te pierde en 0 y [blue:te ve un instante]. Pon [pink:la marca] donde vuelve a patrullar. Tu marca está en {now} s.",
        ));
    }
    let minds = cooling_off(Some(GLIMPSE));
    let gives_up = start_of(State::Suspicious, &minds);
    let relaxes = start_of(State::Patrol, &minds);
    let unprovoked = start_of(State::Patrol, &cooling_off(None));
    draw_history(figure, &plot, &minds);
    figure.marks(guess == relaxes);
    figure.says(if guess == relaxes {
        say("Right.", "Correcto.")
    } else if guess == unprovoked {
        say(
            "No, that leaves out the glimpse.",
            "No, así no cuentas el vistazo.",
        )
    } else if guess < gives_up {
        say(
            "No, he is still chasing then.",
            "No, en ese momento aún te persigue.",
        )
    } else if guess < relaxes {
        say(
            "No, he is still searching then.",
            "No, en ese momento aún te busca.",
        )
    } else {
        say("No, he is calm before that.", "No, se calma antes.")
    });
    let [gives_up, relaxes] =
        [gives_up, relaxes].map(|it| figure.number(it, 1));
    figure.says(say!(
        "The glimpse restarts [red:the chase], which ends at {gives_up} s. [yellow:The meter drains] until {relaxes} s.",
        "El vistazo reinicia [red:la persecución], que acaba a los {gives_up} s. [yellow:El medidor se vacía] a los {relaxes} s.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    const TIME: &str = "Tenths of a second";

    #[test]
    fn a_crate_a_shadow_and_his_back_are_all_nothing() {
        let mut trial = Trial::of(all_he_is_told);
        trial.lights("Self::Nothing");
        trial.drags("You", vec2(160.0, 60.0)).lights("Self::Nothing");
        trial.drags("You", vec2(20.0, 95.0)).lights("Self::Nothing");
        trial.drags("You", vec2(40.0, 95.0)).lights("Self::Touch");
        trial.drags("You", vec2(160.0, 92.0)).lights("Self::Sight");
    }

    #[test]
    fn four_glimpses_fill_the_meter_unless_they_are_from_afar() {
        let mut trial = Trial::of(glimpses);
        trial.says("full at 2.5 s").sets("Distance", 150.0).says("no higher");
    }

    #[test]
    fn every_arm_can_be_reached() {
        let mut trial = Trial::of(machine);
        let mut presses = Vec::new();
        let tour: [(&[usize], &str); 7] = [
            (&[2], "Patrol if"),
            (&[2], "self.meter >= 1.0"),
            (&[1], "unseen + 1"),
            (&[0], "if noticed"),
            (&[1, 1, 1, 1], "if unseen >="),
            (&[1], "unchanged =>"),
            (&[0, 1, 1, 1], "self.meter <= 0.0"),
        ];
        for (more, code) in tour {
            presses.extend(more);
            trial.presses("What you do", &presses).lights(code);
        }
        trial.says("7 of 7");
    }

    #[test]
    fn a_meter_that_only_looks_empty_is_explained() {
        let chase_and_search = [2, 2, 1, 1, 1, 1, 1, 1];
        let mut trial = Trial::of(machine);
        trial.presses("What you do", &chase_and_search).says("A last drop");
    }

    #[test]
    fn two_lines_never_twitch() {
        let mut trial = Trial::of(twitch);
        trial.says("20 for a guard with one line");
        for y in 20..140 {
            trial.drags("The meter's level", vec2(0.0, y as f32));
            let sentence = trial.sentence();
            assert!(sentence.contains("and 1 ") || sentence.contains("and 0 "));
        }
    }

    #[test]
    fn you_escape_only_out_of_sight_of_where_he_lost_you() {
        let mut trial = Trial::of(where_you_were);
        let goal = "Where you run to";
        trial.says("He stands").sets(TIME, 60.0).says("looks round");
        trial.sets(TIME, 90.0).says("got away");
        trial.drags(goal, vec2(200.0, 230.0)).says("Caught");
        trial.drags(goal, vec2(380.0, 240.0)).says("Caught");
        trial.says("He knows where you are");
    }

    #[test]
    fn crumbs_always_lead_home_and_a_straight_line_sometimes_does() {
        let mut trial = Trial::of(way_home);
        let end = "Where the chase ended";
        trial.sets(TIME, 110.0).says("for good").says("back on his round");
        trial.drags(end, vec2(26.0, 246.0)).says("back on his round");
        trial.drags(end, vec2(390.0, 200.0)).says("lucky");
    }

    #[test]
    fn crossing_the_trail_cuts_the_loop() {
        let mut trial = Trial::of(forgotten_loop);
        trial.lights("None =>").drags("The guard", vec2(150.0, 115.0));
        trial.lights("Some(oldest)").says("forgot the loop");
    }

    #[test]
    fn only_a_whole_chase_and_a_search_after_the_glimpse_is_right() {
        let mut trial = Trial::of(back_on_patrol);
        let is_right = |halves: &i32| {
            let x = 40.0 + 21.0 * *halves as f32;
            trial.drags("Your answer", vec2(x, 80.0)).is_right()
        };
        assert_eq!((0..=20).filter(is_right).collect::<Vec<_>>(), [15]);
    }
}
