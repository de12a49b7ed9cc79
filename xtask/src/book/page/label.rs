//! What a block's opening fence says, and which source it names.

use std::fmt;

use super::Page;
use super::block::Block;

/// What follows `region=`: a file, and a region unless all of it is meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address<'a> {
    pub path: &'a str,
    pub region: Option<&'a str>,
}

impl fmt::Display for Address<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.region {
            Some(region) => write!(f, "{}#{region}", self.path),
            None => f.write_str(self.path),
        }
    }
}

/// What an opening fence says. There are these forms and no others, so that a
/// slip in `region=` cannot turn an excerpt into a block that nobody checks.
pub enum Label<'a> {
    Missing,
    Plain {
        language: &'a str,
    },
    Excerpt {
        language: &'a str,
        address: Address<'a>,
    },
    /// A change to the reader's own file, which a detour takes back afterwards.
    Step {
        name: &'a str,
        is_detour: bool,
    },
    Malformed,
}

impl<'a> Label<'a> {
    pub fn of(block: &'a Block) -> Self {
        let words: Vec<_> = block.info.split_whitespace().collect();
        let is_language = |word: &str| {
            word.chars().all(|c| c.is_ascii_alphanumeric() || "+-_".contains(c))
        };
        match words[..] {
            [] => Self::Missing,
            [_] if block.code.trim_start().starts_with("region=") => {
                Self::Malformed
            }
            [language] if is_language(language) => Self::Plain { language },
            // Options such as `rust,ignore`: still Rust, and still no excerpt.
            _ if !block.info.contains(['=', '/', '#'])
                && let Some((language, _)) =
                    block.info.split_once([',', ' '])
                && is_rust(language) =>
            {
                Self::Plain { language }
            }
            ["diff", word] => match word.split_once('=') {
                Some(("step", name)) => Self::Step { name, is_detour: false },
                Some(("detour", name)) => Self::Step { name, is_detour: true },
                _ => Self::Malformed,
            },
            [language, word] if is_language(language) => {
                let Some(address) = word.strip_prefix("region=") else {
                    return Self::Malformed;
                };
                let address = match address.split_once('#') {
                    Some((path, name)) => Address { path, region: Some(name) },
                    None => Address { path: address, region: None },
                };
                Self::Excerpt { language, address }
            }
            _ => Self::Malformed,
        }
    }
}

/// Whether a fence's language means Rust, in any spelling.
pub fn is_rust(language: &str) -> bool {
    let language = language.to_lowercase();
    let rustdoc_options = ["ignore", "no_run", "should_panic", "compile_fail"];
    language == "rs"
        || language.starts_with("rust")
        || rustdoc_options.contains(&language.as_str())
        || (language != "rst" && strsim::osa_distance(&language, "rust") <= 1)
}

/// The blocks of a page that name a source, whether or not it exists.
pub fn addresses(page: &Page) -> impl Iterator<Item = (&Block, Address<'_>)> {
    page.blocks.iter().filter_map(|block| match Label::of(block) {
        Label::Excerpt { address, .. } => Some((block, address)),
        _ => None,
    })
}
