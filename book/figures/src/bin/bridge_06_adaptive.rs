//! The ladder: up, down, what it says, and how soon it believes what it sees.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/bridge_06_adaptive.rs"]
mod program;

use figures::*;
use games_inside_out::bridge::layout::DECK;
use games_inside_out::bridge::{Aids, Bridge, LEVELS, Ladder, Puzzle};
use games_inside_out::bridge::{Shift, Tuning, words};
use games_inside_out::shell::Program;
use program::Climb;
use program::Deed::{self, Crossed, Slipped};

figures::chapter![up, luck, down, whole_game, news, jumpy, where_she_ends];

const TOP_LEVEL: usize = LEVELS.len() - 1;
/// Where a chart of levels starts, to the right of their names.
const LEFT: f32 = 64.0;

fn level_y(level: usize) -> f32 {
    104.0 - 28.0 * level as f32
}

fn level_name(level: usize) -> Phrase {
    let number = level + 1;
    say!("level {number}", "nivel {number}")
}

fn rungs(figure: &mut Figure) {
    for level in 0..=TOP_LEVEL {
        let y = level_y(level);
        figure.line(vec2(LEFT, y), vec2(474.0, y), FAINT.thin());
        figure.text(
            vec2(LEFT - 8.0, y),
            level_name(level),
            GREY.small().right(),
        );
    }
}

/// The ladder at first, and after each deed.
fn follow(level: usize, deeds: &[Deed]) -> Vec<Ladder> {
    let mut climb = Climb::start(Tuning::default(), 0);
    climb.ladder.level = level;
    let mut ladders = vec![climb.ladder];
    for &deed in deeds {
        climb.feed(deed);
        ladders.push(climb.ladder);
    }
    ladders
}

/// The level as a line, with one stride for each ladder.
fn stairs(figure: &mut Figure, ladders: &[Ladder], stride: f32, pen: Pen) {
    let mut corners = Vec::new();
    for (index, ladder) in ladders.iter().enumerate() {
        let start = vec2(LEFT + stride * index as f32, level_y(ladder.level));
        corners.extend([start, start + vec2(stride, 0.0)]);
    }
    figure.path(&corners, pen);
    figure.dot(corners[corners.len() - 1], pen);
}

/// A tick for each bridge, bold if it was clean, and a cross for each mistake.
fn deed_marks(figure: &mut Figure, deeds: &[Deed], stride: f32) {
    for (index, deed) in deeds.iter().enumerate() {
        let at = vec2(LEFT + stride * (index + 1) as f32, 126.0);
        let follows_a_slip = deeds[..index].last() == Some(&Slipped);
        match deed {
            Crossed if follows_a_slip => figure.tick(at, GREY),
            Crossed => figure.tick(at, GREEN.thick()),
            Slipped => figure.cross(at, RED.thick()),
        }
    }
}

/// Under each deed, the streak that it left.
fn streaks(figure: &mut Figure, ladders: &[Ladder], stride: f32) {
    let name = say("streak", "racha");
    figure.text(vec2(LEFT - 8.0, 146.0), name, GREY.small().right());
    for (index, ladder) in ladders.iter().enumerate().skip(1) {
        let at = vec2(LEFT + stride * index as f32, 146.0);
        figure.text(at, ladder.streak.to_string(), INK);
    }
}

