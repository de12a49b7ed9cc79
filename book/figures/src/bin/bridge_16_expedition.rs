//! When a sitting ends, what goes into the record, and what the map shows.

use figures::*;
use games_inside_out::bridge::expedition::{
    Class, Crossing, Estimate, Expedition, Help, Outcome, Profile, Screen,
    Sitting, Skill, Topic,
};
use games_inside_out::bridge::{Tuning, sums};
use games_inside_out::shell::{
    Button, Dice, Edition, Input, Program, TICK, TICKS_PER_SECOND,
};
use std::sync::LazyLock;

figures::chapter![
    her_pace,
    hidden_clock,
    quitter,
    last_bridge,
    planks,
    where_it_ends,
];

/// The longest that any bridge here takes, in seconds.
const SLOWEST: u32 = 150;

/// The keys that clear an adding bridge, lay a right or a wrong answer, and
/// check it.
fn answer(crossing: &Crossing, is_right: bool) -> Vec<Input> {
    let puzzle = &crossing.bridge.puzzle;
    let mut blocks = crossing.bridge.laid.clone();
    if is_right {
        blocks.extend(sums::ways(puzzle.gap, &puzzle.blocks).remove(0));
    } else {
        blocks.extend(puzzle.blocks.iter().position(|&it| it != puzzle.gap));
    }
    let keys = blocks.into_iter().map(|block| Button::DIGITS[block]);
    keys.chain([Button::Confirm]).map(Input::pressing).collect()
}

fn new_sitting() -> Sitting {
    Sitting::new(&Profile::default(), Topic::Addition, &mut Dice::new(1))
}

/// The ticks of a sitting that a bridge uses up, for each number of seconds
/// that it may take. A real sitting is played once to find them.
fn measure_costs() -> Vec<u32> {
    let mut thinking = new_sitting();
    let keys = answer(&thinking.site.crossing, true);
    let mut costs = vec![0];
    for tick in 1..=SLOWEST * TICKS_PER_SECOND {
        thinking.tick(&Input::default());
        if (tick + keys.len() as u32).is_multiple_of(TICKS_PER_SECOND) {
            let mut finishing = thinking.clone();
            for key in &keys {
                finishing.tick(key);
            }
            costs.push(finishing.spent);
        }
    }
    costs
}

fn cost(seconds: u32) -> u32 {
    static COSTS: LazyLock<Vec<u32>> = LazyLock::new(measure_costs);
    COSTS[seconds as usize]
}

/// How many of some bridges, each of so many seconds, fill a usual sitting.
fn bridges_in_a_sitting(bridges: impl IntoIterator<Item = u32>) -> usize {
    let planned = Class::default().sitting_seconds;
    let mut sitting = new_sitting();
    let mut count = 0;
    for seconds in bridges {
        sitting.spent += cost(seconds);
        count += 1;
        if sitting.share(planned) >= 1.0 {
            break;
        }
    }
    count
}

fn draw_tent(figure: &mut Figure, at: Vec2, pen: Pen) {
    let corners = [vec2(-11.0, 9.0), vec2(0.0, -10.0), vec2(11.0, 9.0)];
    figure.polygon(&corners.map(|it| at + it), pen.solid());
    figure.polygon(
        &corners.map(|it| at + it * 0.4 + vec2(0.0, 5.5)),
        PAPER.solid(),
    );
}

/// A stretch of time, as a bar that is a little short of its neighbours.
fn draw_bar(figure: &mut Figure, from: Vec2, to: Vec2, pen: Pen) {
    let half = vec2(-0.5, 9.0);
    figure.between(from - half, to + half, pen);
}

