use crate::demand;
use games_inside_out::bridge::expedition::Quiz;
use games_inside_out::shell::Dice;

#[test]
fn no_place_gives_the_answer_away() {
    let (mut dice, mut places) = (Dice::new(1), [0; 3]);
    for _ in 0..900 {
        let Quiz { terms, choices } = Quiz::new(&[8, 4, 3], &mut dice);
        let least = choices[0];
        demand!(
            terms == [8, 4, 3]
                && choices == [least, least + 1, least + 2]
                && choices.contains(&15),
            "The quiz on 8 + 4 + 3 should offer 15 among its neighbours, in \
             order. It asks {terms:?} and offers {choices:?}.",
            "La pregunta 8 + 4 + 3 debería ofrecer el 15 entre sus vecinos, \
             en orden. Pregunta {terms:?} y ofrece {choices:?}.",
        );
        places[15 - least as usize] += 1;
    }
    demand!(
        places.iter().all(|count| (240..360).contains(count)),
        "In 900 quizzes the answer was in each place {places:?} times. A \
         child who never adds can beat chance by always tapping the same \
         one.",
        "En 900 preguntas, la respuesta cayó en cada posición {places:?} \
         veces. Una niña que no suma nunca le gana al azar tocando siempre \
         la misma.",
    );
}

#[test]
fn only_the_answer_is_right() {
    let quiz = Quiz { terms: vec![8, 4, 3], choices: [14, 15, 16] };
    let marks = [0, 1, 2, 15].map(|place| quiz.is_right(place));
    demand!(
        marks == [false, true, false, false],
        "Of 14, 15 and 16, only the place 1 answers 8 + 4 + 3. The places \
         0, 1, 2 and 15 were marked {marks:?}.",
        "De 14, 15 y 16, solo la posición 1 responde a 8 + 4 + 3. Las \
         posiciones 0, 1, 2 y 15 se corrigieron como {marks:?}.",
    );
}
