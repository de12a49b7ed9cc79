//! Writes a level over its author's own file, and changes only what has changed.

use crate::basics::Phrase;
use crate::stealth::heist::Plan;
use toml_edit::{
    Array, ArrayOfTables, DocumentMut, Item, RawString, TableLike,
};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

impl Plan {
    /// The level as a file, with the layout and every comment of an earlier one.
    pub fn to_toml_over(&self, earlier: &str) -> Result<String, Phrase> {
        let parse = |text: &str| -> DocumentMut {
            text.parse().expect("the game has read it, or written it")
        };
        // These two are in one style, so whatever differs in them is an edit.
        let was = parse(&Plan::from_toml(earlier)?.to_toml());
        let mut now = parse(&self.to_toml());
        if now["format"].as_integer() == Some(1) {
            now["format"] = was["format"].clone();
        }
        let mut own = parse(earlier);
        merge_keys(own.as_table_mut(), was.as_table(), now.as_table());
        let mut text = own.to_string().replace("\r\n", "\n");
        add_orphans(earlier, &mut text);
        if earlier.contains("\r\n") {
            text = text.replace('\n', "\r\n");
        }
        Plan::from_toml(&text)?;
        Ok(text)
    }
}

/// Does to the author's `own` what was done to `was` to make it `now`.
fn merge(own: &mut Item, was: &Item, now: &Item) {
    if plain(was) == plain(now) {
        return;
    }
    if let (Some(own), Some(was), Some(now)) =
        (own.as_table_like_mut(), was.as_table_like(), now.as_table_like())
    {
        return merge_keys(own, was, now);
    }
    let (Some(was), Some(now)) = (items(was), items(now)) else {
        return replace(own, now);
    };
    if let Some(array) = own.as_array_mut() {
        merge_array(array, &was, &now);
    } else if let Some(tables) = own.as_array_of_tables_mut() {
        merge_tables(tables, &was, &now);
    }
}

fn merge_keys(
    own: &mut dyn TableLike,
    was: &dyn TableLike,
    now: &dyn TableLike,
) {
    for (key, _) in was.iter().filter(|(key, _)| !now.contains_key(key)) {
        own.remove(key);
    }
    for (key, new) in now.iter() {
        match (own.get_mut(key), was.get(key)) {
            (Some(item), Some(old)) => merge(item, old, new),
            (Some(item), None) => replace(item, new),
            (None, Some(old)) if plain(old) == plain(new) => {}
            (None, _) => _ = own.insert(key, unplaced(new)),
        }
    }
}

fn replace(own: &mut Item, now: &Item) {
    let decor = own.as_value().map(|value| value.decor().clone());
    *own = unplaced(now);
    if let (Some(value), Some(decor)) = (own.as_value_mut(), decor) {
        *value.decor_mut() = decor;
    }
}

/// A heading remembers its place in its own file, which means nothing in another.
fn unplaced(item: &Item) -> Item {
    let mut item = item.clone();
    match &mut item {
        Item::Table(table) => table.set_position(None),
        Item::ArrayOfTables(all) => {
            all.iter_mut().for_each(|table| table.set_position(None));
        }
        _ => {}
    }
    item
}

/// What an item says, without the spaces round it.
fn plain(item: &Item) -> String {
    let value = item.clone().into_value();
    value.map(|it| it.to_string().trim().to_owned()).unwrap_or_default()
}

fn items(list: &Item) -> Option<Vec<Item>> {
    match list.as_array_of_tables() {
        Some(tables) => Some(tables.iter().cloned().map(Item::Table).collect()),
        None => {
            Some(list.as_array()?.iter().cloned().map(Item::Value).collect())
        }
    }
}

/// For each item of a list, its position in the list that it was edited from.
fn origins(was: &[Item], now: &[Item]) -> Vec<Option<usize>> {
    let was: Vec<String> = was.iter().map(plain).collect();
    let now: Vec<String> = now.iter().map(plain).collect();
    let mut origins = Vec::new();
    let mut next = 0;
    for (index, item) in now.iter().enumerate() {
        let is_new = was.get(next).is_none_or(|old| now[index..].contains(old));
        let origin = match was[next..].iter().position(|old| old == item) {
            Some(skipped) => Some(next + skipped),
            None if is_new => None,
            None => Some(next),
        };
        next = origin.map_or(next, |it| it + 1);
        origins.push(origin);
    }
    origins
}

fn merge_tables(own: &mut ArrayOfTables, was: &[Item], now: &[Item]) {
    let old: Vec<Item> =
        std::mem::take(own).into_iter().map(Item::Table).collect();
    for (new, origin) in now.iter().zip(origins(was, now)) {
        let item = merged(&old, was, new, origin);
        own.extend(item.into_table().ok());
    }
}

fn merged(
    own: &[Item],
    was: &[Item],
    now: &Item,
    origin: Option<usize>,
) -> Item {
    let Some(origin) = origin else { return unplaced(now) };
    let mut item = own[origin].clone();
    merge(&mut item, &was[origin], now);
    item
}

/// A comment in a list is part of the space before the next item, so the space
/// before an item that has gone is handed on.
fn merge_array(own: &mut Array, was: &[Item], now: &[Item]) {
    let old: Vec<Item> = own.iter().cloned().map(Item::Value).collect();
    let text = |raw: Option<&RawString>| {
        raw.and_then(RawString::as_str).unwrap_or_default().to_owned()
    };
    let mut spaces: Vec<String> =
        own.iter().map(|it| text(it.decor().prefix())).collect();
    spaces.push(text(Some(own.trailing())));
    let is_tall = spaces.iter().any(|space| space.contains('\n'));
    let mut next = 0;
    own.clear();
    for (new, origin) in now.iter().zip(origins(was, now)) {
        let mut space = match origin {
            Some(origin) => {
                let first = std::mem::replace(&mut next, origin + 1);
                handed_on(&spaces[first..=origin])
            }
            None if is_tall && next == old.len() => {
                let last = std::mem::replace(&mut spaces[next], "\n".into());
                last.trim_end().to_owned() + "\n  "
            }
            None if is_tall => "\n  ".into(),
            None => " ".into(),
        };
        if own.is_empty() && !space.contains('\n') {
            space.clear();
        }
        let Ok(mut value) = merged(&old, was, new, origin).into_value() else {
            continue;
        };
        value.decor_mut().set_prefix(space);
        own.push_formatted(value);
    }
    own.set_trailing(handed_on(&spaces[next..]));
}

/// The last of some spaces, after the comments of the others.
fn handed_on(spaces: &[String]) -> String {
    let (last, others) = spaces.split_last().expect("there is one at least");
    let comments: String = others.iter().map(|it| it.trim_end()).collect();
    if comments.is_empty()
        || last.trim_start_matches(' ').starts_with(['\n', '\r'])
    {
        return comments + last;
    }
    comments + "\n" + last
}

/// The comments on what has been deleted go at the end.
fn add_orphans(earlier: &str, text: &mut String) {
    let mut kept = comments(text);
    let mut orphans = String::new();
    for comment in comments(earlier) {
        match kept.iter().position(|it| *it == comment) {
            Some(index) => _ = kept.remove(index),
            None => orphans += &format!("{comment}\n"),
        }
    }
    if !orphans.is_empty() {
        *text = format!("{}\n\n{orphans}", text.trim_end());
    }
}

fn comments(text: &str) -> Vec<String> {
    let tokens = Source::new(text).lex();
    let spans = tokens.filter(|it| it.kind() == TokenKind::Comment);
    spans.map(|it| text[it.span().start()..it.span().end()].into()).collect()
}
