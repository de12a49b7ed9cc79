//! The shape of a lamp's light, what it does to sight, and putting it out.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/stealth_11_light.rs"]
mod program;

use figures::*;
use games_inside_out::shell::{Button, Input, TICK};
use games_inside_out::stealth::angle::{bearing, heading};
use games_inside_out::stealth::heist::{Extras, Hand, Lamp, Lighting, Sentry};
use games_inside_out::stealth::sight::{Verdict, look};
use games_inside_out::stealth::{Level, Pose, Tuning, area, player};
use std::f32::consts::{PI, TAU};

figures::chapter![
    falloff,
    two_lamps,
    seen_from,
    mesh,
    who_notices,
    early_press,
    half_light,
];

const TUNING: Tuning = Tuning::CLASSIC;
const EXTRAS: Extras = Extras::HEIST;
const YOU: Phrase = say("You", "Tú");
const GUARD: Phrase = say("The guard", "El guardia");
const LIGHT: Phrase = say("light", "luz");
const FROM_THE_LAMP: Phrase =
    say("pixels from the lamp", "píxeles desde la lámpara");
/// How opaque full light is painted.
const GLOW: f32 = 0.55;

fn lamp_at(x: f32, y: f32, reach: f32) -> Lamp {
    Lamp { at: vec2(x, y), reach, lit: true }
}

fn draw_lamp(figure: &mut Figure, at: Vec2) {
    figure.circle(at, 6.0, PAPER.solid());
    figure.circle(at, 4.5, YELLOW.solid());
    for ray in 0..8_u8 {
        let out = heading(f32::from(ray) * TAU / 8.0);
        figure.line(at + out * 7.5, at + out * 11.0, INK.wide(1.0));
    }
}

/// The radius and the paint of each coat that builds up a light, widest first.
fn coats(reach: f32, light: impl Fn(f32) -> f32) -> Vec<(f32, Pen)> {
    const COATS: u8 = 16;
    let band = reach / f32::from(COATS);
    let mut left = 1.0;
    let mut coats = Vec::new();
    for coat in (1..=COATS).rev() {
        let radius = band * f32::from(coat);
        let wanted = 1.0 - GLOW * light(radius - band / 2.0);
        coats.push((radius, YELLOW.wash(1.0 - wanted / left)));
        left = wanted;
    }
    coats
}

/// A lamp's pool. It covers whatever was drawn before.
fn draw_pool(figure: &mut Figure, lamp: &Lamp, level: &Level) {
    for (radius, paint) in coats(lamp.reach, |far| lamp.falloff(far)) {
        figure.circle(lamp.at, radius, paint);
    }
    let ends = program::rays_of(lamp, level);
    let is_cut = |end: &Vec2| lamp.at.distance(*end) < lamp.reach - 0.5;
    let beyond = |end: &Vec2| {
        lamp.at + (*end - lamp.at).normalize() * (lamp.reach + 1.0)
    };
    for shadow in ends.split(|end| !is_cut(end)) {
        let mut outline = shadow.to_vec();
        outline.extend(shadow.iter().rev().map(beyond));
        figure.polygon(&outline, PAPER.solid());
    }
    figure.level(level);
    draw_lamp(figure, lamp.at);
}

/// A strip of floor under or over a plot, painted with the light along it.
fn draw_floor(
    figure: &mut Figure,
    strip: Rect,
    plot: &Plot,
    light: impl Fn(f32) -> f32,
) {
    const TILES: u8 = 140;
    const SHADES: usize = 24;
    let w = strip.w / f32::from(TILES);
    let mut shades = vec![Vec::new(); SHADES + 1];
    for tile in 0..TILES {
        let tile = Rect { x: strip.x + w * f32::from(tile), w, ..strip };
        let light = light(plot.values(tile.center()).x);
        shades[(light * SHADES as f32).round() as usize].push(tile);
    }
    for (shade, tiles) in shades.iter().enumerate().skip(1) {
        figure.rects(tiles, YELLOW.wash(GLOW * shade as f32 / SHADES as f32));
    }
    figure.rect(strip, FAINT.thin());
}

