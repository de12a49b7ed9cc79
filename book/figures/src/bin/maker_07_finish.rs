//! The screens round a game, and what it keeps.

#[allow(dead_code, reason = "only the rules are used")]
#[path = "../../../../chapters/garden"]
mod garden {
    pub mod scene;
}

use figures::*;
use games_inside_out::shell::{Button, Input};
use garden::scene::{DEAF, Kept, Scene};

figures::chapter![scenes, still_pressing, two_windows];

fn index_of(scene: Scene) -> usize {
    match scene {
        Scene::Title => 0,
        Scene::Playing { .. } => 1,
        Scene::End { .. } => 2,
    }
}

const PENS: [Pen; 3] = [BLUE, GREEN, YELLOW];

/// By pressing Space in each scene, the reader finds out that one key means three
/// things, and that time alone ends a round.
fn scenes(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 150.0);
    let names = [
        say("Space", "Espacio"),
        say("Wait ½ s", "Esperar ½ s"),
        say("Wait 30 s", "Esperar 30 s"),
    ];
    let presses = figure.buttons(say("You", "Tú"), &names, &[], 14);
    let mut scene = Scene::Title;
    for press in presses {
        if press == 0 {
            scene = scene.next(&Input::pressing(Button::Confirm));
        }
        for _ in 0..[0, 30, 1800][press] {
            scene = scene.next(&Input::default());
        }
        // A round with no time left ends on the next tick.
        if scene == (Scene::Playing { left: 0 }) {
            scene = scene.next(&Input::default());
        }
    }
    for (index, name) in ["Title", "Playing", "End"].into_iter().enumerate() {
        let place = Rect::new(14.0 + 176.0 * index as f32, 30.0, 100.0, 50.0);
        figure.block(
            place,
            name,
            if index == index_of(scene) { PENS[index].thick() } else { GREY },
        );
    }
    for (x, why) in [(118.0, say("Space", "Espacio")), (294.0, "60 s".into())] {
        figure.arrow(vec2(x, 55.0), vec2(x + 68.0, 55.0), GREY);
        figure.text(vec2(x + 32.0, 40.0), why, GREY.small());
    }
    figure.path(
        &[vec2(416.0, 84.0), vec2(416.0, 112.0), vec2(64.0, 112.0)],
        GREY,
    );
    figure.arrow(vec2(64.0, 112.0), vec2(64.0, 84.0), GREY);
    let later = say("Space, after a moment", "Espacio, pasado un momento");
    figure.text(vec2(240.0, 128.0), later, GREY.small());
    let (line, space) = match scene {
        Scene::Title => (
            "Self::Title if",
            say("Space would start a round.", "Espacio empezaría una ronda."),
        ),
        Scene::Playing { .. } => (
            "left - 1",
            say("Space would do nothing.", "Espacio no haría nada."),
        ),
        Scene::End { age: DEAF } => (
            "age: DEAF }",
            say(
                "Space would go to the title.",
                "Espacio llevaría a la portada.",
            ),
        ),
        Scene::End { .. } => (
            "DEAF.min",
            say("Space would do nothing yet.", "Espacio aún no haría nada."),
        ),
    };
    figure.lights("scene.rs#scene", line, "");
    figure.says(say!("`{scene:?}`."));
    figure.says(space);
}

/// By tapping on past the end, the reader finds out that a result can be dismissed
/// before anyone has seen it.
fn still_pressing(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 130.0);
    let label = say("Ticks to notice the end", "Tics de reacción");
    let reaction = figure.slider(label, 30.0, 0.0..=70.0, 5.0) as i32;
    let is_deaf =
        figure.switch(say("Deaf at first", "Sordo al principio"), false);
    let x = |tick: i32| 130.0 + 3.4 * tick as f32;
    let mut scene = Scene::Playing { left: 35 };
    let mut seen = 0;
    let mut strips: [Vec<Rect>; 3] = Default::default();
    for tick in -35..100 {
        let taps = tick < reaction && (tick + 5) % 12 == 0;
        if let (Scene::End { .. }, false) = (scene, is_deaf) {
            scene = Scene::End { age: DEAF };
        }
        let input = if taps {
            Input::pressing(Button::Point)
        } else {
            Input::default()
        };
        scene = scene.next(&input);
        seen += usize::from(index_of(scene) == 2);
        strips[index_of(scene)].push(Rect::new(x(tick), 50.0, 3.4, 36.0));
        if taps {
            figure.arrow(vec2(x(tick), 20.0), vec2(x(tick), 47.0), INK);
        }
    }
    if index_of(scene) == 1 {
        let words = say("a new round, by accident", "otra ronda, sin querer");
        figure.text(vec2(470.0, 110.0), words, GREEN.small().right());
    }
    for (rects, pen) in strips.iter().zip(PENS) {
        figure.rects(rects, pen.wash(0.7));
    }
    figure.line(vec2(x(0), 44.0), vec2(x(0), 98.0), GREY);
    figure.text(
        vec2(x(0), 110.0),
        say("time is up", "se acaba el tiempo"),
        GREY.small(),
    );
    figure.says(say(
        "Each arrow is a tap, by someone who is still [green:playing].",
        "Cada flecha es un toque de alguien que sigue [green:jugando].",
    ));
    figure.says(match index_of(scene) {
        2 => say("[yellow:The result] stays up.", "[yellow:El resultado] se queda a la vista."),
        _ => say!(
            "[yellow:The result] is gone after {seen} ticks: a tap has closed it, and opened [blue:the title].",
            "[yellow:El resultado] desaparece a los {seen} tics: un toque lo ha cerrado y ha abierto [blue:la portada].",
        ),
    });
}

