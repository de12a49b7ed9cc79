//! The notices that must travel with other people's work.
//!
//! Cargo says which crates a program holds, and each crate's own files give its
//! terms. For a work that brings none, SPDX's list has the text of its licence.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use cargo_metadata::Package;
use spdx::{Expression, ParseMode};

use super::Packages;

/// What Cargo knows nothing of: a name, its terms, and whose it is.
type Work = [&'static str; 3];

const IN_EVERY_PROGRAM: [Work; 2] = [
    [
        "The Rust standard library",
        "MIT OR Apache-2.0",
        "The Rust Project Contributors",
    ],
    ["ProggyClean, macroquad's own font", "MIT", "2004, 2005 Tristan Grimmer"],
];

/// mdBook copies these into every book. Its fonts bring their own licences.
const IN_EVERY_BOOK: [Work; 6] = [
    [
        "mdBook's scripts and styles (source: https://github.com/rust-lang/mdBook)",
        "MPL-2.0",
        "the mdBook contributors",
    ],
    ["highlight.js", "BSD-3-Clause", "2006-2020 Ivan Sagalaev"],
    ["clipboard.js", "MIT", "Zeno Rocha"],
    ["elasticlunr.js", "MIT", "2017 Oliver Nightingale, 2017 Wei Song"],
    ["mark.js", "MIT", "2014-2018 Julian Kühnel"],
    ["Font Awesome's icons", "CC-BY-4.0", "2022 Fonticons, Inc."],
];

/// A list of works, and then each text once, under the names that share it.
#[derive(Default)]
struct Notices {
    list: String,
    texts: BTreeMap<String, Vec<String>>,
}

/// For what is in the programs.
pub fn of_programs(packages: &Packages) -> Result<String> {
    let mut notices = Notices::default();
    for [name, terms, owner] in IN_EVERY_PROGRAM {
        notices.add_work(name, terms, owner)?;
    }
    for package in packages.linked() {
        notices.add_crate(package)?;
    }
    Ok(notices
        .under("This program contains these works. gl.js is part of miniquad."))
}

/// For what is in the pages.
pub fn of_pages() -> Result<String> {
    let mut notices = Notices::default();
    for [name, terms, owner] in IN_EVERY_BOOK {
        notices.add_work(name, terms, owner)?;
    }
    Ok(notices.under("These pages contain these works."))
}

impl Notices {
    fn add_work(&mut self, name: &str, terms: &str, owner: &str) -> Result<()> {
        self.list += &format!("{name} ({terms}), copyright {owner}\n");
        let expression = Expression::parse_mode(terms, ParseMode::LAX)
            .with_context(|| format!("cannot read the licence of {name}"))?;
        for term in expression.requirements() {
            if let Some(licence) = term.req.license.id() {
                self.add_text(licence.text(), name);
            }
        }
        Ok(())
    }

    fn add_crate(&mut self, package: &Package) -> Result<()> {
        let name = format!("{} {}", package.name, package.version);
        let mut has_own_text = false;
        for entry in package.manifest_path.with_file_name("").read_dir_utf8()? {
            let path = entry?.into_path();
            if path.is_file()
                && is_licence(path.file_name().unwrap_or_default())
            {
                self.add_text(
                    &String::from_utf8_lossy(&fs::read(path)?),
                    &name,
                );
                has_own_text = true;
            }
        }
        let terms = package.license.as_deref();
        if let Some(terms) = terms
            && !has_own_text
        {
            return match package.authors.as_slice() {
                [] => self.add_work(&name, terms, "its authors"),
                authors => self.add_work(&name, terms, &authors.join(", ")),
            };
        }
        let terms = terms.unwrap_or("see its own files");
        let home = package.repository.as_deref().unwrap_or_default();
        self.list += &format!("{name} ({terms}) {home}\n");
        Ok(())
    }

    fn add_text(&mut self, text: &str, name: &str) {
        self.texts.entry(text.to_owned()).or_default().push(name.to_owned());
    }

    fn under(self, heading: &str) -> String {
        let mut file = format!("{heading}\n\n{}", self.list);
        for (text, names) in self.texts {
            file += &format!("\n===== {} =====\n\n{text}", names.join("; "));
        }
        file
    }
}

/// Whether a path ends in one of the names that licences go by.
pub fn is_licence(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_uppercase();
    ["COPYING", "LICENCE", "LICENSE", "NOTICE", "OFL.", "UNLICENSE"]
        .iter()
        .any(|start| name.starts_with(start) && !name.ends_with(".RS"))
}
