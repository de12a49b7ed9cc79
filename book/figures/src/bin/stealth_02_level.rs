//! Cover and concealment, rectangles, doors, and looking by footsteps.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/stealth_02_level.rs"]
mod program;

use figures::*;
use games_inside_out::shell::Program;
use games_inside_out::stealth::angle::{bearing, heading};
use games_inside_out::stealth::player::walk;
use games_inside_out::stealth::ray::Ray;
use games_inside_out::stealth::sight::{is_clear, range_to};
use games_inside_out::stealth::{Area, Level, Pose, Setup, Tuning, area};
use program::{Finding, Survey};
use std::f32::consts::TAU;

figures::chapter![
    two_ways,
    across_and_down,
    door,
    footsteps,
    corner,
    floor_plan,
    find_concealment,
];

const TUNING: Tuning = Tuning::CLASSIC;
const YOU: Phrase = say("You", "Tú");
const SENTRY: Phrase = say("The sentry", "El centinela");
/// A stride so short that its mistakes cannot be seen.
const TIPTOE: f32 = 0.5;

/// The chapter's program, asked about one place.
fn survey_of(level: &Level, sentry: Vec2, spot: Vec2, stride: f32) -> Survey {
    let setup = Setup { level: level.clone(), tuning: TUNING };
    let mut survey = Survey::start(setup, 0);
    survey.sentry = sentry;
    survey.spot = spot;
    survey.stride = stride;
    survey
}

fn name_of(finding: Finding) -> Phrase {
    match finding {
        Finding::Solid => say("in a solid", "en un sólido"),
        Finding::Cover => say("in cover", "a cubierto"),
        Finding::Concealed => say("concealed", "oculto"),
        Finding::TooClose => say("too close", "demasiado cerca"),
        Finding::Exposed => say("exposed", "expuesto"),
    }
}

/// A handle for a sentry, who steps out of whatever he is dropped in.
fn sentry_in(figure: &mut Figure, level: &Level, rest: Vec2) -> Vec2 {
    let window = figure.window();
    let is_free = |at: &Vec2| window.contains(*at) && !level.is_solid(*at);
    figure.handle_by(SENTRY, rest, 10.0, |point| {
        let ways = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
        let around = |far| ways.map(|way| point + way * far as f32);
        (0..100).flat_map(around).find(is_free).unwrap_or(rest)
    })
}

/// The outline of what can be seen from a point, out to some range.
fn outline(eye: Vec2, range: f32, level: &Level) -> Vec<Vec2> {
    let mut angles: Vec<_> = (0..48).map(|it| it as f32 * TAU / 48.0).collect();
    for &Area { min, max } in level.solids() {
        for corner in [min, vec2(max.x, min.y), max, vec2(min.x, max.y)] {
            let angle = bearing(eye, corner).rem_euclid(TAU);
            angles.extend([angle - 0.001, angle + 0.001]);
        }
    }
    angles.sort_by(f32::total_cmp);
    let end = |angle| {
        let ray = Ray { origin: eye, direction: heading(angle) };
        eye + ray.direction * ray.cast(level, range)
    };
    angles.into_iter().map(end).collect()
}

/// A level, with yellow on all the floor that a sentry can see.
fn watched(figure: &mut Figure, level: &Level, sentry: Vec2) {
    figure.polygon(&outline(sentry, 800.0, level), YELLOW.wash(0.25));
    let near = outline(sentry, TUNING.shadow_range, level);
    for shadow in &level.shadows {
        figure.area(shadow, PAPER.solid());
        let inside: Vec<_> =
            near.iter().map(|&it| shadow.nearest(it)).collect();
        figure.polygon(&inside, YELLOW.wash(0.55));
    }
    figure.level(level);
}

