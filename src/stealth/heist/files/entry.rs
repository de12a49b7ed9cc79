//! A value in a TOML file, which knows its name and its line, and so can say in
//! either language what is wrong with it.

use crate::basics::limits::within;
use crate::basics::{Phrase, say};
use crate::say;
use crate::stealth::heist::plan::tidy;
use std::ops::RangeInclusive;
use toml::Spanned;
use toml::de::DeValue;

/// The keys that stand above every heading.
pub const KEYS: &[&str] = &[
    "format",
    "name",
    "hint",
    "start",
    "exit",
    "gem",
    "light",
    "pebbles",
    "knockouts",
    "walls",
    "crates",
    "lamps",
    "guards",
    "size",
    "place",
    "rugs",
    "ending",
];

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    text: &'a str,
    name: &'a str,
    /// Whether it is one item of the list that has that name.
    is_item: bool,
    value: &'a Spanned<DeValue<'a>>,
}

/// Puts the number of the line that holds a byte in front of a message.
pub fn on_line(text: &str, byte: usize, why: &Phrase) -> Phrase {
    let line = 1 + text.bytes().take(byte).filter(|&b| b == b'\n').count();
    say!("line {line}", "línea {line}").join(": ", why)
}

impl<'a> Entry<'a> {
    pub fn root(text: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { text, name: "", is_item: false, value }
    }

    pub fn fault(&self, why: &Phrase) -> Phrase {
        on_line(self.text, self.value.span().start, why)
    }

    pub fn must_be(&self, what: &Phrase) -> Phrase {
        let name = self.name;
        self.fault(&say!("{name} must be", "{name} debe ser").join(" ", what))
    }

    /// Refuses anything but a table that has no other keys than these.
    pub fn table_of(self, keys: &[&str]) -> Result<Self, Phrase> {
        let name = self.name;
        let known = keys.join(", ");
        let table = self.value.get_ref().as_table().ok_or_else(|| {
            self.must_be(&say!("a table of {known}", "una tabla con {known}"))
        })?;
        let Some(key) =
            table.keys().find(|key| !keys.contains(&&**key.get_ref()))
        else {
            return Ok(self);
        };
        let at = key.span().start;
        let key = key.get_ref();
        let why = match name {
            "" => say!("there is no key {key:?}", "no existe la clave {key:?}"),
            _ => say!(
                "{name} has no key {key:?}",
                "{name} no tiene la clave {key:?}"
            ),
        };
        let known = say!("the keys are {known}", "las claves son {known}");
        let above = say(
            "a key of the whole level goes above the first [[guards]] or [[lamps]]",
            "una clave de todo el nivel va antes del primer [[guards]] o [[lamps]]",
        );
        let is_misplaced = KEYS.contains(&&**key);
        let advice = if is_misplaced { above } else { known };
        Err(on_line(self.text, at, &why.join("; ", &advice)))
    }

    pub fn get(&self, name: &'a str) -> Option<Self> {
        let value = self.value.get_ref().get(name)?;
        Some(Self { name, is_item: false, value, ..*self })
    }

    /// What `read` makes of a key, or else its default.
    pub fn or<T>(
        &self,
        name: &'a str,
        default: T,
        read: impl Fn(&Self) -> Result<T, Phrase>,
    ) -> Result<T, Phrase> {
        match self.get(name) {
            Some(entry) => read(&entry),
            None => Ok(default),
        }
    }

    /// The entry at the end of a way such as `guards.2.route`, or as near to it
    /// as the file goes.
    pub fn find(mut self, place: &str) -> Self {
        for step in place.split('.') {
            let inner = match step.parse::<usize>() {
                Ok(index) => self.value.get_ref().get(index),
                Err(_) => self.value.get_ref().get(step),
            };
            self.value = inner.unwrap_or(self.value);
        }
        self
    }

    pub fn needs(&self, name: &'a str) -> Result<Self, Phrase> {
        self.get(name).ok_or_else(|| {
            self.fault(&say!(
                "the key {name} is missing",
                "falta la clave {name}"
            ))
        })
    }

    /// The items of a list. `shape` shows how it is written.
    pub fn list(&self, shape: &str) -> Result<Vec<Self>, Phrase> {
        let items = self
            .value
            .get_ref()
            .as_array()
            .ok_or_else(|| self.shaped(shape))?;
        Ok(items
            .iter()
            .map(|value| Self { value, is_item: true, ..*self })
            .collect())
    }

    /// A list of exactly `N` numbers, each with a name of its own.
    pub fn named<const N: usize>(
        &self,
        names: [&'a str; N],
    ) -> Result<[Self; N], Phrase> {
        let items =
            self.value.get_ref().as_array().filter(|all| all.len() == N);
        let shape = format!("[{}]", names.join(", "));
        let items = items.ok_or_else(|| self.shaped(&shape))?;
        Ok(std::array::from_fn(|at| Self {
            name: names[at],
            value: &items[at],
            ..*self
        }))
    }

    fn shaped(&self, shape: &str) -> Phrase {
        let shape = match self.is_item {
            true => format!("[{shape}, …]"),
            false => shape.to_owned(),
        };
        let name = self.name;
        self.fault(&say!(
            "in {name}, write {shape}",
            "en {name}, escribe {shape}"
        ))
    }

    /// A number, whole or not.
    pub fn number(&self) -> Result<f32, Phrase> {
        let number = match self.value.get_ref() {
            DeValue::Float(float) => float.as_str().parse().ok(),
            DeValue::Integer(whole) if whole.radix() == 10 => {
                whole.as_str().parse().ok()
            }
            _ => None,
        };
        let written = self.text.get(self.value.span()).unwrap_or_default();
        let written: String =
            written.chars().take_while(|&c| c >= ' ').take(40).collect();
        number.filter(|number: &f32| !number.is_nan()).ok_or_else(|| {
            self.must_be(&say!(
                "a number, not {written}",
                "un número, no {written}"
            ))
        })
    }

    /// The same, from a range.
    pub fn between(&self, range: RangeInclusive<f32>) -> Result<f32, Phrase> {
        let number = self.number()?;
        within(self.name, number, &range).map_err(|why| self.fault(&why))?;
        Ok(number)
    }

    /// A whole number, which may be written `2.0`.
    pub fn whole(&self) -> Result<u32, Phrase> {
        let number = self.number()?;
        if number < 0.0 || number.fract() != 0.0 {
            return Err(self.must_be(&say(
                "a whole number, from 0 up",
                "un número entero, de 0 en adelante",
            )));
        }
        Ok(number as u32)
    }

    /// Words for both languages: `"…"`, or `{ en = "…", es = "…" }`.
    pub fn phrase(&self) -> Result<Phrase, Phrase> {
        if self.value.get_ref().is_table() {
            let both = self.table_of(&["en", "es"])?;
            let words = |lang| both.needs(lang)?.words();
            return Ok(Phrase::new(words("en")?, words("es")?));
        }
        self.words().map(Phrase::from)
    }

    pub fn words(&self) -> Result<String, Phrase> {
        let Some(words) = self.value.get_ref().as_str() else {
            let text = say("text in quotes", "un texto entre comillas");
            return Err(self.must_be(&text));
        };
        Ok(tidy(words))
    }
}
