//! Ways to paint a guard's view, each held against the real rule of sight.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/stealth_07_cone.rs"]
mod program;

use figures::*;
use games_inside_out::stealth::angle::{bearing, heading};
use games_inside_out::stealth::cone::fan;
use games_inside_out::stealth::sight::{Verdict, look, off_center, range_to};
use games_inside_out::stealth::{Area, Level, Pose, Tuning, area};
use std::f32::consts::PI;

figures::chapter![
    angle_to_arrow,
    pie,
    ray_by_ray,
    two_lies,
    coats,
    enough_slices,
    where_he_sees,
];

const TUNING: Tuning = Tuning::CLASSIC;
const RANGE: f32 = TUNING.view_range;
const YOU: Phrase = say("You", "Tú");
const PAINT: Pen = YELLOW.wash(0.3);

fn facing_right(x: f32, y: f32) -> Pose {
    Pose { pos: vec2(x, y), facing: 0.0 }
}

fn sliced(cone_slices: u32) -> Tuning {
    Tuning { cone_slices, ..TUNING }
}

/// A level with one crate, to drag about in front of a guard.
fn crate_ahead(figure: &mut Figure, eye: Pose, offset: Vec2) -> Level {
    let nearest = eye.pos + vec2(32.0, -80.0);
    let farthest = eye.pos + vec2(RANGE + 20.0, 80.0);
    let ahead = |point: Vec2| point.clamp(nearest, farthest);
    let label = say("The crate", "La caja");
    let center = figure.handle_on(label, eye.pos + offset, ahead);
    room(&[], &[Area { min: center - 15.0, max: center + 15.0 }])
}

fn draw_fan(figure: &mut Figure, eye: Pose, ends: &[Vec2]) {
    figure.polygon(&[&[eye.pos], ends].concat(), PAINT);
}

/// A place on the floor, and what the rule of sight says about it.
struct Spot {
    at: Vec2,
    /// From 0 at one edge of the view to 1 at the other.
    across: f32,
    is_seen: bool,
}

impl Spot {
    fn new(at: Vec2, eye: Pose, level: &Level) -> Self {
        let width = TUNING.field_of_view;
        let verdict = look(eye, at, range_to(at, level, &TUNING), width, level);
        let across = off_center(eye, at) / width + 0.5;
        Self { at, across, is_seen: verdict == Verdict::Seen }
    }

    fn is_in_view(&self) -> bool {
        (0.0..1.0).contains(&self.across)
    }

    /// Whether it is on the near side of the far edge of its slice.
    fn is_under(&self, ends: &[Vec2]) -> bool {
        if !self.is_in_view() {
            return false;
        }
        let slice = (self.across * (ends.len() - 1) as f32) as usize;
        let edge = ends[slice + 1] - ends[slice];
        edge.perp_dot(self.at - ends[slice]) >= 0.0
    }
}

/// Evenly spaced spots, over the floor in front of a guard who faces right.
fn floor(eye: Pose, level: &Level, side: f32) -> Vec<Spot> {
    let columns = (RANGE / side) as i32;
    let rows = columns + 4;
    let cells = Cells { columns, rows, side };
    let corner = eye.pos - vec2(0.0, rows as f32 * side / 2.0);
    cells
        .all()
        .map(|cell| corner + cells.center(cell))
        .filter(|at| eye.pos.distance(*at) < RANGE && !level.is_solid(*at))
        .map(|at| Spot::new(at, eye, level))
        .filter(Spot::is_in_view)
        .collect()
}

fn lies<'a>(
    floor: &'a [Spot],
    ends: &'a [Vec2],
) -> impl Iterator<Item = &'a Spot> {
    floor.iter().filter(|spot| spot.is_under(ends) != spot.is_seen)
}

fn percent_wrong(floor: &[Spot], ends: &[Vec2]) -> f32 {
    100.0 * lies(floor, ends).count() as f32 / floor.len() as f32
}

