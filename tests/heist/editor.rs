use crate::maker::{Maker, point};
use games_inside_out::internals::stealth::Full;
use games_inside_out::internals::stealth::workshop::{
    DELETE, HERE, Message, REDO,
};
use games_inside_out::shell::{Button, Input, Lang, Program};
use games_inside_out::stealth::area;
use games_inside_out::stealth::heist::editor::{
    Block, Critic, Edit, Editor, Finding,
};
use games_inside_out::stealth::heist::solver::Goal;
use games_inside_out::stealth::heist::{Jobs, Place, Plan, Screen};
use macroquad::math::vec2;

#[test]
fn a_pointer_makes_all_that_a_file_can_hold() {
    let mut maker = Maker::in_an_empty_room();
    maker.taps("Wall").drags([400, 14], [401, 130]);
    maker.taps("Crate").drags([200, 240], [250, 280]);
    maker.taps("Rug").drags([100, 40], [200, 100]);
    maker.taps("Lamp").touches([300, 170]);
    maker
        .taps("Guard")
        .touches([480, 80])
        .touches([480, 280])
        .touches([540, 280]);
    maker
        .taps("New guard")
        .touches([340, 280])
        .taps("Add a look")
        .touches([100, 290]);
    maker.taps("Details");
    for stepper in 0..6 {
        maker.taps_one_of("+", stepper);
    }
    maker.taps_one_of("en", 0).hears(Message::Words("The vault".into()));
    maker.taps_one_of("es", 0).hears(Message::Words("La bóveda".into()));
    maker.taps_one_of("", 0).hears(Message::Words("Psst".into()));
    maker.taps_one_of("", 0).hears(Message::Words("Bye".into()));
    let Plan { level, lighting, setting, .. } = maker.plan();
    assert_eq!(
        (level.walls.len(), level.crates),
        (5, vec![area(200, 240, 50, 40)])
    );
    assert_eq!((setting.rugs.len(), setting.place), (1, Place::Barracks));
    assert_eq!(
        (lighting.lamps[0].at, lighting.ambient),
        (point([300, 170]), 0.35)
    );
    assert_eq!(level.routes[0], [[480, 80], [480, 280], [540, 280]].map(point));
    let plan = maker.plan();
    assert_eq!((plan.looks[1].len(), plan.pebbles, plan.knockouts), (2, 1, 1));
    assert_eq!(
        (plan.size, plan.name.text(Lang::Es)),
        (vec2(680.0, 400.0), "La bóveda")
    );
    assert_eq!(
        (plan.hint, setting.ending),
        ("Psst".into(), Some("Bye".into()))
    );

    let recording = maker.session.replay().to_json().unwrap();
    assert_eq!(
        tests::end_of::<Full>(&recording).state(),
        maker.session.program().state()
    );
}

#[test]
fn a_thing_is_moved_resized_and_deleted() {
    let mut maker = Maker::in_an_empty_room();
    maker.taps("Crate").drags([200, 240], [260, 300]).taps("Move");
    maker.drags([230, 270], [330, 170]);
    assert_eq!(maker.plan().level.crates, [area(300, 140, 60, 60)]);
    maker.drags([360, 200], [420, 240]);
    assert_eq!(maker.plan().level.crates, [area(300, 140, 120, 100)]);
    assert_eq!(maker.taps("Delete").plan(), Plan::empty());
    assert_eq!(maker.hears(Message::Undo).plan().level.crates.len(), 1);
}

