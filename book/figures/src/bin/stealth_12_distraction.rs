//! Where a pebble lands and whom it draws, the knock-out, and what it leaves.

use figures::*;
use games_inside_out::shell::TICK;
use games_inside_out::stealth::angle::bearing;
use games_inside_out::stealth::heist::{Extras, Fallen, Lamp, Lighting};
use games_inside_out::stealth::heist::{Noise, Pebbles, Sentry, alarm};
use games_inside_out::stealth::ray::Ray;
use games_inside_out::stealth::sight::off_center;
use games_inside_out::stealth::{Level, Perception, State, Tuning, area};
use std::f32::consts::PI;

figures::chapter![
    rebound,
    nearest_hearer,
    time_bought,
    blind_side,
    where_he_falls,
    waking,
    clear_the_door,
];

const TUNING: Tuning = Tuning::CLASSIC;
const EXTRAS: Extras = Extras::HEIST;
const AIM: Phrase = say("Where you aim", "Adónde apuntas");
const PEBBLE: Phrase = say("The pebble", "La piedra");

fn clatter(at: Vec2) -> Noise {
    Noise { at, reach: EXTRAS.pebble_noise }
}

/// One tick of a guard who has no player to notice.
fn live(sentry: &mut Sentry, level: &Level) {
    let intent = sentry.think(Perception::Nothing, &TUNING, &EXTRAS);
    let intent = sentry.keep_post(0, &TUNING, &EXTRAS).unwrap_or(intent);
    sentry.guard.pose.follow(intent, level, &TUNING);
}

/// The seconds until a guard who has been lured is back at his post.
fn seconds_away(mut sentry: Sentry, level: &Level) -> f32 {
    const AT_HIS_POST: f32 = 4.0;
    const MOST_TICKS: u32 = 1800;
    let post = sentry.pos();
    let is_back =
        |it: &Sentry| it.is_calm() && it.pos().distance(post) < AT_HIS_POST;
    let mut ticks = 0;
    while !is_back(&sentry) && ticks < MOST_TICKS {
        live(&mut sentry, level);
        ticks += 1;
    }
    ticks as f32 * TICK
}

/// Draws a guard, with his sign, and the way to his errand.
fn draw_sentry(figure: &mut Figure, sentry: &Sentry) {
    let mut turned = sentry.clone();
    if let Some(errand) = sentry.errand {
        let pos = sentry.pos();
        turned.guard.pose.facing = bearing(pos, errand.place);
        let tip = errand.place.move_towards(pos, 8.0);
        figure.arrow(pos, tip, YELLOW.wide(2.0));
    }
    figure.sentry(&turned);
}

fn draw_body(figure: &mut Figure, at: Vec2) {
    figure.circle(at, TUNING.guard_radius, RED.tinted());
    figure.cross(at, RED);
}

/// A pebble that lies on a wall's face is muffled on its own side too.
fn rebound(figure: &mut Figure) {
    const YOU: Vec2 = vec2(160.0, 150.0);
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let wall = area(300, 60, 12, 130);
    let level = room(&[wall], &[]);
    let aim = figure.handle(AIM, vec2(400.0, 95.0));
    let rebounds = figure.switch(say("Rebound", "Rebote"), true);
    let ray = Ray { origin: YOU, direction: (aim - YOU).normalize_or_zero() };
    let wanted = YOU.distance(aim).min(EXTRAS.throw_range);
    let free = ray.cast(&level, wanted);
    let hits = free < wanted;
    let lands = match (rebounds, hits) {
        (true, _) => Pebbles::landing(YOU, aim, &level, &EXTRAS),
        (false, true) => wall.nearest(YOU + ray.direction * (free + 0.01)),
        (false, false) => YOU + ray.direction * free,
    };
    let mut sentries = [Sentry::new(&[vec2(205.0, 50.0)])];
    Pebbles::lure(&mut sentries, clatter(lands), &level, &EXTRAS);

    figure.earshot(clatter(lands), &level, &EXTRAS, TEAL.wash(0.18));
    figure.level(&level);
    figure.line(lands, aim, GREY.thin().dashed());
    figure.line(YOU, lands, BLUE);
    figure.cross(aim, GREY);
    figure.player(YOU);
    draw_sentry(figure, &sentries[0]);
    figure.dot(lands, TEAL.wide(2.0));

    let flown = figure.number(YOU.distance(lands), 0);
    if rebounds {
        let wanted = figure.number(wanted, 0);
        figure.lights("#landing", "let wanted", wanted);
        figure.lights("#landing", "from + direction", flown.clone());
    }
    figure.says(match (hits, rebounds) {
        (true, true) => say(
            "[teal:The pebble] drops just short of the wall, and its noise fills this side.",
            "[teal:La piedra] cae justo antes de la pared, y su ruido llena este lado.",
        ),
        (true, false) => say(
            "[teal:The pebble] lies on the wall's face, so it is muffled in every direction.",
            "[teal:La piedra] queda en la cara de la pared, y suena amortiguada hacia todos lados.",
        ),
        (false, _) => say!(
            "[teal:The pebble] lands on open floor, {flown} from [blue:you].",
            "[teal:La piedra] cae en suelo despejado, a {flown} de [blue:ti].",
        ),
    });
    figure.says(if sentries[0].is_calm() {
        say("[red:He] hears nothing.", "[red:El guardia] no oye nada.")
    } else {
        say("[red:He] comes.", "[red:El guardia] acude.")
    });
}

