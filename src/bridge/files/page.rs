//! Progress in a browser. The page keeps files and knows nothing of what is in
//! them; the other half is `book/theme/play/progress.js`.

use super::desk::{self, File, Request};
use super::scribe::Scribe;
use crate::bridge::expedition::{Class, Progress, Topic};
use crate::bridge::screens::{Full, FullSetup};
use crate::shell::web::{self, page};
use crate::ui::prompt;
use serde::Deserialize;

/// What the page wants.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Letter {
    Play(Play),
    Desk(Request),
}

#[derive(Deserialize)]
struct Play {
    tablet: String,
    run: String,
    topic: Option<String>,
    reminder: String,
    files: Vec<File>,
    /// This run's own file, if the program has had to be started again.
    own: Option<String>,
}

pub fn run() {
    // A page that plays a replay sends no letter.
    let Some(letter) = page::letter() else { return web::run::<Full>() };
    match serde_json::from_str(&letter) {
        Ok(Letter::Play(letter)) => play(letter),
        Ok(Letter::Desk(request)) => {
            page::post(&desk::answer(request, web::lang()).to_string())
        }
        Err(error) => page::fail(&error.to_string()),
    }
}

fn play(letter: Play) {
    let topic = match letter.topic.as_deref().map(Topic::from_word).transpose()
    {
        Ok(topic) => topic,
        Err(why) => return page::fail(why.text(web::lang())),
    };
    let (progress, faults) =
        Progress::gather(letter.files.into_iter().map(File::named));
    let reminder = (progress.bridges() > 0).then(|| letter.reminder.into());
    let setup =
        FullSetup::of(Class { topic, reminder, ..Class::of(&progress) });
    let mut scribe = Scribe::new(&letter.tablet, &letter.run, &progress);
    if let Some(own) = letter.own {
        scribe.own = Progress::from_json(&own).expect("we wrote it");
    }
    let mut warning = prompt::left_out(&faults);
    // When a teacher changes the class, the page starts the game afresh.
    web::run_with::<Full>(setup, move |runner| {
        let full = runner.session().program();
        page::show_link(full.is_at_the_title());
        if let Some(json) = scribe.catch_up(full) {
            page::post(&json);
        }
        if let Some(warning) = warning.take() {
            runner.warn_briefly(warning);
        }
        web::warn_if_unsaved(runner);
    });
}
