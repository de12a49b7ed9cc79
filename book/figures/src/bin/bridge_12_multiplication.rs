//! Equal planks: laying them, choosing which to offer, and hiding the gap.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/bridge_12_multiplication.rs"]
mod program;

use figures::*;
use games_inside_out::bridge::expedition::{
    Crossing, Help, Skill, Sum, Topic, planks, words,
};
use games_inside_out::bridge::layout::Scale;
use games_inside_out::bridge::{Bridge, Puzzle};
use games_inside_out::shell::{Dice, FIELD};
use program::divide;
use std::ops::RangeInclusive;

figures::chapter![
    taps,
    which_go_in,
    near_planks,
    remainder,
    zoom,
    both_ways,
    one_tap,
];

const TOPIC: Topic = Topic::Multiplication;
/// The planks that a tray may hold.
const PLANKS: RangeInclusive<u32> = 2..=11;

/// A level line along which lengths are laid.
#[derive(Clone, Copy)]
struct Deck {
    start: Vec2,
    unit: f32,
    thickness: f32,
}

impl Deck {
    fn new(x: f32, y: f32, unit: f32) -> Self {
        Self { start: vec2(x, y), unit, thickness: 22.0 }
    }

    fn at(self, length: u32) -> Vec2 {
        self.start + vec2(self.unit * length as f32, 0.0)
    }

    fn place(self, from: u32, length: u32) -> Rect {
        let corner = self.at(from) - vec2(0.0, self.thickness / 2.0);
        Rect::new(corner.x, corner.y, self.unit * length as f32, self.thickness)
    }

    /// Planks end to end, with their length on them where there is room.
    fn draw(self, figure: &mut Figure, count: u32, plank: u32, pen: Pen) {
        for index in 0..count {
            let place = self.place(index * plank, plank);
            if place.w.min(place.h) >= 16.0 {
                figure.block(place, plank.to_string(), pen);
            } else {
                figure.rect(place, pen.tinted().thin());
            }
        }
    }

    /// A handle that stands at the end of so many planks, and gives that count.
    fn count_by_hand(
        self,
        figure: &mut Figure,
        label: Phrase,
        rest: u32,
        plank: u32,
        counts: RangeInclusive<u32>,
    ) -> u32 {
        let stride = self.unit * plank as f32;
        let count_at = |point: Vec2| {
            let count = ((point.x - self.start.x) / stride).round() as u32;
            count.clamp(*counts.start(), *counts.end())
        };
        let snap = |point| self.at(count_at(point) * plank);
        count_at(figure.handle_by(label, self.at(rest * plank), stride, snap))
    }
}

/// So many planks, laid on a gap.
fn span(count: u32, plank: u32, gap: u32) -> Bridge {
    let mut bridge = Bridge::new(Puzzle { gap, blocks: vec![plank] });
    for _ in 0..count {
        planks::pick(&mut bridge, 0);
    }
    bridge
}

fn draw_span(figure: &mut Figure, deck: Deck, bridge: &Bridge, pen: Pen) {
    if let Some(&plank) = bridge.pieces().first() {
        deck.draw(figure, bridge.laid.len() as u32, plank, pen);
    }
}