/// Real light is spent in a few steps and yet never ends. Ours has an edge.
fn falloff(figure: &mut Figure) {
    /// Within this distance, the real lamp gives full light.
    const BULB: f32 = 20.0;
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let lamp = lamp_at(0.0, 0.0, 150.0);
    let real = |far: f32| (BULB * BULB / (far * far)).min(1.0);
    let plot =
        Plot::new(Rect::new(45.0, 68.0, 420.0, 94.0), 0.0..=210.0, 0.0..=1.0);
    let on_the_floor =
        |point: Vec2| vec2(plot.at(plot.values(point).x.round(), 0.0).x, 25.0);
    let you = figure.handle_on(YOU, plot.at(75.0, 0.0), on_the_floor);
    let far = plot.values(you).x.round();

    draw_floor(figure, Rect::new(45.0, 5.0, 420.0, 19.0), &plot, real);
    draw_floor(figure, Rect::new(45.0, 26.0, 420.0, 19.0), &plot, |x| {
        lamp.falloff(x)
    });
    figure.text(vec2(458.0, 14.0), say("real", "real"), PINK.small().right());
    figure.text(
        vec2(458.0, 35.0),
        say("ours", "la nuestra"),
        YELLOW.small().right(),
    );
    draw_lamp(figure, vec2(30.0, 25.0));
    figure.x_axis(&plot, FROM_THE_LAMP, &[0.0, 50.0, 100.0, 150.0, 200.0]);
    figure.y_axis(&plot, LIGHT, &[0.0, 0.5, 1.0]);
    figure.path(&plot.curve(real), PINK.dashed());
    figure.path(&plot.curve(|x| lamp.falloff(x)), YELLOW.thick());
    figure.line(you, plot.at(far, 0.0), BLUE.thin());
    figure.dot(plot.at(far, real(far)), PINK.thick());
    figure.dot(plot.at(far, lamp.falloff(far)), YELLOW.thick());
    figure.player(you);

    let share = figure.number(far / lamp.reach, 2);
    let ours = figure.number(lamp.falloff(far), 2);
    let real = figure.number(real(far), 3);
    figure.lights(
        "#falloff",
        "let share",
        format!("{far} / {} = {share}", lamp.reach),
    );
    figure.lights("#falloff", ".max(0.0)", ours.clone());
    figure.says(if lamp.falloff(far) > 0.0 {
        say!(
            "At {far}, [pink:real light] is {real}, and [yellow:ours] is {ours}.",
            "A {far}, [pink:la luz real] vale {real}, y [yellow:la nuestra], {ours}.",
        )
    } else {
        say!(
            "At {far}, [pink:real light] is still {real}. [yellow:Ours] is exactly 0, so this lamp no longer matters.",
            "A {far}, [pink:la luz real] aún vale {real}. [yellow:La nuestra] es justo 0: esta lámpara ya no cuenta.",
        )
    });
}

