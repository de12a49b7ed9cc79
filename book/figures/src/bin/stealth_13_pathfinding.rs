//! From a flood to A*, on walls that the reader paints.

use figures::*;
use games_inside_out::stealth::angle::bearing;
use games_inside_out::stealth::heist::{Cell, Grid, Search, path};
use games_inside_out::stealth::sight::is_clear;
use games_inside_out::stealth::{Level, Pose, Tuning, area};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

figures::chapter![
    fat_walls,
    flood,
    fewest_steps,
    price,
    cheapest_first,
    way_back,
    guess,
    a_star,
    race,
    trust,
    string,
    shoulders,
    next_cell,
];

const RADIUS: f32 = Tuning::CLASSIC.guard_radius;
const WALLS: Phrase = say("Walls", "Paredes");
const THE_GOAL: Phrase = say("The goal", "El destino");
const EXPLORED: Phrase = say("Explored", "Exploradas");

/// Squares large enough to write in, and the scene that they start with.
const LARGE: Cells = Cells { columns: 12, rows: 5, side: 40.0 };
const START: Cell = ivec2(3, 2);
const GOAL: Cell = ivec2(9, 2);
const WALL: [Cell; 3] = [ivec2(6, 1), ivec2(6, 2), ivec2(6, 3)];

/// The usual scene, with whatever the reader has painted.
fn painted_board(figure: &mut Figure) -> Board {
    figure.shows(0.0, 0.0, 480.0, 200.0);
    Board::new(LARGE, &figure.paint(WALLS, LARGE, &WALL), START, GOAL)
}

/// A cell's cost plus its guess, and under them their total.
fn write_sum(figure: &mut Figure, reached: &Reached) {
    let center = LARGE.center(reached.cell);
    let guess = Grid::cost(reached.cell, GOAL);
    let total = reached.cost + guess;
    let sum = format!("{}+{guess}", reached.cost);
    // A longer sum would run into the next cell.
    if sum.len() <= 5 {
        figure.text(center - vec2(0.0, 8.0), sum, GREY.small());
    }
    figure.text(center + vec2(0.0, 7.0), total.to_string(), reached.pen());
}

/// A handle for the usual scene, which keeps off its wall.
fn open_cell_handle(figure: &mut Figure, label: Phrase, rest: Cell) -> Cell {
    let snap = |point: Vec2| {
        let mut cell = LARGE.at(point);
        if WALL.contains(&cell) {
            cell.x += if point.x < LARGE.center(cell).x { -1 } else { 1 };
        }
        LARGE.center(cell)
    };
    LARGE.at(figure.handle_by(label, LARGE.center(rest), LARGE.side, snap))
}

/// A handle that goes from square to square.
fn cell_handle(
    figure: &mut Figure,
    label: Phrase,
    cells: Cells,
    rest: Cell,
) -> Cell {
    let snap = |point| cells.center(cells.at(point));
    cells.at(figure.handle_by(label, cells.center(rest), cells.side, snap))
}

/// A door closes to the search when the fattened walls meet across it.
fn fat_walls(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 400.0, 150.0);
    let walls = [area(190, 0, 14, 48), area(190, 102, 14, 258)];
    let level = room(&walls, &[area(275, 55, 30, 30)]);
    let label = say("His radius", "Su radio");
    let radius = figure.slider(label, RADIUS, 0.0..=30.0, 1.0);
    let grid = Grid::new(&level, 10.0, radius);
    let cells = Cells { columns: 40, rows: 15, side: 10.0 };
    let guard = cell_handle(
        figure,
        say("The guard", "El guardia"),
        cells,
        ivec2(17, 3),
    );

    for cell in cells.all().filter(|&cell| !grid.is_open(cell)) {
        let center = grid.center(cell);
        figure.between(center - 4.5, center + 4.5, GREY.wash(0.3));
    }
    figure.level(&level);
    let door: Vec<_> = (4..11)
        .map(|row| ivec2(19, row))
        .filter(|&it| grid.is_open(it))
        .collect();
    for &cell in &door {
        figure.between(
            grid.center(cell) - 4.5,
            grid.center(cell) + 4.5,
            GREEN.wash(0.5),
        );
    }
    figure.circle(grid.center(guard), radius, RED.tinted());
    figure.dot(grid.center(guard), RED);

    figure.says(match grid.is_open(guard) {
        true => say(
            "[red:His centre] is on an open cell, so all of him is clear.",
            "[red:Su centro] está en una celda abierta, así que cabe entero.",
        ),
        false => say(
            "[red:His centre] is on a [grey:closed cell]: his body would touch something.",
            "[red:Su centro] está en una [grey:celda cerrada]: su cuerpo tocaría algo.",
        ),
    });
    figure.says(match door.len() {
        0 => say("The door has closed.", "La puerta se ha cerrado."),
        1 => say(
            "The way through the door is [green:one cell] wide.",
            "En la puerta queda libre [green:una celda].",
        ),
        wide => say!(
            "The way through the door is [green:{wide} cells] wide.",
            "En la puerta quedan libres [green:{wide} celdas]."
        ),
    });
}

