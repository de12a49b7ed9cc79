//! What the built book has besides its pages, and so what a page may link to.

use crate::book::figure;
use crate::book::manifest::Manifest;
use crate::book::page::demo::STILLS;

pub const THEME: &str = "book/theme/play/";
/// The replays that set a demo up for a thing to try.
pub const SET_UPS: &str = "book/set-ups/";
/// The repository, for a reader who has only the site. `build` makes it.
pub const DOWNLOAD: &str = "games-inside-out.zip";
pub const TEMPLATE: &str = "player.html";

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

/// Where a file of the repository is published as it is, for both languages.
pub fn shared(path: &str) -> Option<&str> {
    let is_still = path.starts_with(STILLS) && path.ends_with(".png");
    let unpublished = [".rs", ".toml", "/drawn-from.txt", figure::ANSWER];
    let is_figure = path.starts_with(figure::FOLDER)
        && !unpublished.iter().any(|it| path.ends_with(it));
    let is_published = is_still || is_figure || path.starts_with(SET_UPS);
    path.strip_prefix("book/").filter(|_| is_published)
}
