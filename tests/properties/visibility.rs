use crate::paths::{open_cells, rubble};
use games_inside_out::stealth::Pose;
use games_inside_out::stealth::angle::heading;
use games_inside_out::stealth::heist::Grid;
use games_inside_out::stealth::heist::visibility::{NUDGE, outline};
use games_inside_out::stealth::ray::Ray;
use proptest::prelude::*;
use std::f32::consts::TAU;

proptest! {
    #![proptest_config(tests::seeded(300))]

    /// Between any two of its rays, a third ray ends on the outline.
    #[test]
    fn the_outline_is_where_any_ray_would_end(
        level in rubble(),
        place: prop::sample::Index,
        facing in -TAU..TAU,
        width in prop_oneof![0.2..TAU, Just(TAU)],
        range in 30.0_f32..300.0,
    ) {
        let grid = Grid::new(&level, 7.0, 3.0);
        let pos = grid.center(*place.get(&open_cells(&grid)));
        let ends = outline(Pose { pos, facing }, range, width, &level);
        let edge = heading(facing + width / 2.0);
        prop_assert!((ends[ends.len() - 1] - pos).normalize().distance(edge) < 1e-3);
        for pair in ends.windows(2) {
            let [a, b] = [pair[0], pair[1]].map(|end| (end - pos).normalize());
            if a.distance(b) < 3.0 * NUDGE {
                continue;
            }
            for share in [0.1, 0.5, 0.9] {
                let drawn = pair[0].lerp(pair[1], share) - pos;
                let real = Ray { origin: pos, direction: drawn.normalize() }.cast(&level, range);
                // The round rim is drawn as straight pieces.
                let error = (real - drawn.length()).abs();
                prop_assert!(error < 0.1 + range * 0.0025, "{error} between {pair:?}");
            }
        }
    }
}
