use crate::demand;
use crate::garden::scene::{DEAF, Kept, ROUND, Scene};
use games_inside_out::shell::{Button, Input};

#[test]
fn the_best_score_and_the_latest_setting_are_kept() {
    for (first, second) in [(12, 7), (7, 12)] {
        let mut kept = Kept { best: first, is_day: true };
        kept.add(Kept { best: second, is_day: false });
        demand!(
            kept == Kept { best: 12, is_day: false },
            "One run scored {first} by day, and a later one {second} by night. The record and the setting came out as {kept:?}.",
            "Una ejecución hizo {first} de día, y otra posterior, {second} de noche. El récord y el ajuste quedaron en {kept:?}.",
        );
    }
}

#[test]
fn a_round_starts_when_asked_and_ends_by_itself() {
    let waited = Scene::Title.next(&Input::default());
    let mut scene = waited.next(&Input::pressing(Button::Confirm));
    let mut ticks = 0_u32;
    while matches!(scene, Scene::Playing { .. }) && ticks < 2 * ROUND {
        scene = scene.next(&Input::default());
        ticks += 1;
    }
    demand!(
        waited == Scene::Title
            && matches!(scene, Scene::End { .. })
            && ticks.abs_diff(ROUND) <= 1,
        "The title should wait, and a round last {ROUND} ticks. Yours went to {waited:?}, and after {ticks} ticks to {scene:?}.",
        "La portada debe esperar, y una ronda, durar {ROUND} tics. La tuya pasó a {waited:?} y, tras {ticks} tics, a {scene:?}.",
    );
}

#[test]
fn the_result_is_deaf_at_first() {
    let mut scene = Scene::End { age: 0 };
    let mut ticks = 0_u32;
    while scene != Scene::Title && ticks < 1000 {
        scene = scene.next(&Input::pressing(Button::Confirm));
        ticks += 1;
    }
    demand!(
        ticks.abs_diff(DEAF) <= 1,
        "A player kept pressing, and the result lasted {ticks} ticks, not {DEAF}. It goes unread, or never goes.",
        "Alguien siguió pulsando, y el resultado duró {ticks} tics, no {DEAF}. O se va sin que lo lean, o no se va nunca.",
    );
}
