//! `cargo xtask language CODE`: starts a language, or brings its list of words up
//! to date. No translation is ever dropped.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result, ensure};
use proc_macro2::{TokenStream, TokenTree};

use crate::book::added::{self, THOUSANDS, WORDS, Words};
use crate::book::language::Language;
use crate::book::project::Project;
use crate::files::draft;
use crate::files::fault::count;
use crate::tools::site;

/// The code whose phrases a reader sees in a page or a game.
const RUST: [&str; 4] =
    ["src/", "chapters/", "book/figures/src/", "xtask/src/tools/site/"];
/// These speak on a command line, or to the teacher, and stay in English.
const LEFT_OUT: [&str; 5] = [
    "src/shell/native/",
    "src/bridge/expedition/full/files/",
    "src/bridge/expedition/files/",
    "src/stealth/heist/full/files/solve",
    "book/theme/play/teacher",
];

pub fn run(project: &Project, code: &str) -> Result<()> {
    ensure!(
        added::is_code(code),
        "`{code}` is no code for an added language; write one as in `fr` or `pt-BR`"
    );
    let path = format!("book/{code}/{WORDS}");
    let earlier = project.added.iter().find(|it| it.code == code);
    ensure!(
        earlier.is_some() || !project.root.join(&path).exists(),
        "cannot read `{path}`; `cargo xtask check` says why"
    );
    let mut file = Words { name: code.to_owned(), ..Words::default() };
    if let Some(earlier) = earlier.map(|it| &it.words) {
        file.name.clone_from(&earlier.name);
        let all = earlier.retired.iter().chain(&earlier.words);
        let translated = all.filter(|(_, own)| !own.is_empty());
        file.retired.extend(translated.map(|(a, b)| (a.clone(), b.clone())));
    }
    for english in phrases(project)? {
        let own = file.retired.remove(&english).unwrap_or_default();
        file.words.insert(english, own);
    }
    keep_special_cases(&mut file);
    fs::create_dir_all(project.root.join("book").join(code))?;
    let text = serde_json::to_string_pretty(&file)? + "\n";
    draft::write_all(&project.root, &[(path.clone(), text)])?;
    let missing = file.words.values().filter(|it| it.is_empty()).count();
    let all = count(file.words.len(), "phrase");
    println!("{path}: {all}, of which {missing} are still to be translated");
    Ok(())
}

fn phrases(project: &Project) -> Result<BTreeSet<String>> {
    let english = Language::English;
    let own = [THOUSANDS, english.title(), english.description()];
    let mut found: BTreeSet<_> = own.map(String::from).into();
    found.extend(site::english_words().map(String::from));
    for path in project.tree.paths() {
        let read = || {
            fs::read_to_string(project.root.join(path))
                .with_context(|| format!("cannot read `{path}`"))
        };
        let is_in =
            |folders: &[&str]| folders.iter().any(|it| path.starts_with(it));
        if is_in(&LEFT_OUT) {
            continue;
        } else if path.ends_with(".rs") && is_in(&RUST) {
            let tokens = read()?.parse().ok();
            let tokens =
                tokens.with_context(|| format!("`{path}` is not Rust"))?;
            in_rust(tokens, &mut found);
        } else if path.ends_with(".js") && is_in(&["book/theme/"]) {
            in_script(&read()?, &mut found);
        } else if path.ends_with(".toml") && is_in(&["src/assets/"]) {
            in_level(&toml::from_str(&read()?)?, &mut found);
        }
    }
    found.retain(|it| has_words(it));
    Ok(found)
}

/// A phrase that is all values and signs would match others, and hide them.
fn has_words(phrase: &str) -> bool {
    fixed_parts(phrase).any(|part| part.contains(char::is_alphanumeric))
}

/// What lies round a phrase's `{values}`.
fn fixed_parts(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split(['{', '}']).step_by(2)
}

/// The first string in each `say(…)` and `say!(…)`.
fn in_rust(tokens: TokenStream, found: &mut BTreeSet<String>) {
    let mut is_after_say = false;
    for token in tokens {
        match token {
            TokenTree::Ident(name) => is_after_say = name == "say",
            TokenTree::Punct(sign) if sign.as_char() == '!' => {}
            TokenTree::Group(group) => {
                let string =
                    |it: TokenTree| syn::parse2::<syn::LitStr>(it.into()).ok();
                if is_after_say
                    && let Some(text) =
                        group.stream().into_iter().find_map(string)
                {
                    found.extend(template(&text.value()));
                }
                in_rust(group.stream(), found);
                is_after_say = false;
            }
            _ => is_after_say = false,
        }
    }
}

/// A format string with `{gap}` for `{gap:?}`.
fn template(format: &str) -> Option<String> {
    let mut parts = format.split('{');
    let mut text = parts.next()?.to_owned();
    for part in parts {
        let (inside, after) = part.split_once('}').unwrap_or(("", part));
        let name = inside.split(':').next()?;
        text += &if name.is_empty() {
            format!("{{{part}")
        } else {
            format!("{{{name}}}{after}")
        };
    }
    Some(text.replace("{{", "{").replace("}}", "}"))
}

/// The strings of each `en:` entry, up to the `es:` that follows it.
fn in_script(code: &str, found: &mut BTreeSet<String>) {
    for entry in code.split(" en: ").skip(1) {
        let english = entry.split(" es: ").next().unwrap_or_default();
        let strings = english.split(['"', '`']).skip(1).step_by(2);
        found.extend(strings.map(|it| it.replace("${", "{")));
    }
}

fn in_level(table: &toml::Table, found: &mut BTreeSet<String>) {
    for (key, value) in table {
        match value {
            toml::Value::String(text) if key == "en" => {
                _ = found.insert(
                    text.split_whitespace().collect::<Vec<_>>().join(" "),
                )
            }
            toml::Value::Table(inner) => in_level(inner, found),
            _ => {}
        }
    }
}

/// A translator's own entry, such as `0 bridges`, is some phrase with its values
/// filled in. It stays in use for as long as that phrase does.
fn keep_special_cases(file: &mut Words) {
    let is_a_case_of = |case: &str, phrase: &str| {
        let mut parts = fixed_parts(phrase);
        let mut rest = case.strip_prefix(parts.next().unwrap_or_default());
        for part in parts {
            rest = rest.and_then(|it| Some(it.split_once(part)?.1));
        }
        phrase.contains('{')
            && rest.is_some()
            && case.contains(char::is_numeric)
    };
    let is_special = |case: &String, _: &mut String| {
        file.words.keys().any(|phrase| is_a_case_of(case, phrase))
    };
    let special: Vec<_> = file.retired.extract_if(.., is_special).collect();
    file.words.extend(special);
}