/// A fixed number of bridges keeps the slowest child longest. A fixed time
/// changes the number instead.
fn her_pace(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 160.0);
    let label = say("Seconds for each bridge", "Segundos por puente");
    let pace = figure.slider(label, 55.0, 10.0..=60.0, 1.0) as u32;
    let plot =
        Plot::new(Rect::new(16.0, 0.0, 430.0, 120.0), 0.0..=8.0, 0.0..=1.0);
    let minutes = |bridges: usize| (bridges as u32 * pace) as f32 / 60.0;
    let classic = Tuning::default().bridges as usize;
    let sitting = bridges_in_a_sitting(std::iter::repeat(pace));

    let planned = Class::default().sitting_seconds;
    let limit = |height| plot.at(planned as f32 / 60.0, height);
    figure.line(limit(0.0), limit(0.85), GREY.dashed());
    figure.text(limit(0.92), format!("{planned} s"), GREY.small());
    let name = say("minutes", "minutos");
    figure.x_axis(&plot, name, &[0.0, 2.0, 4.0, 6.0, 8.0]);
    let rows = [
        (say("counted in bridges", "medido en puentes"), classic, 42.0, PINK),
        (say("counted in time", "medido en tiempo"), sitting, 96.0, TEAL),
    ];
    for (name, count, y, pen) in rows {
        let at = |bridges| vec2(plot.at(minutes(bridges), 0.0).x, y);
        figure.text(at(0) - vec2(0.0, 21.0), name, pen.left());
        for bridge in 0..count {
            draw_bar(figure, at(bridge), at(bridge + 1), pen.wash(0.7));
        }
        draw_tent(figure, at(count) + vec2(15.0, 0.0), pen);
    }

    let [long, short] =
        [classic, sitting].map(|it| figure.number(minutes(it), 1));
    figure.says(say!(
        "[pink:{classic} bridges] take her {long} minutes. [teal:A sitting] takes {short}, and has {sitting} bridges.",
        "[pink:{classic} puentes] le llevan {long} minutos. [teal:Una sesión] dura {short}, y tiene {sitting} puentes.",
    ));
}

/// While she thinks, her picture stands still; and a long absence costs no
/// more than a minute.
fn hidden_clock(figure: &mut Figure) {
    const BRIDGES: [u32; 4] = [25, 30, 110, 25];
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let frame = Rect::new(40.0, 62.0, 420.0, 100.0);
    let plot = Plot::new(frame, 0.0..=190.0, 0.0..=150.0);
    let on_the_axis = |point| plot.at(plot.values(point).x, 0.0);
    let label = say("The real time", "El tiempo real");
    let grip = figure.handle_on(label, plot.at(140.0, 0.0), on_the_axis);
    let now = plot.values(grip).x.round() as u32;
    let at =
        |second: u32, ticks: u32| plot.at(second as f32, ticks as f32 * TICK);

    figure.y_axis(
        &plot,
        say("seconds counted", "segundos contados"),
        &[60.0, 120.0],
    );
    let name = say("real seconds", "segundos reales");
    figure.x_axis(&plot, name, &[0.0, 60.0, 120.0, 180.0]);
    let mut sitting = new_sitting();
    let mut began = 0;
    let mut spent = 0;
    let mut thought = 0;
    for seconds in BRIDGES {
        let ends = began + seconds;
        let total = spent + cost(seconds);
        let waiting = |second| at(began + second, spent + cost(second));
        let waiting: Vec<_> = (0..=seconds).map(waiting).collect();
        figure.path(&waiting, PINK.dashed());
        figure.path(
            &[at(began, spent), at(ends, spent), at(ends, total)],
            BLUE.thick(),
        );
        if now >= ends {
            sitting.spent = total;
        } else if now >= began {
            thought = now - began;
        }
        began = ends;
        spent = total;
    }
    figure.line(grip, at(now, sitting.spent + cost(thought)), INK.thin());
    figure.dot(at(now, sitting.spent + cost(thought)), PINK);
    figure.dot(grip, INK);
    let trail = [vec2(40.0, 20.0), vec2(440.0, 20.0)];
    let share = sitting.share(Class::default().sitting_seconds);
    figure.path(&trail, GREY.dashed());
    draw_tent(figure, vec2(452.0, 18.0), YELLOW);
    figure.player(trail[0].lerp(trail[1], share));

    let pending = cost(thought) / TICKS_PER_SECOND;
    let spent = sitting.spent / TICKS_PER_SECOND;
    figure.lights("sitting.rs#tick", "self.ticks = ", format!("{pending} s"));
    if thought == 0 && now > 0 {
        figure.lights("sitting.rs#tick", "self.spent +=", format!("{spent} s"));
    } else {
        figure.lights("sitting.rs#tick", "self.site.tick", "None");
    }
    figure.says(if pending < thought {
        say!(
            "She has been at this bridge for {thought} s, but [pink:its count] stopped at {pending}. [blue:Her picture] is still at {spent} s along the trail.",
            "Lleva {thought} s con este puente, pero [pink:su cuenta] se paró en {pending}. [blue:Su dibujo] sigue en el segundo {spent} del sendero.",
        )
    } else {
        say!(
            "[pink:This bridge] has taken {pending} s, unseen. [blue:Her picture] stays at {spent} s along the trail until it is finished.",
            "[pink:Este puente] lleva {pending} s, sin que se vea. [blue:Su dibujo] se queda en el segundo {spent} del sendero hasta que lo termine.",
        )
    });
}

