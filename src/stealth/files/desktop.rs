//! The full game on a desktop, which keeps the heist's marks and can play a
//! reader's level.

use super::level_file::{self, Watch};
use super::marks::{self, Marks};
use crate::basics::{Phrase, say};
use crate::shell::native::folder::{self, DATA, RunFile};
use crate::shell::native::{Host, Options, files};
use crate::shell::{Replay, Runner, Session};
use crate::stealth::heist::{self, Plan};
use crate::stealth::screens::{Full, FullSetup};
use crate::ui::prompt;

/// Under a replay there is none: it neither reads nor writes marks.
pub struct Desktop(Option<Run>);

struct Run {
    watch: Option<Watch>,
    marks: Marks,
    /// What each job that is on offer keeps its marks under.
    jobs: Vec<String>,
    file: RunFile,
    /// What could not be read at the start, until it has been shown.
    warning: Option<Phrase>,
}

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
        if options.replay.is_some() {
            return Ok((Self(None), FullSetup::default()));
        }
        let level = options.path(level_file::FLAG).map(Watch::open);
        let (watch, plan) = level.transpose()?.unzip();
        let data = folder::chosen::<Full>(options)?;
        let stored = folder::files_in(&data).into_iter().map(|path| {
            let text = files::read_text(&path, heist::MOST_BYTES);
            (path.display().to_string(), text)
        });
        let (marks, faults) = Marks::gather(stored);
        let name = format!("marks-{}.json", folder::unique_name());
        let mut run = Run {
            watch,
            marks,
            jobs: Vec::new(),
            file: RunFile::new(data.join(name)),
            warning: prompt::left_out(&faults),
        };
        let setup = run.offer(plan);
        Ok((Self(Some(run)), setup))
    }

    fn after_frame(&mut self, runner: &mut Runner<Full>) {
        let Some(run) = &mut self.0 else { return };
        if let Some(warning) = run.warning.take() {
            runner.warn_briefly(warning);
        }
        let ratings = &runner.session().program().campaign.ratings;
        if run.marks.add(run.jobs.iter().cloned().zip(ratings.clone())) {
            run.file.put(run.marks.to_json());
        }
        run.file.save(runner);
        run.reload_level(runner);
    }
}

impl Run {
    /// The setup for a reader's level, or else for the game's own, with the
    /// marks that have been won there.
    fn offer(&mut self, level: Option<Plan>) -> FullSetup {
        let mut setup;
        if let Some(plan) = level {
            self.jobs = vec![fingerprint(&plan)];
            setup = level_file::setup_of(plan);
        } else {
            setup = FullSetup::default();
            self.jobs = setup.heist.plans.iter().map(marks::name_of).collect();
        }
        setup.heist.ratings =
            self.jobs.iter().map(|job| self.marks.of(job)).collect();
        setup
    }

    fn reload_level(&mut self, runner: &mut Runner<Full>) {
        const KEPT: Phrase = say(
            "The last good version is still playing.",
            "Sigue en juego la última versión correcta.",
        );
        match self.watch.as_mut().and_then(Watch::change) {
            Some(Ok(plan)) => {
                let seed = runner.session().replay().seed;
                let setup = self.offer(Some(plan));
                let steps = Vec::new();
                runner.switch_to(Session::new(Replay { seed, setup, steps }));
                runner.warn(None);
            }
            Some(Err(why)) => runner.warn(Some(why.join(". ", &KEPT))),
            None => {}
        }
    }
}

/// A reader's level keeps its marks only for as long as it is the same level.
fn fingerprint(plan: &Plan) -> String {
    let text = serde_json::to_string(plan).expect("it is plain data");
    let hash = hmac_sha256::Hash::hash(text.as_bytes());
    hash[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
