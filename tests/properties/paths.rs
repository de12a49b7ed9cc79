//! A* against petgraph's Dijkstra, on a graph that is built without the grid's
//! own neighbours or costs.

use games_inside_out::stealth::body::push_out;
use games_inside_out::stealth::heist::{Cell, Grid, OUTER_WALLS, Search, path};
use games_inside_out::stealth::{Level, area};
use macroquad::math::{Vec2, ivec2};
use petgraph::graph::UnGraph;
use proptest::prelude::*;
use std::collections::HashMap;

/// Walls thrown in anyhow: they cross, seal rooms and leave gaps of any width.
pub fn rubble() -> impl Strategy<Value = Level> {
    let wall = (0_i16..620, 0_i16..320, 2_i16..30, 2_i16..200, any::<bool>());
    prop::collection::vec(wall, 0..16).no_shrink().prop_map(|walls| {
        let walls =
            walls.into_iter().map(
                |(x, y, thick, long, upright)| match upright {
                    true => area(x, y, thick, long),
                    false => area(x, y, long, thick),
                },
            );
        let (crates, routes) = (Vec::new(), Vec::new());
        Level {
            walls: OUTER_WALLS.into_iter().chain(walls).collect(),
            crates,
            routes,
            ..Level::classic()
        }
    })
}

pub fn open_cells(grid: &Grid) -> Vec<Cell> {
    grid.cells().filter(|&cell| grid.is_open(cell)).collect()
}

fn dijkstra(open: &[Cell], start: Cell, goal: Cell) -> Option<u32> {
    let mut graph = UnGraph::<(), u32>::new_undirected();
    let nodes: HashMap<_, _> =
        open.iter().map(|&cell| (cell, graph.add_node(()))).collect();
    for (cell, &node) in &nodes {
        for (x, y, cost) in [(1, 0, 10), (0, 1, 10), (1, 1, 14), (-1, 1, 14)] {
            if let Some(&next) = nodes.get(&(*cell + ivec2(x, y))) {
                graph.add_edge(node, next, cost);
            }
        }
    }
    let costs = petgraph::algo::dijkstra(&graph, nodes[&start], None, |edge| {
        *edge.weight()
    });
    costs.get(&nodes[&goal]).copied()
}

proptest! {
    #![proptest_config(tests::seeded(150))]

    #[test]
    fn a_star_costs_what_dijkstra_costs(
        level in rubble(),
        radius in 3.0_f32..20.0,
        ends: [prop::sample::Index; 2],
    ) {
        let grid = Grid::new(&level, 10.0, radius);
        let open = open_cells(&grid);
        let [start, goal] = ends.map(|end| *end.get(&open));
        let mut search = Search::new(&grid, start, goal);
        while search.step(&grid).is_some() {}
        let cost = search.cells(&grid).map(|cells| {
            assert_eq!((cells[0], cells[cells.len() - 1]), (start, goal));
            let step = |pair: &[Cell]| match (pair[1] - pair[0]).length_squared() {
                1 => 10,
                2 => 14,
                _ => panic!("{pair:?} are no neighbours"),
            };
            cells.windows(2).map(step).sum::<u32>()
        });
        prop_assert_eq!(cost, dijkstra(&open, start, goal));
    }

    #[test]
    fn a_body_walks_a_smooth_path_without_being_pushed(
        level in rubble(),
        ends: [prop::sample::Index; 2],
    ) {
        let grid = Grid::new(&level, Grid::SIDE, 10.0);
        let open = open_cells(&grid);
        let [from, to] = ends.map(|end| grid.center(*end.get(&open)));
        let way = path::find(from, to, &grid, &level);
        prop_assume!(way.is_some());
        let way = way.unwrap();
        prop_assert_eq!((way[0], way[way.len() - 1]), (from, to));
        for leg in way.windows(2) {
            for step in 0..=200_u8 {
                let at: Vec2 = leg[0].lerp(leg[1], f32::from(step) / 200.0);
                prop_assert!(!level.is_solid(at) && push_out(at, 10.0, &level).distance(at) < 0.6);
            }
        }
    }
}