/// One tap on another plank changes the bridge by the count, not by one.
fn taps(figure: &mut Figure) {
    const EXCERPT: &str = "planks.rs#pick";
    figure.shows(0.0, 0.0, 480.0, 125.0);
    let blocks = vec![5, 6, 7];
    let options: Vec<Phrase> =
        blocks.iter().map(|it: &u32| it.to_string().into()).collect();
    let label = say("Tap a plank", "Toca un tablón");
    let presses = figure.buttons(label, &options, &[0, 0, 0, 0, 1], 16);
    let mut bridge = Bridge::new(Puzzle { gap: 24, blocks });
    let mut before = bridge.clone();
    for &block in &presses {
        before = bridge.clone();
        planks::pick(&mut bridge, block);
    }

    let unit = 456.0 / before.length().max(bridge.length()).max(38) as f32;
    let upper = Deck::new(12.0, 36.0, unit);
    let lower = Deck::new(12.0, 88.0, unit);
    let working = words::working(TOPIC, &bridge);
    figure.text(vec2(12.0, 12.0), words::working(TOPIC, &before), GREY.left());
    figure.text(vec2(12.0, 112.0), working.clone(), BROWN.left());
    draw_span(figure, upper, &before, GREY);
    draw_span(figure, lower, &bridge, BROWN);
    let half = vec2(0.0, 11.0);
    for piece in 1..=before.laid.len() {
        let from = upper.at(before.start_of(piece)) + half;
        figure.line(from, lower.at(bridge.start_of(piece)) - half, PINK);
    }

    let count = bridge.laid.len();
    let by = bridge.length().abs_diff(before.length());
    let Some(block) = presses.last() else {
        return figure
            .says(say("Nothing is laid yet.", "Aún no hay nada puesto."));
    };
    figure.lights(EXCERPT, "vec![block", working);
    let is_swap = before.laid.first().is_some_and(|laid| laid != block);
    let arm = if is_swap { "Some(&laid)" } else { "_ =>" };
    figure.lights(EXCERPT, arm, count.to_string());
    let each = by / count as u32;
    figure.says(if is_swap {
        say!(
            "[pink:Each plank] changed by {each}, so [brown:the bridge] changed by {count} × {each} = {by}.",
            "[pink:Cada tablón] cambió en {each}, así que [brown:el puente] cambió en {count} × {each} = {by}.",
        )
    } else if by == 0 {
        say!(
            "There are {count} planks already, which is the most that [brown:a bridge] takes.",
            "Ya hay {count} tablones, que es lo máximo que admite [brown:un puente].",
        )
    } else {
        say!(
            "One more plank: [brown:the bridge] is longer by {by}.",
            "Un tablón más: [brown:el puente] se alarga en {by}.",
        )
    });
}

/// Which other planks would fit changes with the gap, and none is offered.
fn which_go_in(figure: &mut Figure) {
    const PLANK: u32 = 6;
    figure.shows(0.0, -4.0, 480.0, 202.0);
    let deck_of = |plank: u32| Deck {
        thickness: 12.0,
        ..Deck::new(30.0, 34.0 + 17.0 * (plank - 2) as f32, 6.6)
    };
    let top = Deck::new(30.0, 14.0, 6.6);
    let count =
        top.count_by_hand(figure, say("The gap", "El hueco"), 4, PLANK, 3..=9);
    let Puzzle { gap, blocks } =
        planks::puzzle(count, PLANK, &mut Dice::new(1));

    let mut rivals = Vec::new();
    for plank in PLANKS {
        let deck = deck_of(plank);
        let (count, rest) = divide(gap, plank);
        let (pen, note) = if plank == PLANK {
            (GREEN, say("the answer", "la respuesta"))
        } else if rest == 0 {
            rivals.push(plank.to_string());
            (RED, say("fits too", "también encaja"))
        } else if blocks.contains(&plank) {
            (BROWN, say("offered", "se ofrece"))
        } else {
            (GREY, say("", ""))
        };
        figure.text(
            deck.start - vec2(8.0, 0.0),
            plank.to_string(),
            pen.small().right(),
        );
        deck.draw(figure, count, plank, pen);
        figure.text(deck.at(gap) + vec2(8.0, 0.0), note, pen.small().left());
    }
    figure.line(top.at(gap), vec2(top.at(gap).x, 196.0), YELLOW);
    figure.dot(top.at(gap), YELLOW.thick());
    figure.text(top.at(gap) + vec2(24.0, 0.0), gap.to_string(), YELLOW.left());

    let rivals = rivals.join(", ");
    figure.lights(
        "planks.rs#puzzle",
        "let gap",
        format!("{count} × {PLANK} = {gap}"),
    );
    figure.lights("planks.rs#puzzle", "is_multiple_of", "");
    figure.lights("planks.rs#puzzle", "Puzzle { gap", format!("{blocks:?}"));
    figure.says(say!(
        "The [yellow:gap of {gap}] is [green:{count} × {PLANK}]. These go into it too, and so are kept out of the tray: [red:{rivals}].",
        "El [yellow:hueco de {gap}] es [green:{count} × {PLANK}]. Estos también encajan, y por eso no van a la bandeja: [red:{rivals}].",
    ));
}