/// The nearest guard is often not the one who goes.
fn nearest_hearer(figure: &mut Figure) {
    const POSTS: [Vec2; 4] = [
        vec2(225.0, 45.0),
        vec2(345.0, 125.0),
        vec2(145.0, 150.0),
        vec2(120.0, 50.0),
    ];
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let level = room(&[area(305, 50, 12, 140)], &[]);
    let lands = figure.floor_handle(PEBBLE, vec2(260.0, 110.0), 6.0, &level);
    let noise = clatter(lands);
    let mut sentries = POSTS.map(|post| Sentry::new(&[post]));
    sentries[0].guard.mind.state = State::Alert { unseen: 0 };
    Pebbles::lure(&mut sentries, noise, &level, &EXTRAS);

    figure.earshot(noise, &level, &EXTRAS, TEAL.wash(0.18));
    figure.level(&level);
    let mut free = 0;
    let mut hearers = 0;
    for sentry in &sentries {
        let is_alert = sentry.guard.mind.is_alert();
        let hears = noise.reaches(sentry.pos(), &level, &EXTRAS);
        free += u32::from(!is_alert);
        hearers += u32::from(!is_alert && hears);
        let far = figure.number(sentry.pos().distance(noise.at), 0);
        let note = if is_alert {
            say!("{far}: in a chase", "{far}: persigue")
        } else if hears {
            say!("{far}: hears", "{far}: oye")
        } else if sentry.pos().distance(noise.at) > noise.reach {
            say!("{far}: too far", "{far}: muy lejos")
        } else {
            say!("{far}: muffled", "{far}: tras la pared")
        };
        draw_sentry(figure, sentry);
        figure.text(sentry.pos() + vec2(-14.0, 22.0), note, INK.small().left());
    }
    figure.dot(noise.at, TEAL.wide(2.0));

    figure.lights("#lure", "is_alert", format!("{} → {free}", POSTS.len()));
    figure.lights("#lure", "noise.reaches", format!("{free} → {hearers}"));
    let Some(goes) = sentries.iter().find(|it| it.errand.is_some()) else {
        figure.lights("#lure", ".min_by", "None");
        return figure.says(say(
            "Nobody who is free hears [teal:the pebble]. It is wasted.",
            "Ningún guardia libre oye [teal:la piedra]. La has malgastado.",
        ));
    };
    let distance = goes.pos().distance(noise.at);
    let far = figure.number(distance, 0);
    figure.lights("#lure", ".min_by", far.clone());
    figure.says(say!(
        "The guard at {far} [yellow:goes].",
        "[yellow:Acude] el guardia que está a {far}."
    ));
    figure.says(if POSTS.iter().any(|post| post.distance(noise.at) < distance) {
        say(
            "Anyone nearer to [teal:the pebble] is in a chase, or behind the wall.",
            "Quien está más cerca de [teal:la piedra] te persigue, o queda tras la pared.",
        )
    } else {
        say(
            "He is the nearest to [teal:the pebble], and the rest leave it to him.",
            "Es el más cercano a [teal:la piedra], y los demás se la dejan a él.",
        )
    });
}

