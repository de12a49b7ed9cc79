include!("../../chapters/bridge_14_mastery.rs");

use games_inside_out::bridge::expedition::Estimate;
use tests::chart::{Chart, INK as WORDS, SOFT_INK as SOFT};
use tests::{Facts, Reader};

const LEARNERS: u64 = 20;
const WARM_UP: usize = 50;
const MEASURED: usize = 250;
const COLORS: [&str; 2] = ["#ff9182", "#78c8ff"];
const NAMES: [[&str; 2]; 2] =
    [["two in a row", "dos seguidos"], ["an estimate", "una estimación"]];

/// For each judge, the per cent with no mistake at each bridge in turn.
fn curves(ability: f32, learning: f32) -> [Vec<f32>; 2] {
    let mut curves = [(); 2].map(|()| vec![0.0; WARM_UP + MEASURED]);
    for seed in 0..LEARNERS {
        for (mut course, curve) in courses(&Pupil::new(ability, learning), seed)
            .into_iter()
            .zip(&mut curves)
        {
            for share in curve {
                *share +=
                    f32::from(course.play(Topic::Addition, tutor::TARGET))
                        * 100.0
                        / LEARNERS as f32;
            }
        }
    }
    curves
}

fn mean(shares: &[f32]) -> f32 {
    shares.iter().sum::<f32>() / shares.len() as f32
}

