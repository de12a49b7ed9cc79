//! Remembering a place, keys, seconds, diagonals and edges.

#[allow(dead_code, reason = "its `main` is run only as a puppet")]
mod program {
    figures::puppet!("../../../../chapters/start_02_move.rs");

    pub fn kept_inside(place: Vec2) -> Vec2 {
        inside(place)
    }
}

use figures::puppet::keys_towards;
use figures::*;
use macroquad::input::KeyCode;

figures::chapter![
    forgetful,
    four_keys,
    two_screens,
    diagonals,
    edges,
    one_second,
];

const START: Vec2 = vec2(400.0, 300.0);
/// The pixels in a frame, before the chapter mends that.
const HOP: f32 = 5.0;

/// How far the finished program goes in some frames, at some frames a second.
fn moved(keys: &[KeyCode], frames: usize, rate: f32) -> Vec2 {
    places(keys, frames, rate)[frames] - START
}

fn places(keys: &[KeyCode], frames: usize, rate: f32) -> Vec<Vec2> {
    let mut puppet = program::start(0);
    let mut places = vec![START];
    for _ in 0..frames {
        places.push(puppet.frame(1.0 / rate, keys).player());
    }
    places
}

/// A variable that is made inside the loop starts again in every frame.
fn forgetful(figure: &mut Figure) {
    const FRAMES: usize = 6;
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let label = say("Frames with → held", "Fotogramas con → pulsada");
    let count = figure.steps(label, END, FRAMES);
    let label =
        say("The let is inside the loop", "El let está dentro del bucle");
    let is_inside = figure.switch(label, true);
    let at = |x: f32, frame: usize| {
        vec2(110.0 + 11.0 * (x - START.x), 14.0 + 24.0 * frame as f32)
    };
    for x in [400.0, 410.0, 420.0, 430.0] {
        figure.text(at(x, 0), x.to_string(), GREY.small());
        figure.line(
            at(x, 0) + vec2(0.0, 10.0),
            at(x, FRAMES) + vec2(0.0, 8.0),
            FAINT.thin(),
        );
    }

    let mut x = START.x;
    for frame in 1..=count {
        let name = say!("frame {frame}", "fotograma {frame}");
        figure.text(vec2(8.0, at(x, frame).y), name, GREY.small().left());
        if is_inside {
            x = START.x;
        }
        if is_inside || frame == 1 {
            figure.dot(at(x, frame), PINK.thick());
        } else {
            figure.line(at(x, frame - 1), at(x, frame), BLUE.dashed());
        }
        figure.arrow(at(x, frame), at(x + HOP, frame) - vec2(7.0, 0.0), INK);
        x += HOP;
        figure.circle(at(x, frame), 7.0, BLUE.solid());
    }

    figure.says(if is_inside {
        say!(
            "[pink:The let] runs in every frame, and puts you back at 400. [blue:You] are painted at {x}.",
            "[pink:El let] se ejecuta en cada fotograma y te devuelve a 400. [blue:Apareces] en {x}.",
        )
    } else {
        say!(
            "[pink:The let] runs once, and each frame starts where the last one ended. [blue:You] are painted at {x}.",
            "[pink:El let] se ejecuta una vez, y cada fotograma empieza donde acabó el anterior. [blue:Apareces] en {x}.",
        )
    });
}

