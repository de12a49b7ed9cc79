//! The full game on a desktop, where it can play a reader's level.

use super::level_file::{self, Watch};
use crate::basics::{Phrase, say};
use crate::shell::Runner;
use crate::shell::native::{DATA, Host, Options};
use crate::stealth::screens::{Full, FullSetup};

const KEPT: Phrase = say(
    "The last good version is still playing.",
    "Sigue en juego la última versión correcta.",
);

/// The level file that is being played, if one is.
pub struct Desktop(Option<Watch>);

impl Host<Full> for Desktop {
    const FLAGS: &[&str] = &[level_file::FLAG, DATA];
    const HELP: Phrase = say(
        "
  --level FILE       play a level file, and reload it on each save
  --data DIR         keep marks there (default: the user's data folder)

To search a level for a run that no guard notices: stealth solve --help",
        "
  --level ARCHIVO       juega un nivel, y lo recarga cada vez que lo guardas
  --data CARPETA        guarda ahí las marcas (por defecto, en la del usuario)

Para buscar una ruta que ningún guardia note: stealth solve --help",
    );

    fn open(options: &Options) -> Result<(Self, FullSetup), Phrase> {
        let Some(path) = options.path(level_file::FLAG) else {
            return Ok((Self(None), FullSetup::default()));
        };
        let (watch, plan) = Watch::open(path)?;
        Ok((Self(Some(watch)), level_file::setup_of(plan)))
    }

    fn after_frame(&mut self, runner: &mut Runner<Full>) -> Option<FullSetup> {
        match self.0.as_mut()?.change()? {
            Ok(plan) => {
                runner.warn(None);
                Some(level_file::setup_of(plan))
            }
            Err(why) => {
                runner.warn(Some(why.join(". ", &KEPT)));
                None
            }
        }
    }
}
