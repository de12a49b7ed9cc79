//! What commands work with: Cargo, WebAssembly, the site, paper, and readers' crates.

pub mod archive;
pub mod cargo;
pub mod crate_copy;
pub mod print;
pub mod site;
pub mod watch;
pub mod web;
