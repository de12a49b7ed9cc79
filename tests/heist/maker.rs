//! Someone at the editor, who finds its buttons by their words.

use games_inside_out::internals::restore;
use games_inside_out::internals::stealth::workshop::{
    Desk, Message, Request, Workshop,
};
use games_inside_out::internals::stealth::{Full, FullSetup};
use games_inside_out::shell::{Button, Effect, Input, Lang, Replay, Session};
use games_inside_out::stealth::heist::Plan;
use macroquad::math::{Vec2, vec2};

pub struct Maker {
    pub session: Session<Full>,
    /// The file that this run would leave, if it were killed now.
    pub file: Option<String>,
}

impl Maker {
    /// At the shelf, with the files of earlier runs.
    pub fn opens(files: &[&str]) -> Self {
        let file = |text: &&str| ("m.json".to_owned(), Ok(text.to_string()));
        let mut setup = FullSetup::default();
        assert_eq!(
            restore::<Full>(files.iter().map(file).collect(), &mut setup),
            []
        );
        let session = Session::new(Replay { setup, ..Replay::new(1) });
        let mut maker = Self { session, file: None };
        maker.presses(Button::Three);
        maker
    }

    pub fn in_an_empty_room() -> Self {
        let mut maker = Self::opens(&[]);
        maker.taps("An empty room");
        maker
    }

    pub fn workshop(&self) -> &Workshop {
        self.session.program().open_workshop().unwrap()
    }

    pub fn desk(&self) -> &Desk {
        self.workshop().desk.as_ref().unwrap()
    }

    pub fn plan(&self) -> Plan {
        Plan::clone(self.desk().editor.plan())
    }

    pub fn shelf(&self) -> Vec<Plan> {
        self.workshop().levels().into_iter().map(|it| Plan::clone(it)).collect()
    }

    pub fn gives(&mut self, input: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.session.tick(input);
            for effect in self.session.effects() {
                if let Effect::Save(value) = effect {
                    let file = format!(
                        r#"{{"format": 1, "at": 1, "value": {value}}}"#
                    );
                    self.file = Some(file);
                }
            }
        }
        self
    }

    pub fn waits(&mut self, ticks: u32) -> &mut Self {
        self.gives(Input::default(), ticks)
    }

    pub fn presses(&mut self, button: Button) -> &mut Self {
        self.gives(Input::pressing(button), 1)
    }

    pub fn taps(&mut self, words: &str) -> &mut Self {
        self.taps_one_of(words, 0)
    }

    pub fn taps_one_of(&mut self, words: &str, index: usize) -> &mut Self {
        let controls = self.workshop().controls();
        let mut alike =
            controls.iter().filter(|it| it.words.text(Lang::En) == words);
        let control = alike.nth(index).unwrap_or_else(|| panic!("no {words}"));
        self.gives(Input::clicking(control.place.center()), 1).waits(1)
    }

    /// Between two places in the building.
    pub fn drags(&mut self, from: [i32; 2], to: [i32; 2]) -> &mut Self {
        let [from, to] = [from, to].map(|it| self.desk().to_field(point(it)));
        let held = Input::holding(&[Button::Point]);
        self.gives(Input { held: held.held, ..Input::clicking(from) }, 1)
            .gives(Input { pointer: Some(to), ..held }, 2)
            .gives(Input { pointer: Some(to), ..Input::default() }, 1)
    }

    pub fn touches(&mut self, at: [i32; 2]) -> &mut Self {
        self.drags(at, at)
    }

    pub fn hears(&mut self, message: Message) -> &mut Self {
        self.session.send(message.to_json());
        self.waits(1)
    }

    /// The link that the last press has asked the host to hand over.
    pub fn takes_the_link(&mut self) -> String {
        let Some(Request::Send { fragment, .. }) =
            self.workshop().request.clone()
        else {
            panic!("there is no link");
        };
        self.hears(Message::Done);
        format!("#{fragment}")
    }
}

pub fn point([x, y]: [i32; 2]) -> Vec2 {
    vec2(x as f32, y as f32)
}
