//! `cargo xtask measure`: has the chapters' tests write their facts down again,
//! and says what changed.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::book::facts::Facts;
use crate::files::fault::{Fault, count};
use crate::files::tree::Tree;
use crate::tools::cargo;

pub fn run(root: &Path) -> Result<()> {
    let read = || Tree::read(root).map(|tree| Facts::read(root, &tree));
    let before = read()?;
    let status = cargo::command(root)
        .args(["test", "-p", "tests", "--test", "chapters"])
        .args(["--", "facts", "set_up"])
        .env("BOOK_FACTS", "write")
        .status()
        .context("cannot start Cargo")?;
    let after = read()?;

    // The tests that passed have written their files even if another failed,
    // and the next run would no longer see those changes.
    let changes = changes(&before, &after);
    for change in changes.iter() {
        println!("{change}");
    }
    ensure!(
        status.success(),
        "not every fact was measured; mend what Cargo reports above, and run \
         `cargo xtask measure` again"
    );
    for item in &after.faults {
        Fault::print_as_error(item);
    }
    let faults = after.faults.len();
    ensure!(faults == 0, "the facts have {}", count(faults, "fault"));

    let measured = count(after.by_name.len(), "fact");
    println!("Measured {measured}: {} changed.", changes.len());
    println!(
        "Next: `cargo xtask sync` updates the pages, and `cargo xtask figures` \
         and `cargo xtask stills` the pictures."
    );
    Ok(())
}

fn changes(before: &Facts, after: &Facts) -> Vec<String> {
    let names: BTreeSet<_> =
        before.by_name.keys().chain(after.by_name.keys()).collect();
    let change = |name: &String| {
        let [old, new] = [before, after]
            .map(|facts| facts.by_name.get(name).map(|it| &it.value));
        match (old, new) {
            (Some(old), Some(new)) if old != new => {
                Some(format!("{name}: {old} -> {new}"))
            }
            (None, Some(new)) => Some(format!("{name}: {new} (new)")),
            (Some(old), None) => Some(format!("{name}: {old} (gone)")),
            _ => None,
        }
    };
    names.into_iter().filter_map(change).collect()
}
