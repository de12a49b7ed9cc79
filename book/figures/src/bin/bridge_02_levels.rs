//! Puzzles with no answer, puzzles made from one, and what the dice prefer.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/bridge_02_levels.rs"]
mod program;

use figures::*;
use games_inside_out::bridge::{LEVELS, Level, Puzzle, sums, words};
use games_inside_out::shell::{Checked, Dice};

figures::chapter![
    holes,
    hundred_hopes,
    backwards,
    shuffle,
    throw_back,
    shares,
    spoil_it,
];

const FIRST: &Level = &LEVELS[0];
const LEAST_GAP: Phrase = say("The least gap", "El hueco mínimo");
const GREATEST_GAP: Phrase = say("The greatest gap", "El hueco máximo");
const BLOCK_HEIGHT: f32 = 24.0;

fn chosen_level(figure: &mut Figure) -> Level {
    let names = numerals(&[1, 2, 3, 4]);
    LEVELS[figure.choice(say("Level", "Nivel"), &names, 0)].clone()
}

fn seeded_dice(figure: &mut Figure, rest: f32) -> Dice {
    let seed = figure.slider(say("Seed", "Semilla"), rest, 1.0..=30.0, 1.0);
    Dice::new(seed as u64)
}

/// The places of some blocks in a row, with a space between each two.
fn row(lengths: &[u32], mut corner: Vec2, unit: f32, space: f32) -> Vec<Rect> {
    let mut places = Vec::new();
    for &length in lengths {
        let width = length as f32 * unit;
        places.push(Rect::new(corner.x, corner.y, width, BLOCK_HEIGHT));
        corner.x += width + space;
    }
    places
}

/// An arrow with two heads, under the number of the gap that it measures.
fn measure(figure: &mut Figure, start: Vec2, gap: u32, unit: f32) {
    let half = vec2(gap as f32 * unit / 2.0, 0.0);
    let middle = start + half;
    figure.arrow(middle, start, YELLOW);
    figure.arrow(middle, middle + half, YELLOW);
    let name = say!("gap {gap}", "hueco {gap}");
    figure.text(middle - vec2(0.0, 13.0), name, YELLOW);
}

/// A few blocks leave totals that nothing makes, and one more can mend them.
fn holes(figure: &mut Figure) {
    const UNIT: f32 = 28.0;
    figure.shows(0.0, 0.0, 480.0, 150.0);
    let lengths = [1, 2, 3, 4, 5];
    let label = say("Add a block", "Añade un bloque");
    let presses = figure.buttons(label, &numerals(&lengths), &[1, 1, 3, 3], 6);
    let blocks: Vec<_> = presses.iter().map(|&press| lengths[press]).collect();
    let x_of = |total: u32| 14.0 + UNIT * total as f32;

    for (index, three) in blocks.chunks(3).enumerate() {
        let corner = vec2(x_of(0), 8.0 + 30.0 * index as f32);
        for (place, length) in row(three, corner, UNIT, 10.0).iter().zip(three)
        {
            figure.block(*place, length.to_string(), BROWN);
        }
    }
    let left = vec2(x_of(*FIRST.gaps.start()) - 14.0, 74.0);
    let right = vec2(x_of(*FIRST.gaps.end()) + 14.0, 146.0);
    figure.between(left, right, YELLOW.wash(0.15));
    let name = say("the gaps of level 1", "los huecos del nivel 1");
    figure.text(vec2((left.x + right.x) / 2.0, 86.0), name, YELLOW.small());
    let mut impossible = Vec::new();
    for total in 1..=16 {
        let at = vec2(x_of(total), 110.0);
        figure.text(at + vec2(0.0, 22.0), total.to_string(), INK);
        if sums::can_make(total, &blocks) {
            figure.tick(at, GREEN.thick());
        } else if FIRST.gaps.contains(&total) {
            figure.cross(at, RED.thick());
            impossible.push(total.to_string());
        } else {
            figure.cross(at, GREY.thin());
        }
    }

    let list = impossible.join(", ");
    figure.says(if impossible.is_empty() {
        say(
            "[brown:This tray] can fill [green:every gap] of the level.",
            "[brown:Esta bandeja] puede cubrir [green:todos los huecos] del nivel.",
        )
    } else {
        say!(
            "With [brown:this tray], the level can still ask [red:the impossible: {list}].",
            "Con [brown:esta bandeja], el nivel aún puede pedir [red:lo imposible: {list}].",
        )
    });
}

