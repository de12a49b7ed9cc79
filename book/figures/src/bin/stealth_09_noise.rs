//! How far a noise carries, when feet make one, and what a guard makes of it.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/stealth_09_noise.rs"]
mod program;

use figures::*;
use games_inside_out::shell::{Button, Input, TICK};
use games_inside_out::stealth::angle::bearing;
use games_inside_out::stealth::heist::{Extras, Feet, Noise, hunch};
use games_inside_out::stealth::sight::{is_clear, range_to};
use games_inside_out::stealth::{Guard, Level, Mind, Perception, Pose, State};
use games_inside_out::stealth::{Tuning, area, player};
use std::f32::consts::PI;

figures::chapter![
    through_a_wall,
    tapping,
    race,
    adding_up,
    plain_circle,
    stamp_and_hide,
    the_farther_one,
];

const TUNING: Tuning = Tuning::CLASSIC;
const EXTRAS: Extras = Extras::HEIST;
const YOU: Phrase = say("You", "Tú");
const SECONDS: Phrase = say("seconds", "segundos");

fn footfall(at: Vec2) -> Noise {
    Noise { at, reach: EXTRAS.step_noise }
}

/// A guard with a "?" who has turned to a noise, or one with his back to it.
fn listener(figure: &mut Figure, pos: Vec2, noise: Noise, hears: bool) {
    let turn = if hears { 0.0 } else { PI };
    figure.guard(Pose { pos, facing: bearing(pos, noise.at) + turn });
    if hears {
        figure.text(pos - vec2(0.0, 23.0), "?", YELLOW.big());
    }
}

/// A wall shortens a noise, and two walls do no more than one.
fn through_a_wall(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let level = room(&[area(255, 45, 6, 145), area(267, 45, 6, 50)], &[]);
    let noise = footfall(vec2(242.0, 95.0));
    let label = say("The guard", "El guardia");
    let ear = figure.floor_handle(
        label,
        vec2(315.0, 120.0),
        TUNING.guard_radius,
        &level,
    );
    let label = say("Through walls", "Tras la pared");
    let muffle = figure.slider(label, EXTRAS.muffle, 0.0..=1.0, 0.05);
    let extras = Extras { muffle, ..EXTRAS };
    let hears = noise.reaches(ear, &level, &extras);

    figure.earshot(noise, &level, &extras, BLUE.wash(0.2));
    figure.level(&level);
    figure.line(noise.at, ear, INK.thin().dashed());
    figure.player(noise.at);
    listener(figure, ear, noise, hears);

    let distance = noise.at.distance(ear);
    let far = figure.number(distance, 0);
    let muffled = figure.number(noise.reach * muffle, 0);
    let reach = noise.reach;
    let (code, note, sentence) = if distance <= reach * muffle {
        (
            "extras.muffle",
            format!("{far} ≤ {muffled}"),
            say!(
                "At {far}, [red:he] hears [blue:your step]. Within {muffled}, no wall matters.",
                "A {far}, [red:él] oye [blue:tu pisada]. Hasta {muffled}, las paredes dan igual.",
            ),
        )
    } else if hears {
        (
            "is_clear",
            format!("{far} ≤ {reach}"),
            say!(
                "At {far}, with nothing in the way, [red:he] hears [blue:your step].",
                "A {far} y sin nada en medio, [red:él] oye [blue:tu pisada].",
            ),
        )
    } else if distance <= reach {
        (
            "is_clear",
            "false".to_owned(),
            say!(
                "At {far}, [red:he] hears nothing: through a wall, [blue:your step] carries only {muffled}.",
                "A {far}, [red:él] no oye nada: tras una pared, [blue:tu pisada] solo llega a {muffled}.",
            ),
        )
    } else {
        (
            "is_clear",
            format!("{far} > {reach}"),
            say!(
                "At {far}, [red:he] hears nothing: [blue:your step] never carries beyond {reach}.",
                "A {far}, [red:él] no oye nada: [blue:tu pisada] nunca pasa de {reach}.",
            ),
        )
    };
    figure.lights("#reaches", code, note);
    figure.says(sentence);
}

