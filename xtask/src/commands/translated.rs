//! `cargo xtask translated`: records that a page's two languages agree, or that
//! one of them is owed a change.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result, bail, ensure};

use crate::book::language::Language;
use crate::book::page::Page;
use crate::book::page::section::Section;
use crate::book::project::Project;
use crate::book::record::{self, Ahead, Entry, Record};
use crate::files::draft;
use crate::files::fault::count;
use crate::files::suggestion::closest;

/// What its user says of the sections.
#[derive(Clone, Copy)]
pub enum Claim {
    Agreed,
    /// With the language that is ahead, unless the record is to tell.
    Pending(Option<Ahead>),
}

/// What is to be done, gathered first so that a refusal changes nothing.
#[derive(Default)]
struct Plan {
    writes: Vec<(String, String)>,
    removals: Vec<String>,
    report: Vec<String>,
}

/// The target is `NAME` or `NAME#section`; none means every page.
pub fn run(
    project: &Project,
    target: Option<&str>,
    claim: Claim,
) -> Result<()> {
    let pages = project.all_chapters().map(Page::stem);
    let known: BTreeSet<_> =
        pages.chain(project.records.0.keys().map(String::as_str)).collect();
    let mut plan = Plan::default();
    if let Some(target) = target {
        let (name, section) = match target.split_once('#') {
            Some((name, section)) => (name, Some(section)),
            None => (target, None),
        };
        let name = name.trim_end_matches(".md");
        if !known.contains(name) {
            match closest(name, known) {
                Some(it) => {
                    bail!("there is no page `{name}`; did you mean `{it}`?")
                }
                None => bail!(
                    "there is no page `{name}`; give a name like `preface`"
                ),
            }
        }
        plan.add(project, name, section, claim)?;
    } else {
        for name in known {
            plan.add(project, name, None, claim)?;
        }
    }

    draft::write_all(&project.root, &plan.writes)?;
    for path in &plan.removals {
        fs::remove_file(project.root.join(path))
            .with_context(|| format!("cannot remove `{path}`"))?;
    }
    for line in &plan.report {
        println!("{line}");
    }
    if plan.report.is_empty() {
        println!("No prose has changed, so there is nothing to record.");
    }
    Ok(())
}

impl Plan {
    fn add(
        &mut self,
        project: &Project,
        name: &str,
        only: Option<&str>,
        claim: Claim,
    ) -> Result<()> {
        let path = record::path(name);
        if !project.has_page(name) {
            self.report
                .push(format!("{name}: the page is gone, and now its record"));
            self.removals.push(path);
            return Ok(());
        }
        let old = match project.records.0.get(name) {
            None => &Record::new(),
            Some(Ok(record)) => record,
            Some(Err(fault)) => {
                fault.print_as_error();
                bail!("nothing was written, because of `{path}`");
            }
        };
        let twins = comparable_sections(project, name)?;
        let ids: Vec<_> = twins.iter().map(|[en, _]| en.id).collect();
        if let Some(id) = only {
            ensure!(
                ids.contains(&id) || old.contains_key(id),
                "`{name}` has no section `{id}`; its sections are: {}",
                ids.join(", ")
            );
        }

        let mut entries = Vec::new();
        let mut report = Vec::new();
        for (twin, &id) in twins.iter().zip(&ids) {
            let before = old.get(id);
            let entry = match only {
                Some(only) if only != id => before.cloned(),
                _ => Some(renewed(twin, before, claim, only.is_some())),
            };
            let Some(entry) = entry else { continue };
            if Some(&entry) != before {
                report.push(match entry.ahead {
                    None => format!("{name}#{id}: the languages agree"),
                    Some(it) => format!(
                        "{name}#{id}: pending, changed in {}",
                        it.words()
                    ),
                });
            }
            entries.push((id, entry));
        }
        for id in old.keys().filter(|id| !ids.contains(&id.as_str())) {
            report.push(format!(
                "{name}#{id}: the section is gone, and now its entry"
            ));
        }
        if !report.is_empty() {
            self.writes.push((path, record::text(&entries)));
            if old.is_empty() && matches!(claim, Claim::Agreed) {
                let sections = count(entries.len(), "section");
                report =
                    vec![format!("{name}: the languages agree in {sections}")];
            }
            self.report.extend(report);
        }
        Ok(())
    }
}

fn renewed(
    twin: &[Section; 2],
    before: Option<&Entry>,
    claim: Claim,
    is_singled_out: bool,
) -> Entry {
    let mut entry = Entry::of(twin);
    if let Claim::Pending(said) = claim {
        // Of a new section, there is no telling which language came first.
        let moved =
            before.map_or(Some(Ahead::Both), |it| entry.moved_since(it));
        let owed = before.and_then(|it| it.ahead);
        entry.ahead = match (said, moved) {
            (Some(said), _) if is_singled_out => Some(said),
            (_, None) => owed,
            (_, Some(moved)) => {
                let moved = said.unwrap_or(moved);
                Some(owed.map_or(moved, |owed| owed.and(moved)))
            }
        };
    }
    entry
}

fn comparable_sections<'a>(
    project: &'a Project,
    name: &str,
) -> Result<Vec<[Section<'a>; 2]>> {
    let [en, es] = project.twins(name).with_context(|| {
        let [en, es] = Language::ALL.map(|it| it.path(&format!("{name}.md")));
        format!("`{en}` and `{es}` must both exist, and be readable")
    })?;
    let twins = Section::twins(en, es);
    let ids: BTreeSet<_> = twins.iter().map(|[en, _]| en.id).collect();
    ensure!(
        [en, es].iter().all(|page| page.headings.len() == ids.len()),
        "the headings of `{name}` need the same ids in both languages, each \
         used once; `cargo xtask check` says where they differ"
    );
    Ok(twins)
}
