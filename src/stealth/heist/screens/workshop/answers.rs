//! What a workshop does with each message from its host.

use super::{Message, Question, Request, Trial, Workshop};
use crate::basics::{Lang, Phrase, say};
use crate::stealth::heist::editor::Edit;
use crate::stealth::heist::{Link, Plan};

impl Workshop {
    /// Takes something from its host.
    pub fn receive(&mut self, message: Message) {
        match message {
            Message::Typing(words, caret) => self.typed = Some((words, caret)),
            Message::Undo | Message::Redo | Message::Save => {
                self.take_short_cut(&message);
            }
            answer => {
                self.typed = None;
                self.notice = None;
                let request = self.request.take();
                self.take_answer(answer, request);
            }
        }
        self.keep_draft();
    }

    fn take_short_cut(&mut self, message: &Message) {
        let is_free = self.trial.is_none() && self.request.is_none();
        let Some(desk) = self.desk.as_mut().filter(|_| is_free) else { return };
        match message {
            Message::Undo => desk.editor.undo(),
            Message::Redo => desk.editor.redo(),
            _ => self.request = Some(desk.request_to_save()),
        }
    }

    fn take_answer(&mut self, answer: Message, request: Option<Request>) {
        match (answer, request) {
            (Message::Words(words), Some(Request::Words(question))) => {
                self.write(&question, words);
            }
            (Message::Words(words), Some(Request::Open))
                if Link::is_in(&words) =>
            {
                self.follow(&words);
            }
            (Message::Words(path), Some(Request::Open)) if !path.is_empty() => {
                self.request = Some(Request::Read(path));
            }
            (Message::Link(link), _) => self.follow(&link),
            (Message::File { name, text }, _) => self.open_file(name, &text),
            (Message::Saved(notice), _) => {
                self.notice = Some(notice);
                if let Some(desk) = &mut self.desk {
                    desk.has_file = true;
                }
            }
            (Message::Notice(notice), _) => self.notice = Some(notice),
            _ => {}
        }
    }

    /// Words that were only looked at must not take the other language's place.
    fn write(&mut self, question: &Question, words: String) {
        let is_as_it_was = |own| question.words(own) == words;
        if let Some(desk) = &mut self.desk
            && ![Lang::En, Lang::Es].into_iter().any(is_as_it_was)
        {
            desk.editor.make(&Edit::Words(question.text, question.lang, words));
        }
    }

    fn follow(&mut self, link: &str) {
        match Link::read(link) {
            Ok(Link { plan, rival }) => {
                let trial = Trial::of_a_guest(&plan, rival);
                self.open(plan.into(), None);
                self.trial = Some(trial);
            }
            Err(why) => {
                let cannot = say("Cannot play", "No se puede jugar");
                self.notice = Some(cannot.join(": ", &why));
            }
        }
    }

    fn open_file(&mut self, name: String, text: &str) {
        match Plan::from_toml(text) {
            Ok(plan) => {
                self.open(plan.into(), None);
                if let Some(desk) = &mut self.desk {
                    desk.has_file = true;
                }
            }
            Err(why) => self.notice = Some(Phrase::from(name).join(": ", &why)),
        }
    }
}
