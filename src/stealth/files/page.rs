//! The full game in a browser, which keeps the heist's marks. The other half is
//! `book/theme/play/storage.js`.

use super::marks::{self, Marks};
use crate::shell::web::{self, page};
use crate::stealth::screens::{Full, FullSetup};
use crate::ui::prompt;

pub fn run() {
    // A page that plays a replay sends no letter.
    let Some(letter) = page::letter() else { return web::run::<Full>() };
    let files: Vec<(String, String)> = match serde_json::from_str(&letter) {
        Ok(files) => files,
        Err(error) => return page::fail(&error.to_string()),
    };
    let (mut marks, faults) =
        Marks::gather(files.into_iter().map(|(name, text)| (name, Ok(text))));
    let mut setup = FullSetup::default();
    let jobs: Vec<_> = setup.heist.plans.iter().map(marks::name_of).collect();
    setup.heist.ratings = jobs.iter().map(|job| marks.of(job)).collect();

    let mut warning = prompt::left_out(&faults);
    web::run_with::<Full>(setup, move |runner| {
        let ratings = &runner.session().program().campaign.ratings;
        if marks.add(jobs.iter().cloned().zip(ratings.iter().copied())) {
            page::post(&marks.to_json());
        }
        if let Some(warning) = warning.take() {
            runner.warn_briefly(warning);
        }
        web::warn_if_unsaved(runner);
    });
}
