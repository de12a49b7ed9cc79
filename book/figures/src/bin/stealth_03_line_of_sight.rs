//! The three tests of sight, angles that wrap, and the slab test.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/stealth_03_line_of_sight.rs"]
mod program;

use figures::*;
use games_inside_out::stealth::angle::{bearing, difference, heading};
use games_inside_out::stealth::ray::{Ray, slab};
use games_inside_out::stealth::sight::{Verdict, is_clear, look};
use games_inside_out::stealth::sight::{off_center, range_to};
use games_inside_out::stealth::{Area, Level, Pose, Tuning, area};
use std::f32::consts::{PI, TAU};

figures::chapter![
    three_tests,
    in_the_dark,
    seam,
    shorter_turn,
    one_slab,
    two_slabs,
    nearest_hit,
    elbow,
    where_it_hits,
];

const TUNING: Tuning = Tuning::CLASSIC;
const YOU: Phrase = say("You", "Tú");
const GUARD: Phrase = say("The guard", "El guardia");
const AIM: Phrase = say("Where the ray points", "Hacia dónde apunta el rayo");

fn ray_through(origin: Vec2, point: Vec2) -> Ray {
    Ray { origin, direction: (point - origin).normalize_or(Vec2::X) }
}

fn along(ray: Ray, distance: f32) -> Vec2 {
    ray.origin + ray.direction * distance.clamp(-700.0, 700.0)
}

/// A handle that goes round a circle by whole degrees, so that sums add up.
fn dial(
    figure: &mut Figure,
    label: Phrase,
    center: Vec2,
    radius: f32,
    degrees: f32,
) -> Vec2 {
    let rest = center + heading(degrees.to_radians()) * radius;
    figure.handle_on(label, rest, |point| {
        let degrees = bearing(center, point).to_degrees().round();
        center + heading(degrees.to_radians()) * radius
    })
}

/// The first question to fail is the last to be asked.
fn three_tests(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 400.0, 190.0);
    let level = room(&[], &[area(195, 98, 30, 30)]);
    let eye = Pose { pos: vec2(120.0, 95.0), facing: 0.0 };
    let you = figure.handle(YOU, vec2(250.0, 124.0));
    let range = TUNING.view_range;
    let verdict = look(eye, you, range, TUNING.field_of_view, &level);

    figure.circle(eye.pos, range, GREY.thin().dashed());
    figure.view(eye, range, YELLOW.tinted());
    figure.level(&level);
    let ray = ray_through(eye.pos, you);
    let reach = ray.cast(&level, eye.pos.distance(you));
    match verdict {
        Verdict::TooFar => figure.line(along(ray, range), you, RED.thick()),
        Verdict::OutOfView => {
            figure.line(eye.pos, you, GREY.dashed());
            figure.arc(
                eye.pos,
                30.0,
                eye.facing,
                off_center(eye, you),
                RED.thick(),
            );
        }
        Verdict::Blocked => {
            figure.line(eye.pos, along(ray, reach), INK);
            figure.cross(along(ray, reach), RED.thick());
        }
        Verdict::Seen => figure.line(eye.pos, you, YELLOW.thick()),
    }
    figure.rect(Rect::new(294.0, 10.0, 104.0, 64.0), PAPER.solid());
    figure.guard(eye);
    figure.player(you);

    let tests = [
        say("near enough?", "¿cerca?"),
        say("in front?", "¿delante?"),
        say("way clear?", "¿despejado?"),
    ];
    for (index, test) in tests.into_iter().enumerate() {
        let at = vec2(306.0, 22.0 + 20.0 * index as f32);
        match index.cmp(&(verdict as usize)) {
            std::cmp::Ordering::Less => figure.tick(at, GREEN.thick()),
            std::cmp::Ordering::Equal => figure.cross(at, RED.thick()),
            std::cmp::Ordering::Greater => figure.dot(at, FAINT),
        }
        figure.text(at + vec2(11.0, 0.0), test, INK.left());
    }

    let far = figure.number(eye.pos.distance(you), 0);
    let off = figure.degrees(off_center(eye, you).abs());
    let half = figure.degrees(TUNING.field_of_view / 2.0);
    let got = figure.number(reach, 0);
    let (code, note, sentence) = match verdict {
        Verdict::TooFar => (
            "Verdict::TooFar",
            format!("{far} > {range}"),
            say!(
                "[blue:You] are {far} away, and he sees {range}. The other two questions are never asked.",
                "[blue:Estás] a {far}, y él ve hasta {range}. Las otras dos preguntas ni se hacen.",
            ),
        ),
        Verdict::OutOfView => (
            "Verdict::OutOfView",
            format!("{off} > {half}"),
            say!(
                "[blue:You] are near enough, but [red:{off}] off his nose. The third question is never asked.",
                "[blue:Estás] cerca, pero a [red:{off}] de su nariz. La tercera pregunta ni se hace.",
            ),
        ),
        Verdict::Blocked => (
            "Verdict::Blocked",
            format!("{got} < {far}"),
            say!(
                "[blue:You] are near and in front, {far} pixels away, but the crate [red:stops] his look after {got}.",
                "[blue:Estás] cerca y delante, a {far} píxeles, pero su mirada [red:choca] con la caja a los {got}.",
            ),
        ),
        Verdict::Seen => (
            "Verdict::Seen",
            String::new(),
            say(
                "Three times yes: [yellow:he sees you].",
                "Tres veces sí: [yellow:te ve].",
            ),
        ),
    };
    figure.lights("sight.rs#look", code, note);
    figure.says(sentence);
}

