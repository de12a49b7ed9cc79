//! The `stealth` program, which offers the classic game and the heist.

pub mod files;
pub mod screens;
