//! The shell, without a window.

mod input;
mod layout;
mod panel;
mod probe;
mod replays;
mod text;
