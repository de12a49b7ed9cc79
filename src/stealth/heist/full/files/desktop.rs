//! The full game on a desktop, where it plays and edits a reader's files.

use super::level_file::{self, Watch};
use super::typing::Keyboard;
use super::work_file::WorkFile;
use crate::basics::{Lang, Phrase, say};
use crate::shell::native::{self, DATA, Host, Options};
use crate::shell::{Program, Replay, Runner, Session};
use crate::stealth::heist::full::screens::{Full, FullSetup, Mode};
use crate::stealth::heist::screens::workshop::{Message, Request};
use crate::stealth::heist::{self, Plan};
use macroquad::miniquad::window::clipboard_set;
use std::path::{Path, PathBuf};

const EDIT: &str = "--edit";

const KEPT: Phrase = say(
    "The last good version is still playing.",
    "Sigue en juego la última versión correcta.",
);
const COPIED: Phrase = say(
    "The link is on the clipboard. A friend pastes it into the editor, under “A \
     file or a link”, or adds it to the address of the game's web page",
    "El enlace está en el portapapeles. Quien lo reciba puede pegarlo en el \
     editor, en «Un archivo o un enlace», o añadirlo a la dirección web del juego",
);

pub struct Desktop {
    /// The level file that is being played, if one is.
    watch: Option<Watch>,
    /// The one that was last opened in the editor, or saved from it.
    file: Option<WorkFile>,
    /// Where a level goes that has no file yet.
    folder: Result<PathBuf, Phrase>,
    keyboard: Keyboard,
    /// Whether a recording would end otherwise without them.
    needs_drafts: bool,
}

impl Host<Full> for Desktop {
    const FLAGS: &[&str] = &[level_file::FLAG, EDIT, DATA];
    const HELP: Phrase = say(
        "
  --level FILE       play a level file, and reload it on each save
  --edit FILE        open a level file in the editor, or begin one
  --data DIR         keep marks and drafts there (default: the user's data folder)

To search a level for a run that no guard notices: stealth solve --help",
        "
  --level ARCHIVO       juega un nivel, y lo recarga cada vez que lo guardas
  --edit ARCHIVO        abre un nivel en el editor, o empieza uno
  --data CARPETA        guarda ahí marcas y borradores (por defecto, en la del usuario)

Para buscar una ruta que ningún guardia note: stealth solve --help",
    );

    fn open(options: &Options) -> Result<(Self, FullSetup), Phrase> {
        let mut desktop = Self {
            watch: None,
            file: None,
            folder: options.data_folder(Full::NAME).map(|it| it.join("levels")),
            keyboard: Keyboard::default(),
            needs_drafts: options.replay.is_some(),
        };
        let setup = match (options.path(level_file::FLAG), options.path(EDIT)) {
            (None, None) => FullSetup::default(),
            (Some(path), None) => {
                let (watch, plan) = Watch::open(path)?;
                desktop.watch = Some(watch);
                level_file::setup_of(plan)
            }
            (None, Some(path)) => {
                let (file, message) = open_or_begin(path)?;
                desktop.file = Some(file);
                FullSetup::in_the_workshop(Some(message))
            }
            (Some(_), Some(_)) => {
                return Err(say(
                    "give --level or --edit, and not both",
                    "indica --level o --edit, pero no los dos",
                ));
            }
        };
        Ok((desktop, setup))
    }

    fn after_frame(&mut self, runner: &mut Runner<Full>) -> Option<FullSetup> {
        self.serve_the_workshop(runner);
        if runner.session().program().mode == Mode::Workshop {
            self.needs_drafts = true;
            return None;
        }
        match self.watch.as_mut()?.change()? {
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

    /// A recording of a game gives away no drafts.
    fn recording(&mut self, session: &Session<Full>) -> Replay<Full> {
        let mut replay = session.replay().clone();
        let is_private = !self.needs_drafts;
        if let Some(stock) =
            replay.setup.workshop.as_mut().filter(|_| is_private)
        {
            stock.drafts.clear();
        }
        replay
    }
}

fn open_or_begin(path: &Path) -> Result<(WorkFile, Message), Phrase> {
    if path.exists() {
        return WorkFile::open(path);
    }
    let text = Plan::empty().to_toml();
    let message = Message::File { name: String::new(), text };
    Ok((WorkFile::new(path.to_owned()), message))
}

impl Desktop {
    fn serve_the_workshop(&mut self, runner: &mut Runner<Full>) {
        for message in self.keyboard.read() {
            runner.send(message.to_json());
        }
        let session = runner.session();
        let workshop = session.program().open_workshop();
        let request = workshop.and_then(|it| it.request.clone());
        // What a replay asked for was done on the day that it was made.
        let request =
            request.filter(|_| !session.is_replaying() && !runner.is_paused());
        if let Some(answer) = self.answer(request, native::lang()) {
            runner.send(answer.to_json());
        }
    }

    fn answer(
        &mut self,
        request: Option<Request>,
        lang: Lang,
    ) -> Option<Message> {
        if !matches!(request, Some(Request::Words(_) | Request::Open)) {
            self.keyboard.end();
        }
        let answer = match request? {
            Request::Words(question) => {
                self.keyboard
                    .begin(question.words(lang), question.text.longest());
                return None;
            }
            Request::Open => {
                self.keyboard.begin("", heist::MOST_BYTES);
                return None;
            }
            Request::Read(path) => self.read(&path),
            Request::Save { plan, has_file } => {
                self.save(&plan, has_file, lang)
            }
            Request::Send { fragment, .. } => {
                clipboard_set(&format!("#{fragment}"));
                Ok(Message::Notice(COPIED))
            }
        };
        Some(answer.unwrap_or_else(Message::Notice))
    }

    fn read(&mut self, path: &str) -> Result<Message, Phrase> {
        // File managers put quotes round a path that they copy.
        let path = path.trim().trim_matches(['"', '\'']);
        let (file, message) = WorkFile::open(Path::new(path))?;
        self.file = Some(file);
        Ok(message)
    }

    fn save(
        &mut self,
        plan: &Plan,
        has_file: bool,
        lang: Lang,
    ) -> Result<Message, Phrase> {
        let file = match self.file.take().filter(|_| has_file) {
            Some(file) => file,
            None => {
                WorkFile::new(self.folder.clone()?.join(plan.file_name(lang)))
            }
        };
        self.file.insert(file).save(plan).map(Message::Saved)
    }
}
