//! Places in a window, a swing, frames, the order of painting, and `.await`.

#[allow(dead_code, reason = "its `main` is run only as a puppet")]
mod program {
    figures::puppet!("../../../../chapters/start_01_window.rs");
}

use figures::*;

figures::chapter![
    coordinates,
    swing,
    flip_book,
    paint_order,
    turns,
    where_is_it,
];

const WINDOW: Vec2 = vec2(800.0, 600.0);

/// The window, with room round it, and its corners' numbers.
fn show_the_window(figure: &mut Figure) {
    figure.shows(-290.0, -70.0, 1400.0, 750.0);
    figure.dodge_field(Vec2::ZERO);
    figure.text(vec2(-14.0, -30.0), "(0, 0)", GREY.right());
    figure.text(WINDOW + vec2(14.0, 30.0), "(800, 600)", GREY.left());
}

fn on_tens(point: Vec2) -> Vec2 {
    (point / 10.0).round() * 10.0
}

/// Where the label of `y` is clear of the label of `x`, and of the right edge.
fn beside_the_arrow_down(tip: Vec2) -> (Vec2, Pen) {
    let halfway = tip.y / 2.0;
    if tip.x < 200.0 {
        (vec2(tip.x + 40.0, halfway.max(80.0)), TEAL.left())
    } else if tip.x > 880.0 {
        (vec2(tip.x - 40.0, halfway), TEAL.right())
    } else {
        (vec2(tip.x + 40.0, halfway), TEAL.left())
    }
}

/// `y` grows downwards, and a place outside the window is no error.
fn coordinates(figure: &mut Figure) {
    show_the_window(figure);
    let label = say("The circle", "El círculo");
    let at = figure.handle_by(label, vec2(500.0, 300.0), 20.0, on_tens);
    let [x, y] = at.to_array().map(|it| figure.number(it, 0));

    let corner = vec2(at.x, 0.0);
    figure.arrow(Vec2::ZERO, corner, PINK.thick());
    figure.arrow(corner, at, TEAL.thick());
    figure.text(vec2(at.x / 2.0, 30.0), format!("x = {x}"), PINK);
    let (place, pen) = beside_the_arrow_down(at);
    figure.text(place, format!("y = {y}"), pen);
    let is_seen =
        at.cmpgt(Vec2::splat(-16.0)).all() && at.cmplt(WINDOW + 16.0).all();
    if is_seen {
        figure.dodge_player(at);
    } else {
        figure.circle(at, 16.0, BLUE.dashed());
    }

    figure.says(say!(
        "[blue:The circle] is at ([pink:{x}], [teal:{y}]): across from the left edge, and down from the top.",
        "[blue:El círculo] está en ([pink:{x}], [teal:{y}]): hacia la derecha desde el borde izquierdo, y hacia abajo desde el de arriba.",
    ));
    if !is_seen {
        figure.says(say(
            "That is outside the window. Nothing goes wrong, and nothing shows.",
            "Eso queda fuera de la ventana. Nada falla, y no se ve nada.",
        ));
    }
}

fn swung(middle: f32, reach: f32, seconds: f32) -> f32 {
    middle + reach * libm::sinf(seconds)
}

