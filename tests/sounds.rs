//! Renders sounds to WAV files, and measures what is in them. To hear them, name a
//! folder in `SOUNDS_OUT`.

use games_inside_out::shell::Sound;
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use std::path::{Path, PathBuf};

/// A step from silence that is larger than this can be heard as a click.
const CLICK: f32 = 0.01;

/// Fails unless each lasts a sensible time, can be heard, leaves room for others
/// beside it, and starts and ends in silence.
pub fn check(sounds: &[Sound]) {
    assert!(!sounds.is_empty());
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("SOUNDS_OUT")
        .map_or(scratch.path().into(), PathBuf::from);
    for sound in sounds {
        let name = sound.name;
        let path = folder.join(format!("{name}.wav"));
        write(sound, &path);
        let mut file = WavReader::open(path).unwrap();
        let seconds = file.len() as f32 / file.spec().sample_rate as f32;
        let levels: Vec<f32> = file.samples().map(Result::unwrap).collect();
        let peak = peak(&levels);
        let ends = [levels[0], levels[levels.len() - 1]];
        let mean = levels.iter().sum::<f32>() / levels.len() as f32;
        assert!((0.04..=7.0).contains(&seconds), "{name} lasts {seconds} s");
        assert!((0.04..=0.6).contains(&peak), "{name} peaks at {peak}");
        assert!(
            self::peak(&ends) < CLICK,
            "{name} clicks: its ends are {ends:?}"
        );
        assert!(mean.abs() < 0.03, "{name} is off centre by {mean}");
    }
}

pub fn peak(levels: &[f32]) -> f32 {
    levels.iter().map(|level| level.abs()).fold(0.0, f32::max)
}

fn write(sound: &Sound, path: &Path) {
    let samples = sound.samples().unwrap();
    let spec = WavSpec {
        channels: 1,
        sample_rate: samples.rate,
        bits_per_sample: 32,
        sample_format: SampleFormat::Float,
    };
    let mut file = WavWriter::create(path, spec).unwrap();
    for [left, _] in samples.pairs {
        file.write_sample(left).unwrap();
    }
    file.finalize().unwrap();
}
