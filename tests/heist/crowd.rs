//! Guards who are all sent to one place.

use games_inside_out::shell::{Edition, Input, Program};
use games_inside_out::stealth::heist::{Campaign, Heist, Jobs, Sentry};
use macroquad::math::vec2;

/// An attempt at a job, with the player out of everyone's way.
fn unattended(job: usize, edition: Edition) -> Heist {
    let mut jobs = Jobs::default();
    jobs.edition = edition;
    let mut campaign = Campaign::start(jobs, 0);
    campaign.open(job);
    let mut heist = campaign.heist;
    heist.player = vec2(-999.0, -999.0);
    heist
}

/// How near two guards come, while either is off his round, after all have been
/// sent to the gem.
fn closest(mut heist: Heist) -> f32 {
    for sentry in &mut heist.sentries {
        sentry.send_to(heist.job.plan.level.gem, &heist.job.extras);
    }
    let mut closest = f32::MAX;
    for _ in 0..1200 {
        heist.tick(&Input::default());
        for (index, one) in heist.sentries.iter().enumerate() {
            for other in &heist.sentries[..index] {
                if !one.is_calm() || !other.is_calm() {
                    closest = closest.min(one.pos().distance(other.pos()));
                }
            }
        }
    }
    closest
}

#[test]
fn guards_who_gather_stay_a_body_apart_but_not_in_the_first_edition() {
    let jobs = Jobs::default();
    let width = 2.0 * jobs.tuning.guard_radius;
    let mut closest_before = f32::MAX;
    for job in 0..jobs.plans.len() {
        let apart = closest(unattended(job, Edition::Second));
        let before = closest(unattended(job, Edition::First));
        // Shoulders may brush, where there is no room to give.
        assert!(apart > 0.8 * width, "{apart} apart in job {job}");
        closest_before = closest_before.min(before);
    }
    assert!(closest_before < 2.0, "{closest_before} apart");
}

#[test]
fn a_calm_guard_keeps_to_his_timetable_whoever_is_in_his_way() {
    let last = Jobs::default().plans.len() - 1;
    let mut quiet = unattended(last, Edition::Second);
    let mut crowded = quiet.clone();
    let place = |heist: &Heist| Sentry::pos(&heist.sentries[1]);
    for _ in 0..120 {
        let in_his_way = place(&crowded) + vec2(3.0, 0.0);
        let other = &mut crowded.sentries[0];
        other.guard.pose.pos = in_his_way;
        other.send_to(crowded.job.plan.level.start, &crowded.job.extras);
        quiet.tick(&Input::default());
        crowded.tick(&Input::default());
        assert_eq!(place(&crowded), place(&quiet));
        assert!(crowded.sentries[0].pos().distance(in_his_way) > 10.0);
    }
}