/// Hatches paint that should be floor, and dots floor that should be paint.
fn draw_lies(figure: &mut Figure, floor: &[Spot], ends: &[Vec2]) {
    let stroke = vec2(2.0, -2.0);
    for spot in lies(floor, ends) {
        if spot.is_seen {
            figure.circle(spot.at, 1.6, RED.solid());
        } else {
            figure.line(spot.at - stroke, spot.at + stroke, TEAL);
        }
    }
}

fn judgement(is_painted: bool, is_seen: bool) -> Phrase {
    match (is_painted, is_seen) {
        (true, true) => {
            say("[yellow:painted] and seen", "[yellow:pintado] y a la vista")
        }
        (false, false) => say("unpainted and hidden", "sin pintar y oculto"),
        (true, false) => {
            say("[teal:painted, but hidden]", "[teal:pintado, pero oculto]")
        }
        (false, true) => say(
            "[red:unpainted, but seen]",
            "[red:sin pintar, pero a la vista]",
        ),
    }
}

/// The cosine and the sine are the two legs of an arrow whose length is 1.
fn angle_to_arrow(figure: &mut Figure) {
    const RADIUS: f32 = 70.0;
    figure.shows(0.0, 0.0, 480.0, 164.0);
    let center = vec2(170.0, 82.0);
    let on_the_rim = |point| center + heading(bearing(center, point)) * RADIUS;
    let label = say("The angle", "El ángulo");
    let tip = figure.handle_on(label, center + vec2(4.0, 3.0), on_the_rim);
    let angle = bearing(center, tip).to_degrees().round().to_radians();
    let arrow = heading(angle);
    let corner = center + vec2(arrow.x, 0.0) * RADIUS;

    figure.circle(center, RADIUS, FAINT);
    figure.line(center, center + vec2(RADIUS, 0.0), GREY.thin());
    figure.wedge(center, 22.0, 0.0, angle, GREY.tinted().thin());
    figure.line(center, corner, PINK.thick());
    figure.line(corner, tip, TEAL.thick());
    figure.arrow(center, tip, INK.wide(2.0));
    let degrees = figure.degrees(angle);
    let x = figure.number(arrow.x, 2);
    let y = figure.number(arrow.y, 2);
    let length = figure.number(arrow.length(), 2);
    let rows = [
        (say!("cos {degrees} = {x}"), PINK),
        (say!("sin {degrees} = {y}", "sen {degrees} = {y}"), TEAL),
        (say!("length = {length}", "longitud = {length}"), INK),
    ];
    for (index, (words, pen)) in rows.into_iter().enumerate() {
        figure.text(vec2(290.0, 56.0 + 26.0 * index as f32), words, pen.left());
    }

    figure.lights("#heading", "libm::cosf", say!("({x}, {y})", "({x}; {y})"));
    figure.says(say!(
        "A step of 1 at {degrees} goes [pink:{x} to the right] and [teal:{y} down].",
        "Un paso de 1 a {degrees} avanza [pink:{x} hacia la derecha] y [teal:{y} hacia abajo].",
    ));
}

/// The better the cover, the more of a slice of pie is a lie.
fn pie(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 400.0, 180.0);
    let eye = facing_right(115.0, 90.0);
    let level = crate_ahead(figure, eye, vec2(70.0, 12.0));
    let you = figure.handle(YOU, vec2(238.0, 110.0));
    let ends = program::pie(eye, &TUNING);
    let floor = floor(eye, &level, 6.0);

    draw_fan(figure, eye, &ends);
    draw_lies(figure, &floor, &ends);
    figure.level(&level);
    figure.guard(eye);
    figure.player(you);

    let wrong = figure.number(percent_wrong(&floor, &ends), 0);
    let spot = Spot::new(you, eye, &level);
    let yours = figure.words(judgement(spot.is_under(&ends), spot.is_seen));
    figure.says(say!(
        "[teal:{wrong}% of the pie] is hidden from him. The floor under [blue:you] is {yours}.",
        "[teal:El {wrong} % del pastel] queda fuera de su vista. El suelo que [blue:pisas] está {yours}.",
    ));
}