/// One mistake wipes out the streak, and so does the step up that it earns.
fn up(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 158.0);
    let kinds = [
        say("A clean bridge", "Un puente sin errores"),
        say("One with a mistake", "Uno con un error"),
    ];
    let mut deeds = Vec::new();
    for kind in figure.buttons(
        say("She builds", "Construye"),
        &kinds,
        &[0, 1, 0, 0],
        10,
    ) {
        if kind == 1 {
            deeds.push(Slipped);
        }
        deeds.push(Crossed);
    }
    let ladders = follow(0, &deeds);
    let stride = 400.0 / ladders.len().max(11) as f32;
    rungs(figure);
    stairs(figure, &ladders, stride, BLUE.thick());
    deed_marks(figure, &deeds, stride);
    streaks(figure, &ladders, stride);

    let [.., before, after] = ladders[..] else {
        return figure.says(say(
            "[blue:She] starts on level 1, with no streak.",
            "[blue:Empieza] en el nivel 1, sin racha.",
        ));
    };
    let needed = Tuning::default().streak_to_rise;
    let level = after.level + 1;
    let streak = after.streak;
    figure.lights(
        "#crossed",
        "if self.slips",
        format!("slips = {}", before.slips),
    );
    if before.slips == 0 {
        figure.lights(
            "#crossed",
            "self.streak += 1",
            (before.streak + 1).to_string(),
        );
    }
    if after.level > before.level {
        let shift = format!("{} → {}", before.level, after.level);
        figure.lights("#crossed", "self.streak = 0", "");
        figure.lights("#crossed", "Some(self.go_to", shift);
        return figure.says(say!(
            "That makes {needed} [green:clean bridges] in a row. [blue:She] goes up to level {level}, and the streak starts again.",
            "Van {needed} [green:puentes seguidos sin errores]. [blue:Sube] al nivel {level}, y la racha empieza de nuevo.",
        ));
    }
    let is_at_top = after.level == TOP_LEVEL;
    let reason = if is_at_top {
        "at_top".to_owned()
    } else {
        format!("{streak} < {needed}")
    };
    figure.lights("#crossed", "return None", reason);
    figure.says(if before.slips > 0 {
        say!(
            "[red:The mistake] left the streak at 0, and that bridge adds nothing. [blue:She] stays on level {level}.",
            "[red:El error] dejó la racha en 0, y ese puente no suma nada. [blue:Sigue] en el nivel {level}.",
        )
    } else if is_at_top {
        say!(
            "The streak is {streak}, but there is nothing above [blue:level {level}].",
            "La racha es {streak}, pero no hay nada por encima del [blue:nivel {level}].",
        )
    } else {
        say!(
            "The streak is {streak} of the {needed} that it takes. [blue:She] stays on level {level}.",
            "La racha es {streak}, y hacen falta {needed}. [blue:Sigue] en el nivel {level}.",
        )
    });
}

const GUESSED_BRIDGES: u32 = 4;

/// The children who have had the same luck so far, as shares of them all.
#[derive(Clone, Copy)]
struct Guessers {
    ladder: Ladder,
    bridges: u32,
    start: f32,
    share: f32,
}

impl Guessers {
    fn rect(self) -> Rect {
        let y = 4.0 + 26.0 * self.bridges as f32;
        Rect::new(LEFT + 400.0 * self.start, y, 400.0 * self.share, 24.0)
    }

    /// Draws how their next bridges go, and gives those who go up, from the left.
    fn guess(
        self,
        figure: &mut Figure,
        luck: f32,
        tuning: &Tuning,
    ) -> Vec<Self> {
        if self.bridges == GUESSED_BRIDGES {
            return Vec::new();
        }
        let next = Self { bridges: self.bridges + 1, ..self };
        let mut lucky = Self { share: self.share * luck, ..next };
        let mut unlucky = Self {
            start: self.start + lucky.share,
            share: self.share - lucky.share,
            ..next
        };
        let mut risen = if lucky.ladder.crossed(tuning).is_some() {
            vec![lucky]
        } else {
            figure.rect(lucky.rect(), GREEN.tinted().thin());
            lucky.guess(figure, luck, tuning)
        };
        unlucky.ladder.slipped(tuning);
        unlucky.ladder.crossed(tuning);
        figure.rect(unlucky.rect(), FAINT.tinted().thin());
        risen.extend(unlucky.guess(figure, luck, tuning));
        risen
    }
}

