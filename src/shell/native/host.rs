//! What a full game does round its program on a desktop. The program itself
//! touches no file, so that a replay is all that a run depends on.

use super::Options;
use crate::basics::{Phrase, say};
use crate::shell::{Program, Replay, Runner, Session};

pub trait Host<P: Program>: Sized + 'static {
    /// Its own flags, each of which takes a value.
    const FLAGS: &[&str] = &[];
    /// The lines that it adds to `--help`.
    const HELP: Phrase = say("", "");

    /// Reads its files, and gives what a new run starts from.
    fn open(options: &Options) -> Result<(Self, P::Setup), Phrase>;

    /// Its turn in each frame.
    fn after_frame(&mut self, _runner: &mut Runner<P>) {}

    /// What `--record` writes. People pass that file on, so it must hold
    /// nothing private.
    fn recording(&mut self, session: &Session<P>) -> Replay<P> {
        session.replay().clone()
    }
}

/// For a program that has no files.
impl<P: Program> Host<P> for () {
    fn open(_: &Options) -> Result<((), P::Setup), Phrase> {
        Ok(((), P::Setup::default()))
    }
}
