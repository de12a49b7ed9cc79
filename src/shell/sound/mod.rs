//! Makes a program's sounds heard. macroquad's own audio needs ALSA's headers to
//! build, and panics on a machine with no sound device, so it stays off.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod samples;

use crate::basics::{Effect, Phrase, Sound};
use crate::say;
#[cfg(target_arch = "wasm32")]
use browser::Output;
#[cfg(not(target_arch = "wasm32"))]
use desktop::Output;
pub use samples::Samples;

/// A program's sounds, ready to play.
pub struct Speaker {
    sounds: &'static [Sound],
    output: Output,
    is_paused: bool,
}

impl Speaker {
    /// A sound that cannot be read is silent, and gets a line in `faults`.
    pub fn open(sounds: &'static [Sound], faults: &mut Vec<Phrase>) -> Self {
        let mut all = Vec::new();
        for (place, sound) in sounds.iter().enumerate() {
            let name = sound.name;
            let is_taken = sounds[..place].iter().any(|it| it.name == name);
            assert!(!is_taken, "two of the program's SOUNDS are called {name}");
            all.push(Samples::of(sound).unwrap_or_else(|why| {
                let sound = say!("the sound {name}", "el sonido {name}");
                faults.push(sound.join(": ", &why));
                Samples::default()
            }));
        }
        Self { sounds, output: Output::open(all), is_paused: false }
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
        // Its fields are open, so they may have been set to anything.
        let Sound { volume, pan, pitch, .. } = *sound;
        let sound = sound.with_volume(volume).with_pan(pan).with_pitch(pitch);
        match effect {
            Effect::Play(_) => self.output.play(place, sound),
            Effect::Loop(_) => self.output.keep_playing(place, sound),
            _ => self.output.stop(place),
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