/// The obvious tray, with any three planks that do not fit.
fn naive_tray(count: u32, plank: u32, dice: &mut Dice) -> Vec<u32> {
    let gap = count * plank;
    let mut blocks: Vec<u32> =
        PLANKS.filter(|&other| !gap.is_multiple_of(other)).collect();
    dice.shuffle(&mut blocks);
    blocks.truncate(3);
    blocks.push(plank);
    blocks
}

/// Chance alone scatters the wrong planks, and the sort gathers them round
/// the right one.
fn near_planks(figure: &mut Figure) {
    const COUNT: u32 = 4;
    const TRAYS: u64 = 8;
    figure.shows(0.0, 0.0, 480.0, 185.0);
    let line = Deck::new(-6.0, 20.0, 42.0);
    let label = say("The right plank", "El tablón bueno");
    let plank = line.count_by_hand(figure, label, 7, 1, 2..=10);
    let gap = COUNT * plank;
    let label = say("Sort by nearness", "Ordenar por cercanía");
    let is_sorted = figure.switch(label, false);

    let mut farthest = 0;
    for row in 0..TRAYS {
        let mut dice = Dice::new(row);
        let blocks = if is_sorted {
            planks::puzzle(COUNT, plank, &mut dice).blocks
        } else {
            naive_tray(COUNT, plank, &mut dice)
        };
        let number = row + 1;
        let down = vec2(0.0, 32.0 + 17.0 * row as f32);
        figure.line(line.at(2) + down, line.at(11) + down, FAINT.thin());
        figure.text(
            vec2(6.0, 20.0) + down,
            say!("tray {number}", "bandeja {number}"),
            GREY.small().left(),
        );
        for &block in &blocks {
            let at = line.at(block) + down;
            let half = vec2(1.7 * block as f32, 5.0);
            let pen = if block == plank { GREEN } else { BROWN };
            figure.between(at - half, at + half, pen.solid());
            farthest = farthest.max(block.abs_diff(plank));
        }
    }
    for other in PLANKS {
        let (_, rest) = divide(gap, other);
        let pen = match rest {
            _ if other == plank => GREEN,
            0 => RED,
            _ => INK,
        };
        figure.text(line.at(other), other.to_string(), pen);
        if rest == 0 && other != plank {
            figure.cross(line.at(other) + vec2(0.0, 17.0), RED);
        }
    }
    figure.says(say!(
        "For {COUNT} × [green:{plank}], [brown:the wrong planks] are up to {farthest} away from [green:the right one]. [red:Any that fit] are left out.",
        "Para {COUNT} × [green:{plank}], [brown:los que no sirven] quedan como mucho a {farthest} del [green:tablón bueno]. [red:Los que encajan] se descartan.",
    ));
}

/// A wrong plank jumps over the far cliff, from the remainder to an overshoot.
fn remainder(figure: &mut Figure) {
    const GAP: u32 = 24;
    figure.shows(0.0, 0.0, 480.0, 100.0);
    let deck = Deck::new(24.0, 42.0, 12.0);
    let offered = [5, 6, 7, 9];
    let options = offered.map(|plank: u32| Phrase::from(plank.to_string()));
    let plank = offered[figure.choice(say("Plank", "Tablón"), &options, 2)];
    let (fitting, rest) = divide(GAP, plank);
    let label = say("The end of the bridge", "El final del puente");
    let count = deck.count_by_hand(figure, label, 3, plank, 1..=fitting + 1);
    let bridge = span(count, plank, GAP);

    figure.between(vec2(0.0, 53.0), vec2(deck.start.x, 100.0), GREY.wash(0.5));
    figure.between(
        vec2(deck.at(GAP).x, 53.0),
        vec2(480.0, 100.0),
        GREY.wash(0.5),
    );
    let sign = Rect::new(deck.at(GAP).x + 10.0, 66.0, 30.0, 22.0);
    figure.block(sign, GAP.to_string(), YELLOW);
    for stop in 1..=fitting + 1 {
        let above = deck.at(stop * plank) - vec2(0.0, 29.0);
        figure.text(above, (stop * plank).to_string(), GREY.small());
    }
    draw_span(figure, deck, &bridge, BROWN);
    let below = Deck { start: deck.start + vec2(0.0, 28.0), ..deck };
    if rest > 0 {
        figure.block(
            below.place(fitting * plank, rest),
            rest.to_string(),
            RED.dashed(),
        );
    }
    figure.dot(deck.at(bridge.length()), BROWN.thick());

    let note = format!("({fitting}, {rest})");
    figure.lights("#divide", "gap / plank", note);
    let [verdict, _] = words::explain(TOPIC, &bridge);
    figure.says(format!("[brown:{}].", words::working(TOPIC, &bridge)).into());
    figure.says(verdict);
    figure.says(match rest {
        0 => say!("Planks of {plank} leave nothing over.", "Con tablones de {plank} no queda resto."),
        _ => say!(
            "No count will do, since {GAP} ÷ {plank} leaves [red:a remainder of {rest}].",
            "Ninguna cantidad sirve, porque {GAP} ÷ {plank} deja [red:un resto de {rest}].",
        ),
    });
}

