//! Undo, picking and snapping, the critic's time, and the length of a link.

use figures::*;
use games_inside_out::shell::Dice;
use games_inside_out::stealth::heist::editor::snap::{GRID, PULL, snap};
use games_inside_out::stealth::heist::editor::{
    Block, Critic, Edit, Editor, Finding, History, Part,
};
use games_inside_out::stealth::heist::solver::Goal;
use games_inside_out::stealth::heist::{Link, Plan};
use games_inside_out::stealth::{Area, Pose, area};
use std::sync::OnceLock;

figures::chapter![
    refused,
    history,
    picking,
    snapping,
    spare_time,
    three_answers,
    link_length,
];

fn edited(edits: &[Edit]) -> Plan {
    edits.iter().fold(Plan::empty(), |plan, edit| edit.applied_to(&plan))
}

fn draw_plan(figure: &mut Figure, plan: &Plan) {
    figure.level(&plan.level);
    figure.area(&plan.level.exit, GREEN.tinted());
    figure.player(plan.level.start);
    figure.gem(plan.level.gem);
}

/// An edit is tried on a copy, so one that the game refuses leaves no trace.
fn refused(figure: &mut Figure) {
    const WALL: Area = area(200, 110, 14, 120);
    const ROUND: [Vec2; 2] = [vec2(420.0, 110.0), vec2(420.0, 230.0)];
    figure.shows(14.0, 30.0, 612.0, 230.0);
    let to = figure.handle(say("The wall", "La pared"), vec2(64.0, 140.0));
    let half = (WALL.max - WALL.min) / 2.0;
    let wanted = Area { min: to - half, max: to + half };
    let edits =
        [Edit::AddBlock(Block::Wall, WALL), Edit::AddGuard(ROUND.to_vec())];
    let mut editor = Editor::new(edited(&edits).into());
    editor.make(&Edit::Reshape(Part::Block(Block::Wall, 4), wanted));

    draw_plan(figure, editor.plan());
    figure.line(ROUND[0], ROUND[1], RED.dashed());
    figure.dot(ROUND[1], RED);
    figure.guard(Pose { pos: ROUND[0], facing: 1.57 });
    let Some(why) = editor.complaint else {
        figure.area(&WALL, FAINT.dashed());
        figure.lights("#make", "self.history.push", "");
        return figure.says(say(
            "The game accepts the copy, so the copy is now the level.",
            "El juego acepta la copia, así que ahora el nivel es la copia.",
        ));
    };
    figure.area(&wanted, PINK.tinted());
    figure.lights("#make", "edit::check", "Err");
    figure.says(why);
    figure.says(say(
        "[pink:The copy] is dropped, and the level's wall has not moved.",
        "[pink:La copia] se descarta, y la pared del nivel no se ha movido.",
    ));
}

/// Undo only moves a finger along a list, and an edit after it cuts the list.
fn history(figure: &mut Figure) {
    const SCALE: f32 = 0.125;
    figure.shows(0.0, 0.0, 540.0, 100.0);
    let label = say("Steps undone", "Pasos deshechos");
    let undone = figure.slider(label, 2.0, 0.0..=4.0, 1.0) as usize;
    let label = say("Then add a wall", "Después, añadir una pared");
    let adds_wall = figure.switch(label, false);
    let mut history = History::new(Plan::empty());
    for x in [80, 200, 320, 440] {
        let edit = Edit::AddBlock(Block::Crate, area(x, 80, 70, 70));
        history.push(edit.applied_to(history.present()));
    }
    for _ in 0..undone {
        history.undo();
    }
    if adds_wall {
        let edit = Edit::AddBlock(Block::Wall, area(100, 220, 440, 26));
        history.push(edit.applied_to(history.present()));
    }

    let (all, now) = history.all();
    for (index, Plan { level, .. }) in all.iter().enumerate() {
        let corner = vec2(6.0 + 89.0 * index as f32, 24.0);
        let small = |it: &Area| Area {
            min: corner + it.min * SCALE,
            max: corner + it.max * SCALE,
        };
        for wall in &level.walls[4..] {
            figure.area(&small(wall), GREY.solid());
        }
        for one in &level.crates {
            figure.area(&small(one), BROWN.solid());
        }
        let room = small(&area(0, 0, 640, 336));
        let pen = if index > now { GREY.dashed() } else { GREY };
        figure.area(&room, if index == now { BLUE.thick() } else { pen });
        figure.text(corner + vec2(40.0, -11.0), index.to_string(), GREY);
        if index == now {
            figure.text(corner + vec2(40.0, 60.0), "now", BLUE);
        }
    }
    let count = all.len();
    if adds_wall {
        figure.lights("#undo", "truncate", now.to_string());
    } else if undone > 0 {
        figure.lights("#undo", "self.now -= 1", now.to_string());
    }
    figure.says(say!(
        "Levels in the list: {count}. The editor shows [blue:number {now}].",
        "Niveles en la lista: {count}. El editor muestra [blue:el número {now}].",
    ));
    if adds_wall && undone > 0 {
        figure.says(say(
            "The wall has taken the place of all that was undone, so there is nothing to redo.",
            "La pared ocupa el lugar de todo lo deshecho, así que no queda nada que rehacer.",
        ));
    }
}

