//! A level, and perhaps a run of it, as the end of an address. The book's
//! appendix on levels describes the format.

use super::limits::MOST_BYTES;
use super::{Attempt, Plan};
use crate::basics::limits::known_format;
use crate::basics::{Phrase, say};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// The newest format, and the one that is written.
const FORMAT: u32 = 1;
const START: &str = "level=";
/// It shows that nothing has been cut off, and no chat takes it for punctuation.
const END: &str = "end";
const MOST_UNPACKED: usize = MOST_BYTES + 1 + Attempt::MOST_BYTES;

const NO_LINK: Phrase = say(
    "there is no level in this link; perhaps it has been cut short",
    "en este enlace no hay ningún nivel; quizá esté cortado",
);
const CUT_SHORT: Phrase = say(
    "this link has been cut short. A whole one finishes with “.end”; ask for it again",
    "este enlace está cortado. Uno entero acaba en «.end»; pídelo de nuevo",
);
const DAMAGED: Phrase = say(
    "this link was changed on its way here; ask for it again",
    "este enlace se ha alterado por el camino; pídelo de nuevo",
);
const TOO_LARGE: Phrase = say(
    "this link holds more than a level may",
    "este enlace contiene más de lo que cabe en un nivel",
);

/// What a link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The level.
    pub plan: Plan,
    /// A run to race.
    pub rival: Option<Attempt>,
}

impl Link {
    // #region write
    /// What goes after the `#`.
    pub fn to_fragment(&self) -> String {
        let mut bytes = self.plan.to_toml().into_bytes();
        if let Some(rival) = &self.rival {
            bytes.push(0);
            bytes.extend(rival.to_bytes());
        }
        let packed = compress_to_vec_zlib(&bytes, 9);
        let letters = BASE64.encode(packed);
        format!("{START}{FORMAT}.{letters}.{END}")
    }
    // #endregion

    /// Whether some text is meant as a link, whole or not.
    pub fn is_in(text: &str) -> bool {
        text.contains(START)
    }

    /// Whether an address's fragment is all or the start of a link's.
    pub fn is_begun_in(fragment: &str) -> bool {
        let begun = fragment.trim_start_matches('#');
        begun.starts_with(&START[..START.len() - 1])
            || (!begun.is_empty() && START.starts_with(begun))
    }

    /// Reads a fragment, or any text with one in it.
    pub fn read(text: &str) -> Result<Self, Phrase> {
        let bytes = unpack(&letters_in(text)?)?;
        let mut parts = bytes.splitn(2, |&byte| byte == 0);
        let level = parts.next().unwrap_or_default();
        let level = str::from_utf8(level).map_err(|_| DAMAGED)?;
        let plan = Plan::from_toml(level).map_err(|why| {
            say(
                "this link's level is not valid",
                "el nivel de este enlace no es válido",
            )
            .join(": ", &why)
        })?;
        let rival = parts.next().map(read_rival).transpose()?;
        Ok(Self { plan, rival })
    }
}

fn letters_in(text: &str) -> Result<String, Phrase> {
    if text.len() > 2 * MOST_UNPACKED {
        return Err(TOO_LARGE);
    }
    // Mail breaks long lines, and a browser then spells out the breaks.
    let mut text: String = text.split_whitespace().collect();
    for (code, meaning) in [("%20", ""), ("%0A", ""), ("%0D", ""), ("%3D", "=")]
    {
        text = text.replace(code, meaning);
    }
    let (_, rest) = text.rsplit_once(START).ok_or(NO_LINK)?;
    let (format, rest) = rest.split_once('.').ok_or(CUT_SHORT)?;
    known_format(format.parse().map_err(|_| DAMAGED)?, FORMAT).map_err(
        |why| {
            say(
                "this link is newer than the game",
                "este enlace es más nuevo que el juego",
            )
            .join(": ", &why)
        },
    )?;
    match rest.split_once('.') {
        Some((letters, end)) if end.starts_with(END) => Ok(letters.to_owned()),
        _ => Err(CUT_SHORT),
    }
}

// #region unpack
/// A few letters can stand for gigabytes, so it stops at what a level may have.
fn unpack(letters: &str) -> Result<Vec<u8>, Phrase> {
    let packed = BASE64.decode(letters).map_err(|_| DAMAGED)?;
    decompress_to_vec_zlib_with_limit(&packed, MOST_UNPACKED).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => TOO_LARGE,
            _ => DAMAGED,
        }
    })
}
// #endregion

fn read_rival(bytes: &[u8]) -> Result<Attempt, Phrase> {
    let rival = Attempt::from_bytes(bytes).ok_or(DAMAGED)?;
    if rival.ticks() > Attempt::MOST_TICKS { Err(TOO_LARGE) } else { Ok(rival) }
}
