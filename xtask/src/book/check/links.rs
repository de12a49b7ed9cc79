//! Every link and image leads somewhere: in the built book for a chapter, and
//! in the repository for the README. Links to other hosts are not followed.

use percent_encoding::percent_decode_str;

use super::figures::{Figures, SPANISH};
use crate::book::language::Language;
use crate::book::manifest::Manifest;
use crate::book::page::demo::Still;
use crate::book::page::{Link, LinkKind, Page};
use crate::book::project::{Project, README, SUMMARY};
use crate::book::published;
use crate::files::fault::Fault;
use crate::files::suggestion::closest;

/// What is needed to follow the links of one page.
struct Origin<'a> {
    project: &'a Project,
    figures: &'a Figures,
    /// Missing if `Cargo.toml` has a fault of its own.
    manifest: Option<&'a Manifest>,
    page: &'a Page,
    /// Missing for the README, which is not part of the built book.
    language: Option<Language>,
}

pub fn check(
    project: &Project,
    figures: &Figures,
    manifest: Option<&Manifest>,
    faults: &mut Vec<Fault>,
) {
    let chapters = Language::ALL.into_iter().flat_map(|language| {
        project.chapters(language).map(move |page| (page, Some(language)))
    });
    let readme = project.pages.get(README).map(|page| (page, None));
    for (page, language) in chapters.chain(readme) {
        faults.extend(page.hidden_links.iter().cloned());
        let origin = Origin { project, figures, manifest, page, language };
        for link in &page.links {
            let found = [missing_alt_text(link), origin.follow(link).err()];
            let found = found.into_iter().flatten();
            faults.extend(found.map(|fault| fault.at(&page.file, &link.span)));
        }
    }
}

fn missing_alt_text(link: &Link) -> Option<Fault> {
    let LinkKind::Image { has_alt_text: false } = link.kind else {
        return None;
    };
    let fault = Fault::new("this image has no alt text");
    Some(fault.help("say what it shows, for a reader who cannot see it"))
}