/// The obvious scale, at which every gap fills the field.
fn naive_scale(gap: u32) -> Scale {
    Scale { unit: 480.0 / gap as f32 }
}

/// The game's field in a strip, with two planks laid.
fn draw_field(
    figure: &mut Figure,
    y: f32,
    scale: Scale,
    sum: Sum,
    is_foggy: bool,
) {
    let shrink = 480.0 / FIELD.x;
    let deck = Deck::new(scale.x(0.0) * shrink, y, scale.unit * shrink);
    let near = vec2(deck.start.x, y + 34.0);
    figure.cliff(vec2(0.0, y - 11.0), near);
    if is_foggy {
        figure.fog_bank(vec2(100.0, y - 5.0), near.y, 1.0);
    } else {
        let far = deck.at(sum.gap()) - vec2(0.0, 11.0);
        figure.cliff(far, vec2(480.0, near.y));
    }
    deck.draw(figure, 2, sum.terms()[1], BROWN);
    figure.block(Rect::new(15.0, y, 30.0, 22.0), sum.gap().to_string(), YELLOW);
}

/// Zoomed to fit, the far cliff never moves, and so the fog hides nothing.
fn zoom(figure: &mut Figure) {
    const PLANK: u32 = 7;
    figure.shows(0.0, 0.0, 480.0, 165.0);
    let label = say("The secret count", "La cantidad secreta");
    let count = figure.slider(label, 5.0, 3.0..=9.0, 1.0) as u32;
    let is_foggy = figure.switch(say("Fog", "Niebla"), false);
    let sum = Sum::new(Skill::TimesHard, &[count, PLANK]);
    let bridge = span(2, PLANK, sum.gap());
    let real = Crossing::on(bridge, sum, Help::None).scale();
    let naive = naive_scale(sum.gap());

    figure.text(
        vec2(6.0, 12.0),
        say("zoomed to fit", "la escala ajustada"),
        PINK.left(),
    );
    draw_field(figure, 38.0, naive, sum, is_foggy);
    figure.text(
        vec2(6.0, 96.0),
        say("the game's scale", "la escala del juego"),
        TEAL.left(),
    );
    draw_field(figure, 122.0, real, sum, is_foggy);
    let [fitted, ours] = [naive, real].map(|scale| scale.x(sum.gap() as f32));
    let x = fitted * 480.0 / FIELD.x;
    figure.line(vec2(x, 8.0), vec2(x, 72.0), PINK.dashed());
    figure.text(
        vec2(x - 6.0, 12.0),
        say("stop here", "hasta aquí"),
        PINK.small().right(),
    );

    figure.lights("#scale", "Skill::TimesHard", "");
    figure.lights("#scale", "unit.min(usual)", figure.number(real.unit, 1));
    let [fitted, ours] = [fitted, ours].map(|x| figure.number(x, 0));
    figure.says(if is_foggy {
        say(
            "[pink:Zoomed], the planks' size gives the count away. At [teal:the game's scale], only the number on the sign changes.",
            "[pink:Con la escala ajustada], el tamaño de los tablones delata la cantidad. Con [teal:la del juego] solo cambia el número del cartel.",
        )
    } else {
        say!(
            "[pink:Zoomed], this gap ends at pixel {fitted}, like every other. At [teal:the game's scale], it ends at {ours}.",
            "[pink:Con la escala ajustada], este hueco termina en el píxel {fitted}, como todos. Con [teal:la del juego], en el {ours}.",
        )
    });
}

