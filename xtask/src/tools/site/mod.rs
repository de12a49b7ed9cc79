//! The book as a static site: one mdBook for each language, the files that they
//! share, a page for each program, and a front page.

mod answers;
mod demos;
mod excerpts;
pub mod facts;
mod figures;
mod interface;
mod listings;
pub mod offline;
mod pending;
mod play;
mod shaders;
mod spanish;
mod steps;
mod version;
mod warnings;

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, thread};

use anyhow::{Context, Result, bail};
use horrorshow::html;
use mdbook_driver::MDBook;
use mdbook_driver::config::Config;
use walkdir::WalkDir;

use self::listings::Chapter;
pub use self::spanish::english_words;
use self::version::Version;
use crate::book::added::{Added, WORDS};
use crate::book::language::Language;
use crate::book::manifest::Manifest;
use crate::book::page::Page;
use crate::book::project::{MANIFEST, Project, SUMMARY};
use crate::book::published::shared;
use crate::book::step::{self, Step};
use crate::book::summary::Summary;
use crate::files::tree::relative_path;

/// mdBook's settings for both languages.
pub const SETTINGS: &str = "book/book.toml";

/// What starts the demos, with the setting that has every page load it.
const DEMO_FILES: [(&str, &str); 2] = [
    ("output.html.additional-css", "theme/demo.css"),
    ("output.html.additional-js", "theme/demo.js"),
];

/// What translates the labels of an added language.
const TRANSLATOR: [(&str, &str); 2] = [
    ("output.html.additional-js", "theme/play/translator.js"),
    ("output.html.additional-js", "theme/added-language.js"),
];
/// For the games in an added language that brings no font.
const WIDE_FONT: &str = "src/assets/wide-font/Inter-Medium.ttf";

/// Files of the theme that are published at the top, and their names there.
const FRONT: [(&str, &str); 3] = [
    ("book/theme/front.html", "index.html"),
    ("book/theme/favicon.svg", "favicon.svg"),
    ("book/theme/search.js", "search.js"),
];

/// It is held in memory, so that a failed build never replaces a good one.
#[derive(Default)]
pub struct Site {
    /// By their path in the site, with forward slashes.
    pub files: BTreeMap<String, Vec<u8>>,
    /// What mdBook complained of while it rendered them.
    pub warnings: Vec<String>,
}

impl Site {
    pub fn render(project: &Project) -> Result<Self> {
        let manifest = manifest(project)?;
        // Each language takes seconds, so they are rendered side by side.
        let mut site = thread::scope(|scope| {
            let root = &project.root;
            let mut threads = Vec::new();
            for code in Version::all(project).map(Version::code) {
                threads
                    .push(scope.spawn(move || Self::of_language(root, code)));
            }
            let parts: Vec<_> =
                threads.into_iter().map(|it| it.join()).collect();
            let mut site = Self::default();
            for part in parts {
                // mdBook panics on some malformed pages, and drafts are often that.
                let part = part.ok().context("the renderer gave up")??;
                site.files.extend(part.files);
                site.warnings.extend(part.warnings);
            }
            anyhow::Ok(site)
        })?;
        for path in project.tree.paths() {
            if let Some(name) = shared(path) {
                site.copy(project, path, name)?;
            }
        }
        play::add(&mut site, project, &manifest)?;
        for (from, to) in FRONT {
            site.copy(project, from, to)?;
        }
        for added in &project.added {
            site.add_words(project, added)?;
        }
        Ok(site)
    }

    /// A project cannot be shared between threads, so each reads its own.
    fn of_language(root: &Path, code: &str) -> Result<Self> {
        let project = Project::read(root)?;
        let manifest = manifest(&project)?;
        let mut site = Self::default();
        for version in Version::all(&project).filter(|it| it.code() == code) {
            site.add_language(&project, &manifest, version)
                .with_context(|| format!("cannot render `book/{code}/`"))?;
        }
        Ok(site)
    }

    /// What an added language has besides its pages.
    fn add_words(&mut self, project: &Project, added: &Added) -> Result<()> {
        let code = &added.code;
        let words = serde_json::to_vec(&added.words)?;
        self.files.insert(format!("{code}/{WORDS}"), words);
        let own = format!("book/{code}/font.ttf");
        let font = if project.tree.contains(&own) { &own } else { WIDE_FONT };
        self.copy(project, font, &format!("{code}/font.ttf"))?;
        let url = format!("{code}/index.html");
        let link = html!(a(href = &url, lang = code, hreflang = code) : &added.words.name);
        self.add_to_front_page(&link.to_string());
        Ok(())
    }

    /// Puts some HTML at the foot of the front page.
    pub fn add_to_front_page(&mut self, html: &str) {
        let page = self.files.entry("index.html".into()).or_default();
        let foot = format!("<footer>{html}</footer></main>");
        *page = String::from_utf8_lossy(page).replace("</main>", &foot).into();
    }

