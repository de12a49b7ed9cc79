include!("../../chapters/stealth_17_editor.rs");

use games_inside_out::stealth::heist::editor::{History, snap};
use games_inside_out::stealth::heist::{Jobs, Link};
use tests::{Facts, Reader};

fn drag(reader: &mut Reader<Sketch>, from: Vec2, to: Vec2) {
    let held = Input { pointer: Some(to), ..Input::holding(&[Button::Point]) };
    reader.clicks(from).gives(held, 1).points_at(to);
}

fn first_word(reader: &Reader<Sketch>) -> Finding {
    while reader.finding() == Finding::Looking {
        assert!(reader.think());
    }
    reader.finding()
}

#[test]
fn a_new_edit_after_an_undo_leaves_nothing_to_redo() {
    let mut reader = Reader::<Sketch>::opens();
    drag(&mut reader, vec2(320.0, 60.0), vec2(520.0, 60.0));
    drag(&mut reader, vec2(520.0, 60.0), vec2(520.0, 260.0));
    reader.presses(Button::Undo).clicks(UNDO.center());
    assert_eq!(**reader.editor.plan(), first_level());
    reader.presses(Button::Again);
    assert_eq!(reader.editor.plan().level.gem, vec2(520.0, 60.0));
    drag(&mut reader, vec2(215.0, 165.0), vec2(115.0, 65.0));
    assert!(!reader.editor.history().can_redo());
}

#[test]
fn a_crate_on_the_thief_goes_back() {
    let mut reader = Reader::<Sketch>::opens();
    drag(&mut reader, vec2(215.0, 165.0), vec2(50.0, 170.0));
    assert!(reader.editor.complaint.is_some());
    assert_eq!(**reader.editor.shown(), first_level());
}

#[test]
fn a_wall_across_the_door_is_impossible_and_a_guard_who_watches_it_is_not() {
    let mut reader = Reader::<Sketch>::opens();
    assert!(matches!(first_word(&reader), Finding::Found(_)));
    reader.sets("Draw walls", 1.0);
    drag(&mut reader, vec2(402.0, 128.0), vec2(404.0, 208.0));
    assert_eq!(first_word(&reader), Finding::Impossible);
    reader.presses(Button::Undo).sets("Draw walls", 0.0);
    drag(&mut reader, vec2(480.0, 214.0), vec2(410.0, 170.0));
    assert!(matches!(first_word(&reader), Finding::NotFound(_)));
}

#[test]
fn all_at_once_leaves_nothing_for_the_next_frame() {
    let mut reader = Reader::<Sketch>::opens();
    assert!(reader.think() && reader.finding() == Finding::Looking);
    assert!(!reader.sets("All at once", 1.0).think());
    assert!(matches!(reader.finding(), Finding::Found(_)));
}

#[test]
fn facts() {
    let palace = Jobs::default().plans.pop().unwrap();
    let file = palace.to_toml().len();
    let link = Link { plan: palace.clone(), rival: None }.to_fragment().len();
    let mut history = History::new('A');
    "BC".chars().for_each(|it| history.push(it));
    history.undo();
    history.undo();
    history.push('D');
    Facts::default()
        .count("palace-file", file)
        .count("palace-link", link)
        .count("levels-left", history.all().0.len())
        .put("snap-grid", snap::GRID, 0)
        .put("snap-pull", snap::PULL, 0)
        .put("snapped", snap::snap(131.0, &[126.0]), 0)
        .settle("stealth_17_editor");
}