/// Cover depends on the sentry's side, and concealment on his distance.
fn two_ways(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 420.0, 180.0);
    let level = Level {
        shadows: vec![area(285, 40, 105, 100)],
        ..room(&[], &[area(108, 72, 36, 36)])
    };
    let sentry = sentry_in(figure, &level, vec2(215.0, 90.0));
    watched(figure, &level, sentry);
    figure.circle(sentry, TUNING.shadow_range, GREY.thin().dashed());

    let [left, right] = [vec2(72.0, 90.0), vec2(338.0, 90.0)].map(|spot| {
        let finding = survey_of(&level, sentry, spot, TIPTOE).survey();
        let is_seen = matches!(finding, Finding::Exposed | Finding::TooClose);
        if is_seen {
            figure.line(sentry, spot, RED.thick());
        }
        figure.player(spot);
        let pen = if is_seen { RED } else { INK };
        figure.text(spot + vec2(0.0, 20.0), name_of(finding), pen);
        figure.words(name_of(finding))
    });
    figure.circle(sentry, TUNING.guard_radius, RED.solid());
    figure.says(say!(
        "[red:He] sees [yellow:the yellow floor]. By [brown:the crate] you are {left}, and in the shadow you are {right}.",
        "[red:El centinela] ve [yellow:el suelo amarillo]. Junto a [brown:la caja] estás {left}, y en la sombra, {right}.",
    ));
}

/// A point is inside only if it passes two tests, each about one number.
fn across_and_down(figure: &mut Figure) {
    figure.shows(165.0, 78.0, 180.0, 70.0);
    let solid = Level::classic().crates[0];
    let Area { min, max } = solid;
    let label = say("The point", "El punto");
    let point = figure.handle_by(label, vec2(260.0, 140.0), 5.0, |point| {
        ((point / 5.0).round() * 5.0).max(vec2(190.0, 90.0))
    });
    let middle = min.midpoint(max);
    let is_across = solid.contains(vec2(point.x, middle.y));
    let is_down = solid.contains(vec2(middle.x, point.y));

    figure.between(vec2(min.x, 87.0), vec2(max.x, 150.0), PINK.wash(0.15));
    figure.between(vec2(182.0, min.y), vec2(345.0, max.y), TEAL.wash(0.15));
    figure.area(&solid, BROWN.tinted().wide(2.0));
    for corner in [min, max] {
        figure.text(vec2(corner.x, 82.0), corner.x.to_string(), PINK);
        figure.text(vec2(179.0, corner.y), corner.y.to_string(), TEAL.right());
    }
    figure.line(vec2(182.0, 87.0), vec2(345.0, 87.0), GREY.thin());
    figure.line(vec2(182.0, 87.0), vec2(182.0, 150.0), GREY.thin());
    let above = vec2(point.x, 87.0);
    figure.line(point, above, PINK.dashed());
    figure.tick_or_cross(above, is_across);
    let beside = vec2(182.0, point.y);
    figure.line(point, beside, TEAL.dashed());
    if is_across {
        figure.tick_or_cross(beside, is_down);
    }
    figure.dot(point, BLUE.thick());

    let Vec2 { x, y } = point;
    figure.lights("#contains", "point.x", format!("{x}: {is_across}"));
    if is_across {
        figure.lights("#contains", "point.y", format!("{y}: {is_down}"));
    }
    figure.says(match (is_across, is_down) {
        (true, true) => say!(
            "([pink:{x}], [teal:{y}]) passes both tests, so it is in [brown:the crate].",
            "([pink:{x}], [teal:{y}]) pasa las dos pruebas, así que está en [brown:la caja].",
        ),
        (true, false) => say!(
            "([pink:{x}], [teal:{y}]) is between the sides, but not between top and bottom.",
            "([pink:{x}], [teal:{y}]) está entre los lados, pero no entre el borde de arriba y el de abajo.",
        ),
        (false, _) => say!(
            "([pink:{x}], [teal:{y}]) is not between the sides, so `&&` never asks about `y`.",
            "([pink:{x}], [teal:{y}]) no está entre los lados, así que `&&` ni pregunta por la `y`.",
        ),
    });
}