/// With no reach a lamp cannot be hit at all, and with one, a small thing wins
/// even where the pointer is inside a large one.
fn picking(figure: &mut Figure) {
    const LAMP: Vec2 = vec2(213.0, 160.0);
    figure.shows(110.0, 112.0, 240.0, 100.0);
    let at =
        figure.handle(say("The press", "La pulsación"), vec2(202.0, 164.0));
    let reach = figure.slider(say("Reach", "Alcance"), 14.0, 0.0..=24.0, 1.0);
    let plan = edited(&[
        Edit::AddBlock(Block::Rug, area(130, 124, 130, 68)),
        Edit::AddBlock(Block::Crate, area(166, 140, 40, 40)),
        Edit::AddBlock(Block::Wall, area(300, 120, 4, 76)),
        Edit::AddLamp(LAMP, 100.0),
    ]);
    let picked = Part::pick(at, reach, &plan);

    figure.area(&plan.setting.rugs[0], PINK.tinted().thin());
    figure.area(&plan.level.crates[0], BROWN.solid());
    figure.area(&plan.level.walls[4], GREY.solid());
    figure.circle(LAMP, 3.5, YELLOW.solid());
    for (name, x, pen) in [
        (say("rug", "alfombra"), 140.0, PINK),
        (say("crate", "caja"), 184.0, BROWN),
        (say("lamp", "lámpara"), 226.0, YELLOW),
        (say("wall", "pared"), 302.0, GREY),
    ] {
        figure.text(vec2(x, 203.0), name, pen.small());
    }
    figure.circle(at, reach, BLUE.dashed());
    figure.dot(at, BLUE);
    let Some(part) = picked else {
        return figure.says(say(
            "Nothing is within [blue:reach], so the press takes nothing.",
            "No hay nada a [blue:su alcance], así que la pulsación no agarra nada.",
        ));
    };
    let distance = match part.area(&plan) {
        Some(area) => {
            let round = Area { min: area.min - 2.0, max: area.max + 2.0 };
            figure.area(&round, INK.thick());
            area.nearest(at).distance(at)
        }
        None => {
            figure.circle(LAMP, 6.0, INK.thick());
            LAMP.distance(at)
        }
    };
    let name = match part {
        Part::Lamp(_) => say("[yellow:the lamp]", "[yellow:la lámpara]"),
        Part::Block(Block::Crate, _) => {
            say("[brown:the crate]", "[brown:la caja]")
        }
        Part::Block(Block::Rug, _) => {
            say("[pink:the rug]", "[pink:la alfombra]")
        }
        _ => say("the wall", "la pared"),
    };
    let name = figure.words(name);
    let distance = figure.number(distance, 0);
    let line = if part == Part::Lamp(0) { "None =>" } else { "Some(area) =>" };
    figure.lights("#pick", line, distance.clone());
    figure.says(say!(
        "The press takes {name}, at a distance of {distance}.",
        "La pulsación agarra {name}, a una distancia de {distance}.",
    ));
    if part == Part::Lamp(0) && plan.level.crates[0].contains(at) {
        figure.says(say(
            "The press is on the crate, but a crate is easy to grab somewhere else.",
            "Cae sobre la caja, pero una caja es fácil de agarrar por otro sitio.",
        ));
    }
}