/// The ticks at which the real feet sound, given when Shift is down.
fn real_steps(shift: &[bool]) -> Vec<usize> {
    let level = room(&[], &[]);
    let mut feet = Feet::default();
    let mut pos = Vec2::ZERO;
    let sounds = |&tick: &usize| {
        let buttons: &[_] = if shift[tick] {
            &[Button::Right, Button::Run]
        } else {
            &[Button::Right]
        };
        let input = Input::holding(buttons);
        feet.carry(&mut pos, &input, &level, &TUNING, &EXTRAS).is_some()
    };
    (0..shift.len()).filter(sounds).collect()
}

/// The count at each tick, of feet that count up from when the key goes down.
fn naive_counts(shift: &[bool]) -> Vec<u32> {
    let mut count = 0;
    let after = |&is_down: &bool| {
        count = if is_down { count % EXTRAS.step_ticks + 1 } else { 0 };
        count
    };
    shift.iter().map(after).collect()
}

/// Feet that count up to a step can be tapped into silence. Ours cannot.
fn tapping(figure: &mut Figure) {
    const TICKS: usize = 90;
    const LET_GO: usize = 2;
    figure.shows(0.0, 0.0, 480.0, 150.0);
    let frame = Rect::new(100.0, 10.0, 360.0, 100.0);
    let plot = Plot::new(frame, 0.0..=TICKS as f32, 0.0..=3.0);
    let on_a_tick =
        |point| plot.at(plot.values(point).x.round().clamp(1.0, 60.0), 2.5);
    let label = say("When you let go", "Cuándo sueltas");
    let end = figure.handle_on(label, plot.at(12.0, 2.5), on_a_tick);
    let hold = plot.values(end).x.round() as usize;
    let shift: Vec<_> =
        (0..TICKS).map(|tick| tick % (hold + LET_GO) < hold).collect();
    let counts = naive_counts(&shift);
    let naive: Vec<_> =
        (0..TICKS).filter(|&tick| counts[tick] == EXTRAS.step_ticks).collect();
    let real = real_steps(&shift);

    figure.x_axis(&plot, say("ticks", "tics"), &[0.0, 30.0, 60.0, 90.0]);
    figure.text(
        plot.at(0.0, 2.5) - vec2(14.0, 0.0),
        say("Shift", "Mayús"),
        BLUE.right(),
    );
    for start in (0..TICKS).step_by(hold + LET_GO) {
        let corner = plot.at(start as f32, 2.25);
        figure.between(
            corner,
            plot.at((start + hold) as f32, 2.75),
            BLUE.tinted(),
        );
    }
    figure.dot(end, BLUE.thick());
    let climb = |tick: usize| {
        let share = counts[tick] as f32 / EXTRAS.step_ticks as f32;
        plot.at(tick as f32, 1.0 + 0.7 * share)
    };
    figure.path(&(0..TICKS).map(climb).collect::<Vec<_>>(), RED);
    figure.dot(vec2(14.0, 138.0), INK);
    figure.circle(vec2(14.0, 138.0), 9.0, INK);
    figure.text(
        vec2(29.0, 138.0),
        say("a footfall", "una pisada"),
        INK.small().left(),
    );
    let rows = [
        (1.7, say("count up", "con espera"), &naive, RED),
        (0.5, say("ours", "nuestros"), &real, GREEN),
    ];
    for (row, name, steps, pen) in rows {
        figure.text(plot.at(0.0, row) - vec2(14.0, 0.0), name, pen.right());
        figure.line(plot.at(0.0, row), plot.at(TICKS as f32, row), FAINT);
        for &tick in steps {
            figure.dot(plot.at(tick as f32, row), pen);
            figure.circle(plot.at(tick as f32, row), 9.0, pen);
        }
    }

    let held = shift.iter().filter(|&&is_down| is_down).count();
    let real = real.len();
    let silent = TICKS - real;
    figure.lights(
        "#footfall",
        "return None",
        say!("{silent} ticks", "{silent} tics"),
    );
    figure.lights(
        "#footfall",
        "Some(Noise",
        say!("{real} ticks", "{real} tics"),
    );
    figure.says(if naive.is_empty() {
        say!(
            "[blue:You run] for {held} ticks of {TICKS}. [green:Our feet] sound {real} times. [red:Feet that count up] never get to the line, and stay silent.",
            "[blue:Corres] {held} tics de {TICKS}. [green:Nuestros pies] suenan {real} veces. [red:Los que esperan] nunca llegan a la línea, y no suenan.",
        )
    } else {
        say!(
            "[blue:You run] for {held} ticks of {TICKS}. [green:Our feet] sound {real} times. [red:Feet that count up] get to the line, and sound too.",
            "[blue:Corres] {held} tics de {TICKS}. [green:Nuestros pies] suenan {real} veces. [red:Los que esperan] llegan a la línea, y también suenan.",
        )
    });
}