#[test]
fn the_keys_alone_draw_move_delete_and_reach_the_buttons() {
    let mut maker = Maker::opens(&[]);
    maker.presses(Button::One).presses(Button::Three);
    for _ in 0..10 {
        maker.presses(Button::Right);
    }
    let space = Input::holding(&[Button::Confirm]);
    maker.gives(Input { pressed: Some(Button::Confirm), ..space }, 1);
    for key in [Button::Right, Button::Down].repeat(4) {
        maker.gives(Input { pressed: Some(key), ..space }, 1);
    }
    let made = maker.waits(1).plan();
    let min = made.level.start + vec2(100.0, 0.0);
    assert_eq!(
        (made.level.crates[0].min, made.level.crates[0].max),
        (min, min + 40.0)
    );
    assert_eq!(maker.presses(DELETE).plan(), Plan::empty());
    assert_eq!(
        maker.presses(Button::Undo).presses(Button::Undo).presses(REDO).plan(),
        made
    );
    maker.presses(Button::Throw).presses(Button::Left).presses(Button::Confirm);
    assert!(maker.takes_the_link().starts_with("#level=1."));
}

#[test]
fn one_press_plays_from_the_pointer_and_leaves_the_start_alone() {
    let mut maker = Maker::in_an_empty_room();
    maker.touches([200, 280]).taps("Play from here");
    let campaign = &maker.workshop().trial.as_ref().unwrap().campaign;
    assert_eq!(campaign.screen, Screen::Playing);
    assert!(campaign.heist.player.distance(point([200, 280])) < 0.01);
    maker.presses(Button::Undo).waits(1);
    assert!(maker.workshop().trial.is_none() && maker.plan() == Plan::empty());
    assert!(maker.presses(HERE).workshop().trial.is_some());
}

#[test]
fn each_job_opens_as_a_copy() {
    for plan in Jobs::default().plans {
        let mut maker = Maker::opens(&[]);
        maker.taps("A copy of a job").taps(plan.name.text(Lang::En));
        assert_eq!((maker.plan(), maker.shelf()), (plan, vec![]));
    }
}

#[test]
fn a_thousand_edits_are_all_undone() {
    let mut editor = Editor::new(Plan::empty().into());
    (1..=1000).for_each(|count| editor.make(&Edit::Pebbles(count % 90)));
    (1..1000).for_each(|_| editor.undo());
    assert_eq!(editor.plan().pebbles, 1);
}

#[test]
fn the_critic_rests_while_a_drag_moves() {
    let mut editor = Editor::new(Plan::empty().into());
    editor.press(editor.plan().level.gem, 14.0);
    editor.tick();
    editor.drag_to(vec2(200.0, 200.0), true);
    assert!(!editor.think() && editor.critic().is_none());
    (0..8).for_each(|_| editor.tick());
    assert!(editor.think() && editor.critic().is_some());
}

fn behind_a_door(width: i16) -> Critic {
    let mut plan = Plan::empty();
    for wall in
        [area(400, 12, 14, 140), area(400, 152 + width, 14, 172 - width)]
    {
        plan = Edit::AddBlock(Block::Wall, wall).applied_to(&plan);
    }
    let mut critic = Critic::new(plan.into());
    while critic.report(Goal::Exit).finding == Finding::Looking {
        critic.think();
    }
    critic
}

#[test]
fn a_door_that_the_thief_fits_through_is_never_impossible() {
    for width in 18..24 {
        assert_ne!(
            behind_a_door(width).report(Goal::Exit).finding,
            Finding::Impossible
        );
    }
}

#[test]
fn a_shut_door_is_impossible_and_the_ghost_goes_up_to_it() {
    let mut critic = behind_a_door(6);
    while critic.think() {}
    let report = critic.report(Goal::Exit);
    assert_eq!(report.finding, Finding::Impossible);
    assert!((370.0..400.0).contains(&report.trail.last().unwrap().x));
}

/// The finer looks find no more than this, as chapter 16's tests show.
#[test]
fn the_first_look_finds_each_job_s_exit_and_the_two_gems_that_a_walk_can_have()
{
    for (index, plan) in Jobs::default().plans.into_iter().enumerate() {
        let mut critic = Critic::new(plan.into());
        while critic.report(Goal::Gem).finding == Finding::Looking {
            critic.think();
        }
        let is_found =
            |goal| matches!(critic.report(goal).finding, Finding::Found(_));
        assert_eq!([Goal::Exit, Goal::Gem].map(is_found), [true, index < 2]);
    }
}