/// A grid alone leaves a crack, through which a guard sees, whenever the other
/// wall is not on it. Edges close it.
fn snapping(figure: &mut Figure) {
    const FACE: f32 = 126.0;
    const OTHER: Area = area(126, 0, 14, 90);
    figure.shows(20.0, 0.0, 200.0, 80.0);
    let label = say("Your hand", "Tu mano");
    let hand = figure.handle_by(label, vec2(122.6, 68.0), 1.0, |at| {
        vec2(at.x.clamp(60.0, 132.0), 68.0)
    });
    let ways = [
        say("Nothing", "Nada"),
        say("The grid", "La cuadrícula"),
        say("Edges too", "También los bordes"),
    ];
    let way = figure.choice(say("Snap to", "Ajustar a"), &ways, 1);
    let end = [hand.x, snap(hand.x, &[]), snap(hand.x, &[FACE])][way];
    let wall = Area { min: vec2(0.0, 35.0), max: vec2(end, 45.0) };
    let level = room(&[OTHER, wall], &[]);
    let eye = Pose { pos: vec2(114.0, 11.0), facing: 1.35 };

    for line in 2..22 {
        let x = line as f32 * GRID;
        figure.line(vec2(x, 0.0), vec2(x, 80.0), FAINT.thin());
    }
    figure.cone(eye, 150.0, &level, CONE);
    figure.level(&level);
    figure.guard(eye);
    figure.line(hand, vec2(hand.x, 46.0), BLUE.dashed());
    figure.dot(hand, BLUE);
    let is_pulled = way == 2 && (hand.x - FACE).abs() <= PULL;
    if way > 0 {
        let edge = if is_pulled { "Some(126)" } else { "None" };
        figure.lights("#snap", "nearest_edge(value, edges).unwrap_or", edge);
    }
    let at = figure.number(hand.x, 1);
    let ends = figure.number(end, 1);
    figure.says(say!(
        "[blue:Your hand] is at {at}, and the wall ends at {ends}.",
        "[blue:Tu mano] está en {at}, y la pared acaba en {ends}.",
    ));
    let gap = figure.number(FACE - end, 1);
    figure.says(if end < FACE {
        say!(
            "[yellow:He sees] through a gap of {gap}.",
            "[yellow:El guardia ve] por una rendija de {gap}.",
        )
    } else if end == FACE {
        say("It meets the other exactly.", "Encaja justo con la otra.")
    } else {
        say("It runs into the other.", "Se mete en la otra.")
    });
}

/// Thinking for longer than a frame can spare brings the answer hardly sooner,
/// and makes the picture stutter.
fn spare_time(figure: &mut Figure) {
    const FRAME: f32 = 1000.0 / 60.0;
    const DRAWING: f32 = 4.0;
    const WORK: f32 = 100.0;
    const SHOWN: f32 = 300.0;
    figure.shows(0.0, 0.0, 480.0, 112.0);
    let label = say("Thinking in a frame (ms)", "Cálculo por fotograma (ms)");
    let budget = figure.slider(label, 40.0, 2.0..=40.0, 2.0);
    let x = |time: f32| 10.0 + 460.0 * time.min(SHOWN) / SHOWN;
    let bar =
        |from: f32, to: f32| Rect::new(x(from), 44.0, x(to) - x(from), 24.0);

    let mut time = 0.0;
    let mut left = WORK;
    let mut answer = 0.0;
    let mut longest = FRAME;
    while left > 0.0 || time < SHOWN {
        let thought = budget.min(left);
        let end = time + DRAWING + thought;
        if time < SHOWN {
            figure.line(vec2(x(time), 28.0), vec2(x(time), 72.0), INK);
            figure.rect(bar(time, time + DRAWING), GREY.solid());
            figure.rect(bar(time + DRAWING, end), BLUE.solid());
        }
        if left > 0.0 {
            answer = end;
        }
        left -= thought;
        // A picture waits for the screen's next refresh.
        let length = ((DRAWING + thought) / FRAME).ceil() * FRAME;
        longest = longest.max(length);
        time += length;
    }
    let pictures =
        say("each line is a new picture", "cada raya es una imagen nueva");
    figure.text(vec2(10.0, 14.0), pictures, GREY.left());
    figure.arrow(vec2(x(0.0), 82.0), vec2(x(answer), 82.0), GREEN);
    let waiting = say("waiting for the answer", "esperando la respuesta");
    figure.text(vec2(10.0, 98.0), waiting, GREEN.left());
    let [answer, longest_shown] =
        [answer, longest].map(|it| figure.number(it, 0));
    figure.says(say!(
        "[blue:A search] of 100 ms gives [green:its answer] after {answer} ms.",
        "[blue:Una búsqueda] de 100 ms da [green:su respuesta] a los {answer} ms.",
    ));
    figure.says(if longest > FRAME {
        say!(
            "The picture stands still for {longest_shown} ms.",
            "La imagen se queda quieta {longest_shown} ms.",
        )
    } else {
        say("No picture is late.", "Ninguna imagen llega tarde.")
    });
}

