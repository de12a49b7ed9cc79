use crate::open_point;
use games_inside_out::stealth::angle::heading;
use games_inside_out::stealth::cone::fan;
use games_inside_out::stealth::sight::{Verdict, look, range_to};
use games_inside_out::stealth::{Pose, Setup};
use macroquad::math::Vec2;
use proptest::prelude::*;

fn is_in_fan(point: Vec2, eye: Vec2, ends: &[Vec2]) -> bool {
    ends.windows(2).any(|pair| {
        [(eye, pair[0]), (pair[0], pair[1]), (pair[1], eye)]
            .iter()
            .all(|&(a, b)| (b - a).perp_dot(point - a) >= 0.0)
    })
}

proptest! {
    #![proptest_config(tests::seeded(20_000))]

    /// Where picture and sight differ, sight itself changes its mind within
    /// the same slice, or within its pixel of slack along the ray.
    #[test]
    fn the_drawn_cone_agrees_with_sight_to_within_a_slice(
        pos in open_point(),
        facing in -7.0_f32..7.0,
        across in -0.6_f32..0.6,
        out in 0.02_f32..1.1,
    ) {
        let Setup { level, tuning } = Setup::default();
        let (eye, width) = (Pose { pos, facing }, tuning.field_of_view);
        let far = out * tuning.view_range;
        let at = |across: f32, far| pos + heading(facing + across * width) * far;
        let point = at(across, far);

        // The picture shows the short fan on a shadow, the long one elsewhere.
        let range = range_to(point, &level, &tuning);
        let lit = is_in_fan(point, pos, &fan(eye, range, &level, &tuning));
        let seen = |point| look(eye, point, range, width, &level) == Verdict::Seen;

        let slices = tuning.cone_slices as f32;
        let ray = ((across + 0.5) * slices).floor();
        let sides = [ray + 1e-3, ray + 0.999].map(|ray| ray / slices - 0.5);
        let agrees_nearby = sides.into_iter().chain([across]).any(|across| {
            [-1.1, 0.0, 1.1].iter().any(|slack| seen(at(across, far + slack)) == lit)
        });
        prop_assert!(agrees_nearby, "{point} is lit: {lit}");
    }
}
