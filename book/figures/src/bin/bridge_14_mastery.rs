//! A rating, what moves it, and how the tutor sets work by it.

use figures::*;
use games_inside_out::bridge::expedition::tutor::{self, Rung, TARGET};
use games_inside_out::bridge::expedition::{
    Estimate, Help, Mastery, Pupil, Skill, Topic,
};
use games_inside_out::shell::Dice;

figures::chapter![
    logistic,
    surprise,
    either_side,
    seesaw,
    thermostat,
    last_twelve,
    after_a_miss,
];

const TOPIC: Topic = Topic::Addition;
const HELPS: [Phrase; 3] = [
    say("full help", "toda la ayuda"),
    say("marks", "marcas"),
    say("no help", "sin ayuda"),
];
const RATING: Phrase = say("rating", "puntuación");

fn percent(figure: &Figure, share: f32) -> String {
    let number = figure.number(100.0 * share, 0);
    figure.words(say!("{number}%", "{number} %"))
}

fn rated(rating: f32) -> Estimate {
    Estimate { rating, ..Estimate::default() }
}

/// A child of whom this is believed in the first skills, as if from a file.
fn mastery_of(first: &[Estimate]) -> Mastery {
    let mut all = [Estimate::default(); Skill::ALL.len()];
    all[..first.len()].copy_from_slice(first);
    let written = serde_json::to_value(all).expect("estimates can be written");
    serde_json::from_value(written).expect("there is one for each skill")
}

/// What the tutor chooses when its coin comes out at so many thousandths.
fn choice_at(luck: u32, mastery: &Mastery, target: f32) -> Rung {
    let is_loaded = |dice: &Dice| dice.clone().roll(0..=999) == luck;
    let loaded = (0..u64::MAX).map(Dice::new).find(is_loaded);
    let mut dice = loaded.expect("some seed rolls it");
    tutor::choose(mastery, TOPIC, target, &mut dice)
}

fn chance_on((skill, help): Rung, mastery: &Mastery) -> f32 {
    mastery.of(skill).chance(help)
}

/// Help only slides the same curve along, and is worth most in its middle.
fn logistic(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 195.0);
    let frame = Rect::new(45.0, 26.0, 420.0, 130.0);
    let plot = Plot::new(frame, -4.0..=4.0, 0.0..=100.0);
    let help = Help::ALL[figure.choice(say("Help", "Ayuda"), &HELPS, 1)];
    let on_curve =
        |rating, help| plot.at(rating, 100.0 * rated(rating).chance(help));
    let rating_at = |point| snapped(plot.values(point).x, 0.1);
    let label = say("Her rating", "Su puntuación");
    let rest = on_curve(Estimate::default().rating, help);
    let her = figure.handle_on(label, rest, |it| on_curve(rating_at(it), help));
    let rating = rating_at(her);

    let name = say("chance of no mistake (%)", "probabilidad de acertar (%)");
    figure.y_axis(&plot, name, &[0.0, 50.0, 100.0]);
    figure.x_axis(&plot, RATING, &[-4.0, -2.0, 0.0, 2.0, 4.0]);
    figure.line(plot.at(rating, 0.0), plot.at(rating, 100.0), BLUE.dashed());
    let names = [(-3.2, 58.0), (-1.45, 59.0), (0.5, 40.0)];
    for (other, pen) in Help::ALL.into_iter().zip([TEAL, PINK, BROWN]) {
        let curve = plot.curve(|rating| 100.0 * rated(rating).chance(other));
        figure.path(&curve, if other == help { pen.thick() } else { pen });
        figure.dot(on_curve(rating, other), pen);
        let (x, y) = names[other as usize];
        figure.text(plot.at(x, y), HELPS[other as usize].clone(), pen.small());
    }
    figure.dot(her, BLUE.thick());

    let chances = Help::ALL.map(|help| rated(rating).chance(help));
    let arm = ["Help::Full =>", "Help::Marks =>", "Help::None =>"];
    let chance = figure.number(chances[help as usize], 2);
    let rating = figure.number(rating, 1);
    figure.lights("mastery.rs#chance", arm[help as usize], "");
    let note = format!("rating {rating} → {chance}");
    figure.lights("mastery.rs#chance", "libm::expf", note);
    let [full, marks, none] = chances.map(|it| percent(figure, it));
    figure.says(say!(
        "At [blue:{rating}], her chance is [teal:{full} with full help], [pink:{marks} with marks] and [brown:{none} with none].",
        "Con [blue:{rating}], su probabilidad es del [teal:{full} con toda la ayuda], del [pink:{marks} con marcas] y del [brown:{none} sin ayuda].",
    ));
}

