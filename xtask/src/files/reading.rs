//! Reads a text file, or says why it cannot.

use std::path::Path;
use std::rc::Rc;

use serde::de::DeserializeOwned;

use crate::files::fault::Fault;
use crate::files::text::TextFile;

const BYTE_ORDER_MARK: &str = "\u{feff}";

impl TextFile {
    pub fn read(root: &Path, path: &str) -> Result<Rc<Self>, Fault> {
        let text = std::fs::read_to_string(root.join(path)).map_err(|why| {
            Fault::new(format!("cannot read `{path}`: {why}"))
                .in_file(path)
                .help("it has to be a readable text file, saved as UTF-8")
        })?;
        let (mark, text) = match text.strip_prefix(BYTE_ORDER_MARK) {
            Some(rest) => (BYTE_ORDER_MARK, rest.to_owned()),
            None => ("", text),
        };
        // Markdown ends a line there and Rust does not, so the two would
        // disagree about what an excerpt says.
        if text.lines().any(|line| line.contains('\r')) {
            return Err(Fault::new("a line ends in a bare carriage return")
                .in_file(path)
                .help("save the file with LF or CRLF line ends"));
        }
        Ok(Rc::new(Self { path: path.to_owned(), text, mark }))
    }

    /// Reads it as TOML. A fault calls it `what`.
    pub fn toml<T: DeserializeOwned>(
        self: &Rc<Self>,
        what: &str,
    ) -> Result<T, Fault> {
        toml::from_str(&self.text).map_err(|error| {
            Fault::new(format!("cannot read {what}: {}", error.message()))
                .at(self, &error.span().unwrap_or_default())
        })
    }
}
