//! All that the `bridges` program reads and writes: progress, recordings, and
//! what a teacher asks for.

#[cfg(not(target_arch = "wasm32"))]
mod commands;
#[cfg(target_arch = "wasm32")]
pub mod desk;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod export;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(not(target_arch = "wasm32"))]
pub mod recording;
mod run_log;

/// Does what the command line, or the page, asks.
// Being inline, it is compiled with its program, and no chapter waits for it.
#[inline]
pub fn run() {
    #[cfg(not(target_arch = "wasm32"))]
    commands::run();
    #[cfg(target_arch = "wasm32")]
    page::run();
}
