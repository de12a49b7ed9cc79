//! Carries out what a program's ticks have asked for.

use super::sound::Speaker;
use super::storage::{File, Saved, Storage};
use super::{Program, Runner};
use crate::basics::{Effect, Phrase};
use crate::ui::prompt;

/// Where a program's sounds and saves go.
#[derive(Default)]
pub struct Outlets {
    speaker: Option<Speaker>,
    /// A replay has none, so it neither reads nor writes what has been saved.
    storage: Option<Storage>,
    /// What could not be read, until it has been shown.
    faults: Vec<Phrase>,
}

impl Outlets {
    /// Puts what earlier runs saved into a setup, and saves there from now on.
    pub fn restore<P: Program>(
        &mut self,
        storage: Storage,
        setup: &mut P::Setup,
    ) {
        let files = storage.files(Saved::MOST_BYTES);
        self.faults.extend(restore::<P>(files, setup));
        self.storage = Some(storage);
    }

    /// Makes the program's sounds ready, if it has any.
    pub fn open_speaker<P: Program>(&mut self) {
        if const { !P::SOUNDS.is_empty() } {
            self.speaker = Some(Speaker::open(P::SOUNDS, &mut self.faults));
        }
    }

    /// Its turn in each frame. What a program never uses is not in its download.
    pub fn serve<P: Program>(&mut self, runner: &mut Runner<P>) {
        let effects = runner.take_effects();
        if const { !P::SOUNDS.is_empty() } {
            self.play(&effects, runner.is_paused());
        }
        if P::SAVES {
            runner.warn_if_unsaved(self.save(&effects));
        }
        if const { P::SAVES || !P::SOUNDS.is_empty() }
            && let Some(warning) = prompt::left_out(&self.faults)
        {
            runner.warn_briefly(warning);
            self.faults.clear();
        }
    }

    fn play(&mut self, effects: &[Effect], is_paused: bool) {
        let Some(speaker) = &mut self.speaker else { return };
        speaker.set_paused(is_paused);
        for effect in effects {
            speaker.obey(effect);
        }
    }

    fn save(&mut self, effects: &[Effect]) -> Result<(), Phrase> {
        let Some(storage) = &mut self.storage else { return Ok(()) };
        let last = effects.iter().rfind(|it| matches!(it, Effect::Save(_)));
        if let Some(Effect::Save(value)) = last {
            storage.put(Saved::file_of(value)?);
        }
        storage.flush()
    }
}

/// Puts some saved files into a setup. Returns a line about each one left out.
pub fn restore<P: Program>(
    files: Vec<File>,
    setup: &mut P::Setup,
) -> Vec<Phrase> {
    Saved::each(files, &mut |saved| P::restore(setup, saved))
}
