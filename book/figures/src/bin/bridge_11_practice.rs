//! One sum at a time, the hat that runs away, and debts that wait.

#[allow(dead_code, reason = "only the made-up player is used")]
#[path = "../../../../chapters/bridge_11_practice.rs"]
mod program;

use figures::*;
use games_inside_out::bridge::expedition::{Help, Outcome, Practice, Sum};
use games_inside_out::bridge::sums::ways;
use games_inside_out::bridge::words::sum_of;
use games_inside_out::shell::{Dice, Edition, Program};
use program::{Card, Drill, SKILL};
use std::f32::consts::PI;

figures::chapter![spare, hat, waits, rest, worst_player, when_it_returns];

/// How many bridges of a drill are shown.
const BRIDGES: usize = 60;

fn hard_sum() -> Sum {
    Sum::new(SKILL, &[8, 7])
}

fn outcome(sum: Sum, is_missed: bool) -> Outcome {
    Outcome { sum, help: Help::None, mistakes: u32::from(is_missed) }
}

/// A spare that is nowhere in the sum can still open a second way across.
fn spare(figure: &mut Figure) {
    const UNIT: f32 = 12.0;
    const WIDE: f32 = 20.0;
    figure.shows(0.0, 0.0, 480.0, 160.0);
    let gap = hard_sum().gap();
    let mut blocks = vec![8, 7, 9, 2];
    let start = 14.0 + UNIT * blocks.iter().sum::<u32>() as f32 + 4.0 * 6.0;
    let length_at = |at: Vec2| ((at.x - start) / UNIT).round().clamp(1.0, 9.0);
    let end_of = |length: f32| vec2(start + UNIT * length, 38.0);
    let label = say("The spare's length", "El largo del distractor");
    let end =
        figure.handle_by(label, end_of(4.0), UNIT, |it| end_of(length_at(it)));
    let spare = length_at(end) as u32;
    blocks.push(spare);
    let last = blocks.len() - 1;
    let pen_of = |block| if block == last { PINK } else { BROWN };
    let ways = ways(gap, &blocks);

    figure.text(
        vec2(14.0, 12.0),
        say("the tray", "la bandeja"),
        GREY.small().left(),
    );
    let mut x = 14.0;
    for (block, &length) in blocks.iter().enumerate() {
        let place = Rect::new(x, 26.0, UNIT * length as f32, 24.0);
        figure.block(place, length.to_string(), pen_of(block));
        x = place.right() + 6.0;
    }
    figure.dot(end, PINK);
    let far = 40.0 + WIDE * gap as f32;
    figure.between(vec2(14.0, 70.0), vec2(40.0, 160.0), GREY.wash(0.4));
    figure.between(vec2(far, 70.0), vec2(far + 26.0, 160.0), GREY.wash(0.4));
    for (row, way) in ways.iter().enumerate() {
        let y = 70.0 + 29.0 * row as f32;
        let mut x = 40.0;
        for &block in way {
            let place = Rect::new(x, y, WIDE * blocks[block] as f32, 22.0);
            figure.block(place, blocks[block].to_string(), pen_of(block));
            x = place.right();
        }
        let lengths: Vec<_> = way.iter().map(|&block| blocks[block]).collect();
        figure.text(
            vec2(far + 32.0, y + 11.0),
            sum_of(&lengths),
            INK.small().left(),
        );
    }

    let count = ways.len();
    figure.lights("addition.rs#draw", "sums::ways", format!("{count} > 1?"));
    if count > 1 {
        figure.lights("addition.rs#draw", "blocks.pop", spare.to_string());
        figure.says(say!(
            "With [pink:this {spare}] there are {count} ways across, so it is thrown out.",
            "Con [pink:este {spare}] hay {count} maneras de cruzar, así que se descarta.",
        ));
    } else {
        figure.says(say!(
            "With [pink:this {spare}] there is still only one way across, so it stays.",
            "Con [pink:este {spare}] sigue habiendo una sola manera de cruzar, así que se queda.",
        ));
    }
}

/// The demo's player, who cannot do 8 + 7, under one rule or the other.
fn drill(weighs: bool) -> Drill {
    let meets_it_early = |drill: &Drill| {
        let mut drill = drill.clone();
        play(&mut drill).sum == hard_sum()
    };
    let start = |seed| {
        let mut drill = Drill::start(Edition::default(), seed);
        drill.weighs = weighs;
        drill
    };
    let mut drills = (0..u64::MAX).map(start);
    drills.find(meets_it_early).expect("some seed begins with it")
}