/// Pours those who have gone up into one bar, and gives their share of them all.
fn gather(figure: &mut Figure, risen: &[Guessers]) -> f32 {
    let bar = Rect::new(LEFT, 166.0, 400.0, 20.0);
    let mut total = 0.0;
    for guessers in risen {
        let from = guessers.rect();
        let x = bar.x + bar.w * total;
        let stream = [
            from.point(),
            vec2(from.right(), from.y),
            vec2(from.right(), 134.0),
            vec2(x + from.w, bar.y),
            vec2(x, bar.y),
            vec2(from.x, 134.0),
        ];
        figure.polygon(&stream, PINK.wash(0.3));
        figure.rect(from, PINK.solid());
        total += guessers.share;
    }
    figure.meter(bar, total, PINK);
    let name = say("gone up", "suben");
    figure.text(vec2(LEFT - 6.0, bar.center().y), name, PINK.small().right());
    total
}

/// Each further bridge that the ladder asks for cuts luck down by a factor.
fn luck(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 192.0);
    let grip = |luck: f32| vec2(LEFT + 400.0 * luck, 16.0);
    let luck_at =
        |at: Vec2| ((at.x - LEFT) / 20.0).round().clamp(2.0, 18.0) / 20.0;
    let label = say(
        "The odds of a lucky bridge",
        "La probabilidad de acertar por suerte",
    );
    let handle =
        figure.handle_by(label, grip(0.3), 20.0, |at| grip(luck_at(at)));
    let luck = luck_at(handle);
    let needed =
        figure.slider(say("To rise", "Para subir"), 2.0, 1.0..=4.0, 1.0);
    let tuning = Tuning { streak_to_rise: needed as u32, ..Tuning::default() };

    let all = Guessers {
        ladder: Ladder::default(),
        bridges: 0,
        start: 0.0,
        share: 1.0,
    };
    let risen = all.guess(figure, luck, &tuning);
    let risen = gather(figure, &risen);
    for bridges in 1..=GUESSED_BRIDGES {
        let y = Guessers { bridges, ..all }.rect().center().y;
        let name = say!("bridge {bridges}", "puente {bridges}");
        figure.text(vec2(LEFT - 6.0, y), name, GREY.small().right());
    }
    figure.line(handle, handle + vec2(0.0, 38.0), INK);
    figure.dot(handle, INK);
    let margin = vec2(20.0, 0.0);
    figure.text(
        handle - margin,
        say("clean", "sin errores"),
        GREEN.small().right(),
    );
    figure.text(handle + margin, say("slips", "falla"), GREY.small().left());

    let odds = figure.number(100.0 * luck, 0);
    let risen = figure.number(100.0 * risen, 1);
    figure.says(say!(
        "If [green:{odds}%] of guessed bridges are clean, luck alone takes [pink:{risen}%] of guessers up within {GUESSED_BRIDGES} bridges.",
        "Si a ciegas sale sin errores el [green:{odds} %] de los puentes, en {GUESSED_BRIDGES} puentes sube por pura suerte el [pink:{risen} %].",
    ));
}

/// One bridge, half built, with whatever help there is.
fn aided_bridge(figure: &mut Figure, aids: Aids) {
    let puzzle = Puzzle { gap: 13, blocks: vec![4, 3] };
    let bridge = Bridge { puzzle, laid: vec![0, 1] };
    figure.land(bridge.puzzle.gap, SCALE);
    if !aids.clear {
        figure.fog(1.0, SCALE);
    }
    figure.bridge(&bridge, SCALE);
    if aids.sum {
        let at = vec2(SCALE.x(3.5), DECK - 40.0);
        figure.text(at, words::sum_of(&bridge.pieces()), TEAL);
    }
    if aids.ruler {
        for mark in 0..=bridge.puzzle.gap {
            let at = vec2(SCALE.x(mark as f32), DECK + 22.0);
            figure.line(at, at + vec2(0.0, 6.0), TEAL);
            figure.text(at + vec2(0.0, 14.0), mark.to_string(), TEAL.small());
        }
    }
}

/// The piece of her latest mistake, which was too long, over the bridge's end.
fn overshoot(figure: &mut Figure, slips: usize) {
    let length = 7 + (slips % 2) as u32;
    let piece = Rect { y: DECK - 46.0, ..SCALE.piece(7, length) };
    figure.block(piece, length.to_string(), RED.dashed());
    figure.cross(vec2(piece.right() - 14.0, piece.center().y), RED.thick());
}

