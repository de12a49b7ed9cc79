//! What lets a published book be installed, and read with no connection. `serve`
//! has none of it, since its pages change all the time.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use serde::Serialize;

use super::Site;
use crate::book::project::Project;
use crate::book::record::fingerprint;

const THEME: &str = "book/theme/offline/";
const WORKER: &str = "worker.js";

#[derive(Serialize)]
struct Edition<'a> {
    id: &'a str,
    files: &'a BTreeMap<&'a str, File>,
}

#[derive(Serialize)]
struct File {
    hash: String,
    bytes: usize,
}

/// Files that are added to the site after this are not kept on any device.
pub fn add(site: &mut Site, project: &Project) -> Result<()> {
    for name in project.tree.under(THEME) {
        if name != WORKER && !name.ends_with(".d.ts") {
            site.copy(project, &format!("{THEME}{name}"), name)?;
        }
    }
    for (path, bytes) in &mut site.files {
        if path.ends_with(".html") && !path.ends_with("/toc.html") {
            let html = String::from_utf8_lossy(bytes);
            let head = format!("{}</head>", tags(path));
            *bytes = html.replacen("</head>", &head, 1).into_bytes();
        }
    }

    let mut files = BTreeMap::new();
    for (path, bytes) in &site.files {
        let file =
            File { hash: fingerprint::of_bytes(bytes), bytes: bytes.len() };
        files.insert(path.as_str(), file);
    }
    let id = fingerprint::of_bytes(serde_json::to_vec(&files)?);
    let list = serde_json::to_vec(&Edition { id: &id, files: &files })?;
    let code = fs::read_to_string(project.root.join(THEME).join(WORKER))
        .with_context(|| format!("cannot read `{THEME}{WORKER}`"))?;
    // A browser takes up a new edition when this file changes.
    let worker = format!("\"use strict\";\nconst EDITION = \"{id}\";\n{code}");
    site.files.insert("edition.json".into(), list);
    site.files.insert(WORKER.into(), worker.into_bytes());
    Ok(())
}

/// What goes in the head of the page at a path.
fn tags(path: &str) -> String {
    let top = "../".repeat(path.matches('/').count());
    let app = match path {
        "play/stealth.html" => "stealth",
        "play/bridges.html" | "play/teacher.html" => "bridges",
        _ => "book",
    };
    format!(
        "<link rel=\"manifest\" href=\"{top}apps/{app}.webmanifest\">\
         <link rel=\"apple-touch-icon\" href=\"{top}apps/{app}.png\">\
         <script src=\"{top}offline.js\" defer></script>"
    )
}
