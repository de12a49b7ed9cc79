//! The chase, frames between ticks, and the letterbox.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/stealth_01_setup.rs"]
mod program;

use figures::*;
use games_inside_out::shell::{Clock, Letterbox, Program};
use games_inside_out::shell::{FIELD, TICK};
use games_inside_out::stealth::{Level, Pose, Tuning};
use program::{FINISH, Race, START};

figures::chapter![the_chase, judder, letterbox, where_drawn,];

const TUNING: Tuning = Tuning::CLASSIC;
/// From the starting line to safety.
const TRACK: f32 = FINISH - START;

fn race_at(player_speed: f32) -> Race {
    Race::start(Tuning { player_speed, ..TUNING }, 0)
}

/// How far you would get if there were no door to stop at.
fn farthest(speed: f32) -> f32 {
    let mut race = race_at(speed);
    while !race.is_caught() && race.player < 2.0 * TRACK {
        race.run(1.0);
    }
    race.player
}

/// Runs a race down a corridor, with footprints, and gives its end.
fn corridor(figure: &mut Figure, speed: f32) -> Race {
    let at = |far: f32, y: f32| vec2(132.0 + far * 0.78, y);
    figure.line(vec2(0.0, 10.0), vec2(480.0, 10.0), GREY.thick());
    figure.line(vec2(0.0, 58.0), vec2(480.0, 58.0), GREY.thick());
    figure.between(at(TRACK, 12.0), vec2(480.0, 56.0), GREEN.wash(0.4));
    let mut race = race_at(speed);
    let chaser = |race: &Race| race.guards[2] - race.lead;
    while !race.is_caught() && !race.is_safe() {
        if race.ticks.is_multiple_of(15) {
            figure.circle(at(race.player, 28.0), 2.0, BLUE.solid());
            figure.circle(at(chaser(&race), 40.0), 2.0, RED.solid());
        }
        race.run(1.0);
    }
    figure.guard(Pose { pos: at(chaser(&race), 38.0), facing: 0.0 });
    figure.player(at(race.player, 30.0));
    race
}

/// The nearer your speed is to his, the more each bit of it is worth.
fn the_chase(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 250.0);
    let frame = Rect::new(45.0, 92.0, 415.0, 118.0);
    let plot = Plot::new(frame, 60.0..=130.0, 0.0..=2.0 * TRACK);
    let on_curve = |speed: f32| plot.at(speed, farthest(speed));
    let speed_at = |point: Vec2| snapped(plot.values(point).x, 2.0);
    let mark = figure.handle_by(
        say("Your speed", "Tu velocidad"),
        on_curve(TUNING.player_speed),
        plot.at(62.0, 0.0).x - frame.x,
        |point| on_curve(speed_at(point)),
    );
    let speed = speed_at(mark);

    let race = corridor(figure, speed);
    let door = plot.at(60.0, TRACK);
    figure.between(door, plot.at(130.0, 2.0 * TRACK), GREEN.wash(0.12));
    let name = say("how far you get", "hasta dónde llegas");
    figure.y_axis(&plot, name, &[0.0, 400.0, 800.0]);
    let name = say("your speed", "tu velocidad");
    figure.x_axis(&plot, name, &[60.0, 80.0, 100.0, 120.0]);
    figure.line(door, plot.at(130.0, TRACK), GREEN.dashed());
    let name = say("safety", "refugio");
    figure.text(door + vec2(8.0, -11.0), name, GREEN.left());
    let speeds = (60..=130).step_by(2);
    let curve: Vec<_> = speeds.map(|speed| on_curve(speed as f32)).collect();
    figure.path(&curve, BLUE.wide(2.0));
    figure.dot(mark, BLUE.thick());

    let time = figure.number(race.ticks as f32 * TICK, 1);
    let short = figure.number(TRACK - race.player, 0);
    figure.says(if race.is_caught() {
        say!(
            "At [blue:{speed}], [red:he catches you] after {time} seconds, {short} pixels short of [green:safety].",
            "A [blue:{speed}], [red:te alcanza] a los {time} segundos, a {short} píxeles del [green:refugio].",
        )
    } else {
        say!(
            "At [blue:{speed}], you are [green:safe] after {time} seconds. Why would you ever hide?",
            "A [blue:{speed}], estás [green:a salvo] en {time} segundos. ¿Para qué ibas a esconderte?",
        )
    });
}