/// The puzzle stays, and every second mistake brings an aid to it.
fn down(figure: &mut Figure) {
    figure.shows(66.0, 126.0, 460.0, 112.0);
    let label = say("Mistakes on this bridge", "Errores en este puente");
    let slips = figure.steps(label, 1, 8);
    let ladders = follow(TOP_LEVEL, &vec![Slipped; slips]);
    let after = ladders[slips];
    aided_bridge(figure, LEVELS[after.level].aids);
    if slips > 0 {
        overshoot(figure, slips);
    }
    figure.rect(Rect::new(452.0, 126.0, 74.0, 112.0), PAPER.solid());
    for level in 0..=TOP_LEVEL {
        let rect = Rect::new(460.0, 210.0 - 26.0 * level as f32, 60.0, 22.0);
        let pen = if level == after.level { BLUE.thick() } else { GREY.thin() };
        figure.block(rect, level_name(level), pen.small());
    }

    let [.., before, _] = ladders[..] else {
        return figure.says(say(
            "She is on [blue:the top level], in the fog, with no aids.",
            "Está en [blue:el nivel más alto], con niebla y sin ayudas.",
        ));
    };
    let tuning = Tuning::default();
    let in_trouble = after.slips.is_multiple_of(tuning.mistakes_to_drop);
    figure.lights("#slipped", "self.slips += 1", slips.to_string());
    figure.lights("#slipped", "let in_trouble", in_trouble.to_string());
    let shift = Shift { from: before.level, to: after.level };
    if shift.to < shift.from {
        figure.lights(
            "#slipped",
            "Some(self.go_to",
            format!("{} → {}", shift.from, shift.to),
        );
        let news = figure.words(words::news(shift, &tuning));
        return figure.says(say!(
            "Mistake {slips}: [teal:“{news}”] The gap and her pieces are as they were.",
            "Error {slips}: [teal:«{news}»] El hueco y sus piezas siguen igual.",
        ));
    }
    figure.lights("#slipped", "None", "");
    figure.says(match after.level {
        0 => say!(
            "Mistake {slips}: she has every aid, and there is nothing below [blue:level 1].",
            "Error {slips}: tiene todas las ayudas, y no hay nada por debajo del [blue:nivel 1].",
        ),
        _ => say!(
            "Mistake {slips} is forgiven, and [blue:the level] stays.",
            "Error {slips}: se perdona, y [blue:el nivel] no cambia.",
        ),
    });
}

/// Like `follow`, but wrong: it goes by the mistakes of the whole game.
fn naive_follow(level: usize, deeds: &[Deed]) -> Vec<Ladder> {
    let mut climb = Climb::start(Tuning::default(), 0);
    climb.ladder.level = level;
    let mut ladders = vec![climb.ladder];
    let mut mistakes = 0;
    for &deed in deeds {
        if deed == Slipped {
            climb.ladder.slips = mistakes;
            mistakes += 1;
        }
        climb.feed(deed);
        ladders.push(climb.ladder);
    }
    ladders
}

/// A total that is never reset sinks a child who puts each slip right herself.
fn whole_game(figure: &mut Figure) {
    const STRIDE: f32 = 21.0;
    const START: usize = 2;
    figure.shows(0.0, 0.0, 480.0, 140.0);
    let kinds = [say("Bridge", "Puente"), say("Mistake", "Error")];
    let presses = figure.buttons(
        say("Next", "A continuación"),
        &kinds,
        &[1, 0, 1, 0, 1, 0],
        18,
    );
    let deeds: Vec<_> =
        presses.iter().map(|&it| [Crossed, Slipped][it]).collect();
    let ours = follow(START, &deeds);
    let naive = naive_follow(START, &deeds);
    rungs(figure);
    stairs(figure, &naive, STRIDE, PINK.dashed().wide(2.5));
    stairs(figure, &ours, STRIDE, BLUE.wide(2.5));
    deed_marks(figure, &deeds, STRIDE);

    let ours = ours[deeds.len()].level + 1;
    let naive = naive[deeds.len()].level + 1;
    figure.says(say!(
        "Counting [blue:on each bridge] (solid), she is on level {ours}. Counting [pink:over the whole game] (dashed), she is on level {naive}.",
        "Si se cuenta [blue:en cada puente] (línea continua), está en el nivel {ours}. Si se cuenta [pink:en toda la partida] (a trazos), en el {naive}.",
    ));
}

