//! From one ray to the visibility polygon, with each broken stage on the way.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/stealth_14_visibility.rs"]
mod program;

use figures::*;
use games_inside_out::stealth::angle::{bearing, difference, heading};
use games_inside_out::stealth::body::push_out;
use games_inside_out::stealth::heist::visibility::{NUDGE, RIM_SLICE};
use games_inside_out::stealth::heist::visibility::{landmarks, outline};
use games_inside_out::stealth::ray::Ray;
use games_inside_out::stealth::{Area, Level, Pose, Tuning, area, cone};
use program::lit_floor;
use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

figures::chapter![
    one_ray,
    fan,
    at_the_corners,
    twins,
    in_order,
    sweep,
    crossing,
    rim,
    bill,
    shadow_edge,
];

const EYE: Phrase = say("The eye", "El ojo");
/// Farther than anything in the picture.
const FAR: f32 = 600.0;
const FLOOR: Area = area(8, 8, 464, 184);
const SIDES: [Area; 4] = [
    area(0, 0, 480, 8),
    area(0, 192, 480, 8),
    area(0, 0, 8, 200),
    area(472, 0, 8, 200),
];
const CRATES: [Area; 3] =
    [area(90, 45, 44, 44), area(300, 115, 50, 40), area(350, 56, 8, 8)];
const HOME: Vec2 = vec2(215.0, 105.0);

/// The room that most of the figures share.
fn scene(figure: &mut Figure) -> Level {
    figure.shows(0.0, 0.0, 480.0, 200.0);
    room(&SIDES, &CRATES)
}

fn eye_in(figure: &mut Figure, level: &Level, rest: Vec2) -> Vec2 {
    figure.handle_on(EYE, rest, |point| {
        // A point that is deep inside a crate has no side to be pushed to.
        let mut point = point;
        while level.is_solid(point) && point.x < 460.0 {
            point.x += 1.0;
        }
        push_out(point, 5.0, level)
    })
}

