//! The heist's files and screens: levels, the full game, and its winning runs.

mod files;
mod marks;
mod rerecord;
mod screens;
mod soundtrack;
mod wins;