/// By playing worse in the window that is closed last, the reader finds out that
/// two saves have to be merged, field by field.
fn two_windows(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let first = figure.slider(
        say("The earlier best", "Récord anterior"),
        12.0,
        0.0..=20.0,
        1.0,
    ) as u32;
    let second = figure.slider(
        say("The later best", "Récord posterior"),
        7.0,
        0.0..=20.0,
        1.0,
    ) as u32;
    let merges = figure.switch(say("Merge them", "Combinarlos"), false);
    let earlier = Kept { best: first, is_day: false };
    let later = Kept { best: second, is_day: true };
    let mut kept = later;
    if merges {
        kept = earlier;
        kept.add(later);
        figure.lights("scene.rs#add", "self.best =", kept.best.to_string());
    }
    let is_lost = kept.best < first;
    let boxes = [
        (10.0, 14.0, earlier, PINK),
        (10.0, 106.0, later, TEAL),
        (280.0, 60.0, kept, if is_lost { RED } else { GREEN }),
    ];
    for (x, y, Kept { best, is_day }, pen) in boxes {
        figure.block(
            Rect::new(x, y, 190.0, 50.0),
            format!("best: {best}, is_day: {is_day}"),
            pen,
        );
    }
    let opened = say("tomorrow's game", "la partida de mañana");
    figure.text(vec2(375.0, 46.0), opened, GREY.small());
    figure.arrow(vec2(204.0, 131.0), vec2(276.0, 95.0), TEAL);
    figure.arrow(
        vec2(204.0, 39.0),
        vec2(276.0, 75.0),
        if merges { PINK } else { FAINT.dashed() },
    );
    figure.says(say(
        "Two windows were open. [pink:One] saved, and then [teal:the other].",
        "Había dos ventanas abiertas. Primero guardó [pink:una], y luego [teal:la otra].",
    ));
    figure.says(match is_lost {
        true => say!("The record of {first} is [red:lost].", "El récord de {first} [red:se pierde]."),
        false if !merges => say("The later best happens to be no lower, so this time nothing is lost.", "Por suerte, el récord posterior no es más bajo, así que esta vez no se pierde nada."),
        false => say(
            "Tomorrow's game has [green:the best score and the latest setting].",
            "La partida de mañana tiene [green:la mejor puntuación y el último ajuste].",
        ),
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_as_long_as_its_button_says() {
        let mut trial = Trial::of(scenes);
        trial.presses("You", &[0, 1]).says("left: 3570");
        trial.presses("You", &[0, 2]).says("left: 1800");
        trial.presses("You", &[0, 2, 2]).says("age: 0");
        trial.presses("You", &[0, 2, 2, 1]).says("nothing yet");
        trial.presses("You", &[0, 2, 2, 1, 1, 0]).says("start a round");
    }

    #[test]
    fn a_deaf_result_outlasts_a_slow_thumb_but_not_a_very_slow_one() {
        let mut trial = Trial::of(still_pressing);
        trial.says("is gone").sets("Deaf at first", 1.0).says("stays up");
        trial.sets("Ticks to notice the end", 70.0).says("is gone");
    }

    #[test]
    fn merging_keeps_the_record() {
        let mut trial = Trial::of(two_windows);
        trial.says("is lost").sets("Merge them", 1.0).says("the best score");
    }
}