/// A sine never leaves −1 to 1, so two numbers say where a swing is and how wide.
fn swing(figure: &mut Figure) {
    figure.shows(-90.0, -70.0, 980.0, 440.0);
    let at = |x: f32, seconds: f32| vec2(x, 26.0 * seconds);
    let label = say("The middle", "El centro");
    let middle = figure.handle_by(label, vec2(400.0, 0.0), 20.0, |it| {
        vec2(snapped(it.x, 20.0).clamp(200.0, 600.0), 0.0)
    });
    let label = say("The reach", "El alcance");
    let end = figure.handle_by(label, vec2(700.0, 0.0), 20.0, |it| {
        vec2(snapped(it.x, 20.0).max(middle.x + 80.0), 0.0)
    });
    let seconds =
        figure.slider(say("Seconds", "Segundos"), 4.0, 0.0..=13.0, 0.1);
    let reach = end.x - middle.x;
    let x = swung(middle.x, reach, seconds);

    figure.between(Vec2::ZERO, at(WINDOW.x, 13.0), GREY.wash(0.08));
    for mark in [0.0, 5.0, 10.0] {
        figure.text(at(-12.0, mark), format!("{mark} s"), GREY.small().right());
    }
    figure.line(middle, at(middle.x, 13.0), PINK.dashed());
    figure.arrow(middle, end, TEAL.thick());
    figure.dot(middle, PINK.thick());
    figure.text(middle - vec2(0.0, 52.0), middle.x.to_string(), PINK);
    figure.text(end - vec2(0.0, 52.0), format!("+{reach}"), TEAL);
    let point = |tenths: i32| {
        let seconds = tenths as f32 / 10.0;
        at(swung(middle.x, reach, seconds), seconds)
    };
    figure.path(&(0..=130).map(point).collect::<Vec<_>>(), BLUE);
    figure.line(at(0.0, seconds), at(WINDOW.x, seconds), FAINT);
    figure.dodge_player(at(x, seconds));

    let sine = figure.number(libm::sinf(seconds), 2);
    let x = figure.number(x, 0);
    let middle = middle.x;
    figure.lights("step=swing", "seconds.sin()", format!("sin = {sine}"));
    figure.says(say!(
        "Time runs down the page. The sine is now {sine}, so [blue:x] is [pink:{middle}] + [teal:{reach}] × {sine}, about [blue:{x}].",
        "El tiempo corre hacia abajo. El seno vale ahora {sine}, así que [blue:x] es [pink:{middle}] + [teal:{reach}] × {sine}: más o menos [blue:{x}].",
    ));
}

/// More frames make the same journey in shorter hops, and no sooner.
fn flip_book(figure: &mut Figure) {
    figure.shows(360.0, 262.0, 340.0, 88.0);
    let label = say("Frames a second", "Fotogramas por segundo");
    let rate = figure.slider(label, 5.0, 2.0..=60.0, 1.0);
    let label = say("Frame", "Fotograma");
    let count = figure.steps(label, END, rate as usize);

    let mut puppet = program::start(0);
    let mut at = puppet.frame(0.0, &[]).player();
    for _ in 0..count {
        figure.circle(at, 16.0, GREY.thin());
        at = puppet.frame(1.0 / rate, &[]).player();
    }
    figure.dodge_player(at);
    for seconds in [0.0, 1.0] {
        let x = swung(400.0, 300.0, seconds);
        figure.line(vec2(x, 322.0), vec2(x, 330.0), GREY);
        figure.text(vec2(x, 339.0), format!("{seconds} s"), GREY);
    }

    let seconds = figure.number(count as f32 / rate, 2);
    let x = figure.number(at.x, 0);
    figure.says(say!(
        "In frame {count} the clock says {seconds} s, so [blue:the circle] is painted at {x}.",
        "En el fotograma {count} el reloj marca {seconds} s, así que [blue:el círculo] se pinta en {x}.",
    ));
    if count > 0 {
        figure.says(say(
            "[grey:The earlier ones] have been painted over.",
            "[grey:Los anteriores] ya están tapados.",
        ));
    }
}