/// Rolling and hoping fails most often on the easiest level.
fn hundred_hopes(figure: &mut Figure) {
    const CELLS: Cells = Cells { columns: 10, rows: 10, side: 19.0 };
    const UNIT: f32 = 13.0;
    figure.shows(-4.0, -4.0, 480.0, 198.0);
    let level = chosen_level(figure);
    let mut dice = Dice::new(1);
    let deal = |cell| (cell, program::naive_puzzle(&level, &mut dice));
    let deals: Vec<_> = CELLS.all().map(deal).collect();
    let is_fair = |it: &Puzzle| sums::can_make(it.gap, &it.blocks);
    let unfair: Vec<_> = deals.iter().filter(|it| !is_fair(&it.1)).collect();
    let rest = unfair.get(unfair.len() / 2).map_or(IVec2::ZERO, |it| it.0);
    let label = say("The puzzle to look at", "El problema que miras");
    let snap = |point| CELLS.center(CELLS.at(point));
    let lens = figure.handle_by(label, CELLS.center(rest), CELLS.side, snap);
    let chosen = CELLS.at(lens);
    let puzzle = &deals[(chosen.y * CELLS.columns + chosen.x) as usize].1;

    for (cell, puzzle) in &deals {
        if is_fair(puzzle) {
            figure.dot(CELLS.center(*cell), GREY);
        } else {
            figure.cross(CELLS.center(*cell), RED.thick());
        }
    }
    measure(figure, vec2(210.0, 26.0), puzzle.gap, UNIT);
    let ways = sums::ways(puzzle.gap, &puzzle.blocks);
    for (block, &length) in puzzle.blocks.iter().enumerate() {
        let top = 40.0 + 25.0 * block as f32;
        let place = Rect::new(210.0, top, length as f32 * UNIT, 20.0);
        let is_used = ways.first().is_some_and(|way| way.contains(&block));
        let pen = if is_used { GREEN } else { BROWN };
        figure.block(place, length.to_string(), pen);
    }

    let count = unfair.len();
    figure.says(say!(
        "Impossible puzzles in this hundred: [red:{count}].",
        "Problemas imposibles entre estos cien: [red:{count}].",
    ));
    figure.says(match ways.first() {
        Some(way) => {
            let used: Vec<_> = way.iter().map(|&i| puzzle.blocks[i]).collect();
            let sum = words::sum_of(&used);
            say!(
                "The ringed one has an answer: [green:{sum}].",
                "El del círculo tiene respuesta: [green:{sum}].",
            )
        }
        None => say(
            "The ringed one is among them: no choice of its blocks makes its gap.",
            "El del círculo es uno de ellos: sus bloques no suman el hueco de ninguna manera.",
        ),
    });
}

/// The blocks that some dice are about to roll, before any shuffle.
fn next_blocks(mut dice: Dice) -> Vec<u32> {
    (0..FIRST.blocks).map(|_| dice.roll(1..=FIRST.largest)).collect()
}

/// For each of the rolled blocks, the place in the tray that it went to.
fn destinations(rolled: &[u32], tray: &[u32]) -> Vec<usize> {
    let mut taken = Vec::new();
    for length in rolled {
        let is_it = |at: &usize| tray[*at] == *length && !taken.contains(at);
        taken.push((0..tray.len()).find(is_it).expect("no block is lost"));
    }
    taken
}