/// A door is only a gap, and a narrow one is a window.
fn door(figure: &mut Figure) {
    const MIDDLE: f32 = 137.0;
    figure.shows(-30.0, 96.0, 384.0, 150.0);
    let mut level = room(&Level::classic().walls[4..6], &[]);
    let end_within = |point: Vec2, low: f32, high: f32| {
        vec2(MIDDLE, snapped(point.y, 6.0).clamp(low, high))
    };
    let label = say("The first wall's end", "El final de la primera pared");
    let top = figure.handle_by(label, level.walls[0].max, 6.0, |point| {
        end_within(point, 108.0, 204.0)
    });
    let label = say("The second wall's start", "El principio de la segunda");
    let bottom = figure.handle_by(label, level.walls[1].min, 6.0, |point| {
        end_within(point, top.y, 234.0)
    });
    level.walls[0].max.y = top.y;
    level.walls[1].min.y = bottom.y;

    let gap = top.midpoint(bottom);
    let sentry = vec2(20.0, 170.0);
    watched(figure, &level, sentry);
    figure.circle(sentry, TUNING.guard_radius, RED.solid());
    let mut you = gap - vec2(84.0, 0.0);
    for tick in 0..96 {
        if tick % 6 == 0 {
            figure.circle(you, 1.6, BLUE.solid());
        }
        you = walk(you, Vec2::X, &level, &TUNING);
    }
    figure.player(you);

    for (code, wall) in ["130, 12,", "130, 210,"].into_iter().zip(&level.walls)
    {
        let Vec2 { x, y } = wall.min;
        let size = wall.max - wall.min;
        let note = format!("area({x}, {y}, {}, {})", size.x, size.y);
        figure.lights("#inner-walls", code, note);
    }
    let width = bottom.y - top.y;
    figure.says(if you.x > MIDDLE {
        say!(
            "A gap of {width} is a door: [blue:you] get through, and so does [yellow:his gaze].",
            "Un hueco de {width} es una puerta: pasas [blue:tú] y pasa [yellow:su mirada].",
        )
    } else if level.is_solid(gap) {
        say(
            "With no gap, two walls are one. Nothing gets through.",
            "Sin hueco, las dos paredes son una. Ya no pasa ni la mirada.",
        )
    } else {
        say!(
            "A gap of {width} stops [blue:you], but not [yellow:his gaze]. You have invented the window.",
            "Un hueco de {width} te frena [blue:a ti], pero no a [yellow:su mirada]. Acabas de inventar la ventana.",
        )
    });
}

/// The sentry's footsteps, up to the first that lands in something.
fn trail(figure: &mut Figure, survey: &Survey) {
    figure.line(survey.sentry, survey.spot, GREY.thin());
    for point in survey.footsteps() {
        if survey.setup.level.is_solid(point) {
            figure.dot(point, PAPER.wide(7.0));
            figure.cross(point, RED.thick());
            break;
        }
        figure.dot(point, INK.wide(0.5));
    }
    let facing = bearing(survey.sentry, survey.spot);
    figure.guard(Pose { pos: survey.sentry, facing });
    figure.player(survey.spot);
}

