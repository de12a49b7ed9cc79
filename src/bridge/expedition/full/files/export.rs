//! All that a device holds, as one file for a teacher to carry.

use crate::basics::limits::size;
use crate::basics::{Lang, Phrase, say};
use crate::bridge::expedition::files::calendar;
use crate::bridge::expedition::{self, Progress, Tablet};

/// The file's name, such as `bridges-Blue-3-2026-12-25.json`, and its text.
pub fn export(
    device: &Progress,
    tablet: &str,
    lang: Lang,
) -> Result<(String, String), Phrase> {
    let now = calendar::now();
    let today = calendar::local(now, calendar::offset_here(now));
    let mut progress = device.clone();
    let exported = Some(today);
    progress.add_tablet(tablet, Tablet { exported, ..Tablet::default() });
    let text = progress.to_json();
    // A file that could not be read again would be no copy at all.
    progress.check_size()?;
    size(text.len(), expedition::MOST_BYTES)?;

    let label = progress.tablet(tablet).label(tablet);
    let is_unsafe = |it: char| it.is_ascii() && !it.is_ascii_alphanumeric();
    let words = label.text(lang).split(is_unsafe).filter(|it| !it.is_empty());
    // Few systems take a name of more than 255 bytes.
    let label: String =
        words.collect::<Vec<_>>().join("-").chars().take(40).collect();
    let game = say("bridges", "puentes");
    let name =
        format!("{}-{label}-{}.json", game.text(lang), calendar::date(today));
    Ok((name, text))
}
