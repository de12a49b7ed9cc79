//! A sound, as a value that rules can name without ever hearing it.

use super::{Phrase, Samples};
use std::fmt;

/// Something to hear, and how to play it.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Sound {
    /// What tells it from the program's other sounds.
    pub name: &'static str,
    /// From 0, which is silent, to 1, which is as it was made.
    pub volume: f32,
    /// From −1, on the left, to 1, on the right.
    pub pan: f32,
    /// Its speed: 2 is an octave higher, and half as long.
    pub pitch: f32,
    source: Source,
}

/// What turns a file's bytes into sound. Each sound names its own, so a program
/// carries the code for no other kind of file.
pub type Reader = fn(&[u8]) -> Result<Samples, Phrase>;

#[derive(Clone, Copy)]
enum Source {
    File { bytes: &'static [u8], read: Reader },
    Formula { seconds: f32, level: fn(f32) -> f32 },
}

impl Sound {
    /// The bytes of a WAV file, as `include_bytes!` gives them.
    pub const fn from_wav(name: &'static str, bytes: &'static [u8]) -> Self {
        Self::from_file(name, bytes, Samples::from_wav)
    }

    #[doc(hidden)]
    pub const fn from_file(
        name: &'static str,
        bytes: &'static [u8],
        read: Reader,
    ) -> Self {
        Self::new(name, Source::File { bytes, read })
    }

    /// A sound made from nothing. `level` is given the seconds since it began,
    /// and says where the loudspeaker should be then, from −1 to 1.
    pub const fn from_formula(
        name: &'static str,
        seconds: f32,
        level: fn(f32) -> f32,
    ) -> Self {
        Self::new(name, Source::Formula { seconds, level })
    }

    const fn new(name: &'static str, source: Source) -> Self {
        Self { name, volume: 1.0, pan: 0.0, pitch: 1.0, source }
    }

    /// The same sound at a volume from 0 to 1.
    pub const fn with_volume(self, volume: f32) -> Self {
        Self { volume: between(volume, 0.0, 1.0), ..self }
    }

    /// The same sound from one side: −1 is the left, and 1 the right.
    pub const fn with_pan(self, pan: f32) -> Self {
        Self { pan: between(pan, -1.0, 1.0), ..self }
    }

    /// The same sound faster or slower, by up to four octaves.
    pub const fn with_pitch(self, pitch: f32) -> Self {
        Self { pitch: between(pitch, 1.0 / 16.0, 16.0), ..self }
    }

    /// Reads it or works it out, or says why that cannot be done.
    #[doc(hidden)]
    pub fn samples(&self) -> Result<Samples, Phrase> {
        match self.source {
            Source::File { bytes, read } => read(bytes),
            Source::Formula { seconds, level } => {
                Samples::from_formula(seconds, level)
            }
        }
    }

    pub(crate) fn is_a_file(&self) -> bool {
        matches!(self.source, Source::File { .. })
    }
}

/// Unlike `clamp`, this makes a number even of a division of zero by zero.
const fn between(value: f32, least: f32, most: f32) -> f32 {
    value.max(least).min(most)
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && self.volume == other.volume
            && self.pan == other.pan
            && self.pitch == other.pitch
    }
}

/// Its bytes would bury the rest of a game's state.
impl fmt::Debug for Sound {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, volume, pan, pitch, .. } = self;
        write!(out, "Sound({name}, volume {volume}, pan {pan}, pitch {pitch})")
    }
}
