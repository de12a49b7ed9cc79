//! An excerpt: a block whose fence names the source that it must equal.

use std::fmt;

use crate::fault::Fault;
use crate::page::Page;
use crate::page::block::Block;
use crate::project::Project;
use crate::source::Quotation;
use crate::suggestion::closest;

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

/// What an opening fence says. There are two forms and no others, so that a
/// slip in `region=` cannot turn an excerpt into a block that nobody checks.
pub enum Label<'a> {
    Missing,
    Plain { language: &'a str },
    Excerpt { language: &'a str, address: Address<'a> },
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

pub struct Excerpt<'a> {
    pub block: &'a Block,
    pub language: &'a str,
    pub address: Address<'a>,
    /// What the source says now.
    pub quotation: Quotation,
}

impl Excerpt<'_> {
    pub fn is_stale(&self) -> bool {
        self.block.code != self.quotation.text
    }
}

/// The excerpts of a page that can be filled. Why the others cannot is added
/// to `faults`, unless it is among the faults of their source already.
pub fn resolve<'a>(
    project: &Project,
    page: &'a Page,
    faults: &mut Vec<Fault>,
) -> Vec<Excerpt<'a>> {
    let mut excerpts = Vec::new();
    for block in &page.blocks {
        match resolve_block(project, block) {
            Ok(excerpt) => excerpts.extend(excerpt),
            Err(fault) => faults.push(fault.at(&page.file, &block.span)),
        }
    }
    excerpts
}

fn resolve_block<'a>(
    project: &Project,
    block: &'a Block,
) -> Result<Option<Excerpt<'a>>, Fault> {
    if !block.is_closed() {
        return Err(Fault::new("this block is not closed")
            .help("end it with a fence like the one that opens it")
            .help("if its code has a fence in it, make these two longer"));
    }
    match Label::of(block) {
        Label::Missing | Label::Plain { .. } => Ok(None),
        Label::Malformed => Err(Fault::new("cannot read this fence").help(
            "write a language alone, or as in `rust region=src/file.rs#name`",
        )),
        Label::Excerpt { language, address } => {
            let excerpt =
                |quotation| Excerpt { block, language, address, quotation };
            Ok(quote(project, address)?.map(excerpt))
        }
    }
}

fn quote(
    project: &Project,
    address: Address,
) -> Result<Option<Quotation>, Fault> {
    let Address { path, region } = address;
    if !project.tree.contains(path) {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let moved = |known: &&str| known.ends_with(&format!("/{name}"));
        let likely = closest(path, project.tree.paths())
            .or_else(|| project.tree.paths().find(moved));
        return Err(Fault::new(format!("there is no file `{path}`"))
            .suggest(likely)
            .help("give the path from the repository's root, without quotes"));
    }
    let Some(source) = project.sources.get(path) else { return Ok(None) };
    let Some(name) = region else {
        let blank = || {
            Fault::new(format!("`{path}` is empty"))
                .help("write the file, or remove this excerpt")
        };
        return source.whole().map(Some).ok_or_else(blank);
    };
    if let Some(region) = source.region(name) {
        return Ok(region.quotation.clone());
    }

    let names: Vec<_> = source.regions.iter().map(|it| &*it.name).collect();
    let mut fault = Fault::new(format!("`{path}` has no region `{name}`"))
        .suggest(closest(name, names.iter().copied()));
    for (other, source) in &project.sources {
        if source.region(name).is_some() {
            fault = fault.help(format!(
                "`{other}` has a region of that name; if it moved, write \
                 `region={other}#{name}`"
            ));
        }
    }
    Err(fault.help(match names[..] {
        [] => format!("mark it there with `#region {name}` and `#endregion`"),
        _ => format!("its regions are: {}", names.join(", ")),
    }))
}