fn play(drill: &mut Drill) -> Outcome {
    drill.play_one();
    *drill.latest.last().expect("a bridge has been played")
}

fn hard_card(drill: &mut Drill) -> &mut Card {
    let card = drill.cards.iter_mut().find(|card| card.sum == hard_sum());
    card.expect("8 + 7 passes 10")
}

/// Bridges in rows of thirty. A box is round those that asked 8 + 7.
fn draw_bridges(figure: &mut Figure, top: f32, outcomes: &[Outcome]) {
    for (index, outcome) in outcomes.iter().enumerate() {
        let cell = vec2((index % 30) as f32, (index / 30) as f32);
        let at = vec2(15.0, top) + cell * vec2(15.5, 21.0);
        if outcome.sum == hard_sum() {
            figure.between(at - 7.5, at + 7.5, GREY.thin());
            figure.tick_or_cross(at, outcome.mistakes == 0);
        } else {
            figure.dot(at, GREY.thin());
        }
    }
}

/// Each miss makes the next one likelier, until one sum has filled the hat.
fn hat(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 195.0);
    let played = figure.steps(say("Bridges", "Puentes"), 30, BRIDGES);
    let mut drill = drill(true);
    let outcomes: Vec<_> = (0..played).map(|_| play(&mut drill)).collect();
    let card = *hard_card(&mut drill);
    let hers = program::tickets(&card);
    let all: usize = drill.cards.iter().map(program::tickets).sum();

    let hat =
        [(70, 14), (112, 14), (112, 132), (368, 132), (368, 14), (410, 14)];
    figure.path(&hat.map(|(x, y)| ivec2(x, y).as_vec2()), GREY.thick());
    for ticket in 0..all {
        let x = 119.0 + 9.7 * (ticket % 25) as f32;
        let y = 119.0 - 9.7 * (ticket / 25) as f32;
        let pen = if ticket < all - hers { GREY.thin() } else { RED.solid() };
        figure.rect(Rect::new(x, y, 8.0, 8.0), pen);
    }
    let share = figure.number(100.0 * hers as f32 / all as f32, 0);
    figure.text(vec2(425.0, 66.0), hard_sum().to_string(), RED);
    figure.text(vec2(425.0, 90.0), say!("{share}%", "{share} %"), RED.big());
    draw_bridges(figure, 156.0, &outcomes);

    let misses = card.misses;
    figure.lights("#naive", "1 + 5 *", format!("1 + 5 × {misses} = {hers}"));
    figure.says(say!(
        "Misses so far: {misses}. Now [red:8 + 7] has {hers} of the {all} tickets, and [grey:the sums that she knows] have one each.",
        "Fallos: {misses}. Ahora [red:8 + 7] tiene {hers} de los {all} papeles, y [grey:las sumas que se sabe], uno cada una.",
    ));
}

/// After each answer to 8 + 7, how long it is to stay away, if it is owed.
fn waits_after(misses: &[bool]) -> Vec<Option<u32>> {
    let mut practice = Practice::default();
    let answer = |&is_missed: &bool| {
        practice.record(outcome(hard_sum(), is_missed));
        practice.wait_for(hard_sum())
    };
    misses.iter().map(answer).collect()
}

/// A leap over the bridges between one visit and the next.
fn leap(figure: &mut Figure, from: Vec2, to: Vec2, wait: u32, pen: Pen) {
    let height = 14.0 + 0.16 * (to.x - from.x).min(260.0);
    let point = |step: u8| {
        let share = f32::from(step) / 20.0;
        from.lerp(to, share) - vec2(0.0, 9.0 + height * libm::sinf(PI * share))
    };
    let points: Vec<_> = (0..=20).map(point).collect();
    figure.path(&points, pen);
    figure.text(point(10) - vec2(0.0, 10.0), wait.to_string(), pen);
    for other in 1..=wait {
        let at = from.lerp(to, other as f32 / (wait + 1) as f32);
        figure.circle(at, 1.5, GREY.solid());
    }
}