/// The best throw is next to the one that buys nothing.
fn time_bought(figure: &mut Figure) {
    const FLOOR: f32 = 22.0;
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let level = room(&[], &[]);
    let plot =
        Plot::new(Rect::new(45.0, 65.0, 420.0, 95.0), 0.0..=200.0, 0.0..=9.0);
    let bought = |far: f32| {
        let mut sentries = [Sentry::new(&[Vec2::ZERO])];
        Pebbles::lure(&mut sentries, clatter(vec2(far, 0.0)), &level, &EXTRAS);
        let [sentry] = sentries;
        seconds_away(sentry, &level)
    };
    let above = |far: f32| vec2(plot.at(far, 0.0).x, FLOOR);
    let ahead = |point| above(plot.values(point).x.round().max(40.0));
    let pebble = figure.handle_on(PEBBLE, above(80.0), ahead);
    let far = plot.values(pebble).x.round();
    let seconds = bought(far);

    let reach = EXTRAS.pebble_noise;
    let samples = [40.0, 70.0, 100.0, 130.0, reach, reach + 0.1, 200.0];
    let name = say("pixels from his post", "píxeles desde su puesto");
    figure.x_axis(&plot, name, &[0.0, 40.0, 80.0, 120.0, 160.0, 200.0]);
    figure.y_axis(
        &plot,
        say("seconds away", "segundos fuera"),
        &[0.0, 4.0, 8.0],
    );
    figure
        .path(&samples.map(|far| plot.at(far, bought(far))), YELLOW.wide(2.0));
    figure.line(pebble, plot.at(far, seconds), TEAL.thin().dashed());
    figure.dot(plot.at(far, seconds), YELLOW.thick());
    figure.dot(pebble, TEAL.wide(2.0));
    figure.guard(Sentry::new(&[above(0.0)]).guard.pose);

    if seconds == 0.0 {
        return figure.says(say!(
            "At {far}, [red:he] does not hear [teal:the pebble], and it buys nothing.",
            "A {far}, [red:él] no oye [teal:la piedra], y no ganas nada.",
        ));
    }
    figure.arrow(above(10.0), pebble - vec2(16.0, 0.0), YELLOW);
    let seconds = figure.number(seconds, 1);
    figure.says(say!(
        "[teal:A pebble] at {far} takes [red:him] off his post for [yellow:{seconds} s].",
        "[teal:Una piedra] a {far} [red:lo] aparta de su puesto [yellow:{seconds} s].",
    ));
}

/// Between too far and too near there is only a narrow band.
fn blind_side(figure: &mut Figure) {
    figure.shows(-150.0, -56.0, 320.0, 112.0);
    let level = room(&[], &[area(-30, 12, 14, 14)]);
    let you = figure.floor_handle(
        say("You", "Tú"),
        vec2(-33.0, -12.0),
        TUNING.player_radius,
        &level,
    );
    let mut sentry = Sentry::new(&[Vec2::ZERO]);
    if figure.switch(say("He is suspicious", "Sospecha"), false) {
        sentry.guard.mind.state = State::Suspicious;
    }
    let sentries = [sentry];
    let [sentry] = &sentries;
    let falls = Fallen::victim(&sentries, you, &level, &EXTRAS).is_some();
    let perception = sentry.perceive(you, TUNING.view_range, &level, &TUNING);

    if sentry.is_calm() {
        let first = PI - EXTRAS.knock_angle / 2.0;
        figure.wedge(
            Vec2::ZERO,
            EXTRAS.knock_reach,
            first,
            EXTRAS.knock_angle,
            BLUE.tinted(),
        );
    }
    figure.circle(Vec2::ZERO, TUNING.reach, PAPER.solid());
    figure.circle(Vec2::ZERO, TUNING.reach, RED.dashed());
    figure.cone(sentry.guard.pose, TUNING.view_range, &level, RED.wash(0.15));
    figure.level(&level);
    draw_sentry(figure, sentry);
    figure.player(you);

    let far = figure.number(you.length(), 0);
    let reach = EXTRAS.knock_reach;
    let from_behind = PI - off_center(sentry.guard.pose, you).abs();
    let off = figure.degrees(from_behind);
    let half = figure.degrees(EXTRAS.knock_angle / 2.0);
    let (code, note, sentence) = if falls {
        (
            "is_clear",
            "true".to_owned(),
            say(
                "[red:He] is calm, and [blue:you] are near, behind him, and have a clear line. You can knock him out.",
                "[red:Él] está tranquilo, y [blue:tú], cerca, a su espalda y sin nada en medio. Puedes noquearlo.",
            ),
        )
    } else if !sentry.is_calm() {
        (
            "is_calm",
            "false".to_owned(),
            say(
                "[red:He] is on his guard, so there is no band at all.",
                "[red:Él] está atento, así que no hay banda.",
            ),
        )
    } else if you.length() >= reach {
        (
            "knock_reach",
            format!("{far} ≥ {reach}"),
            say!(
                "At {far}, [blue:you] cannot reach [red:him].",
                "A {far}, no [blue:llegas] hasta [red:él].",
            ),
        )
    } else if from_behind > EXTRAS.knock_angle / 2.0 {
        (
            "knock_angle",
            format!("{off} > {half}"),
            say!(
                "[blue:You] are {off} round from [red:his] back, which is too far.",
                "[blue:Estás] a {off} de [red:su] espalda, y es demasiado.",
            ),
        )
    } else {
        (
            "is_clear",
            "false".to_owned(),
            say(
                "[blue:You] are in the band, but the crate is in the way.",
                "[blue:Estás] en la banda, pero la caja se interpone.",
            ),
        )
    };
    figure.lights("#victim", code, note);
    figure.says(match perception {
        Perception::Touch(_) => say(
            "Inside [red:his ring] he feels [blue:you], and from the next tick it is too late.",
            "Dentro de [red:su anillo] [blue:te] siente, y al tic siguiente ya es tarde.",
        ),
        _ => sentence,
    });
}