fn after(mut estimate: Estimate, help: Help, is_clean: bool) -> Estimate {
    estimate.record(help, is_clean);
    estimate
}

/// The step of her next bridge. A success and a miss land that far apart.
fn step_of(estimate: Estimate) -> f32 {
    let middling = Estimate { rating: 0.0, ..estimate };
    let success = after(middling, Help::None, true);
    let miss = after(middling, Help::None, false);
    success.rating - miss.rating
}

/// What was expected hardly moves the rating, and what was not moves it far.
fn surprise(figure: &mut Figure) {
    const MOST: usize = 22;
    const RESULTS: [(Help, bool); 4] = [
        (Help::Full, true),
        (Help::Full, false),
        (Help::None, true),
        (Help::None, false),
    ];
    figure.shows(0.0, 0.0, 480.0, 180.0);
    let options = [
        say("Right, with full help", "Acierta con ayuda"),
        say("Wrong, with full help", "Falla con ayuda"),
        say("Right, with none", "Acierta sin ayuda"),
        say("Wrong, with none", "Falla sin ayuda"),
    ];
    let label = say("Her next bridge", "Su próximo puente");
    let presses = figure.buttons(label, &options, &[0, 0, 2, 0, 1], MOST);
    let mut history = vec![Estimate::default()];
    for (bridge, &press) in presses.iter().enumerate() {
        let (help, is_clean) = RESULTS[press];
        history.push(after(history[bridge], help, is_clean));
    }

    let ratings = history.iter().map(|it| it.rating.abs());
    let reach = ratings.fold(1.0, f32::max).ceil();
    let bridges = presses.len().max(8) as f32 + 0.5;
    let frame = Rect::new(45.0, 26.0, 420.0, 122.0);
    let plot = Plot::new(frame, 0.0..=bridges, -reach..=reach);
    figure.y_axis(&plot, RATING, &[-reach, 0.0, reach]);
    figure.dot(plot.at(0.0, history[0].rating), BLUE);
    for (bridge, &press) in presses.iter().enumerate() {
        let (help, is_clean) = RESULTS[press];
        let x = bridge as f32 + 1.0;
        let from = plot.at(x, history[bridge].rating);
        let to = plot.at(x, history[bridge + 1].rating);
        let pen = if is_clean { GREEN } else { RED };
        figure.line(plot.at(x - 1.0, history[bridge].rating), from, BLUE);
        figure.arrow(from, to, pen.thick());
        let below = vec2(to.x, 166.0);
        if help == Help::Full {
            figure.circle(below, 8.5, TEAL.tinted());
        }
        figure.tick_or_cross(below, is_clean);
    }
    figure.circle(vec2(340.0, 12.0), 7.0, TEAL.tinted());
    let key = say("with full help", "con toda la ayuda");
    figure.text(vec2(353.0, 12.0), key, TEAL.small().left());

    let Some(&press) = presses.last() else {
        let rating = figure.number(history[0].rating, 1);
        return figure.says(say!(
            "She has built nothing yet, and [blue:her rating] is {rating}.",
            "Aún no ha construido nada, y [blue:su puntuación] es {rating}.",
        ));
    };
    let (help, is_clean) = RESULTS[press];
    explain_update(figure, history[presses.len() - 1], help, is_clean);
}