/// Misses push a sum farther and farther off, and two successes end the debt.
fn waits(figure: &mut Figure) {
    const EXCERPT: &str = "practice.rs#record";
    /// The room that is left for a wait that nobody decides.
    const BY_LUCK: u32 = 5;
    figure.shows(0.0, 0.0, 480.0, 115.0);
    let options =
        [say("She misses it", "La falla"), say("She gets it", "La acierta")];
    let label = say("8 + 7 comes up", "Sale 8 + 7");
    let presses = figure.buttons(label, &options, &[0, 0, 0], 6);
    let misses: Vec<_> = presses.iter().map(|&press| press == 0).collect();
    let waits = waits_after(&misses);

    let room = |wait: &Option<u32>| (wait.unwrap_or(BY_LUCK) + 1) as f32;
    let pitch = 444.0 / waits.iter().map(room).sum::<f32>().max(24.0);
    let mut at = vec2(18.0, 96.0);
    for (wait, &is_missed) in waits.iter().zip(&misses) {
        let next = at + vec2(pitch * room(wait), 0.0);
        match wait {
            Some(wait) => leap(figure, at, next, *wait, YELLOW),
            None => figure.line(at, next, FAINT.dashed()),
        }
        figure.tick_or_cross(at, !is_missed);
        at = next;
    }
    figure.text(at, "?", INK);

    let was_owed = waits.len() > 1 && waits[waits.len() - 2].is_some();
    if was_owed {
        figure.lights(EXCERPT, "self.rested", "");
    }
    let sentence = match (misses.last(), waits.last()) {
        (Some(true), Some(Some(wait))) => {
            let before = misses.iter().rev().take_while(|&&it| it).count() - 1;
            figure.lights(EXCERPT, "let before", before.to_string());
            figure.lights(EXCERPT, "let wait", wait.to_string());
            say!(
                "She [red:missed] it, so it comes back after [yellow:{wait} other bridges].",
                "La [red:falló], así que vuelve tras [yellow:otros {wait} puentes].",
            )
        }
        (_, Some(Some(wait))) => {
            figure.lights(EXCERPT, "CHECK_WAIT", wait.to_string());
            say!(
                "She [green:got it], and it is half paid. It comes back after [yellow:{wait} other bridges].",
                "La [green:acertó], y queda pagada a medias. Vuelve tras [yellow:otros {wait} puentes].",
            )
        }
        _ if was_owed => {
            figure.lights(EXCERPT, "else if", "false");
            say(
                "[green:Right twice running]. The debt is paid, and leaves the list.",
                "[green:Dos aciertos seguidos]. La deuda queda saldada y sale de la lista.",
            )
        }
        _ => {
            figure.lights(EXCERPT, "extract_if", "None");
            say(
                "She owes nothing, so only luck will bring it up.",
                "No debe nada, así que solo saldrá por azar.",
            )
        }
    };
    figure.says(sentence);
}

/// A sum that is due has to queue, so two bridges in three stay fresh.
fn rest(figure: &mut Figure) {
    const SHOWN: usize = 24;
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let label = say("Sums that she cannot do", "Sumas que no sabe");
    let count = figure.slider(label, 4.0, 1.0..=6.0, 1.0) as usize;
    let now = figure.steps(say("Bridge", "Puente"), 8, SHOWN - 1);
    let hard: Vec<_> = SKILL.sums().into_iter().rev().take(count).collect();
    let mut practice = Practice::default();
    for &sum in &hard {
        practice.record(outcome(sum, true));
    }

    let place = |bridge: usize, row: usize| {
        vec2(68.0 + 17.2 * bridge as f32, 16.0 + 23.0 * row as f32)
    };
    let half = vec2(8.6, 0.0);
    let corner = vec2(8.6, 12.0);
    figure.between(
        place(now, 0) - corner,
        place(now, count) + corner,
        BLUE.tinted(),
    );
    let names = hard.iter().map(|sum| sum.to_string().into());
    for (row, name) in
        [say("fresh", "nuevas")].into_iter().chain(names).enumerate()
    {
        figure.text(place(0, row) - vec2(16.0, 0.0), name, INK.small().right());
    }
    let mut dice = Dice::new(1);
    for bridge in 0..SHOWN {
        let asked = practice.choose(SKILL, &mut dice);
        let is_due = |sum: Sum| practice.wait_for(sum) == Some(0);
        for (index, &sum) in hard.iter().enumerate() {
            let at = place(bridge, index + 1);
            if sum == asked {
                figure.tick_or_cross(at, false);
            } else if is_due(sum) {
                figure.line(at - half * 0.6, at + half * 0.6, YELLOW.wide(5.0));
            } else {
                figure.line(at - half, at + half, FAINT);
            }
        }
        if !hard.contains(&asked) {
            figure.tick_or_cross(place(bridge, 0), true);
        }
        if bridge == now {
            let due = hard.iter().filter(|&&sum| is_due(sum)).count();
            explain_choice(figure, asked, is_due(asked), due);
        }
        practice.record(outcome(asked, hard.contains(&asked)));
    }
}