/// A body is found soon or never, by the light on it and who comes past.
fn where_he_falls(figure: &mut Figure) {
    const ROUND: [Vec2; 2] = [vec2(40.0, 40.0), vec2(440.0, 40.0)];
    const TWO_ROUNDS: u32 = 1860;
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let level = room(&[], &[]);
    let lamp = Lamp { at: vec2(345.0, 120.0), reach: 90.0, lit: true };
    let lighting = Lighting { ambient: 0.0, lamps: vec![lamp] };
    let body = figure.handle(say("The body", "El caído"), vec2(315.0, 100.0));
    let fallen = Fallen(vec![Sentry::new(&[body])]);
    let range = lighting.range_to(body, &level, &TUNING);
    let mut sentries = [Sentry::new(&ROUND)];
    let found_at = (0..TWO_ROUNDS).find(|_| {
        live(&mut sentries[0], &level);
        !fallen
            .discover(&mut sentries, &lighting, &level, &TUNING, &EXTRAS)
            .is_empty()
    });

    for ring in 1..=8_u8 {
        let radius = lamp.reach * (f32::from(ring) / 8.0).sqrt();
        figure.circle(lamp.at, radius, YELLOW.wash(0.07));
    }
    figure.dot(lamp.at, YELLOW.thick());
    figure.text(lamp.at + vec2(0.0, 17.0), say("lamp", "lámpara"), INK.small());
    figure.line(ROUND[0], ROUND[1], GREY.dashed());
    figure.text(
        ROUND[0] + vec2(50.0, 22.0),
        say("his round", "su ronda"),
        GREY.small().right(),
    );
    figure.cone(sentries[0].guard.pose, range, &level, RED.wash(0.15));
    draw_body(figure, body);
    draw_sentry(figure, &sentries[0]);

    let range = figure.number(range, 0);
    figure.lights("#discover", "let range", range.clone());
    figure.says(say!(
        "Here [red:the body] can be seen from {range} pixels away.",
        "Aquí [red:al caído] se le ve desde {range} píxeles de distancia."
    ));
    match found_at {
        Some(tick) => {
            let seconds = figure.number(tick as f32 * TICK, 1);
            figure.lights("#discover", "alarm::summon", "");
            figure.says(say!(
                "It is found after {seconds} s.",
                "Lo encuentran a los {seconds} s."
            ));
        }
        None => {
            figure.lights("#discover", "let finder", "None");
            figure.says(say(
                "His colleague walks the round twice, and never sees it.",
                "Su compañero hace la ronda dos veces, y no lo ve.",
            ));
        }
    }
}

/// A guard whose post faces a body, some time after he first sees it.
struct Vigil {
    sentries: Vec<Sentry>,
    fallen: Fallen,
    /// The ticks at which he has shouted.
    shouts: Vec<u32>,
}

fn vigil(post: Vec2, wakes: bool, ticks: u32) -> Vigil {
    let level = &room(&[], &[]);
    let daylight = Lighting { ambient: 1.0, lamps: Vec::new() };
    let mut fallen = Fallen(vec![Sentry::new(&[post + vec2(125.0, 0.0)])]);
    let mut sentries = vec![Sentry::new(&[post])];
    sentries[0].looks = vec![0.0];
    let mut shouts = Vec::new();
    for tick in 0..=ticks {
        for sentry in &mut sentries {
            live(sentry, level);
        }
        if wakes {
            fallen.wake(&mut sentries, level, &EXTRAS);
        }
        let cries =
            fallen.discover(&mut sentries, &daylight, level, &TUNING, &EXTRAS);
        if !cries.is_empty() {
            shouts.push(tick);
        }
        // This gives him his breath back.
        alarm::spread(&mut sentries, level, &EXTRAS);
    }
    Vigil { sentries, fallen, shouts }
}