/// Two lines from the left edge to the right, over the band that is aimed at.
fn draw(name: &str, lines: [Vec<f32>; 2], ends: [[&str; 2]; 3]) {
    let mut chart = Chart::new(330);
    let y = |share: f32| 280.0 - (share - 30.0) * 3.2;
    chart.add(&format!(
        r##"<rect x="70" y="{}" width="540" height="32" fill="#24453a"/>"##,
        y(80.0)
    ));
    for share in (30..=100_u8).step_by(10) {
        let (y, label) = (y(share.into()), format!("{share}%"));
        chart.add(&format!(r##"<path d="M70 {y}H610" stroke="#3b435e"/>"##));
        chart.write(
            (60.0, y + 5.0),
            "end",
            SOFT,
            [&label, &label.replace('%', " %")],
        );
    }
    chart.write(
        (20.0, 30.0),
        "start",
        WORDS,
        ["Bridges with no mistake", "Puentes sin errores"],
    );
    for ((x, anchor), words) in
        [(70.0, "start"), (340.0, "middle"), (610.0, "end")]
            .into_iter()
            .zip(ends)
    {
        chart.write((x, 308.0), anchor, SOFT, words);
    }
    for (judge, line) in lines.iter().enumerate() {
        let pitch = 540.0 / (line.len() - 1) as f32;
        let point = |(at, &share): (usize, &f32)| {
            format!("{:.0},{:.0} ", 70.0 + pitch * at as f32, y(share))
        };
        let points: String = line.iter().enumerate().map(point).collect();
        let (key, dashes) = ([290.0, 460.0][judge], ["7 5", "none"][judge]);
        let pen = format!(
            r#"fill="none" stroke="{}" stroke-width="3" stroke-dasharray="{dashes}""#,
            COLORS[judge]
        );
        chart.add(&format!(r#"<polyline points="{points}" {pen}/><path d="M{key} 25h32" {pen}/>"#));
        chart.write((key + 40.0, 30.0), "start", COLORS[judge], NAMES[judge]);
    }
    chart.settle(name);
}

#[test]
fn the_target_knob_is_obeyed_and_the_streak_has_none() {
    let share = |target| {
        let mut reader = Reader::<Trial>::opens();
        reader.sets("Speed", 60.0).sets("Target", target).waits(600);
        [0, 1].map(|judge| {
            reader.courses[judge].latest.iter().filter(|&&it| it).count() / 2
        })
    };
    let ([streak, low], [same, high]) = (share(0.6), share(0.85));
    assert!(
        streak == same && low.abs_diff(60) <= 5 && high.abs_diff(85) <= 5,
        "{low} {high}"
    );
}

#[test]
fn set_up_with_a_learner_two_in_a_row_climbs_sooner_and_costs_mistakes() {
    let mut reader = Reader::<Trial>::opens();
    reader.sets("Ability", 0.1).sets("Learns", 1.0).sets("Speed", 30.0);
    reader.waits(1).sets_up("learner");
    let last_skill = RUNGS - Help::ALL.len();
    reader.waits_until(|trial| trial.courses[0].rung >= last_skill);
    assert!(reader.courses[1].rung < last_skill);
    reader.waits_until(|trial| trial.courses[1].rung >= last_skill);
    let [streak, estimate] = reader.courses.each_ref().map(|course| {
        course.latest.iter().filter(|&&is_clean| is_clean).count()
    });
    assert!(streak < estimate, "{streak} {estimate}");
}

#[test]
fn fifty_bridges_with_marks_leave_all_the_proof_still_to_give() {
    let mut estimate = Estimate::default();
    for _ in 0..50 {
        estimate.record(Help::Marks, true);
    }
    assert!(estimate.chance(Help::None) > tutor::TARGET);
    for _ in 0..Estimate::NEEDED {
        assert!(!estimate.is_mastered());
        estimate.record(Help::None, true);
    }
    assert!(estimate.is_mastered());
}

#[test]
fn a_recording_with_no_setup_keeps_the_pace_that_it_was_made_at() {
    let trial: Trial = tests::end_of(
        r#"{"format": 1, "program": "bridge_14_mastery", "seed": 1,
        "setup": null, "steps": [
        {"knob": {"index": 3, "value": 45.0}}, {"play": {"ticks": 120}}]}"#,
    );
    assert_eq!(trial.courses[0].latest.len(), 60);
}

#[test]
fn each_speed_plays_that_many_bridges_a_second() {
    let played = |speed: usize| {
        let mut reader = Reader::<Trial>::opens();
        reader.sets("Speed", speed as f32);
        reader.waits(shell::TICKS_PER_SECOND).courses[0].latest.len()
    };
    let paces: Vec<_> = (1..=60).map(played).collect();
    assert_eq!(paces, Vec::from_iter(1..=60));
}

#[test]
fn the_answer_fades_what_was_won_and_forgives_nothing() {
    assert_eq!(
        [faded(2.0, 8.0), faded(2.0, 0.0), faded(-1.0, 8.0)],
        [1.0, 2.0, -1.0]
    );
}

#[test]
fn facts() {
    let steady: Vec<_> = (0..=10_u8)
        .map(|tenths| {
            curves(f32::from(tenths) / 10.0, 0.0).map(|it| mean(&it[WARM_UP..]))
        })
        .collect();
    let lines =
        [0, 1].map(|judge| steady.iter().map(|both| both[judge]).collect());
    draw(
        "abilities",
        lines,
        [
            ["0: weak", "0: baja"],
            ["ability", "capacidad"],
            ["1: strong", "1: alta"],
        ],
    );
    let growing =
        curves(0.1, LEARNING).map(|curve| curve.chunks(20).map(mean).collect());
    draw(
        "learning",
        growing,
        [
            ["first", "primeros"],
            ["300 bridges, in twenties", "300 puentes, de veinte en veinte"],
            ["last", "últimos"],
        ],
    );
    assert!(
        steady[1..=7]
            .iter()
            .all(|[_, estimate]| (70.0..=80.0).contains(estimate))
    );
    assert!(
        steady[8..]
            .iter()
            .all(|[streak, estimate]| (streak - estimate).abs() < 3.0)
    );

    let mut estimate = Estimate::default();
    let mut facts = Facts::default()
        .put("first-chance-full", 100.0 * estimate.chance(Help::Full), 0)
        .put("first-chance-none", 100.0 * estimate.chance(Help::None), 0);
    estimate.record(Help::Full, true);
    facts = facts.put("after-one-easy", 100.0 * estimate.chance(Help::None), 0);
    estimate = Estimate::default();
    estimate.record(Help::None, true);
    facts
        .put("after-one-hard", 100.0 * estimate.chance(Help::None), 0)
        .put("target-share", 100.0 * tutor::TARGET, 0)
        .put("mastery-needed", Estimate::NEEDED as f32, 0)
        .put("mastery-window", Estimate::WINDOW as f32, 0)
        .put("streak-weak", steady[0][0], 0)
        .put("streak-middling", steady[3][0], 0)
        .put("estimate-weak", steady[0][1], 0)
        .put("estimate-middling", steady[3][1], 0)
        .put("streak-strong", steady[10][0], 0)
        .put("estimate-strong", steady[10][1], 0)
        .put("trial-learners", LEARNERS as f32, 0)
        .count("trial-warm-up", WARM_UP)
        .count("trial-bridges", MEASURED)
        .settle("bridge_14_mastery");
}