/// A message that is worked out stays true of the table, and a fixed one does not.
fn news(figure: &mut Figure) {
    figure.shows(-174.0, -26.0, 480.0, 142.0);
    let cells = Cells { columns: 3, rows: 2, side: 46.0 };
    let rest = [ivec2(2, 0), ivec2(1, 1), ivec2(2, 1)];
    let painted = figure.paint(say("Aids", "Ayudas"), cells, &rest);
    let ways = [say("up", "sube"), say("down", "baja")];
    let is_up = figure.choice(say("She goes", "La niña"), &ways, 0) == 0;
    let has = |column, row| painted.contains(&ivec2(column, row));
    let aids =
        |row| Aids { ruler: has(0, row), sum: has(1, row), clear: has(2, row) };
    let mut tuning = Tuning::default();
    tuning.levels[2].aids = aids(0);
    tuning.levels[1].aids = aids(1);
    let (shift, from_row, to_row) = match is_up {
        true => (Shift { from: 1, to: 2 }, 1, 0),
        false => (Shift { from: 2, to: 1 }, 0, 1),
    };

    for cell in cells.all() {
        let center = cells.center(cell);
        let is_painted = painted.contains(&cell);
        figure.between(
            center - 21.0,
            center + 21.0,
            if is_painted { TEAL.tinted() } else { FAINT },
        );
        if is_painted {
            figure.tick(center, TEAL.thick());
        }
    }
    let beside = |row| cells.center(ivec2(3, row));
    figure.arrow(beside(from_row), beside(to_row), BLUE.thick());
    figure.text(vec2(-10.0, beside(0).y), level_name(2), GREY.right());
    figure.text(vec2(-10.0, beside(1).y), level_name(1), GREY.right());

    let names =
        [say("ruler", "regla"), say("sum", "suma"), say("view", "vista")];
    let mut going = Vec::new();
    let mut returning = Vec::new();
    for (column, name) in (0..).zip(names) {
        let x = cells.center(ivec2(column, 0)).x;
        figure.text(vec2(x, -12.0), name.clone(), INK);
        let (list, change) = match (has(column, from_row), has(column, to_row))
        {
            (true, false) => (&mut going, say("goes", "se va")),
            (false, true) => (&mut returning, say("returns", "vuelve")),
            _ => continue,
        };
        list.push(figure.words(name));
        figure.text(vec2(x, 103.0), change, BLUE.small());
    }
    figure.lights("#news", "let opening", if is_up { "UP" } else { "DOWN" });
    for (code, list) in [("(true, false)", going), ("(false, true)", returning)]
    {
        if !list.is_empty() {
            figure.lights("#news", code, list.join(", "));
        }
    }
    let news = figure.words(words::news(shift, &tuning));
    let fixed = figure.words(words::news(shift, &Tuning::default()));
    figure.says(say!(
        "Worked out: [blue:“{news}”]",
        "Calculado: [blue:«{news}»]"
    ));
    figure.says(if fixed == news {
        say(
            "So far, a fixed message would do as well.",
            "Por ahora, serviría igual un mensaje fijo.",
        )
    } else {
        say!(
            "A fixed message would still say [red:“{fixed}”]",
            "Un mensaje fijo seguiría diciendo [red:«{fixed}»]",
        )
    });
}

