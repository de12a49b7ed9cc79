//! The numbers that the book's prose quotes, kept in `book/facts/`.
//!
//! A test called `facts` measures some, and fails if the committed file says
//! otherwise. `cargo xtask measure` runs those tests with `BOOK_FACTS=write`,
//! which makes them write the file instead.

use games_inside_out::shell::Lang;
use std::collections::BTreeMap;
use std::fs;

/// Whether this run is to write the book's facts and charts, not check them.
pub fn is_measuring() -> bool {
    std::env::var_os("BOOK_FACTS").is_some_and(|mode| mode == "write")
}

#[derive(Default)]
#[must_use = "facts are neither checked nor written until they are settled"]
pub struct Facts(BTreeMap<String, String>);

impl Facts {
    /// A number, rounded to at most `decimals` places as the book shows it.
    pub fn put(mut self, name: &str, value: f32, decimals: u32) -> Self {
        assert!(value.is_finite(), "{name} is {value}");
        let text = Lang::En.number(value, decimals).replace('−', "-");
        let text = match decimals {
            0 => &text,
            _ => text.trim_end_matches('0').trim_end_matches('.'),
        };
        let earlier = self.0.insert(name.to_owned(), text.to_owned());
        assert_eq!(earlier, None, "{name} is measured twice");
        self
    }

    pub fn count(self, name: &str, value: usize) -> Self {
        self.put(name, value as f32, 0)
    }

    /// Holds them against `book/facts/FILE.json`, or writes it.
    pub fn settle(self, file: &str) {
        let path = crate::repository(&format!("book/facts/{file}.json"));
        if is_measuring() {
            let json = serde_json::to_string_pretty(&self.0).unwrap();
            return fs::write(path, json + "\n").unwrap();
        }
        let text = fs::read_to_string(path).unwrap_or_default();
        let kept = serde_json::from_str(&text).unwrap_or_default();
        let stale = self.differences(&kept).join("\n");
        assert!(
            stale.is_empty(),
            "book/facts/{file}.json is not what the code gives:\n{stale}\n\
             run `cargo xtask measure`, and then `cargo xtask sync`"
        );
    }

    pub fn differences(&self, kept: &BTreeMap<String, String>) -> Vec<String> {
        let mut names = self.0.clone();
        names.extend(kept.clone());
        let says = |facts: &BTreeMap<String, String>, name| {
            facts.get(name).cloned().unwrap_or("nothing".to_owned())
        };
        names
            .keys()
            .map(|name| (name, says(kept, name), says(&self.0, name)))
            .filter(|(_, was, is)| was != is)
            .map(|(name, was, is)| format!("  {name}: {was} -> {is}"))
            .collect()
    }
}
