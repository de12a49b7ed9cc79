//! The book as a PDF and an EPUB. Each page becomes one file of XHTML, which the
//! EPUB holds as it is, and which Typst reads and sets.

mod epub;
mod folds;
mod manuscript;
mod pictures;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::manuscript::Manuscript;
use crate::book::language::{Language, say};
use crate::book::project::Project;

/// Where `cargo xtask serve` has the book.
pub const LOCAL_SITE: &str = "http://127.0.0.1:3000/";
const THEME: &str = "book/theme/print/";
const KINDS: [&str; 2] = ["pdf", "epub"];

/// Both kinds in each language, by their names. They point to the live book at `site`.
pub fn files(
    project: &Project,
    site: &str,
) -> Result<BTreeMap<String, Vec<u8>>> {
    ensure!(
        site.starts_with("https://") || site.starts_with("http://"),
        "`{site}` is not a web address; it should start with `https://`"
    );
    let site = format!("{}/", site.trim_end_matches('/'));
    let mut files = BTreeMap::new();
    for language in Language::ALL {
        let manuscript = Manuscript::read(project, language, &site)?;
        let scratch = tempfile::tempdir()?;
        let folder = scratch.path();
        lay_out(project, &manuscript, folder)?;
        let pdf = typeset(folder, "book.typ", "book.pdf")?;
        let cover = typeset(folder, "cover.typ", "cover.png")?;
        let style = fs::read(folder.join("epub.css"))?;
        files.insert(name(language, "pdf"), pdf);
        files.insert(
            name(language, "epub"),
            epub::bind(&manuscript, cover, style)?,
        );
    }
    Ok(files)
}

fn name(language: Language, kind: &str) -> String {
    format!("games-inside-out.{}.{kind}", language.code())
}

/// The front page's links to those files.
pub fn links() -> String {
    let mut html = String::new();
    for language in Language::ALL {
        let lead = say!(
            language,
            "To print, or for an e-reader:",
            "Para imprimir o para un lector electrónico:"
        );
        let [pdf, epub] = KINDS.map(|kind| name(language, kind));
        let line = horrorshow::html! {
            p(lang = language.code()) {
                : format!("{lead} ");
                a(href = &pdf) : "PDF";
                : " · ";
                a(href = &epub) : "EPUB";
            }
        };
        html += &line.to_string();
    }
    html
}

fn lay_out(
    project: &Project,
    manuscript: &Manuscript,
    folder: &Path,
) -> Result<()> {
    for name in project.tree.under(THEME) {
        fs::copy(project.root.join(THEME).join(name), folder.join(name))?;
    }
    for (name, bytes) in &manuscript.files {
        fs::write(folder.join(name), bytes)?;
    }
    Ok(fs::write(folder.join("book.json"), serde_json::to_vec(manuscript)?)?)
}

/// With Typst's own fonts alone, so that it is the same on every machine.
fn typeset(folder: &Path, source: &str, result: &str) -> Result<Vec<u8>> {
    let status = Command::new("typst")
        .args(["compile", "--ignore-system-fonts", source, result])
        // This standard refuses a letter that no font has.
        .arg("--pdf-standard=a-2b")
        .current_dir(folder)
        .status()
        .context("cannot start `typst`; install it with `cargo install --locked typst-cli`")?;
    ensure!(status.success(), "Typst could not set `{THEME}{source}`");
    Ok(fs::read(folder.join(result))?)
}