/// A runner as a screen shows him.
struct Film {
    clock: Clock,
    race: Race,
    /// How far he had come a tick ago.
    before: f32,
}

impl Film {
    fn new() -> Self {
        let race = race_at(TUNING.player_speed);
        Self { clock: Clock::default(), race, before: 0.0 }
    }

    fn advance(&mut self, seconds: f32) {
        for _ in 0..self.clock.ticks_due(seconds) {
            self.before = self.race.player;
            self.race.run(1.0);
        }
    }

    /// What `Frame::glide` gives. A `Frame` cannot be had without a window.
    fn blended(&self) -> f32 {
        self.before + (self.race.player - self.before) * self.clock.blend()
    }
}

/// Only a screen that keeps the ticks' own time is smooth without `blend`.
fn judder(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let label = say("Frames a second", "Fotogramas por segundo");
    let rate = figure.slider(label, 144.0, 48.0..=240.0, 12.0);
    let frame = Rect::new(45.0, 28.0, 420.0, 132.0);
    let plot = Plot::new(frame, 0.0..=100.0, 0.0..=13.0);
    let name = say("where you are drawn", "dónde se te dibuja");
    figure.y_axis(&plot, name, &[0.0, 5.0, 10.0]);
    let name = say("milliseconds", "milisegundos");
    figure.x_axis(&plot, name, &[0.0, 50.0, 100.0]);

    let mut film = Film::new();
    // A hair over, so that rounding cannot put a tick off to the next frame.
    film.advance(1.001 * TICK);
    let mut plain = Vec::new();
    let mut blended = Vec::new();
    for index in 0..=rate as u32 / 10 {
        let ms = 1000.0 * index as f32 / rate;
        plain.push(vec2(ms, film.race.player));
        blended.push(vec2(ms, film.blended()));
        film.advance(1.0 / rate);
    }
    for (values, pen) in [(&plain, RED), (&blended, GREEN)] {
        let points: Vec<_> =
            values.iter().map(|it| plot.at(it.x, it.y)).collect();
        figure.path(&points, pen);
        for point in points {
            figure.dot(point, pen);
        }
    }
    let name = say("at the last tick", "en el último tic");
    figure.text(plot.at(45.0, 9.3), name, RED.right());
    figure.text(plot.at(60.0, 3.5), say("blended", "con mezcla"), GREEN.left());

    // The plot is too short to hold every kind of frame.
    let mut moves = Vec::new();
    for _ in 0..rate as u32 / 2 {
        let before = film.race.player;
        film.advance(1.0 / rate);
        moves.push(film.race.player - before);
    }
    moves.sort_by(f32::total_cmp);
    let least = figure.number(moves[0], 1);
    let most = figure.number(moves[moves.len() - 1], 1);
    let even = figure.number(blended[1].y - blended[0].y, 1);
    figure.says(if least == most {
        say!(
            "This screen keeps time with the ticks: you move {even} pixels in every frame, either way.",
            "Esta pantalla va al compás de los tics: avanzas {even} píxeles en cada fotograma, con mezcla o sin ella.",
        )
    } else {
        say!(
            "[red:Drawn at the last tick], you move {least} pixels in some frames and {most} in others. [green:Blended], it is always {even}.",
            "[red:Dibujado en el último tic], avanzas {least} píxeles en unos fotogramas y {most} en otros. [green:Con mezcla], siempre {even}.",
        )
    });
}

