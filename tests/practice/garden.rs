//! The modules of the reader's own game, which are no part of the library.

#![allow(dead_code, reason = "only some of their functions are exercises")]

#[path = "../../chapters/garden/art.rs"]
pub mod art;
#[path = "../../chapters/garden/camera.rs"]
pub mod camera;
#[path = "../../chapters/garden/event.rs"]
pub mod event;
#[path = "../../chapters/garden/feel.rs"]
pub mod feel;
#[path = "../../chapters/garden/night.rs"]
pub mod night;
#[path = "../../chapters/garden/scene.rs"]
pub mod scene;
#[path = "../../chapters/garden/sounds.rs"]
pub mod sounds;
