//! Bridge, the full game. The name is plural because Linux already has a
//! command called `bridge`.

use games_inside_out::{bridge, shell};

fn main() {
    shell::run::<bridge::Classic>();
}
