//! What a shader works out, slowly enough to watch.

use figures::*;

figures::chapter![each_pixel, soft_edge, two_lights];

const AREA: Vec2 = vec2(640.0, 400.0);

/// GLSL's own.
fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn lit(light: f32) -> Pen {
    let level = light.clamp(0.0, 1.0);
    let between = |night: f32, day: f32| (night + (day - night) * level) as u8;
    Pen::own([between(13.0, 255.0), between(13.0, 226.0), between(46.0, 150.0)])
}

/// By making the pixels large, the reader finds out that nobody draws the circle:
/// each pixel asks one question, about itself.
fn each_pixel(figure: &mut Figure) {
    figure.shows(0.0, 0.0, AREA.x, AREA.y);
    let lantern =
        figure.handle(say("The lantern", "El farol"), vec2(310.0, 165.0));
    let sides = [80, 40, 20, 8];
    let size = figure.choice(
        say("A pixel's side", "Lado del píxel"),
        &numerals(&sides),
        0,
    );
    let side = sides[size] as f32;
    let count = (AREA / side).ceil().as_ivec2();
    let cells = Cells { columns: count.x, rows: count.y, side };
    let far = |cell| cells.center(cell).distance(lantern) / 170.0;
    let mut bright = Vec::new();
    for cell in cells.all().filter(|&cell| far(cell) < 1.0) {
        let corner = cell.as_vec2() * side;
        bright.push(Rect::new(corner.x, corner.y, side, side));
    }
    figure.rect(figure.window(), lit(0.0));
    figure.rects(&bright, lit(1.0));
    figure.circle(lantern, 170.0, RED.dashed());
    for cell in cells.all().filter(|_| size == 0) {
        let place = cells.center(cell);
        figure.between(place - side / 2.0, place + side / 2.0, GREY.thin());
        let plate = Rect::new(place.x - 26.0, place.y - 12.0, 52.0, 24.0);
        figure.rect(plate, PAPER.solid());
        figure.text(place, figure.number(far(cell), 2), INK.small());
    }
    figure.circle(lantern, 8.0, RED.solid());
    let all = count.x * count.y;
    let bright = bright.len();
    figure.says(say!(
        "{all} pixels each work out how many [red:reaches] they are from the lantern. The {bright} that get less than 1 stay lit.",
        "{all} píxeles calculan, cada uno, a cuántos [red:alcances] están del farol. Los {bright} que obtienen menos de 1 quedan iluminados.",
    ));
}

const SLICES: u8 = 200;
const SHADES: u8 = 32;

/// A graph of the light along a line, over a strip that shows it.
fn draw_light(
    figure: &mut Figure,
    plot: &Plot,
    length: f32,
    light: impl Fn(f32) -> f32,
) {
    let strip = |from: f32, to: f32| {
        let [left, right] = [from, to].map(|it| plot.at(it * length, 0.0).x);
        Rect::new(left, 192.0, right - left, 40.0)
    };
    let shares = (0..SLICES).map(|it| f32::from(it) / f32::from(SLICES));
    let slices: Vec<_> = shares.map(|it| (it, light(it * length))).collect();
    let brighter_than = |level: f32| {
        let runs = slices.chunk_by(|a, b| (a.1 > level) == (b.1 > level));
        let bright = runs.filter(|run| run[0].1 > level);
        let width = |count: usize| count as f32 / f32::from(SLICES);
        let rects = bright.map(|it| strip(it[0].0, it[0].0 + width(it.len())));
        rects.collect::<Vec<_>>()
    };
    // Each shade lies on the last, like the contours of a map.
    figure.rect(strip(0.0, 1.0), lit(0.0));
    for shade in 1..=SHADES {
        let level = f32::from(shade) / f32::from(SHADES);
        let half_a_shade = 0.5 / f32::from(SHADES);
        figure.rects(&brighter_than(level - half_a_shade), lit(level));
    }
    figure.rects(&brighter_than(1.005), RED.solid());
    figure.path(&plot.curve(light), YELLOW.thick());
}