/// The building, as it lies in a window.
fn miniature(figure: &mut Figure, fit: Letterbox) {
    let level = Level::classic();
    figure.between(fit.corner, fit.to_window(FIELD), PAPER.solid());
    for (areas, pen) in [
        (&level.shadows, SHADE.wash(0.35)),
        (&level.walls, GREY.solid()),
        (&level.crates, BROWN.solid()),
        (&vec![level.exit], GREEN.solid()),
    ] {
        for area in areas {
            figure.between(
                fit.to_window(area.min),
                fit.to_window(area.max),
                pen,
            );
        }
    }
    let radius = TUNING.player_radius * fit.scale;
    figure.circle(fit.to_window(level.start), radius, BLUE.solid());
}

/// The tighter side sets the scale, and more room on the other shows no more.
fn letterbox(figure: &mut Figure) {
    figure.shows(-40.0, -40.0, 1920.0, 800.0);
    let label = say("The window's corner", "La esquina de la ventana");
    let size = figure.handle_by(label, vec2(1500.0, 540.0), 20.0, |point| {
        ((point / 20.0).round() * 20.0).max(Vec2::splat(200.0))
    });
    let label = say("The mouse", "El ratón");
    let mouse = figure.handle_on(label, vec2(870.0, 300.0), |point| {
        point.round().clamp(Vec2::ZERO, size - 80.0)
    });
    let window = Rect::new(0.0, 0.0, size.x, size.y);
    let fit = Letterbox::fit(FIELD, window);

    figure.rect(window, SHADE.solid());
    miniature(figure, fit);
    figure.rect(window, BLUE.wide(2.0));
    figure.dot(size, BLUE.thick());
    let pointer =
        [Vec2::ZERO, vec2(0.0, 64.0), vec2(18.0, 46.0), vec2(44.0, 44.0)];
    figure.polygon(&pointer.map(|it| mouse + it), PINK.solid());

    let room = size / FIELD;
    let [across, down, scale] =
        [room.x, room.y, fit.scale].map(|it| figure.number(it, 2));
    let [x, y] =
        fit.to_picture(mouse).to_array().map(|it| figure.number(it, 0));
    figure.lights(
        "#fit",
        "let scale",
        say!(
            "min({across}, {down}) = {scale}",
            "min({across}; {down}) = {scale}"
        ),
    );
    figure.lights("#fit", "(in_window -", format!("({x}, {y})"));
    let Vec2 { x: width, y: height } = size;
    figure.says(if room.x > room.y {
        say!(
            "At [blue:{width} × {height}], the height sets the scale: {scale}.",
            "Con [blue:{width} × {height}], la escala la decide el alto: {scale}.",
        )
    } else {
        say!(
            "At [blue:{width} × {height}], the width sets the scale: {scale}.",
            "Con [blue:{width} × {height}], la escala la decide el ancho: {scale}.",
        )
    });
    figure.says(say!(
        "To the game, [pink:the mouse] is at ({x}, {y}).",
        "Para el juego, [pink:el ratón] está en ({x}, {y}).",
    ));
}

