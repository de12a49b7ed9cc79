//! Even diagonals, sliding along walls, and a picture that tells the truth.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/stealth_04_player.rs"]
mod program;

use figures::*;
use games_inside_out::shell::{Program, TICK};
use games_inside_out::stealth::angle::{bearing, heading};
use games_inside_out::stealth::body::push_out;
use games_inside_out::stealth::player::walk;
use games_inside_out::stealth::sight::{Verdict, look, range_to};
use games_inside_out::stealth::{Area, Level, Pose, Setup, Tuning, area};
use program::{Stroll, naive_stride};

figures::chapter![
    diagonals,
    door_frame,
    nearest_point,
    pushed_out,
    along_the_wall,
    half_in,
    off_the_corner,
];

const TUNING: Tuning = Tuning::CLASSIC;
const RADIUS: f32 = TUNING.player_radius;
const YOU: Phrase = say("You", "Tú");

/// A point or an arrow, as the chapter writes one.
fn pair(figure: &Figure, point: Vec2) -> String {
    format!("({}, {})", figure.number(point.x, 0), figure.number(point.y, 0))
}

/// The corners of the square stick out past the alert guard's speed.
fn diagonals(figure: &mut Figure) {
    figure.shows(-408.0, -170.0, 816.0, 340.0);
    let speed = TUNING.player_speed;
    let buttons =
        |point: Vec2| (point / speed).round().clamp(-Vec2::ONE, Vec2::ONE);
    let label = say("The direction", "La dirección");
    let tip = figure.handle_by(label, vec2(speed, -speed), speed, |point| {
        buttons(point) * speed
    });
    let direction = buttons(tip);
    let naive = naive_stride(direction, speed) / TICK;
    let even = walk(Vec2::ZERO, direction, &room(&[], &[]), &TUNING) / TICK;

    figure.circle(Vec2::ZERO, TUNING.alert_speed, RED.dashed());
    figure.between(Vec2::splat(-speed), Vec2::splat(speed), PINK.thin());
    figure.circle(Vec2::ZERO, speed, BLUE.thin());
    let grid = Cells { columns: 3, rows: 3, side: speed };
    for cell in grid.all() {
        figure.dot((cell - 1).as_vec2() * speed, GREY.thin());
    }
    figure.arrow(Vec2::ZERO, naive, PINK.wide(2.0));
    figure.arrow(Vec2::ZERO, even, BLUE.wide(4.0));
    figure.circle(Vec2::ZERO, 14.0, BLUE.solid());
    for (y, name, value, pen) in [
        (-90.0, say("naive", "ingenuo"), naive.length(), PINK),
        (0.0, say("alert guard", "guardia en alerta"), TUNING.alert_speed, RED),
        (90.0, say("normalised", "normalizado"), even.length(), BLUE),
    ] {
        figure.text(vec2(190.0, y - 20.0), name, pen.left());
        figure.rect(Rect::new(190.0, y, value, 16.0), pen.solid());
        let number = figure.number(value, 0);
        figure.text(vec2(198.0 + value, y + 8.0), number, pen.left());
    }
    let held = pair(figure, direction);
    figure.text(vec2(-285.0, 0.0), held.clone(), INK.big());

    if direction == Vec2::ZERO {
        figure.lights("#walk", "return pos", "");
        return figure.says(say(
            "No button is down. There is no length to divide by, and you stay put.",
            "No hay ningún botón pulsado. No hay longitud por la que dividir, y no te mueves.",
        ));
    }
    let length = figure.number(direction.length(), 2);
    figure.lights("#walk", "try_normalize", format!("{held} / {length}"));
    let stride = figure.number(even.length() * TICK, 1);
    figure.lights("#walk", "let stride", format!("{stride} px"));
    let is_faster = naive.length() > TUNING.alert_speed;
    let [naive, even] = [naive, even].map(|it| figure.number(it.length(), 0));
    figure.says(if is_faster {
        say!(
            "On the slant, [pink:the naive stride] makes {naive} and outruns [red:the guard]. [blue:Normalised], it makes {even}.",
            "En diagonal, [pink:el paso ingenuo] va a {naive} y deja atrás [red:al guardia]. [blue:Normalizado], va a {even}.",
        )
    } else {
        say!(
            "This way, [pink:the naive stride] makes {naive} and [blue:the normalised one] {even}. Nothing looks wrong.",
            "Hacia ahí, [pink:el paso ingenuo] va a {naive} y [blue:el normalizado], a {even}. Todo parece estar bien.",
        )
    });
}

