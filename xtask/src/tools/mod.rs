//! What commands work with: Cargo, WebAssembly, the site, and crates for readers.

pub mod cargo;
pub mod offshoot;
pub mod site;
pub mod watch;
pub mod web;