/// The working of one call to `record`.
fn explain_update(
    figure: &mut Figure,
    before: Estimate,
    help: Help,
    is_clean: bool,
) {
    const EXCERPT: &str = "mastery.rs#record";
    let now = after(before, help, is_clean);
    let result = f32::from(is_clean);
    let surprise = result - before.chance(help);
    let step = step_of(before);
    let wanted = before.rating + step * surprise;
    let is_clamped = (wanted - now.rating).abs() > 1e-3;
    let [chance, surprise, step, old, wanted, new] = [
        before.chance(help),
        surprise,
        step,
        before.rating,
        wanted,
        now.rating,
    ]
    .map(|it| figure.number(it, 2));

    let note = format!("{result} − {chance} = {surprise}");
    figure.lights(EXCERPT, "let surprise", note);
    figure.lights(EXCERPT, "let step", step.clone());
    let note = format!("{old} + {step} × {surprise} = {wanted}");
    figure.lights(EXCERPT, "let rating", note);
    if is_clamped {
        figure.lights(EXCERPT, "rating.clamp", new.clone());
    }
    if help == Help::None {
        figure.lights(EXCERPT, "self.unaided =", format!("… {result}"));
    }
    let chance = percent(figure, before.chance(help));
    figure.says(if is_clean {
        say!(
            "We gave her {chance}, and she [green:got it right].",
            "Le dábamos un {chance}, y [green:acertó].",
        )
    } else {
        say!(
            "We gave her {chance}, and she [red:missed].",
            "Le dábamos un {chance}, y [red:falló].",
        )
    });
    figure.says(say!(
        "That is a surprise of {surprise}, and [blue:her rating] goes from {old} to {new}.",
        "La sorpresa es de {surprise}, y [blue:su puntuación] pasa de {old} a {new}.",
    ));
}

/// The two rungs straddle the target, and a skill that is only believed to be
/// known takes the easier place.
fn either_side(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 204.0);
    let frame = Rect::new(40.0, 28.0, 432.0, 120.0);
    let plot = Plot::new(frame, 0.0..=12.0, 0.0..=108.0);
    let column = |(skill, help): Rung| {
        4.0 * skill as usize as f32 + help as usize as f32 + 1.0
    };
    let top_of = |rung, mastery: &Mastery| {
        plot.at(column(rung), 100.0 * chance_on(rung, mastery))
    };
    let mut estimates = Vec::new();
    for (skill, rest) in TOPIC.skills().into_iter().zip([1.8, -0.5, -1.8]) {
        let x = column((skill, Help::None));
        let top = |rating| plot.at(x, 100.0 * rated(rating).chance(Help::None));
        let rating_at = |point: Vec2| {
            let miss = |rating: &f32| (top(*rating).y - point.y).abs();
            let ratings = (-40..=40).map(|tenths| tenths as f32 / 10.0);
            ratings.min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(rest)
        };
        let at =
            figure.handle_on(skill.name(), top(rest), |it| top(rating_at(it)));
        estimates.push(rated(rating_at(at)));
    }
    let label = say(
        "She has proved the earlier skills",
        "Ya domina las habilidades anteriores",
    );
    let is_proved = figure.switch(label, true);
    if is_proved {
        estimates[0].unaided = u16::MAX;
        estimates[1].unaided = u16::MAX;
    }
    let mastery = mastery_of(&estimates);
    let easier = choice_at(999, &mastery, TARGET);
    let harder = choice_at(0, &mastery, TARGET);

    let name = say("chance (%)", "probabilidad (%)");
    figure.y_axis(&plot, name, &[0.0, 100.0 * TARGET, 100.0]);
    let short =
        [say("full", "toda"), say("marks", "marcas"), say("none", "nada")];
    for skill in TOPIC.skills() {
        for help in Help::ALL {
            let rung = (skill, help);
            let x = column(rung);
            let top = plot.at(x - 0.4, 100.0 * chance_on(rung, &mastery));
            let pen = if rung == easier {
                TEAL.solid()
            } else if rung == harder {
                PINK.solid()
            } else {
                GREY.tinted().thin()
            };
            figure.between(top, plot.at(x + 0.4, 0.0), pen);
            let spread = 4.0 * (help as usize as f32 - 1.0);
            let below = plot.at(x, 0.0) + vec2(spread, 11.0);
            figure.text(below, short[help as usize].clone(), GREY.small());
        }
        let middle = plot.at(column((skill, Help::Marks)), 0.0);
        figure.text(middle + vec2(0.0, 29.0), skill.name(), INK.small());
    }
    let aim = 100.0 * TARGET;
    figure.line(plot.at(0.0, aim), plot.at(12.0, aim), YELLOW.dashed());
    for skill in TOPIC.skills() {
        figure.dot(top_of((skill, Help::None), &mastery), INK);
    }
    let above = |rung: Rung| {
        let has_handle = rung.1 == Help::None;
        let away = if has_handle { vec2(8.0, -24.0) } else { vec2(0.0, -8.0) };
        let at = top_of(rung, &mastery) + away;
        let line = plot.at(0.0, aim).y;
        let is_struck_out = (at.y - line).abs() < 8.0;
        if is_struck_out { vec2(at.x, line - 8.0) } else { at }
    };
    figure.text(above(easier), say("easier", "fácil"), TEAL.small());
    if harder != easier {
        figure.text(above(harder), say("harder", "difícil"), PINK.small());
        let middle = plot.at(column((harder.0, Help::Marks)), 0.0);
        let name = say("her frontier", "su frontera");
        figure.text(middle + vec2(0.0, 44.0), name, PINK.small());
    }
    explain_rungs(figure, &mastery, easier, harder);
}

