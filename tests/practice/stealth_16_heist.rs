use crate::demand;
use games_inside_out::stealth::Outcome;
use games_inside_out::stealth::heist::{Heist, Job, Rating};

fn rating(outcome: Option<Outcome>, spotted: u32, has_gem: bool) -> Rating {
    let mut heist = Heist::new(Job::default());
    (heist.outcome, heist.spotted, heist.has_gem) = (outcome, spotted, has_gem);
    Rating::of(&heist)
}

#[test]
fn each_mark_is_earned_apart() {
    for (spotted, gem) in [(0, true), (0, false), (1, true), (3, false)] {
        let got = rating(Some(Outcome::Escaped), spotted, gem);
        let due = Rating { escaped: true, unseen: spotted == 0, gem };
        demand!(
            got == due,
            "A player who got out, with `spotted` at {spotted}, has earned \
             {due:?} and was given {got:?}.",
            "Un jugador que salió, con `spotted` en {spotted}, se ganó \
             {due:?} y recibió {got:?}.",
        );
    }
}

#[test]
fn there_are_no_marks_inside() {
    for outcome in [None, Some(Outcome::Caught)] {
        let got = rating(outcome, 0, true);
        demand!(
            got == Rating::default(),
            "A player who never got out was given {got:?}. Grabbing the gem \
             and getting caught would be a strategy.",
            "Un jugador que no llegó a salir recibió {got:?}. Agarrar la \
             gema y dejarse atrapar sería una estrategia.",
        );
    }
}
