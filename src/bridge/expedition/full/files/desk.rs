//! What the teacher's page asks for. The other half is `book/theme/play/teacher/desk.js`.

use super::export::export;
use crate::basics::limits::size;
use crate::basics::{Lang, Phrase, say};
use crate::bridge::expedition::files::calendar;
use crate::bridge::expedition::{
    self, Child, Class, ClassList, Enrolment, Fingerprint, Progress, Report,
    Separator, Skill, Standing, Topic, class_label,
};
use crate::shell::page;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// A file that the page has stored, or that the teacher has chosen.
#[derive(Clone, Deserialize)]
struct File {
    name: String,
    bytes: u64,
    /// The page does not read a file that is too large, or is not UTF-8.
    text: Option<String>,
}

impl File {
    fn named(self) -> (String, Result<String, Phrase>) {
        let bytes = usize::try_from(self.bytes).unwrap_or(usize::MAX);
        let unread = say("it is not UTF-8 text", "no es texto UTF-8");
        let fits = size(bytes, expedition::MOST_BYTES);
        (self.name, fits.and(self.text.ok_or(unread)))
    }
}

/// Imports share one stored file, so that they do not pile up.
const IMPORTED: &str = "imported.json";

#[derive(Deserialize)]
struct Request {
    /// All that this device has stored.
    files: Vec<File>,
    /// This device's id.
    tablet: String,
    /// A name that no stored file has.
    fresh: String,
    action: Action,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Show,
    /// What a list would add.
    Preview(List),
    Enrol(List),
    Rename {
        child: Fingerprint,
        class: String,
        name: String,
    },
    WouldJoinClasses {
        old: String,
        new: String,
    },
    RenameClass {
        old: String,
        new: String,
    },
    Join {
        kept: Fingerprint,
        other: Fingerprint,
    },
    TellApart {
        one: Fingerprint,
        other: Fingerprint,
    },
    Erase(Fingerprint),
    NameTablet(String),
    Export,
    Import(Vec<File>),
    /// On the chosen files, or else on this device.
    Report {
        chosen: Option<Vec<File>>,
        locale: String,
        separator: Option<Separator>,
    },
}

#[derive(Deserialize)]
struct List {
    class: String,
    text: String,
    /// Which of its readings, once the teacher has said.
    choice: Option<usize>,
    answers: Vec<Option<bool>>,
}

/// The device, while a request is being answered.
struct Desk {
    lang: Lang,
    files: Vec<File>,
    tablet: String,
    fresh: String,
    progress: Progress,
    /// The stored files that the page must write, all or none.
    writes: BTreeMap<String, String>,
}

/// Reads the page's request, and replies.
pub fn run() {
    match serde_json::from_str(&page::request().unwrap_or_default()) {
        Ok(request) => page::answer(&answer(request, page::lang()).to_string()),
        Err(error) => page::fail(&error.to_string()),
    }
}

fn answer(request: Request, lang: Lang) -> Value {
    let Request { files, tablet, fresh, action } = request;
    let stored = files.iter().cloned().map(File::named);
    let (progress, faults) = Progress::gather(stored);
    let children = Class::identities(&progress);
    let writes = BTreeMap::new();
    let mut desk = Desk { lang, files, tablet, fresh, progress, writes };
    let result = match desk.act(action) {
        Ok(result) => result,
        Err(why) => return json!({ "refusal": why.text(lang) }),
    };
    desk.carry_out_erasings();
    json!({
        "result": result,
        "hasChanged": Class::identities(&desk.progress) != children,
        "device": desk.describe(),
        "faults": desk.told(&faults),
        "writes": desk.writes,
    })
}

impl Desk {
    fn act(&mut self, action: Action) -> Result<Value, Phrase> {
        let progress = &self.progress;
        let now = calendar::now_precisely();
        let change = match action {
            Action::Show => return Ok(Value::Null),
            Action::Preview(list) => return self.preview(&list),
            Action::WouldJoinClasses { old, new } => {
                return Ok(json!(progress.would_join_classes(&old, &new)));
            }
            Action::Export => {
                return Ok(json!(export(progress, &self.tablet, self.lang)?));
            }
            Action::Import(chosen) => return self.import(chosen),
            Action::Report { chosen, locale, separator } => {
                let usual = Separator::usual([locale], self.lang);
                return Ok(self.report(chosen, separator.unwrap_or(usual)));
            }
            Action::Enrol(list) => {
                let names = list.names()?.unwrap_or_default();
                Enrolment::new(progress, &list.class, names)?
                    .change(&list.answers, now)?
            }
            Action::Rename { child, class, name } => {
                progress.renaming(self.child(&child)?, &class, &name, now)?
            }
            Action::RenameClass { old, new } => {
                progress.renaming_class(&old, &new, now)?
            }
            Action::Join { kept, other } => {
                Progress::joining(self.child(&kept)?, self.child(&other)?, now)?
            }
            Action::TellApart { one, other } => {
                Progress::telling_apart(self.child(&one)?, self.child(&other)?)
            }
            Action::Erase(child) => Progress::erasing(self.child(&child)?, now),
            Action::NameTablet(name) => {
                progress.naming_tablet(&self.tablet, &name)?
            }
        };
        let before = progress.children().count();
        if change != Progress::default() {
            self.writes.insert(self.fresh.clone(), change.to_json());
        }
        self.progress.merge(change);
        Ok(json!(self.progress.children().count().saturating_sub(before)))
    }

    fn child(&self, id: &Fingerprint) -> Result<&Child, Phrase> {
        self.progress.child(id).ok_or(say(
            "that child is no longer on this device",
            "ese alumno ya no está en este dispositivo",
        ))
    }