/// Which way `choose` went, with so many sums due.
fn explain_choice(figure: &mut Figure, asked: Sum, is_debt: bool, due: usize) {
    const EXCERPT: &str = "practice.rs#choose";
    figure.lights(EXCERPT, "let overdue", say!("{due} due", "vencidas: {due}"));
    if is_debt {
        figure.lights(EXCERPT, "return debt.sum", asked.to_string());
        return figure.says(say!(
            "[blue:On this bridge] her rest is over, so [red:{asked}] comes back. It is first in [yellow:the queue].",
            "[blue:En este puente] ya ha descansado, así que vuelve [red:{asked}]. Es la primera de [yellow:la cola].",
        ));
    }
    figure.lights(
        EXCERPT,
        "dice.shuffle",
        say!("ends in {asked}", "sale {asked}"),
    );
    if due == 0 {
        return figure.says(say!(
            "[blue:On this bridge] nothing is due, so she gets [green:a fresh sum], {asked}.",
            "[blue:En este puente] no ha vencido ninguna, así que sale [green:una nueva], {asked}.",
        ));
    }
    figure.lights(EXCERPT, "self.rested", "None");
    figure.says(say!(
        "[blue:On this bridge] she is resting. [yellow:What is due] must queue, and she gets [green:a fresh sum], {asked}.",
        "[blue:En este puente] descansa. [yellow:Lo vencido] hace cola, y sale [green:una nueva], {asked}.",
    ));
}

/// The two rules cost a quick learner the same, and part over a slow one.
fn worst_player(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 150.0);
    let label = say(
        "Misses before she learns it",
        "Fallos que necesita para aprenderla",
    );
    let lessons = figure.slider(label, 20.0, 1.0..=50.0, 1.0) as u32;
    let rules = [
        (true, say("weighed by misses", "priorizando fallos"), 14.0),
        (false, say("with debts", "con deudas"), 90.0),
    ];
    figure.between(vec2(426.0, 7.0), vec2(440.0, 21.0), GREY.thin());
    figure.text(vec2(446.0, 14.0), hard_sum().to_string(), GREY.small().left());
    let [weighed, spaced] = rules.map(|(weighs, name, top)| {
        let mut drill = drill(weighs);
        let mut outcomes = Vec::new();
        for _ in 0..BRIDGES {
            outcomes.push(play(&mut drill));
            let card = hard_card(&mut drill);
            card.is_hard = card.misses < lessons;
        }
        figure.text(vec2(8.0, top), name, INK.left());
        draw_bridges(figure, top + 23.0, &outcomes);
        hard_card(&mut drill).misses
    });
    figure.says(say!(
        "Of {BRIDGES} bridges, she [red:misses {weighed}] when the draw is weighed, and [red:{spaced}] with debts.",
        "De {BRIDGES} puentes, [red:falla {weighed}] si se priorizan los fallos, y [red:{spaced}] con deudas.",
    ));
}

/// Where the prediction's mark stands for a wait of so many bridges.
fn mark_for(wait: f32) -> Vec2 {
    vec2(186.0 + 16.5 * wait, 88.0)
}

