//! A page cut at its headings: the unit in which translations are compared.

use std::collections::BTreeSet;

use super::Page;
use crate::files::text::Span;

/// A heading, and all up to the next one of any level.
pub struct Section<'a> {
    pub page: &'a Page,
    pub id: &'a str,
    pub heading: &'a Span,
    pub span: Span,
}

impl<'a> Section<'a> {
    /// What precedes the title counts as part of it, and a heading with no id
    /// as part of the section before.
    pub fn all(page: &'a Page) -> Vec<Self> {
        let mut sections: Vec<Self> = Vec::new();
        for heading in &page.headings {
            let Some(id) = &heading.id else { continue };
            let mut span = 0..page.file.text.len();
            if let Some(previous) = sections.last_mut() {
                span.start = heading.span.start;
                previous.span.end = span.start;
            }
            sections.push(Self { page, id, heading: &heading.span, span });
        }
        sections
    }

    /// The sections that two pages share, in the order of the first.
    pub fn twins(first: &'a Page, second: &'a Page) -> Vec<[Self; 2]> {
        let mut others = Self::all(second);
        let pair = |section: Self| {
            let index = others.iter().position(|it| it.id == section.id)?;
            Some([section, others.remove(index)])
        };
        Self::all(first).into_iter().filter_map(pair).collect()
    }

    /// The names of the facts that it quotes.
    pub fn facts(&self) -> BTreeSet<&'a str> {
        let links = self.page.facts.iter();
        links
            .filter(|link| self.span.contains(&link.span.start))
            .map(|link| link.name.as_str())
            .collect()
    }
}
