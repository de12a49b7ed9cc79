use crate::maker::Maker;
use games_inside_out::internals::stealth::workshop::Message;
use games_inside_out::shell::{Button, Lang};
use games_inside_out::stealth::heist::Plan;

const NAME: &str = "Your level";

fn with_a_crate() -> (Plan, String) {
    let mut maker = Maker::in_an_empty_room();
    maker.taps("Crate").touches([200, 250]);
    (maker.plan(), maker.file.unwrap())
}

#[test]
fn each_edit_is_saved_as_it_is_made() {
    let (first, file) = with_a_crate();
    let mut maker = Maker::opens(&[&file]);
    assert_eq!(maker.shelf(), [first]);
    maker.taps(NAME).taps("Details").taps_one_of("en", 0);
    maker.hears(Message::Words("Mine".into()));
    let next = Maker::opens(&[&file, maker.file.as_ref().unwrap()]);
    assert_eq!(next.shelf(), [maker.plan()]);
    assert_eq!(maker.plan().name.text(Lang::En), "Mine");
}

#[test]
fn two_windows_that_edit_one_draft_leave_two() {
    let (_, file) = with_a_crate();
    let [one, two] = [[300, 250], [400, 250]].map(|at| {
        let mut maker = Maker::opens(&[&file]);
        maker.taps(NAME).taps("Lamp").touches(at);
        maker
    });
    let files = [&file, one.file.as_ref().unwrap(), two.file.as_ref().unwrap()];
    let shelf = Maker::opens(&files.map(String::as_str)).shelf();
    assert_eq!(shelf, [two.plan(), one.plan()]);
}

#[test]
fn what_one_window_deletes_the_other_can_still_finish() {
    let (_, file) = with_a_crate();
    let mut keeps = Maker::opens(&[&file]);
    let mut deletes = Maker::opens(&[&file]);
    assert_eq!(deletes.taps("×").shelf().len(), 1, "it asks first");
    deletes.waits(30).presses(Button::Undo);
    let deleted = deletes.file.unwrap();
    assert_eq!(Maker::opens(&[&file, &deleted]).shelf(), []);
    keeps.taps(NAME).taps("Lamp").touches([300, 250]);
    let next = Maker::opens(&[&file, keeps.file.as_ref().unwrap(), &deleted]);
    assert_eq!(next.shelf(), [keeps.plan()]);
}

#[test]
fn a_link_or_a_file_never_takes_the_place_of_a_draft() {
    let link = Message::Link(include_str!("../formats/link-1.txt").into());
    let text = include_str!("../formats/level-1.toml").into();
    for message in [link, Message::File { name: "a.toml".into(), text }] {
        let mut maker = Maker::in_an_empty_room();
        let mine = maker.taps("Crate").touches([200, 250]).plan();
        maker.hears(message).waits(30);
        if maker.workshop().trial.is_some() {
            maker.presses(Button::Undo);
        }
        let theirs = maker.taps("Crate").touches([100, 280]).plan();
        assert_eq!(theirs.name.text(Lang::En), "The cellar");
        assert_eq!(
            Maker::opens(&[&maker.file.unwrap()]).shelf(),
            [theirs, mine]
        );
    }
}

#[test]
fn a_saved_file_with_drafts_opens_whole() {
    let maker =
        Maker::opens(&[include_str!("../formats/saved-1-stealth-drafts.json")]);
    let [plan] = &maker.shelf()[..] else {
        panic!("one is replaced, and one deleted")
    };
    assert_eq!((plan.name.text(Lang::En), plan.pebbles), ("Second try", 3));
    assert_eq!(maker.session.program().campaign.ratings[2].marks(), 2);
}

#[test]
fn a_recording_of_the_editor_ends_as_it_did() {
    let end = tests::end_of::<games_inside_out::internals::stealth::Full>(
        include_str!("../formats/replay-1-editor.json"),
    );
    let [plan] = &end.open_workshop().unwrap().levels()[..] else {
        panic!("one draft")
    };
    assert_eq!(
        (plan.name.text(Lang::Es), plan.level.crates.len()),
        ("La bóveda", 1)
    );
}
