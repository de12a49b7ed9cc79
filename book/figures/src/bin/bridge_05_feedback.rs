//! What a message tells, when it comes, the phases of a round, and dead ends.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/bridge_05_feedback.rs"]
mod program;

use figures::*;
use games_inside_out::bridge::layout::{DECK, Scale, UNIT};
use games_inside_out::bridge::sums::{can_make, ways};
use games_inside_out::bridge::{Bridge, Event, Feedback, Move, Phase};
use games_inside_out::bridge::{Puzzle, Round, Tuning, words};
use games_inside_out::shell::{Button, FIELD, Input, Program, TICK};
use program::{Tutor, naive_verdict, new_round};

figures::chapter![
    two_verdicts,
    off_the_field,
    late,
    phases,
    choices,
    dead_end,
    trap
];

// The buttons, which start with the blocks in the order of the tray.
const TAP: Phrase = say("Tap", "Toca");
const SIX: usize = 0;
const EIGHT: usize = 2;
const FOUR: usize = 3;
const THREE: usize = 4;
const TAKE_BACK: usize = 5;
const WAIT: usize = 6;

/// The land, the pieces, and the outline of a block that overshot.
fn scene(figure: &mut Figure, round: &Round, scale: Scale) {
    let bridge = &round.bridge;
    let gap = bridge.puzzle.gap;
    figure.land(gap, scale);
    figure.bridge(bridge, scale);
    if let Feedback::Over { block, by } = round.feedback {
        let outline = scale.piece(bridge.length(), block);
        figure.rect(outline, RED.dashed());
        for unit in gap..gap + by {
            let square = scale.piece(unit, 1);
            figure.rect(square, RED.tinted());
            let corner = vec2(square.right(), square.top());
            figure.line(vec2(square.left(), square.bottom()), corner, RED);
        }
        let first_unit = scale.piece(bridge.length(), 1);
        figure.text(first_unit.center(), block.to_string(), RED);
    }
}

/// A round in which these blocks have been laid, from first to last.
fn laid(gap: u32, blocks: &[u32]) -> Round {
    let mut round = Round::new(Puzzle { gap, blocks: blocks.to_vec() });
    for block in 0..blocks.len() {
        round.play(Move::Pick(block));
    }
    round
}

/// Lets a fall or a walk come to its end.
fn wait_out(round: &mut Round) -> Option<Event> {
    let tuning = Tuning::default();
    (0..tuning.walk_ticks).find_map(|_| round.wait(&tuning))
}

fn press(round: &mut Round, button: usize) -> Option<Event> {
    match button {
        WAIT => wait_out(round),
        TAKE_BACK => round.play(Move::Undo),
        block => round.play(Move::Pick(block)),
    }
}

fn move_buttons() -> Vec<Phrase> {
    let blocks = new_round().bridge.puzzle.blocks;
    let mut buttons = numerals(&blocks);
    buttons.push(say("Take one back", "Quitar una"));
    buttons
}

/// A block's place in the tray under the scene.
fn slot(block: usize) -> Rect {
    Rect::new(56.0 + 88.0 * block as f32, 240.0, 56.0, 28.0)
}

