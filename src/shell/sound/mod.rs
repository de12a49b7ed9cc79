//! Makes a program's sounds heard. macroquad's own audio needs ALSA's headers to
//! build, and panics on a machine with no sound device, so it stays off.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;

use crate::basics::{Effect, Phrase, Samples, Sound};
use crate::say;
#[cfg(target_arch = "wasm32")]
use browser::Output;
#[cfg(not(target_arch = "wasm32"))]
use desktop::Output;

/// A program's sounds, and what plays them.
pub struct Speaker {
    sounds: Vec<Sound>,
    /// For each of them, whether the output has it yet.
    is_loaded: Vec<bool>,
    output: Output,
    is_paused: bool,
    volume: f32,
    /// A line about each sound that could not be read, and so is silent.
    pub faults: Vec<Phrase>,
}

impl Speaker {
    /// Files are read at once, so that a bad one is known. A formula waits until
    /// it is wanted: a game's music would hold up its first picture.
    pub fn open(sounds: Vec<Sound>) -> Self {
        let mut speaker = Self {
            is_loaded: vec![false; sounds.len()],
            sounds: sounds.clone(),
            output: Output::open(),
            is_paused: false,
            volume: 1.0,
            faults: Vec::new(),
        };
        for (place, sound) in sounds.iter().enumerate() {
            let name = sound.name;
            let is_taken = sounds[..place].iter().any(|it| it.name == name);
            assert!(!is_taken, "two of the program's SOUNDS are called {name}");
            if sound.is_a_file() {
                speaker.load(place);
            }
        }
        speaker
    }

    fn load(&mut self, place: usize) {
        if std::mem::replace(&mut self.is_loaded[place], true) {
            return;
        }
        let sound = self.sounds[place];
        let samples = sound.samples().unwrap_or_else(|why| {
            let name = sound.name;
            let sound = say!("the sound {name}", "el sonido {name}");
            self.faults.push(sound.join(": ", &why));
            Samples::default()
        });
        self.output.load(place, samples);
    }

    /// Carries out an effect, if it is about sound.
    pub fn obey(&mut self, effect: &Effect) {
        let (Effect::Play(sound) | Effect::Loop(sound) | Effect::Stop(sound)) =
            effect
        else {
            return;
        };
        let is_it = |known: &Sound| known.name == sound.name;
        let Some(place) = self.sounds.iter().position(is_it) else { return };
        if let Effect::Stop(_) = effect {
            return self.output.stop(place);
        }
        self.load(place);
        // Its fields are open, so they may have been set to anything.
        let Sound { volume, pan, pitch, .. } = *sound;
        let sound = sound.with_volume(volume).with_pan(pan).with_pitch(pitch);
        match effect {
            Effect::Loop(_) => self.output.keep_playing(place, sound),
            _ => self.output.play(place, sound),
        }
    }

    /// Sets how loud all of them are, from 0 to 1.
    pub fn set_volume(&mut self, volume: f32) {
        if volume != self.volume {
            self.volume = volume;
            self.output.set_volume(volume);
        }
    }

    /// Holds every sound where it is, or lets them all go on.
    pub fn set_paused(&mut self, is_paused: bool) {
        if is_paused != self.is_paused {
            self.is_paused = is_paused;
            self.output.set_paused(is_paused);
        }
    }
}