/// Opposite keys cancel, so sixteen ways to press give nine directions.
fn four_keys(figure: &mut Figure) {
    const KEYS: [(KeyCode, &str, Vec2); 4] = [
        (KeyCode::Left, "Left", Vec2::NEG_X),
        (KeyCode::Right, "Right", Vec2::X),
        (KeyCode::Up, "Up", Vec2::NEG_Y),
        (KeyCode::Down, "Down", Vec2::Y),
    ];
    figure.shows(-16.0, -50.0, 480.0, 160.0);
    let cells = Cells { columns: 4, rows: 1, side: 60.0 };
    let label = say("Keys held", "Teclas pulsadas");
    let painted = figure.paint(label, cells, &[ivec2(1, 0), ivec2(2, 0)]);
    let held: Vec<_> = painted.iter().map(|it| KEYS[it.x as usize].0).collect();
    let direction = moved(&held, 1, 60.0).clamp(Vec2::NEG_ONE, Vec2::ONE);
    let down = |key| u8::from(held.contains(&key));

    for (cell, (key, name, way)) in cells.all().zip(KEYS) {
        let center = cells.center(cell);
        let pen = if way.y == 0.0 { PINK } else { TEAL };
        let is_held = held.contains(&key);
        let face = if is_held { pen.solid() } else { pen };
        let ink = if is_held { PAPER } else { pen };
        figure.between(center - 26.0, center + 26.0, face);
        figure.arrow(center - way * 14.0, center + way * 14.0, ink.thick());
        figure.text(center - vec2(0.0, 42.0), name, INK);
        if is_held {
            let share = if way.element_sum() < 0.0 { "−1" } else { "+1" };
            figure.text(center + vec2(0.0, 42.0), share, pen);
        }
    }
    let x = figure.number(direction.x, 0);
    let y = figure.number(direction.y, 0);
    for (middle, sum, pen) in
        [(60.0, format!("x = {x}"), PINK), (180.0, format!("y = {y}"), TEAL)]
    {
        figure.line(vec2(middle - 56.0, 85.0), vec2(middle + 56.0, 85.0), pen);
        figure.text(vec2(middle, 98.0), sum, pen);
    }
    let you = vec2(370.0, 36.0);
    let grid = Cells { columns: 3, rows: 3, side: 52.0 };
    for cell in grid.all() {
        figure.dot(you + (cell - 1).as_vec2() * grid.side, FAINT);
    }
    for step in [-1.0, 0.0, 1.0] {
        let number = figure.number(step, 0);
        let far = step * grid.side;
        figure.text(you + vec2(far, -72.0), number.clone(), PINK.small());
        figure.text(you + vec2(-76.0, far), number, TEAL.small());
    }
    figure.arrow(you, you + direction * grid.side, BLUE.thick());
    figure.circle(you, 10.0, BLUE.solid());

    let [left, right, up, below] = KEYS.map(|(key, ..)| down(key));
    figure.lights(
        "step=steering",
        "let across",
        format!("{right} − {left} = {x}"),
    );
    figure.lights("step=steering", "let down", format!("{below} − {up} = {y}"));
    figure.says(say!(
        "The direction is ([pink:{x}], [teal:{y}]).",
        "La dirección es ([pink:{x}], [teal:{y}]).",
    ));
    if left + right == 2 || up + below == 2 {
        figure.says(say(
            "Opposite keys cancel, with no special case.",
            "Las teclas opuestas se anulan, sin ningún caso especial.",
        ));
    }
}

/// Pixels a frame make the screen decide your speed. Pixels a second do not.
fn two_screens(figure: &mut Figure) {
    figure.shows(-30.0, 0.0, 800.0, 230.0);
    let label = say(
        "Your friend's frames a second",
        "Fotogramas por segundo de tu amiga",
    );
    let theirs = figure.slider(label, 144.0, 12.0..=144.0, 6.0);
    let label = say("Speed × seconds", "Velocidad × segundos");
    let is_mended = figure.switch(label, false);

    let lanes = [
        (60.0, say("your screen", "tu pantalla"), BLUE, 70.0),
        (theirs, say("your friend's", "la de tu amiga"), PINK, 170.0),
    ];
    let [yours, friends] = lanes.map(|(rate, name, pen, y)| {
        let frames = rate as usize;
        let mended = places(&[KeyCode::Right], frames, rate);
        let far = |frame: usize| match is_mended {
            true => mended[frame].x - START.x,
            false => HOP * frame as f32,
        };
        figure.text(vec2(0.0, y - 42.0), name, pen.left());
        for frame in 0..frames {
            let place = vec2(far(frame), y);
            figure.line(
                place - Vec2::Y * 9.0,
                place + Vec2::Y * 9.0,
                pen.thin(),
            );
        }
        figure.circle(vec2(far(frames), y), 16.0, pen.solid());
        figure.number(far(frames), 0)
    });
    figure.line(vec2(300.0, 20.0), vec2(300.0, 205.0), GREY.dashed());
    figure.text(vec2(300.0, 217.0), "300", GREY.small());

    if is_mended {
        let seconds = figure.number(1.0 / theirs, 4);
        let stride = figure.number(moved(&[KeyCode::Right], 1, theirs).x, 1);
        figure.lights("step=seconds", "let seconds", seconds);
        figure.lights("step=seconds", "* SPEED", format!("{stride} px"));
    }
    figure.says(say!(
        "Each stroke is a frame. After one second of →, [blue:you] have gone {yours} pixels and [pink:your friend] {friends}.",
        "Cada rayita es un fotograma. Tras un segundo de →, [blue:tú] has avanzado {yours} píxeles y [pink:tu amiga], {friends}.",
    ));
}

