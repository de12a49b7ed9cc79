//! The whole expedition: names, the map, a sitting, and the camp at its end.

use super::view::{self, Widget};
use super::{Outcome, Profile, Progress, Site, Sitting, Skill, Topic};
use crate::shell::{Button, Dice, Frame, Input, Phrase, Program, say};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// All that an expedition starts from, but for its seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Class {
    /// Who may play: at least one.
    pub profiles: Vec<Profile>,
    /// The only topic on offer, if the teacher has fixed one.
    pub topic: Option<Topic>,
    /// A sitting ends with the first bridge that is finished after this long.
    pub sitting_seconds: u32,
    /// A line for the teacher, under the names.
    pub reminder: Option<Phrase>,
}

impl Class {
    /// Everyone who has a record, and last a guest.
    pub fn of(progress: &Progress) -> Self {
        let all = progress.records().map(|record| record.profile());
        let (mut profiles, guest): (Vec<_>, Vec<_>) =
            all.partition(|it| !it.learner.name.is_empty());
        profiles.push(guest.into_iter().next().unwrap_or_default());
        Self { profiles, topic: None, sitting_seconds: 290, reminder: None }
    }
}

impl Default for Class {
    fn default() -> Self {
        Self::of(&Progress::default())
    }
}

/// Which screen is showing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Screen {
    /// Who is playing?
    Names,
    /// Her journey so far, and the topics to choose from.
    Map,
    /// The bridges.
    Playing(Box<Sitting>),
    /// What the sitting came to.
    Camp(Box<Sitting>),
}

/// The expedition, ready for [`run`](crate::shell::run). It saves nothing by
/// itself: whoever runs it may keep what turns up in [`done`](Self::done).
#[derive(Clone, Debug, PartialEq)]
pub struct Expedition {
    /// The children, as they are now.
    pub class: Rc<Class>,
    /// Which of them is chosen.
    pub child: usize,
    /// Which topic is chosen.
    pub topic: Topic,
    /// The screen that is showing.
    pub screen: Screen,
    /// The ticks that it has been showing for.
    pub age: u32,
    /// Each bridge finished since the start, and by which child.
    pub done: Rc<Vec<(usize, Outcome)>>,
    dice: Dice,
}

/// Taps do nothing for this long at the camp, since a child who is tapping away
/// would never see it.
const CAMP_HOLDS: u32 = 60;

impl Expedition {
    /// The child who is chosen.
    pub fn profile(&self) -> &Profile {
        &self.class.profiles[self.child]
    }

    /// Whether a topic is on offer today.
    pub fn offers(&self, topic: Topic) -> bool {
        self.class.topic.is_none_or(|fixed| fixed == topic)
    }

    /// Whether the screen is the one that it starts on.
    pub(crate) fn is_at_the_door(&self) -> bool {
        let is_alone = self.class.profiles.len() == 1;
        self.screen == Screen::Names || (is_alone && self.screen == Screen::Map)
    }

    /// Whether this input asks to go back from that screen.
    pub fn leaves(&self, input: &Input) -> bool {
        self.is_at_the_door() && self.wish(input) == Some(Widget::Back)
    }

