use crate::demand;
use games_inside_out::stealth::heist::editor::History;
use games_inside_out::stealth::heist::editor::snap::snap;

#[test]
fn what_is_undone_can_be_redone() {
    let mut history = History::new("empty");
    history.push("a wall");
    history.undo();
    history.undo();
    let got = *history.present();
    demand!(
        got == "empty",
        "After one edit and two undos, the level is {got:?} and not the first.",
        "Tras un cambio y deshacer dos veces, el nivel es {got:?} y no el primero.",
    );
    history.redo();
    demand!(
        *history.present() == "a wall",
        "After an undo, redo had nothing to come back to.",
        "Tras deshacer, no quedaba nada que rehacer.",
    );
}

#[test]
fn an_edit_ends_what_was_undone() {
    let mut history = History::new("empty");
    history.push("a wall");
    history.undo();
    history.push("a crate");
    let got = history.all();
    demand!(
        got == (&["empty", "a crate"][..], 1),
        "A wall had been undone, and a crate was added. The list and `now` are {got:?}.",
        "Se deshizo una pared y se añadió una caja. La lista y `now` son {got:?}.",
    );
}

#[test]
fn with_no_edge_near_the_grid_decides() {
    for (hand, due) in [(42.0, 40.0), (47.0, 50.0)] {
        let got = snap(hand, &[126.0]);
        demand!(
            got == due,
            "A hand at {hand} went to {got}, and the nearest line is at {due}.",
            "Una mano en {hand} fue a parar a {got}, y la línea más cercana está en {due}.",
        );
    }
}

#[test]
fn an_edge_comes_before_the_grid() {
    let got = snap(121.0, &[126.0]);
    demand!(
        got == 126.0,
        "A hand at 121 went to {got}, and left a crack beside the wall at 126.",
        "Una mano en 121 fue a parar a {got}, y dejó una rendija junto a la pared de 126.",
    );
}