/// An expedition that is showing its first bridge.
fn playing(class: Class) -> Expedition {
    let mut game = Expedition::start(class, 1);
    game.tick(&Input::pressing(Button::Confirm));
    game
}

fn crossing_of(game: &Expedition) -> Option<&Crossing> {
    match &game.screen {
        Screen::Playing(sitting) => Some(&sitting.site.crossing),
        _ => None,
    }
}

fn wait(game: &mut Expedition, ticks: u32) {
    for _ in 0..ticks {
        game.tick(&Input::default());
    }
}

fn check(game: &mut Expedition, is_right: bool) {
    let crossing = crossing_of(game).expect("a bridge is showing");
    for key in answer(crossing, is_right) {
        game.tick(&key);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Right,
    Wrong,
    Leave,
}

/// The bridges in the record after some deeds, each with the deed that put it
/// there.
fn record(deeds: &[Deed], edition: Edition) -> Vec<(usize, Outcome)> {
    let mut class = Class::default();
    class.edition = edition;
    let mut game = playing(class);
    let mut causes = Vec::new();
    for (index, &deed) in deeds.iter().enumerate() {
        if deed == Deed::Leave {
            game.tick(&Input::pressing(Button::Nine));
            game.tick(&Input::pressing(Button::Confirm));
        } else {
            check(&mut game, deed == Deed::Right);
            wait(&mut game, Crossing::WALK_TICKS + 1);
        }
        causes.resize(game.done.len(), index);
    }
    let outcomes = game.done.iter().map(|&(_, outcome)| outcome);
    causes.into_iter().zip(outcomes).collect()
}

/// If a bridge counts only when it is finished, leaving wipes out every miss.
fn quitter(figure: &mut Figure) {
    const DEEDS: [Deed; 3] = [Deed::Right, Deed::Wrong, Deed::Leave];
    figure.shows(0.0, 0.0, 480.0, 165.0);
    let names =
        [say("Right", "Acierta"), say("Wrong", "Falla"), say("Map", "Mapa")];
    let presses = figure.buttons(say("She", "Ella"), &names, &[1, 2, 0], 8);
    let deeds: Vec<_> = presses.iter().map(|&it| DEEDS[it]).collect();
    let x_of = |deed: usize| 37.0 + 58.0 * deed as f32;
    let when_finished = record(&deeds, Edition::First);
    let when_checked = record(&deeds, Edition::Second);

    for (index, &press) in presses.iter().enumerate() {
        let x = x_of(index);
        figure.line(vec2(x, 26.0), vec2(x, 156.0), FAINT.thin());
        figure.text(vec2(x, 14.0), names[press].clone(), INK);
    }
    let rules = [
        (
            &when_finished,
            say("recorded when finished", "se anota al terminar"),
            72.0,
            PINK,
        ),
        (
            &when_checked,
            say("recorded at the first check", "se anota al comprobar"),
            136.0,
            TEAL,
        ),
    ];
    for (record, name, y, pen) in rules {
        figure.text(vec2(12.0, y - 28.0), name, pen.left());
        for &(deed, outcome) in record {
            let at = vec2(x_of(deed), y);
            let card = Rect::new(at.x - 25.0, y - 14.0, 50.0, 28.0);
            figure.rect(card, PAPER.solid());
            figure.rect(card, pen.tinted());
            if outcome.mistakes == 0 {
                figure.tick(at, GREEN.thick());
            } else {
                figure.cross(at - vec2(8.0, 0.0), RED.thick());
                figure.text(
                    at + vec2(10.0, 0.0),
                    outcome.mistakes.to_string(),
                    RED,
                );
            }
        }
    }

    if let (Some(&deed), Some((cause, last))) =
        (deeds.last(), when_checked.last())
    {
        let mistakes = format!("mistakes: {}", last.mistakes);
        if cause + 1 == deeds.len() {
            figure.lights("#note", "record(outcome)", "");
            figure.lights("#note", "done.push", mistakes);
        } else if deed == Deed::Wrong {
            figure.lights("#note", "done.pop", "");
            figure.lights("#note", "done.push", mistakes);
        }
    }
    let [naive, real] = [&when_finished, &when_checked].map(|record| {
        let clean = record.iter().filter(|(_, it)| it.mistakes == 0).count();
        let all = record.len();
        figure.words(say!("{clean} of {all}", "{clean} de {all}"))
    });
    figure.says(say!(
        "Right first time: [pink:{naive}] if recorded when finished, and [teal:{real}] if at the first check.",
        "Aciertos a la primera: [pink:{naive}] si se anota al terminar, y [teal:{real}] si se anota al comprobar.",
    ));
}

/// Plays bridges of these seconds of thought, until the camp. Gives the second
/// at which each began, was right, and was crossed.
fn short_sitting(planned: u32, thoughts: &[u32]) -> Vec<[f32; 3]> {
    let mut class = Class::default();
    class.sitting_seconds = planned;
    let mut game = playing(class);
    let mut times = Vec::new();
    let mut began = 0;
    for &thought in thoughts {
        if crossing_of(&game).is_none() {
            break;
        }
        wait(&mut game, thought * TICKS_PER_SECOND);
        check(&mut game, true);
        let right = game.age;
        wait(&mut game, Crossing::WALK_TICKS + 1);
        let crossed = right + Crossing::WALK_TICKS + 1;
        times.push([began, right, crossed].map(|tick| tick as f32 * TICK));
        began = crossed;
    }
    times
}

/// Wherever the time runs out, the camp waits for the end of a bridge.
fn last_bridge(figure: &mut Figure) {
    const THOUGHTS: [u32; 4] = [6, 11, 5, 9];
    figure.shows(0.0, 0.0, 480.0, 135.0);
    let plot =
        Plot::new(Rect::new(16.0, 0.0, 440.0, 95.0), 0.0..=41.0, 0.0..=1.0);
    let at = |second: f32, y| vec2(plot.at(second, 0.0).x, y);
    let second_at = |point| plot.values(point).x.round().clamp(1.0, 36.0);
    let snap = |point| at(second_at(point), 20.0);
    let label = say("When the time is up", "Cuándo se acaba el tiempo");
    let grip = figure.handle_by(label, at(12.0, 0.0), 10.7, snap);
    let planned = second_at(grip);
    let times = short_sitting(planned as u32, &THOUGHTS);
    let [began, _, end] = times[times.len() - 1];

    for &[began, right, crossed] in &times {
        draw_bar(figure, at(began, 65.0), at(right, 65.0), BLUE.tinted());
        let words = say("thinks", "piensa");
        figure.text(at(began.midpoint(right), 65.0), words, BLUE.small());
        draw_bar(figure, at(right, 65.0), at(crossed, 65.0), GREEN.tinted());
        figure.tick(at(right.midpoint(crossed), 65.0), GREEN.thick());
    }
    draw_tent(figure, at(end, 65.0) + vec2(14.0, 0.0), YELLOW);
    figure.line(grip, at(planned, 56.0), RED.dashed());
    figure.line(at(planned, 74.0), at(planned, 95.0), RED.dashed());
    figure.circle(grip, 8.0, RED.tinted());
    figure.path(&[grip - vec2(0.0, 5.0), grip, grip + vec2(4.0, 0.0)], RED);
    let name = say("seconds", "segundos");
    figure.x_axis(&plot, name, &[0.0, 10.0, 20.0, 30.0, 40.0]);

    let end = figure.number(end, 0);
    let note = say!("at {planned} s", "en el segundo {planned}");
    figure.lights("mod.rs#play", "return;", note);
    let note = say!("at {end} s", "en el segundo {end}");
    figure.lights("mod.rs#play", "Screen::Camp", note);
    figure.says(if planned >= began {
        say!(
            "[red:A timer] would stop her at {planned} s, in mid-thought. [yellow:The camp] waits until she is [green:across], at {end}.",
            "[red:Un cronómetro] la pararía en el segundo {planned}, mientras piensa. [yellow:El campamento] espera a que [green:cruce], en el {end}.",
        )
    } else {
        say!(
            "[red:The time] runs out during a walk, which is counted with the next bridge. [yellow:The camp] comes after that one, at {end} s.",
            "[red:El tiempo] se acaba durante un paseo, que se cuenta con el puente siguiente. [yellow:El campamento] llega tras ese, a los {end} s.",
        )
    });
}

/// The estimate for her first skill, before any bridge and after each one that
/// the tutor sets.
fn estimates(are_clean: impl Iterator<Item = bool>) -> Vec<Estimate> {
    let mut profile = Profile::default();
    let mut dice = Dice::new(1);
    let mut estimates = vec![*profile.mastery.of(Skill::AddToTen)];
    for is_clean in are_clean {
        let (sum, help) = profile.choose(Topic::Addition, &mut dice);
        profile.record(Outcome { sum, help, mistakes: u32::from(!is_clean) });
        estimates.push(*profile.mastery.of(Skill::AddToTen));
    }
    estimates
}

/// A skill's bridge as the map has it. Gives the number of its planks.
fn draw_planks(figure: &mut Figure, estimate: &Estimate) -> u8 {
    let planks = (estimate.built() * 10.0).ceil() as u8;
    figure.rect(Rect::new(120.0, -152.0, 180.0, 10.0), BLUE.wash(0.25));
    for x in [100.0, 300.0] {
        figure.rect(Rect::new(x, -166.0, 20.0, 24.0), GREY.solid());
    }
    for plank in 0..10 {
        let place =
            Rect::new(121.0 + 18.0 * f32::from(plank), -166.0, 16.0, 8.0);
        figure.rect(
            place,
            if plank < planks { BROWN.solid() } else { FAINT.thin() },
        );
    }
    if estimate.is_mastered() {
        let top = vec2(310.0, -182.0);
        figure.line(top, vec2(top.x, -166.0), INK);
        let flag = [top, top + vec2(14.0, 5.0), top + vec2(0.0, 10.0)];
        figure.polygon(&flag, GREEN.solid());
    }
    planks
}

/// The planks are held back at first by her work, and then by the estimate,
/// which can take them away again.
fn planks(figure: &mut Figure) {
    const BRIDGES: Cells = Cells { columns: 28, rows: 1, side: 15.0 };
    figure.shows(-45.0, -186.0, 480.0, 206.0);
    let label = say("Her misses", "Sus fallos");
    let misses = figure.paint(label, BRIDGES, &[]);
    let now =
        figure.steps(say("Bridges", "Puentes"), 3, BRIDGES.columns as usize);
    let estimates = estimates(BRIDGES.all().map(|it| !misses.contains(&it)));
    let estimate = &estimates[now];
    let frame = Rect::new(0.0, -122.0, 420.0, 112.0);
    let plot = Plot::new(frame, 0.0..=BRIDGES.columns as f32, 0.0..=100.0);

    let planks = draw_planks(figure, estimate);
    figure.y_axis(&plot, "%".into(), &[0.0, 50.0, 100.0]);
    let chance = |estimate: &Estimate| estimate.chance(Help::None);
    let chances: Vec<_> = estimates.iter().map(chance).collect();
    let built: Vec<_> = estimates.iter().map(Estimate::built).collect();
    for (shares, pen) in [(chances, PINK.dashed()), (built, BROWN.thick())] {
        let point = |it: usize| plot.at(it as f32, 100.0 * shares[it]);
        let line: Vec<_> = (0..shares.len()).map(point).collect();
        figure.path(&line, pen);
        figure.dot(line[now], pen);
    }
    figure.line(
        plot.at(now as f32, 100.0),
        plot.at(now as f32, 0.0),
        INK.thin(),
    );
    for bridge in BRIDGES.all() {
        let at = BRIDGES.center(bridge);
        figure.between(at - 7.5, at + 7.5, FAINT.thin());
        if misses.contains(&bridge) {
            figure.cross(at, RED.wide(2.0));
        } else {
            figure.tick(at, GREEN);
        }
    }

    let built = figure.number(estimate.built(), 2);
    if estimate.bridges == 0 {
        figure.lights("#built", "0 => 0.0", "");
    } else if estimate.is_mastered() {
        figure.lights("#built", "is_mastered", "");
    } else {
        figure.lights("#built", "self.chance", built);
    }
    let percent = figure.number(100.0 * chance(estimate), 0);
    figure.says(say!(
        "[pink:The estimate] is {percent}%, and the map shows {planks} of [brown:the ten planks].",
        "[pink:La estimación] es del {percent} %, y el mapa muestra {planks} de [brown:los diez tablones].",
    ));
    if estimate.is_mastered() {
        figure.says(say(
            "She has [green:the flag].",
            "Tiene [green:la bandera].",
        ));
    } else if now > 0 && estimate == &estimates[now - 1] {
        figure.says(say(
            "The tutor set her another skill this time.",
            "Esta vez el tutor le puso otra habilidad.",
        ));
    } else if now > 0 && estimate.built() < estimates[now - 1].built() {
        figure.says(say(
            "That miss set her back.",
            "Ese fallo la hizo retroceder.",
        ));
    }
}

const HER_BRIDGES: [u32; 9] = [40, 150, 30, 120, 50, 35, 45, 30, 55];

/// A prediction: a long bridge counts as a minute, and the one that passes the
/// limit is finished.
fn where_it_ends(figure: &mut Figure) {
    const SLOT: f32 = 50.0;
    figure.shows(0.0, 0.0, 480.0, 160.0);
    let edge = |count: usize| 12.0 + SLOT * count as f32;
    let count_at = |point: Vec2| {
        let count = ((point.x - edge(0)) / SLOT).round() as usize;
        count.clamp(1, HER_BRIDGES.len())
    };
    let snap = |point| vec2(edge(count_at(point)), 140.0);
    let label = say("Your answer", "Tu respuesta");
    let tent = figure.handle_by(label, vec2(edge(1), 0.0), SLOT, snap);
    let guess = count_at(tent);
    let is_answered = figure.is_answered();
    let planned = Class::default().sitting_seconds;

    let mut spent = 0;
    for (index, seconds) in HER_BRIDGES.into_iter().enumerate() {
        let foot = vec2(edge(index) + 8.0, 105.0);
        let top = |seconds: u32| foot + vec2(34.0, -0.55 * seconds as f32);
        figure.between(foot, top(seconds), BLUE.tinted());
        figure.text(
            top(seconds) - vec2(17.0, 9.0),
            format!("{seconds} s"),
            BLUE.small(),
        );
        if is_answered {
            let counted = cost(seconds) / TICKS_PER_SECOND;
            spent += counted;
            figure.between(foot, top(counted), BLUE.solid());
            let pen = if spent < planned { GREY } else { GREEN };
            figure.text(
                foot + vec2(17.0, 12.0),
                spent.to_string(),
                pen.small(),
            );
        }
    }
    figure.line(tent, vec2(tent.x, 20.0), YELLOW.dashed());
    draw_tent(figure, tent, YELLOW);
    if !is_answered {
        return figure.says(say!(
            "These are the times of [blue:her bridges], and the sitting is {planned} s. Put [yellow:the tent] after the last one that she builds.",
            "Esto es lo que tarda en [blue:cada puente], y la sesión es de {planned} s. Pon [yellow:la tienda] tras el último que construye.",
        ));
    }
    let count = bridges_in_a_sitting(HER_BRIDGES);
    figure.marks(guess == count);
    figure.says(if guess == count {
        say!(
            "Right: {count}. Each long bridge counts as a minute, and she finishes the one that passes {planned}.",
            "Correcto: {count}. Cada puente largo cuenta como un minuto, y termina el que pasa de {planned}.",
        )
    } else if guess + 1 == count {
        say!(
            "Nearly. There is a little time left, so she starts number {count}, and nobody cuts her off.",
            "Casi. Aún queda algo de tiempo, así que empieza el número {count}, y nadie la interrumpe.",
        )
    } else if guess < count {
        say!(
            "No. Only [blue:the solid part] of a long bridge counts, so she gets to number {count}.",
            "No. De un puente largo solo cuenta [blue:la parte rellena], así que llega al número {count}.",
        )
    } else {
        say!(
            "No. The count passes {planned} with bridge {count}, and no other bridge is set.",
            "No. La cuenta pasa de {planned} con el puente {count}, y ya no se plantea otro.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sitting_lasts_about_five_minutes_at_any_pace() {
        let mut trial = Trial::of(her_pace);
        trial.says("take her 7.3").says("takes 5.5, and has 6");
        trial.sets("Seconds for each bridge", 10.0);
        trial.says("take her 1.3").says("takes 4.8, and has 29");
    }

    #[test]
    fn her_picture_waits_and_the_count_stops_at_a_minute() {
        let mut trial = Trial::of(hidden_clock);
        trial.says("85 s, but its count stopped at 60").says("still at 55");
        trial.drags("The real time", vec2(200.0, 160.0)).says("stays at 55");
        trial.drags("The real time", vec2(420.0, 160.0)).says("stays at 115");
    }

    #[test]
    fn leaving_hides_a_miss_only_under_the_naive_rule() {
        let mut trial = Trial::of(quitter);
        trial.says("1 of 1 if recorded when finished, and 1 of 2");
        trial.presses("She", &[1, 1]).lights("done.pop");
    }

    #[test]
    fn two_misses_and_a_success_are_one_bridge_with_two_mistakes() {
        let deeds = [Deed::Wrong, Deed::Wrong, Deed::Right];
        let record = record(&deeds, Edition::default());
        assert!(matches!(record[..], [(0, Outcome { mistakes: 2, .. })]));
    }

    #[test]
    fn the_camp_comes_at_the_same_moment_wherever_a_thought_is_cut() {
        let mut trial = Trial::of(last_bridge);
        let time = "When the time is up";
        trial.says("at 12 s").says("across, at 21");
        trial
            .drags(time, vec2(209.0, 20.0))
            .says("at 18 s")
            .says("across, at 21");
        trial.drags(time, vec2(91.0, 20.0)).says("during a walk");
    }

    #[test]
    fn planks_are_earned_one_at_a_time_and_can_be_lost() {
        let mut trial = Trial::of(planks);
        trial.says("shows 3 of").sets("Bridges", 0.0).says("shows 0 of");
        trial.sets("Bridges", 28.0).says("the flag");
        let misses: Vec<_> = (9..16).map(|it| ivec2(it, 0)).collect();
        trial.paints("Her misses", &misses);
        let mut is_set_back = |it: u8| {
            trial.sets("Bridges", it.into()).sentence().contains("back")
        };
        assert!((10..=16).any(&mut is_set_back));
    }

    #[test]
    fn only_the_seventh_bridge_is_right() {
        let mut trial = Trial::of(where_it_ends);
        let is_right = |count: &u8| {
            let tent = vec2(12.0 + 50.0 * f32::from(*count), 140.0);
            trial.drags("Your answer", tent).is_right()
        };
        assert_eq!((1..=9).filter(is_right).collect::<Vec<_>>(), [7]);
    }
}
