//! The level file that the editor has open on a desktop.

use crate::basics::{Phrase, say};
use crate::say;
use crate::shell::disk;
use crate::stealth::heist::screens::workshop::Message;
use crate::stealth::heist::{self, Plan};
use std::path::{Path, PathBuf};

/// A file, and what was in it when it was last read or written.
pub struct WorkFile {
    path: PathBuf,
    text: Option<String>,
}

impl WorkFile {
    /// Reads a level, and gives the message that opens it.
    pub fn open(path: &Path) -> Result<(Self, Message), Phrase> {
        let named =
            |why| Phrase::from(path.display().to_string()).join(": ", &why);
        let text = disk::read_text(path, heist::MOST_BYTES).map_err(named)?;
        Plan::from_toml(&text).map_err(named)?;
        // Saving must not put a file in the place of a link to one.
        let path = path.canonicalize().map_err(disk::system).map_err(named)?;
        let message = Message::File { name: String::new(), text: text.clone() };
        Ok((Self { path, text: Some(text) }, message))
    }

    /// One that is not there yet. If the name is taken, it will get a number.
    pub fn new(path: PathBuf) -> Self {
        Self { path, text: None }
    }

    /// Writes a level, and says where. It never writes over what it has not seen.
    pub fn save(&mut self, plan: &Plan) -> Result<Phrase, Phrase> {
        let text = match &self.text {
            Some(earlier) => plan.to_toml_over(earlier)?,
            None => plan.to_toml(),
        };
        let found = disk::read_text(&self.path, heist::MOST_BYTES).ok();
        let is_ours =
            !self.path.exists() || (found.is_some() && found == self.text);
        let path =
            if is_ours { self.path.clone() } else { free_name(&self.path) };
        disk::write_in_folder(&path, &text)?;
        let shown = path.display();
        let mut told = say!("Saved in {shown}", "Guardado en {shown}");
        if !is_ours && self.text.is_some() {
            let why = say(
                "Something else has changed the first file, so that is as it was",
                "Otro programa ha cambiado el primer archivo, así que queda como estaba",
            );
            told = told.join(". ", &why);
        }
        *self = Self { path, text: Some(text) };
        Ok(told)
    }
}

fn free_name(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().display();
    let names = (2..)
        .map(|number| path.with_file_name(format!("{stem}-{number}.toml")));
    names.into_iter().find(|it| !it.exists()).expect("the numbers never end")
}