/// Two different bridges are the rows and the columns of one rectangle.
fn both_ways(figure: &mut Figure) {
    const SIDE: f32 = 19.0;
    const ROWS: Vec2 = vec2(50.0, 10.0);
    const COLUMNS: Vec2 = vec2(275.0, 10.0);
    figure.shows(0.0, 0.0, 480.0, 230.0);
    let size_at = |point: Vec2| {
        ((point - ROWS) / SIDE).round().clamp(Vec2::splat(2.0), vec2(9.0, 7.0))
    };
    let label = say("The corner", "La esquina");
    let rest = ROWS + vec2(6.0, 4.0) * SIDE;
    let corner =
        figure.handle_by(label, rest, SIDE, |it| ROWS + size_at(it) * SIDE);
    let size = size_at(corner);
    let plank = size.x as u32;
    let count = size.y as u32;

    for index in 0..count * plank {
        let cell = vec2((index % plank) as f32, (index / plank) as f32);
        figure.circle(ROWS + (cell + 0.5) * SIDE, 2.0, PINK.solid());
        figure.circle(COLUMNS + (cell + 0.5) * SIDE, 2.0, TEAL.solid());
    }
    for row in 0..count {
        let start = ROWS + vec2(0.0, row as f32 * SIDE);
        figure.between(
            start + 1.5,
            start + vec2(size.x, 1.0) * SIDE - 1.5,
            PINK.tinted(),
        );
    }
    for column in 0..plank {
        let start = COLUMNS + vec2(column as f32 * SIDE, 0.0);
        figure.between(
            start + 1.5,
            start + vec2(1.0, size.y) * SIDE - 1.5,
            TEAL.tinted(),
        );
    }
    figure.dot(corner, INK);
    let gap = count * plank;
    let unit = 456.0 / gap.max(36) as f32;
    let spans = [
        (span(count, plank, gap), 176.0, PINK),
        (span(plank, count, gap), 208.0, TEAL),
    ];
    let [rows, columns] = spans.map(|(bridge, y, pen)| {
        draw_span(figure, Deck::new(12.0, y, unit), &bridge, pen);
        words::working(TOPIC, &bridge)
    });
    let x = 12.0 + unit * gap as f32;
    figure.line(vec2(x, 158.0), vec2(x, 226.0), YELLOW.dashed());
    figure.says(say!(
        "The same dots, cut two ways. The rows make [pink:{rows}], and the columns make [teal:{columns}].",
        "Los mismos puntos, cortados de dos maneras. Las filas dan [pink:{rows}], y las columnas, [teal:{columns}].",
    ));
}

const GUESSES: Deck =
    Deck { start: vec2(12.0, 72.0), unit: 9.0, thickness: 22.0 };