/// A prediction: one success wipes the count of misses.
fn when_it_returns(figure: &mut Figure) {
    const MISSES: [bool; 4] = [true, true, false, true];
    figure.shows(0.0, 0.0, 480.0, 125.0);
    let wait_at = |point: Vec2| {
        ((point.x - mark_for(0.0).x) / 16.5).round().clamp(0.0, 16.0)
    };
    let label = say("Your answer", "Tu respuesta");
    let marker = figure
        .handle_by(label, mark_for(12.0), 16.5, |it| mark_for(wait_at(it)));
    let guess = wait_at(marker) as u32;
    for (index, is_missed) in MISSES.into_iter().enumerate() {
        let at = vec2(20.0 + 49.0 * index as f32, 88.0);
        if index > 0 {
            figure.arrow(at - vec2(38.0, 0.0), at - vec2(11.0, 0.0), GREY);
        }
        figure.tick_or_cross(at, !is_missed);
    }
    for wait in (0..=16_u8).step_by(2) {
        let below = mark_for(wait.into()) + vec2(0.0, 26.0);
        figure.text(below, wait.to_string(), GREY.small());
    }
    leap(figure, mark_for(-1.0), marker, guess, BLUE);
    figure.dot(marker, BLUE.thick());
    if !figure.is_answered() {
        return figure.says(say!(
            "She misses a sum twice, gets it right, and misses it again. How many other bridges pass before it returns? [blue:Your mark] says {guess}.",
            "Falla una suma dos veces, la acierta y la vuelve a fallar. ¿Cuántos puentes pasan antes de que vuelva? [blue:Tu marca] dice {guess}.",
        ));
    }
    let last_wait = |misses: &[bool]| {
        waits_after(misses).pop().flatten().expect("it was just missed")
    };
    let wait = last_wait(&MISSES);
    figure.circle(mark_for(wait as f32), 8.0, YELLOW.thick());
    figure.marks(guess == wait);
    figure.says(if guess == wait {
        say("Right.", "Correcto.")
    } else if guess < wait {
        say(
            "No: so soon, she could just repeat the answer.",
            "No: tan pronto, le bastaría con repetir el resultado.",
        )
    } else if guess.is_power_of_two() {
        say(
            "No: the wait doubles only for misses in a row.",
            "No: la espera solo se duplica con fallos seguidos.",
        )
    } else {
        say(
            "No: a wait is always the first one, or a doubling of it.",
            "No: una espera es siempre la primera, o sale de duplicarla.",
        )
    });
    figure.says(say!(
        "The success set her misses to zero, so this is a first miss: [yellow:{wait} bridges].",
        "El acierto puso sus fallos a cero, así que este es el primero: [yellow:{wait} puentes].",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spare_stays_only_if_it_opens_no_second_way() {
        let mut trial = Trial::of(spare);
        trial.says("this 4 there are 2 ways").lights("blocks.pop");
        trial.drags("The spare's length", vec2(386.0, 38.0));
        trial.says("this 3").says("it stays");
    }

    #[test]
    fn one_sum_fills_the_hat() {
        Trial::of(hat).sets("Bridges", 0.0).says("has 1 of the 20 tickets");
        let mut drill = drill(true);
        for _ in 0..BRIDGES {
            play(&mut drill);
        }
        assert!(program::tickets(hard_card(&mut drill)) > 9 * 19);
    }

    #[test]
    fn the_wait_doubles_up_to_a_limit_and_two_successes_end_it() {
        let mut trial = Trial::of(waits);
        let label = "8 + 7 comes up";
        trial.says("after 8").presses(label, &[0; 6]).says("after 32");
        trial.presses(label, &[0, 1]).lights("CHECK_WAIT");
        trial.presses(label, &[0, 1, 1]).says("Right twice running");
        trial.presses(label, &[1]).says("owes nothing");
    }

    #[test]
    fn however_much_is_due_two_bridges_in_three_are_fresh() {
        let mut trial = Trial::of(rest);
        trial.says("must queue").sets("Bridge", 9.0).says("first in the queue");
        trial.sets("Sums that she cannot do", 6.0);
        let is_fresh = |bridge: &u8| {
            trial
                .sets("Bridge", f32::from(*bridge))
                .sentence()
                .contains("fresh")
        };
        assert_eq!((0..24).filter(is_fresh).count(), 16);
    }

    #[test]
    fn only_the_slow_learner_tells_the_rules_apart() {
        let mut trial = Trial::of(worst_player);
        trial.says("misses 20 when the draw is weighed, and 5 with debts");
        trial.sets("Misses before she learns it", 2.0);
        trial.says("misses 2 when the draw is weighed, and 2 with debts");
    }

    #[test]
    fn only_the_first_wait_is_right() {
        let mut trial = Trial::of(when_it_returns);
        let is_right = |wait: &u32| {
            trial.drags("Your answer", mark_for(*wait as f32)).is_right()
        };
        let right: Vec<_> = (0..=16).filter(is_right).collect();
        assert_eq!(right, [Practice::FIRST_WAIT]);
    }
}
