//! One language's pages as XHTML, with their pictures.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use horrorshow::html;
use mdbook_markdown::pulldown_cmark::html::push_html;
use mdbook_markdown::pulldown_cmark::{CodeBlockKind, Event, Tag};
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};
use mdbook_summary::SummaryItem;
use serde::Serialize;

use super::folds::{self, ANSWERS};
use super::pictures;
use crate::book::language::{Language, say};
use crate::book::page::Page;
use crate::book::project::Project;
use crate::book::summary::Summary;
use crate::tools::site::facts;

/// All but its files are what `book.typ` reads.
#[derive(Serialize)]
pub struct Manuscript {
    pub lang: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    /// What a table of contents is called.
    pub contents: String,
    pub site: String,
    pub chapters: Vec<Chapter>,
    #[serde(skip)]
    pub files: BTreeMap<String, Vec<u8>>,
}

#[derive(Serialize)]
pub struct Chapter {
    /// That of its file, less `.xhtml`.
    pub name: String,
    pub title: String,
    /// The part that it is in, and its number there.
    pub part: Option<(String, usize)>,
}

impl Manuscript {
    pub fn read(
        project: &Project,
        language: Language,
        site: &str,
    ) -> Result<Self> {
        let mut book = Self {
            lang: language.code(),
            title: language.title(),
            description: language.description(),
            contents: say!(language, "Contents", "Índice"),
            site: site.to_owned(),
            chapters: Vec::new(),
            files: BTreeMap::new(),
        };
        let title = say!(language, "Answers", "Respuestas");
        let mut answers = html!(h1(id = ANSWERS) : &title).to_string();
        for chapter in chapters(project, language)? {
            let path = language.path(&format!("{}.md", chapter.name));
            let page = project
                .pages
                .get(&path)
                .with_context(|| format!("cannot read `{path}`"))?;
            let text = book.markdown(project, page, language)?;
            let events = book.events(&text, &chapter.name);
            let (events, own_answers) =
                folds::unfold(events, &chapter.name, language);
            if !own_answers.is_empty() {
                answers +=
                    &html!(h2(id = &chapter.name) : chapter.full_title())
                        .to_string();
                push_html(&mut answers, own_answers.into_iter());
            }
            let mut body = String::new();
            push_html(&mut body, events.into_iter());
            book.add(chapter, &body);
        }
        book.add(Chapter { name: ANSWERS.into(), title, part: None }, &answers);
        Ok(book)
    }

    fn add(&mut self, chapter: Chapter, body: &str) {
        let page = self.page(&chapter.title, body);
        self.files.insert(format!("{}.xhtml", chapter.name), page.into_bytes());
        self.chapters.push(chapter);
    }

    pub fn page(&self, title: &str, body: &str) -> String {
        let lang = self.lang;
        let title = html!(title : title);
        format!(
            r#"<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="{lang}">
<head>{title}<link rel="stylesheet" href="epub.css"/></head>
<body>{body}</body></html>"#
        )
    }

    /// With its facts plain text, and its pictures already HTML.
    fn markdown(
        &mut self,
        project: &Project,
        page: &Page,
        language: Language,
    ) -> Result<String> {
        let address =
            format!("{}{}/{}.html", self.site, self.lang, page.stem());
        let mut edits = facts::edits(project, page, language);
        edits.extend(pictures::edits(
            project,
            page,
            language,
            &address,
            &mut self.files,
        )?);
        edits.sort_by_key(|(span, _)| span.start);
        Ok(facts::unbroken(&page.file.edited(&edits)))
    }

    /// With a caption on each excerpt, and links that lead somewhere from here.
    fn events<'a>(&self, text: &'a str, name: &str) -> Vec<Event<'a>> {
        let mut events = Vec::new();
        for mut event in new_cmark_parser(text, &MarkdownOptions::default()) {
            match &mut event {
                Event::Start(Tag::Link { dest_url, .. }) => {
                    *dest_url = self.destination(dest_url, name).into();
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    if let Some((_, region)) = info.split_once("region=") {
                        let path = region.split('#').next().unwrap_or(region);
                        let caption = html!(p(class = "source") : path);
                        events.push(Event::Html(caption.to_string().into()));
                    }
                }
                _ => {}
            }
            events.push(event);
        }
        events
    }

    fn destination(&self, url: &str, name: &str) -> String {
        let Self { site, lang, .. } = self;
        match url.strip_prefix("../") {
            Some(path) if path.starts_with("set-ups/") => {
                format!("{site}{lang}/{name}.html#try")
            }
            Some(path) => format!("{site}{path}"),
            None if url.starts_with('#') => format!("{name}.xhtml{url}"),
            None if url.contains(':') => url.to_owned(),
            None => url.replacen(".md", ".xhtml", 1),
        }
    }
}

impl Chapter {
    pub fn full_title(&self) -> String {
        match &self.part {
            Some((part, number)) => format!("{part} {number}. {}", self.title),
            None => self.title.clone(),
        }
    }
}

fn chapters(project: &Project, language: Language) -> Result<Vec<Chapter>> {
    let Ok(Summary { parsed, .. }) = Summary::read(project, language) else {
        bail!("the contents of `{}` cannot be read", language.path(""));
    };
    let mut chapters = Vec::new();
    for items in [
        parsed.prefix_chapters,
        parsed.numbered_chapters,
        parsed.suffix_chapters,
    ] {
        let mut part = None;
        for item in items {
            match item {
                SummaryItem::PartTitle(title) => part = Some((title, 0)),
                SummaryItem::Link(link) => {
                    let Some(stem) =
                        link.location.as_ref().and_then(|it| it.file_stem())
                    else {
                        continue;
                    };
                    if let Some((_, number)) = &mut part {
                        *number += 1;
                    }
                    let name = stem.display().to_string();
                    chapters.push(Chapter {
                        name,
                        title: link.name,
                        part: part.clone(),
                    });
                }
                _ => {}
            }
        }
    }
    Ok(chapters)
}
