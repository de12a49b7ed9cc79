//! Every figure is well-formed SVG, with each label in both languages.
//!
//! One file serves both: its root has the id `es`, so a Spanish page makes the
//! root the `:target` by asking for `#es`, and the figure's style swaps labels.

use std::collections::BTreeMap;
use std::rc::Rc;

use roxmltree::{Document, Node, ParsingOptions};

use crate::book::language::Language;
use crate::book::project::Project;
use crate::files::fault::{Fault, count};
use crate::files::text::TextFile;

/// The fragment that switches a figure to Spanish.
pub const SPANISH: &str = "es";

/// What links need to know of each sound figure, by path.
pub type Figures = BTreeMap<String, Figure>;

pub struct Figure {
    pub ids: Vec<String>,
    pub has_labels: bool,
}

pub fn check(project: &Project, faults: &mut Vec<Fault>) -> Figures {
    let is_figure = |path: &&str| {
        path.starts_with("book/figures/") && path.ends_with(".svg")
    };
    let mut figures = Figures::new();
    for path in project.tree.paths().filter(is_figure) {
        let file = TextFile::read(&project.root, path);
        match file.and_then(|file| read(&file, faults)) {
            Ok(figure) => _ = figures.insert(path.to_owned(), figure),
            Err(fault) => faults.push(fault),
        }
    }
    figures
}

fn read(file: &Rc<TextFile>, faults: &mut Vec<Fault>) -> Result<Figure, Fault> {
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    let svg =
        Document::parse_with_options(&file.text, options).map_err(|error| {
            let line = file.lines().nth(error.pos().row as usize - 1);
            Fault::new(format!("this figure is not well-formed: {error}"))
                .at(file, &line.unwrap_or_default())
                .help("a browser shows nothing of such a file; mend the XML")
        })?;
    let root = svg.root_element();

    let [en, es] = Language::ALL.map(|language| {
        svg.descendants()
            .filter(|node| has_class(node, language.code()))
            .count()
    });
    if en != es {
        let labels = count(en, "English label");
        faults.push(
            Fault::new(format!("this figure has {labels} and {es} Spanish"))
                .at(file, &root.range())
                .help("give each element of class `en` a twin of class `es`"),
        );
    }
    let has_labels = en + es > 0;
    if has_labels && root.attribute("id") != Some(SPANISH) {
        return Err(Fault::new("this figure cannot switch to Spanish")
            .at(file, &root.range())
            .help(format!("give the `<svg>` element `id=\"{SPANISH}\"`")));
    }
    let ids = svg.descendants().filter_map(|node| node.attribute("id"));
    Ok(Figure { ids: ids.map(String::from).collect(), has_labels })
}

fn has_class(node: &Node, class: &str) -> bool {
    let classes = node.attribute("class").unwrap_or_default();
    classes.split_whitespace().any(|it| it == class)
}
