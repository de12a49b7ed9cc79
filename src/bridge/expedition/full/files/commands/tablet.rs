//! `bridges tablet` and `export`: this computer, among a school's others.

use super::{Command, name_in, open};
use crate::basics::{Lang, Phrase, say};
use crate::bridge::expedition::Progress;
use crate::bridge::expedition::full::files::export::export;
use crate::shell::disk;
use crate::shell::native::DATA;
use crate::shell::native::{self, Options};

pub const TABLET: Command = Command {
    name: "tablet",
    paths: &[DATA],
    texts: &[],
    help: say(
        "Usage: bridges tablet [NAME] [--data DIR] [--lang en|es]

Sets the name that this computer has in reports and exports, and prints it.",
        "Uso: bridges tablet [NOMBRE] [--data CARPETA] [--lang en|es]

Fija el nombre que tiene este equipo en informes y exportaciones, y lo escribe.",
    ),
    work: name_tablet,
};

pub const EXPORT: Command = Command {
    name: "export",
    paths: &[DATA],
    texts: &[],
    help: say(
        "Usage: bridges export [FOLDER] [--data DIR] [--lang en|es]

Writes all of this computer's progress to one file, named for the computer and
the day, and prints its path. The default is the current folder.",
        "Uso: bridges export [CARPETA] [--data CARPETA] [--lang en|es]

Guarda todo el progreso de este equipo en un archivo, con el nombre del equipo y
el día, y escribe su ruta. Por defecto, en la carpeta actual.",
    ),
    work: write_export,
};

fn name_tablet(lang: Lang, options: Options) -> Result<(), Phrase> {
    let (folder, mut progress) = open(lang, &options)?;
    folder.keep_tablet()?;
    if !options.words.is_empty() {
        let change =
            progress.naming_tablet(&folder.tablet, &name_in(&options))?;
        folder.store(&change)?;
        progress.merge(change);
    }
    let label = progress.tablet(&folder.tablet).label(&folder.tablet);
    native::print_line(label.text(lang));
    Ok(())
}

fn write_export(lang: Lang, options: Options) -> Result<(), Phrase> {
    let (folder, progress) = open(lang, &options)?;
    if progress == Progress::default() {
        return Err(say(
            "there is no progress to export",
            "no hay ningún progreso que exportar",
        ));
    }
    folder.keep_tablet()?;
    let (name, text) = export(&progress, &folder.tablet, lang)?;
    let place = options.words.first().cloned().unwrap_or_default();
    let mut path = place.join(&name);
    // Even an earlier export of the same day may have what this one lacks.
    for copy in 2.. {
        if !path.exists() {
            break;
        }
        path = place.join(name.replace(".json", &format!("-{copy}.json")));
    }
    disk::write(&path, text.as_bytes())?;
    native::print_line(&path.display().to_string());
    Ok(())
}