/// Whatever the dice say, the answer is there before the question is.
fn backwards(figure: &mut Figure) {
    const UNIT: f32 = 21.0;
    figure.shows(0.0, 0.0, 480.0, 140.0);
    let step = figure.steps(say("Step", "Paso"), END, 3);
    let mut dice = seeded_dice(figure, 25.0);
    let rolled = next_blocks(dice.clone());
    let Puzzle { gap, blocks } = Puzzle::from_answer(FIRST, &mut dice);
    let makes_gap = |&count: &usize| rolled[..count].iter().sum::<u32>() == gap;
    let in_answer = (1..=rolled.len()).find(makes_gap).expect("an answer");

    let above = row(&rolled, vec2(14.0, 38.0), UNIT, 0.0);
    let below = row(&blocks, vec2(14.0, 108.0), UNIT, 10.0);
    for (block, to) in destinations(&rolled, &blocks).into_iter().enumerate() {
        let is_answer = step >= 1 && block < in_answer;
        let pen = if is_answer { GREEN.thick() } else { BROWN };
        figure.block(above[block], rolled[block].to_string(), pen);
        if step == 3 {
            let from = vec2(above[block].center().x, above[block].bottom());
            let end = vec2(below[to].center().x, below[to].top());
            figure.arrow(from, end, if is_answer { GREEN } else { GREY });
            figure.block(below[to], blocks[to].to_string(), BROWN);
        }
    }
    if step >= 2 {
        measure(figure, vec2(14.0, 27.0), gap, UNIT);
    }

    let sum = words::sum_of(&rolled[..in_answer]);
    let (code, note, sentence) = match step {
        0 => (
            "let mut blocks",
            format!("{rolled:?}"),
            say(
                "[brown:The blocks] come first. There is no gap yet.",
                "Primero, [brown:los bloques]. Todavía no hay hueco.",
            ),
        ),
        1 => (
            "let in_answer",
            in_answer.to_string(),
            say!(
                "[green:The first {in_answer} blocks] are to be the answer.",
                "[green:Los {in_answer} primeros bloques] serán la respuesta.",
            ),
        ),
        2 => (
            "let gap",
            sum.clone(),
            say!(
                "[yellow:The gap] is cut to fit them: [green:{sum}].",
                "[yellow:El hueco] se hace a su medida: [green:{sum}].",
            ),
        ),
        _ => (
            "dice.shuffle",
            format!("{blocks:?}"),
            say!(
                "The child sees only [yellow:the gap] and [brown:the shuffled tray], with [green:{sum}] hidden in it.",
                "La niña solo ve [yellow:el hueco] y [brown:la bandeja barajada], que esconde [green:{sum}].",
            ),
        ),
    };
    figure.lights("#from-answer", code, note);
    figure.says(sentence);
}

/// Each swap settles one place for good, and a block may stay where it is.
fn shuffle(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 135.0);
    let mut items = ['A', 'B', 'C', 'D', 'E'];
    let step = figure.steps(say("Swaps", "Intercambios"), 2, items.len() - 1);
    let mut result = items;
    seeded_dice(figure, 1.0).shuffle(&mut result);

    // The swaps are read back from where the real shuffle left each block.
    let mut before = items;
    let mut chosen = 0;
    let last = items.len() - step;
    for place in (last..items.len()).rev() {
        before = items;
        let is_due = |&item: &char| item == result[place];
        chosen = items.iter().position(is_due).expect("no block is lost");
        items.swap(place, chosen);
    }

    let slot =
        |at: usize, y: f32| Rect::new(80.0 + 66.0 * at as f32, y, 56.0, 30.0);
    for place in 0..items.len() {
        let above = slot(place, 22.0);
        let below = slot(place, 98.0);
        let index = above.center() - vec2(0.0, 26.0);
        figure.text(index, place.to_string(), GREY.small());
        let pen = if place <= last { BROWN } else { GREY.dashed() };
        figure.block(above, before[place].to_string(), pen);
        if step > 0 {
            let pen = if place >= last { GREEN.thick() } else { BROWN };
            figure.block(below, items[place].to_string(), pen);
        }
    }
    figure.text(vec2(68.0, 11.0), say("place", "lugar"), GREY.small().right());
    if step == 0 {
        return figure.says(say(
            "No place is settled yet.",
            "Todavía no hay ningún lugar decidido.",
        ));
    }
    let middle = |at: usize, y: f32| vec2(slot(at, y).center().x, y);
    figure.arrow(middle(last, 54.0), middle(chosen, 95.0), GREY);
    figure.arrow(middle(chosen, 54.0), middle(last, 95.0), GREEN.thick());

    figure.lights("#shuffle", "items.swap", format!("swap({last}, {chosen})"));
    let block = items[last];
    figure.says(say!(
        "Among [brown:places 0 to {last}], the dice choose {chosen}.",
        "Entre [brown:los lugares del 0 al {last}], los dados eligen el {chosen}.",
    ));
    figure.says(if chosen == last {
        say!(
            "So [green:{block}] stays where it is, which must be possible too.",
            "Así que [green:{block}] se queda donde está: eso también tiene que poder pasar.",
        )
    } else {
        say!(
            "So [green:{block}] goes to place {last}, and never moves again.",
            "Así que [green:{block}] pasa al lugar {last} y ya no se mueve.",
        )
    });
}

