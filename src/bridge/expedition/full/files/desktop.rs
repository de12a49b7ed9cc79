//! The full game on a desktop: it saves after each check, and follows what a
//! teacher does to its folder meanwhile.

use super::folder::Folder;
use super::recording;
use super::run_log::RunLog;
use crate::basics::{Phrase, say};
use crate::bridge::expedition::full::screens::{Full, FullSetup, Mode};
use crate::bridge::expedition::{Class, Screen, Skill, Topic};
use crate::shell::native::{DATA, Host, Options};
use crate::shell::storage::Storage;
use crate::shell::{Replay, Runner, Session};
use crate::ui::prompt;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

const TOPIC: &str = "--topic";
const SKILLS: &str = "--skills";
/// How often it looks for changes in the folder.
const EVERY: Duration = Duration::from_secs(1);

pub enum Desktop {
    Playing(Box<Run>),
    /// A replay touches no progress. Its players are found when first needed.
    Replaying(Option<Vec<usize>>),
}

pub struct Run {
    folder: Folder,
    topic: Option<Topic>,
    skills: Vec<Skill>,
    log: RunLog,
    storage: Storage,
    /// What could not be read at the start, until it has been shown.
    warning: Option<Phrase>,
    /// The other files as they were last seen, and when that was.
    listing: Vec<(PathBuf, Option<SystemTime>)>,
    looked: Instant,
    /// Whether the children are no longer the ones on offer.
    is_stale: bool,
    /// Whether that is because one has been erased.
    has_lost_one: bool,
}

impl Host<Full> for Desktop {
    const FLAGS: &[&str] = &[DATA, TOPIC, SKILLS];
    const HELP: Phrase = say(
        "
  --data DIR         keep progress there (default: the user's data folder)
  --topic TOPIC      offer only addition, subtraction, multiplication or fractions
  --skills A,B       offer only those skills, such as add-past-ten,halves

For teachers, each with its own --help: bridges class, rename, join, remove,
tablet, export and report",
        "
  --data CARPETA        guarda ahí el progreso (por defecto, en la del usuario)
  --topic TEMA          ofrece solo addition, subtraction, multiplication o fractions
  --skills A,B          ofrece solo esas habilidades, como add-past-ten,halves

Para docentes, cada una con su --help: bridges class, rename, join, remove,
tablet, export y report",
    );

    fn open(options: &Options) -> Result<(Self, FullSetup), Phrase> {
        if options.replay.is_some() {
            return Ok((Self::Replaying(None), FullSetup::default()));
        }
        let word = options.path(TOPIC).map(|word| word.to_string_lossy());
        let topic = word.map(|word| Topic::from_word(&word)).transpose()?;
        let words = options.path(SKILLS).map(|words| words.to_string_lossy());
        let skills = Skill::from_words(&words.unwrap_or_default())?;
        let (run, setup) = Run::start(Folder::chosen(options)?, topic, skills);
        Ok((Self::Playing(run.into()), setup))
    }

    fn after_frame(&mut self, runner: &mut Runner<Full>) -> Option<FullSetup> {
        let Self::Playing(run) = self else { return None };
        if let Some(warning) = run.warning.take() {
            runner.warn_briefly(warning);
        }
        if let Some(json) = run.log.catch_up(runner.session().program()) {
            run.storage.put(json);
            // If this fails, so will the file, and that is told.
            _ = run.folder.keep_tablet();
        }
        runner.warn_if_unsaved(run.storage.flush());
        run.look_for_changes();
        let full = runner.session().program();
        if !run.must_start_again(full) {
            return None;
        }
        let (next, setup) =
            Run::start(run.folder.clone(), run.topic, run.skills.clone());
        **run = next;
        Some(FullSetup { opens: full.mode, ..setup })
    }

    fn recording(&mut self, session: &Session<Full>) -> Replay<Full> {
        let replay = session.replay();
        match self {
            Self::Replaying(players) if session.is_replaying() => {
                let find = || recording::players_in(replay);
                recording::anonymous(replay, players.get_or_insert_with(find))
            }
            _ => {
                let players = &session.program().expedition.players;
                recording::anonymous(replay, players)
            }
        }
    }
}

impl Run {
    fn start(
        folder: Folder,
        topic: Option<Topic>,
        skills: Vec<Skill>,
    ) -> (Self, FullSetup) {
        let storage = folder.storage();
        let listing = listing(&folder, &storage);
        let (progress, faults) = folder.load();
        let run = Self {
            log: RunLog::new(&folder.tablet, &storage.run, &progress),
            warning: prompt::left_out(&faults),
            looked: Instant::now(),
            is_stale: false,
            has_lost_one: false,
            folder,
            topic,
            skills: skills.clone(),
            storage,
            listing,
        };
        (run, FullSetup::of(Class { topic, skills, ..Class::of(&progress) }))
    }

    fn look_for_changes(&mut self) {
        if self.looked.elapsed() < EVERY {
            return;
        }
        self.looked = Instant::now();
        let now = listing(&self.folder, &self.storage);
        if now == self.listing {
            return;
        }
        self.listing = now;
        let (progress, _) = self.folder.load();
        let offered = &self.log.children;
        self.is_stale = Class::identities(&progress) != *offered;
        self.has_lost_one = offered.iter().any(|it| progress.is_erased(it));
    }

    /// An erasing takes effect at once. Other changes wait for a child to finish.
    fn must_start_again(&self, full: &Full) -> bool {
        let is_between_children = match full.mode {
            Mode::Classic => full.is_at_the_title(),
            Mode::Expedition => {
                self.has_lost_one
                    || full.expedition.is_at_the_door()
                    || full.expedition.screen == Screen::Names
            }
        };
        self.is_stale && is_between_children
    }
}

/// Each file of the folder but this run's own, and when it last changed.
fn listing(
    folder: &Folder,
    own: &Storage,
) -> Vec<(PathBuf, Option<SystemTime>)> {
    let dated = |path: PathBuf| {
        let changed = path.metadata().and_then(|it| it.modified()).ok();
        (path, changed)
    };
    folder.files().into_iter().filter(|it| *it != own.path).map(dated).collect()
}