/// Which of the candidates in `either_side` won.
fn explain_rungs(
    figure: &mut Figure,
    mastery: &Mastery,
    easier: Rung,
    harder: Rung,
) {
    const EXCERPT: &str = "#either-side";
    let easy = percent(figure, chance_on(easier, mastery));
    let hard = percent(figure, chance_on(harder, mastery));
    figure.lights(EXCERPT, "[easier, harder", format!("[{easy}, {hard}]"));
    if easier == harder {
        return figure.says(if chance_on(easier, mastery) < TARGET {
            say!(
                "Even [teal:the easiest rung], at {easy}, is under [yellow:the target]. It is all that she gets.",
                "Hasta [teal:el peldaño más fácil], del {easy}, queda bajo [yellow:el objetivo]. Es el único que recibe.",
            )
        } else {
            say!(
                "Nothing is under [yellow:the target], so she gets just [teal:one rung], at {easy}.",
                "Nada queda bajo [yellow:el objetivo], así que recibe [teal:un solo peldaño], del {easy}.",
            )
        });
    }
    figure.lights(EXCERPT, "let harder", format!("Some({:?})", harder.1));
    let frontier = figure.words(harder.0.name());
    figure.says(say!(
        "[pink:The harder rung], in “{frontier}”, is at {hard}. [teal:The easier], at {easy}, is",
        "[pink:El peldaño difícil], en «{frontier}», es del {hard}. [teal:El fácil], del {easy}, es",
    ));
    let (code, reason) = if easier.0 == harder.0 {
        (
            "rfind",
            say(
                "the same skill with more help.",
                "la misma habilidad con más ayuda.",
            ),
        )
    } else if mastery.of(easier.0).is_mastered() {
        (
            "next_back",
            say(
                "the skill before, since at the frontier even full help is too little.",
                "la habilidad anterior, porque en la frontera ninguna ayuda basta.",
            ),
        )
    } else {
        (
            "let unproved",
            say(
                "an earlier skill that she has yet to prove.",
                "una habilidad anterior que aún no ha demostrado.",
            ),
        )
    };
    figure.lights(EXCERPT, code, "");
    figure.says(reason);
}

