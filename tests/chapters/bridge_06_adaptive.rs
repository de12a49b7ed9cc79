include!("../../chapters/bridge_06_adaptive.rs");

use tests::Reader;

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
fn one_slip_on_every_bridge_stays_put() {
    let mut reader = Reader::<Climb>::opens();
    reader.picks(&[BRIDGE; 2]);
    assert!(
        (0..20).all(|_| reader.picks(&[MISTAKE, BRIDGE]).ladder.level == 1)
    );
}

#[test]
fn the_table_of_the_robots_runs_is_true() {
    for (evidence, share, spacing) in
        [(1.0, 0.79, 1.5), (2.0, 0.92, 3.3), (5.0, 0.99, 13.0)]
    {
        let mut reader = Reader::<Climb>::opens();
        reader
            .sets("Robot", 1.0)
            .sets("To rise", evidence)
            .sets("To drop", evidence);
        let (mut placed, mut shifts) = (0_u16, 0_u16);
        for _ in 0..40_000 {
            placed += u16::from(matches!(reader.ladder.level, 1 | 2));
            shifts += u16::from(reader.waits(ROBOT_PACE).news.is_some());
        }
        assert!(
            (f32::from(placed) / 40_000.0 - share).abs() < 0.012,
            "{placed}"
        );
        assert!(
            (40_000.0 / f32::from(shifts) / spacing - 1.0).abs() < 0.05,
            "{shifts}"
        );
    }
}

#[test]
fn with_five_to_rise_the_top_is_fifteen_bridges_away() {
    let mut reader = Reader::<Climb>::opens();
    assert_eq!(
        reader.sets("To rise", 5.0).picks(&[BRIDGE; 14]).ladder.level,
        2
    );
    assert_eq!(reader.picks(&[BRIDGE]).ladder.level, 3);
}

#[test]
fn the_questions_have_the_stated_answers() {
    let mut reader = Reader::<Climb>::opens();
    reader.picks(&[BRIDGE; 4]).picks(&[MISTAKE; 4]).picks(&[BRIDGE]);
    assert_eq!(reader.ladder, Ladder::default());
    reader.picks(&[BRIDGE, MISTAKE, BRIDGE, BRIDGE]);
    assert_eq!(reader.ladder, Ladder { level: 0, streak: 1, slips: 0 });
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
