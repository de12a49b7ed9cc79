//! Every `cargo run` in the book and the README starts a real program.

use crate::book::manifest::Manifest;
use crate::book::page::Page;
use crate::book::project::Project;
use crate::files::fault::Fault;
use crate::files::suggestion::closest;
use crate::files::text::Span;

/// Where a command ends, in a shell or in a comment that quotes it.
const ENDS: [char; 6] = ['`', '#', ';', '&', '|', ')'];

/// One `cargo run`, with the words that are Cargo's and not the program's.
struct Run<'a> {
    words: Vec<&'a str>,
}

pub fn check(project: &Project, manifest: &Manifest, faults: &mut Vec<Fault>) {
    for page in project.pages.values() {
        for code in &page.inline_code {
            let found =
                runs(&code.text).filter_map(|it| it.fault(manifest, false));
            faults.extend(found.map(|it| it.at(&page.file, &code.span)));
        }
        for block in page.blocks.iter().filter(|it| it.code.contains("cargo")) {
            check_block(page, &block.code, &block.span, manifest, faults);
        }
    }
}

fn check_block(
    page: &Page,
    code: &str,
    span: &Span,
    manifest: &Manifest,
    faults: &mut Vec<Fault>,
) {
    // After these, the commands are about the reader's own crate.
    let leaves = |line: &&str| {
        let makers = ["cargo new", "cargo init", "cargo xtask starter"];
        makers.iter().any(|maker| line.contains(maker))
    };
    let mut rest = span.clone();
    let mut lines = code.lines().take_while(|line| !leaves(line));
    while let Some(line) = lines.next() {
        let place = page.file.locate(line.trim(), &rest);
        rest.start = place.end;
        let mut command = line.to_owned();
        while let Some(start) = command.strip_suffix('\\') {
            command = format!("{start} {}", lines.next().unwrap_or_default());
        }
        let is_typed =
            command.trim_start_matches(['$', '>', ' ']).starts_with("cargo");
        let found =
            runs(&command).filter_map(|it| it.fault(manifest, is_typed));
        faults.extend(found.map(|fault| fault.at(&page.file, &place)));
    }
}

fn runs(line: &str) -> impl Iterator<Item = Run<'_>> {
    line.split(ENDS).filter_map(|command| {
        let mut words = command
            .split(|c: char| c.is_whitespace() || c == '=')
            .map(|word| word.trim_matches(['"', '\'', '.', ',', '(']))
            .filter(|word| !word.is_empty())
            .skip_while(|word| *word != "cargo")
            .skip(1)
            .skip_while(|word| word.starts_with(['+', '-']));
        let ("run" | "r") = words.next()? else { return None };
        Some(Run { words: words.take_while(|word| *word != "--").collect() })
    })
}

impl Run<'_> {
    /// What is wrong with it. Prose may mention `cargo run` in general, but a
    /// command that the reader is to type has to be complete.
    fn fault(&self, manifest: &Manifest, is_typed: bool) -> Option<Fault> {
        if let Some(package) = self.value(&["-p", "--package"])
            && package != manifest.package
        {
            return unknown("package", package, &manifest.members);
        }
        let is_among =
            |names: &[String], name: &str| names.iter().any(|it| it == name);
        if let Some(name) = self.value(&["--example"]) {
            let fault = unknown("example", name, &manifest.examples)?;
            if is_among(&manifest.binaries, name) {
                return Some(fault.suggest(Some(&format!("--bin {name}"))));
            }
            return Some(fault);
        }
        if let Some(name) = self.value(&["--bin"]) {
            let fault = unknown("binary", name, &manifest.binaries)?;
            if is_among(&manifest.examples, name) {
                return Some(fault.suggest(Some(&format!("--example {name}"))));
            }
            return Some(fault);
        }

        let is_slip = |word: &&str| {
            is_among(&manifest.examples, word)
                || is_among(&manifest.binaries, word)
                || (word.starts_with('-')
                    && *word != "--example"
                    && closest(word, ["--example"]).is_some())
        };
        let is_unfinished =
            matches!(self.words.last(), Some(&("--example" | "--bin")));
        let is_incomplete =
            is_typed && (is_unfinished || !manifest.has_default);
        if is_incomplete || self.words.iter().any(is_slip) {
            Some({
                Fault::new("this `cargo run` names no program")
                    .help("write `--example CHAPTER` or `--bin GAME`")
            })
        } else {
            None
        }
    }

    /// The word after an option.
    fn value(&self, spellings: &[&str]) -> Option<&str> {
        let option =
            self.words.iter().position(|word| spellings.contains(word))?;
        self.words.get(option + 1).copied()
    }
}

fn unknown(kind: &str, name: &str, known: &[String]) -> Option<Fault> {
    let is_placeholder = name.starts_with(['<', '$', '…'])
        || name.chars().all(|c| c.is_uppercase() || c == '_');
    if is_placeholder || known.iter().any(|it| it == name) {
        return None;
    }
    let fault =
        Fault::new(format!("`cargo run` would find no {kind} `{name}`"));
    Some(match closest(name, known.iter().map(String::as_str)) {
        None if known.is_empty() => fault.help("there are none of that kind"),
        None => fault.help(format!("there are: {}", known.join(", "))),
        likely => fault.suggest(likely),
    })
}