/// Whatever is painted later covers what was there.
fn paint_order(figure: &mut Figure) {
    const CLEAR: usize = 0;
    const CIRCLE: usize = 1;
    figure.shows(0.0, 0.0, 300.0, 84.0);
    let calls = ["clear_background", "draw_circle", "draw_text"];
    let options = calls.map(Phrase::from);
    let label = say("Call", "Llama a");
    let order = figure.buttons(label, &options, &[CIRCLE, CLEAR, 2], 5);

    let window = Rect::new(140.0, 6.0, 152.0, 72.0);
    figure.rect(window, GREY.thin().dashed());
    for (row, &call) in order.iter().enumerate() {
        let pen = [GREY, BLUE, PINK][call];
        let place = vec2(10.0, 12.0 + 15.0 * row as f32);
        figure.text(place, format!("{}. {}", row + 1, calls[call]), pen.left());
    }
    let last = |call| order.iter().rposition(|&it| it == call);
    let cleared = last(CLEAR);
    for (index, &call) in order.iter().enumerate() {
        if last(call) != Some(index) || Some(index) < cleared {
            continue;
        }
        match call {
            CLEAR => figure.rect(window, GREY.tinted()),
            CIRCLE => figure.dodge_player(window.center() + vec2(18.0, 0.0)),
            _ => figure.text(window.center(), "60 fps", PINK.big()),
        }
    }

    figure.says(match (last(CIRCLE), last(2)) {
        (None, _) => say(
            "Nothing has painted a circle. Each button adds a call to the end of the frame.",
            "Nada ha pintado un círculo. Cada botón añade una llamada al final del fotograma.",
        ),
        (circle, _) if circle < cleared => say(
            "[blue:The circle] was painted, and then the background covered it.",
            "[blue:El círculo] se pintó, y después el fondo lo tapó.",
        ),
        (_, words) if words.is_some() && words < cleared => say(
            "[pink:The text] was painted, and then the background covered it.",
            "[pink:El texto] se pintó, y después el fondo lo tapó.",
        ),
        (circle, words) if words > circle => say(
            "[pink:The text] came after [blue:the circle], and so lies on top of it.",
            "[pink:El texto] llegó después que [blue:el círculo], y por eso queda encima.",
        ),
        _ => say(
            "[blue:The circle] came last, and so lies on top of everything.",
            "[blue:El círculo] llegó el último, y por eso queda encima de todo.",
        ),
    });
}

/// Without `.await` the window never gets a turn, so nothing is ever shown.
fn turns(figure: &mut Figure) {
    const TURNS: usize = 6;
    figure.shows(0.0, 0.0, 480.0, 130.0);
    let count = figure.steps(say("Turns", "Turnos"), END, TURNS);
    let awaits = figure.switch(".await".into(), true);
    let slot = |turn: usize, top: f32| {
        Rect::new(6.0 + 79.0 * turn as f32, top, 72.0, 28.0)
    };
    let name = say("your loop", "tu bucle");
    figure.text(vec2(6.0, 12.0), name, BLUE.left());
    let name = say("the window", "la ventana");
    figure.text(vec2(6.0, 118.0), name, GREEN.left());
    for top in [24.0, 78.0] {
        figure.rect(Rect::new(6.0, top, 467.0, 28.0), GREY.wash(0.08));
    }

    let mut painted = 0;
    let mut shown = 0;
    for turn in 0..count {
        if awaits && painted > shown {
            shown = painted;
            let place = slot(turn, 78.0);
            figure.block(
                place,
                say!("shows {shown}", "muestra {shown}"),
                GREEN.small(),
            );
            let from = vec2(place.x - 20.0, 54.0);
            figure.arrow(from, place.point() + vec2(8.0, -2.0), INK);
            let from = vec2(place.right() - 8.0, 76.0);
            if turn + 1 < count {
                figure.arrow(from, from + vec2(28.0, -22.0), GREY.dashed());
            }
        } else {
            painted += 1;
            let words = say!("paints {painted}", "pinta {painted}");
            figure.block(slot(turn, 24.0), words, BLUE.small());
        }
    }

    figure.says(say!(
        "Frames [blue:painted: {painted}]. Frames [green:shown: {shown}].",
        "Fotogramas [blue:pintados: {painted}]. Fotogramas [green:mostrados: {shown}].",
    ));
    figure.says(if awaits {
        say(
            "At each `.await` the window gets a turn, to show the picture and hear the keys.",
            "En cada `.await` le toca a la ventana, que muestra la imagen y atiende las teclas.",
        )
    } else {
        say(
            "The window never gets a turn, not even to hear that you want it closed.",
            "A la ventana nunca le toca, ni siquiera para enterarse de que quieres cerrarla.",
        )
    });
}

