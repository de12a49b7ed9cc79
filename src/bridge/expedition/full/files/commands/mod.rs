//! What a teacher can do from a command line. None of it needs a display.

mod children;
mod class;
mod report;
mod tablet;

use super::desktop::Desktop;
use super::folder::Folder;
use crate::basics::{Lang, Phrase};
use crate::bridge::expedition::Progress;
use crate::bridge::expedition::full::screens::Full;
use crate::shell::native::{self, Grammar, Options};
use std::ffi::OsStr;
use std::io;
use unicode_normalization::UnicodeNormalization;

struct Command {
    name: &'static str,
    /// Its flags that name a file or a folder, and those that take other text.
    paths: &'static [&'static str],
    texts: &'static [&'static str],
    help: Phrase,
    work: fn(Lang, Options) -> Result<(), Phrase>,
}

#[inline]
pub fn run() {
    let commands = [
        class::CLASS,
        children::RENAME,
        children::JOIN,
        children::REMOVE,
        tablet::TABLET,
        tablet::EXPORT,
        report::REPORT,
    ];
    let first = std::env::args_os().nth(1).unwrap_or_default();
    let Some(command) = commands.into_iter().find(|it| first == it.name) else {
        return native::run_in::<Full, Desktop>();
    };
    let Command { paths, texts, help, work, .. } = command;
    let grammar = Grammar { plays: false, paths, texts, words: true };
    native::command::<Full>(2, grammar, &help, work);
}

/// The data folder and all that is in it, having named what cannot be read.
fn open(lang: Lang, options: &Options) -> Result<(Folder, Progress), Phrase> {
    let folder = Folder::chosen(options)?;
    let (progress, faults) = folder.load();
    for why in faults.iter() {
        native::complain::<Full>(lang, why);
    }
    Ok((folder, progress))
}

/// A word of the command line, with each accent joined to its letter.
fn text_of(word: impl AsRef<OsStr>) -> String {
    word.as_ref().to_string_lossy().nfc().collect()
}

/// All the words that follow no flag, as one name.
fn name_in(options: &Options) -> String {
    options.words.iter().map(text_of).collect::<Vec<_>>().join(" ")
}

/// Asks, and gives the line that is typed, in small letters.
fn ask(question: &Phrase, lang: Lang) -> String {
    eprintln!("{}", question.text(lang));
    let line = io::stdin().lines().next().and_then(Result::ok);
    line.unwrap_or_default().trim().to_lowercase().nfc().collect()
}

/// The same for yes or no. Anything else is no answer.
fn ask_whether(question: &Phrase, lang: Lang) -> Option<bool> {
    let choices = crate::shell::say("(yes/no)", "(sí/no)");
    match ask(&question.join(" ", &choices), lang).as_str() {
        "y" | "yes" | "s" | "sí" | "si" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}
