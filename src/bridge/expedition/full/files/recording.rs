//! Makes a recording safe to pass on.

use crate::basics::Input;
use crate::bridge::expedition::full::screens::Full;
use crate::bridge::expedition::{Learner, Profile};
use crate::shell::{Replay, Session};

/// The children who are set a bridge at any point in a replay.
pub fn players_in(replay: &Replay<Full>) -> Vec<usize> {
    let mut session = Session::new(replay.clone());
    while session.is_replaying() {
        session.tick(Input::default());
    }
    session.program().expedition.players.to_vec()
}

/// The same run with numbers for names. Everyone keeps a card, since a tap has
/// to land on the same one, but only the `players` have anything behind theirs:
/// the estimates that their bridges were chosen by.
pub fn anonymous(replay: &Replay<Full>, players: &[usize]) -> Replay<Full> {
    let mut replay = replay.clone();
    let class = &mut replay.setup.class;
    class.reminder = None;
    for (place, roster) in class.rosters.iter_mut().enumerate() {
        roster.name = (place + 1).to_string();
    }
    for (seat, profile) in class.profiles.iter_mut().enumerate() {
        let is_guest = profile.learner.name.is_empty();
        if !players.contains(&seat) {
            *profile = Profile::default();
        }
        if !is_guest {
            let name = (seat + 1).to_string();
            profile.learner = Learner { name, number: 1 };
            profile.picture = seat as u32;
        }
    }
    replay
}