/// Darkness hides whoever is in it, and blinds nobody.
fn in_the_dark(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 400.0, 150.0);
    let level =
        Level { shadows: vec![area(200, 0, 200, 150)], ..room(&[], &[]) };
    let pos = figure.handle(GUARD, vec2(130.0, 75.0));
    let you = figure.handle(YOU, vec2(235.0, 60.0));
    let eye = Pose { pos, facing: bearing(pos, you) };
    let range = range_to(you, &level, &TUNING);
    let verdict = look(eye, you, range, TUNING.field_of_view, &level);

    figure.level(&level);
    figure.text(vec2(392.0, 138.0), say("shadow", "sombra"), INK.right());
    figure.view(eye, range, YELLOW.tinted());
    figure.guard(eye);
    figure.player(you);

    figure.says(match (level.is_dark(you), level.is_dark(pos)) {
        (true, _) => say!(
            "[blue:You] are in the dark, so [yellow:his range] is {range}.",
            "[blue:Estás] a oscuras, así que [yellow:su alcance] es {range}.",
        ),
        (false, true) => say!(
            "[red:He] is in the dark, but [blue:you] are lit, so [yellow:his range] is the full {range}.",
            "[red:Él] está a oscuras, pero [blue:tú] no, así que conserva [yellow:todo su alcance]: {range}.",
        ),
        (false, false) => say!(
            "[blue:You] are lit, so [yellow:his range] is {range}.",
            "[blue:Estás] a la luz, así que [yellow:su alcance] es {range}.",
        ),
    });
    let far = figure.number(pos.distance(you), 0);
    figure.says(match verdict {
        Verdict::Seen => say!("At {far}, he sees you.", "A {far}, te ve."),
        _ => say!("At {far}, you are hidden.", "A {far}, no te ve."),
    });
}

/// A small step across due left changes the bearing by a whole turn.
fn seam(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 210.0);
    let center = vec2(240.0, 105.0);
    let you = dial(figure, YOU, center, 72.0, 165.0);
    let angle = bearing(center, you);

    figure.circle(center, 72.0, FAINT);
    figure.line(center, center + vec2(100.0, 0.0), GREY.thin());
    figure.line(center, center - vec2(170.0, 0.0), PINK.dashed());
    figure.text(center + vec2(106.0, 0.0), "0°", GREY.left());
    figure.text(center + vec2(0.0, 93.0), "90°", GREY);
    figure.text(center - vec2(0.0, 93.0), "−90°", GREY);
    figure.text(center + vec2(-130.0, 13.0), "180°", PINK);
    figure.text(center - vec2(130.0, 13.0), "−180°", PINK);
    figure.wedge(center, 40.0, 0.0, angle, BLUE.tinted());
    figure.arrow(center, center.move_towards(you, 62.0), BLUE);
    figure.dot(center, RED.thick());
    figure.player(you);
    let degrees = figure.degrees(angle);
    figure.text(vec2(420.0, 40.0), degrees.clone(), BLUE.big());

    figure.says(say!(
        "Your bearing is [blue:{degrees}].",
        "Tu ángulo es [blue:{degrees}]."
    ));
    if angle.abs() > 150_f32.to_radians() {
        figure.says(say(
            "Cross [pink:the seam], and it jumps by a whole turn.",
            "Cruza [pink:la costura] y saltará una vuelta entera.",
        ));
    }
}

