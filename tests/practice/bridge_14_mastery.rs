use crate::demand;
use crate::stage::is_about;
use games_inside_out::bridge::expedition::{
    Estimate, Help, Mastery, Topic, tutor,
};
use games_inside_out::shell::Dice;

#[test]
fn skill_and_help_both_raise_the_chance() {
    for (rating, help, due) in [
        (0.0, Help::None, 0.5),
        (2.0, Help::None, 0.88),
        (-1.0, Help::Marks, 0.5),
        (0.0, Help::Full, 0.92),
    ] {
        let chance = Estimate { rating, ..Estimate::default() }.chance(help);
        demand!(
            is_about(chance, due),
            "A child rated {rating}, with Help::{help:?}, has a chance of \
             {due}. The tutor believes {chance:.2}.",
            "Una niña con puntuación {rating} y Help::{help:?} tiene una \
             probabilidad de {due}. El tutor cree que es {chance:.2}.",
        );
    }
}

#[test]
fn mastery_has_to_be_shown_lately() {
    let shows =
        |unaided| Estimate { rating: 4.0, bridges: 99, unaided }.is_mastered();
    demand!(
        shows(0b1111_1111_1111) && shows(0b1111_1101_1111),
        "Eleven or twelve of her last twelve were right with no help, and \
         the map does not show the skill as mastered.",
        "Acertó sin ayuda once o doce de los últimos doce, y el mapa no \
         muestra la habilidad como dominada.",
    );
    demand!(
        !shows(0b1111_1101_1110),
        "A skill counts as mastered with only ten of the last twelve right.",
        "Una habilidad cuenta como dominada con solo diez aciertos de los \
         últimos doce.",
    );
    demand!(
        !shows(0b1111_1111_1111_0000),
        "She has missed her last four, and bridges from before the window \
         still count as mastery.",
        "Falló los últimos cuatro, y los puentes anteriores a la ventana \
         siguen contando como dominio.",
    );
}

#[test]
fn the_mix_comes_out_at_the_target() {
    let (mastery, mut dice) = (Mastery::default(), Dice::new(1));
    for target in [0.45, 0.68, 0.84] {
        let ask = |_| {
            let (skill, help) =
                tutor::choose(&mastery, Topic::Addition, target, &mut dice);
            mastery.of(skill).chance(help)
        };
        let average = (0..2000).map(ask).sum::<f32>() / 2000.0;
        demand!(
            (average - target).abs() < 0.015,
            "The tutor aims at a chance of {target}, and over 2000 bridges \
             gives a new child {average:.2}.",
            "El tutor apunta a una probabilidad de {target}, y en 2000 \
             puentes le da a una niña nueva {average:.2}.",
        );
    }
}
