//! The file that holds a program's [`Effect::Save`](crate::basics::Effect::Save).

use super::File;
use crate::basics::Phrase;
use crate::basics::limits::{known_format, size};
use crate::say;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The newest format, and the one that is written.
const FORMAT: u32 = 1;

/// What one earlier run saved last.
#[derive(Clone, Debug)]
pub struct Saved {
    /// The name of its file.
    name: String,
    /// When, in milliseconds since 1970.
    at: u64,
    text: String,
}

/// Read on its own first: a newer format may hold anything.
#[derive(Deserialize)]
#[serde(expecting = "a saved value")]
struct Header {
    format: u32,
    #[serde(default)]
    at: u64,
}

#[derive(Deserialize)]
struct Body<T> {
    value: T,
}

impl Saved {
    /// What the names of these files start with.
    pub(crate) const KIND: &str = "saved";
    pub(crate) const MOST_BYTES: usize = 16 << 20;

    /// The value, as the type that it was saved from.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Phrase> {
        let body: Body<T> =
            serde_json::from_str(&self.text).map_err(damaged)?;
        Ok(body.value)
    }

    /// The file for a value, unless it would be too large to open.
    pub(crate) fn file_of(value: &str) -> Result<String, Phrase> {
        let at = (macroquad::miniquad::date::now() * 1000.0) as u64;
        let text = format!(
            "{{\"format\": {FORMAT}, \"at\": {at}, \"value\": {value}}}\n"
        );
        size(text.len(), Self::MOST_BYTES)?;
        Ok(text)
    }

    /// Gives `restore` each file, the latest last. Returns a line about each that
    /// was left out.
    pub(crate) fn each(
        files: Vec<File>,
        restore: &mut dyn FnMut(&Self) -> Result<(), Phrase>,
    ) -> Vec<Phrase> {
        let mut faults = Vec::new();
        let mut all: Vec<Self> = Vec::new();
        for (name, text) in files {
            match text.and_then(|text| Self::open(&name, &text)) {
                Ok(saved) => {
                    all.insert(
                        all.partition_point(|it| it.at <= saved.at),
                        saved,
                    );
                }
                Err(why) => faults.push(Phrase::from(name).join(": ", &why)),
            }
        }
        for saved in all {
            if let Err(why) = restore(&saved) {
                faults.push(Phrase::from(saved.name).join(": ", &why));
            }
        }
        faults
    }

    fn open(name: &str, text: &str) -> Result<Self, Phrase> {
        let text = text.trim_start_matches('\u{feff}');
        let Header { format, at } =
            serde_json::from_str(text).map_err(damaged)?;
        known_format(format, FORMAT)?;
        Ok(Self { name: name.to_owned(), at, text: text.to_owned() })
    }
}

fn damaged(error: serde_json::Error) -> Phrase {
    say!("it is damaged: {error}", "está dañado: {error}")
}