/// Two keys reach the corner of a square, which is farther than its side.
fn diagonals(figure: &mut Figure) {
    figure.shows(-3.0, -1.3, 6.0, 2.6);
    let on_the_square = |point: Vec2| {
        let way = point.round().clamp(Vec2::NEG_ONE, Vec2::ONE);
        if way == Vec2::ZERO { Vec2::X } else { way }
    };
    let label = say("The keys' arrow", "La flecha de las teclas");
    let raw = figure.handle_by(label, vec2(1.0, -1.0), 1.0, on_the_square);
    let mended = moved(&keys_towards(Vec2::ZERO, raw), 1, 60.0) / HOP;

    figure.between(Vec2::NEG_ONE, Vec2::ONE, PINK.thin().dashed());
    figure.circle(Vec2::ZERO, 1.0, GREEN.thin());
    figure.path(&[Vec2::ZERO, vec2(raw.x, 0.0), raw], GREY.dashed());
    figure.arrow(Vec2::ZERO, raw, PINK.wide(2.0));
    figure.arrow(Vec2::ZERO, mended, GREEN.wide(4.0));
    figure.dot(Vec2::ZERO, BLUE.thick());
    let name = say("as it is", "tal cual");
    figure.text(vec2(1.3, -0.15), name, PINK.left());
    let name = say("normalised", "normalizada");
    figure.text(vec2(1.3, 0.15), name, GREEN.left());

    let [x, y] = mended.to_array().map(|it| figure.number(it, 2));
    let note = say!("({x}, {y})", "({x}; {y})");
    figure.lights("step=normalize", "normalize_or_zero", note);
    let length = figure.number(raw.length(), 2);
    let speed = figure.number(raw.length() * HOP * 60.0, 0);
    figure.says(say!(
        "[pink:This arrow] is {length} long, so you go {speed} pixels a second. [green:Normalised], it is 1 long, and you go 300.",
        "[pink:Esta flecha] mide {length}, así que avanzas {speed} píxeles por segundo. [green:Normalizada] mide 1, y avanzas 300.",
    ));
}

/// Each of the two numbers is held by itself, so you slide along an edge.
fn edges(figure: &mut Figure) {
    figure.shows(-70.0, -50.0, 360.0, 160.0);
    let label = say("Where you would go", "Adonde irías");
    let wanted = figure.handle_on(label, vec2(130.0, -25.0), Vec2::round);
    let kept = program::kept_inside(wanted);

    figure.dodge_field(Vec2::ZERO);
    let corner = program::kept_inside(Vec2::ZERO);
    figure.between(corner, program::kept_inside(Vec2::MAX), GREEN.dashed());
    figure.dodge_player(kept);
    figure.circle(wanted, 16.0, BLUE.dashed());
    figure.arrow(wanted, kept, INK);

    let pair =
        |it: Vec2| it.to_array().map(|it| figure.number(it, 0)).join(", ");
    let [from, to] = [wanted, kept].map(pair);
    figure.lights("step=inside", "place.clamp", format!("({to})"));
    figure.says(if wanted == kept {
        say!(
            "({from}) is within [green:the limits], and stays as it is.",
            "({from}) está dentro de [green:los límites], y se queda como está.",
        )
    } else {
        say!(
            "({from}) becomes [blue:({to})]. [green:The limits] are for your centre, so they are a radius in from the edge.",
            "({from}) pasa a ser [blue:({to})]. [green:Los límites] son para tu centro, y por eso quedan a un radio del borde.",
        )
    });
}