/// Subtraction blinds a guard only when the seam runs through his view.
fn shorter_turn(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 220.0);
    let pos = vec2(240.0, 110.0);
    let nose = dial(
        figure,
        say("Where he looks", "Hacia dónde mira"),
        pos,
        58.0,
        170.0,
    );
    let you = dial(figure, YOU, pos, 96.0, -165.0);
    let eye = Pose { pos, facing: bearing(pos, nose) };
    let naive = program::naive_off_center(eye, you);
    let short = difference(eye.facing, bearing(pos, you));
    let half = TUNING.field_of_view / 2.0;

    figure.view(eye, 108.0, YELLOW.tinted());
    let blind = eye.facing.abs() + half - PI;
    if blind > 0.0 {
        figure.wedge(
            pos,
            108.0,
            PI,
            blind.copysign(eye.facing),
            SHADE.wash(0.45),
        );
    }
    figure.line(pos, pos - vec2(200.0, 0.0), PINK.dashed());
    figure.text(pos + vec2(-170.0, 12.0), say("seam", "costura"), PINK);
    figure.line(pos, you, GREY.thin());
    let is_right = naive.abs() <= PI;
    if !is_right {
        figure.arc(pos, 24.0, eye.facing, naive, RED.thick());
    }
    figure.arc(pos, 36.0, eye.facing, short, GREEN.thick());
    figure.arrow(pos, nose, INK);
    figure.guard(eye);
    figure.player(you);

    let [yours, his, long, least] =
        [bearing(pos, you), eye.facing, naive, short]
            .map(|it| figure.degrees(it));
    figure.says(if is_right {
        say!(
            "Your {yours} less his {his} is [green:{long}].",
            "Tus {yours} menos sus {his} son [green:{long}].",
        )
    } else {
        say!(
            "Your {yours} less his {his} is [red:{long}].",
            "Tus {yours} menos sus {his} son [red:{long}].",
        )
    });
    figure.says(if is_right && blind > 0.0 {
        say(
            "Subtraction is right for you, but he is still blind in the dark part.",
            "Contigo la resta acierta, pero sigue ciego en la parte oscura.",
        )
    } else if is_right {
        say(
            "The seam is not between you, so subtraction is right.",
            "La costura no queda entre los dos, así que la resta acierta.",
        )
    } else if short.abs() <= half {
        say!(
            "So he misses you, though the short way round is only [green:{least}].",
            "Con esa cuenta no te ve, aunque el giro corto es de solo [green:{least}].",
        )
    } else {
        say!(
            "That is the long way round: the short one is [green:{least}].",
            "Es el camino largo: el corto son [green:{least}].",
        )
    });
    let clockwise = figure.degrees(short.rem_euclid(TAU));
    figure.lights(
        "#difference",
        "let clockwise",
        format!("{long} → {clockwise}"),
    );
    figure.lights("#difference", "if clockwise", least);
}

