//! `--level FILE`: plays a reader's level, and starts it again on each save.

use super::{Full, FullSetup, Mode};
use crate::shell::native::{Host, Options, files};
use crate::shell::{Phrase, Replay, Runner, Session, say};
use crate::stealth::Setup;
use crate::stealth::heist::{self, Jobs, Plan};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub const FLAG: &str = "--level";

/// The file is small, and reading it again is the one way of seeing a change
/// that works with every editor, whether it writes in place or renames.
const EVERY: Duration = Duration::from_millis(250);

pub fn read(path: &Path) -> Result<Plan, Phrase> {
    parse(path, &files::read_text(path, heist::MOST_BYTES))
}

fn parse(path: &Path, text: &Result<String, Phrase>) -> Result<Plan, Phrase> {
    let plan = text.clone().and_then(|text| Plan::from_toml(&text));
    let name = Phrase::from(path.display().to_string());
    plan.map_err(|why| name.join(": ", &why))
}

/// The full game, opening on this level alone.
pub fn setup_of(plan: Plan) -> FullSetup {
    let Setup { level, tuning } = Setup::default();
    FullSetup { level, tuning, heist: Jobs::of(vec![plan]), opens: Mode::Heist }
}

pub struct Watch(Option<Watched>);

struct Watched {
    path: PathBuf,
    text: Result<String, Phrase>,
    read_at: Instant,
}

impl Host<Full> for Watch {
    const FLAGS: &[&str] = &[FLAG];
    const HELP: Phrase = say(
        "
  --level FILE       play a level file, and reload it on each save

To search a level for a run that no guard notices: stealth solve --help",
        "
  --level ARCHIVO       juega un nivel, y lo recarga cada vez que lo guardas

Para buscar una ruta que ningún guardia note: stealth solve --help",
    );

    fn open(options: &Options) -> Result<(Self, FullSetup), Phrase> {
        let Some(path) = options.path(FLAG).map(Path::to_owned) else {
            return Ok((Self(None), FullSetup::default()));
        };
        let text = files::read_text(&path, heist::MOST_BYTES);
        let setup = setup_of(parse(&path, &text)?);
        Ok((Self(Some(Watched { path, text, read_at: Instant::now() })), setup))
    }

    fn after_frame(&mut self, runner: &mut Runner<Full>) {
        let is_due = |file: &&mut Watched| file.read_at.elapsed() >= EVERY;
        let Some(file) = self.0.as_mut().filter(is_due) else { return };
        let text = files::read_text(&file.path, heist::MOST_BYTES);
        file.read_at = Instant::now();
        if text == file.text {
            return;
        }
        let plan = parse(&file.path, &text);
        file.text = text;
        let kept = say(
            "The last good version is still playing.",
            "Sigue en juego la última versión correcta.",
        );
        runner.warn(plan.as_ref().err().map(|why| why.join(". ", &kept)));
        if let Ok(plan) = plan {
            let (seed, setup) =
                (runner.session().replay().seed, setup_of(plan));
            runner.switch_to(Session::new(Replay {
                seed,
                setup,
                steps: Vec::new(),
            }));
        }
    }
}