/// A ladder that wants more evidence is steadier, and later.
fn jumpy(figure: &mut Figure) {
    const EVENTS: usize = 100;
    figure.shows(0.0, 0.0, 480.0, 134.0);
    let grip = |skill: u32| vec2(454.0, level_y(skill as usize) + 14.0);
    let skill_at =
        |at: Vec2| ((grip(0).y - at.y) / 28.0).round().clamp(1.0, 3.0) as u32;
    let label = say("Robot's level", "Nivel del robot");
    let handle =
        figure.handle_by(label, grip(2), 28.0, |at| grip(skill_at(at)));
    let label = say("To rise and to drop", "Para subir y para bajar");
    let evidence = figure.slider(label, 1.0, 1.0..=6.0, 1.0) as u32;

    let tuning = Tuning {
        streak_to_rise: evidence,
        mistakes_to_drop: evidence,
        ..Tuning::default()
    };
    let mut climb = Climb::start(tuning, 1);
    climb.skill = skill_at(handle);
    let mut ladders = vec![climb.ladder];
    for _ in 0..EVENTS {
        let deed = climb.robot_deed();
        climb.feed(deed);
        ladders.push(climb.ladder);
    }

    figure.between(vec2(LEFT, 4.0), vec2(474.0, handle.y), RED.wash(0.1));
    rungs(figure);
    figure.line(vec2(LEFT, handle.y), vec2(474.0, handle.y), RED.dashed());
    figure.dot(handle, RED);
    stairs(figure, &ladders, 3.6, BLUE.wide(2.0));
    figure.text(vec2(470.0, 11.0), say("hard", "difícil"), RED.small().right());
    let axis =
        say!("{EVENTS} bridges and mistakes →", "{EVENTS} puentes y errores →");
    figure.text(vec2(LEFT, 123.0), axis, GREY.small().left());

    let changes =
        ladders.windows(2).filter(|it| it[0].level != it[1].level).count();
    figure.says(say!(
        "Changes of [blue:level]: {changes}.",
        "Cambios de [blue:nivel]: {changes}.",
    ));
    let is_hard = |ladder: &Ladder| ladder.level >= climb.skill as usize;
    figure.says(match ladders.iter().position(is_hard) {
        Some(event) => say!(
            "The robot is first given [red:something hard] after event {event}.",
            "Al robot no le toca [red:algo difícil] hasta después del evento {event}.",
        ),
        None => say(
            "The robot is never given [red:anything hard].",
            "Al robot nunca le toca [red:nada difícil].",
        ),
    });
}