/// The steeper the ray, the longer it takes to cross; parallel, it never does.
fn one_slab(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 300.0, 156.0);
    let low = 130.0;
    let high = 160.0;
    let whole =
        |point: Vec2| (point.min(vec2(300.0, 135.0)) / 5.0).round() * 5.0;
    let label = say("The ray's start", "El origen del rayo");
    let origin = figure.handle_by(label, vec2(100.0, 120.0), 5.0, whole);
    let label = say("Direction (°)", "Dirección (°)");
    let degrees = figure.slider(label, -60.0, -180.0..=0.0, 5.0);
    let ray = Ray { origin, direction: heading(degrees.to_radians()) };
    let pace = ray.direction.x;
    let span = slab(origin.x, pace, low, high);

    figure.between(vec2(low, 0.0), vec2(high, 140.0), PINK.wash(0.15));
    figure.line(origin, along(ray, -700.0), FAINT.dashed());
    figure.line(origin, along(ray, 700.0), INK);
    if let Some((enter, leave)) = span {
        figure.line(along(ray, enter), along(ray, leave), PINK.wide(5.0));
    }
    figure.rect(Rect::new(0.0, 140.0, 300.0, 16.0), PAPER.solid());
    figure.arrow(vec2(0.0, 140.0), vec2(296.0, 140.0), GREY.thin());
    figure.text(vec2(290.0, 149.0), "x", GREY.small());
    let [left, right] = [low, high].map(|x| vec2(x, 149.0));
    figure.text(left, format!("low = {low}"), PINK.small().right());
    figure.text(right, format!("high = {high}"), PINK.small().left());
    figure.dot(origin, RED.thick());

    match span {
        Some((enter, leave)) if enter.is_finite() => {
            let [a, b] = [low, high]
                .map(|side| figure.number((side - origin.x) / pace, 0));
            let [x, gain] =
                [figure.number(origin.x, 0), figure.number(pace, 2)];
            figure.lights(
                "#slab",
                "let a =",
                format!("({low} − {x}) / {gain} = {a}"),
            );
            figure.lights(
                "#slab",
                "let b =",
                format!("({high} − {x}) / {gain} = {b}"),
            );
            let is_behind = leave < 0.0;
            let [enter, leave] = [enter, leave].map(|it| figure.number(it, 0));
            figure.lights(
                "#slab",
                "Some((a.min",
                format!("({enter}, {leave})"),
            );
            figure.says(say!(
                "It starts at x = {x}, with a pace of {gain}. It is [pink:in the slab] from {enter} to {leave} pixels along.",
                "Sale de x = {x} con un ritmo de {gain}. Está [pink:en la franja] entre los píxeles {enter} y {leave} de su recorrido.",
            ));
            if is_behind {
                figure.says(say(
                    "Negative means behind it.",
                    "Negativo quiere decir a su espalda.",
                ));
            }
        }
        Some(_) => {
            figure.lights("#slab", "return if inside", "always");
            figure.says(say(
                "It gains no x at all, and starts inside: it is [pink:in the slab] for ever.",
                "No gana nada de x y empieza dentro: está [pink:en la franja] para siempre.",
            ));
        }
        None => {
            figure.lights("#slab", "return if inside", "None");
            figure.says(say(
                "It gains no x at all, and starts outside: it never gets in.",
                "No gana nada de x y empieza fuera: no entra nunca.",
            ));
        }
    }
}

type Span = Option<(f32, f32)>;

fn spans(ray: Ray, solid: &Area) -> [Span; 2] {
    let Ray { origin, direction } = ray;
    [0, 1].map(|i| slab(origin[i], direction[i], solid.min[i], solid.max[i]))
}

/// Distance along a ray, laid flat at the foot of the picture.
fn ruler(figure: &mut Figure, plot: &Plot, spans: [Span; 2], marks: &[f32]) {
    let name = say("distance along the ray", "distancia sobre el rayo");
    figure.x_axis(plot, name, marks);
    for (span, (axis, row, pen)) in
        spans.into_iter().zip([("x", 2.0, PINK), ("y", 1.0, TEAL)])
    {
        figure.text(plot.at(f32::MIN, row) - vec2(12.0, 0.0), axis, pen);
        if let Some((enter, leave)) = span {
            figure.line(
                plot.at(enter, row),
                plot.at(leave, row),
                pen.wide(6.0),
            );
        }
    }
}

