use crate::demand;
use crate::stage::is_about;
use games_inside_out::bridge::expedition::Estimate;

fn built(rating: f32, bridges: u32, unaided: u16) -> f32 {
    Estimate { rating, bridges, unaided }.built()
}

#[test]
fn the_map_shows_only_what_was_played() {
    for (bridges, due) in [(0, 0.0), (2, 0.2), (30, 0.5)] {
        let shown = built(0.0, bridges, 0);
        demand!(
            is_about(shown, due),
            "After {bridges} bridges, with an even chance unaided, the map \
             should show {due} of the bridge. It shows {shown:.2}.",
            "Tras {bridges} puentes, con una probabilidad de 0.5 de acertar \
             sin ayuda, el mapa debería mostrar {due} del puente. Muestra \
             {shown:.2}.",
        );
    }
}

#[test]
fn only_mastery_finishes_a_bridge() {
    let shown = built(4.0, 30, 0);
    demand!(
        is_about(shown, 0.9),
        "A skill that she has not shown yet is drawn at {shown:.2}, not \
         0.9. If it looks finished, she will not see why the explorer \
         waits.",
        "Una habilidad que aún no ha demostrado se dibuja en {shown:.2}, no \
         en 0.9. Si parece terminada, no entenderá por qué espera el \
         explorador.",
    );
    demand!(
        built(1.0, 30, u16::MAX) == 1.0,
        "She has mastered a skill, and its bridge on the map still has a \
         hole in it.",
        "Ya domina una habilidad, y su puente en el mapa sigue teniendo un \
         agujero.",
    );
}