/// A prediction: the third mistake costs nothing, and its bridge earns nothing.
fn where_she_ends(figure: &mut Figure) {
    const STRIDE: f32 = 54.0;
    const START: usize = 2;
    figure.shows(0.0, 0.0, 480.0, 158.0);
    let deeds = [Crossed, Slipped, Slipped, Slipped, Crossed, Crossed];
    let ladders = follow(START, &deeds);
    let grip =
        |level| vec2(LEFT + STRIDE * ladders.len() as f32, level_y(level));
    let level_at = |at: Vec2| {
        (((level_y(0) - at.y) / 28.0).round() as usize).min(TOP_LEVEL)
    };
    let label = say("Your answer", "Tu respuesta");
    let marker =
        figure.handle_by(label, grip(TOP_LEVEL), 28.0, |at| grip(level_at(at)));
    let guess = level_at(marker) + 1;
    rungs(figure);
    deed_marks(figure, &deeds, STRIDE);
    figure.circle(marker, 7.0, PINK.solid());
    if !figure.is_answered() {
        stairs(figure, &ladders[..1], STRIDE, BLUE.thick());
        return figure.says(say!(
            "From level 3: [green:a clean bridge], [red:three mistakes] on the next, which she [grey:finishes], and [green:a clean one]. Put [pink:the dot] on the level where she ends. You have it on {guess}.",
            "Desde el nivel 3: [green:un puente sin errores], [red:tres errores] en el siguiente, que [grey:termina], y [green:otro sin errores]. Pon [pink:el punto] en el nivel donde acaba. Lo tienes en el {guess}.",
        ));
    }
    stairs(figure, &ladders, STRIDE, BLUE.thick());
    streaks(figure, &ladders, STRIDE);
    let level = ladders[deeds.len()].level + 1;
    figure.marks(guess == level);
    figure.says(if guess == level {
        say!(
            "Right: [blue:level {level}]. The second mistake took her down, and only the last bridge counts towards a streak.",
            "Correcto: [blue:el nivel {level}]. Bajó con el segundo error, y solo el último puente cuenta para la racha.",
        )
    } else if guess < level {
        say!(
            "No: [blue:level {level}]. The second mistake takes her down, but the third does not. It would take a fourth.",
            "No: [blue:el nivel {level}]. Baja con el segundo error, pero no con el tercero. Haría falta un cuarto.",
        )
    } else if guess == level + 1 {
        say!(
            "No: [blue:level {level}]. The last two bridges do not take her back up, since the first of them had mistakes.",
            "No: [blue:el nivel {level}]. Con los dos últimos puentes no vuelve a subir, porque el primero tuvo errores.",
        )
    } else {
        say!(
            "No: [blue:level {level}]. Her two clean bridges were not in a row, and the second mistake took her down.",
            "No: [blue:el nivel {level}]. Sus dos puentes sin errores no fueron seguidos, y bajó con el segundo error.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_clean_bridges_in_a_row_lead_up() {
        let mut trial = Trial::of(up);
        trial.says("up to level 2").lights("Some(self.go_to");
        trial.presses("She builds", &[0, 1, 0, 1, 0]).says("stays on level 1");
        trial.presses("She builds", &[0; 8]).says("nothing above");
        trial.lights("return None");
    }

    #[test]
    fn each_further_bridge_makes_luck_rarer() {
        let mut trial = Trial::of(luck);
        trial.says("21.6%").sets("To rise", 1.0).says("76.0%");
        trial.sets("To rise", 3.0).says("4.6%");
    }

    #[test]
    fn the_aids_come_back_one_by_one() {
        let mut trial = Trial::of(down);
        let label = "Mistakes on this bridge";
        trial.says("forgiven").sets(label, 2.0).says("The fog has gone");
        trial.sets(label, 3.0).says("forgiven");
        trial.sets(label, 4.0).says("The sum is back");
        trial.sets(label, 6.0).says("The ruler is back");
        trial.sets(label, 8.0).says("nothing below").lights("None");
    }

    #[test]
    fn one_slip_on_each_bridge_sinks_only_the_total() {
        let mut trial = Trial::of(whole_game);
        trial.presses("Next", &[1, 0].repeat(4));
        trial
            .says("(solid), she is on level 3")
            .says("(dashed), she is on level 1");
    }

    #[test]
    fn the_announcement_follows_the_table() {
        let mut trial = Trial::of(news);
        trial.says("Level up! Now you do the adding.");
        trial.says("would do as well");
        trial.paints("Aids", &[ivec2(0, 0)]).says("The ruler is back");
        trial.says("would still say “Level up! Now you do the adding.”");
        trial.sets("She goes", 1.0).says("Here is some help");
    }

    #[test]
    fn more_evidence_means_fewer_changes_and_a_longer_wait() {
        let numbers = |evidence| {
            let sentence = Trial::of(jumpy)
                .sets("To rise and to drop", evidence)
                .sentence();
            let words = sentence.split([' ', '.']);
            words.filter_map(|word| word.parse().ok()).collect::<Vec<u32>>()
        };
        let hasty = numbers(1.0);
        let cautious = numbers(5.0);
        assert!(cautious[0] * 4 < hasty[0] && cautious[1] > hasty[1] * 4);
    }

    #[test]
    fn she_ends_one_level_down() {
        let mut trial = Trial::of(where_she_ends);
        let is_right = |&level: &usize| {
            trial.drags("Your answer", vec2(440.0, level_y(level))).is_right()
        };
        assert_eq!((0..4).filter(is_right).collect::<Vec<_>>(), [1]);
    }
}