/// A ray that grazes a corner enters one slab just as it leaves the other.
fn two_slabs(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 240.0);
    let solid = area(220, 50, 90, 45);
    let above = |point: Vec2| point.min(vec2(480.0, 150.0));
    let origin = figure.handle_on(GUARD, vec2(70.0, 140.0), above);
    let aim = figure.handle_on(AIM, vec2(390.0, 30.0), above);
    let ray = ray_through(origin, aim);
    let both = spans(ray, &solid);
    let hit = ray.hit(&solid);

    figure.between(
        vec2(solid.min.x, 0.0),
        vec2(solid.max.x, 165.0),
        PINK.wash(0.15),
    );
    figure.between(
        vec2(0.0, solid.min.y),
        vec2(480.0, solid.max.y),
        TEAL.wash(0.15),
    );
    figure.area(&solid, BROWN.tinted().wide(2.0));
    figure.line(origin, along(ray, 700.0), INK);
    for (span, (side, pen)) in both.into_iter().zip([(-4.0, PINK), (4.0, TEAL)])
    {
        let beside =
            Ray { origin: origin + ray.direction.perp() * side, ..ray };
        if let Some((enter, leave)) = span {
            figure.line(
                along(beside, enter),
                along(beside, leave),
                pen.wide(4.0),
            );
        }
    }
    figure.guard(Pose { pos: origin, facing: bearing(origin, aim) });
    figure.dot(aim, INK);
    figure.rect(Rect::new(0.0, 165.0, 480.0, 75.0), PAPER.solid());
    let plot = Plot::new(
        Rect::new(36.0, 168.0, 424.0, 34.0),
        -100.0..=400.0,
        0.0..=2.6,
    );
    ruler(figure, &plot, both, &[-100.0, 0.0, 100.0, 200.0, 300.0, 400.0]);
    if let Some(far) = hit {
        figure.cross(along(ray, far), RED.thick());
        figure.line(plot.at(far, 0.0), plot.at(far, 2.6), RED.wide(2.0));
    }

    let [Some(x), Some(y)] = both else {
        figure.lights(
            "#hit",
            if both[0].is_none() { "let x" } else { "let y" },
            "None",
        );
        return figure.says(say(
            "The ray runs beside one slab, and never enters it.",
            "El rayo corre al lado de una franja y no entra nunca en ella.",
        ));
    };
    let is_behind = x.1.min(y.1) < 0.0;
    let enter = figure.number(x.0.max(y.0).max(0.0), 0);
    let leave = figure.number(x.1.min(y.1), 0);
    let [x0, x1, y0, y1] = [x.0, x.1, y.0, y.1].map(|it| figure.number(it, 0));
    figure.lights("#hit", "let enter", format!("max({x0}, {y0}, 0) = {enter}"));
    figure.lights("#hit", "let leave", format!("min({x1}, {y1}) = {leave}"));
    let result = if hit.is_some() {
        format!("Some({enter})")
    } else {
        "None".to_owned()
    };
    figure.lights("#hit", "if enter", result);
    figure.says(if hit.is_some() {
        say!(
            "The ray is in [pink:both] [teal:slabs] at once from {enter} to {leave}, so it [red:hits] at {enter}.",
            "El rayo está en las [pink:dos] [teal:franjas] a la vez entre {enter} y {leave}, así que [red:choca] en {enter}.",
        )
    } else if is_behind {
        say(
            "One slab is all behind the guard, at negative distances: the crate is not ahead of him.",
            "Una franja queda entera a su espalda, a distancias negativas: no tiene la caja delante.",
        )
    } else {
        say!(
            "It leaves one slab at {leave}, and enters the other only at {enter}: a miss.",
            "Sale de una franja en {leave} y no entra en la otra hasta {enter}: pasa de largo.",
        )
    });
}

/// The solids are asked in the level's order, and the nearest still wins.
fn nearest_hit(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let walls = [area(390, 15, 16, 140), area(200, 125, 130, 16)];
    let crates = [area(150, 55, 36, 36), area(280, 35, 36, 36)];
    let origin = vec2(40.0, 95.0);
    let aim = figure.handle(AIM, vec2(450.0, 35.0));
    let asked = figure.steps(say("Solids asked", "Sólidos consultados"), 1, 4);
    let ray = ray_through(origin, aim);
    let limit = origin.distance(aim);
    let solids: Vec<_> = room(&walls, &crates).solids().copied().collect();
    let best = |count: usize| ray.cast(&room(&solids[..count], &[]), limit);

    for (index, solid) in solids.iter().enumerate() {
        let pen = if index < walls.len() { GREY } else { BROWN };
        figure.area(
            solid,
            if index < asked { pen.tinted().wide(2.0) } else { pen.dashed() },
        );
        let corner = solid.min + vec2(8.0, 8.0);
        figure.text(corner, (index + 1).to_string(), INK.small());
    }
    figure.line(origin, aim, GREY.thin().dashed());
    figure.line(origin, along(ray, best(asked)), YELLOW.thick());
    for far in solids[..asked].iter().filter_map(|solid| ray.hit(solid)) {
        figure.cross(
            along(ray, far),
            if far == best(asked) { RED.thick() } else { GREY },
        );
    }
    figure.guard(Pose { pos: origin, facing: bearing(origin, aim) });
    figure.dot(aim, INK);

    let now = figure.number(best(asked), 0);
    let Some(last) = asked.checked_sub(1) else {
        return figure.says(say!(
            "With nothing asked yet, [yellow:the ray] has its whole limit, {now}.",
            "Sin haber consultado nada, [yellow:el rayo] llega a su límite: {now}.",
        ));
    };
    figure.says(match ray.hit(&solids[last]) {
        None => say!(
            "[yellow:The ray] misses number {asked}, and is still {now} long.",
            "[yellow:El rayo] no toca el número {asked}, y sigue midiendo {now}.",
        ),
        Some(far) if far < best(last) => say!(
            "Number {asked} is [red:the nearest so far], and cuts [yellow:the ray] to {now}.",
            "El número {asked} es [red:el más cercano hasta ahora], y recorta [yellow:el rayo] a {now}.",
        ),
        Some(_) => say!(
            "Number {asked} is in line, but farther off. [yellow:The ray] is still {now} long.",
            "El número {asked} está en línea, pero más lejos. [yellow:El rayo] sigue midiendo {now}.",
        ),
    });
}

