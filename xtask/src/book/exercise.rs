//! An exercise: which functions the reader writes, and what is said about them.
//!
//! `tests/practice/NAME.toml` describes it, and `NAME.rs` holds its checks.

use std::rc::Rc;

use anyhow::{Context, Result, anyhow, bail};
use serde::Deserialize;

use crate::book::language::Language;
use crate::book::project::{Project, SUMMARY};
use crate::book::source::functions::{Function, Outline};
use crate::files::fault::Fault;
use crate::files::text::TextFile;

pub const FOLDER: &str = "tests/practice/";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// Its chapter's.
    #[serde(skip)]
    pub name: String,
    pub functions: Vec<Blank>,
    pub task: Words,
    pub hints: Vec<Hint>,
    #[serde(default)]
    pub mistakes: Vec<Mistake>,
}

/// A function to write, given as `path#name`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Blank {
    pub path: String,
    pub name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    en: String,
    es: String,
}

#[derive(Deserialize)]
pub struct Hint {
    /// The one that it helps with.
    pub function: String,
    #[serde(flatten)]
    pub words: Words,
}

/// A plausible wrong answer: the real one, with `wrong` in place of `right`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub function: String,
    pub right: String,
    pub wrong: String,
    /// Part of the English message that it must bring.
    pub says: String,
}

impl Exercise {
    pub fn names(project: &Project) -> Vec<&str> {
        let files = project.tree.under(FOLDER).into_iter();
        files.filter_map(|file| file.strip_suffix(".toml")).collect()
    }

    pub fn read(
        project: &Project,
        name: &str,
    ) -> Result<(Self, Rc<TextFile>), Fault> {
        let path = format!("{FOLDER}{name}.toml");
        let file = TextFile::read(&project.root, &path)?;
        let exercise: Self = file.toml("the exercise")?;
        Ok((Self { name: name.to_owned(), ..exercise }, file))
    }

    /// Every exercise, in the order of the book's contents.
    pub fn all(project: &Project) -> Result<Vec<Self>> {
        let read = |name| match Self::read(project, name) {
            Ok((exercise, _)) => Ok(exercise),
            Err(_) => bail!(
                "cannot read `{FOLDER}{name}.toml`; `cargo xtask check` says why"
            ),
        };
        let mut names = Self::names(project);
        let contents = Language::English.path(SUMMARY);
        if let Some(contents) = project.pages.get(&contents) {
            names.sort_by_key(|name| contents.file.text.find(name));
        }
        names.into_iter().map(read).collect()
    }

    pub fn checks_path(&self) -> String {
        format!("{FOLDER}{}.rs", self.name)
    }

    pub fn command(&self) -> String {
        format!("cargo xtask practice {}", self.name)
    }
}

impl Blank {
    /// Finds it in the text of its file.
    pub fn find(&self, text: &str) -> Result<Function> {
        let outline = Outline::parse(text).map_err(|(why, line)| {
            anyhow!("`{}` does not parse at line {line}: {why}", self.path)
        })?;
        self.among(&outline).cloned()
    }

    /// Finds it among the functions of its file.
    pub fn among<'a>(&self, outline: &'a Outline) -> Result<&'a Function> {
        let Self { path, name } = self;
        let mut found = outline.functions.iter().filter(|it| it.name == *name);
        let function = found.next();
        if found.next().is_some() {
            bail!("`{path}` has two functions called `{name}`");
        }
        function.with_context(|| format!("`{path}` has no function `{name}`"))
    }

    /// Leaves its signature and its documentation, with `todo!()` for a body.
    pub fn erase(&self, text: &mut String) -> Result<()> {
        let Function { body, lines, .. } = self.find(text)?;
        let first = text.lines().nth(lines.start() - 1).unwrap_or_default();
        let indent = &first[..first.len() - first.trim_start().len()];
        let blank = format!("{{\n{indent}    todo!()\n{indent}}}");
        text.replace_range(body, &blank);
        Ok(())
    }
}

impl TryFrom<String> for Blank {
    type Error = &'static str;

    fn try_from(address: String) -> Result<Self, Self::Error> {
        let (path, name) = address
            .split_once('#')
            .ok_or("a function is written `src/FILE.rs#name`")?;
        Ok(Self { path: path.to_owned(), name: name.to_owned() })
    }
}

impl Words {
    pub fn text(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Spanish => &self.es,
        }
    }
}