/// The less of the hill a level accepts, the longer the loop, up to for ever.
fn throw_back(figure: &mut Figure) {
    const TRIES: usize = 100;
    const GROUND: f32 = 135.0;
    const PITCH: f32 = 26.0;
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let x_of = |gap: u32| PITCH * (gap as f32 - 0.8);
    let gap_at = |x: f32| ((x / PITCH + 0.8).round() as u32).clamp(2, 18);
    let rest = vec2(x_of(*FIRST.gaps.start()), 0.0);
    let snap = |at: Vec2| vec2(x_of(gap_at(at.x).min(17)), 172.0);
    let low = figure.handle_by(LEAST_GAP, rest, PITCH, snap);
    let least = gap_at(low.x);
    let rest = vec2(x_of(*FIRST.gaps.end()), 0.0);
    let snap = |at: Vec2| vec2(x_of(gap_at(at.x).max(least + 1)), 172.0);
    let high = figure.handle_by(GREATEST_GAP, rest, PITCH, snap);
    let level = Level { gaps: least..=gap_at(high.x), ..FIRST.clone() };

    let corner = vec2(low.x - PITCH / 2.0, 0.0);
    let opposite = vec2(high.x + PITCH / 2.0, 157.0);
    figure.between(corner, opposite, YELLOW.wash(0.15));
    figure.line(low, high, YELLOW.thick());
    figure.dot(low, YELLOW.thick());
    figure.dot(high, YELLOW.thick());
    let mut dice = Dice::new(1);
    let tries: Vec<_> =
        (0..TRIES).map(|_| Puzzle::from_answer(&level, &mut dice)).collect();
    for gap in 2..=18 {
        figure.text(vec2(x_of(gap), 147.0), gap.to_string(), INK.small());
        let mut pile: Vec<_> =
            tries.iter().filter(|it| it.gap == gap).collect();
        pile.sort_by_key(|puzzle| !puzzle.suits(&level));
        for (height, puzzle) in pile.into_iter().enumerate() {
            let top = GROUND - 5.5 * (height + 1) as f32;
            let brick = Rect::new(x_of(gap) - 9.0, top, 18.0, 4.0);
            if puzzle.suits(&level) {
                figure.rect(brick, GREEN.solid());
            } else if level.gaps.contains(&gap) {
                figure.dot(brick.center(), RED.thin());
            } else {
                figure.rect(brick, GREY.thin());
            }
        }
    }

    let kept = tries.iter().filter(|it| it.suits(&level)).count();
    let in_range = tries.iter().filter(|it| level.gaps.contains(&it.gap));
    let too_easy = in_range.count() - kept;
    if level.check().is_err() {
        figure.lights("#generate", "loop {", "∞");
        return figure.says(say(
            "No three of these blocks reach [yellow:that range]. The loop [red:never ends].",
            "No hay tres de estos bloques que lleguen a [yellow:ese rango]. El bucle [red:no termina nunca].",
        ));
    }
    figure.lights("#generate", "return puzzle", format!("{kept} / {TRIES}"));
    let outside = TRIES - kept - too_easy;
    figure.says(say!(
        "Of {TRIES} tries: [green:kept, {kept}]; [grey:out of range, {outside}]; [red:with a block as long as the gap, {too_easy}].",
        "De {TRIES} intentos: [green:válidos, {kept}]; [grey:fuera de rango, {outside}]; [red:con un bloque igual al hueco, {too_easy}].",
    ));
}

