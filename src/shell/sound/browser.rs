//! The browser mixes the sounds. The other half is the page's `sound.js`.

use crate::basics::{Samples, Sound};
use crate::shell::page;

pub struct Output;

impl Output {
    pub fn open() -> Self {
        page::set_volume(1.0);
        Self
    }

    pub fn load(&mut self, place: usize, samples: Samples) {
        page::load_sound(place, samples.rate, &samples.pairs);
    }

    pub fn set_volume(&mut self, volume: f32) {
        page::set_volume(volume);
    }

    pub fn play(&mut self, place: usize, sound: Sound) {
        page::play_sound(place, sound.volume, sound.pan, sound.pitch);
    }

    pub fn keep_playing(&mut self, place: usize, sound: Sound) {
        page::loop_sound(place, sound.volume, sound.pan, sound.pitch);
    }

    pub fn stop(&mut self, place: usize) {
        page::stop_sound(place);
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        page::pause_sounds(is_paused);
    }
}
