//! The browser mixes the sounds. The other half is the page's `sound.js`.

use super::Samples;
use crate::basics::Sound;
use crate::shell::page;

pub struct Output;

impl Output {
    pub fn open(sounds: Vec<Samples>) -> Self {
        for (place, Samples { rate, pairs }) in sounds.iter().enumerate() {
            page::load_sound(place, *rate, pairs);
        }
        Self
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