/// A mark leaves many lengths to try, and a measurement leaves one.
fn two_verdicts(figure: &mut Figure) {
    const FIRST: u32 = 6;
    figure.shows(20.0, 150.0, 480.0, 165.0);
    let tip = |block: u32| vec2(SCALE.x((FIRST + block) as f32), DECK + 32.0);
    let block_at =
        |at: Vec2| ((at.x - tip(0).x) / UNIT).round().clamp(1.0, 9.0) as u32;
    let label = say("The second block's end", "El extremo del segundo bloque");
    let end = figure.handle_by(label, tip(8), UNIT, |at| tip(block_at(at)));
    let block = block_at(end);
    let round = laid(9, &[FIRST, block]);
    scene(figure, &round, SCALE);
    figure.line(end, vec2(end.x, DECK), INK);
    figure.dot(end, INK);

    let mark = naive_verdict(round.feedback);
    let if_missing = |missing| laid(FIRST + missing, &[FIRST, block]).feedback;
    let by_mark: Vec<_> =
        (1..=9).filter(|&it| naive_verdict(if_missing(it)) == mark).collect();
    let by_measure: Vec<_> =
        (1..=9).filter(|&it| if_missing(it) == round.feedback).collect();
    let title =
        say("the right block could be", "el bloque correcto podría ser");
    figure.text(vec2(tip(0).x, 241.0), title, GREY.small().left());
    candidates(
        figure,
        252.0,
        say("told whether", "con una calificación"),
        &by_mark,
        PINK,
    );
    candidates(
        figure,
        282.0,
        say("told by how much", "con una medida"),
        &by_measure,
        TEAL,
    );

    let length = FIRST + block;
    let (code, note) = match round.feedback {
        Feedback::Over { by, .. } => {
            ("Feedback::Over", format!("{length} − 9 = {by}"))
        }
        Feedback::Short(by) => {
            ("Feedback::Short", format!("9 − {length} = {by}"))
        }
        _ => ("Feedback::Exact", String::new()),
    };
    figure.lights("#judge", code, note);
    let mark = figure.words(mark);
    let measure = figure.words(words::describe(round.feedback, &round.bridge));
    let many = by_mark.len();
    let few = by_measure.len();
    figure.says(say!(
        "Lengths that are still possible: {many} after [pink:“{mark}”] and {few} after [teal:“{measure}”]",
        "Longitudes que siguen siendo posibles: {many} tras [pink:«{mark}»] y {few} tras [teal:«{measure}»]",
    ));
}

/// The lengths from 1 to 9, with those that are ruled out crossed through.
fn candidates(
    figure: &mut Figure,
    y: f32,
    name: Phrase,
    left: &[u32],
    pen: Pen,
) {
    figure.text(vec2(SCALE.x(6.0) - 10.0, y + 11.0), name, pen.right());
    for length in 1..=9 {
        let square = Rect { y, ..SCALE.piece(5 + length, 1) };
        if left.contains(&length) {
            figure.block(square, length.to_string(), pen);
        } else {
            figure.cross(square.center(), FAINT);
        }
    }
}

/// At a fixed scale, the worse the mistake, the more of it is out of sight.
fn off_the_field(figure: &mut Figure) {
    figure.shows(50.0, 120.0, 700.0, 120.0);
    let block =
        figure.slider(say("Last block", "Último bloque"), 9.0, 3.0..=9.0, 1.0)
            as u32;
    let shrinks =
        figure.switch(say("Shrink to fit", "Encoger para que quepa"), false);
    let round = laid(20, &[9, 9, block]);
    let scale = if shrinks { round.scale() } else { SCALE };

    scene(figure, &round, scale);
    figure.between(vec2(FIELD.x, 120.0), vec2(750.0, 240.0), PAPER.wash(0.8));
    figure.line(vec2(FIELD.x, 120.0), vec2(FIELD.x, 240.0), INK.thick());
    let edge = say("the field's edge", "el borde del campo");
    figure.text(vec2(FIELD.x - 10.0, 135.0), edge, INK.small().right());

    let length = round.bridge.length() + block;
    let excess = round.bridge.puzzle.gap..length;
    let by = excess.len();
    let seen =
        excess.filter(|&unit| scale.piece(unit, 1).right() <= FIELD.x).count();
    let unit = figure.number(scale.unit, 1);
    if shrinks {
        figure.lights("#fitting", "Self { unit", format!("unit: {unit}"));
    }
    figure.says(say!(
        "She is [red:over by {by}]. Red squares that she can see: {seen}. A unit is {unit} pixels wide.",
        "[red:Se pasa por {by}]. Cuadros rojos a la vista: {seen}. Cada unidad mide {unit} píxeles.",
    ));
}

/// When each block is tapped, in ticks.
const TAPS: [(usize, usize); 3] = [(30, SIX), (90, FOUR), (150, THREE)];