/// A few pixels a second decide whether running delays a capture or ends it.
fn race(figure: &mut Figure) {
    const LEAD: f32 = 60.0;
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let label = say("Running speed", "Velocidad al correr");
    let run_speed = figure.slider(label, EXTRAS.run_speed, 110.0..=200.0, 5.0);
    let extras = Extras { run_speed, ..EXTRAS };
    let frame = Rect::new(45.0, 25.0, 420.0, 125.0);
    let plot = Plot::new(frame, 0.0..=8.0, 0.0..=200.0);
    let level = room(&[], &[]);
    let input = Input::holding(&[Button::Right, Button::Run]);
    let mut feet = Feet::default();
    let mut you = vec2(LEAD, 0.0);
    let mut guard = Guard::new(&[Vec2::ZERO]);
    guard.mind =
        Mind { state: State::Alert { unseen: 0 }, meter: 1.0, last_seen: you };

    let mut curve = vec![plot.at(0.0, LEAD)];
    let mut seconds = 0.0;
    let mut lead = LEAD;
    while seconds < 8.0 && lead < 200.0 && !guard.catches(you, &TUNING) {
        feet.carry(&mut you, &input, &level, &TUNING, &extras);
        guard.tick(you, &level, &TUNING);
        seconds += TICK;
        lead = you.distance(guard.pose.pos);
        curve.push(plot.at(seconds, lead));
    }

    figure.between(
        plot.at(0.0, 0.0),
        plot.at(8.0, TUNING.reach),
        RED.wash(0.2),
    );
    figure.between(
        plot.at(0.0, TUNING.view_range),
        plot.at(8.0, 200.0),
        GREEN.wash(0.15),
    );
    figure.x_axis(&plot, SECONDS, &[0.0, 2.0, 4.0, 6.0, 8.0]);
    figure.y_axis(
        &plot,
        say("your lead, in pixels", "tu ventaja, en píxeles"),
        &[0.0, 50.0, 100.0, 150.0, 200.0],
    );
    figure.text(
        plot.at(4.0, 12.0),
        say("within his reach", "a su alcance"),
        RED.small(),
    );
    figure.text(
        plot.at(0.1, 175.0),
        say("out of his sight", "fuera de su vista"),
        GREEN.small().left(),
    );
    figure.path(&curve, BLUE.thick());
    if guard.catches(you, &TUNING) {
        figure.cross(plot.at(seconds, lead), RED.thick());
        let seconds = figure.number(seconds, 1);
        figure.says(say!(
            "[blue:You] start {LEAD} ahead of an alert guard, and [red:he has you] after {seconds} s. You still need somewhere to hide.",
            "[blue:Sales] con {LEAD} de ventaja sobre un guardia en alerta, y [red:te atrapa] a los {seconds} s. Aún necesitas un escondite.",
        ));
    } else {
        figure.says(say(
            "[blue:You] are as fast as he is, or faster. On open floor he never catches you, so why hide?",
            "[blue:Corres] tanto como él, o más. En campo abierto no te atrapa nunca: ¿para qué esconderse?",
        ));
    }
}

/// A guard's mind at each tick, as he hears some footfalls and sees nothing.
fn minds(footfalls: u32, react: fn(&mut Mind, Vec2, &Extras)) -> Vec<Mind> {
    let mut mind = Mind::default();
    let after = |tick: u32| {
        let is_running = tick / EXTRAS.step_ticks < footfalls;
        if is_running && tick.is_multiple_of(EXTRAS.step_ticks) {
            react(&mut mind, Vec2::ZERO, &EXTRAS);
        }
        mind.sense(Perception::Nothing, &TUNING);
        mind.decide(Perception::Nothing, &TUNING);
        mind
    };
    (0..240).map(after).collect()
}