/// A few puzzles are only noise. Thousands show what the generator prefers.
fn shares(figure: &mut Figure) {
    const COUNTS: [u32; 3] = [20, 200, 5000];
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let level = chosen_level(figure);
    let label = say("Puzzles dealt", "Problemas generados");
    let dealt = COUNTS[figure.choice(label, &numerals(&COUNTS), 2)];
    let mut dice = Dice::new(1);
    let mut counts = vec![0; *level.gaps.end() as usize + 1];
    for _ in 0..dealt {
        counts[Puzzle::generate(&level, &mut dice).gap as usize] += 1;
    }
    let share = |gap: u32| 100.0 * counts[gap as usize] as f32 / dealt as f32;

    let gaps: Vec<_> = level.gaps.clone().map(|gap| gap as f32).collect();
    let across = gaps[0] - 0.6..=gaps[gaps.len() - 1] + 0.6;
    let plot =
        Plot::new(Rect::new(45.0, 28.0, 420.0, 132.0), across, 0.0..=40.0);
    let name = say("% of puzzles", "% de los problemas");
    figure.y_axis(&plot, name, &[0.0, 20.0, 40.0]);
    figure.x_axis(&plot, say("gap", "hueco"), &gaps);
    let even = 100.0 / gaps.len() as f32;
    figure.path(&plot.curve(|_| even), YELLOW.dashed().wide(2.0));
    for &gap in &gaps {
        let height = share(gap as u32);
        let foot = plot.at(gap - 0.35, 0.0);
        figure.between(foot, plot.at(gap + 0.35, height), TEAL.tinted());
        let inside = plot.at(gap, 0.0) - vec2(0.0, 9.0);
        figure.text(inside, figure.number(height, 0), INK.small());
    }

    let widest = *level.gaps.end();
    let got = figure.number(share(widest), 0);
    let due = figure.number(even, 0);
    figure.says(say!(
        "In {dealt} puzzles, a gap of {widest} gets [teal:{got}%]. [yellow:An even share] would be {due}%.",
        "En {dealt} problemas, el hueco de {widest} se lleva el [teal:{got} %]. [yellow:A partes iguales] le tocaría el {due} %.",
    ));
}