/// Added lights burst through 1. Multiplied darknesses only come near it.
fn two_lamps(figure: &mut Figure) {
    const FLOOR: f32 = 20.0;
    figure.shows(0.0, 0.0, 480.0, 180.0);
    let level = room(&[], &[]);
    let plot =
        Plot::new(Rect::new(45.0, 62.0, 420.0, 108.0), 45.0..=465.0, 0.0..=3.0);
    let on_the_floor = |point: Vec2| vec2(point.x.clamp(45.0, 465.0), FLOOR);
    let label = say("The second lamp", "La segunda lámpara");
    let second = figure.handle_on(label, vec2(325.0, FLOOR), on_the_floor);
    let you = figure.handle_on(YOU, vec2(265.0, FLOOR), on_the_floor);
    let ambient =
        figure.slider(say("Moonlight", "Luz de luna"), 0.0, 0.0..=1.0, 0.05);
    let lamps = [180.0, second.x].map(|x| lamp_at(x, FLOOR, 120.0));
    let lighting = Lighting { ambient, lamps: lamps.into() };
    let shines = |x: f32| lamps.map(|lamp| lamp.shine(vec2(x, FLOOR), &level));
    let sum = |x: f32| ambient + shines(x).iter().sum::<f32>();
    let light = |x: f32| lighting.at(vec2(x, FLOOR), &level);

    draw_floor(figure, Rect::new(45.0, 4.0, 420.0, 32.0), &plot, light);
    figure.between(plot.at(45.0, 1.0), plot.at(465.0, 3.0), RED.wash(0.1));
    figure.y_axis(&plot, LIGHT, &[0.0, 1.0, 2.0, 3.0]);
    let warning = say("more than full", "más que el máximo");
    figure.text(plot.at(460.0, 2.6), warning, RED.small().right());
    for lamp in &lamps {
        figure.path(
            &plot.curve(|x| lamp.shine(vec2(x, FLOOR), &level)),
            GREY.thin(),
        );
        draw_lamp(figure, lamp.at);
    }
    figure.path(&plot.curve(sum), RED.dashed());
    figure.path(&plot.curve(light), YELLOW.thick());
    figure.line(you, plot.at(you.x, 0.0), BLUE.thin());
    figure.player(you);

    let [a, b] = shines(you.x).map(|it| figure.number(it, 2));
    let [c, d] = shines(you.x).map(|it| figure.number(1.0 - it, 2));
    let moon = figure.number(1.0 - ambient, 2);
    let total = figure.number(sum(you.x), 2);
    let light = figure.number(light(you.x), 2);
    figure.lights(
        "light.rs#at",
        "1.0 - shines",
        format!("1 − {moon} × {c} × {d} = {light}"),
    );
    let left = if ambient > 0.0 {
        let ambient = figure.number(ambient, 2);
        figure.says(say!(
            "The moon gives [blue:you] {ambient}, and the lamps {a} and {b}.",
            "La luna [blue:te] da {ambient}, y las lámparas, {a} y {b}.",
        ));
        format!("{moon} × {c} × {d}")
    } else {
        figure.says(say!(
            "The lamps give [blue:you] {a} and {b}.",
            "Las lámparas [blue:te] dan {a} y {b}.",
        ));
        format!("{c} × {d}")
    };
    figure.says(say!(
        "They leave {left} of the darkness, so [yellow:the light] is {light}. [red:Adding everything] makes {total}.",
        "Dejan {left} de la oscuridad, así que [yellow:la luz] vale {light}. [red:Sumarlo todo] da {total}.",
    ));
}

/// His cone follows the light on you, and ignores the light on him.
fn seen_from(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 210.0);
    let level = room(&[], &[area(222, 128, 26, 26)]);
    let lamp = lamp_at(180.0, 105.0, 130.0);
    let lighting = Lighting { ambient: 0.0, lamps: vec![lamp] };
    let you = figure.floor_handle(
        YOU,
        vec2(250.0, 85.0),
        TUNING.guard_radius,
        &level,
    );
    let pos = figure.floor_handle(
        GUARD,
        vec2(345.0, 100.0),
        TUNING.guard_radius,
        &level,
    );
    let eye = Pose { pos, facing: bearing(pos, you) };
    let range = lighting.range_to(you, &level, &TUNING);
    let verdict = look(eye, you, range, TUNING.field_of_view, &level);

    draw_pool(figure, &lamp, &level);
    figure.cone(eye, TUNING.view_range, &level, RED.thin().dashed());
    figure.cone(eye, range, &level, RED.tinted());
    figure.guard(eye);
    figure.player(you);

    let light = figure.number(lighting.at(you, &level), 2);
    let range = figure.number(range, 0);
    let far = figure.number(pos.distance(you), 0);
    let least = TUNING.shadow_range;
    let more = TUNING.view_range - least;
    figure.lights(
        "light.rs#range-to",
        "self.at(",
        format!("{least} + {more} × {light}"),
    );
    figure.says(say!(
        "[yellow:The light] on [blue:you] is {light}, so you show from [red:{range} pixels] away.",
        "[blue:Recibes] {light} de [yellow:luz], así que pueden verte a [red:{range} píxeles].",
    ));
    figure.says(match verdict {
        Verdict::Seen => say!(
            "He is {far} away, and sees you.",
            "El guardia está a {far} y te ve."
        ),
        Verdict::Blocked => {
            say("But the crate is in his way.", "Pero la caja te tapa.")
        }
        _ => say!(
            "He is {far} away, and misses you.",
            "El guardia está a {far} y no te ve."
        ),
    });
}