/// What is so, and what the message says, on each tick of six seconds.
fn told_late(delay: f32) -> (Vec<Feedback>, Vec<Feedback>) {
    let mut tutor = Tutor::start(Tuning::default(), 0);
    tutor.delay = delay;
    let mut truth = Vec::new();
    let mut told = Vec::new();
    for tick in 0..360 {
        tutor.tick(&match TAPS.iter().find(|(when, _)| *when == tick) {
            Some(&(_, block)) => Input::pressing(Button::DIGITS[block]),
            None => Input::default(),
        });
        truth.push(tutor.round.feedback);
        told.push(tutor.told().feedback);
    }
    (truth, told)
}

/// A strip of a timeline, cut wherever the feedback changes.
fn strip(figure: &mut Figure, plot: &Plot, y: f32, ticks: &[Feedback]) {
    let mut start = 0.0;
    for run in ticks.chunk_by(|a, b| a == b) {
        let end = start + run.len() as f32 * TICK;
        let left = plot.at(start, 0.0).x;
        let rect = Rect::new(left, y, plot.at(end, 0.0).x - left, 24.0);
        match run[0] {
            Feedback::Empty => figure.rect(rect, FAINT),
            Feedback::Short(_) => {
                figure.block(rect, say("short", "falta"), BLUE)
            }
            Feedback::Over { .. } => {
                figure.block(rect, say("too long", "sobra"), RED)
            }
            Feedback::Exact => figure.block(rect, say("fits", "justo"), GREEN),
        }
        start = end;
    }
}

/// A late message does not only wait: it lands on the next move.
fn late(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let plot =
        Plot::new(Rect::new(76.0, 30.0, 392.0, 100.0), 0.0..=6.0, 0.0..=1.0);
    let slip = TAPS[1].0 as f32 * TICK;
    let grip = |delay: f32| vec2(plot.at(slip + delay, 0.0).x, 116.0);
    let delay_at =
        |at| ((plot.values(at).x - slip).clamp(0.0, 3.0) * 10.0).round() / 10.0;
    let label = say("When the message comes", "Cuándo llega el mensaje");
    let stride = grip(0.1).x - grip(0.0).x;
    let handle =
        figure.handle_by(label, grip(1.2), stride, |at| grip(delay_at(at)));
    let delay = delay_at(handle);
    let (truth, told) = told_late(delay);

    figure.x_axis(&plot, say("seconds", "segundos"), &[0.0, 2.0, 4.0, 6.0]);
    for (tick, block) in TAPS {
        let x = plot.at(tick as f32 * TICK, 0.0).x;
        let length = new_round().bridge.puzzle.blocks[block];
        figure.line(vec2(x, 26.0), vec2(x, 130.0), GREY.thin().dashed());
        figure.block(
            Rect::new(x - 12.0, 6.0, 24.0, 20.0),
            length.to_string(),
            BROWN,
        );
    }
    figure.text(vec2(68.0, 16.0), say("taps", "toques"), GREY.right());
    figure.text(vec2(68.0, 48.0), say("bridge", "puente"), GREY.right());
    figure.text(vec2(68.0, 90.0), say("message", "mensaje"), GREY.right());
    strip(figure, &plot, 36.0, &truth);
    strip(figure, &plot, 78.0, &told);
    figure.line(handle, vec2(handle.x, 102.0), RED);
    figure.dot(handle, RED);

    let is_unfair = |&tick: &usize| {
        truth[tick] == Feedback::Exact
            && matches!(told[tick], Feedback::Over { .. })
    };
    let unfair = (0..truth.len()).filter(is_unfair).count();
    let seconds = figure.number(unfair as f32 * TICK, 1);
    let delay = figure.number(delay, 1);
    figure.says(match unfair {
        0 => say(
            "With no delay, every message is about the tap that she has just made.",
            "Sin retraso, cada mensaje habla del toque que acaba de dar.",
        ),
        _ => say!(
            "With a delay of {delay} s, she reads [red:“too long”] over a bridge that [green:fits], for {seconds} s. It seems to be about the 3.",
            "Con {delay} s de retraso, lee [red:«sobra»] durante {seconds} s ante un puente que [green:encaja]. Parece que habla del 3.",
        ),
    });
}