/// A prediction: another plank replaces them all, and adds none.
fn one_tap(figure: &mut Figure) {
    const COUNT: u32 = 5;
    const OLD: u32 = 7;
    const NEW: u32 = 8;
    figure.shows(0.0, 0.0, 480.0, 125.0);
    let label = say("Your answer", "Tu respuesta");
    let guess = GUESSES.count_by_hand(figure, label, 20, 1, 1..=50);
    let mut bridge = span(COUNT, OLD, COUNT * NEW);
    bridge.puzzle.blocks.push(NEW);
    let before = bridge.length();

    draw_span(figure, Deck::new(12.0, 26.0, GUESSES.unit), &bridge, GREY);
    let down = vec2(0.0, 24.0);
    figure.line(GUESSES.at(0) + down, GUESSES.at(50) + down, GREY);
    for mark in (0..=50).step_by(5) {
        let at = GUESSES.at(mark) + down;
        figure.line(at, at + vec2(0.0, 4.0), GREY);
        figure.text(at + vec2(0.0, 14.0), mark.to_string(), GREY.small());
    }
    let is_answered = figure.is_answered();
    if is_answered {
        planks::pick(&mut bridge, 1);
        draw_span(figure, GUESSES, &bridge, BROWN);
    }
    figure.line(GUESSES.at(guess), GUESSES.at(guess) + down, BLUE);
    figure.dot(GUESSES.at(guess), BLUE.thick());
    if !is_answered {
        return figure.says(say!(
            "{COUNT} planks of {OLD} are laid, and she taps the {NEW}. Put [blue:the mark] where the bridge ends now. Your mark is at {guess}.",
            "Hay {COUNT} tablones de {OLD}, y toca el {NEW}. Pon [blue:la marca] donde termina ahora el puente. Está en {guess}.",
        ));
    }
    figure.marks(guess == bridge.length());
    figure.says(if guess == bridge.length() {
        say("Right.", "Correcto.")
    } else if guess == before + NEW || guess == bridge.length() + NEW {
        say(
            "No: only the same plank again lays one more.",
            "No: solo se añade uno al repetir el mismo tablón.",
        )
    } else if guess == before + NEW - OLD {
        say(
            "No: that changes only one of them.",
            "No: así solo cambia uno de ellos.",
        )
    } else if guess == NEW {
        say(
            "No: she does not have to start again.",
            "No: no tiene que empezar de nuevo.",
        )
    } else {
        say("No.", "No.")
    });
    let working = words::working(TOPIC, &bridge);
    figure.says(say!(
        "The count stays, and every plank grows: [brown:{working}].",
        "La cantidad se conserva, y crecen todos los tablones: [brown:{working}].",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_plank_changes_the_bridge_by_the_count() {
        let mut trial = Trial::of(taps);
        trial.says("4 × 1 = 4").lights("Some(&laid)");
        trial.presses("Tap a plank", &[0, 0, 0, 2]).says("3 × 2 = 6");
        trial
            .presses("Tap a plank", &[1, 1])
            .says("longer by 6")
            .lights("_ =>");
        trial.presses("Tap a plank", &[1; 11]).says("the most");
    }

    #[test]
    fn each_gap_has_its_own_rivals() {
        let mut trial = Trial::of(which_go_in);
        trial.says("tray: 2, 3, 4, 8.").drags("The gap", vec2(228.0, 14.0));
        trial.says("gap of 30").says("tray: 2, 3, 5, 10.");
    }

    #[test]
    fn the_sort_gathers_the_wrong_planks_round_the_right_one() {
        let mut trial = Trial::of(near_planks);
        trial.says("4 × 7").says("up to 4 away");
        trial.sets("Sort by nearness", 1.0).says("up to 2 away");
        trial.drags("The right plank", vec2(204.0, 20.0));
        trial.says("4 × 5").says("up to 2 away");
    }

    #[test]
    fn a_wrong_plank_goes_from_short_to_long() {
        let mut trial = Trial::of(remainder);
        trial.says("Too short by 3").says("remainder of 3");
        trial.drags("The end of the bridge", vec2(350.0, 42.0));
        trial.says("Too long by 4");
        trial.drags("The end of the bridge", vec2(312.0, 42.0));
        trial.sets("Plank", 1.0).says("It fits");
    }

    #[test]
    fn a_zoomed_gap_always_ends_in_one_place() {
        let mut trial = Trial::of(zoom);
        trial.says("pixel 560").says("ends at 297");
        trial
            .sets("The secret count", 9.0)
            .says("pixel 560")
            .says("ends at 471");
    }

    #[test]
    fn rows_and_columns_are_equally_long() {
        let mut trial = Trial::of(both_ways);
        trial.says("4 × 6 = 24").says("6 × 4 = 24");
        trial.drags("The corner", vec2(107.0, 143.0));
        trial.says("7 × 3 = 21").says("3 × 7 = 21");
    }

    #[test]
    fn only_five_eights_is_right() {
        let mut trial = Trial::of(one_tap);
        let is_right = |length: &u32| {
            trial.drags("Your answer", GUESSES.at(*length)).is_right()
        };
        let right: Vec<_> = (1..=50).filter(is_right).collect();
        assert_eq!(right, [40]);
    }
}