/// Walks the chapter's program with a direction held, leaving footprints,
/// until it comes to the picture's edge.
fn stroll(
    figure: &mut Figure,
    mut stroll: Stroll,
    way: Vec2,
    pen: Pen,
) -> Vec2 {
    let window = figure.window();
    let limit = window.point() + window.size() - RADIUS;
    for tick in 0..96 {
        if tick % 4 == 0 {
            figure.dot(stroll.pos, pen);
        }
        let next = stroll.next_pos(way);
        if next.x > limit.x || next.y > limit.y {
            break;
        }
        stroll.pos = next;
    }
    stroll.pos
}

/// Asking permission stops you for one pixel of overlap.
fn door_frame(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 264.0, 104.0);
    let walls = [
        area(110, -200, 14, 232),
        area(110, 72, 14, 200),
        area(0, 99, 110, 14),
    ];
    let label = say("Where you start", "De dónde sales");
    let start = figure.handle_by(label, vec2(40.0, 37.0), 1.0, |point| {
        point.round().min(vec2(90.0, walls[2].min.y - RADIUS - 1.0))
    });
    let keys =
        [say("right", "derecha"), say("right and down", "derecha y abajo")];
    let held = figure.choice(say("You hold", "Mantienes"), &keys, 0);
    let way = [Vec2::X, Vec2::ONE][held];
    let level = Level { start, ..room(&walls, &[]) };
    figure.level(&level);

    let sliding = Stroll::start(Setup { level, tuning: TUNING }, 0);
    let mut polite = sliding.clone();
    polite.slide = false;
    let slid = stroll(figure, sliding, way, BLUE.thin());
    let stopped = stroll(figure, polite, way, RED.thin());
    figure.circle(start, RADIUS, GREY);
    figure.player(slid);
    let is_stopped = stopped.distance(slid) > 0.1 || stopped.x < walls[0].max.x;
    if is_stopped {
        figure.circle(stopped, RADIUS, RED.tinted().wide(2.0));
        figure.cross(stopped, RED.thick());
    }

    figure.lights("#naive-stop", "if touches", is_stopped.to_string());
    figure.says(if !is_stopped {
        say(
            "You touch nothing, so [red:asking permission] and [blue:sliding] agree.",
            "No tocas nada, así que da igual [red:pedir permiso] que [blue:deslizarse].",
        )
    } else if slid.x > walls[0].max.x {
        say(
            "[red:Asking permission], you stop dead. [blue:Sliding], you get through.",
            "Si [red:pides permiso], te quedas clavado. Si [blue:te deslizas], pasas.",
        )
    } else if slid.distance(stopped) > RADIUS {
        say(
            "[red:Asking permission], you stick to the wall. [blue:Sliding], you go on along it.",
            "Si [red:pides permiso], te pegas a la pared. Si [blue:te deslizas], sigues a lo largo de ella.",
        )
    } else if way != Vec2::X {
        say(
            "You run into the corner of the room, where even [blue:sliding] has nowhere to go.",
            "Acabas en el rincón, donde ni [blue:deslizándote] hay por dónde seguir.",
        )
    } else {
        say(
            "You meet the wall head on, and it stops you [red:either] [blue:way].",
            "Das de frente con la pared, y te frena de [red:una manera] o de [blue:la otra].",
        )
    });
}

/// One `clamp` finds a side, a corner or the inside, with no cases.
fn nearest_point(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 240.0, 90.0);
    let solid = area(90, 30, 60, 30);
    let Area { min, max } = solid;
    let you = figure.handle_on(YOU, vec2(190.0, 16.0), Vec2::round);
    let nearest = solid.nearest(you);

    figure.between(vec2(min.x, 0.0), vec2(max.x, 90.0), PINK.wash(0.15));
    figure.between(vec2(0.0, min.y), vec2(240.0, max.y), TEAL.wash(0.15));
    figure.area(&solid, BROWN.tinted().wide(2.0));
    for corner in [min, max] {
        figure.text(vec2(corner.x, 85.0), corner.x.to_string(), PINK.small());
        let name = corner.y.to_string();
        figure.text(vec2(3.0, corner.y), name, TEAL.small().left());
    }
    let elbow = vec2(nearest.x, you.y);
    figure.circle(you, RADIUS, BLUE.tinted());
    figure.line(you, nearest, GREY.dashed());
    figure.arrow(you, elbow, PINK.wide(2.0));
    figure.arrow(elbow, nearest, TEAL.wide(2.0));
    figure.dot(you, BLUE);
    figure.dot(nearest, YELLOW.thick());

    let [from, to] = [you, nearest].map(|it| pair(figure, it));
    figure.lights("#nearest", "clamp", format!("{from} → {to}"));
    figure.says(match (nearest.x != you.x, nearest.y != you.y) {
        (true, true) => say!(
            "Both [pink:x] and [teal:y] are cut back, so [yellow:the nearest point] is a corner: {to}.",
            "Se recortan la [pink:x] y la [teal:y], así que [yellow:el punto más cercano] es una esquina: {to}.",
        ),
        (true, false) => say!(
            "Only [pink:x] is cut back, so [yellow:the nearest point] is level with you: {to}.",
            "Solo se recorta la [pink:x], así que [yellow:el punto más cercano] queda a tu altura: {to}.",
        ),
        (false, true) => say!(
            "Only [teal:y] is cut back, so [yellow:the nearest point] is straight above or below you: {to}.",
            "Solo se recorta la [teal:y], así que [yellow:el punto más cercano] queda en tu vertical: {to}.",
        ),
        (false, false) => say(
            "Nothing is cut back: [yellow:the nearest point] is your own centre.",
            "No se recorta nada: [yellow:el punto más cercano] es tu propio centro.",
        ),
    });
}