/// Asking about the shoulders takes most of the cover away.
fn elbow(figure: &mut Figure) {
    figure.shows(-30.0, -12.0, 290.0, 108.0);
    let solid = area(85, 27, 30, 30);
    let level = room(&[], &[solid]);
    let eye = vec2(18.0, 42.0);
    let behind =
        |point: Vec2| point.max(vec2(solid.max.x + TUNING.player_radius, 0.0));
    let you = figure.handle_on(YOU, vec2(140.0, 16.5), behind);
    let rules = [
        say("your centre", "tu centro"),
        say("your shoulders too", "también tus hombros"),
    ];
    let is_strict =
        figure.choice(say("He looks for", "El guardia busca"), &rules, 0) == 1;
    let side = ray_through(eye, you).direction.perp() * TUNING.player_radius;
    let points =
        if is_strict { vec![you, you + side, you - side] } else { vec![you] };

    let edges = [solid.min, vec2(solid.min.x, solid.max.y)];
    let [top, bottom] =
        edges.map(|corner| along(ray_through(eye, corner), 300.0));
    figure.rect(figure.window(), YELLOW.wash(0.25));
    figure.polygon(&[edges[0], top, bottom, edges[1]], PAPER.solid());
    figure.level(&level);
    figure.player(you);
    for &point in &points {
        let ray = ray_through(eye, point);
        let end = along(ray, ray.cast(&level, eye.distance(point)));
        figure.line(
            eye,
            end,
            if is_clear(eye, point, &level) { YELLOW.thick() } else { GREY },
        );
    }
    figure.guard(Pose { pos: eye, facing: 0.0 });

    let shows = |point: &Vec2| is_clear(eye, *point, &level);
    let sticks_out = [you + side, you - side].iter().any(shows);
    figure.says(match (shows(&you), sticks_out, is_strict) {
        (true, ..) => say(
            "[yellow:Seen], and you knew that you would be.",
            "[yellow:Te ve], y ya sabías que te vería.",
        ),
        (false, true, true) => say(
            "[yellow:Seen], with more than half of you behind the crate. You feel robbed.",
            "[yellow:Te ve], con más de medio cuerpo tras la caja. Sientes que te han robado.",
        ),
        (false, true, false) => say(
            "Hidden, with a shoulder sticking out. That was close!",
            "No te ve, y eso que asoma un hombro. ¡Por poco!",
        ),
        (false, false, _) => say(
            "Hidden, every bit of you.",
            "No te ve: no asoma nada.",
        ),
    });
}

