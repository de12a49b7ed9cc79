//! `cargo xtask print`: the PDF and the EPUB of each language, in `target/print/`.

use anyhow::Result;

use crate::book::check;
use crate::book::project::Project;
use crate::tools::print;

pub fn run(project: &Project, site: &str) -> Result<()> {
    check::run(project)?;
    for (name, bytes) in print::files(project, site)? {
        let path = format!("target/print/{name}");
        mdbook_core::utils::fs::write(project.root.join(&path), bytes)?;
        println!("Wrote {path}");
    }
    Ok(())
}
