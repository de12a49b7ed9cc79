//! WAV and Ogg Vorbis files.

use super::Asset;
use crate::basics::{Phrase, Samples, Sound, say};
use crate::say;
use lewton::VorbisError;
use lewton::inside_ogg::OggStreamReader;
use std::io::Cursor;

impl Asset {
    /// A WAV or an Ogg Vorbis file, as a sound with the file's name.
    pub const fn sound(&self) -> Sound {
        // In a constant, this leaves the other reader out of the download.
        let read = match self.bytes {
            [b'O', b'g', b'g', b'S', ..] => from_ogg,
            [b'R', b'I', b'F', b'F', ..] => Samples::from_wav,
            _ => refuse,
        };
        Sound::from_file(self.name, self.bytes, read)
    }
}

fn refuse(_: &[u8]) -> Result<Samples, Phrase> {
    Err(say(
        "it is neither WAV nor Ogg Vorbis; export it as one of those",
        "no es WAV ni Ogg Vorbis; expórtalo en uno de esos formatos",
    ))
}

fn from_ogg(bytes: &[u8]) -> Result<Samples, Phrase> {
    let mut file = OggStreamReader::new(Cursor::new(bytes)).map_err(explain)?;
    let channels = file.ident_hdr.audio_channels;
    let rate = file.ident_hdr.audio_sample_rate;
    let mut levels = Vec::new();
    while let Some(packet) = file.read_dec_packet_itl().map_err(explain)? {
        levels.extend(packet.into_iter().map(|it| f32::from(it) / 32_768.0));
    }
    // The last packet is padded, and a loop would have a gap in it.
    if let Some(moments) = file.get_last_absgp() {
        levels.truncate((moments as usize).saturating_mul(channels.into()));
    }
    Samples::from_levels(&levels, channels.into(), rate)
}

fn explain(error: VorbisError) -> Phrase {
    say!(
        "it is not a whole Ogg Vorbis file, and Opus will not do ({error})",
        "no es un archivo Ogg Vorbis completo, y Opus no sirve ({error})",
    )
}
