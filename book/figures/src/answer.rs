//! A right answer to a prediction, for the back of the printed book. Only the
//! figure's rules know it, so it is found by trying.

use crate::controls::{Control, Kind};
use crate::figure::Settings;
use crate::throws::thrown;
use crate::{Drawing, Figure};
use games_inside_out::shell::{Dice, Lang};

const MOST_TRIES: usize = 20_000;
/// Of this many right answers the most central is kept, and not one that only
/// just passes.
const ENOUGH: usize = 7;

pub(crate) fn is_a_question(figure: &Figure) -> bool {
    figure.controls.iter().any(|control| control.kind == Kind::Commit)
}

/// Settings that the figure marks as right, if it is a question that has some.
pub(crate) fn find(drawing: Drawing) -> Option<Settings> {
    let rest = Figure::drawn(drawing, Lang::En, Vec::new());
    if !is_a_question(&rest) {
        return None;
    }
    let mut dice = Dice::new(1);
    let mut right = Vec::new();
    for _ in 0..MOST_TRIES {
        let throw = |control| Some(thrown(control, &rest, &mut dice));
        let settings = rest.controls.iter().map(throw).collect();
        let figure = Figure::drawn(drawing, Lang::En, settings);
        if figure.is_right == Some(true) {
            right.push(figure);
        }
        if right.len() == ENOUGH {
            break;
        }
    }
    let remoteness = |figure: &Figure| -> f32 {
        right.iter().map(|other| distance(figure, other)).sum()
    };
    let central =
        right.iter().min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
    central.map(|figure| figure.settings.clone())
}

fn distance(a: &Figure, b: &Figure) -> f32 {
    let numbers = |figure: &Figure| -> Vec<f32> {
        let values = |control: &Control| control.value.clone();
        figure.controls.iter().flat_map(values).collect()
    };
    numbers(a).iter().zip(numbers(b)).map(|(a, b)| (a - b).abs()).sum()
}

#[cfg(test)]
mod tests {
    use super::find;
    use crate::Figure;

    fn asks(figure: &mut Figure, is_right: fn(f32) -> bool) {
        let guess = figure.slider("Guess".into(), 0.0, 0.0..=100.0, 1.0);
        if figure.is_answered() {
            figure.marks(is_right(guess));
        }
    }

    #[test]
    fn the_one_right_answer_is_found_and_committed_to() {
        let found = find(|it| asks(it, |guess| guess == 37.0));
        assert_eq!(found, Some(vec![Some(vec![37.0]), Some(vec![1.0])]));
    }

    #[test]
    fn a_question_that_is_always_marked_wrong_has_no_answer() {
        assert_eq!(find(|it| asks(it, |_| false)), None);
    }
}
