//! `bridges rename`, `join` and `remove`: changes to who is here.

use super::{Command, Full, ask, ask_whether, name_in, open, text_of};
use crate::basics::{Lang, Phrase, say};
use crate::bridge::expedition::files::calendar::now_precisely;
use crate::bridge::expedition::files::spelling;
use crate::bridge::expedition::{Child, Progress};
use crate::say;
use crate::shell::native::DATA;
use crate::shell::native::{self, Options};

pub const RENAME: Command = Command {
    name: "rename",
    paths: &[DATA],
    texts: &[],
    help: say(
        "Usage: bridges rename OLD NEW [--data DIR] [--lang en|es]

Renames a learner, who keeps all her bridges. Put each name in quotes.

  bridges rename \"Jose Mora\" \"José Mora\"
  bridges rename 2A/Sam 2B/Sam     moves her to another class
  bridges rename 2B/ 3B/           renames a class; / is the one with no name",
        "Uso: bridges rename ANTES DESPUÉS [--data CARPETA] [--lang en|es]

Cambia el nombre de un alumno, que conserva todos sus puentes. Pon cada nombre
entre comillas.

  bridges rename \"Jose Mora\" \"José Mora\"
  bridges rename 2A/Sam 2B/Sam     lo pasa a otra clase
  bridges rename 2B/ 3B/           renombra una clase; / es la que no tiene nombre",
    ),
    work: rename,
};

pub const JOIN: Command = Command {
    name: "join",
    paths: &[DATA],
    texts: &[],
    help: say(
        "Usage: bridges join NAME OTHER [--data DIR] [--lang en|es]

Asks whether two entries are one child. If so, she keeps the first name and the
bridges of both. If not, you are not asked again. Put each name in quotes, and
write CLASS/NAME if several classes have it.",
        "Uso: bridges join NOMBRE OTRO [--data CARPETA] [--lang en|es]

Pregunta si dos entradas son un mismo alumno. Si lo son, se queda con el primer
nombre y con los puentes de ambas. Si no, no vuelve a preguntarlo. Pon cada
nombre entre comillas, y escribe CLASE/NOMBRE si está en varias clases.",
    ),
    work: join,
};

pub const REMOVE: Command = Command {
    name: "remove",
    paths: &[DATA],
    texts: &[],
    help: say(
        "Usage: bridges remove NAME [--data DIR] [--lang en|es]

Erases a learner and all her bridges, once an adult has confirmed it: here, and
wherever an export of this computer is taken. Write the name as `bridges class`
prints it, or CLASS/NAME if several classes have it.",
        "Uso: bridges remove NOMBRE [--data CARPETA] [--lang en|es]

Borra a un alumno y todos sus puentes, cuando un adulto lo confirma: aquí, y allá
donde se lleve una exportación de este equipo. Escribe el nombre tal como lo
muestra `bridges class`, o CLASE/NOMBRE si está en varias clases.",
    ),
    work: remove,
};

fn two_names(options: &Options) -> Result<[String; 2], Phrase> {
    let [first, second] = options.words.as_slice() else {
        return Err(say(
            "this takes two names; put each in quotes",
            "hacen falta dos nombres; pon cada uno entre comillas",
        ));
    };
    Ok([first, second].map(text_of))
}

/// The children whom `NAME` or `CLASS/NAME` could mean: at least one.
fn called<'a>(
    progress: &'a Progress,
    name: &str,
    lang: Lang,
) -> Result<Vec<&'a Child>, Phrase> {
    let is_called = |child: &&Child| {
        let label = spelling::same(child.record.learner.label().text(lang));
        let has_class = name.rsplit_once('/').is_some_and(|(class, name)| {
            child.is_in(class) && spelling::same(name) == label
        });
        has_class || spelling::same(name) == label
    };
    let found: Vec<_> = progress.children().filter(is_called).collect();
    if found.is_empty() {
        return Err(say!(
            "there is no learner {name:?}; `bridges class` lists them",
            "no hay ningún alumno {name:?}; `bridges class` los muestra",
        ));
    }
    Ok(found)
}

