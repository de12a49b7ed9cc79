//! A mixer, which the game fills and a thread of the sound device empties.

#[cfg(target_os = "linux")]
mod linux;
mod mixer;
#[cfg(not(target_os = "linux"))]
mod other;

use crate::basics::{Samples, Sound};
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
    pub fn open() -> Self {
        let mixer = Shared(Arc::default());
        Self { _device: device::open(mixer.clone()), mixer }
    }

    pub fn load(&mut self, place: usize, samples: Samples) {
        self.mixer.lock().load(place, samples);
    }

    pub fn set_volume(&mut self, volume: f32) {
        self.mixer.lock().set_volume(volume);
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
