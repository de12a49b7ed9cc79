//! Paper has no folds. What would give an answer away goes to the back of the book,
//! and the rest lies open.

use mdbook_markdown::pulldown_cmark::{Event, Tag, TagEnd};

use crate::book::language::{Language, say};

/// The name of the last chapter.
pub const ANSWERS: &str = "answers";

/// The fold that follows a figure which is a question.
pub fn of_a_prediction(answer: &str, language: Language) -> String {
    let summary = say!(language, "The figure", "La figura");
    format!(
        "\n\n<details class=\"prediction\"><summary>{summary}</summary>\
         \n\n{answer}\n\n</details>"
    )
}

/// A chapter's events, and those of its answers.
pub fn unfold<'a>(
    events: Vec<Event<'a>>,
    name: &str,
    language: Language,
) -> (Vec<Event<'a>>, Vec<Event<'a>>) {
    let mut text = Vec::new();
    let mut answers = Vec::new();
    let mut questions = 0;
    let mut is_exercise = false;
    let mut events = events.into_iter();
    while let Some(event) = events.next() {
        if let Event::Start(Tag::Heading { id, .. }) = &event {
            is_exercise = id.as_deref() == Some("exercise");
        }
        let Some((opening, summary)) = opening_of(&event) else {
            text.push(event);
            continue;
        };
        let is_end = |it: &Event| matches!(it, Event::Html(tag) if tag.contains("</details>"));
        let inside: Vec<Event> =
            events.by_ref().take_while(|it| !is_end(it)).collect();
        let id = format!("{name}-{}", answers.len());
        let answer = say!(language, "Answer", "Respuesta");
        if opening.contains("question") {
            questions += 1;
            text.push(html(format!(
                "<p class=\"lead\"><b>{questions}.</b> {summary}</p>"
            )));
            text.extend(choices(&inside));
            text.push(pointer(&id, &answer));
            answers.push(html(format!("<p class=\"lead\" id=\"{id}\"><b>{questions}.</b> {summary}</p>")));
            answers.extend(inside.into_iter().map(|it| judged(it, language)));
        } else if is_exercise || opening.contains("prediction") {
            text.push(pointer(
                &id,
                if is_exercise { summary } else { &answer },
            ));
            answers.push(html(format!(
                "<p class=\"lead\" id=\"{id}\"><b>{summary}</b></p>"
            )));
            answers.extend(inside);
        } else {
            // A whole program has a caption, and there is nothing to "show".
            if !summary.contains("<code>chapters/") {
                text.push(html(format!(
                    "<p class=\"lead\"><b>{summary}</b></p>"
                )));
            }
            text.extend(inside);
        }
    }
    (text, answers)
}

fn html<'a>(text: String) -> Event<'a> {
    Event::Html(text.into())
}

fn pointer<'a>(id: &str, words: &str) -> Event<'a> {
    html(format!(
        "<p class=\"pointer\"><a href=\"{ANSWERS}.xhtml#{id}\">{words}</a></p>"
    ))
}

/// A fold's own tag, and what its summary says.
fn opening_of<'a>(event: &'a Event) -> Option<(&'a str, &'a str)> {
    let Event::Html(line) = event else { return None };
    let (opening, rest) = line.split_once("<summary>")?;
    Some((opening, rest.split_once("</summary>")?.0))
}

/// A question's list, with nothing of each item but the bold words that open it.
fn choices<'a>(list: &[Event<'a>]) -> Vec<Event<'a>> {
    let mut events = vec![Event::Start(Tag::List(None))];
    for item in list.split(|it| matches!(it, Event::TaskListMarker(_))).skip(1)
    {
        let words = item
            .iter()
            .skip_while(|it| **it != Event::Start(Tag::Strong))
            .skip(1);
        events.push(Event::Start(Tag::Item));
        events.extend(
            words.take_while(|it| **it != Event::End(TagEnd::Strong)).cloned(),
        );
        events.push(Event::End(TagEnd::Item));
    }
    events.push(Event::End(TagEnd::List(false)));
    events
}

fn judged(event: Event, language: Language) -> Event {
    match event {
        Event::TaskListMarker(true) => {
            html(say!(language, "<em>Right:</em> ", "<em>Correcto:</em> "))
        }
        Event::TaskListMarker(false) => html("<em>No:</em> ".into()),
        other => other,
    }
}
