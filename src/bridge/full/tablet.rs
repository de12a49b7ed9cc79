//! Progress in a browser. The page keeps files and knows nothing of what is in
//! them; the other half is `book/theme/play/progress.js`.

use super::desk::{self, File, Request};
use super::scribe::Scribe;
use super::{Full, FullSetup};
use crate::bridge::expedition::{Class, Progress, Topic};
use crate::shell::web::{self, page};
use crate::shell::{Phrase, say};
use serde::Deserialize;

/// What the page wants.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Letter {
    Play {
        run: String,
        topic: Option<String>,
        reminder: String,
        files: Vec<File>,
    },
    Desk(Request),
}

const REFUSED: Phrase = say("the browser refused", "el navegador se negó");

pub fn run() {
    // A page that plays a replay sends no letter.
    let Some(letter) = page::letter() else { return web::run::<Full>() };
    match serde_json::from_str(&letter) {
        Ok(Letter::Play { run, topic, reminder, files }) => {
            match topic.as_deref().map(Topic::from_word).transpose() {
                Ok(topic) => play(run, topic, reminder, files),
                Err(why) => page::fail(why.text(web::lang())),
            }
        }
        Ok(Letter::Desk(request)) => {
            page::post(&desk::answer(request, web::lang()).to_string())
        }
        Err(error) => page::fail(&error.to_string()),
    }
}

fn play(run: String, topic: Option<Topic>, reminder: String, files: Vec<File>) {
    let (progress, faults) =
        Progress::gather(files.into_iter().map(File::named));
    let reminder = (progress.bridges() > 0).then(|| reminder.into());
    let setup =
        FullSetup::of(Class { topic, reminder, ..Class::of(&progress) });
    let mut scribe = Scribe::new(run, &faults);
    web::run_with::<Full>(setup, move |runner| {
        // After an erasing, the page starts the game again.
        if let Some(json) = scribe.catch_up(runner.session().program(), || None)
        {
            page::post(&json);
        }
        if page::has_lost_post() {
            scribe.could_not_save(&REFUSED);
        }
        scribe.warn(runner);
    });
}
