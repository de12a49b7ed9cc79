//! "Did you mean": the known name that a wrong one was probably meant to be.

use strsim::damerau_levenshtein;

/// The nearest candidate, if about two thirds of the name are right.
pub fn closest<'a>(
    wrong: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    // Long paths share their folders, which says nothing about the file.
    let name = wrong.rsplit('/').next().unwrap_or(wrong);
    let allowed = name.chars().count().div_ceil(3);
    let wrong = wrong.to_lowercase();
    candidates
        .into_iter()
        .map(|known| {
            (damerau_levenshtein(&wrong, &known.to_lowercase()), known)
        })
        .filter(|&(distance, _)| distance <= allowed)
        .min()
        .map(|(_, known)| known)
}
