//! Every replay that sets a demo up is made by its chapter's tests, and offered
//! by its chapter.

use std::fs;

use crate::book::chapter::test_path;
use crate::book::project::Project;
use crate::book::published::SET_UPS;
use crate::files::fault::Fault;

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    for file in project.tree.under(SET_UPS) {
        let path = format!("{SET_UPS}{file}");
        let (chapter, name) = file.split_once('/').unwrap_or_default();
        let call = format!("sets_up(\"{}\")", name.trim_end_matches(".json"));
        let tests = test_path(chapter);
        let code = fs::read_to_string(project.root.join(&tests));
        let Some(pages) = project.twins(chapter) else {
            let fault = Fault::new("this is no chapter's set-up");
            faults.push(fault.in_file(&path).help("delete it"));
            continue;
        };
        if !code.is_ok_and(|code| code.contains(&call)) {
            faults.push(
                Fault::new("no test makes this set-up")
                    .in_file(&path)
                    .help(format!("delete it, or call `{call}` in `{tests}`")),
            );
        }
        let url = format!("../set-ups/{file}");
        for page in pages {
            if !page.links.iter().any(|link| link.url.starts_with(&url)) {
                faults.push(
                    Fault::new(format!("this page does not offer `{name}`"))
                        .at_top_of(&page.file)
                        .help(format!("link to `{url}`, or delete the file")),
                );
            }
        }
    }
}
