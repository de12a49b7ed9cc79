//! The sound device of Windows and macOS, where cpal needs nothing installed.

use super::Shared;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// It plays for as long as it is kept.
pub type Device = cpal::Stream;

pub fn open(mixer: Shared) -> Option<Device> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let rate = config.sample_rate;
    let mut pairs = Vec::new();
    let fill = move |levels: &mut [f32], _: &cpal::OutputCallbackInfo| {
        pairs.resize(levels.len() / channels, [0.0; 2]);
        mixer.lock().fill(&mut pairs, rate);
        levels.fill(0.0);
        for (moment, pair) in levels.chunks_exact_mut(channels).zip(&pairs) {
            match moment {
                [alone] => *alone = (pair[0] + pair[1]) / 2.0,
                _ => moment[..2].copy_from_slice(pair),
            }
        }
    };
    let stream = device.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