/// A body where a step left it, and where it is pushed to.
fn push(figure: &mut Figure, center: Vec2, solid: &Area) -> Vec2 {
    let end = push_out(center, RADIUS, &room(&[], &[*solid]));
    figure.circle(end, RADIUS, BLUE.tinted());
    figure.circle(center, RADIUS, INK.dashed());
    figure.line(solid.nearest(center), center, YELLOW.wide(2.0));
    figure.dot(solid.nearest(center), YELLOW.thick());
    figure.arrow(center, end, GREEN.thick());
    figure.dot(center, INK);
    end
}

/// The push is square to a face, slanted at a corner, and lost inside.
fn pushed_out(figure: &mut Figure) {
    figure.shows(18.0, 5.0, 84.0, 35.0);
    let solid = area(58, 22, 30, 30);
    let label = say("Where the step ends", "Dónde acaba el paso");
    let center = figure.handle_by(label, vec2(55.0, 19.0), 1.0, Vec2::round);
    figure.area(&solid, BROWN.tinted().wide(2.0));
    let end = push(figure, center, &solid);

    let away = center - solid.nearest(center);
    let far = figure.number(away.length(), 1);
    let overlap = figure.number(RADIUS - away.length(), 1);
    figure.lights("#push-out", "let away", pair(figure, away));
    let sum = format!("{RADIUS} − {far} = {overlap}");
    figure.lights("#push-out", "let overlap", sum);
    if away.length() >= RADIUS {
        return figure.says(say!(
            "[yellow:The nearest point] is {far} away, and your radius is {RADIUS}. There is nothing to undo.",
            "[yellow:El punto más cercano] está a {far}, y tu radio es {RADIUS}. No hay nada que deshacer.",
        ));
    }
    let moved = figure.number(center.distance(end), 1);
    figure.lights("#push-out", "center +=", format!("{moved} px"));
    figure.says(if away == Vec2::ZERO {
        say(
            "Your centre is in the crate, so `away` points nowhere. [red:Nothing pushes you out.]",
            "Tu centro está en la caja, así que `away` no apunta a ningún lado. [red:Nada te saca de ahí.]",
        )
    } else if away.x == 0.0 || away.y == 0.0 {
        say!(
            "You overlap a face by {overlap}, and are [green:pushed] square out of it.",
            "Te has metido {overlap} en una cara, y [green:el empuje] te saca en perpendicular.",
        )
    } else {
        say!(
            "You overlap a corner by {overlap}, and [green:the push] is slanted: it steers you round.",
            "Te has metido {overlap} en una esquina, y [green:el empuje] sale oblicuo: te ayuda a rodearla.",
        )
    });
}

