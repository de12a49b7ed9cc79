//! An excerpt: a block whose fence names the source that it must equal.

use crate::book::page::Page;
use crate::book::page::block::Block;
use crate::book::page::label::{Address, Label};
use crate::book::project::Project;
use crate::book::source::Quotation;
use crate::files::fault::Fault;
use crate::files::suggestion::closest;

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
        Label::Missing | Label::Plain { .. } | Label::Step { .. } => Ok(None),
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