/// No ray knows of the others, and the silhouette appears all the same.
fn ray_by_ray(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 432.0, 180.0);
    let eye = facing_right(130.0, 90.0);
    let level = crate_ahead(figure, eye, vec2(85.0, 7.0));
    let ends = fan(eye, RANGE, &level, &sliced(8));
    let index = figure.steps(say("Ray", "Rayo"), 5, ends.len() - 1);
    let latest = ends[index];

    draw_fan(figure, eye, &ends[..=index]);
    figure.level(&level);
    for (number, full) in program::pie(eye, &sliced(8)).iter().enumerate() {
        let beyond = eye.pos + (*full - eye.pos) * 1.07;
        figure.text(beyond, number.to_string(), GREY.small());
        figure.line(eye.pos, *full, FAINT.thin().dashed());
    }
    for &end in &ends[..index] {
        figure.line(eye.pos, end, YELLOW.thin());
        figure.dot(end, YELLOW.thin());
    }
    figure.line(eye.pos, latest, INK.wide(2.0));
    figure.dot(latest, INK);
    figure.guard(eye);

    let angle = figure.degrees(bearing(eye.pos, latest));
    let reach = eye.pos.distance(latest);
    let far = figure.number(reach, 0);
    figure.lights("cone.rs#fan", "let direction", angle);
    figure.lights("cone.rs#fan", "ray.cast", far.clone());
    figure.says(if reach < RANGE - 0.01 {
        say!(
            "Ray {index} stops at [brown:the crate], after {far}.",
            "El rayo {index} se detiene en [brown:la caja], a los {far}.",
        )
    } else {
        say!(
            "Ray {index} meets nothing, and goes the whole {far}.",
            "El rayo {index} no encuentra nada y recorre los {far}.",
        )
    });
    let rays = index + 1;
    figure.says(say!(
        "Rays so far: {rays}. [yellow:Slices]: {index}.",
        "Rayos hasta ahora: {rays}. [yellow:Sectores]: {index}.",
    ));
}

/// Ignoring a shadow cries wolf, and stopping at it hides a real danger.
fn two_lies(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 204.0);
    let on_the_left = |point: Vec2| point.min(vec2(228.0, 204.0));
    let you = figure.handle_on(YOU, vec2(118.0, 122.0), on_the_left);
    let mut panel = |left: i16, title: Phrase, stops_at_shadows: bool| {
        let shift = vec2(f32::from(left), 0.0);
        let eye = facing_right(shift.x + 40.0, 112.0);
        let shadows = vec![area(left + 72, 98, 66, 84)];
        let level = Level { shadows, ..room(&[], &[]) };
        let as_crates = room(&[], &level.shadows);
        let stoppers = if stops_at_shadows { &as_crates } else { &level };
        let ends = fan(eye, RANGE, stoppers, &sliced(80));

        figure.text(shift + vec2(120.0, 12.0), title, INK);
        figure.level(&level);
        draw_fan(figure, eye, &ends);
        draw_lies(figure, &floor(eye, &level, 7.0), &ends);
        figure.guard(eye);
        figure.player(you + shift);
        let spot = Spot::new(you + shift, eye, &level);
        figure.words(judgement(spot.is_under(&ends), spot.is_seen))
    };
    let over = panel(0, say("paint over it", "pintar encima"), false);
    let cut = panel(240, say("stop at it", "cortar al llegar"), true);
    figure.line(vec2(240.0, 6.0), vec2(240.0, 198.0), FAINT);
    figure.says(say!(
        "On the left, the floor under [blue:you] is {over}. On the right, it is {cut}.",
        "A la izquierda, el suelo que [blue:pisas] está {over}. A la derecha, {cut}.",
    ));
}

/// A coat of paint. A fan is of the guard at that index.
#[derive(Clone, Copy)]
enum Coat {
    Long(usize),
    Shadows,
    Short(usize),
}