/// The nearer rung gets more of the bridges, just enough to balance.
fn seesaw(figure: &mut Figure) {
    const TOSSES: u32 = 20;
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let frame = Rect::new(20.0, 92.0, 440.0, 40.0);
    let plot = Plot::new(frame, 30.0..=100.0, 0.0..=1.0);
    let aim_at = |point| plot.values(point).x.round().clamp(40.0, 95.0);
    let label = say("The target", "El objetivo");
    let rest = plot.at(100.0 * TARGET, 0.5);
    let pivot = figure.handle_on(label, rest, |it| plot.at(aim_at(it), 0.5));
    let target = aim_at(pivot) / 100.0;
    let mastery = Mastery::default();
    let toss = |toss| {
        let luck = (1000 * toss + 500) / TOSSES;
        chance_on(choice_at(luck, &mastery, target), &mastery)
    };
    let chances: Vec<f32> = (0..TOSSES).map(toss).collect();
    let easy = chance_on(choice_at(999, &mastery, target), &mastery);
    let hard = chance_on(choice_at(0, &mastery, target), &mastery);

    let name =
        say("a beginner's chance (%)", "probabilidad de quien empieza (%)");
    figure.x_axis(&plot, name, &[40.0, 60.0, 80.0, 100.0]);
    let tip = vec2(pivot.x, frame.y + 3.0);
    let foot = vec2(pivot.x, frame.bottom());
    let half = vec2(15.0, 0.0);
    figure.polygon(&[tip, foot - half, foot + half], YELLOW.tinted());
    let tilt = if easy < target { 0.06 } else { 0.0 };
    let on_plank = |share: f32| {
        let level = plot.at(100.0 * share, 1.0);
        level + vec2(0.0, tilt * (pivot.x - level.x))
    };
    figure.line(on_plank(0.3), on_plank(1.0), BROWN.wide(5.0));
    for help in Help::ALL {
        let chance = Estimate::default().chance(help);
        let base = on_plank(chance);
        let count = chances.iter().filter(|&&it| it == chance).count();
        let pen = if chance == easy { TEAL } else { PINK };
        for block in 0..count {
            let x = base.x - 26.0 + 13.0 * (block % 4) as f32;
            let y = base.y - 16.0 - 13.0 * (block / 4) as f32;
            figure.rect(Rect::new(x, y, 12.0, 12.0), pen.solid());
        }
        figure.dot(base, INK);
        let name = HELPS[help as usize].clone();
        figure.text(vec2(base.x, 12.0), name, GREY.small());
    }

    let [top, bottom, span, room] =
        [easy, hard, easy - hard, easy - target].map(|it| figure.number(it, 2));
    figure.lights(
        "tutor.rs#choose",
        "rungs.map",
        format!("easy {top}, hard {bottom}"),
    );
    let note = format!("luck × {span} < {room}");
    figure.lights("tutor.rs#choose", "let is_hard", note);
    let average = percent(figure, chances.iter().sum::<f32>() / TOSSES as f32);
    let target = percent(figure, target);
    if easy == hard {
        return figure.says(say!(
            "No rung is as easy as [yellow:{target}]. Every bridge has [teal:full help], and the average stays at {average}.",
            "Ningún peldaño llega al [yellow:{target}]. Todos los puentes llevan [teal:toda la ayuda], y la media se queda en el {average}.",
        ));
    }
    let harder = chances.iter().filter(|&&it| it == hard).count();
    let easier = chances.len() - harder;
    figure.says(say!(
        "For a target of [yellow:{target}], {TOSSES} bridges split into [pink:{harder} harder] and [teal:{easier} easier]. They average {average}.",
        "Para un objetivo del [yellow:{target}], de {TOSSES} puentes [pink:el peldaño difícil se lleva {harder}] y [teal:el fácil, {easier}]. La media es del {average}.",
    ));
}

