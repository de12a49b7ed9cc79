//! Figures and demos as stills, each with the address of the live one.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use horrorshow::{Raw, html};
use roxmltree::{Document, Node};

use super::folds;
use crate::book::figure::{self, Figure, Kind};
use crate::book::language::{Language, say};
use crate::book::page::Page;
use crate::book::project::Project;
use crate::files::text::Span;

/// Each colour of a dark still, and the same pen in the theme's light pages.
const LIGHT: [(&str, &str); 16] = [
    ("#161b26", "#f7f8fb"),
    ("#e8ecf8", "#1d2330"),
    ("#a9b2cc", "#586174"),
    ("#414a63", "#c6cbd8"),
    ("#000000", "#2a3150"),
    ("#ff8076", "#c22f25"),
    ("#78c8ff", "#1565c0"),
    ("#ffd246", "#8f6a00"),
    ("#6fdc96", "#18773d"),
    ("#d9a066", "#99551c"),
    ("#ff9ad5", "#b52a7c"),
    ("#6fe3d2", "#00756e"),
    // Only the measured charts have these.
    ("#3b435e", "#c6cbd8"),
    ("#ff9182", "#c22f25"),
    ("#24453a", "#d5efdf"),
    ("#232a3b", "#e4e7ee"),
];

/// The HTML that replaces each picture of a page. Their files are added to `files`.
pub fn edits(
    project: &Project,
    page: &Page,
    language: Language,
    address: &str,
    files: &mut BTreeMap<String, Vec<u8>>,
) -> Result<Vec<(Span, String)>> {
    let mut edits = Vec::new();
    let pictures =
        page.pictures.iter().map(|it| (it.url.clone(), &it.alt, &it.span));
    let demos = page.demos.iter().map(|it| (it.still.url(), &it.alt, &it.span));
    for (url, alt, span) in pictures.chain(demos) {
        let heading =
            page.headings.iter().rfind(|it| it.span.start < span.start);
        let section =
            heading.and_then(|it| it.id.as_deref()).unwrap_or_default();
        let live = format!("{address}#{section}");
        let mut picture = |url: &str, alt: &str| {
            element(project, language, url, alt, &live, files)
        };
        let mut html = picture(&url, alt)?;
        if is_a_question(&url, project, language)? {
            let alt = say!(
                language,
                "The figure, with a right answer given.",
                "La figura, con una respuesta correcta.",
            );
            let answer = picture(&url.replace(".svg", figure::ANSWER), &alt)?;
            html += &folds::of_a_prediction(&answer, language);
        }
        edits.push((span.clone(), html));
    }
    Ok(edits)
}

fn is_a_question(
    url: &str,
    project: &Project,
    language: Language,
) -> Result<bool> {
    let Some(figure) = Figure::at(url) else { return Ok(false) };
    let controls = figure.rest(project, language)?.panel.controls;
    Ok(controls.iter().any(|it| matches!(it.kind, Kind::Commit)))
}

fn element(
    project: &Project,
    language: Language,
    url: &str,
    alt: &str,
    live: &str,
    files: &mut BTreeMap<String, Vec<u8>>,
) -> Result<String> {
    let path = url.split('#').next().unwrap_or(url).trim_start_matches("../");
    let mut bytes = fs::read(project.root.join("book").join(path))
        .with_context(|| format!("cannot read `book/{path}`"))?;
    if path.ends_with(".svg") {
        bytes = for_paper(str::from_utf8(&bytes)?, language)?.into_bytes();
    }
    let name = path.replace('/', "-");
    files.insert(name.clone(), bytes);

    let sentence = match Figure::at(url) {
        Some(figure) => figure.rest(project, language)?.panel.sentence,
        None => String::new(),
    };
    let lead =
        say!(language, "In the live book: ", "En el libro interactivo: ");
    let element = html! {
        figure {
            img(src = &name, alt = alt) {}
            figcaption {
                p : Raw(&sentence);
                p(class = "address") {
                    : &lead;
                    a(href = live) : live;
                }
            }
        }
    };
    Ok(format!("<!-- figure -->{element}"))
}

/// A still in light colours, and with the words of one language.
fn for_paper(text: &str, language: Language) -> Result<String> {
    let is_unwanted = |node: &Node| {
        node.has_tag_name("style")
            || node.has_tag_name("metadata")
            || node.attribute("class") == Some(language.other().code())
    };
    let mut svg = text.to_owned();
    for node in Document::parse(text)?.descendants().rev().filter(is_unwanted) {
        svg.replace_range(node.range(), "");
    }
    for (dark, light) in LIGHT {
        svg = svg.replace(dark, light);
    }
    // The EPUB's SVG has this only as a style.
    let style = r#"style="paint-order: stroke""#;
    Ok(svg.replace(r#"paint-order="stroke""#, style))
}
