//! Waves, envelopes and notes, and where a sound comes from.

#[allow(dead_code, reason = "only the rules are used")]
#[path = "../../../../chapters/garden"]
mod garden {
    pub mod event;
    pub mod sounds;
}

use figures::*;
use games_inside_out::shell::Sound;
use games_inside_out::shell::tone::{self, REST, note, pluck};
use garden::sounds::{self, CHASE, JINGLE, STROLL};
use std::cell::LazyCell;
use std::f32::consts::FRAC_PI_2;

figures::chapter![wave, envelope, octaves, compose, placing, layers];

const GRAPH: Rect = Rect::new(50.0, 28.0, 415.0, 128.0);

/// Plots a loudspeaker's place, from −1 to 1, over some milliseconds.
fn draw_wave(figure: &mut Figure, marks: &[f32], level: impl Fn(f32) -> f32) {
    let last = marks[marks.len() - 1];
    let plot = Plot::new(GRAPH, 0.0..=last, -1.1..=1.1);
    figure.x_axis(&plot, say("milliseconds", "milisegundos"), marks);
    figure.y_axis(&plot, say("level", "nivel"), &[-1.0, 0.0, 1.0]);
    let point = |step: u16| {
        let time = last * f32::from(step) / 600.0;
        plot.at(time, level(time / 1000.0))
    };
    figure.path(&(0..=600).map(point).collect::<Vec<_>>(), BLUE);
}

/// By changing a wave, the reader finds out that how often it repeats is the
/// note, and its shape is the instrument.
fn wave(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 204.0);
    let names = [
        say("Sine", "Senoidal"),
        say("Triangle", "Triangular"),
        say("Square", "Cuadrada"),
        say("Noise", "Ruido"),
    ];
    let shape = figure.choice(say("Wave", "Onda"), &names, 0);
    let hertz =
        figure.slider(say("Hertz", "Hercios"), 400.0, 100.0..=4000.0, 50.0);
    let wave = [tone::sine, tone::triangle, tone::square, tone::noise][shape];
    let volume = [0.3, 0.3, 0.1, 0.3][shape];
    figure.listen(0.8, |time| {
        [volume * wave(time * hertz) * pluck(time, 0.8).sqrt(); 2]
    });
    draw_wave(figure, &[0.0, 5.0, 10.0], |time| wave(time * hertz));
    if shape == 3 {
        return figure.says(say!(
            "It heads for a new level {hertz} times a second, and never repeats. So it has no note: at hundreds it rumbles, and at thousands it hisses.",
            "Busca un nivel nuevo {hertz} veces por segundo, y nunca se repite. Por eso no tiene nota: con cientos retumba, y con miles sisea.",
        ));
    }
    let turns = figure.number(hertz / 100.0, 1);
    figure.says(say!(
        "The graph shows a hundredth of a second. At {hertz} hertz, that is {turns} turns.",
        "La gráfica muestra una centésima de segundo. A {hertz} hercios, son {turns} vueltas.",
    ));
    let lines = ["libm::sinf", "1.0 - 4.0", "if turns"];
    figure.lights("tone.rs#waves", lines[shape], "");
}

/// By cutting a wave off, the reader hears the click that an envelope is for.
fn envelope(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 204.0);
    let label = say("Milliseconds", "Milisegundos");
    let seconds = figure.slider(label, 150.0, 25.0..=250.0, 25.0) / 1000.0;
    let is_plucked = figure.switch(say("Envelope", "Envolvente"), false);
    let level = |time: f32| {
        let time = time - 0.02;
        let is_on = f32::from((0.0..seconds).contains(&time));
        let loudness = if is_plucked { pluck(time, seconds) } else { is_on };
        tone::sine(time * 160.0 + 0.25) * loudness
    };
    figure.listen(0.3, |time| [0.4 * level(time); 2]);
    draw_wave(figure, &[0.0, 100.0, 200.0, 300.0], level);
    if is_plucked {
        figure.lights("tone.rs#pluck", "rise * left", "");
        return figure.says(say(
            "It grows out of silence and sinks back in. The same wave is now something struck.",
            "Nace del silencio y vuelve a hundirse en él. La misma onda es ahora algo que se golpea.",
        ));
    }
    for time in [0.02, 0.02 + seconds] {
        let x = GRAPH.x + GRAPH.w * time / 0.3;
        figure.line(
            vec2(x, GRAPH.center().y),
            vec2(x, GRAPH.y + 6.0),
            RED.thick(),
        );
    }
    figure.says(say(
        "The loudspeaker has to [red:jump] at both ends, and each jump is a click.",
        "El altavoz tiene que [red:saltar] en los dos extremos, y cada salto es un chasquido.",
    ));
}