/// A prediction: neither the screen nor the diagonal makes you faster.
fn one_second(figure: &mut Figure) {
    figure.shows(40.0, 250.0, 960.0, 400.0);
    let label = say("Your answer", "Tu respuesta");
    let guess = figure.handle_by(label, START, 20.0, |it| it);
    figure.dodge_field(Vec2::ZERO);
    for far in [100.0, 200.0, 300.0] {
        figure.line(
            START + vec2(far, 0.0),
            START + vec2(far, 300.0),
            FAINT.thin(),
        );
        figure.line(
            START + vec2(0.0, far),
            START + vec2(400.0, far),
            FAINT.thin(),
        );
        figure.text(START + vec2(far, -22.0), format!("+{far}"), GREY.small());
        figure.text(
            START + vec2(-14.0, far - 14.0),
            format!("+{far}"),
            GREY.small().right(),
        );
    }
    figure.circle(START, 16.0, BLUE.dashed());
    figure.dodge_player(guess);
    if !figure.is_answered() {
        return figure.says(say(
            "In the finished program, you hold → and ↓ for one second, on a screen of 144 frames a second. Put [blue:yourself] about where you end.",
            "En el programa terminado, mantienes → y ↓ un segundo, en una pantalla de 144 fotogramas por segundo. [blue:Ponte] más o menos donde acabas.",
        ));
    }
    let way = moved(&[KeyCode::Right, KeyCode::Down], 144, 144.0);
    let is_right = guess.distance(START + way) < 45.0;
    figure.arrow(START, START + way, GREEN.thick());
    figure.marks(is_right);
    figure.says(if is_right {
        say("Right.", "Correcto.")
    } else if guess.distance(START) > way.length() + 45.0 {
        say(
            "No: neither a fast screen nor a diagonal adds to your speed now.",
            "No: ya ni una pantalla rápida ni una diagonal te dan más velocidad.",
        )
    } else {
        say(
            "No: both keys count, and neither slows you down.",
            "No: las dos teclas cuentan, y ninguna te frena.",
        )
    });
    let each = figure.number(way.x, 0);
    figure.says(say!(
        "You go [green:300 along the diagonal], which is {each} across and {each} down.",
        "Avanzas [green:300 por la diagonal]: {each} a la derecha y {each} hacia abajo.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_place_outside_the_loop_gets_anywhere() {
        let mut trial = Trial::of(forgetful);
        trial.says("painted at 405");
        trial.sets("The let is inside the loop", 0.0).says("painted at 430");
    }

    #[test]
    fn opposite_keys_cancel() {
        let mut trial = Trial::of(four_keys);
        trial.says("(1, −1)").paints("Keys held", &[ivec2(0, 0)]);
        trial.says("(0, −1)").says("cancel");
    }

    #[test]
    fn seconds_bring_every_screen_level() {
        let mut trial = Trial::of(two_screens);
        trial.says("gone 300 pixels and your friend 720");
        trial.sets("Speed × seconds", 1.0).says("your friend 300");
        trial.sets("Your friend's frames a second", 12.0).says("friend 300");
    }

    #[test]
    fn only_a_diagonal_is_too_long() {
        let mut trial = Trial::of(diagonals);
        trial.says("1.41 long, so you go 424");
        trial.drags("The keys' arrow", Vec2::Y).says("1.00 long");
    }

    #[test]
    fn an_edge_changes_only_one_number() {
        Trial::of(edges).says("(130, −25) becomes (130, 16)");
    }

    #[test]
    fn a_second_on_the_diagonal_is_300_long() {
        let mut trial = Trial::of(one_second);
        assert!(trial.drags("Your answer", START + 212.0).is_right());
        assert!(!trial.drags("Your answer", START + 300.0).is_right());
    }
}
