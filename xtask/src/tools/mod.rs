//! What commands work with: Cargo, WebAssembly, the site, and crates for readers.

pub mod archive;
pub mod cargo;
pub mod crate_copy;
pub mod site;
pub mod watch;
pub mod web;