/// The order of `draw_cones`, and a mistaken one.
const ORDERS: [&[Coat]; 2] = {
    use Coat::{Long, Shadows, Short};
    [
        &[Long(0), Long(1), Shadows, Short(0), Short(1)],
        &[Long(0), Shadows, Short(0), Long(1), Shadows, Short(1)],
    ]
};

/// Paint covers paint, so the order decides whether the picture is true.
fn coats(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 432.0, 180.0);
    let shadows = vec![area(108, 55, 80, 90), area(262, 30, 50, 66)];
    let level = Level { shadows, ..room(&[], &[]) };
    let eyes =
        [facing_right(90.0, 90.0), Pose { pos: vec2(335.0, 90.0), facing: PI }];
    let you = figure.handle(YOU, vec2(123.0, 102.0));
    let names = [
        say("layer by layer", "capa por capa"),
        say("guard by guard", "guardia por guardia"),
    ];
    let chosen = figure.choice(say("Order", "Orden"), &names, 0);
    let order = ORDERS[chosen];
    let count = figure.steps(say("Coats", "Capas"), END, order.len());

    let spots = eyes.map(|eye| Spot::new(you, eye, &level));
    let mut is_painted = false;
    for &coat in &order[..count] {
        let (guard, range) = match coat {
            Coat::Long(guard) => (guard, RANGE),
            Coat::Short(guard) => (guard, TUNING.shadow_range),
            Coat::Shadows => {
                for shadow in &level.shadows {
                    figure.area(shadow, PAPER.solid());
                }
                figure.level(&level);
                is_painted &= !level.is_dark(you);
                continue;
            }
        };
        let ends = fan(eyes[guard], range, &level, &TUNING);
        draw_fan(figure, eyes[guard], &ends);
        is_painted |= spots[guard].is_under(&ends);
    }
    for shadow in &level.shadows {
        figure.area(shadow, GREY.thin().dashed());
    }
    for eye in eyes {
        figure.guard(eye);
    }
    figure.circle(you, TUNING.player_radius, BLUE.thick());

    if let Some(&coat) = order[..count].last() {
        name_the_coat(figure, coat, chosen == 0);
    }
    let is_seen = spots.iter().any(|spot| spot.is_seen);
    let yours = figure.words(judgement(is_painted, is_seen));
    figure.says(say!(
        "The floor under [blue:you] is {yours}.",
        "El suelo que [blue:pisas] está {yours}.",
    ));
}

fn name_the_coat(figure: &mut Figure, coat: Coat, is_as_in_the_code: bool) {
    let (code, sentence) = match coat {
        Coat::Long(_) => (
            "tuning.view_range",
            say(
                "The top coat is a long fan.",
                "La última capa es un abanico largo.",
            ),
        ),
        Coat::Shadows => (
            "draw_shadows",
            say(
                "The top coat is the shadows.",
                "La última capa son las sombras.",
            ),
        ),
        Coat::Short(_) => (
            "tuning.shadow_range",
            say(
                "The top coat is a short fan.",
                "La última capa es un abanico corto.",
            ),
        ),
    };
    figure.says(sentence);
    if is_as_in_the_code {
        figure.lights("#draw-cones", code, "");
    }
}

