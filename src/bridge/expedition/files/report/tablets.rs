//! Which tablets a report was made from, so that a missing one is noticed.

use super::local_time;
use crate::basics::{Lang, Phrase, say};
use crate::bridge::expedition::files::Progress;
use crate::bridge::expedition::files::tablet::tablet_of;
use std::collections::BTreeMap;

/// One tablet's part in a report.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub label: Phrase,
    pub bridges: usize,
    pub last_played: Option<u64>,
    pub exported: Option<u64>,
}

/// In the order of their names, and last the bridges that name no tablet.
pub fn sources(progress: &Progress) -> Vec<Source> {
    let blank = |label, exported| Source {
        label,
        bridges: 0,
        last_played: None,
        exported,
    };
    let mut named = BTreeMap::new();
    for (id, tablet) in &progress.tablets {
        named.insert(id.as_str(), blank(tablet.label(id), tablet.exported));
    }
    let label = say(
        "Not recorded (an older version of the game)",
        "No consta (una versión anterior del juego)",
    );
    let mut unknown = blank(label, None);
    for (id, attempt) in progress.records().flat_map(|it| &it.attempts) {
        let source = named.get_mut(tablet_of(id)).unwrap_or(&mut unknown);
        let time = local_time(id, attempt, progress);
        source.bridges += 1;
        source.last_played = source.last_played.max(Some(time));
    }
    let mut sources: Vec<_> = named.into_values().collect();
    sources.sort_by_key(|it| it.label.text(Lang::En).to_lowercase());
    if unknown.bridges > 0 {
        sources.push(unknown);
    }
    sources
}
