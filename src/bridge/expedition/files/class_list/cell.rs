//! What one cell of a class list looks like: a name, a heading, or neither.

use crate::bridge::expedition::files::spelling;

/// Words of headings, in English and Spanish, as `spelling::words` gives them.
const NAME: &str = "name names firstname forename forenames student students \
    pupil pupils learner learners nombre nombres alumno alumnos alumna alumnas \
    alumnado estudiante estudiantes";
const SURNAME: &str = "surname surnames lastname apellido apellidos";
const LAST: &str = "last family";
const WHOLE: &str = "full fullname completo";
const JOINING: &str = "first given legal preferred child childs children and of \
    s primer primero segundo paterno materno 1 2 y de del la el a as";
const OTHER: &str = "email mail correo born birth birthday dob nacimiento \
    fecha date age edad phone telefono id gender sex sexo notes observaciones";
/// The first word of a line above a list, or below it.
const TITLE: &str = "class clase group grupo year curso grade grado list lista \
    listado register roster teacher docente school colegio escuela total totals \
    tutor tutora maestro maestra profesor profesora miss mr mrs ms boys girls \
    ninos ninas term trimestre";
/// The small words in a name.
const PARTICLES: &str = "de del la las los y i da das do dos van von der den \
    al el bin ben di le";

/// What a heading says of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// A first name, or all of a name if no other column has a surname.
    Name,
    Surname,
    WholeName,
    Other,
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn heading(cell: &str) -> Option<Heading> {
    if cell.contains('@') {
        return None;
    }
    let words = spelling::words(cell);
    let has = |list| words.iter().any(|word| is_in(list, word));
    let is_about_names = |word: &String| {
        [NAME, SURNAME, LAST, WHOLE, JOINING].iter().any(|it| is_in(it, word))
    };
    if !words.iter().all(is_about_names) {
        return if has(OTHER) { Some(Heading::Other) } else { None };
    }
    let has_name = has("name names nombre nombres");
    match (has(NAME), has(SURNAME)) {
        (false, false) => None,
        _ if has(WHOLE) => Some(Heading::WholeName),
        (_, true) if has_name => Some(Heading::WholeName),
        (_, true) => Some(Heading::Surname),
        _ if has(LAST) => Some(Heading::Surname),
        _ => Some(Heading::Name),
    }
}

/// Such as `Class 2B`, or `Total: 25`.
pub fn is_a_title(cell: &str) -> bool {
    let words = spelling::words(cell);
    let is_term = words.get(1).is_some_and(|it| it == "term");
    cell.ends_with(':')
        || is_term
        || words.first().is_some_and(|it| is_in(TITLE, it))
}

/// Whether it could be a name, and not a date, an address, a number or an `F`.
pub fn could_be_a_name(cell: &str) -> bool {
    let name = name_in(cell);
    let letters = name.chars().filter(|it| it.is_alphabetic()).count();
    let digits = name.chars().filter(char::is_ascii_digit).count();
    letters > digits && (letters > 1 || !name.is_ascii())
}

/// Whether each word is written as those of a name are.
pub fn is_proper(cell: &str) -> bool {
    let is_proper = |word: &str| {
        let starts = |it: char| it.is_alphabetic() && !it.is_lowercase();
        is_in(PARTICLES, word) || word.starts_with(starts)
    };
    !cell.contains('@') && cell.split_whitespace().all(is_proper)
}

/// Whether it looks like a first name and a surname.
pub fn is_whole_name(cell: &str) -> bool {
    is_proper(cell) && cell.split_whitespace().count() > 1
}

/// What comes before a remark, such as `(nut allergy)` or `- left in May`. A
/// class in brackets, as in `Sam (2B)`, is no remark.
fn before_remark(name: &str) -> &str {
    let is_class =
        |rest: &str| rest.len() <= 6 && rest.contains(char::is_numeric);
    let starts = [" (", " [", " - ", " – ", " \u{2014} ", ": ", "*"]
        .map(|sign| name.find(sign));
    let start =
        starts.into_iter().flatten().filter(|&it| !is_class(&name[it..])).min();
    &name[..start.unwrap_or(name.len())]
}

/// The cell without its bullet or number, and without any address, date or remark.
pub fn name_in(cell: &str) -> String {
    let is_marker = |word: &str| {
        word.chars()
            .all(|it| it.is_ascii_digit() || ".)-–\u{2022}*".contains(it))
    };
    let is_private = |word: &str| {
        let digits = word.chars().filter(char::is_ascii_digit).count();
        digits >= 4 || word.trim_start_matches('@').contains('@')
    };
    if cell.chars().all(|it| it.is_ascii_punctuation() || it == ' ') {
        return String::new();
    }
    let mut words: Vec<_> = cell.split(' ').collect();
    if words.len() > 1 && is_marker(words[0]) {
        words.remove(0);
    }
    // What follows an address or a date is no part of the name either.
    let start = words.iter().take_while(|word| is_private(word)).count();
    let name = words[start..].iter().take_while(|word| !is_private(word));
    let name = name.copied().collect::<Vec<_>>().join(" ");
    before_remark(&name)
        .trim_end_matches([' ', ',', ';', ':', '-', '–'])
        .to_owned()
}