/// A prediction: a gap in range is not enough to suit a level.
fn spoil_it(figure: &mut Figure) {
    const UNIT: f32 = 30.0;
    const KNOWN: u32 = 2;
    const START: f32 = 14.0;
    figure.shows(0.0, 0.0, 480.0, 105.0);
    let joint = START + KNOWN as f32 * UNIT;
    let longest = FIRST.largest as f32;
    let units = |x: f32| ((x - joint) / UNIT).round().clamp(1.0, longest);
    let snap = |at: Vec2| vec2(joint + units(at.x) * UNIT, 84.0);
    let label = say("The second block", "El segundo bloque");
    let end = figure.handle_by(label, Vec2::ZERO, UNIT, snap);
    let second = units(end.x) as u32;
    let gap = KNOWN + second;
    let puzzle = Puzzle { gap, blocks: vec![KNOWN, second, 1, 5] };

    let mut places = row(&puzzle.blocks[..2], vec2(START, 40.0), UNIT, 0.0);
    places.extend(row(&puzzle.blocks[2..], vec2(270.0, 40.0), UNIT, 10.0));
    for (block, pen) in [GREEN, BLUE, BROWN, BROWN].into_iter().enumerate() {
        figure.block(places[block], puzzle.blocks[block].to_string(), pen);
    }
    measure(figure, vec2(START, 29.0), gap, UNIT);
    figure.text(vec2(365.0, 22.0), say("distractors", "distractores"), BROWN);
    figure.line(end, vec2(end.x, 64.0), BLUE.dashed());
    figure.dot(end, BLUE.thick());
    if !figure.is_answered() {
        return figure.says(say!(
            "Stretch [blue:the second block] until level 1 would throw this puzzle back, although its gap is in range. The gap is {gap}.",
            "Estira [blue:el segundo bloque] hasta que el nivel 1 descarte este problema aunque el hueco esté en su rango. El hueco es {gap}.",
        ));
    }
    let is_in_range = FIRST.gaps.contains(&gap);
    figure.marks(is_in_range && !puzzle.suits(FIRST));
    figure.says(if puzzle.suits(FIRST) {
        say!(
            "No: {gap} is in range and takes some adding, so it is kept. The gap would have to equal a block.",
            "No: {gap} está en el rango y obliga a sumar, así que sirve. El hueco tendría que ser igual a un bloque.",
        )
    } else if is_in_range {
        say!(
            "Right: [brown:the {gap}] fills the gap alone, with nothing to add.",
            "Correcto: [brown:el {gap}] cubre él solo el hueco, sin sumar nada.",
        )
    } else {
        say!(
            "No: it goes back, but because {gap} is out of range. The other reason is a block as long as the gap.",
            "No: se descarta, pero porque {gap} queda fuera del rango. El otro motivo es un bloque igual al hueco.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number that follows some words in the sentence.
    fn number_after(trial: &Trial, words: &str) -> u32 {
        let sentence = trial.sentence();
        let rest = sentence.split_once(words).unwrap().1;
        rest.split(|it: char| !it.is_numeric()).next().unwrap().parse().unwrap()
    }

    #[test]
    fn one_odd_block_fills_the_holes() {
        let mut trial = Trial::of(holes);
        trial.says("impossible: 5, 7, 9");
        trial.presses("Add a block", &[1, 1, 3, 3, 0]).says("every gap");
    }

    #[test]
    fn hope_fails_the_beginners_most() {
        let mut trial = Trial::of(hundred_hopes);
        let first = number_after(trial.says("among them"), "hundred: ");
        let last = number_after(trial.sets("Level", 3.0), "hundred: ");
        assert!(first > last && last > 0, "{first} and {last}");
    }

    #[test]
    fn every_seed_hides_an_answer_in_the_blocks_that_it_rolled() {
        let mut trial = Trial::of(backwards);
        for seed in 1..=30_u8 {
            trial.sets("Seed", seed.into()).says(" + ").says("hidden in it");
        }
        trial.sets("Step", 0.0).says("no gap yet").lights("let mut blocks");
    }

    #[test]
    fn a_swap_moves_a_block_for_good_or_leaves_it() {
        let mut trial = Trial::of(shuffle);
        trial.says("places 0 to 3");
        let told: Vec<_> = (1..=30_u8)
            .map(|seed| trial.sets("Seed", seed.into()).sentence())
            .collect();
        assert!(told.iter().any(|it| it.contains("stays where it is")));
        assert!(told.iter().any(|it| it.contains("never moves again")));
    }

    #[test]
    fn a_range_off_the_hill_keeps_fewer_and_then_none() {
        let mut trial = Trial::of(throw_back);
        assert!(number_after(&trial, "kept, ") > 50);
        assert!(number_after(&trial, "as the gap, ") > 0);
        trial.drags("The least gap", vec2(290.0, 170.0));
        assert!(number_after(&trial, "kept, ") < 15);
        trial.drags("The least gap", vec2(400.0, 170.0)).says("never ends");
    }

    #[test]
    fn making_ten_gets_less_than_its_share() {
        let mut trial = Trial::of(shares);
        trial.says("a gap of 10").says("would be 17%");
        assert!(number_after(&trial, "gets ") < 15);
    }

    #[test]
    fn only_a_gap_as_long_as_a_block_is_right() {
        let mut trial = Trial::of(spoil_it);
        let is_right = |length: &u8| {
            let end = vec2(74.0 + 30.0 * f32::from(*length), 84.0);
            trial.drags("The second block", end).is_right()
        };
        assert_eq!((1..=5).filter(is_right).collect::<Vec<_>>(), [3]);
    }
}