/// The obvious search, which counts steps and not their length: the rings that
/// it spreads in, and the cell that each one was reached from.
fn spill(board: &Board) -> (Vec<Vec<Cell>>, HashMap<Cell, Cell>) {
    let mut came_from = HashMap::from([(board.start, board.start)]);
    let mut rings = Vec::new();
    let mut ring = vec![board.start];
    while !ring.is_empty() {
        let mut outer = Vec::new();
        for &cell in &ring {
            for (next, _) in board.grid.neighbors(cell) {
                if let Entry::Vacant(dry) = came_from.entry(next) {
                    dry.insert(cell);
                    outer.push(next);
                }
            }
        }
        rings.push(ring);
        ring = outer;
    }
    (rings, came_from)
}

/// A flood needs no plan to get round a wall.
fn flood(figure: &mut Figure) {
    let board = painted_board(figure);
    let (rings, _) = spill(&board);
    let last = figure.steps(say("Steps", "Pasos"), 4, rings.len() - 1);

    for (steps, ring) in rings[..=last].iter().enumerate() {
        for &cell in ring {
            board.fill(
                figure,
                cell,
                if steps == last { BLUE } else { BLUE.wash(0.2) },
            );
        }
    }
    board.draw(figure);
    for (steps, ring) in rings[..=last].iter().enumerate() {
        for &cell in ring {
            board.write(
                figure,
                cell,
                steps as u32,
                if steps == last { BLUE } else { GREY },
            );
        }
    }

    figure.says(match rings.iter().position(|ring| ring.contains(&GOAL)) {
        Some(steps) if steps <= last => say!(
            "The flood reached [green:the goal] in {steps} steps. With fewer it had not, so no way has fewer.",
            "La inundación llegó [green:al destino] en {steps} pasos. Con menos no había llegado, así que ningún camino tiene menos.",
        ),
        None if last + 1 == rings.len() => say(
            "The flood has nowhere left to go, and [green:the goal] is dry: there is no way.",
            "La inundación ya no tiene adónde ir y [green:el destino] sigue seco: no hay camino.",
        ),
        _ => say!(
            "[blue:The frontier] is the cells marked {last}: that is how many steps they are from [red:the guard].",
            "[blue:La frontera] son las celdas con un {last}: esos son los pasos que las separan [red:del guardia].",
        ),
    });
}

fn cost_of(way: &[Cell]) -> u32 {
    way.windows(2).map(|step| Grid::cost(step[0], step[1])).sum()
}

/// The way with the fewest steps need not be the shortest.
fn fewest_steps(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let goal = cell_handle(figure, THE_GOAL, LARGE, ivec2(9, 3));
    let board = Board::new(LARGE, &[], ivec2(1, 3), goal);
    let (_, came_from) = spill(&board);
    let mut flooded = vec![goal];
    while let Some(&cell) = flooded.last().filter(|&&it| it != board.start) {
        flooded.push(came_from[&cell]);
    }
    let (shortest, least) = board.best(board.start, goal).expect("it is empty");

    board.draw(figure);
    board.trace(figure, &flooded, PINK.wide(6.0));
    board.trace(figure, &shortest, TEAL.thick());

    let steps = flooded.len() - 1;
    let [long, short] =
        [cost_of(&flooded), least].map(|it| figure.number(it as f32 / 10.0, 1));
    figure.says(if long == short {
        say!(
            "Here [pink:the flood's way] is as short as [teal:the best]: {short} cells long.",
            "Aquí [pink:el camino de la inundación] es tan corto como [teal:el mejor]: mide {short} celdas.",
        )
    } else {
        say!(
            "Both take {steps} steps. But [pink:the flood's way] is {long} cells long, and [teal:the best] is {short}.",
            "Los dos caminos tienen {steps} pasos. Pero [pink:el de la inundación] mide {long} celdas, y [teal:el mejor], {short}.",
        )
    });
}

