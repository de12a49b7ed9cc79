//! Turns the stills of a chapter's figures into all that the reader will see of
//! them. The theme's `figure.js` has only to wake them, so nothing shifts.

use horrorshow::{Raw, html};

use crate::book::figure::{Control, Figure, Kind, Rest};
use crate::book::language::{Language, say};
use crate::book::page::{Page, Picture};
use crate::book::project::Project;
use crate::files::text::Span;

/// The HTML that replaces each figure of a page. One whose still cannot be read
/// stays an image; the check reports it.
pub fn edits(
    project: &Project,
    page: &Page,
    language: Language,
) -> Vec<(Span, String)> {
    let edit = |picture: &Picture| {
        let figure = Figure::at(&picture.url)?;
        let rest = figure.rest(project, language).ok()?;
        Some((
            picture.span.clone(),
            html(page, &figure, &rest, &picture.alt, language),
        ))
    };
    page.pictures.iter().filter_map(edit).collect()
}

/// A single line that starts with a comment, as a demo's is.
fn html(
    page: &Page,
    figure: &Figure,
    rest: &Rest,
    alt: &str,
    language: Language,
) -> String {
    let Rest { view, shapes, panel } = rest;
    // Two pages may show one figure, and the printed book has them both.
    let id = format!("{}-{}-{}", page.stem(), figure.chapter, figure.name);
    let controls = || panel.controls.iter().enumerate();
    let is_on_the_picture =
        |it: &Control| matches!(it.kind, Kind::Handle {} | Kind::Paint {});
    let again = say!(language, "Start again", "Empezar de nuevo");
    let element = html! {
        figure(class = "live", data-chapter = &figure.chapter, data-figure = &figure.name) {
            fieldset(disabled = "", aria-label = alt) {
                div(class = "live-picture") {
                    svg(viewBox = view, aria-hidden = "true") : Raw(shapes);
                    @ for (index, control) in controls().filter(|it| is_on_the_picture(it.1)) {
                        : Raw(on_the_picture(index, control, panel.window, language));
                    }
                }
                div(class = "live-controls") {
                    @ for (index, control) in controls().filter(|it| !is_on_the_picture(it.1)) {
                        div(class = classes(&control.kind), data-control = index)
                            : Raw(under_the_picture(&format!("{id}-{index}"), control, language));
                    }
                    button(class = "live-again", type = "button", aria-label = &again, title = &again) : "↺";
                }
            }
            figcaption(aria-live = "polite", aria-atomic = "true") : Raw(&panel.sentence);
        }
    };
    format!("<!-- figure -->{element}")
}

fn classes(kind: &Kind) -> &'static str {
    match kind {
        Kind::Slider { .. } | Kind::Clock { .. } => "live-control live-slider",
        Kind::Steps { .. } => "live-control live-steps",
        _ => "live-control",
    }
}

fn on_the_picture(
    index: usize,
    control: &Control,
    window: [f32; 4],
    language: Language,
) -> String {
    let [left, top, width, height] = window;
    let label = &control.label;
    let (class, name, style) = match (&control.kind, &control.value[..]) {
        (Kind::Handle {}, [x, y]) => (
            "live-handle",
            say!(
                language,
                "{label}: drag it, or use the arrow keys",
                "{label}: arrastra o usa las flechas"
            ),
            Some(format!(
                "left: {}%; top: {}%",
                100.0 * (x - left) / width,
                100.0 * (y - top) / height
            )),
        ),
        _ => (
            "live-paint",
            say!(
                language,
                "{label}: the arrow keys choose a square, and Space paints it or rubs it out",
                "{label}: las flechas eligen una casilla, y Espacio la pinta o la borra",
            ),
            None,
        ),
    };
    // A screen reader lets the arrow keys through to an application.
    let element = html! {
        div(class = class, data-control = index, role = "application", tabindex = -1, aria-label = &name, style ?= style.as_ref());
    };
    element.to_string()
}

fn under_the_picture(
    id: &str,
    control: &Control,
    language: Language,
) -> String {
    let Control { label, kind, value } = control;
    let first = value.first().copied().unwrap_or_default();
    let button = |words: &str, name: Option<String>, effect: String| {
        let element = html! {
            button(type = "button", aria-label ?= name.as_ref(), title ?= name.as_ref(), value = &effect) : words
        };
        Raw(element.to_string())
    };
    match kind {
        Kind::Slider { min, max, step, reading } => html! {
            label(for = id) : label;
            input(id = id, type = "range", min = min, max = max, step = step, value = first, autocomplete = "off");
            span(class = "live-reading") : reading;
        }
        .to_string(),
        Kind::Steps { max } => html! {
            label(for = id) : label;
            : button("−", Some(say!(language, "A step back", "Un paso atrás")), "-1".into());
            input(id = id, type = "range", min = 0, max = max, value = first, autocomplete = "off");
            : button("+", Some(say!(language, "A step on", "Un paso adelante")), "1".into());
            span(class = "live-reading") : first;
        }
        .to_string(),
        Kind::Clock { max } => html! {
            label(for = id) : label;
            : button("▶", Some(say!(language, "Play or stop", "Reproducir o parar")), "play".into());
            input(id = id, type = "range", min = 0, max = max, value = first, autocomplete = "off");
            span(class = "live-reading") : first;
        }
        .to_string(),
        Kind::Listen => html! { button(type = "button") : format!("♪ {label}") }.to_string(),
        Kind::Switch => html! {
            label(class = "live-option") {
                input(type = "checkbox", checked ?= first != 0.0, autocomplete = "off");
                : label;
            }
        }
        .to_string(),
        Kind::Choice { options } => html! {
            div(role = "radiogroup", aria-labelledby = id) {
                span(id = id) : label;
                @ for (place, option) in options.iter().enumerate() {
                    label(class = "live-option") {
                        input(type = "radio", name = id, value = place, checked ?= place as f32 == first, autocomplete = "off");
                        : option;
                    }
                }
            }
        }
        .to_string(),
        Kind::Buttons { options } => html! {
            div(role = "group", aria-labelledby = id) {
                span(id = id) : label;
                @ for (place, option) in options.iter().enumerate() {
                    : button(option, None, place.to_string());
                }
                : button(&say!(language, "Undo", "Deshacer"), None, "undo".into());
            }
        }
        .to_string(),
        Kind::Commit => html! { button(class = "live-commit", type = "button") : label }.to_string(),
        Kind::Handle {} | Kind::Paint {} => String::new(),
    }
}
