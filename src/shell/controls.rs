//! Gathers keys, mouse and fingers into the next tick's [`Input`].

use super::{Layout, keyboard};
use crate::basics::{Button, Event, FIELD, Input, Pointer};
use macroquad::input::KeyCode;
use macroquad::math::Vec2;
use std::collections::VecDeque;

/// What a pointer that is down went down on.
#[derive(Clone, Copy, Debug)]
enum Grip {
    Field,
    /// A thumb may slide from one button of the pad to another, or off it.
    Pad(Option<Button>),
}

#[derive(Debug, Default)]
pub struct Controls {
    keys: Vec<KeyCode>,
    grips: Vec<(Pointer, Grip)>,
    /// Both thumbs are busy steering, so the pad's run button stays down.
    running: bool,
    pointer: Option<Vec2>,
    /// A press may come and go between two ticks, so it is kept until one
    /// takes it, with the place where it happened.
    presses: VecDeque<(Button, Option<Vec2>)>,
}

impl Controls {
    pub fn is_down(&self, key: KeyCode) -> bool {
        self.keys.contains(&key)
    }

    pub fn handle(&mut self, event: Event, layout: &Layout) {
        match event {
            Event::KeyDown(key) | Event::KeyTypes(key, _) => self.key_down(key),
            Event::KeyUp(key) => self.keys.retain(|&down| down != key),
            Event::Press(pointer, at) => self.press(pointer, at, layout),
            Event::Move(pointer, at) => self.slide(pointer, at, layout),
            Event::Release(pointer) => self.release(pointer),
            Event::Blur => {
                self.keys.clear();
                self.lift_pointers();
            }
        }
    }

    fn key_down(&mut self, key: KeyCode) {
        if self.is_down(key) {
            return;
        }
        self.keys.push(key);
        if let Some(button) = keyboard::any_button_for(key) {
            self.presses.push_back((button, self.pointer));
        }
    }

    fn press(&mut self, pointer: Pointer, at: Vec2, layout: &Layout) {
        self.release(pointer);
        if let Some(button) = layout.pad_button_at(at) {
            self.running ^= button == Button::Run;
            self.grips.push((pointer, Grip::Pad(Some(button))));
            self.presses.push_back((button, self.pointer));
        } else if !layout.panel_contains(at) {
            self.pointer = Some(layout.field.to_picture(at));
            self.grips.push((pointer, Grip::Field));
            self.presses.push_back((Button::Point, self.pointer));
        }
    }

    fn slide(&mut self, pointer: Pointer, at: Vec2, layout: &Layout) {
        let point = layout.field.to_picture(at);
        let on_field = point == point.clamp(Vec2::ZERO, FIELD);
        match self.grips.iter_mut().find(|(holder, _)| *holder == pointer) {
            Some((_, Grip::Pad(button))) => *button = layout.pad_button_at(at),
            Some((_, Grip::Field)) => self.pointer = Some(point),
            None if on_field => self.pointer = Some(point),
            None => {}
        }
    }

    fn release(&mut self, pointer: Pointer) {
        self.grips.retain(|(holder, _)| *holder != pointer);
    }

    pub fn lift_pointers(&mut self) {
        self.grips.clear();
    }

    /// The buttons that are down at this moment.
    pub fn held(&self) -> impl Iterator<Item = Button> {
        let keys = self.keys.iter().map(|&key| keyboard::any_button_for(key));
        let grips = self.grips.iter().map(|(_, grip)| match grip {
            Grip::Field => Some(Button::Point),
            Grip::Pad(button) => button.filter(|&held| held != Button::Run),
        });
        keys.chain(grips).chain([self.running.then_some(Button::Run)]).flatten()
    }

    /// Until the pointer next moves, it is nowhere.
    pub fn forget_pointer(&mut self) {
        self.pointer = None;
    }

    /// Forgets the waiting presses, but for the newest `count`.
    pub fn keep_presses(&mut self, count: usize) {
        self.presses.drain(..self.presses.len().saturating_sub(count));
    }

    /// The input for one tick. Even the shortest tap is held for that tick.
    pub fn take(&mut self) -> Input {
        let press = self.presses.pop_front();
        let pressed = press.map(|(button, _)| button);
        Input {
            held: self.held().chain(pressed).collect(),
            pressed,
            pointer: press.map_or(self.pointer, |(_, at)| at),
        }
    }
}