/// More footfalls make a hunch last longer, and make a sum into a certainty.
fn adding_up(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 180.0);
    let label = say("Footfalls", "Pisadas");
    let footfalls = figure.slider(label, 4.0, 1.0..=12.0, 1.0) as u32;
    let frame = Rect::new(45.0, 28.0, 420.0, 112.0);
    let plot = Plot::new(frame, 0.0..=4.0, 0.0..=1.0);
    let added = minds(footfalls, program::add_up);
    let raised = minds(footfalls, hunch::suspect);

    figure.x_axis(&plot, SECONDS, &[0.0, 1.0, 2.0, 3.0, 4.0]);
    figure.y_axis(&plot, say("meter", "medidor"), &[0.0, EXTRAS.hunch, 1.0]);
    for (minds, pen) in [(&added, RED.dashed()), (&raised, GREEN.wide(2.5))] {
        let point = |(tick, mind): (usize, &Mind)| {
            plot.at(tick as f32 * TICK, mind.meter)
        };
        let curve: Vec<_> = minds.iter().enumerate().map(point).collect();
        figure.path(&curve, pen);
    }
    for step in 0..footfalls {
        let seconds = (step * EXTRAS.step_ticks) as f32 * TICK;
        figure.dot(plot.at(seconds, 0.0), BLUE);
    }

    let last_step = ((footfalls - 1) * EXTRAS.step_ticks) as usize;
    let before = raised[..last_step].last().map_or(0.0, |mind| mind.meter);
    let before = figure.number(before, 2);
    let level = figure.number(EXTRAS.hunch, 1);
    figure.lights(
        "#suspect",
        "mind.meter =",
        say!("max({before}, {level})", "max({before}; {level})"),
    );
    let doubts = raised.iter().filter(|mind| mind.state != State::Patrol);
    // The tick in which he gives up counts too.
    let seconds = figure.number((doubts.count() + 1) as f32 * TICK, 1);
    if let Some(tick) = added.iter().position(Mind::is_alert) {
        let at = plot.at(tick as f32 * TICK, 1.0);
        figure.text(at + vec2(30.0, -13.0), "!", RED.big());
        figure.says(say(
            "[red:Added up], [blue:your steps] make him certain of someone he has never seen.",
            "[red:Sumadas], [blue:tus pisadas] lo convencen sin que te haya visto.",
        ));
    } else {
        figure.says(say(
            "[red:Adding up] has not filled his meter yet.",
            "[red:La suma] aún no le llena el medidor.",
        ));
    }
    figure.says(say!(
        "[green:Raised to a level], he wonders for {seconds} s.",
        "[green:Con un nivel fijo], duda {seconds} s.",
    ));
}

/// A plain circle accuses guards who heard nothing, wherever there is a wall.
fn plain_circle(figure: &mut Figure) {
    const EARS: [Vec2; 5] = [
        vec2(135.0, 140.0),
        vec2(290.0, 50.0),
        vec2(300.0, 165.0),
        vec2(160.0, 45.0),
        vec2(400.0, 110.0),
    ];
    figure.shows(0.0, 0.0, 480.0, 230.0);
    let walls = [area(250, 0, 12, 85), area(250, 130, 12, 100)];
    let level = room(&walls, &[area(172, 65, 30, 26)]);
    let feet = figure.floor_handle(
        YOU,
        vec2(215.0, 118.0),
        TUNING.guard_radius,
        &level,
    );
    let noise = footfall(feet);

    figure.earshot(noise, &level, &EXTRAS, BLUE.wash(0.2));
    figure.circle(noise.at, noise.reach, PINK.dashed());
    figure.level(&level);
    figure.player(noise.at);
    let mut lies = 0;
    for ear in EARS {
        let hears = noise.reaches(ear, &level, &EXTRAS);
        listener(figure, ear, noise, hears);
        if !hears && noise.at.distance(ear) <= noise.reach {
            figure.cross(ear - vec2(0.0, 22.0), PINK.thick());
            lies += 1;
        }
    }

    figure.says(match lies {
        0 => say(
            "From here, [pink:the circle] happens to be right about every guard.",
            "Desde aquí, [pink:el círculo] acierta con todos los guardias, de casualidad.",
        ),
        1 => say(
            "[pink:The circle] takes in one guard who hears nothing. [blue:The patch] leaves him out.",
            "[pink:El círculo] abarca a un guardia que no oye nada. [blue:La mancha] lo deja fuera.",
        ),
        _ => say!(
            "[pink:The circle] takes in {lies} guards who hear nothing. [blue:The patch] leaves them out.",
            "[pink:El círculo] abarca a {lies} guardias que no oyen nada. [blue:La mancha] los deja fuera.",
        ),
    });
}