const COURSE: usize = 60;

/// The first skill's rating, before and after each bridge of a weak pupil.
fn ratings_from(first: Estimate) -> Vec<f32> {
    let sums = TOPIC.skills().map(Skill::sums);
    let mut mastery = mastery_of(&[first]);
    let mut pupil = Pupil::new(0.15, 0.0);
    let mut ratings = vec![first.rating];
    for bridge in 0..COURSE {
        // Fresh dice for each bridge give every course the same luck.
        let mut dice = Dice::new(bridge as u64);
        let (skill, help) = tutor::choose(&mastery, TOPIC, TARGET, &mut dice);
        let sums = &sums[skill as usize];
        let sum = sums[bridge % sums.len()];
        mastery.record(pupil.play(sum, help, &mut dice));
        ratings.push(mastery.of(Skill::AddToTen).rating);
    }
    ratings
}

/// However wrong the first guess, the rating ends in much the same place.
fn thermostat(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 215.0);
    let frame = Rect::new(45.0, 28.0, 420.0, 148.0);
    let plot = Plot::new(frame, -2.0..=COURSE as f32, -4.0..=4.0);
    let guess_at = |point| snapped(plot.values(point).y, 0.1);
    let label = say("The first guess", "La suposición inicial");
    let rest = plot.at(0.0, 3.0);
    let start = figure.handle_on(label, rest, |it| plot.at(0.0, guess_at(it)));
    let usual = ratings_from(Estimate::default());
    let yours = ratings_from(rated(guess_at(start)));

    figure.y_axis(&plot, RATING, &[-4.0, -2.0, 0.0, 2.0, 4.0]);
    figure.x_axis(&plot, say("bridges", "puentes"), &[0.0, 20.0, 40.0, 60.0]);
    for (ratings, pen) in [(&usual, GREY.dashed()), (&yours, BLUE.wide(2.5))] {
        let point = |bridge: usize| plot.at(bridge as f32, ratings[bridge]);
        let points: Vec<_> = (0..=COURSE).map(point).collect();
        figure.path(&points, pen);
    }
    figure.dot(start, BLUE.thick());

    let [first, last] =
        [0, COURSE].map(|at| figure.number((yours[at] - usual[at]).abs(), 1));
    figure.says(say!(
        "[blue:Your guess] starts {first} away from [grey:the usual one]. After {COURSE} bridges, they are {last} apart.",
        "[blue:Tu valor inicial] dista {first} [grey:del habitual]. Tras {COURSE} puentes, la diferencia es de {last}.",
    ));
}

