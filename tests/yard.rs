//! Small heists, made to order for one test each.

use games_inside_out::stealth::heist::{Job, Plan};

/// An empty, lit yard with the player at 100, 170, and these lines added.
pub fn with(lines: &str) -> Job {
    let yard = "format = 1\nstart = [100, 170]\nexit = [580, 20, 40, 40]\n\
                gem = [600, 300]\n";
    Plan::from_toml(&format!("{yard}{lines}")).unwrap().into()
}
