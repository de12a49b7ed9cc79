//! The editor in careless hands, from an empty room or from any job.

use games_inside_out::shell::{Button, Checked, Input, Lang};
use games_inside_out::stealth::Outcome;
use games_inside_out::stealth::heist::editor::{
    Block, Critic, Edit, Editor, Finding, Part, Text, Tool,
};
use games_inside_out::stealth::heist::solver::{Goal, Grain, Stakeout, solve};
use games_inside_out::stealth::heist::{
    Attempt, Heist, Job, Jobs, Link, Place, Plan,
};
use macroquad::math::{Vec2, vec2};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::fs;

const TOOLS: [Tool; 6] = [
    Tool::Move,
    Tool::Block(Block::Wall),
    Tool::Block(Block::Crate),
    Tool::Block(Block::Rug),
    Tool::Guard,
    Tool::Lamp,
];

#[derive(Clone, Debug)]
enum Gesture {
    Take(Tool),
    /// From, by how much, and whether it snaps.
    Drag(Vec2, Vec2, bool),
    /// The same, from a part or from its corner.
    Pull(Index, bool, Vec2, bool),
    Delete(Index),
    Look(Index),
    Make(Edit),
    Undo,
    Redo,
}

fn gestures() -> impl Strategy<Value = Vec<Gesture>> {
    let place = (-20.0_f32..700.0, -20.0_f32..400.0).prop_map(Vec2::from);
    let step = || {
        let far = (-200.0_f32..200.0, -200.0_f32..200.0).prop_map(Vec2::from);
        prop_oneof![1 => Just(Vec2::ZERO), 3 => far]
    };
    let text = select(&[Text::Name, Text::Hint, Text::Ending][..]);
    let lang = select(&[None, Some(Lang::En), Some(Lang::Es)][..]);
    let words = "[a-cñ\"'\\\\#=\\[\\]{} \t\n\0\u{7f}\u{a0}\u{feff}<&🙂]{0,70}";
    let edit = prop_oneof![
        (text, lang, words).prop_map(|(a, b, c)| Edit::Words(a, b, c)),
        (0.0_f32..1.2).prop_map(Edit::Light),
        (0..120_u32).prop_map(Edit::Pebbles),
        (0..120_u32).prop_map(Edit::Knockouts),
        (15..34, 8..20)
            .prop_map(|(x, y)| Edit::Size(vec2(x as f32, y as f32) * 40.0)),
        select(&[Place::Warehouse, Place::Bank][..]).prop_map(Edit::Place),
    ];
    let gesture = prop_oneof![
        4 => select(&TOOLS[..]).prop_map(Gesture::Take),
        8 => (place, step(), any::<bool>()).prop_map(|(a, b, c)| Gesture::Drag(a, b, c)),
        6 => (any::<Index>(), any::<bool>(), step(), any::<bool>()).prop_map(|(a, b, c, d)| Gesture::Pull(a, b, c, d)),
        2 => any::<Index>().prop_map(Gesture::Delete),
        1 => any::<Index>().prop_map(Gesture::Look),
        3 => edit.prop_map(Gesture::Make),
        1 => Just(Gesture::Undo),
        1 => Just(Gesture::Redo),
    ];
    prop::collection::vec(gesture, 1..30)
}

fn drag(editor: &mut Editor, from: Vec2, by: Vec2, snaps: bool) {
    editor.press(from, 14.0);
    editor.drag_to(from + by / 2.0, snaps);
    editor.drag_to(from + by, snaps);
    editor.release();
}

fn edited(first: &Plan, gestures: &[Gesture]) -> Editor {
    let mut editor = Editor::new(first.clone().into());
    for gesture in gestures {
        let plan = editor.plan().clone();
        let parts = Part::all(&plan);
        match *gesture {
            Gesture::Take(tool) => editor.choose(tool),
            Gesture::Drag(from, by, snaps) => {
                drag(&mut editor, from, by, snaps)
            }
            Gesture::Pull(which, by_corner, by, snaps) => {
                let part = *which.get(&parts);
                let corner = part.area(&plan).filter(|_| by_corner);
                let from = corner.map_or(part.place(&plan), |it| it.max);
                editor.selected = Some(part);
                drag(&mut editor, from, by, snaps);
            }
            Gesture::Delete(which) => {
                editor.selected = Some(*which.get(&parts));
                editor.delete();
            }
            Gesture::Look(_) if plan.looks.is_empty() => {}
            Gesture::Look(which) => {
                editor.make(&Edit::AddLook(which.index(plan.looks.len())));
            }
            Gesture::Make(ref edit) => editor.make(edit),
            Gesture::Undo => editor.undo(),
            Gesture::Redo => editor.redo(),
        }
    }
    editor
}

/// An empty room, each sample, and each job with its author's comments.
fn files() -> impl Strategy<Value = String> {
    let jobs = fs::read_dir(tests::repository("src/assets/levels")).unwrap();
    let mut paths: Vec<_> = jobs.map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths.push(tests::repository("src/assets/first-level.toml"));
    paths.push(tests::repository("tests/formats/level-1.toml"));
    paths.push(tests::repository("tests/formats/level-2.toml"));
    let mut files: Vec<_> =
        paths.iter().map(|it| fs::read_to_string(it).unwrap()).collect();
    files.push(Plan::empty().to_toml());
    select(files)
}

