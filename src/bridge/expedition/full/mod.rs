//! The `bridges` program, which offers the classic game and the expedition.

pub mod files;
pub mod screens;
