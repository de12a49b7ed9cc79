//! Says in both languages why a text is not TOML. The parser speaks English only.

use super::entry::on_line;
use crate::basics::{Phrase, say};
use crate::say;

/// A piece of the parser's message, and ours for it. The first that fits wins.
const CAUSES: [(&[&str], Phrase); 15] = [
    (
        &["duplicate key", "cannot extend"],
        say("this key is given twice", "esta clave aparece dos veces"),
    ),
    (
        &["recurs"],
        say(
            "there are too many brackets inside each other",
            "hay demasiados corchetes uno dentro de otro",
        ),
    ),
    (
        &["unclosed array table", "unclosed table", "table open"],
        say(
            "a heading is written like [[guards]]",
            "un encabezado se escribe como [[guards]]",
        ),
    ),
    (
        &["unclosed array", "array opening"],
        say("a [ or a ] is missing", "falta un [ o un ]"),
    ),
    (
        &["unclosed inline table", "inline table opening"],
        say("a { or a } is missing", "falta una { o una }"),
    ),
    (
        &["missing comma", "`=` in array"],
        say(
            "a comma is missing, or a ] before it",
            "falta una coma, o un ] antes",
        ),
    ),
    (&["extra comma"], say("there is a comma too many", "sobra una coma")),
    (
        &["extra `=`", "extra assignment"],
        say("there is an = too many", "sobra un ="),
    ),
    (
        &["escape", "unicode"],
        say(
            "inside quotes, write \\\\ for \\",
            "entre comillas, escribe \\\\ en vez de \\",
        ),
    ),
    (
        &["must be quoted", "opening quote", "invalid boolean"],
        say(
            "a value is missing here, or text lacks its straight \"quotes\"",
            "aquí falta un valor, o a un texto le faltan sus \"comillas\" rectas",
        ),
    ),
    (
        &["string"],
        say(
            "text must end with a straight \" on the line where it starts",
            "un texto debe acabar con \" (comillas rectas) en la línea donde empieza",
        ),
    ),
    (
        &[
            "number", "integer", "float", "digit", "zero", "sign,", "radix",
            "date", "time",
        ],
        say(
            "a number is written like 7 or 0.5",
            "un número se escribe como 7 o como 0.5",
        ),
    ),
    (
        &["carriage return", "comment"],
        say(
            "this line has an invisible character; type it again",
            "esta línea tiene un carácter invisible; escríbela de nuevo",
        ),
    ),
    (
        &["unquoted key"],
        say(
            "a key has only letters without accents, and an = after it",
            "una clave solo lleva letras sin tilde, y después un =",
        ),
    ),
    (
        &["unexpected"],
        say(
            "something is left over; a line holds one key = value, and a comment starts with #",
            "sobra algo; cada línea lleva una clave = valor, y un comentario empieza por #",
        ),
    ),
];

const OTHERWISE: Phrase =
    say("a line is written key = value", "una línea se escribe clave = valor");

pub fn explain(text: &str, error: &toml::de::Error) -> Phrase {
    let at = error.span().unwrap_or_default().start;
    let why = likely_slip(text, at).unwrap_or_else(|| {
        let cause = cause(error.message());
        say("this is not TOML", "esto no es TOML").join(": ", &cause)
    });
    on_line(text, at, &why)
}

fn cause(message: &str) -> Phrase {
    for (pieces, cause) in CAUSES {
        if pieces.iter().any(|piece| message.contains(piece)) {
            return cause;
        }
    }
    OTHERWISE
}

/// Words for the slips that TOML's own messages do not name.
fn likely_slip(text: &str, at: usize) -> Option<Phrase> {
    let (before, after) = text.split_at_checked(at)?;
    let line = text[before.rfind('\n').map_or(0, |end| end + 1)..]
        .lines()
        .next()
        .unwrap_or_default();
    if line.contains('\u{a0}') {
        return Some(say(
            "this line has a no-break space, perhaps from pasting; type it again",
            "esta línea tiene un espacio de no separación, quizá por pegarla; escríbela de nuevo",
        ));
    }
    if text.contains('\r') && !text.contains('\n') {
        return Some(say(
            "its lines end in CR alone; save it with LF or CRLF",
            "sus líneas acaban solo en CR; guárdalo con LF o CRLF",
        ));
    }
    if line.starts_with("```") {
        return Some(say(
            "delete this line of ```, which is Markdown",
            "borra esta línea de ```, que es de Markdown",
        ));
    }
    let is_digit = |letter: char| letter.is_ascii_digit();
    if before.ends_with(is_digit)
        && after
            .strip_prefix(',')
            .is_some_and(|rest| rest.starts_with(is_digit))
    {
        return Some(say(
            "write a decimal with a point, as in 0.5",
            "escribe los decimales con punto, como en 0.5",
        ));
    }
    let value = after.split([',', ']', '\n', '#']).next()?;
    let words: Vec<&str> = value.split_whitespace().collect();
    if words.len() > 1 && words.iter().all(|it| it.parse::<f32>().is_ok()) {
        return Some(say(
            "a comma is missing between two numbers",
            "falta una coma entre dos números",
        ));
    }
    let name = ["guards", "lamps"]
        .into_iter()
        .find(|name| after.starts_with(&format!("{name}]")))?;
    Some(say!(
        "write [[{name}]], with two brackets, above each one",
        "escribe [[{name}]], con doble corchete, encima de cada uno",
    ))
}