fn corners(&Area { min, max }: &Area) -> [Vec2; 4] {
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

/// The corners that a person would point to: the floor's, and the crates'.
fn plain_corners() -> Vec<Vec2> {
    [FLOOR].iter().chain(&CRATES).flat_map(corners).collect()
}

fn end_of(eye: Vec2, angle: f32, range: f32, level: &Level) -> Vec2 {
    let ray = Ray { origin: eye, direction: heading(angle) };
    eye + ray.direction * ray.cast(level, range)
}

fn all_round(eye: Vec2, level: &Level) -> Vec<Vec2> {
    outline(Pose { pos: eye, facing: 0.0 }, FAR, TAU, level)
}

/// The floor within some ends, once the last is joined to the first.
fn floor_within(eye: Vec2, ends: &[Vec2]) -> f32 {
    lit_floor(eye, &[ends, &ends[..1]].concat())
}

fn rays(figure: &mut Figure, eye: Vec2, ends: &[Vec2]) {
    for &end in ends {
        figure.line(eye, end, YELLOW.thin());
    }
}

/// Draws the level and the eye, over the light.
fn finish(figure: &mut Figure, level: &Level, eye: Vec2) {
    figure.level(level);
    figure.dot(eye, INK.thick());
}

/// A ray's end slides along a side, and jumps only at a corner.
fn one_ray(figure: &mut Figure) {
    let level = scene(figure);
    let label = say("Swept (°)", "Barrido (°)");
    let swept = figure.slider(label, 50.0, 0.0..=360.0, 1.0);
    let first = -35_f32.to_radians();
    let ends: Vec<_> = (0..=4 * swept as u32)
        .map(|quarter| first + (quarter as f32 / 4.0).to_radians())
        .map(|angle| end_of(HOME, angle, FAR, &level))
        .collect();

    figure.level(&level);
    let is_slide = |a: &Vec2, b: &Vec2| a.distance(*b) < 20.0;
    let slides: Vec<_> = ends.chunk_by(is_slide).collect();
    for slide in &slides {
        figure.path(slide, BLUE.wide(4.0));
    }
    for pair in slides.windows(2) {
        figure.line(pair[0][pair[0].len() - 1], pair[1][0], PINK.dashed());
    }
    let end = ends[ends.len() - 1];
    figure.line(HOME, end, INK);
    figure.dot(end, INK);
    figure.dot(HOME, INK.thick());

    figure.says(match slides.len() - 1 {
        0 => say(
            "So far the ray's end has only [blue:slid] along walls.",
            "Hasta ahora, el extremo del rayo solo [blue:ha resbalado] por las paredes.",
        ),
        jumps => say!(
            "The ray's end [blue:slides] along walls, and [pink:jumps] only at corners. Jumps so far: {jumps}.",
            "El extremo del rayo [blue:resbala] por las paredes y solo [pink:salta] en las esquinas. Saltos hasta ahora: {jumps}.",
        ),
    });
}

/// The shape between one join of a fan and the true outline, if they differ.
fn error_of(
    eye: Vec2,
    from: Vec2,
    to: Vec2,
    truth: &[Vec2],
) -> Option<Vec<Vec2>> {
    let turn =
        |point| (bearing(eye, point) - bearing(eye, from)).rem_euclid(TAU);
    let mut between = truth.to_vec();
    between.retain(|&point| turn(point) < turn(to));
    let along = (to - from).normalize_or_zero();
    let is_off = |point: &Vec2| along.perp_dot(*point - from).abs() > 0.1;
    if !between.iter().any(is_off) {
        return None;
    }
    between.sort_by(|a, b| turn(*a).total_cmp(&turn(*b)));
    Some([&[from], &between[..], &[to]].concat())
}

/// However many even rays there are, a corner falls between two of them.
fn fan(figure: &mut Figure) {
    let level = scene(figure);
    let eye = eye_in(figure, &level, HOME);
    let slices = figure.slider(say("Rays", "Rayos"), 30.0, 10.0..=200.0, 10.0);
    let cone_slices = slices as u32;
    let tuning = Tuning { field_of_view: TAU, cone_slices, ..Tuning::CLASSIC };
    let ends = cone::fan(Pose { pos: eye, facing: 0.0 }, FAR, &level, &tuning);

    figure.polygon(&ends, YELLOW.wash(0.25));
    rays(figure, eye, &ends);
    let truth = all_round(eye, &level);
    let mut count = 0;
    for join in ends.windows(2) {
        if let Some(error) = error_of(eye, join[0], join[1], &truth) {
            figure.polygon(&error, RED.wash(0.6));
            figure.line(join[0], join[1], RED);
            count += 1;
        }
    }
    finish(figure, &level, eye);

    figure.says(say!(
        "Of {slices} joins, {count} miss a corner. [red:The red patches] are lit when they should be dark, or dark when they should be lit.",
        "De {slices} segmentos, {count} se saltan una esquina. [red:Las zonas rojas] tienen luz donde debería haber sombra, o al revés.",
    ));
    let post = CRATES[2];
    if !ends.iter().any(|&end| post.nearest(end).distance(end) < 0.01) {
        figure.says(say(
            "No ray finds [brown:the thin post].",
            "Ningún rayo encuentra [brown:el poste].",
        ));
    }
}

/// One ray at each corner stops there, so the light never gets past.
fn at_the_corners(figure: &mut Figure) {
    let level = scene(figure);
    let eye = eye_in(figure, &level, HOME);
    let mut corners = plain_corners();
    corners.sort_by(|a, b| bearing(eye, *a).total_cmp(&bearing(eye, *b)));
    let end = |&corner: &Vec2| {
        end_of(eye, bearing(eye, corner), eye.distance(corner), &level)
    };
    let ends: Vec<_> = corners.iter().map(end).collect();
    let truth = all_round(eye, &level);

    figure.polygon(&truth, RED.wash(0.25));
    figure.polygon(&ends, PAPER.solid());
    figure.polygon(&ends, YELLOW.wash(0.25));
    rays(figure, eye, &ends);
    finish(figure, &level, eye);

    let share = floor_within(eye, &ends) / lit_floor(eye, &truth);
    let missing = figure.number(100.0 * (1.0 - share), 0);
    let count = ends.len();
    figure.says(say!(
        "With {count} rays, one for each corner, [red:{missing}% of the light] is missing. No ray marks where a shadow meets the far wall.",
        "Con {count} rayos, uno por esquina, falta [red:el {missing} % de la luz]. Ningún rayo marca dónde toca cada sombra la pared del fondo.",
    ));
}

/// Of two rays that are a hair apart, one stops and one goes on.
fn twins(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let solid = area(230, 62, 46, 46);
    let level = room(&[area(440, -400, 40, 1000)], &[solid]);
    let leftwards = |point: Vec2| point.min(vec2(170.0, 170.0));
    let eye = figure.handle_on(EYE, vec2(40.0, 85.0), leftwards);
    let label = say("A hair (radians)", "Un pelo (radianes)");
    let hair = figure.slider(label, 0.0303, NUDGE..=0.0603, 0.0005);
    let mut edges = corners(&solid).map(|corner| bearing(eye, corner));
    edges.sort_by(f32::total_cmp);
    let [top, .., bottom] = edges;
    let end = |angle| end_of(eye, angle, FAR, &level);

    let shadow =
        [top - hair, top + hair, bottom - hair, bottom + hair].map(end);
    figure.between(Vec2::ZERO, vec2(440.0, 170.0), YELLOW.wash(0.2));
    figure.polygon(&shadow, PAPER.solid());
    figure.polygon(&shadow, SHADE.wash(0.3));
    for (edge, outwards) in [(top, -hair), (bottom, hair)] {
        figure.line(eye, eye + heading(edge) * FAR, INK.thin().dashed());
        figure.line(eye, end(edge + outwards), TEAL);
        figure.line(eye, end(edge - outwards), PINK);
    }
    finish(figure, &level, eye);
    for (point, pen) in shadow.into_iter().zip([TEAL, PINK, PINK, TEAL]) {
        figure.dot(point, pen);
    }

    let error = figure.number(end(top - hair).distance(end(top - 1e-5)), 1);
    figure.says(say!(
        "At each edge [pink:one ray stops] and [teal:its twin goes on]. The top of the shadow is {error} pixels from the dashed line, where it belongs.",
        "En cada borde, [pink:un rayo se detiene] y [teal:su gemelo sigue]. El borde superior de la sombra queda a {error} píxeles de su sitio, la línea discontinua.",
    ));
}

/// The right points make the wrong shape until they are sorted by angle.
fn in_order(figure: &mut Figure) {
    let level = scene(figure);
    let eye = eye_in(figure, &level, HOME);
    let is_sorted =
        figure.switch(say("Sort by angle", "Ordenar por ángulo"), false);
    let angles = plain_corners().into_iter().map(|corner| bearing(eye, corner));
    let mut angles: Vec<_> =
        angles.flat_map(|it| [it - NUDGE, it + NUDGE]).collect();
    if is_sorted {
        angles.sort_by(f32::total_cmp);
    }
    let ends: Vec<_> =
        angles.iter().map(|&it| end_of(eye, it, FAR, &level)).collect();

    figure.polygon(&ends, YELLOW.tinted());
    finish(figure, &level, eye);
    for &end in &ends {
        figure.dot(end, YELLOW);
    }

    let count = ends.len();
    figure.says(if is_sorted {
        say!(
            "The same [yellow:{count} ends], joined as a clock's hand would meet them, are exactly what the eye sees.",
            "Los mismos [yellow:{count} extremos], unidos como los encontraría la aguja de un reloj, son justo lo que ve el ojo.",
        )
    } else {
        say!(
            "All [yellow:{count} ends] are right, but they are joined in the order of the level's list.",
            "Los [yellow:{count} extremos] están bien, pero se unen en el orden de la lista del nivel.",
        )
    });
}

const SWEEP_RANGE: f32 = 190.0;
const SWEEP_WIDTH: f32 = TAU / 4.0;

/// Whether two rays go the same way, and yet end far apart.
fn is_leap(eye: Vec2, one: Vec2, other: Vec2) -> bool {
    let turn = difference(bearing(eye, one), bearing(eye, other));
    turn.abs() < 3.0 * NUDGE && one.distance(other) > 5.0
}

/// The first ray that ends far from its twin, in the view at rest.
fn first_leap(level: &Level) -> usize {
    let eye = Pose { pos: HOME, facing: PI };
    let ends = outline(eye, SWEEP_RANGE, SWEEP_WIDTH, level);
    let leap = ends.windows(2).position(|it| is_leap(HOME, it[0], it[1]));
    leap.expect("a crate is in view") + 1
}

/// A bearing jumps from 180° to −180° in the middle of a view, but the turn from
/// the view's first edge only grows, so that is the thing to sort.
fn sweep(figure: &mut Figure) {
    let level = scene(figure);
    let pos = eye_in(figure, &level, HOME);
    let label = say("Facing (°)", "Orientación (°)");
    let facing = figure.slider(label, 180.0, -180.0..=180.0, 5.0).to_radians();
    let ends = outline(Pose { pos, facing }, SWEEP_RANGE, SWEEP_WIDTH, &level);
    let label = say("Ray", "Rayo");
    let index = figure.steps(label, first_leap(&level), ends.len() - 1);
    let end = ends[index];
    let first = facing - SWEEP_WIDTH / 2.0;
    let angle = bearing(pos, end);
    // Rounding may put the first ray just before the edge.
    let turn = ((angle - first + NUDGE).rem_euclid(TAU) - NUDGE).max(0.0);
    let is_aimed_at = |point: &Vec2| {
        difference(angle, bearing(pos, *point)).abs() < 1.5 * NUDGE
    };
    let target =
        landmarks(pos, SWEEP_RANGE, &level).into_iter().find(is_aimed_at);

    figure.polygon(&[&[pos], &ends[..]].concat(), GREY.thin().dashed());
    for pair in ends[..=index].windows(2) {
        figure.polygon(&[pos, pair[0], pair[1]], YELLOW.thin().tinted());
    }
    finish(figure, &level, pos);
    figure.line(pos, ends[0], TEAL.wide(2.0));
    figure.arc(pos, 40.0, first, turn, TEAL.thick());
    figure.line(pos, pos + vec2(44.0, 0.0), BLUE.dashed());
    figure.text(pos + vec2(48.0, 0.0), "0°", BLUE.small().left());
    figure.arc(pos, 26.0, 0.0, angle, BLUE.thick());
    figure.line(pos, end, INK.wide(2.0));
    figure.circle(end, 6.0, INK);

    let [raw, turn, angle] =
        [angle - first, turn, angle].map(|it| figure.degrees(it));
    figure.says(say!(
        "This ray's [blue:bearing is {angle}], which is [teal:{turn} from the first edge].",
        "El ángulo de este rayo es [blue:{angle}]: está [teal:a {turn} del primer borde].",
    ));
    let far = figure.number(pos.distance(end), 0);
    figure.lights("#outline", "ray.cast", far.clone());
    let Some(target) = target else {
        figure.lights("#outline", "(0..=slices", turn);
        return figure.says(say(
            "It is one of the evenly spaced rays.",
            "Es uno de los equiespaciados.",
        ));
    };
    figure.dot(target, PINK);
    figure.lights("#outline", "let turn =", raw);
    figure.lights("#outline", "let sides", turn);
    let before = ends[index.saturating_sub(1)];
    figure.says(if is_leap(pos, before, end) {
        let twin = figure.number(pos.distance(before), 0);
        say!(
            "It goes {far} pixels, and its twin went {twin}: [pink:this corner] casts a shadow.",
            "Recorre {far} píxeles, y su gemelo, {twin}: [pink:esta esquina] da sombra.",
        )
    } else {
        say("It is one of the pair that aim at [pink:this point].", "Es uno de los dos que apuntan a [pink:este punto].")
    });
}

/// What `outline` would give, if it knew only the corners that were drawn.
fn by_drawn_corners(
    eye: Pose,
    range: f32,
    width: f32,
    level: &Level,
) -> Vec<Vec2> {
    let slices = (width / RIM_SLICE).ceil();
    let even =
        (0..=slices as u32).map(|slice| width * (slice as f32 / slices - 0.5));
    let drawn = level
        .solids()
        .flat_map(corners)
        .filter(|it| it.distance(eye.pos) <= range);
    let aimed = drawn.map(|corner| bearing(eye.pos, corner));
    let mut angles: Vec<_> =
        aimed.flat_map(|it| [it - NUDGE, it + NUDGE]).collect();
    angles.retain(|angle| angle.abs() < width / 2.0);
    angles.extend(even);
    angles.sort_by(f32::total_cmp);
    angles.iter().map(|&angle| end_of(eye.pos, angle, range, level)).collect()
}

/// Draws a view to the right with or without the extra landmarks, and gives the
/// floor that is left dark for want of them.
fn compare(
    figure: &mut Figure,
    pos: Vec2,
    range: f32,
    level: &Level,
    is_mended: bool,
) -> String {
    let eye = Pose { pos, facing: 0.0 };
    let width = 1.0;
    let truth = outline(eye, range, width, level);
    let naive = by_drawn_corners(eye, range, width, level);
    let ends = if is_mended { &truth } else { &naive };
    let shape = |ends: &[Vec2]| [&[pos], ends].concat();

    figure.polygon(&shape(&truth), RED.wash(0.8));
    figure.polygon(&shape(ends), PAPER.solid());
    figure.polygon(&shape(ends), YELLOW.wash(0.25));
    rays(figure, pos, ends);
    finish(figure, level, pos);
    let drawn: Vec<_> = level.solids().flat_map(corners).collect();
    for point in landmarks(pos, range, level) {
        if drawn.contains(&point) {
            figure.dot(point, INK);
        } else if is_mended {
            figure.dot(point, PINK.thick());
        }
    }
    figure.number(lit_floor(pos, &truth) - lit_floor(pos, &naive), 0)
}

const BY_LUCK: Phrase = say(
    "From just here no light is missing, by luck. Move the eye a little.",
    "Justo desde aquí no falta luz, por casualidad. Mueve un poco el ojo.",
);

/// Where two walls cross there is a corner that belongs to neither.
fn crossing(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let level = room(&[area(150, 28, 320, 16), area(370, 4, 16, 180)], &[]);
    let below = |point: Vec2| point.clamp(vec2(0.0, 70.0), vec2(140.0, 190.0));
    let eye = figure.handle_on(EYE, vec2(40.0, 143.0), below);
    let label = say("Aim at overlaps too", "Apuntar también a los cruces");
    let is_mended = figure.switch(label, false);
    let missing = compare(figure, eye, FAR, &level, is_mended);

    if is_mended {
        figure.lights("#landmarks", "points.extend(overlaps", "+ 4");
        figure.says(say(
            "The walls' overlap has [pink:four corners] of its own, and one of them is the nook.",
            "La parte que comparten las paredes tiene [pink:cuatro esquinas], y una de ellas es el rincón.",
        ));
    } else if missing == "0" {
        figure.says(BY_LUCK);
    } else {
        figure.says(say!(
            "Every drawn corner has its rays, and yet [red:{missing} square pixels] of the nook are dark.",
            "Cada esquina dibujada tiene sus rayos, y aun así [red:{missing} píxeles cuadrados] del rincón quedan a oscuras.",
        ));
    }
}

/// Where a wall runs out of range there is a corner that moves with the eye.
fn rim(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let level = room(&[area(-100, 10, 800, 16)], &[]);
    let range = 330.0;
    let below = |point: Vec2| point.clamp(vec2(0.0, 45.0), vec2(140.0, 170.0));
    let eye = figure.handle_on(EYE, vec2(60.0, 56.0), below);
    let label =
        say("Aim where the rim cuts", "Apuntar donde el arco corta la pared");
    let is_mended = figure.switch(label, false);
    figure.arc(eye, range, -0.6, 1.2, GREY.thin().dashed());
    let missing = compare(figure, eye, range, &level, is_mended);

    if is_mended {
        figure.lights("#landmarks", "rim_cuts", "");
        figure.says(say(
            "[pink:This corner] is on no list. Move the eye, and it slides along the wall.",
            "[pink:Esta esquina] no figura en ninguna lista. Mueve el ojo y resbalará por la pared.",
        ));
    } else if missing == "0" {
        figure.says(BY_LUCK);
    } else {
        figure.says(say!(
            "No corner of the wall is in range, and [red:{missing} square pixels] are dark where it meets the rim.",
            "La pared no tiene esquinas al alcance, y [red:{missing} píxeles cuadrados] quedan a oscuras donde se cruza con el arco.",
        ));
    }
}

const CLEARING: Vec2 = vec2(105.0, 105.0);

/// Pillars, in a spiral round the clearing.
fn forest(count: usize) -> Level {
    let pillar = |index: usize| {
        let index = index as f32;
        let center = CLEARING + heading(2.4 * index) * (32.0 + 1.8 * index);
        Area { min: center - 3.0, max: center + 3.0 }
    };
    room(&[], &(0..count).map(pillar).collect::<Vec<_>>())
}

fn seen_in(forest: &Level) -> Vec<Vec2> {
    outline(Pose { pos: CLEARING, facing: 0.0 }, 100.0, TAU, forest)
}

/// Clutter costs aimed rays twice over: more rays, and more to test each on.
fn bill(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 210.0);
    const MOST: usize = 32;
    const EVEN_RAYS: usize = 121;
    static RAYS: LazyLock<Vec<usize>> = LazyLock::new(|| {
        (0..=MOST).map(|it| seen_in(&forest(it)).len()).collect()
    });
    let count = figure.steps(say("Pillars", "Columnas"), 6, MOST);
    let level = forest(count);
    let ends = seen_in(&level);

    figure.polygon(&ends, YELLOW.wash(0.3));
    finish(figure, &level, CLEARING);
    let plot = Plot::new(
        Rect::new(265.0, 28.0, 200.0, 142.0),
        0.0..=MOST as f32,
        0.0..=10_000.0,
    );
    figure.y_axis(
        &plot,
        say("rays × rectangles", "rayos × rectángulos"),
        &[0.0, 5000.0, 10_000.0],
    );
    figure.x_axis(&plot, say("pillars", "columnas"), &[0.0, 16.0, 32.0]);
    let work = |rays: usize, count: usize| {
        plot.at(count as f32, (rays * count) as f32)
    };
    let aimed: Vec<_> =
        (0..=MOST).step_by(4).map(|it| work(RAYS[it], it)).collect();
    figure.path(&aimed, PINK.wide(2.0));
    figure.line(
        work(EVEN_RAYS, 0),
        work(EVEN_RAYS, MOST),
        TEAL.wide(2.0).dashed(),
    );
    figure.text(plot.at(25.0, 8000.0), say("aimed", "dirigidos"), PINK.right());
    figure.text(plot.at(32.0, 1700.0), say("fan", "abanico"), TEAL.right());
    figure.dot(work(EVEN_RAYS, count), TEAL.thick());
    figure.dot(work(ends.len(), count), PINK.thick());

    let rays = ends.len();
    let [aimed, even] = [rays, EVEN_RAYS].map(|rays| rays * count);
    figure.says(say!(
        "[pink:{rays} aimed rays] make {aimed} tests against a rectangle. [teal:A fan of {EVEN_RAYS}] makes {even}.",
        "[pink:{rays} rayos dirigidos] hacen {aimed} pruebas contra un rectángulo. [teal:Un abanico de {EVEN_RAYS}] hace {even}.",
    ));
}

