//! A class list as rows and columns, without its title and its headings.

use super::cell::{self, Heading};
use crate::basics::Phrase;
use crate::bridge::expedition::files::spelling;
use crate::say;

/// No more rows than this stand above the headings.
const MOST_TITLES: usize = 6;
const MOST_COLUMNS: usize = 200;

pub struct Row {
    pub line: u64,
    cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|it| !it.is_empty())
    }

    fn has_headings(&self) -> bool {
        let is_a_table = self.filled().count() > 1;
        // A remark may have such a word in it too, but it has no row of its own.
        let has_data = self.filled().any(|it| it.contains(['@', '/']))
            || self.filled().any(|it| it.split(' ').count() > 3);
        self.filled().any(|it| match cell::heading(it) {
            Some(Heading::Other) => {
                is_a_table && !has_data && spelling::words(it).len() == 1
            }
            heading => heading.is_some(),
        })
    }

    fn is_a_title(&self) -> bool {
        let mut cells = self.filled();
        let is_title = cells.next().is_some_and(cell::is_a_title);
        is_title && !cells.any(cell::could_be_a_name)
    }
}

pub struct Table {
    headings: Option<Row>,
    pub rows: Vec<Row>,
    /// Whether a person typed its commas, with a space after each.
    pub is_typed: bool,
    /// Whether it had only a name on each line.
    pub is_plain: bool,
}

impl Table {
    pub fn read(text: &str) -> Result<Self, Phrase> {
        let text = text.trim_start_matches('\u{feff}');
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = with_tabs_for_gaps(text);
        let separator = separator_in(&text);
        let mut rows = split(&text, separator)?;
        let all = rows.len();

        let top = &rows[..all.min(MOST_TITLES)];
        let headings = top.iter().position(Row::has_headings);
        let headings = headings.and_then(|row| rows.drain(..=row).next_back());
        // A long list repeats its headings on each page.
        let repeats = |row: &Row| {
            headings.as_ref().is_some_and(|it| it.cells == row.cells)
        };
        rows.retain(|row| !row.is_a_title() && !repeats(row));
        if stands_over_a_table(&rows) {
            rows.remove(0);
        }

        let is_only_a_name = |row: &Row| {
            let cells: Vec<_> = row.filled().collect();
            matches!(cells[..], [one] if one.ends_with(&cell::name_in(one)))
        };
        let is_plain = rows.len() == all && rows.iter().all(is_only_a_name);
        let is_typed = separator == ',' && text.contains(", ");
        Ok(Self { headings, rows, is_typed, is_plain })
    }

    pub fn heading(&self, column: usize) -> Option<Heading> {
        cell::heading(self.headings.as_ref()?.cell(column))
    }

    /// The columns that hold what could be names. If none does, as in a class
    /// that goes by numbers, all that hold anything.
    pub fn columns_of_names(&self) -> Vec<usize> {
        let width = self.rows.iter().map(|row| row.cells.len()).max();
        let mut filled = Vec::new();
        let mut named = Vec::new();
        for column in 0..width.unwrap_or(0) {
            let cells = self.rows.iter().map(|row| row.cell(column));
            let cells: Vec<_> = cells.filter(|it| !it.is_empty()).collect();
            if cells.is_empty() || self.heading(column) == Some(Heading::Other)
            {
                continue;
            }
            filled.push(column);
            let names = cells.iter().filter(|it| cell::could_be_a_name(it));
            if 2 * names.count() > cells.len() {
                named.push(column);
            }
        }
        if named.is_empty() { filled } else { named }
    }
}

/// One cell, an empty line, and then rows of several.
fn stands_over_a_table(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    first.filled().count() == 1
        && second.line > first.line + 1
        && rows[1..].iter().all(|row| row.filled().count() > 1)
}

/// Text copied from a printed table has runs of spaces between its columns.
fn with_tabs_for_gaps(text: String) -> String {
    let lines = || text.lines().map(str::trim).filter(|it| !it.is_empty());
    let gapped = lines().filter(|line| line.contains("  ")).count();
    if 2 * gapped <= lines().count() || text.contains(['\t', ';']) {
        return text;
    }
    let tabbed = |line: &str| {
        let cells = line.split("  ").filter(|it| !it.trim().is_empty());
        cells.collect::<Vec<_>>().join("\t")
    };
    text.lines().map(tabbed).collect::<Vec<_>>().join("\n")
}

fn separator_in(text: &str) -> char {
    let lines_with = |separator: char| {
        let is_edge = |it: char| it.is_whitespace() || it == ',' || it == ';';
        let lines = text.lines().map(move |line| line.trim_matches(is_edge));
        lines.filter(move |line| line.contains(separator))
    };
    let is_surname_first = |line: &str| match line.split_once(", ") {
        Some((surname, name)) => {
            let is_two_children = text.trim().lines().count() == 1
                && cell::is_whole_name(surname)
                && cell::is_whole_name(name);
            cell::is_proper(&cell::name_in(surname))
                && cell::is_proper(name)
                && line.matches(',').count() == 1
                && !is_two_children
        }
        None => false,
    };
    let [tabs, semicolons, commas] =
        ['\t', ';', ','].map(|it| lines_with(it).count());
    // A spreadsheet's cells may have commas in them, but seldom a tab.
    if 2 * tabs >= semicolons.max(commas) {
        '\t'
    } else if semicolons >= commas {
        ';'
    } else if lines_with(',').all(is_surname_first) {
        '\t'
    } else {
        ','
    }
}

/// The rows that have anything in them.
fn split(text: &str, separator: char) -> Result<Vec<Row>, Phrase> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.expect("it is text, and its rows may be ragged");
        let start = record.position().expect("it was read from somewhere");
        // The reader starts a row at the empty lines before it.
        let rest = &text.as_bytes()[start.byte() as usize..];
        let skipped = rest.iter().take_while(|&&it| it == b'\n').count();
        let line = start.line() + skipped as u64;
        let has_open_quote = record.iter().any(|it| it.contains('\n'))
            && rest.iter().filter(|&&it| it == b'"').count() % 2 == 1;
        if has_open_quote {
            return Err(say!(
                "line {line}: a quotation mark is opened and never closed",
                "línea {line}: hay unas comillas que se abren y no se cierran",
            ));
        }
        if record.len() > MOST_COLUMNS {
            return Err(say!(
                "line {line}: a list may have at most {MOST_COLUMNS} columns",
                "línea {line}: una lista puede tener {MOST_COLUMNS} columnas como mucho",
            ));
        }
        let tidy =
            |it| spelling::tidy(it).trim_matches([',', ';', ' ']).to_owned();
        let row = Row { line, cells: record.iter().map(tidy).collect() };
        // Excel may be told the separator in a line of its own.
        if row.filled().next().is_some_and(|first| first != "sep=") {
            rows.push(row);
        }
    }
    Ok(rows)
}
