//! Every numbered chapter has its program, and every program its chapter.

use std::collections::BTreeMap;

use crate::book::chapter::{example_entry, is_numbered, program_path};
use crate::book::language::Language;
use crate::book::manifest::Manifest;
use crate::book::project::{MANIFEST, Project};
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
                    .help(entry_for(name))
                    .help("or delete this chapter, in both languages"),
            );
        }
    }

    for (path, source) in &project.sources {
        let Some(name) = program_name(path) else { continue };
        if !chapters.contains_key(name) {
            faults.push(no_chapter(name).at_top_of(&source.file));
        }
        if !manifest.example_entries.iter().any(|it| it.name.get_ref() == name)
        {
            faults.push(
                Fault::new(format!("Cargo does not know the program `{name}`"))
                    .at_top_of(&source.file)
                    .help(entry_for(name)),
            );
        }
    }

    for entry in &manifest.example_entries {
        let name = entry.name.get_ref();
        let path = program_path(name);
        let fault = if entry.path.as_ref() != Some(&path) {
            Fault::new(format!("example `{name}` is not at `{path}`"))
                .help(format!("write `path = \"{path}\"`"))
        } else if !project.tree.contains(&path) {
            Fault::new(format!("example `{name}` has no file"))
                .help(format!("write `{path}`, or remove this entry"))
        } else {
            continue;
        };
        faults.push(fault.at(&manifest.file, &entry.name.span()));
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

fn entry_for(name: &str) -> String {
    format!("`{MANIFEST}` needs:\n{}", example_entry(name))
}
