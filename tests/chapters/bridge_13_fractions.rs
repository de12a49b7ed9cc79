include!("../../chapters/bridge_13_fractions.rs");

use games_inside_out::bridge::expedition::{Skill, Sum, words};
use games_inside_out::bridge::{Bridge, Puzzle};
use shell::{Button, Lang};
use tests::class::answer;
use tests::{Facts, Reader};

#[test]
fn a_wrong_bridge_is_explained_in_common_parts() {
    let bridge = Bridge {
        puzzle: Puzzle { gap: 18, blocks: vec![12, 8] },
        laid: vec![0, 1],
    };
    let said = words::explain(Topic::Fractions, &bridge)
        .map(|line| line.text(Lang::En).to_owned());
    assert_eq!(
        said,
        [
            "Too long by 1/12.",
            "1/2 + 1/3 = 6/12 + 4/12 = 10/12, and the gap is 3/4 = 9/12."
        ]
    );
}

#[test]
fn one_piece_is_told_as_a_length_and_not_as_a_sum() {
    let puzzle = Puzzle { gap: 15, blocks: vec![9, 6] };
    let [_, reason] =
        words::explain(Topic::Fractions, &Bridge { puzzle, laid: vec![0] });
    let told = "The bridge is 3/8 long, and the gap is 5/8.";
    assert_eq!(reason.text(Lang::En), told);
}

#[test]
fn each_family_can_be_crossed() {
    for family in [1.0, 2.0, 3.0] {
        let mut reader = Reader::<Parts>::opens();
        let picks = answer(
            &reader
                .sets("Family", family)
                .sets("Help", 1.0)
                .waits(1)
                .site
                .crossing,
        );
        assert!(
            reader
                .picks(&picks)
                .presses(Button::Confirm)
                .waits(131)
                .site
                .is_over()
        );
    }
}

#[test]
fn the_wall_and_the_answer_name_a_length() {
    let names: Vec<_> = names_of(12).iter().map(Fraction::to_string).collect();
    assert_eq!(names, ["1/2", "2/4", "3/6", "4/8"]);
    assert_eq!([30, 48, 8, 0].map(mixed), ["1 1/4", "2", "1/3", "0"]);
}

#[test]
fn set_up_a_wrong_bridge_of_mixed_sizes_is_explained() {
    let mut reader = Reader::<Parts>::opens();
    reader.sets("Family", 3.0).waits(2).sets_up("mixed");
    assert_eq!(reader.site.crossing.sum.skill(), Skill::Mixed);
    reader.picks(&[0, 1, 2, 3]).presses(Button::Confirm);
    let said = words::message(&reader.site.crossing);
    assert!(said[0].text(Lang::En).starts_with("Too long by"));
    assert!(said[1].text(Lang::En).contains("and the gap is"));
}

#[test]
fn facts() {
    let in_floats = |terms: &[u32]| {
        let pieces: Vec<_> =
            terms.iter().map(|&term| Fraction::of(term)).collect();
        fits_in_floats(&pieces, Fraction::of(terms.iter().sum()))
    };
    assert!(!in_floats(&[12, 8]), "the chapter says that 1/2 + 1/3 is not 5/6");
    let sums: Vec<Sum> =
        Topic::Fractions.skills().into_iter().flat_map(Skill::sums).collect();
    let has_fifths = |whole: &u32| {
        BOTTOMS
            .into_iter()
            .chain([5])
            .all(|bottom| whole.is_multiple_of(bottom))
    };
    let with_fifths = (1..1000).find(has_fifths).unwrap();
    Facts::default()
        .put("whole-with-fifths", with_fifths as f32, 0)
        .put("sixteen-top", Fraction::of(16).top as f32, 0)
        .put("sixteen-bottom", Fraction::of(16).bottom as f32, 0)
        .count("fraction-sums", sums.len())
        .count(
            "float-failures",
            sums.iter().filter(|sum| !in_floats(sum.terms())).count(),
        )
        .settle("bridge_13_fractions");
}