/// The card blends in straight lines, and a few of them make a good curve.
fn mesh(figure: &mut Figure) {
    const RAYS: u8 = 12;
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let label = say("Rings of vertices", "Anillos de vértices");
    let rings = figure.slider(label, 1.0, 1.0..=6.0, 1.0) as u8;
    let lamp = lamp_at(95.0, 95.0, 86.0);
    let band = lamp.reach / f32::from(rings);
    let painted = |far: f32| {
        let inner = (far / band).floor() * band;
        let [near, next] = [inner, inner + band].map(|it| lamp.falloff(it));
        near + (next - near) * (far - inner) / band
    };

    for (radius, paint) in coats(lamp.reach, painted) {
        figure.wedge(lamp.at, radius, PI, PI, paint);
    }
    for (radius, paint) in coats(lamp.reach, |far| lamp.falloff(far)) {
        figure.wedge(lamp.at, radius, 0.0, PI, paint);
    }
    figure.text(vec2(4.0, 10.0), say("paint", "pintura"), TEAL.small().left());
    figure.text(vec2(4.0, 178.0), say("rule", "regla"), YELLOW.small().left());
    let vertex = |ray: u8, ring: u8| {
        lamp.at
            + heading(f32::from(ray) * TAU / f32::from(RAYS))
                * band
                * f32::from(ring)
    };
    // Over one quarter alone, or the wires would hide the paint.
    for ring in 1..=rings {
        for ray in 3 * RAYS / 4..RAYS {
            let corners = [
                vertex(ray, ring - 1),
                vertex(ray, ring),
                vertex(ray + 1, ring),
                vertex(ray, ring - 1),
                vertex(ray + 1, ring - 1),
            ];
            figure.path(&corners, GREY.wide(0.4));
        }
    }
    figure.line(lamp.at, vertex(0, rings), TEAL.wide(2.0));
    let frame = Rect::new(235.0, 28.0, 230.0, 122.0);
    let plot = Plot::new(frame, 0.0..=1.0, 0.0..=1.0);
    figure.x_axis(
        &plot,
        say("share of the reach", "fracción del alcance"),
        &[0.0, 0.5, 1.0],
    );
    figure.y_axis(&plot, LIGHT, &[0.0, 0.5, 1.0]);
    figure.path(
        &plot.curve(|share| lamp.falloff(share * lamp.reach)),
        YELLOW.wide(4.0),
    );
    figure.path(&plot.curve(|share| painted(share * lamp.reach)), TEAL);
    for ring in 0..=rings {
        let far = band * f32::from(ring);
        figure.dot(vertex(0, ring), TEAL);
        figure.dot(plot.at(far / lamp.reach, lamp.falloff(far)), TEAL);
    }

    // A chord is farthest from this curve at its middle.
    let error = lamp.falloff(band / 2.0) - painted(band / 2.0);
    let error = figure.number(error, 2);
    figure.says(say!(
        "Between its vertices, [teal:the paint] is up to {error} darker than [yellow:the rule].",
        "Entre dos vértices, [teal:la pintura] es hasta {error} más oscura que [yellow:la regla].",
    ));
}

