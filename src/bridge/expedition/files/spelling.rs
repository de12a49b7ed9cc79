//! When two ways of writing a name are the same, nearly the same, or in order.

/// Letters that sort with the first of their line. Unicode's own tables would
/// weigh on the demos' downloads, and leave out ł, ø and đ.
const FAMILIES: &str = include_str!("letters.txt");

/// What keyboards and autocorrection put in place of `'`, `"` and `-`.
const APOSTROPHES: &str = "\u{2018}\u{2019}\u{2bc}\u{2032}\u{b4}`";
const QUOTES: &str = "\u{201c}\u{201d}";
const HYPHENS: &str = "\u{2010}\u{2011}\u{2012}\u{2013}\u{2014}\u{2212}";

/// Whether a character only tells a computer how to lay text out.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// The name without what depends on the device that it was typed on. Stored
/// fingerprints are made from this, so it must never change.
pub fn same(name: &str) -> String {
    let typed = |letter| match letter {
        _ if APOSTROPHES.contains(letter) => '\'',
        _ if QUOTES.contains(letter) => '"',
        _ if HYPHENS.contains(letter) => '-',
        _ => letter,
    };
    let seen = name.chars().filter(|&letter| !is_invisible(letter));
    tidy(&seen.map(typed).collect::<String>()).to_lowercase()
}

/// The same for a class, where `2 B` is `2B`.
pub fn same_class(name: &str) -> String {
    same(name).replace(' ', "")
}

/// With one space between words, and none round them.
pub fn tidy(name: &str) -> String {
    let is_gap =
        |it: char| it.is_whitespace() || it.is_control() || it == '\u{200b}';
    let words = name.split(is_gap).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Without its accents either, which is the order of a list.
pub fn plain(name: &str) -> String {
    let plain = |letter: char| {
        if letter.is_ascii() {
            return letter;
        }
        let family = FAMILIES.lines().find(|it| it.contains(letter));
        family.and_then(|it| it.chars().next()).unwrap_or(letter)
    };
    same(name).chars().map(plain).collect()
}

/// Its plain words, without punctuation.
pub fn words(name: &str) -> Vec<String> {
    let joined = plain(name).replace('\'', "");
    let is_gap = |it: char| it == ' ' || it.is_ascii_punctuation();
    let words = joined.split(is_gap).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// What `Jose Mora`, `José Mora` and `Mora, José` have in common. Such names
/// may be one child's or two children's, and only a teacher knows.
pub fn alike(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.sort();
    words
}