/// Over an empty floor, the cost takes no search at all.
fn price(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 160.0);
    let cells = Cells { rows: 4, ..LARGE };
    let goal = cell_handle(figure, THE_GOAL, cells, ivec2(9, 1));
    let board = Board::new(cells, &[], ivec2(3, 3), goal);
    let apart = goal - board.start;
    let diagonal = apart.abs().min_element();
    let straight = apart.abs().max_element() - diagonal;
    let bend = board.start + apart.signum() * diagonal;
    let cost = Grid::cost(board.start, goal);

    board.draw(figure);
    board.trace(figure, &[board.start, bend], PINK.thick());
    board.trace(figure, &[bend, goal], TEAL.thick());
    let mut cell = board.start;
    while cell != goal {
        let next = cell + (goal - cell).signum();
        let middle = cells.center(cell).midpoint(cells.center(next));
        figure.circle(middle, 10.0, PAPER.solid());
        figure.text(middle, Grid::cost(cell, next).to_string(), INK.small());
        cell = next;
    }

    figure.lights("grid.rs#cost", "let diagonal", diagonal.to_string());
    figure.lights(
        "grid.rs#cost",
        "let longer",
        (diagonal + straight).to_string(),
    );
    figure.lights("grid.rs#cost", "14 *", cost.to_string());
    figure.says(say!(
        "[pink:{diagonal} × 14] diagonally and [teal:{straight} × 10] straight make {cost}.",
        "[pink:{diagonal} × 14] en diagonal y [teal:{straight} × 10] en línea recta suman {cost}.",
    ));
}

/// What a search has to say once it is over.
fn verdict(board: &Board, search: &Search, explored: usize) -> Phrase {
    match search.cost_to(&board.grid, board.goal) {
        Some(cost) => say!(
            "[green:The goal] has had its turn. [yellow:The way] costs {cost}, and {explored} cells were explored.",
            "Le llegó el turno [green:al destino]. [yellow:El camino] cuesta {cost}, y se exploraron {explored} celdas.",
        ),
        None => say!(
            "The frontier is empty, so there is no way. Cells explored: {explored}.",
            "La frontera está vacía, así que no hay camino. Celdas exploradas: {explored}.",
        ),
    }
}

/// A way that a neighbour is about to keep, in place of any that it had.
fn draw_offer(
    figure: &mut Figure,
    board: &Board,
    from: Cell,
    to: Cell,
    cost: u32,
) {
    let [near, far] = [from, to].map(|cell| LARGE.center(cell));
    board.fill(figure, to, PAPER.solid());
    board.fill(figure, to, PINK.dashed());
    figure.arrow(near.lerp(far, 0.3), near.lerp(far, 0.7), PINK.wide(2.0));
    board.write(figure, to, cost, PINK);
}

/// The cheapest cell on the frontier goes next, whichever way it lies.
fn cheapest_first(figure: &mut Figure) {
    let board = painted_board(figure);
    let (_, order) = board.search(0, END);
    let count = figure.steps(EXPLORED, 4, order.len());
    let (search, _) = board.search(0, count);

    let reached = board.shade(figure, &search);
    if let Some(&next) = order.get(count) {
        board.fill(figure, next, YELLOW.tinted().thick());
    }
    board.draw(figure);
    let way = search.cells(&board.grid).unwrap_or_default();
    board.pave(figure, &way);
    let (after, _) = board.search(0, count + 1);
    for it in &reached {
        if after.cost_to(&board.grid, it.cell) == Some(it.cost) {
            board.write(figure, it.cell, it.cost, it.pen());
        }
    }

    let Some(next) =
        reached.iter().find(|it| order.get(count) == Some(&it.cell))
    else {
        let code =
            if way.is_empty() { "frontier.pop()" } else { "while !self" };
        figure.lights("#step", code, say("it is over", "se acabó"));
        return figure.says(verdict(&board, &search, count));
    };
    let cost = next.cost;
    let offers = board.grid.neighbors(next.cell).count();
    let mut kept = 0;
    for (cell, step) in board.grid.neighbors(next.cell) {
        let known = search.cost_to(&board.grid, cell);
        if after.cost_to(&board.grid, cell) != known {
            draw_offer(figure, &board, next.cell, cell, cost + step);
            kept += 1;
        }
    }
    figure.lights("#step", "let so_far", cost.to_string());
    figure.lights(
        "#step",
        "self.offer",
        say!("{offers} offered, {kept} kept", "ofrece {offers}, guarda {kept}"),
    );
    figure.says(say!(
        "Nothing on [blue:the frontier] is cheaper than [yellow:{cost}], so that cell goes next.",
        "En [blue:la frontera] no hay nada más barato que [yellow:{cost}], así que le toca a esa celda.",
    ));
    figure.says(match kept {
        0 => say(
            "No neighbour gains by going through it.",
            "A ninguna vecina le conviene pasar por ella.",
        ),
        1 => say(
            "[pink:One neighbour] gains by going through it.",
            "A [pink:una vecina] le conviene pasar por ella.",
        ),
        _ => say!(
            "[pink:{kept} neighbours] gain by going through it.",
            "A [pink:{kept} vecinas] les conviene pasar por ella."
        ),
    });
}