/// The four phases, with the present one and the last change picked out.
fn phase_map(figure: &mut Figure, phase: Phase, event: Option<Event>) {
    let boxes = [
        ("Falling", matches!(phase, Phase::Falling { .. })),
        ("Building", phase == Phase::Building),
        ("Crossing", matches!(phase, Phase::Crossing { .. })),
        ("Across", phase == Phase::Across),
    ];
    for (index, (name, is_now)) in boxes.into_iter().enumerate() {
        let rect = Rect::new(26.0 + 132.0 * index as f32, 250.0, 72.0, 36.0);
        figure.block(
            rect,
            name,
            if is_now { BLUE.thick() } else { GREY.thin() },
        );
    }
    let is_over = matches!(event, Some(Event::Moved(Feedback::Over { .. })));
    let is_exact = event == Some(Event::Moved(Feedback::Exact));
    let arrows = [
        ("Over", 154.0, 102.0, 260.0, is_over),
        ("Fell", 102.0, 154.0, 282.0, event == Some(Event::Fell)),
        ("Exact", 234.0, 286.0, 268.0, is_exact),
        ("Crossed", 366.0, 418.0, 268.0, event == Some(Event::Crossed)),
    ];
    for (name, from, to, y, is_last) in arrows {
        let pen = if is_last { BLUE.thick() } else { GREY };
        figure.arrow(vec2(from, y), vec2(to, y), pen);
        figure.text(vec2((from + to) / 2.0, y - 10.0), name, pen.small());
    }
}

/// The verdict chooses the phase, and only one phase listens to taps.
fn phases(figure: &mut Figure) {
    figure.shows(20.0, 150.0, 480.0, 148.0);
    let mut buttons = move_buttons();
    buttons.push(say("Wait", "Esperar"));
    let presses = figure.buttons(TAP, &buttons, &[SIX, FOUR, THREE], 20);
    let mut round = new_round();
    let mut event = None;
    for &button in &presses {
        event = press(&mut round, button);
    }
    scene(figure, &round, SCALE);
    phase_map(figure, round.phase, event);

    let is_building = round.phase == Phase::Building;
    let sentence = match (event, presses.last()) {
        (Some(Event::Moved(feedback)), _) => {
            let code = match feedback {
                Feedback::Over { .. } => "Phase::Falling",
                Feedback::Exact => "Phase::Crossing",
                _ => "Feedback::Empty",
            };
            figure.lights(
                "#play",
                "self.bridge.judge()",
                format!("{feedback:?}"),
            );
            figure.lights("#play", code, "");
            words::describe(feedback, &round.bridge)
        }
        (Some(Event::Fell), _) => say(
            "The block is back in the tray, and taps count again. Its [red:outline] stays.",
            "El bloque ha vuelto a la bandeja y los toques cuentan otra vez. Queda su [red:silueta].",
        ),
        (Some(Event::Crossed), _) => {
            say("The explorer is across.", "El explorador ha cruzado.")
        }
        (None, None | Some(&WAIT)) => {
            say("Nothing is under way.", "No hay nada en marcha.")
        }
        (None, Some(_)) if is_building => {
            figure.lights("#play", "return None", "");
            say(
                "That move is not possible, so nothing changes.",
                "Esa jugada no es posible, así que nada cambia.",
            )
        }
        (None, Some(_)) => {
            figure.lights("#play", "let made", "false");
            figure.lights("#play", "return None", "");
            say(
                "The last tap was ignored, because [blue:the phase] is not `Building`.",
                "El último toque se ha ignorado, porque [blue:la fase] no es `Building`.",
            )
        }
    };
    figure.says(sentence);
}

const SPARE: [u32; 3] = [2, 4, 3];

/// A question that `can_make` is asked, and its place in the tree.
#[derive(Clone, Copy)]
struct Call {
    total: u32,
    depth: usize,
    at: Vec2,
    /// Where it was asked from.
    from: Vec2,
}

impl Call {
    /// The question below this one, to the left (−1) or to the right (1).
    fn child(self, total: u32, side: f32) -> Self {
        let spread = 104.0 / (1 << self.depth) as f32;
        let at = self.at + vec2(side * spread, 46.0);
        Self { total, depth: self.depth + 1, at, from: self.at }
    }

