//! A chapter's steps can be followed, and lead to its program.

use crate::book::chapter::program_path;
use crate::book::language::Language;
use crate::book::project::Project;
use crate::book::step::{self, Step};
use crate::files::fault::Fault;

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    for language in Language::ALL {
        let earlier = faults.len();
        let mut steps = step::follow(project, language, faults);
        if faults.len() > earlier {
            continue;
        }
        steps.retain(|it| !it.is_detour);
        for chapter in steps.chunk_by(|a, b| a.page.stem() == b.page.stem()) {
            faults.extend(chapter.last().and_then(|it| astray(project, it)));
        }
    }
}

fn astray(project: &Project, last: &Step) -> Option<Fault> {
    let path = program_path(last.page.stem());
    let program = step::program_of(project, last.page.stem())?;
    if last.result == program {
        return None;
    }
    let fault = Fault::new(format!("the steps do not lead to `{path}`"))
        .at(&last.page.file, &last.block.span)
        .diff(("the steps", &last.result), (&path, &program))
        .help("make the same change in the step that writes those lines");
    Some(fault)
}
