//! What a full game does round its program on a desktop. The program itself
//! touches no file, so that a replay is all that a run depends on.

use super::options::{DATA, Options};
use crate::basics::{Phrase, say};
use crate::shell::{Program, Replay, Runner, Session};

pub trait Host<P: Program>: Sized + 'static {
    /// Its own flags, each of which takes a value.
    const FLAGS: &[&str] = &[];
    /// The lines that it adds to `--help`.
    const HELP: Phrase = say("", "");

    /// Reads its files, and gives what a new run starts from.
    fn open(options: &Options) -> Result<(Self, P::Setup), Phrase>;

    /// Its turn in each frame. It may give a setup to start again from.
    fn after_frame(&mut self, _runner: &mut Runner<P>) -> Option<P::Setup> {
        None
    }

    /// What `--record` writes. People pass that file on, so it must hold
    /// nothing private.
    fn recording(&mut self, session: &Session<P>) -> Replay<P> {
        session.replay().clone()
    }
}

/// For a program that has no files, other than what it saves.
impl<P: Program> Host<P> for () {
    const FLAGS: &[&str] = if P::SAVES { &[DATA] } else { &[] };
    const HELP: Phrase = if P::SAVES { DATA_HELP } else { say("", "") };

    fn open(_: &Options) -> Result<((), P::Setup), Phrase> {
        Ok(((), P::Setup::default()))
    }
}

const DATA_HELP: Phrase = say(
    "
  --data DIR         save there (default: the user's data folder)",
    "
  --data CARPETA        guarda ahí (por defecto, en la carpeta del usuario)",
);
