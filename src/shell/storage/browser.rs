//! Storage in a browser. The other half is the page's `storage.js`.

use super::File;
use crate::basics::limits::size;
use crate::basics::{Phrase, say};
use crate::shell::page;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Storage {
    /// What no other run, on any device, is called.
    pub run: String,
    /// This run's own file, if the program has had to be started again.
    pub own: Option<String>,
    /// The name and the text of each of the others.
    files: Vec<(String, String)>,
    #[serde(skip)]
    kind: &'static str,
}

impl Storage {
    /// For this run, whose file will have a name that starts with `kind`. A page
    /// that plays a replay has none.
    pub fn open(kind: &'static str) -> Option<Self> {
        let stored = serde_json::from_str(&page::stored()?);
        Some(Self { kind, ..stored.expect("the page wrote it") })
    }

    /// What earlier runs have left.
    pub fn files(&self, most_bytes: usize) -> Vec<File> {
        let read = |(name, text): &(String, String)| {
            (name.clone(), size(text.len(), most_bytes).map(|()| text.clone()))
        };
        self.files.iter().map(read).collect()
    }

    /// Gives this run's file a new text.
    pub fn put(&mut self, text: String) {
        page::store(&format!("{}-{}.json", self.kind, self.run), &text);
    }

    /// If saving has failed, says so once. The page keeps trying.
    pub fn flush(&mut self) -> Result<(), Phrase> {
        if page::has_failed_to_store() {
            return Err(say("the browser refused", "el navegador se negó"));
        }
        Ok(())
    }
}
