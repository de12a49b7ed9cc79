//! What is added around the text of a page after mdBook has rendered it.
//!
//! Doing it here, and not in a copy of mdBook's template, keeps the template's
//! own fixes coming with each new version.

use anyhow::{Result, ensure};
use mdbook_core::utils::escape_html_attribute as escape;

use crate::language::Language;

/// The right-hand end of the menu bar.
const BUTTONS: &str = r#"<div class="right-buttons">"#;

/// Whether a file that mdBook made is a page, and not the sidebar's frame.
pub fn has_menu_bar(name: &str) -> bool {
    name.ends_with(".html") && name != "toc.html"
}

/// Adds the link to the page of the same name in the other language.
pub fn add(html: &str, language: Language, name: &str) -> Result<String> {
    ensure!(
        html.contains(BUTTONS),
        "`{name}` has no `{BUTTONS}` to put the language link in"
    );
    let (code, label) = (language.other().code(), language.other().own_name());
    let link = format!(
        "{BUTTONS}<a class=\"other-language\" href=\"../{code}/{}\" \
         lang=\"{code}\" hreflang=\"{code}\" rel=\"alternate\">{label}</a>",
        escape(name),
    );
    Ok(html.replacen(BUTTONS, &link, 1))
}