/// The same footfall gives you away if you stay, and is a lure if you hide.
fn stamp_and_hide(figure: &mut Figure) {
    const START: Vec2 = vec2(200.0, 55.0);
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let level =
        Level { shadows: vec![area(230, 105, 150, 85)], ..room(&[], &[]) };
    let label = say("Where you stamp", "Dónde pisas");
    let noise = footfall(figure.handle(label, vec2(295.0, 70.0)));
    let label = say("Where you walk to", "Adónde caminas");
    let hideout = figure.handle(label, vec2(300.0, 160.0));
    let label = say("Tenths of a second", "Décimas de segundo");
    let ticks = figure.steps(label, 13, 30) * 6;

    let mut you = noise.at;
    let mut guard = Guard::new(&[START, vec2(20.0, START.y)]);
    guard.pose.facing = PI;
    let hears = noise.reaches(START, &level, &EXTRAS);
    if hears {
        hunch::suspect(&mut guard.mind, noise.at, &EXTRAS);
    }
    let mut track = vec![START];
    let mut was_seen = false;
    for _ in 0..ticks {
        if you.distance(hideout) > 1.0 {
            you = player::walk(you, hideout - you, &level, &TUNING);
        }
        let range = range_to(you, &level, &TUNING);
        let perception =
            Perception::of(you, range, guard.pose, &level, &TUNING);
        was_seen |= perception != Perception::Nothing;
        guard.tick(you, &level, &TUNING);
        track.push(guard.pose.pos);
        if guard.catches(you, &TUNING) {
            break;
        }
    }

    figure.level(&level);
    figure.cone(guard.pose, range_to(you, &level, &TUNING), &level, CONE);
    figure.line(START, vec2(20.0, START.y), GREY.dashed());
    figure.text(
        vec2(20.0, 42.0),
        say("his round", "su ronda"),
        GREY.small().left(),
    );
    figure.circle(noise.at, noise.reach, BLUE.thin());
    figure.dot(noise.at, BLUE);
    figure.text(
        noise.at + vec2(18.0, -10.0),
        say("stamp", "pisotón"),
        BLUE.small().left(),
    );
    figure.arrow(noise.at, hideout, BLUE.dashed());
    figure.path(&track, RED);
    figure.player(you);
    figure.guard(guard.pose);
    let above = guard.pose.pos - vec2(0.0, 23.0);
    match guard.mind.state {
        State::Patrol => {}
        State::Suspicious => figure.text(above, "?", YELLOW.big()),
        State::Alert { .. } => figure.text(above, "!", RED.big()),
    }

    figure.says(match (hears, was_seen, guard.mind.state) {
        (true, true, _) => say(
            "[red:He] heard the step, and now he has seen [blue:you]. It was a mistake.",
            "[red:Él] oyó la pisada, y ahora [blue:te] ha visto. Fue un error.",
        ),
        (true, false, State::Patrol) if ticks > 0 => say(
            "[red:He] found nothing, and goes back to his round.",
            "[red:Él] no ha encontrado nada, y vuelve a su ronda.",
        ),
        (true, false, _) => say(
            "[red:He] is drawn to the place of the noise, and has not seen [blue:you]. So far, it is a lure.",
            "[red:Él] acude al lugar del ruido, y no [blue:te] ha visto. De momento, es un señuelo.",
        ),
        (false, true, _) => say(
            "[red:He] heard nothing, but he has seen [blue:you].",
            "[red:Él] no oyó nada, pero [blue:te] ha visto.",
        ),
        (false, false, _) => say(
            "[red:He] was too far off to hear, and walks on.",
            "[red:Él] estaba demasiado lejos para oírlo, y sigue su camino.",
        ),
    });
}