/// A stride that is longer than a wall is thick can step over it.
fn footsteps(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 400.0, 150.0);
    let level = Level {
        shadows: vec![area(20, 100, 140, 50)],
        ..room(&[area(190, 0, 14, 115)], &[])
    };
    let sentry = vec2(70.0, 72.0);
    let spot = figure.handle(YOU, vec2(330.0, 55.0));
    let way = (spot - sentry).normalize_or(Vec2::X);
    let stride_to =
        |point: Vec2| sentry.distance(point).round().clamp(4.0, 60.0);
    let label = say("The first footstep", "La primera pisada");
    let first = figure.handle_on(label, sentry + way * 36.0, |point| {
        sentry + way * stride_to(point)
    });
    let stride = stride_to(first);
    let survey = survey_of(&level, sentry, spot, stride);

    figure.level(&level);
    figure.circle(sentry, TUNING.shadow_range, GREY.thin().dashed());
    trail(figure, &survey);
    let has_room_below = spot.y < 120.0;
    let down = if has_room_below { 20.0 } else { -20.0 };
    figure.text(spot + vec2(0.0, down), name_of(survey.survey()), INK);

    let (code, sentence) = match survey.survey() {
        Finding::Solid => (
            "Finding::Solid",
            say(
                "[blue:You] are inside the wall.",
                "[blue:Estás] dentro de la pared.",
            ),
        ),
        Finding::Cover => (
            "Finding::Cover",
            say!(
                "At a stride of {stride}, [red:a footstep] lands in the wall, so [blue:you] are in cover.",
                "Con zancadas de {stride}, [red:una pisada] cae en la pared, así que [blue:estás] a cubierto.",
            ),
        ),
        Finding::Exposed if !is_clear(sentry, spot, &level) => (
            "Finding::Exposed",
            say!(
                "At a stride of {stride}, every footstep misses the wall. [red:He sees you through solid brick.]",
                "Con zancadas de {stride}, ninguna pisada cae en la pared. [red:Te ve a través de los ladrillos.]",
            ),
        ),
        Finding::Exposed => (
            "Finding::Exposed",
            say(
                "Nothing is in the way, and [blue:you] are in the light.",
                "No hay nada en medio, y [blue:estás] a la luz.",
            ),
        ),
        Finding::Concealed => (
            "Finding::Concealed",
            say(
                "No footstep hits anything, but [blue:you] are in the dark and outside his ring.",
                "Ninguna pisada tropieza, pero [blue:estás] a oscuras y fuera de su anillo.",
            ),
        ),
        Finding::TooClose => (
            "Finding::TooClose",
            say(
                "[blue:You] are in the dark, but inside his ring.",
                "[blue:Estás] a oscuras, pero dentro de su anillo.",
            ),
        ),
    };
    figure.lights("#survey", code, "");
    figure.says(sentence);
}

/// Whatever the stride, some nick of a corner is shorter.
fn corner(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 160.0, 68.0);
    let solid = area(60, 8, 30, 30);
    let level = room(&[], &[solid]);
    let sentry = vec2(12.0, 54.0);
    let spot = figure.handle_by(YOU, vec2(148.0, 23.0), 0.25, |point| {
        point.max(vec2(100.0, 0.0))
    });
    let stride = figure.slider(say("Stride", "Zancada"), 14.0, 2.0..=14.0, 1.0);
    let survey = survey_of(&level, sentry, spot, stride);
    let entry = |origin: Vec2, target: Vec2| {
        let ray = Ray { origin, direction: (target - origin).normalize() };
        Some(origin + ray.direction * ray.hit(&solid)?)
    };
    let nick = entry(sentry, spot).zip(entry(spot, sentry));

    figure.area(&solid, BROWN.tinted().wide(2.0));
    if let Some((enter, leave)) = nick {
        figure.line(enter, leave, YELLOW.wide(7.0));
    }
    trail(figure, &survey);

    let count = survey.footsteps().count();
    let length = nick.map_or(0.0, |(enter, leave)| enter.distance(leave));
    let length = figure.number(length, 1);
    figure.says(if survey.survey() == Finding::Cover {
        say!(
            "[red:A footstep] finds [yellow:the {length} pixels of wood] in the way. The whole line has {count} footsteps.",
            "[red:Una pisada] da con [yellow:los {length} píxeles de madera] que hay en medio. La línea entera tiene {count} pisadas.",
        )
    } else if nick.is_some() {
        say!(
            "All {count} footsteps miss [yellow:the {length} pixels of wood] in the way. He sees through the corner.",
            "Las {count} pisadas se saltan [yellow:los {length} píxeles de madera] que hay en medio. El centinela ve a través de la esquina.",
        )
    } else {
        say!(
            "The line clears the crate, and it takes {count} footsteps to find that out.",
            "La línea no toca la caja, y hacen falta {count} pisadas para averiguarlo.",
        )
    });
}

fn sees(sentry: Vec2, spot: Vec2, level: &Level) -> bool {
    let is_concealed = level.is_dark(spot)
        && sentry.distance(spot) > range_to(spot, level, &TUNING);
    !is_concealed && is_clear(sentry, spot, level)
}