/// By climbing in equal steps, the reader finds out that the ear multiplies.
fn octaves(figure: &mut Figure) {
    let label = say("Steps above C", "Pasos sobre el do");
    let steps = figure.slider(label, 4.0, -12.0..=24.0, 1.0);
    let hertz = note(steps as i8);
    figure.listen(0.8, |time| {
        [0.3 * tone::tune(time, 0.4, &[0, steps as i8], tone::triangle); 2]
    });
    let plot =
        Plot::new(Rect { h: 168.0, ..GRAPH }, -12.0..=24.0, 0.0..=1100.0);
    figure.x_axis(&plot, say("steps", "pasos"), &[-12.0, 0.0, 12.0, 24.0]);
    figure.y_axis(
        &plot,
        say("hertz", "hercios"),
        &[131.0, 262.0, 523.0, 1047.0],
    );
    figure.path(&plot.curve(|steps| note(0) * tone::ratio(steps)), GREY);
    figure.dot(plot.at(0.0, note(0)), GREY.thick());
    figure.dot(plot.at(steps, hertz), BLUE.thick());
    let times = figure.number(tone::ratio(steps), 2);
    let hertz = figure.number(hertz, 0);
    figure.lights("tone.rs#note", "libm::exp2f", times.clone());
    figure.says(say!(
        "[grey:C] is 262 hertz. The second note is [blue:{hertz} hertz], which is {times} times that.",
        "El [grey:do] tiene 262 hercios. La segunda nota tiene [blue:{hertz}]: los del do, multiplicados por {times}.",
    ));
    if steps != 0.0 && steps % 12.0 == 0.0 {
        figure.says(say(
            "It sounds like the same note.",
            "Suena a la misma nota.",
        ));
    }
}

/// By scribbling, the reader finds out that a scale of five notes has no wrong one.
fn compose(figure: &mut Figure) {
    let cells = Cells { columns: 12, rows: 6, side: 40.0 };
    let rest = [
        (0, 5),
        (1, 3),
        (2, 2),
        (4, 1),
        (5, 2),
        (6, 0),
        (8, 3),
        (9, 4),
        (10, 5),
    ];
    let painted = figure.paint(
        say("The tune", "La melodía"),
        cells,
        &rest.map(IVec2::from),
    );
    let is_safe =
        figure.switch(say("Five-note scale", "Escala de cinco notas"), true);
    let scale =
        if is_safe { [12, 9, 7, 4, 2, 0] } else { [11, 10, 6, 5, 1, 0] };
    let mut notes = [REST; 12];
    for cell in painted.iter().rev() {
        notes[cell.x as usize] = scale[cell.y as usize];
    }
    figure.listen(2.4, |time| {
        [0.3 * tone::tune(time, 0.2, &notes, tone::triangle); 2]
    });
    for cell in cells.all() {
        let corner = cell.as_vec2() * cells.side;
        figure.between(corner, corner + cells.side, FAINT.thin());
    }
    for &cell in &painted {
        let steps = scale[cell.y as usize];
        let pen = if notes[cell.x as usize] == steps { BLUE } else { GREY };
        let corner = cells.center(cell) - 17.0;
        figure.block(
            Rect::new(corner.x, corner.y, 34.0, 34.0),
            steps.to_string(),
            pen,
        );
    }
    let written =
        notes.map(|it| if it == REST { "REST".into() } else { it.to_string() });
    let written = written.join(", ");
    figure.says(say!(
        "Each column is a beat, and its [blue:highest note] is played: `[{written}]`.",
        "Cada columna es un pulso, y suena su [blue:nota más alta]: `[{written}]`.",
    ));
}

/// A sound's level at any time. It is worked out only if somebody listens.
fn level_of(sound: Sound) -> impl Fn(f32) -> f32 {
    let samples =
        LazyCell::new(move || sound.samples().expect("it is a formula"));
    move |time| {
        let moment = (time * samples.rate as f32) as usize;
        samples.pairs.get(moment).map_or(0.0, |pair| pair[0])
    }
}

