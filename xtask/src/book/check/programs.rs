//! Every numbered chapter has its program, and every program its chapter.

use std::collections::BTreeMap;

use crate::book::chapter::{
    example_entry, is_numbered, program_path, program_path_in,
};
use crate::book::language::Language;
use crate::book::manifest::{Listing, Manifest};
use crate::book::project::Project;
use crate::files::fault::Fault;

pub fn check(project: &Project, manifest: &Manifest, faults: &mut Vec<Fault>) {
    let mut chapters = BTreeMap::new();
    for page in project.all_chapters() {
        let name = page.stem();
        if is_numbered(name) {
            chapters.entry(name).or_insert(page);
        }
    }
    for (name, page) in &chapters {
        let path = program_path(name);
        if !project.tree.contains(&path) {
            faults.push(
                Fault::new(format!("chapter `{name}` has no program"))
                    .at_top_of(&page.file)
                    .help(format!("write `{path}`"))
                    .help(entry_for(manifest, name))
                    .help("or delete this chapter, in both languages"),
            );
        }
    }

    for (path, source) in &project.sources {
        let Some(name) = program_name(path) else { continue };
        if !chapters.contains_key(name) {
            faults.push(no_chapter(name).at_top_of(&source.file));
        }
        if !manifest.examples.iter().any(|it| it == name) {
            faults.push(
                Fault::new(format!("Cargo does not know the program `{name}`"))
                    .at_top_of(&source.file)
                    .help(entry_for(manifest, name)),
            );
        }
    }

    for listing in &manifest.listings {
        check_entries(project, listing, faults);
    }
}

fn check_entries(
    project: &Project,
    listing: &Listing,
    faults: &mut Vec<Fault>,
) {
    for entry in &listing.entries {
        let name = entry.name.get_ref();
        let path = program_path(name);
        let written = program_path_in(&listing.file.path, name);
        let fault = if entry.path.as_ref() != Some(&written) {
            Fault::new(format!("example `{name}` is not at `{path}`"))
                .help(format!("write `path = \"{written}\"`"))
        } else if !project.tree.contains(&path) {
            Fault::new(format!("example `{name}` has no file"))
                .help(format!("write `{path}`, or remove this entry"))
        } else {
            continue;
        };
        faults.push(fault.at(&listing.file, &entry.name.span()));
    }
}

fn program_name(path: &str) -> Option<&str> {
    let name = path.strip_prefix("chapters/")?.strip_suffix(".rs")?;
    if !name.contains('/') { Some(name) } else { None }
}

fn no_chapter(name: &str) -> Fault {
    let [en, es] = Language::ALL.map(|it| it.path(&format!("{name}.md")));
    Fault::new(format!("program `{name}` has no chapter")).help(
        if is_numbered(name) {
            format!("write `{en}` and `{es}`, or delete this program")
        } else {
            "name it as its numbered chapter is named, like `stealth_07_cone`"
                .to_owned()
        },
    )
}

fn entry_for(manifest: &Manifest, name: &str) -> String {
    let path = &manifest.listing_for(name).file.path;
    format!("`{path}` needs:\n{}", example_entry(path, name))
}