/// There are two ways to notice a lamp, and one of them needs no eyes on it.
fn who_notices(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let level = room(&[area(165, 75, 10, 115)], &[]);
    let lamp = lamp_at(215.0, 95.0, 90.0);
    let pos = figure.floor_handle(
        GUARD,
        vec2(280.0, 80.0),
        TUNING.guard_radius,
        &level,
    );
    let is_facing =
        figure.switch(say("He faces the lamp", "Mira hacia la lámpara"), false);
    let facing =
        if is_facing { bearing(pos, lamp.at) } else { bearing(lamp.at, pos) };
    let eye = Pose { pos, facing };
    let mut sentries = [Sentry::new(&[pos])];
    sentries[0].guard.pose = eye;
    let mut doused = lamp;
    doused.put_out(&mut sentries, &level, &TUNING, &EXTRAS);
    let comes = sentries[0].errand.is_some();

    draw_pool(figure, &lamp, &level);
    figure.cone(eye, TUNING.view_range, &level, RED.wash(0.15));
    if comes {
        figure.arrow(pos, lamp.at.move_towards(pos, 13.0), INK.dashed());
        figure.text(pos - vec2(0.0, 23.0), "?", INK.big());
    }
    figure.guard(eye);

    let verdict =
        look(eye, lamp.at, TUNING.view_range, TUNING.field_of_view, &level);
    let shine = lamp.shine(pos, &level);
    let sees = verdict == Verdict::Seen;
    let is_lit = shine > 0.0;
    figure.lights("#is-noticed", "let verdict", format!("{verdict:?}"));
    figure.lights("#is-noticed", "self.shine", format!("{sees} || {is_lit}"));
    figure.says(if sees {
        say(
            "[red:He] has [yellow:the lamp] in view. Put it out, and he comes.",
            "[red:Él] tiene [yellow:la lámpara] a la vista. Si la apagas, viene.",
        )
    } else if comes {
        say(
            "[red:He] is not looking, but he stands in [yellow:its light]. Put it out, and he comes.",
            "[red:Él] no mira, pero le da [yellow:la luz de la lámpara]. Si la apagas, viene.",
        )
    } else {
        say(
            "[red:He] neither sees [yellow:the lamp] nor stands in its light. Now is the moment.",
            "[red:El guardia] no ve [yellow:la lámpara] ni recibe su luz. Ahora es el momento.",
        )
    });
}

/// Walks past a lamp, pressing the key once. Gives where it went out, if it did.
fn walk_past(lamp: Lamp, press: Vec2, extras: &Extras) -> Option<Vec2> {
    let level = room(&[], &[]);
    let lighting = Lighting { ambient: 0.0, lamps: vec![lamp] };
    let mut hand = Hand::default();
    let mut input = Input::pressing(Button::Use);
    let mut you = press;
    while you.x < lamp.at.x + lamp.reach {
        hand.tick(&input, extras);
        if hand.takes(lighting.in_reach(you, &level, extras)).is_some() {
            return Some(you);
        }
        input = Input::default();
        you = player::walk(you, Vec2::X, &level, &TUNING);
    }
    None
}