/// A wall takes only the part of a step that goes into it.
fn along_the_wall(figure: &mut Figure) {
    /// A stride is drawn this long, so that it can be seen.
    const DRAWN: f32 = 85.0;
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let contact = vec2(240.0, 100.0);
    let label = say("Where you press", "Hacia dónde pulsas");
    let rest = contact + vec2(-1.0, -1.0).normalize() * DRAWN;
    let tip = figure.handle_by(label, rest, 12.0, |point| {
        let degrees = snapped(bearing(contact, point).to_degrees(), 5.0);
        contact + heading(degrees.to_radians()) * DRAWN
    });
    let level = room(&[area(-20, -50, 20, 100)], &[]);
    let against = vec2(RADIUS, 0.0);
    let moved = walk(against, tip - contact, &level, &TUNING) - against;
    let velocity = moved / TICK;
    let end = contact + velocity * DRAWN / TUNING.player_speed;

    let radius = RADIUS * DRAWN / (TUNING.player_speed * TICK);
    figure.between(Vec2::ZERO, vec2(contact.x, 200.0), GREY.wash(0.3));
    figure.circle(contact + Vec2::X * radius, radius, BLUE.tinted());
    figure.text(vec2(70.0, 24.0), say("the wall", "la pared"), INK);
    figure.text(vec2(410.0, 24.0), say("your body", "tu cuerpo"), BLUE);
    figure.circle(contact, DRAWN, GREY.thin().dashed());
    figure.dot(contact, INK);
    figure.arrow(contact, tip, INK.wide(2.0));
    figure.arrow(tip, end, GREEN.thick());
    figure.arrow(contact, end, BLUE.wide(4.0));
    let speed = figure.number(velocity.length(), 0);
    figure.text(vec2(410.0, 84.0), say("speed", "velocidad"), BLUE);
    figure.text(vec2(410.0, 108.0), speed.clone(), BLUE.big());

    figure.says(if tip.distance(end) < 0.5 {
        say!(
            "None of the step goes into the wall, so you keep [blue:all {speed}].",
            "Ninguna parte del paso entra en la pared, así que conservas [blue:los {speed}].",
        )
    } else if contact.distance(end) < 0.5 {
        say(
            "All of the step goes into the wall, and [green:the push] undoes it all.",
            "Todo el paso entra en la pared, y [green:el empuje] lo deshace entero.",
        )
    } else {
        say!(
            "[green:The push] undoes the part of the step that went into the wall. [blue:The rest] carries you along it at {speed}.",
            "[green:El empuje] deshace la parte del paso que entraba en la pared. [blue:El resto] te lleva a lo largo de ella a {speed}.",
        )
    });
}

/// A fade shows two places as nearly alike, where the rule sees all or nothing.
fn half_in(figure: &mut Figure) {
    const EDGE: f32 = 120.0;
    figure.shows(0.0, 0.0, 180.0, 66.0);
    let level = Level { shadows: vec![area(120, 0, 60, 66)], ..room(&[], &[]) };
    let you = figure.handle_by(YOU, vec2(EDGE - 1.0, 19.0), 1.0, |point| {
        vec2(point.x.round().clamp(EDGE - 20.0, EDGE + 30.0), 19.0)
    });
    let eye = Pose { pos: vec2(20.0, you.y), facing: 0.0 };
    let range = range_to(you, &level, &TUNING);
    let verdict = look(eye, you, range, TUNING.field_of_view, &level);
    let faded = ((you.x - EDGE) / (2.0 * RADIUS) + 0.5).clamp(0.0, 1.0);

    figure.level(&level);
    figure.line(vec2(0.0, 38.0), vec2(180.0, 38.0), FAINT);
    let gaze = eye.pos.move_towards(you, range);
    let is_seen = verdict == Verdict::Seen;
    figure.line(
        eye.pos,
        gaze,
        if is_seen { YELLOW.thick() } else { GREY.dashed() },
    );
    figure.guard(eye);
    if level.is_dark(you) {
        figure.circle(you, RADIUS, BLUE.tinted());
        figure.lights("#draw-player", "HIDDEN_PLAYER", "");
    } else {
        figure.player(you);
        figure.lights("#draw-player", "radius, PLAYER)", "");
    }
    figure.circle(vec2(you.x, 52.0), RADIUS, BLUE.wash(1.0 - 0.8 * faded));
    let name = say("if it faded", "si fuera un fundido");
    figure.text(vec2(10.0, 52.0), name, GREY.left());

    let share = figure.number(100.0 * faded, 0);
    figure.says(if is_seen {
        say!(
            "[yellow:He sees you] perfectly well. A fade would show you {share}% hidden.",
            "[yellow:Te ve] perfectamente. Un fundido te mostraría oculto al {share} %.",
        )
    } else {
        say!(
            "[blue:You] are wholly hidden from him. A fade would show you {share}% hidden.",
            "[blue:Estás] oculto del todo. Un fundido te mostraría oculto al {share} %.",
        )
    });
}