fn inputs() -> impl Strategy<Value = Vec<(Input, u32)>> {
    use Button::*;
    let held = prop::sample::subsequence(
        &[Up, Down, Left, Right, Run, Use, Throw, Point][..],
        0..=3,
    );
    let pressed =
        select(&[None, None, Some(Use), Some(Throw), Some(Point)][..]);
    let pointer = (0.0_f32..640.0, 0.0_f32..360.0).prop_map(Vec2::from);
    let input = (held, pressed, pointer).prop_map(|(held, pressed, at)| {
        Input { held: held.into_iter().collect(), pressed, pointer: Some(at) }
    });
    prop::collection::vec((input, prop_oneof![1..4_u32, 1..300_u32]), 0..12)
}

proptest! {
    #![proptest_config(tests::seeded(150))]

    #[test]
    fn edits_undone_give_the_first_level_and_redone_the_last(file in files(), gestures in gestures()) {
        let first = Plan::from_toml(&file).unwrap();
        let mut editor = edited(&first, &gestures);
        let last = editor.plan().clone();
        let steps = editor.history().all().1;
        (0..steps).for_each(|_| editor.undo());
        prop_assert_eq!(&**editor.plan(), &first);
        prop_assert!(!editor.history().can_undo());
        (0..steps).for_each(|_| editor.redo());
        prop_assert_eq!(editor.plan(), &last);
    }

    #[test]
    fn whatever_is_made_comes_back_from_a_file_and_from_a_link(file in files(), gestures in gestures()) {
        let editor = edited(&Plan::from_toml(&file).unwrap(), &gestures);
        let plan = Plan::clone(editor.plan());
        prop_assert_eq!(&Plan::from_toml(&plan.to_toml()).unwrap(), &plan);
        Job::from(plan.clone()).check().unwrap();
        let link = Link { plan, rival: None };
        prop_assert_eq!(Link::read(&link.to_fragment()).unwrap(), link);
    }

    #[test]
    fn saving_over_a_file_keeps_each_comment(file in files(), gestures in gestures(), is_windows: bool) {
        // No text in these files has a # or a bracket in it.
        let remark = |(number, line): (usize, &str)| match number % 2 {
            0 if line.contains(['[', ']']) && !line.contains('#') => format!("{line} # remark {number}.\n"),
            _ => format!("{line}\n"),
        };
        let mut file: String = file.lines().enumerate().map(remark).collect();
        if is_windows {
            file = format!("\u{feff}{}", file.replace('\n', "\r\n"));
        }
        let editor = edited(&Plan::from_toml(&file).unwrap(), &gestures);
        let saved = editor.plan().to_toml_over(&file).unwrap();
        prop_assert_eq!(&Plan::from_toml(&saved).unwrap(), &**editor.plan());
        for (_, comment) in file.lines().filter_map(|it| it.split_once('#')) {
            prop_assert!(saved.contains(comment), "{comment} is not in {saved}");
        }
    }
}

proptest! {
    #![proptest_config(tests::seeded(24))]

    #[test]
    fn a_run_from_a_link_goes_as_it_did(job in 0..6_usize, inputs in inputs()) {
        let plan = Jobs::default().plans[job].clone();
        let mut played = Heist::new(plan.clone().into());
        let mut attempt = Attempt::default();
        for (input, ticks) in inputs {
            for _ in 0..ticks {
                played.tick(&input);
                attempt.push(&input);
            }
        }
        let link = Link::read(&Link { plan, rival: Some(attempt) }.to_fragment()).unwrap();
        let rival = link.rival.unwrap();
        let mut raced = Heist::new(link.plan.into());
        for tick in 0..rival.ticks() {
            raced.tick(&rival.input(tick).unwrap());
        }
        prop_assert!(raced == played);
    }

    #[test]
    fn the_critic_says_only_what_is_so(gestures in gestures()) {
        let first = include_str!("../../src/assets/first-level.toml");
        let editor = edited(&Plan::from_toml(first).unwrap(), &gestures);
        let mut critic = Critic::new(editor.plan().clone());
        while critic.report(Goal::Gem).finding == Finding::Looking {
            prop_assert!(critic.think());
        }
        let mut unguarded = Plan::clone(editor.plan());
        unguarded.level.routes.clear();
        unguarded.looks.clear();
        for goal in [Goal::Exit, Goal::Gem] {
            let report = critic.report(goal);
            let mut heist = Heist::new(Plan::clone(editor.plan()).into());
            for (input, &drawn) in report.run.0.iter().zip(&report.trail[1..]) {
                heist.tick(input);
                prop_assert_eq!(heist.player, drawn);
                prop_assert!(heist.sentries.iter().all(|it| it.guard.mind.meter == 0.0));
            }
            if let Finding::Found(ticks) = report.finding {
                prop_assert_eq!((heist.outcome, heist.clock), (Some(Outcome::Escaped), ticks));
                prop_assert!(goal == Goal::Exit || heist.has_gem);
            }
            if report.finding == Finding::Impossible {
                let grain = Grain { most_ticks: 900, ..Grain::default() };
                let stakeout = Stakeout::heist(unguarded.clone().into(), grain.most_ticks);
                prop_assert!(solve(&stakeout, goal, grain).is_none());
            }
        }
    }
}
