use crate::open_point;
use games_inside_out::stealth::{Game, Setup};
use macroquad::math::vec2;
use proptest::prelude::*;

proptest! {
    #![proptest_config(tests::seeded(200))]

    #[test]
    fn no_body_enters_a_wall(
        start in open_point(),
        keys in prop::collection::vec((-1..=1_i8, -1..=1_i8, 1..90_u32), 40),
    ) {
        let setup = Setup::default();
        let Setup { level, tuning } = &setup;
        let mut game = Game { player: start, ..Game::new(setup.clone()) };
        for (x, y, ticks) in keys {
            for _ in 0..ticks {
                // Playing on after capture keeps guards chasing along walls.
                game.outcome = None;
                game.tick(vec2(x.into(), y.into()));
                let guards = game.guards.iter();
                let bodies = guards
                    .map(|guard| (guard.pose.pos, tuning.guard_radius))
                    .chain([(game.player, tuning.player_radius)]);
                for (center, radius) in bodies {
                    for solid in level.solids() {
                        let gap = (solid.min - center).max(center - solid.max);
                        let gap = gap.max(vec2(0.0, 0.0)).length();
                        prop_assert!(gap > radius - 1e-3, "{center} {solid:?}");
                    }
                }
            }
        }
    }
}
