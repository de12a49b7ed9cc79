//! Every question has one right answer, the same in both languages, and every
//! answer has its reason.

use mdbook_markdown::pulldown_cmark::{Event, Tag, TagEnd};

use crate::book::page::Page;
use crate::book::project::Project;
use crate::files::fault::Fault;
use crate::files::text::Span;

const OPENING: &str = "<details class=\"question\" id=\"";

struct Question<'a> {
    id: &'a str,
    span: Span,
    /// Whether each answer is ticked.
    ticks: Vec<bool>,
}

pub fn check(project: &Project, faults: &mut Vec<Fault>) {
    for pages in project.all_twins() {
        let [en, es] = pages.map(|page| questions(page, faults));
        for (page, own, other) in [(pages[0], &en, &es), (pages[1], &es, &en)] {
            for Question { id, span, ticks } in own {
                let twin = other.iter().find(|it| it.id == *id);
                let why = if ticks.len() < 2
                    || ticks.iter().filter(|it| **it).count() != 1
                {
                    "a question needs one answer with `- [x]`, and others with `- [ ]`"
                } else if twin.is_none_or(|twin| twin.ticks != *ticks) {
                    "the other language lacks this question, or has other answers"
                } else {
                    continue;
                };
                faults.push(Fault::new(why).at(&page.file, span));
            }
        }
    }
}

fn questions<'a>(page: &'a Page, faults: &mut Vec<Fault>) -> Vec<Question<'a>> {
    let mut questions = Vec::new();
    let mut open: Option<Question> = None;
    for (index, (event, span)) in page.events.iter().enumerate() {
        match event {
            Event::Html(html) if html.contains("class=\"question\"") => {
                let id = html
                    .strip_prefix(OPENING)
                    .and_then(|it| it.split('"').next());
                let span = page.file.first_line_of(span);
                match id {
                    Some(id) => {
                        open = Some(Question { id, span, ticks: Vec::new() })
                    }
                    None => faults.push(
                        Fault::new(
                            "a reader's answer to this could not be remembered",
                        )
                        .at(&page.file, &span)
                        .help(format!("start it with `{OPENING}NAME\">`")),
                    ),
                }
            }
            Event::Html(html) if html.contains("</details>") => {
                questions.extend(open.take());
            }
            Event::TaskListMarker(is_ticked) => {
                let Some(question) = &mut open else { continue };
                question.ticks.push(*is_ticked);
                if !has_a_reason(&page.events[index + 1..]) {
                    faults.push(
                        Fault::new(
                            "this answer is not in bold, or gives no reason",
                        )
                        .at(&page.file, span)
                        .help("write `- [ ] **The answer.** Why it is wrong.`"),
                    );
                }
            }
            _ => {}
        }
    }
    questions
}

/// Whether the item that these events go on with is something bold, and more.
fn has_a_reason(events: &[(Event, Span)]) -> bool {
    let events = events.iter().map(|(event, _)| event);
    let mut item = events.take_while(|it| **it != Event::End(TagEnd::Item));
    item.next() == Some(&Event::Start(Tag::Strong))
        && item.any(|it| *it == Event::End(TagEnd::Strong))
        && item.any(|it| matches!(it, Event::Text(_)))
}