/// A prediction: a shadow's edge comes from the outermost corner, which need not
/// be the nearest.
fn shadow_edge(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let solid = area(150, 90, 110, 40);
    let wall = area(400, 0, 16, 200);
    let level = room(&[wall], &[solid]);
    let eye = vec2(30.0, 150.0);
    let on_the_wall = |point: Vec2| vec2(wall.min.x, point.y);
    let label = say("Your answer", "Tu respuesta");
    let mark = figure.handle_on(label, vec2(0.0, 20.0), on_the_wall);
    let is_answered = figure.is_answered();

    let ends = outline(Pose { pos: eye, facing: -0.1 }, FAR, 0.44, &level);
    let on_the_far_wall = ends.iter().filter(|end| end.x > wall.min.x - 0.1);
    let edge = *on_the_far_wall
        .min_by(|a, b| a.y.total_cmp(&b.y))
        .expect("some get past");
    if is_answered {
        figure.polygon(&[&[eye], &ends[..]].concat(), YELLOW.wash(0.25));
        figure.line(eye, edge, GREEN.wide(2.0));
    }
    finish(figure, &level, eye);
    figure.dot(mark, BLUE.thick());
    if !is_answered {
        return figure.says(say(
            "Put [blue:the mark] on the wall where the lower edge of the crate's shadow falls.",
            "Pon [blue:la marca] en el punto de la pared donde cae el borde inferior de la sombra de la caja.",
        ));
    }
    const TOLERANCE: f32 = 12.0;
    figure.marks(mark.distance(edge) < TOLERANCE);
    figure.says(if mark.distance(edge) < TOLERANCE {
        say(
            "Right. [green:The ray that just gets past] is aimed at the crate's far corner.",
            "Correcto. [green:El rayo que pasa por un pelo] apunta a la esquina lejana de la caja.",
        )
    } else if mark.y < edge.y {
        say(
            "No, a ray to there hits the crate. The eye sees its underside, so [green:the edge] comes from the far corner.",
            "No: un rayo hacia ahí choca con la caja. El ojo ve su cara inferior, así que [green:el borde] sale de la esquina lejana.",
        )
    } else {
        say(
            "No, that is well lit. [green:The edge] is the line from the eye through the crate's far corner.",
            "No: ahí da la luz de lleno. [green:El borde] es la recta que sale del ojo y roza la esquina lejana de la caja.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_jumps_twice_for_each_crate() {
        let mut trial = Trial::of(one_ray);
        trial.sets("Swept (°)", 5.0).says("only slid");
        trial.sets("Swept (°)", 360.0).says("so far: 6");
    }

    #[test]
    fn more_rays_find_the_post_but_some_joins_stay_wrong() {
        let mut trial = Trial::of(fan);
        trial.says("No ray finds").sets("Rays", 200.0);
        assert!(!trial.sentence().contains("No ray"));
        assert!(!trial.sentence().contains(", 0 miss"));
    }

    #[test]
    fn single_rays_lose_light() {
        assert!(
            !Trial::of(at_the_corners).says("%").sentence().contains(" 0%")
        );
    }

    #[test]
    fn the_real_hair_is_too_fine_to_see() {
        Trial::of(twins).sets("A hair (radians)", NUDGE).says("is 0.1 pixels");
    }

    #[test]
    fn sorted_pairs_light_what_the_real_outline_does() {
        let level = room(&SIDES, &CRATES);
        let angles = plain_corners().into_iter().map(|it| bearing(HOME, it));
        let mut angles: Vec<_> =
            angles.flat_map(|it| [it - NUDGE, it + NUDGE]).collect();
        angles.sort_by(f32::total_cmp);
        let ends: Vec<_> =
            angles.iter().map(|&it| end_of(HOME, it, FAR, &level)).collect();
        let truth = lit_floor(HOME, &all_round(HOME, &level));
        assert!((floor_within(HOME, &ends) / truth - 1.0).abs() < 1e-3);
    }

    #[test]
    fn twins_in_one_direction_go_very_different_distances() {
        let mut trial = Trial::of(sweep);
        trial.says("its twin went 190").lights("let sides");
    }

    #[test]
    fn the_bearing_wraps_and_the_turn_does_not() {
        let mut trial = Trial::of(sweep);
        trial.sets("Ray", 0.0).says("is 135°, which is 0°");
        trial.sets("Ray", END as f32).says("is −135°, which is 90°");
    }

    #[test]
    fn both_undrawn_corners_cost_light() {
        for figure in [crossing, rim] {
            let sentence = Trial::of(figure).sentence();
            let dark =
                sentence.split(' ').find_map(|it| it.parse::<u32>().ok());
            assert!(dark > Some(200), "{sentence}");
        }
    }

    #[test]
    fn no_place_for_the_eye_is_said_to_lose_nothing() {
        for figure in [crossing, rim] {
            let mut trial = Trial::of(figure);
            for y in 0..=190 {
                trial.drags("The eye", vec2(140.0, y as f32));
                assert!(!trial.sentence().contains(" 0 square"));
            }
        }
    }

    #[test]
    fn aimed_rays_are_cheaper_only_among_few_pillars() {
        let mut trial = Trial::of(bill);
        trial
            .says("98 aimed rays")
            .sets("Pillars", 32.0)
            .says("306 aimed rays");
    }

    #[test]
    fn the_edge_comes_from_the_far_corner() {
        let mut trial = Trial::of(shadow_edge);
        assert!(trial.drags("Your answer", vec2(400.0, 118.0)).is_right());
        assert!(!trial.drags("Your answer", vec2(400.0, 88.0)).is_right());
    }
}
