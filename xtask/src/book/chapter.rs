//! A numbered chapter's name, and where that puts its program and its tests.

use crate::files::text::{Span, TextFile};

pub const TESTS: &str = "tests/chapters/";
/// The `mod` lines that make those tests one binary.
pub const TEST_INDEX: &str = "tests/chapters/main.rs";

/// Whether a name is like `stealth_07_cone`.
pub fn is_numbered(name: &str) -> bool {
    let parts: Vec<_> = name.splitn(3, '_').collect();
    matches!(parts[..], [_, number, _]
        if number.len() == 2 && number.bytes().all(|it| it.is_ascii_digit()))
}

/// `stealth`, for `stealth_07_cone`.
pub fn part(name: &str) -> &str {
    name.split('_').next().unwrap_or(name)
}

pub fn program_path(name: &str) -> String {
    format!("chapters/{name}.rs")
}

/// The same, as the `Cargo.toml` at some path has to write it.
pub fn program_path_in(manifest: &str, name: &str) -> String {
    let program = program_path(name);
    if manifest.starts_with("chapters/") {
        program.replacen("chapters/", "../", 1)
    } else {
        program
    }
}

/// What tells Cargo of that program, in the `Cargo.toml` at some path.
pub fn example_entry(manifest: &str, name: &str) -> String {
    let path = program_path_in(manifest, name);
    format!("[[example]]\nname = \"{name}\"\npath = \"{path}\"")
}

pub fn test_path(name: &str) -> String {
    format!("{TESTS}{name}.rs")
}

/// The modules that [`TEST_INDEX`] declares, each with its line.
pub fn test_modules(index: &TextFile) -> Vec<(&str, Span)> {
    let module = |line: Span| {
        let code = index.text[line.clone()].trim_start_matches("pub ");
        Some((code.strip_prefix("mod ")?.split_once(';')?.0, line))
    };
    index.lines().filter_map(module).collect()
}

/// Code as a reader's own crate has it. The library is `kit`, and the program
/// goes by the name of its package.
pub fn own_names(code: &str) -> String {
    const NAME: &str = "    const NAME: &str = ";
    let rename = |line: &str| match line.starts_with(NAME) {
        true => format!("{NAME}env!(\"CARGO_PKG_NAME\");\n"),
        false => line.replace("games_inside_out", "kit") + "\n",
    };
    code.lines().map(rename).collect()
}
