//! Compiles the demos in the background while the book is being read.
//!
//! Linking them all takes minutes, so they are made one by one, and the one
//! that a reader asks for goes next.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{slice, thread};

use anyhow::{Context, Result};

use crate::book::manifest::Program;
use crate::files::fault::{self, Fault};
use crate::tools::web::{self, Packages, Toolchain};

/// A file's bytes, or why there are none, in words for the reader.
pub type Outcome = Result<Vec<u8>, String>;

pub struct Demos {
    root: PathBuf,
    loader: OnceLock<Vec<u8>>,
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    /// In the order to compile them: the last one asked for is first.
    programs: Vec<Program>,
    /// What the present code gave, by path in the site.
    outcomes: BTreeMap<String, Outcome>,
    /// The path of each request that is waiting.
    awaited: Vec<String>,
    /// Counts changes of the code, to drop a demo that one has overtaken.
    edition: u64,
    /// Why no demo at all can be compiled.
    obstacle: Option<String>,
}

impl Queue {
    fn failure(&self) -> Option<&String> {
        self.outcomes.values().find_map(|it| it.as_ref().err())
    }

    fn next(&self) -> Option<&Program> {
        let mut missing = (self.programs.iter())
            .filter(|it| !self.outcomes.contains_key(&web::path(it)));
        let awaited =
            missing.clone().find(|it| self.awaited.contains(&web::path(it)));
        // An error in the library would be repeated for every program, so after
        // one failure only what is asked for is tried.
        awaited.or(missing.next().filter(|_| self.failure().is_none()))
    }
}

impl Demos {
    pub fn new(root: &Path) -> Arc<Self> {
        Arc::new(Self {
            root: root.to_owned(),
            loader: OnceLock::new(),
            queue: Mutex::default(),
            changed: Condvar::new(),
        })
    }

    /// Gets a compiler, and from then on compiles whatever is missing.
    pub fn start(self: &Arc<Self>) {
        let worker = self.clone();
        thread::spawn(move || match Toolchain::obtain(&worker.root) {
            Ok(toolchain) => worker.keep_compiling(&toolchain),
            Err(error) => {
                let reason = format!("{error:#}");
                Fault::new(&reason).print_as_warning();
                worker.queue().obstacle = Some(reason);
                worker.changed.notify_all();
            }
        });
    }

    /// Forgets every demo, because the code has changed.
    pub fn renew(&self, mut programs: Vec<Program>) {
        let mut queue = self.queue();
        let old_place =
            |it: &Program| queue.programs.iter().position(|p| p == it);
        programs.sort_by_key(old_place);
        queue.programs = programs;
        queue.outcomes.clear();
        queue.edition += 1;
        self.changed.notify_all();
    }

    /// What is keeping demos from being played, if anything.
    pub fn problem(&self) -> Option<String> {
        let queue = self.queue();
        queue.obstacle.as_ref().or(queue.failure()).cloned()
    }

    /// Waits for the file at a path of the site, if it is a demo or the loader.
    pub fn fetch(&self, path: &str) -> Option<Outcome> {
        if path == web::LOADER {
            return Some(self.loader().map_err(|it| format!("{it:#}")));
        }
        let mut queue = self.queue();
        let place = |queue: &Queue| {
            queue.programs.iter().position(|it| web::path(it) == path)
        };
        let index = place(&queue)?;
        queue.programs[..=index].rotate_right(1);
        queue.awaited.push(path.to_owned());
        self.changed.notify_all();

        let mut queue = self.wait_until(queue, |queue| {
            queue.outcomes.contains_key(path)
                || queue.obstacle.is_some()
                || place(queue).is_none()
        });
        if let Some(index) = queue.awaited.iter().position(|it| it == path) {
            queue.awaited.remove(index);
        }
        queue.outcomes.get(path).cloned().or(queue.obstacle.clone().map(Err))
    }

    fn loader(&self) -> Result<Vec<u8>> {
        if let Some(loader) = self.loader.get() {
            return Ok(loader.clone());
        }
        let loader = Packages::of(&self.root)?.loader()?;
        Ok(self.loader.get_or_init(|| loader).clone())
    }

    fn keep_compiling(&self, toolchain: &Toolchain) {
        loop {
            let queue = self.wait_until(self.queue(), |it| it.next().is_some());
            let Some(program) = queue.next().cloned() else { continue };
            let edition = queue.edition;
            let total = queue.programs.len();
            let number = queue.outcomes.len() + 1;
            drop(queue);

            let name = &program.name;
            eprintln!("Compiling demo {number} of {total}: {name}");
            let compiled =
                web::compile(toolchain.build(), slice::from_ref(&program))
                    .with_context(|| {
                        format!("the demo `{name}` does not compile")
                    });

            let mut queue = self.queue();
            if queue.edition != edition {
                continue;
            }
            match compiled {
                Ok(files) => (queue.outcomes)
                    .extend(files.into_iter().map(|(path, it)| (path, Ok(it)))),
                Err(error) => {
                    fault::print_error(&error);
                    let reason = Err(format!("{error:#}"));
                    queue.outcomes.insert(web::path(&program), reason);
                }
            }
            if number == total && queue.failure().is_none() {
                eprintln!("Every demo is ready");
            }
            self.changed.notify_all();
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_until<'a>(
        &self,
        queue: MutexGuard<'a, Queue>,
        done: impl Fn(&Queue) -> bool,
    ) -> MutexGuard<'a, Queue> {
        let queue = self.changed.wait_while(queue, |queue| !done(queue));
        queue.unwrap_or_else(PoisonError::into_inner)
    }
}
