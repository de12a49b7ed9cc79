//! Reads a class list, as a teacher pastes it from a document or a spreadsheet.
//! Only names may come out of it, since the whole class will see them.

mod cell;
mod table;

use super::roll::checked;
use crate::basics::limits::size;
use crate::basics::{Phrase, say};
use crate::say;
use cell::Heading;
use table::Table;

const MOST_NAMES: usize = 200;

/// The ways in which some text can be read as a list of names.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassList {
    /// The likeliest first.
    pub readings: Vec<Reading>,
    /// Whether the first is beyond doubt. If not, the teacher has to choose.
    pub is_clear: bool,
    /// Whether there was nothing in it but one name on each line.
    pub is_plain: bool,
}

/// One of those ways.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Where it finds the names, such as "Column 2".
    pub source: Phrase,
    /// Each name, with the number of its line.
    names: Vec<(u64, String)>,
}

impl ClassList {
    /// The longest text.
    pub(crate) const MOST_BYTES: usize = 1 << 20;

    /// Reads it, or says why it has no names.
    pub fn read(text: &str) -> Result<Self, Phrase> {
        size(text.len(), Self::MOST_BYTES)?;
        let table = Table::read(text)?;
        let columns = table.columns_of_names();
        let mut readings = Vec::new();
        let mut is_clear = columns.len() == 1;

        let headed = headed_columns(&table, &columns);
        if !headed.is_empty() {
            readings.push(Reading::down(&table, &headed));
            is_clear = true;
        } else if let [row] = table.rows.as_slice()
            && columns.len() > 1
        {
            readings.push(Reading::across(&table, &columns));
            let is_whole =
                |&column: &usize| cell::is_whole_name(row.cell(column));
            is_clear = columns.iter().all(is_whole) && !table.is_typed;
        }
        for &column in &columns {
            readings.push(Reading::down(&table, &[column]));
        }
        for many in 2..=columns.len().min(3) {
            readings.push(Reading::down(&table, &columns[..many]));
        }
        if columns.len() > 1 && headed.is_empty() {
            readings.push(Reading::across(&table, &columns));
        }

        let mut distinct: Vec<Reading> = Vec::new();
        for reading in readings {
            let is_new = distinct.iter().all(|it| it.names != reading.names);
            if is_new && !reading.names.is_empty() {
                distinct.push(reading);
            }
        }
        if distinct.is_empty() {
            return Err(say(
                "there is no name in the list",
                "no hay ningún nombre en la lista",
            ));
        }
        Ok(Self { readings: distinct, is_clear, is_plain: table.is_plain })
    }
}

/// The columns whose headings say that they hold a child's name, surnames last.
fn headed_columns(table: &Table, columns: &[usize]) -> Vec<usize> {
    let under = |wanted: Heading| {
        let is_wanted = move |&it: &usize| table.heading(it) == Some(wanted);
        columns.iter().copied().filter(is_wanted)
    };
    if let Some(whole) = under(Heading::WholeName).next() {
        return vec![whole];
    }
    match under(Heading::Name).next() {
        Some(name) => {
            [name].into_iter().chain(under(Heading::Surname)).collect()
        }
        None => Vec::new(),
    }
}

impl Reading {
    /// A name in each row, made of these columns.
    fn down(table: &Table, columns: &[usize]) -> Self {
        let mut names = Vec::new();
        for row in &table.rows {
            let parts: Vec<_> =
                columns.iter().map(|&it| cell::name_in(row.cell(it))).collect();
            names.push((row.line, parts.join(" ").trim().to_owned()));
        }
        let numbers: Vec<_> =
            columns.iter().map(|column| (column + 1).to_string()).collect();
        let numbers = numbers.join(" + ");
        let source = match columns.len() {
            1 => say!("Column {numbers}", "Columna {numbers}"),
            _ => say!("Columns {numbers}", "Columnas {numbers}"),
        };
        Self::new(source, names)
    }

    /// A name in each cell of these columns.
    fn across(table: &Table, columns: &[usize]) -> Self {
        let mut names = Vec::new();
        for row in &table.rows {
            for &column in columns {
                names.push((row.line, cell::name_in(row.cell(column))));
            }
        }
        Self::new(say("A child in each cell", "Un alumno en cada celda"), names)
    }

    fn new(source: Phrase, mut names: Vec<(u64, String)>) -> Self {
        names.retain(|(_, name)| !name.is_empty());
        Self { source, names }
    }

    /// Where it finds the names, and the first few, for choosing by.
    pub fn summary(&self) -> Phrase {
        let short = |(_, name): &(u64, String)| name.chars().take(60).collect();
        let first: Vec<String> = self.names.iter().take(3).map(short).collect();
        let more = if self.names.len() > first.len() { " · …" } else { "" };
        self.source.join(": ", &(first.join(" · ") + more).into())
    }

    /// The names, unless there are too many or one is too long.
    pub fn names(&self) -> Result<Vec<String>, Phrase> {
        let mut names = Vec::new();
        for (line, name) in &self.names {
            let name = match names.len() {
                MOST_NAMES => Err(say!(
                    "a list may have at most {MOST_NAMES} names",
                    "una lista puede tener {MOST_NAMES} nombres como mucho",
                )),
                _ => checked(name),
            };
            let place = say!("line {line}", "línea {line}");
            names.push(name.map_err(|why| place.join(": ", &why))?);
        }
        Ok(names)
    }
}
