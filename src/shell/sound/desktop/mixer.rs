//! Adds up the sounds that are playing, as a browser's Web Audio does.

use crate::basics::{Samples, Sound};
use macroquad::math::FloatExt;
use std::f32::consts::FRAC_PI_2;

/// Beyond this many sounds at once, the oldest gives way.
const MOST_VOICES: usize = 32;
/// A loop takes about so many seconds over a change. At once, it would click.
const EASING: f32 = 0.015;
/// A loop that has been stopped is gone once it is this quiet.
const INAUDIBLE: f32 = 0.001;

/// A program's sounds, and those of them that are playing.
pub struct Mixer {
    /// Whether every sound is being held where it is.
    pub is_paused: bool,
    sounds: Vec<Samples>,
    voices: Vec<Voice>,
    /// How loud the whole is, and how loud it is on its way to being.
    volume: f32,
    wanted_volume: f32,
}

/// With no sounds yet.
impl Default for Mixer {
    fn default() -> Self {
        Self {
            is_paused: false,
            sounds: Vec::new(),
            voices: Vec::new(),
            volume: 1.0,
            wanted_volume: 1.0,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Life {
    Once,
    Looping,
    Fading,
}

/// One playing of a sound.
struct Voice {
    /// The sound's place among the program's.
    place: usize,
    life: Life,
    wanted: Sound,
    volume: f32,
    pan: f32,
    /// How far it has got, in the sound's own moments.
    moment: f64,
}

impl Mixer {
    /// Takes a sound, which from now on goes by its place.
    pub fn load(&mut self, place: usize, samples: Samples) {
        if self.sounds.len() <= place {
            self.sounds.resize_with(place + 1, Samples::default);
        }
        self.sounds[place] = samples;
    }

    /// Sets how loud the whole is, from 0 to 1.
    pub fn set_volume(&mut self, volume: f32) {
        self.wanted_volume = volume;
        if self.voices.is_empty() {
            self.volume = volume;
        }
    }

    /// Plays a sound once.
    pub fn play(&mut self, place: usize, sound: Sound) {
        let is_passing = |voice: &Voice| voice.life != Life::Looping;
        if self.voices.len() >= MOST_VOICES
            && let Some(oldest) = self.voices.iter().position(is_passing)
        {
            self.voices.remove(oldest);
        }
        self.voices.push(Voice::new(place, sound, Life::Once));
    }

    /// Starts a loop, or changes the one that is going.
    pub fn keep_playing(&mut self, place: usize, sound: Sound) {
        match self.loop_of(place) {
            Some(voice) => voice.wanted = sound,
            None => {
                self.voices
                    .retain(|it| it.place != place || it.life == Life::Once);
                self.voices.push(Voice::new(place, sound, Life::Looping));
            }
        }
    }

    /// Fades a loop out.
    pub fn stop(&mut self, place: usize) {
        if let Some(voice) = self.loop_of(place) {
            voice.life = Life::Fading;
            voice.wanted.volume = 0.0;
        }
    }

    fn loop_of(&mut self, place: usize) -> Option<&mut Voice> {
        let mut voices = self.voices.iter_mut();
        voices.find(|it| it.place == place && it.life == Life::Looping)
    }

    /// The next moments, for a device that plays `rate` of them in a second.
    pub fn fill(&mut self, pairs: &mut [[f32; 2]], rate: u32) {
        pairs.fill([0.0; 2]);
        if self.is_paused {
            return;
        }
        let sounds = &self.sounds;
        self.voices.retain_mut(|it| it.add(&sounds[it.place], pairs, rate));
        let eagerness = 1.0 / (EASING * rate as f32);
        for pair in pairs {
            self.volume = self.volume.lerp(self.wanted_volume, eagerness);
            *pair = pair.map(|level| (level * self.volume).clamp(-1.0, 1.0));
        }
    }
}

impl Voice {
    fn new(place: usize, wanted: Sound, life: Life) -> Self {
        let Sound { volume, pan, .. } = wanted;
        Self { place, life, wanted, volume, pan, moment: 0.0 }
    }

    /// Adds itself to the mix. Returns whether there is more of it to come.
    fn add(
        &mut self,
        sound: &Samples,
        mix: &mut [[f32; 2]],
        rate: u32,
    ) -> bool {
        let length = sound.pairs.len() as f64;
        let stride = f64::from(self.wanted.pitch) * f64::from(sound.rate)
            / f64::from(rate);
        let eagerness = 1.0 / (EASING * rate as f32);
        for pair in mix {
            if self.moment >= length && self.life == Life::Once {
                return false;
            }
            self.moment %= length;
            self.volume = self.volume.lerp(self.wanted.volume, eagerness);
            self.pan = self.pan.lerp(self.wanted.pan, eagerness);
            let [left, right] = panned(between(sound, self.moment), self.pan);
            pair[0] += left * self.volume;
            pair[1] += right * self.volume;
            self.moment += stride;
        }
        self.life != Life::Fading || self.volume > INAUDIBLE
    }
}

/// The sound at a time that may fall between two of its moments.
fn between(sound: &Samples, moment: f64) -> [f32; 2] {
    let before = sound.pairs[moment as usize];
    let after = sound.pairs[(moment as usize + 1) % sound.pairs.len()];
    let share = moment.fract() as f32;
    [before[0].lerp(after[0], share), before[1].lerp(after[1], share)]
}

/// Moves part of one side over to the other.
fn panned([left, right]: [f32; 2], pan: f32) -> [f32; 2] {
    let (moved, kept) = (pan.abs() * FRAC_PI_2).sin_cos();
    if pan < 0.0 {
        [left + right * moved, right * kept]
    } else {
        [left * kept, right + left * moved]
    }
}
