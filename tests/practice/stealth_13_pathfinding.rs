use crate::demand;
use crate::stage::floor;
use games_inside_out::stealth::heist::path::{fits, smooth};
use games_inside_out::stealth::heist::{Cell, Grid, Search};
use games_inside_out::stealth::{Area, area};
use macroquad::math::{Vec2, ivec2, vec2};

const GOAL: Cell = ivec2(8, 1);

/// The cost of the way found from the cell 1, 1, and the cells explored.
fn search(walls: &[Area]) -> (Option<u32>, Vec<Cell>) {
    let grid = Grid::new(&floor(walls), 20.0, 5.0);
    let mut search = Search::new(&grid, ivec2(1, 1), GOAL);
    let explored = (0..2000).map_while(|_| search.step(&grid)).collect();
    (search.cells(&grid).and(search.cost_to(&grid, GOAL)), explored)
}

#[test]
fn a_guess_is_the_way_across_an_empty_floor() {
    for (to, due) in [((3, 0), 30), ((-2, -2), 28), ((2, -5), 58), ((0, 0), 0)]
    {
        let cost = Grid::cost(ivec2(4, 9), ivec2(4, 9) + Cell::from(to));
        demand!(
            cost == due,
            "Going {to:?} cells across an empty floor should cost {due}, \
             not {cost}. With a guess that is too high, guards take \
             detours.",
            "Avanzar {to:?} celdas por un suelo vacío debería costar {due}, \
             no {cost}. Con una estimación demasiado alta, los guardias dan \
             rodeos.",
        );
    }
}

#[test]
fn a_guard_finds_the_shortest_way_round() {
    let (cost, _) = search(&[area(80, 0, 20, 100)]);
    demand!(
        cost == Some(108),
        "The shortest way round a wall costs 108, and the guard found \
         {cost:?}.",
        "El camino más corto para rodear una pared cuesta 108, y el guardia \
         encontró {cost:?}.",
    );
}

#[test]
fn the_way_leads_back_to_the_start() {
    let grid = Grid::new(&floor(&[]), 20.0, 5.0);
    let mut search = Search::new(&grid, ivec2(1, 1), GOAL);
    (0..2000).map_while(|_| search.step(&grid)).for_each(drop);
    let cells = search.cells(&grid).unwrap_or_default();
    let count = cells.len();
    demand!(
        cells.into_iter().eq((1..=8).map(|x| ivec2(x, 1))),
        "The way back from the goal should be a line of 8 cells, and the \
         guard has {count}. Is the goal marked as explored, and does each \
         `Way` come `from` the cell that offered it?",
        "El camino de vuelta desde el destino debería ser una línea de 8 \
         celdas, y el guardia tiene {count}. ¿Queda el destino marcado como \
         explorado, y es el `from` de cada `Way` la celda que lo ofreció?",
    );
}

#[test]
fn the_search_stops_at_the_goal() {
    let (_, explored) = search(&[]);
    let count = explored.len();
    demand!(
        count == 8 && explored.last() == Some(&GOAL),
        "On an empty floor, A* explores just the 8 cells of the straight \
         line, and stops. Yours explored {count}.",
        "En un suelo vacío, A* explora solo las 8 celdas de la línea recta \
         y se detiene. El tuyo exploró {count}.",
    );
}

#[test]
fn a_locked_room_is_searched_once() {
    let (cost, explored) = search(&[area(120, 0, 20, 360)]);
    let count = explored.len();
    demand!(
        cost.is_none() && count == 108,
        "A guard is walled into a room of 108 cells. It should try each \
         once and give up, and it tried {count}.",
        "Un guardia está encerrado en una sala de 108 celdas. Debería \
         probar cada una una vez y rendirse, y probó {count}.",
    );
}

#[test]
fn a_staircase_becomes_a_line() {
    let stairs = [(0., 0.), (20., 0.), (20., 20.), (40., 20.)].map(Vec2::from);
    let kept = smooth(&stairs, 5.0, &floor(&[]));
    demand!(
        kept == [stairs[0], stairs[3]],
        "On an empty floor a guard needs only the two ends of its path. It \
         will zigzag through {kept:?}.",
        "En un suelo vacío, un guardia solo necesita los dos extremos de su \
         camino. Irá en zigzag por {kept:?}.",
    );
}

#[test]
fn a_short_cut_leaves_room_for_the_body() {
    let level = floor(&[area(0, 20, 80, 80)]);
    let along = (0..5_u8).map(|step| vec2(f32::from(step) * 25.0, 0.0));
    let down = (0..5_u8).map(|step| vec2(110.0, f32::from(step) * 25.0));
    let points: Vec<_> = along.chain(down).collect();
    let kept = smooth(&points, 15.0, &level);
    demand!(
        kept.windows(2).all(|leg| fits(leg[0], leg[1], 15.0, &level)),
        "A guard cut a corner so close that its shoulder hit the crate.",
        "Un guardia recortó tanto una esquina que dio con el hombro en la \
         caja.",
    );
    demand!(
        kept.len() == 3 && [kept[0], kept[2]] == [points[0], points[9]],
        "The way round one corner needs a start, one turn and an end. The \
         guard has {kept:?}.",
        "Para doblar una esquina hacen falta un inicio, un giro y un final. \
         El guardia tiene {kept:?}.",
    );
}
