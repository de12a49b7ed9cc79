//! Collects miniquad's callbacks as [`Event`]s.

use crate::basics::{Event, Pointer};
use macroquad::miniquad::{self, EventHandler, KeyMods};
use macroquad::prelude::*;

#[derive(Default)]
pub struct Inbox {
    pub events: Vec<Event>,
    /// A character that is waiting for its key.
    typed: Option<char>,
}

/// A key and its character come as two callbacks, in the system's own order.
const KEY_COMES_FIRST: bool = cfg!(any(windows, target_os = "macos"));

impl EventHandler for Inbox {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, with: KeyMods, _: bool) {
        let event = match self.typed.take() {
            Some(typed) => Event::KeyTypes(key, typed),
            None => Event::KeyDown(key),
        };
        // Ctrl+R and the like belong to the system or the browser.
        if !(with.ctrl || with.logo || with.alt) {
            self.events.push(event);
        }
    }

    fn char_event(&mut self, typed: char, _: KeyMods, _: bool) {
        if !KEY_COMES_FIRST {
            self.typed = Some(typed);
        } else if let Some(last) = self.events.last_mut()
            && let Event::KeyDown(key) = *last
        {
            *last = Event::KeyTypes(key, typed);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.events.push(Event::KeyUp(key));
        // macOS says nothing of the keys that come up while Cmd is held.
        if matches!(key, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.events.push(Event::Blur);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::Move(Pointer::Mouse, vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::Press(Pointer::Mouse, vec2(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::Release(Pointer::Mouse));
        }
    }

    fn touch_event(
        &mut self,
        phase: miniquad::TouchPhase,
        id: u64,
        x: f32,
        y: f32,
    ) {
        let finger = Pointer::Finger(id);
        let at = vec2(x, y);
        self.events.push(match phase.into() {
            TouchPhase::Started => Event::Press(finger, at),
            TouchPhase::Moved | TouchPhase::Stationary => {
                Event::Move(finger, at)
            }
            TouchPhase::Ended | TouchPhase::Cancelled => Event::Release(finger),
        });
    }

    fn window_minimized_event(&mut self) {
        self.events.push(Event::Blur);
    }
}