    fn copy(&mut self, project: &Project, from: &str, to: &str) -> Result<()> {
        let bytes = fs::read(project.root.join(from))
            .with_context(|| format!("cannot read `{from}`"))?;
        self.files.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn add_language(
        &mut self,
        project: &Project,
        manifest: &Manifest,
        version: Version,
    ) -> Result<()> {
        let language = version.language;
        let output = tempfile::tempdir()?;
        let output = output.path();
        let (result, warnings) = warnings::collect(|| {
            run_mdbook(project, manifest, version, output)
        });
        let chapters = result?;
        let folder = format!("book/{}/", version.code());
        self.warnings
            .extend(warnings.iter().map(|it| format!("in `{folder}`: {it}")));

        let model = fs::read_to_string(output.join("index.html"))?;
        for (name, html) in
            listings::pages(project, language, &chapters, &model)?
        {
            self.insert(
                version,
                &name,
                interface::add(&html, &version, &name)?,
            );
        }
        for entry in WalkDir::new(output) {
            let entry = entry?;
            if entry.file_type().is_file()
                && let Some(name) = relative_path(output, entry.path())
            {
                let bytes = fs::read(entry.path())?;
                let source = language.path(&name);
                if project.tree.contains(&source) {
                    // A file of the author's, which mdBook only copied.
                    self.insert(version, &name, bytes);
                } else if !project.root.join(&source).exists() {
                    // mdBook also copies what editors leave lying around.
                    self.insert(
                        version,
                        &name,
                        finished(bytes, version, &name)?,
                    );
                }
            }
        }
        Ok(())
    }

    fn insert(
        &mut self,
        version: Version,
        name: &str,
        bytes: impl Into<Vec<u8>>,
    ) {
        self.files.insert(format!("{}/{name}", version.code()), bytes.into());
    }
}

fn manifest(project: &Project) -> Result<Manifest> {
    Manifest::read(project).ok().with_context(|| {
        format!("cannot tell from `{MANIFEST}` which programs there are")
    })
}

/// A file that mdBook made, with the book's own changes.
fn finished(bytes: Vec<u8>, version: Version, name: &str) -> Result<Vec<u8>> {
    Ok(if interface::has_menu_bar(name) {
        interface::add(str::from_utf8(&bytes)?, &version, name)?.into()
    } else if version.language == Language::Spanish && spanish::is_script(name)
    {
        spanish::script(str::from_utf8(&bytes)?).into()
    } else {
        bytes
    })
}

/// Renders one language into `output`, and returns its pages in their order.
fn run_mdbook(
    project: &Project,
    manifest: &Manifest,
    version: Version,
    output: &Path,
) -> Result<Vec<Chapter>> {
    let language = version.language;
    let mut config = Config::from_disk(project.root.join(SETTINGS))?;
    config.book.src = language.code().into();
    config.book.language = Some(version.code().to_owned());
    config.book.title = Some(version.say(language.title()).to_owned());
    config.book.description =
        Some(version.say(language.description()).to_owned());
    config.build.build_dir = output.to_owned();
    let translator = version.added.iter().flat_map(|_| TRANSLATOR);
    for (setting, file) in DEMO_FILES.into_iter().chain(translator) {
        if project.tree.contains(&format!("book/{file}")) {
            let mut files: Vec<String> =
                config.get(setting)?.unwrap_or_default();
            files.push(file.to_owned());
            config.set(setting, files)?;
        }
    }

    let Some(Ok(summary)) = version.page(SUMMARY).map(Summary::of) else {
        bail!("its `{SUMMARY}` cannot be read");
    };
    let folder = project.root.join("book");
    let mut book =
        MDBook::load_with_config_and_summary(folder, config, summary.parsed)?;
    let steps = step::follow(project, language, &mut Vec::new());
    let mut chapters = Vec::new();
    book.book.for_each_chapter_mut(|chapter| {
        // The summary may spell a path `./like-this.md`.
        let name = chapter.path.as_deref().and_then(Path::file_name);
        if let Some(name) = name.and_then(|name| name.to_str())
            && let Some(page) = version.page(name)
        {
            chapter.content =
                markdown(project, manifest, &steps, page, version);
            chapters.push(Chapter {
                file: name.to_owned(),
                title: chapter.name.clone(),
            });
        }
    });
    book.build()?;
    Ok(chapters)
}

/// A page as mdBook is to read it, with its excerpts, figures and demos already HTML,
/// and its facts plain text.
fn markdown(
    project: &Project,
    manifest: &Manifest,
    steps: &[Step],
    page: &Page,
    version: Version,
) -> String {
    let language = version.language;
    let mut edits = excerpts::edits(project, page, language);
    edits.extend(steps::edits(steps, page, language));
    edits.extend(demos::edits(project, manifest, page, language));
    edits.extend(figures::edits(project, page, language));
    edits.extend(answers::edits(page, language));
    edits.extend(facts::edits(project, page, language).into_iter().map(
        |(span, number)| {
            (
                span,
                version.added.map_or(number.clone(), |it| it.number(&number)),
            )
        },
    ));
    if version.added.is_none() {
        edits.extend(pending::edits(project, page, language));
    }
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    facts::unbroken(&page.file.edited(&edits))
}
