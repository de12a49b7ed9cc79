//! Bridge, the full game. The name is plural because Linux already has a
//! command called `bridge`.

fn main() {
    games_inside_out::bridge::run();
}