/// A prediction: a wall can make the nearer of two guards the deaf one.
fn the_farther_one(figure: &mut Figure) {
    const EARS: [Vec2; 2] = [vec2(140.0, 60.0), vec2(265.0, 110.0)];
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let level = room(&[area(238, 0, 12, 190)], &[]);
    let feet = figure.floor_handle(
        YOU,
        vec2(60.0, 160.0),
        TUNING.guard_radius,
        &level,
    );
    let noise = footfall(feet);
    let is_answered = figure.is_answered();
    let hears = |ear| noise.reaches(ear, &level, &EXTRAS);

    if is_answered {
        figure.earshot(noise, &level, &EXTRAS, BLUE.wash(0.2));
    }
    figure.level(&level);
    for ear in EARS {
        figure.line(noise.at, ear, GREY.thin().dashed());
        let far = figure.number(noise.at.distance(ear), 0);
        figure.text(ear + vec2(0.0, 23.0), far, INK);
        listener(figure, ear, noise, is_answered && hears(ear));
    }
    figure.player(noise.at);
    if !is_answered {
        let reach = noise.reach;
        return figure.says(say!(
            "A footfall carries {reach} in the open. Put [blue:yourself] where only the farther [red:guard] would hear one.",
            "Una pisada llega a {reach} en campo abierto. [blue:Colócate] donde solo la oiría el [red:guardia] más lejano.",
        ));
    }

    let mut ears = EARS;
    ears.sort_by(|a, b| {
        noise.at.distance(*a).total_cmp(&noise.at.distance(*b))
    });
    let [nearer, farther] = ears;
    let muffled = figure.number(noise.reach * EXTRAS.muffle, 0);
    figure.marks(hears(farther) && !hears(nearer));
    figure.says(match (hears(nearer), hears(farther)) {
        (false, true) => say!(
            "Right. The nearer one is behind the wall, where the step carries only {muffled}.",
            "Correcto. El más cercano está tras la pared, donde la pisada solo llega a {muffled}.",
        ),
        (true, _) if is_clear(noise.at, nearer, &level) => say(
            "No. The nearer one hears it, with nothing in the way. You need the wall between you and him.",
            "No. El más cercano la oye, porque no hay nada en medio. Necesitas la pared entre él y tú.",
        ),
        (true, _) => say!(
            "No. The nearer one hears it through the wall, since he is within {muffled}.",
            "No. El más cercano la oye a través de la pared, porque está a {muffled} o menos.",
        ),
        (false, false) => say(
            "No. Neither hears it. The farther one must be within reach, and on your side of the wall.",
            "No. No la oye ninguno. El más lejano tiene que quedar a su alcance, y de tu lado de la pared.",
        ),
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn close_behind_two_walls_he_still_hears() {
        let mut trial = Trial::of(through_a_wall);
        trial.says("carries only 44").drags("The guard", vec2(284.0, 85.0));
        trial.says("no wall matters").lights("extras.muffle");
        trial.drags("The guard", vec2(140.0, 95.0)).says("nothing in the way");
    }

    #[test]
    fn only_feet_that_count_up_can_be_tapped_into_silence() {
        let mut trial = Trial::of(tapping);
        trial.says("78 ticks of 90").says("7 times").says("never get");
        trial.drags("When you let go", vec2(156.0, 20.0)).says("sound too");
    }

    #[test]
    fn at_his_own_speed_he_never_catches_you() {
        let mut trial = Trial::of(race);
        trial.says("he has you").sets("Running speed", 150.0).says("never");
    }

    #[test]
    fn the_third_footfall_fills_a_meter_that_adds_up() {
        let mut trial = Trial::of(adding_up);
        trial.sets("Footfalls", 1.0).says("wonders for 1.4 s");
        trial.sets("Footfalls", 2.0).says("not filled").says("1.6 s");
        trial.sets("Footfalls", 3.0).says("certain").says("1.8 s");
    }

    #[test]
    fn the_circle_lies_only_behind_something() {
        let mut trial = Trial::of(plain_circle);
        trial.says("3 guards who hear nothing");
        trial.drags("You", vec2(380.0, 100.0)).says("happens to be right");
    }

    #[test]
    fn a_stamp_is_a_lure_only_if_you_hide() {
        let mut trial = Trial::of(stamp_and_hide);
        trial.says("a lure").sets("Tenths of a second", 30.0).says("goes back");
        trial.drags("Where you walk to", vec2(320.0, 80.0)).says("a mistake");
    }

    #[test]
    fn the_wall_must_be_between_you_and_the_nearer_one() {
        let mut trial = Trial::of(the_farther_one);
        assert!(!trial.is_right());
        assert!(trial.drags("You", vec2(215.0, 100.0)).is_right());
        assert!(!trial.drags("You", vec2(226.0, 110.0)).is_right());
        assert!(!trial.drags("You", vec2(170.0, 70.0)).is_right());
    }
}
