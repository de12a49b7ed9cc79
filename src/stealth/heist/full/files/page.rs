//! The editor in a browser. The other half is `book/theme/play/editor.js`.

use crate::basics::Lang;
use crate::shell::{page, web};
use crate::stealth::heist::full::screens::{Full, FullSetup};
use crate::stealth::heist::screens::workshop::{Message, Request, Workshop};
use crate::stealth::heist::solver::Goal;
use crate::stealth::heist::view::verdict;
use crate::stealth::heist::{self, Link};
use serde::Serialize;

/// What the page is told.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Wish {
    Words {
        title: String,
        words: String,
        longest: usize,
    },
    Open {
        bytes: usize,
    },
    Save {
        name: String,
        text: String,
    },
    Send {
        fragment: String,
        run: bool,
    },
    /// The critic's findings, for someone who cannot see them.
    Say([String; 2]),
}

#[inline]
pub fn run() {
    // A page that plays a replay asks for nothing.
    let fragment: Option<String> =
        page::request().and_then(|it| serde_json::from_str(&it).ok());
    let setup = match fragment.unwrap_or_default() {
        fragment if fragment == "#editor" => FullSetup::in_the_workshop(None),
        link if Link::is_begun_in(&link) => {
            FullSetup::in_the_workshop(Some(Message::Link(link)))
        }
        _ => FullSetup::default(),
    };
    let mut told = None;
    web::run_with::<Full>(setup, move |runner| {
        if let Some(message) = page::message() {
            runner.send(message);
        }
        let session = runner.session();
        let workshop = session.program().open_workshop();
        let workshop = workshop.filter(|_| !session.is_replaying());
        let wish = workshop.and_then(|it| wish_of(it, page::lang()));
        if wish != told {
            page::answer(
                &serde_json::to_string(&wish).expect("it is plain data"),
            );
            told = wish;
        }
    });
}

fn wish_of(workshop: &Workshop, lang: Lang) -> Option<Wish> {
    Some(match &workshop.request {
        Some(Request::Words(question)) => Wish::Words {
            title: question.title().text(lang).to_owned(),
            words: question.words(lang).to_owned(),
            longest: question.text.longest(),
        },
        Some(Request::Open | Request::Read(_)) => {
            Wish::Open { bytes: heist::MOST_BYTES }
        }
        Some(Request::Save { plan, .. }) => {
            Wish::Save { name: plan.file_name(lang), text: plan.to_toml() }
        }
        Some(Request::Send { fragment, has_run }) => {
            Wish::Send { fragment: fragment.clone(), run: *has_run }
        }
        None => {
            let critic = workshop.desk.as_ref()?.editor.critic()?;
            let findings =
                [Goal::Exit, Goal::Gem].map(|it| critic.report(it).finding);
            if findings.contains(&heist::editor::Finding::Looking) {
                return None;
            }
            Wish::Say(findings.map(|it| verdict(it).text(lang).to_owned()))
        }
    })
}