/// Old mistakes drop out of the window, and bridges with help never get in.
fn last_twelve(figure: &mut Figure) {
    const CELLS: Cells = Cells { columns: 16, rows: 1, side: 29.0 };
    figure.shows(-8.0, -34.0, 480.0, 104.0);
    let rest = [ivec2(1, 0), ivec2(4, 0), ivec2(11, 0)];
    let misses = figure.paint(say("Mistakes", "Errores"), CELLS, &rest);
    let label = say("Every bridge had help", "Todos los puentes tenían ayuda");
    let has_marks = figure.switch(label, false);
    let help = if has_marks { Help::Marks } else { Help::None };

    let mut estimate = Estimate::default();
    for cell in CELLS.all() {
        let is_clean = !misses.contains(&cell);
        estimate.record(help, is_clean);
        let center = CELLS.center(cell);
        let pen = if has_marks { TEAL.tinted() } else { GREY.thin() };
        figure.between(center - 12.0, center + 12.0, pen);
        figure.tick_or_cross(center, is_clean);
    }
    let window = Estimate::WINDOW;
    let first = CELLS.columns - window as i32;
    let mut latest = String::new();
    for age in (0..window).rev() {
        let bit = (estimate.unaided >> age & 1).to_string();
        let above = CELLS.center(ivec2(CELLS.columns - 1 - age as i32, 0));
        latest += &bit;
        if !has_marks {
            figure.text(above + vec2(0.0, 32.0), bit, YELLOW);
        }
    }
    if has_marks {
        let words = say("still empty", "sigue vacío");
        figure.text(vec2(290.0, 46.0), words, YELLOW);
    }
    let corner = vec2(first as f32 * CELLS.side, -5.0);
    let opposite = vec2(CELLS.columns as f32 * CELLS.side + 1.0, 60.0);
    figure.between(corner, opposite, YELLOW);
    figure.text(
        vec2(2.0, -18.0),
        say("oldest", "el primero"),
        GREY.small().left(),
    );
    figure.text(
        vec2(464.0, -18.0),
        say("latest", "el último"),
        GREY.small().right(),
    );
    figure.text(vec2(corner.x - 8.0, 46.0), "unaided", YELLOW.right());

    let count = latest.matches('1').count();
    let needed = Estimate::NEEDED;
    let is_mastered = estimate.is_mastered();
    figure.lights("#is-mastered", "let latest", latest);
    let note = format!("{count} >= {needed}: {is_mastered}");
    figure.lights("#is-mastered", "count_ones", note);
    let chance = percent(figure, estimate.chance(Help::None));
    figure.says(say!(
        "The rating gives her {chance} with no help. She has shown [yellow:{count} of {window}]:",
        "Sin ayuda, la puntuación le da un {chance}, y ha acertado [yellow:{count} de {window}]:",
    ));
    figure.says(if is_mastered {
        say("[green:mastered].", "[green:lo domina].")
    } else {
        say("[red:not mastered].", "[red:no lo domina].")
    });
    if has_marks {
        figure.says(say(
            "[teal:Bridges with help] never go into `unaided`.",
            "[teal:Los puentes con ayuda] no entran en `unaided`.",
        ));
    }
}

const GUESSES: Rect = Rect::new(24.0, 20.0, 432.0, 55.0);

