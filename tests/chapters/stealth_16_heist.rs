include!("../../chapters/stealth_16_heist.rs");

use games_inside_out::stealth::Outcome;
use games_inside_out::stealth::heist::solver::{Goal, Grain, Stakeout, solve};
use games_inside_out::stealth::heist::{Job, Plan, Rating};
use std::fs;
use tests::{Facts, Reader, yard};

/// The ticks of the best run, once the real heist has agreed with it.
fn best(job: &Job, goal: Goal) -> Option<usize> {
    let grain = Grain::default();
    let run =
        solve(&Stakeout::heist(job.clone(), grain.most_ticks), goal, grain)?;
    let mut heist = Heist::new(job.clone());
    for input in &run.0 {
        heist.tick(input);
        assert!(heist.sentries.iter().all(|s| s.guard.mind.meter == 0.0));
    }
    assert_eq!(heist.outcome, Some(Outcome::Escaped));
    Some(run.0.len())
}

/// The first level, with one of the chapter's own additions to it.
fn lesson(addition: Option<usize>) -> Job {
    let read = |path| fs::read_to_string(tests::repository(path)).unwrap();
    let page = read("book/en/stealth_16_heist.md");
    let mut blocks = page
        .split("```toml\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let added = addition.map_or("", |index| blocks.nth(index).unwrap());
    Plan::from_toml(&(read("src/assets/first-level.toml") + added))
        .unwrap()
        .into()
}

#[test]
fn the_doorkeeper_who_never_looks_away_leaves_none_found() {
    assert_eq!(best(&lesson(Some(0)), Goal::Exit), None);
}

#[test]
fn the_keeper_who_looks_away_makes_the_gem_free() {
    let job = lesson(Some(1));
    assert_eq!(best(&job, Goal::Exit), best(&job, Goal::Gem));
}

#[test]
fn from_the_third_job_on_no_way_to_the_gem_is_found_by_walking() {
    let jobs = Jobs::default();
    for index in 2..jobs.plans.len() {
        assert_eq!(best(&jobs.job(index), Goal::Gem), None, "job {index}");
    }
}

#[test]
fn the_board_keeps_every_mark_and_leads_on_after_an_escape() {
    let plan = yard::with("").plan;
    let mut reader = Reader::<Workbench>::opens_with(Jobs::of(vec![plan; 2]));
    let escape = [(vec![Button::Up], 72), (vec![Button::Right], 300)];
    let fetch = [
        (vec![Button::Down], 72),
        (vec![Button::Right], 274),
        (vec![Button::Up], 200),
    ];
    reader.presses(Button::Confirm).presses(Button::Confirm).plays(&fetch);
    let all = Rating { escaped: true, unseen: true, gem: true };
    assert_eq!(reader.campaign.ratings, [all, Rating::default()]);
    reader.presses(Button::Again).plays(&escape);
    assert_eq!(
        Rating::of(&reader.campaign.heist),
        Rating { gem: false, ..all }
    );
    assert_eq!(reader.campaign.ratings[0], all);
    let Campaign { chosen, screen, .. } =
        reader.presses(Button::Confirm).campaign;
    assert_eq!((chosen, screen), (1, Screen::Briefing));
    assert_eq!(reader.presses(Button::Undo).campaign.screen, Screen::Board);
}

#[test]
fn an_alert_costs_a_mark_and_a_capture_costs_all() {
    let mut heist = Heist::new(yard::with(
        "[[guards]]\nroute = [[160, 170]]\nlooks = [180]",
    ));
    heist.has_gem = true;
    (0..200).for_each(|_| drop(heist.tick(&Input::default())));
    assert_eq!(
        (heist.outcome, Rating::of(&heist)),
        (Some(Outcome::Caught), Rating::default())
    );
    heist.outcome = Some(Outcome::Escaped);
    assert_eq!(
        Rating::of(&heist),
        Rating { escaped: true, unseen: false, gem: true }
    );
}

#[test]
fn set_up_the_gallery_is_one_press_away() {
    let mut reader = Reader::<Workbench>::opens();
    reader.presses(Button::Right).presses(Button::Right);
    reader.presses(Button::Confirm).waits(1).sets_up("gallery");
    let campaign = &reader.presses(Button::Confirm).campaign;
    assert_eq!(campaign.screen, Screen::Playing);
    assert_eq!(
        campaign.heist.job.plan.name.text(shell::Lang::En),
        "The gallery"
    );
}

#[test]
fn facts() {
    let with_gem = Rating { escaped: true, unseen: false, gem: true };
    let unseen = Rating { escaped: true, unseen: true, gem: false };
    let jobs = Jobs::default();
    let seconds =
        |job: &Job, goal| best(job, goal).unwrap() as f32 * shell::TICK;
    let mut facts = Facts::default()
        .count("marks-together", with_gem.together_with(unseen).marks())
        .put("lesson-exit", seconds(&lesson(None), Goal::Exit), 1)
        .put("lesson-gem", seconds(&lesson(None), Goal::Gem), 1)
        .put("lesson-keeper-exit", seconds(&lesson(Some(1)), Goal::Exit), 1)
        .put("job-1-gem", seconds(&jobs.job(0), Goal::Gem), 1)
        .put("job-2-gem", seconds(&jobs.job(1), Goal::Gem), 1);
    for index in 0..jobs.plans.len() {
        let name = format!("job-{}-exit", index + 1);
        facts = facts.put(&name, seconds(&jobs.job(index), Goal::Exit), 1);
    }
    facts.settle("stealth_16_heist");
}