/// A body that is only looked at is found again and again.
fn waking(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 180.0);
    let plot =
        Plot::new(Rect::new(215.0, 25.0, 245.0, 115.0), 0.0..=20.0, 0.0..=1.0);
    let on_the_axis = |point| plot.at(plot.values(point).x, 0.0);
    let label = say("The moment", "El momento");
    let now = figure.handle_on(label, plot.at(12.0, 0.0), on_the_axis);
    let ticks = (plot.values(now).x / TICK).round() as u32;

    figure.x_axis(
        &plot,
        say("seconds", "segundos"),
        &[0.0, 5.0, 10.0, 15.0, 20.0],
    );
    figure.line(now, vec2(now.x, 25.0), INK.dashed());
    figure.dot(now, INK);
    figure.circle(vec2(385.0, 12.0), 5.0, INK);
    figure.text(
        vec2(396.0, 12.0),
        say("a shout", "un grito"),
        INK.small().left(),
    );
    let mut lane = |y: f32, wakes: bool, name: Phrase, pen: Pen| {
        let post = vec2(30.0, y);
        let vigil = vigil(post, wakes, ticks);
        figure.circle(post, 4.0, GREY);
        figure.text(post + vec2(-12.0, 24.0), name, pen.left());
        for body in &vigil.fallen.0 {
            draw_body(figure, body.pos());
        }
        for sentry in &vigil.sentries {
            figure.sentry(sentry);
        }
        let at = |tick: u32| vec2(plot.at(tick as f32 * TICK, 0.0).x, y);
        figure.line(at(0), at(ticks), pen.thin());
        for &tick in &vigil.shouts {
            figure.circle(at(tick), 5.0, pen.wide(2.0));
        }
        vigil
    };
    let looker = lane(42.0, false, say("only looks", "solo mira"), PINK);
    let waker = lane(116.0, true, say("wakes it", "lo despierta"), GREEN);

    if !waker.fallen.0.is_empty() {
        return figure.says(say(
            "Each has seen [red:a body], shouted, and set off towards it.",
            "Cada uno ha visto a [red:un caído], ha gritado y va hacia él.",
        ));
    }
    let count = looker.shouts.len();
    figure.says(say!(
        "[green:One] has woken the body, and has nothing left to find. [pink:The other] keeps finding his. His shouts so far: {count}.",
        "[green:Uno] ha despertado al caído, y ya no tiene nada que encontrar. [pink:El otro] encuentra al suyo una y otra vez. Sus gritos: {count}.",
    ));
}