    fn wish(&self, input: &Input) -> Option<Widget> {
        let is_playing = matches!(self.screen, Screen::Playing(_));
        match (input.click(), input.pressed?) {
            (Some(at), _) => view::widget_at(self, at),
            (_, Button::Undo) if !is_playing => Some(Widget::Back),
            (_, Button::Nine) if is_playing => Some(Widget::Back),
            (_, Button::Confirm) if self.screen == Screen::Names => {
                Some(Widget::Child(self.child))
            }
            (_, Button::Confirm) => Some(Widget::Topic(self.topic)),
            _ => Topic::ALL.get(input.digit()?).copied().map(Widget::Topic),
        }
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.age) = (screen, 0);
    }

    fn show_map(&mut self) {
        let next = self.profile().mastery.next().map(Skill::topic);
        self.topic = self.class.topic.or(next).unwrap_or(Topic::Fractions);
        self.show(Screen::Map);
    }

    fn choose_child(&mut self, wish: Option<Widget>, input: &Input) {
        let count = self.class.profiles.len();
        self.child = input.browse(self.child, count, view::NAME_COLUMNS);
        match wish {
            Some(Widget::Child(child)) => {
                self.child = child;
                self.show_map();
            }
            Some(Widget::More(first)) => self.child = first,
            _ => {}
        }
    }

    fn choose_topic(&mut self, wish: Option<Widget>, input: &Input) {
        let next = input.browse(self.topic as usize, Topic::ALL.len(), 1);
        if self.offers(Topic::ALL[next]) {
            self.topic = Topic::ALL[next];
        }
        match wish {
            Some(Widget::Topic(topic)) if self.offers(topic) => {
                let profile = &self.class.profiles[self.child];
                let sitting = Sitting::new(profile, topic, &mut self.dice);
                self.topic = topic;
                self.show(Screen::Playing(sitting.into()));
            }
            Some(Widget::Back) if self.class.profiles.len() > 1 => {
                self.show(Screen::Names)
            }
            _ => {}
        }
    }

    fn play(&mut self, input: &Input) {
        let Screen::Playing(sitting) = &mut self.screen else { return };
        // #region play
        if let Some(outcome) = sitting.tick(input) {
            Rc::make_mut(&mut self.class).profiles[self.child].record(outcome);
            Rc::make_mut(&mut self.done).push((self.child, outcome));
        }
        if !sitting.site.is_over() {
            return;
        }
        if sitting.share(self.class.sitting_seconds) < 1.0 {
            let profile = &self.class.profiles[self.child];
            sitting.site =
                Site::new(profile.pose(sitting.topic, &mut self.dice));
        } else {
            (self.screen, self.age) = (Screen::Camp(sitting.clone()), 0);
        }
        // #endregion
    }
}

impl Program for Expedition {
    const NAME: &str = "expedition";
    const TITLE: Phrase = say("The expedition", "La expedición");
    const KEYS: Phrase = say(
        "Tap, or use the arrows and Space. 1 to 5 choose blocks, Z undoes, Space crosses.",
        "Toca, o usa las flechas y Espacio. Del 1 al 5: bloques. Z: deshacer. Espacio: cruzar.",
    );
    const PANEL: bool = false;
    const NAMES: bool = true;

    type Setup = Class;

    fn start(class: Class, seed: u64) -> Self {
        let mut expedition = Self {
            class: class.into(),
            child: 0,
            topic: Topic::Addition,
            screen: Screen::Names,
            age: 0,
            done: Rc::default(),
            dice: Dice::new(seed),
        };
        if expedition.class.profiles.len() == 1 {
            expedition.show_map();
        }
        expedition
    }

    fn tick(&mut self, input: &Input) {
        self.age = self.age.saturating_add(1);
        let wish = self.wish(input);
        match self.screen {
            Screen::Names => self.choose_child(wish, input),
            Screen::Map => self.choose_topic(wish, input),
            Screen::Playing(_) if wish == Some(Widget::Back) => {
                self.show(Screen::Map)
            }
            Screen::Playing(_) => self.play(input),
            Screen::Camp(_) if self.age < CAMP_HOLDS || !input.confirmed() => {}
            // On a shared tablet, the next tap may be the next child's.
            Screen::Camp(_) if self.class.profiles.len() > 1 => {
                self.show(Screen::Names)
            }
            Screen::Camp(_) => self.show_map(),
        }
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        view::draw_expedition(self, before, frame);
    }

    fn state(&self) -> String {
        let screen = match &self.screen {
            Screen::Playing(sitting) => {
                format!("Crossing {:?}", sitting.site.crossing)
            }
            Screen::Camp(_) => "Camp".to_owned(),
            other => format!("{other:?}"),
        };
        let Profile { learner, mastery, .. } = self.profile();
        let bridges: u64 =
            Skill::ALL.iter().map(|&s| u64::from(mastery.of(s).bridges)).sum();
        format!(
            "{screen} {learner:?} bridges: {bridges}, {:?} {mastery:?}",
            self.topic
        )
    }
}
