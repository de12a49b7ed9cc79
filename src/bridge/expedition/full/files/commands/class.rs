//! `bridges class`: adds lists of names, and prints who is here.

use super::{Command, Full, ask, ask_whether, open, text_of};
use crate::basics::{Lang, Phrase, say};
use crate::bridge::expedition::files::calendar;
use crate::bridge::expedition::{ClassList, Enrolment, Progress, Standing};
use crate::say;
use crate::shell::disk;
use crate::shell::native::DATA;
use crate::shell::native::{self, Options};
use std::io::{self, IsTerminal};
use std::path::Path;

const NAME: &str = "--class";
const CHOICE: &str = "--choice";

pub const CLASS: Command = Command {
    name: "class",
    paths: &[DATA],
    texts: &[NAME, CHOICE],
    help: say(
        "Usage: bridges class [FILE] [--class NAME] [--choice N] [--data DIR] [--lang en|es]

Adds the names in a text file or a spreadsheet's CSV, and prints each learner
with her bridges and her class. Nobody is added twice, and nobody is removed.
It asks about whatever is not clear.

  --class NAME  the class that they are in (default: one with no name)
  --choice N    the answer, if it would ask which column holds the names",
        "Uso: bridges class [ARCHIVO] [--class NOMBRE] [--choice N] [--data CARPETA] [--lang en|es]

Añade los nombres de un archivo de texto o del CSV de una hoja de cálculo, y
escribe cada alumno con sus puentes y su clase. No añade a nadie dos veces, ni
quita a nadie. Pregunta lo que no esté claro.

  --class NOMBRE  la clase a la que van (por defecto, una sin nombre)
  --choice N      la respuesta, si fuera a preguntar qué columna tiene los nombres",
    ),
    work: class,
};

fn class(lang: Lang, options: Options) -> Result<(), Phrase> {
    let (folder, mut progress) = open(lang, &options)?;
    let mut names = Vec::new();
    for path in &options.words {
        let file = Phrase::from(path.display().to_string());
        let list = names_in(path, lang, &options);
        names.extend(list.map_err(|why| file.join(": ", &why))?);
    }
    let class = options.text(NAME).map(text_of).unwrap_or_default();
    let change = enrol(&Enrolment::new(&progress, &class, names)?, lang)?;
    folder.store(&change)?;
    progress.merge(change);

    for child in progress.children() {
        let name = child.record.learner.label();
        let bridges = child.record.attempts.len();
        let line = format!("{}\t{bridges}\t{}", name.text(lang), child.class);
        native::print_line(line.trim_end());
    }
    for [one, other] in progress.lookalikes() {
        let doubt = say(
            "one child, or two? `bridges join` settles it",
            "¿un alumno o dos? Se aclara con `bridges join`",
        );
        let pair = one.label().join(" / ", &other.label());
        native::complain::<Full>(lang, &pair.join(": ", &doubt));
    }
    let data = folder.path.display();
    eprintln!("{}", say!("Kept in {data}", "Se guarda en {data}").text(lang));
    Ok(())
}

fn names_in(
    path: &Path,
    lang: Lang,
    options: &Options,
) -> Result<Vec<String>, Phrase> {
    let text = disk::read_text(path, ClassList::MOST_BYTES)?;
    let list = ClassList::read(&text_of(text))?;
    let choice = match options.text(CHOICE) {
        Some(choice) => text_of(choice),
        None if list.is_clear => "1".to_owned(),
        None => ask(&which_column(&list), lang),
    };
    let count = list.readings.len();
    let place = choice.parse().ok().and_then(|it: usize| it.checked_sub(1));
    let reading = place.and_then(|it| list.readings.get(it)).ok_or_else(|| {
        say!(
            "nothing was added: say which column holds the names, with a number from 1 to {count}",
            "no se añadió a nadie: indica qué columna tiene los nombres, con un número de 1 a {count}",
        )
    })?;
    let names = reading.names()?;
    if !list.is_plain {
        confirm(&names, lang)?;
    }
    Ok(names)
}

fn which_column(list: &ClassList) -> Phrase {
    let mut question = say(
        "Which column holds the names? Type its number:",
        "¿Qué columna tiene los nombres? Escribe su número:",
    );
    for (number, reading) in (1..).zip(&list.readings) {
        question =
            question.join(&format!("\n  {number}. "), &reading.summary());
    }
    question
}

/// Shows the names that were picked out, and lets a person at a terminal say no.
fn confirm(names: &[String], lang: Lang) -> Result<(), Phrase> {
    let found = say("Names found", "Nombres encontrados");
    eprintln!("{}: {}", found.text(lang), names.join(" · "));
    let question = say("Add them?", "¿Añadirlos?");
    if io::stdin().is_terminal() && ask_whether(&question, lang) != Some(true) {
        return Err(say("nothing was added", "no se añadió a nadie"));
    }
    Ok(())
}

fn enrol(enrolment: &Enrolment, lang: Lang) -> Result<Progress, Phrase> {
    let mut answers = Vec::new();
    for (line, (name, standing)) in enrolment.lines.iter().enumerate() {
        let question = enrolment.question(line);
        let answer = question.and_then(|it| ask_whether(&it, lang));
        if *standing == Standing::Erased && answer != Some(true) {
            let left = say!("Left out: {name}", "No se añade: {name}");
            eprintln!("{}", left.text(lang));
        }
        answers.push(answer);
    }
    enrolment.change(&answers, calendar::now_precisely())
}