const DOORS: [i16; 3] = [10, 16, 40];

/// A small room with a door, and the critic's first word on it.
fn judged(
    door: usize,
    has_keeper: bool,
) -> &'static (Plan, Finding, Vec<Vec2>) {
    static JUDGED: [OnceLock<(Plan, Finding, Vec<Vec2>)>; 6] =
        [const { OnceLock::new() }; 6];
    JUDGED[2 * door + usize::from(has_keeper)].get_or_init(|| {
        let half = DOORS[door] / 2;
        let mut edits = vec![
            Edit::Move(Part::Start, vec2(50.0, 70.0)),
            Edit::Reshape(Part::Exit, area(290, 50, 30, 40)),
            Edit::AddBlock(Block::Wall, area(12, 128, 616, 14)),
            Edit::AddBlock(Block::Wall, area(328, 12, 14, 116)),
            Edit::AddBlock(Block::Wall, area(160, 12, 14, 58 - half)),
            Edit::AddBlock(Block::Wall, area(160, 70 + half, 14, 58 - half)),
            Edit::Move(Part::Gem, vec2(500.0, 250.0)),
        ];
        if has_keeper {
            edits.push(Edit::AddGuard(vec![vec2(250.0, 70.0)]));
        }
        let plan = edited(&edits);
        let mut critic = Critic::new(plan.clone().into());
        while critic.report(Goal::Exit).trail.len() == 1 && critic.think() {}
        let report = critic.report(Goal::Exit);
        (plan, report.finding, report.trail.clone())
    })
}

/// "Impossible" is a proof and "not found" is not, and the same picture can
/// stand behind either.
fn three_answers(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 342.0, 142.0);
    let widths = DOORS.map(|it| it.to_string().into());
    let door = figure.choice(
        say("The door's width", "Ancho de la puerta"),
        &widths,
        0,
    );
    let has_keeper = figure.switch(say("A keeper", "Un portero"), false);
    let (plan, finding, trail) = judged(door, has_keeper);

    if has_keeper {
        let eye = plan.sentries()[0].guard.pose;
        figure.cone(eye, 150.0, &plan.level, CONE);
        figure.guard(eye);
    }
    draw_plan(figure, plan);
    let is_found = matches!(finding, Finding::Found(_));
    let mut bends = trail.clone();
    bends.dedup();
    figure.path(&bends, if is_found { BLUE } else { PINK });
    if !is_found {
        figure.cross(trail[trail.len() - 1], PINK.thick());
    }
    let (line, words) = match finding {
        Finding::Found(_) => (
            "It has a run",
            say(
                "Found: [blue:this run] wins, and anyone can check it by playing it.",
                "Hay ruta: [blue:este recorrido] gana, y cualquiera puede comprobarlo jugándolo.",
            ),
        ),
        Finding::Impossible => (
            "Impossible,",
            say(
                "Impossible: a thief 18 pixels wide cannot pass, guards or no guards. [pink:The ghost that got farthest] shows where to look.",
                "Imposible: no cabe un ladrón de 18 píxeles, con guardias o sin ellos. [pink:El fantasma que más se acercó] señala dónde mirar.",
            ),
        ),
        _ if door == 1 => (
            "NotFound(u32),",
            say(
                "Not found. This door is in fact too narrow, but by so little that the proof, which rounds in your favour, cannot tell.",
                "Sin ruta. En realidad la puerta es demasiado estrecha, pero por tan poco que la comprobación, que redondea a tu favor, no lo distingue.",
            ),
        ),
        _ => (
            "NotFound(u32),",
            say(
                "Not found. [pink:The ghost that got farthest] stops at his cone. A pebble might move him, so it would be a lie to say “impossible”.",
                "Sin ruta. [pink:El fantasma que más se acercó] se detiene ante su cono. Una piedra podría apartarlo, así que decir «imposible» sería mentir.",
            ),
        ),
    };
    figure.lights("#finding", line, "");
    figure.says(words);
}

