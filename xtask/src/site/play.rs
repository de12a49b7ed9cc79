//! The site's `play/` folder: a page for each program, and what those share.

use anyhow::{Context, Result};

use super::Site;
use crate::manifest::Manifest;
use crate::project::Project;
use crate::text::TextFile;

pub const THEME: &str = "book/theme/play/";
pub const TEMPLATE: &str = "player.html";

/// Every program embeds the font, whose licence must travel with it.
const FONT_LICENCE: &str = "src/assets/font/OFL.txt";

/// The chapters' programs and the games.
pub fn programs(manifest: &Manifest) -> impl Iterator<Item = &str> {
    manifest.examples.iter().chain(&manifest.binaries).map(String::as_str)
}

/// What a reader types to run a program, if there is one of that name.
pub fn command(manifest: &Manifest, program: &str) -> Option<String> {
    [("example", &manifest.examples), ("bin", &manifest.binaries)]
        .into_iter()
        .find(|(_, names)| names.iter().any(|name| name == program))
        .map(|(kind, _)| format!("cargo run --{kind} {program}"))
}

/// The path of a program's page in the site.
pub fn page(program: &str) -> String {
    format!("play/{program}.html")
}

pub fn add(
    site: &mut Site,
    project: &Project,
    manifest: &Manifest,
) -> Result<()> {
    for name in project.tree.under(THEME) {
        let path = format!("{THEME}{name}");
        if name == TEMPLATE {
            add_pages(site, manifest, &inlined(project)?);
        } else if !name.ends_with(".d.ts") {
            site.copy(project, &path, &format!("play/{name}"))?;
        }
    }
    if project.tree.contains(FONT_LICENCE) {
        site.copy(project, FONT_LICENCE, "play/OFL.txt")?;
    }
    Ok(())
}

/// The template with its scripts and styles inside it, since fetching each one
/// would hold up the start of every demo.
fn inlined(project: &Project) -> Result<String> {
    let read = |name: &str| {
        let path = format!("{THEME}{name}");
        let file = TextFile::read(&project.root, &path).ok();
        file.with_context(|| format!("cannot read `{path}` as UTF-8"))
    };
    let mut html = read(TEMPLATE)?.text.clone();
    for name in project.tree.under(THEME) {
        for (tag, element) in [
            (format!("<script src=\"{name}\"></script>"), "script"),
            (format!("<link rel=\"stylesheet\" href=\"{name}\">"), "style"),
        ] {
            if html.contains(&tag) {
                let code = &read(name)?.text;
                html = html
                    .replace(&tag, &format!("<{element}>{code}</{element}>"));
            }
        }
    }
    Ok(html)
}

fn add_pages(site: &mut Site, manifest: &Manifest, template: &str) {
    for program in programs(manifest) {
        let command = command(manifest, program).unwrap_or_default();
        let html = template
            .replace("{{program}}", program)
            .replace("{{command}}", &command);
        site.files.insert(page(program), html.into_bytes());
    }
}