    /// Lists this question, and those that it leads to, as they are asked.
    fn list(self, calls: &mut Vec<Self>) {
        calls.push(self);
        if self.total == 0 {
            return;
        }
        let [first, rest @ ..] = &SPARE[self.depth..] else { return };
        if let Some(left) = self.total.checked_sub(*first) {
            self.child(left, -1.0).list(calls);
            if can_make(left, rest) {
                return;
            }
        }
        self.child(self.total, 1.0).list(calls);
    }

    fn draw(self, figure: &mut Figure, pen: Pen) {
        if self.depth > 0 {
            let start = self.from.move_towards(self.at, 12.0);
            let end = self.at.move_towards(self.from, 12.0);
            let is_used = self.at.x < self.from.x;
            figure.line(
                start,
                end,
                if is_used { BROWN.thick() } else { GREY.dashed() },
            );
        }
        figure.circle(self.at, 12.0, pen.tinted());
        figure.text(self.at, self.total.to_string(), pen);
        if self.total == 0 {
            figure.tick(self.at + vec2(0.0, 22.0), GREEN.thick());
        } else if self.depth == SPARE.len() {
            figure.cross(self.at + vec2(0.0, 22.0), RED);
        }
    }
}

/// A branch that fails sends the search back to leave a block out, and the
/// first to succeed ends it.
fn choices(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let total =
        figure.slider(say("Missing", "Lo que falta"), 7.0, 1.0..=9.0, 1.0)
            as u32;
    let top = vec2(276.0, 18.0);
    let mut calls = Vec::new();
    Call { total, depth: 0, at: top, from: top }.list(&mut calls);
    let step = figure.steps(say("Step", "Paso"), END, calls.len() - 1);
    let now = calls[step];

    for (depth, block) in SPARE.into_iter().enumerate() {
        let y = 41.0 + 46.0 * depth as f32;
        figure.block(
            Rect::new(8.0, y - 10.0, 16.0 * block as f32, 20.0),
            block.to_string(),
            BROWN,
        );
    }
    figure.text(
        top - vec2(70.0, -8.0),
        say("use it", "usarlo"),
        BROWN.small().right(),
    );
    figure.text(
        top + vec2(70.0, 8.0),
        say("leave it", "dejarlo"),
        GREY.small().left(),
    );
    for call in &calls[..step] {
        call.draw(figure, GREY);
    }
    now.draw(figure, BLUE.thick());

    let left = now.total;
    let (code, note, sentence) = match &SPARE[now.depth..] {
        _ if left == 0 => (
            "total == 0",
            String::new(),
            say!(
                "[blue:Nothing] is missing now, so {total} [green:can be made]. No other branch is tried.",
                "Ya no falta [blue:nada], así que [green:se puede formar] {total}. No se prueba ninguna rama más.",
            ),
        ),
        [] if step + 1 == calls.len() => (
            "[] => false",
            String::new(),
            say!(
                "No blocks are left, and no branches: {total} [red:cannot be made].",
                "No quedan bloques ni ramas: [red:no se puede formar] {total}.",
            ),
        ),
        [] => (
            "[] => false",
            String::new(),
            say!(
                "With [blue:{left}] to go, the blocks have run out. Back up, and leave out the last one that was used.",
                "Se acaban los bloques con [blue:{left}] por cubrir. Hay que volver atrás y dejar el último que se usó.",
            ),
        ),
        [first, ..] if *first <= left => (
            "*first <= total",
            format!("{left} − {first}"),
            say!(
                "With [blue:{left}] to go, there is room for the {first}, so [brown:use it].",
                "Con [blue:{left}] por cubrir, el {first} cabe, así que [brown:se usa].",
            ),
        ),
        [first, ..] => (
            "|| can_make",
            format!("{first} > {left}"),
            say!(
                "With [blue:{left}] to go, the {first} is too long, so [grey:leave it].",
                "Con [blue:{left}] por cubrir, el {first} se pasa, así que [grey:se deja].",
            ),
        ),
    };
    figure.lights("#can-make", code, note);
    figure.says(sentence);
}

