//! What a workshop says to its host, and hears back. The host has the files, the
//! clipboard and the typing, and a replay has only what was heard.

use crate::basics::{Lang, Phrase, say};
use crate::stealth::heist::Plan;
use crate::stealth::heist::editor::Text;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Something that only the host can do. Any message but `Typing` answers it.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Have some words typed.
    Words(Question),
    /// Have a file chosen, or a link pasted.
    Open,
    /// Read the file whose path has been typed.
    Read(String),
    /// Write a level: over the file that was last read or written, if it has that.
    Save { plan: Rc<Plan>, has_file: bool },
    /// Hand over a link.
    Send { fragment: String, has_run: bool },
}

/// Which words are wanted.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: Text,
    /// Their language, unless they are for both.
    pub lang: Option<Lang>,
    /// What they are now.
    pub now: Phrase,
}

impl Question {
    pub fn title(&self) -> Phrase {
        let title = match self.text {
            Text::Name => say("The level's name", "El nombre del nivel"),
            Text::Hint => {
                say("A hint, before it starts", "Una pista, antes de empezar")
            }
            Text::Ending => {
                say("Last words, after an escape", "Un final, tras la huida")
            }
        };
        match self.lang {
            None => title,
            Some(Lang::En) => title.join(", ", &say("in English", "en inglés")),
            Some(Lang::Es) => {
                title.join(", ", &say("in Spanish", "en español"))
            }
        }
    }

    /// What to start from, for someone who reads some language.
    pub fn words(&self, own: Lang) -> &str {
        self.now.text(self.lang.unwrap_or(own))
    }
}

/// Something from the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// A text as it stands, and how many characters are before the caret.
    Typing(String, usize),
    /// A text that is finished.
    Words(String),
    /// An address, or its fragment.
    Link(String),
    /// A level file.
    File { name: String, text: String },
    /// The level now has a file.
    Saved(Phrase),
    /// Something to read.
    Notice(Phrase),
    /// There is nothing more to say about the request.
    Done,
    /// Ctrl+Z.
    Undo,
    /// Ctrl+Y.
    Redo,
    /// Ctrl+S.
    Save,
}

impl Message {
    /// As a program receives it.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it is plain data")
    }
}
