//! A figure at rest, as one SVG file for both languages.
//!
//! Its `<metadata>` holds the controls and the sentence, so that the build can
//! lay out the whole figure without compiling it, and nothing shifts when it
//! wakes. A question has a second file, which shows it rightly answered.

use crate::element::short;
use crate::figure::{Settings, WIDTH};
use crate::{Chapter, Drawing, Figure, PAPER, answer};
use games_inside_out::shell::Lang;
use horrorshow::{Raw, xml};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// An address that ends in `#es` makes the root the target.
const SWITCH: &str =
    ".es, :target .en { display: none } :target .es { display: inline }";

/// Replaces the stills of a chapter.
pub fn run(chapter: &Chapter) {
    if let Err(why) = replace(chapter) {
        panic!("cannot write {}: {why}", folder(chapter).display());
    }
}

fn replace(chapter: &Chapter) -> io::Result<()> {
    // A figure that panics must leave the old ones as they were.
    let draw = |&(name, drawing)| files(chapter, name, drawing);
    let stills: Vec<_> = chapter.figures.iter().flat_map(draw).collect();
    if folder(chapter).exists() {
        fs::remove_dir_all(folder(chapter))?;
    }
    fs::create_dir(folder(chapter))?;
    for (path, svg) in stills {
        fs::write(path, svg)?;
    }
    Ok(())
}

/// The folder `book/`.
pub(crate) fn book() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn folder(chapter: &Chapter) -> PathBuf {
    book().join("figures").join(chapter.name)
}

/// The path and the text of each still of a figure.
pub(crate) fn files(
    chapter: &Chapter,
    name: &str,
    drawing: Drawing,
) -> Vec<(PathBuf, String)> {
    let path = |ending| folder(chapter).join(format!("{name}.{ending}"));
    let mut files = vec![(path("svg"), svg(drawing, Vec::new()))];
    if let Some(settings) = answer::find(drawing) {
        files.push((path("answer.svg"), svg(drawing, settings)));
    }
    files
}

fn svg(drawing: Drawing, settings: Settings) -> String {
    let en = Figure::drawn(drawing, Lang::En, settings.clone());
    let es = Figure::drawn(drawing, Lang::Es, settings);
    assert_eq!(en.shapes.len(), es.shapes.len(), "both languages draw alike");
    let height = short(en.height());
    let svg = xml! {
        svg(
            xmlns = "http://www.w3.org/2000/svg",
            id = "es",
            width = 600,
            viewBox = format!("0 0 {WIDTH} {height}"),
            font-family = "Open Sans, system-ui, sans-serif"
        ) {
            : "\n";
            style : SWITCH;
            : "\n";
            @ for (code, figure) in [("en", &en), ("es", &es)] {
                metadata(class = code) : Raw(panel(figure));
                : "\n";
            }
            rect(width = WIDTH, height = &height, rx = 8, fill = PAPER.hex());
            g(
                fill = "none",
                stroke-width = 3,
                stroke-linecap = "round",
                stroke-linejoin = "round",
                paint-order = "stroke"
            ) {
                : "\n";
                @ for (english, spanish) in en.shapes.iter().zip(&es.shapes) {
                    @ if english.form == spanish.form && english.pen == spanish.pen {
                        : Raw(english.form.markup(english.pen));
                    } else {
                        g(class = "en") : Raw(english.form.markup(english.pen));
                        g(class = "es") : Raw(spanish.form.markup(spanish.pen));
                    }
                    : "\n";
                }
            }
        }
        : "\n";
    };
    svg.to_string()
}

fn panel(figure: &Figure) -> String {
    let panel = json!({
        "window": figure.window,
        "controls": figure.controls,
        "sentence": figure.sentence.html(),
    });
    format!("<![CDATA[{panel}]]>")
}