/// A press a moment too soon is lost by an exact game, and kept by ours.
fn early_press(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 300.0, 100.0);
    let lamp = lamp_at(225.0, 50.0, 60.0);
    let edge = lamp.at.x - EXTRAS.hand_reach;
    let on_the_way =
        |point: Vec2| vec2(point.x.clamp(70.0, lamp.at.x), lamp.at.y);
    let label = say("Where you press", "Dónde pulsas");
    let press = figure.handle_on(label, vec2(170.0, 0.0), on_the_way);
    let exact = walk_past(lamp, press, &Extras { hand_ticks: 1, ..EXTRAS });
    let buffered = walk_past(lamp, press, &EXTRAS);

    figure.circle(lamp.at, EXTRAS.hand_reach, YELLOW.tinted());
    figure.line(vec2(edge, 22.0), vec2(edge, 78.0), YELLOW.dashed());
    figure.text(
        lamp.at - vec2(0.0, 38.0),
        say("within reach", "al alcance"),
        YELLOW.small(),
    );
    figure.arrow(
        vec2(65.0, lamp.at.y),
        vec2(290.0, lamp.at.y),
        GREY.thin().dashed(),
    );
    figure.line(press - vec2(0.0, 22.0), press + vec2(0.0, 22.0), BLUE.thin());
    draw_lamp(figure, lamp.at);
    figure.player(press);
    let rows = [
        (-20.0, say("exact", "exacto"), 1, exact, PINK),
        (20.0, say("buffered", "con búfer"), EXTRAS.hand_ticks, buffered, TEAL),
    ];
    for (down, name, ticks, out_at, pen) in rows {
        let from = press + vec2(0.0, down);
        let length = (ticks - 1) as f32 * TICK * TUNING.player_speed;
        figure.line(from, from + vec2(length, 0.0), pen.wide(7.0));
        figure.text(vec2(20.0, from.y), name, pen.left());
        figure.tick_or_cross(vec2(11.0, from.y), out_at.is_some());
    }

    let early = figure.number((edge - press.x) / TUNING.player_speed, 2);
    match buffered {
        Some(at) => {
            let waited =
                ((at.x - press.x) / TUNING.player_speed / TICK).round() as u32;
            let ready = EXTRAS.hand_ticks - waited;
            figure.lights(
                "hand.rs#hand",
                "target.filter",
                format!("{ready} > 0"),
            );
            figure.lights("hand.rs#hand", "Some(target)", "");
        }
        None => figure.lights("hand.rs#hand", "target.filter", "None"),
    }
    figure.says(match (exact, buffered) {
        (Some(_), _) => say(
            "[blue:You] press within reach, and the lamp goes out under either rule.",
            "[blue:Pulsas] al alcance de la lámpara, y se apaga con las dos reglas.",
        ),
        (None, Some(_)) => say!(
            "[blue:You] press {early} s early. [pink:An exact game] ignores it, but [teal:our press] lasts until you arrive.",
            "[blue:Pulsas] {early} s antes. [pink:Un juego exacto] lo ignora, pero [teal:nuestra pulsación] dura hasta que llegas.",
        ),
        (None, None) => say!(
            "[blue:You] press {early} s early. That is too soon even for [teal:our press], which runs out on the way.",
            "[blue:Pulsas] {early} s antes. Es demasiado pronto incluso para [teal:nuestra pulsación], que caduca por el camino.",
        ),
    });
}

