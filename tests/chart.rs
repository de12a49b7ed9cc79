//! Figures that are drawn from measurements, and kept in `book/figures/`.

use std::fs;

pub const INK: &str = "#e8ecf8";
pub const SOFT_INK: &str = "#a9b2cc";

/// An SVG on the book's dark card, one element to a line.
pub struct Chart(String);

impl Chart {
    pub fn new(height: u32) -> Self {
        Self(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" id=\"es\" width=\"640\" \
             viewBox=\"0 0 640 {height}\" font-family=\"Inter, system-ui, \
             sans-serif\" font-size=\"15\">\n\
             <!-- Written by `cargo xtask measure`. -->\n\
             <style>.es, :target .en {{ display: none }} :target .es {{ display: \
             inline }}</style>\n\
             <rect width=\"640\" height=\"{height}\" rx=\"10\" fill=\"#161b26\"/>\n"
        ))
    }

    pub fn add(&mut self, element: &str) {
        self.0 += element;
        self.0.push('\n');
    }

    /// Words in both languages. `anchor` is `start`, `middle` or `end`.
    pub fn write(
        &mut self,
        (x, y): (f32, f32),
        anchor: &str,
        fill: &str,
        words: [&str; 2],
    ) {
        for (class, words) in ["en", "es"].into_iter().zip(words) {
            self.add(&format!(
                "<text class=\"{class}\" x=\"{x:.0}\" y=\"{y:.0}\" \
                 text-anchor=\"{anchor}\" fill=\"{fill}\">{words}</text>"
            ));
        }
    }

    /// Writes the file when measuring. Otherwise every line of this chart must
    /// be in the file, so a slow chart can be checked by drawing part of it.
    pub fn settle(self, name: &str) {
        let path = crate::repository(&format!("book/figures/{name}.svg"));
        if crate::is_measuring() {
            return fs::write(path, self.0 + "</svg>\n").unwrap();
        }
        let kept = fs::read_to_string(path).unwrap_or_default();
        let stale =
            self.0.lines().find(|new| !kept.lines().any(|old| old == *new));
        assert_eq!(
            stale, None,
            "{name}.svg is stale: run `cargo xtask measure`"
        );
    }
}
