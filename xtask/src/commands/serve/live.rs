//! What lets an open page follow the server: a script, and the status it polls.

use serde::Serialize;

pub const SCRIPT_PATH: &str = "_serve/live.js";
pub const STATUS_PATH: &str = "_serve/status";

pub const SCRIPT: &str = include_str!("live.js");

#[derive(Serialize)]
pub struct Status {
    /// A page from any other edition reloads itself.
    pub edition: String,
    pub problems: Vec<String>,
}

/// Adds the script to a page. The edition travels in the page, so that a
/// rebuild just after it was sent is not missed.
pub fn inject(page: &[u8], edition: &str) -> Vec<u8> {
    let mut page = String::from_utf8_lossy(page).into_owned();
    let tag = format!(
        "<script type=\"module\" src=\"/{SCRIPT_PATH}?edition={edition}\">\
         </script>"
    );
    page.insert_str(page.rfind("</body>").unwrap_or(page.len()), &tag);
    page.into_bytes()
}