/// One step for each cell is enough to keep the way to all of them.
fn way_back(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let goal = open_cell_handle(figure, THE_GOAL, GOAL);
    let board = Board::new(LARGE, &WALL, START, goal);
    let way_to = |goal| {
        let mut search = Search::trusting(&board.grid, START, goal, 0);
        while search.step(&board.grid).is_some() {}
        search.cells(&board.grid).unwrap_or_default()
    };
    let way = way_to(goal);

    board.draw(figure);
    for cell in LARGE.all().filter(|&cell| board.grid.is_open(cell)) {
        let [.., from, _] = way_to(cell)[..] else { continue };
        let center = LARGE.center(cell);
        let back = (from - cell).as_vec2().normalize();
        if way.contains(&cell) {
            figure.arrow(
                center,
                LARGE.center(from) - back * 4.0,
                YELLOW.thick(),
            );
        } else {
            figure.arrow(
                center - back * 8.0,
                center + back * 10.0,
                GREY.thin(),
            );
        }
    }

    let steps = way.len() - 1;
    figure.lights("#cells", "cell = way.from", format!("× {steps}"));
    let cost = cost_of(&way);
    figure.says(say!(
        "Each cell points to the one that it was reached from. From [green:the goal], [yellow:the arrows] lead back to [red:the guard], for a cost of {cost}.",
        "Cada celda apunta a aquella desde la que se llegó. Desde [green:el destino], [yellow:las flechas] llevan [red:al guardia], con un costo de {cost}.",
    ));
}

/// The guess is often too low, and never too high.
fn guess(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let cell =
        open_cell_handle(figure, say("A cell", "Una celda"), ivec2(5, 2));
    let board = Board::new(LARGE, &WALL, START, GOAL);
    let (known, cost) = board.best(START, cell).expect("the wall has two ends");
    let (rest, truth) = board.best(cell, GOAL).expect("the wall has two ends");
    let guess = Grid::cost(cell, GOAL);
    let apart = GOAL - cell;
    let bend = cell + apart.signum() * apart.abs().min_element();

    board.draw(figure);
    board.trace(figure, &known, BLUE.thick());
    if truth > guess {
        board.trace(figure, &rest, GREY);
        board.trace(figure, &[cell, bend, GOAL], PINK.thick().dashed());
    } else {
        board.trace(figure, &rest, PINK.thick().dashed());
    }
    figure.dot(LARGE.center(cell), INK.thick());

    let total = cost + guess;
    figure.says(say!(
        "[blue:{cost} so far], and [pink:a guess of {guess}], make {total}.",
        "[blue:{cost} hasta aquí] y [pink:una estimación de {guess}] suman {total}.",
    ));
    figure.says(if truth > guess {
        say!(
            "The wall makes [grey:the real rest] {truth}, so the guess is too low.",
            "Por culpa de la pared [grey:faltan {truth}]: la estimación se queda corta.",
        )
    } else {
        say("Nothing is in the way, so the guess is exact.", "Nada estorba, así que es exacta.")
    });
}

/// With the guess, the cells that lead away never get their turn.
fn a_star(figure: &mut Figure) {
    let board = painted_board(figure);
    let (_, order) = board.search(100, END);
    let count = figure.steps(EXPLORED, 3, order.len());
    let (search, _) = board.search(100, count);

    let reached = board.shade(figure, &search);
    if let Some(&next) = order.get(count) {
        board.fill(figure, next, YELLOW.tinted().thick());
    }
    board.draw(figure);
    board.pave(figure, &search.cells(&board.grid).unwrap_or_default());
    for it in &reached {
        write_sum(figure, it);
    }

    let Some(next) =
        reached.iter().find(|it| order.get(count) == Some(&it.cell))
    else {
        return figure.says(verdict(&board, &search, count));
    };
    let cost = next.cost;
    let guess = Grid::cost(next.cell, GOAL);
    let total = cost + guess;
    figure.lights("#offer", "let guess", guess.to_string());
    figure.lights("#offer", "let total", format!("{cost} + {guess} = {total}"));
    figure.says(say!(
        "Cost {cost} plus guess {guess} makes [yellow:{total}]. No total on [blue:the frontier] is lower, so that cell goes next.",
        "Un costo de {cost} y una estimación de {guess} suman [yellow:{total}]. En [blue:la frontera] no hay un total menor, así que le toca a esa celda.",
    ));
}

/// Two floors side by side, with a column between them.
const TRACKS: Cells = Cells { columns: 25, rows: 9, side: 20.0 };
/// From a cell of the left floor to the same cell of the right.
const ACROSS: Cell = ivec2(13, 0);