/// Under a block of the tray, what would come of laying it next.
fn foretell(figure: &mut Figure, round: &Round, block: usize) {
    let mut next = round.clone();
    let (words, pen) = match next.play(Move::Pick(block)) {
        None => return,
        Some(Event::Moved(Feedback::Over { .. })) => {
            (say("falls", "se cae"), RED)
        }
        Some(Event::Moved(Feedback::Exact)) => (say("fits", "encaja"), GREEN),
        _ if next.bridge.is_dead_end() => (say("dead end", "sin salida"), PINK),
        _ => (say("leads on", "sirve"), GREEN),
    };
    figure.text(slot(block).center() + vec2(0.0, 27.0), words, pen.small());
}

fn tray(figure: &mut Figure, bridge: &Bridge) {
    for (block, length) in bridge.puzzle.blocks.iter().enumerate() {
        if bridge.is_spare(block) {
            figure.block(slot(block), length.to_string(), BROWN);
        } else {
            figure.rect(slot(block), FAINT.dashed());
        }
    }
}

/// "Too short" is said alike of a bridge that can be finished and of one that
/// is already lost.
fn dead_end(figure: &mut Figure) {
    figure.shows(20.0, 150.0, 480.0, 145.0);
    let mut round = new_round();
    for button in figure.buttons(TAP, &move_buttons(), &[EIGHT], 20) {
        press(&mut round, button);
        wait_out(&mut round);
    }
    let bridge = &round.bridge;
    scene(figure, &round, SCALE);
    tray(figure, bridge);
    let mut spare = Vec::new();
    for (block, length) in bridge.puzzle.blocks.iter().enumerate() {
        if bridge.is_spare(block) {
            foretell(figure, &round, block);
            spare.push(length);
        }
    }

    let missing = bridge.puzzle.gap - bridge.length();
    figure.lights("#is-dead-end", "let spare: Vec", format!("{spare:?}"));
    figure.lights("#is-dead-end", "let missing", format!("Some({missing})"));
    figure.lights("#is-dead-end", "!missing", bridge.is_dead_end().to_string());
    figure.says(if missing == 0 {
        say("[green:It fits], and nothing is missing.", "[green:Encaja], y no falta nada.")
    } else if bridge.is_dead_end() {
        say!(
            "It is only short, but no spare blocks make {missing}: [pink:a dead end].",
            "Solo se queda corto, pero con los bloques libres no se forma {missing}: [pink:un callejón sin salida].",
        )
    } else {
        say!(
            "It is short, and the spare blocks [green:can make {missing}].",
            "Se queda corto, y con los bloques libres [green:se puede formar {missing}].",
        )
    });
}