fn the_one<'a>(found: &[&'a Child], lang: Lang) -> Result<&'a Child, Phrase> {
    if let [child] = found {
        return Ok(child);
    }
    let in_full = |child: &&Child| {
        let name = child.record.learner.label();
        format!("\"{}/{}\"", child.class, name.text(lang))
    };
    let names = found.iter().map(in_full).collect::<Vec<_>>().join(", ");
    Err(say!(
        "several learners have that name; write one of {names}",
        "varios alumnos tienen ese nombre; escribe uno de estos: {names}",
    ))
}

fn rename(lang: Lang, options: Options) -> Result<(), Phrase> {
    let [old, new] = two_names(&options)?;
    let (folder, progress) = open(lang, &options)?;
    let change = match (old.strip_suffix('/'), new.strip_suffix('/')) {
        (Some(old), Some(new)) => {
            let change = progress.renaming_class(old, new, now_precisely())?;
            let question = say!(
                "There is a class {new:?} already. If it is another class, say no and rename that one first. Make them one class, with one child for each name?",
                "Ya hay una clase {new:?}. Si es otra clase, responde que no y renombra primero esa. ¿Unirlas en una, con un solo alumno por cada nombre?",
            );
            if progress.would_join_classes(old, new)
                && ask_whether(&question, lang) != Some(true)
            {
                return Err(say(
                    "nothing was changed",
                    "no se ha cambiado nada",
                ));
            }
            change
        }
        _ => {
            let child = the_one(&called(&progress, &old, lang)?, lang)?;
            let (class, name) =
                new.rsplit_once('/').unwrap_or((&child.class, &new));
            progress.renaming(child, class, name, now_precisely())?
        }
    };
    folder.store(&change)?;
    for child in change.children() {
        native::print_line(child.label().text(lang));
    }
    Ok(())
}

fn join(lang: Lang, options: Options) -> Result<(), Phrase> {
    let [first, second] = two_names(&options)?;
    let (folder, progress) = open(lang, &options)?;
    let firsts = called(&progress, &first, lang)?;
    let seconds = called(&progress, &second, lang)?;
    let (kept, other) = match firsts[..] {
        // Two entries may have one name, and then there is no other way to say them.
        [kept, other] if firsts == seconds => (kept, other),
        _ => (the_one(&firsts, lang)?, the_one(&seconds, lang)?),
    };
    let joining = Progress::joining(kept, other, now_precisely())?;
    let question = kept.label().join(" / ", &other.label()).join(
        ": ",
        &say(
            "are they one child? Joining them cannot be undone.",
            "¿son un mismo alumno? Unirlos no se puede deshacer.",
        ),
    );
    match ask_whether(&question, lang) {
        Some(true) => {
            folder.store(&joining)?;
            native::print_line(kept.label().text(lang));
            Ok(())
        }
        Some(false) => folder.store(&Progress::telling_apart(kept, other)),
        None => Err(say("nothing was changed", "no se ha cambiado nada")),
    }
}

fn remove(lang: Lang, options: Options) -> Result<(), Phrase> {
    let name = name_in(&options);
    let (folder, progress) = open(lang, &options)?;
    let child = the_one(&called(&progress, &name, lang)?, lang)?;
    let bridges = child.record.attempts.len();
    let question = say!(
        "This erases {name} for good, with all her bridges on every tablet. Bridges here: {bridges}. If you are an adult and are sure, type: erase",
        "Esto borra a {name} para siempre, con todos sus puentes de todas las tabletas. Puentes aquí: {bridges}. Si eres un adulto y lo confirmas, escribe: borrar",
    );
    if ask(&question, lang) != say("erase", "borrar").text(lang) {
        return Err(say("nothing was erased", "no se ha borrado nada"));
    }
    folder.store(&Progress::erasing(child, now_precisely()))?;
    // Loading takes her out of every file.
    let (_, faults) = folder.load();
    for why in faults.iter() {
        native::complain::<Full>(lang, why);
    }
    Ok(())
}
