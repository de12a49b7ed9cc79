//! What a teacher can do from a command line. None of it needs a display.

use super::Full;
use super::folder::{self, DATA, Keeper};
use crate::bridge::expedition::{Learner, Report};
use crate::say;
use crate::shell::native::{self, Grammar, Options, files};
use crate::shell::{Lang, Phrase, say};
use std::io;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const HTML: &str = "--html";
const CSV: &str = "--csv";

type Work = fn(Lang, Options) -> Result<(), Phrase>;

#[inline]
pub fn run() {
    let first = std::env::args_os().nth(1).unwrap_or_default();
    let (paths, help, work): (&[&str], _, Work) = match first.to_str() {
        Some("report") => (&[HTML, CSV, DATA], REPORT_HELP, report),
        Some("class") => (&[DATA], CLASS_HELP, class),
        Some("remove") => (&[DATA], REMOVE_HELP, remove),
        _ => return native::run_in::<Full, Keeper>(),
    };
    native::command::<Full>(
        2,
        Grammar { plays: false, paths, words: true },
        &help,
        work,
    );
}

const REPORT_HELP: Phrase = say(
    "Usage: bridges report [PATH...] [--html FILE] [--csv FILE] [--lang en|es]

Makes one report from progress files, or folders of them. With no PATH it reads
the game's own folder, or --data DIR. With neither --html nor --csv it prints
the page. A file that cannot be read is named, and the rest are reported.",
    "Uso: bridges report [RUTA...] [--html ARCHIVO] [--csv ARCHIVO] [--lang en|es]

Hace un informe con archivos de progreso, o carpetas que los contengan. Sin RUTA
lee la carpeta del juego, o --data CARPETA. Sin --html ni --csv, escribe la
página. Si un archivo no se puede leer, lo nombra e informa sobre los demás.",
);

fn report(lang: Lang, options: Options) -> Result<(), Phrase> {
    let mut places = options.words.clone();
    if places.is_empty() || options.path(DATA).is_some() {
        places.push(folder::chosen(&options)?);
    }
    let paths: Vec<_> =
        places.iter().flat_map(|place| folder::files_at(place)).collect();
    let (html, csv) = (options.path(HTML), options.path(CSV));
    for output in html.into_iter().chain(csv) {
        files::check_writable(output)?;
        let is_input = |real| {
            paths
                .iter()
                .any(|path| path.canonicalize().ok().as_ref() == Some(&real))
        };
        if output.canonicalize().is_ok_and(is_input)
            || folder::progress_in(output).is_ok()
        {
            let output = output.display();
            return Err(say!(
                "the report would overwrite {output}, which holds progress",
                "el informe sobrescribiría {output}, que contiene progreso",
            ));
        }
    }
    let report =
        Report::from_files(paths.iter().map(|path| folder::read(path)));
    report.faults.iter().for_each(|why| native::complain::<Full>(lang, why));
    let (learners, bridges) = report.size();
    if learners == 0 {
        return Err(say(
            "there is no progress to report on",
            "no hay ningún progreso del que informar",
        ));
    }
    html.map(|path| files::write(path, report.html(lang).as_bytes()))
        .transpose()?;
    csv.map(|path| files::write(path, report.csv(lang).as_bytes()))
        .transpose()?;
    let done = say!(
        "Learners: {learners}. Bridges: {bridges}.",
        "Alumnos: {learners}. Puentes: {bridges}."
    );
    match html.or(csv) {
        Some(_) => native::print_line(done.text(lang)),
        None => native::print_line(report.html(lang).trim_end()),
    }
    Ok(())
}

const CLASS_HELP: Phrase = say(
    "Usage: bridges class [FILE] [--data DIR] [--lang en|es]

Adds the names in a text file, one on each line, and prints the class and the
folder that it is kept in. Nobody is added twice, and nobody is removed.",
    "Uso: bridges class [ARCHIVO] [--data CARPETA] [--lang en|es]

Añade los nombres de un archivo de texto, uno por línea, y escribe la clase y la
carpeta donde se guarda. No añade a nadie dos veces, ni quita a nadie.",
);

fn class(lang: Lang, options: Options) -> Result<(), Phrase> {
    let data = folder::chosen(&options)?;
    let (mut progress, faults) = folder::load(&data);
    faults.iter().for_each(|why| native::complain::<Full>(lang, why));
    let lists: Result<Vec<_>, _> =
        options.words.iter().map(|path| read_list(path)).collect();
    let new = progress.newcomers(lists?.concat());
    if new.records().next().is_some() {
        folder::save(&data, &folder::unique_name(), &new.to_json())?;
    }
    progress.merge(new);
    for record in progress.records() {
        let (name, bridges) = (record.learner.label(), record.attempts.len());
        native::print_line(&format!("{}\t{bridges}", name.text(lang)));
    }
    let data = data.display();
    eprintln!("{}", say!("Kept in {data}", "Se guarda en {data}").text(lang));
    Ok(())
}

fn read_list(path: &Path) -> Result<Vec<Learner>, Phrase> {
    let (name, text) = folder::read(path);
    let list = text
        .and_then(|text| Learner::from_list(&text.nfc().collect::<String>()));
    list.map_err(|why| Phrase::from(name).join(": ", &why))
}

const REMOVE_HELP: Phrase = say(
    "Usage: bridges remove NAME [--data DIR] [--lang en|es]

Erases a learner and all their bridges from this computer, once an adult has
confirmed it. Write the name as `bridges class` prints it.",
    "Uso: bridges remove NOMBRE [--data CARPETA] [--lang en|es]

Borra de este equipo a un alumno y todos sus puentes, cuando un adulto lo
confirma. Escribe el nombre tal como lo muestra `bridges class`.",
);

fn remove(lang: Lang, options: Options) -> Result<(), Phrase> {
    let words: Vec<_> =
        options.words.iter().map(|word| word.to_string_lossy()).collect();
    let name: String = words.join(" ").nfc().collect();
    let data = folder::chosen(&options)?;
    let (progress, faults) = folder::load(&data);
    faults.iter().for_each(|why| native::complain::<Full>(lang, why));
    let is_named = |learner: &Learner| {
        learner.label().text(lang).to_lowercase() == name.to_lowercase()
    };
    let record = progress
        .records()
        .find(|record| is_named(&record.learner))
        .ok_or_else(|| {
            say!(
                "there is no learner {name:?}; `bridges class` lists them",
                "no hay ningún alumno {name:?}; `bridges class` los muestra",
            )
        })?;

    let bridges = record.attempts.len();
    let question = say!(
        "This erases {name} for good. Bridges: {bridges}. If you are an adult and are sure, type: erase",
        "Esto borra a {name} para siempre. Puentes: {bridges}. Si eres un adulto y lo confirmas, escribe: borrar",
    );
    eprintln!("{}", question.text(lang));
    let answer =
        io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    if !answer.trim().eq_ignore_ascii_case(say("erase", "borrar").text(lang)) {
        return Err(say("nothing was erased", "no se ha borrado nada"));
    }
    for path in folder::files_at(&data) {
        if let Ok(mut file) = folder::progress_in(&path)
            && file.remove(&record.learner)
        {
            files::write(&path, file.to_json().as_bytes())?;
        }
    }
    Ok(())
}
