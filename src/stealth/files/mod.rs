//! What the `stealth` program reads and writes on a desktop: a reader's level,
//! and the solver's runs.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod level_file;
#[cfg(not(target_arch = "wasm32"))]
mod solve;

use super::screens::Full;

/// Does what the command line asks: plays, or solves a level.
#[cfg(not(target_arch = "wasm32"))]
// Being inline, it is compiled with its program, and no chapter waits for it.
#[inline]
pub fn run() {
    match std::env::args_os().nth(1) {
        Some(word) if word == "solve" => solve::run(),
        _ => crate::shell::native::run_in::<Full, desktop::Desktop>(),
    }
}

/// Plays in the page.
#[cfg(target_arch = "wasm32")]
#[inline]
pub fn run() {
    crate::shell::run::<Full>();
}