/// The start, the gem and the exit.
fn landmarks(level: &Level) -> [Vec2; 3] {
    [level.start, level.gem, level.exit.min.midpoint(level.exit.max)]
}

/// A doorway commands two rooms, but no place watches the whole journey.
fn floor_plan(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 640.0, 360.0);
    let level = Level::classic();
    let sentry = sentry_in(figure, &level, vec2(137.0, 170.0));
    watched(figure, &level, sentry);
    figure.area(&level.exit, GREEN.tinted());
    figure.player(level.start);
    figure.gem(level.gem);
    let names = [
        say("[blue:the start]", "[blue:el inicio]"),
        say("[yellow:the gem]", "[yellow:la gema]"),
        say("[green:the exit]", "[green:la salida]"),
    ];
    let mut seen = Vec::new();
    for (landmark, name) in landmarks(&level).into_iter().zip(names) {
        if sees(sentry, landmark, &level) {
            figure.line(sentry, landmark, RED.dashed());
            seen.push(figure.words(name));
        }
    }
    figure.circle(sentry, TUNING.guard_radius, RED.solid());

    let cells = Cells { columns: 26, rows: 15, side: 24.0 };
    let samples = cells.all().map(|cell| cells.center(cell) + 4.0);
    let floor: Vec<_> = samples.filter(|&it| !level.is_solid(it)).collect();
    let lit = floor.iter().filter(|&&it| sees(sentry, it, &level)).count();
    let share = 100 * lit / floor.len();
    figure.says(say!(
        "[red:He] watches [yellow:about {share}% of the floor].",
        "[red:El centinela] vigila [yellow:cerca del {share} % del suelo].",
    ));
    if seen.is_empty() {
        return figure.says(say(
            "The start, the gem and the exit are all out of his sight.",
            "No ve ni el inicio, ni la gema, ni la salida.",
        ));
    }
    let seen = seen.join(&figure.words(say(" and ", " y ")));
    figure.says(say!(
        "Of the three places, he sees only {seen}.",
        "De los tres sitios, solo ve {seen}.",
    ));
}

