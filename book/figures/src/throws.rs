//! Moves a control as nobody would, for the checks and to find a right answer.

use crate::Figure;
use crate::controls::{Control, Kind};
use games_inside_out::shell::Dice;

/// A setting at random, which is often at one end.
pub(crate) fn thrown(
    control: &Control,
    figure: &Figure,
    dice: &mut Dice,
) -> Vec<f32> {
    let mut share =
        || (dice.roll(0..=1300) as f32 / 1000.0 - 0.15).clamp(0.0, 1.0);
    let mut below = |count: usize| (share() * (count as f32 - 1.0)).round();
    match &control.kind {
        Kind::Handle { .. } => {
            let [left, top, width, height] = figure.window;
            let x = left + below(width as usize + 1);
            vec![x, top + below(height as usize + 1)]
        }
        Kind::Slider { min, max, step, .. } => {
            vec![min + step * below(((max - min) / step).round() as usize + 1)]
        }
        Kind::Steps { max } | Kind::Clock { max } => vec![below(max + 1)],
        Kind::Switch | Kind::Commit | Kind::Listen => {
            vec![1.0 - control.value[0]]
        }
        Kind::Choice { options } => vec![below(options.len())],
        Kind::Buttons { options, most } => {
            let count = below(most + 1) as usize;
            (0..count).map(|_| below(options.len())).collect()
        }
        Kind::Paint { cells } => {
            let all = (cells.columns * cells.rows) as usize;
            let count = below(all) as usize;
            (0..count).map(|_| below(all)).collect()
        }
    }
}