/// A prediction: a block may be used once, but an answer may have three.
fn trap(figure: &mut Figure) {
    figure.shows(20.0, 150.0, 480.0, 160.0);
    let puzzle = Puzzle { gap: 12, blocks: vec![8, 3, 4, 6, 5] };
    let under = |block| slot(block).center() + vec2(0.0, 38.0);
    let stride = under(1).x - under(0).x;
    let block_at =
        |at: Vec2| (((at.x - under(0).x) / stride).round() as usize).min(4);
    let label = say("Your answer", "Tu respuesta");
    let marker =
        figure.handle_by(label, under(0), stride, |at| under(block_at(at)));
    let block = block_at(marker);
    let length = puzzle.blocks[block];
    let mut round = Round::new(puzzle.clone());
    tray(figure, &round.bridge);
    figure.arrow(marker, marker - vec2(0.0, 22.0), BLUE.thick());
    if !figure.is_answered() {
        scene(figure, &round, SCALE);
        return figure.says(say!(
            "One of these blocks is a dead end as soon as it is laid. Put [blue:the arrow] under it. You have it under the {length}.",
            "Uno de estos bloques lleva a un callejón sin salida en cuanto se pone. Coloca [blue:la flecha] debajo. Ahora señala el {length}.",
        ));
    }
    round.play(Move::Pick(block));
    figure.marks(round.bridge.is_dead_end());
    let missing = puzzle.gap - length;
    let answers = ways(puzzle.gap, &puzzle.blocks);
    let answer = answers.into_iter().find(|way| way.contains(&block));
    for &other in answer.iter().flatten() {
        round.play(Move::Pick(other));
    }
    scene(figure, &round, SCALE);
    let sum = words::sum_of(&round.bridge.pieces());
    figure.says(match answer.map(|way| way.len()) {
        None => say!(
            "Right. The {length} leaves {missing}, and no block can be used twice to make it.",
            "Correcto. Tras el {length} faltan {missing}, y ningún bloque se puede usar dos veces para formarlos.",
        ),
        Some(2) => say!(
            "No. One more block finishes it: [green:{sum}].",
            "No. Se termina con un bloque más: [green:{sum}].",
        ),
        Some(_) => say!(
            "No. There is no {missing} in the tray, but two blocks make it: [green:{sum}].",
            "No. En la bandeja no hay un {missing}, pero se forma con dos bloques: [green:{sum}].",
        ),
    });
    for (other, &length) in puzzle.blocks.iter().enumerate() {
        let alone = Bridge { puzzle: puzzle.clone(), laid: vec![other] };
        if other != block && alone.is_dead_end() {
            figure.says(say!(
                "The dead end is the {length}.",
                "El callejón sin salida es el {length}.",
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_measurement_always_leaves_one_length() {
        let mut trial = Trial::of(two_verdicts);
        let end = "The second block's end";
        trial.says("7 after “Wrong.”").says("1 after “Too long");
        trial.drags(end, vec2(SCALE.x(7.0), DECK)).lights("Feedback::Short");
        trial.says("8 after “Go on.”").says("1 after “Too short");
        trial.drags(end, vec2(SCALE.x(9.0), DECK)).lights("Feedback::Exact");
    }

    #[test]
    fn shrinking_brings_the_whole_mistake_into_view() {
        let mut trial = Trial::of(off_the_field);
        trial
            .says("by 7. Red squares that she can see: 3")
            .sets("Last block", 5.0)
            .says("by 3. Red squares that she can see: 3");
        trial
            .sets("Last block", 9.0)
            .sets("Shrink to fit", 1.0)
            .says("by 7. Red squares that she can see: 7");
    }

    #[test]
    fn only_a_prompt_message_is_never_about_the_wrong_tap() {
        let mut trial = Trial::of(late);
        let handle = "When the message comes";
        trial
            .says("for 1.0 s")
            .drags(handle, vec2(181.0, 116.0))
            .says("for 0.1 s");
        trial.drags(handle, vec2(0.0, 116.0)).says("no delay");
    }

    #[test]
    fn the_right_block_counts_only_after_the_fall() {
        let mut trial = Trial::of(phases);
        trial.says("ignored").lights("return None");
        trial.presses("Tap", &[SIX, FOUR, THREE, WAIT, THREE]).says("It fits");
        trial.presses("Tap", &[EIGHT, TAKE_BACK]).says("Tap blocks");
    }

    #[test]
    fn the_search_backs_up_and_ends_as_the_rule_does() {
        let mut trial = Trial::of(choices);
        for total in 1..=9 {
            let sentence = trial.sets("Missing", total as f32).sentence();
            assert_eq!(
                sentence.contains("can be made"),
                can_make(total, &SPARE)
            );
        }
        trial.sets("Missing", 7.0).sets("Step", 3.0).says("Back up");
    }

    #[test]
    fn the_eight_is_lost_and_the_six_is_not() {
        let mut trial = Trial::of(dead_end);
        trial.says("a dead end");
        trial.presses("Tap", &[EIGHT, TAKE_BACK, SIX]).says("can make 3");
    }

    #[test]
    fn only_the_six_is_a_trap() {
        let mut trial = Trial::of(trap);
        let is_right = |&block: &usize| {
            trial.drags("Your answer", slot(block).center()).is_right()
        };
        assert_eq!((0..5).filter(is_right).collect::<Vec<_>>(), [3]);
    }
}
