//! `bridges report`: the page and the spreadsheet, from a command line.

use super::{Command, Full, text_of};
use crate::basics::{Lang, Phrase, say};
use crate::bridge::expedition::full::files::folder::{Folder, read};
use crate::bridge::expedition::{Report, Separator};
use crate::say;
use crate::shell::disk::{self, files_in};
use crate::shell::native::DATA;
use crate::shell::native::files::{self, Output};
use crate::shell::native::{self, Options};
use std::env;

const HTML: &str = "--html";
const CSV: &str = "--csv";
const REGION: &str = "--region";

pub const REPORT: Command = Command {
    name: "report",
    paths: &[HTML, CSV, DATA],
    texts: &[REGION],
    help: say(
        "Usage: bridges report [PATH...] [--html FILE] [--csv FILE] [--region XX] [--lang en|es]

Makes one report from progress files, or folders of them. With no PATH it reads
the game's own folder, or --data DIR. With neither --html nor --csv it prints
the page. A file that cannot be read is named, and the rest are reported.

  --region XX  where the spreadsheet will be opened, such as MX or ES
               (default: the system's region)",
        "Uso: bridges report [RUTA...] [--html ARCHIVO] [--csv ARCHIVO] [--region XX] [--lang en|es]

Hace un informe con archivos de progreso, o carpetas que los contengan. Sin RUTA
lee la carpeta del juego, o --data CARPETA. Sin --html ni --csv, escribe la
página. Si un archivo no se puede leer, lo nombra e informa sobre los demás.

  --region XX  dónde se abrirá la hoja de cálculo, como MX o ES
               (por defecto, la región del sistema)",
    ),
    work: report,
};

const PAGE: Output = Output {
    name: say("the page of a report", "la página de un informe"),
    recognises: |bytes| str::from_utf8(bytes).is_ok_and(Report::is_html),
};

const SHEET: Output = Output {
    name: say(
        "the spreadsheet of a report",
        "la hoja de cálculo de un informe",
    ),
    recognises: |bytes| str::from_utf8(bytes).is_ok_and(Report::is_csv),
};

fn report(lang: Lang, options: Options) -> Result<(), Phrase> {
    let html = options.path(HTML);
    let csv = options.path(CSV);
    for (path, output) in [(html, PAGE), (csv, SHEET)] {
        if let Some(path) = path {
            files::check_writable(path, &output)?;
        }
    }
    let separator = separator(lang, &options)?;
    let report = gather(&options)?;
    for why in &report.faults {
        native::complain::<Full>(lang, why);
    }
    if report.is_empty() {
        return Err(say(
            "there is no progress to report on",
            "no hay ningún progreso del que informar",
        ));
    }
    if let Some(path) = html {
        disk::write(path, report.html(lang).as_bytes())?;
    }
    if let Some(path) = csv {
        disk::write(path, report.csv(lang, separator).as_bytes())?;
    }
    let (learners, bridges) = report.size();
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

fn gather(options: &Options) -> Result<Report, Phrase> {
    let mut paths = Vec::new();
    for place in &options.words {
        match place.is_dir() {
            true => paths.extend(files_in(place)),
            false => paths.push(place.clone()),
        }
    }
    let folder = Folder::chosen(options);
    if options.words.is_empty() || options.path(DATA).is_some() {
        paths.extend(folder?.files());
        return Ok(Report::from_files(paths.iter().map(|path| read(path))));
    }
    let device = folder.map(|it| it.load().0).unwrap_or_default();
    Ok(Report::corrected(paths.iter().map(|path| read(path)), &device))
}

fn separator(lang: Lang, options: &Options) -> Result<Separator, Phrase> {
    if let Some(region) = options.text(REGION).map(text_of) {
        let known = Separator::of_locale(&format!("und-{region}"));
        return known.ok_or_else(|| {
            say!(
                "--region takes two letters, such as MX or ES, not {region:?}",
                "--region admite dos letras, como MX o ES, no {region:?}",
            )
        });
    }
    // On Linux, numbers may follow another region than messages do.
    let for_numbers = ["LC_ALL", "LC_NUMERIC", "LANG"].map(env::var);
    let tags =
        for_numbers.into_iter().flatten().chain(sys_locale::get_locales());
    Ok(Separator::usual(tags, lang))
}