    fn told(&self, lines: &[Phrase]) -> Vec<String> {
        lines.iter().map(|line| line.text(self.lang).to_owned()).collect()
    }

    fn preview(&self, list: &List) -> Result<Value, Phrase> {
        let read = ClassList::read(&list.text)?;
        let readings: Vec<_> =
            read.readings.iter().map(|it| it.summary()).collect();
        let names = list.names()?.unwrap_or_default();
        let enrolment = Enrolment::new(&self.progress, &list.class, names)?;
        let mut lines = Vec::new();
        for (line, (name, standing)) in enrolment.lines.iter().enumerate() {
            let (kind, words) = match standing {
                Standing::New => ("new", None),
                Standing::Known(child) => {
                    ("known", Some(child.record.learner.label()))
                }
                Standing::Alike(_) => ("alike", enrolment.question(line)),
                Standing::Erased => ("erased", enrolment.question(line)),
            };
            let words = words.as_ref().map(|it| it.text(self.lang));
            lines.push(json!({ "name": name, "kind": kind, "words": words }));
        }
        Ok(json!({
            "readings": self.told(&readings),
            "choice": list.choice_in(&read),
            "lines": lines,
        }))
    }

    fn import(&mut self, chosen: Vec<File>) -> Result<Value, Phrase> {
        let earlier = self.files.iter().filter(|file| file.name == IMPORTED);
        let earlier = earlier.cloned().map(File::named);
        let (earlier, damage) = self.progress.gather_beside(earlier);
        let (mut imports, faults) =
            self.progress.gather_beside(chosen.into_iter().map(File::named));
        let before = self.progress.clone();
        self.progress.merge(imports.clone());
        self.progress.check_size()?;
        imports.merge(earlier);
        // A stored file that cannot be read stays as it is.
        let name = if damage.is_empty() { IMPORTED } else { &self.fresh };
        self.writes.insert(name.to_owned(), imports.to_json());

        let is_erased = |child: &&Child| self.progress.is_erased(child);
        let erased: Vec<_> = before.children().filter(is_erased).collect();
        let labels: Vec<_> = erased.iter().map(|child| child.label()).collect();
        let lost: usize =
            erased.iter().map(|it| it.record.attempts.len()).sum();
        let is_new = |child: &&Child| {
            !child.is_guest()
                && child
                    .fingerprints
                    .keys()
                    .all(|id| before.child(id).is_none())
        };
        Ok(json!({
            "names": self.progress.children().filter(is_new).count(),
            "bridges": (self.progress.bridges() + lost).saturating_sub(before.bridges()),
            "erased": self.told(&labels),
            "faults": self.told(&faults),
        }))
    }

    fn report(&self, chosen: Option<Vec<File>>, separator: Separator) -> Value {
        let report = match chosen {
            Some(files) => Report::corrected(
                files.into_iter().map(File::named),
                &self.progress,
            ),
            None => {
                Report::from_files(self.files.iter().cloned().map(File::named))
            }
        };
        json!({
            "isEmpty": report.is_empty(),
            "html": report.html(self.lang),
            "separator": separator,
            "csv": report.csv(self.lang, separator),
            "faults": self.told(&report.faults),
        })
    }

    /// Takes whoever has been erased out of every stored file.
    fn carry_out_erasings(&mut self) {
        let mut stored: BTreeMap<_, _> =
            self.files.iter().cloned().map(File::named).collect();
        if !self.writes.is_empty() {
            for (name, text) in &self.writes {
                stored.insert(name.clone(), Ok(text.clone()));
            }
            // A change may alter who was who in the files from before it.
            self.progress = Progress::gather(stored.clone()).0;
        }
        for (name, text) in stored {
            if let Some(text) = self.progress.erase_from(|| text.ok()) {
                self.writes.insert(name, text);
            }
        }
    }

    /// All that the page shows of this device.
    fn describe(&self) -> Value {
        let row = |child: &Child| {
            json!({
                "id": child.id(),
                "class": child.class,
                "name": child.record.learner.name,
                "label": child.record.learner.label().text(self.lang),
                "fullLabel": child.label().text(self.lang),
                "picture": expedition::picture::svg(child.record.picture),
                "bridges": child.record.attempts.len(),
            })
        };
        let class = |class: Vec<&Child>| {
            json!({
                "name": class[0].class,
                "label": class_label(&class[0].class).text(self.lang),
                "children": class.into_iter().map(row).collect::<Value>(),
            })
        };
        let guests = self.progress.children().filter(|it| it.is_guest());
        let pairs = self.progress.lookalikes().into_iter();
        let tablet = self.progress.tablet(&self.tablet);
        let skill = |it: Skill| json!({ "word": it.word(), "name": it.name().text(self.lang) });
        let topic = |it: Topic| json!({ "word": it, "name": it.name().text(self.lang), "skills": it.skills().map(skill) });
        json!({
            "topics": Topic::ALL.map(topic),
            "classes": self.progress.classes().into_iter().map(class).collect::<Value>(),
            "guests": guests.map(row).collect::<Value>(),
            "lookalikes": pairs.map(|pair| pair.map(row)).collect::<Vec<_>>(),
            "tabletName": tablet.name,
            "tabletLabel": tablet.label(&self.tablet).text(self.lang),
        })
    }
}

impl List {
    fn choice_in(&self, list: &ClassList) -> Option<usize> {
        match self.choice {
            None if list.is_clear => Some(0),
            choice => choice,
        }
    }

    /// Its names, unless the teacher has yet to say where they are.
    fn names(&self) -> Result<Option<Vec<String>>, Phrase> {
        let list = ClassList::read(&self.text)?;
        let reading =
            self.choice_in(&list).and_then(|it| list.readings.get(it));
        reading.map(|it| it.names()).transpose()
    }
}