/// The first few slices buy nearly all of the truth.
fn enough_slices(figure: &mut Figure) {
    const MOST: u32 = 40;
    figure.shows(0.0, 0.0, 420.0, 184.0);
    let eye = facing_right(16.0, 92.0);
    let level = crate_ahead(figure, eye, vec2(62.0, 14.0));
    let floor = floor(eye, &level, 6.0);
    let ends_of = |slices| fan(eye, RANGE, &level, &sliced(slices));
    let wrong_at = |slices| percent_wrong(&floor, &ends_of(slices));
    let frame = Rect::new(238.0, 28.0, 168.0, 118.0);
    let is_mostly_wrong = (1..=MOST).any(|slices| wrong_at(slices) > 50.0);
    let top = if is_mostly_wrong { 100.0 } else { 50.0 };
    let plot = Plot::new(frame, 0.0..=MOST as f32, 0.0..=top);
    let point = |slices: u32| plot.at(slices as f32, wrong_at(slices));
    let count_at = |at: Vec2| (plot.values(at).x.round() as u32).max(1);
    let label = say("Slices", "Sectores");
    let stride = frame.w / MOST as f32;
    let knob =
        figure.handle_by(label, point(3), stride, |at| point(count_at(at)));
    let slices = count_at(knob);
    let ends = ends_of(slices);

    draw_fan(figure, eye, &ends);
    for &end in &ends {
        figure.line(eye.pos, end, YELLOW.wide(0.5));
    }
    draw_lies(figure, &floor, &ends);
    figure.level(&level);
    figure.guard(eye);
    let name = say("% of the floor that is wrong", "% de suelo equivocado");
    figure.y_axis(&plot, name, &[0.0, top / 2.0, top]);
    figure.x_axis(
        &plot,
        say("slices", "sectores"),
        &[1.0, 10.0, 20.0, 30.0, 40.0],
    );
    figure.path(&(1..=MOST).map(point).collect::<Vec<_>>(), INK);
    figure.dot(knob, INK.thick());

    let wrong = figure.number(wrong_at(slices), 0);
    figure.says(say!(
        "Slices: {slices}. About {wrong}% of this floor is wrong: [teal:painted but hidden], or [red:unpainted but seen].",
        "Sectores: {slices}. Falla más o menos el {wrong} % de este suelo: [teal:pintado pero oculto], o [red:sin pintar pero a la vista].",
    ));
}

