//! Progress in a browser. The other half is `book/theme/play/progress.js`.

use super::run_log::{self, RunLog};
use crate::bridge::expedition::full::screens::{Full, FullSetup};
use crate::bridge::expedition::{self, Class, Progress, Skill, Topic};
use crate::shell::storage::Storage;
use crate::shell::{page, web};
use crate::ui::prompt;
use serde::Deserialize;

/// What the page knows of this device.
#[derive(Deserialize)]
struct Tablet {
    id: String,
    topic: Option<String>,
    skills: String,
    reminder: String,
}

pub fn run() {
    // A page that plays a replay asks for nothing.
    let Some(request) = page::request() else { return web::run::<Full>() };
    match serde_json::from_str(&request) {
        Ok(tablet) => play(tablet),
        Err(error) => page::fail(&error.to_string()),
    }
}

fn play(tablet: Tablet) {
    let topic = tablet.topic.as_deref().map(Topic::from_word).transpose();
    let (topic, skills) = match (topic, Skill::from_words(&tablet.skills)) {
        (Ok(topic), Ok(skills)) => (topic, skills),
        (Err(why), _) | (_, Err(why)) => {
            return page::fail(why.text(page::lang()));
        }
    };
    let mut storage = Storage::open(run_log::KIND).expect("it is no replay");
    let (progress, faults) =
        Progress::gather(storage.files(expedition::MOST_BYTES));
    let mut class = Class { topic, skills, ..Class::of(&progress) };
    if progress.bridges() > 0 {
        class.reminder = Some(tablet.reminder.into());
    }
    let mut log = RunLog::new(&tablet.id, &storage.run, &progress);
    if let Some(own) = &storage.own {
        log.own = Progress::from_json(own).expect("we wrote it");
    }
    let mut warning = prompt::left_out(&faults);
    // When a teacher changes the class, the page starts the game afresh.
    web::run_with::<Full>(FullSetup::of(class), move |runner| {
        let full = runner.session().program();
        page::show_link(full.is_at_the_title());
        if let Some(json) = log.catch_up(full) {
            storage.put(json);
        }
        if let Some(warning) = warning.take() {
            runner.warn_briefly(warning);
        }
        runner.warn_if_unsaved(storage.flush());
    });
}
