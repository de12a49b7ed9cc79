include!("../../chapters/bridge_06_adaptive.rs");

use tests::{Facts, Reader};

const BRIDGE: usize = 0;
const MISTAKE: usize = 1;

fn news(climb: &Climb) -> Option<String> {
    let words = climb.news.map(|shift| words::news(shift, &climb.tuning));
    words.map(|words| words.text(shell::Lang::En).to_owned())
}

#[test]
fn every_second_bridge_takes_an_aid_and_every_second_mistake_returns_one() {
    let mut reader = Reader::<Climb>::opens();
    for (button, words) in [
        (BRIDGE, "Level up! Now try without the ruler."),
        (BRIDGE, "Level up! Now you do the adding."),
        (BRIDGE, "Level up! Now fog hides the far side."),
        (MISTAKE, "Here is some help. The fog has gone."),
        (MISTAKE, "Here is some help. The sum is back."),
        (MISTAKE, "Here is some help. The ruler is back."),
    ] {
        assert_eq!(news(reader.picks(&[button])), None);
        assert_eq!(news(reader.picks(&[button])).unwrap(), words);
    }
    assert_eq!(news(reader.picks(&[MISTAKE; 2])), None);
}

#[test]
fn set_up_one_slip_on_every_bridge_stays_put() {
    let mut reader = Reader::<Climb>::opens();
    reader.picks(&[BRIDGE; 2]).waits(1).sets_up("level-two");
    assert!(
        (0..20).all(|_| reader.picks(&[MISTAKE, BRIDGE]).ladder.level == 1)
    );
}

#[test]
fn set_up_the_robot_changes_level_far_less_when_the_ladder_wants_five() {
    let mut reader = Reader::<Climb>::opens();
    reader.sets("Robot", 1.0).sets("To rise", 1.0).sets("To drop", 1.0);
    reader.waits(1).sets_up("jumpy");
    let mut changes = |evidence| {
        reader.sets("To rise", evidence).sets("To drop", evidence);
        (0..200).filter(|_| reader.waits(ROBOT_PACE).news.is_some()).count()
    };
    assert!(changes(1.0) > 4 * changes(5.0));
}

#[test]
fn the_questions_have_the_stated_answers() {
    let mut reader = Reader::<Climb>::opens();
    reader.picks(&[BRIDGE; 4]).picks(&[MISTAKE; 3]);
    assert_eq!(reader.ladder.level, 1);
    let told = news(reader.picks(&[MISTAKE])).unwrap();
    assert!(told.ends_with("The ruler is back."));
}

#[test]
fn the_answer_hurries_only_the_faultless() {
    for (mistakes, level) in [(0, 3), (1, 1)] {
        let mut ladder = Ladder::default();
        for _ in 0..3 {
            crossed_eagerly(&mut ladder, mistakes, &Tuning::default());
        }
        assert_eq!(ladder.level, level);
    }
}

/// How many clean bridges it takes to reach the top.
fn climb(crossed: impl Fn(&mut Ladder) -> Option<Shift>) -> usize {
    let (mut ladder, top) =
        (Ladder::default(), Tuning::default().levels.len() - 1);
    (1..100)
        .find(|_| crossed(&mut ladder).is_some_and(|shift| shift.to == top))
        .unwrap()
}

#[test]
fn facts() {
    let mut facts = Facts::default();
    for evidence in [1.0, 2.0, 5.0] {
        let mut reader = Reader::<Climb>::opens();
        reader
            .sets("Robot", 1.0)
            .sets("To rise", evidence)
            .sets("To drop", evidence);
        let (mut placed, mut shifts) = (0.0, 0.0);
        for _ in 0..100_000 {
            placed += f32::from(matches!(reader.ladder.level, 1 | 2));
            shifts += f32::from(reader.waits(ROBOT_PACE).news.is_some());
        }
        facts = facts
            .put(&format!("placed-with-{evidence}"), placed / 1000.0, 0)
            .put(&format!("spacing-with-{evidence}"), 100_000.0 / shifts, 1);
    }
    let usual = Tuning::default();
    let cautious = Tuning { streak_to_rise: 5, ..usual.clone() };
    let mut reader = Reader::<Climb>::opens();
    reader.picks(&[BRIDGE, MISTAKE, BRIDGE, BRIDGE]);
    assert_eq!(reader.ladder.level, 0);
    facts
        .put("streak-after-a-slip", reader.ladder.streak as f32, 0)
        .count("bridges-to-the-top", climb(|ladder| ladder.crossed(&usual)))
        .count("cautious-bridges", climb(|ladder| ladder.crossed(&cautious)))
        .count(
            "eager-bridges",
            climb(|ladder| crossed_eagerly(ladder, 0, &usual)),
        )
        .settle("bridge_06_adaptive");
}