/// A prediction: a shadow makes a hole in his view, and not an end to it.
fn where_he_sees(figure: &mut Figure) {
    figure.shows(-42.0, -26.0, 210.0, 66.0);
    let cells = Cells { columns: 8, rows: 1, side: 20.0 };
    let eye = facing_right(-25.0, 10.0);
    let level = Level { shadows: vec![area(0, -26, 80, 50)], ..room(&[], &[]) };
    let picked = figure.paint(say("Your answer", "Tu respuesta"), cells, &[]);
    let is_answered = figure.is_answered();
    let spot = |cell| Spot::new(cells.center(cell), eye, &level);

    figure.level(&level);
    figure.guard(eye);
    figure.text(vec2(40.0, -19.0), say("shadow", "sombra"), INK);
    figure.text(vec2(-25.0, 31.0), say("distance", "distancia"), GREY.small());
    for cell in cells.all() {
        let center = cells.center(cell);
        let far = figure.number(eye.pos.distance(center), 0);
        figure.text(center + vec2(0.0, 21.0), far, GREY.small());
        figure.between(center - 9.5, center + 9.5, GREY.thin());
        if is_answered && spot(cell).is_seen {
            figure.between(center - 9.5, center + 9.5, PAINT);
            figure.text(
                center - vec2(0.0, 15.0),
                say("seen", "te ve"),
                YELLOW.small(),
            );
        }
        if picked.contains(&cell) {
            figure.circle(center, 5.0, BLUE.solid());
        }
    }
    let dark = TUNING.shadow_range;
    if !is_answered {
        return figure.says(say!(
            "This guard sees {RANGE} in the light and {dark} in the dark. [blue:Mark] every square where he would see you.",
            "Este guardia ve hasta {RANGE} con luz y hasta {dark} a oscuras. [blue:Marca] todas las casillas donde te vería.",
        ));
    }
    let is_wrong = |cell: &IVec2| spot(*cell).is_seen != picked.contains(cell);
    let mistake = cells.all().find(is_wrong).map(spot);
    figure.marks(mistake.is_none());
    let Some(Spot { at, is_seen, .. }) = mistake else {
        return figure.says(say(
            "Right: [yellow:his view] has a hole in it, and goes on beyond.",
            "Correcto: [yellow:su vista] tiene un agujero, y continúa al otro lado.",
        ));
    };
    let far = figure.number(eye.pos.distance(at), 0);
    figure.says(match (level.is_dark(at), is_seen) {
        (true, true) => say!(
            "No. At {far} he is near enough to [yellow:see into the dark].",
            "No. A {far} está tan cerca que [yellow:ve en la oscuridad].",
        ),
        (true, false) => say!(
            "No. At {far} you are in the dark, where his limit is {dark}.",
            "No. A {far} estás a oscuras, y ahí su límite es {dark}.",
        ),
        (false, true) => say!(
            "No. A shadow stops no ray, so he [yellow:sees the lit floor] at {far}.",
            "No. Una sombra no detiene los rayos, así que [yellow:ve el suelo iluminado] a {far}.",
        ),
        (false, false) => say!(
            "No. The floor at {far} is lit, but out of his range.",
            "No. A {far} hay luz, pero queda fuera de su alcance.",
        ),
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percent(trial: &Trial) -> u32 {
        let sentence = trial.sentence();
        let (before, _) = sentence.split_once('%').unwrap();
        before.rsplit(' ').next().unwrap().parse().unwrap()
    }

    #[test]
    fn the_legs_trade_places_in_a_quarter_turn() {
        let mut trial = Trial::of(angle_to_arrow);
        trial.says("0.80 to the right and 0.60 down");
        trial.drags("The angle", vec2(140.0, 122.0));
        trial.says("−0.60 to the right and 0.80 down");
        trial.drags("The angle", vec2(113.0, 41.0)).says("−144°");
        trial.says("−0.81 to the right and −0.59 down");
    }

    #[test]
    fn a_nearer_crate_makes_more_of_the_pie_false() {
        let mut trial = Trial::of(pie);
        let before = percent(trial.says("painted, but hidden"));
        let after = percent(trial.drags("The crate", vec2(147.0, 90.0)));
        assert!(before < 40 && after > 90, "{before} {after}");
    }

    #[test]
    fn only_the_rays_that_meet_the_crate_are_short() {
        let mut trial = Trial::of(ray_by_ray);
        trial.says("stops at the crate").sets("Ray", 8.0).says("whole 150");
        trial.says("Rays so far: 9. Slices: 8.");
    }

    #[test]
    fn each_picture_lies_where_the_other_is_true() {
        let mut trial = Trial::of(two_lies);
        trial.says("but hidden. On the right, it is unpainted and hidden");
        trial.drags("You", vec2(160.0, 130.0));
        trial.says("and seen. On the right, it is unpainted, but seen");
    }

    #[test]
    fn guard_by_guard_the_second_shadows_wipe_out_the_first_light() {
        let mut trial = Trial::of(coats);
        trial.says("is painted and seen");
        trial.sets("Order", 1.0).says("unpainted, but seen");
        trial.sets("Coats", 4.0).says("is painted and seen");
    }

    #[test]
    fn the_first_slices_do_the_most_good() {
        let mut trial = Trial::of(enough_slices);
        let [few, some, many] = [3.0, 20.0, 40.0].map(|slices| {
            percent(trial.drags("Slices", vec2(238.0 + 4.2 * slices, 100.0)))
        });
        assert!(few > 10 && some < 5 && many < 3, "{few} {some} {many}");
    }

    #[test]
    fn one_slice_over_a_near_crate_is_mostly_wrong() {
        let mut trial = Trial::of(enough_slices);
        trial.drags("The crate", vec2(56.0, 92.0));
        trial.drags("Slices", vec2(238.0, 100.0)).says("Slices: 1.");
        assert!(percent(&trial) > 50, "{}", trial.sentence());
    }

    #[test]
    fn he_sees_the_near_dark_and_the_light_beyond_it() {
        let is_right = |columns: &[i32]| {
            let cells: Vec<_> = columns.iter().map(|&x| ivec2(x, 0)).collect();
            Trial::of(where_he_sees).paints("Your answer", &cells).is_right()
        };
        assert!(is_right(&[0, 4, 5]));
        assert!(!is_right(&[0]) && !is_right(&[4, 5]));
        assert!(!is_right(&[0, 1, 4, 5]) && !is_right(&[0, 4, 5, 6]));
    }
}