/// The two floors of the race. A click on either changes both.
fn tracks(painted: &[Cell]) -> [Board; 2] {
    let divider = ACROSS.x - 1;
    let mut walls = Vec::new();
    for cell in TRACKS.all() {
        let left = ivec2(cell.x % ACROSS.x, cell.y);
        let is_wall =
            painted.contains(&left) != painted.contains(&(left + ACROSS));
        if is_wall || cell.x == divider {
            walls.push(cell);
        }
    }
    let start = ivec2(3, 4);
    let goal = ivec2(10, 4);
    walls.retain(|&it| {
        ![start, goal, start + ACROSS, goal + ACROSS].contains(&it)
    });
    [Cell::ZERO, ACROSS]
        .map(|shift| Board::new(TRACKS, &walls, start + shift, goal + shift))
}

/// The guess saves most on an open floor, and nothing when there is no way.
fn race(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 500.0, 204.0);
    let wall = [ivec2(7, 3), ivec2(7, 4), ivec2(7, 5)];
    let [left, right] = tracks(&figure.paint(WALLS, TRACKS, &wall));
    let blind = left.search(0, END).1.len();
    let guided = right.search(100, END).1.len();
    let count = figure.steps(EXPLORED, END, blind.max(guided));

    for (board, trust, name, x) in
        [(&left, 0, "Dijkstra", 120.0), (&right, 100, "A*", 380.0)]
    {
        let (search, order) = board.search(trust, count);
        board.shade(figure, &search);
        let way = search.cells(&board.grid).unwrap_or_default();
        board.trace(figure, &way, YELLOW.thick());
        figure.text(vec2(x, 193.0), format!("{name}: {}", order.len()), INK);
    }
    left.draw(figure);
    right.draw_ends(figure);
    let gap = Rect::new(240.0, 0.0, TRACKS.side, 182.0);
    figure.rect(gap, PAPER.solid());
    for x in [0.0, gap.right()] {
        figure.rect(Rect::new(x, 0.0, gap.x, 180.0), GREY);
    }

    figure.says(match left.best(left.start, left.goal) {
        _ if count < blind.min(guided) => say(
            "Both are still searching, and have [blue:explored] the same number of cells.",
            "Los dos siguen buscando, y han [blue:explorado] el mismo número de celdas.",
        ),
        None => say(
            "There is no way, and both had to [blue:explore] all that they could reach.",
            "No hay camino, y los dos han tenido que [blue:explorar] todo lo que tenían a su alcance.",
        ),
        Some(_) if count < blind => say(
            "A* has found [yellow:its way], and Dijkstra's algorithm is still searching.",
            "A* ya tiene [yellow:su camino], y el algoritmo de Dijkstra sigue buscando.",
        ),
        Some((_, cost)) => {
            let share = figure.number(100.0 * guided as f32 / blind as f32, 0);
            say!(
                "[yellow:Both ways] cost {cost}. A* needed {share}% as many [blue:cells].",
                "[yellow:Los dos caminos] cuestan {cost}. A* necesitó el {share} % de [blue:las celdas] que exploró Dijkstra.",
            )
        }
    });
}

/// Too much trust saves work, and walks into the trap.
fn trust(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 220.0);
    let cells = Cells { columns: 24, rows: 11, side: 20.0 };
    let back = (2..=8).map(|row| ivec2(15, row));
    let arms = (10..15).flat_map(|column| [ivec2(column, 2), ivec2(column, 8)]);
    let cup: Vec<_> = back.chain(arms).collect();
    let walls = figure.paint(WALLS, cells, &cup);
    let start =
        cell_handle(figure, say("The guard", "El guardia"), cells, ivec2(4, 5));
    let goal = cell_handle(figure, THE_GOAL, cells, ivec2(20, 5));
    let label = say("Trust (%)", "Confianza (%)");
    let trust = figure.slider(label, 300.0, 0.0..=500.0, 10.0);
    let board = Board::new(cells, &walls, start, goal);
    let (search, order) = board.search(trust as u32, END);

    board.shade(figure, &search);
    board.draw(figure);
    let Some((best, least)) = board.best(start, goal) else {
        return figure.says(verdict(&board, &search, order.len()));
    };
    let way = search.cells(&board.grid).expect("there is one");
    let cost = cost_of(&way);
    if cost > least {
        board.trace(figure, &best, GREEN.wide(2.0).dashed());
    }
    board.trace(figure, &way, YELLOW.thick());

    let explored = order.len();
    figure.says(say!(
        "[blue:Cells explored: {explored}.]",
        "[blue:Celdas exploradas: {explored}.]"
    ));
    figure.says(if cost > least {
        say!(
            "[yellow:The way] costs {cost}, though [green:the best] costs {least}.",
            "[yellow:El camino] cuesta {cost}, aunque [green:el mejor] cuesta {least}.",
        )
    } else {
        say!(
            "[yellow:The way] costs {cost}, and none is cheaper.",
            "[yellow:El camino] cuesta {cost}, y no hay otro más barato.",
        )
    });
}

