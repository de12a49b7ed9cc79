//! A level with most of it left out, for questions that only a few solids can
//! answer.

use crate::stealth::{Area, Level};

/// The level with only the solids that pass a test, and no shadows or guards.
pub fn cutout(level: &Level, is_kept: impl Fn(&&Area) -> bool) -> Level {
    Level {
        walls: level.solids().filter(is_kept).copied().collect(),
        crates: Vec::new(),
        shadows: Vec::new(),
        routes: Vec::new(),
        ..*level
    }
}
