//! A page's translation record: what each section said in both languages when
//! someone last compared them, or owned up to not having done so.

pub mod fingerprint;

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::book::language::Language;
use crate::book::page::section::Section;
use crate::files::fault::Fault;
use crate::files::text::TextFile;
use crate::files::tree::Tree;

/// The folder of records, from the repository's root.
const RECORDS: &str = "book/translations/";

/// Entries by the id of their section.
pub type Record = BTreeMap<String, Entry>;

/// Records by the name of their page, without `.md`.
pub struct Records(pub BTreeMap<String, Result<Record, Fault>>);

#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    en: String,
    es: String,
    /// Missing if the two agreed.
    pub ahead: Option<Ahead>,
}

/// The language that has changes which the other may lack.
#[derive(Clone, Copy, PartialEq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Ahead {
    En,
    Es,
    Both,
}

impl Ahead {
    pub fn leaves_behind(self, language: Language) -> bool {
        self == Self::Both || self.code() != language.code()
    }

    pub fn and(self, other: Self) -> Self {
        if self == other { self } else { Self::Both }
    }

    /// As in "changed in English".
    pub fn words(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Es => "Spanish",
            Self::Both => "both languages",
        }
    }

    fn code(self) -> &'static str {
        match self {
            Self::En => Language::English.code(),
            Self::Es => Language::Spanish.code(),
            Self::Both => "both",
        }
    }
}

impl Entry {
    /// The entry that says these two agree.
    pub fn of([en, es]: &[Section; 2]) -> Self {
        Self { en: fingerprint::of(en), es: fingerprint::of(es), ahead: None }
    }

    /// Which language's prose differs from an earlier entry's.
    pub fn moved_since(&self, earlier: &Self) -> Option<Ahead> {
        match (self.en != earlier.en, self.es != earlier.es) {
            (true, true) => Some(Ahead::Both),
            (true, false) => Some(Ahead::En),
            (false, true) => Some(Ahead::Es),
            (false, false) => None,
        }
    }
}

impl Records {
    pub fn read(root: &Path, tree: &Tree) -> Self {
        let files = tree.under(RECORDS);
        let names = files.iter().filter_map(|it| it.strip_suffix(".toml"));
        Self(names.map(|it| (it.to_owned(), read(root, it))).collect())
    }

    /// Which language is ahead in a section, if its translation is pending.
    pub fn pending(&self, section: &Section) -> Option<Ahead> {
        let record = self.0.get(section.page.stem())?.as_ref().ok()?;
        record.get(section.id)?.ahead
    }
}

fn read(root: &Path, name: &str) -> Result<Record, Fault> {
    let file = TextFile::read(root, &path(name))?;
    file.toml("this record").map_err(|fault| {
        fault.help("after a conflict in git, keep either side").help(format!(
            "or delete it, and run `cargo xtask translated {name}`"
        ))
    })
}

pub fn path(name: &str) -> String {
    format!("{RECORDS}{name}.toml")
}

/// The file for these entries, which come in their page's order.
///
/// Git takes changes on neighbouring lines for a conflict. So every entry lies
/// between lines that never change: its header, and a blank line that even the
/// last one has, thanks to the closing comment.
pub fn text(entries: &[(&str, Entry)]) -> String {
    let mut text = String::new();
    for (id, Entry { en, es, ahead }) in entries {
        let id = toml::Value::from(*id);
        text += &format!("[{id}]\nen = \"{en}\"\nes = \"{es}\"\n");
        if let Some(ahead) = ahead {
            text += &format!("ahead = \"{}\"\n", ahead.code());
        }
        text.push('\n');
    }
    text + "# Written by `cargo xtask translated`.\n"
}