/// A prediction: a good throw is far from the doorman, yet nearest to him.
fn clear_the_door(figure: &mut Figure) {
    const YOU: Vec2 = vec2(150.0, 200.0);
    const POSTS: [Vec2; 2] = [vec2(350.0, 110.0), vec2(215.0, 35.0)];
    const NEEDED: f32 = 6.0;
    figure.shows(0.0, 0.0, 480.0, 220.0);
    let level = room(&[area(344, 0, 12, 75), area(344, 145, 12, 75)], &[]);
    let aim = figure.handle(AIM, vec2(110.0, 140.0));
    let is_answered = figure.is_answered();
    let noise = clatter(Pebbles::landing(YOU, aim, &level, &EXTRAS));
    let mut sentries = POSTS.map(|post| Sentry::new(&[post]));

    if is_answered {
        Pebbles::lure(&mut sentries, noise, &level, &EXTRAS);
        figure.earshot(noise, &level, &EXTRAS, TEAL.wash(0.18));
    }
    figure.level(&level);
    figure.line(YOU, noise.at, BLUE.dashed());
    figure.cross(aim, GREY);
    figure.player(YOU);
    for sentry in &sentries {
        draw_sentry(figure, sentry);
        let far = figure.number(sentry.pos().distance(noise.at), 0);
        figure.text(
            sentry.pos() + vec2(20.0, 0.0),
            say!("{far} away", "a {far}"),
            INK.left(),
        );
    }
    figure.dot(noise.at, TEAL.wide(2.0));
    if !is_answered {
        return figure.says(say!(
            "Land [teal:a pebble] that takes [red:the guard in the door] off his post for {NEEDED} seconds or more.",
            "Lanza [teal:una piedra] que aparte de su puesto [red:al guardia de la puerta] {NEEDED} segundos o más.",
        ));
    }

    let [doorman, other] = sentries;
    let goes = !doorman.is_calm();
    let seconds = seconds_away(doorman, &level);
    let is_right = seconds >= NEEDED;
    let seconds = figure.number((seconds * 10.0).floor() / 10.0, 1);
    let reach = noise.reach;
    figure.marks(is_right);
    figure.says(if is_right {
        say!(
            "Right: he is away for {seconds} s. It is a long walk, and he is still the nearest who hears.",
            "Correcto: se ausenta {seconds} s. El paseo es largo, y aun así es el más cercano que la oye.",
        )
    } else if goes {
        say!(
            "No. He goes, but is back in {seconds} s. What you gain is his walk, so land it farther from him.",
            "No. Acude, pero vuelve en {seconds} s. Lo que ganas es su paseo: lánzala más lejos de él.",
        )
    } else if noise.reaches(POSTS[0], &level, &EXTRAS) {
        say(
            "No. He hears it, but the other guard is nearer, and only the nearest goes.",
            "No. La oye, pero el otro guardia está más cerca, y solo acude el más cercano.",
        )
    } else if other.is_calm() {
        say!(
            "No. Nobody hears it: it carries {reach}, and less through a wall.",
            "No. Nadie la oye: llega a {reach}, y a menos tras una pared.",
        )
    } else {
        say!(
            "No. Only the other guard hears it: it carries {reach}, and less through a wall.",
            "No. Solo la oye el otro guardia: llega a {reach}, y a menos tras una pared.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_the_rebound_a_throw_at_the_wall_goes_unheard() {
        let mut trial = Trial::of(rebound);
        trial.says("He comes").sets("Rebound", 0.0).says("hears nothing");
        trial.drags("Where you aim", vec2(280.0, 120.0)).says("He comes");
        trial.says("124 from you");
    }

    #[test]
    fn two_nearer_guards_are_passed_over() {
        let mut trial = Trial::of(nearest_hearer);
        trial.says("at 122 goes").says("Anyone nearer");
        trial.drags("The pebble", vec2(400.0, 120.0)).says("He is the nearest");
    }

    #[test]
    fn one_pixel_parts_the_best_throw_from_the_worst() {
        let at = |far: f32| vec2(45.0 + 2.1 * far, 22.0);
        let mut trial = Trial::of(time_bought);
        trial.drags("The pebble", at(50.0)).says("2.7 s");
        trial.drags("The pebble", at(160.0)).says("for 7.");
        trial.drags("The pebble", at(161.0)).says("buys nothing");
    }

    #[test]
    fn each_question_can_save_him() {
        let mut trial = Trial::of(blind_side);
        trial.says("can knock him out");
        trial.drags("You", vec2(-18.0, -8.0)).says("too late");
        trial.drags("You", vec2(-60.0, 0.0)).lights("knock_reach");
        trial.drags("You", vec2(0.0, -35.0)).lights("knock_angle");
        trial.drags("You", vec2(-40.0, 20.0)).says("the crate");
        trial.sets("He is suspicious", 1.0).lights("is_calm");
    }

    #[test]
    fn as_far_from_the_round_a_body_in_the_dark_is_missed() {
        let mut trial = Trial::of(where_he_falls);
        trial
            .says("is found")
            .drags("The body", vec2(180.0, 100.0))
            .says("never");
        trial.drags("The body", vec2(180.0, 55.0)).says("is found");
    }

    #[test]
    fn only_waking_ends_the_shouts() {
        assert_eq!(vigil(Vec2::ZERO, true, 1200).shouts.len(), 1);
        let shouts = vigil(Vec2::ZERO, false, 1200).shouts;
        assert!(shouts.last().is_some_and(|&tick| tick > 600));
        let mut trial = Trial::of(waking);
        trial.says("nothing left to find");
        trial.drags("The moment", vec2(225.0, 140.0)).says("set off");
    }

    #[test]
    fn the_throw_must_be_far_from_the_doorman_and_farther_from_the_other() {
        let mut trial = Trial::of(clear_the_door);
        assert!(!trial.is_right());
        assert!(trial.drags("Where you aim", vec2(230.0, 185.0)).is_right());
        assert!(!trial.drags("Where you aim", vec2(290.0, 130.0)).is_right());
        assert!(!trial.drags("Where you aim", vec2(215.0, 110.0)).is_right());
    }
}
