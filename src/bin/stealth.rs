//! Stealth, the full game.

fn main() {
    games_inside_out::stealth::run();
}
