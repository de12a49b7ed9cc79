//! A sound as numbers. It is read here on every platform, so it is the same on all.

use super::Phrase;
use super::limits::within;
use crate::say;
use hound::{SampleFormat, WavReader};

const FORMULA_RATE: u32 = 44_100;
const MOST_SECONDS: f32 = 600.0;

/// Where the two loudspeakers should be, moment by moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Samples {
    /// The moments in a second.
    pub rate: u32,
    /// Left and right, from −1 to 1. There is at least one pair.
    pub pairs: Vec<[f32; 2]>,
}

/// A moment of silence.
impl Default for Samples {
    fn default() -> Self {
        Self { rate: FORMULA_RATE, pairs: vec![[0.0; 2]] }
    }
}

impl Samples {
    /// From a level for each channel in turn, as a file has them.
    pub fn from_levels(
        levels: &[f32],
        channels: u16,
        rate: u32,
    ) -> Result<Self, Phrase> {
        within("channels", channels, &(1..=2))?;
        // These are the rates that every browser takes.
        within("rate", rate, &(8_000..=96_000))?;
        let moments = levels.chunks_exact(channels.into());
        let pairs = moments.map(|moment| [moment[0], moment[moment.len() - 1]]);
        Ok(Self::made_safe(rate, pairs.collect()))
    }

    pub(super) fn from_formula(
        seconds: f32,
        level: fn(f32) -> f32,
    ) -> Result<Self, Phrase> {
        within("seconds", seconds, &(0.0..=MOST_SECONDS))?;
        let rate = FORMULA_RATE as f32;
        let moments = 0..(seconds * rate).round() as u32;
        let pairs = moments.map(|moment| [level(moment as f32 / rate); 2]);
        Ok(Self::made_safe(FORMULA_RATE, pairs.collect()))
    }

    /// Reads a WAV file, or says why that cannot be done.
    pub fn from_wav(bytes: &[u8]) -> Result<Self, Phrase> {
        let mut file = WavReader::new(bytes).map_err(unreadable)?;
        let kind = file.spec();
        let loudest = 2.0_f32.powi(i32::from(kind.bits_per_sample) - 1);
        let levels: Result<Vec<f32>, _> = match kind.sample_format {
            SampleFormat::Float => file.samples().collect(),
            SampleFormat::Int => file
                .samples::<i32>()
                .map(|it| Ok(it? as f32 / loudest))
                .collect(),
        };
        let levels = levels.map_err(unreadable)?;
        Self::from_levels(&levels, kind.channels, kind.sample_rate)
    }

    fn made_safe(rate: u32, mut pairs: Vec<[f32; 2]>) -> Self {
        for level in pairs.as_flattened_mut() {
            *level = if level.is_nan() { 0.0 } else { level.clamp(-1.0, 1.0) };
        }
        if pairs.is_empty() { Self::default() } else { Self { rate, pairs } }
    }
}

fn unreadable(error: hound::Error) -> Phrase {
    say!(
        "it is not a whole, uncompressed WAV file ({error})",
        "no es un archivo WAV completo y sin comprimir ({error})",
    )
}