/// A link grows with what is surprising in a level, and not with its size.
fn link_length(figure: &mut Figure) {
    const MOST: f32 = 9000.0;
    figure.shows(0.0, 0.0, 480.0, 130.0);
    let count = figure.slider(say("Crates", "Cajas"), 100.0, 0.0..=400.0, 10.0);
    let is_messy =
        figure.switch(say("All different", "Todas distintas"), false);
    let mut dice = Dice::new(1);
    let mut plan = Plan::empty();
    for index in 0..count as i16 {
        let tidy =
            area(100 + 20 * (index % 20), 100 + 10 * (index / 20), 10, 5);
        let ranges = [100..=540, 100..=290, 5..=30, 5..=30];
        let [x, y, width, height] = ranges.map(|it| dice.roll(it) as i16);
        let messy = area(x, y, width, height);
        plan.level.crates.push(if is_messy { messy } else { tidy });
    }
    let file = plan.to_toml().len();
    let small = |it: &Area| {
        let corner = vec2(6.0, 24.0) + it.min / 4.0;
        let size = (it.max - it.min) / 4.0;
        Rect::new(corner.x, corner.y, size.x, size.y)
    };
    figure.rect(small(&area(0, 0, 640, 336)), GREY);
    let crates: Vec<Rect> = plan.level.crates.iter().map(small).collect();
    figure.rects(&crates, BROWN.solid().thin());
    let link = Link { plan, rival: None }.to_fragment().len();

    let x = |length: usize| 184.0 + 290.0 * length as f32 / MOST;
    for (name, length, y, pen) in [
        (say("the file", "el archivo"), file, 38.0, GREY),
        (say("the link", "el enlace"), link, 88.0, BLUE),
    ] {
        figure.text(vec2(x(0), y - 11.0), name, pen.left());
        figure.rect(Rect::new(x(0), y, x(length) - x(0), 18.0), pen.solid());
    }
    figure.line(vec2(x(2000), 82.0), vec2(x(2000), 112.0), RED.thick());
    figure.text(vec2(x(2000), 121.0), "2000", RED.small());
    figure.says(say!(
        "The file has {file} characters, and [blue:the link] has {link}.",
        "El archivo tiene {file} caracteres, y [blue:el enlace], {link}.",
    ));
    if link > 2000 {
        figure.says(say(
            "[red:It may be cut short.]",
            "[red:Puede llegar cortado.]",
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wall_may_not_land_on_the_thief_a_stop_or_the_gem() {
        let mut trial = Trial::of(refused);
        trial.says("the thief no room");
        trial.drags("The wall", vec2(420.0, 200.0)).says("a guard no room");
        trial.drags("The wall", vec2(320.0, 80.0)).says("the gem");
        trial.drags("The wall", vec2(120.0, 170.0)).says("accepts");
    }

    #[test]
    fn an_edit_after_undoing_drops_what_was_undone() {
        let mut trial = Trial::of(history);
        trial.says("list: 5").says("number 2");
        trial.sets("Steps undone", 4.0).says("list: 5").says("number 0");
        trial
            .sets("Then add a wall", 1.0)
            .says("list: 2")
            .says("nothing to redo");
    }

    #[test]
    fn a_lamp_wins_over_a_crate_but_only_with_some_reach() {
        let mut trial = Trial::of(picking);
        trial.says("takes the lamp").says("on the crate");
        trial.sets("Reach", 0.0).says("takes the crate");
        trial.drags("The press", vec2(214.0, 160.0)).says("takes the rug");
        trial.drags("The press", vec2(297.0, 160.0)).says("takes nothing");
    }

    #[test]
    fn only_an_edge_makes_the_walls_meet() {
        let mut trial = Trial::of(snapping);
        trial.says("a gap of 6").drags("Your hand", vec2(127.0, 68.0));
        trial.says("runs into").sets("Snap to", 2.0).says("exactly");
    }

    #[test]
    fn twelve_milliseconds_is_the_most_that_makes_no_picture_late() {
        let mut trial = Trial::of(spare_time);
        let label = "Thinking in a frame (ms)";
        trial.says("stands still for 50");
        trial.sets(label, 12.0).says("No picture").says("after 141");
        trial.sets(label, 14.0).says("stands still").says("after 239");
    }

    #[test]
    fn each_answer_has_a_door() {
        let mut trial = Trial::of(three_answers);
        let label = "The door's width";
        trial.says("Impossible").sets(label, 1.0).says("too narrow");
        trial
            .sets(label, 2.0)
            .says("Found")
            .sets("A keeper", 1.0)
            .says("a lie");
    }

    #[test]
    fn crates_that_are_alike_pack_better() {
        let mut trial = Trial::of(link_length);
        let last = |trial: &Trial| -> usize {
            let sentence = trial.sentence();
            let word = sentence.trim_end_matches('.').rsplit(' ').next();
            word.unwrap().parse().unwrap()
        };
        let tidy = last(&trial);
        assert!(last(trial.sets("All different", 1.0)) > 2 * tidy);
        trial.sets("Crates", 300.0).says("cut short");
    }
}
