//! Stealth, the full game.

use games_inside_out::{shell, stealth};

fn main() {
    shell::run::<stealth::Classic>();
}
