//! The shell, without a window.

mod input;
mod keyboards;
mod layout;
mod panel;
mod probe;
mod replays;
mod text;