/// A prediction: directly away from the corner, until you just touch it.
fn off_the_corner(figure: &mut Figure) {
    /// How far out an answer may be.
    const TOLERANCE: f32 = 1.6;
    figure.shows(0.0, 0.0, 96.0, 42.0);
    let solid = area(-10, -10, 54, 28);
    let center = solid.max + vec2(4.0, 3.0);
    let label = say("Your answer", "Tu respuesta");
    let guess = figure.handle(label, vec2(80.0, 14.0));
    figure.area(&solid, BROWN.tinted().wide(2.0));
    figure.circle(guess, RADIUS, PINK.wide(2.0));
    figure.dot(guess, PINK);
    if !figure.is_answered() {
        figure.circle(center, RADIUS, INK.dashed());
        figure.dot(center, INK);
        return figure.says(say(
            "A step has left you on the dashed circle. Put [pink:the other circle] where `push_out` will leave you.",
            "Un paso te ha dejado en el círculo a trazos. Pon [pink:el otro círculo] donde te dejará `push_out`.",
        ));
    }

    let end = push(figure, center, &solid);
    let clearance = solid.nearest(guess).distance(guess) - RADIUS;
    let is_right = guess.distance(end) <= TOLERANCE;
    figure.marks(is_right);
    figure.says(if is_right {
        say(
            "Right: [green:directly away] from [yellow:the corner], until you just touch it.",
            "Correcto: [green:en línea recta] desde [yellow:la esquina], hasta que apenas la tocas.",
        )
    } else if clearance < -TOLERANCE / 2.0 {
        say(
            "No: there you still overlap the crate. [green:The push] undoes all of the overlap.",
            "No: ahí sigues metido en la caja. [green:El empuje] te saca del todo.",
        )
    } else if clearance > TOLERANCE / 2.0 {
        say(
            "No: that leaves a gap. [green:The push] is only as long as the overlap, so you end up touching.",
            "No: ahí queda un hueco. [green:El empuje] mide solo lo que te has metido, así que acabas tocando la caja.",
        )
    } else {
        say(
            "You would just touch there too, but [green:the push] goes directly away from [yellow:the nearest point].",
            "Ahí también quedarías rozándola, pero [green:el empuje] se aleja en línea recta del [yellow:punto más cercano].",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_naive_diagonal_outruns_the_guard() {
        let mut trial = Trial::of(diagonals);
        trial.says("156 and outruns the guard").says("it makes 110");
        trial.drags("The direction", vec2(110.0, 0.0)).says("Nothing looks");
        trial.drags("The direction", Vec2::ZERO).lights("return pos");
    }

    #[test]
    fn one_pixel_of_the_frame_stops_whoever_asks_permission() {
        let mut trial = Trial::of(door_frame);
        let start = "Where you start";
        trial.says("stop dead");
        trial.drags(start, vec2(40.0, 40.0)).says("stop dead");
        trial.drags(start, vec2(40.0, 41.0)).says("touch nothing");
        trial.drags(start, vec2(90.0, 10.0)).says("head on");
        trial.sets("You hold", 1.0).says("you get through");
        trial.drags(start, vec2(20.0, 80.0)).says("go on along it");
        trial.drags(start, vec2(40.0, 28.0)).says("corner of the room");
    }

    #[test]
    fn the_nearest_point_is_a_corner_a_side_or_yourself() {
        let mut trial = Trial::of(nearest_point);
        trial.says("a corner: (150, 30)");
        trial.drags("You", vec2(40.0, 45.0)).says("level with you: (90, 45)");
        trial.drags("You", vec2(120.0, 45.0)).says("your own centre");
    }

    #[test]
    fn the_push_is_slanted_square_or_lost() {
        let mut trial = Trial::of(pushed_out);
        let step = "Where the step ends";
        trial.says("slanted").drags(step, vec2(52.0, 35.0)).says("by 3");
        trial
            .says("square")
            .drags(step, vec2(62.0, 35.0))
            .says("Nothing pushes");
    }

    #[test]
    fn a_wall_leaves_the_part_of_a_step_that_runs_along_it() {
        let mut trial = Trial::of(along_the_wall);
        let press = "Where you press";
        trial.says("along it at 78");
        trial.drags(press, vec2(100.0, 100.0)).says("undoes it all");
        trial.drags(press, vec2(240.0, 10.0)).says("all 110");
    }

    #[test]
    fn one_pixel_changes_everything_and_a_fade_hardly_shows_it() {
        let mut trial = Trial::of(half_in);
        trial.says("He sees you").says("44%");
        trial.drags("You", vec2(120.0, 19.0)).says("wholly").says("50%");
    }

    #[test]
    fn only_the_slanted_push_is_right() {
        let mut trial = Trial::of(off_the_corner);
        assert!(trial.drags("Your answer", vec2(51.0, 23.5)).is_right());
        for wrong in [vec2(48.0, 21.0), vec2(52.5, 21.0), vec2(56.0, 27.0)] {
            assert!(!trial.drags("Your answer", wrong).is_right());
        }
    }
}
