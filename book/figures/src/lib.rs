//! The book's figures. Each is a function that asks for its controls, runs the
//! real rules, draws, and says what it shows. It keeps nothing: whenever the
//! reader moves something, it is called again.
//!
//! ```text
//! fn reach(figure: &mut Figure) {
//!     let you = figure.handle(say("You", "Tú"), vec2(200.0, 90.0));
//!     let far = figure.number(you.distance(GUARD), 0);
//!     figure.line(GUARD, you, BLUE.dashed());
//!     figure.player(you);
//!     figure.says(say!("[blue:You] are {far} away.", "[blue:Estás] a {far}."));
//! }
//!
//! figures::chapter![reach];
//! ```
//!
//! A chapter's figures are one program in `bin/`. On a computer it writes their
//! stills; as WebAssembly it answers `book/theme/figure.js`.
//!
//! | where | what |
//! | --- | --- |
//! | `figure`, `controls`, `shapes`, `text`, `pen` | what a figure is given, and draws with |
//! | `plot` | graphs |
//! | `props` | blocks, meters and marks, for either game |
//! | `props::stealth` | levels, guards, cones and earshots |
//! | `props::board` | a floor of squares to search |
//! | `props::bridge` | cliffs, fog and bridges |
//! | `props::dodge` | the field, the gem and the balls of the first steps |
//! | `props::garden` | the sprites of the reader's own game |
//! | `puppet` | runs a program in plain macroquad, with no window |
//! | `element` | what is drawn, as SVG |
//! | `page`, `batches` | the way in from a browser, and what goes back |
//! | `still`, `trial`, `checks` | the committed SVG, and the tests |

#![deny(unsafe_code)]
#![warn(missing_docs)]

#[cfg(not(target_arch = "wasm32"))]
mod answer;
mod batches;
#[cfg(not(target_arch = "wasm32"))]
pub mod checks;
mod controls;
mod element;
mod figure;
#[cfg(target_arch = "wasm32")]
mod page;
mod pen;
mod plot;
mod props;
pub mod puppet;
mod sentence;
mod shapes;
#[cfg(not(target_arch = "wasm32"))]
mod still;
mod text;
#[cfg(not(target_arch = "wasm32"))]
mod throws;
#[cfg(not(target_arch = "wasm32"))]
mod trial;

pub use controls::{Cells, END, numerals, snapped};
pub use figure::{Chapter, Drawing, Figure};
pub use games_inside_out::say;
pub use games_inside_out::shell::{Phrase, say};
pub use macroquad::math::{IVec2, Rect, Vec2, ivec2, vec2};
#[cfg(target_arch = "wasm32")]
pub use page::run;
pub use pen::*;
pub use plot::Plot;
pub use props::board::{Board, Reached};
pub use props::bridge::SCALE;
pub use props::garden::{CHALK, GRASS, HEDGE, SHEET, TREE};
pub use props::stealth::{CONE, pen_of, room, sign_of};
#[cfg(not(target_arch = "wasm32"))]
pub use {still::run, trial::Trial};

/// Makes the program of a chapter's figures, and the test that they all get.
#[macro_export]
macro_rules! chapter {
    ($($figure:ident),+ $(,)?) => {
        const CHAPTER: $crate::Chapter = $crate::Chapter {
            name: env!("CARGO_BIN_NAME"),
            figures: &[$((stringify!($figure), $figure)),+],
        };

        fn main() {
            $crate::run(&CHAPTER);
        }

        #[test]
        fn every_figure_is_sound_and_its_still_is_fresh() {
            let faults = $crate::checks::faults(&CHAPTER);
            assert!(faults.is_empty(), "\n{}", faults.join("\n"));
        }
    };
}
