//! What one run saves. The appendix on levels describes it.

use super::marks::Marks;
use crate::basics::Phrase;
use crate::shell::Saved;
use crate::stealth::heist::screens::workshop::Draft;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kept {
    pub marks: Marks,
    pub drafts: Vec<Draft>,
}

impl Kept {
    /// A file may also hold the marks alone.
    pub fn read(saved: &Saved) -> Result<Self, Phrase> {
        match saved.read() {
            Ok(marks) => Ok(Self { marks, drafts: Vec::new() }),
            Err(_) => saved.read(),
        }
    }
}