/// A prediction: half of the light is left much farther out than halfway.
fn half_light(figure: &mut Figure) {
    const NEAR_ENOUGH: f32 = 0.08;
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let lamp = lamp_at(0.0, 0.0, 100.0);
    let plot =
        Plot::new(Rect::new(45.0, 58.0, 420.0, 72.0), 0.0..=100.0, 0.0..=1.0);
    let on_a_mark = |point: Vec2| {
        let far = snapped(plot.values(point).x, 5.0);
        vec2(plot.at(far, 0.0).x, 20.0)
    };
    let stride = plot.at(5.0, 0.0).x - plot.at(0.0, 0.0).x;
    let you = figure.handle_by(YOU, plot.at(10.0, 0.0), stride, on_a_mark);
    let far = plot.values(you).x.round();
    let is_answered = figure.is_answered();

    if is_answered {
        draw_floor(figure, Rect::new(45.0, 5.0, 420.0, 30.0), &plot, |x| {
            lamp.falloff(x)
        });
        figure.path(&plot.curve(|x| lamp.falloff(x)), YELLOW.thick());
    }
    figure.x_axis(&plot, FROM_THE_LAMP, &[0.0, 25.0, 50.0, 75.0, 100.0]);
    figure.y_axis(&plot, LIGHT, &[0.0, 0.5, 1.0]);
    draw_lamp(figure, vec2(30.0, 20.0));
    figure.line(you, plot.at(far, 0.0), BLUE.dashed());
    figure.player(you);
    if !is_answered {
        return figure.says(say!(
            "One of our lamps has a reach of 100. Stand where [yellow:its light] is about 0.5. [blue:You] are at {far}.",
            "Una lámpara de las nuestras tiene alcance 100. Ponte donde [yellow:su luz] vale más o menos 0,5. [blue:Estás] a {far}.",
        ));
    }

    let light = lamp.falloff(far);
    let is_right = (light - 0.5).abs() < NEAR_ENOUGH;
    let shown = figure.number(light, 2);
    figure.marks(is_right);
    figure.says(if is_right {
        say!(
            "Right: it is [yellow:{shown}]. The pool stays bright, and then ends quickly.",
            "Correcto: vale [yellow:{shown}]. La luz se mantiene y luego cae deprisa.",
        )
    } else if far < 40.0 {
        say!(
            "No, it is [yellow:{shown}]. Real light plunges near the lamp, but ours is flattest there.",
            "No: vale [yellow:{shown}]. La luz real se desploma junto a la lámpara, pero la nuestra apenas baja.",
        )
    } else if light > 0.5 {
        say!(
            "No, it is still [yellow:{shown}]. What is taken away is the share squared, which is less than the share.",
            "No: aún vale [yellow:{shown}]. Lo que se resta es la fracción al cuadrado, que es menor que la fracción.",
        )
    } else {
        say!(
            "No, it is only [yellow:{shown}]. The curve is steepest at the edge, and you have gone too far down it.",
            "No: solo vale [yellow:{shown}]. La curva cae más deprisa junto al borde, y te has pasado.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_light_ends() {
        let mut trial = Trial::of(falloff);
        trial.says("real light is 0.071, and ours is 0.75");
        trial
            .drags("You", vec2(480.0, 25.0))
            .says("still 0.009")
            .says("exactly 0");
    }

    #[test]
    fn the_sum_passes_one_and_the_light_does_not() {
        let mut trial = Trial::of(two_lamps);
        trial.says("makes 1.25").says("0.50 × 0.25").says("light is 0.87");
        trial.sets("Moonlight", 1.0).says("makes 2.25").says("light is 1.00");
        trial.says("moon gives you 1.00").says("0.00 × 0.50 × 0.25");
    }

    #[test]
    fn only_the_light_on_you_counts() {
        let mut trial = Trial::of(seen_from);
        trial.says("and sees you").drags("You", vec2(268.0, 162.0));
        trial.says("show from 45").says("misses you");
        trial.drags("The guard", vec2(190.0, 110.0)).says("show from 45");
    }

    #[test]
    fn five_rings_are_within_a_hundredth_of_the_rule() {
        Trial::of(mesh)
            .says("0.25")
            .sets("Rings of vertices", 5.0)
            .says("0.01");
    }

    #[test]
    fn he_notices_by_its_light_or_by_sight() {
        let mut trial = Trial::of(who_notices);
        trial.says("not looking").drags("The guard", vec2(340.0, 95.0));
        trial.says("the moment").sets("He faces the lamp", 1.0).says("in view");
        trial.drags("The guard", vec2(150.0, 140.0)).says("the moment");
    }

    #[test]
    fn a_press_may_be_early_but_not_by_much() {
        let mut trial = Trial::of(early_press);
        trial.says("until you arrive");
        trial.drags("Where you press", vec2(200.0, 50.0)).says("either rule");
        trial.drags("Where you press", vec2(140.0, 50.0)).says("runs out");
    }

    #[test]
    fn half_light_is_well_past_halfway() {
        let mut trial = Trial::of(half_light);
        let is_right = |far: &i32| {
            trial.drags("You", vec2(45.0 + 4.2 * *far as f32, 20.0)).is_right()
        };
        let right: Vec<_> = (0..=100).step_by(5).filter(is_right).collect();
        assert_eq!(right, [65, 70, 75]);
    }
}
