//! From a file or a formula to the numbers that a loudspeaker is given.

use games_inside_out::internals::Mixer;
use games_inside_out::shell::{Lang, Sound};
use hound::{SampleFormat, WavSpec, WavWriter};
use std::io::Cursor;

const RATE: u32 = 44_100;
/// A tenth of a second, all at one level.
const LEVEL: Sound = Sound::from_formula("level", 0.1, |_| 0.25);

fn mixer() -> Mixer {
    let mut mixer = Mixer::default();
    mixer.load(0, LEVEL.samples().unwrap());
    mixer
}

fn next(mixer: &mut Mixer, seconds: f32, rate: u32) -> Vec<[f32; 2]> {
    let mut pairs = vec![[9.0; 2]; (seconds * rate as f32) as usize];
    mixer.fill(&mut pairs, rate);
    pairs
}

fn wav(channels: u16, bits_per_sample: u16, levels: &[f32]) -> Vec<u8> {
    let is_float = bits_per_sample == 32;
    let sample_format =
        if is_float { SampleFormat::Float } else { SampleFormat::Int };
    let spec = WavSpec {
        channels,
        sample_rate: 22_050,
        bits_per_sample,
        sample_format,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut file = WavWriter::new(&mut bytes, spec).unwrap();
    for &level in levels {
        let whole =
            (level * 2.0_f32.powi(i32::from(bits_per_sample) - 1)) as i32;
        match is_float {
            true => file.write_sample(level).unwrap(),
            false => file.write_sample(whole).unwrap(),
        }
    }
    file.finalize().unwrap();
    bytes.into_inner()
}

fn read(bytes: Vec<u8>) -> Result<Vec<[f32; 2]>, String> {
    let samples = Sound::from_wav("file", bytes.leak()).samples();
    samples.map(|it| it.pairs).map_err(|why| why.text(Lang::En).to_owned())
}

#[test]
fn a_wav_reads_the_same_at_any_depth() {
    for bits in [8, 16, 24, 32] {
        let levels = [0.5, -0.25];
        assert_eq!(read(wav(2, bits, &levels)), Ok(vec![levels]));
        assert_eq!(read(wav(1, bits, &levels)), Ok(vec![[0.5; 2], [-0.25; 2]]));
    }
}

#[test]
fn a_file_that_cannot_be_played_says_why() {
    let mut cut = wav(1, 16, &[0.5; 40]);
    cut.truncate(60);
    for bytes in [cut, b"ID3 and so an MP3".to_vec(), Vec::new()] {
        assert!(read(bytes).unwrap_err().contains("uncompressed WAV"));
    }
    assert!(read(wav(6, 16, &[0.0; 6])).unwrap_err().contains("channels"));
}

#[test]
fn a_wild_formula_cannot_hurt_an_ear() {
    let wild =
        Sound::from_formula("wild", 0.01, |time| time.sin() / time.powi(3));
    let pairs = wild.samples().unwrap().pairs;
    assert_eq!(pairs[..2], [[0.0; 2], [1.0; 2]]);
    assert_eq!(LEVEL.with_volume(f32::NAN).volume, 0.0);
}

#[test]
fn a_sound_lasts_as_long_on_any_device_and_half_as_long_an_octave_up() {
    for (rate, pitch, moments) in [(RATE, 1.0, 4410), (48_000, 2.0, 2400)] {
        let mut mixer = mixer();
        mixer.play(0, LEVEL.with_pitch(pitch));
        let heard = next(&mut mixer, 0.3, rate);
        let length = heard.iter().filter(|it| **it != [0.0; 2]).count();
        assert!(length.abs_diff(moments) <= 1, "{length}");
    }
}

#[test]
fn sounds_add_up_each_from_its_own_side_and_never_beyond_the_loudest() {
    let mut mixer = mixer();
    mixer.play(0, LEVEL.with_pan(-1.0));
    mixer.play(0, LEVEL.with_volume(0.5));
    let [left, right] = next(&mut mixer, 0.01, RATE)[0];
    assert!((left - 0.625).abs() < 1e-4 && (right - 0.125).abs() < 1e-4);
    for _ in 0..1000 {
        mixer.play(0, LEVEL);
    }
    assert_eq!(next(&mut mixer, 0.01, RATE)[0], [1.0; 2]);
}

#[test]
fn a_loop_is_one_voice_that_waits_out_a_pause_and_ends_without_a_click() {
    let mut mixer = mixer();
    mixer.keep_playing(0, LEVEL);
    mixer.keep_playing(0, LEVEL);
    assert!(next(&mut mixer, 1.0, RATE).iter().all(|it| *it == [0.25; 2]));
    mixer.is_paused = true;
    assert!(next(&mut mixer, 1.0, RATE).iter().all(|it| *it == [0.0; 2]));
    mixer.is_paused = false;
    mixer.stop(0);
    let fade = next(&mut mixer, 0.2, RATE);
    assert!(fade[0][0] > 0.24);
    assert!(fade.windows(2).all(|it| (it[0][0] - it[1][0]).abs() < 0.001));
    assert_eq!(next(&mut mixer, 0.01, RATE)[0], [0.0; 2]);
}

#[test]
fn every_sound_of_both_games_is_clean() {
    use games_inside_out::internals::{bridges, stealth};
    use games_inside_out::shell::Program;
    tests::sounds::check(stealth::Full::SOUNDS);
    tests::sounds::check(bridges::Full::SOUNDS);
}

#[test]
#[should_panic = "level clicks"]
fn a_sound_with_no_envelope_is_not() {
    tests::sounds::check(&[LEVEL]);
}

#[test]
fn the_volume_scales_everything_and_changes_without_a_click() {
    let mut mixer = mixer();
    mixer.set_volume(0.5);
    mixer.keep_playing(0, LEVEL);
    assert_eq!(next(&mut mixer, 0.01, RATE)[0], [0.125; 2]);
    mixer.set_volume(0.0);
    let fade = next(&mut mixer, 0.3, RATE);
    assert!(fade[0][0] > 0.12 && fade[fade.len() - 1][0] < 1e-6);
}
