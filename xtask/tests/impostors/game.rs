//! Plays a game with no window: its screenshot is the file `screen.LANG.png`.

use std::{env, fs, process};

fn main() {
    let after = |flag| env::args().skip_while(|it| it != flag).nth(1).unwrap();
    fs::read(after("--replay")).unwrap();
    let screen = format!("screen.{}.png", after("--lang"));
    if fs::copy(screen, after("--screenshot")).is_err() {
        eprintln!("cannot open a window");
        process::exit(1);
    }
}