/// By moving the coin round the gnome, the reader finds out what two ears can
/// tell, and that above and below sound alike.
fn placing(figure: &mut Figure) {
    figure.shows(-480.0, -200.0, 960.0, 400.0);
    let coin = figure.handle(say("The coin", "La moneda"), vec2(-260.0, -90.0));
    let Sound { volume, pan, .. } = sounds::placed(JINGLE, coin, Vec2::ZERO);
    // As a browser pans: part of one side is moved over to the other.
    let (moved, kept) = libm::sincosf(pan.abs() * FRAC_PI_2);
    let ears =
        if pan < 0.0 { [1.0 + moved, kept] } else { [kept, 1.0 + moved] };
    let ears = ears.map(|share| share * volume);
    let level = level_of(JINGLE);
    figure.listen(1.2, |time| ears.map(|share| share * level(time % 0.4)));
    figure.circle(Vec2::ZERO, 200.0, GREY.thin().dashed());
    figure.text(
        vec2(150.0, 160.0),
        say("half as loud", "mitad de volumen"),
        GREY.small().left(),
    );
    figure.line(Vec2::ZERO, coin, GREY.dashed());
    figure.sprite([0, 0], vec2(0.0, 32.0), Vec2::splat(64.0));
    figure.sprite([0, 2], coin + Vec2::Y * 24.0, Vec2::splat(64.0));
    for (x, share) in [(-62.0, ears[0]), (42.0, ears[1])] {
        figure.between(
            vec2(x, 32.0),
            vec2(x + 20.0, 32.0 - 70.0 * share),
            BLUE.solid(),
        );
    }
    let volume = figure.number(volume, 2);
    let side = figure.number(pan, 2);
    figure.lights("sounds.rs#placed", "let volume", volume.clone());
    figure.lights("sounds.rs#placed", "let pan", side.clone());
    figure.says(say!(
        "Volume {volume}, pan {side}. The [blue:bars] are what each ear gets.",
        "Volumen {volume}, panorama {side}. Las [blue:barras] son lo que recibe cada oído.",
    ));
    if pan.abs() < 0.1 {
        figure.says(say(
            "Above or below? The ears cannot say.",
            "¿Arriba o abajo? Los oídos no lo saben.",
        ));
    }
}

/// By bringing the coin nearer, the reader finds out that the music changes with no
/// change of track: one layer is only turned up.
fn layers(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let label = say("Distance to the coin", "Distancia a la moneda");
    let tension =
        sounds::tension(figure.slider(label, 170.0, 20.0..=320.0, 10.0));
    let stroll = level_of(STROLL);
    let chase = level_of(CHASE);
    figure.listen(4.8, |time| {
        [1.5 * (stroll(time % 2.4) + tension * chase(time % 2.4)); 2]
    });
    let rows = [
        ("STROLL", 45.0, 8_u8, 1.0, GREEN),
        ("CHASE", 125.0, 16, tension, RED),
    ];
    for (name, y, beats, volume, pen) in rows {
        figure.text(vec2(10.0, y), name, pen.left());
        figure.line(vec2(84.0, y), vec2(468.0, y), FAINT);
        let width = 384.0 / f32::from(beats);
        for beat in (0..beats).filter(|&it| beats == 16 || it % 4 != 1) {
            let start = vec2(84.0 + width * f32::from(beat), y);
            let loud = Vec2::Y * 30.0 * volume;
            figure.polygon(
                &[start - loud, start + Vec2::X * width, start + loud],
                pen.solid(),
            );
        }
    }
    let tension = figure.number(tension, 2);
    figure.lights("sounds.rs#music", ".clamp(", tension.clone());
    figure.says(say!(
        "Each wedge is a note, dying away. [green:The stroll] is as loud as ever, and [red:the chase] is at {tension}. Even at 0 it is playing, so it never loses the beat.",
        "Cada cuña es una nota que se apaga. [green:El paseo] suena igual que siempre, y [red:la persecución], a {tension}. Incluso a 0 sigue sonando, así que nunca pierde el pulso.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_an_envelope_the_level_jumps() {
        let widest_jump = |sound: Vec<i16>| {
            sound.windows(2).map(|it| it[0].abs_diff(it[1])).max().unwrap()
        };
        let mut trial = Trial::of(envelope);
        assert!(widest_jump(trial.listens()) > 10_000);
        assert!(widest_jump(trial.sets("Envelope", 1.0).listens()) < 500);
    }

    #[test]
    fn twelve_steps_double_the_hertz() {
        Trial::of(octaves)
            .sets("Steps above C", 12.0)
            .says("523 hertz, which is 2.00 times");
    }

    #[test]
    fn off_the_scale_the_tune_has_notes_one_step_apart() {
        Trial::of(compose)
            .sets("Five-note scale", 0.0)
            .says("[0, 5, 6, REST, 10, 6, 11, REST, 5, 1, 0, REST]");
    }

    #[test]
    fn a_coin_on_the_left_is_louder_on_the_left_and_above_is_like_below() {
        let mut trial = Trial::of(placing);
        let sound = trial.listens();
        let loudest = |side| sound.iter().skip(side).step_by(2).max().unwrap();
        assert!(*loudest(0) > 2 * loudest(1));
        let above = trial.drags("The coin", vec2(0.0, -100.0)).listens();
        assert_eq!(above, trial.drags("The coin", vec2(0.0, 100.0)).listens());
    }
}
