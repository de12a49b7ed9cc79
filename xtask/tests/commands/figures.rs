//! Figures that carry their labels in both languages.

use crate::fixture::{EN, ES, Fixture, TITLE};

const FIGURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" id="es">
  <style>.es, :target .en { opacity: 0 } :target .es { opacity: 1 }</style>
  <text class="small en">wall</text>
  <text class="es small">muro</text>
  <text class="green">42</text>
</svg>
"#;

/// A book that shows `svg`, with a fragment in each language.
fn showing(svg: &str, english: &str, spanish: &str) -> Fixture {
    let book = Fixture::new();
    book.write("book/figures/wall.svg", svg);
    for (path, fragment) in [(EN, english), (ES, spanish)] {
        book.write(
            path,
            format!("{TITLE}![A wall](../figures/wall.svg{fragment})\n"),
        );
    }
    book
}

#[test]
fn each_language_asks_for_its_own_labels() {
    showing(FIGURE, "", "#es").check().passes();
    showing(FIGURE, "", "")
        .check()
        .fails_with(&[&format!("{ES}:3:"), "write `../figures/wall.svg#es`"]);
    showing(FIGURE, "#es", "#es")
        .check()
        .fails_with(&[&format!("{EN}:3:"), "write `../figures/wall.svg`"]);
}

#[test]
fn a_figure_without_labels_needs_no_fragment() {
    let svg = FIGURE.replace("small en", "").replace("es small", "");
    showing(&svg, "", "").check().passes();
    showing(&svg, "", "#es").check().passes();
    showing(&svg, "", "#fr").check().fails_with(&["no id `fr`"]);
}

#[test]
fn a_label_in_one_language_only_fails() {
    showing(&FIGURE.replace("green", "en"), "", "#es")
        .check()
        .fails_with(&["wall.svg:1:", "2 English labels and 1 Spanish"]);
}

#[test]
fn labels_that_nothing_switches_fail() {
    showing(&FIGURE.replace(" id=\"es\"", ""), "", "#es")
        .check()
        .fails_with(&["cannot switch to Spanish", "1 fault"]);
}

#[test]
fn malformed_svg_fails_at_its_line() {
    showing(&FIGURE.replace("42", "4 < 2"), "", "#es")
        .check()
        .fails_with(&["wall.svg:5:", "not well-formed"]);
}
