//! A live figure, as far as it can be known without compiling it: its chapter's
//! program, and its still.

use std::fs;

use anyhow::{Context, Result};
use roxmltree::{Document, Node};
use serde::Deserialize;

use crate::book::language::Language;
use crate::book::manifest::Program;
use crate::book::project::Project;
use crate::book::record::fingerprint;

/// The crate of the figures, and their stills.
pub const FOLDER: &str = "book/figures/";
/// Its programs: one for each chapter.
const PROGRAMS: &str = "book/figures/src/bin/";
/// Its name.
pub const PACKAGE: &str = "figures";

/// How the second still of a question ends, which only `print` shows.
pub const ANSWER: &str = ".answer.svg";

#[derive(PartialEq, Eq)]
pub struct Figure {
    pub chapter: String,
    /// That of its function.
    pub name: String,
}

/// A figure at rest, in one language.
pub struct Rest {
    /// The SVG's `viewBox`.
    pub view: String,
    /// Its elements.
    pub shapes: String,
    pub panel: Panel,
}

/// What goes round the picture. The other half is in `book/figures/src/`.
#[derive(Deserialize)]
pub struct Panel {
    /// The part of the world that is shown: left, top, width and height.
    pub window: [f32; 4],
    pub controls: Vec<Control>,
    /// HTML.
    pub sentence: String,
}

#[derive(Deserialize)]
pub struct Control {
    pub label: String,
    #[serde(flatten)]
    pub kind: Kind,
    pub value: Vec<f32>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Kind {
    Handle {},
    Slider { min: f32, max: f32, step: f32, reading: String },
    Steps { max: usize },
    Clock { max: usize },
    Listen,
    Switch,
    Choice { options: Vec<String> },
    Buttons { options: Vec<String> },
    Paint {},
    Commit,
}

impl Figure {
    /// The figure whose still is at a path of the repository, if one may be.
    pub fn kept_at(path: &str) -> Option<Self> {
        let inside = path.strip_prefix(FOLDER)?.strip_suffix(".svg")?;
        let (chapter, name) = inside.split_once('/')?;
        Some(Self { chapter: chapter.to_owned(), name: name.to_owned() })
    }

    /// The figure that a chapter's image shows, if it is one.
    pub fn at(url: &str) -> Option<Self> {
        let path = url.split('#').next()?.strip_prefix("../")?;
        Self::kept_at(&format!("book/{path}"))
    }

    pub fn path(&self) -> String {
        format!("{FOLDER}{}/{}.svg", self.chapter, self.name)
    }

    pub fn rest(&self, project: &Project, language: Language) -> Result<Rest> {
        let text = fs::read_to_string(project.root.join(self.path()))?;
        let svg = Document::parse(&text)?;
        let root = svg.root_element();
        let is_in = |node: &Node, language: Language| {
            node.attribute("class") == Some(language.code())
        };
        let mut panels =
            root.children().filter(|it| it.has_tag_name("metadata"));
        let panel =
            panels.find(|it| is_in(it, language)).and_then(|it| it.text());
        let picture = root.children().find(|it| it.has_tag_name("g"));
        let shapes = (picture.context("it has no picture")?.children())
            .filter(|it| it.is_element() && !is_in(it, language.other()))
            .map(|it| it.first_element_child().unwrap_or(it))
            .map(|it| &text[it.range()]);
        Ok(Rest {
            view: root.attribute("viewBox").context("it has no size")?.into(),
            shapes: shapes.collect(),
            panel: serde_json::from_str(panel.context("it has no controls")?)?,
        })
    }
}

/// The chapters that have a program of figures.
pub fn chapters(project: &Project) -> Vec<&str> {
    let files = project.tree.under(PROGRAMS).into_iter();
    files.filter_map(|file| file.strip_suffix(".rs")).collect()
}

/// Those programs.
pub fn programs(project: &Project) -> Vec<Program> {
    let program =
        |name| Program { package: Some(PACKAGE), ..Program::binary(name) };
    chapters(project).into_iter().map(program).collect()
}

pub fn source_path(chapter: &str) -> String {
    format!("{PROGRAMS}{chapter}.rs")
}

/// The file that says which source a chapter's stills were drawn from.
pub fn stamp_path(chapter: &str) -> String {
    format!("{FOLDER}{chapter}/drawn-from.txt")
}

/// What that file holds when they are fresh. Formatting the source, or editing
/// its tests, does not change it.
pub fn stamp(project: &Project, chapter: &str) -> Result<String> {
    let path = source_path(chapter);
    let source = &project.code(&path)?.file.text;
    let drawing = source.split("#[cfg(test)]").next().unwrap_or(source);
    let is_layout = |it: char| it.is_whitespace() || ",{}".contains(it);
    Ok(fingerprint::of_bytes(drawing.replace(is_layout, "")) + "\n")
}
