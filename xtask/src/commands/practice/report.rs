//! All that `practice` says about one exercise, in the reader's language.

use std::fs;

use super::checks::{PATIENCE, Trial, Verdict};
use super::copy::Copy;
use crate::book::exercise::Blank;
use crate::book::language::{Language, say};
use crate::book::project::MANIFEST;
use crate::tools::crate_copy::typed;

const WIDTH: usize = 78;

/// One mistake often fails several checks, and the first says it best.
pub const MOST_FAULTS: usize = 3;
const MOST_PRINTED_LINES: usize = 12;

pub struct Report<'a> {
    pub copy: &'a Copy<'a>,
    pub language: Language,
    /// What the reader types to check again.
    pub command: String,
}

/// Prints a paragraph after an empty line.
macro_rules! tell {
    ($report:expr, $($words:tt)+) => {
        println!("\n{}", wrapped(&say!($report.language, $($words)+), ""))
    };
}

impl Report<'_> {
    pub fn task(&self) {
        let exercise = self.copy.exercise;
        println!("{}", exercise.name);
        for paragraph in exercise.task.text(self.language).lines() {
            println!("\n{}", wrapped(paragraph, ""));
        }
        tell!(
            self,
            "Open your copy, and write these in place of `todo!()`:",
            "Abre tu copia y escribe estas funciones donde dice `todo!()`:",
        );
        self.places(&exercise.functions.iter().collect::<Vec<_>>());
        tell!(
            self,
            "Then check them. Add --hint for a hint, or --watch to check on \
             every save.",
            "Después compruébalas. Añade --hint para pedir una pista, o \
             --watch para comprobar cada vez que guardes.",
        );
        println!("  {}", self.command);
    }

    pub fn warming_up(&self) {
        tell!(
            self,
            "Compiling the copy while you read, so that checking is quick…",
            "Compilando la copia mientras lees, para comprobar rápido después…",
        );
    }

    pub fn waiting(&self) {
        tell!(
            self,
            "Waiting for you to save. Ctrl+C stops.",
            "Esperando a que guardes. Ctrl+C para salir.",
        );
        println!("{}", "-".repeat(WIDTH));
    }

    /// The hint of that number or, after the last, all of them again.
    pub fn hints(&self, asked: usize) {
        let exercise = self.copy.exercise;
        let all = exercise.hints.len();
        for (number, hint) in (1..).zip(&exercise.hints) {
            if number == asked || asked > all {
                let name = &hint.function;
                let hint = hint.words.text(self.language);
                tell!(
                    self,
                    "Hint {number} of {all}, on `{name}`: {hint}",
                    "Pista {number} de {all}, sobre `{name}`: {hint}",
                );
            }
        }
        if asked > all {
            tell!(
                self,
                "There are no more. The chapter has the book's own answer.",
                "No hay más. La respuesta del libro está en el capítulo.",
            );
        }
    }

    pub fn compile_errors(&self, errors: &anyhow::Error) {
        println!("{errors:#}");
        let folder = typed(&self.copy.folder);
        tell!(
            self,
            "The code in {folder} does not compile yet.",
            "El código de {folder} todavía no compila.",
        );
    }

    /// Says how it went, and returns whether all is well.
    pub fn verdicts(&self, trials: &[Trial]) -> bool {
        let all = trials.len();
        let count =
            |verdict| trials.iter().filter(|it| it.verdict == verdict).count();
        let passed = count(Verdict::Passed);
        if passed == all {
            self.success(all);
            return true;
        }
        if count(Verdict::Blank) == all {
            self.task();
        } else {
            self.faults(trials);
        }
        tell!(
            self,
            "{passed} of {all} checks pass.",
            "Pasan {passed} de {all} pruebas.",
        );
        false
    }

    fn faults(&self, trials: &[Trial]) {
        let mut told = Vec::new();
        for Trial { verdict, printed } in trials {
            let Some(fault) = self.explain(verdict) else { continue };
            if told.len() == MOST_FAULTS || told.contains(&fault) {
                continue;
            }
            println!("\n{}", wrapped(&fault, "* "));
            let lines: Vec<_> = printed.lines().collect();
            for line in &lines[lines.len().saturating_sub(MOST_PRINTED_LINES)..]
            {
                println!("  | {line}");
            }
            told.push(fault);
        }
        if trials.iter().any(|it| it.verdict == Verdict::Blank) {
            tell!(
                self,
                "There is still a `todo!()` to replace:",
                "Todavía queda algún `todo!()` por sustituir:",
            );
            let is_blank = |blank: &&Blank| {
                let text = self.text_of(blank);
                blank
                    .find(&text)
                    .is_ok_and(|it| text[it.body].contains("todo!"))
            };
            let functions = self.copy.exercise.functions.iter();
            self.places(&functions.filter(is_blank).collect::<Vec<_>>());
        }
    }

    fn explain(&self, verdict: &Verdict) -> Option<String> {
        let seconds = PATIENCE.as_secs();
        Some(match verdict {
            Verdict::Passed | Verdict::Blank | Verdict::Skipped => return None,
            Verdict::Wrong(words) => words.clone(),
            Verdict::Panicked(place, words) => {
                let place = typed(&self.copy.folder.join(place));
                say!(
                    self.language,
                    "The game crashed at {place}: {words}",
                    "El juego falló en {place}: {words}",
                )
            }
            Verdict::Died => say!(
                self.language,
                "The game crashed. Does a function call itself without end?",
                "El juego falló. ¿Hay una función que se llama a sí misma sin \
                 parar?",
            ),
            Verdict::Endless => say!(
                self.language,
                "The game froze, and was stopped after {seconds} seconds. Is \
                 there a loop that never ends?",
                "El juego se congeló y hubo que pararlo a los {seconds} \
                 segundos. ¿Hay un bucle que no termina?",
            ),
        })
    }

    fn success(&self, all: usize) {
        tell!(
            self,
            "All {all} checks pass. Play the chapter, or the whole game, on \
             your own code:",
            "Pasan las {all} pruebas. Juega el capítulo, o el juego entero, \
             con tu propio código:",
        );
        let name = &self.copy.exercise.name;
        let game =
            if name.starts_with("bridge") { "bridges" } else { "stealth" };
        let manifest = typed(&self.copy.folder.join(MANIFEST));
        let target = typed(&self.copy.target());
        let flags = if self.language == Language::of_the_system() {
            String::new()
        } else {
            format!(" -- --lang {}", self.language.code())
        };
        for program in [format!("--example {name}"), format!("--bin {game}")] {
            println!(
                "\n  cargo run {program} --manifest-path {manifest} \
                 --target-dir {target}{flags}"
            );
        }
    }

    /// A line for each function: where it is now, as editors make a link of.
    fn places(&self, blanks: &[&Blank]) {
        let width = blanks.iter().map(|it| it.name.len()).max().unwrap_or(0);
        for blank in blanks {
            let path = typed(&self.copy.folder.join(&blank.path));
            let line = blank
                .find(&self.text_of(blank))
                .map_or(1, |it| *it.lines.start());
            println!("  {:<width$}  {path}:{line}", blank.name);
        }
    }

    fn text_of(&self, blank: &Blank) -> String {
        let text = fs::read_to_string(self.copy.folder.join(&blank.path));
        text.unwrap_or_default().trim_start_matches('\u{feff}').to_owned()
    }
}

/// Neither words nor code in backticks are ever broken, since some are paths.
fn wrapped(text: &str, bullet: &str) -> String {
    const GLUE: &str = "\u{a0}";
    let glued = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned(),
        _ => part.replace(' ', GLUE),
    };
    let parts: Vec<_> = text.split('`').enumerate().map(glued).collect();
    let hanging = " ".repeat(bullet.len());
    let options = textwrap::Options::new(WIDTH)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(bullet)
        .subsequent_indent(&hanging);
    textwrap::fill(&parts.join("`"), options).replace(GLUE, " ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn code_stays_on_one_line() {
        let words = "word ".repeat(14);
        let text = super::wrapped(&format!("{words}`bits % (1 << n)`."), "");
        assert_eq!(text.lines().last(), Some("`bits % (1 << n)`."));
    }
}
