//! `cargo xtask serve`: the book on this computer, kept up with its files.

mod http;
mod watch;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use anyhow::{Result, anyhow};

use self::http::Server;
use self::watch::Watcher;
use crate::check;
use crate::excerpt;
use crate::fault::{self, Fault};
use crate::project::Project;
use crate::site::Site;

pub fn run(root: &Path, port: u16) -> Result<()> {
    let server = Server::start(port)?;
    let mut watcher = Watcher::new(root)?;
    let mut sources = BTreeSet::new();
    loop {
        // Watching starts before reading, so no edit falls between the two.
        watcher.renew()?;
        // mdBook panics on some malformed pages, and drafts are often that.
        let site =
            catch_unwind(AssertUnwindSafe(|| rebuild(root, &mut sources)))
                .unwrap_or_else(|_| Err(anyhow!("the renderer gave up")));
        let url = server.url();
        match site {
            Ok(site) => {
                server.publish(site);
                println!("Serving the book at {url} (Ctrl+C stops)");
            }
            Err(error) => {
                fault::print_error(&error);
                server.explain(&error);
                println!("Not rebuilt; {url} will follow once that is mended");
            }
        }
        watcher.wait(&sources)?;
    }
}

/// Reports every fault but renders regardless, and notes what is quoted.
fn rebuild(root: &Path, sources: &mut BTreeSet<String>) -> Result<Site> {
    let project = Project::read(root)?;
    // A file is remembered even while it is missing, to notice its return.
    let quoted = project.pages.values().flat_map(excerpt::addresses);
    *sources = quoted.map(|(_, address)| address.path.to_owned()).collect();

    for fault in check::faults(&project) {
        // Readers are invited to edit the code, so this is no error of theirs.
        if fault.is_stale_excerpt {
            fault.print_as_warning();
        } else {
            fault.print_as_error();
        }
    }
    let site = Site::render(&project)?;
    for warning in &site.warnings {
        Fault::new(warning).print_as_error();
    }
    Ok(site)
}
