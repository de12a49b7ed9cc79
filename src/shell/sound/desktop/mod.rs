//! A mixer, which the game fills and a thread of the sound device empties.

#[cfg(target_os = "linux")]
mod linux;
mod mixer;
#[cfg(not(target_os = "linux"))]
mod other;

use super::Samples;
use crate::basics::Sound;
#[cfg(target_os = "linux")]
use linux as device;
pub use mixer::Mixer;
#[cfg(not(target_os = "linux"))]
use other as device;
use std::sync::{Arc, Mutex, MutexGuard};

/// The mixer, as both threads hold it.
#[derive(Clone)]
struct Shared(Arc<Mutex<Mixer>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().expect("the mixer does not panic")
    }
}

pub struct Output {
    mixer: Shared,
    /// A machine with no sound device has none, and plays silently.
    _device: Option<device::Device>,
}

impl Output {
    pub fn open(sounds: Vec<Samples>) -> Self {
        let mixer = Shared(Arc::new(Mutex::new(Mixer::new(sounds))));
        Self { _device: device::open(mixer.clone()), mixer }
    }

    pub fn play(&mut self, place: usize, sound: Sound) {
        self.mixer.lock().play(place, sound);
    }

    pub fn keep_playing(&mut self, place: usize, sound: Sound) {
        self.mixer.lock().keep_playing(place, sound);
    }

    pub fn stop(&mut self, place: usize) {
        self.mixer.lock().stop(place);
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.mixer.lock().is_paused = is_paused;
    }
}
