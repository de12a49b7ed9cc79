//! Turns the excerpt of a shader into an editor, under the picture that it paints
//! on. The theme's `shader.js` wakes it.

use horrorshow::html;

use crate::book::excerpt::Excerpt;
use crate::book::language::{Language, say};

/// The program whose still is painted on.
const SCENE: &str = "maker_04_sound";

/// A single line that starts with a comment, as a figure's is.
pub fn html(excerpt: &Excerpt, language: Language) -> String {
    let Excerpt { address, quotation, .. } = excerpt;
    let code = &quotation.text;
    let still = format!("../stills/{SCENE}.{}.png", language.code());
    let scene = say!(
        language,
        "The garden, with the gnome and the coin, under the shader",
        "El jardín, con el gnomo y la moneda, bajo el shader",
    );
    let lantern = say!(
        language,
        "The lantern: drag it, or use the arrow keys",
        "El farol: arrastra o usa las flechas",
    );
    let invitation = say!(language, "edit it here", "edítalo aquí");
    let again = say!(language, "Start again", "Empezar de nuevo");
    let numbers: String = (1..100).map(|line| format!("{line}\n")).collect();
    let element = html! {
        figure(
            class = "shader",
            data-compiles = say!(language, "It compiles.", "Compila sin errores."),
            data-line = say!(language, "Line", "Línea"),
            data-lacks = say!(
                language,
                "This browser has no WebGL, so the shader cannot run here.",
                "Este navegador no tiene WebGL, así que el shader no puede ejecutarse aquí.",
            )
        ) {
            div(class = "shader-picture") {
                img(src = &still, alt = &scene, loading = "lazy");
                canvas(width = 960, height = 540, aria-hidden = "true");
                div(class = "live-handle", role = "application", tabindex = 0, aria-label = &lantern, hidden = "");
            }
            label {
                span(class = "shader-name") : format!("{} · {invitation}", address.path);
                span(class = "shader-code") {
                    span(class = "shader-numbers", aria-hidden = "true") : &numbers;
                    textarea(rows = code.lines().count() + 1, wrap = "off", spellcheck = "false", autocapitalize = "off", autocomplete = "off") : code;
                }
            }
            div(class = "shader-foot") {
                output;
                button(type = "button") : &again;
            }
        }
    };
    format!("<!-- shader -->{element}").replace('\n', "&#10;")
}
