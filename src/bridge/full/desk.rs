//! What the teacher's page asks for. The other half is `book/theme/play/desk.js`.

use crate::bridge::expedition::{self, Learner, Progress, Record, Report};
use crate::shell::limits::size;
use crate::shell::{Lang, Phrase, say};
use serde::Deserialize;
use serde_json::{Value, json};

/// A file that the page has stored, or that the teacher has chosen.
#[derive(Deserialize)]
pub struct File {
    name: String,
    bytes: u64,
    /// The page does not read a file that is too large, or is not UTF-8.
    text: Option<String>,
}

impl File {
    pub fn named(self) -> (String, Result<String, Phrase>) {
        let bytes = usize::try_from(self.bytes).unwrap_or(usize::MAX);
        let unread = say("it is not UTF-8 text", "no es texto UTF-8");
        let fits = size(bytes, expedition::MOST_BYTES);
        (self.name, fits.and(self.text.ok_or(unread)))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Who is in these files, and their union as one file.
    Gather {
        files: Vec<File>,
    },
    /// A file of those in a class list who are not in these files.
    Enrol {
        files: Vec<File>,
        list: String,
    },
    /// Those of these files that have a learner, without that learner.
    Remove {
        files: Vec<File>,
        learner: Learner,
    },
    Report {
        files: Vec<File>,
    },
}

pub fn answer(request: Request, lang: Lang) -> Value {
    let gather =
        |files: Vec<File>| Progress::gather(files.into_iter().map(File::named));
    let told = |faults: &[Phrase]| {
        faults.iter().map(|why| why.text(lang).to_owned()).collect::<Vec<_>>()
    };
    let row = |record: &Record| {
        let (learner, bridges) = (&record.learner, record.attempts.len());
        json!({
            "learner": learner,
            "label": learner.label().text(lang),
            "picture": expedition::picture::svg(record.picture),
            "bridges": bridges,
        })
    };
    let sheet = |progress: &Progress, faults: &[Phrase]| {
        let rows: Vec<_> = progress.records().map(row).collect();
        json!({ "rows": rows, "text": progress.to_json(), "faults": told(faults) })
    };
    match request {
        Request::Gather { files } => {
            let (progress, faults) = gather(files);
            sheet(&progress, &faults)
        }
        Request::Enrol { files, list } => match Learner::from_list(&list) {
            Ok(learners) => sheet(&gather(files).0.newcomers(learners), &[]),
            Err(why) => sheet(&Progress::default(), &[why]),
        },
        Request::Remove { files, learner } => {
            let without = |file: File| {
                let (name, text) = file.named();
                let mut progress = Progress::from_json(&text.ok()?).ok()?;
                progress.remove(&learner).then(
                    || json!({ "name": name, "text": progress.to_json() }),
                )
            };
            json!({ "files": files.into_iter().filter_map(without).collect::<Vec<_>>() })
        }
        Request::Report { files } => {
            let report = Report::from_files(files.into_iter().map(File::named));
            let (html, csv, faults) =
                (report.html(lang), report.csv(lang), told(&report.faults));
            json!({ "learners": report.size().0, "html": html, "csv": csv, "faults": faults })
        }
    }
}