/// The ground that a guard covers on a straight walk.
fn swath(figure: &mut Figure, from: Vec2, to: Vec2, pen: Pen) {
    let side = (to - from).normalize_or_zero().perp() * RADIUS;
    figure.polygon(
        &[from + side, to + side, to - side, from - side],
        pen.wash(0.25),
    );
    figure.circle(to, RADIUS, pen);
    figure.line(from, to, pen);
}

/// A point is kept only when the body cannot reach the one after it.
fn string(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 180.0);
    let walls = [area(150, 75, 20, 285), area(310, 0, 20, 105)];
    let level = room(&walls, &[]);
    let grid = Grid::new(&level, 20.0, RADIUS);
    let mut search = Search::new(&grid, ivec2(1, 7), ivec2(22, 1));
    while search.step(&grid).is_some() {}
    let cells = search.cells(&grid).expect("each wall has an end");
    let stairs: Vec<_> = cells.iter().map(|&cell| grid.center(cell)).collect();
    let last = stairs.len() - 1;
    let step =
        figure.steps(say("Looking at point", "Punto examinado"), 7, last);

    figure.level(&level);
    figure.path(&stairs, GREY.thin());
    for &point in &stairs {
        figure.dot(point, GREY.thin());
    }
    let mut kept = path::smooth(&stairs[..step.max(1)], RADIUS, &level);
    if kept.len() > 1 {
        kept.pop();
    }
    let anchor = kept[kept.len() - 1];
    let fits = path::fits(anchor, stairs[step], RADIUS, &level);
    swath(figure, anchor, stairs[step], if fits { GREEN } else { RED });
    let mut pulled = path::smooth(&stairs[..=step], RADIUS, &level);
    if step < last && pulled.len() > 1 {
        pulled.pop();
    }
    figure.path(&pulled, YELLOW.thick());
    for &point in &pulled {
        figure.dot(point, YELLOW.thick());
    }

    figure.text(stairs[step] - vec2(0.0, 19.0), step.to_string(), INK);

    let legs = pulled.len() - 1;
    if step == last {
        figure.lights("#smooth", "kept.extend", "");
        figure.says(say!(
            "The last point is always kept: {last} steps have become [yellow:{legs} legs].",
            "El último punto se conserva siempre: {last} pasos se han quedado en [yellow:{legs} tramos].",
        ));
    } else if step == 0 {
        figure.says(say(
            "[yellow:The first point] is always kept.",
            "[yellow:El primer punto] se conserva siempre.",
        ));
    } else if fits {
        figure.lights("#smooth", "if !fits", say("it fits", "cabe"));
        figure.says(say!(
            "From [yellow:the last point kept], the body [green:can go straight] to point {step}. Nothing between is needed.",
            "Desde [yellow:el último punto conservado], el cuerpo [green:llega en línea recta] al punto {step}. Los de en medio sobran.",
        ));
    } else {
        let before = step - 1;
        figure.lights(
            "#smooth",
            "kept.push",
            say!("point {before}", "punto {before}"),
        );
        figure.says(say!(
            "On the way to point {step} the body [red:would hit the wall], so [yellow:point {before}] is kept.",
            "De camino al punto {step} el cuerpo [red:chocaría con la pared], así que se conserva [yellow:el punto {before}].",
        ));
    }
}

/// Shows the two lengths that `fits` measures, for the nearer of some corners.
fn measure(figure: &mut Figure, from: Vec2, to: Vec2, corners: [Vec2; 2]) {
    let foot = |corner: Vec2| from + (corner - from).project_onto(to - from);
    let gap = |corner: Vec2| corner.distance(foot(corner));
    let [one, other] = corners;
    let corner = if gap(one) < gap(other) { one } else { other };
    figure.line(from, foot(corner), TEAL.thick());
    figure.line(foot(corner), corner, PINK.thick());
    figure.dot(corner, PINK);

    let along = figure.number(from.distance(foot(corner)), 0);
    let gap = figure.number(gap(corner), 1);
    figure.lights("#fits", "let along", along.clone());
    figure.lights("#fits", "corner.distance", gap.clone());
    figure.says(say!(
        "The corner is [teal:{along} along] the line and [pink:{gap} from it].",
        "Tras [teal:{along} píxeles] de línea, la esquina queda [pink:a {gap}].",
    ));
}