/// A prediction: a small `y` is near the top.
fn where_is_it(figure: &mut Figure) {
    const TRUTH: Vec2 = vec2(600.0, 150.0);
    show_the_window(figure);
    let label = say("Your answer", "Tu respuesta");
    let guess = figure.handle_by(label, WINDOW / 2.0, 20.0, on_tens);
    figure.dodge_player(guess);
    if !figure.is_answered() {
        return figure.says(say(
            "Put [blue:the circle] about where `draw_circle(600.0, 150.0, …)` paints it.",
            "Pon [blue:el círculo] más o menos donde lo pinta `draw_circle(600.0, 150.0, …)`.",
        ));
    }
    let is_near = |place: Vec2| guess.distance(place) < 80.0;
    figure.circle(TRUTH, 30.0, GREEN.thick());
    figure.marks(is_near(TRUTH));
    figure.says(if is_near(TRUTH) {
        say("Right.", "Correcto.")
    } else if is_near(vec2(TRUTH.x, WINDOW.y - TRUTH.y)) {
        say(
            "No: that is 150 up from the bottom, as in a school graph.",
            "No: eso es 150 desde abajo, como en una gráfica de la escuela.",
        )
    } else if is_near(vec2(TRUTH.y, TRUTH.x)) {
        say("No: `x` comes first.", "No: primero va `x`.")
    } else {
        say("No.", "No.")
    });
    figure.says(say(
        "[green:It is] three quarters of the way across, and a quarter of the way down.",
        "[green:Queda] a tres cuartos del ancho, y a un cuarto del alto contando desde arriba.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_circle_outside_the_window_does_not_show() {
        let mut trial = Trial::of(coordinates);
        trial.says("(500, 300)");
        trial.drags("The circle", vec2(-100.0, 50.0)).says("outside");
    }

    #[test]
    fn the_swing_is_the_programs() {
        let x = program::start(0).frame(4.0, &[]).player().x;
        Trial::of(swing).says(&format!("about {x:.0}"));
    }

    #[test]
    fn every_screen_has_the_circle_in_one_place_after_a_second() {
        let mut trial = Trial::of(flip_book);
        for rate in [2.0, 5.0, 60.0] {
            trial.sets("Frames a second", rate).says("painted at 652");
        }
    }

    #[test]
    fn the_first_frame_paints_over_nothing() {
        let mut trial = Trial::of(flip_book);
        trial.says("painted over").sets("Frame", 0.0).says("painted at 400");
        assert!(!trial.sentence().contains("painted over"));
    }

    #[test]
    fn the_last_call_is_on_top() {
        let mut trial = Trial::of(paint_order);
        trial.says("the background covered it");
        trial.presses("Call", &[0, 1, 2]).says("The text came after");
        trial.presses("Call", &[0, 2, 1]).says("The circle came last");
        trial.presses("Call", &[2, 0, 1]).says("The text was painted, and");
    }

    #[test]
    fn nothing_is_shown_without_await() {
        let mut trial = Trial::of(turns);
        trial.says("shown: 3").sets(".await", 0.0).says("shown: 0");
    }

    #[test]
    fn a_small_y_is_near_the_top() {
        let mut trial = Trial::of(where_is_it);
        assert!(trial.drags("Your answer", vec2(600.0, 150.0)).is_right());
        assert!(!trial.drags("Your answer", vec2(600.0, 450.0)).is_right());
    }

    #[test]
    fn only_a_swap_is_told_which_number_comes_first() {
        let mut trial = Trial::of(where_is_it);
        trial.sets("That is my answer", 1.0).says("No.");
        assert!(!trial.sentence().contains("comes first"));
        trial.drags("Your answer", vec2(150.0, 600.0)).says("comes first");
    }
}
