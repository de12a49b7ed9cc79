//! What the `stealth` program reads and writes: a reader's levels and links,
//! and the solver's runs.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod level_file;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(not(target_arch = "wasm32"))]
mod solve;
#[cfg(not(target_arch = "wasm32"))]
mod typing;
#[cfg(not(target_arch = "wasm32"))]
pub mod work_file;

/// Does what the command line asks: plays, or solves a level.
#[cfg(not(target_arch = "wasm32"))]
// Being inline, it is compiled with its program, and no chapter waits for it.
#[inline]
pub fn run() {
    match std::env::args_os().nth(1) {
        Some(word) if word == "solve" => solve::run(),
        _ => {
            crate::shell::native::run_in::<super::screens::Full, desktop::Desktop>(
            )
        }
    }
}

/// Plays in the page.
#[cfg(target_arch = "wasm32")]
#[inline]
pub fn run() {
    page::run();
}