/// A prediction: the picture lies between the last two ticks.
fn where_drawn(figure: &mut Figure) {
    /// The places that a mark can take, from one tick to the next.
    const PARTS: f32 = 5.0;
    figure.shows(0.0, 0.0, 480.0, 110.0);
    let at = |part: f32| vec2(45.0 + 26.0 * part, 44.0);
    let part_at =
        |point: Vec2| ((point.x - 45.0) / 26.0).round().clamp(0.0, 15.0);
    let label = say("Your answer", "Tu respuesta");
    let you = figure.handle_by(label, at(0.0), 26.0, |it| at(part_at(it)));
    let guess = part_at(you);

    figure.line(at(0.0), at(15.0), GREY);
    for part in 0..=15 {
        figure.dot(at(part as f32), GREY.thin());
    }
    for tick in 0..=3 {
        let place = at(tick as f32 * PARTS);
        let name = match tick {
            0 => say("start", "inicio"),
            _ => say!("tick {tick}", "tic {tick}"),
        };
        figure.line(place - Vec2::Y * 10.0, place + Vec2::Y * 26.0, INK);
        figure.text(place + vec2(0.0, 38.0), name, GREY);
    }
    figure.player(you);
    if !figure.is_answered() {
        return figure.says(say(
            "The account is empty, you are running, and a frame takes 40 ms. A tick is 16.7 ms, and the posts show where each tick leaves you. Put [blue:yourself] where `glide` draws you.",
            "La cuenta está a cero, vas corriendo y un fotograma dura 40 ms. Un tic son 16,7 ms, y los postes marcan dónde te deja cada tic. [blue:Ponte] donde te dibuja `glide`.",
        ));
    }

    let mut film = Film::new();
    film.advance(0.04);
    let stride = film.race.player - film.before;
    let truth = (film.blended() / stride * PARTS).round();
    let ticks = film.race.ticks;
    let now = ticks as f32 * PARTS;
    let blend = figure.number(100.0 * film.clock.blend(), 0);
    figure.arrow(
        at(truth) - vec2(0.0, 38.0),
        at(truth) - vec2(0.0, 12.0),
        GREEN.thick(),
    );
    figure.marks(guess == truth);
    figure.says(if guess == truth {
        say("Right.", "Correcto.")
    } else if guess > now {
        say(
            "No: that would be guessing at a tick that has not run.",
            "No: eso sería adivinar un tic que aún no se ha ejecutado.",
        )
    } else if guess == now {
        say(
            "No: the rules have you there, but the picture trails them.",
            "No: ahí estás para las reglas, pero la imagen va por detrás.",
        )
    } else if guess < now - PARTS {
        say(
            "No: the picture is never more than a tick behind.",
            "No: la imagen nunca lleva más de un tic de retraso.",
        )
    } else {
        say(
            "The right two ticks, but count what is left over again.",
            "Es entre esos dos tics, pero vuelve a contar lo que sobra.",
        )
    });
    figure.says(say!(
        "{ticks} ticks run and {blend}% of another is left, so you are drawn [green:{blend}% of the way] between the last two.",
        "Se ejecutan {ticks} tics y sobra el {blend} % de otro, así que quedas [green:al {blend} % del camino] entre los dos últimos.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_little_more_speed_reaches_safety_and_is_worth_more_and_more() {
        let mut trial = Trial::of(the_chase);
        trial.says("At 110, he catches you");
        trial.drags("Your speed", vec2(365.0, 150.0)).says("At 114, he");
        trial
            .drags("Your speed", vec2(377.0, 150.0))
            .says("At 116, you are safe");
        let worth = |speed: f32| farthest(speed + 10.0) - farthest(speed);
        assert!(worth(110.0) > 4.0 * worth(60.0));
    }

    #[test]
    fn the_judder_hides_at_sixty_frames_a_second() {
        let mut trial = Trial::of(judder);
        trial.says("in others").says("always 0.8");
        for rate in (48..=240).step_by(12) {
            let words = trial.sets("Frames a second", rate as f32).sentence();
            assert_eq!(words.contains("keeps time"), rate == 60, "{rate}");
        }
    }

    #[test]
    fn a_wider_window_is_no_larger_a_picture() {
        let mut trial = Trial::of(letterbox);
        let corner = "The window's corner";
        trial.says("height sets the scale: 1.5").says("(400, 200)");
        trial.drags(corner, vec2(1800.0, 540.0)).says("the scale: 1.5");
        trial
            .drags(corner, vec2(320.0, 540.0))
            .says("width sets the scale: 0.5");
    }

    #[test]
    fn you_are_drawn_two_fifths_past_the_first_tick() {
        let mut trial = Trial::of(where_drawn);
        let is_right = |part: &i32| {
            let x = 45.0 + 26.0 * *part as f32;
            trial.drags("Your answer", vec2(x, 44.0)).is_right()
        };
        let right: Vec<_> = (0..=15).filter(is_right).collect();
        assert_eq!(right, [7]);
    }
}