impl Origin<'_> {
    fn follow(&self, link: &Link) -> Result<(), Fault> {
        if link.url.is_empty() {
            return Err(Fault::new("this link has no destination")
                .help("give it one, or remove it"));
        }
        if let Some(scheme) = scheme(&link.url) {
            return self.leave_the_book(link, &scheme);
        }
        let (path, fragment) =
            link.url.split_once('#').unwrap_or((&link.url, ""));
        let path = path.split('?').next().unwrap_or(path);
        let path = percent_decode_str(path).decode_utf8_lossy();
        let target = self.find(&path)?;
        let fragment = percent_decode_str(fragment).decode_utf8_lossy();
        self.figure_language(link, &target, &fragment)?;
        self.find_fragment(&target, &fragment)
    }

    fn leave_the_book(&self, link: &Link, scheme: &str) -> Result<(), Fault> {
        let is_fetched =
            link.kind != LinkKind::Anchor && self.language.is_some();
        match scheme {
            "http" | "https" if is_fetched => {
                Err(Fault::new("the book must load nothing from another host")
                    .help("put a copy in `book/figures/`"))
            }
            "http" | "https" | "mailto" | "data" => Ok(()),
            "fact" => Err(Fault::new("a fact cannot be shown in this way")
                .help(format!("write `[0]({})`", link.url))),
            _ => Err(Fault::new(format!(
                "`{scheme}:` is not a known kind of link"
            ))
            .help("use `https:`, `mailto:` or a relative path")),
        }
    }

    /// The file that a relative path leads to, from the repository's root.
    fn find(&self, path: &str) -> Result<String, Fault> {
        if path.is_empty() {
            return Ok(self.page.file.path.clone());
        }
        let broken = || Fault::new(format!("`{path}` leads nowhere"));
        let Some(mut target) = join(&self.page.file.path, path) else {
            return Err(broken().help("use a path relative to this page"));
        };
        let tree = &self.project.tree;
        if self.language.is_none() {
            if !tree.under(&format!("{target}/")).is_empty() {
                return Ok(target);
            }
        } else if is_generated(&target) {
            return Ok(target);
        } else if let Some(page) = target.strip_prefix("book/play/") {
            return self.find_player(page).map(|()| target);
        } else if let Some(stem) = target.strip_suffix(".html")
            && !tree.contains(&target)
        {
            target = format!("{stem}.md");
        }

        let is_reachable =
            |path: &str| self.language.is_none() || is_published(path);
        if !tree.contains(&target) {
            // Another program's still would be a likely spelling, and no help.
            if let Some(Still { program, .. }) = Still::at(path)
                && self.manifest.is_some_and(|it| {
                    published::command(it, &program).is_some()
                })
            {
                return Err(broken().help(format!(
                    "`cargo xtask stills {program}` draws it; that needs a display"
                )));
            }
            let likely =
                closest(&target, tree.paths().filter(|it| is_reachable(it)));
            Err(broken()
                .suggest(likely)
                .help(format!("there is no file `{target}`")))
        } else if !is_reachable(&target) {
            Err(Fault::new(format!("`{target}` is not part of the built book"))
                .help("quote it in an excerpt, or name it without a link"))
        } else {
            Ok(target)
        }
    }

    fn find_player(&self, name: &str) -> Result<(), Fault> {
        let Some(manifest) = self.manifest else { return Ok(()) };
        let path = format!("play/{name}");
        let pages: Vec<_> =
            published::programs(manifest).map(published::page).collect();
        let is_own_page = name != published::TEMPLATE
            && self
                .project
                .tree
                .contains(&format!("{}{name}", published::THEME));
        if is_own_page || pages.contains(&path) {
            return Ok(());
        }
        Err(Fault::new(format!("no program has the page `{path}`"))
            .suggest(closest(&path, pages.iter().map(String::as_str)))
            .help("write `../play/NAME.html`, with a chapter's or game's name"))
    }

    fn figure_language(
        &self,
        link: &Link,
        target: &str,
        fragment: &str,
    ) -> Result<(), Fault> {
        let has_labels =
            self.figures.get(target).is_some_and(|it| it.has_labels);
        let plain = link.url.split('#').next().unwrap_or_default();
        match (self.language, fragment == SPANISH) {
            (Some(Language::Spanish), false) if has_labels => {
                Err(Fault::new("this figure would show its English labels")
                    .help(format!("write `{plain}#{SPANISH}`")))
            }
            (Some(Language::English), true) if has_labels => {
                Err(Fault::new("this figure would show its Spanish labels")
                    .help(format!("write `{plain}`")))
            }
            _ => Ok(()),
        }
    }

    fn find_fragment(&self, target: &str, fragment: &str) -> Result<(), Fault> {
        let page = self.project.pages.get(target);
        let ids: Vec<&str> = match (page, self.figures.get(target)) {
            // The README's ids are made up by whichever host shows it.
            _ if fragment.is_empty() || target == README => return Ok(()),
            (Some(page), _) => page.ids.iter().map(|id| &*id.text).collect(),
            (_, Some(figure)) => figure.ids.iter().map(|id| &**id).collect(),
            (None, None) => return Ok(()),
        };
        if ids.contains(&fragment) {
            return Ok(());
        }
        Err(Fault::new(format!("`{target}` has no id `{fragment}`"))
            .suggest(closest(fragment, ids.iter().copied()))
            .help(match ids[..] {
                [] => "it has no ids at all".to_owned(),
                _ => format!("its ids are: {}", ids.join(", ")),
            }))
    }
}

/// The scheme of an absolute URL, in lower case.
fn scheme(url: &str) -> Option<String> {
    if url.starts_with("//") {
        return Some("https".to_owned());
    }
    let (scheme, _) = url.split_once(':')?;
    (!scheme.contains(['/', '#', '?'])).then(|| scheme.to_lowercase())
}

/// Follows `path` from the file `from`, unless it leaves the repository.
fn join(from: &str, path: &str) -> Option<String> {
    if path.starts_with('/') {
        return None;
    }
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            part => parts.push(part),
        }
    }
    // The built book is not in a folder named `book`, so a path that climbs
    // out of it and back in works in the repository only.
    let climbs_out =
        path.starts_with("../../") && parts.first() == Some(&"book");
    (!climbs_out).then(|| parts.join("/"))
}

/// Whether the build makes this from no file of that name.
fn is_generated(path: &str) -> bool {
    let in_each_language = ["index.html", "print.html"]
        .into_iter()
        .flat_map(|name| Language::ALL.map(|language| language.path(name)));
    let at_the_top =
        ["index.html", published::DOWNLOAD].map(|name| format!("book/{name}"));
    in_each_language.chain(at_the_top).any(|it| it == path)
}

/// Whether the build copies or renders this file.
fn is_published(path: &str) -> bool {
    let is_text = Language::of(path).is_some();
    published::shared(path).is_some() || (is_text && !path.ends_with(SUMMARY))
}