const GRAPH: Rect = Rect::new(50.0, 28.0, 415.0, 122.0);

/// By moving where the fading starts, the reader finds out that a spotlight and a
/// candle are one formula.
fn soft_edge(figure: &mut Figure) {
    let label = say("Fading starts at", "Empieza a apagarse en");
    let start = figure.slider(label, 0.4, 0.0..=0.95, 0.05);
    let light = |far| 1.0 - smoothstep(start, 1.0, far);
    let plot = Plot::new(GRAPH, 0.0..=1.2, 0.0..=1.0);
    figure.x_axis(&plot, "far".into(), &[0.0, 0.5, 1.0]);
    figure.y_axis(&plot, say("light", "luz"), &[0.0, 1.0]);
    figure.line(plot.at(start, 0.0), plot.at(start, 1.0), GREY.dashed());
    draw_light(figure, &plot, 1.2, light);
    let left = figure.number(100.0 * light(0.8), 0);
    figure.says(say!(
        "`1.0 - smoothstep({start:.2}, 1.0, far)`. At 0.8 of its reach, {left}% of [yellow:the light] is left.",
        "`1.0 - smoothstep({start:.2}, 1.0, far)`. A 0,8 de su alcance queda el {left} % de [yellow:la luz].",
    ));
}

/// By bringing two lights together, the reader finds out why it is the darks that
/// are multiplied.
fn two_lights(figure: &mut Figure) {
    let apart = figure.slider(
        say("Distance apart", "Separación"),
        200.0,
        0.0..=300.0,
        10.0,
    );
    let ways = [
        say("Add", "Sumar"),
        say("The brighter", "La más fuerte"),
        say("Multiply the darks", "Multiplicar la oscuridad"),
    ];
    let way = figure.choice(say("Rule", "Regla"), &ways, 0);
    let glow = |x: f32, side: f32| {
        1.0 - smoothstep(
            0.4,
            1.0,
            (x - 320.0 - side * apart / 2.0).abs() / 170.0,
        )
    };
    let light = |x| {
        let [first, second] = [glow(x, -1.0), glow(x, 1.0)];
        [
            first + second,
            first.max(second),
            1.0 - (1.0 - first) * (1.0 - second),
        ][way]
    };
    let plot = Plot::new(GRAPH, 0.0..=640.0, 0.0..=2.0);
    figure.x_axis(&plot, "x".into(), &[0.0, 320.0, 640.0]);
    figure.y_axis(&plot, say("light", "luz"), &[0.0, 1.0, 2.0]);
    for side in [-1.0, 1.0] {
        figure.path(&plot.curve(|x| glow(x, side)), GREY.dashed());
    }
    draw_light(figure, &plot, 640.0, light);
    let alone = figure.number(glow(320.0, 1.0), 2);
    let both = figure.number(light(320.0), 2);
    figure.says(say!(
        "Halfway between them, [grey:each] gives {alone}, and [yellow:together] they give {both}.",
        "A medio camino, [grey:cada una] da {alone}, y [yellow:juntas] dan {both}.",
    ));
    if light(320.0) > 1.005 {
        figure.says(say(
            "That is [red:more than full light], which no pixel can show.",
            "Eso es [red:más que plena luz], y ningún píxel puede mostrarlo.",
        ));
    } else if way == 1 {
        figure.says(say(
            "The second lamp [red:adds nothing].",
            "La segunda lámpara [red:no aporta nada].",
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_multiplied_darks_grow_brighter_without_passing_one() {
        let mut trial = Trial::of(two_lights);
        trial.says("more than full light");
        trial.sets("Rule", 1.0).says("adds nothing");
        trial
            .sets("Rule", 2.0)
            .says("each gives 0.77, and together they give 0.95");
    }

    /// The graphs are of the shader that the chapter shows.
    #[test]
    fn the_formula_is_the_game_s() {
        let shader = include_str!("../../../../chapters/garden/night.glsl");
        assert!(shader.contains("1.0 - smoothstep(0.4, 1.0, far)"));
    }
}