/// A line that the eye can follow may be one that the body cannot.
fn shoulders(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 280.0, 96.0);
    let wall = area(130, 52, 24, 60);
    let level: Level = room(&[wall], &[]);
    let from = vec2(30.0, 70.0);
    let beyond = |point: Vec2| point.max(vec2(wall.max.x + RADIUS, 0.0));
    let to = figure.handle_on(THE_GOAL, vec2(250.0, 18.0), beyond);
    let sees = is_clear(from, to, &level);
    let fits = path::fits(from, to, RADIUS, &level);

    figure.level(&level);
    swath(figure, from, to, if fits { GREEN } else { RED });
    figure.guard(Pose { pos: from, facing: bearing(from, to) });

    if sees {
        measure(figure, from, to, [wall.min, vec2(wall.max.x, wall.min.y)]);
    }
    if !sees {
        figure.lights("#fits", ".cast(level", "false");
        figure.says(say(
            "[red:The line itself] hits the wall.",
            "[red:La propia línea] choca con la pared.",
        ));
    } else if !fits {
        figure.lights("#fits", "corners.all", "false");
        figure.says(say!(
            "His radius is {RADIUS}: he can see the place, but [red:his shoulder] would hit.",
            "El radio del guardia es {RADIUS}: ve el sitio, pero daría con [red:el hombro].",
        ));
    } else {
        figure.lights("#fits", "corners.all", "true");
        figure.says(say!(
            "His radius is {RADIUS}, so [green:he fits].",
            "El radio del guardia es {RADIUS}, así que [green:cabe].",
        ));
    }
}

