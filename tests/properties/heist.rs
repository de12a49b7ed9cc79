//! The heist with every feature on, in the shipped buildings and in rubble.
//! The player cannot be caught, so that the mischief goes on.

use crate::paths::{open_cells, rubble};
use games_inside_out::shell::{Button, Checked, Dice, Input, TICKS_PER_SECOND};
use games_inside_out::stealth::heist::{Grid, Heist, Job, Jobs, Lamp, Plan};
use games_inside_out::stealth::{Level, State, area};
use macroquad::math::{Vec2, vec2};
use proptest::prelude::*;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

fn pick<T: Copy>(dice: &mut Dice, from: &[T]) -> T {
    from[dice.roll(0..=from.len() as u32 - 1) as usize]
}

fn places(level: &Level) -> Vec<Vec2> {
    let corner = level.walls.iter().fold(Vec2::ZERO, |far, it| far.max(it.max));
    let grid = Grid::up_to(corner, level, Grid::SIDE, 10.0);
    open_cells(&grid).into_iter().map(|cell| grid.center(cell)).collect()
}

/// Guards and lamps anywhere that a level file would be allowed to put them.
fn furnish(level: Level, dice: &mut Dice) -> Job {
    let places = places(&level);
    let mut plan = Plan::classic();
    (plan.level, plan.looks) = (level, Vec::new());
    (plan.level.start, plan.level.gem) =
        (pick(dice, &places), pick(dice, &places));
    plan.lighting.lamps = (0..4)
        .map(|_| Lamp { at: pick(dice, &places), reach: 160.0, lit: true })
        .collect();
    for _ in 0..6 {
        let mut more = plan.clone();
        let route: Vec<_> =
            (0..dice.roll(1..=3)).map(|_| pick(dice, &places)).collect();
        more.looks.push(if route.len() == 1 {
            vec![0.0, 2.0]
        } else {
            Vec::new()
        });
        more.level.routes.push(route);
        if Job::from(more.clone()).check().is_ok() {
            plan = more;
        }
    }
    plan.into()
}

fn tick(heist: &mut Heist, input: &Input) {
    heist.tick(input);
    heist.outcome = None;
    let Job { plan, tuning, .. } = &*heist.job;
    let guards = heist
        .sentries
        .iter()
        .chain(&heist.fallen.0)
        .map(|s| (s.pos(), tuning.guard_radius));
    for (at, radius) in guards.chain([(heist.player, tuning.player_radius)]) {
        let gap = plan
            .level
            .solids()
            .map(|s| s.nearest(at).distance(at))
            .fold(f32::MAX, f32::min);
        assert!(gap > radius - 0.51, "a body at {at} is {gap} from a wall");
    }
    let Heist { pebbles, sentries, fallen, .. } = &*heist;
    let count = pebbles.pocket as usize
        + pebbles.lying.len()
        + usize::from(pebbles.flying.is_some());
    assert_eq!(count, plan.pebbles as usize);
    assert_eq!(sentries.len() + fallen.0.len(), plan.level.routes.len());
    assert!(pebbles.lying.iter().all(|&at| !plan.level.is_solid(at)));
}

/// Runs about, throws, uses whatever is near, and turns up behind guards.
fn make_mischief(heist: &mut Heist, dice: &mut Dice) {
    use Button::{Down, Left, Right, Run, Throw, Up, Use};
    let places = places(&heist.job.plan.level);
    for _ in 0..dice.roll(10..=80) {
        if dice.roll(0..=2) == 0 {
            let guards = heist.sentries.iter().map(|sentry| sentry.pos());
            let things: Vec<_> = guards
                .chain(heist.lighting.lamps.iter().map(|l| l.at))
                .chain([heist.job.plan.level.gem])
                .collect();
            let thing = pick(dice, &things);
            let near: Vec<_> = places
                .iter()
                .copied()
                .filter(|at| at.distance(thing) < 60.0)
                .collect();
            heist.player = pick(dice, &near);
        }
        let held = [
            pick(dice, &[Up, Down, Run]),
            pick(dice, &[Left, Right, Run]),
            pick(dice, &[Run, Use]),
        ];
        let first = match dice.roll(0..=3) {
            0 => Input::pressing(Throw),
            1 => Input::clicking(pick(dice, &places)),
            _ => Input::pressing(Use),
        };
        tick(heist, &first);
        (0..dice.roll(1..=60))
            .for_each(|_| tick(heist, &Input::holding(&held)));
    }
}

/// After the player has gone, every guard calms down and gets on with its round.
fn settles(mut job: Job, dice: &mut Dice) {
    (job.plan.pebbles, job.plan.knockouts) = (9, 9);
    job.plan.level.exit = area(0, 0, 1, 1);
    let mut heist = Heist::new(job);
    make_mischief(&mut heist, dice);
    heist.player = vec2(-999.0, -999.0);
    // A body may be found at any time, which starts a fuss that is no fault.
    (0..MINUTE).for_each(|_| tick(&mut heist, &Input::default()));
    let lying = std::mem::take(&mut heist.fallen.0).len();
    let mut visits = vec![0; heist.sentries.len()];
    for _ in 0..2 * MINUTE {
        heist.tick(&Input::default());
        for (sentry, visits) in heist.sentries.iter().zip(&mut visits) {
            let (pose, patrol) = (sentry.guard.pose, &sentry.guard.patrol);
            let last = patrol.route
                [(patrol.next + patrol.route.len() - 1) % patrol.route.len()];
            let arrives = patrol.pause == heist.job.tuning.pause_ticks;
            *visits +=
                u32::from(arrives && pose.is_at(last, &heist.job.tuning));
        }
    }
    for (sentry, visits) in heist.sentries.iter().zip(visits) {
        assert_eq!(sentry.guard.mind.state, State::Patrol, "{sentry:?}");
        assert!(visits >= 2, "stuck, with {lying} lying: {sentry:?}");
    }
}

proptest! {
    #![proptest_config(tests::seeded(120))]

    #[test]
    fn a_shipped_level_survives_any_mischief(seed in any::<u64>().no_shrink()) {
        let (jobs, mut dice) = (Jobs::default(), Dice::new(seed));
        let index = dice.roll(0..=jobs.plans.len() as u32 - 1);
        settles(jobs.job(index as usize), &mut dice);
    }

    #[test]
    fn so_does_any_level_that_a_file_may_hold(level in rubble(), seed in any::<u64>().no_shrink()) {
        let mut dice = Dice::new(seed);
        settles(furnish(level, &mut dice), &mut dice);
    }
}
