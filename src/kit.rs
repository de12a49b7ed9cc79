//! The layers under the games, as one crate. `lib.rs` has the map.

#![deny(unsafe_code)]
#![warn(missing_docs)]

#[doc(hidden)]
pub mod basics;
pub mod lab;
pub mod shell;
#[doc(hidden)]
pub mod ui;