/// A prediction: neither the cheapest cell nor the nearest, but the best sum.
fn next_cell(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let walls =
        [ivec2(6, 0), ivec2(6, 1), ivec2(6, 2), ivec2(5, 3), ivec2(6, 3)];
    let board = Board::new(LARGE, &walls, START, GOAL);
    let (search, _) = board.search(100, 4);
    let chosen = cell_handle(
        figure,
        say("Your answer", "Tu respuesta"),
        LARGE,
        ivec2(0, 0),
    );
    let is_answered = figure.is_answered();

    let mut frontier = board.shade(figure, &search);
    frontier.retain(|it| it.is_waiting);
    board.fill(figure, chosen, YELLOW.tinted().thick());
    board.draw(figure);
    for it in &frontier {
        let center = LARGE.center(it.cell);
        let guess = Grid::cost(it.cell, GOAL);
        figure.text(center - vec2(0.0, 8.0), it.cost.to_string(), BLUE.small());
        figure.text(center + vec2(0.0, 8.0), format!("+{guess}"), PINK.small());
    }
    if !is_answered {
        return figure.says(say(
            "Each cell of the frontier shows [blue:its cost] and [pink:its guess]. Put [yellow:the square] on one that A* could explore next.",
            "Cada celda de la frontera muestra [blue:su costo] y [pink:su estimación]. Pon [yellow:el recuadro] en una que A* podría explorar ahora.",
        ));
    }
    let next = board.search(100, 5).1[4];
    let total_of = |cell| {
        let found = frontier.iter().find(|it| it.cell == cell);
        found.map(|it| it.cost + Grid::cost(cell, GOAL))
    };
    let least = total_of(next).expect("it was waiting");
    for it in frontier.iter().filter(|it| total_of(it.cell) == Some(least)) {
        board.fill(figure, it.cell, GREEN.thick());
    }
    figure.marks(total_of(chosen) == Some(least));
    figure.says(match total_of(chosen) {
        Some(total) if total == least => say!(
            "Right: its total, [green:{least}], is the lowest.",
            "Correcto: su total, [green:{least}], es el más bajo.",
        ),
        Some(total) => say!(
            "No. Neither number decides alone. Yours add up to {total}, and the lowest total is [green:{least}].",
            "No. Ningún número decide solo. Los tuyos suman {total}, y el total más bajo es [green:{least}].",
        ),
        None => say!(
            "No. Only a cell on the frontier can be next: the one with the lowest total, [green:{least}].",
            "No. Solo puede tocarle a una celda de la frontera: la de menor total, [green:{least}].",
        ),
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAST: f32 = END as f32;
    const ENDS_OF_THE_WALL: [Cell; 2] = [ivec2(6, 0), ivec2(6, 4)];

    #[test]
    fn a_wide_guard_closes_the_door() {
        let mut trial = Trial::of(fat_walls);
        trial.says("cells wide").sets("His radius", 28.0).says("has closed");
    }

    #[test]
    fn the_flood_gets_round_or_finds_that_it_cannot() {
        let mut trial = Trial::of(flood);
        trial.sets("Steps", LAST).says("in 6 steps");
        trial.paints("Walls", &ENDS_OF_THE_WALL).says("no way");
    }

    #[test]
    fn the_flood_wanders_unless_the_goal_is_on_a_diagonal() {
        let mut trial = Trial::of(fewest_steps);
        trial.says("Both take 8 steps").says("the best is 8.0");
        trial.drags("The goal", LARGE.center(ivec2(4, 0))).says("as short");
    }

    #[test]
    fn the_price_is_the_sum_of_the_steps() {
        Trial::of(price).says("2 × 14 diagonally and 4 × 10 straight make 68");
    }

    #[test]
    fn the_guess_finds_as_cheap_a_way_with_less_work() {
        let board = Board::new(LARGE, &WALL, START, GOAL);
        let [blind, guided] = [0, 100].map(|it| board.search(it, END).1.len());
        assert!(2 * guided < blind, "{guided} against {blind}");
        for figure in [cheapest_first, a_star] {
            let mut trial = Trial::of(figure);
            trial.sets("Explored", LAST).says("costs 76");
            trial.paints("Walls", &ENDS_OF_THE_WALL).says("explored: 30");
        }
    }

    #[test]
    fn the_first_cell_has_a_way_for_every_neighbour() {
        Trial::of(cheapest_first)
            .sets("Explored", 0.0)
            .says("8 neighbours gain");
    }

    #[test]
    fn a_cup_round_the_goal_takes_away_most_of_the_lead() {
        let share = |trial: &Trial| -> u32 {
            let sentence = trial.sentence();
            let word = sentence.split(' ').find_map(|it| it.strip_suffix('%'));
            word.unwrap().parse().unwrap()
        };
        let mut trial = Trial::of(race);
        let open = share(&trial);
        assert_eq!(open, 17, "16 cells of 95");
        let arms = (8..11).flat_map(|x| [ivec2(x, 2), ivec2(x, 6)]);
        let mut cup: Vec<_> = arms.collect();
        cup.extend([ivec2(7, 2), ivec2(7, 6)]);
        let trapped = share(trial.paints("Walls", &cup));
        assert!(trapped > 2 * open, "{trapped} against {open}");
        let lid = [2, 3, 4, 5, 6].map(|y| ivec2(11, y) + ACROSS);
        trial.paints("Walls", &lid).says("no way");
    }

    #[test]
    fn the_arrows_lead_home() {
        Trial::of(way_back).lights("cell = way.from");
        let board = Board::new(LARGE, &WALL, START, GOAL);
        let way = board.search(0, END).0.cells(&board.grid).unwrap();
        assert_eq!([way[0], way[way.len() - 1]], [START, GOAL]);
    }

    #[test]
    fn a_handle_steps_off_the_wall_and_leaves_it_standing() {
        let in_the_wall = LARGE.center(WALL[1]) - 1.0;
        Trial::of(guess).drags("A cell", in_the_wall).says("20 so far");
        Trial::of(way_back).drags("The goal", in_the_wall).says("cost of 20");
    }

    #[test]
    fn the_guess_is_never_too_high() {
        let board = Board::new(LARGE, &WALL, START, GOAL);
        for cell in LARGE.all().filter(|it| !WALL.contains(it)) {
            assert!(
                Grid::cost(cell, GOAL) <= board.best(cell, GOAL).unwrap().1
            );
        }
        let mut trial = Trial::of(guess);
        trial.says("too low").drags("A cell", vec2(300.0, 20.0)).says("exact");
    }

    #[test]
    fn only_trust_above_a_hundred_lengthens_the_way() {
        let mut trial = Trial::of(trust);
        trial.says("though the best");
        for percent in [0.0, 50.0, 100.0] {
            trial.sets("Trust (%)", percent).says("none is cheaper");
        }
    }

    #[test]
    fn the_string_catches_on_the_walls() {
        let mut trial = Trial::of(string);
        trial.says("would hit the wall").sets("Looking at point", 3.0);
        trial
            .says("can go straight")
            .sets("Looking at point", LAST)
            .says("legs");
    }

    #[test]
    fn there_is_a_line_that_he_sees_along_and_cannot_walk() {
        let mut trial = Trial::of(shoulders);
        trial.says("his shoulder").drags("The goal", vec2(200.0, 6.0));
        trial
            .says("he fits")
            .drags("The goal", vec2(250.0, 60.0))
            .says("line itself");
    }

    #[test]
    fn the_cheapest_cell_is_not_the_next() {
        let mut trial = Trial::of(next_cell);
        let mut is_right =
            |cell| trial.drags("Your answer", LARGE.center(cell)).is_right();
        assert!(is_right(ivec2(4, 1)));
        assert!(
            !is_right(ivec2(2, 2)) && !is_right(ivec2(5, 0)) && !is_right(GOAL)
        );
    }
}