/// A prediction: `Concealed` needs darkness, distance and a clear line.
fn find_concealment(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 300.0, 130.0);
    let level = Level {
        shadows: vec![area(105, 22, 70, 86)],
        ..room(&[], &[area(122, 60, 24, 24)])
    };
    let sentry = vec2(95.0, 58.0);
    let you = figure.handle(YOU, vec2(250.0, 30.0));
    let is_answered = figure.is_answered();
    let range = TUNING.shadow_range;

    if is_answered {
        watched(figure, &level, sentry);
        figure.circle(sentry, range, GREY.dashed());
        figure.line(sentry, you, INK.thin());
    } else {
        figure.level(&level);
    }
    figure.line(vec2(10.0, 122.0), vec2(10.0 + range, 122.0), GREY.thick());
    figure.text(vec2(10.0 + range / 2.0, 114.0), range.to_string(), GREY);
    figure.circle(sentry, TUNING.guard_radius, RED.solid());
    figure.player(you);
    if !is_answered {
        return figure.says(say!(
            "[red:The sentry] sees {range} pixels in the dark. Put [blue:yourself] where `survey` answers `Concealed`.",
            "[red:El centinela] ve hasta {range} píxeles en la oscuridad. [blue:Ponte] donde `survey` responda `Concealed`.",
        ));
    }

    let finding = survey_of(&level, sentry, you, TIPTOE).survey();
    figure.marks(finding == Finding::Concealed);
    figure.says(match finding {
        Finding::Concealed => say(
            "Right: in the dark, outside his ring, and with nothing in the way.",
            "Correcto: a oscuras, fuera de su anillo y sin nada en medio.",
        ),
        Finding::Cover => say(
            "Safe, but that is `Cover`. The crate is in the way, and `survey` asks about that before it asks about darkness.",
            "Estás a salvo, pero eso es `Cover`. La caja está en medio, y `survey` pregunta por eso antes que por la oscuridad.",
        ),
        Finding::TooClose => say(
            "No: `TooClose`. It is dark there, but you are inside his ring.",
            "No: `TooClose`. Ahí está oscuro, pero quedas dentro de su anillo.",
        ),
        Finding::Exposed => say(
            "No: `Exposed`. Your centre is in the light, where distance is no help.",
            "No: `Exposed`. Tu centro está a la luz, donde la distancia no ayuda.",
        ),
        Finding::Solid => say(
            "No: `Solid`. You are inside the crate, which is the first thing that `survey` asks.",
            "No: `Solid`. Estás dentro de la caja, que es lo primero que pregunta `survey`.",
        ),
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cover_fails_by_side_and_concealment_by_distance() {
        let mut trial = Trial::of(two_ways);
        trial.says("are in cover").says("are concealed");
        trial.drags("The sentry", vec2(156.0, 90.0)).says("are in cover");
        trial.drags("The sentry", vec2(200.0, 10.0)).says("are exposed");
        trial.drags("The sentry", vec2(338.0, 20.0)).says("are concealed");
        trial.drags("The sentry", vec2(338.0, 55.0)).says("too close");
    }

    #[test]
    fn the_corner_is_inside_and_a_step_further_is_out() {
        let mut trial = Trial::of(across_and_down);
        trial.says("but not between top and bottom");
        trial.drags("The point", vec2(270.0, 130.0)).says("passes both");
        trial.drags("The point", vec2(275.0, 130.0)).says("never asks");
    }

    #[test]
    fn a_door_narrows_to_a_window_and_then_to_a_wall() {
        let mut trial = Trial::of(door);
        trial.says("78 is a door");
        let end = "The second wall's start";
        trial.drags(end, vec2(137.0, 150.0)).says("18 is a door");
        trial.drags(end, vec2(137.0, 144.0)).says("window");
        trial.drags(end, vec2(137.0, 100.0)).says("no gap");
    }

    #[test]
    fn a_stride_no_longer_than_the_wall_is_thick_finds_it() {
        let mut trial = Trial::of(footsteps);
        trial.says("through solid brick");
        for stride in 4..=14 {
            let first = vec2(70.0 + stride as f32, 72.0);
            trial.drags("The first footstep", first).lights("Finding::Cover");
        }
        trial.drags("You", vec2(140.0, 130.0)).lights("Finding::Concealed");
        trial.drags("You", vec2(70.0, 110.0)).lights("Finding::TooClose");
        trial.drags("You", vec2(197.0, 60.0)).lights("Finding::Solid");
    }

    #[test]
    fn every_stride_misses_some_nick() {
        let mut trial = Trial::of(corner);
        trial.says("through the corner").sets("Stride", 2.0).says("finds");
        for stride in 2..=14 {
            trial.sets("Stride", stride as f32);
            let is_fooled = |step: i32| {
                trial.drags("You", vec2(148.0, 20.0 + 0.25 * step as f32));
                trial.sentence().contains("through the corner")
            };
            assert!((0..40).any(is_fooled), "at a stride of {stride}");
        }
    }

    #[test]
    fn two_landmarks_can_be_watched_at_once_but_never_three() {
        Trial::of(floor_plan).says("only the start");
        let level = Level::classic();
        let cells = Cells { columns: 128, rows: 72, side: 5.0 };
        let watched_from = |cell| {
            let is_seen = |it: &&Vec2| sees(cells.center(cell), **it, &level);
            landmarks(&level).iter().filter(is_seen).count()
        };
        assert_eq!(cells.all().map(watched_from).max(), Some(2));
    }

    #[test]
    fn only_open_and_distant_darkness_is_concealment() {
        let mut trial = Trial::of(find_concealment);
        assert!(!trial.is_right());
        assert!(trial.drags("You", vec2(160.0, 35.0)).is_right());
        assert!(!trial.drags("You", vec2(165.0, 85.0)).is_right());
        assert!(!trial.drags("You", vec2(115.0, 35.0)).is_right());
    }
}
