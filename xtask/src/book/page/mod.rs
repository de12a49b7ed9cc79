//! A Markdown file, reduced to the parts that are checked or rewritten.
//!
//! It is parsed with mdBook's own parser and options, so the check sees what
//! the renderer will see.

pub mod block;
pub mod demo;
pub mod fact;
mod html;
pub mod label;
mod prose;
pub mod section;

use std::rc::Rc;

use mdbook_markdown::pulldown_cmark::{Event, LinkType, Tag};
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};

use self::block::Block;
use self::demo::{Demo, Still};
use self::fact::FactLink;
use crate::files::fault::Fault;
use crate::files::text::{Span, TextFile};

pub struct Page {
    pub file: Rc<TextFile>,
    /// All that the parser found, in order.
    pub events: Vec<(Event<'static>, Span)>,
    pub blocks: Vec<Block>,
    pub demos: Vec<Demo>,
    /// The other images that are alone in their paragraphs.
    pub pictures: Vec<Picture>,
    pub facts: Vec<FactLink>,
    pub inline_code: Vec<Spanned>,
    pub headings: Vec<Heading>,
    /// Everything that a link's fragment may name, headings included.
    pub ids: Vec<Spanned>,
    pub links: Vec<Link>,
    /// Markup that was meant as a block of code, but is not read as one.
    pub hidden_blocks: Vec<Fault>,
    /// Markup that was meant as a link, but is not read as one.
    pub hidden_links: Vec<Fault>,
    /// Markup that was meant as a fact, but cannot be shown as one.
    pub hidden_facts: Vec<Fault>,
    /// How many `<details>` are open, as far as the page has been read.
    open_folds: usize,
}

pub struct Spanned {
    pub text: String,
    pub span: Span,
}

pub struct Picture {
    pub url: String,
    pub alt: String,
    pub span: Span,
}

pub struct Heading {
    pub level: usize,
    pub id: Option<String>,
    pub span: Span,
}

pub struct Link {
    pub url: String,
    pub kind: LinkKind,
    pub span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkKind {
    /// Followed when the reader clicks.
    Anchor,
    Image {
        has_alt_text: bool,
    },
    /// Anything else that the browser fetches along with the page.
    Resource,
}

impl Page {
    pub fn parse(file: Rc<TextFile>) -> Self {
        let parser = new_cmark_parser(&file.text, &MarkdownOptions::default());
        let all: Vec<_> = (parser.into_offset_iter())
            .map(|(event, span)| (event.into_static(), span))
            .collect();
        let mut page = Self {
            file: file.clone(),
            events: Vec::new(),
            blocks: Vec::new(),
            demos: Vec::new(),
            pictures: Vec::new(),
            facts: Vec::new(),
            inline_code: Vec::new(),
            headings: Vec::new(),
            ids: Vec::new(),
            links: Vec::new(),
            hidden_blocks: Vec::new(),
            hidden_links: Vec::new(),
            hidden_facts: Vec::new(),
            open_folds: 0,
        };
        let mut events = all.iter().cloned();
        let mut paragraph = 0..0;
        while let Some((event, span)) = events.next() {
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    let body = contents(&mut events);
                    let is_folded = page.open_folds > 0;
                    page.blocks
                        .push(Block::new(&file, &kind, span, body, is_folded));
                }
                Event::Start(Tag::Paragraph) => paragraph = span,
                Event::Start(Tag::HtmlBlock) => {
                    let markup = contents(&mut events).text;
                    html::scan(&mut page, &markup, &span);
                }
                Event::Start(Tag::Image { dest_url, .. }) => {
                    let alt = contents(&mut events).text;
                    fact::refuse_within(&mut page, &span, "an image");
                    let has_alt_text = !alt.trim().is_empty();
                    let is_alone = paragraph.start == span.start
                        && file.text[paragraph.clone()].trim_end().len()
                            == span.len();
                    if is_alone && let Some(still) = Still::at(&dest_url) {
                        page.demos.push(Demo {
                            still,
                            alt,
                            span: span.clone(),
                        });
                    } else if is_alone {
                        let url = dest_url.to_string();
                        page.pictures.push(Picture {
                            url,
                            alt,
                            span: span.clone(),
                        });
                    }
                    page.add_link(
                        &dest_url,
                        LinkKind::Image { has_alt_text },
                        span,
                    );
                }
                Event::Start(Tag::Link {
                    link_type: LinkType::Inline,
                    dest_url,
                    ..
                }) if dest_url.starts_with(fact::SCHEME) => {
                    fact::add(&mut page, &dest_url[fact::SCHEME.len()..], span);
                }
                Event::Start(Tag::Link { link_type, dest_url, .. })
                    if link_type != LinkType::Email =>
                {
                    page.add_link(&dest_url, LinkKind::Anchor, span);
                }
                Event::Start(Tag::Heading { level, id, .. }) => {
                    if let Some(id) = &id {
                        page.add_id(id, span.clone());
                    }
                    let id = id.map(String::from);
                    page.headings.push(Heading {
                        level: level as usize,
                        id,
                        span,
                    });
                }
                Event::InlineHtml(markup) => {
                    html::scan(&mut page, &markup, &span)
                }
                Event::Code(code) => {
                    page.hidden_blocks
                        .extend(prose::collapsed_fence(&file, &span));
                    page.inline_code.push(Spanned { text: code.into(), span });
                }
                Event::Text(_) => {
                    page.hidden_blocks
                        .extend(prose::stray_region(&file, &span));
                    page.hidden_links.extend(prose::failed_link(&file, &span));
                }
                _ => {}
            }
        }
        Self { events: all, ..page }
    }

    /// Its file's name, without the folder.
    pub fn name(&self) -> &str {
        self.file.path.rsplit('/').next().unwrap_or_default()
    }

    /// Its file's name without `.md`, which commands know it by.
    pub fn stem(&self) -> &str {
        self.name().trim_end_matches(".md")
    }

    fn add_link(&mut self, url: &str, kind: LinkKind, span: Span) {
        self.links.push(Link { url: url.to_owned(), kind, span });
    }

    fn add_id(&mut self, id: &str, span: Span) {
        self.ids.push(Spanned { text: id.to_owned(), span });
    }
}

/// Consumes the element that has just started, and returns its text. The span
/// is that of the last piece of text, or empty if there is none.
fn contents<'a>(
    events: &mut impl Iterator<Item = (Event<'a>, Span)>,
) -> Spanned {
    let mut contents = Spanned { text: String::new(), span: 0..0 };
    let mut depth = 0;
    for (event, span) in events {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) if depth == 0 => break,
            Event::End(_) => depth -= 1,
            Event::SoftBreak => contents.text.push(' '),
            Event::Text(text) | Event::Code(text) | Event::Html(text) => {
                contents.text.push_str(&text);
                contents.span = span;
            }
            _ => {}
        }
    }
    contents
}
