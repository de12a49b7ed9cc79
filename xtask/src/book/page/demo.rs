//! A demo in a page: a paragraph that holds nothing but a program's still.

use crate::book::language::Language;
use crate::files::text::Span;

/// The folder of stills, from the repository's root.
pub const STILLS: &str = "book/stills/";

pub struct Demo {
    pub still: Still,
    pub alt: String,
    /// The image, which is the whole of its paragraph.
    pub span: Span,
}

/// A picture of a program, with its words in one language.
#[derive(PartialEq, Eq)]
pub struct Still {
    pub program: String,
    pub language: Language,
}

impl Still {
    /// The still that a chapter's image shows, if it is one.
    pub fn at(url: &str) -> Option<Self> {
        let name = url.strip_prefix("../stills/")?.strip_suffix(".png")?;
        let (program, code) = name.rsplit_once('.')?;
        let language =
            Language::ALL.into_iter().find(|it| it.code() == code)?;
        Some(Self { program: program.to_owned(), language })
    }

    /// How a chapter refers to it.
    pub fn url(&self) -> String {
        format!("../stills/{}", self.file_name())
    }

    /// From the repository's root.
    pub fn path(&self) -> String {
        format!("{STILLS}{}", self.file_name())
    }

    fn file_name(&self) -> String {
        format!("{}.{}.png", self.program, self.language.code())
    }
}
