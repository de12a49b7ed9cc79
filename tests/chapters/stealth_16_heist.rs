include!("../../chapters/stealth_16_heist.rs");

use games_inside_out::stealth::Outcome;
use games_inside_out::stealth::heist::editor::{Edit, Editor, Part, Tool};
use games_inside_out::stealth::heist::solver::{Goal, Grain, Stakeout, solve};
use games_inside_out::stealth::heist::{Job, Link, Plan, Rating};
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

fn page(lang: &str) -> String {
    let path = tests::repository(&format!("book/{lang}/stealth_16_heist.md"));
    fs::read_to_string(path).unwrap()
}

const FIRST: &str = include_str!("../../src/assets/first-level.toml");

fn lesson() -> Job {
    Plan::from_toml(FIRST).unwrap().into()
}

/// The same, with the chapter's own addition to its file.
fn lesson_with_keeper() -> Job {
    let page = page("en");
    let (_, rest) = page.split_once("```toml\n").unwrap();
    let (keeper, _) = rest.split_once("```").unwrap();
    Plan::from_toml(&format!("{FIRST}{keeper}")).unwrap().into()
}

#[test]
fn the_link_opens_the_level_that_the_file_shows() {
    for lang in ["en", "es"] {
        let linked = Link::read(&page(lang)).unwrap().plan;
        assert_eq!(linked.level, lesson().plan.level);
    }
}

#[test]
fn a_guard_by_the_door_leaves_none_found_until_he_looks_away() {
    let mut editor = Editor::new(lesson().plan.into());
    editor.choose(Tool::Guard);
    let drag = |editor: &mut Editor, from, to| {
        editor.press(from, 14.0);
        editor.drag_to(to, true);
        editor.release();
    };
    let exit = |it: &Editor| best(&Plan::clone(it.plan()).into(), Goal::Exit);
    drag(&mut editor, vec2(470.0, 168.0), vec2(470.0, 168.0));
    assert_eq!(exit(&editor), None);
    editor.make(&Edit::AddLook(1));
    editor.make(&Edit::AddLook(1));
    for (look, to) in [(1, vec2(410.0, 170.0)), (2, vec2(478.0, 120.0))] {
        let arrow = Part::Look(1, look).place(editor.plan());
        drag(&mut editor, arrow, to);
    }
    assert_eq!(editor.plan().looks, lesson_with_keeper().plan.looks);
    assert!(exit(&editor) > best(&lesson(), Goal::Exit));
}

#[test]
fn the_keeper_who_looks_away_makes_the_gem_free() {
    let job = lesson_with_keeper();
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
        .put("lesson-exit", seconds(&lesson(), Goal::Exit), 1)
        .put("lesson-gem", seconds(&lesson(), Goal::Gem), 1)
        .put(
            "lesson-keeper-exit",
            seconds(&lesson_with_keeper(), Goal::Exit),
            1,
        )
        .put("job-1-gem", seconds(&jobs.job(0), Goal::Gem), 1)
        .put("job-2-gem", seconds(&jobs.job(1), Goal::Gem), 1);
    for index in 0..jobs.plans.len() {
        let name = format!("job-{}-exit", index + 1);
        facts = facts.put(&name, seconds(&jobs.job(index), Goal::Exit), 1);
    }
    facts.settle("stealth_16_heist");
}