/// A prediction: the later entry is the hit.
fn where_it_hits(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 130.0);
    let ray = Ray { origin: Vec2::ZERO, direction: vec2(0.6, 0.8) };
    let solid = area(42, 32, 30, 40);
    let both = spans(ray, &solid);
    let plot =
        Plot::new(Rect::new(36.0, 20.0, 424.0, 66.0), 0.0..=140.0, 0.0..=4.0);
    let on_a_mark = |point| plot.at(snapped(plot.values(point).x, 10.0), 3.4);
    let stride = plot.at(10.0, 0.0).x - plot.at(0.0, 0.0).x;
    let label = say("Your answer", "Tu respuesta");
    let marker = figure.handle_by(label, plot.at(10.0, 0.0), stride, on_a_mark);
    let guess = plot.values(marker).x.round();

    ruler(
        figure,
        &plot,
        both,
        &[0.0, 20.0, 40.0, 60.0, 80.0, 100.0, 120.0, 140.0],
    );
    figure.line(marker, plot.at(guess, 0.0), BLUE.dashed());
    figure.dot(marker, BLUE.thick());
    if !figure.is_answered() {
        return figure.says(say!(
            "A ray is in a crate's [pink:two] [teal:slabs] over these stretches. Move [blue:the mark], now at {guess}, to where the ray hits the crate.",
            "Un rayo recorre estos tramos de las [pink:dos] [teal:franjas] de una caja. Lleva [blue:la marca], que está en {guess}, adonde el rayo choca con la caja.",
        ));
    }
    let hit = ray.hit(&solid).expect("the stretches overlap").round();
    let inside = both
        .iter()
        .flatten()
        .filter(|span| (span.0 - 0.5..span.1 + 0.5).contains(&guess));
    figure.cross(plot.at(hit, 1.5), RED.thick());
    figure.marks(guess == hit);
    figure.says(match inside.count() {
        _ if guess == hit => say!(
            "Right: [red:{hit}], the later of the two entries.",
            "Correcto: [red:{hit}], la última de las dos entradas.",
        ),
        0 => say!(
            "No. At {guess} it is in neither slab. It is first in both at [red:{hit}].",
            "No. En {guess} no está en ninguna franja. Entra en las dos en [red:{hit}].",
        ),
        1 => say!(
            "No. At {guess} it is in one slab only, so it is beside the crate. It is first in both at [red:{hit}].",
            "No. En {guess} solo está en una franja, así que pasa junto a la caja. Entra en las dos en [red:{hit}].",
        ),
        _ => say!(
            "No. At {guess} it has been through wood already. It went in at [red:{hit}], the later entry.",
            "No. En {guess} ya se ha metido en la caja. Entró en [red:{hit}], la última entrada.",
        ),
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_test_can_be_the_first_to_fail() {
        let mut trial = Trial::of(three_tests);
        trial.lights("Verdict::Blocked");
        trial.drags("You", vec2(230.0, 70.0)).lights("Verdict::Seen");
        trial.drags("You", vec2(60.0, 70.0)).lights("Verdict::OutOfView");
        trial.drags("You", vec2(350.0, 95.0)).lights("Verdict::TooFar");
    }

    #[test]
    fn swapping_places_takes_the_darkness_away() {
        let mut trial = Trial::of(in_the_dark);
        trial.says("you are hidden").drags("You", vec2(130.0, 75.0));
        trial.drags("The guard", vec2(235.0, 60.0)).says("he sees you");
    }

    #[test]
    fn the_bearing_jumps_at_the_seam() {
        let mut trial = Trial::of(seam);
        trial.drags("You", vec2(100.0, 107.0)).says("is 179°");
        trial.drags("You", vec2(100.0, 103.0)).says("is −179°");
    }

    #[test]
    fn subtraction_fails_only_across_the_seam() {
        let mut trial = Trial::of(shorter_turn);
        trial
            .says("−335°")
            .says("misses you, though the short way round is only 25°");
        trial.drags("You", vec2(100.0, 140.0)).says("still blind");
        trial.drags("Where he looks", vec2(200.0, 160.0));
        trial.says("so subtraction is right");
    }

    #[test]
    fn a_parallel_ray_is_in_always_or_never() {
        let mut trial = Trial::of(one_slab);
        trial.says("from 60 to 120").sets("Direction (°)", -90.0).says("never");
        trial.drags("The ray's start", vec2(145.0, 100.0)).says("for ever");
    }

    #[test]
    fn the_stretches_part_when_the_ray_clears_the_crate() {
        let mut trial = Trial::of(two_slabs);
        let aim = "Where the ray points";
        trial.says("hits").drags(aim, vec2(400.0, 100.0)).says("a miss");
        trial.drags(aim, vec2(20.0, 150.0)).says("not ahead");
    }

    #[test]
    fn a_nearer_solid_cuts_the_ray_and_a_farther_one_does_not() {
        let mut trial = Trial::of(nearest_hit);
        trial.says("nearest so far").sets("Solids asked", 2.0).says("misses");
        trial.sets("Solids asked", 3.0).says("nearest so far");
        trial.sets("Solids asked", 4.0).says("farther off");
    }

    #[test]
    fn the_same_place_is_an_escape_or_a_robbery() {
        Trial::of(elbow).says("close").sets("He looks for", 1.0).says("robbed");
    }

    #[test]
    fn only_the_later_entry_is_right() {
        let mut trial = Trial::of(where_it_hits);
        let is_right = |far: &i32| {
            let x = 36.0 + 424.0 * *far as f32 / 140.0;
            trial.drags("Your answer", vec2(x, 30.0)).is_right()
        };
        let right: Vec<_> = (0..=140).step_by(10).filter(is_right).collect();
        assert_eq!(right, [70]);
    }
}