/// A prediction: a miss costs as much of a step as the chance that she had.
fn after_a_miss(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 115.0);
    let before = Estimate { rating: 1.4, bridges: 2, unaided: 0 };
    let plot = Plot::new(GUESSES, 0.0..=2.4, 0.0..=1.0);
    let guess_at = |point| snapped(plot.values(point).x, 0.2);
    let label = say("Your answer", "Tu respuesta");
    let rest = plot.at(2.0, 0.9);
    let marker = figure.handle_by(label, rest, GUESSES.w / 12.0, |it| {
        plot.at(guess_at(it), 0.9)
    });
    let guess = guess_at(marker);

    figure.x_axis(&plot, RATING, &[0.0, 0.4, 0.8, 1.2, 1.6, 2.0, 2.4]);
    figure.dot(plot.at(before.rating, 0.0), INK.thick());
    let beside = plot.at(before.rating, 0.22);
    figure.text(beside, say("before", "antes"), INK.small());
    figure.line(marker, plot.at(guess, 0.0), BLUE.dashed());
    figure.dot(marker, BLUE.thick());
    let chance = percent(figure, before.chance(Help::None));
    let step = step_of(before);
    if !figure.is_answered() {
        let [old, guess] =
            [before.rating, guess].map(|it| figure.number(it, 1));
        let step = figure.number(step, 0);
        return figure.says(say!(
            "Her rating is {old}, the step is {step}, and we give her {chance}. She misses. Move [blue:the mark], now at {guess}, to her new rating.",
            "Su puntuación es {old}, el paso es {step} y le damos un {chance}. Falla. Lleva [blue:la marca], ahora en {guess}, a su nueva puntuación.",
        ));
    }
    let truth = after(before, Help::None, false).rating;
    let gain = after(before, Help::None, true).rating - before.rating;
    let is_at = |rating: f32| (guess - rating).abs() < 0.05;
    figure.arrow(plot.at(before.rating, 0.5), plot.at(truth, 0.5), RED.thick());
    figure.marks(is_at(truth));
    figure.says(if is_at(truth) {
        say("Right.", "Correcto.")
    } else if guess > before.rating - 0.05 {
        say("No: a miss always lowers it.", "No: un fallo siempre la baja.")
    } else if is_at(before.rating - gain) {
        say(
            "No: that is how little a success would have moved it.",
            "No: eso es lo poco que la habría movido un acierto.",
        )
    } else if guess < before.rating - step + 0.05 {
        say(
            "No: only a miss that we thought impossible would cost a whole step.",
            "No: solo un fallo que creyéramos imposible costaría un paso entero.",
        )
    } else {
        say("No: we were more surprised than that.", "No: la sorpresa fue mayor.")
    });
    let truth = figure.number(truth, 1);
    figure.says(say!(
        "It [red:falls] by {chance} of a step, to {truth}.",
        "[red:Baja] el {chance} de un paso, hasta {truth}.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn help_is_worth_little_to_a_child_who_is_far_ahead() {
        let mut trial = Trial::of(logistic);
        trial.says("88% with full help").says("38% with none");
        trial.drags("Her rating", vec2(470.0, 30.0)).says("98% with none");
    }

    #[test]
    fn the_unexpected_moves_the_rating_most_and_the_step_shrinks() {
        let mut trial = Trial::of(surprise);
        let next = "Her next bridge";
        trial.presses(next, &[0]).says("from −0.50 to −0.35");
        trial.presses(next, &[2]).says("to 0.28").lights("self.unaided =");
        trial.presses(next, &[1]).says("to −1.60").lights("let surprise");
        trial.presses(next, &[1; 20]).lights("rating.clamp");
        let seasoned = Estimate { bridges: 100, ..Estimate::default() };
        assert!(step_of(seasoned) < step_of(Estimate::default()) / 4.0);
    }

    #[test]
    fn each_candidate_can_be_the_easier_rung() {
        let mut trial = Trial::of(either_side);
        trial.lights("rfind").drags("Sums past 10", vec2(290.0, 140.0));
        trial.lights("next_back").says("in “Sums past 10”");
        trial.sets("She has proved the earlier skills", 0.0);
        trial.lights("let unproved");
        trial.drags("Sums to 10", vec2(150.0, 150.0)).says("all that she gets");
    }

    #[test]
    fn the_average_follows_the_target_as_far_as_the_rungs_go() {
        let mut trial = Trial::of(seesaw);
        trial.says("10 harder and 10 easier. They average 75%");
        trial.drags("The target", vec2(240.0, 110.0)).says("18 harder");
        trial.drags("The target", vec2(470.0, 110.0)).says("stays at 88%");
    }

    #[test]
    fn every_first_guess_ends_near_the_usual_one() {
        let usual = ratings_from(Estimate::default())[COURSE];
        for tenths in -40..=40 {
            let last = ratings_from(rated(tenths as f32 / 10.0))[COURSE];
            assert!((last - usual).abs() < 0.7, "{tenths}: {last}, {usual}");
        }
        Trial::of(thermostat).says("starts 3.5 away");
    }

    #[test]
    fn only_the_latest_bridges_with_no_help_count() {
        let mut trial = Trial::of(last_twelve);
        trial.says("10 of 12: not mastered");
        trial.presses("Mistakes", &[0, 1, 2, 3, 11]).says("11 of 12: mastered");
        trial.presses("Mistakes", &[]).sets("Every bridge had help", 1.0);
        trial.says("0 of 12: not mastered").says("never go into");
    }

    #[test]
    fn only_four_fifths_of_a_step_down_is_right() {
        let mut trial = Trial::of(after_a_miss);
        let is_right = |fifths: &i32| {
            let x = GUESSES.x + GUESSES.w * *fifths as f32 / 12.0;
            trial.drags("Your answer", vec2(x, 30.0)).is_right()
        };
        let right: Vec<_> = (0..=12).filter(is_right).collect();
        assert_eq!(right, [3]);
    }
}
